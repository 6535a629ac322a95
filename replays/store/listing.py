"""The game list: a read model that catches up from the notification log, and tracks how far it has read."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from eventsourcing.persistence import PersistenceError, Tracking
from pydantic import TypeAdapter

from ...projections.history import Finding
from .application import READ_MODELS, GameApplication
from .chain import spoken
from .errors import Damaged, StoreError
from .events import LineSummed, Restored, RevisionOpened, Sealed, Withdrawn
from .mapper import decode, id_of

AT_ONCE = 500  # ids in one query


class Listing(NamedTuple):
    id: str
    place: int  # the notification that opened it, which orders the list
    game: str = ""
    moves: int = 0
    winner: str | None = None
    digest: str = ""
    revision: int = 1
    parent: str | None = None
    at: int | None = None  # the move after which it leaves its parent
    variation: bool = False
    headers: tuple[tuple[str, str], ...] = ()
    cards: tuple[str, ...] = ()  # those that everyone saw
    hidden: tuple[str, ...] = ()
    withdrawn: bool = False
    faulted: bool = False  # it has had a finding


class GameList:
    def __init__(self, app: GameApplication) -> None:
        self.app, self.recorder = app, app.read_models

    def entries(self, column: str = "", values: Sequence[str] = ()) -> list[Listing]:
        """Every line, or those whose `id` or `parent` is one of the values, in the order in which they were stored."""
        if not self.app.exists():
            return []
        name, start = self._tracked()
        changed, end = self._fold(start, lambda id: next(iter(self.saved("id", [id])), None))
        # Read before saving and after folding: whatever another reader saves meanwhile is no older than `start`.
        listed = {each.id: each for each in self.saved(column, values)} | changed
        if changed:
            # A store that is read-only, or that another reader has caught up further, is listed all the same.
            with (
                suppress(PersistenceError),
                self.recorder.transaction(commit=True, tracking=Tracking(name, end)) as cursor,
            ):
                self._save(cursor, changed.values())
        wanted = set(values)
        found = (each for each in listed.values() if not column or getattr(each, column) in wanted)
        return sorted(found, key=lambda each: each.place)

    def saved(self, column: str = "", values: Sequence[str] = ()) -> list[Listing]:
        """The list as it was last saved, without catching up."""
        rows: list[Any] = []
        with self.recorder.transaction(commit=False) as cursor:
            for start in range(0, len(values) if column else 1, AT_ONCE):
                some = values[start : start + AT_ONCE]
                where = f"WHERE {column} IN ({','.join([self.app.mark] * len(some))})" if column else ""
                cursor.execute(f"SELECT listing FROM game_list {where}", some)
                rows += cursor.fetchall()
        try:
            return [_LISTING.validate_json(row["listing"]) for row in rows]
        except ValueError as error:
            raise StoreError("the game list is damaged; run `gibo rebuild`") from error

    def rebuild(self) -> int:
        """Returns how many lines there are."""
        if not self.app.exists():
            raise StoreError("there is no store {}", self.app.shown)
        name, start = self._tracked()
        listings, end = self._fold(0, lambda id: None)
        # Tracking only moves forward, so a list that had read past the log's end goes on under a new name.
        tracking = None if end == start else Tracking(name + "+" * (end < start), end)
        with self.recorder.transaction(commit=True, tracking=tracking) as cursor:
            for statement in (*READ_MODELS, "DELETE FROM game_list"):
                cursor.execute(statement)
            self._save(cursor, listings.values())
        return len(listings)

    def _tracked(self) -> tuple[str, int]:
        """The name under which the list is tracked, and the last notification that it has read."""
        name = "game_list"
        while self.recorder.max_tracking_id(f"{name}+") is not None:
            name += "+"
        return name, self.recorder.max_tracking_id(name) or 0

    def _fold(self, start: int, saved: Callable[[str], Listing | None]) -> tuple[dict[str, Listing], int]:
        changed: dict[str, Listing] = {}
        end = start
        for row in self.app.notifications((RevisionOpened, LineSummed, Withdrawn, Restored, Sealed, Finding), start):
            id, end = id_of(row), row.id
            each = changed.get(id) or (saved(id) if row.originator_version != 1 else None) or Listing(id, end)
            # One damaged game must not hide the others. `verify` reports it.
            with suppress(Damaged, ValueError):
                match decode(row).event:
                    case RevisionOpened(number, game, headers, origin=origin):
                        place = (origin.parent, origin.move, origin.variation) if origin else (None, None, False)
                        headers = tuple(header for header in headers if header[0] != "pack")  # a whole card pack
                        each = Listing(id, each.place, game, 0, None, "", number, *place, headers, faulted=each.faulted)
                    case LineSummed(moves, winner, cards, hidden):
                        each = each._replace(moves=moves, winner=winner or None, cards=cards, hidden=hidden)
                    case Sealed(digest=digest):
                        each = each._replace(digest=spoken(digest))
                    case Finding():
                        each = each._replace(faulted=True)
                    case event:
                        each = each._replace(withdrawn=isinstance(event, Withdrawn))
            changed[id] = each
        return changed, end

    def _save(self, cursor: Any, listings: Iterable[Listing]) -> None:
        cursor.executemany(
            f"INSERT INTO game_list VALUES ({','.join([self.app.mark] * 3)}) ON CONFLICT (id) DO UPDATE "
            "SET parent = excluded.parent, listing = excluded.listing",
            [(each.id, each.parent, _LISTING.dump_json(each).decode()) for each in listings],
        )


_LISTING = TypeAdapter(Listing)
