"""The questions that only the cards of the expansions ask."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random

from ..core.moves import Clause
from ..core.questions import Faults, Offer, Pick, Question
from ..core.rules import Breach
from ..core.seats import NOBODY, Seat
from ..core.text import say
from ..core.zones import Cards, Zone
from . import standing
from .abilities import BULLET
from .questions import Aside, Load, Loading, Taken, against_text

NUMBERS = tuple(map(str, range(100)))


class FreeLoad(Load):
    """A load in which the player turns each card up or down: `load kasha from kasha +spread-bomb, ?`."""

    own_deck = False  # each gun is loaded from its own deck

    def _facings(self) -> tuple[str, ...]:
        return ()

    def read(self, clause: Clause) -> Loading | None:
        args = tuple([arg.removeprefix("+") for arg in clause.args])
        if self.own_deck and args and all(arg == "from" or self.table.rules.is_card(arg) for arg in args[1:]):
            args = (args[0], *args)
        answer = super().read(clause._replace(args=args))
        cards = [arg for arg in clause.args if self.table.rules.is_card(arg.removeprefix("+"))]
        return answer and answer._replace(up=tuple([index for index, card in enumerate(cards) if card[0] == "+"]))

    def faults(self, answer: Loading) -> Faults:
        faults = list(super().faults(answer))
        for id in (card[1:] for card in answer.cards if card[0] == "+"):
            if (card := self.table.card(id)) and not card.can_be(BULLET):
                faults.append(Breach("GG-6.3.1", say("{:card} is not a bullet", id)))
        if self.own_deck and any(place != f"{self.seat}.{answer.gun}.deck" for place, _ in answer.haul):
            faults.append(against_text("{:card} is loaded from its own deck", answer.gun))
        return faults

    def _bullets(self, cards: Cards) -> list[int]:
        return [index for index, id in enumerate(cards) if (card := self.table.card(id)) and card.kind == BULLET]

    def ways(self, taken: Taken) -> Iterator[Loading]:
        """The legal ways to load these cards."""
        bullets = self._bullets(taken.cards)
        ups = [up for size in range(len(bullets) + 1) for up in combinations(bullets, size)]
        loadings = (Loading(gun, (taken,), up) for gun in filter(self._fitting, self.guns) for up in ups)
        return (loading for loading in loadings if not self.faults(loading))

    def answers(self) -> Iterator[Loading]:
        for ((place, cards),) in filter(None, self.take.answers()):
            # Only a card that all can see is offered face up, or the answers would tell what a hidden one is.
            hidden = self.take.seen_from(place) == self.seat
            yield from self.ways(Taken(place, cards if hidden else self.take.piles[place].identify(cards)))

    def sample(self, rng: Random) -> Loading | None:
        piles = self.take.piles
        for gun in filter(self._fitting, rng.sample(self.guns, len(self.guns))):
            if self.own_deck:
                self.take.piles = {deck: pile for deck, pile in piles.items() if deck == f"{self.seat}.{gun}.deck"}
            haul = self._sample_for(gun, rng)
            self.take.piles = piles
            if haul and (loading := self._turned(gun, haul[0], rng)):
                return loading
        return None

    def _turned(self, gun: str, taken: Taken, rng: Random) -> Loading | None:
        """As many of the cards as can be loaded, with most bullets face up."""
        loading, bullets = None, self._bullets(taken.cards)
        for index in range(len(taken.cards)):
            down, haul = loading.up if loading else (), (Taken(taken.place, taken.cards[: index + 1]),)
            ways = [Loading(gun, haul, up) for up in [(*down, index)] * 3 * (index in bullets) + [down]]
            ways = [way for way in ways if not standing.load_faults(self.table, self.seat, gun, way.cards)]
            if not ways:
                break
            loading = rng.choice(ways)
        return loading

    def write(self, answer: Loading) -> Clause:
        clause = super().write(answer)
        return clause._replace(args=(*clause.args[: len(clause.args) - len(answer.cards)], *answer.cards))


class Proposal(Offer):
    """An offer that may be out of the player's reach, for which `fault` is the reason."""

    words = ("use",)

    def __init__(self, seat: Seat, fault: Breach | None, *, sure: bool = True) -> None:
        super().__init__(seat)
        self.fault = fault
        self.sure = sure  # false where it depends on a card that nobody named

    def read(self, clause: Clause) -> bool | None:
        return clause.args[0] in self.askers or None

    def faults(self, answer: bool) -> Faults:
        return [self.fault] if self.fault else ()

    def answers(self) -> Iterator[bool]:
        return iter(() if self.fault else (True,))

    def sample(self, rng: Random) -> bool | None:
        return super().sample(rng) if self.sure else None


