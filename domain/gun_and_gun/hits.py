"""HIT, from its declaration to the life that it takes: the steps of a shot (GG-7.3), which a skill shares."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from ..core.events import CardsDiscarded, CardsMoved, EffectLapsed
from ..core.moves import Unnamed
from ..core.position import Lasting
from ..core.powers import Fired
from ..core.rules import Breach
from ..core.seats import PUBLIC, RIVAL, Seat
from ..core.text import say
from ..core.zones import Cards
from . import act, piles, skills, standing
from .abilities import NEXT_SHOT, SHIELD, Row, Step, striking
from .card_types import Gun, Skill
from .events.guns import ShotDeclared, VoltageGained
from .events.life import HitChanged, HitDealt, HitPrevented
from .events.plays import EffectTriggered, ReactionActivated
from .events.signals import ShotResolved
from .position import Held, by_facing
from .questions.reacting import React
from .questions.taking import Take
from .victory import check_defeat

if TYPE_CHECKING:
    from .table import Table

SHOT, SKILL, EFFECT = "shot", "skill", "effect"
SECOND_REACTION = Breach("GG-5.4.5", say("a shot or a skill takes only one reaction"))
_REPLACEMENTS = ("before", HitDealt)


class Hit:
    """Pending HIT. It lives only while its move resolves. `gun` is that of a shot, and `skill` that of a skill."""

    skill = ""
    dealt = 0
    nullified = jammed = False  # its shot or skill does nothing, or nothing but deal HIT (GG-14.10)
    later: list[Callable[[], None]] | None = None  # the changes that wait for a skill's amount to be settled

    def __init__(self, table: Table, seat: Seat, victim: Seat, amount: int, kind: str, gun: str = "") -> None:
        self.table = table
        self.seat = seat
        self.victim = victim
        self.pending = amount
        self.kind = kind
        self.gun = gun
        self.nothing = False  # it has been made 0, whatever is added (GG-10.6)
        self.barred: Breach | None = None  # why no reaction may answer it
        self.meet_shield()

    @property
    def amount(self) -> int:
        return max(self.pending, 0)

    def meet_shield(self) -> None:
        if shield := standing.own(self.table, SHIELD, self.victim):
            self.cancel(shield)

    def change(self, power: str, change: int) -> None:
        if self.later is not None:
            self.later.append(lambda: self.change(power, change))
        elif not self.nothing:
            self.pending = standing.floored(self.table, self.pending + change)
            self.table.emit(HitChanged(power, change, self.pending), power)

    def halve(self, power: str) -> None:
        if self.later is not None:
            self.later.append(lambda: self.halve(power))
        elif self.amount:
            self.change(power, self.amount // 2 - self.pending)

    def cancel(self, power: str) -> None:
        if self.pending:
            self.change(power, -self.pending)
        self.nothing = True

    def settle(self, amount: int) -> None:
        """The amount of a skill's HIT is known at last, and the reaction to it applies."""
        changes, self.later = self.later or (), None
        self.pending = 0 if self.nothing else amount
        for change in changes:
            change()

    def deal(self) -> None:
        table = self.table
        if self.pending > 0 and _REPLACEMENTS in table.rules.watched:  # GG-7.3.7
            outer, table.hit = table.hit, self
            table.interrupt(HitDealt(self.seat, self.victim, self.pending, 0, self.kind, self.gun))
            table.hit = outer
        if self.pending > 0:
            self.dealt = self.pending
            life = life_after(table, self.victim, self.dealt)
            table.emit(HitDealt(self.seat, self.victim, self.dealt, life, self.kind, self.gun))
            check_defeat(table)
        else:
            table.emit(HitPrevented(self.victim))

    def spared(self, effects: Sequence[Step]) -> Sequence[Step]:
        """Those effects of its shot or skill that still happen."""
        return striking(effects) if self.jammed else effects


def life_after(table: Table, seat: Seat, loss: int) -> int:
    life = table.position.sides[seat].life - loss
    return life if table.options["negative_life"] == "true" else max(life, 0)


def reaction_window(table: Table, hit: Hit, asker: str) -> None:
    """GG-5.4, GG-14.1: the defender may activate one set reaction, or their reaction skill."""
    table.windows += (hit.victim,)
    if _react(table, hit, asker, hit.barred or standing.ban(table, hit.victim, "react")):
        with suppress(Unnamed):  # a further reaction is illegal whichever card it is
            while table.unanswered("react") and _react(table, hit, asker, SECOND_REACTION):
                pass


def _react(table: Table, hit: Hit, asker: str, barred: Breach | None) -> bool:
    seat = hit.victim
    question = React(table, seat, barred)
    question.askers = (asker,)
    if not (id := table.ask(question)):
        return False
    if isinstance(skill := table.rules.cards.get(id), Skill):
        table.reacted_with += (seat,)
        skills.activate(table, seat, skill, answering=hit)
    elif (card := table.card(id)) and (question.zone.size or question.comes_from_hand(id)):
        source = f"{seat}.hand" if question.comes_from_hand(id) else question.place
        if source != question.place:
            table.emit(CardsMoved(source, question.place, (id,), PUBLIC))
        table.exposed += ((source, id),)
        table.reacted_with += (seat,)
        table.rests_on(id)
        with table.under(activated := ReactionActivated(seat, id)):
            table.one_of_the_copies(f"{seat}.resolving", id)
            act.pay_for(table, seat, card)
            act.resolve(table, activated, card, seat)
    hit.meet_shield()
    return True


