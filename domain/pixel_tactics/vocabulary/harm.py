"""Effects that deal, heal and shift damage, and defeat heroes."""

from collections.abc import Callable
from typing import TypeAlias

from ...core.powers import effect
from .. import catalogue as PT
from .. import combat, piles, turns, values
from ..abilities import DAMAGE, DEFEAT, SPELL, Strike
from ..act import Act
from ..events.clock import CasualtiesChecked
from ..events.units import DamageHealed, DamageShifted
from ..grid import LEADER_SLOT, PLACES
from ..position import Held, Piece
from ..questions import Shared, Shares, Transfer
from .selectors import Aim, Selector, first_one, one, perhaps_one

Measure: TypeAlias = Callable[[Act], int]


def as_much(act: Act) -> int:
    """The amount of the damage that the trigger reacts to."""
    return act.event.amount


def that_much(act: Act) -> int:
    """The amount that an earlier effect of the power has counted."""
    return act.amount


def _attack_of(act: Act, piece: Piece | None) -> int:
    return values.strength(act.table, piece)[0] if piece else 0


def its_forerunners_attack(act: Act) -> int:
    return _attack_of(act, act.it and act.position.forerunner(act.it))


def its_supporters_attack(act: Act) -> int:
    return _attack_of(act, act.it and act.position.supporter(act.it))


def hurt(act: Act, piece: Piece, amount: int) -> None:
    if not piece.inert:
        strike = Strike(act.me, piece, SPELL) if act.is_attack and piece.seat != act.seat else None
        combat.deal(act.table, piece, amount, act.dealer, strike)


def _sealed(act: Act, *pieces: Piece) -> bool:
    return any(combat.exempt(act.table, DAMAGE, piece) for piece in pieces)


def _heal(act: Act, piece: Piece, amount: int) -> None:
    if (amount := min(amount, piece.damage)) and not _sealed(act, piece):
        act.table.emit(DamageHealed(piece.who, amount, piece.damage - amount))


def _shift(act: Act, source: Piece, target: Piece, amount: int) -> None:
    amount = min(amount, source.damage)
    if amount and not target.inert and source is not target and not _sealed(act, source, target):
        act.table.emit(DamageShifted(source.who, target.who, amount))


def _placed(act: Act, answer: Shared | None) -> list[tuple[Piece, int]]:
    shares = dict(answer or ())
    return [(piece, shares[piece.slot]) for piece in act.pieces_in(shares) if shares[piece.slot]]


def _shared(act: Act, question: Shares) -> list[tuple[Piece, int]]:
    return _placed(act, act.ask_targets(question, dict[str, int]))


def shared_out(act: Act, amount: int, among: Selector) -> list[tuple[Piece, int]]:
    """The whole of an amount, shared as the controller likes."""
    pick = act.targets(among.test, 1, len(PLACES))
    return _shared(act, Shares(pick, lambda slot: amount, total=amount, each=amount, exact=True))


def _damage_in(act: Act) -> Callable[[str], int]:
    grid = act.position.grid
    return lambda slot: grid[slot].damage if slot in grid else 0


@effect("deal(amount: number | amount, aim: aim)")
def deal(act: Act, amount: int | Measure, aim: Aim) -> None:
    for piece in aim.find(act):
        if each := act.count(amount):
            hurt(act, piece, each)


@effect("split_damage(amount: number, among: selector)")
def split_damage(act: Act, amount: int, among: Selector) -> None:
    for piece, share in shared_out(act, amount, among):
        hurt(act, piece, share)


@effect("heal(amount: number | amount, aim: aim)")
def heal(act: Act, amount: int | Measure, aim: Aim) -> None:
    for piece in aim.find(act):
        _heal(act, piece, act.count(amount))


@effect("heal_fully(aim: aim)")
def heal_fully(act: Act, aim: Aim) -> None:
    for piece in aim.find(act):
        _heal(act, piece, piece.damage)


@effect("heal_at_most(amount: number, among: selector, *, picks: number = 1, split: flag = False)")
def heal_at_most(act: Act, amount: int, among: Selector, *, picks: int = 1, split: bool = False) -> None:
    """`amount` on each of up to `picks` pieces or, with `split`, in total over any number."""
    pick = act.targets(among.test, 0, len(PLACES) if split else picks)
    total = amount if split else amount * picks
    for piece, share in _shared(act, Shares(pick, _damage_in(act), total=total, each=amount)):
        _heal(act, piece, share)


@effect("shift_to_self(amount: number, sources: selector)")
def shift_to_self(act: Act, amount: int, sources: Selector) -> None:
    pick = act.targets(sources.test, 0, len(PLACES))
    pick.matters = _damage_in(act)
    question = Shares(pick, _damage_in(act), total=amount, each=amount)
    question.partner = act.me.slot
    for piece, share in _shared(act, question):
        _shift(act, piece, act.me, share)


