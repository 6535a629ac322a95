"""Passive powers."""

from collections.abc import Callable
from typing import Any, TypeAlias

from ...core.effects import BECOMES, TIMES, Ban, Count, Modifier, Replacement, When, own_seat, rival_seat
from ...core.event_values import Part
from ...core.questions import Offer
from ...core.vocabulary import Word, word
from ..abilities import (
    ACTION,
    ACTIONS,
    ARMOUR,
    ATTACK,
    ATTACK_COST,
    ATTACK_DAMAGE,
    BEING_PICKED,
    CASUALTY,
    CORPSE,
    DAMAGE,
    DEFEAT,
    FREE,
    INTERCEPT,
    KEYWORDS,
    LIFE,
    MELEE,
    RANGED,
    RANGED_ATTACK,
    SPELL,
    STRENGTH,
    Command,
    Keyword,
    Strike,
)
from ..engine import Engine
from ..events.units import AttackDeclared, DamageRedirected
from ..pending import CAPPED, REDIRECTED, Damage
from ..position import Piece, Position
from ..values import keyword_from, strength
from .selectors import Selector

During: TypeAlias = Callable[[Engine, Strike], object]


def _during(only: During | None) -> When | None:
    """A condition on an attack never holds outside one."""
    return only and (lambda engine, me, strike: strike and only(engine, strike))


@word("intercept() -> ability")
def intercept() -> Keyword:
    return Keyword(INTERCEPT)


@word("ranged_attack() -> ability")
def ranged_attack() -> Keyword:
    return Keyword(RANGED_ATTACK)


@word("give_intercept(who: selector) -> ability")
def give_intercept(who: Selector) -> Modifier:
    return Modifier(KEYWORDS[INTERCEPT], who.test)


@word("give_ranged_attack(who: selector) -> ability")
def give_ranged_attack(who: Selector) -> Modifier:
    return Modifier(KEYWORDS[RANGED_ATTACK], who.test)


@word("attack_bonus(who: selector, amount: number | change | count, only: during = None) -> ability", key="attack")
def attack_bonus(who: Selector, amount: int | Count, only: During | None = None) -> Modifier:
    return Modifier(ATTACK, who.test, amount, _during(only))


@word("double_base_attack(who: selector, only: during, amount: number = 2) -> ability", key="multiply")
def double_base_attack(who: Selector, only: During, amount: int = 2) -> Modifier:
    return Modifier(ATTACK, who.test, amount, _during(only), layer=TIMES)


@word("life_becomes(who: selector, amount: number) -> ability", key="life")
def life_becomes(who: Selector, amount: int) -> Modifier:
    return Modifier(LIFE, who.test, amount, layer=BECOMES)


@word("double_attack(who: selector, only: during, amount: number = 2) -> ability", key="multiply_all")
def double_attack(who: Selector, only: During, amount: int = 2) -> Modifier:
    """With its bonuses."""
    return Modifier(STRENGTH, who.test, amount, _during(only), layer=TIMES)


@word("life_bonus(who: selector, amount: number) -> ability", key="more_life")
def life_bonus(who: Selector, amount: int) -> Modifier:
    return Modifier(LIFE, who.test, amount)


def _ban(name: str, deed: str, about: str = "") -> Word:
    """The word that keeps something from happening to the pieces that it selects."""

    def make(who: Selector) -> Ban:
        return Ban(deed, who.test)

    return Word(f"{name}(who: selector) -> ability", make, about=about)


sealed = _ban("sealed", DAMAGE, "Nothing but this power puts damage on them or takes it off.")
no_casualty = _ban("no_casualty", CASUALTY, "They are left out of casualty checks.")
leaves_no_corpse = _ban("leaves_no_corpse", CORPSE)
rival_cannot_defeat = _ban("rival_cannot_defeat", DEFEAT)
rival_cannot_pick = _ban("rival_cannot_pick", BEING_PICKED, "For an order or a spell.")
intercept_fails = _ban("intercept_fails", INTERCEPT)


@word("barred(who: selector, deed: deed) -> ability")
def barred(who: Selector, deed: str) -> Ban:
    """From an `attack`, a `ranged` attack or a `spell`, granted ones too. On a leader, `order` binds its player."""
    return Ban(deed, who.test)


@word("attack_costs(who: selector, amount: number) -> ability", key="cost")
def attack_costs(who: Selector, amount: int) -> Modifier:
    return Modifier(ATTACK_COST, who.test, amount, layer=BECOMES)


@word("may_attack_with(who: selector, *, strength: number = 0) -> ability", key="command")
def may_attack_with(who: Selector, *, strength: int = 0) -> Command:
    return Command("attack", who.test, strength=strength)


