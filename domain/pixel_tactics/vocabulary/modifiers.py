"""Passive powers."""

from collections.abc import Callable
from typing import Any, TypeAlias

from ...core.vocabulary import word
from .. import abilities as layers
from ..abilities import ActionRule, Command, Keyword, Modifier, Strike
from ..engine import Engine
from ..events.units import AttackDeclared
from ..position import Position
from ..standing import keyword_from, strength
from .selectors import ENEMY, LEADERS, OWN_LEADER, Selector

Count: TypeAlias = Callable[[Position, Any], int]
During: TypeAlias = Callable[[Engine, Strike], object]


@word("intercept() -> ability")
def intercept() -> Keyword:
    return Keyword(layers.INTERCEPT)


@word("ranged_attack() -> ability")
def ranged_attack() -> Keyword:
    return Keyword(layers.RANGED_ATTACK)


@word("give_intercept(who: selector) -> ability")
def give_intercept(who: Selector) -> Modifier:
    return Modifier(layers.KEYWORD, who.test, word=layers.INTERCEPT)


@word("give_ranged_attack(who: selector) -> ability")
def give_ranged_attack(who: Selector) -> Modifier:
    return Modifier(layers.KEYWORD, who.test, word=layers.RANGED_ATTACK)


@word("attack_bonus(who: selector, amount: number | change | count, only: during = None) -> ability", key="attack")
def attack_bonus(who: Selector, amount: int | Count, only: During | None = None) -> Modifier:
    return Modifier(layers.ATTACK, who.test, amount, strike=only)


@word("double_base_attack(who: selector, only: during, amount: number = 2) -> ability", key="multiply")
def double_base_attack(who: Selector, only: During, amount: int = 2) -> Modifier:
    return Modifier(layers.MULTIPLY, who.test, amount, strike=only)


@word("life_becomes(who: selector, amount: number) -> ability", key="life")
def life_becomes(who: Selector, amount: int) -> Modifier:
    return Modifier(layers.LIFE, who.test, amount)


@word("double_attack(who: selector, only: during, amount: number = 2) -> ability", key="multiply_all")
def double_attack(who: Selector, only: During, amount: int = 2) -> Modifier:
    """With its bonuses."""
    return Modifier(layers.MULTIPLY_ALL, who.test, amount, strike=only)


@word("life_bonus(who: selector, amount: number) -> ability", key="more_life")
def life_bonus(who: Selector, amount: int) -> Modifier:
    return Modifier(layers.MORE_LIFE, who.test, amount)


@word("strikes_all_in_melee(who: selector) -> ability")
def strikes_all_in_melee(who: Selector) -> Modifier:
    """A melee attack of theirs also strikes the others that are in melee in its target's unit."""
    return Modifier(layers.SWEEP, who.test)


@word("cap(who: selector, amount: number, *, attacks_only: flag = True) -> ability")
def cap(who: Selector, amount: int, *, attacks_only: bool = True) -> Modifier:
    """The most damage that they take at a time."""
    return Modifier(layers.CAP, who.test, amount, strike=(lambda engine, strike: True) if attacks_only else None)


@word("sealed(who: selector) -> ability")
def sealed(who: Selector) -> Modifier:
    """Nothing but this power puts damage on them or takes it off."""
    return Modifier(layers.SEALED, who.test)


@word("no_casualty(who: selector) -> ability")
def no_casualty(who: Selector) -> Modifier:
    """They are left out of casualty checks."""
    return Modifier(layers.NO_CASUALTY, who.test)


@word("rival_cannot_defeat(who: selector) -> ability")
def rival_cannot_defeat(who: Selector) -> Modifier:
    return Modifier(layers.NO_DEFEAT, who.test)


@word("rival_cannot_pick(who: selector) -> ability")
def rival_cannot_pick(who: Selector) -> Modifier:
    """For an order or a spell."""
    return Modifier(layers.NO_PICK, who.test)


@word("picks_for_rival() -> ability")
def picks_for_rival() -> Modifier:
    """The bearer's player may pick the targets of the rival's orders and spells."""
    return Modifier(layers.TAKES_PICKS, ENEMY.test)


@word("intercept_fails(who: selector) -> ability")
def intercept_fails(who: Selector) -> Modifier:
    return Modifier(layers.NO_SHIELD, who.test)


@word("barred(who: selector, deed: deed) -> ability")
def barred(who: Selector, deed: str) -> Modifier:
    """From an `attack`, a `ranged` attack or a `spell`, granted ones too. On a leader, `order` binds its player."""
    return Modifier(layers.BARRED, who.test, word=deed)


@word("attack_costs(who: selector, amount: number) -> ability", key="cost")
def attack_costs(who: Selector, amount: int) -> Modifier:
    return Modifier(layers.COST, who.test, amount)


@word("may_attack_with(who: selector, *, strength: number = 0) -> ability", key="command")
def may_attack_with(who: Selector, *, strength: int = 0) -> Command:
    return Command("attack", who.test, strength=strength)


@word("may_move(who: selector, *, with_intercept: number) -> ability", key="command")
def may_move(who: Selector, *, with_intercept: int) -> Command:
    return Command("move", who.test, with_intercept=with_intercept)


