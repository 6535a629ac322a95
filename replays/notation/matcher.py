"""The matcher: it pairs the clauses of a written move with the questions that the rules ask, for every game.

A question takes the first unused clause that gives it a legal answer. A clause that would break a rule is passed over,
as it may be meant for a later question. If it is still unused at the end, the move is played again and that clause is
forced on the first question that can read it.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Final, TypeVar, cast

from mypy_extensions import mypyc_attr

from ...domain.core.answers import Answerer
from ...domain.core.definition import Ruleset
from ...domain.core.in_play import GameInPlay
from ...domain.core.moves import Clause, Unanswered, Unreadable
from ...domain.core.questions import Faults, Question, Volunteered, WhichFirst
from ...domain.core.rules import Violation
from ...domain.core.seats import PUBLIC, RIVAL, Seat, Seen
from ...domain.core.text import Text, say
from ...projections.languages import language
from . import leftovers
from .words import WITH_LISTS
from .writer import write_clause

T = TypeVar("T")
NAMING_WORDS: Final = ("use", "decline", "reveal", "react")  # their argument is the card that asks
_ENDED: Final = say("The game has ended before it. Take it out")


class AfterTheEnd(Unreadable):
    """A clause is left over because the game ended in the middle of its move."""


@mypyc_attr(allow_interpreted_subclasses=True)
class ClauseAnswers(Answerer):
    """Answers one run of a move from its clauses. `forced` holds the indexes of those that are not passed over."""

    def __init__(self, clauses: Sequence[Clause], forced: tuple[int, ...] = ()) -> None:
        self.spelt = list(clauses)  # as they are to be kept
        self.unused: dict[int, Clause] = {}
        for index, clause in enumerate(self.spelt):
            self.unused[index] = clause
        self.forced = forced
        self.passed_over: tuple[int, ...] = ()
        self.seen: dict[int, Seen] = {}  # who saw the cards in each clause that was used
        self.declined: tuple[Question[Any], ...] = ()  # the offers that no clause spoke of
        self.asked: tuple[Question[Any], ...] = ()  # kept only for a move that has clauses
        self.unanswered: tuple[Question[Any], ...] = ()  # by any clause
        self.blamed: dict[Violation, int] = {}  # the index of the clause that breaks each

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
        if (self.unused or self.seen) and not isinstance(question, Volunteered):
            self.asked += (question,)
        for index in range(len(self.spelt)):
            if (clause := self.unused.get(index)) is None:
                continue
            if question.ahead_of and clause.word in question.ahead_of:
                break
            if clause.seat != question.seat and not question.either_seat:
                continue
            if clause.card and clause.card not in question.askers:
                continue
            if clause.word in question.words and (clause.card or accepted or not question.needs_tag):
                if found := self._from_clause(question, index, clause):
                    if found[1]:
                        self.blamed |= dict.fromkeys(found[1], index)
                    return found
            elif not accepted and clause.word in ("use", "decline") and clause.args[0] in question.askers:
                self._use(index)
                if clause.word == "decline":
                    return None, ()
                accepted = True
        if self.unused and not isinstance(question, Volunteered):
            self.unanswered += (question,)
        if accepted:
            return question.unspoken(), ()
        self.declined += (question,)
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
            self.passed_over += (index,)
        for part, rest in question.parts(clause):
            if (answer := question.read(part)) is not None:
                self.passed_over += (index,)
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


def play_written(game: GameInPlay, head: Clause, clauses: list[Clause]) -> ClauseAnswers:
    """Play a move as it is written. What it breaks is left on the engine, and what cannot be read is raised."""
    answers, missing = _run(game, head, clauses)
    if missing or answers.unused:
        return _account(game, head, clauses, answers, missing)
    return answers


def _run(
    game: GameInPlay, head: Clause, clauses: list[Clause], broken: Faults = ()
) -> tuple[ClauseAnswers, Unreadable | None]:
    """`broken` is what the move is already known to break."""
    engine = game.engine
    forced: tuple[int, ...] = ()
    while True:
        answers, missing = ClauseAnswers(clauses, forced), None
        engine.reset(answers)
        if engine.conditions:
            engine.conditions = []  # those of an earlier run
        if broken:
            engine.violations += broken
        try:
            engine.play(head)
            if answers.unused:
                engine.ask_afterwards()
        except Unreadable as error:
            missing = error
        if not (missing or answers.unused) or (index := answers.near_miss()) is None:
            return answers, missing
        game.undo()
        forced += (index,)


def _account(
    game: GameInPlay, head: Clause, clauses: list[Clause], answers: ClauseAnswers, missing: Unreadable | None
) -> ClauseAnswers:
    """For a move that lacks an answer, or that has clauses left over."""
    engine, unused = game.engine, answers.unused
    if isinstance(missing, Unanswered):
        meant = next((index for index, each in unused.items() if each.word == missing.options[0].word), None)
        if meant is None or not (found := leftovers.attempt(engine, clauses[meant], answers.asked, unanswered=True)):
            raise _with_options(missing, engine.rules, head.seat, list(unused.values()))
        return _forbidden(game, head, clauses, meant, [found], answers, missing)
    if missing:
        raise missing
    attempts = {
        found: index for index, each in unused.items() if (found := engine.forbidding(each.word, each.seat, each.args))
    }
    for index, clause in () if attempts else unused.items():
        if any(other != index and _halves(clauses[other], clause) for other in answers.forced):
            hint = say("If both answer one question, write them as one list")
            raise Unreadable("this move has another `{}` that does not fit", clause.word, at=clause, hint=hint)
    engine.violations += attempts
    answers.blamed |= attempts
    if engine.violations:
        return answers
    index, clause = next(iter(unused.items()))
    unanswered = any(clause.word in each.words and each.seat == clause.seat for each in answers.unanswered)
    if engine.position.winner:
        raise AfterTheEnd("nothing in this move asks for this `{}`", clause.word or clause.card, at=clause, hint=_ENDED)
    if not (found := leftovers.attempt(engine, clause, answers.asked, unanswered)):
        raise _left_over(clause, _hint(clause, answers.declined))
    broken = list(dict.fromkeys([*_as_a_move(game, head, list(unused.values()), answers), found]))
    return _forbidden(game, head, clauses, index, broken, answers)


def _as_a_move(game: GameInPlay, head: Clause, rest: list[Clause], answers: ClauseAnswers) -> Faults:
    """What the clauses break as the next move, where they read as one. If that is nothing, they were meant as one."""
    first, verbs = rest[0], game.rules.title.words.verbs
    if first.word not in verbs or any(first.word in each.words for each in answers.asked):
        return ()
    if first.seat != head.seat and head.word != "end" and "end" not in verbs[head.word]:
        return ()  # the other player acts in the middle of a move, as in striking back
    after = game.copy()
    _, missing = _run(after, first, rest[1:])
    if after.engine.violations or (missing and not isinstance(missing, Unanswered)):
        return after.engine.violations
    raise _left_over(first, say("If it is the next move, write it on its own"))


def _forbidden(
    game: GameInPlay,
    head: Clause,
    clauses: list[Clause],
    index: int,
    broken: Faults,
    first: ClauseAnswers,
    lacking: Unanswered | None = None,
) -> ClauseAnswers:
    """Play the move with one clause as a forbidden attempt, unless it reads better as a slip."""
    for meant, hint in leftovers.mendings(game.engine, head.seat, clauses[index]):
        game.undo()
        answers, missing = _run(game, head, [*clauses[:index], meant, *clauses[index + 1 :]])
        if not (missing or game.engine.violations or index in answers.unused):
            game.engine.answers = first
            if lacking:
                raise _with_options(lacking, game.rules, head.seat, [clauses[index]])
            raise _left_over(clauses[index], hint)
    game.undo()
    answers, missing = _run(game, head, clauses, broken)
    if missing:
        raise missing
    answers.blamed |= dict.fromkeys(broken, index)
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


def _hint(clause: Clause, declined: Sequence[Question[Any]]) -> Text:
    if any(question.seat != clause.seat and clause.word in {*question.words, "use"} for question in declined) or (
        clause.word in ("discard", "show", "reveal", "react")
    ):
        return say("If it is the other player's, begin it with their seat: `{} {} …`", RIVAL[clause.seat], clause.word)
    return say("Take it out, or see `gibo cards` for the clauses that each power takes")


def _left_over(clause: Clause, hint: Text) -> Unreadable:
    return Unreadable("nothing in this move asks for this `{}`", clause.word or clause.card, at=clause, hint=hint)
