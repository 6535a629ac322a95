"""Audits the games that a command line names, in their order, on every core where there are many."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from ..domain.core.moves import Unreadable
from ..replays.auditing.audit import audit
from ..replays.auditing.reports import Audit
from ..replays.cards.overrides import Overrides
from ..replays.notation.reader import read_game
from ..replays.notation.record import Record
from ..replays.service.service import Service
from ..replays.store.errors import Damaged
from ..replays.workers import how_many, in_parallel


def _audit_records(overrides: Overrides, batch: list[Record | str | Exception]) -> list[Audit | str | Exception]:
    """A stored game is left to the process that has the store open."""
    return [audit(read_game(each), overrides) if isinstance(each, Record) else each for each in batch]


def audits(service: Service, names: Sequence[str]) -> Iterator[Audit | Exception]:
    games, workers = how_many(service.recorded(names, unread=True), None if names else 1)
    work = partial(_audit_records, service.overrides)
    for found in in_parallel(work, games, workers) if workers > 1 else (work([each])[0] for each in games):
        try:
            yield service.store.load(found).audit(service.overrides) if isinstance(found, str) else found
        except (Unreadable, Damaged, OSError) as error:
            yield error
