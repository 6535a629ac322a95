"""Files, folders and sheets of results come into the store. Many games are spread over the cores."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, groupby, islice, repeat, tee
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Self, TypeAlias

from ...domain.core.moves import Unreadable
from ...domain.core.text import say
from ..auditing.reports import Refusal
from ..notation.reader import read_game
from ..notation.record import Record
from ..playing.game import Game
from ..store.errors import StoreError
from ..workers import how_many, in_parallel
from .corrections import deleted_rows, with_stored_ids
from .keeping import ONE_GAMES_ERRORS
from .results import Localised, Result
from .service import FoundGame, Service

if TYPE_CHECKING:
    from ..store.importing import Added
    from ..store.unit_of_work import PreparedWrite

BATCH, ALONE = 4, 40  # as in `workers`, but an import is several times the work of an audit


class ImportResult(Result):
    """`new` is false if the store held this very game. `detached` tells of what lost its move."""

    id: str
    game: str
    moves: int
    new: bool
    findings: int
    revision: int
    changes: tuple[Localised, ...]
    detached: tuple[Localised, ...]

    @classmethod
    def of(cls, added: Added, game: Game) -> Self:
        findings = sum(len(step.findings) for step in game.steps)
        return cls.copied(added, game=game.title.name, moves=game.moves, findings=findings)


Ready: TypeAlias = tuple[ImportResult, "PreparedWrite"]  # a game that a worker has replayed and encoded


class _Job(NamedTuple):
    found: FoundGame | list[Record]  # one game, or the rows of a sheet of results
    revise: bool


class Importer:
    """One that is `watching` is given the same files again and again, and skips the games that have not changed."""

    def __init__(self, service: Service, *, watching: bool = False) -> None:
        self.service, self.watching = service, watching
        self.seen: set[str] = set()  # an id that comes twice in one import is two tables' games, not an edit
        self._earlier: dict[tuple[str, int], tuple[list[str], str]] = {}  # by file and place: the lines, and the id

    def files(
        self, names: Sequence[str], *, revise: bool = False, workers: int | None = 1
    ) -> Iterator[ImportResult | Exception]:
        """`revise` holds only for a name that gives one game. Among several, it could replace the wrong one.

        `workers=None` uses every core where there are enough games. The store is the same for any number.
        """
        self.seen.clear()
        jobs = (job for name in names for job in _jobs(self.service, name, revise))
        for (found, corrects), ready in _with_workers(self.service, jobs, 1 if self._earlier else workers):
            yield from self.rows(found, corrects) if isinstance(found, list) else self._game(found, corrects, ready)

    def rows(self, rows: Sequence[Record], revise: bool = False) -> Iterator[ImportResult | Exception]:
        """The rows of one sheet of results. A corrected row revises the one that the same sheet had before."""
        service, sheet, results = self.service, rows[0].source, list[ImportResult | Exception]()
        for row, known in with_stored_ids(service, rows):
            for result in self._game(row, known or revise):
                results.append(result)
                yield result
        stored = [each.id for each in results if isinstance(each, ImportResult)]
        service.store.add_rows_of(sheet, stored)
        for id in deleted_rows(service, sheet, self.seen) if len(stored) == len(results) else ():
            service.notify(say("{0} has left the sheet, and counts until it is withdrawn: gibo withdraw {0}", id))

    def record(self, record: Record, *, revise: bool | None = None) -> ImportResult:
        """One that has been read. `revise` is as in `Store.add`."""
        added = ImportResult.of(*self.service.add(record, revise=revise, apart=self.seen))
        self.seen.add(added.id)
        return added

    def _game(self, found: FoundGame, revise: bool, ready: Ready | None = None) -> list[ImportResult | Exception]:
        """Its result, or none if it has not changed."""
        if not isinstance(found, Record):
            return [found if isinstance(found, Exception) else Unreadable("there is no file `{}`", found)]
        lines, id = self._earlier.get(place := (found.source, found.number), (None, ""))
        if lines == found.lines and not found.errors:
            self.seen.add(id)
            return []
        try:
            if ready and ready[0].id not in self.seen and self.service.store.commit(ready[1]):
                self.seen.add((added := ready[0]).id)
            else:
                added = self.record(read_game(found), revise=revise or None)
        except ONE_GAMES_ERRORS as error:
            return [error]
        if self.watching:
            self._earlier[place] = found.lines, added.id
        return [added]


def _jobs(service: Service, name: str, revise: bool) -> Iterator[_Job]:
    first = list(islice(games := service.recorded([name], unread=True, ids=False), 2))
    for sheet, own in groupby(chain(first, games), partial(_sheet_of, service, name)):
        for found in [[each for each in own if isinstance(each, Record)]] if sheet else own:
            yield _Job(found, revise and len(first) == 1)


def _sheet_of(service: Service, name: str, found: FoundGame) -> str:
    """The file of a row, if it is a sheet of results that is imported whole."""
    source = found.source if isinstance(found, Record) and os.path.exists(name) else ""
    return source if service.files and service.files.is_sheet(Path(source)) else ""


def _with_workers(service: Service, jobs: Iterator[_Job], workers: int | None) -> Iterator[tuple[_Job, Ready | None]]:
    """Workers prepare the games. Only this process writes, so their order is kept."""
    jobs, workers = how_many(jobs, workers, ALONE)
    if workers == 1:
        return zip(jobs, repeat(None))
    _ = service.store  # loaded once, and not by each worker
    jobs, ahead = tee(jobs)
    records = (found if isinstance(found, Record) and not revise else None for found, revise in ahead)
    own = partial(Service, service.location, overrides=service.overrides)
    return zip(jobs, in_parallel(partial(_prepared, own), records, workers, BATCH), strict=True)


def _prepared(own: Callable[[], Service], batch: list[Record | None]) -> list[Ready | None]:
    """A game of which there is more to tell than that it is stored is left to the first process."""

    def prepared(record: Record) -> Ready | None:
        with suppress(Refusal, Unreadable, StoreError):
            added, game, write = service.store.prepare(service.to_store(read_game(record)))
            return None if added.changes or added.detached else (ImportResult.of(added, game), write)
        return None

    with own() as service:
        return [record and prepared(record) for record in batch]
