"""One power at work: what its effects can see and do, and how spells, orders and traps are set going."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any

from ..core.clues import Lacks
from ..core.events import CardsDrawn, EffectBegan, PlayDiscarded, PowerTriggered
from ..core.moves import Unnamed
from ..core.position import Lasting
from ..core.powers import Fired, Power, ability
from ..core.questions import Pick, Which
from ..core.rules import Breach
from ..core.seats import PUBLIC, RIVAL, Seat, Seen
from ..core.table import Scope
from ..core.text import say
from ..core.zones import Cards
from .abilities import Card, Order, Script, Spell, Step, Test
from .events.plays import OrderPlayed, OrderResolved, PowerBorrowed, TrapFired
from .events.units import HeroRecruited, SpellAimed, SpellCast
from .grid import PLACES, either_side
from .position import Held, Piece
from .questions import Springs, against_text
from .standing import power_of

if TYPE_CHECKING:
    from .table import Table

# How a power came to be at work, which decides what the ceasefire does to it.
CAST, ORDERED, PASSIVE, SPRUNG = "cast", "ordered", "passive", "sprung"


class Act:
    def __init__(self, table: Table, power: Power, me: Any, how: str, event: Any = None) -> None:
        self.table = table
        self.position = table.position
        self.power = power
        self.me = me
        self.seat: Seat = me.seat
        self.rival = RIVAL[self.seat]
        self.how = how
        self.event = event  # the one that a trigger reacts to
        self.is_attack = False
        self.aimed: list[Piece] = []

    def run(self, effects: Iterable[Step]) -> None:
        self.table.wield(self.power, self.me)
        for effect in effects:
            effect(self)

    @property
    def dealer(self) -> Piece | None:
        return self.me if isinstance(self.me, Piece) else None

    def _barred(self) -> bool:
        """Whether the ceasefire keeps this power off the rival (PT-13.2, PT-13.3)."""
        if not self.position.ceasefire:
            return False
        options = self.table.options
        if self.how == PASSIVE:
            return options["ceasefire_passives"] == "suspended"
        return self.how == CAST or (self.how == ORDERED and options["ceasefire_orders"] == "banned")

    def reaches_rival(self) -> bool:
        """Call before touching the rival. In the ceasefire a passive power is suspended, and any other is illegal."""
        if not self._barred():
            return True
        if self.how == PASSIVE:
            return False
        if self.how == CAST:
            self.table.need(False, "PT-5.2", "the rival is under ceasefire")
        self.table.need(False, "PT-5.3", "the rival is under ceasefire")
        return True

    def grants_attack(self) -> bool:
        """Call before a compulsory attack. PT-5.10: the ceasefire covers it."""
        if not self.position.ceasefire:
            return True
        if self.how != PASSIVE:
            self.table.need(False, "PT-5.2", "the rival is under ceasefire")
            self.table.need(False, "PT-5.10", "the rival is under ceasefire")
        if self.how == ORDERED and self.table.options["ceasefire_orders"] == "no_attacks":
            self.table.need(False, "PT-13.2", "this order grants an attack")
        return self.how != PASSIVE

    def reach(self, pieces: list[Piece]) -> list[Piece]:
        """Those of an effect's targets that it gets to."""
        if self.position.ceasefire and any(piece.seat != self.seat for piece in pieces) and not self.reaches_rival():
            return [piece for piece in pieces if piece.seat == self.seat]
        for piece in pieces if self.is_attack else ():
            if piece.seat != self.seat and not piece.corpse and piece not in self.aimed:
                self.aimed.append(piece)
                self.table.emit(SpellAimed(self.me.who, piece.who))
        return pieces

    def off_limits(self, place: str) -> Breach | None:
        if place[0] == self.seat or not self._barred():
            return None
        if self.how == PASSIVE:
            return Breach("PT-5.8", say("the rival is under ceasefire"))
        return Breach("PT-5.3", say("the rival is under ceasefire"))

    def matching(self, test: Test) -> list[Piece]:
        return [piece for piece in self.position.pieces() if test(self.position, self.me, piece)]

    def targets(self, test: Test, least: int = 1, most: int = 1, kind: type[Pick] = Pick) -> Pick:
        """The question of which pieces this power picks."""
        position = self.position

        def fault(slot: str) -> Breach | None:
            if slot not in position.grid or not test(position, self.me, position.grid[slot]):
                return against_text("{:power} cannot pick {}", self.power.key, slot)
            return self.off_limits(slot)

        return kind(
            "target", self.seat, PLACES, fault, rule="PT-1.11", least=least, most=most, means=position.slots_named
        )

    def pieces_in(self, slots: Iterable[str] | None) -> list[Piece]:
        grid = self.position.grid
        return self.reach([grid[slot] for slot in dict.fromkeys(slots or ()) if slot in grid])

    def pick(self, question: Pick) -> list[Piece]:
        return self.pieces_in(self.table.ask(question))

    def choice(self, options: Sequence[str], matters: Callable[[str], object] | None = None) -> Pick:
        """The question of which row or column."""
        return Pick("choose", self.seat, options, self.off_limits, rule="PT-1.11", means=either_side, matters=matters)

    def leave(self, until: str, at: int, targets: Iterable[Piece] = ()) -> None:
        """Leave this power's lasting effect behind."""
        ids = tuple(str(piece.id) for piece in targets)
        self.table.emit(EffectBegan(Lasting(self.power.key, self.power.card, self.seat, until, at, ids)))

    def borrow(self, script: Script, owner: Seat, me: Any) -> None:
        """Resolve another card's order or spell. PT-8.13: one that is already resolving is not resolved again."""
        table, link = self.table, (script.power.key, owner)
        if link in table.chain:
            return
        with table.under(PowerBorrowed(self.seat, script.power.key)):
            table.enter(link)
            act = Act(table, script.power, me, ORDERED if isinstance(script, Order) else self.how)
            act.is_attack = self.is_attack and me is self.me
            act.run(script.effects)

    def borrow_order(self, card: str, owner: Seat) -> None:
        """PT-4.5.10, PT-4.6.13: an operation or a trap gives nothing."""
        self.table.rests_on(card)
        if order := ability(self.table.rules.cards[card].order, Order):
            for breach in order_faults(self.table):
                self.table.breach(breach)
            self.borrow(order, owner, Held(self.seat, card))


