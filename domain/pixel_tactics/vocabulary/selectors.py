"""Which pieces a power means. Selectors combine with `&`, `|` and `-`; aims say how an effect finds its targets."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Protocol

from ..abilities import Test
from ..act import Act
from ..events.units import AttackDeclared, DamageDealt
from ..grid import COLUMN_SLOTS, FLANK, REAR, ROW_SLOTS, VANGUARD, facing
from ..position import Piece, Position


class Aim(Protocol):
    def find(self, act: Act) -> list[Piece]: ...


class Selector:
    """As an aim, it finds every piece that it selects."""

    def __init__(self, test: Test) -> None:
        self.test = test

    def __and__(self, other: Selector) -> Selector:
        one, two = self.test, other.test
        return Selector(lambda position, me, piece: one(position, me, piece) and two(position, me, piece))

    def __or__(self, other: Selector) -> Selector:
        one, two = self.test, other.test
        return Selector(lambda position, me, piece: one(position, me, piece) or two(position, me, piece))

    def __sub__(self, other: Selector) -> Selector:
        one, two = self.test, other.test
        return Selector(lambda position, me, piece: one(position, me, piece) and not two(position, me, piece))

    def find(self, act: Act) -> list[Piece]:
        return act.reach(act.matching(self.test))


def _hurt_this_wave(position: Position, me: Any, piece: Piece) -> bool:
    return any(
        type(event) is DamageDealt and event.amount and event.target.id == piece.id for event in position.history
    )


def _struck_us_this_wave(position: Position, me: Any, piece: Piece) -> bool:
    return any(
        type(event) is AttackDeclared
        and (event.kind, event.attacker.id, event.target.slot[0]) == ("melee", piece.id, me.seat)
        for event in position.history
    )


SELF = Selector(lambda position, me, piece: piece is me)
OWN = Selector(lambda position, me, piece: piece.seat == me.seat)
ENEMY = Selector(lambda position, me, piece: piece.seat != me.seat)
HEROES = Selector(lambda position, me, piece: not (piece.leader or piece.corpse))
LEADERS = Selector(lambda position, me, piece: piece.leader)
CORPSES = Selector(lambda position, me, piece: piece.corpse)
CHARACTERS = Selector(lambda position, me, piece: not piece.corpse)
OWN_HEROES, OWN_LEADER, OWN_UNIT = OWN & HEROES, OWN & LEADERS, OWN & CHARACTERS
IN_MELEE = CHARACTERS & Selector(lambda position, me, piece: position.in_melee(piece))
IN_VANGUARD = Selector(lambda position, me, piece: piece.row == VANGUARD)
IN_FLANK = Selector(lambda position, me, piece: piece.row == FLANK)
IN_REAR = Selector(lambda position, me, piece: piece.row == REAR)
IN_ACTIVE_ROW = Selector(lambda position, me, piece: piece.row == position.wave)
FORERUNNER = Selector(lambda position, me, piece: piece.place.behind == me.slot and piece.hero)  # PT-6.4.1
SUPPORTER = Selector(lambda position, me, piece: piece.slot == me.place.behind and piece.hero)  # PT-6.4.2
MARKED = Selector(lambda position, me, piece: str(piece.id) in me.targets)  # the targets of a lasting effect
HURT_THIS_WAVE = Selector(_hurt_this_wave)
STRUCK_US_THIS_WAVE = Selector(_struck_us_this_wave)
# These hold for every piece or for none.
WHILE_FIRST_PLAYER = Selector(lambda position, me, piece: position.first == me.seat)
IN_CEASEFIRE = Selector(lambda position, me, piece: position.ceasefire)
BEHIND_A_CORPSE = Selector(
    lambda position, me, piece: any(
        slot in position.grid and position.grid[slot].corpse for slot in piece.place.ahead[:1]
    )
)


class _Finder:
    def __init__(self, find: Callable[[Act], list[Piece]]) -> None:
        self._find = find

    def find(self, act: Act) -> list[Piece]:
        return self._find(act)


def one(of: Selector) -> Aim:
    return _Finder(lambda act: act.pick(act.targets(of.test)))


def up_to(most: int, of: Selector) -> Aim:
    return _Finder(lambda act: act.pick(act.targets(of.test, 0, most)))


def _selected(act: Act, of: Selector, slots: tuple[str, ...]) -> list[str]:
    return [piece.slot for piece in act.matching(of.test) if piece.slot in slots]


def in_one_row(of: Selector) -> Aim:
    """Those in one row of one unit: `choose B.rear`."""

    def find(act: Act) -> list[Piece]:
        rows = act.table.ask(act.choice(tuple(ROW_SLOTS), lambda row: _selected(act, of, ROW_SLOTS[row])))
        return act.pieces_in(slot for row in rows or () for slot in _selected(act, of, ROW_SLOTS[row]))

    return _Finder(find)


def in_facing_columns(of: Selector) -> Aim:
    """PT-2.2.7: those in one column and the one that faces it: `choose A.1`."""

    def find(act: Act) -> list[Piece]:
        question = act.choice(tuple(COLUMN_SLOTS), lambda column: column[0] == act.seat)
        columns = [both for column in act.table.ask(question) or () for both in sorted((column, facing(column)))]
        return act.pieces_in(slot for column in columns for slot in _selected(act, of, COLUMN_SLOTS[column]))

    return _Finder(find)


def _involved(field: str) -> Aim:
    def find(act: Act) -> list[Piece]:
        piece = act.position.find(getattr(act.event, field))
        return act.reach([piece] if piece else [])

    return _Finder(find)


# The pieces in the event that a trigger reacts to.
THE_ATTACKER, THE_DEALER, THE_VICTIM, THAT_HERO = map(_involved, ("attacker", "dealer", "target", "hero"))
