"""Effects that bring heroes into a unit, move them and take them out, and that change the supply of actions."""

from collections.abc import Sequence

from ...core.events import DeckShuffled
from ...core.powers import Effect, effect
from ...core.seats import RIVAL
from .. import catalogue as PT
from .. import piles, turns, values
from ..abilities import MELEE
from ..act import Act, recruit
from ..events.clock import ActionsGained, RoundEnded
from ..events.plays import OperationRemoved
from ..events.powers import CorpseLaid, CorpsesAnimated, DamagePlaced, MarkersLost, SidesExchanged
from ..events.units import CardsShifted, CardWithdrawn, HeroRevived, MarkerGained
from ..grid import COLUMN_SLOTS, PLACES, ROW_SLOTS, UNIT
from ..pending import Entrance
from ..position import UNDEAD, Operation, Piece
from ..questions import Arrangement, GrantedAttack, Pair, Recruit
from .attacks import grant
from .harm import hurt, shared_out
from .selectors import CORPSES, Aim, Selector


@effect("for_each(aim: aim, *effects: effect)")
def for_each(act: Act, aim: Aim, *effects: Effect) -> None:
    """The effects happen only if the aim finds a piece, which they call `IT`."""
    for piece in aim.find(act):
        act.it = piece
        act.run(effects)


def _recruit(act: Act, slots: Sequence[str], *, optional: bool = False) -> Piece | None:
    question = Recruit(act.table, act.seat, slots).offered(optional)
    answer = act.table.ask(question)
    if answer and answer[1] in act.position.empty_slots(act.seat) and question.hand.size:
        return recruit(act.table, *answer)
    return None


@effect("recruit_anywhere()")
def recruit_anywhere(act: Act) -> None:
    _recruit(act, UNIT[act.seat])


@effect("recruit_into_one_row()")
def recruit_into_one_row(act: Act) -> None:
    """Any number of heroes. The row is chosen, or is that of the first."""
    question = act.choice([row for row in ROW_SLOTS if row[0] == act.seat])
    question.spare = True
    rows = act.table.ask(question)
    slots: Sequence[str] = ROW_SLOTS[rows[0]] if rows else UNIT[act.seat]
    while hero := _recruit(act, slots, optional=True):
        slots = [slot for slot in slots if PLACES[slot].row == hero.row] or slots


@effect("recruit_for_one_deed()")
def recruit_for_one_deed(act: Act) -> None:
    """The recruit attacks or casts its spell, and is then discarded."""
    hero = _recruit(act, UNIT[act.seat])
    if not hero:
        return
    if values.spells_of(act.table, hero) or act.grants_attack():
        grant(act, GrantedAttack(act.table, act.seat, [hero], "").or_by("spell"))
    if not hero.corpse and act.position.find(hero.who):
        act.table.emit(CardWithdrawn(hero.who, f"{hero.owner}.discard"))


@effect("return_to_hand(aim: aim)")
def return_to_hand(act: Act, aim: Aim) -> None:
    for piece in aim.find(act):
        if not piece.leader:
            piles.withdraw(act.table, piece, "hand")


@effect("put_on_deck(aim: aim, *, shuffled: flag = False)")
def put_on_deck(act: Act, aim: Aim, *, shuffled: bool = False) -> None:
    """On top of the owner's deck."""
    pieces = [piece for piece in aim.find(act) if not piece.leader]
    for piece in pieces:
        piles.withdraw(act.table, piece, "deck")
    for seat in dict.fromkeys(piece.owner for piece in pieces) if shuffled else ():
        act.table.emit(DeckShuffled(f"{seat}.deck"))


@effect("clear(aim: aim)")
def clear(act: Act, aim: Aim) -> None:
    """It counts the corpses."""
    corpses = [piece for piece in aim.find(act) if piece.corpse]
    for corpse in corpses:
        piles.bury(act.table, corpse)
    act.amount = len(corpses)


