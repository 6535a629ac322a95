"""Passive abilities: what holds for as long as a power is in force."""

from __future__ import annotations

from typing import Any

from ...core.effects import Ban, Borne, Modifier, PowersModifier, Trigger, When, own_seat, rival_seat
from ...core.event_values import OngoingEffect
from ...core.seats import RIVAL, Seat
from ...core.vocabulary import word
from .. import values
from ..abilities import (
    ACTION,
    BECOMING_VOLTAGE,
    BEING_HIT,
    BUT_REACTIONS,
    LEAVING_THE_FIELD,
    LOAD,
    LOSING,
    ONLY_THE_SKILL,
    REACTION,
    ROUNDS,
    SHOT_HIT,
    SHOT_LOAD,
    UNLIMITED,
    striking,
)
from ..card_types import Skill
from ..engine import Engine
from ..position import SEALED, Position

LEFT, RIGHT = SIDES = ("left", "right")


def gun_on(position: Position, seat: Seat, side: str) -> str:
    return position.sides[seat].guns[SIDES.index(side)]


# Where an ability applies. A shot's gun is given by its id, and that of a ban with its seat.


@word("from_the(side: side) -> where")
def from_the(side: str) -> When:
    return lambda engine, me, gun: gun == gun_on(engine.position, me.seat, side)


def with_more_voltage(engine: Engine, me: Any, gun: str) -> bool:
    """The cards that are fired count, as they have moved by then (GG-7.3.2). The board looks ahead to that."""
    own, rival = [engine.position.zone(f"{seat}.voltage").size for seat in (me.seat, RIVAL[me.seat])]
    return own + (0 if engine.hit else values.coming_voltage(engine, me.seat, gun)) > rival


def _its_gun(engine: Engine, me: Any, gun: str) -> bool:
    return gun == me.gun


def with_this_gun(engine: Engine, me: Any, gun: str) -> bool:
    return gun == f"{me.seat}.{me.gun}"


@word("with_this_gun_at(load_at_most: number) -> where")
def with_this_gun_at(load_at_most: int) -> When:
    def applies(engine: Engine, me: Any, gun: str) -> bool:
        load = values.shot_load(engine, me.seat, values.load_count(engine, me.seat, me.gun))
        return with_this_gun(engine, me, gun) and load <= load_at_most

    return applies


def with_the_sealed_gun(engine: Engine, me: Any, gun: str) -> bool:
    return bool(engine.position.marked(me.seat, f"{gun[2:]}.{SEALED}"))


@word("after_actions(most: number) -> where")
def after_actions(most: int) -> When:
    return lambda engine, me, gun: len(values.played(engine, RIVAL[me.seat], ACTION)) >= most


# The abilities


@word("own_shots(amount: number, when: where = None) -> ability", key="shot_hit")
def own_shots(amount: int, when: When | None = None) -> Modifier:
    return Modifier(SHOT_HIT, own_seat, amount, when)


@word("rival_shots(amount: number) -> ability", key="shot_hit")
def rival_shots(amount: int) -> Modifier:
    return Modifier(SHOT_HIT, rival_seat, -amount)


@word("counts_as(amount: number) -> ability", key="weight")
def counts_as(amount: int) -> Modifier:
    return Modifier(LOAD, own_seat, amount - 1, _its_gun)


@word("shots_count_more_load(amount: number) -> ability", key="shot_load")
def shots_count_more_load(amount: int) -> Modifier:
    return Modifier(SHOT_LOAD, own_seat, amount)


@word("fires_up_to(amount: number) -> ability", key="partial")
def fires_up_to(amount: int) -> Modifier:
    return Modifier(ROUNDS, own_seat, amount, _its_gun)


@word("discarded_when_fired() -> ability")
def discarded_when_fired() -> Ban:
    return Ban(BECOMING_VOLTAGE, own_seat, lambda engine, me, fired: fired == (me.gun, me.card))


@word("all_fired_cards_discarded() -> ability")
def all_fired_cards_discarded() -> Ban:
    def applies(engine: Engine, me: Any, fired: tuple[str, str]) -> bool:
        return fired[1] == "all" and (isinstance(me, OngoingEffect) or me.gun in ("", fired[0]))

    return Ban(BECOMING_VOLTAGE, own_seat, applies)


@word("rival_cannot(deed: deed, when: where = None) -> ability")
def rival_cannot(deed: str, when: When | None = None) -> Ban:
    """The deeds are listed in `abilities`."""
    return Ban(deed, rival_seat, when)


@word("you_cannot(deed: deed, when: where = None) -> ability")
def you_cannot(deed: str, when: When | None = None) -> Ban:
    return Ban(deed, own_seat, when)


@word("unlimited(what: limit) -> ability")
def unlimited(what: str) -> Modifier:
    """Lifts a cap on each turn: that of `load` or `fire`, or the `limit` keyword."""
    return Modifier(UNLIMITED, own_seat, when=lambda engine, me, cap: cap == what)


@word("no_hit_taken() -> ability")
def no_hit_taken() -> Ban:
    return Ban(BEING_HIT, own_seat)


class _Negation(PowersModifier):
    """GG-11.9 to GG-11.11: a nullified effect is only left out, so it resumes by itself."""

    def __init__(self, scope: str) -> None:
        super().__init__(lambda engine, me, asked: asked == scope)
        self.scope = scope

    def applied(self, engine: Engine, source: Any, in_force: list[Borne]) -> list[Borne]:
        return [each if each[1].seat == source.seat else self._surviving(engine, each) for each in in_force]

    def _surviving(self, engine: Engine, borne: Borne) -> Borne:
        abilities, bearer = borne
        kind = card.kind if (card := engine.rules.cards.get(bearer.card)) else ""
        if self.scope != ONLY_THE_SKILL:
            return borne if (self.scope, kind) == (BUT_REACTIONS, REACTION) else ((), bearer)
        if kind != Skill.kind or isinstance(bearer, OngoingEffect):
            return borne
        return tuple([each for each in abilities if isinstance(each, Trigger) and striking(each.effects)]), bearer


@word("rival_nullified(scope: scope = '') -> ability")
def rival_nullified(scope: str = "") -> Modifier:
    return _Negation(scope)


@word("stays_on_the_field() -> ability")
def stays_on_the_field() -> Ban:
    return Ban(LEAVING_THE_FIELD, own_seat, lambda engine, me, card: card == me.card)


@word("cannot_lose() -> ability")
def cannot_lose() -> Ban:
    return Ban(LOSING, own_seat)
