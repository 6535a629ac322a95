"""What the store needs of a database, beyond eventsourcing's recorder."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any, NamedTuple, Protocol

from eventsourcing.persistence import ProcessRecorder

from .errors import StoreError

# A stream, a place in it, a topic and a state. A plain tuple, because there are hundreds to a game.
Row = tuple[str, int, str, bytes]

FORMAT = 1
FORMAT_ROW: Row = ("store", 1, "store-format", str(FORMAT).encode())
READ_MODELS = (
    "CREATE TABLE IF NOT EXISTS game_list (id TEXT PRIMARY KEY, parent TEXT, listing TEXT)",
    "CREATE INDEX IF NOT EXISTS game_list_parent ON game_list (parent)",
)


class Recorded(NamedTuple):
    """A row under the names that eventsourcing reads."""

    originator_id: str
    originator_version: int
    topic: str
    state: bytes


class Backend(Protocol):
    errors: tuple[type[Exception], ...]  # those of its driver
    mark: str  # for a parameter in SQL

    def open(self, *, create: bool) -> ProcessRecorder | None:
        """None if there is no store here yet. What is not a store of a known format is refused, and left as it is."""
        ...

    def transaction(self, *, commit: bool) -> AbstractContextManager[Any]: ...
    def select(self, stream: str) -> Sequence[Row]: ...
    def close(self) -> None: ...


def check_format(name: str, state: object) -> None:
    """`state` is that of the last row of the stream `store`, if there is one."""
    if not isinstance(state, bytes) or not state.isdigit():
        raise StoreError("{} is not a gibo store", name)
    if int(state) > FORMAT:
        raise StoreError(
            "{} was written by a newer release, in format {}; this one reads format {}. Upgrade gibo",
            *(name, int(state), FORMAT),
        )
