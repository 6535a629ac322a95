"""What holds now: the powers in force, and the values that they change. Nothing here is written to the position."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ..core.definition import Ruleset
from ..core.effects import Borne, Modifier
from ..core.event_values import OngoingEffect, Part
from ..core.events import Derivation
from ..core.powers import Source, ability
from ..core.rules import Violation
from ..core.seats import RIVAL, SEATS, Seat
from ..core.text import say
from ..core.tuples import build
from ..core.zones import EMPTY, Cards
from . import catalogue as GG
from .abilities import (
    BECOMING_VOLTAGE,
    BEING_HIT,
    EFFECT_LOAD,
    FACE_DOWN,
    FACE_UP,
    LOAD,
    RIVAL_TURN,
    ROUNDS,
    SHOT_HIT,
    SHOT_LOAD,
    UNLIMITED,
    Boost,
    HandSize,
)
from .card_types import Card, DeckCard, Gun, Gunner
from .engine import Engine
from .events.guns import ShotDeclared
from .pending import floored
from .position import HIT_KNOWN, RUNNING, Held


def in_force(engine: Engine) -> list[Borne]:
    position, rules, zones = engine.position, engine.rules, engine.position.zones
    found: list[Borne] = []
    for seat, side in position.sides.items():
        _add(found, rules, seat, side.gunner, "", 0)
        skills = (side.skill,) * ((side.skill_used and seat not in engine.unresolved) + side.marks.count(RUNNING))
        _add_each(found, rules, seat, zones.get(f"{seat}.field", EMPTY).sure + skills, "")
        for gun in side.guns:
            if not (side.gun_marks and position.is_down(seat, gun)):  # GG-14.6
                _add(found, rules, seat, gun, gun, 0)
            if bullets := zones.get(f"{seat}.{gun}.up", EMPTY).sure:
                _add_each(found, rules, seat, bullets, gun)
            for id in engine.gun(gun).unplayed:
                if power := rules.cards[id].power:
                    found.append((power.lasting, Held(seat, id)))
    for effect in position.lasting:
        if power := rules.powers.get(effect.power):
            found.append((power.lasting, effect))
    return found


def _add(found: list[Borne], rules: Ruleset, seat: Seat, id: str, gun: str, copy: int) -> None:
    """Add a card's passive abilities and triggers."""
    card: Card | None = rules.cards.get(id)
    if card:
        for power in card.powers.values():
            if power.hooked:
                found.append((power.hooked, build(Held, (seat, id, gun, copy))))


def _add_each(found: list[Borne], rules: Ruleset, seat: Seat, ids: Cards, gun: str) -> None:
    for index, id in enumerate(ids):
        _add(found, rules, seat, id, gun, index and ids[:index].count(id))


def ban(engine: Engine, seat: Seat, deed: str, target: str = "") -> Violation | None:
    """What keeps a player from a deed now, with this gun or deck."""
    for ban, source in engine.passives(deed, seat, target) if engine.powers(deed) else ():
        if isinstance(source, OngoingEffect):
            waits = source.until == RIVAL_TURN and engine.position.turn != seat
            if waits or (source.targets and target not in source.targets):
                continue
        return Violation(GG.R1_14, say("{:power} forbids this", ban.power.key), ban.power.key)
    return None


def hand_size(engine: Engine, seat: Seat) -> int:
    """The gunner's, with an X worked out. It is a printed number, which no negation touches (GG-11.10)."""
    cards, sides = engine.rules.cards, engine.position.sides
    engine.position.read(seat, "gunner")
    gunner: Gunner = cards[sides[seat].gunner]
    if gunner.hand_size is not None:
        return gunner.hand_size
    engine.position.read(RIVAL[seat], "gunner")
    size, rival = ability(gunner.ability, HandSize), cards[sides[RIVAL[seat]].gunner].hand_size
    if not size:  # a test has switched the ability off, to see whether it matters
        return 0
    return size.mirror if rival is None else rival + size.more


