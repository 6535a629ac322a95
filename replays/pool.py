"""Worker processes that never outlive the process that started them."""

from __future__ import annotations

import gc
import os
import signal
import sys
from collections.abc import Callable, Generator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context, parent_process
from multiprocessing.connection import wait
from threading import Event, Thread, active_count
from typing import Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")
_working = Event()  # set in a worker while it has a batch in hand


def _start(lifeline: Any, parents_end: Any) -> None:
    parents_end.close()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent takes Ctrl-C, and then dismisses its workers
    gc.freeze()  # collecting among what a fork has inherited would copy all of it
    gc.set_threshold(100_000)
    Thread(target=_end_when_closed, args=(lifeline,), daemon=True).start()


def _end_when_closed(lifeline: Any) -> None:
    """The parent holds the other end, which closes when it wants no more results, and also when it is killed."""
    wait([lifeline])
    parent = parent_process()
    # A living parent would wait for ever for the rest of a result that was half sent.
    while parent and parent.is_alive() and not _working.wait(0.05):
        pass
    os._exit(1)


def _do(work: Callable[[T], R], batch: T) -> R:
    _working.set()
    try:
        return work(batch)
    finally:
        _working.clear()


@contextmanager
def _ctrl_c_held_back() -> Generator[None]:
    """A worker that starts meanwhile inherits this, and so prints no traceback for a Ctrl-C while it loads."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def pool(work: Callable[[T], R], workers: int) -> Generator[Callable[[T], Future[R]]]:
    """Gives a function that hands a batch to a worker. When the block ends, so does any unfinished work."""
    # A forked worker has nothing to load. Only Linux forks safely, and only while no other thread can hold a lock.
    context = get_context("fork") if sys.platform == "linux" and active_count() == 1 else get_context("spawn")
    theirs, ours = context.Pipe(duplex=False)

    def submit(batch: T) -> Future[R]:
        with _ctrl_c_held_back():
            return executor.submit(_do, work, batch)

    executor = ProcessPoolExecutor(workers, context, _start, (theirs, ours))
    try:
        yield submit
    finally:
        ours.close()
        executor.shutdown(cancel_futures=True)
        theirs.close()
