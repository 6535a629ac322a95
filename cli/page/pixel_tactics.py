"""The Pixel Tactics board: the two units face each other, with B's columns mirrored as A sees them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from ...domain.core.events import Event
from ...domain.core.seats import SEATS, Seat
from ...domain.core.text import say
from ...domain.core.zones import Cards, named
from ...domain.pixel_tactics.events.units import AttackDeclared, CardsShifted, DamageDealt
from ...domain.pixel_tactics.grid import LEADER_SLOT, PLACES, ROWS, Who
from ...domain.pixel_tactics.position import Position
from .scene import BAND, CHIP, INNER, MARGIN, Chip, Region, Scene, once
from .shapes import NOTHING, Box, arrow, bar, emblem, group, icon, rect, span, text

HEIGHT = 478
LEGEND = (
    ("sword", say("attack")),
    ("heart", say("life left")),
    ("intercept", say("intercept")),
    ("ranged-attack", say("ranged attack")),
    ("tick", say("has acted")),
)
_SIGNS = dict(LEGEND)
W, H, GAP, RAIL = 142, 52, 4, 17
_FRONT = HEIGHT / 2
_SLOTS = {
    slot: Box(
        MARGIN + RAIL + (W + GAP) * (place.column if place.seat == "A" else 2 - place.column),
        _FRONT + 16 + (H + GAP) * place.row if place.seat == "A" else _FRONT - 16 - H - (H + GAP) * place.row,
        W,
        H,
    )
    for slot, place in PLACES.items()
}


class _Face(NamedTuple):
    """What is drawn of a piece, and lights its slot when it changes."""

    damage: int
    attack: int
    life: int
    keywords: tuple[str, ...]
    markers: int
    corpse: bool
    power_row: int


def life(position: Position, seat: Seat) -> int | None:
    leader = position.grid.get(LEADER_SLOT[seat])
    return leader.life - leader.damage if leader else None


def marks(scene: Scene, position: Position) -> list[Chip]:
    """Every mark lies on a card."""
    return []


def regions(scene: Scene, position: Position) -> Iterator[Region]:
    when = say("Round {} · {:word} wave", position.round, ROWS[position.wave]) if position.round else say("Set-up")
    when = say("{} · ceasefire", when) if position.ceasefire else when
    actions = position.actions + position.order_actions
    to_move = say("{} to move {}", position.turn, "●" * actions if actions < 6 else f"●×{actions}")
    yield scene.clock(Box(MARGIN, _FRONT - BAND / 2, INNER, BAND), position, when, to_move)
    for seat in SEATS:
        yield from _side(scene, position, seat)
    for slot, box in _SLOTS.items():
        piece, place = position.grid.get(slot), PLACES[slot]
        if place.column != 1:
            active = bool(position.round) and place.row == position.wave and not position.winner
            yield _rail(scene, box, place.row, active)
        if not piece:
            yield _empty(scene, slot, position.zone(f"{slot[0]}.chosen").cards if slot == LEADER_SLOT[slot[0]] else ())
        elif piece.inert:
            yield _corpse(scene, piece.who)
        else:
            face = _Face(
                piece.damage,
                piece.attack,
                piece.life,
                piece.keywords,
                piece.markers,
                piece.corpse,
                position.power_row(piece),
            )
            yield _piece(scene, piece.who, face, position.spent(piece))


def _side(scene: Scene, position: Position, seat: Seat) -> Iterator[Region]:
    outer, inner = (HEIGHT - MARGIN - BAND, HEIGHT - 32 - CHIP) if seat == "A" else (MARGIN, 32)
    deck, discard, traps, aside = (position.zone(f"{seat}.{name}") for name in ("deck", "discard", "reserve", "aside"))
    yield scene.banner(Box(MARGIN, outer, 120 if aside.size else 274, BAND), position, seat)
    box = Box(130, outer + 1, 150, CHIP)
    yield scene.row(box, position, f"{seat}.aside", say("Aside")) if aside.size else Region(box, NOTHING)
    yield scene.counter(Box(284, outer, 88, BAND), f"{seat}.deck", say("Deck"), deck.size, deck.top)
    yield scene.counter(Box(376, outer, 98, BAND), f"{seat}.discard", say("Discard"), discard.size, discard.known)
    reserve = [
        Chip(op.card, f"{scene.name(op.card)} {op.markers}", "operation")
        for op in position.operations
        if op.seat == seat
    ]
    size = len(reserve) + traps.size
    reserve += [Chip(card, scene.name(card), "trap") for card in traps.known]
    yield scene.hand(Box(MARGIN, inner, 250 if size else INNER, CHIP), position, seat)
    box, known = Box(260, inner, 214, CHIP), tuple(chip.card for chip in reserve)
    yield (
        scene.strip(box, f"{seat}.reserve", say("Reserve"), tuple(reserve), known, size)
        if size
        else Region(box, NOTHING)
    )


@once
def _rail(scene: Scene, slot: Box, row: int, active: bool) -> Region:
    """The row's name, beside a slot at its end."""
    name = text("mid bold on" if active else "mid soft", -H / 2, 10.5, scene.say(say("{:word}", ROWS[row])), 10, H - 2)
    body = rect("gold" if active else "well", 0, 0, 14, H, 5) + group("", name, transform="rotate(-90)")
    return Region(Box(MARGIN if slot.x < W else MARGIN + INNER - 14, slot.y, 14, H), body)


