"""HIT, from its declaration to the life that it takes: the steps of a shot (GG-7.3), which a skill shares."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.events import EffectLapsed
from ..core.position import Lasting
from ..core.powers import Fired
from ..core.rules import Breach
from ..core.seats import PUBLIC, RIVAL, Seat
from ..core.text import say
from . import act, standing
from .abilities import NEXT_SHOT, SHIELD, Gun, Row
from .events import EffectTriggered, HitChanged, HitDealt, HitPrevented, ReactionActivated, ShotDeclared, VoltageGained
from .position import Held
from .questions import React
from .victory import check_defeat

if TYPE_CHECKING:
    from .table import Table

SHOT, SKILL, EFFECT = "shot", "skill", "effect"


class Hit:
    """Pending HIT. It lives only while its move resolves."""

    def __init__(self, table: Table, seat: Seat, victim: Seat, amount: int, kind: str, gun: str = "") -> None:
        self.table = table
        self.seat = seat
        self.victim = victim
        self.pending = amount
        self.kind = kind
        self.gun = gun
        self.nothing = False  # it has been made 0, whatever is added (GG-10.6)
        self.barred: Breach | None = None  # why no reaction may answer it
        if shield := standing.own(table, SHIELD, victim):
            self.cancel(shield)

    @property
    def amount(self) -> int:
        return max(self.pending, 0)

    def change(self, power: str, change: int) -> None:
        if not self.nothing:
            self.pending = standing.floored(self.table, self.pending + change)
            self.table.emit(HitChanged(power, change, self.pending), power)

    def cancel(self, power: str) -> None:
        if self.pending:
            self.change(power, -self.pending)
        self.nothing = True

    def deal(self) -> None:
        table = self.table
        if self.amount:
            life = life_after(table, self.victim, self.amount)
            table.emit(HitDealt(self.seat, self.victim, self.amount, life, self.kind, self.gun))
            check_defeat(table)
        else:
            table.emit(HitPrevented(self.victim))


def life_after(table: Table, seat: Seat, loss: int) -> int:
    life = table.position.sides[seat].life - loss
    return life if table.options["negative_life"] == "true" else max(life, 0)


def reaction_window(table: Table, hit: Hit, asker: str) -> None:
    """GG-5.4: the defender may activate one set reaction."""
    seat = hit.victim
    table.windows += (seat,)
    question = React(table, seat, hit.barred or standing.ban(table, seat, "react"))
    question.askers = (asker,)
    id = table.ask(question)
    card = table.card(id) if id else None
    if not id or not card or not question.zone.size:
        return
    table.exposed += ((question.place, id),)
    table.reacted_with += (seat,)
    table.rests_on(id)
    with table.under(ReactionActivated(seat, id)):
        table.one_of_the_copies(f"{seat}.resolving", id)
        act.pay_for(table, seat, card)
        act.resolve(table, seat, id, card)


def shot_faults(table: Table, seat: Seat, id: str) -> list[Breach]:
    """What any shot must meet, also one that an effect grants (GG-7.4.4)."""
    gun: Gun = table.rules.cards[id]
    load, banned = standing.load_count(table, seat, id), standing.ban(table, seat, "fire", f"{seat}.{id}")
    faults = [banned] if banned else []
    if not gun.row(load):
        faults.append(Breach("GG-7.2.1", say("{:card} needs a load of {}, and has {}", id, min(gun.hits), load)))
    return faults


def shoot(table: Table, seat: Seat, id: str, *, counts: bool = True) -> None:
    gun: Gun = table.rules.cards[id]
    load = standing.load_count(table, seat, id)
    row = gun.row(load)
    # The bullets' triggers are noted at the declaration, while they are still in the gun.
    declared = ShotDeclared(seat, id, load, gun.hits.get(row, 0), counts)
    with table.under(declared):
        bullets, table.waiting = table.waiting, list[Fired]()
        for zone, seen in ((f"{seat}.{id}.up", PUBLIC), (f"{seat}.{id}", seat)):
            if cards := table.position.zone(zone).cards:
                table.emit(VoltageGained(zone, cards, seen), "GG-7.1.3")
        outer, hit = table.hit, Hit(table, seat, RIVAL[seat], declared.hit, SHOT, id)
        table.hit = hit
        for change, source in standing.shot_changes(table, seat):
            hit.change(change.power.key, change.amount)
            if isinstance(source, Lasting) and source.until == NEXT_SHOT:
                table.emit(EffectLapsed(source), source.power)
        table.settle(bullets)
        reaction_window(table, hit, id)
        table.interrupt(declared)  # GG-7.3.7
        _land(table, hit, gun.extra(row))
        table.hit = outer


def _land(table: Table, hit: Hit, extra: Row | None) -> None:
    """GG-7.3.8, GG-7.3.9. What the damage triggers waits for the end of the shot."""
    timing = table.options["recoil"] if extra and extra.recoil else "after"
    table.at_once = timing == "together"
    if timing != "before":
        hit.deal()
    if extra:
        with table.under(EffectTriggered(hit.seat, extra.power.key), extra.power.key):
            act.Act(table, extra.power, Held(hit.seat, hit.gun, hit.gun)).run(extra.effects)
            table.at_once = False
            check_defeat(table)
    if timing == "before":
        hit.deal()
