"""When a power works: triggers, and effects that last."""

from collections.abc import Callable
from typing import Any

from ...core.effects import Trigger
from ...core.events import CardsDiscarded, Event, FactSet
from ...core.powers import ability, effect
from ...core.questions import Pick
from ...core.vocabulary import word
from .. import catalogue as GG
from ..abilities import FUNCTION, IDLE, REACTION, RIVAL_TURN, Boost, Step
from ..act import Act
from ..events.clock import GameBegan, TurnBegan, TurnEnded
from ..events.guns import GunLoaded, ShotDeclared
from ..events.life import HitDealt
from ..events.plays import CardActivated, CostPaid, EffectCounted, ReactionActivated, SkillActivated, SkillTurnedDown
from ..events.signals import Drew, Gained, Healed, ShotResolved
from ..position import Position
from .life import more_hit
from .passives import gun_on

When = Callable[[Position, Any, Any], object]


def _own(position: Position, me: Any, event: Any) -> bool:
    return event.seat == me.seat


def _rivals(position: Position, me: Any, event: Any) -> bool:
    return event.seat != me.seat


def _this_gun(position: Position, me: Any, event: Any) -> bool:
    return event.seat == me.seat and event.gun == me.gun


def _on(event: type[Event], when: When, effects: tuple[Step, ...], asks: str, *, before: bool = False) -> Trigger:
    return Trigger(event, when, effects, asks=tuple(asks.split()), before=before)


# Triggers. `asks` lists the clause words that the effects take.


@word("at_game_start(*effects: effect, asks: text = '') -> ability")
def at_game_start(*effects: Step, asks: str = "") -> Trigger:
    return _on(GameBegan, lambda position, me, event: True, effects, asks)


@word("at_turn_start(*effects: effect, asks: text = '') -> ability")
def at_turn_start(*effects: Step, asks: str = "") -> Trigger:
    return _on(TurnBegan, _own, effects, asks)


@word("at_turn_end(*effects: effect, asks: text = '') -> ability")
def at_turn_end(*effects: Step, asks: str = "") -> Trigger:
    return _on(TurnEnded, _own, effects, asks)


@word("on_shot(*effects: effect, asks: text = '') -> ability")
def on_shot(*effects: Step, asks: str = "") -> Trigger:
    """GG-7.3.3: when this gun, or the gun that holds this bullet, fires."""
    return _on(ShotDeclared, _this_gun, effects, asks)


@word("boosts_shot(amount: number, *, from_load: number = 0) -> ability", key="boost")
def boosts_shot(amount: int, *, from_load: int = 0) -> Boost:
    boost = Boost(ShotDeclared, _this_gun, (_boost(),))
    boost.amount, boost.from_load = amount, from_load
    return boost


@effect("_boost()")
def _boost(act: Act) -> None:
    if (boost := ability(act.power, Boost)) and act.event.load >= boost.from_load:
        more_hit(boost.amount)(act)


@word("on_being_loaded(*effects: effect) -> ability")
def on_being_loaded(*effects: Step) -> Trigger:
    def when(position: Position, me: Any, event: GunLoaded) -> bool:
        mine = event.face_up and (event.source[0], event.gun) == (me.seat, me.gun)
        return mine and me.card in event.cards and me.copy >= _copies(position, me) - event.cards.count(me.card)

    return _on(GunLoaded, when, effects, "")


def _copies(position: Position, me: Any) -> int:
    return position.zone(f"{me.seat}.{me.gun}.up").sure.count(me.card)


@word("when_this_gun_hits(*effects: effect, asks: text = '') -> ability")
def when_this_gun_hits(*effects: Step, asks: str = "") -> Trigger:
    return _on(HitDealt, _this_gun, effects, asks)


@word("when_you_hit(*effects: effect, asks: text = '') -> ability")
def when_you_hit(*effects: Step, asks: str = "") -> Trigger:
    return _on(HitDealt, lambda position, me, event: event.seat == me.seat != event.victim, effects, asks)


