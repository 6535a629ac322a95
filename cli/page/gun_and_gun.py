"""The Gun and Gun board: each gunner stands behind their two guns, which point at the other side."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from ...domain.core.events import Event
from ...domain.core.powers import Card
from ...domain.core.seats import RIVAL, SEATS, Seat
from ...domain.core.text import Text, say
from ...domain.core.zones import named
from ...domain.gun_and_gun.abilities import BULLET, DeckCard, Gun, Gunner, Skill
from ...domain.gun_and_gun.events import ShotDeclared, SkillActivated
from ...domain.gun_and_gun.position import BURST_LIFE, COUNTERS, HIT_KNOWN, RUNNING, SEALED, STARTING_LIFE, Position
from .scene import CHIP, INNER, MARGIN, Region, Scene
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
_STYLES = {"light": say("light gun"), "heavy": say("heavy gun"), "special": say("special gun")}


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


def summary(card: Card) -> Iterator[Text]:
    """A card's printed values."""
    if isinstance(card, Gunner):
        yield from (say("Gunner"), say("speed {}", card.speed), say("hand size {}", card.numbers()["hand_size"]))
        if card.life != STARTING_LIFE:
            yield say("{} {}", say("life"), card.life)
    elif isinstance(card, Gun):
        yield _STYLES.get(card.style, say("Gun"))
        yield from (say("weight {}", card.weight), say("load limit {}", card.load_limit))
        if card.hits:
            rows = (f"{load}→{'?' if hit is None else hit}" for load, hit in card.hits.items())
            yield say("{} {}", say("HIT"), " ".join(rows))
    elif isinstance(card, Skill):
        yield say("reaction skill") if card.reacts else say("Skill")
        yield from (say("{:card}", card.gunner), say("VOLT {}", card.numbers()["volt"]))
    elif isinstance(card, DeckCard):
        yield from (say("{:word}", card.kind), say("{:card} ×{}", card.gun, card.copies))
        if card.kind != BULLET:
            yield (
                say("cost {} and {} load", card.cost, card.extra_load) if card.extra_load else say("cost {}", card.cost)
            )
        if card.limit:
            yield say("Limit")
    if isinstance(card, Skill | DeckCard) and card.per_turn:
        yield say("{} a turn", card.per_turn)


def gauge(position: Position, seat: Seat) -> tuple[int, int]:
    """What the chart follows, and its full scale."""
    return position.sides[seat].life, STARTING_LIFE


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
        yield _skill(scene, position, seat)
        yield scene.strip(_box(seat, MARGIN, 157, 308, CHIP), seat, say("Field"), scene.chips(field.known))
        unseen = traps.size - len(traps.known)
        yield scene.strip(_box(seat, 322, 157, 150, CHIP), seat, say("Set"), scene.chips(traps.known), unseen)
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
    side, box, burst = position.sides[seat], _gunner_box(seat), position.in_burst(seat)
    if not side.gunner:
        return _vacant(scene, box, seat, side.picked)
    health, length = "bad" if burst else "good", box.w - 24
    states = " · ".join(map(scene.say, _states(position, seat)))
    body = scene.card(
        side.gunner,
        rect("face edged", 0, 0, box.w, box.h),
        emblem(side.gunner, 12, 14, 30),
        text("bold", 52, 28 if states else 36, scene.name(side.gunner), 18, 150),
        text("bold bad", 52, 44, states, 12, 180) if states else NOTHING,
        icon("heart", box.w - 34 - span(str(side.life), 38), 23, health),
        text("bold end", box.w - 12, 42, side.life, 34),
        bar(health, 12, 55, length, 10, side.life / STARTING_LIFE),
        rect("face", 11 + length * BURST_LIFE / STARTING_LIFE, 54, 2, 12, 0),
    )
    return Region(box, body, seat, (side.gunner, side.life, states), (seat, side.life))


def _skill(scene: Scene, position: Position, seat: Seat) -> Region:
    side, box = position.sides[seat], _skill_box(seat)
    if not side.skill:
        return _vacant(scene, box, seat)
    ink, middle = "" if side.skill_used else " on", box.w / 2
    name = scene.name(side.skill) if named([side.skill]) else "?"
    facing = say("Skill, face up") if side.skill_used else say("Skill, face down")
    if running := position.marked(seat, RUNNING):
        facing = say("the skill's effect goes on")
    body = scene.card(
        side.skill,
        rect("face leader" if side.skill_used else "back", 0, 0, box.w, box.h),
        icon("bolt", middle - 7, 9, ink or "gold"),
        text(f"mid bold{ink}", middle, 43, name, 16, box.w - 12),
        text(f"mid{ink or ' soft'}", middle, 62, scene.say(facing), 12, box.w - 12),
    )
    return Region(box, body, seat, (side.skill, side.skill_used, running))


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
    down, up, deck = (position.zone(gun + part) for part in ("", ".up", ".deck"))
    special = max(load - down.size, 0) if up.size else 0
    rounds = [("special", "gold")] * special + [("round", "own")] * down.size
    rounds = (rounds + [("round", "track")] * (most - len(rounds)))[:12]
    step = min(17, 112 / max(len(rounds), 1))
    chamber = [icon(name, 8 + step * place, 45, kind) for place, (name, kind) in enumerate(rounds)]
    fired = position.times(seat, "fire", id)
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
