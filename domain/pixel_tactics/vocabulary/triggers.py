"""Powers that react to an event. `asks` names the clause words that the effects ask for."""

from typing import Any

from ...core.effects import Trigger
from ...core.powers import Effect
from ...core.vocabulary import word
from ..abilities import MELEE
from ..events.clock import RoundBegan, RoundEnded, TurnEnded, WaveEnded
from ..events.plays import OrderPlayed
from ..events.powers import DamagePlaced
from ..events.signals import Deed
from ..events.units import AttackDeclared, DamageDealt, DamageShifted, HeroDefeated, HeroRecruited, SpellAimed
from ..grid import LEADER_SLOT, Who
from ..position import Piece, Position
from .selectors import CHARACTERS, Selector


def _is(position: Position, me: Any, who: Who | None, selector: Selector) -> object:
    piece = position.grid.get(who.slot) if who else None
    return piece and selector.test(position, me, piece)


def _holds(only: Selector | None, position: Position, me: Any) -> bool:
    """For a power that no piece bears, its player's leader stands in."""
    return not only or bool(
        only.test(position, me, me if isinstance(me, Piece) else position.grid[LEADER_SLOT[me.seat]])
    )


@word("at_own_turn_end(*effects: effect, in_ceasefire: flag = True) -> ability")
def at_own_turn_end(*effects: Effect, in_ceasefire: bool = True) -> Trigger:
    def when(position: Position, me: Any, event: TurnEnded) -> bool:
        return event.seat == me.seat and (in_ceasefire or not position.ceasefire)

    return Trigger(TurnEnded, when, effects)


@word("at_wave_end(*effects: effect, only: selector = None, asks: text = '') -> ability")
def at_wave_end(*effects: Effect, only: Selector | None = None, asks: str = "") -> Trigger:
    """Ahead of the casualty check."""
    return Trigger(WaveEnded, lambda position, me, event: _holds(only, position, me), effects, asks)


@word("at_round_start(*effects: effect) -> ability")
def at_round_start(*effects: Effect) -> Trigger:
    return Trigger(RoundBegan, lambda position, me, event: True, effects)


@word("at_round_end(*effects: effect, from_round: number = 1, asks: text = '') -> ability")
def at_round_end(*effects: Effect, from_round: int = 1, asks: str = "") -> Trigger:
    return Trigger(RoundEnded, lambda position, me, event: event.round >= from_round, effects, asks)


@word("during_own_attack(*effects: effect, asks: text) -> ability")
def during_own_attack(*effects: Effect, asks: str) -> Trigger:
    """Before its strength is worked out."""
    return Trigger(AttackDeclared, lambda position, me, event: event.attacker.id == me.id, effects, asks, before=True)


@word("after_melee_attack(by: selector, on: selector, *effects: effect) -> ability")
def after_melee_attack(by: Selector, on: Selector, *effects: Effect) -> Trigger:
    def when(position: Position, me: Any, event: AttackDeclared) -> object:
        return event.kind == MELEE and _is(position, me, event.target, on) and _is(position, me, event.attacker, by)

    return Trigger(AttackDeclared, when, effects)


@word("after_attack_on(on: selector, by: selector, *effects: effect) -> ability")
def after_attack_on(on: Selector, by: Selector, *effects: Effect) -> tuple[Trigger, ...]:
    """PT-4.8.4.7: where spells are attacks, they count too."""

    def when(position: Position, me: Any, event: AttackDeclared | SpellAimed) -> object:
        return _is(position, me, event.target, on) and _is(position, me, event.attacker, by)

    return Trigger(AttackDeclared, when, effects), Trigger(SpellAimed, when, effects)


