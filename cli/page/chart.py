"""The course of a game: each player's life, and A's chance, along the stops of the main line."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import pairwise

from markupsafe import Markup

from ...domain.core.seats import SEATS
from .drawing import Layout
from .shapes import Svg, joined, tag, text
from .timeline import Stop

WIDTH, HEIGHT = 400, 130
CHANCES_HEIGHT, CHANCES_TOP, CHANCES_BOTTOM = 76, 8, 70
LEFT, RIGHT, TOP, BOTTOM = 26, 392, 16, 110


def across(stops: Sequence[Stop]) -> dict[Stop, float]:
    """Where each stop of the main line is."""
    step = (RIGHT - LEFT) / max(len(stops) - 1, 1)
    return {stop: round(LEFT + step * index, 2) for index, stop in enumerate(stops)}


def chart(layout: Layout, places: Mapping[Stop, float]) -> Markup:
    """A player's line begins where they first have life. A dot marks each stop that has something to read."""
    lives = {
        seat: [(x, life) for stop, x in places.items() if (life := layout.life(stop.position, seat)) is not None]
        for seat in SEATS
    }
    top = max([1, *(life for own in lives.values() for _, life in own)])

    def up(value: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * max(value, 0) / top, 1)

    parts: list[Svg] = []
    for value in dict.fromkeys((0, top // 2, top)):
        parts.append(tag("path", "rule", d=f"M{LEFT} {up(value)}H{RIGHT}"))
        parts.append(text("soft end", LEFT - 6, up(value) + 4, value, 12))
    moves = [*places][-1].move
    every = next(step for step in (1, 2, 5, 10, 20, 50, 100, 500, 5000, 50000) if moves <= 10 * step)
    for stop, x in places.items():
        if stop.said.kind == "move" and not stop.move % every:
            parts.append(text("soft mid", x, HEIGHT - 4, stop.move, 12))
        if stop.noted:
            parts.append(tag("circle", "bad" if stop.findings else "gold", cx=x, cy=6, r=3.5))
    for seat, own in lives.items():
        if own:
            turns = (f"L{x} {up(old)}L{to_x} {up(new)}" for (x, old), (to_x, new) in pairwise(own) if old != new)
            path = f"M{own[0][0]} {up(own[0][1])}{''.join(turns)}H{RIGHT}"
            area = tag("path", "area", d=f"{path}V{BOTTOM}H{own[0][0]}z")
            parts.append(tag("g", seat, area, tag("path", "trace", d=path)))
    return Markup(joined(parts))


def chances(stops: Sequence[Stop], chances: Mapping[Stop, float]) -> Markup:
    """A's share is shaded from below and B's from above."""

    def up(chance: float) -> float:
        return round(CHANCES_BOTTOM - (CHANCES_BOTTOM - CHANCES_TOP) * chance, 1)

    points = [(x, up(chances[stop])) for stop, x in across(stops).items() if stop in chances]
    parts = [text("soft end", LEFT - 3, up(value / 100) + 4, value, 11) for value in (0, 50, 100)]
    if points:
        path = "M" + "L".join(f"{x} {y}" for x, y in points)
        for seat, edge in zip(SEATS, (CHANCES_BOTTOM, CHANCES_TOP), strict=True):
            parts.append(tag("g", seat, tag("path", "share", d=f"{path}V{edge}H{points[0][0]}z")))
        parts += [tag("path", "rule", d=f"M{LEFT} {up(0.5)}H{RIGHT}"), tag("g", "A", tag("path", "trace", d=path))]
    return Markup(joined(parts))
