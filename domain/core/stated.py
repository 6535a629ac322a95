"""What a record says that a card without data did: `do FACTS`, and ordinary clauses such as `draw` and `target`."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, Final, Generic, NamedTuple, TypeVar

from .moves import Clause
from .questions import Faults, Question, Volunteered
from .seats import NOBODY

T = TypeVar("T")
CHOICES: Final = ("target", "choose")  # they change nothing by themselves


class Meaning(Generic[T]):
    """How a game reads one ordinary clause, and what it then does with the answer."""

    def __init__(self, question: Question[T], carry_out: Callable[[T], object]) -> None:
        self.question = question
        self.carry_out = carry_out


class StatedClause(NamedTuple):
    clause: Clause
    meaning: Meaning[Any] | None = None
    answer: Any = None


class StatedEffect(Volunteered[StatedClause]):
    """The next such clause. An ordinary one is taken only if nothing else in the move asks for it."""

    def __init__(self, cards: Iterable[str], words: tuple[str, ...], meaning: Callable[[Clause], Meaning[Any]]) -> None:
        super().__init__(("do", *words), cards)
        self.meaning = meaning

    def read(self, clause: Clause) -> StatedClause | None:
        self.seen = NOBODY
        if clause.word == "do" or clause.word in CHOICES:
            return StatedClause(clause)
        meaning = self.meaning(clause)
        answer = meaning.question.read(clause)
        self.seen = meaning.question.seen
        return None if answer is None else StatedClause(clause, meaning, answer)

    def faults(self, answer: StatedClause) -> Faults:
        return answer.meaning.question.faults(answer.answer) if answer.meaning else ()

    def defers(self, clause: Clause) -> bool:
        return clause.word != "do"
