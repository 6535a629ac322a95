"""Attacks, and the stages that damage passes through."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from ..core.position import Part
from ..core.questions import Offer
from . import piles
from .abilities import (
    ARMOUR,
    CAP,
    IMMUNITY,
    INTERCEPT,
    MELEE,
    NO_CORPSE,
    NO_SHIELD,
    RANGED,
    RANGED_ATTACK,
    RETARGET,
    SEALED,
    SPARE,
    STAND_IN,
    SWEEP,
    Strike,
)
from .events.powers import PieceExempted
from .events.units import (
    AttackDeclared,
    CardWithdrawn,
    DamageDealt,
    DamageRedirected,
    HeroDefeated,
    TargetPicked,
)
from .position import Piece
from .standing import Reading, is_declared, keyword_from, life, modifiers, strength

if TYPE_CHECKING:
    from .engine import Engine

BEFORE_ATTACK = ("before", AttackDeclared)
Check: TypeAlias = tuple[bool | None, str, str, tuple[Any, ...]]


def check(holds: bool | None, rule: str, template: str, *values: object) -> Check:
    """A rule check that is not recorded yet: an attack is tried both ways before either counts."""
    return holds, rule, template, values


def _melee_checks(engine: Engine, attacker: Piece, target: Piece) -> list[Check]:
    in_melee = engine.position.in_melee
    return [
        check(in_melee(attacker), "PT-4.8.3.2", "the attacker in {} is not in melee", attacker.slot),
        check(in_melee(target), "PT-4.8.3.2", "the target in {} is not in melee", target.slot),
    ]


def _interceptors(engine: Engine, target: Piece) -> list[Piece]:
    grid = engine.position.grid
    return [grid[slot] for slot in target.place.ahead if slot in grid and keyword_from(engine, grid[slot], INTERCEPT)]


def _shield(engine: Engine, target: Piece) -> tuple[str, bool | None]:
    """The slot of what may intercept a shot, and whether the shot is clear. A card without data may have Intercept."""
    for piece in reversed(_interceptors(engine, target)):
        if not modifiers(engine, NO_SHIELD, piece):
            return piece.slot, False
    for piece in map(engine.position.grid.get, target.place.ahead) if engine.rules.declared else ():
        if piece and is_declared(engine, piece) and not modifiers(engine, NO_SHIELD, piece):
            return piece.slot, None
    return "", True


def _ranged_checks(engine: Engine, attacker: Piece, target: Piece, told_to: bool) -> list[Check]:
    able = told_to or bool(keyword_from(engine, attacker, RANGED_ATTACK))  # PT-4.8.3.14
    shield, clear = _shield(engine, target)
    intercepts = ("the hero in {} intercepts ranged attacks on {}", shield, target.slot)
    return [
        check(
            able or (None if is_declared(engine, attacker) else False),
            "PT-4.8.3.6",
            "{} has no ranged attack",
            attacker.slot,
        ),
        check(clear, "PT-6.1.2", *intercepts) if target.leader else check(clear, "PT-6.1.1", *intercepts),
        check(clear, "PT-6.1.6", *intercepts),
    ]


def _passes(checks: list[Check]) -> bool:
    return False not in [each[0] for each in checks]


def aim(
    engine: Engine, attacker: Piece, target: Piece, kind: str, *, told_to: bool = False
) -> tuple[Strike, list[Check]]:
    """An attack and its checks. With no kind it is melee if that is legal, and otherwise ranged."""
    melee = [] if kind == RANGED else _melee_checks(engine, attacker, target)
    if kind == MELEE or (melee and _passes(melee)):
        return Strike(attacker, target, MELEE), melee
    ranged = _ranged_checks(engine, attacker, target, told_to)
    if kind == RANGED or _passes(ranged):
        return Strike(attacker, target, RANGED), ranged
    return Strike(attacker, target, RANGED if ranged[0][0] else MELEE), melee + ranged


def attack(engine: Engine, strike: Strike, fixed: Reading | None = None, boosts: tuple[Part, ...] = ()) -> None:
    """Carry an attack out, with its reactions (PT-8.4). `boosts` add to the strength of this attack alone."""
    attacker, target, kind = strike
    if engine.rules.declared:
        engine.rests_on(attacker.card)
        engine.rests_on(target.card)
        if kind == RANGED and (shield := _shield(engine, target))[1] is None:
            engine.rests_on(engine.position.grid[shield[0]].card)
    if engine.powers(BEFORE_ATTACK):
        engine.boosts = ()
        engine.interrupt(AttackDeclared(attacker.who, target.who, kind, 0))
        boosts += engine.boosts
    amount, parts = fixed or strength(engine, attacker, strike, boosts)
    with engine.under(AttackDeclared(attacker.who, target.who, kind, amount, parts)):
        if kind == MELEE and not attacker.inert and engine.powers(RETARGET):
            for modifier, source in modifiers(engine, RETARGET, attacker):
                engine.emit(TargetPicked(source.seat, target.who), modifier.power.key)
        elif kind == RANGED and engine.powers(NO_SHIELD):
            for piece in _interceptors(engine, target):
                exempt(engine, NO_SHIELD, piece, "intercept")
        deal(engine, target, amount, attacker, strike)
        if kind == MELEE and engine.powers(SWEEP):
            _sweep(engine, strike, boosts)


def _sweep(engine: Engine, strike: Strike, boosts: tuple[Part, ...]) -> None:
    """The attack also strikes the others of the target's unit that are in melee."""
    attacker, target, kind = strike
    position = engine.position
    for modifier, _ in modifiers(engine, SWEEP, attacker)[:1]:
        engine.by = modifier.power.key
        for piece in position.pieces():
            if piece.seat == target.seat and piece not in strike and not piece.inert and position.in_melee(piece):
                blow = Strike(attacker, piece, kind)
                deal(engine, piece, strength(engine, attacker, blow, boosts)[0], attacker, blow)


