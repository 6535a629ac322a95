"""Effects on hands and decks, and those that resolve another card's power."""

from ...core.clues import Lacks
from ...core.events import (
    CardsDiscarded,
    CardsDrawn,
    CardsMoved,
    CardsShown,
    DeckArranged,
    DeckShuffled,
    PlayDiscarded,
)
from ...core.powers import ability, effect
from ...core.questions import Pick, Which
from ...core.rules import Breach
from ...core.seats import NOBODY, PLAYERS, PUBLIC, Seat
from ...core.text import say
from ...core.zones import Cards, Zone, named
from .. import act as plays
from ..abilities import Spell
from ..act import Act, hand_seen, is_order, order_faults, which
from ..events.plays import HandOpened, OrderCancelled
from ..grid import LEADER_SLOT
from ..position import Piece
from ..questions import Found, ShownOrNone, TopOrder, against_text
from .selectors import Selector


@effect
def draw(act: Act, amount: int) -> None:
    plays.draw(act.table, act.seat, amount)


def _discard(act: Act, seat: Seat, count: int) -> int:
    question = which(act.table, "discard", f"{seat}.hand", count)
    if cards := (act.table.ask(question) or ())[: question.zone.size]:
        act.table.emit(CardsDiscarded(question.place, cards))
    return len(cards)


@effect
def rival_discards(act: Act, amount: int) -> None:
    if act.reaches_rival():
        _discard(act, act.rival, amount)


@effect
def redraw_hand(act: Act, plus: int) -> None:
    plays.draw(act.table, act.seat, _discard(act, act.seat, act.position.zone(f"{act.seat}.hand").size) + plus)


def _whole_hand(act: Act, seen: str) -> Cards:
    hand = f"{act.rival}.hand"
    question = which(act.table, "show", hand, act.position.zone(hand).size, seen)
    question.either_seat = True
    return act.table.ask(question) or ()


@effect
def see_rival_hand(act: Act) -> None:
    seen = PUBLIC if act.rival in act.position.open_hands else PLAYERS
    if act.reaches_rival() and (cards := _whole_hand(act, seen)):
        act.table.emit(CardsShown(f"{act.rival}.hand", cards, seen))


@effect
def open_rival_hand(act: Act) -> None:
    if act.rival not in act.position.open_hands and act.reaches_rival():
        act.table.emit(HandOpened(act.rival, _whole_hand(act, PUBLIC)))


@effect
def see_top_card(act: Act) -> None:
    question = which(act.table, "show", f"{act.seat}.deck", 1, act.seat)
    question.obvious = bool(named(question.zone.upper(1)))
    cards = (act.table.ask(question) or ())[: question.count]
    if named(cards) and not question.obvious:
        act.table.emit(DeckArranged(question.place, cards, act.seat))


def _look_at_top(act: Act, count: int, *words: str) -> Zone:
    question = which(act.table, "show", f"{act.seat}.deck", count, act.seat)
    question.words += words
    cards = (act.table.ask(question) or ())[: question.zone.size]
    if cards:
        act.table.emit(DeckArranged(question.place, cards, act.seat))
    return Zone.of(cards)


def _among(act: Act, kind: type[Which], word: str, zone: Zone, count: int, seen: str) -> Which:
    return kind(
        word, act.seat, f"{act.seat}.deck", zone, count, rule="PT-1.11", is_card=act.table.rules.is_card, seen=seen
    )


@effect
def reorder_top(act: Act, amount: int) -> None:
    top = _look_at_top(act, amount)
    if order := (act.table.ask(_among(act, TopOrder, "top", top, amount, act.seat)) or ())[: top.size]:
        act.table.emit(DeckArranged(f"{act.seat}.deck", order, act.seat))


@effect
def sort_top_three(act: Act) -> None:
    """One to the hand, one to the top of the deck, one to the discard pile; with fewer, in that order."""
    table, deck, seen = act.table, f"{act.seat}.deck", hand_seen(act.table, act.seat)
    rest = _look_at_top(act, 3, "draw")
    sorted_: dict[str, Cards] = {}
    for word, viewers in (("take", seen), ("top", act.seat), ("discard", PUBLIC)):
        question = _among(act, Which, word, rest, 1, viewers)
        question.words += ("draw",) if word == "take" else ()
        sorted_[word] = (table.ask(question) or ())[: question.count]
        rest = rest.without(sorted_[word])
    if order := sorted_["take"] + sorted_["discard"] + sorted_["top"]:
        table.emit(DeckArranged(deck, order, act.seat))
    if sorted_["take"]:
        table.emit(CardsDrawn(deck, sorted_["take"], seen))
    if sorted_["discard"]:
        table.emit(CardsDiscarded(deck, sorted_["discard"]))