def hand_seen(table: Table, seat: Seat) -> Seen:
    return PUBLIC if seat in table.position.open_hands else seat


def which(
    table: Table,
    word: str,
    place: str,
    count: int,
    seen: Seen = PUBLIC,
    *,
    face_up: bool = False,
    rule: str = "PT-1.11",
) -> Which:
    """The question of which cards of a hand, or off the top of a deck."""
    deck = place.endswith("deck")
    return Which(
        word,
        place[0],
        place,
        table.position.zone(place),
        count,
        rule=rule,
        is_card=table.rules.is_card,
        seen=seen,
        from_top=deck,
        face_up=face_up,
    )


def draw(table: Table, seat: Seat, count: int) -> Cards:
    """PT-4.1.8: as many as are there."""
    question = which(table, "draw", f"{seat}.deck", count, hand_seen(table, seat))
    cards = (table.ask(question) or ())[: question.zone.size]
    if cards:
        table.emit(CardsDrawn(question.place, cards, question.seen))
    return cards


def recruit(table: Table, card: str, slot: str) -> Piece:
    if card[0] == "?":
        raise Unnamed
    table.rests_on(card)
    hero: Card = table.rules.cards[card]
    table.emit(HeroRecruited(table.position.new(slot, card), hero.attack, hero.life))
    return table.position.grid[slot]


def cast(table: Table, caster: Piece) -> None:
    table.rests_on(caster.card)
    spell = ability(power_of(table, caster), Spell)
    is_attack = table.options["spell_is_attack"] == "true"
    key = spell.power.key if spell else f"{caster.card}.spell"
    with table.under(SpellCast(caster.who, key, is_attack)):
        if spell:
            table.enter((key, caster.id))
            act = Act(table, spell.power, caster, CAST)
            act.is_attack = is_attack
            act.run(spell.effects)


def order_faults(table: Table) -> list[Breach]:
    """What an effect that resolves an order breaks."""
    if not table.position.ceasefire or table.options["ceasefire_orders"] != "banned":
        return []
    text = say("no order may be used in the ceasefire round")
    return [Breach("PT-5.4", text), Breach("PT-5.10", text)]


def is_order(table: Table, card: Card) -> bool:
    """PT-13.4: without a reserve, an operation is played as an order."""
    return bool(card.order or card.declared or (card.operation and table.options["reserve_slots"] == "0"))


def play_order(table: Table, seat: Seat, id: str) -> None:
    card: Card = table.rules.cards[id]
    table.rests_on(id)
    played = OrderPlayed(seat, id)
    with table.under(played):
        table.cancelled = False
        table.interrupt(played)
        if not table.cancelled:
            if order := ability(card.order, Order):
                table.enter((order.power.key, seat))
                Act(table, order.power, Held(seat, id), ORDERED).run(order.effects)
            elif card.operation and is_order(table, card):
                Act(table, card.operation, Held(seat, id), ORDERED).leave("round", table.position.round)
            table.emit(OrderResolved(seat, id), "PT-4.3.1")
        table.emit(PlayDiscarded(seat, id), "PT-4.3.1")


def react(table: Table, fired: Fired) -> None:
    trigger, source, event, _ = fired
    power = trigger.power
    link = (power.key, source.id if isinstance(source, Piece) else source.seat)
    if link in table.chain:
        return  # PT-8.13
    act = Act(table, power, source, PASSIVE, event)
    if not isinstance(source, Held):
        with Scope(table, PowerTriggered(source.seat, power.key), power.key, unsaid=True):
            table.enter(link)
            act.run(trigger.effects)
    elif _springs(table, source):
        with table.under(TrapFired(source.seat, source.card), power.key):
            act.how = SPRUNG
            act.run(trigger.effects)
            table.emit(PlayDiscarded(source.seat, source.card), "PT-4.6.10")


def _springs(table: Table, trap: Held) -> bool:
    reserve = f"{trap.seat}.reserve"
    if not table.position.zone(reserve).size:
        return False
    question = Springs(table, trap.seat, trap.card)
    question.askers = (trap.card,)
    fires = table.ask(question)
    if fires is None and question.compulsory:
        table.clue(Lacks(reserve, trap.card, "PT-4.6.4", say("{:card} would have had to fire", trap.card)))
    return bool(fires)
