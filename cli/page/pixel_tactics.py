"""The Pixel Tactics board: the two units face each other, with B's columns mirrored as A sees them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from ...domain.core.events import Event
from ...domain.core.seats import SEATS, Seat
from ...domain.core.text import Text, say
from ...domain.core.zones import named
from ...domain.pixel_tactics.abilities import Card
from ...domain.pixel_tactics.events.units import AttackDeclared, CardsShifted, DamageDealt
from ...domain.pixel_tactics.grid import LEADER_SLOT, PLACES, ROWS
from ...domain.pixel_tactics.position import Piece, Position
from .scene import CHIP, INNER, MARGIN, Chip, Region, Scene
from .shapes import NOTHING, Box, arrow, bar, emblem, group, icon, rect, text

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


def summary(card: Card) -> Iterator[Text]:
    """A card's printed values."""
    yield say("hero {}/{}", card.attack, card.life)
    if card.leader.power:
        yield say("leader {:leader} {}/{}", card.id, card.leader.attack, card.leader.life)


def gauge(position: Position, seat: Seat) -> tuple[int, int]:
    """What the chart follows, and its full scale."""
    leader = position.grid.get(LEADER_SLOT[seat])
    return (leader.damage, leader.life) if leader else (0, 0)


def regions(scene: Scene, position: Position) -> Iterator[Region]:
    when = say("Round {} · {:word} wave", position.round, ROWS[position.wave]) if position.round else say("Set-up")
    when = say("{} · ceasefire", when) if position.ceasefire else when
    actions = position.actions + position.order_actions
    to_move = say("{} to move {}", position.turn, "●" * actions if actions < 6 else f"●×{actions}")
    yield scene.clock(Box(MARGIN, _FRONT - 14, INNER, 28), position, when, to_move)
    for seat in SEATS:
        yield from _side(scene, position, seat)
    for slot, box in _SLOTS.items():
        piece = position.grid.get(slot)
        if not PLACES[slot].column:
            yield _rail(scene, position, box.y, PLACES[slot].row)
        if not piece:
            yield _empty(scene, position, slot)
        elif piece.corpse:
            yield Region(box, _corpse(scene, piece), piece.seat, (piece.id, "corpse"))
        else:
            state = piece.id, piece.damage, piece.attack, piece.life, piece.keywords, piece.markers
            yield Region(box, _piece(scene, position, piece), piece.seat, state, (piece.id, -piece.damage))


def _side(scene: Scene, position: Position, seat: Seat) -> Iterator[Region]:
    outer, inner = (598, 564) if seat == "A" else (8, 46)
    deck, discard, traps = (position.zone(f"{seat}.{name}") for name in ("deck", "discard", "reserve"))
    yield scene.banner(Box(MARGIN, outer, 272, 28), position, seat)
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
    yield scene.strip(box, seat, say("Reserve"), reserve, unseen) if reserve or unseen else Region(box, NOTHING)


def _rail(scene: Scene, position: Position, y: float, row: int) -> Region:
    active = position.round and row == position.wave and not position.winner
    name = text("mid bold on" if active else "mid soft", -H / 2, 12.5, scene.say(say("{:word}", ROWS[row])), 11, H)
    body = rect("gold" if active else "well", 0, 0, 17, H, 5) + group("", name, transform="rotate(-90)")
    return Region(Box(MARGIN, y, 17, H), body)


def _empty(scene: Scene, position: Position, slot: str) -> Region:
    chosen = position.zone(f"{slot[0]}.chosen").cards if slot == LEADER_SLOT[slot[0]] else ()
    if not chosen:
        return Region(_SLOTS[slot], rect("well", 0, 0, W, H) + text("mid faint", W / 2, 39, slot[2:]), slot[0])
    name = scene.name(chosen[0], "leader") if named(chosen) else scene.say(say("face down"))
    back = rect("back", 0, 0, W, H), text("mid bold on", W / 2, 39, name, 14, W - 12)
    return Region(_SLOTS[slot], scene.card(chosen[0], *back, place="leader"), slot[0], chosen)


def _corpse(scene: Scene, piece: Piece) -> Markup:
    name = scene.name(piece.card) if named([piece.card]) else ""
    return scene.card(
        piece.card,
        rect("well gone", 0, 0, W, H),
        icon("grave", 10, 12),
        text("soft", 30, 24, name, 14, W - 38),
        text("soft", 30, 44, scene.say(say("corpse")), 12),
    )


def _piece(scene: Scene, position: Position, piece: Piece) -> Markup:
    place = "leader" if piece.leader else ROWS[piece.row]
    left = piece.life - piece.damage
    health = "bad" if left <= 0 or left * 4 <= piece.life else "warn" if left * 2 <= piece.life else "good"
    signs = [*piece.keywords, *["tick"] * position.spent(piece)]
    name = scene.name(piece.card, place) + f" +{piece.markers}" * bool(piece.markers)
    return scene.card(
        piece.card,
        rect("face leader" if piece.leader else "face edged", 0, 0, W, H),
        rect("lethal", 0, 0, W, H) if left <= 0 else NOTHING,
        icon("crown", 9, 9, "gold") if piece.leader else emblem(piece.card, 9, 9, 15),
        text("bold", 29, 22, name, 14, W - 36),
        icon("sword", 8, 33),
        text("bold", 24, 46, piece.attack, 16),
        icon("heart", 45, 33, health),
        text("bold bad" if left <= 0 else "bold", 62, 46, f"{left}/{piece.life}", 14, 77 - 14 * len(signs)),
        *(icon(sign, W - 20 - 14 * index, 33) for index, sign in enumerate(signs)),
        bar(health, 9, 55, W - 18, 5, left / max(piece.life, 1)),
        place=place,
    )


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
