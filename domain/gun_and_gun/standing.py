"""What holds now: the powers in force, and the values that they change. Nothing here is written to the position."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from ..core.events import Derivation
from ..core.position import OngoingEffect, Part
from ..core.powers import Ability, Source, Trigger, ability
from ..core.rules import Violation
from ..core.seats import RIVAL, SEATS, Seat
from ..core.text import say
from ..core.zones import EMPTY, Cards
from .abilities import (
    BAN,
    BUT_REACTIONS,
    EFFECT_LOAD,
    FACE_DOWN,
    FACE_UP,
    LIFT,
    NEGATE,
    ONLY_THE_SKILL,
    PARTIAL,
    REACTION,
    RIVAL_TURN,
    SHIELD,
    SHOT_HIT,
    SHOT_LOAD,
    SPENT,
    WEIGHT,
    Boost,
    HandSize,
    Standing,
    striking,
)
from .card_types import DeckCard, Gun, Gunner, Skill
from .events.guns import ShotDeclared
from .position import HIT_KNOWN, RUNNING, Held

if TYPE_CHECKING:
    from ..core.definition import Ruleset
    from .engine import Engine

Borne = tuple[Sequence[Ability], Source]


@lru_cache(maxsize=4096)
def _borne(rules: Ruleset, seat: Seat, ids: Cards, gun: str = "") -> tuple[Borne, ...]:
    """The standing abilities and triggers of some cards. The index is rebuilt often, and mostly from the same ones."""
    held = [Held(seat, id, gun, ids[:index].count(id)) for index, id in enumerate(ids) if id in rules.cards]
    found: list[Borne] = [
        (power.hooked, each) for each in held for power in rules.cards[each.card].powers.values() if power.hooked
    ]
    unplayed = rules.cards[gun].unplayed if gun else ()
    return *found, *[(rules.cards[id].power.lasting, Held(seat, id)) for id in unplayed]


def in_force(engine: Engine) -> list[Borne]:
    position, rules, zones = engine.position, engine.rules, engine.position.zones
    found: list[Borne] = []
    for seat, side in position.sides.items():
        skills = (side.skill,) * ((side.skill_used and seat not in engine.unresolved) + side.marks.count(RUNNING))
        found += _borne(rules, seat, (side.gunner, *zones.get(f"{seat}.field", EMPTY).sure, *skills))
        for gun in side.guns:
            bullets = zones.get(f"{seat}.{gun}.up", EMPTY).sure
            down = side.marks and position.is_down(seat, gun)  # GG-14.6
            found += _borne(rules, seat, bullets if down else (gun, *bullets), gun)
    if position.lasting:
        lasting = [(rules.powers[each.power].lasting, each) for each in position.lasting if each.power in rules.powers]
        found += lasting
        # GG-11.9 to GG-11.11: a nullified effect is only left out, so it resumes by itself.
        for abilities, effect in lasting:
            for each in abilities:
                if each.hook == NEGATE and isinstance(each, Standing):
                    found = [_surviving(engine, borne, each.what, RIVAL[effect.seat]) for borne in found]
    return found


def _surviving(engine: Engine, borne: Borne, scope: str, seat: Seat) -> Borne:
    """What a negation of one player's effects leaves of a card's abilities."""
    abilities, source = borne
    kind = getattr(engine.rules.cards.get(source.card), "kind", "")
    if source.seat != seat or (scope == BUT_REACTIONS and kind == REACTION):
        return borne
    if scope != ONLY_THE_SKILL:
        return (), source
    if kind != Skill.kind or isinstance(source, OngoingEffect):
        return borne
    return [each for each in abilities if isinstance(each, Trigger) and striking(each.effects)], source


def own(engine: Engine, hook: str, seat: Seat, what: str = "") -> str:
    """The key of a power of a seat's that is in force under a hook, if there is one."""
    for standing, source in engine.powers(hook):
        if source.seat == seat and standing.what == what:
            return standing.power.key
    return ""


def ban(engine: Engine, seat: Seat, deed: str, target: str = "") -> Violation | None:
    """What keeps a player from a deed now, with this gun or deck."""
    position = engine.position
    for standing, source in engine.powers(BAN):
        if standing.what != deed or (source.seat == seat) != standing.own:
            continue
        if isinstance(source, OngoingEffect):
            waits = source.until == RIVAL_TURN and position.turn != seat
            if waits or (source.targets and target not in source.targets):
                continue
        if not standing.when or standing.when(engine, source, target):
            return Violation("GG-1.14", say("{:power} forbids this", standing.power.key), standing.power.key)
    return None


