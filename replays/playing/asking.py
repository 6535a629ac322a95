"""A move that is built answer by answer. The prompt, `Draft` and the touch panel differ only in how they choose."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import TypeVar

from ...domain.core.answers import Transcript
from ...domain.core.engine import Refused
from ...domain.core.moves import Clause, Move, Unanswered, Unreadable
from ...domain.core.questions import CHANCE, Faults, Question, WhichFirst
from ...domain.core.zones import UNKNOWN
from ..auditing.labels import resolved
from ..notation.matcher import ClauseAnswers
from .sight import Answers, Sight

T = TypeVar("T")


class Asking(ClauseAnswers):
    """The clauses that were typed answer first. What they leave open goes to `choose`, and is written down."""

    stood = False  # an illegal move is asked its questions too

    def __init__(self, sight: Sight, typed: Sequence[Clause]) -> None:
        move = resolved(Move(tuple(typed)))
        super().__init__(move.answers)
        self.sight = sight
        self.head = move.head
        self.engine = sight.in_play().engine
        self.transcript = Transcript()
        self._any_order = False  # the order of effects has been passed over once, and is not asked again

    def wants(self, question: Question[T], found: Answers[T]) -> bool:
        """Whether to take up a question that the move could do without."""
        raise NotImplementedError

    def choose(self, question: Question[T], found: Answers[T], *, needed: bool) -> T | None:
        """An answer, legal or not. It raises to stop the move and wait for the user."""
        raise NotImplementedError

    def finish(self) -> None:
        """Called when the move has no more questions."""

    def play(self) -> list[Clause]:
        """The clauses that the move has gained. If it is illegal or cannot be read, playing its line explains that."""
        self.engine.reset(self)
        with suppress(Refused, Unreadable):
            self.engine.play(self.head)
            self.finish()
        return self.gained()

    def gained(self) -> list[Clause]:
        # A look at an unseen card tells nothing, and nobody would write it.
        return [each for each, _ in self.transcript.clauses() if (each.word, *each.args) != ("show", UNKNOWN)]

    def answer(self, question: Question[T]) -> tuple[T | None, Faults]:
        if self.engine.violations and not self.stood:
            raise Refused
        unused = self.unused.copy()
        try:
            silent = super().answer(question)
        except Unreadable as error:
            word = error.options[0].word if isinstance(error, Unanswered) else None
            if any(word in (each.word, None) for each in self.unused.values()):
                raise  # a typed clause was meant for this question
            return self._ask(question, self.sight.answers(question, self.engine.entries), needed=True)
        if question.obvious or self.unused != unused or (unused and isinstance(question, WhichFirst)):
            return silent
        found = self.sight.answers(question, self.engine.entries)
        needless = question.spare and silent[0] == () and not found.unseen
        return silent if needless or not self.wants(question, found) else self._ask(question, found, needed=False)

    def _ask(self, question: Question[T], found: Answers[T], *, needed: bool) -> tuple[T | None, Faults]:
        if self._is_open(question, found):
            answer = self.choose(question, found, needed=needed)
        else:
            answer = None if found.may_pass else question.unspoken()
        self.transcript.note(question, answer)
        if answer is not None:
            return answer, question.faults(answer)
        self._any_order |= isinstance(question, WhichFirst) and len(found.listed) > 1
        return None, ()

    def _is_open(self, question: Question[T], found: Answers[T]) -> bool:
        """Whether an answer could change anything."""
        if isinstance(question, WhichFirst):
            return len(found.listed) > 1 and not self._any_order
        if not question.lists_all():
            return True
        if not found.may_pass:
            return bool(found.listed) and next(question.sensible(), None) is not None
        said_early = question.ahead_of and not question.optional and question.decided_by() != CHANCE
        return bool(found.listed) and not said_early  # a later question asks the same