def exempt(engine: Engine, layer: str, piece: Piece, of: str) -> bool:
    """Whether a power other than the one at work makes this exception for a piece. If so, that is told."""
    for modifier, _ in modifiers(engine, layer, piece) if engine.powers(layer) else ():
        if modifier.power.key != engine.by:
            engine.emit(PieceExempted(piece.who, of), modifier.power.key)
            return True
    return False


def deal(engine: Engine, target: Piece, amount: int, dealer: Piece | None, strike: Strike | None = None) -> None:
    """PT-7.1.11: damage is reduced or prevented, then capped, then redirected, then placed."""
    if engine.powers(SEALED) and exempt(engine, SEALED, target, "damage"):
        return
    parts: tuple[Part, ...] = ()
    if strike:
        amount, parts = _reduced(engine, strike, amount)
    if engine.powers(CAP):
        for modifier, source in modifiers(engine, CAP, target, strike):
            if (most := modifier.value(engine.position, source)) < amount:
                amount, parts = most, (*parts, Part(modifier.power.key, most - amount))
    if amount and engine.powers(STAND_IN):
        target = _stand_in(engine, target, amount)
    hits = [(target, amount)]
    if amount and engine.powers(SPARE):
        hits = _spared(engine, target, amount)
    for piece, share in hits:
        who = dealer.who if dealer else None
        engine.emit(DamageDealt(piece.who, share, piece.damage + share, who, bool(strike), parts))
        parts = ()


def _reduced(engine: Engine, strike: Strike, amount: int) -> Reading:
    for modifier, _ in modifiers(engine, IMMUNITY, strike.target, strike) if engine.powers(IMMUNITY) else ():
        return 0, (Part(modifier.power.key, -amount),)
    armour = engine.powers(ARMOUR) and modifiers(engine, ARMOUR, strike.target, strike)
    if not armour:
        return amount, ()
    # PT-7.1.10: reductions add together, and a minimum that any of them states holds for their sum.
    floor = min(amount, max(modifier.floor for modifier, _ in armour))
    parts: list[Part] = []
    for modifier, source in armour:
        if less := min(modifier.value(engine.position, source), amount - floor):
            parts.append(Part(modifier.power.key, -less))
            amount -= less
    return amount, tuple(parts)


def _stand_in(engine: Engine, target: Piece, amount: int) -> Piece:
    for modifier, source in sorted(modifiers(engine, STAND_IN, target), key=lambda pair: pair[1].place.rank):
        offer = Offer(source.seat)
        offer.askers = (modifier.power.card, source.card)
        if engine.ask(offer):
            engine.emit(DamageRedirected(target.who, source.who, amount), modifier.power.key)
            return source
    return target


def _spared(engine: Engine, target: Piece, amount: int) -> Sequence[tuple[Piece, int]]:
    kept = max(life(engine, target)[0] - 1 - target.damage, 0)
    if amount > kept:
        for modifier, source in modifiers(engine, SPARE, target):
            engine.emit(DamageRedirected(target.who, source.who, amount - kept), modifier.power.key)
            return [(target, kept), (source, amount - kept)] if kept else [(source, amount)]
    return [(target, amount)]


def defeat(engine: Engine, heroes: Sequence[Piece], *, casualties: bool = False) -> None:
    """PT-7.2.3, PT-7.3.1: these heroes become corpses, all at the same moment."""
    if engine.powers(HeroDefeated):
        before = engine.position.copy()
        engine.last_stood |= {hero.id: before for hero in heroes}
    no_corpse = [(hero, modifiers(engine, NO_CORPSE, hero)) for hero in heroes if not hero.corpse]
    earlier = len(engine.waiting)
    for hero in heroes:
        if hero.corpse:
            piles.bury(engine, hero)  # it only counted as a hero
        else:
            engine.emit(HeroDefeated(hero.who, casualties))
    # They fall together, so none of them is left to react to the fall of another.
    engine.waiting[earlier:] = [fired for fired in engine.waiting[earlier:] if fired.source not in heroes]
    for hero, found in no_corpse:
        if found:
            engine.emit(CardWithdrawn(hero.who, f"{hero.owner}.discard"), found[0][0].power.key)
