"""A position as SVG, for the page, a picture and the web app alike.

A game's layout is the module of its name in this folder. A game without one gets `plain`.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import compress, count
from operator import is_not
from typing import Any, Protocol, cast

from ...domain.core.events import Event
from ...domain.core.parts import optional_module
from ...domain.core.position import Position
from ...domain.core.seats import Seat
from ...domain.core.text import Text
from . import plain
from .scene import CHIP, INNER, MARGIN, WIDTH, Chip, Region, Scene
from .shapes import Box, Svg, attribute, group, kept, rect, tag, text


class Layout(Protocol):
    HEIGHT: int
    LEGEND: Sequence[tuple[str, Text]]

    def life(self, position: Any, seat: Seat) -> int | None:
        """The life that a player has left, which the chart follows."""
        ...

    def marks(self, scene: Scene, position: Any) -> list[Chip]:
        """What holds beside the lasting effects, and has no place on the board."""
        ...

    def regions(self, scene: Scene, position: Any) -> Iterator[Region]:
        """The same regions in the same order, whatever the position. Seat A is at the bottom."""
        ...

    def arrows(self, position: Any, events: Sequence[Event]) -> Iterator[Svg]: ...


def _either_way(upright: str, turned: str, flipped: bool) -> str:
    shown, other = (turned, upright) if flipped else (upright, turned)
    return attribute("transform", shown) + attribute("data_flipped", other)


@cache
def _place(box: Box, seat: Seat, turns: bool, height: int, flipped: bool) -> str:
    """The attributes that put a region in its place on the upright board, and on the board turned round."""
    x, y, w, h = box
    across, down = WIDTH - x - w if turns else x, height - y - h if y + h <= height else y
    places = f"translate({x:g} {y:g})", f"translate({across:g} {down:g})"
    return attribute("class", seat) + _either_way(*places, flipped)


@kept
def _badge(change: int, right: float) -> Svg:
    pill = rect("bad pill" if change < 0 else "good pill", right - 36, -14, 38, 20, 10)
    number = text("mid bold on", right - 17, 1, f"{change:+}".replace("-", "−"), 14)
    return tag("g", "badge", pill, number)


def differing(before: Sequence[Region], after: Sequence[Region]) -> Iterator[int]:
    """The indexes of the regions that may look different."""
    return compress(count(), map(is_not, before, after))


class Drawing:
    """Each part has its place as `transform`, and its place on the board turned round as `data-flipped`."""

    width = WIDTH

    def __init__(self, scene: Scene, *, flipped: bool = False) -> None:
        self.scene = scene
        self.flipped = flipped
        own = optional_module(f"{__package__}.{scene.history.title.name.replace('-', '_')}")
        self.layout = cast("Layout", own or plain)
        self.height = self.layout.HEIGHT  # it grows by a row once a position with a lasting effect is drawn
        self._effects = Box(MARGIN, self.height - 3, INNER, CHIP)
        self._arrows = _either_way("rotate(0)", f"rotate(180 {WIDTH / 2:g} {self.height / 2:g})", flipped)

    def regions(self, position: Position) -> list[Region]:
        effects = self.scene.effects(self._effects, position, self.layout.marks(self.scene, position))
        if effects.body:
            self.height = self.layout.HEIGHT + CHIP + 2
        return [*self.layout.regions(self.scene, position), effects]

    def placed(self, region: Region) -> Svg:
        return self._at(region, region.body)

    def _at(self, region: Region, body: Svg) -> Svg:
        return group(_place(region.box, region.seat, region.turns, self.layout.HEIGHT, self.flipped), body)

    def changes(
        self, before: Sequence[Region], after: Sequence[Region], position: Position, events: Sequence[Event]
    ) -> list[Svg]:
        """What a move did, to be laid over the board: a ring round what it changed, its arrows, and gains or losses."""
        rings, badges = list[Svg](), list[Svg]()
        changed = [(before[index], after[index]) for index in differing(before, after)]
        scores = dict([old.score for old, _ in changed if old.score])
        for old, new in changed:
            _, _, w, h = new.box
            # A row of small cards has no outline to ring.
            if old.state != new.state and h > CHIP:
                rings.append(self._at(new, rect("ring", -1, -1, w + 2, h + 2, 8)))
            if new.score and (change := new.score[1] - scores.get(new.score[0], new.score[1])):
                badges.append(self._at(new, _badge(change, w)))
        arrows = [group(self._arrows, each) for each in dict.fromkeys(self.layout.arrows(position, events))]
        return rings + arrows + badges
