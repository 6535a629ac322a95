"""Spreads work on many games, or on the turns of one, over the cores, keeping their order."""

from __future__ import annotations

import gc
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


def _start() -> None:
    from signal import SIG_DFL, SIGINT, default_int_handler, getsignal, signal

    if getsignal(SIGINT) is default_int_handler:
        signal(SIGINT, SIG_DFL)  # Ctrl-C ends a worker at once and in silence; the first process reports it
    gc.set_threshold(100_000)


def in_parallel(work: Callable[[list[T]], list[R]], items: Iterator[T], workers: int, size: int = BATCH) -> Iterator[R]:
    from concurrent.futures import Future, ProcessPoolExecutor
    from multiprocessing import get_context

    waiting = deque[Future[list[R]]]()
    # A forked worker would share this process's connection to the store.
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _start)
    try:
        while batch := list(islice(items, size)):
            waiting.append(pool.submit(work, batch))
            if len(waiting) * size > 3 * BATCH * workers:  # so that a large folder is never all in memory
                yield from waiting.popleft().result()
        for future in waiting:
            yield from future.result()
    finally:
        pool.shutdown(cancel_futures=True)