@effect("lay_rival_card_as_corpse()")
def lay_rival_card_as_corpse(act: Act) -> None:
    """A random card of their hand, in the empty slot of theirs that the controller picks."""
    engine, position = act.table, act.position
    if not (act.reaches_rival() and position.empty_slots(act.rival)):
        return
    question = piles.which(engine, "discard", f"{act.rival}.hand", 1, piles.hand_seen(engine, act.rival))
    cards = (engine.ask(question) or ())[: question.count]
    for slot in (engine.ask(act.empty_slot(act.rival)) or ())[:1] if cards else ():
        if slot in position.empty_slots(act.rival):
            engine.emit(CorpseLaid(position.new(slot, "?"), cards, question.seen))


@effect("animate_own_corpses() -> upkeep")
def animate_own_corpses(act: Act) -> None:
    if not act.position.marked(UNDEAD, act.seat):
        act.table.emit(CorpsesAnimated(act.seat))


def _revive(act: Act, corpse: Piece, slot: str) -> Piece:
    piles.turn_up(act.table, corpse, needs_name=True)
    card = act.table.card_of(corpse)
    act.table.emit(HeroRevived(corpse.who, act.position.new(slot, card.id), card.attack, card.life))
    return act.table.replaced(Entrance(act.position.grid[slot])).hero


@effect("revive(aim: aim, *, paying_its_life: flag = False)")
def revive(act: Act, aim: Aim, *, paying_its_life: bool = False) -> None:
    for piece in aim.find(act):
        if piece.corpse:
            hero = _revive(act, piece, piece.slot)
            if paying_its_life:
                hurt(act, act.me, act.table.card_of(hero).life)


@effect("revive_dying(aim: aim)")
def revive_dying(act: Act, aim: Aim) -> None:
    """With damage equal to its life, and under this power's lasting effect for the wave."""
    for piece in aim.find(act):
        if piece.corpse:
            hero = _revive(act, piece, piece.slot)
            act.table.emit(DamagePlaced(hero.who, values.life(act.table, hero)[0]))
            act.leave("wave", act.position.clock, [hero])


@effect("revive_all_and_even_out()")
def revive_all_and_even_out(act: Act) -> None:
    """The player who revived fewer draws the difference."""
    seats = [_revive(act, corpse, corpse.slot).seat for corpse in CORPSES.find(act)]
    for seat in (act.seat, act.rival):
        if (fewer := seats.count(RIVAL[seat]) - seats.count(seat)) > 0:
            piles.draw(act.table, seat, fewer)


@effect("may_enlist(aim: aim)")
def may_enlist(act: Act, aim: Aim) -> None:
    """The corpse moves to an empty own slot and is revived, under this power's lasting effect."""
    for corpse in aim.find(act):
        slots = act.table.ask(act.empty_slot(act.seat).offered()) if corpse.corpse else None
        if slots and slots[0] not in act.position.grid:
            act.leave("hero", 0, [_revive(act, corpse, slots[0])])


@effect("relocate(aim: aim)")
def relocate(act: Act, aim: Aim) -> None:
    """To the empty slot of its own unit that the controller picks."""
    for piece in aim.find(act):
        for slot in (act.table.ask(act.empty_slot(piece.seat)) or ())[:1]:
            if slot in act.position.empty_slots(piece.seat) and not piece.leader:
                act.table.emit(CardsShifted(((piece.who, slot),)))


def _swap(act: Act, one: Piece, other: Piece) -> None:
    if not (one.leader or other.leader) and one.seat == other.seat and one is not other:
        act.table.emit(CardsShifted(((one.who, other.slot), (other.who, one.slot))))


@effect("change_places_with(aim: aim)")
def change_places_with(act: Act, aim: Aim) -> None:
    """With a hero of the other unit, controllers change too."""
    for piece in aim.find(act)[:1]:
        if piece.seat == act.seat:
            _swap(act, act.me, piece)
        elif not piece.leader:
            act.table.emit(SidesExchanged(act.me.who, piece.who))


@effect("swap_two(among: selector, *, rivals: flag = False)")
def swap_two(act: Act, among: Selector, *, rivals: bool = False) -> None:
    if rivals:
        act.reaches_rival()
    if len(pair := act.pick(act.targets(among.test, 2, 2, Pair).or_by("arrange"))) == 2:
        _swap(act, *pair)