def _onward(act: Act, source: str, to: Selector, most: int | None, picks: int = 1) -> Shares:
    """Where damage from a slot goes: up to `most` or, with None, all of it."""
    damage = _damage_in(act)(source)
    others = to - Selector(lambda position, me, piece: piece.slot == source)
    total = damage if most is None else most
    pick = act.targets(others.test, int(most is None and damage > 0), picks)
    question = Shares(pick, lambda slot: damage, total=total, each=total, exact=most is None)
    question.partner, question.leads = source, True
    return question


@effect("shift_from_leader(amount: number, to: selector)")
def shift_from_leader(act: Act, amount: int, to: Selector) -> None:
    leader = act.position.grid[LEADER_SLOT[act.seat]]
    for piece, share in _shared(act, _onward(act, leader.slot, to, amount)):
        _shift(act, leader, piece, share)


@effect("shift_all_from_self(to: selector)")
def shift_all_from_self(act: Act, to: Selector) -> None:
    for piece, share in _shared(act, _onward(act, act.me.slot, to, None)):
        _shift(act, act.me, piece, share)


@effect("shift(amount: number, sources: selector, to: aim)")
def shift(act: Act, amount: int, sources: Selector, to: Aim) -> None:
    """So much from each of the sources. With no damage on them, nothing is asked."""
    damaged = [piece for piece in act.matching(sources.test) if piece.damage]
    for target in to.find(act)[:1] if damaged else ():
        for source in damaged:
            _shift(act, source, target, amount)


def _transfer(act: Act, among: Selector, onward: Callable[[str], Shares], *, optional: bool = False) -> None:
    question = Transfer(act.targets(among.test), onward).offered(optional)
    if optional and not any(question.sensible()):
        return
    slot, shares = act.ask_targets(question, lambda answer: (answer[0], *dict(answer[1]))) or ("", ())
    for source in act.pieces_in((slot,)):
        for piece, share in _placed(act, shares):
            _shift(act, source, piece, share)


@effect("shift_any_between(among: selector)")
def shift_any_between(act: Act, among: Selector) -> None:
    _transfer(act, among, lambda source: _onward(act, source, among, _damage_in(act)(source)))


@effect("may_shift_between(amount: number, among: selector)")
def may_shift_between(act: Act, amount: int, among: Selector) -> None:
    _transfer(act, among, lambda source: _onward(act, source, among, amount), optional=True)


@effect("spread_all_from_one(among: selector)")
def spread_all_from_one(act: Act, among: Selector) -> None:
    _transfer(act, among, lambda source: _onward(act, source, among, None, len(PLACES)))


@effect("shift_all_between(among: selector)")
def shift_all_between(act: Act, among: Selector) -> None:
    question = act.targets(among.test, 2, 2)
    question.ordered = True
    if len(pair := act.pick(question)) == 2:
        _shift(act, pair[0], pair[1], pair[0].damage)


def _defeat(act: Act, pieces: list[Piece]) -> None:
    heroes = [
        piece
        for piece in pieces
        if piece.hero and (piece.seat == act.seat or not combat.exempt(act.table, DEFEAT, piece))
    ]
    if heroes:
        combat.defeat(act.table, heroes)


@effect("defeat(aim: aim)")
def defeat(act: Act, aim: Aim) -> None:
    _defeat(act, aim.find(act))


@effect("defeat_if_lethal(aim: aim)")
def defeat_if_lethal(act: Act, aim: Aim) -> None:
    """PT-7.2.8: the damage defeats it, only sooner, so a guard against outright defeat is no help."""
    if dying := [piece for piece in aim.find(act) if piece.hero and values.lethal(act.table, piece)]:
        combat.defeat(act.table, dying)


@effect("defeat_back_and_forth(among: selector)")
def defeat_back_and_forth(act: Act, among: Selector) -> None:
    """The controller defeats one. The rival may too, and if they do, the controller may again."""
    _defeat(act, one(among).find(act))
    rival = Act(act.table, act.power, Held(act.rival, act.me.card), act.how)
    same = Selector(lambda position, me, piece: among.test(position, act.me, piece))  # as the controller sees them
    if answer := perhaps_one(same).find(rival):
        _defeat(rival, answer)
        _defeat(act, perhaps_one(among).find(act))


@effect("sacrifice(among: selector)")
def sacrifice(act: Act, among: Selector) -> None:
    """A cost: defeat one of these. It counts that hero's attack."""
    act.table.require(act.matching(among.test), PT.R4_0_6, "{} has no hero to give up", act.seat)
    heroes = first_one(among, "pay").find(act)[:1]
    act.amount = sum(_attack_of(act, hero) for hero in heroes if hero.hero)
    _defeat(act, heroes)


@effect("check_casualty(aim: aim)")
def check_casualty(act: Act, aim: Aim) -> None:
    """PT-7.2.8."""
    if dying := [piece for piece in aim.find(act) if not piece.inert and values.lethal(act.table, piece)]:
        with act.table.under(CasualtiesChecked(), PT.R7_2_8):
            turns.take_casualties(act.table, dying)


@effect("clear_if_lethal(aim: aim)")
def clear_if_lethal(act: Act, aim: Aim) -> None:
    for piece in aim.find(act):
        if piece.corpse and values.lethal(act.table, piece):
            piles.bury(act.table, piece)
