"""A write in the making. It reads like the store with its events added, and is committed whole or not at all."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import NamedTuple

from eventsourcing.persistence import IntegrityError

from ...domain.core.events import Event, LoggedEvent
from ...domain.core.moves import Unreadable
from ...domain.core.tuples import build
from ...projections.history import Step
from ..notation.record import MAX_LINES
from ..playing.game import Game
from .application import GameApplication
from .chain import UNSEALED, Seal, seal
from .events import WriteKeyed
from .lines import StoredLine, project
from .mapper import UNREAD, StreamEvent
from .reading import Reader

MAX_ID = 600  # characters, which always fit in a PostgreSQL index
LinkEvents = tuple[int, Sequence[LoggedEvent]]  # the events of one link in the chain, and their move


def token() -> str:
    return os.urandom(16).hex()


def within_limit(game: Game) -> Game:
    """A stored game must stay short enough to be read again from its export. Only a long one is written out to see."""
    if len(game.steps) > MAX_LINES // 10 and game.text().partition("\n\n")[2].count("\n") > MAX_LINES:
        raise Unreadable("a game has at most {} lines, which is the limit", MAX_LINES)
    return game


def alone(move: int, event: Event) -> LinkEvents:
    return move, [LoggedEvent(event)]


def group_of(step: Step) -> LinkEvents:
    entries = [build(LoggedEvent, (step.said, 0, "")), *step.entries]
    if step.derived:
        entries.append(build(LoggedEvent, (step.derived, 0, "")))
    return step.move, entries + [LoggedEvent(finding) for finding in step.findings] if step.findings else entries


class PreparedWrite(NamedTuple):
    """A write that one process has worked out and another commits. Plain tuples are the quickest to send."""

    rows: list[tuple[str, int, str, bytes]]
    versions: dict[str, int]  # of the lines that it rests on

    def commit(self, app: GameApplication) -> bool:
        """False, with nothing written, if one of those lines has changed since."""
        if any(app.version(id) != version for id, version in self.versions.items()):
            return False
        try:
            app.append([build(StreamEvent, (*row, UNREAD)) for row in self.rows])
        except IntegrityError:
            return False
        return True


class UnitOfWork(Reader):
    def __init__(self, app: GameApplication) -> None:
        super().__init__(app)
        self.pending: list[StreamEvent] = []
        self.keys: dict[str, str] = {}  # to be stored with the next write to each line
        self._unread: dict[str, Sequence[StreamEvent]] = {}  # the pending events that their line does not show yet

    def copy(self) -> UnitOfWork:
        other = UnitOfWork(self.app)
        other.pending, other._lines, other._unread = self.pending.copy(), self._lines.copy(), self._unread.copy()
        other.versions = self.versions
        return other

    def find(self, id: str) -> StoredLine | None:
        if id in self._unread:
            self._lines[id] = project(super().find(id), self._unread.pop(id))
        return super().find(id)

    def write(self, id: str, groups: Sequence[LinkEvents]) -> Seal:
        if key := self.keys.pop(id, ""):
            groups = [*groups, alone(groups[-1][0], WriteKeyed(key))]
        line = self.find(id)
        entries, last = seal(id, line.latest.seal if line else UNSEALED, groups)
        self.extend(id, entries)
        return last

    def extend(self, id: str, entries: Sequence[StreamEvent]) -> None:
        if not self.find(id):
            if len(id) > MAX_ID:
                raise Unreadable("an id has at most {} characters, which is the limit", MAX_ID)
            if any(ord(letter) < 32 for letter in id):
                raise Unreadable("an id cannot hold a control character")
        self._unread[id] = entries
        self.pending += entries

    def commit(self) -> None:
        self.app.append(self.pending)

    def prepared(self) -> PreparedWrite:
        return PreparedWrite([entry[:4] for entry in self.pending], self.versions)