@effect("swap_and_attack(among: selector)")
def swap_and_attack(act: Act, among: Selector) -> None:
    act.grants_attack()
    for piece in act.pick(act.targets(among.test))[:1]:
        _swap(act, act.me, piece)
    grant(act, GrantedAttack(act.table, act.seat, [act.me], MELEE))


def _rearrange(act: Act, areas: Sequence[Sequence[str]]) -> None:
    question = Arrangement(act.table, act.seat, areas)
    shifts = act.table.ask(question)
    if shifts and question.possible(shifts):
        pieces = act.pieces_in([source for source, _ in shifts])
        if moved := tuple(
            (piece.who, slot) for piece, (_, slot) in zip(pieces, shifts, strict=True) if slot != piece.slot
        ):
            act.table.emit(CardsShifted(moved))


@effect("rearrange_own_unit()")
def rearrange_own_unit(act: Act) -> None:
    _rearrange(act, [UNIT[act.seat]])


@effect("rearrange_one_column(*, rivals: flag = False)")
def rearrange_one_column(act: Act, *, rivals: bool = False) -> None:
    columns = [column for column in COLUMN_SLOTS if not rivals or column[0] == act.rival]
    question = act.choice(columns)
    question.spare = True
    _rearrange(act, [COLUMN_SLOTS[column] for column in act.table.ask(question) or columns])


@effect("gain_actions(amount: number, *, for_orders: flag = False)")
def gain_actions(act: Act, amount: int, *, for_orders: bool = False) -> None:
    if act.position.turn == act.seat:
        act.table.emit(ActionsGained(act.seat, amount, for_orders))


@effect("gain_counter()")
def gain_counter(act: Act) -> None:
    act.table.emit(MarkerGained(act.me.who, act.me.markers + 1))


@effect("lose_counters()")
def lose_counters(act: Act) -> None:
    if act.me.markers:
        act.table.emit(MarkersLost(act.me.who, 0))


@effect("lose_without(any_of: selector)")
def lose_without(act: Act, any_of: Selector) -> None:
    """At the end of a round. Where it holds for both players, both leaders fall together."""
    engine, position = act.table, act.position
    bound = {source.seat: source for trigger, source in engine.powers(RoundEnded) if trigger.power is act.power}
    routed = [
        seat for seat, me in bound.items() if not any(any_of.test(position, me, piece) for piece in position.pieces())
    ]
    if len(routed) == 2:
        turns.double_defeat(engine)
    if act.seat in routed:
        engine.end_game(act.rival, act.power.key)


@effect("end_operation()")
def end_operation(act: Act) -> None:
    """Played as an order, it is in the discard pile already."""
    if isinstance(act.me, Operation):
        act.table.emit(OperationRemoved(act.seat, act.me.card))


@effect("split_for_this_wave(among: selector)")
def split_for_this_wave(act: Act, among: Selector) -> None:
    """The power's lasting abilities hold as many times as an earlier effect has counted, shared among these."""
    for piece, share in shared_out(act, act.amount, among) if act.amount else ():
        for _ in range(min(share, act.amount)):
            act.leave("wave", act.position.clock, [piece])


@effect("through_own_next_turn(aim: aim)")
def through_own_next_turn(act: Act, aim: Aim) -> None:
    act.leave("next-turn", act.position.clock + 1, aim.find(act))


@effect("for_this_wave(aim: aim = None)")
def for_this_wave(act: Act, aim: Aim | None = None) -> None:
    """The power's lasting abilities hold, on the pieces that the aim finds if it has one."""
    targets = aim.find(act) if aim else []
    if targets or not aim:
        act.leave("wave", act.position.clock, targets)


@effect("on_rival_through_next_wave()")
def on_rival_through_next_wave(act: Act) -> None:
    if act.position.ceasefire and act.reaches_rival() and act.table.violations:
        act.table.need(False, PT.R5_9, "the ceasefire protects the rival's number of actions")
    act.leave("next-wave", act.position.clock + 1)