@word("when_you_are_hit(*effects: effect, at_least: number = 1) -> ability")
def when_you_are_hit(*effects: Step, at_least: int = 1) -> Trigger:
    return _on(HitDealt, lambda position, me, event: event.victim == me.seat and event.amount >= at_least, effects, "")


@word("before_rival_shot_lands(*effects: effect, asks: text = '') -> ability")
def before_rival_shot_lands(*effects: Step, asks: str = "") -> Trigger:
    """GG-7.3.7: the step of replacements."""
    return _on(ShotDeclared, _rivals, effects, asks, before=True)


@word("before_you_are_hit(*effects: effect, asks: text = '') -> ability")
def before_you_are_hit(*effects: Step, asks: str = "") -> Trigger:
    """Likewise, for HIT from any source."""
    return _on(HitDealt, lambda position, me, event: event.victim == me.seat, effects, asks, before=True)


@word("at_rival_turn_end(*effects: effect, asks: text = '') -> ability")
def at_rival_turn_end(*effects: Step, asks: str = "") -> Trigger:
    return _on(TurnEnded, _rivals, effects, asks)


@word("at_turn_end_unless_idle(*effects: effect, asks: text = '') -> ability")
def at_turn_end_unless_idle(*effects: Step, asks: str = "") -> Trigger:
    """For a function that works only if its overclock did."""

    def when(position: Position, me: Any, event: TurnEnded) -> bool:
        idle = sum((each.seat, each.card, each.until) == (me.seat, me.card, IDLE) for each in position.lasting)
        return event.seat == me.seat and me.copy >= idle

    return _on(TurnEnded, when, effects, asks)


@word("on_own_shot(*effects: effect, side: side = '', asks: text = '') -> ability")
def on_own_shot(*effects: Step, side: str = "", asks: str = "") -> Trigger:
    """GG-7.3.4: from either gun, or from the one on this `side`."""

    def when(position: Position, me: Any, event: ShotDeclared) -> bool:
        return event.seat == me.seat and (not side or event.gun == gun_on(position, me.seat, side))

    return _on(ShotDeclared, when, effects, asks)


@word("on_rival_shot(*effects: effect, asks: text = '') -> ability")
def on_rival_shot(*effects: Step, asks: str = "") -> Trigger:
    """GG-7.3.5."""
    return _on(ShotDeclared, _rivals, effects, asks)


@word("after_shot(*effects: effect, asks: text = '') -> ability")
def after_shot(*effects: Step, asks: str = "") -> Trigger:
    return _on(ShotResolved, _this_gun, effects, asks)


@word("when_rival_is_hit(*effects: effect) -> ability")
def when_rival_is_hit(*effects: Step) -> Trigger:
    return _on(HitDealt, lambda position, me, event: event.victim != me.seat, effects, "")


@word("when_you_activate_your_skill(*effects: effect, asks: text = '') -> ability")
def when_you_activate_your_skill(*effects: Step, asks: str = "") -> Trigger:
    return _on(SkillActivated, _own, effects, asks)


@word("when_you_heal(*effects: effect) -> ability")
def when_you_heal(*effects: Step) -> Trigger:
    return _on(Healed, _own, effects, "")


def _by_rival_effect(position: Position, me: Any, event: Gained) -> bool:
    return event.seat != me.seat and bool(event.card) and not event.by_gunner


@word("when_rival_heals_by_effect(*effects: effect, asks: text = '') -> ability")
def when_rival_heals_by_effect(*effects: Step, asks: str = "") -> Trigger:
    """Other than a gunner's."""
    return _on(Healed, _by_rival_effect, effects, asks)


@word("when_rival_draws_by_effect(*effects: effect) -> ability")
def when_rival_draws_by_effect(*effects: Step) -> Trigger:
    """Other than a gunner's."""
    return _on(Drew, _by_rival_effect, effects, "")


@word("when_rival_draws_in_their_turn(*effects: effect, asks: text = '') -> ability")
def when_rival_draws_in_their_turn(*effects: Step, asks: str = "") -> Trigger:
    """Other than by a card of this name."""

    def when(position: Position, me: Any, event: Drew) -> bool:
        return position.turn == event.seat != me.seat and event.card != me.card

    return _on(Drew, when, effects, asks)


