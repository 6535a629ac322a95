"""The position at any point, for any viewer, folded from events alone."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Final, Protocol, TypeVar

from ..domain.core.definition import GameDefinition
from ..domain.core.events import BackedUp, Emitted, FactsDerived
from ..domain.core.moves import Unreadable, one_of
from ..domain.core.position import Position
from ..domain.core.seats import OMNISCIENT, SPECTATOR, Viewer
from .history import History, Point

VIEWS: Final = {"public": SPECTATOR, "A": "A", "B": "B", "all": OMNISCIENT, "hindsight": OMNISCIENT}


class Foldable(Protocol):
    @property
    def entries(self) -> Sequence[Emitted]: ...
    @property
    def derived(self) -> FactsDerived | None: ...


S = TypeVar("S", bound=Foldable)


def viewer_of(view: str) -> Viewer:
    if view not in VIEWS:
        raise Unreadable("there is no view `{}`", view, hint=one_of(view, VIEWS))
    return VIEWS[view]


def backup_in(step: Foldable) -> BackedUp | None:
    """A backup is always the first event of its step."""
    first = step.entries[0][0] if step.entries else None
    return first if type(first) is BackedUp else None


def steps_in_force(steps: Sequence[Foldable]) -> list[int]:
    """The indexes of the steps that no backup has undone."""
    kept: list[int] = []
    index = len(steps) - 1
    while index >= 0:
        kept.append(index)
        backup = backup_in(steps[index])
        index = (min(backup.steps, index) if backup else index) - 1
    return kept[::-1]


def advance(position: Position, step: Foldable, viewer: Viewer = OMNISCIENT, events: int | None = None) -> None:
    for event, _, _ in step.entries[:events]:
        (event.seen_by(viewer) if viewer else event).apply(position)
    if step.derived and events is None:
        step.derived.seen_by(viewer).apply(position)


def fold(
    title: GameDefinition, steps: Sequence[Foldable], viewer: Viewer = OMNISCIENT, events: int | None = None
) -> Position:
    """The position after these steps; with `events`, the last is cut short."""
    if events == 0:
        steps, events = steps[:-1], None
    position = title.position()
    for index in steps_in_force(steps):
        advance(position, steps[index], viewer, events if index == len(steps) - 1 else None)
    return position


def position_at(history: History, point: Point, viewer: Viewer) -> Position:
    return fold(history.title, history.steps[: point.steps], viewer, point.events)


def positions(title: GameDefinition, steps: Sequence[Foldable], viewer: Viewer) -> Iterator[Position]:
    """The position after each step. Each is a copy, which later steps leave alone."""
    position = title.position()
    for index, step in enumerate(steps):
        if backup_in(step):
            position = fold(title, steps[: index + 1], viewer)
        else:
            advance(position, step, viewer)
        yield position.copy()
