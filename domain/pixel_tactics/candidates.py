"""The moves worth trying in a position. The actions themselves decide which are legal."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations, product

from ..core.moves import Group, heads
from ..core.seats import SEATS
from .abilities import COMMANDED, MELEE, RANGED
from .engine import Engine
from .values import commanded


def candidates(engine: Engine) -> Iterator[Group]:
    position, seat = engine.position, engine.position.turn
    if position.winner:
        return
    if not position.round:
        yield from _leaders(engine)
        return
    if not seat:
        return

    hand = list(dict.fromkeys(position.zone(f"{seat}.hand").cards))
    pieces = position.pieces()
    own = [piece for piece in pieces if piece.seat == seat]
    cards = [piece.slot[2:] for piece in own if not piece.leader]
    active = [piece.slot[2:] for piece in own if piece.row == position.wave and not piece.inert]
    targets = [piece.slot for piece in pieces if piece.seat != seat and not piece.inert]
    empty = [slot[2:] for slot in position.empty_slots(seat)]

    yield 10, heads(seat, "attack", product(active, targets, (MELEE, RANGED)))
    yield 8, heads(seat, "spell", [(slot,) for slot in active])
    yield 2, heads(seat, "leader-action", [()])
    yield 6, heads(seat, "recruit", product(hand, empty))
    each_card = [(card,) for card in hand]
    yield 2, heads(seat, "order", each_card)
    yield 3, heads(seat, "operation", each_card)
    yield 3, heads(seat, "trap", each_card)
    yield 4, heads(seat, "draw", [()])
    yield 1.5, heads(seat, "clear", [(piece.slot[2:],) for piece in own if piece.corpse])
    yield 0.2, heads(seat, "clear", [("reserve", card) for card in dict.fromkeys(position.reserve(seat))])
    yield 0.7, heads(seat, "move", [(piece.slot[2:], slot) for piece in own if piece.hero for slot in empty])
    yield 0.3, heads(seat, "switch", combinations(cards, 2))
    yield 0.3, heads(seat, "pass", [()])
    if engine.powers(COMMANDED):
        attackers = [piece.slot for piece in pieces if commanded(engine, seat, "attack", piece)]
        yield 5, heads(seat, "attack", product(attackers, targets, (MELEE, RANGED)))
        movers = [piece for piece in pieces if commanded(engine, seat, "move", piece)]
        steps = [(piece.slot, slot) for piece in movers for slot in position.empty_slots(piece.seat)]
        yield 1, heads(seat, "move", steps)


def _leaders(engine: Engine) -> Iterator[Group]:
    position = engine.position
    for seat in SEATS:
        hand = position.zone(f"{seat}.hand")
        cards = (hand if hand.size else position.zone(f"{seat}.deck")).cards
        yield 1, heads(seat, "leader", [(card,) for card in dict.fromkeys(cards)])
