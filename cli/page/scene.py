"""The pieces that both games' boards are made of. It notes each card that it shows, so that no other is published."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from functools import cache
from typing import NamedTuple, TypeVarTuple

from markupsafe import Markup

from ...domain.core.position import Position
from ...domain.core.seats import Seat
from ...domain.core.text import Text, say
from ...domain.core.zones import Cards, named
from ...projections.history import History
from ...projections.invented import invented
from ...projections.narration import Narrator
from .shapes import NOTHING, Box, group, icon, rect, span, text

Values = TypeVarTuple("Values")
WIDTH = 480
MARGIN = 8
INNER = WIDTH - 2 * MARGIN
CHIP = 24  # the height of a row of small cards
_NARROWEST = 58  # of a small card whose name can still be read


class Region(NamedTuple):
    """One part of a board, drawn from its own corner. It is lit when a move changes its `state`."""

    box: Box
    body: Markup
    seat: Seat = ""
    state: object = None
    score: tuple[object, int] | None = None  # whose number it is, and the number; a change gets a badge


class Chip(NamedTuple):
    card: str
    label: str
    place: str = ""


def once(draw: Callable[[Scene, *Values], Region]) -> Callable[[Scene, *Values], Region]:
    """For a region that depends only on its arguments. A move changes few regions, so a scene draws each once."""

    def drawn(scene: Scene, *values: *Values) -> Region:
        key = draw, values
        if (region := scene.drawn.get(key)) is None:
            region = scene.drawn[key] = draw(scene, *values)
        return region

    return drawn


class Scene:
    def __init__(self, history: History, narrator: Narrator) -> None:
        self.history = history
        self.narrator = narrator
        self.say = cache(narrator.say)  # a board says the same few things at every move
        self.drawn: dict[Hashable, Region] = {}
        self.shown: set[str] = set()
        self.invented = invented(history.title) - narrator.declared.keys()

    def name(self, id: str, place: str = "") -> str:
        return self.narrator.card(id, place) + "*" * (id in self.invented)

    def player(self, seat: Seat) -> str:
        return self.history.header(f"player {seat}") or self.say(say("Player {}", seat))

    def card(self, id: str, *children: str, place: str = "", kind: str = "") -> Markup:
        """A drawing that shows its card's powers on hover or tap, with the one at `place` marked."""
        if id[:1] in ("", "?"):
            return group(kind, *children)
        self.shown.add(id)
        return group(kind, *children, data_card=id, data_place=place)

    def pile(self, cards: Cards, *children: str) -> Markup:
        """A drawing that lists a pile's known cards on hover or tap."""
        copies = sorted(Counter(named(cards)).items())
        self.shown.update(id for id, _ in copies)
        return group("", *children, data_pile=" ".join(f"{id}:{count}" for id, count in copies))

    def chips(self, cards: Cards) -> tuple[Chip, ...]:
        copies = sorted(Counter(named(cards)).items())
        return tuple(Chip(id, self.name(id) + f" ×{count}" * (count > 1)) for id, count in copies)

    @once
    def row(self, box: Box, seat: Seat, label: Text, known: Cards, size: int) -> Region:
        """A zone as a strip."""
        return self.strip(box, seat, label, self.chips(known), size - len(known))

    @once
    def strip(self, box: Box, seat: Seat, label: Text, chips: tuple[Chip, ...], unseen: int) -> Region:
        """A label and a row of small cards: the known ones by name, the others by their backs."""
        words = self.say(label)
        x = span(words, 12) + 8
        body, backs = [text("soft", 2, 16.5, words, 12)], min(unseen, 10)
        room = box.w - x - (backs * 6 + 14 if backs else 0)
        widths = [span(chip.label, 12) + 12 for chip in chips]
        fit = len(chips)
        if sum(widths) + 3 * fit > room:
            fit = fit if _NARROWEST * fit <= room else int(max(room - 34, 0) // _NARROWEST)
            share = (room - 34 * (fit < len(chips))) / max(fit, 1) - 3
            widths = [min(each, share) for each in widths]
        for chip, w in zip(chips[:fit], widths, strict=False):
            tight = w - 6 if w < span(chip.label, 12) + 12 else 0
            face = rect("face edged", x, 1, w, 22, 5), text("mid", x + w / 2, 16.5, chip.label, 12, tight)
            body.append(self.card(chip.card, *face, place=chip.place))
            x += w + 3
        if rest := tuple(chip.card for chip in chips[fit:]):
            more = rect("face edged", x, 1, 30, 22, 5), text("mid", x + 15, 16.5, f"+{len(rest)}", 12)
            body.append(self.pile(rest, *more))
            x += 33
        step = min(19, (box.w - x - 16) / max(backs - 1, 1))
        body += [rect("back", x + step * index, 1, 16, 22, 3) for index in range(backs)]
        return Region(box, NOTHING.join(body), seat, (chips, unseen))

    def hand(self, box: Box, position: Position, seat: Seat) -> Region:
        zone = position.zone(f"{seat}.hand")
        return self.row(box, seat, say("Hand {}", zone.size), zone.known, zone.size)

    def banner(self, box: Box, position: Position, seat: Seat) -> Region:
        """A player's seat and name, filled in while it is their turn."""
        active = position.winner == seat or (position.turn == seat and not position.winner)
        return self._banner(box, seat, active, position.winner == seat)

    @once
    def _banner(self, box: Box, seat: Seat, active: bool, won: bool) -> Region:
        body = (
            rect("own" if active else "tint", 0, 0, box.w, box.h),
            text("bold mid " + ("on" if active else "own"), 15, 19, seat, 15),
            text("bold on" if active else "bold", 32, 19, self.player(seat), 15, box.w - 58),
            icon("crown", box.w - 22, 7, "on") if won else NOTHING,
        )
        return Region(box, NOTHING.join(body), seat)

    @once
    def counter(self, box: Box, seat: Seat, label: Text, size: int, known: Cards) -> Region:
        body = (
            rect("well", 0, 0, box.w, box.h),
            text("soft", 8, 18.5, self.say(label), 12, box.w - 32),
            text("bold end", box.w - 8, 19, size, 15),
        )
        return Region(box, self.pile(known, *body), seat, size)

    def clock(self, box: Box, position: Position, when: Text, to_move: Text) -> Region:
        """The line between the two sides."""
        seat, right = position.winner or position.turn, to_move if position.turn else say("{}", "")
        if position.winner:
            right = outcome(position.winner)
        body = (
            rect("band", 0, 0, box.w, box.h),
            text("bold", 10, 18.5, self.say(when), 13, box.w * 0.56),
            text("bold end own", box.w - 10, 18.5, self.say(right), 13, box.w * 0.38),
        )
        return Region(box, NOTHING.join(body), seat)

    def effects(self, box: Box, position: Position, marks: Sequence[Chip]) -> Region:
        chips = [
            Chip(each.card, self.say(say("{}'s {:power}", each.seat, each.power)), each.power.partition(".")[2])
            for each in position.lasting
        ]
        chips += marks
        return self.strip(box, "", say("In effect"), tuple(chips), 0) if chips else Region(box, NOTHING)


def outcome(winner: str) -> Text:
    return say("Drawn") if winner == "draw" else say("{} wins", winner)
