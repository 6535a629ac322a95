"""A write in the making. It reads like the store with its rows added, and is committed whole or not at all."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count

from ...domain.core.events import Event, LoggedEvent
from ...domain.core.tuples import build
from ...projections.history import Step
from ..playing.game import Game
from .backend import Row
from .chain import Seal, seal
from .database import Database
from .events import Origin, RevisionOpened, VariationLinked
from .lines import Reader
from .rows import encode
from .summing import summed


def token() -> str:
    return os.urandom(16).hex()


def with_headers(game: Game, **values: str) -> Game:
    """The game under other bookkeeping headers. `fork_of` is the header `fork of`."""
    own = {key.replace("_", " "): value for key, value in values.items()}
    others = tuple(header for header in game.headers if header[0] not in own)
    return replace(game, headers=(*own.items(), *others))


def branched(parent: Game, id: str, shares: int, own: Sequence[Step] = ()) -> Game:
    line = replace(parent, steps=(*parent.steps[:shares], *own))
    return with_headers(line, id=id, fork_of=parent.id, fork_at=str(parent.steps[shares - 1].move))


def numbered(id: str) -> Iterator[str]:
    yield id
    yield from (f"{id}-{number}" for number in count(2))


def _entries(step: Step) -> list[LoggedEvent]:
    entries = [build(LoggedEvent, (step.said, 0, "")), *step.entries]
    if step.derived:
        entries.append(build(LoggedEvent, (step.derived, 0, "")))
    return entries + [LoggedEvent(finding) for finding in step.findings] if step.findings else entries


class Draft(Reader):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self.pending: list[Row] = []

    def opening(
        self, game: Game, origin: Origin | None, source: str = "", entered: Iterable[int] = ()
    ) -> RevisionOpened:
        number = len(self.openings(game.id)) + 1
        return RevisionOpened(number, game.title.name, game.headers, token(), origin, source, tuple(sorted(entered)))

    def write_steps(
        self,
        game: Game,
        start: int,
        links: Mapping[int, str],
        opened: RevisionOpened | None = None,
        after: Sequence[tuple[int, Event]] = (),
    ) -> Seal:
        """The steps from `start` on. `links` names the stream of each variation, which is the caller's to write."""
        groups = [(game.steps[start - 1].move if start else 0, [LoggedEvent(opened)])] if opened else []
        for index, step in enumerate(game.steps[start:], start):
            groups.append((step.move, _entries(step)))
            if index in links:
                groups[-1][1].append(LoggedEvent(VariationLinked(links[index], len(self.openings(links[index])) + 1)))
        groups += [(move, [LoggedEvent(each)]) for move, each in (*after, (game.moves, summed(game)))]
        return self.write(game.id, groups)

    def write(self, id: str, groups: Sequence[tuple[int, Sequence[LoggedEvent]]]) -> Seal:
        seals = self.seals(id)
        rows, last = seal(id, seals[-1] if seals else None, [(move, encode(group)) for move, group in groups])
        self.extend(id, rows)
        self._seals[id] = [*seals, last]
        return last

    def extend(self, id: str, rows: Sequence[Row]) -> None:
        self._rows[id] = [*self.rows(id), *rows]
        self._seals.pop(id, None)
        self.pending += rows

    def commit(self) -> None:
        if self.pending:
            self.database.append(self.pending)
