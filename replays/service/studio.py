"""Entering and annotating a stored game, one place at a time.

Each write names the version that its writer saw, and has a key under which it is stored only once.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Collection, Iterator, Sequence
from concurrent.futures import wait
from dataclasses import dataclass, replace
from itertools import count, zip_longest
from multiprocessing import active_children
from threading import Event
from time import monotonic
from typing import Literal, NamedTuple, TypeAlias

from ...domain.core.moves import Unreadable
from ...domain.core.text import say
from ...projections import notes
from ...projections.history import Point, Step
from ..analysis.analysis import Analysis
from ..playing.scribe import Scribe
from ..pool import pool
from ..store.errors import Conflict
from ..store.reading import Reader
from . import analysing
from .gate import WITHHELD, Shown
from .redaction import screening
from .service import Service

# `play` goes on from the end, and `vary` from an earlier place. `change` replaces the statement after the place.
Mode: TypeAlias = Literal["play", "vary", "insert", "change"]
_LISTED = ("move", "see", "gap", "ruling", "result", "label", "note")
ANALYSIS_SECONDS = 120


class Stamp(NamedTuple):
    version: int
    key: str
    as_judge: bool = False  # whether it may add, change or remove a ruling


def is_listed(step: Step) -> bool:
    """Whether a step is a stop in the move list. A declared card may never leave its owner's hand, so it is none."""
    return step.said.kind in _LISTED and step.said is not WITHHELD


@dataclass(frozen=True)
class ShownLine:
    """A stored line of play. Its first `shares` steps are its parent's."""

    shown: Shown
    seals: Sequence[int]  # the store's version after each write
    keys: Collection[str]  # of those writes
    parent: str
    shares: int

    @property
    def version(self) -> int:
        """How many writes it has had. The store's own version counts events, and so would tell of hidden ones."""
        return len(self.seals)

    def stored_version(self, write: Stamp) -> int:
        return self.seals[write.version - 1] if 0 < write.version <= self.version else -1

    @property
    def id(self) -> str:
        return self.shown.name

    @property
    def root(self) -> str:
        ancestors = self.shown.gate.ancestors
        return ancestors[-1].id if ancestors else self.id

    @property
    def scribe(self) -> Scribe:
        viewer, pairs = self.shown.viewer, zip_longest(self.shown.gate.whole.steps, self.steps)
        changed = (own for own, shown in pairs if not shown or shown.typed_for(viewer) != own.typed_for(viewer))
        return Scribe(viewer, withheld={step.said.text for step in changed})

    @property
    def steps(self) -> Sequence[Step]:
        return self.shown.game.steps

    def stops(self) -> list[int]:
        """The places that can be stepped to, as numbers of steps. Each takes in the unlisted steps that follow it."""
        return [*(at for at, step in enumerate(self.steps) if is_listed(step)), len(self.steps)]

    def stop_at(self, steps: int | None) -> int:
        return next((stop for stop in self.stops() if steps is not None and stop >= steps), len(self.steps))

    def index_of(self, stop: int) -> int:
        """The step that a stop shows. At the start it is the laying out."""
        return next((at for at in reversed(range(min(stop, len(self.steps)))) if is_listed(self.steps[at])), 0)

    def until(self, stop: int) -> Shown:
        return replace(self.shown, game=self.shown.game.until(Point(stop)))


def line(service: Service, id: str) -> ShownLine:
    game, version, _ = service.store.state(id)
    if game.id != id:
        raise Unreadable("{} is an older revision, which stays as it is", id, hint=say("Name {}", game.id))
    stored = service.store.database.run(lambda app: Reader(app).line(id))
    seals, origin = [each.seal.version for each in stored.writes if each.seal.version <= version], stored.latest.origin
    parting = (origin.parent, origin.shares) if origin else ("", 0)
    return ShownLine(service.through_gate(game, id), seals, stored.keys, *parting)


def place(service: Service, id: str, steps: int | None) -> tuple[ShownLine, int]:
    """A stop, in the line that owns it. Without `steps`, the line's end."""
    found = line(service, id)
    if found.parent and steps is not None and found.index_of(found.stop_at(steps)) < found.shares:
        return place(service, found.parent, min(steps, found.shares))
    return found, found.stop_at(steps)


def children(service: Service, id: str) -> Iterator[ShownLine]:
    """The forks and variations that leave a line."""
    for each in service.store.database.run(lambda app: Reader(app).children(id)):
        if not each.withdrawn:
            yield line(service, each.id)


def _spare_rulings(kinds: Sequence[str], write: Stamp) -> None:
    if "ruling" in kinds and not write.as_judge:
        raise Unreadable("only a judge gives a ruling, and only the owner can change one")


