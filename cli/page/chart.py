"""The course of a game: one line for each player, along the stops of the main line."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from markupsafe import Markup

from ...domain.core.seats import SEATS
from .drawing import Layout
from .shapes import NOTHING, group, tag, text
from .story import Stop

WIDTH, HEIGHT = 480, 160
LEFT, RIGHT, TOP, BOTTOM = 28, 470, 16, 140


def across(index: int, stops: Sequence[Stop]) -> float:
    return round(LEFT + (RIGHT - LEFT) * index / max(len(stops) - 1, 1), 2)


def chart(layout: Layout, stops: Sequence[Stop]) -> Markup:
    gauges = {seat: [layout.gauge(stop.position, seat) for stop in stops] for seat in SEATS}
    top = max(1, *(number for own in gauges.values() for gauge in own for number in gauge))

    def up(value: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * max(value, 0) / top, 1)

    parts: list[Markup] = []
    for value in dict.fromkeys((0, top // 2, top)):
        parts.append(tag("path", "rule", d=f"M{LEFT} {up(value)}H{RIGHT}"))
        parts.append(text("soft end", LEFT - 6, up(value) + 4, value, 11))
    every = next(step for step in (1, 2, 5, 10, 20, 50, 100, 500, 5000, 50000) if stops[-1].move <= 10 * step)
    for index, stop in enumerate(stops):
        x = across(index, stops)
        if stop.said.kind == "move" and not stop.move % every:
            parts.append(text("soft mid", x, HEIGHT - 5, stop.move, 11))
        if stop.findings or stop.notes or stop.variations or stop.said.kind == "ruling":
            parts.append(tag("circle", "bad" if stop.findings else "gold", cx=x, cy=6, r=3.5))
    for seat, own in gauges.items():
        turns = (
            f"L{across(index, stops)} {up(old)}L{across(index + 1, stops)} {up(new)}"
            for index, ((old, _), (new, _)) in enumerate(pairwise(own))
            if old != new
        )
        path = f"M{LEFT} {up(own[0][0])}{''.join(turns)}H{RIGHT}"
        parts.append(group(seat, tag("path", "area", d=f"{path}V{BOTTOM}H{LEFT}z"), tag("path", "trace", d=path)))
    return NOTHING.join(parts)
