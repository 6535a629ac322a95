"""One power at work: what its effects can see and do, and how spells, orders and traps are set going."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from ..core import act as core
from ..core.clues import Lacks
from ..core.effects import Fired, Script
from ..core.events import CardsDiscarded, CardsMoved, DeckShuffled, PlayDiscarded, PowerTriggered, shared
from ..core.moves import Unnamed
from ..core.powers import Power, ability
from ..core.questions import Pick, Question
from ..core.rules import Violation
from ..core.seats import Seat
from ..core.text import say
from . import catalogue as PT
from .abilities import BEING_PICKED, Card, Order, Test
from .card_questions import Springs
from .deeds import awaited, is_cancelled
from .engine import Engine
from .events.plays import OrderPlayed, OrderResolved, PowerBorrowed, TrapFired
from .events.powers import ChainStopped, PieceExempted, PowerLent
from .events.signals import Deed
from .events.units import HeroRecruited, SpellAimed, SpellCast
from .grid import LEADER_SLOT, PLACES, either_side
from .pending import Castable, Entrance, SpellChoice, SpentOrder, TargetChoice
from .position import Held, Piece, Position
from .questions import Target, against_text
from .values import bars, spells_of

T = TypeVar("T")
# How a power came to be at work, which decides what the ceasefire does to it.
CAST, ORDERED, PASSIVE, SPRUNG = "cast", "ordered", "passive", "sprung"
_order_played, _order_resolved, _discarded = shared(OrderPlayed), shared(OrderResolved), shared(PlayDiscarded)


@lru_cache(maxsize=4096)  # listing a power's targets tries every slot
def _cannot_pick(power: str, place: str) -> Violation:
    return against_text("{:power} cannot pick {}", power, place)


class Act(core.Act[Engine, Position]):
    # What one effect leaves for the next to refer to.
    it: Piece | None = None
    amount = 0
    _told: tuple[Piece, ...] = ()  # the pieces of which it has been said that this power cannot pick them

    def __init__(self, engine: Engine, power: Power, me: Any, how: str, event: Any = None) -> None:
        super().__init__(engine, power, me, event)
        self.how = how
        self.is_attack = False
        self.aimed: list[Piece] = []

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
            self.table.need(False, PT.R5_2, "the rival is under ceasefire")
        self.table.need(False, PT.R5_3, "the rival is under ceasefire")
        return True

    def grants_attack(self) -> bool:
        """Call before a compulsory attack. PT-5.10: the ceasefire covers it."""
        if not self.position.ceasefire:
            return True
        if self.how != PASSIVE:
            self.table.need(False, PT.R5_2, "the rival is under ceasefire")
            self.table.need(False, PT.R5_10, "the rival is under ceasefire")
        if self.how == ORDERED and self.table.options["ceasefire_orders"] == "no_attacks":
            self.table.need(False, PT.R13_2, "this order grants an attack")
        return self.how != PASSIVE

    def reach(self, pieces: list[Piece]) -> list[Piece]:
        """Those of an effect's targets that it gets to."""
        if self.position.ceasefire and any(piece.seat != self.seat for piece in pieces) and not self.reaches_rival():
            return [piece for piece in pieces if piece.seat == self.seat]
        for piece in pieces if self.is_attack else ():
            if piece.seat != self.seat and not piece.inert and piece not in self.aimed:
                self.aimed.append(piece)
                self.table.emit(SpellAimed(self.me.who, piece.who))
        return pieces

    def off_limits(self, place: str) -> Violation | None:
        if place[0] == self.seat or not self._barred():
            return None
        if self.how == PASSIVE:
            return Violation(PT.R5_8, say("the rival is under ceasefire"))
        return Violation(PT.R5_3, say("the rival is under ceasefire"))

    def matching(self, test: Test) -> list[Piece]:
        return [piece for piece in self.position.pieces() if test(self.position, self.me, piece)]

    @property
    def is_order_or_spell(self) -> bool:
        return self.how == ORDERED or (self.how == CAST and not self.me.leader)

    def _unpickable(self, test: Test) -> dict[str, Violation]:
        found: dict[str, Violation] = {}
        for piece in self.matching(test):
            if piece.seat != self.seat and (key := self.table.power_on(BEING_PICKED, piece)):
                found[piece.slot] = Violation(
                    PT.R1_12, say("{:power} keeps {} from being picked", key, piece.slot), key
                )
                if piece not in self._told:
                    self._told = (*self._told, piece)
                    self.table.emit(PieceExempted(piece.who, BEING_PICKED), key)
        return found

    def targets(self, test: Test, least: int = 1, most: int = 1, kind: type[Target] = Target) -> Target:
        """The question of which pieces this power picks."""
        position = self.position
        unpickable = self._unpickable(test) if self.table.powers(BEING_PICKED) and self.is_order_or_spell else {}

        def fault(slot: str) -> Violation | None:
            if slot not in position.grid or not test(position, self.me, position.grid[slot]):
                return _cannot_pick(self.power.key, slot)
            return unpickable.get(slot) or self.off_limits(slot)

        return kind(
            "target", self.seat, PLACES, fault, rule=PT.R1_11, least=least, most=most, means=position.slots_named
        )

    def pieces_in(self, slots: Iterable[str] | None) -> list[Piece]:
        grid = self.position.grid
        return self.reach([grid[slot] for slot in dict.fromkeys(slots or ()) if slot in grid])

    def ask_targets(self, question: Question[T], slots: Callable[[T], Iterable[str]]) -> T | None:
        """Ask a question about targets, which a power of the rival's may take over."""
        if self.table.powers(TargetChoice) and self.is_order_or_spell:
            choice = self.table.replaced(TargetChoice(self.seat, question, slots))
            if choice.made:
                return choice.answer
        return self.table.ask(question)

    def pick(self, question: Pick) -> list[Piece]:
        return self.pieces_in(self.ask_targets(question, tuple))

    def empty_slot(self, seat: Seat) -> Pick:
        """The question of which empty slot of one unit."""
        position = self.position

        def fault(slot: str) -> Violation | None:
            return (
                None if slot in position.empty_slots(seat) else against_text("{} is no empty slot of {}'s", slot, seat)
            )

        return Pick("target", self.seat, PLACES, fault, rule=PT.R1_11, means=position.slots_named)

    def choice(
        self, options: Sequence[str], matters: Callable[[str], object] | None = None, *, rivals: bool = False
    ) -> Pick:
        """The question of which row or column; with `rivals`, of the rival's unit."""

        def fault(area: str) -> Violation | None:
            if rivals and area[0] == self.seat:
                return _cannot_pick(self.power.key, area)
            return self.off_limits(area)

        def means(word: str) -> list[str]:
            return [f"{self.rival}.{word}"] if rivals else either_side(word)

        return Target("choose", self.seat, options, fault, rule=PT.R1_11, means=means, matters=matters)

    def leave(self, until: str, at: int, targets: Iterable[Piece] = ()) -> None:
        self.begin_effect(until, at, tuple(str(piece.id) for piece in targets))

    def borrow(self, script: Script, owner: Seat, me: Any) -> None:
        """Resolve another card's order or spell. PT-8.13: one that is already resolving is not resolved again."""
        engine, link = self.table, (script.power.key, owner)
        if link in engine.chain:
            engine.stopped |= dict.fromkeys(("target", "show"), script.power.key)
            return
        with engine.under(PowerBorrowed(self.seat, script.power.key)):
            engine.enter(link)
            act = Act(engine, script.power, me, ORDERED if isinstance(script, Order) else self.how)
            act.is_attack = self.is_attack and me is self.me
            act.run(script.effects)

    def borrow_order(self, card: str, owner: Seat) -> None:
        """PT-4.5.10, PT-4.6.13: an operation or a trap gives nothing."""
        self.table.rests_on(card)
        self.table.meets(self.table.rules.cards[card].order)
        if order := ability(self.table.rules.cards[card].order, Order):
            self.table.violate_all(order_faults(self.table))
            self.borrow(order, owner, Held(self.seat, card))


