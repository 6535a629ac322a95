"""Follows a judge's ruling."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..domain.core.moves import Unreadable
from .backups import back_up

if TYPE_CHECKING:
    from .replay import Played, Replay


def apply(line: Replay, played: Played) -> None:
    remedies = played.statement.clauses[1:]
    backups = [clause for clause in remedies if clause.word == "backup"]
    if len(backups) > 1:
        raise Unreadable("a ruling backs up only once", at=backups[1])
    for clause in backups:
        back_up(line, clause)
    for clause in remedies:
        if clause.word == "fix":
            line.table.facts.state(clause)
