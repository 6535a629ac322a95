"""The Pixel Tactics board: the two units face each other, with B's columns mirrored as A sees them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...domain.core.events import Event
from ...domain.core.seats import SEATS, Seat
from ...domain.core.text import say
from ...domain.core.zones import Cards, Zone, named
from ...domain.pixel_tactics.events.units import AttackDeclared, CardsShifted, DamageDealt
from ...domain.pixel_tactics.grid import LEADER_SLOT, PLACES, ROWS, Who
from ...domain.pixel_tactics.position import Position
from .scene import BAND, CHIP, INNER, MARGIN, WIDTH, Chip, Region, Scene, once
from .shapes import NOTHING, Box, Svg, arrow, bar, emblem, group, icon, joined, rect, span, text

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
# The two rows at a player's edge of the table.
_OUTER, _INNER = {"A": HEIGHT - MARGIN - BAND, "B": MARGIN}, {"A": HEIGHT - 32 - CHIP, "B": 32}
_ZONES = ("deck", "discard", "reserve", "aside", "hand")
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
        deck, discard, traps, aside, hand = (position.zone(f"{seat}.{name}") for name in _ZONES)
        operations = tuple([(op.card, op.markers) for op in position.operations if op.seat == seat])
        yield scene.banner(Box(MARGIN, _OUTER[seat], 120 if aside.size else 274, BAND), position, seat)
        yield from _piles(scene, seat, aside, deck, discard)
        yield from _held(scene, seat, hand, operations, traps)
    yield _rails(scene, position.wave if position.round and not position.winner else -1)
    for slot in _SLOTS:
        if not (piece := position.grid.get(slot)):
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


@once
def _piles(scene: Scene, seat: Seat, aside: Zone, deck: Zone, discard: Zone) -> list[Region]:
    y = _OUTER[seat]
    box = Box(130, y + 1, 150, CHIP)
    return [
        scene.row(box, f"{seat}.aside", say("Aside"), aside) if aside.size else scene.blank(box),
        scene.counter(Box(284, y, 88, BAND), f"{seat}.deck", say("Deck"), deck.size, deck.top),
        scene.counter(Box(376, y, 98, BAND), f"{seat}.discard", say("Discard"), discard.size, discard.known),
    ]


@once
def _held(scene: Scene, seat: Seat, hand: Zone, operations: tuple[tuple[str, int], ...], traps: Zone) -> list[Region]:
    """The hand and the reserve. Each operation comes with its markers."""
    chips = [Chip(card, f"{scene.name(card)} {markers}", "operation") for card, markers in operations]
    chips += [Chip(card, scene.name(card), "trap") for card in traps.known]
    box, known, size = (
        Box(260, _INNER[seat], 214, CHIP),
        tuple(chip.card for chip in chips),
        len(operations) + traps.size,
    )
    return [
        scene.hand(Box(MARGIN, _INNER[seat], 250 if size else INNER, CHIP), seat, hand),
        scene.strip(box, f"{seat}.reserve", say("Reserve"), tuple(chips), known, size) if size else scene.blank(box),
    ]


@once
def _rails(scene: Scene, wave: int) -> Region:
    """Each row's name at both its ends, lit during its wave. They are the same on the board turned round."""
    parts: list[Svg] = []
    for slot, place in PLACES.items():
        if place.column != 1:
            active, row = place.row == wave, scene.say(say("{:word}", ROWS[place.row]))
            name = text("mid bold on" if active else "mid soft", -H / 2, 10.5, row, 10, H - 2)
            body = rect("gold" if active else "well", 0, 0, 14, H, 5), group("", name, transform="rotate(-90)")
            x = MARGIN if _SLOTS[slot].x < W else MARGIN + INNER - 14
            parts.append(group("", *body, transform=f"translate({x:g} {_SLOTS[slot].y:g})"))
    return Region(Box(0, 0, WIDTH, HEIGHT), joined(parts))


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


def _between(kind: str, start: str, end: str) -> Svg:
    """From the edge of one slot to the edge of another, so that it covers neither's name."""
    (x, y), (to_x, to_y) = _SLOTS[start].centre, _SLOTS[end].centre
    across, down = to_x - x, to_y - y
    inset = 1 / max(abs(across) / (W / 2 - 14), abs(down) / (H / 2 - 6), 1)
    x, to_x = (x, to_x) if across else (x + W / 8, to_x + W / 8)  # down a column, between the name and the badge
    return arrow(kind, (x + across * inset, y + down * inset), (to_x - across * inset, to_y - down * inset))


def arrows(position: Position, events: Sequence[Event]) -> Iterator[Svg]:
    for event in events:
        if isinstance(event, AttackDeclared):
            yield _between("strike", event.attacker.slot, event.target.slot)
        elif isinstance(event, DamageDealt) and event.dealer and event.dealer.id != event.target.id:
            yield _between("strike", event.dealer.slot, event.target.slot)
        elif isinstance(event, CardsShifted):
            yield from (_between("shift", who.slot, slot) for who, slot in event.shifts if who.slot != slot)
