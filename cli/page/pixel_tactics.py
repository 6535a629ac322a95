"""The Pixel Tactics board: the two units face each other, with B's columns mirrored as A sees them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...domain.core.events import Event
from ...domain.core.seats import SEATS, Seat
from ...domain.core.text import say
from ...domain.core.zones import Cards, Zone, named
from ...domain.pixel_tactics.events.units import AttackDeclared, CardsShifted, DamageDealt
from ...domain.pixel_tactics.grid import LEADER_SLOT, PLACES, ROWS, Who
from ...domain.pixel_tactics.position import Position
from .scene import BAND, CHIP, INNER, MARGIN, WIDTH, Chip, Region, Scene, once
from .shapes import NOTHING, Box, Svg, arrow, bar, emblem, icon, joined, kept, moved, rect, span, text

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
# A banner gives up room to the cards that lie aside.
_BANNERS = {seat: [Box(MARGIN, y, w, BAND) for w in (274, 120)] for seat, y in _OUTER.items()}
_CLOCK = Box(MARGIN, _FRONT - BAND / 2, INNER, BAND)
_ZONES = {seat: [f"{seat}.{name}" for name in ("deck", "discard", "reserve", "aside", "hand")] for seat in SEATS}
_SLOTS = {
    slot: Box(
        MARGIN + RAIL + (W + GAP) * (place.column if place.seat == "A" else 2 - place.column),
        _FRONT + 16 + (H + GAP) * place.row if place.seat == "A" else _FRONT - 16 - H - (H + GAP) * place.row,
        W,
        H,
    )
    for slot, place in PLACES.items()
}
# What is drawn of a piece, and lights its slot when it changes: damage, attack, life, keywords, markers, whether it is
# a corpse, and the row whose power it was given.
_Face = tuple[int, int, int, tuple[str, ...], int, bool, int]


def life(position: Position, seat: Seat) -> int | None:
    leader = position.grid.get(LEADER_SLOT[seat])
    return leader.life - leader.damage if leader else None


def marks(scene: Scene, position: Position) -> list[Chip]:
    """Every mark lies on a card."""
    return []


def regions(scene: Scene, position: Position) -> Iterator[Region]:
    localised = scene.localised
    when = localised("Set-up")
    if position.round:
        when = localised("Round {} · {:word} wave", position.round, ROWS[position.wave])
    when = localised("{} · ceasefire", when) if position.ceasefire else when
    actions = position.actions + position.order_actions
    to_move = localised("{} to move {}", position.turn, "●" * actions if actions < 6 else f"●×{actions}")
    yield scene.clock(_CLOCK, position, when, to_move)
    for seat in SEATS:
        deck, discard, traps, aside, hand = map(position.zone, _ZONES[seat])
        operations = tuple([(op.card, op.markers) for op in position.operations if op.seat == seat])
        yield scene.banner(_BANNERS[seat][aside.size > 0], position, seat)
        yield from _piles(scene, seat, aside, deck, discard)
        yield from _held(scene, seat, hand, operations, traps)
    yield _rails(scene, position.wave if position.round and not position.winner else -1)
    slots = _empty_slots(scene).copy()
    for seat in SEATS:
        if (chosen := position.zone(f"{seat}.chosen")).size:
            slots[LEADER_SLOT[seat]] = _chosen(scene, LEADER_SLOT[seat], chosen.cards)
    for slot, piece in position.grid.items():
        if piece.inert:
            slots[slot] = _corpse(scene, slot, piece.card, piece.id)
        else:
            row = position.power_row(piece)
            face = piece.damage, piece.attack, piece.life, piece.keywords, piece.markers, piece.corpse, row
            slots[slot] = _piece(scene, slot, piece.card, piece.id, face, position.spent(piece))
    yield from slots.values()


@once
def _piles(scene: Scene, seat: Seat, aside: Zone, deck: Zone, discard: Zone) -> list[Region]:
    y, localised = _OUTER[seat], scene.localised
    box = Box(130, y + 1, 150, CHIP)
    return [
        scene.row(box, f"{seat}.aside", localised("Aside"), aside) if aside.size else scene.blank(box),
        scene.counter(Box(284, y, 88, BAND), f"{seat}.deck", localised("Deck"), deck.size, deck.top),
        scene.counter(Box(376, y, 98, BAND), f"{seat}.discard", localised("Discard"), discard.size, discard.known),
    ]


@once
def _held(scene: Scene, seat: Seat, hand: Zone, operations: tuple[tuple[str, int], ...], traps: Zone) -> list[Region]:
    """The hand and the reserve. Each operation comes with its markers."""
    chips = [Chip(card, f"{scene.name(card)} {markers}", "operation") for card, markers in operations]
    chips += [Chip(card, scene.name(card), "trap") for card in traps.known]
    box, size = Box(260, _INNER[seat], 214, CHIP), len(operations) + traps.size
    held = scene.hand(Box(MARGIN, _INNER[seat], 250 if size else INNER, CHIP), seat, hand)
    if not size:
        return [held, scene.blank(box)]
    known = tuple(chip.card for chip in chips)
    return [held, scene.strip(box, f"{seat}.reserve", scene.localised("Reserve"), tuple(chips), known, size)]


@once
def _rails(scene: Scene, wave: int) -> Region:
    """Each row's name at both its ends, lit during its wave. They are the same on the board turned round."""
    parts: list[Svg] = []
    for slot, place in PLACES.items():
        if place.column != 1:
            active, row = place.row == wave, scene.localised("{:word}", ROWS[place.row])
            name = text("mid bold on" if active else "mid soft", -H / 2, 10.5, row, 10, H - 2)
            body = rect("gold" if active else "well", 0, 0, 14, H, 5), moved("rotate(-90)", name)
            x = MARGIN if _SLOTS[slot].x < W else MARGIN + INNER - 14
            parts.append(moved(f"translate({x:g} {_SLOTS[slot].y:g})", *body))
    return Region(Box(0, 0, WIDTH, HEIGHT), joined(parts))