def shot_faults(table: Table, seat: Seat, id: str) -> list[Breach]:
    """What any shot must meet, also one that an effect grants (GG-7.4.4)."""
    gun: Gun = table.rules.cards[id]
    load, faults = standing.load_count(table, seat, id), standing.face_down(table, seat, id)
    if banned := standing.ban(table, seat, "fire", f"{seat}.{id}"):
        faults.append(banned)
    if not gun.hits:
        faults.append(Breach("GG-7.2.1", say("{:card} has no HIT table", id)))
    elif not gun.row(load) and not gun.row(standing.shot_load(table, seat, load)):
        faults.append(Breach("GG-7.2.1", say("{:card} needs a load of {}, and has {}", id, min(gun.hits), load)))
    return faults


def _pick_rounds(table: Table, seat: Seat, gun: str, most: int) -> Cards:
    """The cards that a gun fires, where it need not fire them all."""
    place, public = f"{seat}.{gun}", "all" in standing.spent(table, seat, gun)
    table.askers = (gun,)
    number = piles.stated_number(table, seat, most, rule="GG-1.13")
    seen = PUBLIC if public else seat
    question = Take(table, "take", [place], number or most, rule="GG-1.13", least=number or 1, seen=seen)
    question.placed = True
    haul = table.ask(question.picked_by(seat))
    return haul[0].cards if haul else table.position.pile(place).cards[:most]


def _table_hit(table: Table, seat: Seat, gun: Gun, row: int) -> int | None:
    hit = gun.hits.get(row, 0)
    if hit is None:
        table.askers = (gun.id,)
        return piles.missing_number(table, seat, say("the HIT of {:card} at load {}", gun.id, row), gun.reported)
    return hit


def _empty(table: Table, seat: Seat, gun: str, rounds: Cards | None, by: str) -> None:
    """GG-7.1.3: the cards that are fired go to voltage, unless an effect sends them to the discard pile."""
    place, spent = f"{seat}.{gun}", standing.spent(table, seat, gun)
    picked = None if rounds is None else dict(by_facing(place, rounds))
    for zone, seen in ((f"{place}.up", PUBLIC), (place, seat)):
        held = table.position.zone(zone)
        cards = held.cards if picked is None else picked.get(zone, ())[: held.size]
        if spent and cards:
            cards = _discard_spent(table, zone, cards, spent, whole=picked is None)
        if cards:
            table.emit(VoltageGained(zone, cards, seen), by)


def _discard_spent(table: Table, zone: str, cards: Cards, spent: dict[str, str], *, whole: bool) -> Cards:
    """Returns the cards that are left for the voltage."""
    face_up = zone.endswith(".up")
    if power := spent.get("all"):
        outer, table.by = table.by, power
        if whole and not face_up:
            piles.discard(table, [zone], len(cards))  # they come to light, so the record may name them
        else:
            table.emit(CardsDiscarded(zone, cards))
        table.by = outer
        return ()
    for card in cards if face_up else ():
        if card in spent:
            table.emit(CardsDiscarded(zone, (card,)), spent[card])
    return tuple([card for card in cards if not (face_up and card in spent)])


def _is_fired(fired: Fired, gun: str, rounds: Cards) -> bool:
    """A bullet that stays in the gun does nothing."""
    source = fired.source
    in_gun = isinstance(source, Held) and source.gun == gun != source.card
    return not in_gun or source.copy < rounds.count(f"+{source.card}")


def shoot(table: Table, seat: Seat, id: str, *, counts: bool = True) -> None:
    gun: Gun = table.rules.cards[id]
    some = standing.partial(table, seat, id)
    rounds = _pick_rounds(table, seat, id, some.amount) if some else None
    load = standing.shot_load(table, seat, standing.load_count(table, seat, id) if rounds is None else len(rounds))
    row = gun.row(load)
    # The bullets' triggers are noted at the declaration, while they are still in the gun.
    declared = ShotDeclared(seat, id, load, _table_hit(table, seat, gun, row), counts)
    with table.under(declared):
        bullets = table.waiting
        table.waiting = []
        if rounds is not None:
            bullets = [fired for fired in bullets if _is_fired(fired, id, rounds)]
        _empty(table, seat, id, rounds, some.power.key if some else "GG-7.1.3")
        outer, hit = table.hit, Hit(table, seat, RIVAL[seat], declared.hit or 0, SHOT, id)
        table.hit = hit
        for change, source in standing.shot_changes(table, seat, id):
            hit.change(change.power.key, change.amount)
            if isinstance(source, Lasting) and source.until == NEXT_SHOT:
                table.emit(EffectLapsed(source), source.power)
        table.settle(bullets)
        reaction_window(table, hit, id)
        if not hit.nullified:
            table.interrupt(declared)  # GG-7.3.7
            _land(table, hit, gun.extra(row))
            if ShotResolved in table.rules.watched:
                table.notice(ShotResolved(seat, id))
        if hit.jammed:
            table.waiting = [fired for fired in table.waiting if fired.source != Held(seat, id, id)]
        table.hit = outer


def _land(table: Table, hit: Hit, extra: Row | None) -> None:
    """GG-7.3.8, GG-7.3.9. What the damage triggers waits for the end of the shot."""
    timing = table.options["recoil"] if extra and extra.recoil else "after"
    table.at_once = timing == "together"
    if timing != "before":
        hit.deal()
    if extra and (effects := hit.spared(extra.effects)):
        with table.under(EffectTriggered(hit.seat, extra.power.key), extra.power.key):
            act.Act(table, extra.power, Held(hit.seat, hit.gun, hit.gun)).run(effects)
            table.at_once = False
            check_defeat(table)
    if timing == "before":
        hit.deal()