@word("when_rival_loads_face_up(*effects: effect) -> ability")
def when_rival_loads_face_up(*effects: Step) -> Trigger:
    return _on(GunLoaded, lambda position, me, event: event.source[0] != me.seat and event.face_up, effects, "")


@word("when_rival_loads_by_effect(*effects: effect) -> ability")
def when_rival_loads_by_effect(*effects: Step) -> Trigger:
    return _on(GunLoaded, lambda position, me, event: event.source[0] != me.seat and not event.basic, effects, "")


@word("before_rival_resolves(kind: kind, *effects: effect) -> ability")
def before_rival_resolves(kind: str, *effects: Step) -> Trigger:
    """Between the activation of a card of this kind and its effect."""

    def when(position: Position, me: Any, event: Any) -> bool:
        return event.seat != me.seat and (kind == REACTION or event.stays == (kind == FUNCTION))

    return _on(ReactionActivated if kind == REACTION else CardActivated, when, effects, "", before=True)


@word("when_discarded_in_rival_turn(*effects: effect, asks: text = '') -> ability")
def when_discarded_in_rival_turn(*effects: Step, asks: str = "") -> tuple[Trigger, ...]:
    """From the hand or a deck, also as a cost. An unnamed card may be this one."""

    def when(position: Position, me: Any, event: CardsDiscarded | CostPaid) -> bool:
        mine = event.source[0] == me.seat != position.turn and event.source.endswith(("hand", "deck", "aside"))
        return mine and any(card == me.card or card[0] == "?" for card in event.cards)

    return tuple(_on(event, when, effects, asks) for event in (CardsDiscarded, CostPaid))


# Effects


@effect("lasts(until: duration)")
def lasts(act: Act, until: str) -> None:
    """The power's `lasting` abilities come into force."""
    act.leave(until)


@effect("lasts_on_a_rival_gun(until: duration = RIVAL_TURN)")
def lasts_on_a_rival_gun(act: Act, until: str = RIVAL_TURN) -> None:
    """Likewise, for one gun of the opponent's or its deck."""

    def means(word: str) -> list[str]:
        return [word.removesuffix(".deck"), f"{act.rival}.{word.removesuffix('.deck')}"]

    if picked := act.table.ask(Pick("target", act.seat, act.position.guns(act.rival), rule=GG.R1_13, means=means)):
        act.leave(until, *picked[:1])


@effect("lasts_once(until: duration)")
def lasts_once(act: Act, until: str) -> None:
    """As `lasts`, where a second such effect would add nothing."""
    if not any((each.power, each.seat) == (act.power.key, act.seat) for each in act.position.lasting):
        act.leave(until)


@effect("once_a_turn(*effects: effect, for_each_gun: flag = False)")
def once_a_turn(act: Act, *effects: Step, for_each_gun: bool = False) -> None:
    gun = getattr(act.event, "gun", "") if for_each_gun else ""
    if not act.position.times(act.seat, f"effect{gun}", act.power.card):
        act.table.emit(EffectCounted(act.seat, act.power.card, gun))
        act.run(effects)


@effect("count_for_the_game()")
def count_for_the_game(act: Act) -> None:
    """For a card that may be activated `ONCE_A_GAME`."""
    act.table.emit(FactSet(act.own(f"{act.power.card}.used"), "yes"))


@effect("end_the_turn()")
def end_the_turn(act: Act) -> None:
    """The down phase follows as soon as this move's effects are over."""
    act.table.cut_short = True


@effect("either(*modes: effect)")
def either(act: Act, *modes: Step) -> None:
    """GG-8.1.7: `choose 1`, in printed order."""
    numbers = [str(number) for number in range(1, len(modes) + 1)]
    for number in (act.table.ask(Pick("choose", act.seat, numbers, rule=GG.R1_13)) or ())[:1]:
        modes[int(number) - 1](act)


@effect("turn_face_down()")
def turn_face_down(act: Act) -> None:
    act.table.emit(SkillTurnedDown(act.seat))