@once
def _empty_slots(scene: Scene) -> dict[str, Region]:
    def empty(slot: str) -> Svg:
        name = text("mid soft", W / 2, 30, scene.narrator.facts(slot[2:]), 12)
        return scene.vacancy(slot, rect("well", 0, 0, W, H), name)

    return {slot: Region(box, empty(slot), slot[0], turns=True) for slot, box in _SLOTS.items()}


@once
def _chosen(scene: Scene, slot: str, chosen: Cards) -> Region:
    """A leader that lies face down."""
    name = scene.name(chosen[0], "leader") if named(chosen) else scene.localised("face down")
    back = rect("back", 0, 0, W, H), text("mid bold on", W / 2, 31, name, 14, W - 12)
    body = scene.card(slot, chosen[0], scene.localised("{}: {}", slot, name), *back, place="leader")
    return Region(_SLOTS[slot], body, slot[0], chosen, turns=True)


@once
def _who(scene: Scene, slot: str, card: str) -> str:
    return scene.narrator.who(Who(slot, card, 0))


@once
def _corpse(scene: Scene, slot: str, card: str, id: int) -> Region:
    body = scene.card(
        slot,
        card,
        f"{_who(scene, slot, card)}: {scene.localised('corpse')}",
        rect("well gone", 0, 0, W, H),
        icon("grave", 8, 7),
        text("soft", 27, 19, scene.name(card) if named([card]) else "", 13, W - 34),
        text("soft", 27, 38, scene.localised("corpse"), 12),
    )
    return Region(_SLOTS[slot], body, slot[0], (id, "corpse"), turns=True)


@once
def _piece(scene: Scene, slot: str, card: str, id: int, face: _Face, spent: bool) -> Region:
    """A corpse that counts as a hero has numbers, and no power."""
    damage, attack, life, keywords, markers, corpse, power_row = face
    leader, row = slot == LEADER_SLOT[slot[0]], PLACES[slot].row if power_row < 0 else power_row
    place = "leader" if leader else "" if corpse else ROWS[row]
    name = scene.name(card, place) + f" +{markers}" * bool(markers)
    badge, kind, remark = emblem(card, 7, 6, 13), "face edged", ""
    if leader:
        badge, kind = icon("crown", 6, 5, "gold"), "face leader"
    elif corpse:
        badge, kind, remark = icon("grave", 6, 5), "well gone", scene.localised("corpse")
        name = name if named([card]) else ""
    elif power_row >= 0:
        remark = scene.localised("{:word} power", place)
    left, signs = life - damage, keywords + ("tick",) * spent
    about = [scene.localised("attack {}", attack), scene.localised("life {}", f"{left}/{life}")]
    about += [scene.say(_SIGNS[sign]) for sign in signs]
    body = scene.card(
        slot,
        card,
        f"{_who(scene, slot, card)}: {', '.join(about)}",
        rect(kind, 0, 0, W, H),
        rect("lethal", 0, 0, W, H) if left <= 0 else NOTHING,
        badge,
        text("bold", 24, 17.5, name, 14, W - 29),
        _numbers(attack, left, life, signs, remark),
        place=place,
    )
    return Region(_SLOTS[slot], body, slot[0], (id, face), (id, -damage), turns=True)


@kept
def _numbers(attack: int, left: int, life: int, signs: tuple[str, ...], remark: str) -> Svg:
    """All that is below a piece's name."""
    health = "bad" if left <= 0 or left * 4 <= life else "warn" if left * 2 <= life else "good"
    room = min(span(remark, 10), 88) + 6 if remark else 0
    parts = (
        icon("sword", 6, 24),
        text("bold", 22, 36.5, attack, 15, 19),
        icon("heart", 43, 24, health),
        text("bold bad" if left <= 0 else "bold", 59, 36.5, f"{left}/{life}", 14, 78 - 14 * len(signs)),
        *(icon(sign, W - 19 - 14 * index, 24) for index, sign in enumerate(signs)),
        bar(health, 7, 43, W - 14 - room, 4, left / max(life, 1)),
        text("end soft", W - 7, 48.5, remark, 10, 88) if remark else NOTHING,
    )
    return joined(parts)


@kept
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
