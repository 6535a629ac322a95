"""Waits for files to be saved: the option `--watch`."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import click

from ..projections.languages import localised
from ..replays.playing.files import records_in
from ..replays.service.files import Files

POLL = 0.1  # seconds. Polling sees every way of saving, also an editor's rename and a network drive
SETTLE = 0.04  # how long a file must stay as it is to count as saved


def _stamps(paths: Sequence[Path]) -> dict[Path, tuple[int, int]]:
    stamps: dict[Path, tuple[int, int]] = {}
    for path in paths:
        for file in [*records_in(path), *Files().sheets_in(path)] if path.is_dir() else [path]:
            with suppress(OSError):  # it is being replaced just now
                stat = file.stat()
                stamps[file] = stat.st_mtime_ns, stat.st_size
    return stamps


def saves(names: Sequence[str]) -> Iterator[None]:
    """Yields at once, and then after each save, when the files have stopped changing."""
    paths = [Path(name) if Path(name).exists() else Path(name.rpartition("#")[0] or name) for name in names]
    if not paths or not all(path.exists() for path in paths):
        raise click.UsageError(localised("--watch takes files and folders that exist."))
    now = _stamps(paths)
    while True:
        done = before = now
        yield
        click.echo(localised("Watching for the next save. Ctrl-C stops."), err=True)
        while now == done or now != before:
            time.sleep(POLL if now == done else SETTLE)
            before, now = now, _stamps(paths)
