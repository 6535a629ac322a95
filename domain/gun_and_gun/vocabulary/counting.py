"""Amounts that are worked out as an effect resolves, and the conditions that compare them."""

from __future__ import annotations

from collections.abc import Callable

from ...core.powers import Effect, effect
from ...core.seats import RIVAL
from ...core.text import say
from ...core.vocabulary import word
from .. import values
from ..abilities import Proviso
from ..act import Act, Measure
from ..position import DOWN, IN_BURST

Condition = Callable[[Act], object]


def x(act: Act) -> int:
    """What `let_x` has fixed, or what an earlier part of the effect came to."""
    return act.x


def that_much(act: Act) -> int:
    """The HIT, the healing or the number of cards that set the trigger off."""
    return act.event.amount


def pending_hit(act: Act) -> int:
    return act.table.hit.amount if act.table.hit else 0


def hit_dealt(act: Act) -> int:
    """By the shot that is resolving."""
    return act.table.hit.dealt if act.table.hit else 0


def cards_in_this_gun(act: Act) -> int:
    return act.position.pile(act.own(act.home_gun)).size


@word("own(zone: zone) -> amount")
def own(zone: str) -> Measure:
    return lambda act: act.position.zone(act.own(zone)).size


@word("rivals(zone: zone) -> amount")
def rivals(zone: str) -> Measure:
    return lambda act: act.position.zone(f"{act.rival}.{zone}").size


@word("rival_counters(counter: counter) -> amount")
def rival_counters(counter: str) -> Measure:
    return lambda act: act.position.marked(act.rival, counter)


@word("one_for_every(each: number, measure: amount) -> amount")
def one_for_every(each: int, measure: Measure) -> Measure:
    return lambda act: measure(act) // (each or 1)


@word("times(factor: number, measure: amount) -> amount")
def times(factor: int, measure: Measure) -> Measure:
    return lambda act: factor * measure(act)


@word("capped(most: number | amount, measure: amount) -> amount")
def capped(most: int | Measure, measure: Measure) -> Measure:
    return lambda act: min(act.count(most), measure(act))


@word("short_of(number: number, measure: amount) -> amount")
def short_of(number: int, measure: Measure) -> Measure:
    return lambda act: max(number - measure(act), 0)


@word("beyond(number: number, measure: amount) -> amount")
def beyond(number: int, measure: Measure) -> Measure:
    return lambda act: max(measure(act) - number, 0)


@word("one_more_if(condition: condition, amount: number) -> amount")
def one_more_if(condition: Condition, amount: int) -> Measure:
    return lambda act: amount + bool(condition(act))


# Conditions


@word("at_least(number: number, measure: amount) -> condition")
def at_least(number: int, measure: Measure) -> Condition:
    return lambda act: measure(act) >= number


@word("at_most(number: number, measure: amount) -> condition")
def at_most(number: int, measure: Measure) -> Condition:
    return lambda act: measure(act) <= number


def no_faster(act: Act) -> bool:
    """GG-11.12: the printed values of the two gunners."""
    for seat in (act.seat, act.rival):
        act.position.read(seat, "gunner")
    own, rival = [act.table.rules.cards[act.position.sides[seat].gunner].speed for seat in (act.seat, act.rival)]
    return own <= rival


def no_larger_hand_size(act: Act) -> bool:
    return values.hand_size(act.table, act.seat) <= values.hand_size(act.table, act.rival)


def activated_in_burst(act: Act) -> bool:
    """GG-8.3.3, for a continuous skill that `keeps_burst`."""
    if act.table.options["burst_check"] == "resolution":
        return act.position.in_burst(act.seat)
    return bool(act.position.marked(act.seat, IN_BURST))


@effect("let_x(amount: number | amount)")
def let_x(act: Act, amount: int | Measure) -> None:
    act.x = act.count(amount)


@effect("provided(condition: condition, *effects: effect, otherwise: effect = None)")
def provided(act: Act, condition: Condition, *effects: Effect, otherwise: Effect | None = None) -> None:
    act.run_if(condition(act), effects, otherwise)


@effect("in_order(*effects: effect)")
def in_order(act: Act, *effects: Effect) -> None:
    """Several effects as one mode of a choice."""
    act.run(effects)


# When a card may be activated

AFTER_THE_FIRST_TURN = Proviso(
    lambda position, seat, card: seat not in position.opening, say("cannot be activated in its player's first turn")
)
ONCE_A_GAME = Proviso(
    lambda position, seat, card: not position.marked(seat, f"{card}.used"), say("has been activated in this game")
)
RIVAL_GUNS_FACE_UP = Proviso(
    lambda position, seat, card: not any(mark.endswith(DOWN) for mark in position.sides[RIVAL[seat]].marks),
    say("needs both of the opponent's guns to lie face up"),
)
