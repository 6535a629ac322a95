"""What an audit finds, and where in the record."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ...domain.core.moves import Clause, Unanswered, Unreadable
from ...domain.core.powers import Power
from ...domain.core.seats import NOBODY
from ...domain.core.text import Text
from ...domain.core.words import LANGUAGES
from ...projections.history import STATUS, Finding
from ..notation.record import Record
from ..notation.scanner import column


class Report(NamedTuple):
    """A finding at its place. The finding itself names no line, so it is the same wherever the record is kept."""

    finding: Finding
    line: int
    move: int | None  # the move's number; for another statement, that of the last move before it
    excerpt: str = ""  # the line itself
    column: int = 1
    width: int = 1
    hints: tuple[Text, ...] = ()
    variation: str = ""
    out_of_turn: bool = False
    consequences: tuple[Report, ...] = ()  # the later findings that this one slip accounts for
    options: tuple[str, ...] = ()  # clauses that would answer the question that the move left open
    # Where a ruling has answered it, `stood` or `retracted`. A stored move is never rewritten, so its finding stays.
    answered: str = ""
    unruled: Report | None = None  # as it was before a ruling answered it or overturned it

    @property
    def kind(self) -> str:
        return self.answered or self.finding.kind

    @property
    def rules(self) -> tuple[str, ...]:
        return self.finding.rules

    @property
    def message(self) -> str:
        return str(self.finding.tell())


def report(record: Record, finding: Finding, at: Clause, move: int | None, word: str = "", *hints: Text) -> Report:
    excerpt = record.text_of(at.line)
    offset, width = column(excerpt, at.part, word)
    return Report(finding, at.line, move, excerpt, offset + 1, width, hints)


def unreadable(record: Record, error: Unreadable, at: Clause, move: int | None) -> Report:
    finding = Finding("unreadable", (error.text,), seen=NOBODY)
    at = error.at if error.at and error.at.line else at
    found = report(record, finding, at, move, error.word, *([error.hint] if error.hint else []))
    return found._replace(options=error.written) if isinstance(error, Unanswered) else found


def worst(statuses: set[int]) -> int:
    """Unreadable input outranks a violation, and a violation outranks what cannot be decided."""
    return next((status for status in (2, 1, 3) if status in statuses), 0)


class Quote(NamedTuple):
    """A power's text in one game, in a form that can pass between processes."""

    texts: Mapping[str, str]  # by language
    errata: Text | None

    @classmethod
    def of(cls, power: Power) -> Quote:
        return cls({each: power.text_in(each) for each in LANGUAGES}, power.marked)


@dataclass(frozen=True)
class Audit:
    """The verdict on one game. `moves` and `events` count its main line."""

    source: str
    line: int
    id: str | None
    game: str | None
    moves: int
    events: int
    winner: str | None  # as the rules compute it
    result: str | None  # as the record states it
    findings: tuple[Report, ...]
    quoted: Mapping[str, Quote] = field(default_factory=dict[str, Quote])  # each power that a finding cites
    invented: tuple[str, ...] = ()  # the packs of invented cards that it uses
    users: tuple[str, ...] = ()  # and the users' packs

    @property
    def reports(self) -> list[Report]:
        """The findings, each followed by its consequences."""
        return [each for report in self.findings for each in (report, *report.consequences)]

    @property
    def status(self) -> int:
        """The exit status of `gibo audit`."""
        return worst({STATUS[each.kind] for each in self.reports})

    @property
    def unread(self) -> list[Report]:
        """The unreadable lines, also those that follow from an earlier slip."""
        return [each for each in self.reports if each.kind == "unreadable"]

    @property
    def ok(self) -> bool:
        return self.status == 0


class Refusal(Exception):
    """A record or a move cannot be taken as it is. `audit` says why."""

    def __init__(self, audit: Audit) -> None:
        self.audit = audit
        failing = [report for report in audit.findings if STATUS[report.kind]]
        super().__init__("\n".join(f"{audit.source}:{each.line}: {each.kind}: {each.message}" for each in failing))
