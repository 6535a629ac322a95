"""The one replay path: it decides every statement of a record again, and always checks."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from typing import Any

from ...domain.core.answers import ClauseAnswers
from ...domain.core.clues import Clue
from ...domain.core.definition import Ruleset
from ...domain.core.engine import Engine
from ...domain.core.events import CardDeclared, FactsDerived, LoggedEvent
from ...domain.core.moves import Clause, Move, Unanswered, Unreadable
from ...domain.core.position import Position
from ...domain.core.seats import NOBODY, PUBLIC, Seen, Viewer
from ...domain.core.text import Text, say
from ...projections.board import advance, fold
from ...projections.history import Finding, Stated, Step
from ...projections.results import Result
from ..notation.concealing import views
from ..notation.record import Record, Statement
from ..notation.statements import declared
from ..notation.words import WITH_LISTS
from ..notation.writer import write_statement
from . import labels, mismatches, rulings, verdicts
from .backups import remember
from .reports import Report, report, unreadable

CHECKPOINT_EVERY = 64  # steps; a move that cannot finish is undone by folding on from the last checkpoint


class Played:
    """A statement that has been decided."""

    # Most statements have none of these, so the defaults stay on the class.
    entries: Sequence[LoggedEvent] = ()
    clues: Sequence[tuple[int, Clue]] = ()
    reports: tuple[Report, ...] = ()
    excused = False
    differs: tuple[str, int] | None = None  # of a failed `see`: its first path, and the step at which that last agreed
    derived: FactsDerived | None = None
    said: Stated | None = None
    typed = Move()
    typed_views: tuple[tuple[Viewer, Move], ...] = ()
    variation: Replay | None = None

    def __init__(self, statement: Statement, move: int) -> None:
        self.statement = statement
        self.move = move

    def step(self) -> Step:
        assert self.said, "only a detailed replay has steps"
        branch = self.variation.log[self.variation.start :] if self.variation else ()
        findings = tuple(each.finding for each in self.reports)
        steps = tuple([played.step() for played in branch])
        return Step(
            self.move, self.said, tuple(self.entries), self.derived, findings, steps, self.typed, self.typed_views
        )


class Replay:
    """One line of play. A `detailed` replay also works out what storing and showing need, which an audit does not."""

    def __init__(self, record: Record, rules: Ruleset, *, detailed: bool = False) -> None:
        self.record = record
        self.detailed = detailed
        self.log: list[Played] = []
        self.start = 0  # how many steps of the log it has inherited
        self.moves = 0
        self.labels: dict[str, int] = {}
        self.agreed: dict[str, int] = {}  # for each path, the last step whose `see` agreed on it
        self.unread = 0  # the first line of a move that could not be replayed
        self.ended = 0  # the line of the official result, after which only a variation or a fork plays on
        self.name = ""
        self._sit(rules, rules.title.position())

    def _sit(self, rules: Ruleset, position: Position) -> None:
        self.engine: Engine[Any] = rules.title.engine(rules, position)
        self.checkpoint = len(self.log), position.copy()

    def _declare_ahead(self, statements: Sequence[Statement]) -> None:
        """The decks that are laid out first may hold cards that the record declares later."""
        rules = self.engine.rules
        for statement in statements:
            if statement.kind == "card" and not statement.error:
                rules = rules.declaring(declared(rules.title, statement.clauses[0]))
        if rules is not self.engine.rules:
            self._sit(rules, self.engine.position)

    def play_record(self) -> None:
        self._declare_ahead(self.record.statements)
        self.run(Statement("game", self.record.line, []))
        if not self.unread:
            self.run_all(self.record.statements)

    def resume(self, steps: Sequence[Step]) -> None:
        """Go on from stored steps, which the record's first statements spell. Their events are taken as they are."""
        self._declare_ahead(self.record.statements)
        for step, statement in zip(steps, [Statement("game", 0, []), *self.record.statements], strict=False):
            played = Played(statement, step.move)
            played.entries, played.derived, played.said = step.entries, step.derived, step.said
            played.typed, played.typed_views = step.typed, step.typed_views
            played.excused = any(finding.seen != PUBLIC for finding in step.findings)
            self.log.append(played)
            if step.said.kind == "label":
                self.labels[step.said.subject.casefold()] = len(self.log)
        self.start, self.moves = len(self.log), steps[-1].move
        self._sit(self.engine.rules, fold(self.engine.rules.title, self.log))

    def run_all(self, statements: Sequence[Statement]) -> None:
        for statement in statements:
            self.run(statement)

    def run(self, statement: Statement) -> Played:
        engine = self.engine
        self.moves += statement.kind == "move"
        played = Played(labels.resolved(statement) if statement.identifies else statement, self.moves)
        seen: Sequence[Seen] = (NOBODY,) * (statement.kind == "identify")
        try:
            if statement.error:
                engine.reset(ClauseAnswers(()))
                raise statement.error
            if statement.kind == "move":
                seen = self._move(played)
            else:
                engine.reset(ClauseAnswers(()))
                getattr(self, f"_{statement.kind}")(played)
        except Unreadable as error:
            self._undo()
            played.reports = (unreadable(self.record, error, Clause("", line=statement.line), self.moves),)
            if statement.kind not in ("see", "identify", "label", "note", "result", "variation"):
                self.unread = self.unread or statement.line
        played.entries, played.clues = engine.entries, engine.clues
        if statement.identifies:
            played.statement, played.clues = statement, (*labels.clues(engine.rules.title, statement), *played.clues)
        if self.detailed and not self.unread and not statement.error:
            self._detail(played, seen or [PUBLIC] * len(statement.clauses))
        if statement.body is not None:
            played.variation = self._branch(statement)
        self.log.append(played)
        if len(self.log) - self.checkpoint[0] >= CHECKPOINT_EVERY or statement.kind == "ruling":
            self.checkpoint = len(self.log), engine.position.copy()
        return played

    def _undo(self) -> None:
        """Drop the events of the statement being decided."""
        engine = self.engine
        if engine.entries:
            steps, position = self.checkpoint
            engine.position = position.copy()
            for played in self.log[steps:]:
                advance(engine.position, played)
        engine.entries, engine.clues, engine.cause, engine.by = [], (), 0, ""

    def found(self, played: Played, finding: Finding, word: str = "", *hints: Text) -> None:
        if self.unread:
            hints += (say("Line {} could not be read, so the position here may be wrong", self.unread),)
        at = played.statement.clauses[0]
        played.reports += (report(self.record, finding, at, played.move, word, *hints),)

    def _detail(self, played: Played, seen: Sequence[Seen]) -> None:
        engine, statement = self.engine, played.statement
        if engine.entries:
            changes = tuple(fact for fact in engine.derive() if engine.position.derived(fact.path) != fact.value)
            if changes:
                played.derived = FactsDerived(changes)
                played.derived.apply(engine.position)
        if any(each.kind == "unreadable" for each in played.reports):
            return
        clauses, mark = statement.clauses, statement.mark
        text = write_statement(clauses, engine.rules, mark)
        subject = ""
        if statement.kind == "move":
            subject = clauses[0].seat
        elif statement.kind in ("label", "variation", "result"):
            subject = "".join(clauses[0].args[:1])
        played.typed = Move(tuple([Clause(each.word, each.args, each.seat, each.card) for each in clauses]), mark)
        played.typed_views = tuple(views(engine, played.typed, seen))
        own = tuple(
            [(viewer, write_statement(move.clauses, engine.rules, mark)) for viewer, move in played.typed_views]
        )
        played.said = Stated(statement.kind, text, own, subject, statement.time, statement.notes)

    def _branch(self, statement: Statement) -> Replay:
        twin = copy(self)
        twin.log, twin.labels, twin.agreed = self.log.copy(), self.labels.copy(), self.agreed.copy()
        twin.start, twin.name = len(self.log), "".join(statement.clauses[0].args) if statement.clauses else ""
        twin.ended = 0
        twin._sit(self.engine.rules, self.engine.position.copy())
        twin._declare_ahead(statement.body or ())
        twin.run_all(statement.body or ())
        return twin

    # A move

    def _move(self, played: Played) -> Sequence[Seen]:
        engine, statement = self.engine, played.statement
        head, clauses, mark = statement.clauses[0], statement.clauses[1:], statement.mark
        turn = engine.position.turn
        answers = self._resolve(head, clauses)
        if engine.violations or mark:
            for finding in verdicts.judge(engine.violations, engine.doubts, mark):
                self.found(played, finding)
            if head.seat != turn:
                played.reports = tuple(each._replace(out_of_turn=True) for each in played.reports)
            played.excused = any(violation.seen != PUBLIC for violation in engine.violations)
        if self.ended and not engine.violations:
            hint = say("The result is on line {}", self.ended)
            self.found(played, Finding("mismatch", (say("a move follows the official result"),)), "", hint)
            self.ended = 0
        if engine.unchecked:
            self.found(played, Finding("unchecked", engine.unchecked, seen=engine.seen))
        if mark and mark.kind == "retracted":
            undone = engine.entries
            self._undo()
            remember(engine, undone, engine.exposed)
            played.excused = played.excused or bool(engine.doubts and not engine.violations)
        if not self.detailed:
            return ()
        return [engine.seen, *(answers.seen.get(index, NOBODY) for index in range(len(clauses)))]

    def _resolve(self, head: Clause, clauses: Sequence[Clause]) -> ClauseAnswers:
        engine = self.engine
        forced: list[int] = []
        while True:
            answers, missing = ClauseAnswers(clauses, forced), None
            engine.reset(answers)
            try:
                engine.play(head)
            except Unreadable as error:
                missing = error
            if not (missing or answers.unused):
                return answers
            if (index := answers.near_miss()) is None:
                break
            self._undo()
            forced.append(index)
        unused = [clause for clause in answers.unused.values() if not engine.goes_without_saying(clause)]
        if isinstance(missing, Unanswered):
            raise verdicts.with_options(missing, engine.rules, head.seat, unused)
        if missing:
            raise missing
        strays = [violation for clause in unused if (violation := engine.stray(clause))]
        for clause in () if strays else unused:
            if any(_halves(clauses[index], clause) for index in forced):
                hint = say("If both answer one question, write them as one list")
                raise Unreadable("this move has another `{}` that does not fit", clause.word, at=clause, hint=hint)
        engine.violations += strays
        if unused and not engine.violations:
            raise verdicts.leftover(unused[0], answers.declined)
        return answers

    # The other statements, each under its word

    def _game(self, played: Played) -> None:
        opening = [each for each in self.record.statements if each.kind in ("set", "move")][:1]
        if opening and opening[0].kind == "set":
            self.engine.facts.start(self.record.setup)
        else:
            self.engine.begin(self.record.setup)
        for violation in self.engine.violations:
            (finding,) = verdicts.judge([violation], (), None)
            played.reports += (report(self.record, finding, Clause("", line=violation.line or self.record.line), 0),)

    def _set(self, played: Played) -> None:
        if self.moves or self.start:
            hint = say("To change the position later, use `gap` or a ruling's `fix`")
            raise Unreadable("`set` comes before the first move of the main line", hint=hint)
        self.engine.facts.state(played.statement.clauses[0])
        self.engine.facts.started()

    def _see(self, played: Played) -> None:
        mismatches.compare(self, played)

    def _identify(self, played: Played) -> None:
        pass

    def _gap(self, played: Played) -> None:
        facts = self.engine.facts
        facts.forget()
        facts.restate(played.statement.clauses[0])

    def _ruling(self, played: Played) -> None:
        self.ended = 0
        rulings.apply(self, played)

    def _card(self, played: Played) -> None:
        card = declared(self.engine.rules.title, played.statement.clauses[0])
        self.engine.emit(CardDeclared(card.id, card.name))

    def _label(self, played: Played) -> None:
        name = played.statement.clauses[0].args[0].casefold()
        if name in self.labels or name in ("start", "end") or name.replace(".", "").isdigit():
            raise Unreadable("the name `{}` is taken", name, word=name, hint=say("Give the label another name"))
        self.labels[name] = len(self.log) + 1

    def _result(self, played: Played) -> None:
        official, manner, *_ = Result.of(played.statement.clauses[0].args)
        self.engine.conclude()
        self.ended = 0 if self.record.header("fork of") else played.statement.line
        winner = self.engine.position.winner
        # With no move and no position, the record is only a result slip.
        transcribed = self.moves or any(each.statement.kind == "set" for each in self.log)
        if manner == "bye" and self.moves:
            self.found(played, Finding("mismatch", (say("a bye has no moves"),)))
        elif transcribed and not manner and winner != official:
            text = say("the result is {}, but by the rules the winner is {}", official, winner or "none")
            hint = say("If it ended another way, say how: `result {} concede`, or time, no-show or penalty", official)
            self.found(played, Finding("mismatch", (text,)), "", hint)

    def _note(self, played: Played) -> None:
        pass

    def _variation(self, played: Played) -> None:
        pass


def _halves(refused: Clause, unused: Clause) -> bool:
    """Whether two clauses may be one answer written in two parts, which it would be wrong to call illegal."""
    return (refused.word, refused.seat, refused.card) == (
        unused.word,
        unused.seat,
        unused.card,
    ) and refused.word in WITH_LISTS
