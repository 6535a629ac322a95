"""A game as facts and findings, statement by statement: the form in which two plays of it are compared."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple, TypeAlias

from ...domain.core.definition import GameDefinition, Ruleset
from ...domain.core.events import logged
from ...domain.core.moves import Unanswered
from ...domain.core.position import Value, words_of
from ...domain.core.seats import OMNISCIENT
from ...projections.board import positions
from ...projections.differences import changed_facts
from ...projections.history import Finding, Stated, Step
from ..auditing.audit import findings, summary
from ..auditing.line import Line, Played
from ..auditing.replay import declaring, replayed
from ..auditing.reports import Audit
from ..notation.record import Record, Statement, every_statement


class FactFrame(NamedTuple):
    """A statement and the facts after it."""

    move: int
    kind: str
    text: str
    facts: Mapping[str, Value]
    findings: tuple[Finding, ...] = ()
    line: int = 0
    steps: Sequence[Step] = ()  # its whole line of play; a snapshot has none
    place: int = 0  # among those steps
    work: tuple[str, ...] = ()  # what a snapshot remembers of its events; see `causes.work`

    @property
    def verdict(self) -> tuple[str, ...]:
        """Its findings without their wording."""
        return tuple(sorted(" ".join([each.kind, *sorted(each.rules)]) for each in self.findings))

    @property
    def unread(self) -> bool:
        """It could not be played, so it has no events, and its facts are those from before it."""
        return any(each.kind == "unreadable" for each in self.findings)

    @property
    def legal(self) -> bool:
        """A mark on a legal move is a mismatch that names no rule."""
        against = ("impossible", "unreadable") if self.kind in ("move", "game", "set") else ("impossible",)
        return not any(each.kind in against or (each.rules and each.kind != "unchecked") for each in self.findings)


Lines: TypeAlias = dict[str, list[FactFrame]]  # the main line under "", and each variation under its name


def play(record: Record, rules: Ruleset) -> tuple[Audit, list[Step]]:
    """As an audit, without its search for the one slip behind many findings."""
    line = replayed(record, rules, detailed=True)
    return summary(record, line, list(findings(line))), steps_of(line)


def with_declared(rules: Ruleset, record: Record) -> Ruleset:
    """Rules that can read a board of any line of this record."""
    return declaring(rules, every_statement(record.statements))


def _findings(played: Played) -> tuple[Finding, ...]:
    """One that breaks no rule is given the card behind it: the one that asks a question, or that has no data."""
    cards = (played.error.asker,) if isinstance(played.error, Unanswered) else played.lacks_data
    found = (report.finding for report in played.reports)
    return tuple(replace(each, powers=cards) if cards and not each.rules else each for each in found)


def steps_of(line: Line) -> list[Step]:
    """The steps of a detailed replay, up to and with the first move that it could not play."""
    steps: list[Step] = []
    for played in line.log[line.start :]:
        statement, entries = played.statement, logged(played.entries)
        said = played.said or Stated(statement.kind, line.record.text_of(statement.line).strip())
        branch = tuple(steps_of(played.variation)) if played.variation else ()
        steps.append(Step(played.move, said, entries, played.derived, _findings(played), branch, played.typed))
        if statement.line == line.unread:
            break
    return steps


def alike(old: Sequence[Step], new: Sequence[Step]) -> bool:
    """The same events give the same facts, so most games need no board at all."""
    return len(old) == len(new) and all(
        one[2:5] == other[2:5] and alike(one.branch, other.branch) for one, other in zip(old, new, strict=True)
    )


def frames(title: GameDefinition, steps: Sequence[Step], record: Record | None = None) -> Lines:
    """`record` gives the frames their line numbers."""
    lines: Lines = {}

    def add(name: str, whole: Sequence[Step], start: int, statements: Iterator[Statement]) -> None:
        own = lines[name] = list[FactFrame]()
        for place, position in enumerate(positions(title, whole, OMNISCIENT)):
            step = whole[place]
            statement = next(statements, None) if place >= start else None
            if place < start or step.said.kind == "note":  # a store may hold more notes than its record
                continue
            said, line = step.said, statement.line if statement else 0
            own.append(FactFrame(step.move, said.kind, said.text, position.facts(), step.findings, line, whole, place))
            if step.branch:
                path = f"{name}/{said.subject}".removeprefix("/")
                names = (path + f" ({number})" * (number > 1) for number in count(1))
                body = iter(statement.body or () if statement else ())
                add(next(each for each in names if each not in lines), [*whole[:place], *step.branch], place, body)

    add("", steps, 0, iter([Statement("game", record.line, []), *record.statements] if record else ()))
    return lines


def differ(old: FactFrame, new: FactFrame) -> bool:
    return old.verdict != new.verdict or bool(changed_facts(old.facts, new.facts))


def shown(value: Value | None) -> str:
    return "-" if value is None else ",".join(words_of(value))
