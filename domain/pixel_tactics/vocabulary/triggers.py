"""Powers that react to an event. `asks` names the clause words that the effects ask for."""

from typing import Any

from ...core.powers import Trigger
from ..abilities import MELEE, Step
from ..events.clock import RoundEnded, TurnEnded
from ..events.plays import OrderPlayed, OrderResolved
from ..events.units import AttackDeclared, DamageDealt, HeroDefeated, HeroRecruited, SpellAimed, SpellCast
from ..position import Position, Who
from .selectors import Selector

Asks = tuple[str, ...]


def _is(position: Position, me: Any, who: Who | None, selector: Selector) -> object:
    piece = position.grid.get(who.slot) if who else None
    return piece and selector.test(position, me, piece)


def at_own_turn_end(*effects: Step, in_ceasefire: bool = True) -> Trigger:
    def when(position: Position, me: Any, event: TurnEnded) -> bool:
        return event.seat == me.seat and (in_ceasefire or not position.ceasefire)

    return Trigger(TurnEnded, when, effects)


def at_round_end(*effects: Step, from_round: int = 1) -> Trigger:
    return Trigger(RoundEnded, lambda position, me, event: event.round >= from_round, effects)


def after_melee_attack(by: Selector, on: Selector, *effects: Step) -> Trigger:
    def when(position: Position, me: Any, event: AttackDeclared) -> object:
        return event.kind == MELEE and _is(position, me, event.target, on) and _is(position, me, event.attacker, by)

    return Trigger(AttackDeclared, when, effects)


def after_attack_on(on: Selector, by: Selector, *effects: Step) -> tuple[Trigger, ...]:
    """PT-4.8.4.7: where spells are attacks, they count too."""

    def when(position: Position, me: Any, event: AttackDeclared | SpellAimed) -> object:
        return _is(position, me, event.target, on) and _is(position, me, event.attacker, by)

    return Trigger(AttackDeclared, when, effects), Trigger(SpellAimed, when, effects)


def after_attack_by(by: Selector, *effects: Step, asks: Asks = ()) -> tuple[Trigger, ...]:
    def when(position: Position, me: Any, event: AttackDeclared | SpellCast) -> object:
        return (isinstance(event, AttackDeclared) or event.is_attack) and _is(position, me, event.attacker, by)

    return Trigger(AttackDeclared, when, effects, asks=asks), Trigger(SpellCast, when, effects, asks=asks)


def after_damage_by(by: Selector, *effects: Step, attacks_only: bool = False) -> Trigger:
    def when(position: Position, me: Any, event: DamageDealt) -> object:
        return event.amount and (event.by_attack or not attacks_only) and _is(position, me, event.dealer, by)

    return Trigger(DamageDealt, when, effects)


def after_defeat_of(side: Selector, *effects: Step, asks: Asks) -> Trigger:
    return Trigger(HeroDefeated, lambda position, me, event: _is(position, me, event.hero, side), effects, asks=asks)


def after_own_recruit(*effects: Step, asks: Asks) -> Trigger:
    """Not in the ceasefire."""

    def when(position: Position, me: Any, event: HeroRecruited) -> bool:
        return event.hero.slot[0] == me.seat and not position.ceasefire

    return Trigger(HeroRecruited, when, effects, asks=asks)


def after_own_order(*effects: Step, asks: Asks) -> Trigger:
    """Once it has resolved, so not when it was cancelled."""
    return Trigger(OrderResolved, lambda position, me, event: event.seat == me.seat, effects, asks=asks)


def on_first_order_of_turn(*effects: Step, asks: Asks) -> Trigger:
    def when(position: Position, me: Any, event: OrderPlayed) -> bool:
        own = [play for play in position.plays if isinstance(play, OrderPlayed) and play.seat == me.seat]
        return event.seat == me.seat and len(own) == 1

    return Trigger(OrderPlayed, when, effects, asks=asks)


def before_rival_order(*effects: Step, asks: Asks = ()) -> Trigger:
    return Trigger(OrderPlayed, lambda position, me, event: event.seat != me.seat, effects, asks=asks, before=True)