def played(engine: Engine, seat: Seat, kind: str) -> list[DeckCard]:
    """The cards of one kind that a player has activated, or loaded face up, in this turn."""
    cards = map(engine.card, engine.position.played(seat))
    return [card for card in cards if card and card.kind == kind]


def limit_fault(engine: Engine, seat: Seat, card: DeckCard, also: Cards = ()) -> Violation | None:
    """GG-14.7, for a card with the Limit keyword. `also` are the cards that are loaded along with it."""
    earlier = [each for each in (*played(engine, seat, card.kind), *map(engine.card, also)) if each and each.limit]
    if not earlier or engine.power_on(UNLIMITED, seat, "limit"):
        return None
    return Violation(GG.R14_7, say("{:card} has used this turn's Limit", earlier[0].id))


def face_down(engine: Engine, seat: Seat, gun: str) -> list[Violation]:
    return [Violation(GG.R14_6, say("{:card} lies face down", gun))] if engine.position.is_down(seat, gun) else []


def load_count(engine: Engine, seat: Seat, gun: str, parts: list[Part] | None = None) -> int:
    """GG-6.5.1, GG-6.5.2."""
    face_down, face_up = engine.position.zone(f"{seat}.{gun}").size, engine.position.zone(f"{seat}.{gun}.up").size
    return face_down + (face_up and engine.modified(LOAD, face_up, seat, gun, [] if parts is None else parts))


def weight(engine: Engine, seat: Seat, card: str) -> int:
    """What a card counts for when it is loaded face up."""
    bullet = engine.card(card)
    own = [each for each in (bullet.power.hooked if bullet and bullet.power else ()) if isinstance(each, Modifier)]
    return 1 + sum([each.size(engine.position, Held(seat, card)) for each in own if each.hook is LOAD])


def room(engine: Engine, seat: Seat, gun: str) -> int:
    return max(engine.gun(gun).max_load - load_count(engine, seat, gun), 0)


def load_bars(engine: Engine, seat: Seat, gun: str, *deeds: str) -> list[Violation]:
    """What keeps a gun from being loaded in these ways, whatever room it has."""
    bars: list[Violation] = face_down(engine, seat, gun) if engine.position.sides[seat].gun_marks else []
    for deed in deeds:
        if engine.powers(deed) and (banned := ban(engine, seat, deed, f"{seat}.{gun}")):
            bars.append(banned)
    return bars


def load_faults(engine: Engine, seat: Seat, gun: str, cards: Cards, *, basic: bool = False) -> list[Violation]:
    """What a load breaks, whether the load action or an effect makes it. A face-up card has a `+`."""
    faults: list[Violation] = []
    free, most = room(engine, seat, gun), engine.gun(gun).max_load
    up: Cards = ()
    for word in cards:
        id = word.removeprefix("+")
        faults += load_bars(engine, seat, gun, FACE_DOWN if id == word else FACE_UP, *(() if basic else (EFFECT_LOAD,)))
        if free <= 0:
            faults.append(Violation(GG.R6_2_3, say("{:card} holds a load of {} at most", gun, most)))
        if id == word:
            free -= 1
            continue
        if 0 < free < weight(engine, seat, id) and engine.options["double_bullet_overfills"] == "false":
            faults.append(Violation(GG.R6_5_4, say("{:card} would take {:card} above its load of {}", id, gun, most)))
        if card := engine.card(id):
            faults += _bullet_faults(engine, seat, card, up, basic=basic)
        free, up = free - weight(engine, seat, id), (*up, id)
    return faults


def _bullet_faults(engine: Engine, seat: Seat, card: DeckCard, also: Cards, *, basic: bool) -> Iterator[Violation]:
    if 0 < card.per_turn <= engine.position.times(seat, "play", card.id) + also.count(card.id):
        yield Violation(GG.R6_3_4, say("{:card} has been loaded face up in this turn", card.id))
    if card.limit and (used := limit_fault(engine, seat, card, also)):
        yield used
    if card.by_effect and basic:
        yield Violation(GG.R1_13, say("only an effect can load {:card} face up", card.id))


