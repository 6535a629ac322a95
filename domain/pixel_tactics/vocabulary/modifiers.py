"""Passive powers."""

from collections.abc import Callable
from typing import Any, TypeAlias

from .. import abilities as layers
from ..abilities import ActionRule, Keyword, Modifier, Strike
from ..position import Position
from ..standing import keyword_from
from ..table import Table
from .selectors import ENEMY, LEADERS, OWN_LEADER, Selector

Count: TypeAlias = Callable[[Position, Any], int]
During: TypeAlias = Callable[[Table, Strike], object]


def intercept() -> Keyword:
    return Keyword(layers.INTERCEPT)


def ranged_attack() -> Keyword:
    return Keyword(layers.RANGED_ATTACK)


def give_intercept(who: Selector) -> Modifier:
    return Modifier(layers.KEYWORD, who.test, word=layers.INTERCEPT)


def give_ranged_attack(who: Selector) -> Modifier:
    return Modifier(layers.KEYWORD, who.test, word=layers.RANGED_ATTACK)


def attack_bonus(who: Selector, amount: int | Count, only: During | None = None) -> Modifier:
    return Modifier(layers.ATTACK, who.test, amount, strike=only)


def double_base_attack(who: Selector, only: During) -> Modifier:
    return Modifier(layers.MULTIPLY, who.test, 2, strike=only)


def life_becomes(who: Selector, amount: int) -> Modifier:
    return Modifier(layers.LIFE, who.test, amount)


def armour(who: Selector, amount: int, *, floor: int = 0) -> Modifier:
    """Lowers attack damage."""
    return Modifier(layers.ARMOUR, who.test, amount, floor=floor)


def immune(who: Selector, only: During | None = None) -> Modifier:
    """Attacks deal no damage."""
    return Modifier(layers.IMMUNITY, who.test, strike=only)


def may_stand_in_for(who: Selector) -> Modifier:
    """The bearer may take damage that is meant for them."""
    return Modifier(layers.STAND_IN, who.test)


def takes_lethal_damage_for(who: Selector) -> Modifier:
    """They keep what leaves them 1 short of their life, and the bearer takes the rest."""
    return Modifier(layers.SPARE, who.test)


def picks_melee_targets_of(who: Selector) -> Modifier:
    return Modifier(layers.RETARGET, who.test)


def leaves_no_corpse(who: Selector) -> Modifier:
    return Modifier(layers.NO_CORPSE, who.test)


def free(*verbs: str, first: int = 0) -> ActionRule:
    """The controller's actions of these kinds cost nothing: all, or the `first` few in each turn."""
    return ActionRule(layers.FREE, verbs, first)


def rival_may_not(*verbs: str) -> ActionRule:
    return ActionRule(layers.BAN, verbs)


def more_actions(amount: int) -> Modifier:
    """In each of the controller's turns. A player's actions are read as a value of their leader."""
    return Modifier(layers.ACTIONS, OWN_LEADER.test, amount)


def rival_has_fewer_actions(amount: int, *, floor: int) -> Modifier:
    """In the wave at whose end this lasting effect lapses."""
    in_last_wave = Selector(lambda position, me, piece: position.clock == me.at)
    return Modifier(layers.ACTIONS, (ENEMY & LEADERS & in_last_wave).test, -amount, floor=floor)


def in_melee(table: Table, strike: Strike) -> bool:
    return strike.kind == layers.MELEE


def at_range(table: Table, strike: Strike) -> bool:
    return strike.kind == layers.RANGED


def against_leaders(table: Table, strike: Strike) -> bool:
    return strike.target.leader


def against_heroes(table: Table, strike: Strike) -> bool:
    return strike.target.hero


def against_interceptors(table: Table, strike: Strike) -> bool:
    return strike.target.hero and bool(keyword_from(table, strike.target, layers.INTERCEPT))


def per_own_damage(position: Position, me: Any) -> int:
    return me.damage


def per_counter(position: Position, me: Any) -> int:
    return me.markers


def per_corpse(position: Position, me: Any) -> int:
    return sum(piece.corpse for piece in position.grid.values())
