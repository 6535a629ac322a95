"""Standing abilities: what holds for as long as a power is in force."""

from __future__ import annotations

from typing import Any

from ...core.seats import RIVAL, Seat
from ...core.vocabulary import word
from .. import standing
from ..abilities import (
    ACTION,
    BAN,
    EXTRA_TURN,
    KEEPS_BURST,
    LIFT,
    NEGATE,
    ONE_DECK,
    PARTIAL,
    SHIELD,
    SHOT_HIT,
    SHOT_LOAD,
    SKIP,
    SPENT,
    STAYS,
    UNDYING,
    WEIGHT,
    Applies,
    Standing,
)
from ..engine import Engine
from ..position import SEALED, Position

LEFT, RIGHT = SIDES = ("left", "right")


def gun_on(position: Position, seat: Seat, side: str) -> str:
    return position.sides[seat].guns[SIDES.index(side)]


# Where an ability applies. A shot's gun is given by its id, and that of a ban with its seat.


@word("from_the(side: side) -> where")
def from_the(side: str) -> Applies:
    return lambda engine, me, gun: gun == gun_on(engine.position, me.seat, side)


def with_more_voltage(engine: Engine, me: Any, gun: str) -> bool:
    """The cards that are fired count, as they have moved by then (GG-7.3.2). The board looks ahead to that."""
    own, rival = (engine.position.zone(f"{seat}.voltage").size for seat in (me.seat, RIVAL[me.seat]))
    return own + (0 if engine.hit else standing.coming_voltage(engine, me.seat, gun)) > rival


def with_this_gun(engine: Engine, me: Any, gun: str) -> bool:
    return gun == f"{me.seat}.{me.gun}"


@word("with_this_gun_at(load_at_most: number) -> where")
def with_this_gun_at(load_at_most: int) -> Applies:
    def applies(engine: Engine, me: Any, gun: str) -> bool:
        load = standing.shot_load(engine, me.seat, standing.load_count(engine, me.seat, me.gun))
        return with_this_gun(engine, me, gun) and load <= load_at_most

    return applies


def with_the_sealed_gun(engine: Engine, me: Any, gun: str) -> bool:
    return bool(engine.position.marked(me.seat, f"{gun[2:]}.{SEALED}"))


@word("after_actions(most: number) -> where")
def after_actions(most: int) -> Applies:
    return lambda engine, me, gun: len(standing.played(engine, RIVAL[me.seat], ACTION)) >= most


# The abilities


@word("own_shots(amount: number, when: where = None) -> ability", key="shot_hit")
def own_shots(amount: int, when: Applies | None = None) -> Standing:
    return Standing(SHOT_HIT, amount, "own", when=when)


@word("rival_shots(amount: number) -> ability", key="shot_hit")
def rival_shots(amount: int) -> Standing:
    return Standing(SHOT_HIT, -amount, "rival")


@word("counts_as(amount: number) -> ability", key="weight")
def counts_as(amount: int) -> Standing:
    return Standing(WEIGHT, amount)


@word("shots_count_more_load(amount: number) -> ability", key="shot_load")
def shots_count_more_load(amount: int) -> Standing:
    return Standing(SHOT_LOAD, amount)


@word("fires_up_to(amount: number) -> ability", key="partial")
def fires_up_to(amount: int) -> Standing:
    return Standing(PARTIAL, amount)


@word("discarded_when_fired() -> ability")
def discarded_when_fired() -> Standing:
    return Standing(SPENT)


@word("all_fired_cards_discarded() -> ability")
def all_fired_cards_discarded() -> Standing:
    return Standing(SPENT, what="all")


@word("rival_cannot(deed: deed, when: where = None) -> ability")
def rival_cannot(deed: str, when: Applies | None = None) -> Standing:
    """The deeds are listed in `abilities`."""
    return Standing(BAN, what=deed, when=when)


@word("you_cannot(deed: deed, when: where = None) -> ability")
def you_cannot(deed: str, when: Applies | None = None) -> Standing:
    return Standing(BAN, what=deed, own=True, when=when)


@word("unlimited(what: limit) -> ability")
def unlimited(what: str) -> Standing:
    """Lifts a cap on each turn: that of `load` or `fire`, or the `limit` keyword."""
    return Standing(LIFT, what=what)


@word("no_hit_taken() -> ability")
def no_hit_taken() -> Standing:
    return Standing(SHIELD)


@word("rival_nullified(scope: scope = '') -> ability")
def rival_nullified(scope: str = "") -> Standing:
    return Standing(NEGATE, what=scope)


@word("stays_on_the_field() -> ability")
def stays_on_the_field() -> Standing:
    return Standing(STAYS)


@word("cannot_lose() -> ability")
def cannot_lose() -> Standing:
    return Standing(UNDYING)


@word("lose_with_the_unsealed_deck() -> ability")
def lose_with_the_unsealed_deck() -> Standing:
    return Standing(ONE_DECK)


@word("rival_misses_a_turn() -> ability")
def rival_misses_a_turn() -> Standing:
    return Standing(SKIP)


@word("extra_turn() -> ability")
def extra_turn() -> Standing:
    return Standing(EXTRA_TURN)


@word("keeps_burst() -> ability")
def keeps_burst() -> Standing:
    """A continuous skill remembers that it was activated under Burst."""
    return Standing(KEEPS_BURST)