class Tagged(Pick):
    """A pick that is written with its card, as another effect of the move might take a bare number."""

    def write(self, answer: tuple[str, ...]) -> Clause:
        return super().write(answer)._replace(card=self.askers[0])


class Missing(Aside):
    """`choose 3`: a printed number that the data lacks. Only a random player makes one up, from the `likely` ones."""

    def __init__(self, seat: Seat, likely: Sequence[int]) -> None:
        super().__init__("choose", seat, NUMBERS, rule="GG-1.13")
        self.likely = likely

    def answers(self) -> Iterator[tuple[str, ...]]:
        return iter(())

    def sample(self, rng: Random) -> tuple[str, ...] | None:
        return (str(rng.choice(self.likely)),) if self.likely else None


class Split(Question[Cards]):
    """`choose enra*2, nue*1`: how many cards of a hidden zone belong to each deck, which all see as they go back."""

    words = ("choose",)

    def __init__(self, seat: Seat, guns: Sequence[str], homes: Sequence[str]) -> None:
        self.seat = seat
        self.guns = guns
        self.size = len(homes)
        self.known = Counter(home for home in homes if home in guns)

    def read(self, clause: Clause) -> Cards | None:
        homes: Cards = ()
        for arg in clause.args:
            gun, _, share = arg.removeprefix(f"{self.seat}.").partition("*")
            if gun not in self.guns or (share and not (share.isdigit() and len(share) < 4)):
                return None
            homes += (gun,) * (int(share) if share else 1 if len(clause.args) > 1 else self.size)
        return homes or None

    def faults(self, answer: Cards) -> Faults:
        if len(answer) != self.size:
            return [Breach("GG-9.5", say("{} decks are named for {} cards", len(answer), self.size))]
        if not self.known <= Counter(answer):
            return [Breach("GG-9.5", say("the cards belong to other decks than these"), seen=NOBODY)]
        return ()

    def answers(self) -> Iterator[Cards]:
        left, right = self.guns
        for count in range(self.known[left], self.size - self.known[right] + 1):
            yield (left,) * count + (right,) * (self.size - count)

    def write(self, answer: Cards) -> Clause:
        return Clause("choose", tuple(f"{gun}*{count}" for gun, count in Counter(answer).items()), self.seat)


class Bottom(Question[Cards]):
    """`bottom enra CARDS`: the random order, topmost first, of cards put under a deck. Nobody at the table sees it."""

    words = ("bottom",)
    seen = NOBODY

    def __init__(self, deck: str, cards: Cards) -> None:
        self.seat = deck[0]
        self.gun = deck[2:-5]
        self.cards = cards

    def read(self, clause: Clause) -> Cards | None:
        cards = clause.args[1:]
        fits = clause.args[:1] == (self.gun,) and len(cards) == len(self.cards)
        return cards if fits and Zone.of(self.cards).could_hold(cards) else None

    def answers(self) -> Iterator[Cards]:
        return iter(())

    def sample(self, rng: Random) -> Cards:
        return tuple(rng.sample(self.cards, len(self.cards)))

    def write(self, answer: Cards) -> Clause:
        return Clause("bottom", (self.gun, *answer), self.seat)