@word("may_move(who: selector, *, with_intercept: number) -> ability", key="command")
def may_move(who: Selector, *, with_intercept: int) -> Command:
    return Command("move", who.test, with_intercept=with_intercept)


class _Cap(Replacement):
    def __init__(self, who: Selector, most: int, attacks_only: bool) -> None:
        def applies(position: Position, me: Any, damage: Damage) -> object:
            return (
                damage.amount > most and (damage.strike or not attacks_only) and who.test(position, me, damage.target)
            )

        super().__init__(Damage, applies, layer=CAPPED)
        self.most = most

    def replace(self, engine: Engine, source: Any, pending: Damage) -> None:
        pending.parts += (Part(self.power.key, self.most - pending.amount),)
        pending.amount = self.most


@word("cap(who: selector, amount: number, *, attacks_only: flag = True) -> ability")
def cap(who: Selector, amount: int, *, attacks_only: bool = True) -> Replacement:
    """The most damage that they take at a time."""
    return _Cap(who, amount, attacks_only)


class _StandIn(Replacement):
    def order(self, source: Piece) -> int:
        return source.place.rank

    def replace(self, engine: Engine, source: Piece, pending: Damage) -> None:
        if engine.ask(Offer(source.seat, self.power.card, source.card)):
            engine.emit(DamageRedirected(pending.target.who, source.who, pending.amount), self.power.key)
            pending.target, pending.redirected = source, True


@word("may_stand_in_for(who: selector) -> ability")
def may_stand_in_for(who: Selector) -> Replacement:
    """The bearer may take damage that is meant for them."""

    def applies(position: Position, me: Any, damage: Damage) -> object:
        return damage.amount and not damage.redirected and who.test(position, me, damage.target)

    return _StandIn(Damage, applies, layer=REDIRECTED)


@word("armour(who: selector, amount: number, *, floor: number = 0) -> ability")
def armour(who: Selector, amount: int, *, floor: int = 0) -> Modifier:
    """Lowers attack damage."""
    return Modifier(ARMOUR, who.test, amount, floor=floor)


@word("immune(who: selector, only: during = None) -> ability")
def immune(who: Selector, only: During | None = None) -> Ban:
    """Attacks deal no damage."""
    return Ban(ATTACK_DAMAGE, who.test, _during(only))


@word("free(*verbs: verb, uses: number = 0) -> ability")
def free(*verbs: str, uses: int = 0) -> Modifier:
    """The controller's actions, or attacks, of these kinds cost nothing: all, or the first few `uses` in each turn."""

    def applies(engine: Engine, me: Any, action: tuple[str, str] | None) -> bool:
        unused = not uses or len(engine.position.plays) < uses
        return unused and (action is None or action[0] in verbs or action[1] in verbs)

    return Modifier(FREE, own_seat, when=applies)


@word("rival_may_not(*verbs: verb) -> ability")
def rival_may_not(*verbs: str) -> Ban:
    return Ban(ACTION, rival_seat, lambda engine, me, verb: verb in verbs)


@word("more_actions(amount: number) -> ability", key="actions")
def more_actions(amount: int) -> Modifier:
    """In each of the controller's turns."""
    return Modifier(ACTIONS, own_seat, amount)


@word("rival_loses_actions(amount: number) -> ability", key="actions")
def rival_loses_actions(amount: int) -> Modifier:
    """In each of their turns."""
    return Modifier(ACTIONS, rival_seat, -amount)


@word("rival_has_fewer_actions(amount: number, *, floor: number = 0) -> ability", key="actions")
def rival_has_fewer_actions(amount: int, *, floor: int = 0) -> Modifier:
    """In the wave at whose end this lasting effect lapses."""
    return Modifier(ACTIONS, rival_seat, -amount, lambda engine, me, _: engine.position.clock == me.at, floor=floor)


def in_melee(engine: Engine, strike: Strike) -> bool:
    return strike.kind == MELEE


def at_range(engine: Engine, strike: Strike) -> bool:
    return strike.kind == RANGED


def against_interceptors(engine: Engine, strike: Strike) -> bool:
    return strike.target.hero and bool(keyword_from(engine, strike.target, INTERCEPT))


def in_melee_across(engine: Engine, strike: Strike) -> bool:
    """On the other unit, and not on its own at the rival's command."""
    return strike.kind == MELEE and strike.attacker.seat != strike.target.seat


def in_melee_on_own_unit(engine: Engine, strike: Strike) -> bool:
    return strike.kind == MELEE and strike.attacker.seat == strike.target.seat


def as_the_target(engine: Engine, strike: Strike) -> bool:
    """The attack is aimed at this piece, and does not strike it beside another."""
    attacks = [event for event in engine.position.history if type(event) is AttackDeclared]
    return strike.kind == SPELL or not attacks or attacks[-1].target.id == strike.target.id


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
