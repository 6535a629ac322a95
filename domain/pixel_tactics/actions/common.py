"""What the actions share: reading their arguments, the checks on an actor, and paying."""

from __future__ import annotations

from typing import Final

from ...core.engine import Halt
from ...core.events import shared
from ...core.moves import Clause, Unnamed, ambiguous
from ...core.seats import RIVAL, Seat
from .. import catalogue as PT
from .. import turns
from ..abilities import ACTION, ATTACK_COST, Command
from ..engine import Engine
from ..events.clock import ActionSpent
from ..grid import PLACES, ROWS
from ..position import Piece
from ..values import commanded

FROM_HAND: Final = ("order", "operation", "trap")
RUN_A_SCRIPT: Final = ("order", "spell", "leader-action")  # their effects may still break a rule, or have a cost
_spent: Final = shared(ActionSpent)


def slot_named(engine: Engine, move: Clause, word: str, side: Seat) -> str:
    """The slot that a word stands for. With no side named, it is the side that this argument has to be on."""
    if word in PLACES:
        return word
    if (slot := f"{side}.{word}") in PLACES:
        return slot
    found = engine.position.slots_named(word)
    found = [slot for slot in found if slot[0] == side] or found
    if len(found) > 1:
        raise ambiguous(word, found, move)
    if not found:
        raise engine.misread(move, "`{}` is no slot, and no card in a unit", word)
    return found[0]


def slot_of_actor(engine: Engine, move: Clause, word: str) -> str:
    """With no side named and the mover's own slot empty, it is the rival's, if the mover commands the hero there."""
    slot, grid = slot_named(engine, move, word, move.seat), engine.position.grid
    if slot not in grid and word not in PLACES:
        piece = grid.get(f"{RIVAL[move.seat]}.{word}")
        if piece and commanded(engine, move.seat, move.word, piece):
            return piece.slot
    return slot


def pay(engine: Engine, move: Clause, cost: int = 1, actors: tuple[Piece, ...] = (), kind: str = "") -> None:
    """Check that the action is allowed and affordable, and spend what there is to spend. `kind` is an attack's."""
    position, seat, verb = engine.position, move.seat, move.word
    for ban, _ in engine.passives(ACTION, seat, verb) if engine.powers(ACTION) else ():
        engine.need(False, PT.R1_12, "{:power} forbids this action", ban.power.key, by=ban.power.key)
    by, actions, order_actions = turns.free_by(engine, seat, verb, kind), 0, 0
    if not by and seat == position.turn:
        if verb in FROM_HAND and position.order_actions:
            order_actions = 1
        else:
            actions = cost if cost < position.actions else position.actions
            if cost > 1:
                engine.need(actions == cost, PT.R6_2_2, "a long action needs 2 actions, and {} has {}", seat, actions)
            engine.need(actions == cost, PT.R4_0_1, "{} has too few actions left", seat)
    if verb not in RUN_A_SCRIPT:
        engine.checks_passed()
    engine.emit(_spent(seat, actions, order_actions, tuple([actor.id for actor in actors]) if actors else ()), by)


def needs_unspent(engine: Engine, piece: Piece) -> None:
    position, id, slot = engine.position, piece.id, piece.slot
    engine.need(id not in position.recruited, PT.R4_8_1_2, "the hero in {} was recruited in this turn", slot)
    engine.need(id not in position.revived, PT.R4_8_1_3, "the hero in {} was revived in this turn", slot)
    engine.need(id not in position.acted, PT.R4_8_0_1, "{} has acted in this wave", slot)


def needs_active_row(engine: Engine, slot: str) -> bool:
    wave = engine.position.wave
    return engine.need(
        PLACES[slot].row == wave, PT.R4_0_3, "{} is not in the active row, the {:word}", slot, ROWS[wave]
    )


def actor(engine: Engine, move: Clause, word: str) -> tuple[Piece, Command | None]:
    """The piece that attacks or casts a spell and, if it is no character of the mover's, what lets it."""
    slot = slot_of_actor(engine, move, word)
    piece, command = engine.position.grid.get(slot), None
    if piece and (piece.inert or piece.seat != move.seat):
        command = commanded(engine, move.seat, move.word, piece)
    own = piece and (command or piece.seat == move.seat)
    engine.require(own, PT.R4_0_6, "{} holds no character of {}'s", slot, move.seat)
    piece = engine.position.grid[slot]
    engine.position.read(slot)
    engine.require(command or not piece.inert, PT.R7_4_3, "{} holds a corpse", slot)
    needs_active_row(engine, slot)
    needs_unspent(engine, piece)
    return piece, command


def attack_cost(engine: Engine, piece: Piece) -> int:
    return engine.modified(ATTACK_COST, 1, piece, None, [])


def from_hand(engine: Engine, move: Clause, word: str) -> tuple[bool | None, str]:
    """Whether the hand holds a card that is played face up, and the card."""
    hand = engine.position.zone(place := f"{move.seat}.hand")
    card = hand.identify((engine.card_named(move, word),))[0]
    engine.exposed += ((place, card),)
    return hand.holds(card), card


def needs_playable(engine: Engine, move: Clause, card: str) -> None:
    """The last checks before a card leaves the hand face up."""
    if not engine.position.zone(f"{move.seat}.hand").size:
        raise Halt
    if card[0] == "?":
        raise Unnamed(move)
