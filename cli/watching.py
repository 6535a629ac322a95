"""Waits for files to be saved."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from ..replays.playing.files import records_in

POLL = 0.15  # seconds. Polling sees every way of saving, also an editor's rename and a network drive


def _stamps(names: Sequence[str]) -> dict[Path, tuple[int, int]]:
    stamps: dict[Path, tuple[int, int]] = {}
    for name in names:
        path = Path(name) if Path(name).exists() else Path(name.rpartition("#")[0] or name)
        for file in records_in(path) if path.is_dir() else [path]:
            with suppress(OSError):  # it is being replaced just now
                stat = file.stat()
                stamps[file] = stat.st_mtime_ns, stat.st_size
    return stamps


def saves(names: Sequence[str]) -> Iterator[None]:
    """Yields at once, and then after each save, when the files have stopped changing."""
    done = before = _stamps(names)
    yield
    while True:
        time.sleep(POLL)
        now = _stamps(names)
        if now == before != done:
            done = now
            yield
        before = now
