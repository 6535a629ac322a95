"""Which pieces a power means. Selectors combine with `&`, `|` and `-`; aims say how an effect finds its targets."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, Protocol

from ...core.seats import RIVAL
from ...core.vocabulary import Call, Expression, word
from ..abilities import Test
from ..act import PASSIVE, Act
from ..events.plays import OrderPlayed
from ..events.units import AttackDeclared, DamageDealt
from ..grid import COLUMN_SLOTS, FLANK, REAR, ROW_SLOTS, VANGUARD, facing
from ..position import Piece, Position
from ..questions import FirstTarget
from ..values import lethal, life


class Aim(Protocol):
    def find(self, act: Act) -> list[Piece]: ...


class Selector(Expression):
    """As an aim, it finds every piece that it selects."""

    def __init__(self, test: Test) -> None:
        self.test = test

    def __and__(self, other: Selector) -> Selector:
        one, two = self.test, other.test
        return self._joined(Selector.__and__, other, lambda at, me, piece: one(at, me, piece) and two(at, me, piece))

    def __or__(self, other: Selector) -> Selector:
        one, two = self.test, other.test
        return self._joined(Selector.__or__, other, lambda at, me, piece: one(at, me, piece) or two(at, me, piece))

    def __sub__(self, other: Selector) -> Selector:
        one, two = self.test, other.test
        return self._joined(
            Selector.__sub__, other, lambda at, me, piece: one(at, me, piece) and not two(at, me, piece)
        )

    def _joined(self, operator: Callable[[Any, Any], Any], other: Selector, test: Test) -> Selector:
        joined = Selector(test)
        joined.call = Call(operator, (self, other), {})
        return joined

    def find(self, act: Act) -> list[Piece]:
        pieces = act.reach(act.matching(self.test))
        if act.how != PASSIVE:
            act.table.reached += ((act.seat, act.table.askers, [piece.who for piece in pieces]),)
        return pieces


def _hurt_this_wave(position: Position, me: Any, piece: Piece) -> bool:
    return any(
        type(event) is DamageDealt and event.amount and event.target.id == piece.id for event in position.so_far()
    )


def _struck_us_this_wave(position: Position, me: Any, piece: Piece) -> bool:
    return any(
        type(event) is AttackDeclared
        and (event.kind, event.attacker.id, event.target.slot[0]) == ("melee", piece.id, me.seat)
        for event in position.so_far()
    )


def _attacked_this_wave(position: Position, me: Any, piece: Piece) -> bool:
    return any(type(event) is AttackDeclared and event.attacker.id == piece.id for event in position.so_far())


def _lead_in_cards(position: Position, me: Any) -> int:
    return position.zone(f"{me.seat}.hand").size - position.zone(f"{RIVAL[me.seat]}.hand").size


@word("while_holding(*, least: number = 0, most: number = 0) -> selector")
def while_holding(*, least: int = 0, most: int = 0) -> Selector:
    """Holds for every piece while the controller's hand has so many cards."""

    def test(position: Position, me: Any, piece: Piece) -> bool:
        held = position.zone(f"{me.seat}.hand").size
        return held <= most if most else held >= least

    return Selector(test)


SELF = Selector(lambda position, me, piece: piece is me)
OWN = Selector(lambda position, me, piece: piece.seat == me.seat)
ENEMY = Selector(lambda position, me, piece: piece.seat != me.seat)
HEROES = Selector(lambda position, me, piece: not (piece.leader or piece.inert))
LEADERS = Selector(lambda position, me, piece: piece.leader)
CORPSES = Selector(lambda position, me, piece: piece.corpse)
CHARACTERS = Selector(lambda position, me, piece: not piece.inert)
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
ATTACKED_THIS_WAVE = Selector(_attacked_this_wave)
DAMAGED = Selector(lambda position, me, piece: piece.damage)
ALONE = Selector(lambda position, me, piece: not (position.forerunner(piece) or position.supporter(piece)))
# These hold for every piece or for none.
AT_WAVE_END = Selector(lambda position, me, piece: position.between_turns)
IN_VANGUARD_WAVE = Selector(lambda position, me, piece: position.wave == VANGUARD)
IN_REAR_WAVE = Selector(lambda position, me, piece: position.wave == REAR)
AFTER_AN_ORDER = Selector(lambda position, me, piece: any(type(event) is OrderPlayed for event in position.so_far()))
WITH_MORE_CARDS = Selector(lambda position, me, piece: _lead_in_cards(position, me) > 0)
WITH_FEWER_CARDS = Selector(lambda position, me, piece: _lead_in_cards(position, me) < 0)
WHILE_FIRST_PLAYER = Selector(lambda position, me, piece: position.first == me.seat)
IN_CEASEFIRE = Selector(lambda position, me, piece: position.ceasefire)
BEHIND_A_CORPSE = Selector(
    lambda position, me, piece: any(
        slot in position.grid and position.grid[slot].corpse for slot in piece.place.ahead[:1]
    )
)


