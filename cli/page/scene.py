"""The pieces that every game's board is made of. It notes each card that it shows, so that no other is published.

Each card, slot and pile carries its fact path as `data-path`, and a card that is known its id as `data-card`.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from itertools import accumulate
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from ...domain.core.events import place as zone_name
from ...domain.core.position import Position
from ...domain.core.seats import SEATS, Seat
from ...domain.core.text import Text, say
from ...domain.core.zones import Cards, Zone, named
from ...projections.history import History
from ...projections.invented import invented
from ...projections.narration import Narrator
from ...projections.printable import safe
from ...projections.results import outcome
from ...replays.notation.localising import local_move
from .shapes import NOTHING, Box, Svg, group, icon, joined, rect, span, text

Values = TypeVarTuple("Values")
Drawn = TypeVar("Drawn")
WIDTH = 480
MARGIN = 6
INNER = WIDTH - 2 * MARGIN
CHIP = 22  # the height of a row of small cards
BAND = 24  # of a player's name, a counter and the line between the two sides
_MORE = 33  # the width of the small card that stands for those with no room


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


class Scene:
    def __init__(self, history: History, narrator: Narrator) -> None:
        self.history = history
        self.narrator = narrator
        self.say = narrator.say
        self.drawn: dict[Hashable, Any] = {}
        self.shown: set[str] = set()
        self.invented = invented(history.title) - narrator.declared.keys()

    def move(self, text: str) -> str:
        """A statement in the page's language."""
        return local_move(text, self.narrator.title)

    def name(self, id: str, place: str = "") -> str:
        return self.narrator.card(id, place) + "*" * (id in self.invented)

    def player(self, seat: Seat) -> str:
        return self.history.header(f"player {seat}") or self.say(say("Player {}", seat))

    def vacancy(self, path: str, *children: Svg) -> Svg:
        """A place that holds nothing, so the Tab key passes it."""
        return group("", *children, data_path=path)

    def _spot(self, path: str, label: Text, *children: Svg, **data: str) -> Svg:
        """`label` is what a screen reader says."""
        return group(
            "", *children, data_path=path, **data, tabindex="0", role="button", aria_label=safe(self.say(label))
        )

    def card(self, path: str, id: str, label: Text, *children: Svg, place: str = "") -> Svg:
        """A drawing that shows its card's powers on hover, focus or tap, with the one at `place` marked."""
        if id[:1] in ("", "?"):
            return self._spot(path, label, *children)
        self.shown.add(id)
        return self._spot(path, label, *children, data_card=id, data_place=place)

    def pile(self, path: str, size: int, known: Cards, *children: Svg) -> Svg:
        """A drawing that lists a pile's known cards on hover, focus or tap."""
        copies = sorted(Counter(named(known)).items())
        self.shown.update(id for id, _ in copies)
        label = say("{}: {}", zone_name(path) if path else say("In effect"), size)
        return self._spot(path, label, *children, data_pile=" ".join(f"{id}:{count}" for id, count in copies))

    def chips(self, cards: Cards) -> tuple[Chip, ...]:
        copies = sorted(Counter(named(cards)).items())
        return tuple(Chip(id, self.name(id) + f" ×{count}" * (count > 1)) for id, count in copies)

    @once
    def row(self, box: Box, path: str, label: Text, zone: Zone) -> Region:
        """A zone as a strip."""
        return self.strip(box, path, label, self.chips(zone.known), zone.known, zone.size)

    @once
    def blank(self, box: Box) -> Region:
        return Region(box, NOTHING)

    @once
    def strip(self, box: Box, path: str, label: Text, chips: tuple[Chip, ...], known: Cards, size: int) -> Region:
        """A label and a row of small cards: the known ones by their whole names, the others by their backs."""
        words, backs = self.say(label), min(size - len(known), 10)
        x = span(words, 12) + 8 if words else 0
        room = box.w - x - (backs * 5 + 14 if backs else 0)
        widths = [span(chip.label, 12) + 12 for chip in chips]
        if sum(widths) + 3 * len(widths) > room:
            room -= _MORE * (len(chips) > 1)
            fit = sum(end <= room for end in accumulate(width + 3 for width in widths))
            widths = widths[:fit] or [room - 3] * (room > widths[0] / 2)
        faces: list[Svg] = []
        for chip, w in zip(chips, widths, strict=False):
            face = rect("face edged", x, 1, w, CHIP - 2, 5), text("mid", x + w / 2, 15.5, chip.label, 12, w - 6)
            faces.append(self.card(path, chip.card, say("{:verbatim}", chip.label), *face, place=chip.place))
            x += w + 3
        whole = [rect("clear", 0, 0, box.w, CHIP, 5), text("soft", 2, 15.5, words, 12)]
        if rest := len(chips) - len(widths):
            whole += rect("face edged", x, 1, _MORE - 3, CHIP - 2, 5), text("mid", x + 15, 15.5, f"+{rest}", 12)
            x += _MORE
        step = min(18, (box.w - x - 15) / max(backs - 1, 1))
        whole += [rect("back", x + step * index, 1, 15, CHIP - 2, 3) for index in range(backs)]
        return Region(box, joined((self.pile(path, size, known, *whole), *faces)), path[:1], (chips, size))

    def hand(self, box: Box, seat: Seat, zone: Zone) -> Region:
        return self.row(box, f"{seat}.hand", say("Hand {}", zone.size), zone)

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
        return Region(box, group("", *body, data_path=seat), seat)

    @once
    def counter(self, box: Box, path: str, label: Text, size: int, known: Cards) -> Region:
        body = (
            rect("well", 0, 0, box.w, box.h, 6),
            text("soft", 7, 16.5, self.say(label), 12, box.w - 36),
            text("bold end", box.w - 7, 17, size, 14),
        )
        return Region(box, self.pile(path, size, known, *body), path[0], size)

    def clock(self, box: Box, position: Position, when: Text, to_move: Text) -> Region:
        """The line between the two sides."""
        right = outcome(position.winner) if position.winner else to_move if position.turn else say("{}", "")
        return self._clock(box, position.winner or position.turn, when, right)

    @once
    def _clock(self, box: Box, seat: str, when: Text, right: Text) -> Region:
        body = (
            rect("band", 0, 0, box.w, box.h, 6),
            text("bold", 10, 16.5, self.say(when), 13, box.w * 0.53),
            text("bold end own", box.w - 10, 16.5, self.say(right), 13, box.w * 0.42),
        )
        return Region(box, joined(body), seat if seat in SEATS else "")

    def effects(self, box: Box, position: Position, marks: Sequence[Chip]) -> Region:
        chips = [
            Chip(each.card, self.say(say("{}'s {:power}", each.seat, each.power)), each.power.partition(".")[2])
            for each in position.lasting
        ]
        chips += marks
        cards = tuple(chip.card for chip in chips)
        return self.strip(box, "", say("In effect"), tuple(chips), cards, len(cards)) if chips else self.blank(box)
