"""Effects on life and on pending HIT, and the conditions that read them."""

from __future__ import annotations

from ...core.powers import Effect, effect
from ...core.questions import Offer
from ...core.rules import Violation
from ...core.text import say
from .. import catalogue as GG
from .. import hits, piles
from ..abilities import MAIN_PHASE, strikes
from ..act import Act, Measure
from ..events.life import CountersChanged, LifeHealed, LifeLost
from ..events.plays import AttackNullified, ReactionsBarred
from ..events.signals import Healed
from ..hits import life_after
from ..pending import SHOT
from ..questions.picks import NUMBERS, Tagged


@effect("deal(amount: number | amount)")
@strikes
def deal(act: Act, amount: int | Measure) -> None:
    if number := act.count(amount):
        hits.deal_by_effect(act.table, act.seat, act.rival, number)


@effect("hurt_self(amount: number | amount)")
@strikes
def hurt_self(act: Act, amount: int | Measure) -> None:
    hits.deal_by_effect(act.table, act.seat, act.seat, act.count(amount))


@effect("hurt_self_by_choice(*, up_to: number)")
def hurt_self_by_choice(act: Act, *, up_to: int) -> None:
    """`choose N`. X is then the HIT that was dealt."""
    question = Tagged("choose", act.seat, NUMBERS, piles.no_more_than(up_to, GG.R1_13), rule=GG.R1_13)
    for number in map(int, (act.table.ask(question.offered()) or ())[:1]):
        if number:
            act.x = hits.deal_by_effect(act.table, act.seat, act.seat, number)


@effect("deal_as_skill_hit(amount: number | amount)")
def deal_as_skill_hit(act: Act, amount: int | Measure) -> None:
    """For a `SkillHit` that is settled `later`."""
    if hit := act.table.hit:
        hit.settle(act.count(amount))
        hits.deal(act.table, hit)


@effect("heal(amount: number | amount)")
def heal(act: Act, amount: int | Measure) -> None:
    if number := act.count(amount):
        act.table.emit(LifeHealed(act.seat, number, act.position.sides[act.seat].life + number))
        act.table.gained(Healed, act.seat, number)


@effect("rival_loses_life(amount: number | amount)")
def rival_loses_life(act: Act, amount: int | Measure) -> None:
    """GG-10.9: this is not HIT."""
    if number := act.count(amount):
        act.table.emit(LifeLost(act.rival, number, life_after(act.table, act.rival, number)))


@effect("give(counter: counter, amount: number)")
def give(act: Act, counter: str, amount: int) -> None:
    """The opponent gets counters."""
    act.table.emit(CountersChanged(act.rival, counter, amount, act.position.marked(act.rival, counter) + amount))


@effect("remove_counters(counter: counter, amount: number, *if_you_did: effect)")
def remove_counters(act: Act, counter: str, amount: int, *if_you_did: Effect) -> None:
    """As many of the opponent's as there are (GG-11.4)."""
    if removed := min(act.position.marked(act.rival, counter), amount):
        give(counter, -removed)(act)
    if removed == amount:
        act.run(if_you_did)


@effect("more_hit(amount: number)")
def more_hit(act: Act, amount: int) -> None:
    if act.table.hit:
        act.table.hit.change(act.power.key, amount)


@effect("less_hit(amount: number)")
def less_hit(act: Act, amount: int) -> None:
    more_hit(-amount)(act)


@effect("stop_shot()")
def stop_shot(act: Act) -> None:
    if act.table.hit and act.table.hit.kind == SHOT:
        act.table.hit.cancel(act.power.key)


@effect("stop_hit()")
def stop_hit(act: Act) -> None:
    """Whatever deals it."""
    if act.table.hit:
        act.table.hit.cancel(act.power.key)


@effect("halve_hit()")
def halve_hit(act: Act) -> None:
    if act.table.hit:
        act.table.hit.halve(act.power.key)


@effect("nullify()")
def nullify(act: Act) -> None:
    """The shot or the skill that this answers does nothing more, and a skill goes face down again."""
    if hit := act.table.hit:
        hit.nullified = True
        act.table.emit(AttackNullified(hit.seat, hit.gun or hit.skill, but_hit=False))


@effect("nullify_all_but_hit()")
def nullify_all_but_hit(act: Act) -> None:
    """GG-14.10. Against a continuous skill, the power's `lasting` abilities hold until the main phase ends."""
    if hit := act.table.hit:
        hit.jammed = True
        act.table.emit(AttackNullified(hit.seat, hit.gun or hit.skill, but_hit=True))
        if hit.skill and act.table.rules.cards[hit.skill].power.hooked:
            act.leave(MAIN_PHASE)


@effect("bar_reactions()")
def bar_reactions(act: Act) -> None:
    hit, key = act.table.hit, act.power.key
    if hit and not hit.barred:
        hit.barred = Violation(GG.R1_14, say("{:power} forbids this", key), key)
        if act.position.zone(f"{act.rival}.set").size:
            act.table.emit(ReactionsBarred(act.rival))


@effect("if_hit_at_least(amount: number, *effects: effect)")
def if_hit_at_least(act: Act, amount: int, *effects: Effect) -> None:
    """GG-5.4.10: reads the pending HIT as it stands now."""
    if act.table.hit and act.table.hit.amount >= amount:
        act.run(effects)


@effect("if_life_at_most(life: number, *effects: effect, otherwise: effect = None)")
def if_life_at_most(act: Act, life: int, *effects: Effect, otherwise: Effect | None = None) -> None:
    act.run_if(act.position.sides[act.seat].life <= life, effects, otherwise)


@effect("if_behind_in_life(*effects: effect)")
def if_behind_in_life(act: Act, *effects: Effect) -> None:
    if act.position.sides[act.seat].life < act.position.sides[act.rival].life:
        act.run(effects)


@effect("in_burst(*effects: effect, otherwise: effect = None)")
def in_burst(act: Act, *effects: Effect, otherwise: Effect | None = None) -> None:
    act.run_if(act.burst, effects, otherwise)


@effect("you_may(*effects: effect)")
def you_may(act: Act, *effects: Effect) -> None:
    if act.table.ask(Offer(act.seat)):
        act.run(effects)