@word(
    "after_damage_by(by: selector, *effects: effect, attacks_only: flag = False, to: selector = CHARACTERS, "
    "asks: text = '') -> ability"
)
def after_damage_by(
    by: Selector, *effects: Effect, attacks_only: bool = False, to: Selector = CHARACTERS, asks: str = ""
) -> Trigger:
    def when(position: Position, me: Any, event: DamageDealt) -> object:
        counts = event.amount and (event.by_attack or not attacks_only)
        return counts and _is(position, me, event.dealer, by) and _is(position, me, event.target, to)

    return Trigger(DamageDealt, when, effects, asks)


@word("after_damage_to(to: selector, *effects: effect, attacks_only: flag = False, asks: text = '') -> ability")
def after_damage_to(to: Selector, *effects: Effect, attacks_only: bool = False, asks: str = "") -> Trigger:
    def when(position: Position, me: Any, event: DamageDealt) -> object:
        return event.amount and (event.by_attack or not attacks_only) and _is(position, me, event.target, to)

    return Trigger(DamageDealt, when, effects, asks)


@word("when_damage_lands_on(on: selector, *effects: effect) -> ability")
def when_damage_lands_on(on: Selector, *effects: Effect) -> tuple[Trigger, ...]:
    """However it gets there."""

    def when(position: Position, me: Any, event: DamageDealt | DamageShifted | DamagePlaced) -> object:
        return event.amount and _is(position, me, event.target, on)

    return tuple(Trigger(kind, when, effects) for kind in (DamageDealt, DamageShifted, DamagePlaced))


@word("after_defeat_of(side: selector, *effects: effect, asks: text = '', casualties_only: flag = False) -> ability")
def after_defeat_of(side: Selector, *effects: Effect, asks: str = "", casualties_only: bool = False) -> Trigger:
    def when(position: Position, me: Any, event: HeroDefeated) -> object:
        return (event.casualty or not casualties_only) and _is(position, me, event.hero, side)

    return Trigger(HeroDefeated, when, effects, asks)


@word("after_own_recruit(*effects: effect, asks: text = '') -> ability")
def after_own_recruit(*effects: Effect, asks: str = "") -> Trigger:
    """Not in the ceasefire."""

    def when(position: Position, me: Any, event: HeroRecruited) -> bool:
        return event.hero.slot[0] == me.seat and not position.ceasefire

    return Trigger(HeroRecruited, when, effects, asks)


@word("on_first_order_of_turn(*effects: effect, asks: text, only: selector = None) -> ability")
def on_first_order_of_turn(*effects: Effect, asks: str, only: Selector | None = None) -> Trigger:
    def when(position: Position, me: Any, event: OrderPlayed) -> bool:
        own = [play for play in position.plays if isinstance(play, OrderPlayed) and play.seat == me.seat]
        return event.seat == me.seat and len(own) == 1 and _holds(only, position, me)

    return Trigger(OrderPlayed, when, effects, asks)


def _on_deed(
    deed: str, effects: tuple[Effect, ...], of: Selector | None, own: bool, asks: str, before: bool
) -> Trigger:
    def when(position: Position, me: Any, event: Deed) -> object:
        if deed not in event.kinds or (event.seat == me.seat) != own:
            return False
        piece = position.find(event.hero) if of and event.hero else None
        return not of or (piece and of.test(position, me, piece))

    return Trigger(Deed, when, effects, asks, before=before)


@word("after(deed: occasion, *effects: effect, of: selector = None, own: flag = False, asks: text = '') -> ability")
def after(deed: str, *effects: Effect, of: Selector | None = None, own: bool = False, asks: str = "") -> Trigger:
    """A deed of the rival's, or your `own`. A defeat of your hero is the rival's deed. `of` narrows `THAT_HERO`."""
    return _on_deed(deed, effects, of, own, asks, False)


@word("before(deed: occasion, *effects: effect, of: selector = None, own: flag = False, asks: text = '') -> ability")
def before(deed: str, *effects: Effect, of: Selector | None = None, own: bool = False, asks: str = "") -> Trigger:
    """As `after`, while the deed can still be cancelled. By our reading, it also fails if a slot in it changes."""
    return _on_deed(deed, effects, of, own, asks, True)
