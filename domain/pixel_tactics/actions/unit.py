"""The actions of heroes and leaders, and drawing, clearing and passing."""

from __future__ import annotations

from ...core.engine import Halt
from ...core.events import CardsDrawn, shared
from ...core.moves import Clause
from ...core.powers import ability
from ...core.seats import RIVAL
from ...core.zones import UNKNOWN
from .. import act, combat, piles, turns
from .. import catalogue as PT
from ..abilities import INTERCEPT, MELEE, RANGED, Command, LeaderAction
from ..deeds import is_cancelled
from ..engine import Engine
from ..events.clock import Passed
from ..events.powers import MarkersLost, PieceCommanded
from ..events.signals import Deed
from ..events.units import CardsShifted, LeaderActed
from ..grid import LEADER_SLOT, ROWS
from ..position import Piece
from ..values import bars, can_cast, commanded, keyword_from, leader_card, power_of, spell_bars
from .common import (
    actor,
    attack_cost,
    from_hand,
    needs_active_row,
    needs_playable,
    needs_unspent,
    pay,
    slot_named,
    slot_of_actor,
)
from .plays import clear_reserve

_drawn, _passed = shared(CardsDrawn), shared(Passed)


def draw(engine: Engine, move: Clause) -> None:
    seat, deck = move.seat, engine.position.zone(f"{move.seat}.deck")
    engine.seen = piles.hand_seen(engine, seat)
    card = engine.card_named(move, engine.arguments(move, 1)[0]) if move.args else UNKNOWN
    limit, held = engine.options["draw_limit"], engine.position.zone(f"{seat}.hand").size
    engine.need(limit == "none" or held < int(limit), PT.R4_1_2, "{} holds {} cards", seat, held)
    engine.require(deck.size, PT.R4_1_6, "{}'s deck is empty", seat)
    top = deck.upper(1)[0]
    if top[0] != "?" and card[0] != "?":
        engine.need_secretly(card == top, PT.R4_1_3, "{:card} lies on top, not {:card}", top, card)
    pay(engine, move)
    engine.emit(_drawn(f"{seat}.deck", deck.identify((card,)), engine.seen))


def clear(engine: Engine, move: Clause) -> None:
    if move.args[:1] and move.args[0].rpartition(".")[2] == "reserve":
        return clear_reserve(engine, move)
    slot = slot_named(engine, move, engine.arguments(move, 1)[0], move.seat)
    grid = engine.position.grid
    engine.require(slot in grid and grid[slot].corpse, PT.R4_2_1, "{} holds no corpse", slot)
    engine.need(slot[0] == move.seat, PT.R4_2_3, "{} is in the rival's unit", slot)
    pay(engine, move)
    piles.bury(engine, grid[slot])


def switch(engine: Engine, move: Clause) -> None:
    slots = [slot_named(engine, move, word, move.seat) for word in engine.arguments(move, 2)]
    grid = engine.position.grid
    engine.need(engine.options["switch"] == "long", PT.R4_7_1, "these rules have no switch")
    for slot in slots:
        engine.require(slot in grid and not grid[slot].leader, PT.R4_7_4, "{} holds no hero or corpse", slot)
    one, other = grid[slots[0]], grid[slots[1]]
    engine.require(one is not other, PT.R4_7_2, "a switch needs two cards")
    engine.need(one.seat == other.seat == move.seat, PT.R4_7_3, "both cards must be in {}'s unit", move.seat)
    if one.seat != other.seat:
        raise Halt
    actors = [piece for piece in (one, other) if piece.hero and engine.options["switch_uses_hero_action"] == "true"]
    for piece in actors:
        engine.need(not engine.position.spent(piece), PT.R4_7_7, "{} has acted in this wave", piece.slot)
    pay(engine, move, 2, tuple(actors))
    engine.emit(CardsShifted(((one.who, other.slot), (other.who, one.slot))))


def recruit(engine: Engine, move: Clause) -> None:
    word, where = engine.arguments(move, 2)
    held, card = from_hand(engine, move, word)
    slot = slot_named(engine, move, where, move.seat)
    engine.need_secretly(held, PT.R4_8_1_4, "{:card} is not in {}'s hand", card, move.seat)
    if not needs_active_row(engine, slot):
        engine.need(False, PT.R4_8_1_1, "{} is not in the active row, the {:word}", slot, ROWS[engine.position.wave])
    engine.require(slot[0] == move.seat, PT.R4_8_1_1, "{} is in the rival's unit", slot)
    _needs_empty(engine, slot)
    engine.require(slot not in engine.position.grid, PT.R4_8_1_1, "{} is not empty", slot)
    needs_playable(engine, move, card)
    pay(engine, move)
    act.recruit(engine, card, slot)


def _needs_empty(engine: Engine, slot: str) -> None:
    piece = engine.position.grid.get(slot)
    engine.need(not (piece and piece.corpse), PT.R7_4_1, "a corpse lies in {}", slot)


