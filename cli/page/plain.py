"""The board of a game that has no layout of its own: each player's facts, with the numbers first and then the zones."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from ...domain.core.events import Event
from ...domain.core.position import Position
from ...domain.core.seats import SEATS, Seat
from ...domain.core.text import say
from ...domain.core.zones import named
from .scene import BAND, CHIP, INNER, MARGIN, Chip, Region, Scene
from .shapes import NOTHING, Box, group, rect, text

HEIGHT = 400
LEGEND = ()
_COLUMNS, _ROW, _SIDE = 3, BAND + 3, 150
_CELL = (INNER + 3) / _COLUMNS


def life(position: Position, seat: Seat) -> int | None:
    value = position.facts().get(f"{seat}.life")
    return value if isinstance(value, int) else None


def marks(scene: Scene, position: Position) -> list[Chip]:
    return []


def regions(scene: Scene, position: Position) -> Iterator[Region]:
    facts = position.facts()
    shared = (f"{path} {value}" for path, value in facts.items() if "." not in path and path not in ("turn", "winner"))
    box = Box(MARGIN, (HEIGHT - BAND) / 2, INNER, BAND)
    yield scene.clock(box, position, say("{}", " · ".join(shared)), say("{} to move", position.turn))
    for seat in SEATS:
        yield scene.banner(Box(MARGIN, MARGIN if seat == "B" else HEIGHT - MARGIN - BAND, INNER, BAND), position, seat)
        own = {path: value for path, value in facts.items() if path.startswith(f"{seat}.")}
        values = [(path, str(value)) for path, value in own.items() if not isinstance(value, tuple)]
        values = [(path, value) for path, value in values if not path.endswith(".count")]
        parts = [
            group(
                "",
                _value(scene, *each),
                transform=f"translate({index % _COLUMNS * _CELL:g} {index // _COLUMNS * _ROW})",
            )
            for index, each in enumerate(values)
        ]
        y = -(-len(values) // _COLUMNS) * _ROW
        for path, cards in own.items():
            if isinstance(cards, tuple):
                known, label = tuple(named(cards)), say("{} {}", path[2:], len(cards))
                strip = scene.strip(Box(0, 0, INNER, CHIP), path, label, scene.chips(known), known, len(cards))
                parts.append(group("", strip.body, transform=f"translate(0 {y})"))
                y += _ROW
        body = group("", NOTHING.join(parts), transform=f"scale({min(1, _SIDE / max(y, 1)):.3g})")
        yield Region(Box(MARGIN, 34 if seat == "B" else HEIGHT - 34 - _SIDE, INNER, _SIDE), body, seat)


def _value(scene: Scene, path: str, value: str) -> Markup:
    card = value if scene.history.title.card(value) else ""
    shown = scene.name(card) if card else value
    body = (
        rect("face edged", 0, 0, _CELL - 3, BAND, 6),
        text("soft", 7, 16.5, path[2:], 12, _CELL / 2 - 10),
        text("bold end", _CELL - 10, 17, shown, 14, _CELL / 2 - 10),
    )
    return scene.card(path, card, say("{}: {}", path, shown), *body)


def arrows(position: Position, events: Sequence[Event]) -> Iterator[Markup]:
    return iter(())
