"""The matcher: it pairs the clauses of a written move with the questions that the rules ask, for every game.

A question takes the first unused clause that gives it a legal answer. A clause that would break a rule is passed over,
as it may be meant for a later question. If it is still unused at the end, the move is played again and that clause is
forced on the first question that can read it.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Any, Final, TypeVar, cast

from ...domain.core.answers import Answerer
from ...domain.core.definition import Ruleset
from ...domain.core.in_play import GameInPlay
from ...domain.core.moves import Clause, Unanswered, Unreadable
from ...domain.core.questions import Faults, Question, WhichFirst
from ...domain.core.seats import PUBLIC, RIVAL, Seat, Seen
from ...domain.core.text import Text, say
from ...projections.languages import language
from .words import WITH_LISTS
from .writer import write_clause

T = TypeVar("T")
NAMING_WORDS: Final = ("use", "decline", "reveal", "react")  # their argument is the card that asks


class ClauseAnswers(Answerer):
    """Answers one run of a move from its clauses. `forced` holds the indexes of those that are not passed over."""

    def __init__(self, clauses: Sequence[Clause], forced: Collection[int] = ()) -> None:
        self.unused = dict(enumerate(clauses)) if clauses else {}
        self.spelt = list(clauses)  # as they are to be kept
        self.forced = forced
        self.passed_over: list[int] = []
        self.seen: dict[int, Seen] = {}  # who saw the cards in each clause that was used
        self.declined: list[Question[Any]] = []  # the offers that no clause spoke of

    def near_miss(self) -> int | None:
        """The first clause that was passed over, and that nothing took after all."""
        return next((index for index in self.passed_over if index in self.unused and index not in self.forced), None)

    def _use(self, index: int, seen: Seen = PUBLIC) -> None:
        del self.unused[index]
        self.seen[index] = seen

    def answer(self, question: Question[T]) -> tuple[T | None, Faults]:
        if isinstance(question, WhichFirst):
            return cast("T", self._first(question)) if self.unused else None, ()
        accepted = not question.optional
        for index, clause in [*self.unused.items()] if self.unused else ():
            if clause.word in question.ahead_of:
                break
            if clause.seat != question.seat and not question.either_seat:
                continue
            if clause.card and clause.card not in question.askers:
                continue
            if clause.word in question.words and (clause.card or accepted or not question.needs_tag):
                if found := self._from_clause(question, index, clause):
                    return found
            elif not accepted and clause.word in ("use", "decline") and clause.args[0] in question.askers:
                self._use(index)
                if clause.word == "decline":
                    return None, ()
                accepted = True
        if accepted:
            return question.unspoken(), ()
        self.declined.append(question)
        return None, ()

    def _from_clause(self, question: Question[T], index: int, clause: Clause) -> tuple[T, Faults] | None:
        """The answer that the whole clause gives, or else one part of it."""
        forced = index in self.forced
        if (answer := question.read(clause)) is not None:
            faults = question.faults(answer)
            if forced or not (faults or question.defers(clause)):
                self._use(index, question.seen)
                self.spelt[index] = question.spelt(self.spelt[index], answer)
                return answer, faults
            self.passed_over.append(index)
        for part, rest in question.parts(clause):
            if (answer := question.read(part)) is not None:
                self.passed_over.append(index)
                faults = question.faults(answer)
                if forced or not faults:
                    self.unused[index], self.seen[index] = rest, question.seen
                    self.spelt[index] = question.spelt(self.spelt[index], answer)
                    return answer, faults
        return None

    def _first(self, question: WhichFirst) -> int:
        """Simultaneous effects resolve in the order in which the clauses speak of them."""
        default, chosen = question.default(self.unused.values()), -1
        order = [default, *[place for place in range(len(question.waiting)) if place != default]]
        for index, clause in self.unused.items():
            if clause.seat != question.seat:
                continue
            card = clause.card or (clause.args[0] if clause.word in NAMING_WORDS and clause.args else "")
            for place in order:
                fired = question.waiting[place]
                if card in fired.cards if card else clause.word in fired.trigger.asks:
                    break
            else:
                continue
            if clause.card and chosen < 0:
                if not clause.word:
                    self._use(index)
                return place
            # Clauses without a card order their own effects, and leave one that asks nothing in its default place.
            chosen = place if chosen < 0 else chosen
            if place == default:
                return chosen
        return default


def play_written(game: GameInPlay, head: Clause, clauses: Sequence[Clause]) -> ClauseAnswers:
    """Play a move as it is written. What it breaks is left on the engine, and what cannot be read is raised."""
    engine = game.engine
    forced: list[int] = []
    while True:
        answers, missing = ClauseAnswers(clauses, forced), None
        engine.reset(answers)
        try:
            engine.play(head)
            if answers.unused:
                engine.ask_afterwards()
        except Unreadable as error:
            missing = error
        if not (missing or answers.unused):
            return answers
        if (index := answers.near_miss()) is None:
            break
        game.undo()
        forced.append(index)
    unused = list(answers.unused.values())
    if isinstance(missing, Unanswered):
        raise _with_options(missing, engine.rules, head.seat, unused)
    if missing:
        raise missing
    attempts = [found for each in unused if (found := engine.forbidding(each.word, each.seat, each.args))]
    for index, clause in () if attempts else answers.unused.items():
        if any(other != index and _halves(clauses[other], clause) for other in forced):
            hint = say("If both answer one question, write them as one list")
            raise Unreadable("this move has another `{}` that does not fit", clause.word, at=clause, hint=hint)
    engine.violations += attempts
    if not engine.violations:
        raise _left_over(unused[0], answers.declined)
    return answers


def _halves(one: Clause, other: Clause) -> bool:
    """Whether two clauses may be one answer written in two parts, which it would be wrong to call illegal."""
    return (one.word, one.seat, one.card) == (other.word, other.seat, other.card) and one.word in WITH_LISTS


def _with_options(error: Unanswered, rules: Ruleset, mover: Seat, unused: Sequence[Clause]) -> Unreadable:
    """Give a missing answer its options, or point at the clause that was meant to be it."""
    error.written = tuple(write_clause(option, rules, mover) for option in error.options)
    offered = error.written
    if language() != "en":
        from .localising import local_clause

        offered = tuple([local_clause(option, rules, mover) for option in error.options])
    error.hint = say("Add one of: {}{}", " | ".join(offered), " | …" if error.more else "")
    error.at = next((clause for clause in unused if clause.word == error.options[0].word), None)
    return error


def _left_over(clause: Clause, declined: Sequence[Question[object]]) -> Unreadable:
    hint: Text = say("Take it out, or see `gibo cards` for the clauses that each power takes")
    if any(question.seat != clause.seat and clause.word in (*question.words, "use") for question in declined) or (
        clause.word in ("discard", "show", "reveal", "react")
    ):
        hint = say("If it is the other player's, begin it with their seat: `{} {} …`", RIVAL[clause.seat], clause.word)
    return Unreadable("nothing in this move asks for this `{}`", clause.word or clause.card, at=clause, hint=hint)
