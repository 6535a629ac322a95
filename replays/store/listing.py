"""The game list: a read model that catches up from the notification log, and tracks how far it has read."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

from .backend import READ_MODELS
from .chain import spoken
from .database import Database, Query
from .errors import Damaged, StoreError
from .events import LineSummed, RevisionOpened, Sealed
from .rows import decode, id_of, topics_of

NAME = "game_list"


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


def _listings(query: Query, where: str = "", *values: str) -> list[Listing]:
    try:
        rows = query(f"SELECT listing FROM game_list {where}", *values)
        return [
            Listing._make((*head, tuple((key, value) for key, value in headers), tuple(cards), tuple(hidden)))
            for *head, headers, cards, hidden in (json.loads(row["listing"]) for row in rows)
        ]
    except (ValueError, TypeError) as error:
        raise StoreError("the game list is damaged; run `gibo rebuild`") from error


class GameList:
    def __init__(self, database: Database) -> None:
        self.database = database

    def entries(self, parent: str | None = None) -> list[Listing]:
        """Every line, or those that leave one parent, in the order in which they were first stored."""
        if not self.database.exists():
            return []
        with self.database.transaction() as query:
            tracked = query("SELECT notification_id FROM tracking WHERE application_name = ?", NAME)
        start: int = tracked[0]["notification_id"] if tracked else 0
        changed, end = self._fold(start, self.saved_one)
        # Read before saving and after folding: whatever another reader saves meanwhile is no older than `start`.
        listed = {each.id: each for each in self.saved(parent)} | changed
        if changed:
            # A store that cannot be written to is listed all the same.
            with suppress(StoreError), self.database.transaction(commit=True) as query:
                self._save(query, changed.values(), start, end)
        wanted = (each for each in listed.values() if parent is None or each.parent == parent)
        return sorted(wanted, key=lambda each: each.place)

    def saved(self, parent: str | None = None) -> list[Listing]:
        """The list as it was last saved, without catching up."""
        with self.database.transaction() as query:
            return _listings(query) if parent is None else _listings(query, "WHERE parent = ?", parent)

    def saved_one(self, id: str) -> Listing | None:
        with self.database.transaction() as query:
            return next(iter(_listings(query, "WHERE id = ?", id)), None)

    def rebuild(self) -> int:
        """Returns how many lines there are."""
        if not self.database.exists():
            raise StoreError("there is no store {}", self.database.name)
        listings, end = self._fold(0, lambda id: None)
        with self.database.transaction(commit=True) as query:
            query("DELETE FROM tracking WHERE application_name = ?", NAME)
            for statement in (*READ_MODELS, "DELETE FROM game_list"):
                query(statement)
            self._save(query, listings.values(), 0, end)
        return len(listings)

    def _fold(self, start: int, saved: Callable[[str], Listing | None]) -> tuple[dict[str, Listing], int]:
        changed: dict[str, Listing] = {}
        topics = [topic for kind in (RevisionOpened, LineSummed, Sealed) for topic in topics_of(kind)]
        end = start
        for end, row in self.database.log(topics, start):
            id = id_of(row)
            each = changed.get(id) or (saved(id) if row[1] != 1 else None) or Listing(id, end)
            # One damaged game must not hide the others. `verify` reports it.
            with suppress(Damaged, ValueError):
                match decode([row])[0].event:
                    case RevisionOpened(number, game, headers, origin=origin):
                        parent, at, variation = (origin.parent, origin.move, origin.variation) if origin else _ROOT
                        each = each._replace(
                            game=game, revision=number, headers=headers, parent=parent, at=at, variation=variation
                        )
                    case LineSummed(moves, winner, cards, hidden):
                        each = each._replace(moves=moves, winner=winner or None, cards=cards, hidden=hidden)
                    case Sealed(digest=digest):
                        each = each._replace(digest=spoken(digest))
                    case _:
                        pass
            changed[id] = each
        return changed, end

    def _save(self, query: Query, listings: Iterable[Listing], start: int, end: int) -> None:
        """The rows and their tracking record go in together, and only if nobody else has moved it from `start`."""
        if query(
            "INSERT INTO tracking VALUES (?, ?) ON CONFLICT (application_name) DO UPDATE "
            "SET notification_id = excluded.notification_id WHERE tracking.notification_id = ? "
            "RETURNING notification_id",
            *(NAME, end, start),
        ):
            for each in listings:
                query(
                    "INSERT INTO game_list VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE "
                    "SET parent = excluded.parent, listing = excluded.listing",
                    *(each.id, each.parent, json.dumps(each)),
                )


_ROOT = None, None, False
