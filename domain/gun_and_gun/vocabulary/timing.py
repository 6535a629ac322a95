"""When a power works: triggers, and effects that last."""

from typing import Any

from ...core.effects import Applies, Trigger, anything
from ...core.events import CardsDiscarded, Event, FactSet
from ...core.powers import Effect, ability, effect
from ...core.questions import Pick
from ...core.vocabulary import Word, word
from .. import catalogue as GG
from ..abilities import FUNCTION, IDLE, REACTION, RIVAL_TURN, Boost
from ..act import Act
from ..events.clock import GameBegan, TurnBegan, TurnEnded
from ..events.guns import GunLoaded, ShotDeclared
from ..events.life import HitDealt
from ..events.plays import CardActivated, CostPaid, EffectCounted, ReactionActivated, SkillActivated, SkillTurnedDown
from ..events.signals import Drew, Gained, Healed, ShotResolved
from ..position import Position
from .life import more_hit
from .passives import gun_on


def _own(position: Position, me: Any, event: Any) -> bool:
    return event.seat == me.seat


def _rivals(position: Position, me: Any, event: Any) -> bool:
    return event.seat != me.seat


def _this_gun(position: Position, me: Any, event: Any) -> bool:
    return event.seat == me.seat and event.gun == me.gun


def _hit_on_you(position: Position, me: Any, event: HitDealt) -> bool:
    return event.victim == me.seat


def _by_rival_effect(position: Position, me: Any, event: Gained) -> bool:
    return event.seat != me.seat and bool(event.card) and not event.by_gunner


def _drew_in_their_turn(position: Position, me: Any, event: Drew) -> bool:
    return position.turn == event.seat != me.seat and event.card != me.card


def _just_loaded(position: Position, me: Any, event: GunLoaded) -> bool:
    if not event.face_up or (event.source[0], event.gun) != (me.seat, me.gun) or me.card not in event.cards:
        return False
    return me.copy >= position.zone(f"{me.seat}.{me.gun}.up").sure.count(me.card) - event.cards.count(me.card)


def _own_unless_idle(position: Position, me: Any, event: TurnEnded) -> bool:
    idle = sum((each.seat, each.card, each.until) == (me.seat, me.card, IDLE) for each in position.lasting)
    return event.seat == me.seat and me.copy >= idle


def _on(name: str, event: type[Event], when: Applies, about: str = "", *, before: bool = False) -> Word:
    """The word for a trigger that takes only its effects. `asks` lists the clause words that those take."""

    def make(*effects: Effect, asks: str = "") -> Trigger:
        return Trigger(event, when, effects, asks, before=before)

    return Word(f"{name}(*effects: effect, asks: text = '') -> ability", make, about=about)


at_game_start = _on("at_game_start", GameBegan, anything)
at_turn_start = _on("at_turn_start", TurnBegan, _own)
at_turn_end = _on("at_turn_end", TurnEnded, _own)
at_rival_turn_end = _on("at_rival_turn_end", TurnEnded, _rivals)
at_turn_end_unless_idle = _on(
    "at_turn_end_unless_idle", TurnEnded, _own_unless_idle, "For a function that works only if its overclock did."
)

on_shot = _on("on_shot", ShotDeclared, _this_gun, "GG-7.3.3: when this gun, or the gun that holds this bullet, fires.")
on_rival_shot = _on("on_rival_shot", ShotDeclared, _rivals, "GG-7.3.5.")
before_rival_shot_lands = _on(
    "before_rival_shot_lands", ShotDeclared, _rivals, "GG-7.3.7: the step of replacements.", before=True
)
after_shot = _on("after_shot", ShotResolved, _this_gun)

before_you_are_hit = _on("before_you_are_hit", HitDealt, _hit_on_you, "GG-7.3.7, for HIT from any source.", before=True)
when_this_gun_hits = _on("when_this_gun_hits", HitDealt, _this_gun)
when_you_hit = _on("when_you_hit", HitDealt, lambda position, me, hit: hit.seat == me.seat != hit.victim)
when_rival_is_hit = _on("when_rival_is_hit", HitDealt, lambda position, me, hit: hit.victim != me.seat)