class _Finder(Expression):
    def __init__(self, find: Callable[[Act], list[Piece]]) -> None:
        self._find = find

    def find(self, act: Act) -> list[Piece]:
        return self._find(act)


def not_dying(act: Act, piece: Piece) -> bool:
    return not lethal(act.table, piece)


def no_more_life_left_than_that(act: Act, piece: Piece) -> bool:
    return life(act.table, piece)[0] - piece.damage <= act.amount


@word("one(of: selector, only: filter = None) -> aim")
def one(of: Selector, only: Callable[[Act, Piece], bool] | None = None) -> Aim:
    """`only` narrows it by what takes the rules to work out."""
    return _Finder(lambda act: act.pick(act.targets(_narrowed(act, of, only))))


@word("first_one(of: selector, *words: text) -> aim")
def first_one(of: Selector, *words: str) -> Aim:
    """For a power that goes on to a second pick. A clause with one of `words` can give it too."""
    return _Finder(lambda act: act.pick(act.targets(of.test, kind=FirstTarget).or_by(*words)))


def _narrowed(act: Act, of: Selector, only: Callable[[Act, Piece], bool] | None) -> Test:
    return (of & Selector(lambda position, me, piece: only(act, piece))).test if only else of.test


@word("one_to_heal(of: selector, only: filter = None) -> aim")
def one_to_heal(of: Selector, only: Callable[[Act, Piece], bool] | None = None) -> Aim:
    """Where none of them has damage, the record need not say which."""

    def find(act: Act) -> list[Piece]:
        question = act.targets(_narrowed(act, of, only))
        question.spare = not any(act.position.grid[slot].damage for slot in question.allowed())
        return act.pick(question)

    return _Finder(find)


@word("perhaps_one(of: selector) -> aim")
def perhaps_one(of: Selector) -> Aim:
    def find(act: Act) -> list[Piece]:
        question = act.targets(of.test).offered()
        return act.pick(question) if question.allowed() else []

    return _Finder(find)


@word("together(*aims: aim) -> aim")
def together(*aims: Aim) -> Aim:
    return _Finder(lambda act: list(dict.fromkeys(piece for aim in aims for piece in aim.find(act))))


@word("up_to(most: number, of: selector) -> aim")
def up_to(most: int, of: Selector) -> Aim:
    return _Finder(lambda act: act.pick(act.targets(of.test, 0, most)))


def _selected(act: Act, of: Selector, slots: tuple[str, ...]) -> list[str]:
    return [piece.slot for piece in act.matching(of.test) if piece.slot in slots]


def _in_one(areas: Mapping[str, tuple[str, ...]], of: Selector, rivals: bool) -> Aim:
    def find(act: Act) -> list[Piece]:
        if rivals:
            act.reaches_rival()
        chosen = act.table.ask(act.choice(tuple(areas), lambda area: _selected(act, of, areas[area]), rivals=rivals))
        return act.pieces_in([slot for area in chosen or () for slot in _selected(act, of, areas[area])])

    return _Finder(find)


@word("in_one_row(of: selector, *, rivals: flag = False) -> aim")
def in_one_row(of: Selector, *, rivals: bool = False) -> Aim:
    """Those in one row of one unit: `choose B.rear`."""
    return _in_one(ROW_SLOTS, of, rivals)


@word("in_one_column(of: selector, *, rivals: flag = False) -> aim")
def in_one_column(of: Selector, *, rivals: bool = False) -> Aim:
    """Those in one column of one unit: `choose B.1`."""
    return _in_one(COLUMN_SLOTS, of, rivals)


@word("in_facing_columns(of: selector) -> aim")
def in_facing_columns(of: Selector) -> Aim:
    """PT-2.2.7: those in one column and the one that faces it: `choose A.1`."""

    def find(act: Act) -> list[Piece]:
        question = act.choice(tuple(COLUMN_SLOTS), lambda column: column[0] == act.seat)
        columns = [both for column in act.table.ask(question) or () for both in sorted((column, facing(column)))]
        return act.pieces_in([slot for column in columns for slot in _selected(act, of, COLUMN_SLOTS[column])])

    return _Finder(find)


def _involved(field: str) -> Aim:
    def find(act: Act) -> list[Piece]:
        who = getattr(act.event, field)
        piece = act.position.find(who) if who else None
        return act.reach([piece] if piece else [])

    return _Finder(find)


# The pieces in the event that a trigger reacts to.
THE_ATTACKER, THE_DEALER, THE_VICTIM, THAT_HERO = map(_involved, ("attacker", "dealer", "target", "hero"))
# The piece that `for_each` is at, while that is in a unit.
IT: Aim = _Finder(lambda act: [piece for piece in act.position.grid.values() if piece is act.it])
