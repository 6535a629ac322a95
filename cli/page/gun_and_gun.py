"""The Gun and Gun board: each gunner stands behind their two guns, which point at the other side."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache

from ...domain.core.events import Event
from ...domain.core.seats import RIVAL, SEATS, Seat
from ...domain.core.text import Text, say
from ...domain.core.zones import Zone, named
from ...domain.gun_and_gun.events.guns import ShotDeclared
from ...domain.gun_and_gun.events.plays import SkillActivated
from ...domain.gun_and_gun.position import BURST_LIFE, COUNTERS, HIT_KNOWN, RUNNING, SEALED, STARTING_LIFE, Position
from .scene import BAND, CHIP, INNER, MARGIN, Chip, Region, Scene, once
from .shapes import NOTHING, Box, Svg, arrow, bar, emblem, group, icon, joined, rect, span, tag, text

HEIGHT = 468
LEGEND = (
    ("heart", say("life")),
    ("bolt", say("skill")),
    ("round", say("a load")),
    ("special", say("a special bullet")),
    ("tick", say("has fired")),
)
GUN = (INNER - 4) / 2
_ZONES = ("voltage", "discard", "hand", "field", "set")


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
    used = ((seat, card) for seat in SEATS for card in position.used_up(seat))
    return [Chip(card, scene.say(say("{} has used {:card}", seat, card))) for seat, card in used]


def regions(scene: Scene, position: Position) -> Iterator[Region]:
    when = say("Turn {}", position.clock) if position.clock else say("Set-up")
    box = Box(MARGIN, (HEIGHT - BAND) / 2, INNER, BAND)
    yield scene.clock(box, position, when, say("{} to move", position.turn))
    for seat in SEATS:
        yield scene.banner(_box(seat, MARGIN, MARGIN, 256, BAND), position, seat)
        voltage, discard, hand, field, set = (position.zone(f"{seat}.{name}") for name in _ZONES)
        yield from _piles(scene, seat, voltage, discard, hand)
        yield _gunner(scene, position, seat)
        side = position.sides[seat]
        yield _skill(scene, seat, side.skill, side.skill_used, position.marked(seat, RUNNING))
        yield from _in_play(scene, seat, field, set)
        for index in range(2):
            yield _gun(scene, position, seat, index)


@once
def _piles(scene: Scene, seat: Seat, voltage: Zone, discard: Zone, hand: Zone) -> list[Region]:
    return [
        scene.counter(
            _box(seat, 266, MARGIN, 102, BAND), f"{seat}.voltage", say("Voltage"), voltage.size, voltage.known
        ),
        scene.counter(
            _box(seat, 372, MARGIN, 102, BAND), f"{seat}.discard", say("Discard"), discard.size, discard.known
        ),
        scene.hand(_box(seat, MARGIN, 32, INNER, CHIP), seat, hand),
    ]


@once
def _in_play(scene: Scene, seat: Seat, field: Zone, set: Zone) -> list[Region]:
    return [
        scene.row(_box(seat, MARGIN, 110, 312, CHIP), f"{seat}.field", say("Field"), field),
        scene.row(_box(seat, 322, 110, 152, CHIP), f"{seat}.set", say("Set"), set),
    ]


@once
def _vacant(scene: Scene, box: Box, path: str, picked: str) -> Region:
    """A place that is still empty, or holds a pick that lies face down."""
    if not picked:
        return Region(box, scene.vacancy(path, rect("well", 0, 0, box.w, box.h)), path[0], turns=True)
    name = scene.name(picked) if named([picked]) else scene.say(say("face down"))
    back = rect("back", 0, 0, box.w, box.h), text("mid bold on", box.w / 2, box.h / 2 + 5, name, 14, box.w - 12)
    return Region(box, scene.card(path, picked, say("{}: {}", path[0], name), *back), path[0], picked, turns=True)


def _states(position: Position, seat: Seat) -> Iterator[Text]:
    if position.in_burst(seat):
        yield say("BURST")
    for counter in COUNTERS:
        if count := position.marked(seat, counter):
            yield say("{:word} ×{}", counter, count)


def _gunner(scene: Scene, position: Position, seat: Seat) -> Region:
    side = position.sides[seat]
    if not side.gunner:
        return _vacant(scene, _gunner_box(seat), f"{seat}.gunner", side.picked)
    states = " · ".join(map(scene.say, _states(position, seat)))
    return _gunner_card(scene, seat, side.gunner, side.life, position.in_burst(seat), states)


@once
def _gunner_card(scene: Scene, seat: Seat, gunner: str, life: int, burst: bool, states: str) -> Region:
    box = _gunner_box(seat)
    health, length = "bad" if burst else "good", box.w - 20
    about = (say("life {}", life), states) if states else (say("life {}", life),)
    body = scene.card(
        f"{seat}.gunner",
        gunner,
        say("{}'s {:card}: {:list}", seat, gunner, about),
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
    facing = say("Skill, face up") if used else say("Skill, face down")
    if running:
        facing = say("the skill's effect goes on")
    body = scene.card(
        f"{seat}.skill",
        skill,
        say("{}'s {:card}: {:list}", seat, skill, (facing,)),
        rect("face leader" if used else "back", 0, 0, box.w, box.h),
        icon("bolt", 6, 8, ink or "gold"),
        text(f"mid bold{ink}", middle + 6, 21, name, 15, box.w - 32),
        text(f"mid{ink or ' soft'}", middle, 40, scene.say(facing), 12, box.w - 12),
    )
    return Region(box, body, seat, (skill, used, running), turns=True)


def _hit(position: Position, seat: Seat, id: str) -> Text | int | str:
    """What the gun would deal, or why it cannot fire."""
    if position.is_down(seat, id):
        return say("face down")
    if position.marked(seat, f"{id}.{SEALED}"):
        return say("sealed")
    gun = f"{seat}.{id}"
    return "?" if position.derived(f"{gun}.{HIT_KNOWN}") == "no" else int(str(position.derived(f"{gun}.hit")))


def _power(scene: Scene, hit: Text | int | str, right: float) -> Svg:
    if isinstance(hit, Text):
        return text("bold end bad", right, 47, scene.say(hit), 14, 70)
    number = text("bold end" if hit else "bold end soft", right - 26, 49, hit, 24)
    return joined((number, text("soft end", right, 49, scene.say(say("HIT")), 12)))


def _gun(scene: Scene, position: Position, seat: Seat, index: int) -> Region:
    side, box = position.sides[seat], _gun_box(seat, index)
    if index >= len(side.guns):
        return _vacant(scene, box, f"{seat}.guns", side.picked if side.gunner and index == len(side.guns) else "")
    id, gun = side.guns[index], f"{seat}.{side.guns[index]}"
    load, most = (int(str(position.derived(f"{gun}.{name}"))) for name in ("load", "max"))
    zones = tuple(position.zone(gun + part) for part in ("", ".up", ".deck"))
    fired = position.times(seat, "fire", id)
    return _gun_card(scene, box, seat, id, load, most, _hit(position, seat, id), fired, zones)


@once
def _gun_card(
    scene: Scene,
    box: Box,
    seat: Seat,
    id: str,
    load: int,
    most: int,
    hit: Text | int | str,
    fired: int,
    zones: tuple[Zone, ...],
) -> Region:
    down, up, deck = zones
    special = max(load - down.size, 0) if up.size else 0
    rounds = [("special", "gold")] * special + [("round", "own")] * down.size
    rounds = (rounds + [("round", "track")] * (most - len(rounds)))[:12]
    step = min(17, 112 / max(len(rounds), 1))
    chamber = [icon(name, 7 + step * place, 35, kind) for place, (name, kind) in enumerate(rounds)]
    path, power = f"{seat}.{id}", hit if isinstance(hit, Text) else say("HIT {}", hit)
    about = (say("load {}", f"{load}/{most}"), power, *[say("has fired")] * bool(fired))
    face = scene.card(
        path,
        id,
        say("{}'s {:card}: {:list}", seat, id, about),
        rect("face edged", 0, 0, box.w, box.h),
        icon("gun", 9, 8, "own"),
        text("bold", 29, 20, scene.name(id), 15, 104),
        icon("tick", 136, 8) if fired else NOTHING,
        *chamber,
        text("soft", 11 + step * len(rounds), 47, f"{load}/{most}", 13),
        _power(scene, hit, box.w - 9),
        tag("path", "rule", d=f"M8 56H{box.w - 8:g}"),
    )
    count = scene.say(say("Deck {}", deck.size))
    left = text("bold end bad" if deck.size < 4 else "end soft", box.w - 9, 19.5, count, 13, 68)
    pile = scene.pile(f"{path}.deck", deck.size, deck.top, rect("clear", box.w - 80, 3, 76, 24, 5), left)
    chips, known, size = scene.chips(up.known) + scene.chips(down.known), up.known + down.known, up.size + down.size
    loads = scene.strip(Box(0, 0, box.w - 14, CHIP), path, say("{}", ""), chips, known, size).body if size else NOTHING
    body = joined((face, pile, group("", loads, transform="translate(7 59)")))
    return Region(box, body, seat, (id, load, hit, down.size, up.size, deck.size), turns=True)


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
