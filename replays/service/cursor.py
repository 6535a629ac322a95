"""A place in a game that moves forwards and back: by move, event, turn, round or finding."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property

from ...domain.core.position import Position
from ...domain.core.seats import OMNISCIENT, Viewer
from ...projections.board import advance, backup_in, fold, positions
from ...projections.history import Point, Step
from ...projections.narration import Told, log, tell
from .gate import Shown

UNITS = ("move", "event", "turn", "round", "finding")
Stop = tuple[int, int]  # a step's index, and how many of its events have happened


def untold(step: Step, viewer: Viewer) -> bool:
    """A declared card may never leave its owner's hand."""
    return step.said.kind == "card" and viewer != OMNISCIENT


def commentary(game: Shown, at: str | int = "end") -> Iterator[tuple[Step, list[Told]]]:
    """Each step up to a place, with its events in words."""
    point = game.game.point(at)
    for count, (step, told) in enumerate(log(game.game.until(point), game.viewer), 1):
        yield step, told[: point.events + 1] if count == point.steps and point.events is not None else told


class Cursor:
    def __init__(self, game: Shown, at: str | int = "start") -> None:
        self.view, self.viewer, self.narrator = game.view, game.viewer, game.narrator
        self.history = history = game.game
        self.boards = list(positions(history.title, history.steps, self.viewer))
        self.numbers = [number for _, number in history.numbered()]
        self.here = self.stop_at(history.point(at))

    def stop_at(self, point: Point) -> Stop:
        index = point.steps - 1
        return index, len(self.history.steps[index].entries) if point.events is None else point.events

    @cached_property
    def stops(self) -> dict[str, list[Stop]]:
        start, end = (self.stop_at(self.history.point(at)) for at in ("start", "end"))
        stops: dict[str, list[Stop]] = {unit: [] for unit in UNITS}
        for index, step in enumerate(self.history.steps):
            whole, found = (index, len(step.entries)), bool(step.findings_for(self.viewer))
            units = {entry.event.begins for entry in step.entries}
            if step.said.kind == "move" or step.entries or step.said.notes or step.branch or found:
                units.add("move")
            for unit in (units | ({"finding"} if found else set[str]())) & stops.keys():
                stops[unit].append(whole)
            stops["event"] += [(index, count) for count in range(1, len(step.entries) + 1)]
        # The last stop takes in the `see` and `result` lines after it, which would only repeat its board.
        last = max(start, *stops["move"])
        first = [start] if start < last else []
        ends = {unit: [*first, *(stop for stop in stops[unit] if start < stop < last), end] for unit in UNITS}
        return ends | {"finding": stops["finding"]}

    def go(self, unit: str, *, back: bool = False) -> bool:
        """False if there is no further stop that way."""
        stops = self.stops[unit]
        index = bisect_left(stops, self.here) - 1 if back else bisect_right(stops, self.here)
        if 0 <= index < len(stops):
            self.here = stops[index]
        return 0 <= index < len(stops)

    @property
    def point(self) -> Point:
        index, events = self.here
        return Point(index + 1, events if events < len(self.history.steps[index].entries) else None)

    @property
    def move(self) -> int:
        return self.history.steps[self.here[0]].move

    @property
    def at(self) -> str:
        """The place, as `--at` takes it."""
        index, events = self.here
        step = self.history.steps[index]
        whole = step.said.kind == "move" and self.point.events is None
        return str(step.move) if whole else f"{step.move}.{self.numbers[index] + events}"

    def position(self) -> Position:
        index, (steps, events) = self.here[0], self.point
        step = self.history.steps[index]
        if events is None:
            return self.boards[index]
        if not index or backup_in(step):
            return fold(self.history.title, self.history.steps[:steps], self.viewer, events)
        position = self.boards[index - 1].copy()
        advance(position, step, self.viewer, events)
        return position

    def story(self, since: Stop | None = None) -> Iterator[tuple[Step, list[Told]]]:
        """The commentary on this step, as far as it has gone, and on those after `since`."""
        last, events = self.here
        first = min(since[0] + 1, last) if since else last
        while (
            not since
            and first
            and not self.history.steps[first].entries
            and self.history.steps[first].said.kind != "move"
        ):
            first -= 1
        for index in range(first, last + 1):
            step = self.history.steps[index]
            told = tell(step, self.numbers[index], self.viewer, self.narrator)
            yield step, told[: events + 1] if index == last else told
