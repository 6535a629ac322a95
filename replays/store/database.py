"""Runs jobs on the application: it connects on first use, tries again after a lost race, and words each failure."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from threading import active_count
from typing import TypeVar
from weakref import WeakSet

from eventsourcing.persistence import IntegrityError, PersistenceError

from .address import is_server, shown
from .application import GameApplication
from .errors import Conflict, Damaged, StoreError

T = TypeVar("T")
MAX_TRIES = 10_000  # each lost race is another writer's success


class Database:
    def __init__(self, address: str, timeout: int) -> None:
        self.name = shown(address)
        self._address, self._timeout = address, timeout
        self._application: GameApplication | None = None
        _EVERY.add(self)

    def _kind(self) -> type[GameApplication]:
        if not is_server(self._address):
            from .sqlite import SQLiteApplication

            return SQLiteApplication
        try:
            from .postgres import PostgresApplication
        except ImportError as error:
            raise StoreError("PostgreSQL needs gibo's extra `postgres`: pip install '.[postgres]'") from error
        return PostgresApplication

    def run(self, job: Callable[[GameApplication], T]) -> T:
        """The job may be run more than once, so it must read afresh all that it writes from."""
        kind, doubted = self._kind(), False
        for _ in range(MAX_TRIES):
            app = self._application
            try:
                if not app or app.outdated():
                    app = self._application = kind(self._address, self._timeout)
                done = job(app)
                if not app.outdated():
                    return done
            except IntegrityError:
                continue
            except Exception as error:
                if app and app.outdated():
                    continue
                if isinstance(error, Damaged) and not doubted:
                    doubted = True  # a game and its fork may have been read on either side of another's write
                    continue
                if not isinstance(error, (PersistenceError, *kind.errors)):
                    raise
                self._application = None  # the next job connects again; this one closes when no thread uses it
                raise _worded(self.name, " ".join(str(error).split())) from error
        raise Conflict("someone else has just written to this game; look at it and try again")

    def close(self) -> None:
        if self._application:
            self._application.close()
        self._application = None


_EVERY = WeakSet[Database]()


def _close_before_fork() -> None:
    """A child that inherits an SQLite connection believes that it holds its locks. The next job connects again."""
    for database in _EVERY if active_count() == 1 else ():  # another thread may be in the middle of a job
        database.close()


if sys.platform != "win32":
    os.register_at_fork(before=_close_before_fork)


def _worded(name: str, reason: str) -> StoreError:
    def says(*signs: str) -> bool:
        return any(sign in reason for sign in signs)

    if says("not a database"):
        return StoreError("{} is not a gibo store", name)
    if says("is locked", "lock timeout", "return of writer"):
        return StoreError("the store {} is locked by another program. Nothing was changed; try again", name)
    if says("readonly", "read-only", "permission denied for"):
        return StoreError("the store {} is read-only. Nothing was changed", name)
    if says("disk is full", "No space left", "disk I/O error"):
        return StoreError("the disk of the store {} is full or failing ({}). Nothing was changed", name, reason)
    if says("game_list", "tracking"):
        return StoreError("the game list of {} cannot be read; run `gibo rebuild`", name)
    return StoreError("the store {} cannot be used: {}", name, reason)
