"""The one replay path: it decides every statement of a record again, and always checks."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Self

from ...domain.core.answers import SILENCE
from ...domain.core.definition import Ruleset
from ...domain.core.events import CardDeclared
from ...domain.core.moves import Clause, Move, Unreadable
from ...domain.core.seats import NOBODY, PUBLIC, Seen
from ...domain.core.text import say
from ...projections.board import fold
from ...projections.history import Finding, Stated, Step
from ...projections.results import Result
from ..notation.concealing import views
from ..notation.matcher import play_written
from ..notation.record import Record, Statement
from ..notation.statements import declared
from ..notation.writer import write_statement
from . import labels, mismatches, rulings, verdicts
from .backups import remember
from .line import Line, Played
from .reports import report, unreadable


def declaring(rules: Ruleset, statements: Iterable[Statement]) -> Ruleset:
    """With the cards that these statements declare."""
    for statement in statements:
        if statement.kind == "card" and not statement.error:
            rules = rules.declaring(declared(rules.title, statement.clauses[0]))
    return rules


class Replay(Line):
    @classmethod
    def after(cls, steps: Sequence[Step], record: Record, rules: Ruleset) -> Self:
        """A detailed line that goes on from these steps. Their events are taken as they are."""
        line = cls(record, rules, fold(rules.title, steps), detailed=True)
        for step in steps:
            line.trust(step)
        return line

    def _declare_ahead(self, statements: Sequence[Statement]) -> None:
        """The decks that are laid out first may hold cards that the record declares later."""
        rules = declaring(self.rules, statements)
        if rules is not self.rules:
            self.engine = rules.title.engine(rules, self.position)

    def play_record(self) -> None:
        self._declare_ahead(self.record.statements)
        self.run(Statement("game", self.record.line, []))
        for statement in () if self.unread else self.record.statements:
            self.run(statement)

    def play_on(self, statements: Sequence[Statement]) -> None:
        self._declare_ahead(statements)
        for statement in statements:
            self.run(statement)

    def run(self, statement: Statement) -> Played:
        engine = self.engine
        self.moves += statement.kind == "move"
        played = Played(statement, self.moves)
        if statement.identifies:
            played.statement = statement.saying(list(labels.resolved(Move(tuple(statement.clauses))).clauses))
        seen: Sequence[Seen] = (NOBODY,) if statement.kind == "identify" else ()
        try:
            if statement.kind == "move" and not statement.error:
                seen = self._move(played)
            else:
                engine.reset(SILENCE)
                self._other(played)
        except Unreadable as error:
            self.undo()
            played.error = error
            played.reports = (unreadable(self.record, error, Clause("", line=statement.line), self.moves),)
            if statement.kind not in ("see", "identify", "label", "note", "result", "variation"):
                self.unread = self.unread or statement.line
        played.entries, played.clues = self.keep(), engine.clues
        if statement.kind == "ruling":
            self.save()  # it may have wound the position back
        if statement.identifies:
            played.statement, played.clues = statement, (*labels.clues(engine.rules.title, statement), *played.clues)
        if self.detailed and not self.unread and not played.error:
            self._detail(played, seen or [PUBLIC] * len(statement.clauses))
        if statement.body is not None:
            played.variation = variation = self.branch()
            variation.name = "".join(statement.clauses[0].args) if statement.clauses else ""
            variation.play_on(statement.body)
        self.log.append(played)
        return played

    def _detail(self, played: Played, seen: Sequence[Seen]) -> None:
        statement, rules = played.statement, self.rules
        played.derived = self.derive() if played.entries else None
        clauses, mark = played.typed.clauses or statement.clauses, statement.mark
        subject = ""
        if statement.kind == "move":
            subject = clauses[0].seat
        elif statement.kind in ("label", "variation", "result"):
            subject = "".join(clauses[0].args[:1])
        played.typed = Move(tuple([Clause(each.word, each.args, each.seat, each.card) for each in clauses]), mark)
        played.typed_views = tuple(views(self.engine, played.typed, seen))
        text = write_statement(clauses, rules, mark)
        own = tuple([(viewer, write_statement(move.clauses, rules, mark)) for viewer, move in played.typed_views])
        played.said = Stated(statement.kind, text, own, subject, statement.time, statement.notes)

    def _move(self, played: Played) -> Sequence[Seen]:
        """Returns who saw the cards of each clause."""
        engine, statement = self.engine, played.statement
        head, clauses, mark = statement.clauses[0], statement.clauses[1:], statement.mark
        turn = engine.position.turn
        answers = play_written(self, head, clauses)
        if engine.violations or mark:
            for finding in verdicts.judge(engine.violations, engine.doubts, mark, not engine.mere_text):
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
            played.lacks_data = engine.lacks_data
        if mark and mark.kind == "retracted":
            undone = engine.entries
            self.undo()
            remember(engine, undone, engine.exposed)
            played.excused = played.excused or bool(engine.doubts and not engine.violations)
        if not self.detailed:
            return ()
        played.typed = Move((head, *answers.spelt))
        return [engine.seen, *(answers.seen.get(index, NOBODY) for index in range(len(clauses)))]

    def _other(self, played: Played) -> None:
        """A note, a variation's opening line and an identification change nothing."""
        statement = played.statement
        if statement.error:
            raise statement.error
        match statement.kind:
            case "game":
                self._game(played)
            case "set":
                self._set(played)
            case "see":
                mismatches.compare(self, played)
            case "gap":
                self.engine.facts.forget()
                self.engine.facts.restate(statement.clauses[0])
            case "ruling":
                self.ended = 0
                rulings.apply(self, played)
            case "card":
                card = declared(self.rules.title, statement.clauses[0])
                self.engine.emit(CardDeclared(card.id, card.name))
            case "label":
                self._label(played)
            case "result":
                self._result(played)
            case _:
                pass

    def _game(self, played: Played) -> None:
        opening = [each for each in self.record.statements if each.kind in ("set", "move")][:1]
        if opening and opening[0].kind == "set":
            self.engine.facts.start(self.record.setup)
        else:
            self.engine.begin(self.record.setup)
        for violation in self.engine.violations:
            (finding,) = verdicts.judge([violation], (), None, sure=True)
            played.reports += (report(self.record, finding, Clause("", line=violation.line or self.record.line), 0),)

    def _set(self, played: Played) -> None:
        if self.moves or self.start:
            hint = say("To change the position later, use `gap` or a ruling's `fix`")
            raise Unreadable("`set` comes before the first move of the main line", hint=hint)
        self.engine.facts.state(played.statement.clauses[0])
        self.engine.facts.started()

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


def replayed(record: Record, rules: Ruleset, *, detailed: bool = False) -> Replay:
    """A whole record under its rules or others. The record declares its own cards again."""
    line = Replay(record, replace(rules, declared=()) if rules.declared else rules, detailed=detailed)
    line.play_record()
    return line