@once
def _empty(scene: Scene, slot: str, chosen: Cards) -> Region:
    if not chosen:
        body = scene.vacancy(
            slot, rect("well", 0, 0, W, H), text("mid soft", W / 2, 30, scene.narrator.facts(slot[2:]), 12)
        )
        return Region(_SLOTS[slot], body, slot[0], turns=True)
    name = scene.name(chosen[0], "leader") if named(chosen) else scene.say(say("face down"))
    back = rect("back", 0, 0, W, H), text("mid bold on", W / 2, 31, name, 14, W - 12)
    body = scene.card(slot, chosen[0], say("{}: {}", slot, name), *back, place="leader")
    return Region(_SLOTS[slot], body, slot[0], chosen, turns=True)


@once
def _corpse(scene: Scene, who: Who) -> Region:
    body = scene.card(
        who.slot,
        who.card,
        say("{:who}: {}", who, say("corpse")),
        rect("well gone", 0, 0, W, H),
        icon("grave", 8, 7),
        text("soft", 27, 19, scene.name(who.card) if named([who.card]) else "", 13, W - 34),
        text("soft", 27, 38, scene.say(say("corpse")), 12),
    )
    return Region(_SLOTS[who.slot], body, who.slot[0], (who.id, "corpse"), turns=True)


@once
def _piece(scene: Scene, who: Who, piece: _Face, spent: bool) -> Region:
    """A corpse that counts as a hero has numbers, and no power."""
    seat, row = who.slot[0], PLACES[who.slot].row if piece.power_row < 0 else piece.power_row
    leader = who.slot == LEADER_SLOT[seat]
    place = "leader" if leader else "" if piece.corpse else ROWS[row]
    left = piece.life - piece.damage
    health = "bad" if left <= 0 or left * 4 <= piece.life else "warn" if left * 2 <= piece.life else "good"
    signs = [*piece.keywords, *["tick"] * spent]
    name = scene.name(who.card, place) + f" +{piece.markers}" * bool(piece.markers)
    badge, face, remark = emblem(who.card, 7, 6, 13), "face edged", ""
    if leader:
        badge, face = icon("crown", 6, 5, "gold"), "face leader"
    elif piece.corpse:
        badge, face, remark = icon("grave", 6, 5), "well gone", scene.say(say("corpse"))
        name = name if named([who.card]) else ""
    elif piece.power_row >= 0:
        remark = scene.say(say("{:word} power", place))
    room = min(span(remark, 10), 88) + 6 if remark else 0
    about = (say("attack {}", piece.attack), say("life {}", f"{left}/{piece.life}"), *map(_SIGNS.get, signs))
    body = scene.card(
        who.slot,
        who.card,
        say("{:who}: {:list}", who, about),
        rect(face, 0, 0, W, H),
        rect("lethal", 0, 0, W, H) if left <= 0 else NOTHING,
        badge,
        text("bold", 24, 17.5, name, 14, W - 29),
        icon("sword", 6, 24),
        text("bold", 22, 36.5, piece.attack, 15, 19),
        icon("heart", 43, 24, health),
        text("bold bad" if left <= 0 else "bold", 59, 36.5, f"{left}/{piece.life}", 14, 78 - 14 * len(signs)),
        *(icon(sign, W - 19 - 14 * index, 24) for index, sign in enumerate(signs)),
        bar(health, 7, 43, W - 14 - room, 4, left / max(piece.life, 1)),
        text("end soft", W - 7, 48.5, remark, 10, 88) if remark else NOTHING,
        place=place,
    )
    return Region(_SLOTS[who.slot], body, seat, (who.id, piece), (who.id, -piece.damage), turns=True)


def _between(kind: str, start: str, end: str) -> Markup:
    """From the edge of one slot to the edge of another, so that it covers neither's name."""
    (x, y), (to_x, to_y) = _SLOTS[start].centre, _SLOTS[end].centre
    across, down = to_x - x, to_y - y
    inset = 1 / max(abs(across) / (W / 2 - 14), abs(down) / (H / 2 - 6), 1)
    x, to_x = (x, to_x) if across else (x + W / 8, to_x + W / 8)  # down a column, between the name and the badge
    return arrow(kind, (x + across * inset, y + down * inset), (to_x - across * inset, to_y - down * inset))


def arrows(position: Position, events: Sequence[Event]) -> Iterator[Markup]:
    for event in events:
        if isinstance(event, AttackDeclared):
            yield _between("strike", event.attacker.slot, event.target.slot)
        elif isinstance(event, DamageDealt) and event.dealer and event.dealer.id != event.target.id:
            yield _between("strike", event.dealer.slot, event.target.slot)
        elif isinstance(event, CardsShifted):
            yield from (_between("shift", who.slot, slot) for who, slot in event.shifts if who.slot != slot)
