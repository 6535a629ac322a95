"""The connection to a database. eventsourcing records the rows; this opens it and words its failures."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from eventsourcing.persistence import IntegrityError, PersistenceError, ProcessRecorder

from ...domain.core.tuples import build
from .address import is_server, shown
from .backend import Backend, Recorded, Row
from .errors import Overtaken, StoreError

PAGE = 1000  # notifications read at a time
Query = Callable[..., list[Any]]


class Database:
    """Opens on first use. Reading never creates a store."""

    def __init__(self, address: str, timeout: int) -> None:
        self.name = shown(address)
        self._address, self._timeout = address, timeout
        self._backend: Backend | None = None
        self._recorder: ProcessRecorder | None = None

    def _connect(self) -> Backend:
        if not is_server(self._address):
            from .sqlite import SQLite

            return SQLite(self._address, self._timeout)
        try:
            from .postgres import Postgres
        except ImportError as error:
            raise StoreError("PostgreSQL needs gibo's extra `postgres`: pip install '.[postgres]'") from error
        return Postgres(self._address, self._timeout)

    @contextmanager
    def _open(self, *, create: bool = False) -> Generator[tuple[Backend, ProcessRecorder | None]]:
        backend = self._backend = self._backend or self._connect()
        try:
            self._recorder = self._recorder or backend.open(create=create)
            yield backend, self._recorder
        except IntegrityError as error:
            raise Overtaken("someone else has just written to this game; look at it and try again") from error
        except (PersistenceError, *backend.errors) as error:
            raise _worded(self.name, " ".join(str(error).split())) from error

    def exists(self) -> bool:
        with self._open() as (_, recorder):
            return recorder is not None

    def stream(self, stream: str) -> Sequence[Row]:
        with self._open() as (backend, recorder):
            return backend.select(stream) if recorder else ()

    def log(self, topics: Sequence[str], after: int = 0) -> Iterator[tuple[int, Row]]:
        """The rows with these topics and their notification ids, in the order in which they were written."""
        while True:
            with self._open() as (_, recorder):
                if not recorder:
                    return
                page = recorder.select_notifications(after + 1, PAGE, topics=topics)
            for each in page:
                yield each.id, (str(each.originator_id), each.originator_version, each.topic, each.state)
            if len(page) < PAGE:
                return
            after = page[-1].id

    def append(self, rows: Sequence[Row]) -> None:
        """All of them, or none."""
        with self._open(create=True) as (_, recorder):
            assert recorder
            stored: Any = [build(Recorded, row) for row in rows]
            recorder.insert_events(stored)

    @contextmanager
    def transaction(self, *, commit: bool = False) -> Generator[Query]:
        """SQL for the read models, with `?` for a parameter. The store must exist."""
        with self._open() as (backend, _), backend.transaction(commit=commit) as cursor:

            def query(statement: str, *values: object) -> list[Any]:
                cursor.execute(statement.replace("?", backend.mark), values)
                return cursor.fetchall() if statement.startswith("SELECT") or "RETURNING" in statement else []

            yield query

    def close(self) -> None:
        if self._backend:
            self._backend.close()
        self._backend = self._recorder = None


def _worded(name: str, reason: str) -> StoreError:
    def says(*signs: str) -> bool:
        return any(sign in reason for sign in signs)

    if says("not a database"):
        return StoreError("{} is not a gibo store", name)
    if says("is locked", "lock timeout"):
        return StoreError("the store {} is locked by another program. Nothing was changed; try again", name)
    if says("readonly", "read-only", "permission denied for"):
        return StoreError("the store {} is read-only. Nothing was changed", name)
    if says("disk is full", "No space left", "disk I/O error"):
        return StoreError("the disk of the store {} is full or failing ({}). Nothing was changed", name, reason)
    if says("game_list", "tracking"):
        return StoreError("the game list of {} cannot be read; run `gibo rebuild`", name)
    return StoreError("the store {} cannot be used: {}", name, reason)
