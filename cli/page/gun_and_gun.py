"""The Gun and Gun board: each gunner stands behind their two guns, which point at the other side."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from ...domain.core.events import Event
from ...domain.core.seats import RIVAL, SEATS, Seat
from ...domain.core.text import Text, say
from ...domain.core.zones import Zone, named
from ...domain.gun_and_gun.events.guns import ShotDeclared
from ...domain.gun_and_gun.events.plays import SkillActivated
from ...domain.gun_and_gun.position import BURST_LIFE, COUNTERS, HIT_KNOWN, RUNNING, SEALED, STARTING_LIFE, Position
from ..render.gun_and_gun import used_up
from .scene import CHIP, INNER, MARGIN, Chip, Region, Scene, once
from .shapes import NOTHING, Box, arrow, bar, emblem, icon, rect, span, tag, text

HEIGHT = 634
GAUGE = say("Life")
LEGEND = (
    ("heart", say("life")),
    ("bolt", say("skill")),
    ("round", say("a load")),
    ("special", say("a special bullet")),
    ("tick", say("has fired")),
)
GUN = (INNER - 6) / 2


def _box(seat: Seat, x: float, depth: float, w: float, h: float) -> Box:
    """`depth` is measured from the player's own edge of the table."""
    return Box(x, depth if seat == "B" else HEIGHT - depth - h, w, h)


def _gunner_box(seat: Seat) -> Box:
    return _box(seat, MARGIN, 74, 308, 76)


def _skill_box(seat: Seat) -> Box:
    return _box(seat, 322, 74, 150, 76)


def _gun_box(seat: Seat, index: int) -> Box:
    """B's left gun is on A's right."""
    return _box(seat, MARGIN + (GUN + 6) * (index if seat == "A" else 1 - index), 188, GUN, 109)


def gauge(position: Position, seat: Seat) -> tuple[int, int]:
    """What the chart follows, and its full scale."""
    return position.sides[seat].life, STARTING_LIFE


def marks(scene: Scene, position: Position) -> list[Chip]:
    """The cards that work once a game, and have."""
    used = ((seat, card) for seat in SEATS for card in used_up(position, seat))
    return [Chip(card, scene.say(say("{} has used {:card}", seat, card))) for seat, card in used]


def regions(scene: Scene, position: Position) -> Iterator[Region]:
    when = say("Turn {}", position.clock) if position.clock else say("Set-up")
    yield scene.clock(Box(MARGIN, HEIGHT / 2 - 14, INNER, 28), position, when, say("{} to move", position.turn))
    for seat in SEATS:
        discard, voltage, field, traps = (
            position.zone(f"{seat}.{name}") for name in ("discard", "voltage", "field", "set")
        )
        yield scene.banner(_box(seat, MARGIN, 8, 362, 28), position, seat)
        yield scene.counter(_box(seat, 376, 8, 96, 28), seat, say("Discard"), discard.size, discard.known)
        yield scene.hand(_box(seat, MARGIN, 43, 362, CHIP), position, seat)
        yield scene.counter(_box(seat, 376, 41, 96, 28), seat, say("Voltage"), voltage.size, voltage.known)
        yield _gunner(scene, position, seat)
        side = position.sides[seat]
        yield _skill(scene, seat, side.skill, side.skill_used, position.marked(seat, RUNNING))
        yield scene.row(_box(seat, MARGIN, 157, 308, CHIP), seat, say("Field"), field.known, field.size)
        yield scene.row(_box(seat, 322, 157, 150, CHIP), seat, say("Set"), traps.known, traps.size)
        for index in range(2):
            yield _gun(scene, position, seat, index)


def _vacant(scene: Scene, box: Box, seat: Seat, picked: str = "") -> Region:
    """A place that is still empty, or holds a pick that lies face down."""
    if not picked:
        return Region(box, rect("well", 0, 0, box.w, box.h), seat)
    name = scene.name(picked) if named([picked]) else scene.say(say("face down"))
    back = rect("back", 0, 0, box.w, box.h), text("mid bold on", box.w / 2, box.h / 2 + 5, name, 14, box.w - 12)
    return Region(box, scene.card(picked, *back), seat, picked)


def _states(position: Position, seat: Seat) -> Iterator[Text]:
    if position.in_burst(seat):
        yield say("BURST")
    for counter in COUNTERS:
        if count := position.marked(seat, counter):
            yield say("{:word} ×{}", counter, count)


def _gunner(scene: Scene, position: Position, seat: Seat) -> Region:
    side = position.sides[seat]
    if not side.gunner:
        return _vacant(scene, _gunner_box(seat), seat, side.picked)
    states = " · ".join(map(scene.say, _states(position, seat)))
    return _gunner_card(scene, seat, side.gunner, side.life, position.in_burst(seat), states)


