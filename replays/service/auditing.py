"""Audits the games that some names find, in their order, on every core where there are many."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from ...domain.core.moves import Unreadable
from ..auditing.audit import audit
from ..auditing.reports import Audit
from ..cards.overrides import Overrides
from ..notation.reader import read_game
from ..notation.record import Record
from ..store.errors import Damaged
from ..workers import how_many, in_parallel
from .redaction import screened_audit
from .service import Service


def _audit_records(overrides: Overrides, batch: list[Record | str | Exception]) -> list[Audit | str | Exception]:
    """A stored game is left to the process that has the store open."""
    return [audit(read_game(each), overrides) if isinstance(each, Record) else each for each in batch]


def _stored(service: Service, id: str) -> Audit:
    game = service.store.load(id)
    found = game.audit(service.overrides)
    return screened_audit(found, service.through_gate(game, id), game.record()) if found.findings else found


def audits(service: Service, names: Sequence[str]) -> Iterator[Audit | Exception]:
    """A file's findings quote it, hidden cards included. A stored game's pass the gate."""
    games, workers = how_many(service.recorded(names, unread=True), None if names else 1)
    work = partial(_audit_records, service.overrides)
    for found in in_parallel(work, games, workers) if workers > 1 else (work([each])[0] for each in games):
        try:
            yield _stored(service, found) if isinstance(found, str) else found
        except (Unreadable, Damaged, OSError) as error:
            yield error
