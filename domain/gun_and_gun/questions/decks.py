"""Where returning cards go: into which deck, and in which order."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import combinations, combinations_with_replacement
from random import Random

from ...core.moves import Clause
from ...core.questions import CHANCE, Could, Faults, Pick, Question
from ...core.rules import Violation
from ...core.seats import NOBODY, Seat
from ...core.text import say
from ...core.zones import Cards, Zone
from .. import catalogue as GG


def _shares(clause: Clause, seat: Seat, guns: Collection[str], alone: int) -> Cards | None:
    """A deck for each card, from `enra*2, nue`. A deck that stands `alone` counts so many times."""
    homes: Cards = ()
    for arg in clause.args:
        gun, _, share = arg.removeprefix(f"{seat}.").partition("*")
        if gun not in guns or (share and not (share.isdigit() and len(share) < 4)):
            return None
        homes += (gun,) * (int(share) if share else 1 if len(clause.args) > 1 else alone)
    return homes or None


class Homes(Pick):
    """`choose enra, nue`: the decks of returning cards that nobody named. One deck stands for all of them."""

    def read(self, clause: Clause) -> tuple[str, ...] | None:
        return _shares(clause, self.seat, self.options, 1) or super().read(clause)

    def faults(self, answer: tuple[str, ...]) -> Faults:
        if len(answer) in (1, self.most):
            return ()
        return [Violation(self.rule, say("{} decks are named for {} cards", len(answer), self.most))]

    def sensible(self) -> Iterator[tuple[str, ...]]:
        return combinations(self.options, 1)

    def decided_by(self) -> Seat:
        return CHANCE

    def answers(self, could: Could) -> Iterable[tuple[str, ...] | None]:
        return combinations_with_replacement(self.options, self.most)


class Split(Question[Cards]):
    """`choose enra*2, nue*1`: how many cards of a hidden zone belong to each deck, which all see as they go back."""

    words: tuple[str, ...] = ("choose",)

    def __init__(self, seat: Seat, guns: Sequence[str], homes: Sequence[str]) -> None:
        self.seat = seat
        self.guns = guns
        self.size = len(homes)
        self.known = Counter(home for home in homes if home in guns)

    def read(self, clause: Clause) -> Cards | None:
        return _shares(clause, self.seat, self.guns, self.size)

    def faults(self, answer: Cards) -> Faults:
        if len(answer) != self.size:
            return [Violation(GG.R9_5, say("{} decks are named for {} cards", len(answer), self.size))]
        if not self.known <= Counter(answer):
            return [Violation(GG.R9_5, say("the cards belong to other decks than these"), seen=NOBODY)]
        return ()

    def decided_by(self) -> Seat:
        return CHANCE

    def sensible(self) -> Iterator[Cards]:
        left, right = self.guns
        for count in range(self.known[left], self.size - self.known[right] + 1):
            yield (left,) * count + (right,) * (self.size - count)

    def write(self, answer: Cards) -> Clause:
        return Clause("choose", tuple(f"{gun}*{count}" for gun, count in Counter(answer).items()), self.seat)


class Bottom(Question[Cards]):
    """`bottom enra CARDS`: the random order, topmost first, of cards put under a deck. Nobody at the table sees it."""

    words: tuple[str, ...] = ("bottom",)
    seen = NOBODY

    def __init__(self, deck: str, cards: Cards) -> None:
        self.seat = deck[0]
        self.gun = deck[2:-5]
        self.cards = cards

    def read(self, clause: Clause) -> Cards | None:
        cards = clause.args[1:]
        fits = clause.args[:1] == (self.gun,) and len(cards) == len(self.cards)
        return cards if fits and Zone.of(self.cards).could_hold(cards) else None

    def sensible(self) -> Iterator[Cards]:
        return iter(())

    def sample(self, rng: Random) -> Cards:
        return tuple(rng.sample(self.cards, len(self.cards)))

    def write(self, answer: Cards) -> Clause:
        return Clause("bottom", (self.gun, *answer), self.seat)
