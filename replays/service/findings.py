"""Audits as results. They are made in auditing.py, which loads no pydantic, so that a file's audit starts at once."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Self

from ..auditing.reports import Audit, Report
from .results import Result, Strings


class ReportResult(Result):
    """A finding at its place. Its `consequences` are the later findings that the same slip accounts for."""

    kind: str
    line: int
    column: int
    move: int | None
    rules: Strings
    message: str
    variation: str = ""
    consequences: tuple[ReportResult, ...] = ()

    @classmethod
    def of(cls, report: Report) -> Self:
        optional = {"variation": report.variation, "consequences": tuple(map(cls.of, report.consequences))}
        message = ". ".join([report.message, *map(str, report.hints)])
        return cls.copied(report, message=message, **{name: value for name, value in optional.items() if value})


class AuditResult(Result):
    """`moves` and `events` count the main line. `winner` is computed, and `result` is the record's."""

    source: str
    line: int
    id: str | None
    game: str | None
    moves: int
    events: int
    winner: str | None
    result: str | None
    users: Strings = ()  # the users' packs that it is played with
    findings: tuple[ReportResult, ...]

    @classmethod
    def of(cls, audit: Audit) -> Self:
        users = {"users": audit.users} if audit.users else {}
        return cls.copied(audit, findings=tuple(map(ReportResult.of, audit.findings)), **users)


class AuditsResult(Result):
    games: tuple[AuditResult, ...]

    @classmethod
    def of(cls, audits: Iterable[Audit]) -> Self:
        return cls(games=tuple(map(AuditResult.of, audits)))
