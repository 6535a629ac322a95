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
from ...domain.pixel_tactics.grid import LEADER_SLOT, PLACES, ROWS
from ...domain.pixel_tactics.position import Position, Who
from .scene import CHIP, INNER, MARGIN, Chip, Region, Scene, once
from .shapes import NOTHING, Box, arrow, bar, emblem, group, icon, rect, span, text

HEIGHT = 634
GAUGE = say("Leader damage")
LEGEND = (
    ("sword", say("attack")),
    ("heart", say("life left")),
    ("intercept", say("intercept")),
    ("ranged-attack", say("ranged attack")),
    ("tick", say("has acted")),
)
W, H, GAP, RAIL = 143, 68, 6, 23
_FRONT = 317  # the middle of the board
_SLOTS = {
    slot: Box(
        MARGIN + RAIL + (W + GAP) * (place.column if place.seat == "A" else 2 - place.column),
        _FRONT + 20 + (H + GAP) * place.row if place.seat == "A" else _FRONT - 20 - H - (H + GAP) * place.row,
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
    stance: int


def gauge(position: Position, seat: Seat) -> tuple[int, int]:
    """What the chart follows, and its full scale."""
    leader = position.grid.get(LEADER_SLOT[seat])
    return (leader.damage, leader.life) if leader else (0, 0)


def marks(scene: Scene, position: Position) -> list[Chip]:
    """Every mark lies on a card."""
    return []


def regions(scene: Scene, position: Position) -> Iterator[Region]:
    when = say("Round {} · {:word} wave", position.round, ROWS[position.wave]) if position.round else say("Set-up")
    when = say("{} · ceasefire", when) if position.ceasefire else when
    actions = position.actions + position.order_actions
    to_move = say("{} to move {}", position.turn, "●" * actions if actions < 6 else f"●×{actions}")
    yield scene.clock(Box(MARGIN, _FRONT - 14, INNER, 28), position, when, to_move)
    for seat in SEATS:
        yield from _side(scene, position, seat)
    for slot, box in _SLOTS.items():
        piece, place = position.grid.get(slot), PLACES[slot]
        if not place.column:
            active = bool(position.round) and place.row == position.wave and not position.winner
            yield _rail(scene, box.y, place.row, active)
        if not piece:
            yield _empty(scene, slot, position.zone(f"{slot[0]}.chosen").cards if slot == LEADER_SLOT[slot[0]] else ())
        elif piece.inert:
            yield _corpse(scene, piece.who)
        else:
            face = _Face(
                piece.damage, piece.attack, piece.life, piece.keywords, piece.markers, piece.corpse, piece.stance
            )
            yield _piece(scene, piece.who, face, position.spent(piece))


def _side(scene: Scene, position: Position, seat: Seat) -> Iterator[Region]:
    outer, inner = (598, 564) if seat == "A" else (8, 46)
    deck, discard, traps = (position.zone(f"{seat}.{name}") for name in ("deck", "discard", "reserve"))
    aside, box = position.zone(f"{seat}.aside"), Box(134, outer + 2, 146, CHIP)
    yield scene.banner(Box(MARGIN, outer, 120 if aside.size else 272, 28), position, seat)
    yield scene.row(box, seat, say("Aside"), aside.known, aside.size) if aside.size else Region(box, NOTHING)
    yield scene.counter(Box(286, outer, 84, 28), seat, say("Deck"), deck.size, deck.top)
    yield scene.counter(Box(376, outer, 96, 28), seat, say("Discard"), discard.size, discard.known)
    reserve = [
        Chip(op.card, f"{scene.name(op.card)} {op.markers}", "operation")
        for op in position.operations
        if op.seat == seat
    ]
    reserve += [Chip(card, scene.name(card), "trap") for card in traps.known]
    unseen = traps.size - len(traps.known)
    yield scene.hand(Box(MARGIN, inner, 252 if reserve or unseen else INNER, CHIP), position, seat)
    box = Box(266, inner, 206, CHIP)
    yield scene.strip(box, seat, say("Reserve"), tuple(reserve), unseen) if reserve or unseen else Region(box, NOTHING)


@once
def _rail(scene: Scene, y: float, row: int, active: bool) -> Region:
    name = text("mid bold on" if active else "mid soft", -H / 2, 12.5, scene.say(say("{:word}", ROWS[row])), 11, H)
    body = rect("gold" if active else "well", 0, 0, 17, H, 5) + group("", name, transform="rotate(-90)")
    return Region(Box(MARGIN, y, 17, H), body)


@once
def _empty(scene: Scene, slot: str, chosen: Cards) -> Region:
    if not chosen:
        return Region(_SLOTS[slot], rect("well", 0, 0, W, H) + text("mid faint", W / 2, 39, slot[2:]), slot[0])
    name = scene.name(chosen[0], "leader") if named(chosen) else scene.say(say("face down"))
    back = rect("back", 0, 0, W, H), text("mid bold on", W / 2, 39, name, 14, W - 12)
    return Region(_SLOTS[slot], scene.card(chosen[0], *back, place="leader"), slot[0], chosen)


@once
def _corpse(scene: Scene, who: Who) -> Region:
    body = scene.card(
        who.card,
        rect("well gone", 0, 0, W, H),
        icon("grave", 10, 12),
        text("soft", 30, 24, scene.name(who.card) if named([who.card]) else "", 14, W - 38),
        text("soft", 30, 44, scene.say(say("corpse")), 12),
    )
    return Region(_SLOTS[who.slot], body, who.slot[0], (who.id, "corpse"))


@once
def _piece(scene: Scene, who: Who, piece: _Face, spent: bool) -> Region:
    """A corpse that counts as a hero has numbers, and no power."""
    seat, row = who.slot[0], PLACES[who.slot].row if piece.stance < 0 else piece.stance
    leader = who.slot == LEADER_SLOT[seat]
    place = "leader" if leader else "" if piece.corpse else ROWS[row]
    left = piece.life - piece.damage
    health = "bad" if left <= 0 or left * 4 <= piece.life else "warn" if left * 2 <= piece.life else "good"
    signs = [*piece.keywords, *["tick"] * spent]
    name = scene.name(who.card, place) + f" +{piece.markers}" * bool(piece.markers)
    badge, face, remark = emblem(who.card, 9, 9, 15), "face edged", ""
    if leader:
        badge, face = icon("crown", 9, 9, "gold"), "face leader"
    elif piece.corpse:
        badge, face, remark = icon("grave", 9, 9), "well gone", scene.say(say("corpse"))
        name = name if named([who.card]) else ""
    elif piece.stance >= 0:
        remark = scene.say(say("{:word} power", place))
    room = min(span(remark, 11), 88) + 8 if remark else 0
    body = scene.card(
        who.card,
        rect(face, 0, 0, W, H),
        rect("lethal", 0, 0, W, H) if left <= 0 else NOTHING,
        badge,
        text("bold", 29, 22, name, 14, W - 36),
        icon("sword", 8, 33),
        text("bold", 24, 46, piece.attack, 16, 19),
        icon("heart", 45, 33, health),
        text("bold bad" if left <= 0 else "bold", 62, 46, f"{left}/{piece.life}", 14, 77 - 14 * len(signs)),
        *(icon(sign, W - 20 - 14 * index, 33) for index, sign in enumerate(signs)),
        bar(health, 9, 55, W - 18 - room, 5, left / max(piece.life, 1)),
        text("end soft", W - 8, 61.5, remark, 11, 88) if remark else NOTHING,
        place=place,
    )
    return Region(_SLOTS[who.slot], body, seat, (who.id, piece), (who.id, -piece.damage))


def _between(kind: str, start: str, end: str) -> Markup:
    """From the edge of one slot to the edge of another, so that it covers neither's name."""
    (x, y), (to_x, to_y) = _SLOTS[start].centre, _SLOTS[end].centre
    across, down = to_x - x, to_y - y
    inset = 1 / max(abs(across) / (W / 2 - 14), abs(down) / (H / 2 - 12), 1)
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
