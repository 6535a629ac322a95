"""The actions that play a card from the hand for its effect, and that clear the reserve."""

from __future__ import annotations

from typing import Final

from ...core.clues import Only
from ...core.events import CardsDiscarded, PlayDiscarded
from ...core.moves import Clause
from ...core.rules import Rule
from ...core.seats import Seat
from ...core.text import say
from ...core.zones import UNKNOWN
from .. import act
from .. import catalogue as PT
from ..abilities import Card
from ..card_questions import Revealed
from ..engine import Engine
from ..events.plays import OperationPlayed, OperationRemoved, TrapFired, TrapSet
from .common import from_hand, needs_playable, pay

TIME_MARKERS: Final = 4  # PT-4.5.2


def clear_reserve(engine: Engine, move: Clause) -> None:
    position, place = engine.position, move.args[0]
    side = place[0] if "." in place else move.seat
    cards = position.reserve(side)
    card = cards[0] if len(move.args) == len(cards) == 1 else engine.card_named(move, engine.arguments(move, 2)[1])
    engine.need(engine.options["clear_reserve"] == "true", PT.R4_4_1, "these rules have no action to clear the reserve")
    engine.need(side == move.seat, PT.R4_4_2, "that is the rival's reserve")
    traps = position.zone(f"{side}.reserve")
    operation = any((op.seat, op.card) == (side, card) for op in position.operations)
    engine.require(operation or traps.size, PT.R4_4_1, "{:card} is not in {}'s reserve", card, side)
    engine.need_secretly(operation or traps.holds(card), PT.R4_4_1, "{:card} is not in {}'s reserve", card, side)
    pay(engine, move._replace(word="clear-reserve"))
    engine.emit(
        OperationRemoved(side, card) if operation else CardsDiscarded(f"{side}.reserve", traps.identify((card,)))
    )


def order(engine: Engine, move: Clause) -> None:
    held, card = from_hand(engine, move, engine.arguments(move, 1)[0])
    engine.need_secretly(held, PT.R4_3_1, "{:card} is not in {}'s hand", card, move.seat)
    barred = engine.position.ceasefire and engine.options["ceasefire_orders"] == "banned"
    engine.need(not barred, PT.R5_4, "no order may be used in the ceasefire round")
    engine.violate_all(act.order_bars(engine, move.seat))
    needs_playable(engine, move, card)
    engine.need(act.is_order(engine, engine.rules.cards[card]), PT.R4_3_5, "{:card} has no order", card)
    pay(engine, move)
    act.play_order(engine, move.seat, card)


def _needs_room(engine: Engine, seat: Seat, rule: Rule) -> None:
    held = len(engine.position.reserve(seat))
    room = held < int(engine.options["reserve_slots"])
    engine.need(room, rule, "{}'s reserve has no empty slot; it holds {}", seat, held)
    engine.need(room, PT.R2_3_3, "{}'s reserve has no empty slot; it holds {}", seat, held)


def operation(engine: Engine, move: Clause) -> None:
    held, card = from_hand(engine, move, engine.arguments(move, 1)[0])
    engine.need_secretly(held, PT.R4_5_2, "{:card} is not in {}'s hand", card, move.seat)
    engine.need(not engine.position.ceasefire, PT.R5_4, "no operation may be used in the ceasefire round")
    engine.need(engine.options["reserve_slots"] != "0", PT.R13_4, "these rules have no reserve; play it as an order")
    _needs_room(engine, move.seat, PT.R4_5_7)
    if card[0] == "?":
        engine.need(
            any(each.operation or each.declared for each in engine.rules.playable),
            PT.R4_5_1,
            "no card here has an operation",
        )
    needs_playable(engine, move, card)
    printed: Card = engine.rules.cards[card]
    engine.need(bool(printed.operation or printed.declared), PT.R4_5_1, "{:card} has no operation", card)
    engine.rests_on(card)
    pay(engine, move)
    engine.emit(OperationPlayed(move.seat, card, TIME_MARKERS))


def trap(engine: Engine, move: Clause) -> None:
    seat, hand = move.seat, engine.position.zone(f"{move.seat}.hand")
    engine.seen = seat
    card = hand.identify((engine.card_named(move, engine.arguments(move, 1)[0]) if move.args else UNKNOWN,))[0]
    traps = frozenset(each.id for each in engine.rules.playable if each.trap or each.declared)
    engine.need(engine.options["trap_firing"] != "absent", PT.R13_5, "these rules have no traps")
    _needs_room(engine, seat, PT.R4_6_6)
    engine.require(hand.size, PT.R4_6_2, "{}'s hand is empty", seat)
    engine.need_secretly(hand.holds(card), PT.R4_6_2, "{:card} is not in {}'s hand", card, seat)
    if card[0] != "?":
        engine.need_secretly(card in traps, PT.R4_6_1, "{:card} has no trap", card)
    else:
        # Where our data has no trap at all, an unseen card may still be one from a box that we lack.
        could = any(hand.holds(each) is not False for each in traps) if traps else UNKNOWN in hand.cards
        engine.need_secretly(None if could else False, PT.R4_6_1, "{}'s hand holds no trap", seat)
    engine.rests_on(card)
    pay(engine, move)
    engine.emit(TrapSet(seat, (card,), seat))
    if traps and not engine.violations:
        engine.clue(Only(f"{seat}.reserve", traps, PT.R4_6_1, say("only a trap can be set")))


def reveal_unchecked_traps(engine: Engine) -> None:
    """A trap without data fires whenever the record says so."""
    for card in [card for card in engine.rules.playable if card.declared or (card.trap and card.trap.unchecked)]:
        if seat := engine.ask(Revealed(card.id)):
            traps = engine.position.zone(f"{seat}.reserve")
            engine.need(not engine.position.ceasefire, PT.R5_5, "no trap fires in the ceasefire round")
            engine.need_secretly(traps.holds(card.id), PT.R4_6_3, "{:card} is not in {}'s reserve", card.id, seat)
            engine.rests_on(card.id)
            engine.meets(card.trap)
            if traps.size:
                with engine.under(TrapFired(seat, card.id)):
                    engine.emit(PlayDiscarded(seat, card.id), PT.R4_6_10)
