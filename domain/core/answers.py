"""Who answers a move's questions, where no record does, and how the answers are written down."""

from __future__ import annotations

from random import Random
from typing import Any, Final, TypeVar, cast

from mypy_extensions import mypyc_attr

from .moves import Clause
from .questions import Faults, Question
from .seats import PUBLIC, Seen

T = TypeVar("T")


@mypyc_attr(allow_interpreted_subclasses=True)
class Answerer:
    """This one says nothing: it declines every offer, and raises `Unanswered` where there is a choice to make."""

    def answer(self, question: Question[T]) -> tuple[T | None, Faults]:
        """An answer, or None for no answer, and the rules that it breaks."""
        return None if question.optional else question.unspoken(), ()


SILENCE: Final = Answerer()


class Otherwise(Answerer):
    """Says nothing, except for the answer `given` to the first question that may stay open, which it keeps."""

    def __init__(self) -> None:
        self.spare: Question[Any] | None = None
        self.given: object = None

    def answer(self, question: Question[T]) -> tuple[T | None, Faults]:
        if question.spare and self.spare is None:
            self.spare = question
            if self.given is not None:
                return cast("T", self.given), ()
        return super().answer(question)


class Transcript:
    """The answers of one move as clauses, from which the matcher gets the same answers back."""

    def __init__(self) -> None:
        # A filler says that nothing happened. It has the words of its question, and other clauses have none.
        self._written: list[tuple[Clause, tuple[str, ...], Seen]] = []

    def add(self, question: Question[T], answer: T | None) -> None:
        if answer is not None and not question.obvious:
            self._written.append((question.write(answer), (), question.seen))
        elif answer is None and (blank := question.blank()):
            self._written.append((blank, question.words, PUBLIC))

    def note(self, question: Question[T], answer: T | None) -> None:
        """As `add`, for a player who declines an offer by giving no answer."""
        if answer is None and question.optional:
            self.decline(question)
        else:
            self.add(question, answer)

    def decline(self, question: Question[Any]) -> None:
        self._written.append((Clause("decline", question.askers[:1], question.seat), question.words, PUBLIC))

    def clauses(self) -> list[tuple[Clause, Seen]]:
        """Each with who saw it. A filler is kept only where its question would otherwise take a later clause."""
        kept: list[tuple[Clause, Seen]] = []
        for clause, words, seen in reversed(self._written):
            filler = words or clause.word == "decline"
            if not filler or any(_would_take(clause, words, later) for later, _ in kept):
                kept.append((clause, seen))
        return kept[::-1]


def _would_take(filler: Clause, words: tuple[str, ...], later: Clause) -> bool:
    if later.seat != filler.seat:
        return False
    if not filler.word:
        return later == filler
    if later.word in ("use", "decline", "reveal"):
        return later.args == filler.args
    return later.word in words


@mypyc_attr(allow_interpreted_subclasses=True)
class RandomAnswers(Answerer):
    """Answers legally and at random."""

    ACCEPTS: Final = 0.7  # the share of offers that it takes

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.transcript = Transcript()

    def answer(self, question: Question[T]) -> tuple[T | None, Faults]:
        answer = question.sample(self.rng)
        if answer is not None and question.optional and self.rng.random() > self.ACCEPTS:
            self.transcript.decline(question)
            return None, ()
        self.transcript.add(question, answer)
        return answer, ()
