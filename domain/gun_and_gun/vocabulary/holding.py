"""Standing abilities: what holds for as long as a power is in force."""

from __future__ import annotations

from typing import Any

from ...core.seats import RIVAL, Seat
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


def from_the(side: str) -> Applies:
    return lambda engine, me, gun: gun == gun_on(engine.position, me.seat, side)


def with_more_voltage(engine: Engine, me: Any, gun: str) -> bool:
    """The cards that are fired count, as they have moved by then (GG-7.3.2). The board looks ahead to that."""
    own, rival = (engine.position.zone(f"{seat}.voltage").size for seat in (me.seat, RIVAL[me.seat]))
    return own + (0 if engine.hit else standing.coming_voltage(engine, me.seat, gun)) > rival


def with_this_gun(engine: Engine, me: Any, gun: str) -> bool:
    return gun == f"{me.seat}.{me.gun}"


def with_this_gun_at(load_at_most: int) -> Applies:
    def applies(engine: Engine, me: Any, gun: str) -> bool:
        load = standing.shot_load(engine, me.seat, standing.load_count(engine, me.seat, me.gun))
        return with_this_gun(engine, me, gun) and load <= load_at_most

    return applies


def with_the_sealed_gun(engine: Engine, me: Any, gun: str) -> bool:
    return bool(engine.position.marked(me.seat, f"{gun[2:]}.{SEALED}"))


def after_actions(most: int) -> Applies:
    return lambda engine, me, gun: len(standing.played(engine, RIVAL[me.seat], ACTION)) >= most


# The abilities


def own_shots(more: int, when: Applies | None = None) -> Standing:
    return Standing(SHOT_HIT, more, "own", when=when)


def rival_shots(less: int) -> Standing:
    return Standing(SHOT_HIT, -less, "rival")


def counts_as(loads: int) -> Standing:
    return Standing(WEIGHT, loads)


def shots_count_more_load(more: int) -> Standing:
    return Standing(SHOT_LOAD, more)


def fires_up_to(cards: int) -> Standing:
    return Standing(PARTIAL, cards)


def discarded_when_fired() -> Standing:
    return Standing(SPENT)


def all_fired_cards_discarded() -> Standing:
    return Standing(SPENT, what="all")


def rival_cannot(deed: str, when: Applies | None = None) -> Standing:
    """The deeds are listed in `abilities`."""
    return Standing(BAN, what=deed, when=when)


def you_cannot(deed: str, when: Applies | None = None) -> Standing:
    return Standing(BAN, what=deed, own=True, when=when)


def unlimited(what: str) -> Standing:
    """Lifts a cap on each turn: that of `load` or `fire`, or the `limit` keyword."""
    return Standing(LIFT, what=what)


def no_hit_taken() -> Standing:
    return Standing(SHIELD)


def rival_nullified(scope: str = "") -> Standing:
    return Standing(NEGATE, what=scope)


def stays_on_the_field() -> Standing:
    return Standing(STAYS)


def cannot_lose() -> Standing:
    return Standing(UNDYING)


def lose_with_the_unsealed_deck() -> Standing:
    return Standing(ONE_DECK)


def rival_misses_a_turn() -> Standing:
    return Standing(SKIP)


def extra_turn() -> Standing:
    return Standing(EXTRA_TURN)


def keeps_burst() -> Standing:
    """A continuous skill remembers that it was activated under Burst."""
    return Standing(KEEPS_BURST)
