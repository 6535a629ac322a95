"""The Gun and Gun board: each gunner stands behind their two guns, which point at the other side."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache

from ...domain.core.events import Event
from ...domain.core.seats import RIVAL, SEATS, Seat
from ...domain.core.text import say
from ...domain.core.zones import Cards, Zone, named
from ...domain.gun_and_gun.events.guns import ShotDeclared
from ...domain.gun_and_gun.events.plays import SkillActivated
from ...domain.gun_and_gun.position import BURST_LIFE, COUNTERS, HIT_KNOWN, RUNNING, SEALED, STARTING_LIFE, Position
from .scene import BAND, CHIP, INNER, MARGIN, Chip, Region, Scene, once
from .shapes import NOTHING, Box, Svg, arrow, bar, emblem, icon, joined, kept, moved, rect, span, tag, text

HEIGHT = 468
LEGEND = (
    ("heart", say("life")),
    ("bolt", say("skill")),
    ("round", say("a load")),
    ("special", say("a special bullet")),
    ("tick", say("has fired")),
)
GUN = (INNER - 4) / 2
_RULE = tag("path", "rule", d=f"M8 56H{GUN - 8:g}")
_CLOCK = Box(MARGIN, (HEIGHT - BAND) / 2, INNER, BAND)
_ZONES = {seat: [f"{seat}.{name}" for name in ("voltage", "discard", "hand", "field", "set")] for seat in SEATS}


@cache
def _box(seat: Seat, x: float, depth: float, w: float, h: float) -> Box:
    """`depth` is measured from the player's own edge of the table."""
    return Box(x, depth if seat == "B" else HEIGHT - depth - h, w, h)


def _gunner_box(seat: Seat) -> Box:
    return _box(seat, MARGIN, 57, 312, 50)


def _skill_box(seat: Seat) -> Box:
    return _box(seat, 322, 57, 152, 50)


def _gun_box(seat: Seat, index: int) -> Box:
    """B's left gun is on A's right."""
    return _box(seat, MARGIN + (GUN + 4) * (index if seat == "A" else 1 - index), 135, GUN, 83)


def life(position: Position, seat: Seat) -> int | None:
    return position.sides[seat].life if position.sides[seat].gunner else None


def marks(scene: Scene, position: Position) -> list[Chip]:
    """The cards that work once a game, and have."""
    used = [(seat, card) for seat in SEATS for card in position.used_up(seat)]
    return [Chip(card, scene.localised("{} has used {:card}", seat, card)) for seat, card in used]


def regions(scene: Scene, position: Position) -> Iterator[Region]:
    when = scene.localised("Turn {}", position.clock) if position.clock else scene.localised("Set-up")
    yield scene.clock(_CLOCK, position, when, scene.localised("{} to move", position.turn))
    for seat, side in position.sides.items():
        yield scene.banner(_box(seat, MARGIN, MARGIN, 256, BAND), position, seat)
        voltage, discard, hand, field, set = map(position.zone, _ZONES[seat])
        yield from _piles(scene, seat, voltage, discard, hand)
        if side.gunner:
            yield _gunner(scene, seat, side.gunner, side.life, position.in_burst(seat), side.marks)
        else:
            yield _vacant(scene, _gunner_box(seat), f"{seat}.gunner", side.picked)
        yield _skill(scene, seat, side.skill, side.skill_used, position.marked(seat, RUNNING))
        yield from _in_play(scene, seat, field, set)
        yield _gun(scene, position, seat, 0)
        yield _gun(scene, position, seat, 1)


@once
def _piles(scene: Scene, seat: Seat, voltage: Zone, discard: Zone, hand: Zone) -> list[Region]:
    left, right = _box(seat, 266, MARGIN, 102, BAND), _box(seat, 372, MARGIN, 102, BAND)
    return [
        scene.counter(left, f"{seat}.voltage", scene.localised("Voltage"), voltage.size, voltage.known),
        scene.counter(right, f"{seat}.discard", scene.localised("Discard"), discard.size, discard.known),
        scene.hand(_box(seat, MARGIN, 32, INNER, CHIP), seat, hand),
    ]


@once
def _in_play(scene: Scene, seat: Seat, field: Zone, set: Zone) -> list[Region]:
    return [
        scene.row(_box(seat, MARGIN, 110, 312, CHIP), f"{seat}.field", scene.localised("Field"), field),
        scene.row(_box(seat, 322, 110, 152, CHIP), f"{seat}.set", scene.localised("Set"), set),
    ]


@once
def _vacant(scene: Scene, box: Box, path: str, picked: str) -> Region:
    """A place that is still empty, or holds a pick that lies face down."""
    if not picked:
        return Region(box, scene.vacancy(path, rect("well", 0, 0, box.w, box.h)), path[0], turns=True)
    name = scene.name(picked) if named([picked]) else scene.localised("face down")
    back = rect("back", 0, 0, box.w, box.h), text("mid bold on", box.w / 2, box.h / 2 + 5, name, 14, box.w - 12)
    body = scene.card(path, picked, scene.localised("{}: {}", path[0], name), *back)
    return Region(box, body, path[0], picked, turns=True)


def _label(scene: Scene, seat: Seat, card: str, *about: str) -> str:
    return scene.localised("{}'s {:card}", seat, card) + ": " + ", ".join(filter(None, about))


