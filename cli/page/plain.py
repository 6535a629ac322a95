"""The board of a game that has no layout of its own: each player's facts, with the numbers first and then the zones."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import ceil

from ...domain.core.events import Event
from ...domain.core.position import Position
from ...domain.core.seats import SEATS, Seat
from ...domain.core.zones import Cards, named
from .scene import BAND, CHIP, INNER, MARGIN, Chip, Region, Scene
from .shapes import Box, Svg, moved, rect, text

HEIGHT = 480
LEGEND = ()
_ROW, _SIDE = BAND + 3, 190
_VALUE, _ZONE = (INNER + 3) / 4, (INNER + 3) / 2  # the width of a cell of each kind


def life(position: Position, seat: Seat) -> int | None:
    value = position.facts().get(f"{seat}.life")
    return value if isinstance(value, int) else None


def marks(scene: Scene, position: Position) -> list[Chip]:
    return []


def regions(scene: Scene, position: Position) -> Iterator[Region]:
    facts = position.facts()
    shared = (f"{path} {value}" for path, value in facts.items() if "." not in path and path not in ("turn", "winner"))
    box = Box(MARGIN, (HEIGHT - BAND) / 2, INNER, BAND)
    when = scene.localised("{}", " · ".join(shared))
    yield scene.clock(box, position, when, scene.localised("{} to move", position.turn))
    for seat in SEATS:
        yield scene.banner(Box(MARGIN, MARGIN if seat == "B" else HEIGHT - MARGIN - BAND, INNER, BAND), position, seat)
        own = {path: value for path, value in facts.items() if path.startswith(f"{seat}.")}
        values = [
            _value(scene, path, str(value))
            for path, value in own.items()
            if not (isinstance(value, tuple) or path.endswith(".count"))
        ]
        zones = [_zone(scene, path, cards) for path, cards in own.items() if isinstance(cards, tuple)]
        parts, y = list[Svg](), 0
        for cells, across, width in ((values, 4, _VALUE), (zones, 2, _ZONE)):
            for index, cell in enumerate(cells):
                row, column = divmod(index, across)
                parts.append(moved(f"translate({column * width:g} {y + row * _ROW})", cell))
            y += ceil(len(cells) / across) * _ROW
        body = moved(f"scale({min(1, _SIDE / max(y, 1)):.3g})", *parts)
        yield Region(Box(MARGIN, 34 if seat == "B" else HEIGHT - 34 - _SIDE, INNER, _SIDE), body, seat)


def _zone(scene: Scene, path: str, cards: Cards) -> Svg:
    known, label = tuple(named(cards)), scene.localised("{} {}", path[2:], len(cards))
    return scene.strip(Box(0, 0, _ZONE - 3, CHIP), path, label, scene.chips(known), known, len(cards)).body


def _value(scene: Scene, path: str, value: str) -> Svg:
    card = value if scene.history.title.card(value) else ""
    shown = scene.name(card) if card else value
    body = (
        rect("face edged", 0, 0, _VALUE - 3, BAND, 6),
        text("soft", 7, 16.5, path[2:], 12, _VALUE / 2 - 10),
        text("bold end", _VALUE - 10, 17, shown, 14, _VALUE / 2 - 10),
    )
    return scene.card(path, card, scene.localised("{}: {}", path, shown), *body)


def arrows(position: Position, events: Sequence[Event]) -> Iterator[Svg]:
    return iter(())
