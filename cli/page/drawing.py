"""A position as SVG, for the page and for a picture alike. Each game has its layout, in the module of its name."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Any, Protocol, cast

from markupsafe import Markup

from ...domain.core.events import Event
from ...domain.core.position import Position
from ...domain.core.seats import Seat
from ...domain.core.text import Text
from ...domain.titles import module_of
from .scene import CHIP, INNER, MARGIN, WIDTH, Chip, Region, Scene
from .shapes import Box, group, rect, text


class Layout(Protocol):
    HEIGHT: int
    GAUGE: Text
    LEGEND: Sequence[tuple[str, Text]]

    def gauge(self, position: Any, seat: Seat) -> tuple[int, int]: ...
    def marks(self, scene: Scene, position: Any) -> list[Chip]:
        """What holds beside the lasting effects, and has no place on the board."""
        ...

    def regions(self, scene: Scene, position: Any) -> Iterator[Region]:
        """The same regions in the same order, whatever the position."""
        ...

    def arrows(self, position: Any, events: Sequence[Event]) -> Iterator[Markup]: ...


class Drawing:
    width = WIDTH

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.layout = cast("Layout", module_of(__package__, scene.history.title.name))
        self.height = self.layout.HEIGHT + CHIP + 4
        self._placed: dict[tuple[float, float, str, Seat], Markup] = {}

    def regions(self, position: Position) -> list[Region]:
        box = Box(MARGIN, self.layout.HEIGHT - 2, INNER, CHIP)
        effects = self.scene.effects(box, position, self.layout.marks(self.scene, position))
        return [*self.layout.regions(self.scene, position), effects]

    def board(self, regions: Sequence[Region]) -> list[Markup]:
        return [self._place(region) for region in regions]

    def _place(self, region: Region) -> Markup:
        x, y, body, seat = key = region.box.x, region.box.y, region.body, region.seat
        if key not in self._placed:
            self._placed[key] = group(seat, body, transform=f"translate({x:g} {y:g})")
        return self._placed[key]

    def changes(
        self, before: Sequence[Region], after: Sequence[Region], position: Position, events: Sequence[Event]
    ) -> list[Markup]:
        """What a move did, to be laid over the board: a ring round what it changed, its arrows, and gains or losses."""
        rings, badges = list[Markup](), list[Markup]()
        scores = dict(region.score for region in before if region.score)
        for old, new in zip_longest(before, after):
            x, y, w, h = new.box
            # A row of small cards has no outline to ring.
            if old and old.state != new.state and h > CHIP:
                rings.append(rect("ring", x - 1, y - 1, w + 2, h + 2, 8))
            if new.score and (change := new.score[1] - scores.get(new.score[0], new.score[1])):
                pill = rect("bad pill" if change < 0 else "good pill", x + w - 38, y - 11, 42, 22, 11)
                number = text("mid bold on", x + w - 17, y + 5.5, f"{change:+}".replace("-", "−"), 15)
                badges.append(group("badge", pill, number))
        return [*rings, *dict.fromkeys(self.layout.arrows(position, events)), *badges]
