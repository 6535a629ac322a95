"""Effects that play, resolve or cancel another card's order or spell."""

from collections.abc import Callable, Collection

from ...core.clues import Lacks
from ...core.events import CardsDiscarded, CardsMoved, CardsShown, PlayDiscarded
from ...core.powers import ability, effect
from ...core.questions import Pick
from ...core.rules import Violation
from ...core.seats import NOBODY, Seat
from ...core.text import say
from ...core.zones import named
from .. import catalogue as PT
from .. import piles
from ..abilities import Spell
from ..act import Act, is_order, order_bars, order_faults, play_order, spell_among
from ..card_questions import Forfeit, ShownOrNone
from ..events.plays import DeedCancelled, OrderCancelled
from ..grid import LEADER_SLOT
from ..piles import which
from ..position import GAVE, Piece
from ..questions import against_text
from ..values import spells_of
from .selectors import Aim, Selector


class _FromHand(Pick):
    def places(self) -> Collection[str]:
        return (f"{self.seat}.hand",)


def _not_held(act: Act, card: str) -> Violation | None:
    if act.position.zone(act.own("hand")).holds(card) is False:
        return against_text("{:card} is not in {}'s hand", card, act.seat)._replace(seen=NOBODY)
    return None


def _may_order(act: Act, unfit: Callable[[Act, str], Violation | None] = _not_held, *, to_deck: bool = False) -> str:
    """Play the order that an `order` clause names, if there is one."""
    engine = act.table
    bans = order_faults(engine) + order_bars(engine, act.seat)

    def fault(card: str) -> Violation | None:
        if violation := unfit(act, card):
            return violation
        if not is_order(engine, engine.rules.cards[card]):
            return Violation(PT.R4_3_5, say("{:card} has no order", card))
        return next(iter(bans), None)

    question = _FromHand("order", act.seat, [card.id for card in engine.rules.playable], fault, rule=PT.R1_11)
    for card in (engine.ask(question.offered()) or ())[: act.position.zone(act.own("hand")).size]:
        engine.violate_all(bans)
        play_order(engine, act.seat, card, to_deck=to_deck)
        return card
    return ""


@effect("draw_and_may_order()")
def draw_and_may_order(act: Act) -> None:
    # A deck has no second copy of a card in the hand, unless one has changed hands.
    held = set(act.position.zone(act.own("hand")).sure) - {card for kind, _, card in act.position.marks if kind == GAVE}
    drawn = piles.draw(act.table, act.seat, 1)

    def not_drawn(act: Act, card: str) -> Violation | None:
        if not drawn or (card != drawn[0] if named(drawn) else card in held):
            return against_text("{:card} is not the card that was drawn", card)._replace(seen=NOBODY)
        return None

    _may_order(act, not_drawn)


@effect("play_an_order(*, to_deck: flag = False)")
def play_an_order(act: Act, *, to_deck: bool = False) -> None:
    _may_order(act, to_deck=to_deck)


@effect("play_any_orders()")
def play_any_orders(act: Act) -> None:
    while _may_order(act):
        pass


@effect("play_an_order_and_purge_it()")
def play_an_order_and_purge_it(act: Act) -> None:
    """A rival who holds that card discards it. If they discard none, they are held to not having had it."""
    engine, hand = act.table, f"{act.rival}.hand"
    card = _may_order(act)
    if not (card and act.reaches_rival()):
        return
    zone = act.position.zone(hand)
    if engine.ask(Forfeit(act.rival, card, zone.holds(card))) and zone.size:
        engine.emit(CardsDiscarded(hand, (card,)))
    elif not engine.violations:
        engine.clue(Lacks(hand, card, PT.R1_11, say("{} would have had to discard {:card}", act.rival, card)))


def _show_one(act: Act, seat: Seat, *words: str) -> str:
    question = which(act.table, words[0], f"{seat}.hand", 1, face_up=True).or_by(*words[1:])
    return ((act.table.ask(question) or ())[: question.count] or ("",))[0]


@effect("order_shown_from_own_hand()")
def order_shown_from_own_hand(act: Act) -> None:
    engine, hand = act.table, act.position.zone(act.own("hand"))

    def fault(card: str) -> Violation | None:
        if violation := _not_held(act, card):
            return violation
        has_order = engine.rules.cards[card].order or engine.rules.cards[card].declared
        return None if has_order else against_text("{:card} has no order", card)

    question = ShownOrNone("show", act.seat, [card.id for card in engine.rules.playable], fault, rule=PT.R1_11, least=0)
    shown = engine.ask(question) if hand.size else None
    if shown == ():
        has_none = all(map(fault, hand.sure))
        engine.need_secretly(has_none, PT.R8_7, "{}'s hand holds an order, which must be shown", act.seat)
    for card in (shown or ())[:1]:
        engine.emit(CardsShown(act.own("hand"), (card,)))
        act.borrow_order(card, act.seat)


@effect("order_shown_by_rival()")
def order_shown_by_rival(act: Act) -> None:
    if act.reaches_rival() and (card := _show_one(act, act.rival, "show")):
        act.table.emit(CardsShown(f"{act.rival}.hand", (card,)))
        act.borrow_order(card, act.rival)


@effect("order_taken_from_rival()")
def order_taken_from_rival(act: Act) -> None:
    if act.reaches_rival() and (card := _show_one(act, act.rival, "discard", "show")):
        act.table.emit(CardsMoved(f"{act.rival}.hand", f"{act.rival}.resolving", (card,)))
        act.borrow_order(card, act.rival)
        act.table.emit(PlayDiscarded(act.rival, card))


@effect("order_of_own_leader()")
def order_of_own_leader(act: Act) -> None:
    act.borrow_order(act.position.grid[LEADER_SLOT[act.seat]].card, act.seat)


@effect("order_printed_on(aim: aim)")
def order_printed_on(act: Act, aim: Aim) -> None:
    for piece in aim.find(act)[:1]:
        if not piece.corpse:
            act.borrow_order(piece.card, piece.owner)


@effect("copy_any_spell(of: selector)")
def copy_any_spell(act: Act, of: Selector) -> None:
    """One that the hero has now, whatever gave it."""
    question = act.targets(of.test)
    question.matters = {piece.slot: spells_of(act.table, piece) for piece in act.position.pieces()}.get
    for piece in act.pick(question)[:1]:
        act.table.rests_on(piece.card)
        if castable := spell_among(act.table, act.seat, piece):
            act.borrow(castable.spell, piece.owner, act.me)


@effect("copy_spell(of: selector, row: row)")
def copy_spell(act: Act, of: Selector, row: int) -> None:
    def spell_of(piece: Piece) -> Spell | None:
        return ability(act.table.rules.cards[piece.card].rows[row], Spell) if piece.hero and not piece.corpse else None

    question = act.targets(of.test)
    question.matters = {piece.slot: spell_of(piece) for piece in act.position.pieces()}.get
    for piece in act.pick(question)[:1]:
        act.table.rests_on(piece.card)
        if spell := spell_of(piece):
            act.borrow(spell, piece.owner, act.me)


@effect("cancel()")
def cancel(act: Act) -> None:
    """The deed that this comes before. Its action stays paid (PT-4.6.12)."""
    engine, (kind, *_) = act.table, act.event.kinds
    engine.cancelled = True
    if kind in ("order", "spell"):
        engine.forestalled = act.event.seat
    engine.emit(OrderCancelled(act.event.card) if kind == "order" else DeedCancelled(kind, act.event.card))
