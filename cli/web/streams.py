"""Server-sent events. One task watches the store, and each stream's data is made once for all who follow it."""

from __future__ import annotations

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Callable, Collection, Hashable
from contextlib import suppress

from starlette.concurrency import run_in_threadpool

from ...replays.store.errors import StoreError
from ...replays.store.games import Store

POLL = 0.1  # seconds between two looks at the store, for the writes of other programs
HEAD_START = 0.05  # seconds in which a writer's answer is made and drawn, before the streams take the processor
KEEP_ALIVE = 15
_log = logging.getLogger(__name__)


class Channel:
    """It makes its data in a task of its own, so a slow stream holds up no other.

    A slow listener skips to the latest data, so nothing queues up for it.
    """

    def __init__(self, make: Callable[[], object], game: str) -> None:
        self.game = game
        self.listeners = 0
        self.event = b""
        self.stale = asyncio.Event()
        self.changed = asyncio.Event()
        self.task = asyncio.create_task(self._refresh(make))

    def follows(self, ids: Collection[str]) -> bool:
        own = f"{self.game}/"
        return not self.game or any(own.startswith(f"{id}/") or id.startswith(own) for id in ids)

    async def _refresh(self, make: Callable[[], object]) -> None:
        while True:
            self.stale.clear()
            try:
                event = f"data: {json.dumps(await run_in_threadpool(make))}\n\n".encode()
            except Exception:  # the next write may mend it
                _log.exception("A stream has failed")
                event = self.event
            if event != self.event:
                self.event = event
                self.wake()
            await self.stale.wait()

    def wake(self) -> None:
        self.changed.set()
        self.changed = asyncio.Event()


class Streams:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.channels: dict[Hashable, Channel] = {}
        self.closed = False
        self._due = asyncio.Event()
        self._position = 0

    async def look_now(self) -> None:
        self._due.set()

    def close(self) -> None:
        """End every stream, so that the server can stop."""
        self.closed = True
        for channel in self.channels.values():
            channel.wake()

    def _written(self) -> set[str]:
        try:
            if (position := self.store.position()) != self._position:
                ids, self._position = self.store.changed_since(self._position or position - 1), position
                return ids
        except StoreError:
            self._position = 0  # when a database server comes back, every stream is made again
        return set()

    async def watch(self) -> None:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._due.wait(), POLL if self.channels else None)
            self._due.clear()
            first = not self._position
            if not (ids := await run_in_threadpool(self._written)):
                continue
            await asyncio.sleep(HEAD_START)
            for channel in self.channels.values():
                if first or channel.follows(ids):
                    channel.stale.set()

    async def listen(self, key: Hashable, make: Callable[[], object], game: str) -> AsyncIterator[bytes]:
        if key not in self.channels:
            self.channels[key] = Channel(make, game)
            await self.look_now()
        channel, sent = self.channels[key], b""
        channel.listeners += 1
        try:
            yield b"retry: 500\n\n"
            while not self.closed:
                if channel.event != sent:
                    yield (sent := channel.event)
                    continue
                try:
                    async with asyncio.timeout(KEEP_ALIVE):
                        await channel.changed.wait()
                except TimeoutError:
                    yield b"event: alive\ndata:\n\n"
        finally:
            channel.listeners -= 1
            if not channel.listeners:
                self.channels.pop(key).task.cancel()
