"""The eventsourcing application. sqlite.py and postgres.py each add how their database is opened and made."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, ClassVar, cast

from eventsourcing.application import AggregateNotFoundError, Application, LRUCache
from eventsourcing.persistence import Notification, StoredEvent, Tracking, TrackingRecorder
from eventsourcing.utils import Environment, EnvType

from ...domain.core.events import Event
from ..playing.game import Game
from .address import shown
from .errors import StoreError
from .lines import StoredLine, project
from .mapper import PREFIX, UNREAD, EventMapper, StreamEvent, topics_of

FORMAT = 2
RECENT = 64  # lines of play that are kept in memory
READ_MODELS = (
    "CREATE TABLE IF NOT EXISTS game_list (id TEXT PRIMARY KEY, parent TEXT, listing TEXT)",
    "CREATE INDEX IF NOT EXISTS game_list_parent ON game_list (parent)",
)


def check_format(name: str, state: object) -> int:
    if not isinstance(state, bytes) or not state.isdigit():
        raise StoreError("{} is not a gibo store", name)
    if int(state) > FORMAT:
        raise StoreError(
            "{} was written by a newer release, in format {}; this one reads format {}. Upgrade gibo",
            *(name, int(state), FORMAT),
        )
    return int(state)


class ReadModels(TrackingRecorder):
    """What both databases' recorders add to the library's, in the way that its manual shows for a read model."""

    datastore: Any
    # The public `insert_tracking` commits by itself. Two readers could then save their rows in one order and their
    # positions in the other, and the list would stay behind for good.
    _insert_tracking: Any

    @contextmanager
    def transaction(self, *, commit: bool, tracking: Tracking | None = None) -> Generator[Any]:
        """A cursor. What it writes is committed together with the `tracking` record."""
        with self.datastore.transaction(commit=commit) as cursor:
            if tracking:
                self._insert_tracking(cursor, tracking)
            yield cursor


class GameApplication(Application[str]):
    """Reading never creates a store, and what is not a store of a known format is left as it is."""

    env: ClassVar[dict[str, str]] = {
        "ORIGINATOR_ID_TYPE": "text",
        "CREATE_TABLE": "no",
        "AGGREGATE_CACHE_MAXSIZE": str(RECENT),
        "DEEPCOPY_FROM_AGGREGATE_CACHE": "no",
    }
    log_section_size = 1000
    errors: ClassVar[tuple[type[Exception], ...]]  # those of the driver
    mark: ClassVar[str]  # for a parameter in SQL

    def __init__(self, address: str, timeout: int) -> None:
        self.shown, self.timeout = shown(address), timeout
        super().__init__(self.settings(address))
        self.read_models = cast("ReadModels", self.recorder)
        # Games that were put together lately, each with the last events of the lines that it was made from.
        self.recent = LRUCache[str, tuple[dict[str, StreamEvent], Game]](RECENT)
        self._made = False
        self._format = 0

    def construct_env(self, name: str, env: EnvType | None = None) -> Environment:
        """Without the process's variables: those meant for another eventsourcing program must not reach a store."""
        return Environment(name, {**GameApplication.env, **(env or {})})

    def construct_mapper(self) -> EventMapper:
        return EventMapper(self.construct_transcoder())

    # What each database adds

    def settings(self, address: str) -> dict[str, str]:
        """The library's, for this address."""
        raise NotImplementedError

    def find_tables(self, *, create: bool) -> set[str]:
        """The names of the database's tables. If it has none, `create` makes the store's, all or none."""
        raise NotImplementedError

    def outdated(self) -> bool:
        """Whether it must be opened again to see what the database now holds."""
        return False

    # The store as a whole

    def exists(self, *, create: bool = False) -> bool:
        if not self._made and (tables := self.find_tables(create=create)):
            if "stored_events" not in tables:
                raise StoreError("{} is not a gibo store", self.shown)
            # The first write states the format, so a store without one must be ours and empty.
            empty = not self.recorder.max_notification_id()
            if self._read_format() is None and not (empty and "game_list" in tables):
                raise StoreError("{} is not a gibo store", self.shown)
            self._made = True
        return self._made

    def _read_format(self) -> StoredEvent | None:
        last = next(iter(self.recorder.select_events("store", desc=True, limit=1)), None)
        self._format = check_format(self.shown, last.state) if last else 0
        return last

    def notifications(self, kinds: Sequence[type[Event]], after: int = 0) -> Iterator[Notification]:
        """The events of these kinds, in the order in which they were written."""
        topics = [topic for kind in kinds for topic in topics_of(kind)]
        while self.exists():
            page = self.notification_log.select(after + 1, self.log_section_size, topics=topics)
            yield from page
            if len(page) < self.log_section_size:
                return
            after = page[-1].id

    # Lines of play

    def rows(self, stream: str, *, last: bool = False) -> Sequence[StoredEvent]:
        """Unread and unchecked."""
        if "\0" in stream or not self.exists():
            return ()
        return self.recorder.select_events(stream, desc=last, limit=1 if last else None)

    def version(self, id: str) -> int:
        """That of a line's last event; 0 if there is no such line."""
        return next((row.originator_version for row in self.rows(PREFIX + id, last=True)), 0)

    def line(self, id: str) -> StoredLine | None:
        """A line that was read lately is only brought up to date."""
        stream, cache = PREFIX + id, cast("LRUCache[str, StoredLine]", self.repository.cache)
        if "\0" in id or not self.exists():
            return None
        with suppress(KeyError):
            # The database may have been put back from a backup. Nothing must be added to a history that is gone.
            head = cache.get(stream).head
            if self.recorder.select_events(stream, gt=head[1] - 1, limit=1) != [self.mapper.to_stored_event(head)]:
                cache.get(stream, evict=True)
        try:
            line = cast("StoredLine", self.repository.get(stream, projector_func=cast("Any", project)))
        except AggregateNotFoundError:
            return None
        cache.put(stream, line)
        return line

    def append(self, entries: Sequence[StreamEvent]) -> None:
        """All of them or none. It is an `IntegrityError` if another writer has taken the place of one."""
        if not entries:
            return
        self.exists(create=True)
        if self._format < FORMAT:
            last = self._read_format()
            if self._format < FORMAT:
                version = last.originator_version + 1 if last else 1
                entries = [StreamEvent("store", version, "store-format", b"%d" % FORMAT, UNREAD), *entries]
        self.events.put(entries)