def enter(service: Service, found: ShownLine, stop: int, mode: Mode, text: str, write: Stamp) -> tuple[str, int | None]:
    """Store lines of notation at a stop. Returns the line and the place after them."""
    store, id, whole = service.store, found.id, found.shown.gate.whole
    replaced = [step.said.kind for step in found.steps[stop : stop + (mode == "change")]]
    with screening(found.shown, [text]):
        added = whole.until(Point(stop)).read([text]).statements
        _spare_rulings([*replaced, *(each.kind for each in added)], write)
        if mode == "play":
            store.play(id, [text], version=found.stored_version(write), key=write.key, by=found.scribe)
            return id, None
        if mode == "vary":
            return _vary(service, found, stop, text, write.key)
        store.edit(
            id, stop, [text], remove=len(replaced), version=found.stored_version(write), key=write.key, by=found.scribe
        )
        return id, stop + len(added)


def _vary(service: Service, found: ShownLine, stop: int, text: str, key: str) -> tuple[str, int | None]:
    """A move that some line already makes here leads into that line, unless a note or a hidden card would be lost."""
    forks, viewer = list(children(service, found.id)), found.shown.viewer
    if retried := next((each for each in forks if key in each.keys), None):
        return retried.id, None
    made = found.scribe.play(found.shown.gate.whole.until(Point(stop)), text).steps[stop:]
    named_in = found.shown.gate.disclosure.named_in
    says_more = any(step.said.notes or named_in(step.typed) - named_in(step.typed_for(viewer)) for step in made)
    wanted = [step.said.seen_by(viewer).text for step in made]
    for each in () if says_more else (found, *forks):
        start = stop if each is found else each.stop_at(each.shares)
        here = each is found or found.stop_at(each.shares) == stop
        if here and [step.said.seen_by(viewer).text for step in each.steps[start : start + len(made)]] == wanted:
            return each.id, start + len(made)
    move, taken = found.steps[stop - 1].move + 1, {each.id for each in forks}
    names = (f"{move}-{number}" for number in count(1))
    name = next(name for name in names if f"{found.id}/{name}" not in taken)
    return service.store.fork(found.id, Point(stop), name, [text], key=key, by=found.scribe), None


def delete(service: Service, found: ShownLine, index: int, write: Stamp) -> tuple[str, int]:
    """Take one statement out. A variation goes with its only one. Returns the place before it."""
    if found.version == write.version:  # otherwise it is a retry or a conflict, and the store knows which
        if not index:
            raise Unreadable("there is nothing to undo")
        _spare_rulings([found.steps[index].said.kind], write)
        if found.parent and (index, index + 1) == (found.shares, len(found.shown.gate.whole.steps)):
            service.store.withdraw(found.id)
            return found.parent, found.shares
    with screening(found.shown, []):
        service.store.edit(
            found.id, index, [], remove=1, version=found.stored_version(write), key=write.key, by=found.scribe
        )
    return found.id, index


def annotate(service: Service, found: ShownLine, index: int, old: str, text: str, mark: str, write: Stamp) -> str:
    """Add, reword or delete one note on a step. Returns it as it is stored, which is the `old` of the next change."""
    was = notes.read(old) if old else notes.Note("", hindsight=service.view == "hindsight")
    new = notes.write(was._replace(text=text.strip(), mark=mark)) if text.strip() or mark else ""
    if view := notes.kept_for(old):  # what keeps a line from a view stays
        new = new if notes.kept_for(new) else f"[{notes.ONLY}{view}] {new}".strip()
    store, id, at, version = service.store, found.id, Point(index + 1), found.stored_version(write)
    if old and new != old:
        try:
            return store.change_note(id, at, old, new, version=version, key=write.key).note
        except Conflict:
            if not new:
                raise
    # If someone else has reworded the note meanwhile, both wordings are kept.
    return store.note(id, at, new, version=version, key=write.key).note if new and new != old else new


def _analyse(job: tuple[str, str, str, int | None]) -> Analysis:
    location, view, id, move = job
    with Service(location, view) as service:
        return analysing.analyse(service, id, at=move).analysis


def analyse(service: Service, id: str, move: int | None, stop: Event) -> Analysis:
    """The whole line, or the turn after a move. It runs in another process, which gives way to every request."""
    service.reach(id).game.point("end" if move is None else move)
    others = set(active_children())
    with pool(_analyse, 1) as submit:
        found, start = submit((service.location, service.view, id, move)), monotonic()
        for worker in set(active_children()) - others:  # from here, so that it gives way while it loads too
            if worker.pid and sys.platform != "win32":
                os.setpriority(os.PRIO_PROCESS, worker.pid, max(os.nice(0), 10))  # at 19 it starves on a busy machine
        while not wait([found], 0.1).done:
            if (seconds := int(monotonic() - start)) >= ANALYSIS_SECONDS or stop.is_set():
                hint = say("`gibo analyse` has no such limit")
                raise Unreadable("the analysis was stopped after {} seconds", seconds, hint=hint)
        return found.result()