when_you_activate_your_skill = _on("when_you_activate_your_skill", SkillActivated, _own)
when_you_heal = _on("when_you_heal", Healed, _own)
when_rival_heals_by_effect = _on("when_rival_heals_by_effect", Healed, _by_rival_effect, "Other than a gunner's.")
when_rival_draws_by_effect = _on("when_rival_draws_by_effect", Drew, _by_rival_effect, "Other than a gunner's.")
when_rival_draws_in_their_turn = _on(
    "when_rival_draws_in_their_turn", Drew, _drew_in_their_turn, "Other than by a card of this name."
)

on_being_loaded = _on("on_being_loaded", GunLoaded, _just_loaded)
when_rival_loads_face_up = _on(
    "when_rival_loads_face_up", GunLoaded, lambda position, me, load: load.source[0] != me.seat and load.face_up
)
when_rival_loads_by_effect = _on(
    "when_rival_loads_by_effect", GunLoaded, lambda position, me, load: load.source[0] != me.seat and not load.basic
)


@word("boosts_shot(amount: number, *, from_load: number = 0) -> ability", key="boost")
def boosts_shot(amount: int, *, from_load: int = 0) -> Boost:
    boost = Boost(ShotDeclared, _this_gun, (_boost(),))
    boost.amount, boost.from_load = amount, from_load
    return boost


@effect("_boost()")
def _boost(act: Act) -> None:
    if (boost := ability(act.power, Boost)) and act.event.load >= boost.from_load:
        more_hit(boost.amount)(act)


@word("when_you_are_hit(*effects: effect, at_least: number = 1) -> ability")
def when_you_are_hit(*effects: Effect, at_least: int = 1) -> Trigger:
    return Trigger(HitDealt, lambda position, me, event: event.victim == me.seat and event.amount >= at_least, effects)


@word("on_own_shot(*effects: effect, side: side = '', asks: text = '') -> ability")
def on_own_shot(*effects: Effect, side: str = "", asks: str = "") -> Trigger:
    """GG-7.3.4: from either gun, or from the one on this `side`."""

    def when(position: Position, me: Any, event: ShotDeclared) -> bool:
        return event.seat == me.seat and (not side or event.gun == gun_on(position, me.seat, side))

    return Trigger(ShotDeclared, when, effects, asks)


@word("before_rival_resolves(kind: kind, *effects: effect) -> ability")
def before_rival_resolves(kind: str, *effects: Effect) -> Trigger:
    """Between the activation of a card of this kind and its effect."""

    def when(position: Position, me: Any, event: Any) -> bool:
        return event.seat != me.seat and (kind == REACTION or event.stays == (kind == FUNCTION))

    return Trigger(ReactionActivated if kind == REACTION else CardActivated, when, effects, before=True)


@word("when_discarded_in_rival_turn(*effects: effect, asks: text = '') -> ability")
def when_discarded_in_rival_turn(*effects: Effect, asks: str = "") -> tuple[Trigger, ...]:
    """From the hand or a deck, also as a cost. An unnamed card may be this one."""

    def when(position: Position, me: Any, event: CardsDiscarded | CostPaid) -> bool:
        mine = event.source[0] == me.seat != position.turn and event.source.endswith(("hand", "deck", "aside"))
        return mine and any(card == me.card or card[0] == "?" for card in event.cards)

    return tuple(Trigger(event, when, effects, asks) for event in (CardsDiscarded, CostPaid))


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
def once_a_turn(act: Act, *effects: Effect, for_each_gun: bool = False) -> None:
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
def either(act: Act, *modes: Effect) -> None:
    """GG-8.1.7: `choose 1`, in printed order."""
    numbers = [str(number) for number in range(1, len(modes) + 1)]
    for number in (act.table.ask(Pick("choose", act.seat, numbers, rule=GG.R1_13)) or ())[:1]:
        modes[int(number) - 1](act)


@effect("turn_face_down()")
def turn_face_down(act: Act) -> None:
    act.table.emit(SkillTurnedDown(act.seat))
