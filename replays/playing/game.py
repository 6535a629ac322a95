"""A game to look at and to go on from, whether it came from a file or from a store."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress

from ...domain.core.definition import Ruleset
from ...domain.core.moves import Unreadable
from ...domain.core.position import Position, Value
from ...domain.core.seats import OMNISCIENT
from ...domain.core.text import say
from ...projections import narration, notes
from ...projections.board import fold, position_at, positions, viewer_of
from ...projections.hindsight import with_hindsight
from ...projections.history import STATUS, Finding, History, Point, Stated, Step
from ...projections.narration import Told
from ..auditing.audit import replay, summary
from ..auditing.replay import Replay
from ..auditing.reports import Audit, Refusal, Report
from ..cards.overrides import AS_RECORDED, Overrides
from ..notation.headers import with_own_cards
from ..notation.reader import parse
from ..notation.record import MAX_LINE, Record
from ..notation.writer import write_game, write_note, write_steps
from .legal import LegalMove, legal_moves


def _unnoted(step: Step) -> Step:
    """A step that is written as exactly one statement, however many notes it has gathered."""
    if not (step.said.notes or step.branch or step.said.kind == "note"):
        return step
    said = replace(step.said, notes=("",) if step.said.kind == "note" else ())
    return step._replace(said=said, branch=tuple(map(_unnoted, step.branch)))


def _noted(steps: Sequence[Step], models: Sequence[Step]) -> tuple[Step, ...]:
    return tuple(
        step._replace(said=replace(step.said, notes=model.said.notes), branch=_noted(step.branch, model.branch))
        for step, model in zip(steps, models, strict=True)
    )


def _within_lines(steps: Sequence[Step]) -> Iterator[Step]:
    """Stored notes that would make a line too long to be read again go on lines of their own below it."""
    for step in steps:
        if step.branch:
            step = step._replace(branch=tuple(_within_lines(step.branch)))
        length, own = len(step.said.text) + len(" @000:00:00"), step.said.notes
        for index, note in enumerate(own):
            length += 1 + len(write_note(note))
            if length > MAX_LINE and index:
                yield step._replace(said=replace(step.said, notes=own[:index]))
                yield from (Step(step.move, Stated("note", "", notes=(rest,))) for rest in own[index:])
                break
        else:
            yield step


@dataclass(frozen=True)
class Game(History):
    """`at` is a move (`23`), an event (`"23.2"`), a label, a time (`"@41:37"`), `"start"` or `"end"`.

    `view` is `"public"`, `"A"`, `"B"`, `"all"` or `"hindsight"`.
    """

    overrides: Overrides = AS_RECORDED
    has_hindsight: bool = False

    @classmethod
    def of(cls, record: Record, overrides: Overrides = AS_RECORDED) -> Game:
        """Replay a record. One with findings is a game all the same; one with an unreadable line is a `Refusal`."""
        # Its headers then say what it is played under, so that a page shows amended cards and a store keeps them.
        record = overrides.written_into(record)
        audit, line = replay(record, overrides, detailed=True)
        if not line or audit.status == STATUS["unreadable"]:
            raise Refusal(audit)
        headers = tuple((key, value) for key, value, _ in record.headers)
        return cls(line.engine.rules.title, headers, tuple(played.step() for played in line.log), overrides)

    @property
    def id(self) -> str:
        return self.header("id")

    @cached_property
    def rules(self) -> Ruleset:
        """With the cards that the record declares."""
        declaring = tuple(step for step in self.steps if step.said.kind in ("game", "card"))
        audit, line = replay(replace(self, steps=declaring).record(), self.overrides)
        if not line:
            raise Refusal(audit)
        return line.engine.rules

    @property
    def winner(self) -> str | None:
        return fold(self.title, self.steps).winner or None

    def position(self, at: str | int = "end", view: str = "public") -> Position:
        return position_at(self.in_view(view) if view == "hindsight" else self, self.point(at), viewer_of(view))

    def facts(self, at: str | int = "end", view: str = "public") -> dict[str, Value]:
        return self.position(at, view).facts()

    def log(self, view: str = "public") -> Iterator[Told]:
        """Every event, with its cause and its words."""
        return (
            told for _, events in narration.log(with_own_cards(self.in_view(view)), viewer_of(view)) for told in events
        )

    def legal_moves(self, at: str | int = "end", view: str = "public") -> list[LegalMove]:
        point = self._between_moves(at)
        rules = self.until(point)._resumed(()).engine.rules
        return list(legal_moves(rules, self.position(at, view)))

    def text(self) -> str:
        """The record in canonical notation. It names every card that the writer named."""
        return write_game(replace(self, steps=tuple(_within_lines(self.steps))))

    def record(self) -> Record:
        return next(parse(self.text(), self.id or "<game>"))

    def _between_moves(self, at: str | int) -> Point:
        point = self.point(at)
        if point.events is not None:
            hint = say("Give a whole move, such as {}", self.steps[point.steps - 1].move)
            raise Unreadable("nothing can be played in the middle of a move", hint=hint)
        return point

    def until(self, at: str | int | Point) -> Game:
        """The game cut short."""
        point = at if isinstance(at, Point) else self._between_moves(at)
        return replace(self, steps=self.steps[: point.steps])

    def _resumed(self, moves: Sequence[str]) -> Replay:
        # The empty note keeps a first line such as `B reveal snare` from joining a move that is already played.
        text = write_game(replace(self, steps=tuple(map(_unnoted, self.steps)))) + "{}\n"
        record, *others = parse(text + "\n".join(move.strip() for move in moves), self.id or "<game>")
        if others:
            raise Unreadable("a `game:` line is not a move")
        rules = self.overrides.rules_for(record)
        if not rules or any(statement.error for statement in record.statements[: len(self.steps) - 1]):
            raise Refusal(replay(record)[0])
        del record.statements[len(self.steps) - 1]
        line = Replay(record, rules, detailed=True)
        line.resume(self.steps)
        line.run_all(record.statements[len(self.steps) - 1 :])
        return line

    def play(self, *moves: str) -> Game:
        """The game with more lines of notation. An illegal one is a `Refusal`, unless it is marked."""
        line = self._resumed(moves)
        audit = summary(line.record, line, [])
        if not audit.ok:
            raise Refusal(audit)
        return replace(self, steps=self.steps + tuple(played.step() for played in line.log[line.start :]))

    def followed_by(self, steps: Sequence[Step]) -> Game:
        """The game with the statements of other steps, decided again here. They may have findings."""
        line = self._resumed(list(write_steps(map(_unnoted, steps))))
        audit = summary(line.record, line, [])
        if audit.status == STATUS["unreadable"]:
            raise Refusal(audit)
        return replace(self, steps=self.steps + _noted([played.step() for played in line.log[line.start :]], steps))

    def in_view(self, view: str) -> Game:
        """The game to fold for a view: with what was revealed later, or else without the notes that use it."""
        if view != "hindsight":
            return self.without_hindsight()
        return self if self.has_hindsight else replace(self, steps=with_hindsight(self), has_hindsight=True)

    def without_hindsight(self) -> Game:
        def cleared(step: Step) -> Step:
            if not (step.said.notes or step.branch):
                return step
            said = replace(step.said, notes=notes.without_hindsight(step.said.notes))
            return step._replace(said=said, branch=tuple(map(cleared, step.branch)))

        return replace(self, steps=tuple(map(cleared, self.steps)))

    def audit(self, overrides: Overrides = AS_RECORDED) -> Audit:
        """Decide every move again. Under the game's own rules, also compare the outcome with its events."""
        overrides = overrides or self.overrides
        audit, line = replay(self.record(), overrides, detailed=True)
        if not line or overrides != self.overrides or audit.status == STATUS["unreadable"]:
            return audit
        drift = self._drift(line, [played.step() for played in line.log])
        return replace(audit, findings=tuple(sorted((*audit.findings, *drift), key=lambda each: each.line)))

    def _drift(self, line: Replay, steps: list[Step]) -> list[Report]:
        """The first step at which today's rules give other facts than the events do."""
        if [(step.entries, step.derived) for step in steps] == [(step.entries, step.derived) for step in self.steps]:
            return []
        # A stored note may be written on a line of its own, which is one more step when it is read again.
        boards = (
            compress(positions(self.title, each, OMNISCIENT), (step.said.kind != "note" for step in each))
            for each in (self.steps, steps)
        )
        log = (played for played in line.log if played.statement.kind != "note")
        for played, stored, today in zip(log, *boards, strict=False):
            old, new = stored.facts(), today.facts()
            if paths := [path for path in old | new if old.get(path) != new.get(path)]:
                texts = tuple(
                    say(
                        "the stored events give {}={}, and today's rules {}",
                        path,
                        str(old.get(path)),
                        str(new.get(path)),
                    )
                    for path in paths[:5]
                )
                at = played.statement.line
                return [Report(Finding("mismatch", texts), at, played.move, line.record.text_of(at))]
        return []