@once
def _gunner_card(scene: Scene, seat: Seat, gunner: str, life: int, burst: bool, states: str) -> Region:
    box = _gunner_box(seat)
    health, length = "bad" if burst else "good", box.w - 24
    body = scene.card(
        gunner,
        rect("face edged", 0, 0, box.w, box.h),
        emblem(gunner, 12, 14, 30),
        text("bold", 52, 28 if states else 36, scene.name(gunner), 18, 150),
        text("bold bad", 52, 44, states, 12, 176) if states else NOTHING,
        icon("heart", box.w - 34 - span(str(life), 38), 23, health),
        text("bold end", box.w - 12, 42, life, 34),
        bar(health, 12, 55, length, 10, life / STARTING_LIFE),
        rect("face", 11 + length * BURST_LIFE / STARTING_LIFE, 54, 2, 12, 0),
    )
    return Region(box, body, seat, (gunner, life, states), (seat, life))


@once
def _skill(scene: Scene, seat: Seat, skill: str, used: bool, running: int) -> Region:
    box = _skill_box(seat)
    if not skill:
        return _vacant(scene, box, seat)
    ink, middle = "" if used else " on", box.w / 2
    name = scene.name(skill) if named([skill]) else "?"
    facing = say("Skill, face up") if used else say("Skill, face down")
    if running:
        facing = say("the skill's effect goes on")
    body = scene.card(
        skill,
        rect("face leader" if used else "back", 0, 0, box.w, box.h),
        icon("bolt", middle - 7, 9, ink or "gold"),
        text(f"mid bold{ink}", middle, 43, name, 16, box.w - 12),
        text(f"mid{ink or ' soft'}", middle, 62, scene.say(facing), 12, box.w - 12),
    )
    return Region(box, body, seat, (skill, used, running))


def _power(scene: Scene, position: Position, seat: Seat, id: str, right: float) -> Markup:
    """What the gun would deal, or why it cannot fire."""
    down, gun = position.is_down(seat, id), f"{seat}.{id}"
    if down or position.marked(seat, f"{id}.{SEALED}"):
        return text("bold end bad", right, 58, scene.say(say("face down") if down else say("sealed")), 14, 70)
    hit = "?" if position.derived(f"{gun}.{HIT_KNOWN}") == "no" else int(str(position.derived(f"{gun}.hit")))
    number = text("bold end" if hit else "bold end faint", right - 26, 60, hit, 26)
    return number + text("soft end", right, 60, scene.say(say("HIT")), 12)


def _gun(scene: Scene, position: Position, seat: Seat, index: int) -> Region:
    side, box = position.sides[seat], _gun_box(seat, index)
    if index >= len(side.guns):
        return _vacant(scene, box, seat, side.picked if side.gunner and index == len(side.guns) else "")
    id, gun = side.guns[index], f"{seat}.{side.guns[index]}"
    load, most = (int(str(position.derived(f"{gun}.{name}"))) for name in ("load", "max"))
    power = _power(scene, position, seat, id, box.w - 10)
    zones = tuple(position.zone(gun + part) for part in ("", ".up", ".deck"))
    fired = position.times(seat, "fire", id)
    return _gun_card(scene, box, seat, id, load, most, power, fired, zones)


@once
def _gun_card(
    scene: Scene,
    box: Box,
    seat: Seat,
    id: str,
    load: int,
    most: int,
    power: Markup,
    fired: int,
    zones: tuple[Zone, ...],
) -> Region:
    down, up, deck = zones
    special = max(load - down.size, 0) if up.size else 0
    rounds = [("special", "gold")] * special + [("round", "own")] * down.size
    rounds = (rounds + [("round", "track")] * (most - len(rounds)))[:12]
    step = min(17, 112 / max(len(rounds), 1))
    chamber = [icon(name, 8 + step * place, 45, kind) for place, (name, kind) in enumerate(rounds)]
    face = scene.card(
        id,
        rect("face edged", 0, 0, box.w, box.h),
        icon("gun", 10, 12, "own"),
        text("bold", 30, 25, scene.name(id), 16, 104),
        icon("tick", 134, 12) if fired else NOTHING,
        *chamber,
        text("soft", 12 + step * len(rounds), 57, f"{load}/{most}", 13),
        power,
        tag("path", "rule", d=f"M8 73H{box.w - 8:g}"),
    )
    left = text("bold end bad" if deck.size < 4 else "end soft", box.w - 10, 24, scene.say(say("Deck {}", deck.size)))
    chips = scene.chips(up.known) + scene.chips(down.known)
    loads = scene.strip(Box(0, 0, box.w - 14, CHIP), seat, say("{}", ""), chips, down.size - len(down.known)).body
    body = face + scene.pile(deck.top, left) + tag("g", "", loads, transform="translate(2 79)")
    return Region(box, body, seat, (id, load, power, down.size, up.size, deck.size))


def arrows(position: Position, events: Sequence[Event]) -> Iterator[Markup]:
    for event in events:
        if isinstance(event, ShotDeclared) and event.gun in position.sides[event.seat].guns:
            source = _gun_box(event.seat, position.sides[event.seat].guns.index(event.gun))
        elif isinstance(event, SkillActivated):
            source = _skill_box(event.seat)
        else:
            continue
        target = _gunner_box(RIVAL[event.seat])
        start, end = (source.y + 6, target.y + target.h - 6)
        if event.seat == "B":
            start, end = source.y + source.h - 6, target.y + 6
        if isinstance(event, ShotDeclared) or any(getattr(each, "kind", "") == "skill" for each in events):
            yield arrow("strike", (source.centre[0], start), (target.centre[0] + 60, end))