def recruit(engine: Engine, card: str, slot: str) -> Piece | None:
    """The card of a cancelled recruit is discarded, as that of a cancelled order is."""
    if card[0] == "?":
        raise Unnamed
    engine.rests_on(card)
    hero: Card = engine.rules.cards[card]
    seat = slot[0]
    if awaited(engine) and is_cancelled(engine, Deed(("recruit",), seat, card), (slot,)):
        if engine.position.zone(f"{seat}.hand").size:
            engine.emit(CardsDiscarded(f"{seat}.hand", (card,)), PT.R4_6_14)
        return None
    who = engine.position.new(slot, card)
    engine.emit(HeroRecruited(who, hero.attack, hero.life))
    if awaited(engine):
        engine.notice(Deed(("recruit",), seat, card, who))
    piece = engine.position.grid[slot]
    return engine.replaced(Entrance(piece)).hero if engine.powers(Entrance) else piece


def spell_among(engine: Engine, seat: Seat, hero: Piece) -> Castable | None:
    """Which of a hero's spells. With no `choose`, it is the hero's own."""
    spells = spells_of(engine, hero)
    first = next(iter(spells.values()), None)
    if not first or not engine.powers(SpellChoice):
        return first
    question = Pick("choose", seat, spells, rule=PT.R1_11)
    question.askers, question.spare = (hero.card,), not first.lender
    words = engine.ask(question)
    return spells[words[0]] if words else first


