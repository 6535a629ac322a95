"""The Pixel Tactics board: the two units face each other, with B's columns mirrored as A sees them."""

from __future__ import annotations

from collections.abc import Iterator

import click

from ...domain.core.seats import Seat
from ...domain.pixel_tactics.grid import LAYOUT, ROWS
from ...domain.pixel_tactics.position import Piece, Position
from ...projections.languages import localised, translate
from .board import TextBoard
from .terminal import bold, count, cut, dim, pad, spread, width, wrap

CELL = 20
LABEL = 10
Tag = tuple[str, str]  # in full, and for where that does not fit


def lines(scene: TextBoard, position: Position) -> Iterator[str]:
    yield _clock(position)
    yield from _side(scene, position, "B")
    yield _rule("┌┬┐─")
    for row in (2, 1, 0):
        yield from _row(scene, position, "B", row)
        yield _rule("├┼┤─" if row else "╞╪╡═")
    for row in (0, 1, 2):
        yield from _row(scene, position, "A", row)
        yield _rule("├┼┤─" if row < 2 else "└┴┘─")
    yield from _side(scene, position, "A")


def _clock(position: Position) -> str:
    if not position.round:
        return localised("Set-up: the players pick their leaders")
    round_ = localised("Round {} (ceasefire)" if position.ceasefire else "Round {}", position.round)
    parts = [round_, localised("{:word} wave", ROWS[position.wave])]
    if position.turn and not position.winner and not position.between_turns:
        extra = " " + localised("+{} for orders", position.order_actions) if position.order_actions else ""
        parts.append(localised("{} to move, {}", position.turn, count(position.actions, "action")) + extra)
    text, legend = " · ".join(parts), localised("atk, damage/life")
    return spread(text, dim(legend)) if width(text) < 62 else text


def _side(scene: TextBoard, position: Position, seat: Seat) -> Iterator[str]:
    zones = {name: position.zone(f"{seat}.{name}") for name in ("hand", "deck", "discard")}
    reserve_word = localised("reserve")
    parts = [localised("first player")] * (position.first == seat) + [
        f"{translate(name)} {zone.size}" for name, zone in zones.items()
    ]
    yield scene.player(seat, " · ".join([*parts, f"{reserve_word} {len(position.reserve(seat))}"]))
    reserve = [
        f"{scene.card(op.card)} ({count(op.markers, 'marker')})" for op in position.operations if op.seat == seat
    ]
    traps = position.zone(f"{seat}.reserve").cards
    reserve += [localised("a trap") if card == "?" else localised("{} (trap)", scene.card(card)) for card in traps]
    if reserve:
        yield from wrap(", ".join(reserve), dim(f"  {reserve_word}: "), "    ")
    yield from scene.listing("leader, face down", position.zone(f"{seat}.chosen").cards)
    yield from scene.listing("hand", zones["hand"].cards)
    yield from scene.listing("top of deck", zones["deck"].top)
    yield from scene.listing("set aside", position.zone(f"{seat}.aside").cards)
    yield from scene.listing("resolving", position.zone(f"{seat}.resolving").cards)
    yield from scene.listing("discard", zones["discard"].cards)


def _rule(strokes: str) -> str:
    left, middle, right, line = strokes
    return " " * LABEL + dim(left + middle.join([line * (CELL + 2)] * 3) + right)


def _row(scene: TextBoard, position: Position, seat: Seat, row: int) -> Iterator[str]:
    names = LAYOUT[row] if seat == "A" else LAYOUT[row][::-1]
    cells = [_cell(scene, position, f"{seat}.{name}") for name in names]
    active = position.round and row == position.wave and not position.winner
    name = translate(ROWS[row])
    label = click.style(f"▶{name}", fg="yellow", bold=True) if active else dim(f" {name}")
    bar = dim("│")
    for margin, texts in zip((label, ""), zip(*cells, strict=True), strict=True):
        yield pad(margin, LABEL) + bar + bar.join(f" {pad(text, CELL)} " for text in texts) + bar


def _cell(scene: TextBoard, position: Position, slot: str) -> tuple[str, str]:
    piece, label = position.grid.get(slot), scene.narrator.facts(slot[2:])
    if not piece:
        return dim(label), ""
    tags = [(localised("acted"), "✓")] * position.spent(piece)
    if piece.corpse:
        name = "" if piece.card == "?" else cut(scene.card(piece.card), CELL - 3 - width(label))
        below = dim("   " + localised("corpse")) if piece.inert else _numbers(piece, tags)
        return dim(f"{label} † {name}"), below
    tags += [(localised("lvl {}", piece.markers), f"L{piece.markers}")] * bool(piece.markers)
    if piece.leader:
        name = click.style(cut(scene.card(piece.card, "leader"), CELL), fg="yellow", bold=True)
        return name, _numbers(piece, tags)
    name = f"{dim(label)} {bold(cut(scene.card(piece.card), CELL - 1 - width(label)))}"
    tag = next((tag for tag in (tags[0] if tags else ()) if width(name) + width(tag) < CELL), "")
    row = position.power_row(piece)
    given = [(translate(ROWS[row]), ROWS[row][0].upper())] if row >= 0 else []
    return spread(name, dim(tag), CELL), _numbers(piece, given)


def _numbers(piece: Piece, tags: list[Tag]) -> str:
    lethal = piece.damage >= piece.life
    damage = f"{piece.damage}/{piece.life}" + "!" * lethal
    colour = "red" if lethal else "yellow" if piece.damage else "green"
    numbers = f"{localised('atk {}', piece.attack)} {click.style(damage, fg=colour, bold=lethal)}"
    keywords = {
        "intercept": (localised("intercept"), localised("int")),
        "ranged-attack": (localised("ranged"), localised("rng")),
    }
    # The longest wording that fits.
    for short in (0, 1):
        right = " ".join(tag[short] for tag in (*map(keywords.__getitem__, piece.keywords), *tags))
        if width(numbers) + width(right) < CELL:
            return spread(numbers, dim(right), CELL)
    return numbers