@once
def _gunner(scene: Scene, seat: Seat, gunner: str, life: int, burst: bool, marks: tuple[str, ...]) -> Region:
    box = _gunner_box(seat)
    health, length = "bad" if burst else "good", box.w - 20
    counters = [scene.localised("{:word} ×{}", each, marks.count(each)) for each in COUNTERS if each in marks]
    states = " · ".join([scene.localised("BURST")] * burst + counters)
    body = scene.card(
        f"{seat}.gunner",
        gunner,
        _label(scene, seat, gunner, scene.localised("life {}", life), states),
        rect("face edged", 0, 0, box.w, box.h),
        emblem(gunner, 10, 8, 22),
        text("bold", 40, 19 if states else 26, scene.name(gunner), 16, 180),
        text("bold bad", 40, 33, states, 11, 190) if states else NOTHING,
        icon("heart", box.w - 32 - span(str(life), 30), 14, health),
        text("bold end", box.w - 10, 31, life, 27),
        bar(health, 10, 38, length, 7, life / STARTING_LIFE),
        rect("face", 9 + length * BURST_LIFE / STARTING_LIFE, 37, 2, 9, 0),
    )
    return Region(box, body, seat, (gunner, life, states), (seat, life), turns=True)


@once
def _skill(scene: Scene, seat: Seat, skill: str, used: bool, running: int) -> Region:
    box = _skill_box(seat)
    if not skill:
        return _vacant(scene, box, f"{seat}.skill", "")
    ink, middle = "" if used else " on", box.w / 2
    name = scene.name(skill) if named([skill]) else "?"
    facing = scene.localised("Skill, face up" if used else "Skill, face down")
    if running:
        facing = scene.localised("the skill's effect goes on")
    body = scene.card(
        f"{seat}.skill",
        skill,
        _label(scene, seat, skill, facing),
        rect("face leader" if used else "back", 0, 0, box.w, box.h),
        icon("bolt", 6, 8, ink or "gold"),
        text(f"mid bold{ink}", middle + 6, 21, name, 15, box.w - 32),
        text(f"mid{ink or ' soft'}", middle, 40, facing, 12, box.w - 12),
    )
    return Region(box, body, seat, (skill, used, running), turns=True)


def _gun(scene: Scene, position: Position, seat: Seat, index: int) -> Region:
    side = position.sides[seat]
    if index >= len(side.guns):
        picked = side.picked if side.gunner and index == len(side.guns) else ""
        return _vacant(scene, _gun_box(seat, index), f"{seat}.guns", picked)
    id, noted, zone = side.guns[index], position.derived, position.zone
    gun, stopped = f"{seat}.{id}", ""
    if position.is_down(seat, id):
        stopped = scene.localised("face down")
    elif position.marked(seat, f"{id}.{SEALED}"):
        stopped = scene.localised("sealed")
    hit = stopped or ("?" if noted(f"{gun}.{HIT_KNOWN}") == "no" else str(noted(f"{gun}.hit")))
    numbers = int(str(noted(f"{gun}.load"))), int(str(noted(f"{gun}.max"))), position.times(seat, "fire", id)
    zones = zone(gun), zone(f"{gun}.up"), zone(f"{gun}.deck")
    return _gun_card(scene, seat, index, id, numbers, hit, bool(stopped), zones)


@once
def _gun_card(
    scene: Scene,
    seat: Seat,
    index: int,
    id: str,
    numbers: tuple[int, int, int],
    hit: str,
    stopped: bool,
    zones: tuple[Zone, Zone, Zone],
) -> Region:
    """`hit` is what the gun would deal or, if it is `stopped`, why it cannot fire."""
    (load, most, fired), (down, up, deck) = numbers, zones
    box, path, localised = _gun_box(seat, index), f"{seat}.{id}", scene.localised
    about = localised("load {}", f"{load}/{most}"), hit if stopped else localised("HIT {}", hit)
    if stopped:
        power = text("bold end bad", GUN - 9, 47, hit, 14, 70)
    else:
        number = text("bold end soft" if hit == "0" else "bold end", GUN - 35, 49, hit, 24)
        power = joined((number, text("soft end", GUN - 9, 49, localised("HIT"), 12)))
    face = scene.card(
        path,
        id,
        _label(scene, seat, id, *about, localised("has fired") if fired else ""),
        rect("face edged", 0, 0, box.w, box.h),
        icon("gun", 9, 8, "own"),
        text("bold", 29, 20, scene.name(id), 15, 104),
        icon("tick", 136, 8) if fired else NOTHING,
        _chamber(load, most, down.size, max(load - down.size, 0) if up.size else 0),
        power,
        _RULE,
    )
    body = joined((face, _deck(scene, f"{path}.deck", deck.size, deck.top), _loads(scene, path, up, down)))
    return Region(box, body, seat, (id, load, hit, down.size, up.size, deck.size), turns=True)


@kept
def _chamber(load: int, most: int, ordinary: int, special: int) -> Svg:
    rounds = [("special", "gold")] * special + [("round", "own")] * ordinary
    rounds = (rounds + [("round", "track")] * (most - len(rounds)))[:12]
    step = min(17, 112 / max(len(rounds), 1))
    icons = [icon(name, 7 + step * place, 35, kind) for place, (name, kind) in enumerate(rounds)]
    return joined((*icons, text("soft", 11 + step * len(rounds), 47, f"{load}/{most}", 13)))


@once
def _deck(scene: Scene, path: str, size: int, top: Cards) -> Svg:
    left = text("bold end bad" if size < 4 else "end soft", GUN - 9, 19.5, scene.localised("Deck {}", size), 13, 68)
    return scene.pile(path, size, top, rect("clear", GUN - 80, 3, 76, 24, 5), left)


@once
def _loads(scene: Scene, path: str, up: Zone, down: Zone) -> Svg:
    chips, known, size = scene.chips(up.known) + scene.chips(down.known), up.known + down.known, up.size + down.size
    strip = scene.strip(Box(0, 0, GUN - 14, CHIP), path, "", chips, known, size).body if size else NOTHING
    return moved("translate(7 59)", strip)


def arrows(position: Position, events: Sequence[Event]) -> Iterator[Svg]:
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