def hand_size(engine: Engine, seat: Seat) -> int:
    """The gunner's, with an X worked out. It is a printed number, which no negation touches (GG-11.10)."""
    cards, sides = engine.rules.cards, engine.position.sides
    gunner: Gunner = cards[sides[seat].gunner]
    if gunner.hand_size is not None:
        return gunner.hand_size
    size, rival = ability(gunner.ability, HandSize), cards[sides[RIVAL[seat]].gunner].hand_size
    assert size
    return size.mirror if rival is None else rival + size.more


def played(engine: Engine, seat: Seat, kind: str) -> list[DeckCard]:
    """The cards of one kind that a player has activated, or loaded face up, in this turn."""
    cards = (engine.card(id) for who, deed, id in engine.position.done if (who, deed) == (seat, "play"))
    return [card for card in cards if card and card.kind == kind]


def limit_fault(engine: Engine, seat: Seat, card: DeckCard, also: Cards = ()) -> Violation | None:
    """GG-14.7, for a card with the Limit keyword. `also` are the cards that are loaded along with it."""
    earlier = [each for each in (*played(engine, seat, card.kind), *map(engine.card, also)) if each and each.limit]
    if not earlier or own(engine, LIFT, seat, "limit"):
        return None
    return Violation("GG-14.7", say("{:card} has used this turn's Limit", earlier[0].id))


def face_down(engine: Engine, seat: Seat, gun: str) -> list[Violation]:
    return [Violation("GG-14.6", say("{:card} lies face down", gun))] if engine.position.is_down(seat, gun) else []


def _weights(engine: Engine, seat: Seat, gun: str) -> tuple[Part, ...]:
    return tuple(
        [
            Part(standing.power.key, standing.amount - 1)
            for standing, source in engine.powers(WEIGHT)
            if source.gun == gun and source.seat == seat
        ]
    )


def load_count(engine: Engine, seat: Seat, gun: str) -> int:
    """GG-6.5.1, GG-6.5.2."""
    zone = engine.position.zone
    face_up = zone(f"{seat}.{gun}.up").size
    return zone(f"{seat}.{gun}").size + (face_up and face_up + _total(_weights(engine, seat, gun)))


def weight(engine: Engine, card: str) -> int:
    """What a card counts for when it is loaded face up."""
    bullet = engine.card(card)
    abilities = bullet.power.hooked if bullet and bullet.power else ()
    return next((each.amount for each in abilities if isinstance(each, Standing) and each.hook == WEIGHT), 1)


def room(engine: Engine, seat: Seat, gun: str) -> int:
    return max(engine.rules.cards[gun].max_load - load_count(engine, seat, gun), 0)


def load_bars(engine: Engine, seat: Seat, gun: str, *deeds: str) -> list[Violation]:
    """What keeps a gun from being loaded in these ways, whatever room it has."""
    bars: list[Violation] = face_down(engine, seat, gun) if engine.position.sides[seat].marks else []
    if engine.powers(BAN):
        bars += [banned for deed in deeds if (banned := ban(engine, seat, deed, f"{seat}.{gun}"))]
    return bars


def load_faults(engine: Engine, seat: Seat, gun: str, cards: Cards, *, basic: bool = False) -> list[Violation]:
    """What a load breaks, whether the load action or an effect makes it. A face-up card has a `+`."""
    faults: list[Violation] = []
    free, most = room(engine, seat, gun), engine.rules.cards[gun].max_load
    up: Cards = ()
    for word in cards:
        id = word.removeprefix("+")
        faults += load_bars(engine, seat, gun, FACE_DOWN if id == word else FACE_UP, *(() if basic else (EFFECT_LOAD,)))
        if free <= 0:
            faults.append(Violation("GG-6.2.3", say("{:card} holds a load of {} at most", gun, most)))
        if id == word:
            free -= 1
            continue
        if 0 < free < weight(engine, id) and engine.options["double_bullet_overfills"] == "false":
            faults.append(Violation("GG-6.5.4", say("{:card} would take {:card} above its load of {}", id, gun, most)))
        if card := engine.card(id):
            faults += _bullet_faults(engine, seat, card, up, basic=basic)
        free, up = free - weight(engine, id), (*up, id)
    return faults


