"""The moves worth trying in a position. The actions themselves decide which are legal."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations

from ..core.moves import Clause
from ..core.seats import SEATS
from .abilities import (
    COMMANDED,
    MELEE,
    RANGED,
)
from .engine import Engine
from .values import commanded

Group = tuple[float, list[Clause]]


def candidates(engine: Engine) -> Iterator[Group]:
    position, seat = engine.position, engine.position.turn
    if position.winner:
        return
    if not position.round:
        yield from _leaders(engine)
        return
    if not seat:
        return

    def moves(weight: float, verb: str, *each: tuple[str, ...]) -> Group:
        return weight, [Clause(verb, args, seat) for args in each]

    hand = list(dict.fromkeys(position.zone(f"{seat}.hand").cards))
    own = [piece for piece in position.pieces() if piece.seat == seat]
    cards = [piece.slot[2:] for piece in own if not piece.leader]
    active = [piece.slot[2:] for piece in own if piece.row == position.wave and not piece.inert]
    targets = [piece.slot for piece in position.pieces() if piece.seat != seat and not piece.inert]
    empty = [slot[2:] for slot in position.empty_slots(seat)]

    yield moves(10, "attack", *((by, on, kind) for by in active for on in targets for kind in (MELEE, RANGED)))
    yield moves(8, "spell", *((slot,) for slot in active))
    yield moves(2, "leader-action", ())
    yield moves(6, "recruit", *((card, slot) for card in hand for slot in empty))
    yield moves(2, "order", *((card,) for card in hand))
    yield moves(3, "operation", *((card,) for card in hand))
    yield moves(3, "trap", *((card,) for card in hand))
    yield moves(4, "draw", ())
    yield moves(1.5, "clear", *((piece.slot[2:],) for piece in own if piece.corpse))
    yield moves(0.2, "clear", *(("reserve", card) for card in dict.fromkeys(position.reserve(seat))))
    yield moves(0.7, "move", *((piece.slot[2:], slot) for piece in own if piece.hero for slot in empty))
    yield moves(0.3, "switch", *combinations(cards, 2))
    yield moves(0.3, "pass", ())
    if engine.powers(COMMANDED):
        attackers = [piece.slot for piece in position.pieces() if commanded(engine, seat, "attack", piece)]
        yield moves(5, "attack", *((by, on, kind) for by in attackers for on in targets for kind in (MELEE, RANGED)))
        movers = [piece for piece in position.pieces() if commanded(engine, seat, "move", piece)]
        yield moves(1, "move", *((piece.slot, slot) for piece in movers for slot in position.empty_slots(piece.seat)))


def _leaders(engine: Engine) -> Iterator[Group]:
    position = engine.position
    for seat in SEATS:
        hand = position.zone(f"{seat}.hand")
        cards = (hand if hand.size else position.zone(f"{seat}.deck")).cards
        yield 1, [Clause("leader", (card,), seat) for card in dict.fromkeys(cards)]
