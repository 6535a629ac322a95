"""The actions that play a card from the hand for its effect, and that clear the reserve."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.clues import Only
from ...core.events import CardsDiscarded, PlayDiscarded
from ...core.moves import Clause
from ...core.seats import Seat
from ...core.text import say
from ...core.zones import UNKNOWN
from .. import act
from ..abilities import Card
from ..events.plays import OperationPlayed, OperationRemoved, TrapFired, TrapSet
from .common import (
    from_hand,
    needs_playable,
    pay,
)

if TYPE_CHECKING:
    from ..table import Table

TIME_MARKERS = 4  # PT-4.5.2


def clear_reserve(table: Table, move: Clause) -> None:
    position, place = table.position, move.args[0]
    side = place[0] if "." in place else move.seat
    cards = position.reserve(side)
    card = cards[0] if len(move.args) == len(cards) == 1 else table.card_named(move, table.arguments(move, 2)[1])
    table.need(table.options["clear_reserve"] == "true", "PT-4.4.1", "these rules have no action to clear the reserve")
    table.need(side == move.seat, "PT-4.4.2", "that is the rival's reserve")
    traps = position.zone(f"{side}.reserve")
    operation = any((op.seat, op.card) == (side, card) for op in position.operations)
    table.require(operation or traps.size, "PT-4.4.1", "{:card} is not in {}'s reserve", card, side)
    table.need_secretly(operation or traps.holds(card), "PT-4.4.1", "{:card} is not in {}'s reserve", card, side)
    pay(table, move._replace(word="clear-reserve"))
    table.emit(
        OperationRemoved(side, card) if operation else CardsDiscarded(f"{side}.reserve", traps.identify((card,)))
    )


def order(table: Table, move: Clause) -> None:
    held, card = from_hand(table, move, table.arguments(move, 1)[0])
    table.need_secretly(held, "PT-4.3.1", "{:card} is not in {}'s hand", card, move.seat)
    barred = table.position.ceasefire and table.options["ceasefire_orders"] == "banned"
    table.need(not barred, "PT-5.4", "no order may be used in the ceasefire round")
    table.breach_all(act.order_bars(table, move.seat))
    needs_playable(table, move, card)
    table.need(act.is_order(table, table.rules.cards[card]), "PT-4.3.5", "{:card} has no order", card)
    pay(table, move)
    act.play_order(table, move.seat, card)


def _needs_room(table: Table, seat: Seat, rule: str) -> None:
    held = len(table.position.reserve(seat))
    room = held < int(table.options["reserve_slots"])
    table.need(room, rule, "{}'s reserve has no empty slot; it holds {}", seat, held)
    table.need(room, "PT-2.3.3", "{}'s reserve has no empty slot; it holds {}", seat, held)


def operation(table: Table, move: Clause) -> None:
    held, card = from_hand(table, move, table.arguments(move, 1)[0])
    table.need_secretly(held, "PT-4.5.2", "{:card} is not in {}'s hand", card, move.seat)
    table.need(not table.position.ceasefire, "PT-5.4", "no operation may be used in the ceasefire round")
    table.need(table.options["reserve_slots"] != "0", "PT-13.4", "these rules have no reserve; play it as an order")
    _needs_room(table, move.seat, "PT-4.5.7")
    if card[0] == "?":
        table.need(
            any(each.operation or each.declared for each in table.rules.playable),
            "PT-4.5.1",
            "no card here has an operation",
        )
    needs_playable(table, move, card)
    printed: Card = table.rules.cards[card]
    table.need(bool(printed.operation or printed.declared), "PT-4.5.1", "{:card} has no operation", card)
    table.rests_on(card)
    pay(table, move)
    table.emit(OperationPlayed(move.seat, card, TIME_MARKERS))


def trap(table: Table, move: Clause) -> None:
    seat, hand = move.seat, table.position.zone(f"{move.seat}.hand")
    table.seen = seat
    card = hand.identify((table.card_named(move, table.arguments(move, 1)[0]) if move.args else UNKNOWN,))[0]
    traps = frozenset(each.id for each in table.rules.playable if each.trap or each.declared)
    table.need(table.options["trap_firing"] != "absent", "PT-13.5", "these rules have no traps")
    _needs_room(table, seat, "PT-4.6.6")
    table.require(hand.size, "PT-4.6.2", "{}'s hand is empty", seat)
    table.need_secretly(hand.holds(card), "PT-4.6.2", "{:card} is not in {}'s hand", card, seat)
    if card[0] != "?":
        table.need_secretly(card in traps, "PT-4.6.1", "{:card} has no trap", card)
    elif table.need(bool(traps), "PT-4.6.1", "no card in this game has a trap"):
        could = any(hand.holds(each) is not False for each in sorted(traps))
        table.need_secretly(None if could else False, "PT-4.6.1", "{}'s hand holds no trap", seat)
    table.rests_on(card)
    pay(table, move)
    table.emit(TrapSet(seat, (card,), seat))
    if not table.breaches:
        table.clue(Only(f"{seat}.reserve", traps, "PT-4.6.1", say("only a trap can be set")))


def reveal_declared_traps(table: Table) -> None:
    """A trap without data fires whenever the record says so."""
    for card in table.rules.declared:
        if clause := table.answers.take("reveal", (card.id,)):
            traps = table.position.zone(f"{clause.seat}.reserve")
            table.need(not table.position.ceasefire, "PT-5.5", "no trap fires in the ceasefire round")
            table.need_secretly(
                traps.holds(card.id), "PT-4.6.3", "{:card} is not in {}'s reserve", card.id, clause.seat
            )
            table.rests_on(card.id)
            if traps.size:
                with table.under(TrapFired(clause.seat, card.id)):
                    table.emit(PlayDiscarded(clause.seat, card.id), "PT-4.6.10")
