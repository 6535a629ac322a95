"""A store in an SQLite file."""

from __future__ import annotations

import os
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from typing import cast

from eventsourcing.persistence import EventStore
from eventsourcing.sqlite import SQLiteAggregateRecorder, SQLiteFactory, SQLiteProcessRecorder

from .application import READ_MODELS, GameApplication, ReadModels
from .errors import StoreError


class _Recorder(SQLiteProcessRecorder, ReadModels):
    pass


class SQLiteApplication(GameApplication):
    errors = (sqlite3.Error, OSError)
    mark = "?"

    def settings(self, address: str) -> dict[str, str]:
        if address.startswith("\\\\") or str(path := Path(address).resolve()).startswith("\\\\"):
            raise StoreError("{} is on a network, where SQLite can lose writes. Use a local disk or a server", address)
        self.path = path
        # Reading a write-protected store in the usual way would leave protected journal files beside it. While nobody
        # else has it open, it is read as a file that cannot change, and opened again as soon as it does.
        self.writable = os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)
        self.frozen = None if self.writable else self._stamp()
        self.uri = path.as_uri() + ("?mode=ro&immutable=1" if self.frozen else "")
        settings = {"SQLITE_DBNAME": self.uri, "SQLITE_LOCK_TIMEOUT": str(self.timeout)}
        return {"PERSISTENCE_MODULE": "eventsourcing.sqlite", **settings}

    def construct_recorder(self) -> _Recorder:
        datastore = cast("SQLiteFactory", self.factory).datastore
        datastore.pool.is_journal_mode_wal = True  # set when a store is made; another database is not to be changed
        self._recorder = _Recorder(datastore)
        return self._recorder

    def construct_event_store(self) -> EventStore[str]:
        """With the library's recorder that inserts all rows at once. No write here needs their notification ids."""
        return EventStore(self.mapper, SQLiteAggregateRecorder(self._recorder.datastore))

    def _stamp(self) -> tuple[int, int] | None:
        """The file's time and size, if it is there and nobody has it open."""
        if not os.path.isfile(self.path) or os.path.exists(f"{self.path}-wal"):
            return None
        return (found := self.path.stat()).st_mtime_ns, found.st_size

    def outdated(self) -> bool:
        return not self.writable and self.frozen != self._stamp()

    def find_tables(self, *, create: bool) -> set[str]:
        if self.path.is_dir():
            raise StoreError("{} is a folder, not a gibo store", self.shown)
        if not self.path.exists() and not create:
            return set()
        if not self.path.parent.is_dir():
            raise StoreError("there is no folder for the store {}", self.shown)
        with closing(sqlite3.connect(self.uri, uri=True, timeout=self.timeout, isolation_level=None)) as connection:
            if not self._tables(connection) and create:
                self._use_wal(connection)
                connection.execute("BEGIN IMMEDIATE")
                for statement in (*self._recorder.create_table_statements, *READ_MODELS):
                    connection.execute(statement)
                connection.execute("COMMIT")
            return self._tables(connection)

    def _tables(self, connection: sqlite3.Connection) -> set[str]:
        # SQLite takes a file of one byte for an empty database, and would write over it.
        if self.path.stat().st_size == 1:
            raise StoreError("{} is not a gibo store", self.shown)
        return {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}

    def _use_wal(self, connection: sqlite3.Connection) -> None:
        """This one statement does not wait for a lock by itself, and several judges may start at the same moment."""
        deadline = time.monotonic() + self.timeout
        while True:
            try:
                connection.execute("PRAGMA journal_mode=WAL").fetchall()
                return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.01)
