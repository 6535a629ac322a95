"""Offers, numbers and targets that Gun and Gun asks for in its own way."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random
from typing import Final

from ...core.definition import Ruleset
from ...core.moves import Clause
from ...core.questions import Could, Faults, Offer, Pick, Volunteered
from ...core.rules import Violation
from ...core.seats import Seat
from .. import catalogue as GG
from .parting import parts_of

NUMBERS: Final = tuple(map(str, range(100)))


class Proposal(Offer):
    """An offer that may be out of the player's reach, for which `fault` is the reason."""

    words: tuple[str, ...] = ("use",)

    def __init__(self, seat: Seat, fault: Violation | None, *, sure: bool = True) -> None:
        super().__init__(seat)
        self.fault = fault
        self.sure = sure  # false where it depends on a card that nobody named

    def read(self, clause: Clause) -> bool | None:
        return clause.args[0] in self.askers or None

    def faults(self, answer: bool) -> Faults:
        return [self.fault] if self.fault else ()

    def sensible(self) -> Iterator[bool]:
        return iter(() if self.fault else (True,))

    def sample(self, rng: Random) -> bool | None:
        return super().sample(rng) if self.sure else None


class AlreadyLoaded(Volunteered[bool]):
    """A record that goes on to load a card has taken the offer to do so. The `load` stays for its own question."""

    ahead_of: tuple[str, ...] = ("react",)  # after a reaction, the load may be that reaction's

    def __init__(self, seat: Seat, card: str) -> None:
        super().__init__(("load",), (card,), seat)

    def read(self, clause: Clause) -> bool | None:
        return clause.word == "use" or None

    def parts(self, clause: Clause) -> Iterable[tuple[Clause, Clause]]:
        named = tuple([arg.removeprefix("+") for arg in clause.args[1:]])
        return [(Clause("use", named), clause)] if named == self.askers else ()


class DeckPick(Pick):
    """`target DECK`, which may be one item of a list for several picks."""

    def __init__(self, rules: Ruleset, seat: Seat, decks: Sequence[str], means: Callable[[str], Sequence[str]]) -> None:
        super().__init__("target", seat, decks, rule=GG.R1_13, means=means)
        self.rules = rules

    def parts(self, clause: Clause) -> Iterable[tuple[Clause, Clause]]:
        return parts_of(self.rules, clause)


class Tagged(Pick):
    """A pick that is written with its card, as another effect of the move might take a bare number."""

    def write(self, answer: tuple[str, ...]) -> Clause:
        return super().write(answer)._replace(card=self.askers[0])


class Aside(Pick):
    """Something that a record may say ahead of the clause that settles it: `target nue`, `choose 6`."""

    ahead_of: tuple[str, ...] = ("fire",)  # what follows a granted shot belongs to that shot

    def answers(self, could: Could) -> Iterable[tuple[str, ...] | None]:
        """A later clause says the same, except for a `target` on a gun that then takes no card."""
        return [None, *self.sensible()] if "target" in self.words else [None]

    def unspoken(self) -> None:
        return None

    def sample(self, rng: Random) -> tuple[str, ...] | None:
        return None


class Missing(Aside):
    """`choose 3`: a printed number that the data lacks. Only a random player makes one up, from the `likely` ones."""

    def __init__(self, seat: Seat, likely: Sequence[int]) -> None:
        super().__init__("choose", seat, NUMBERS, rule=GG.R1_13)
        self.likely = likely

    def lists_all(self) -> bool:
        return False

    def sensible(self) -> Iterator[tuple[str, ...]]:
        return iter(())

    def sample(self, rng: Random) -> tuple[str, ...] | None:
        return (str(rng.choice(self.likely)),) if self.likely else None
