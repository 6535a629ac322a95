"""Pairs of games that differ only in cards that the spectators never see.

What is unseen is worked out from a spectator's record of the same simulated game, and not by the gate under test.
"""

import re
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from random import Random

from gibo.replays import Game, Refusal, parse, simulate

WORD = re.compile(r"[\w-]+")
# A move that would show a card, and one that names it but is refused before anything happens.
SHOWING = {"pixel-tactics": "{seat} recruit {card} {place}", "gun-and-gun": "{seat} load {place} +{card}"}
PLACES = {
    "pixel-tactics": lambda facts, seat: [row + column for row in "vfr" for column in "13"],
    "gun-and-gun": lambda facts, seat: [gun for each in "AB" for gun in facts[f"{each}.guns"]],
}


def read(text):
    return Game.of(next(parse(text)))


@dataclass
class Twins:
    """Every text is the first game's; `other` turns it into the second's."""

    swaps: dict
    head: str
    lines: list

    def other(self, text):
        return WORD.sub(lambda found: self.swaps.get(found[0], found[0]), text)

    def text(self, lines=None):
        return self.head + "".join(f"{line}\n" for line in (self.lines if lines is None else lines))

    def naming(self, at, rng, *, legal):
        """A move after so many that names an unseen card, and is legal in both games or does nothing in both."""
        before = self.text(self.lines[:at])
        facts = read(before).facts(view="all")
        kind, seat = read(self.head).title.name, facts["turn"]
        cards = [card for card in facts.get(f"{seat}.hand", ()) if card in self.swaps]
        moves = [SHOWING[kind].format(seat=seat, card=c, place=p) for c in cards for p in PLACES[kind](facts, seat)]
        for move in rng.sample(moves, len(moves)):
            with suppress(Refusal):
                steps = [read(each).steps[-1] for each in (before + move, self.other(before + move))]
                if all(not step.findings if legal else not step.entries for step in steps):
                    return move
        return None


def _swaps(whole, spectators):
    """Each unseen card changes places with another that nobody sees and that could be in the same deck."""
    game = read(whole)
    boards = (game.facts(move) for move in range(game.moves + 1))
    seen = " ".join(str(value) for facts in boards for path, value in facts.items() if not path.endswith(".deck"))
    seen = set(WORD.findall(f"{spectators} {seen}"))

    def deck(card):
        return type(card).__name__, *(getattr(card, name, "") for name in ("gun", "gunner", "copies"))

    unseen = sorted((card for card in game.rules.cards.values() if card.id not in seen and not card.shared), key=deck)
    decks = [[card.id for card in cards] for _, cards in groupby((c for c in unseen if not c.public), deck)]
    return {card: cards[index - 1] for cards in decks if len(cards) > 1 for index, card in enumerate(cards)}


def twins(kind, seed, moves=10):
    """The twins, a move that is legal at a place, and one that is illegal at a place. The game has the id `g`."""
    for deal in range(seed * 100, seed * 100 + 100):
        rng = Random(deal)
        whole, spectators = (
            re.sub("id: .*", "id: g", next(simulate(kind, 1, deal, view=view))).split("\n\n")
            for view in ("all", "public")
        )
        head, lines = whole[0] + "\n\n", whole[1].splitlines()[:moves]
        known = "\n".join([spectators[0], *spectators[1].splitlines()[:moves]])
        pair = Twins(_swaps(head + "\n".join(lines), known), head, lines)
        places = rng.sample(range(3, moves), moves - 3)
        found = [
            next(((at, move) for at in places if (move := pair.naming(at, rng, legal=legal))), None)
            for legal in (True, False)
        ]
        if all(found) and read(pair.other(pair.text())).audit().ok:
            return pair, *found
    raise AssertionError(f"no game of {kind} has twins")
