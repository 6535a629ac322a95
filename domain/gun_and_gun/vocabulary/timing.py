"""When a power works: triggers, standing abilities, and effects that last."""

from collections.abc import Callable
from typing import Any

from ...core.events import Event
from ...core.powers import Trigger, ability, effect
from ...core.questions import Pick
from ..abilities import BAN, NEGATE, RIVAL_TURN, SHIELD, SHOT_HIT, SKIP, UNDYING, WEIGHT, Boost, Standing, Step
from ..act import Act
from ..events import EffectCounted, GameBegan, GunLoaded, HitDealt, ShotDeclared, SkillTurnedDown, TurnBegan, TurnEnded
from ..position import Position
from .life import more_hit

When = Callable[[Position, Any, Any], object]


def _own(position: Position, me: Any, event: Any) -> bool:
    return event.seat == me.seat


def _this_gun(position: Position, me: Any, event: Any) -> bool:
    return event.seat == me.seat and event.gun == me.gun


def _on(event: type[Event], when: When, effects: tuple[Step, ...], asks: str, *, before: bool = False) -> Trigger:
    return Trigger(event, when, effects, asks=tuple(asks.split()), before=before)


# Triggers. `asks` lists the clause words that the effects take.


def at_game_start(*effects: Step, asks: str = "") -> Trigger:
    return _on(GameBegan, lambda position, me, event: True, effects, asks)


def at_turn_start(*effects: Step, asks: str = "") -> Trigger:
    return _on(TurnBegan, _own, effects, asks)


def at_turn_end(*effects: Step, asks: str = "") -> Trigger:
    return _on(TurnEnded, _own, effects, asks)


def on_shot(*effects: Step, asks: str = "") -> Trigger:
    """GG-7.3.3: when this gun, or the gun that holds this bullet, fires."""
    return _on(ShotDeclared, _this_gun, effects, asks)


def boosts_shot(amount: int, *, from_load: int = 0) -> Boost:
    boost = Boost(ShotDeclared, _this_gun, (_boost(),))
    boost.amount, boost.from_load = amount, from_load
    return boost


@effect
def _boost(act: Act) -> None:
    if (boost := ability(act.power, Boost)) and act.event.load >= boost.from_load:
        more_hit(boost.amount)(act)


def on_being_loaded(*effects: Step) -> Trigger:
    def when(position: Position, me: Any, event: GunLoaded) -> bool:
        mine = event.face_up and (event.source[0], event.gun) == (me.seat, me.gun)
        return mine and me.card in event.cards and me.copy >= _copies(position, me) - event.cards.count(me.card)

    return _on(GunLoaded, when, effects, "")


def _copies(position: Position, me: Any) -> int:
    return position.zone(f"{me.seat}.{me.gun}.up").sure.count(me.card)


def when_this_gun_hits(*effects: Step, asks: str = "") -> Trigger:
    return _on(HitDealt, _this_gun, effects, asks)


def when_you_hit(*effects: Step, asks: str = "") -> Trigger:
    return _on(HitDealt, lambda position, me, event: event.seat == me.seat != event.victim, effects, asks)


def when_you_are_hit(*effects: Step, at_least: int = 1) -> Trigger:
    return _on(HitDealt, lambda position, me, event: event.victim == me.seat and event.amount >= at_least, effects, "")


def before_rival_shot_lands(*effects: Step, asks: str = "") -> Trigger:
    """GG-7.3.7: the step of replacements."""
    return _on(ShotDeclared, lambda position, me, event: event.seat != me.seat, effects, asks, before=True)


# Standing abilities


def own_shots(more: int) -> Standing:
    return Standing(SHOT_HIT, more, "own")


def rival_shots(less: int) -> Standing:
    return Standing(SHOT_HIT, -less, "rival")


def counts_as(loads: int) -> Standing:
    return Standing(WEIGHT, loads)


def rival_cannot(deed: str) -> Standing:
    """The deeds are `action`, `load`, `fire`, `draw` and `react`."""
    return Standing(BAN, what=deed)


def no_hit_taken() -> Standing:
    return Standing(SHIELD)


def rival_nullified() -> Standing:
    return Standing(NEGATE)


def cannot_lose() -> Standing:
    return Standing(UNDYING)


def rival_misses_a_turn() -> Standing:
    return Standing(SKIP)


# Effects


@effect
def lasts(act: Act, until: str) -> None:
    """The power's `lasting` abilities come into force."""
    act.leave(until)


@effect
def lasts_on_a_rival_gun(act: Act, until: str = RIVAL_TURN) -> None:
    """Likewise, for one gun of the opponent's or its deck."""

    def means(word: str) -> list[str]:
        return [word.removesuffix(".deck"), f"{act.rival}.{word.removesuffix('.deck')}"]

    if picked := act.table.ask(Pick("target", act.seat, act.position.guns(act.rival), rule="GG-1.13", means=means)):
        act.leave(until, *picked[:1])


@effect
def once_a_turn(act: Act, *effects: Step) -> None:
    if not act.position.times(act.seat, "effect", act.power.card):
        act.table.emit(EffectCounted(act.seat, act.power.card))
        act.run(effects)


@effect
def either(act: Act, *modes: Step) -> None:
    """GG-8.1.7: `choose 1`, in printed order."""
    numbers = [str(number) for number in range(1, len(modes) + 1)]
    for number in (act.table.ask(Pick("choose", act.seat, numbers, rule="GG-1.13")) or ())[:1]:
        modes[int(number) - 1](act)


@effect
def turn_face_down(act: Act) -> None:
    act.table.emit(SkillTurnedDown(act.seat))