def move_hero(engine: Engine, move: Clause) -> None:
    words, grid = engine.arguments(move, 2), engine.position.grid
    source = slot_of_actor(engine, move, words[0])
    command = commanded(engine, move.seat, "move", grid[source]) if source in grid else None
    target = slot_named(engine, move, words[1], source[0] if command else move.seat)
    engine.require(source in grid, PT.R4_8_2_1, "{} is empty", source)
    piece = grid[source]
    engine.require(not piece.leader, PT.R4_8_2_2, "{} is the leader", source)
    engine.need(not piece.inert, PT.R4_8_2_5, "{} holds a corpse", source)
    side = piece.seat if command else move.seat
    engine.need(source[0] == target[0] == side, PT.R4_8_2_3, "both slots must be in {}'s unit", side)
    if not command:
        needs_unspent(engine, piece)
    _needs_empty(engine, target)
    engine.require(target not in grid, PT.R4_8_2_1, "{} is not empty", target)
    if source[0] != target[0]:
        raise Halt
    if command:
        _command_to_move(engine, move, piece, command)
    else:
        pay(engine, move, 1, (piece,))
    deed = Deed(("move",), move.seat, piece.card, piece.who)
    if not is_cancelled(engine, deed, (piece.slot, target)):
        engine.emit(CardsShifted(((piece.who, target),)))
        engine.notice(deed)


def _command_to_move(engine: Engine, move: Clause, piece: Piece, command: Command) -> None:
    truce = engine.position.ceasefire and engine.options["ceasefire_passives"] == "suspended"
    engine.need(not truce, PT.R5_3, "the rival is under ceasefire")
    pay(
        engine, move, command.with_intercept if command.with_intercept and keyword_from(engine, piece, INTERCEPT) else 1
    )
    engine.emit(PieceCommanded(move.seat, piece.who), command.power.key)


def attack(engine: Engine, move: Clause) -> None:
    kind = ""
    if move.args and move.args[-1] in (MELEE, RANGED):
        kind, move = move.args[-1], move.saying(move.args[:-1])
    by, on = engine.arguments(move, 2)
    slot, grid = slot_named(engine, move, on, RIVAL[move.seat]), engine.position.grid
    attacker, command = actor(engine, move, by)
    engine.need(not engine.position.ceasefire, PT.R5_2, "the rival is under ceasefire")
    engine.need(not (slot in grid and grid[slot].inert), PT.R7_4_3, "{} holds a corpse", slot)
    engine.require(slot in grid and not grid[slot].inert, PT.R4_8_3_9, "{} holds no character of the rival's", slot)
    engine.need(not command or slot != attacker.slot, PT.R4_8_3_9, "{} cannot attack itself", slot)
    engine.need(slot[0] != move.seat, PT.R4_8_3_9, "{} holds no character of the rival's", slot)
    strike, checks = combat.aim(engine, attacker, grid[slot], kind)
    for holds, rule, template, values in checks:
        engine.weigh(holds, rule, template, values)
    engine.violate_all(bars(engine, attacker, "attack", strike.kind))
    pay(engine, move, attack_cost(engine, attacker), (attacker,), strike.kind)
    if command:
        engine.emit(PieceCommanded(move.seat, attacker.who), command.power.key)
    combat.attack(engine, strike, (command.strength, ()) if command and command.strength else None)


def _peaceful(engine: Engine) -> None:
    barred = engine.position.ceasefire and engine.options["ceasefire_spells"] == "banned"
    engine.need(not barred, PT.R5_7, "these rules allow no spell or leader action in the ceasefire round")


def spell(engine: Engine, move: Clause) -> None:
    caster, _ = actor(engine, move, engine.arguments(move, 1)[0])
    _peaceful(engine)
    engine.need(can_cast(engine, caster), PT.R4_8_4_1, "{} has no spell", caster.slot)
    engine.violate_all(spell_bars(engine, caster))
    pay(engine, move, attack_cost(engine, caster) if engine.options["spell_is_attack"] == "true" else 1, (caster,))
    act.cast(engine, caster)


def leader_action(engine: Engine, move: Clause) -> None:
    engine.arguments(move, 0)
    leader = engine.position.grid[LEADER_SLOT[move.seat]]
    engine.position.read(leader.slot)
    action = ability(power_of(engine, leader), LeaderAction)
    face = leader_card(engine, leader)
    engine.rests_on(face.id)
    # PT-4.8.0.5: a free action that the card itself grants has only its own limits.
    granted = action and not action.cost
    if not granted:
        _peaceful(engine)
    unknown = face.declared or (face.leader.power and face.leader.power.unchecked)
    engine.require(action or unknown, PT.R4_8_5_1, "{} has no leader action", leader.slot)
    shared = engine.options["leader_action_limit"] == "shared" and not granted
    if shared:
        engine.need(leader.id not in engine.position.acted, PT.R4_8_5_3, "{} has acted in this wave", leader.slot)
        needs_unspent(engine, leader)
    if action:
        _needs_price(engine, leader, action)
    pay(engine, move, action.cost if action else 1, (leader,) if shared else ())
    with engine.under(LeaderActed(leader.who)):
        if action:
            engine.wield(action.power, leader)
            if action.counters and leader.markers:
                engine.emit(MarkersLost(leader.who, max(leader.markers - action.counters, 0)))
            if action.discards:
                piles.discard(engine, piles.price(engine, move.seat, action.discards))
            act.Act(engine, action.power, leader, act.CAST).run(action.effects)


def _needs_price(engine: Engine, leader: Piece, action: LeaderAction) -> None:
    key = action.power.key
    engine.need(turns.uses_left(engine, leader, action), PT.R1_11, "{:power} has no use left in this wave", key)
    engine.need(leader.markers >= action.counters, PT.R4_0_6, "{} has too few counters", leader.slot)
    piles.needs_cards(engine, leader.seat, action.discards)


def pass_turn(engine: Engine, move: Clause) -> None:
    engine.arguments(move, 0)
    engine.checks_passed()
    if move.seat == engine.position.turn:
        engine.emit(_passed(move.seat))
