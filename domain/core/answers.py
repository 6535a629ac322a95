"""Who answers a move's questions: its clauses, or a seeded random player."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from random import Random
from typing import Any, Protocol, TypeVar

from .moves import Clause
from .powers import Fired
from .questions import Faults, Question
from .seats import NOBODY, PUBLIC, Seat, Seen

T = TypeVar("T")
# The words whose argument is the card that asks.
NAMING_WORDS = ("use", "decline", "reveal", "react")


class Answerer(Protocol):
    def answer(self, question: Question[T]) -> tuple[T | None, Faults]:
        """An answer, None for no answer, and the rules that it breaks."""
        ...

    def first(self, waiting: Sequence[Fired]) -> int:
        """Which of one player's simultaneous effects resolves next."""
        ...

    def take(self, word: str, args: tuple[str, ...] | None = None) -> Clause | None:
        """A clause that answers no question, such as `do`."""
        ...


def _cards_of(fired: Fired) -> tuple[str, str]:
    return fired.trigger.power.card, fired.source.card


class ClauseAnswers:
    """Answers from the clauses of a written move.

    A clause that would break a rule is first passed over, as it may be meant for a later question. If it is left over,
    it is a `near_miss`, and the move is run again with that clause `forced`.
    """

    def __init__(self, clauses: Sequence[Clause], forced: Collection[int] = ()) -> None:
        self.unused = dict(enumerate(clauses)) if clauses else {}
        self.forced = forced
        self.passed_over: list[int] = []
        self.seen: dict[int, Seen] = {}  # who saw the cards in each clause that was used
        self.declined: list[Question[Any]] = []  # the offers that no clause spoke of

    def near_miss(self) -> int | None:
        return next((index for index in self.passed_over if index in self.unused), None)

    def _use(self, index: int, seen: Seen = PUBLIC) -> None:
        del self.unused[index]
        self.seen[index] = seen

    def answer(self, question: Question[T]) -> tuple[T | None, Faults]:
        taken = not question.optional
        for index, clause in [*self.unused.items()] if self.unused else ():
            if clause.word in question.ahead_of:
                break
            if clause.seat != question.seat and not question.either_seat:
                continue
            if clause.card and clause.card not in question.askers:
                continue
            if clause.word in question.words and (clause.card or taken or not question.needs_tag):
                answer = question.read(clause)
                if answer is None:
                    continue
                faults = question.faults(answer)
                if not faults or index in self.forced:
                    self._use(index, question.seen)
                    return answer, faults
                self.passed_over.append(index)
            elif not taken and clause.word in ("use", "decline") and clause.args[0] in question.askers:
                self._use(index)
                if clause.word == "decline":
                    return None, ()
                taken = True
        if taken:
            return question.unspoken(), ()
        self.declined.append(question)
        return None, ()

    def first(self, waiting: Sequence[Fired]) -> int:
        seat: Seat = waiting[0].source.seat
        chosen: int | None = None
        for index, clause in self.unused.items():
            if clause.seat != seat:
                continue
            card = clause.card or (clause.args[0] if clause.word in NAMING_WORDS and clause.args else "")
            placed = [
                place
                for place, fired in enumerate(waiting)
                if (card in _cards_of(fired) if card else clause.word in fired.trigger.asks)
            ]
            if not placed:
                continue
            if clause.card and chosen is None:
                if not clause.word:
                    self._use(index)
                return placed[0]
            # Untagged clauses order their own effects, and leave one that asks nothing in its default place.
            chosen = placed[0] if chosen is None else chosen
            if placed[0] == 0:
                return chosen
        return 0

    def take(self, word: str, args: tuple[str, ...] | None = None) -> Clause | None:
        for index, clause in self.unused.items():
            if clause.word == word and args in (None, clause.args):
                self._use(index, NOBODY if word == "do" else PUBLIC)
                return clause
        return None


class RandomAnswers:
    """Answers legally and at random, and writes each answer down as a clause."""

    ACCEPTS = 0.7  # the share of offers that it takes

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        # Each with the words that its question takes, if it is needed only to keep that from taking a later clause.
        self._written: list[tuple[Clause, tuple[str, ...], Seen]] = []

    def answer(self, question: Question[T]) -> tuple[T | None, Faults]:
        answer = question.sample(self.rng)
        if answer is None:
            if blank := question.blank():
                self._written.append((blank, question.words, PUBLIC))
            return None, ()
        if question.optional and self.rng.random() > self.ACCEPTS:
            self._written.append((Clause("decline", question.askers[:1], question.seat), question.words, PUBLIC))
            return None, ()
        if not question.obvious:
            self._written.append((question.write(answer), (), question.seen))
        return answer, ()

    def first(self, waiting: Sequence[Fired]) -> int:
        # Naming a face-down card to give it its place would give it away, so those keep their default order.
        face_up = [place for place, fired in enumerate(waiting) if "reveal" not in fired.trigger.asks]
        if not face_up or len({_cards_of(fired) for fired in waiting}) < 2:
            if face_up[:1] == [0]:
                self._written.append((Clause("", (), waiting[0].source.seat, waiting[0].source.card), ("",), PUBLIC))
            return 0
        source = waiting[self.rng.choice(face_up)].source
        self._written.append((Clause("", (), source.seat, source.card), (), PUBLIC))
        return next(place for place, fired in enumerate(waiting) if source.card in _cards_of(fired))

    def take(self, word: str, args: tuple[str, ...] | None = None) -> Clause | None:
        return None

    def clauses(self) -> list[tuple[Clause, Seen]]:
        """What was answered, and who saw it. A filler, such as `decline`, is kept only where it is needed."""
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
    if later.word in NAMING_WORDS and later.word != "react":
        return later.args == filler.args
    return later.word in words
