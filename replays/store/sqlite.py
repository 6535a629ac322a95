"""A store in an SQLite file."""

from __future__ import annotations

import os
import sqlite3
import time
from collections.abc import Sequence
from contextlib import AbstractContextManager, closing
from pathlib import Path
from typing import Any

from eventsourcing.sqlite import SQLiteCursor, SQLiteDatastore, SQLiteProcessRecorder

from .backend import FORMAT_ROW, READ_MODELS, Row, check_format
from .errors import StoreError

_AT_ONCE = 64  # rows to a statement


class _Recorder(SQLiteProcessRecorder):
    def _insert_events(self, c: SQLiteCursor, stored_events: Sequence[Any], **kwargs: Any) -> None:
        # The library inserts row by row to learn the notification ids, which nothing here needs.
        # And sqlite3 binds a bytearray directly, where for bytes it first looks for an adapter.
        values = [
            value for id, number, topic, state in stored_events for value in (id, number, topic, bytearray(state))
        ]
        for start in range(0, len(values), 4 * _AT_ONCE):
            batch = values[start : start + 4 * _AT_ONCE]
            c.execute(self.insert_events_statement + ",(?,?,?,?)" * (len(batch) // 4 - 1), batch)


class SQLite:
    errors: tuple[type[Exception], ...] = (sqlite3.Error, OSError)
    mark = "?"

    def __init__(self, name: str, timeout: int) -> None:
        self.name, self.path, self.timeout = name, Path(name).resolve(), timeout
        # Reading a write-protected store in the usual way would leave protected journal files beside it.
        writable = os.access(self.path, os.W_OK) and os.access(self.path.parent, os.W_OK)
        frozen = os.path.isfile(self.path) and not writable and not os.path.exists(f"{self.path}-wal")
        self.uri = self.path.as_uri() + ("?mode=ro&immutable=1" if frozen else "")
        self.datastore = SQLiteDatastore(self.uri, lock_timeout=timeout, originator_id_type="text")
        self.datastore.pool.is_journal_mode_wal = True  # set once, when the store is made

    def open(self, *, create: bool) -> SQLiteProcessRecorder | None:
        if self.path.is_dir():
            raise StoreError("{} is a folder, not a gibo store", self.name)
        if not self.path.exists() and not create:
            return None
        if not self.path.parent.is_dir():
            raise StoreError("there is no folder for the store {}", self.name)
        recorder = _Recorder(self.datastore)
        with closing(sqlite3.connect(self.uri, uri=True, timeout=self.timeout, isolation_level=None)) as connection:
            if not self._is_store(connection):
                if not create:
                    return None
                self._use_wal(connection)
                connection.execute("BEGIN IMMEDIATE")
                if not self._is_store(connection):
                    for statement in (*recorder.create_table_statements, *READ_MODELS):
                        connection.execute(statement)
                    connection.execute(recorder.insert_events_statement, FORMAT_ROW)
                connection.execute("COMMIT")
        return recorder

    def _is_store(self, connection: sqlite3.Connection) -> bool:
        """False for an empty database, such as a writer leaves who is killed while making the store."""
        tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        if not tables:
            # SQLite takes a file of one byte for an empty database, and would write over it.
            if self.path.stat().st_size == 1:
                check_format(self.name, None)
            return False
        query = "SELECT state FROM stored_events WHERE originator_id = 'store' ORDER BY originator_version DESC"
        found = connection.execute(query).fetchall() if "stored_events" in tables else []
        check_format(self.name, found[0][0] if found else None)
        return True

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

    def transaction(self, *, commit: bool) -> AbstractContextManager[Any]:
        return self.datastore.transaction(commit=commit)

    def select(self, stream: str) -> Sequence[Row]:
        with self.transaction(commit=False) as cursor:
            cursor.sqlite_cursor.row_factory = None
            cursor.execute(
                "SELECT ?1, originator_version, CAST(COALESCE(topic, '') AS TEXT), CAST(COALESCE(state, '') AS BLOB) "
                "FROM stored_events WHERE originator_id = ?1 ORDER BY originator_version",
                (stream,),
            )
            return cursor.fetchall()

    def close(self) -> None:
        self.datastore.close()