def _bullet_faults(engine: Engine, seat: Seat, card: DeckCard, also: Cards, *, basic: bool) -> Iterator[Violation]:
    if 0 < card.per_turn <= engine.position.times(seat, "play", card.id) + also.count(card.id):
        yield Violation("GG-6.3.4", say("{:card} has been loaded face up in this turn", card.id))
    if card.limit and (used := limit_fault(engine, seat, card, also)):
        yield used
    if card.by_effect and basic:
        yield Violation("GG-1.13", say("only an effect can load {:card} face up", card.id))


def partial(engine: Engine, seat: Seat, gun: str) -> Standing | None:
    """The ability by which a gun fires only some of its cards."""
    for standing, source in engine.powers(PARTIAL):
        if (source.seat, source.gun) == (seat, gun):
            return standing
    return None


def shot_load(engine: Engine, seat: Seat, load: int) -> int:
    """What a load count is treated as when the gun fires."""
    for standing, source in engine.powers(SHOT_LOAD) if load else ():
        load += standing.amount * (source.seat == seat)
    return load


def spent(engine: Engine, seat: Seat, gun: str) -> dict[str, str]:
    """What a shot sends to the discard pile and not to voltage: each such bullet, or `all`, with the power at work."""
    return {
        standing.what or source.card: standing.power.key
        for standing, source in engine.powers(SPENT)
        if source.seat == seat and source.gun in ("", gun)
    }


def coming_voltage(engine: Engine, seat: Seat, gun: str) -> int:
    """The most that a shot from this gun would add to the voltage."""
    gone, some = spent(engine, seat, gun), partial(engine, seat, gun)
    kept = [card for card in engine.position.pile(f"{seat}.{gun}").cards if card[0] != "+" or card[1:] not in gone]
    return 0 if "all" in gone else len(kept[: some.amount] if some else kept)


def shot_changes(engine: Engine, shooter: Seat, gun: str) -> list[tuple[Standing, Source]]:
    """GG-7.3.2: the standing changes to a shot, the shooter's first."""
    found = [
        (standing, source)
        for standing, source in engine.powers(SHOT_HIT)
        if (source.seat == shooter) == (standing.what == "own")
        and (not standing.when or standing.when(engine, source, gun))
    ]
    return sorted(found, key=lambda each: each[1].seat != shooter) if len(found) > 1 else found


def _total(parts: Sequence[Part]) -> int:
    return sum([amount for _, amount in parts if isinstance(amount, int)])


def _hit_now(engine: Engine, seat: Seat, gun: Gun, load: int) -> tuple[int | None, tuple[Part, ...]]:
    """What a shot would deal at most if nothing answered it. Only face-up cards count, so it gives nothing away."""
    if not load or engine.position.is_down(seat, gun.id):
        return 0, ()
    if some := partial(engine, seat, gun.id):
        load = min(engine.position.pile(f"{seat}.{gun.id}").size, some.amount)
    if not (row := gun.row(load := shot_load(engine, seat, load))):
        return 0, ()
    hit = gun.hits[row]
    if shield := own(engine, SHIELD, RIVAL[seat]):
        return 0, (Part(shield, -(hit or 0)),)
    if hit is None:
        return None, ()
    boosts = [
        boost
        for boost, source in engine.powers(ShotDeclared)
        if isinstance(boost, Boost) and (source.seat, source.gun) == (seat, gun.id) and load >= boost.from_load
    ]
    if some:
        boosts = sorted(boosts, key=lambda boost: -boost.amount)[: some.amount]
    changes = [*(standing for standing, _ in shot_changes(engine, seat, gun.id)), *boosts]
    for change in changes:
        hit = floored(engine, hit + change.amount)
    return max(hit, 0), tuple(Part(change.power.key, change.amount) for change in changes)


def floored(engine: Engine, hit: int) -> int:
    """Pending HIT after one change (GG-10.5)."""
    return max(hit, 0) if engine.options["hit_floor"] == "each_change" else hit


def derive(engine: Engine) -> Iterator[Derivation]:
    for seat in SEATS:
        for id in engine.position.sides[seat].guns:
            gun, load = engine.rules.cards[id], load_count(engine, seat, id)
            yield Derivation(f"{seat}.{id}.load", load, _weights(engine, seat, id))
            yield Derivation(f"{seat}.{id}.max", gun.max_load)
            hit, parts = _hit_now(engine, seat, gun, load)
            yield Derivation(f"{seat}.{id}.hit", hit or 0, parts)
            if None in gun.hits.values():
                yield Derivation(f"{seat}.{id}.{HIT_KNOWN}", "no" if hit is None else "yes")
