"""The Gun and Gun board: each player's life and skill, their two guns side by side, and their piles."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

import click

from ...domain.core.seats import Seat
from ...domain.core.zones import Cards, named
from ...domain.gun_and_gun.position import COUNTERS, HIT_KNOWN, RUNNING, SEALED, STARTING_LIFE, Position
from ...projections.languages import localised, translate
from .board import TextBoard
from .terminal import WIDTH, bold, cut, dim, pad, spread, width, wrap

CELL = (WIDTH - 8) // 2
BAR = 30


def lines(scene: TextBoard, position: Position) -> Iterator[str]:
    yield _clock(position)
    for seat in ("B", "A"):
        yield ""
        yield from _side(scene, position, seat)


def _clock(position: Position) -> str:
    if not position.clock:
        return localised("Set-up") + f" · {localised('{} goes first', position.first)}" * bool(position.first)
    to_move = f" · {localised('{} to move', position.turn)}" if position.turn and not position.winner else ""
    return spread(localised("Turn {}", position.clock) + to_move, dim(localised("● load  ◆ special bullet  ○ room")))


def _life(position: Position, seat: Seat) -> str:
    life, burst = position.sides[seat].life, position.in_burst(seat)
    full = max(min(life * BAR // STARTING_LIFE, BAR), 0)
    bar = click.style("█" * full, fg="red" if burst else "green") + dim("░" * (BAR - full))
    warning = click.style(localised("BURST") + " ", fg="red", bold=True) * burst
    return f"{warning}{localised('life')} {bold(f'{life:>2}')} {bar}"


def _skill(scene: TextBoard, position: Position, seat: Seat) -> str:
    side = position.sides[seat]
    if not side.skill:
        return ""
    if side.skill[0] == "?":
        return f" · {localised('skill')} {_facing(up=side.skill_used)}"
    return f" · {scene.card(side.skill)} {dim(f'({_facing(up=side.skill_used)})')}"


def _facing(*, up: bool) -> str:
    return localised("face up") if up else localised("face down")


def _marks(scene: TextBoard, position: Position, seat: Seat) -> Iterator[str]:
    for counter in COUNTERS:
        if count := position.marked(seat, counter):
            yield click.style(localised("{:word} counters {}", counter, count), fg="red", bold=True)
    if position.marked(seat, RUNNING):
        yield localised("the skill's effect goes on")
    for card in position.used_up(seat):
        yield localised("{} has been used", scene.card(card))


def _side(scene: TextBoard, position: Position, seat: Seat) -> Iterator[str]:
    side = position.sides[seat]
    zones = {name: position.zone(f"{seat}.{name}") for name in ("hand", "voltage", "set", "discard")}
    yield scene.player(seat, _life(position, seat))
    gunner = side.gunner and click.style(scene.card(side.gunner), fg="yellow", bold=True)
    yield f"  {gunner or dim(localised('no gunner yet'))}{_skill(scene, position, seat)}"
    if marks := list(_marks(scene, position, seat)):
        yield "  " + " · ".join(marks)
    if side.picked:
        yield dim(f"  {localised('picked, face down')}: ") + scene.card(side.picked)
    if side.guns:
        rule = ["─" * (CELL + 2)] * len(side.guns)
        yield dim(" ┌" + "┬".join(rule) + "┐")
        for texts in zip(*(_gun(scene, position, gun) for gun in position.guns(seat)), strict=True):
            yield " " + dim("│") + "".join(f" {pad(text, CELL)} {dim('│')}" for text in texts)
        yield dim(" └" + "┴".join(rule) + "┘")
    yield "  " + " · ".join(f"{translate(name)} {bold(str(zone.size))}" for name, zone in zones.items())
    for gun in position.guns(seat):
        yield from _listing(scene, f"{scene.card(gun[2:])}, {_facing(up=True)}", position.zone(f"{gun}.up").cards)
        yield from _listing(scene, f"{scene.card(gun[2:])}, {_facing(up=False)}", position.zone(gun).cards)
        yield from scene.listing(localised("top of the {} deck", scene.card(gun[2:])), position.zone(f"{gun}.deck").top)
    for name in ("field", "resolving", "set", "hand", "voltage", "discard"):
        yield from _listing(scene, translate(name), position.zone(f"{seat}.{name}").cards)


def _gun(scene: TextBoard, position: Position, gun: str) -> tuple[str, str]:
    load, most, hit = (int(str(position.derived(f"{gun}.{name}"))) for name in ("load", "max", "hit"))
    down = position.zone(gun).size
    special = max(load - down, 0) if position.zone(f"{gun}.up").size else 0
    chamber = click.style("◆" * special, fg="yellow") + "●" * min(down, 10) + dim("○" * (most - special - down))
    if position.is_down(gun[0], gun[2:]):
        power = click.style(localised("face down"), fg="red", bold=True)
    elif position.marked(gun[0], f"{gun[2:]}.{SEALED}"):
        power = click.style(localised("sealed"), fg="red", bold=True)
    elif position.derived(f"{gun}.{HIT_KNOWN}") == "no":
        power = bold(localised("{} HIT", "?"))
    else:
        power = bold(localised("{} HIT", hit)) if hit else dim(localised("no HIT"))
    deck = position.zone(f"{gun}.deck").size
    left = f"{localised('deck')} {deck}"
    fired = dim(" " + localised("fired")) * bool(position.times(gun[0], "fire", gun[2:]))
    name = bold(cut(scene.card(gun[2:]), CELL - width(fired + left) - 1)) + fired
    left = click.style(left, fg="red") if deck < 4 else left
    return spread(name, left, CELL), spread(f"{chamber} {load}/{most}", power, CELL)


def _listing(scene: TextBoard, label: str, cards: Cards) -> Iterator[str]:
    """A pile by name and number, as a deck has up to ten copies of a card."""
    if known := Counter(map(scene.card, named(cards))):
        names = [name + f" ×{copies}" * (copies > 1) for name, copies in known.items()]
        unseen = len(cards) - known.total()
        yield from wrap(", ".join(names + [localised("{} unseen", unseen)] * bool(unseen)), dim(f"  {label}: "), "    ")
