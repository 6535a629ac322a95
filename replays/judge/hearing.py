"""The verdict on some moves in one position, under one set of rules."""

from __future__ import annotations

from collections.abc import Collection
from functools import cached_property

from ...domain.core.judging import guide
from ...domain.core.position import Value
from ...domain.core.seats import Viewer
from ...projections.board import fold
from ..auditing.replay import Replay
from ..auditing.reports import Report
from ..notation.record import Statement
from .answer import Verdict
from .trials import HiddenAnswer, Tried, attempts, threats


class Hearing:
    """The moves, tried under one set of rules."""

    def __init__(self, start: Replay, viewer: Viewer, given: Collection[str] = ()) -> None:
        """The moves are those of the `start`'s record. A doubt about a `given` rule is settled by the move itself."""
        self.start, self.viewer, self.given = start, viewer, given
        self.line = start.branch()
        self.tried = [each.granting(given) for each in attempts(self.line, start.record.statements)]
        self.last = self.tried[-1]
        self.made = [each for each in self.tried if each.clean]

    @property
    def unreadable(self) -> Report | None:
        return None if self.last.violations or self.last.wants_a_name else self.last.error

    @cached_property
    def threats(self) -> list[tuple[Tried, HiddenAnswer]]:
        return [(each, threat) for each in self.made for threat in threats(self.start, each)]

    @cached_property
    def verdict(self) -> Verdict:
        if self.last.violations:
            # What an unseen card does to an earlier move may be the very thing that allows this one.
            in_doubt = self.threats or self.last.mere_text or any(each.unchecked for each in self.made)
            return "unknown" if in_doubt else "illegal"
        return "unknown" if self.threats or any(each.unsure for each in self.tried) else "legal"

    @cached_property
    def facts(self) -> dict[str, Value]:
        log = self.line.log[: len(self.start.log) + len(self.made)]
        return fold(self.line.engine.rules.title, log, self.viewer).facts()

    @cached_property
    def later(self) -> list[Tried]:
        """What is still pending, settled with nobody doing anything. Nothing, if a player has a say in it."""
        engine = self.line.engine
        idle = guide(engine.rules.title).idle
        moves = idle(engine.position) if idle and self.last.clean else ()
        tried = attempts(self.line.branch(), [Statement("move", 0, [clause]) for clause in moves])
        return tried if all(each.clean for each in tried) else []

    def winner(self) -> str:
        """In the end, if nobody does anything more."""
        return fold(self.line.engine.rules.title, [*self.line.log, *(each.played for each in self.later)]).winner

    def gist(self) -> object:
        return [(each.played.entries, each.violations, each.doubts, each.error) for each in self.tried + self.later]