@word("armour(who: selector, amount: number, *, floor: number = 0) -> ability")
def armour(who: Selector, amount: int, *, floor: int = 0) -> Modifier:
    """Lowers attack damage."""
    return Modifier(layers.ARMOUR, who.test, amount, floor=floor)


@word("immune(who: selector, only: during = None) -> ability")
def immune(who: Selector, only: During | None = None) -> Modifier:
    """Attacks deal no damage."""
    return Modifier(layers.IMMUNITY, who.test, strike=only)


@word("may_stand_in_for(who: selector) -> ability")
def may_stand_in_for(who: Selector) -> Modifier:
    """The bearer may take damage that is meant for them."""
    return Modifier(layers.STAND_IN, who.test)


@word("takes_lethal_damage_for(who: selector) -> ability")
def takes_lethal_damage_for(who: Selector) -> Modifier:
    """They keep what leaves them 1 short of their life, and the bearer takes the rest."""
    return Modifier(layers.SPARE, who.test)


@word("picks_melee_targets_of(who: selector) -> ability")
def picks_melee_targets_of(who: Selector) -> Modifier:
    return Modifier(layers.RETARGET, who.test)


@word("leaves_no_corpse(who: selector) -> ability")
def leaves_no_corpse(who: Selector) -> Modifier:
    return Modifier(layers.NO_CORPSE, who.test)


@word("free(*verbs: verb, uses: number = 0) -> ability")
def free(*verbs: str, uses: int = 0) -> ActionRule:
    """The controller's actions, or attacks, of these kinds cost nothing: all, or the first few `uses` in each turn."""
    return ActionRule(layers.FREE, verbs, uses)


@word("rival_may_not(*verbs: verb) -> ability")
def rival_may_not(*verbs: str) -> ActionRule:
    return ActionRule(layers.BAN, verbs)


@word("more_actions(amount: number) -> ability", key="actions")
def more_actions(amount: int) -> Modifier:
    """In each of the controller's turns. A player's actions are read as a value of their leader."""
    return Modifier(layers.ACTIONS, OWN_LEADER.test, amount)


@word("rival_loses_actions(amount: number) -> ability", key="actions")
def rival_loses_actions(amount: int) -> Modifier:
    """In each of their turns."""
    return Modifier(layers.ACTIONS, (ENEMY & LEADERS).test, -amount)


@word("rival_has_fewer_actions(amount: number, *, floor: number = 0) -> ability", key="actions")
def rival_has_fewer_actions(amount: int, *, floor: int = 0) -> Modifier:
    """In the wave at whose end this lasting effect lapses."""
    in_last_wave = Selector(lambda position, me, piece: position.clock == me.at)
    return Modifier(layers.ACTIONS, (ENEMY & LEADERS & in_last_wave).test, -amount, floor=floor)


def in_melee(engine: Engine, strike: Strike) -> bool:
    return strike.kind == layers.MELEE


def at_range(engine: Engine, strike: Strike) -> bool:
    return strike.kind == layers.RANGED


def against_leaders(engine: Engine, strike: Strike) -> bool:
    return strike.target.leader


def against_heroes(engine: Engine, strike: Strike) -> bool:
    return strike.target.hero


def against_interceptors(engine: Engine, strike: Strike) -> bool:
    return strike.target.hero and bool(keyword_from(engine, strike.target, layers.INTERCEPT))


def in_melee_across(engine: Engine, strike: Strike) -> bool:
    """On the other unit, and not on its own at the rival's command."""
    return strike.kind == layers.MELEE and strike.attacker.seat != strike.target.seat


def in_melee_on_own_unit(engine: Engine, strike: Strike) -> bool:
    return strike.kind == layers.MELEE and strike.attacker.seat == strike.target.seat


def as_the_target(engine: Engine, strike: Strike) -> bool:
    """The attack is aimed at this piece, and does not strike it beside another."""
    attacks = [event for event in engine.position.history if type(event) is AttackDeclared]
    return strike.kind == layers.SPELL or attacks[-1].target.id == strike.target.id


@word("against(whom: selector) -> during")
def against(whom: Selector) -> During:
    return lambda engine, strike: whom.test(engine.position, strike.attacker, strike.target)


@word("against_heroes_of_attack(least: number) -> during")
def against_heroes_of_attack(least: int) -> During:
    return lambda engine, strike: strike.target.hero and strength(engine, strike.target)[0] >= least


@word("per(what: selector, each: number | change = 1) -> count")
def per(what: Selector, each: int = 1) -> Count:
    return lambda position, me: each * sum(bool(what.test(position, me, piece)) for piece in position.grid.values())


@word("times(each: number, count: count) -> count")
def times(each: int, count: Count) -> Count:
    return lambda position, me: each * count(position, me)


def per_own_damage(position: Position, me: Any) -> int:
    return me.damage


def per_counter(position: Position, me: Any) -> int:
    return me.markers


def per_corpse(position: Position, me: Any) -> int:
    return sum(piece.corpse for piece in position.grid.values())
