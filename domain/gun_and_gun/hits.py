"""HIT, from its declaration to the life that it takes: the steps of a shot (GG-7.3), which a skill shares."""

from __future__ import annotations

from contextlib import suppress
from typing import Final

from ..core.effects import Fired
from ..core.event_values import OngoingEffect
from ..core.events import CardsDiscarded, CardsMoved, EffectLapsed
from ..core.moves import Unnamed
from ..core.rules import Violation
from ..core.seats import PUBLIC, RIVAL, Seat
from ..core.text import say
from ..core.zones import Cards
from . import act, piles, skills, values
from . import catalogue as GG
from .abilities import NEXT_SHOT, Row
from .card_types import Gun, Skill
from .engine import Engine
from .events.guns import ShotDeclared, VoltageGained
from .events.life import HitDealt, HitPrevented
from .events.plays import EffectTriggered, ReactionActivated
from .events.signals import ShotResolved
from .pending import EFFECT, SHOT, Hit
from .position import Held, by_facing
from .questions.reacting import React
from .questions.taking import Take
from .victory import check_defeat

SECOND_REACTION: Final = Violation(GG.R5_4_5, say("a shot or a skill takes only one reaction"))
_REPLACEMENTS: Final = ("before", HitDealt)


def deal(engine: Engine, hit: Hit) -> None:
    if hit.pending > 0 and _REPLACEMENTS in engine.rules.watched:  # GG-7.3.7
        outer, engine.hit = engine.hit, hit
        engine.interrupt(HitDealt(hit.seat, hit.victim, hit.pending, 0, hit.kind, hit.gun))
        engine.hit = outer
    if hit.pending > 0:
        hit.dealt = hit.pending
        life = life_after(engine, hit.victim, hit.dealt)
        engine.emit(HitDealt(hit.seat, hit.victim, hit.dealt, life, hit.kind, hit.gun))
        check_defeat(engine)
    else:
        engine.emit(HitPrevented(hit.victim))


def deal_by_effect(engine: Engine, seat: Seat, victim: Seat, amount: int) -> int:
    """Returns the HIT that was dealt."""
    deal(engine, hit := Hit(engine, seat, victim, amount, EFFECT))
    return hit.dealt


def life_after(engine: Engine, seat: Seat, loss: int) -> int:
    life = engine.position.sides[seat].life - loss
    return life if engine.options["negative_life"] == "true" else max(life, 0)


def reaction_window(engine: Engine, hit: Hit, asker: str) -> None:
    """GG-5.4, GG-14.1: the defender may activate one set reaction, or their reaction skill."""
    engine.windows += (hit.victim,)
    if _react(engine, hit, asker, hit.barred or values.ban(engine, hit.victim, "react")):
        with suppress(Unnamed):  # a further reaction is illegal whichever card it is
            while _react(engine, hit, asker, SECOND_REACTION):
                pass


def _react(engine: Engine, hit: Hit, asker: str, barred: Violation | None) -> bool:
    seat = hit.victim
    question = React(engine, seat, barred)
    question.askers = (asker,)
    if not (id := engine.ask(question)):
        return False
    if isinstance(skill := engine.rules.cards.get(id), Skill):
        engine.reacted_with += (seat,)
        skills.activate(engine, seat, skill, answering=hit)
    elif (card := engine.card(id)) and (question.zone.size or question.comes_from_hand(id)):
        source = f"{seat}.hand" if question.comes_from_hand(id) else question.place
        if source != question.place:
            engine.emit(CardsMoved(source, question.place, (id,), PUBLIC))
        engine.exposed += ((source, id),)
        engine.reacted_with += (seat,)
        engine.rests_on(id)
        with engine.under(activated := ReactionActivated(seat, id)):
            engine.one_of_the_copies(f"{seat}.resolving", id)
            act.pay_for(engine, seat, card)
            act.resolve(engine, activated, card, seat)
    hit.meet_shield()
    return True


def shot_faults(engine: Engine, seat: Seat, id: str) -> list[Violation]:
    """What any shot must meet, also one that an effect grants (GG-7.4.4)."""
    gun = engine.gun(id)
    load, faults = values.load_count(engine, seat, id), values.face_down(engine, seat, id)
    if banned := values.ban(engine, seat, "fire", f"{seat}.{id}"):
        faults.append(banned)
    if not gun.hits:
        faults.append(Violation(GG.R7_2_1, say("{:card} has no HIT table", id)))
    elif not gun.row(load) and not gun.row(values.shot_load(engine, seat, load)):
        faults.append(Violation(GG.R7_2_1, say("{:card} needs a load of {}, and has {}", id, min(gun.hits), load)))
    return faults


