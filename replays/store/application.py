"""The connection to a database. eventsourcing records the rows; this only opens it and words its failures."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from eventsourcing.application import Application
from eventsourcing.persistence import IntegrityError, JSONTranscoder, Mapper, PersistenceError, StoredEvent
from eventsourcing.utils import Environment, EnvType

from ...domain.core.events import Entry
from .errors import Conflict, StoreError
from .rows import Row, RowMapper

PAGE = 1000  # notifications read at a time


class Gibo(Application[str]):
    def construct_env(self, name: str, env: EnvType | None = None) -> Environment:
        # The process's own environment is left out, so that another program's settings cannot redirect the store.
        return Environment(name, env or {})

    def construct_mapper(self) -> Mapper[str]:
        return RowMapper(JSONTranscoder())


class Database:
    """Opens on first use. Reading never creates the file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.mapper = RowMapper(JSONTranscoder())
        self._app: Gibo | None = None

    @contextmanager
    def _open(self) -> Generator[Gibo]:
        try:
            if not self._app:
                new = not self.path.exists() or not self.path.stat().st_size
                settings = {"PERSISTENCE_MODULE": "eventsourcing.sqlite", "ORIGINATOR_ID_TYPE": "text"}
                settings |= {"SQLITE_DBNAME": self.path.resolve().as_uri(), "CREATE_TABLE": "yes" if new else "no"}
                self._app = Gibo(settings)
            yield self._app
        except IntegrityError as error:
            raise Conflict("someone else has just written to this game; look at it and try again") from error
        except (PersistenceError, OSError) as error:
            raise StoreError(f"{self.path} cannot be used as a store: {error}") from error

    def _exists(self) -> bool:
        return bool(self._app) or (self.path.exists() and self.path.stat().st_size > 0)

    def stream(self, id: str, *, limit: int | None = None, last: bool = False) -> Sequence[StoredEvent]:
        if not self._exists():
            return ()
        with self._open() as app:
            return app.recorder.select_events(id, desc=last, limit=limit)

    def decode(self, stored: StoredEvent) -> Entry:
        row: Row = self.mapper.to_domain_event(stored)
        return row.entry

    def log(self, topics: Sequence[str]) -> Iterator[StoredEvent]:
        """The rows with these topics, in the order in which they were written."""
        start = 1
        while self._exists():
            with self._open() as app:
                page = app.recorder.select_notifications(start, PAGE, topics=topics)
            yield from page
            if len(page) < PAGE:
                return
            start = page[-1].id + 1

    def append(self, rows: Sequence[StoredEvent]) -> None:
        """All of them, or none."""
        with self._open() as app:
            app.recorder.insert_events(rows)

    def close(self) -> None:
        if self._app:
            self._app.close()
            self._app = None
