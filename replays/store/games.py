"""Games in a store. Each line of play is one stream of events; nothing is ever updated or deleted."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from os import PathLike
from pathlib import Path
from typing import NamedTuple, Self

from eventsourcing.persistence import StoredEvent

from ...domain import titles
from ...domain.core.events import Entry
from ...domain.core.moves import Unreadable, nearest
from ...domain.core.seats import SPECTATOR
from ...projections.history import Step
from ..game import Game
from ..notation.scanner import slug
from .application import Database
from .errors import Conflict, StoreError
from .rows import GameOpened, GameSealed, Row, VariationLinked, entries_of, steps_in, topic_of


class Listing(NamedTuple):
    id: str
    game: str
    moves: int
    winner: str | None
    digest: str
    parent: str | None
    variation: bool
    headers: tuple[tuple[str, str], ...]


class Added(NamedTuple):
    id: str
    new: bool  # False if the store held this very game already


def _with_headers(game: Game, **values: str) -> Game:
    """The game under other bookkeeping headers. `fork_of` is the header `fork of`."""
    own = {key.replace("_", " "): value for key, value in values.items()}
    others = tuple(header for header in game.headers if header[0] not in own)
    return replace(game, headers=(*((key, value) for key, value in own.items() if value), *others))


def identified(game: Game) -> Game:
    """A game without an id gets one from what everyone saw of it."""
    if game.id:
        return game
    public = repr((game.headers, [step.said.seen_by(SPECTATOR).text for step in game.steps]))
    return _with_headers(game, id=f"{game.title.name}-{sha256(public.encode()).hexdigest()[:8]}")


class Store:
    """A store of games in an SQLite file, which is created by the first write."""

    def __init__(self, path: str | PathLike[str] = "gibo.db") -> None:
        self.database = Database(Path(path))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self.close()

    def close(self) -> None:
        self.database.close()

    def __contains__(self, id: str) -> bool:
        return bool(self.database.stream(id, limit=1))

    def games(self) -> list[Listing]:
        """Every game, fork and variation, in the order in which they were stored."""
        opened: dict[str, GameOpened] = {}
        sealed: dict[str, GameSealed] = {}
        for row in self.database.log([topic_of(GameOpened), topic_of(GameSealed)]):
            found = self.database.decode(row).event
            if isinstance(found, GameOpened):
                opened[str(row.originator_id)] = found
            elif isinstance(found, GameSealed):
                sealed[str(row.originator_id)] = found
        return [
            Listing(
                id,
                start.game,
                end.moves,
                end.winner or None,
                end.digest[:16],
                start.parent or None,
                start.variation,
                start.headers,
            )
            for id, start in opened.items()
            if (end := sealed.get(id))
        ]

    def load(self, id: str) -> Game:
        """A game from its events alone."""
        streams = [self._stream(id)]
        while parent := streams[-1][0].parent:
            streams.append(self._stream(parent))
        steps: tuple[Step, ...] = ()
        for opened, rows in reversed(streams):
            steps = steps[: opened.shares]
            steps += self._steps(rows, steps[-1].move if steps else 0)
        opened = streams[0][0]
        return Game(titles.title(opened.game), opened.headers, steps)

    def _stream(self, id: str) -> tuple[GameOpened, Sequence[StoredEvent]]:
        rows = self.database.stream(id)
        if not rows:
            hint = nearest(id, [listing.id for listing in self.games()])
            raise Unreadable("there is no file or stored game `{}`", id, hint=hint)
        opened = self.database.decode(rows[0]).event
        if not isinstance(opened, GameOpened):
            raise StoreError(f"the first event of {id} is missing")
        if opened.game not in titles.NAMES:
            raise StoreError(f"{id} is a game of {opened.game}, which this release does not know; upgrade gibo")
        titles.title(opened.game)  # registers its events
        return opened, rows

    def _steps(self, rows: Sequence[StoredEvent], move: int) -> tuple[Step, ...]:
        return tuple(
            step._replace(branch=self._steps(self._stream(link)[1], step.move)) if link else step
            for step, link in steps_in(map(self.database.decode, rows), move)
        )

    def add(self, game: Game) -> Added:
        """Store a game, whole or not at all. An exported fork becomes a fork again if its parent is here."""
        game = identified(game)
        if game.id in self:
            if self.load(game.id).text() != game.text():
                raise Conflict(f"the store holds another game with the id {game.id}; give this one its own id")
            return Added(game.id, new=False)
        parent, shares = game.header("fork of"), 0
        if parent and parent in self:
            theirs = self.load(parent).steps
            last = int(game.header("fork at")) if game.header("fork at").isdecimal() else 0
            while (
                shares < min(len(theirs), len(game.steps))
                and theirs[shares] == game.steps[shares]
                and theirs[shares].move <= last
            ):
                shares += 1
        self.database.append(self._opening(game, parent if shares else "", shares, set()))
        return Added(game.id, new=True)

    def fork(self, id: str, at: str | int, name: str, moves: Sequence[str] = ()) -> str:
        """A new line of play, which copies nothing and leaves its parent alone. Returns its id."""
        if not slug(name):
            raise Unreadable("a fork's name needs a letter or a digit")
        start = self.load(id).until(at)
        fork = _with_headers(start, id=f"{id}/{slug(name)}", fork_of=id, fork_at=str(start.moves)).play(*moves)
        if fork.id in self:
            raise Conflict(f"there is already a fork {fork.id}; give this one another name")
        self.database.append(self._opening(fork, id, len(start.steps), set()))
        return fork.id

    def play(self, id: str, moves: Sequence[str]) -> Game:
        """Append lines of notation, all or none."""
        # The end is read first, so that a write that comes between is a conflict.
        ends = self.database.stream(id, limit=1, last=True)
        before = self.load(id)
        after, seal = before.play(*moves), self.database.decode(ends[0]).event
        if not isinstance(seal, GameSealed):
            raise StoreError(f"the last event of {id} is missing")
        if len(after.steps) > len(before.steps):
            self.database.append(
                self._rows(after, len(before.steps), [], ends[0].originator_version, seal.digest, set())
            )
        return after

    def _opening(
        self, game: Game, parent: str, shares: int, taken: set[str], *, variation: bool = False
    ) -> list[StoredEvent]:
        opened = GameOpened(game.title.name, game.headers, secrets.token_hex(16), parent, shares, variation)
        return self._rows(game, shares, [Entry(opened)], 0, "", taken)

    def _rows(
        self, game: Game, start: int, entries: list[Entry], version: int, digest: str, taken: set[str]
    ) -> list[StoredEvent]:
        """The rows for a game's steps from `start` on, followed by the streams of the variations among them."""
        variations: list[StoredEvent] = []
        for index, step in enumerate(game.steps[start:], start):
            entries += entries_of(step)
            if step.said.kind == "variation":
                id = self._free_id(f"{game.id}/{slug(step.said.subject) or 'variation'}", taken)
                entries.append(Entry(VariationLinked(id)))
                line = replace(game, steps=game.steps[:index] + step.branch)
                line = _with_headers(line, id=id, fork_of=game.id, fork_at=str(step.move))
                variations += self._opening(line, game.id, index, taken, variation=True)
        encode = self.database.mapper.to_stored_event
        rows = [encode(Row(game.id, number, entry)) for number, entry in enumerate(entries, version + 1)]
        chain = sha256(b"\n".join([digest.encode(), *(row.topic.encode() + row.state for row in rows)]))
        seal = GameSealed(game.moves, game.winner or "", chain.hexdigest())
        return [*rows, encode(Row(game.id, version + len(rows) + 1, Entry(seal))), *variations]

    def _free_id(self, wanted: str, taken: set[str]) -> str:
        id, number = wanted, 1
        while id in taken or id in self:
            number += 1
            id = f"{wanted}-{number}"
        taken.add(id)
        return id