def _pick_rounds(engine: Engine, seat: Seat, gun: str, most: int) -> Cards:
    """The cards that a gun fires, where it need not fire them all."""
    place, public = f"{seat}.{gun}", "all" in values.spent(engine, seat, gun)
    engine.askers = (gun,)
    number = piles.stated_number(engine, seat, most, rule=GG.R1_13)
    seen = PUBLIC if public else seat
    question = Take(engine, "take", [place], number or most, least=number or 1, seen=seen)
    question.placed = True
    haul = engine.ask(question.picked_by(seat))
    return haul[0].cards if haul else engine.position.pile(place).cards[:most]


def _table_hit(engine: Engine, seat: Seat, gun: Gun, row: int) -> int | None:
    hit = gun.hits.get(row, 0)
    if hit is None:
        engine.askers = (gun.id,)
        return piles.missing_number(engine, seat, say("the HIT of {:card} at load {}", gun.id, row), gun.reported)
    return hit


def _empty(engine: Engine, seat: Seat, gun: str, rounds: Cards | None, by: str) -> None:
    """GG-7.1.3: the cards that are fired go to voltage, unless an effect sends them to the discard pile."""
    place, spent = f"{seat}.{gun}", values.spent(engine, seat, gun)
    picked = None if rounds is None else dict(by_facing(place, rounds))
    for zone, seen in ((f"{place}.up", PUBLIC), (place, seat)):
        held = engine.position.zone(zone)
        cards = held.cards if picked is None else picked.get(zone, ())[: held.size]
        if spent and cards:
            cards = _discard_spent(engine, zone, cards, spent, whole=picked is None)
        if cards:
            engine.emit(VoltageGained(zone, cards, seen), by)


def _discard_spent(engine: Engine, zone: str, cards: Cards, spent: dict[str, str], *, whole: bool) -> Cards:
    """Returns the cards that are left for the voltage."""
    face_up = zone.endswith(".up")
    if power := spent.get("all"):
        outer, engine.by = engine.by, power
        if whole and not face_up:
            piles.discard(engine, [zone], len(cards))  # they come to light, so the record may name them
        else:
            engine.emit(CardsDiscarded(zone, cards))
        engine.by = outer
        return ()
    for card in cards if face_up else ():
        if card in spent:
            engine.emit(CardsDiscarded(zone, (card,)), spent[card])
    return tuple([card for card in cards if not (face_up and card in spent)])


def _is_fired(fired: Fired, gun: str, rounds: Cards) -> bool:
    """A bullet that stays in the gun does nothing."""
    source = fired.source
    in_gun = isinstance(source, Held) and source.gun == gun != source.card
    return not in_gun or source.copy < rounds.count(f"+{source.card}")


def shoot(engine: Engine, seat: Seat, id: str, *, counts: bool = True) -> None:
    gun = engine.gun(id)
    some = values.fires_only(engine, seat, id)
    rounds = _pick_rounds(engine, seat, id, some.most) if some else None
    load = values.shot_load(engine, seat, values.load_count(engine, seat, id) if rounds is None else len(rounds))
    row = gun.row(load)
    # The bullets' triggers are noted at the declaration, while they are still in the gun.
    declared = ShotDeclared(seat, id, load, _table_hit(engine, seat, gun, row), counts)
    with engine.under(declared):
        bullets = engine.waiting
        engine.waiting = []
        if rounds is not None:
            bullets = [fired for fired in bullets if _is_fired(fired, id, rounds)]
        _empty(engine, seat, id, rounds, some.power if some else GG.R7_1_3)
        outer, hit = engine.hit, Hit(engine, seat, RIVAL[seat], declared.hit or 0, SHOT, id)
        engine.hit = hit
        for change, source in values.shot_changes(engine, seat, id):
            hit.change(change.power.key, change.size(engine.position, source))
            if isinstance(source, OngoingEffect) and source.until == NEXT_SHOT:
                engine.emit(EffectLapsed(source), source.power)
        engine.settle(bullets)
        reaction_window(engine, hit, id)
        if not hit.nullified:
            engine.interrupt(declared)  # GG-7.3.7
            _land(engine, hit, gun.extra(row))
            if ShotResolved in engine.rules.watched:
                engine.notice(ShotResolved(seat, id))
        if hit.jammed:
            engine.waiting = [fired for fired in engine.waiting if fired.source != Held(seat, id, id)]
        engine.hit = outer


def _land(engine: Engine, hit: Hit, extra: Row | None) -> None:
    """GG-7.3.8, GG-7.3.9. What the damage triggers waits for the end of the shot."""
    timing = engine.options["recoil"] if extra and extra.recoil else "after"
    engine.at_once = timing == "together"
    if timing != "before":
        deal(engine, hit)
    if extra and (effects := hit.spared(extra.effects)):
        with engine.under(EffectTriggered(hit.seat, extra.power.key), extra.power.key):
            act.Act(engine, extra.power, Held(hit.seat, hit.gun, hit.gun)).run(effects)
            engine.at_once = False
            check_defeat(engine)
    if timing == "before":
        deal(engine, hit)
