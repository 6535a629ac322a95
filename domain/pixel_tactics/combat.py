"""Attacks, and the stages that damage passes through."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Final, TypeAlias

from ..core.event_values import Part
from ..core.rules import Rule
from ..core.seats import RIVAL
from ..core.tuples import build
from . import catalogue as PT
from . import piles
from .abilities import ARMOUR, ATTACK_DAMAGE, CORPSE, DAMAGE, INTERCEPT, MELEE, RANGED, RANGED_ATTACK, Strike
from .deeds import awaited, is_cancelled, is_thwarted
from .engine import Engine
from .events.powers import PieceExempted
from .events.signals import Deed
from .events.units import AttackDeclared, CardWithdrawn, DamageDealt, HeroDefeated
from .pending import Attack, Damage
from .position import Piece
from .values import Reading, keyword_from, lacks_data, strength

BEFORE_ATTACK: Final = ("before", AttackDeclared)
Check: TypeAlias = tuple[bool | None, Rule, str, tuple[Any, ...]]


def check(holds: bool | None, rule: Rule, template: str, *values: object) -> Check:
    """A rule check that is not recorded yet: an attack is tried both ways before either counts."""
    return holds, rule, template, values


def _melee_checks(engine: Engine, attacker: Piece, target: Piece) -> list[Check]:
    in_melee = engine.position.in_melee
    return [
        check(in_melee(attacker), PT.R4_8_3_2, "the attacker in {} is not in melee", attacker.slot),
        check(in_melee(target), PT.R4_8_3_2, "the target in {} is not in melee", target.slot),
    ]


def _interceptors(engine: Engine, target: Piece) -> list[Piece]:
    grid = engine.position.grid
    return [grid[slot] for slot in target.place.ahead if slot in grid and keyword_from(engine, grid[slot], INTERCEPT)]


def _shield(engine: Engine, target: Piece) -> tuple[str, bool | None]:
    """The slot of what may intercept a shot, and whether the shot is clear. A card without data may have Intercept."""
    for piece in reversed(_interceptors(engine, target)):
        if not engine.power_on(INTERCEPT, piece):
            return piece.slot, False
    for ahead in map(engine.position.grid.get, target.place.ahead) if engine.states_effects else ():
        if ahead and lacks_data(engine, ahead) and not engine.power_on(INTERCEPT, ahead):
            return ahead.slot, None
    return "", True


def _ranged_checks(engine: Engine, attacker: Piece, target: Piece, told_to: bool) -> list[Check]:
    able = told_to or bool(keyword_from(engine, attacker, RANGED_ATTACK))  # PT-4.8.3.14
    shield, clear = _shield(engine, target)
    intercepts = ("the hero in {} intercepts ranged attacks on {}", shield, target.slot)
    return [
        check(
            able or (None if lacks_data(engine, attacker) else False),
            PT.R4_8_3_6,
            "{} has no ranged attack",
            attacker.slot,
        ),
        check(clear, PT.R6_1_2, *intercepts) if target.leader else check(clear, PT.R6_1_1, *intercepts),
        check(clear, PT.R6_1_6, *intercepts),
    ]


def _passes(checks: list[Check]) -> bool:
    return all(each[0] is not False for each in checks)


def aim(
    engine: Engine, attacker: Piece, target: Piece, kind: str, *, told_to: bool = False
) -> tuple[Strike, list[Check]]:
    """An attack and its checks. With no kind it is melee if that is legal, and otherwise ranged."""
    melee = [] if kind == RANGED else _melee_checks(engine, attacker, target)
    if kind == MELEE or (melee and _passes(melee)):
        return build(Strike, (attacker, target, MELEE)), melee
    ranged = _ranged_checks(engine, attacker, target, told_to)
    if kind == RANGED or _passes(ranged):
        return build(Strike, (attacker, target, RANGED)), ranged
    return Strike(attacker, target, RANGED if ranged[0][0] else MELEE), melee + ranged


def attack(engine: Engine, strike: Strike, fixed: Reading | None = None, boosts: tuple[Part, ...] = ()) -> None:
    """Carry an attack out, with its reactions (PT-8.4). `boosts` add to the strength of this attack alone."""
    attacker, target, kind = strike
    if engine.rules.declared:
        engine.rests_on(attacker.card)
        engine.rests_on(target.card)
        if kind == RANGED and (shield := _shield(engine, target))[1] is None:
            engine.rests_on(engine.position.grid[shield[0]].card)
    deed = Deed(("attack",), attacker.seat, attacker.card, attacker.who, target.who) if awaited(engine) else None
    if deed and is_cancelled(engine, deed, (attacker.slot, target.slot)):
        return
    if engine.powers(BEFORE_ATTACK):
        engine.boosts.clear()
        if is_thwarted(engine, AttackDeclared(attacker.who, target.who, kind, 0), (attacker.slot, target.slot)):
            return
        boosts += tuple(engine.boosts)
    amount, parts = fixed or strength(engine, attacker, strike, boosts)
    with engine.under(AttackDeclared(attacker.who, target.who, kind, amount, parts)):
        if deed:
            engine.notice(deed)
        pending = engine.replaced(Attack(strike)) if engine.powers(Attack) else None
        if kind == RANGED and engine.powers(INTERCEPT):
            for piece in _interceptors(engine, target):
                exempt(engine, INTERCEPT, piece)
        deal(engine, target, amount, attacker, strike)
        if pending and pending.further_by:
            engine.by = pending.further_by
            for piece in pending.further:
                blow = Strike(attacker, piece, kind)
                deal(engine, piece, strength(engine, attacker, blow, boosts)[0], attacker, blow)


def exempt(engine: Engine, deed: str, piece: Piece) -> bool:
    """Whether a power other than the one at work forbids this to happen to a piece. If so, that is told."""
    for ban, _ in engine.passives(deed, piece) if engine.powers(deed) else ():
        if ban.power.key != engine.by:
            engine.emit(PieceExempted(piece.who, deed), ban.power.key)
            return True
    return False


def deal(engine: Engine, target: Piece, amount: int, dealer: Piece | None, strike: Strike | None = None) -> None:
    """PT-7.1.11: damage is reduced or prevented, then capped, then redirected, then placed."""
    if exempt(engine, DAMAGE, target):
        return
    amount, parts = _reduced(engine, strike, amount) if strike else (amount, ())
    shares = [(target, amount)]
    if engine.powers(Damage):
        damage = engine.replaced(Damage(target, amount, strike, parts))
        shares, parts = [(damage.target, damage.amount)], damage.parts
        if damage.rest:
            shares = [*shares, damage.rest] if damage.amount else [damage.rest]
    for piece, share in shares:
        who = dealer.who if dealer else None
        engine.emit(DamageDealt(piece.who, share, piece.damage + share, who, bool(strike), parts))
        parts = ()


def _reduced(engine: Engine, strike: Strike, amount: int) -> Reading:
    if immunity := engine.power_on(ATTACK_DAMAGE, strike.target, strike):
        return 0, (Part(immunity, -amount),)
    armour = engine.powers(ARMOUR) and engine.passives(ARMOUR, strike.target, strike)
    if not armour:
        return amount, ()
    # PT-7.1.10: reductions add together, and a minimum that any of them states holds for their sum.
    floor = min(amount, max(modifier.floor for modifier, _ in armour))
    parts: list[Part] = []
    for modifier, source in armour:
        if less := min(modifier.size(engine.position, source), amount - floor):
            parts.append(Part(modifier.power.key, -less))
            amount -= less
    return amount, tuple(parts)


def defeat(engine: Engine, heroes: Sequence[Piece], *, casualties: bool = False) -> None:
    """PT-7.2.3, PT-7.3.1: these heroes become corpses, all at the same moment."""
    deeds = [Deed(("defeat",), RIVAL[hero.seat], hero.card, hero.who) for hero in heroes] if awaited(engine) else []
    if deeds:
        falling = [(hero, deed) for hero, deed in zip(heroes, deeds, strict=True) if not is_cancelled(engine, deed)]
        # What cancelled one defeat may have done away with another of these heroes.
        falling = [(hero, deed) for hero, deed in falling if hero.hero and engine.position.grid.get(hero.slot) is hero]
        heroes, deeds = [hero for hero, _ in falling], [deed for _, deed in falling]
    if engine.powers(HeroDefeated):
        before = engine.position.copy()
        engine.last_stood |= {hero.id: before for hero in heroes}
    no_corpse = [(hero, engine.power_on(CORPSE, hero)) for hero in heroes if not hero.corpse]
    earlier = len(engine.waiting)
    for hero in heroes:
        if hero.corpse:
            piles.bury(engine, hero)  # it only counted as a hero
        else:
            engine.emit(HeroDefeated(hero.who, casualties))
    for deed in deeds:
        engine.notice(deed)
    # They fall together, so none of them is left to react to the fall of another.
    engine.waiting[earlier:] = [fired for fired in engine.waiting[earlier:] if fired.source not in heroes]
    for hero, power in no_corpse:
        if power:
            engine.emit(CardWithdrawn(hero.who, f"{hero.owner}.discard"), power)
