"""Activating a skill (GG-8), in a main phase or as a reaction (GG-14.1)."""

from __future__ import annotations

from ..core.effects import Script
from ..core.powers import ability
from ..core.seats import RIVAL, Seat
from . import act, hits, piles
from . import catalogue as GG
from .abilities import SkillHit, Upfront
from .card_types import Skill
from .engine import Engine
from .events.plays import ReactionActivated, SkillActivated, SkillTurnedDown
from .pending import SKILL, Hit
from .position import Held


def activate(engine: Engine, seat: Seat, card: Skill, answering: Hit | None = None) -> None:
    position, outer = engine.position, engine.hit
    burst = position.in_burst(seat)
    engine.meets(card.power)
    # A continuous skill lies face up at once, but works only when it has resolved.
    waiting, engine.unresolved = engine.unresolved, engine.unresolved + seat
    with engine.under(SkillActivated(seat, card.id), card.power.key):
        engine.askers = (card.id,)
        paid = _pay(engine, seat, card.cost(burst=burst))
        if answering:
            engine.interrupt(ReactionActivated(seat, card.id))
        strike = ability(card.power, SkillHit)
        engine.hit = hit = _declare(engine, seat, strike, paid, answering.amount if answering else 0, burst=burst)
        hit.skill = card.id
        hits.reaction_window(engine, hit, card.id)
        engine.unresolved, position.powers = waiting, None
        if hit.nullified:
            engine.emit(SkillTurnedDown(seat))
        else:
            if strike and not strike.later:
                hits.deal(engine, hit)
            engine.hit = answering or hit
            _resolve(engine, seat, card, hit, burst=burst)
        engine.hit = outer


def _pay(engine: Engine, seat: Seat, volt: int | None) -> int:
    voltage = f"{seat}.voltage"
    held = engine.position.zone(voltage).size
    if volt is None:
        volt = piles.stated_number(engine, seat, held, rule=GG.R8_1_9)
    return piles.pay(engine, voltage, held if volt is None else volt, rule=GG.R8_1_1, least=volt or 0)


def _declare(engine: Engine, seat: Seat, strike: SkillHit | None, paid: int, answered: int, *, burst: bool) -> Hit:
    amount = 0
    if strike:
        amount = strike.amount + strike.per_volt * paid + answered * (strike.in_burst if burst else strike.returned)
    hit = Hit(engine, seat, RIVAL[seat], max(amount, 0), SKILL)
    hit.nothing = hit.nothing or not strike
    if strike and strike.later:
        hit.later = []
    return hit


def _resolve(engine: Engine, seat: Seat, card: Skill, hit: Hit, *, burst: bool) -> None:
    at_work = act.Act(engine, card.power, Held(seat, card.id))
    at_work.burst = burst
    if upfront := ability(card.power, Upfront):
        at_work.run(upfront.effects)
    if script := ability(card.power, Script):
        at_work.burst = burst if engine.options["burst_check"] == "activation" else engine.position.in_burst(seat)
        at_work.run(hit.spared(script.effects))