class Rounds(NamedTuple):
    most: int
    power: str


def fires_only(engine: Engine, seat: Seat, gun: str) -> Rounds | None:
    """The limit by which a gun fires only some of its cards."""
    for modifier, source in engine.passives(ROUNDS, seat, gun) if engine.powers(ROUNDS) else ():
        return Rounds(modifier.size(engine.position, source), modifier.power.key)
    return None


def shot_load(engine: Engine, seat: Seat, load: int) -> int:
    """What a load count is treated as when the gun fires."""
    return load and engine.modified(SHOT_LOAD, load, seat, None, [])


def spent(engine: Engine, seat: Seat, gun: str) -> dict[str, str]:
    """What a shot sends to the discard pile and not to voltage: each such bullet, or `all`, with the power at work."""
    cards = ("all", *engine.position.zone(f"{seat}.{gun}.up").sure) if engine.powers(BECOMING_VOLTAGE) else ()
    return {card: power for card in cards if (power := engine.power_on(BECOMING_VOLTAGE, seat, (gun, card)))}


def coming_voltage(engine: Engine, seat: Seat, gun: str) -> int:
    """The most that a shot from this gun would add to the voltage."""
    gone, some = spent(engine, seat, gun), fires_only(engine, seat, gun)
    kept = [card for card in engine.position.pile(f"{seat}.{gun}").cards if card[0] != "+" or card[1:] not in gone]
    return 0 if "all" in gone else len(kept[: some.most] if some else kept)


def shot_changes(engine: Engine, shooter: Seat, gun: str) -> list[tuple[Modifier, Source]]:
    """GG-7.3.2: the modifiers of a shot, the shooter's first."""
    found = engine.passives(SHOT_HIT, shooter, gun)
    return sorted(found, key=lambda each: each[1].seat != shooter) if len(found) > 1 else found


def _hit_now(engine: Engine, seat: Seat, gun: Gun, load: int) -> tuple[int | None, tuple[Part, ...]]:
    """What a shot would deal at most if nothing answered it. Only face-up cards count, so it gives nothing away."""
    if not load or engine.position.is_down(seat, gun.id):
        return 0, ()
    if some := fires_only(engine, seat, gun.id):
        load = min(engine.position.pile(f"{seat}.{gun.id}").size, some.most)
    if not (row := gun.row(load := shot_load(engine, seat, load))):
        return 0, ()
    hit = gun.hits[row]
    if shield := engine.power_on(BEING_HIT, RIVAL[seat]):
        return 0, (Part(shield, -(hit or 0)),)
    if hit is None:
        return None, ()
    boosts = [
        boost
        for boost, source in engine.powers(ShotDeclared)
        if isinstance(boost, Boost) and (source.seat, source.gun) == (seat, gun.id) and load >= boost.from_load
    ]
    if some:
        boosts = sorted(boosts, key=lambda boost: -boost.amount)[: some.most]
    changes = [
        (each.power.key, each.size(engine.position, source)) for each, source in shot_changes(engine, seat, gun.id)
    ]
    changes += [(boost.power.key, boost.amount) for boost in boosts]
    for _, change in changes:
        hit = floored(engine, hit + change)
    return max(hit, 0), tuple([Part(power, change) for power, change in changes])


def derive(engine: Engine) -> Iterator[Derivation]:
    for seat in SEATS:
        for id in engine.position.sides[seat].guns:
            weights: list[Part] = []
            gun, load = engine.gun(id), load_count(engine, seat, id, weights)
            yield build(Derivation, (f"{seat}.{id}.load", load, tuple(weights)))
            yield build(Derivation, (f"{seat}.{id}.max", gun.max_load, ()))
            hit, parts = _hit_now(engine, seat, gun, load)
            yield build(Derivation, (f"{seat}.{id}.hit", hit or 0, parts))
            if None in gun.hits.values():
                yield Derivation(f"{seat}.{id}.{HIT_KNOWN}", "no" if hit is None else "yes")
