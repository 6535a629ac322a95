"""A position for reading. Each game has its own layout, in the module of its name; the rest is shared."""

from __future__ import annotations

from collections.abc import Iterator
from importlib import import_module
from typing import NamedTuple

from ...domain.core.events import place
from ...domain.core.parts import optional_module
from ...domain.core.position import Position
from ...domain.core.seats import Seat
from ...domain.core.text import say
from ...domain.core.zones import Cards, named
from ...projections.history import History, Point
from ...projections.invented import users_packs
from ...projections.languages import localise, localised, translate
from ...projections.narration import Narrator
from .findings import outcome
from .terminal import WIDTH, bold, cut, dim, safe, seat_colour, spread, width, wrap


class TextBoard(NamedTuple):
    """What a layout needs beside the position."""

    history: History
    narrator: Narrator

    def card(self, id: str, place: str = "") -> str:
        return safe(self.narrator.card(id, place))

    def player(self, seat: Seat, right: str) -> str:
        name = cut(safe(self.history.header(f"player {seat}")), WIDTH - width(right) - 4)
        return spread(seat_colour(seat, f"{seat} {name}".strip()), right)

    def listing(self, label: str, cards: Cards) -> Iterator[str]:
        """A zone's cards, if any of them is known."""
        if named(cards):
            yield from wrap(safe(self.narrator.cards(cards)), dim(f"  {translate(label)}: "), "    ")

    def effects(self, position: Position) -> Iterator[str]:
        for effect in position.lasting:
            told = say("{}'s {:power}, {:until}", effect.seat, effect.power, effect.until)
            if zones := [place(target) for target in effect.targets if "." in target]:
                told = say("{}'s {:power} on {}, {:until}", effect.seat, effect.power, zones[0], effect.until)
            yield from wrap(safe(self.narrator.say(told)), dim(localised("In effect") + ": "))


def board_lines(history: History, point: Point, position: Position, view: str) -> Iterator[str]:
    scene = TextBoard(history, Narrator.of(history))
    move = history.steps[point.steps - 1].move
    where = localised("move {} of {}", move, history.moves) if move else localised("start")
    right = localised("{} · view {:word}", where if point.events is None else localised("inside {}", where), view)
    name = cut(safe(history.header("id") or translate(history.title.display_name)), WIDTH - width(right) - 2)
    yield spread(bold(name), dim(right))
    own = optional_module(f"{__package__}.{history.title.name.replace('-', '_')}")
    layout = own or import_module(f"{history.title.package}.drawing")  # a game from another package brings its own
    yield from layout.lines(scene, position)
    yield from scene.effects(position)
    official = history.result if point == history.point("end") else ""
    if position.winner:
        yield bold(localised("Game over: {}", outcome(position.winner)))
    if official and official != position.winner:
        yield bold(localised("Official result: {}", outcome(official)))
    yield from invented_note(history)


def invented_note(history: History) -> Iterator[str]:
    yield from (dim(localise(each)) for each in users_packs(history.title))
    names = history.header("cards").casefold()
    for pack in (history.title.pack(name) for name in history.title.unprinted if name in names):
        if pack.invented:
            cards = Narrator(history.title).cards(tuple(card.id for card in pack.cards))
            yield dim(localised("Invented cards, not in any box: {}", cards))
