"""A position as SVG, for the page, a picture and the web app alike.

A game's layout is the module of its name in this folder. A game without one gets `plain`.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Any, Protocol, cast

from markupsafe import Markup

from ...domain.core.events import Event
from ...domain.core.parts import optional_module
from ...domain.core.position import Position
from ...domain.core.seats import Seat
from ...domain.core.text import Text
from . import plain
from .scene import CHIP, INNER, MARGIN, WIDTH, Chip, Region, Scene
from .shapes import Box, group, rect, text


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

    def arrows(self, position: Any, events: Sequence[Event]) -> Iterator[Markup]: ...


class Drawing:
    """Each part has its place as `transform`, and its place on the board turned round as `data-flipped`."""

    width = WIDTH

    def __init__(self, scene: Scene, *, flipped: bool = False) -> None:
        self.scene = scene
        self.flipped = flipped
        own = optional_module(f"{__package__}.{scene.history.title.name.replace('-', '_')}")
        self.layout = cast("Layout", own or plain)
        self.height = self.layout.HEIGHT  # it grows by a row once a position with a lasting effect is drawn
        self._placed: dict[tuple[Box, str, Seat], Markup] = {}

    def regions(self, position: Position) -> list[Region]:
        box = Box(MARGIN, self.layout.HEIGHT - 3, INNER, CHIP)
        effects = self.scene.effects(box, position, self.layout.marks(self.scene, position))
        if effects.body:
            self.height = self.layout.HEIGHT + CHIP + 2
        return [*self.layout.regions(self.scene, position), effects]

    def board(self, regions: Sequence[Region]) -> list[Markup]:
        return [self._at(region, region.body) for region in regions]

    def _either_way(self, kind: str, body: Markup, upright: str, flipped: str) -> Markup:
        shown, other = (flipped, upright) if self.flipped else (upright, flipped)
        return group(kind, body, transform=shown, data_flipped=other)

    def _at(self, region: Region, body: Markup) -> Markup:
        key = region.box, body, region.seat
        if key not in self._placed:
            (x, y, w, h), height = region.box, self.layout.HEIGHT
            across, down = WIDTH - x - w if region.turns else x, height - y - h if y + h <= height else y
            places = f"translate({x:g} {y:g})", f"translate({across:g} {down:g})"
            self._placed[key] = self._either_way(region.seat, body, *places)
        return self._placed[key]

    def changes(
        self, before: Sequence[Region], after: Sequence[Region], position: Position, events: Sequence[Event]
    ) -> list[Markup]:
        """What a move did, to be laid over the board: a ring round what it changed, its arrows, and gains or losses."""
        rings, badges = list[Markup](), list[Markup]()
        scores = dict(region.score for region in before if region.score)
        for old, new in zip_longest(before, after):
            _, _, w, h = new.box
            # A row of small cards has no outline to ring.
            if old and old.state != new.state and h > CHIP:
                rings.append(self._at(new, rect("ring", -1, -1, w + 2, h + 2, 8)))
            if new.score and (change := new.score[1] - scores.get(new.score[0], new.score[1])):
                pill = rect("bad pill" if change < 0 else "good pill", w - 36, -14, 38, 20, 10)
                number = text("mid bold on", w - 17, 1, f"{change:+}".replace("-", "−"), 14)
                badges.append(self._at(new, group("badge", pill, number)))
        turned = f"rotate(180 {WIDTH / 2:g} {self.layout.HEIGHT / 2:g})"
        arrows = dict.fromkeys(self.layout.arrows(position, events))
        return [*rings, *(self._either_way("", each, "rotate(0)", turned) for each in arrows), *badges]
