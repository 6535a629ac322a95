"""The questions about cards in hidden zones that only Pixel Tactics asks."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import combinations, permutations
from random import Random

from ..core.moves import Clause
from ..core.questions import CHANCE, Could, Faults, Pick, Question, Volunteered, Which
from ..core.rules import Violation
from ..core.seats import NOBODY, Seat
from ..core.text import say
from ..core.zones import UNKNOWN, Cards, unknown
from . import catalogue as PT
from .engine import Engine
from .questions import against_text


class Payment(Which):
    """An optional cost. A bare `discard` pays it only if no other effect of the move asks for that clause."""

    optional = True

    def read(self, clause: Clause) -> Cards | None:
        cards = super().read(clause)
        return None if self.defers(clause) and len(cards or ()) != self.count else cards

    def defers(self, clause: Clause) -> bool:
        return clause.word == "discard" and not clause.card


class TopOrder(Which):
    """`top CARDS`: the order in which looked-at cards go back. What the clause leaves out is not known."""

    def read(self, clause: Clause) -> Cards | None:
        cards = clause.args + unknown(self.count - len(clause.args))
        return cards if all(map(self.is_card, cards)) else None

    def decided_by(self) -> Seat:
        return self.seat

    def answers(self, could: Could) -> Iterable[Cards | None]:
        return permutations(self.zone.cards) if self.count else ()

    def unspoken(self) -> Cards | None:
        return self.zone.cards if self.count == 1 else unknown(self.count)


class ShownOrNone(Pick):
    """A hand card that must be shown if there is one. A spectator cannot tell, so the record says `none` outright."""

    def sample(self, rng: Random) -> tuple[str, ...] | None:
        legal = self.allowed()
        return (rng.choice(legal),) if legal else ()

    def sensible(self) -> Iterator[tuple[str, ...]]:
        return combinations(self.allowed(), 1)

    def answers(self, could: Could) -> Iterable[tuple[str, ...] | None]:
        return [*self.sensible(), ()]


class Revealed(Volunteered[Seat]):
    """`reveal CARD`, for a trap without data: whose it is, if it fires."""

    def __init__(self, card: str) -> None:
        super().__init__(("reveal",), (card,))

    def read(self, clause: Clause) -> Seat | None:
        return clause.seat if clause.args == self.askers else None


class Springs(Question[bool]):
    """Whether one trap fires, now that its condition is met. A face-down card that nobody named needs a `reveal`."""

    words: tuple[str, ...] = ("reveal", "use", "decline")

    def __init__(self, engine: Engine, seat: Seat, card: str) -> None:
        self.seat = seat
        self.card = card
        self.askers = (card,)
        self.ceasefire = engine.position.ceasefire
        self.compulsory = engine.options["trap_firing"] != "optional" and not self.ceasefire
        self.held = engine.position.zone(f"{seat}.reserve").holds(card)

    def read(self, clause: Clause) -> bool | None:
        if clause.args != (self.card,):
            return None
        if clause.word == "decline":
            self.seen = self.seat
        return clause.word != "decline"

    def faults(self, answer: bool) -> Faults:
        if not answer:
            held = self.compulsory and self.held is not False
            return [Violation(PT.R4_6_4, say("{:card} must fire", self.card), seen=NOBODY)] if held else ()
        if self.held is False:
            return [Violation(PT.R4_6_3, say("{:card} is not in {}'s reserve", self.card, self.seat), seen=NOBODY)]
        return [Violation(PT.R5_5, say("no trap fires in the ceasefire round"))] if self.ceasefire else ()

    def decided_by(self) -> Seat:
        return CHANCE if self.held is None and not self.ceasefire else self.seat

    def answers(self, could: Could) -> Iterable[bool | None]:
        if self.held is False or self.ceasefire:
            return ()
        return [True] if self.held and self.compulsory else [None, True]

    def unspoken(self) -> bool | None:
        return True if self.compulsory and self.held else None

    def sample(self, rng: Random) -> bool | None:
        return (self.compulsory or rng.random() < 0.7) if self.held and not self.ceasefire else None

    def write(self, answer: bool) -> Clause:
        return Clause("reveal" if answer else "decline", (self.card,), self.seat)


class Searched(Question[bool]):
    """`take CARD` or `take none`: whether a searched deck held the card."""

    words: tuple[str, ...] = ("take", "show")

    def __init__(self, seat: Seat, card: str, held: bool | None) -> None:
        self.seat = seat
        self.card = card
        self.held = held

    def read(self, clause: Clause) -> bool | None:
        args = clause.args[1:] if clause.args[:1] == ("deck",) else clause.args
        return {self.card: True, UNKNOWN: True, "none": False}.get(args[0]) if len(args) == 1 else None

    def faults(self, answer: bool) -> Faults:
        held = self.held and not answer
        return [against_text("{:card} is in the deck", self.card)._replace(seen=NOBODY)] if held else ()

    def decided_by(self) -> Seat:
        return CHANCE

    def sensible(self) -> Iterator[bool]:
        return iter((True, False) if self.held is None else (self.held,))

    def write(self, answer: bool) -> Clause:
        return Clause("take", (self.card if answer else "none",), self.seat)


class Forfeit(Searched):
    """`B discard CARD`: whether a hand held a card that it has to give up. With no clause: only if that is known."""

    words: tuple[str, ...] = ("discard",)

    def read(self, clause: Clause) -> bool | None:
        return {self.card: True, "none": False}.get(" ".join(clause.args))

    def faults(self, answer: bool) -> Faults:
        if self.held in (None, answer):
            return ()
        if answer:
            return [against_text("{:card} is not in {}'s hand", self.card, self.seat)._replace(seen=NOBODY)]
        return [against_text("{} holds {:card}, and must discard it", self.seat, self.card)._replace(seen=NOBODY)]

    def unspoken(self) -> bool | None:
        return bool(self.held)

    def write(self, answer: bool) -> Clause:
        return Clause("discard", (self.card if answer else "none",), self.seat)


class AnyNumber(Which):
    """As many cards as the player likes, up to `count`."""

    def _of(self, count: int) -> Which:
        count = min(count, self.count)
        return Which("", self.place, self.zone, count, rule=self.rule, is_card=self.is_card, from_top=self.from_top)

    def decided_by(self) -> Seat:
        return self.seat

    def lists_all(self) -> bool:
        return self.from_top or not self.zone.sure

    def faults(self, answer: Cards) -> Faults:
        return self._of(len(answer)).faults(answer)

    def sensible(self) -> Iterator[Cards]:
        for count in range(self.count + 1):
            yield self.zone.identify(unknown(count))

    def unspoken(self) -> Cards | None:
        return () if self.spare else self.only_answer()

    def sample(self, rng: Random) -> Cards | None:
        return self._of(rng.randint(0, 3)).sample(rng) or ()


class More(AnyNumber):
    """A further clause of a list of cards that the record gives one at a time. It offers no choice of its own."""

    spare = True
    ahead_of: tuple[str, ...] = ("take", "draw")

    def sensible(self) -> Iterator[Cards]:
        return iter(())

    def sample(self, rng: Random) -> Cards | None:
        return None
