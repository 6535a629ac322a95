"""The actions of heroes and leaders, and drawing, clearing and passing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.events import CardsDrawn
from ...core.moves import Clause
from ...core.powers import ability
from ...core.seats import RIVAL
from ...core.table import Halt
from ...core.zones import UNKNOWN
from .. import act, combat, piles, turns
from ..abilities import INTERCEPT, MELEE, RANGED, Command, LeaderAction, NoData
from ..events.clock import Passed
from ..events.powers import MarkersLost, PieceCommanded
from ..events.units import CardsShifted, LeaderActed
from ..grid import LEADER_SLOT, ROWS
from ..position import Piece
from ..standing import bars, can_cast, commanded, keyword_from, leader_card, power_of, spell_bars
from .common import (
    actor,
    attack_cost,
    from_hand,
    hand_size,
    needs_active_row,
    needs_playable,
    needs_unspent,
    pay,
    slot_named,
    slot_of_actor,
)
from .plays import clear_reserve

if TYPE_CHECKING:
    from ..table import Table


def draw(table: Table, move: Clause) -> None:
    seat, deck = move.seat, table.position.zone(f"{move.seat}.deck")
    table.seen = piles.hand_seen(table, seat)
    card = table.card_named(move, table.arguments(move, 1)[0]) if move.args else UNKNOWN
    limit, held = table.options["draw_limit"], hand_size(table, seat)
    table.need(limit == "none" or held < int(limit), "PT-4.1.2", "{} holds {} cards", seat, held)
    table.require(deck.size, "PT-4.1.6", "{}'s deck is empty", seat)
    top = deck.upper(1)[0]
    if top[0] != "?" and card[0] != "?":
        table.need_secretly(card == top, "PT-4.1.3", "{:card} lies on top, not {:card}", top, card)
    pay(table, move)
    table.emit(CardsDrawn(f"{seat}.deck", deck.identify((card,)), table.seen))


def clear(table: Table, move: Clause) -> None:
    if move.args[:1] and move.args[0].rpartition(".")[2] == "reserve":
        return clear_reserve(table, move)
    slot = slot_named(table, move, table.arguments(move, 1)[0], move.seat)
    grid = table.position.grid
    table.require(slot in grid and grid[slot].corpse, "PT-4.2.1", "{} holds no corpse", slot)
    table.need(slot[0] == move.seat, "PT-4.2.3", "{} is in the rival's unit", slot)
    pay(table, move)
    piles.bury(table, grid[slot])


def switch(table: Table, move: Clause) -> None:
    slots = [slot_named(table, move, word, move.seat) for word in table.arguments(move, 2)]
    grid = table.position.grid
    table.need(table.options["switch"] == "long", "PT-4.7.1", "these rules have no switch")
    for slot in slots:
        table.require(slot in grid and not grid[slot].leader, "PT-4.7.4", "{} holds no hero or corpse", slot)
    one, other = grid[slots[0]], grid[slots[1]]
    table.require(one is not other, "PT-4.7.2", "a switch needs two cards")
    table.need(one.seat == other.seat == move.seat, "PT-4.7.3", "both cards must be in {}'s unit", move.seat)
    if one.seat != other.seat:
        raise Halt
    actors = [piece for piece in (one, other) if piece.hero and table.options["switch_uses_hero_action"] == "true"]
    for piece in actors:
        table.need(not table.position.spent(piece), "PT-4.7.7", "{} has acted in this wave", piece.slot)
    pay(table, move, 2, actors)
    table.emit(CardsShifted(((one.who, other.slot), (other.who, one.slot))))


def recruit(table: Table, move: Clause) -> None:
    word, where = table.arguments(move, 2)
    held, card = from_hand(table, move, word)
    slot = slot_named(table, move, where, move.seat)
    table.need_secretly(held, "PT-4.8.1.4", "{:card} is not in {}'s hand", card, move.seat)
    if not needs_active_row(table, slot):
        table.need(False, "PT-4.8.1.1", "{} is not in the active row, the {:word}", slot, ROWS[table.position.wave])
    table.require(slot[0] == move.seat, "PT-4.8.1.1", "{} is in the rival's unit", slot)
    _needs_empty(table, slot)
    table.require(slot not in table.position.grid, "PT-4.8.1.1", "{} is not empty", slot)
    needs_playable(table, move, card)
    pay(table, move)
    act.recruit(table, card, slot)


def _needs_empty(table: Table, slot: str) -> None:
    piece = table.position.grid.get(slot)
    table.need(not (piece and piece.corpse), "PT-7.4.1", "a corpse lies in {}", slot)


def move_hero(table: Table, move: Clause) -> None:
    words, grid = table.arguments(move, 2), table.position.grid
    source = slot_of_actor(table, move, words[0])
    command = commanded(table, move.seat, "move", grid[source]) if source in grid else None
    target = slot_named(table, move, words[1], source[0] if command else move.seat)
    table.require(source in grid, "PT-4.8.2.1", "{} is empty", source)
    piece = grid[source]
    table.require(not piece.leader, "PT-4.8.2.2", "{} is the leader", source)
    table.need(not piece.inert, "PT-4.8.2.5", "{} holds a corpse", source)
    side = piece.seat if command else move.seat
    table.need(source[0] == target[0] == side, "PT-4.8.2.3", "both slots must be in {}'s unit", side)
    if not command:
        needs_unspent(table, piece)
    _needs_empty(table, target)
    table.require(target not in grid, "PT-4.8.2.1", "{} is not empty", target)
    if source[0] != target[0]:
        raise Halt
    if command:
        _command_to_move(table, move, piece, command)
    else:
        pay(table, move, 1, (piece,))
    table.emit(CardsShifted(((piece.who, target),)))


def _command_to_move(table: Table, move: Clause, piece: Piece, command: Command) -> None:
    truce = table.position.ceasefire and table.options["ceasefire_passives"] == "suspended"
    table.need(not truce, "PT-5.3", "the rival is under ceasefire")
    pay(table, move, command.with_intercept if command.with_intercept and keyword_from(table, piece, INTERCEPT) else 1)
    table.emit(PieceCommanded(move.seat, piece.who), command.power.key)


def attack(table: Table, move: Clause) -> None:
    kind = ""
    if move.args and move.args[-1] in (MELEE, RANGED):
        kind, move = move.args[-1], move.saying(move.args[:-1])
    by, on = table.arguments(move, 2)
    slot, grid = slot_named(table, move, on, RIVAL[move.seat]), table.position.grid
    attacker, command = actor(table, move, by)
    table.need(not table.position.ceasefire, "PT-5.2", "the rival is under ceasefire")
    table.need(not (slot in grid and grid[slot].inert), "PT-7.4.3", "{} holds a corpse", slot)
    table.require(slot in grid and not grid[slot].inert, "PT-4.8.3.9", "{} holds no character of the rival's", slot)
    table.need(not command or slot != attacker.slot, "PT-4.8.3.9", "{} cannot attack itself", slot)
    table.need(slot[0] != move.seat, "PT-4.8.3.9", "{} holds no character of the rival's", slot)
    strike, checks = combat.aim(table, attacker, grid[slot], kind)
    for holds, rule, template, values in checks:
        table.need(holds, rule, template, *values)
    table.breach_all(bars(table, attacker, "attack", strike.kind))
    pay(table, move, attack_cost(table, attacker), (attacker,), strike.kind)
    if command:
        table.emit(PieceCommanded(move.seat, attacker.who), command.power.key)
    combat.attack(table, strike, (command.strength, ()) if command and command.strength else None)


def _peaceful(table: Table) -> None:
    barred = table.position.ceasefire and table.options["ceasefire_spells"] == "banned"
    table.need(not barred, "PT-5.7", "these rules allow no spell or leader action in the ceasefire round")


def spell(table: Table, move: Clause) -> None:
    caster, _ = actor(table, move, table.arguments(move, 1)[0])
    _peaceful(table)
    table.need(can_cast(table, caster), "PT-4.8.4.1", "{} has no spell", caster.slot)
    table.breach_all(spell_bars(table, caster))
    pay(table, move, attack_cost(table, caster) if table.options["spell_is_attack"] == "true" else 1, (caster,))
    act.cast(table, caster)


def leader_action(table: Table, move: Clause) -> None:
    table.arguments(move, 0)
    leader = table.position.grid[LEADER_SLOT[move.seat]]
    action = ability(power_of(table, leader), LeaderAction)
    face = leader_card(table, leader)
    table.rests_on(face.id)
    # PT-4.8.0.5: a free action that the card itself grants has only its own limits.
    granted = action and not action.cost
    if not granted:
        _peaceful(table)
    unknown = face.declared or ability(face.leader.power, NoData)
    table.require(action or unknown, "PT-4.8.5.1", "{} has no leader action", leader.slot)
    shared = table.options["leader_action_limit"] == "shared" and not granted
    if shared:
        table.need(leader.id not in table.position.acted, "PT-4.8.5.3", "{} has acted in this wave", leader.slot)
        needs_unspent(table, leader)
    if action:
        _needs_price(table, leader, action)
    pay(table, move, action.cost if action else 1, (leader,) if shared else ())
    with table.under(LeaderActed(leader.who)):
        if action:
            table.wield(action.power, leader)
            if action.counters and leader.markers:
                table.emit(MarkersLost(leader.who, max(leader.markers - action.counters, 0)))
            if action.discards:
                piles.discard(table, piles.price(table, move.seat, action.discards))
            act.Act(table, action.power, leader, act.CAST).run(action.effects)


def _needs_price(table: Table, leader: Piece, action: LeaderAction) -> None:
    key = action.power.key
    table.need(turns.uses_left(table, leader, action), "PT-1.11", "{:power} has no use left in this wave", key)
    table.need(leader.markers >= action.counters, "PT-4.0.6", "{} has too few counters", leader.slot)
    piles.needs_cards(table, leader.seat, action.discards)


def pass_turn(table: Table, move: Clause) -> None:
    table.arguments(move, 0)
    if move.seat == table.position.turn:
        table.emit(Passed(move.seat))
