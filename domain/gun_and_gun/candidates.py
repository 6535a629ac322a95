"""The moves worth trying in a position. The actions themselves decide which are legal."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from ..core.moves import Group, heads
from ..core.powers import ability
from ..core.seats import SEATS, Seat
from ..core.zones import UNKNOWN, named
from . import setup, values
from .abilities import BULLET, Overclock
from .card_types import Gun, Gunner
from .engine import Engine


def candidates(engine: Engine) -> Iterator[Group]:
    position, seat = engine.position, engine.position.turn
    if position.winner:
        return
    if not position.clock:
        yield from _set_up(engine)
    if not seat:
        return
    side, hand = position.sides[seat], list(dict.fromkeys(position.zone(f"{seat}.hand").cards))
    bullets = [id for id in hand if (card := engine.card(id)) and card.can_be(BULLET)]
    fatal = [id for id in hand if _turns_the_last_gun(engine, seat, id)] if side.marks else ()
    yield 6, heads(seat, "play", [(card,) for card in hand if card not in fatal])
    if fatal:
        yield 0.1, heads(seat, "play", [(card,) for card in fatal])
    yield 4, heads(seat, "set", [(card,) for card in hand])
    yield 8, heads(seat, "load", [(gun, f"+{card}") for gun in side.guns for card in bullets])
    yield 4, heads(seat, "load", product(side.guns, hand))
    for gun in side.guns:
        at_its_best = values.load_count(engine, seat, gun) >= max(engine.rules.cards[gun].hits, default=0)
        yield 4 if at_its_best else 1, heads(seat, "fire", [(gun,)])
    yield 6, heads(seat, "skill", [named((side.skill or UNKNOWN,))])
    yield 1, heads(seat, "ability", [()])
    yield 1, heads(seat, "end", [()])


def _turns_the_last_gun(engine: Engine, seat: Seat, id: str) -> bool:
    """It is legal, but loses the game (GG-14.5), so even a random player is wary of it."""
    card, position = engine.card(id), engine.position
    face_up = [gun for gun in position.sides[seat].guns if not position.is_down(seat, gun)]
    return bool(card and face_up == [card.gun] and ability(card.power, Overclock))


def _set_up(engine: Engine) -> Iterator[Group]:
    for seat in SEATS:
        side = engine.position.sides[seat]
        if setup.picks(side) < 3:
            cards = setup.cards_of(engine.rules, Gun) if side.gunner else setup.cards_of(engine.rules, Gunner)
            yield 1, heads(seat, "pick", [(card.id,) for card in cards])
        elif not side.skill:
            yield 1, heads(seat, "pick", [(card.id,) for card in setup.skills_of(engine, seat)])
        else:
            yield 1, heads(seat, "draw", [(gun,) for gun in side.guns])