@effect
def search_deck(act: Act) -> None:
    table, deck = act.table, f"{act.seat}.deck"
    options = [card.id for card in table.rules.playable]
    card = (table.ask(Pick("choose", act.seat, options, rule="PT-1.11")) or ("",))[0]
    table.emit(DeckShuffled(deck))  # first, so that the card does not come off a known top
    zone = act.position.zone(deck)
    if card and table.ask(Found(act.seat, card, zone.holds(card))) and zone.size:
        table.emit(CardsMoved(deck, f"{act.seat}.hand", (card,)))
    elif card and not table.breaches:
        table.clue(Lacks(deck, card, "PT-1.11", say("the search found no {:card} in the deck", card)))


@effect
def draw_and_may_order(act: Act) -> None:
    table = act.table
    held = act.position.zone(f"{act.seat}.hand").sure
    drawn = plays.draw(table, act.seat, 1)

    def fault(card: str) -> Breach | None:
        if not drawn or (card != drawn[0] if named(drawn) else card in held):
            return against_text("{:card} is not the card that was drawn", card)._replace(seen=NOBODY)
        if not is_order(table, table.rules.cards[card]):
            return Breach("PT-4.3.5", say("{:card} has no order", card))
        return next(iter(order_faults(table)), None)

    question = Pick("order", act.seat, [card.id for card in table.rules.playable], fault, rule="PT-1.11")
    question.optional = True
    for card in (table.ask(question) or ())[: len(drawn)]:
        for breach in order_faults(table):
            table.breach(breach)
        plays.play_order(table, act.seat, card)


def _show_one(act: Act, seat: Seat, *words: str) -> str:
    question = which(act.table, words[0], f"{seat}.hand", 1, face_up=True)
    question.words = words
    return ((act.table.ask(question) or ())[: question.count] or ("",))[0]


@effect
def order_shown_from_own_hand(act: Act) -> None:
    table, hand = act.table, act.position.zone(f"{act.seat}.hand")

    def fault(card: str) -> Breach | None:
        if hand.holds(card) is False:
            return against_text("{:card} is not in {}'s hand", card, act.seat)._replace(seen=NOBODY)
        has_order = table.rules.cards[card].order or table.rules.cards[card].declared
        return None if has_order else against_text("{:card} has no order", card)

    question = ShownOrNone("show", act.seat, [card.id for card in table.rules.playable], fault, rule="PT-1.11", least=0)
    shown = table.ask(question) if hand.size else None
    if shown == ():
        has_none = all(map(fault, hand.sure))
        table.need_secretly(has_none, "PT-8.7", "{}'s hand holds an order, which must be shown", act.seat)
    for card in (shown or ())[:1]:
        table.emit(CardsShown(f"{act.seat}.hand", (card,)))
        act.borrow_order(card, act.seat)


@effect
def order_shown_by_rival(act: Act) -> None:
    if act.reaches_rival() and (card := _show_one(act, act.rival, "show")):
        act.table.emit(CardsShown(f"{act.rival}.hand", (card,)))
        act.borrow_order(card, act.rival)


@effect
def order_taken_from_rival(act: Act) -> None:
    if act.reaches_rival() and (card := _show_one(act, act.rival, "discard", "show")):
        act.table.emit(CardsMoved(f"{act.rival}.hand", f"{act.rival}.resolving", (card,)))
        act.borrow_order(card, act.rival)
        act.table.emit(PlayDiscarded(act.rival, card))


@effect
def order_of_own_leader(act: Act) -> None:
    act.borrow_order(act.position.grid[LEADER_SLOT[act.seat]].card, act.seat)


@effect
def copy_spell(act: Act, of: Selector, row: int) -> None:
    def spell_of(piece: Piece) -> Spell | None:
        return ability(act.table.rules.cards[piece.card].rows[row], Spell) if piece.hero else None

    question = act.targets(of.test)
    question.matters = {piece.slot: spell_of(piece) for piece in act.position.pieces()}.get
    for piece in act.pick(question)[:1]:
        act.table.rests_on(piece.card)
        if spell := spell_of(piece):
            act.borrow(spell, piece.owner, act.me)


@effect
def cancel_order(act: Act) -> None:
    act.table.cancelled = True
    act.table.emit(OrderCancelled(act.event.card))
