"""Effects on life and on pending HIT, and the conditions that read them."""

from __future__ import annotations

from ...core.powers import effect
from ...core.questions import Offer
from ...core.rules import Breach
from ...core.text import say
from ..abilities import Step
from ..act import Act
from ..events import LifeHealed, LifeLost, ReactionsBarred
from ..hits import EFFECT, SHOT, Hit, life_after


@effect
def deal(act: Act, amount: int) -> None:
    Hit(act.table, act.seat, act.rival, amount, EFFECT).deal()


@effect
def hurt_self(act: Act, amount: int) -> None:
    Hit(act.table, act.seat, act.seat, amount, EFFECT).deal()


@effect
def heal(act: Act, amount: int) -> None:
    act.table.emit(LifeHealed(act.seat, amount, act.position.sides[act.seat].life + amount))


@effect
def heal_by_hit_dealt(act: Act) -> None:
    heal(act.event.amount)(act)


@effect
def rival_loses_life(act: Act, amount: int) -> None:
    """GG-10.9: this is not HIT."""
    act.table.emit(LifeLost(act.rival, amount, life_after(act.table, act.rival, amount)))


@effect
def more_hit(act: Act, amount: int) -> None:
    if act.table.hit:
        act.table.hit.change(act.power.key, amount)


@effect
def less_hit(act: Act, amount: int) -> None:
    more_hit(-amount)(act)


@effect
def stop_shot(act: Act) -> None:
    if act.table.hit and act.table.hit.kind == SHOT:
        act.table.hit.cancel(act.power.key)


@effect
def bar_reactions(act: Act) -> None:
    hit, key = act.table.hit, act.power.key
    if hit and not hit.barred:
        hit.barred = Breach("GG-1.14", say("{:power} forbids this", key), key)
        if act.position.zone(f"{act.rival}.set").size:
            act.table.emit(ReactionsBarred(act.rival))


@effect
def if_hit_at_least(act: Act, amount: int, *effects: Step) -> None:
    """GG-5.4.10: reads the pending HIT as it stands now."""
    if act.table.hit and act.table.hit.amount >= amount:
        act.run(effects)


@effect
def if_life_at_most(act: Act, life: int, *effects: Step, otherwise: Step | None = None) -> None:
    if act.position.sides[act.seat].life <= life:
        act.run(effects)
    elif otherwise:
        otherwise(act)


@effect
def if_behind_in_life(act: Act, *effects: Step) -> None:
    if act.position.sides[act.seat].life < act.position.sides[act.rival].life:
        act.run(effects)


@effect
def in_burst(act: Act, *effects: Step, otherwise: Step | None = None) -> None:
    if act.burst:
        act.run(effects)
    elif otherwise:
        otherwise(act)


@effect
def you_may(act: Act, *effects: Step) -> None:
    if act.table.ask(Offer(act.seat)):
        act.run(effects)
