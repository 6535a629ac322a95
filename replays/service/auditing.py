"""Audits the games that some names find, in their order, on every core where there are many."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from ...domain.core.moves import Unreadable
from ...projections.history import STATUS
from ..auditing.audit import audit
from ..auditing.reports import Audit
from ..cards.overrides import Overrides
from ..notation.reader import read_game
from ..notation.record import Record
from ..playing.game import Game
from ..store.errors import Damaged
from ..tournament.events import Scored, in_a_match, with_match_findings
from ..workers import how_many, in_parallel
from .redaction import screened_audit
from .service import FoundGame, Service

Audited = tuple[Audit | Exception, Scored | None]  # with what its event needs, if it is part of a match


def _counts(found: Audit, header: Callable[[str], str]) -> bool:
    """Whether a game may be part of a match: it is placed in one, or it is only a result."""
    return found.status != STATUS["unreadable"] and bool(in_a_match(header) or (found.result and not found.moves))


def _of_record(overrides: Overrides, record: Record) -> Audited:
    found = audit(record, overrides)
    if not _counts(found, record.header):
        return found, None
    return found, Scored.of(Game.of(record, overrides))


def _audit_records(overrides: Overrides, batch: list[FoundGame]) -> list[Audited | str | Exception]:
    """A stored game is left to the process that has the store open."""
    return [_of_record(overrides, read_game(each)) if isinstance(each, Record) else each for each in batch]


def _stored(service: Service, id: str) -> Audited:
    game = service.store.load(id)
    found = game.audit(service.overrides)
    if found.findings:
        found = screened_audit(found, service.through_gate(game, id), game.record())
    if not _counts(found, game.header):
        return found, None
    return found, Scored.of(service.load(id).game, service.view)


def _each(service: Service, names: Sequence[str]) -> Iterator[Audited]:
    games, workers = how_many(service.recorded(names, unread=True), None if names else 1)
    work = partial(_audit_records, service.overrides)
    for found in in_parallel(work, games, workers) if workers > 1 else (work([each])[0] for each in games):
        try:
            if isinstance(found, Exception):
                yield found, None
            else:
                yield _stored(service, found) if isinstance(found, str) else found
        except (Unreadable, Damaged, OSError) as error:
            yield error, None


def audits(service: Service, names: Sequence[str]) -> Iterator[Audit | Exception]:
    """A file's findings quote it, hidden cards included. A stored game's pass the gate."""
    return with_match_findings(_each(service, names))
