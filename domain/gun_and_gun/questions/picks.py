"""Offers, numbers and targets that Gun and Gun asks for in its own way."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random

from ...core.moves import Clause
from ...core.questions import Faults, Offer, Pick
from ...core.rules import Violation
from ...core.seats import Seat

NUMBERS = tuple(map(str, range(100)))


class Proposal(Offer):
    """An offer that may be out of the player's reach, for which `fault` is the reason."""

    words = ("use",)

    def __init__(self, seat: Seat, fault: Violation | None, *, sure: bool = True) -> None:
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


class Aside(Pick):
    """Something that a record may say ahead of the clause that settles it: `target nue`, `choose 6`."""

    ahead_of = ("fire",)  # what follows a granted shot belongs to that shot

    def unspoken(self) -> None:
        return None

    def sample(self, rng: Random) -> tuple[str, ...] | None:
        return None


class Missing(Aside):
    """`choose 3`: a printed number that the data lacks. Only a random player makes one up, from the `likely` ones."""

    def __init__(self, seat: Seat, likely: Sequence[int]) -> None:
        super().__init__("choose", seat, NUMBERS, rule="GG-1.13")
        self.likely = likely

    def answers(self) -> Iterator[tuple[str, ...]]:
        return iter(())

    def sample(self, rng: Random) -> tuple[str, ...] | None:
        return (str(rng.choice(self.likely)),) if self.likely else None