def cast(engine: Engine, caster: Piece) -> None:
    engine.rests_on(caster.card)
    is_attack = engine.options["spell_is_attack"] == "true"
    deed = Deed(("spell", "attack") if is_attack else ("spell",), caster.seat, caster.card, caster.who)
    if is_cancelled(engine, deed, (caster.slot,)):
        return
    spell, lender = spell_among(engine, caster.seat, caster) or (None, "")
    key = spell.power.key if spell else f"{caster.card}.spell"
    if lender:
        engine.emit(PowerLent(caster.who, key), lender)
    with engine.under(SpellCast(caster.who, key, is_attack)):
        engine.notice(deed)
        if spell:
            engine.enter((key, caster.id))
            act = Act(engine, spell.power, caster, CAST)
            act.is_attack = is_attack
            act.run(spell.effects)


def order_faults(engine: Engine) -> list[Violation]:
    """What an effect that resolves an order breaks."""
    if not engine.position.ceasefire or engine.options["ceasefire_orders"] != "banned":
        return []
    text = say("no order may be used in the ceasefire round")
    return [Violation(PT.R5_4, text), Violation(PT.R5_10, text)]


def order_bars(engine: Engine, seat: Seat) -> list[Violation]:
    """The powers that keep a player from playing an order, by the action or by an effect."""
    return bars(engine, engine.position.grid[LEADER_SLOT[seat]], "order")


def is_order(engine: Engine, card: Card) -> bool:
    """PT-13.4: without a reserve, an operation is played as an order."""
    return bool(card.order or card.declared or (card.operation and engine.options["reserve_slots"] == "0"))


def play_order(engine: Engine, seat: Seat, id: str, *, to_deck: bool = False) -> None:
    card: Card = engine.rules.cards[id]
    engine.rests_on(id)
    deed, by = Deed(("order",), seat, id), engine.by
    with engine.under(_order_played(seat, id)):
        if not is_cancelled(engine, deed):
            engine.meets(card.order or card.operation)
            if order := ability(card.order, Order):
                engine.enter((order.power.key, seat))
                Act(engine, order.power, Held(seat, id), ORDERED).run(order.effects)
            elif card.operation and is_order(engine, card):
                Act(engine, card.operation, Held(seat, id), ORDERED).leave("round", engine.position.round)
            engine.emit(_order_resolved(seat, id), PT.R4_3_1)
            engine.notice(deed)
        if to_deck:
            engine.emit(CardsMoved(f"{seat}.resolving", f"{seat}.deck", (id,)), by)
            engine.emit(DeckShuffled(f"{seat}.deck"), by)
        else:
            spent = engine.replaced(SpentOrder(seat, id, _discarded(seat, id), PT.R4_3_1))
            engine.emit(spent.event, spent.by)


def react(engine: Engine, fired: Fired) -> None:
    trigger, source, event, _ = fired
    power = trigger.power
    link = (power.key, source.id if isinstance(source, Piece) else source.seat)
    if link in engine.chain:
        if trigger.asks:
            engine.stopped |= dict.fromkeys(trigger.asks, power.key)
            engine.emit(ChainStopped(power.key), PT.R8_13)
        return
    act = Act(engine, power, source, PASSIVE, event)
    if not isinstance(source, Held):
        act.run_triggered(PowerTriggered(source.seat, power.key), link, trigger.effects)
    elif _springs(engine, source):
        with engine.under(TrapFired(source.seat, source.card), power.key):
            act.how = SPRUNG
            act.run(trigger.effects)
            engine.emit(PlayDiscarded(source.seat, source.card), PT.R4_6_10)


def _springs(engine: Engine, trap: Held) -> bool:
    reserve = f"{trap.seat}.reserve"
    if not engine.position.zone(reserve).size:
        return False
    question = Springs(engine, trap.seat, trap.card)
    fires = engine.ask(question)
    if fires is None and question.compulsory:
        engine.clue(Lacks(reserve, trap.card, PT.R4_6_4, say("{:card} would have had to fire", trap.card)))
    return bool(fires)
