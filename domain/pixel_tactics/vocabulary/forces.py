"""Effects that bring heroes into a unit, move them and take them out, and that change the supply of actions."""

from collections.abc import Sequence

from ...core.powers import ability, effect
from ...core.questions import Pick
from ...core.rules import Breach
from ..abilities import MELEE, Card, Spell
from ..act import Act, recruit
from ..events.clock import ActionsGained
from ..events.units import CardsShifted, CardWithdrawn, CorpseBuried, HeroRevived, MarkerGained
from ..grid import COLUMN_SLOTS, PLACES, ROW_SLOTS, UNIT
from ..position import Piece
from ..questions import Arrangement, GrantedAttack, Pair, Recruit, against_text
from ..standing import power_of
from .harm import grant, hurt
from .selectors import Aim, Selector


def _recruit(act: Act, slots: Sequence[str], *, optional: bool = False) -> Piece | None:
    question = Recruit(act.table, act.seat, slots)
    question.optional = optional
    answer = act.table.ask(question)
    if answer and answer[1] in act.position.empty_slots(act.seat) and question.hand.size:
        return recruit(act.table, *answer)
    return None


@effect
def recruit_anywhere(act: Act) -> None:
    _recruit(act, UNIT[act.seat])


@effect
def recruit_into_one_row(act: Act) -> None:
    """Any number of heroes. The row is chosen, or is that of the first."""
    question = act.choice([row for row in ROW_SLOTS if row[0] == act.seat])
    question.spare = True
    rows = act.table.ask(question)
    slots = ROW_SLOTS[rows[0]] if rows else UNIT[act.seat]
    while hero := _recruit(act, slots, optional=True):
        slots = [slot for slot in slots if PLACES[slot].row == hero.row] or slots


@effect
def recruit_for_one_deed(act: Act) -> None:
    """The recruit attacks or casts its spell, and is then discarded."""
    hero = _recruit(act, UNIT[act.seat])
    if not hero:
        return
    if ability(power_of(act.table, hero), Spell) or act.grants_attack():
        grant(act, GrantedAttack(act.table, act.seat, [hero], "", or_spell=True))
    if hero.hero and act.position.find(hero.who):
        act.table.emit(CardWithdrawn(hero.who, f"{hero.owner}.discard"))


@effect
def return_to_hand(act: Act, aim: Aim) -> None:
    for piece in aim.find(act):
        if not piece.leader:
            act.table.emit(CardWithdrawn(piece.who, f"{piece.owner}.hand"))


@effect
def clear(act: Act, aim: Aim) -> None:
    for piece in aim.find(act):
        act.table.emit(CorpseBuried(piece.who, piece.owner))


def _revive(act: Act, corpse: Piece, slot: str) -> Card:
    card: Card = act.table.card_of(corpse)
    act.table.emit(HeroRevived(corpse.who, act.position.new(slot, card.id), card.attack, card.life))
    return card


@effect
def revive(act: Act, aim: Aim, *, paying_its_life: bool = False) -> None:
    for piece in aim.find(act):
        if piece.corpse:
            card = _revive(act, piece, piece.slot)
            if paying_its_life:
                hurt(act, act.me, card.life)


@effect
def may_enlist(act: Act, aim: Aim) -> None:
    """The corpse moves to an empty own slot and is revived, under this power's lasting effect."""
    position = act.position

    def fault(slot: str) -> Breach | None:
        return None if slot in position.empty_slots(act.seat) else against_text("{} is no empty own slot", slot)

    for corpse in aim.find(act):
        question = Pick("target", act.seat, PLACES, fault, rule="PT-1.11", means=position.slots_named)
        question.optional = True
        slots = act.table.ask(question) if corpse.corpse else None
        if slots and slots[0] not in position.grid:
            _revive(act, corpse, slots[0])
            act.leave("hero", 0, [position.grid[slots[0]]])


def _swap(act: Act, one: Piece, other: Piece) -> None:
    if not (one.leader or other.leader) and one.seat == other.seat and one is not other:
        act.table.emit(CardsShifted(((one.who, other.slot), (other.who, one.slot))))


@effect
def swap_two(act: Act, among: Selector, *, rivals: bool = False) -> None:
    if rivals:
        act.reaches_rival()
    question = act.targets(among.test, 2, 2, Pair)
    question.words = ("target", "arrange")
    if len(pair := act.pick(question)) == 2:
        _swap(act, *pair)


@effect
def swap_and_attack(act: Act, among: Selector) -> None:
    act.grants_attack()
    for piece in act.pick(act.targets(among.test))[:1]:
        _swap(act, act.me, piece)
    grant(act, GrantedAttack(act.table, act.seat, [act.me], MELEE))


def _rearrange(act: Act, areas: Sequence[Sequence[str]]) -> None:
    question = Arrangement(act.table, act.seat, areas)
    shifts = act.table.ask(question)
    if shifts and question.possible(shifts):
        pieces = act.pieces_in(source for source, _ in shifts)
        if moved := tuple(
            (piece.who, slot) for piece, (_, slot) in zip(pieces, shifts, strict=True) if slot != piece.slot
        ):
            act.table.emit(CardsShifted(moved))


@effect
def rearrange_own_unit(act: Act) -> None:
    _rearrange(act, [UNIT[act.seat]])


@effect
def rearrange_one_column(act: Act) -> None:
    question = act.choice(tuple(COLUMN_SLOTS))
    question.spare = True
    _rearrange(act, [COLUMN_SLOTS[column] for column in act.table.ask(question) or COLUMN_SLOTS])


@effect
def gain_actions(act: Act, amount: int, *, for_orders: bool = False) -> None:
    if act.position.turn == act.seat:
        act.table.emit(ActionsGained(act.seat, amount, for_orders))


@effect
def gain_counter(act: Act) -> None:
    act.table.emit(MarkerGained(act.me.who, act.me.markers + 1))


@effect
def for_this_wave(act: Act, aim: Aim | None = None) -> None:
    """The power's lasting abilities hold, on the pieces that the aim finds if it has one."""
    targets = aim.find(act) if aim else []
    if targets or not aim:
        act.leave("wave", act.position.clock, targets)


@effect
def on_rival_through_next_wave(act: Act) -> None:
    if act.position.ceasefire and act.reaches_rival() and act.table.breaches:
        act.table.need(False, "PT-5.9", "the ceasefire protects the rival's number of actions")
    act.leave("next-wave", act.position.clock + 1)
