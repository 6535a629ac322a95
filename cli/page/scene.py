"""The pieces that every game's board is made of. It notes each card that it shows, so that no other is published.

Each card, slot and pile carries its fact path as `data-path`, and a card that is known its id as `data-card`.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from functools import cache
from itertools import accumulate
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from ...domain.core.events import place as zone_name
from ...domain.core.position import Position
from ...domain.core.seats import SEATS, Seat
from ...domain.core.text import say
from ...domain.core.zones import Cards, Zone, named
from ...projections.history import History
from ...projections.invented import invented
from ...projections.narration import Narrator
from ...projections.results import outcome
from ...replays.notation.localising import local_move
from .shapes import NOTHING, Box, Svg, attribute, group, icon, joined, rect, span, text

Values = TypeVarTuple("Values")
Drawn = TypeVar("Drawn")
WIDTH = 480
MARGIN = 6
INNER = WIDTH - 2 * MARGIN
CHIP = 22  # the height of a row of small cards
BAND = 24  # of a player's name, a counter and the line between the two sides
_MORE = 33  # the width of the small card that stands for those with no room
_BUTTON = attribute("tabindex", "0") + attribute("role", "button")


class Region(NamedTuple):
    """One part of a board, drawn from its own corner. It is lit when a move changes its `state`."""

    box: Box
    body: Svg
    seat: Seat = ""
    state: object = None
    score: tuple[object, int] | None = None  # whose number it is, and the number; a change gets a badge
    turns: bool = False  # on a flipped board it also changes between left and right, as a slot does


class Chip(NamedTuple):
    card: str
    label: str
    place: str = ""


def once(draw: Callable[[Scene, *Values], Drawn]) -> Callable[[Scene, *Values], Drawn]:
    """For regions that depend only on the arguments. A move changes few regions, so a scene draws each once."""

    def drawn(scene: Scene, *values: *Values) -> Drawn:
        key = draw, values
        if (region := scene.drawn.get(key)) is None:
            region = scene.drawn[key] = draw(scene, *values)
        return region

    return drawn


def _remembering(narrator: Narrator) -> Callable[..., str]:
    @cache
    def localised(template: str, *values: Hashable) -> str:
        """A message in words. Plain values are quicker to look up than a `Text` is to make."""
        return narrator.say(say(template, *values))

    return localised


def _copies(cards: Cards) -> dict[str, int]:
    return {id: cards.count(id) for id in sorted({*named(cards)})}


def _spot(path: str, data: str, label: str, children: tuple[Svg, ...]) -> Svg:
    """A drawing that takes the focus. `label` is what a screen reader says."""
    return group(attribute("data_path", path) + data + _BUTTON + attribute("aria_label", label), *children)


class Scene:
    def __init__(self, history: History, narrator: Narrator) -> None:
        self.history = history
        self.narrator = narrator
        self.say = narrator.say
        self.localised = _remembering(narrator)
        self.drawn: dict[Hashable, Any] = {}
        self.shown: set[str] = set()
        self.invented = invented(history.title) - narrator.declared.keys()

    def move(self, text: str) -> str:
        """A statement in the page's language."""
        return local_move(text, self.narrator.title)

    def name(self, id: str, place: str = "") -> str:
        return self.narrator.card(id, place) + "*" * (id in self.invented)

    def player(self, seat: Seat) -> str:
        return self.history.header(f"player {seat}") or self.localised("Player {}", seat)

    def vacancy(self, path: str, *children: Svg) -> Svg:
        """A place that holds no card, so the Tab key passes it."""
        return group(attribute("data_path", path), *children)

    def card(self, path: str, id: str, label: str, *children: Svg, place: str = "") -> Svg:
        """A drawing that shows its card's powers on hover, focus or tap, with the one at `place` marked."""
        if id[:1] in ("", "?"):
            return _spot(path, "", label, children)
        self.shown.add(id)
        return _spot(path, attribute("data_card", id) + attribute("data_place", place), label, children)

    def pile(self, path: str, size: int, known: Cards, *children: Svg) -> Svg:
        """A drawing that lists a pile's known cards on hover, focus or tap."""
        copies = _copies(known)
        self.shown.update(copies)
        listed = " ".join([f"{id}:{count}" for id, count in copies.items()])
        return _spot(path, attribute("data_pile", listed), f"{self._pile_name(path)}: {size}", children)

    @once
    def _pile_name(self, path: str) -> str:
        return self.say(zone_name(path) if path else say("In effect"))

    def chips(self, cards: Cards) -> tuple[Chip, ...]:
        return tuple([Chip(id, self.name(id) + f" ×{count}" * (count > 1)) for id, count in _copies(cards).items()])

    @once
    def row(self, box: Box, path: str, label: str, zone: Zone) -> Region:
        """A zone as a strip."""
        return self.strip(box, path, label, self.chips(zone.known), zone.known, zone.size)

    @once
    def blank(self, box: Box) -> Region:
        return Region(box, NOTHING)

    @once
    def strip(self, box: Box, path: str, label: str, chips: tuple[Chip, ...], known: Cards, size: int) -> Region:
        """A label and a row of small cards: the known ones by their whole names, the others by their backs."""
        backs = min(size - len(known), 10)
        x = span(label, 12) + 8 if label else 0
        room = box.w - x - (backs * 5 + 14 if backs else 0)
        widths = [span(chip.label, 12) + 12 for chip in chips]
        if sum(widths) + 3 * len(widths) > room:
            room -= _MORE * (len(chips) > 1)
            fit = sum(end <= room for end in accumulate(width + 3 for width in widths))
            widths = widths[:fit] or [room - 3] * (room > widths[0] / 2)
        faces: list[Svg] = []
        for chip, w in zip(chips, widths, strict=False):
            face = rect("face edged", x, 1, w, CHIP - 2, 5), text("mid", x + w / 2, 15.5, chip.label, 12, w - 6)
            faces.append(self.card(path, chip.card, chip.label, *face, place=chip.place))
            x += w + 3
        whole = [rect("clear", 0, 0, box.w, CHIP, 5), text("soft", 2, 15.5, label, 12)]
        if rest := len(chips) - len(widths):
            whole += rect("face edged", x, 1, _MORE - 3, CHIP - 2, 5), text("mid", x + 15, 15.5, f"+{rest}", 12)
            x += _MORE
        step = min(18, (box.w - x - 15) / max(backs - 1, 1))
        whole += [rect("back", x + step * index, 1, 15, CHIP - 2, 3) for index in range(backs)]
        return Region(box, joined((self.pile(path, size, known, *whole), *faces)), path[:1], (chips, size))

    def hand(self, box: Box, seat: Seat, zone: Zone) -> Region:
        return self.row(box, f"{seat}.hand", self.localised("Hand {}", zone.size), zone)

    def banner(self, box: Box, position: Position, seat: Seat) -> Region:
        """A player's seat and name, filled in while it is their turn."""
        active = position.winner == seat or (position.turn == seat and not position.winner)
        return self._banner(box, seat, active, position.winner == seat)

    @once
    def _banner(self, box: Box, seat: Seat, active: bool, won: bool) -> Region:
        body = (
            rect("own" if active else "tint", 0, 0, box.w, box.h, 6),
            text("bold mid on" if active else "bold mid", 14, 17, seat, 14),
            text("bold on" if active else "bold", 29, 17, self.player(seat), 14, box.w - 54),
            icon("crown", box.w - 22, 5, "on crown") if won else NOTHING,
        )
        return Region(box, self.vacancy(seat, *body), seat)

    @once
    def counter(self, box: Box, path: str, label: str, size: int, known: Cards) -> Region:
        body = (
            rect("well", 0, 0, box.w, box.h, 6),
            text("soft", 7, 16.5, label, 12, box.w - 36),
            text("bold end", box.w - 7, 17, size, 14),
        )
        return Region(box, self.pile(path, size, known, *body), path[0], size)

    def clock(self, box: Box, position: Position, when: str, to_move: str) -> Region:
        """The line between the two sides."""
        right = self.say(outcome(position.winner)) if position.winner else to_move if position.turn else ""
        return self._clock(box, position.winner or position.turn, when, right)

    @once
    def _clock(self, box: Box, seat: str, when: str, right: str) -> Region:
        body = (
            rect("band", 0, 0, box.w, box.h, 6),
            text("bold", 10, 16.5, when, 13, box.w * 0.53),
            text("bold end own", box.w - 10, 16.5, right, 13, box.w * 0.42),
        )
        return Region(box, joined(body), seat if seat in SEATS else "")

    def effects(self, box: Box, position: Position, marks: Sequence[Chip]) -> Region:
        chips = [
            Chip(each.card, self.localised("{}'s {:power}", each.seat, each.power), each.power.partition(".")[2])
            for each in position.lasting
        ]
        chips += marks
        if not chips:
            return self.blank(box)
        cards = tuple([chip.card for chip in chips])
        return self.strip(box, "", self.localised("In effect"), tuple(chips), cards, len(cards))
