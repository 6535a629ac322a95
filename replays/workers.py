"""Spreads work on many games, or on the turns of one, over the cores, keeping their order."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")
BATCH = 16  # games that a worker takes at a time
ALONE = 96  # fewer games than this are done sooner than workers start


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def how_many(items: Iterable[T], workers: int | None, alone: int = ALONE) -> tuple[Iterator[T], int]:
    """The items again, and the workers for them: with None, every core where there are enough items."""
    items = iter(items)
    first = [] if workers else list(islice(items, alone))
    return chain(first, items), workers or (1 if len(first) < alone else _cores())


def in_parallel(work: Callable[[list[T]], list[R]], items: Iterator[T], workers: int, size: int = BATCH) -> Iterator[R]:
    from .pool import pool  # loaded here, as multiprocessing would add a tenth to a short command

    with pool(work, workers) as submit:
        submitted = map(submit, iter(lambda: list(islice(items, size)), list[T]()))
        # Only a few batches are read ahead, so that a large folder is never all in memory.
        waiting = deque(islice(submitted, 3 * workers * max(BATCH // size, 1)))
        while waiting:
            waiting.extend(islice(submitted, 1))
            yield from waiting.popleft().result()
