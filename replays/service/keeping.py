"""Records in and out of the store, and its list of games."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, groupby, islice, repeat, tee
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Self, TypeAlias

from pydantic import Field

from ...domain.core.moves import Unreadable
from ...domain.core.text import say
from ..auditing.reports import Refusal
from ..notation.reader import read_game
from ..notation.record import Record
from ..playing.game import Game
from ..store.errors import Conflict, Damaged, StoreError
from ..workers import how_many, in_parallel
from .batches import with_forks
from .corrections import deleted_rows, with_stored_ids
from .results import Localised, Result
from .service import FoundGame, Service
from .sharing import shared

if TYPE_CHECKING:
    from ..store.importing import Added
    from ..store.unit_of_work import PreparedWrite

BATCH, ALONE = 4, 40  # as in `workers`, but an import is several times the work of an audit
_ONE_GAMES_ERRORS = (Refusal, Unreadable, Conflict, Damaged)  # these leave the other games of a job alone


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


Imported: TypeAlias = dict[tuple[str, int], tuple[list[str], str]]  # by file and place in it: the lines, and the id
Ready: TypeAlias = tuple[ImportResult, "PreparedWrite"]  # a game that a worker has replayed and encoded


class _Job(NamedTuple):
    found: FoundGame | list[Record]  # one game, or the rows of a sheet of results
    revise: bool


def import_(
    service: Service,
    names: Sequence[str],
    *,
    revise: bool = False,
    earlier: Imported | None = None,
    workers: int | None = 1,
) -> Iterator[ImportResult | Exception]:
    """`revise` holds only for a name that gives one game. Among several, it could replace the wrong one.

    To import the same files again and again, pass one `earlier` each time. Games that have not changed are skipped.
    `workers=None` uses every core where there are enough games. The store is the same for any number.
    """
    seen: set[str] = set()  # an id that comes twice in one import is two tables' games, not an edit
    jobs = (job for name in names for job in _jobs(service, name, revise))
    for (found, corrects), ready in _with_workers(service, jobs, 1 if earlier else workers):
        if isinstance(found, list):
            yield from import_rows(service, found, corrects, seen, earlier)
        elif added := _import(service, found, corrects, seen, earlier, ready):
            yield added


def import_rows(
    service: Service, rows: list[Record], revise: bool, seen: set[str], earlier: Imported | None = None
) -> Iterator[ImportResult | Exception]:
    """The rows of one sheet of results. A corrected row revises the one that the same sheet had before."""
    stored, refused = list[str](), False
    for row, known in with_stored_ids(service, rows) if rows else ():
        if added := _import(service, row, known or revise, seen, earlier):
            stored += [added.id] if isinstance(added, ImportResult) else []
            refused |= isinstance(added, Exception)
            yield added
    if stored:
        service.store.add_rows_of(rows[0].source, stored)
    if rows and not refused:
        for id in deleted_rows(service, rows[0].source, seen):
            service.notify(say("{0} has left the sheet, and counts until it is withdrawn: gibo withdraw {0}", id))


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


def _import(
    service: Service,
    found: FoundGame,
    revise: bool,
    seen: set[str],
    earlier: Imported | None,
    ready: Ready | None = None,
) -> ImportResult | Exception | None:
    """Nothing for a game that is as it was `earlier`."""
    if not isinstance(found, Record):
        return found if isinstance(found, Exception) else Unreadable("there is no file `{}`", found)
    place = found.source, found.number
    if earlier and place in earlier and earlier[place][0] == found.lines and not found.errors:
        seen.add(earlier[place][1])
        return None
    try:
        if ready and ready[0].id not in seen and service.store.commit(ready[1]):
            added = ready[0]
        else:
            added = add(service, read_game(found), revise=revise or None, apart=seen)
    except _ONE_GAMES_ERRORS as error:
        return error
    seen.add(added.id)
    if earlier is not None:
        earlier[place] = found.lines, added.id
    return added


def add(service: Service, record: Record, *, revise: bool | None = None, apart: Collection[str] = ()) -> ImportResult:
    """Store one record. `revise` and `apart` are as in `Store.add`."""
    return ImportResult.of(*service.add(record, revise=revise, apart=apart))


class ListingResult(Result):
    """A stored game or fork. A fork leaves its `parent` after the move `at`."""

    id: str
    game: str
    moves: int
    winner: str | None
    digest: str
    revision: int
    parent: str | None
    at: int | None
    event: str | None
    date: str | None
    player_a: str | None = Field(serialization_alias="player A")
    player_b: str | None = Field(serialization_alias="player B")


def listed(
    service: Service, *, game: str = "", event: str = "", player: str = "", card: str = "", withdrawn: bool = False
) -> list[ListingResult]:
    """`card` finds the games in which everyone saw that card; in a view that sees all, those whose record names it."""
    hidden = service.sees_all
    found = service.store.games(game=game, event=event, player=player, card=card, hidden=hidden, withdrawn=withdrawn)
    if card and not hidden:  # a fork has shown a card only if the game behind it has
        showing: set[str | None] = {None}
        for each in found:
            showing |= {each.id} if each.parent in showing else set()
        found = [each for each in found if each.id in showing]
    about = {"event": "event", "date": "date", "player_a": "player A", "player_b": "player B"}
    return [
        ListingResult.copied(each, **{name: dict(each.headers).get(key) for name, key in about.items()})
        for each in found
        if each.withdrawn == withdrawn
    ]


def export(
    service: Service, names: Sequence[str] = (), *, forks: bool = False, events: bool = False
) -> Iterator[str | Exception]:
    """The record of each game; with no names, of the whole store.

    Only a view that sees all gets the stored `events`. Any other gets the game as it would have recorded it.
    """
    if events and not service.sees_all:
        raise Unreadable("the stored events name hidden cards, so they go only with `--view all`")
    games: Sequence[FoundGame] | Iterator[FoundGame] = service.several(names)
    if not names and (forks or events):
        # Nothing is lost in a move of the store, not even what was withdrawn.
        listings = service.store.games(withdrawn=events)
        games = [each.id for each in listings if not (each.parent if forks else each.variation)] or games
    for found in games:
        try:
            yield from [found] if isinstance(found, Exception) else _written(service, found, forks, events)
        except _ONE_GAMES_ERRORS as error:
            yield error


def _written(service: Service, found: Record | str, forks: bool, events: bool) -> Iterator[str]:
    if service.sees_all:
        yield (
            service.store.export(found, forks=forks, events=events) if isinstance(found, str) else Game.of(found).text()
        )
        return
    for game in with_forks(service, found) if forks and isinstance(found, str) else [service.load(found)]:
        record = shared(game)
        if record.moves < game.gate.whole.moves:
            service.notify(
                say("{} stops after move {}, since its next line needs a hidden card.", game.name, record.moves)
            )
        yield record.text()
