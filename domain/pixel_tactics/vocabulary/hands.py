"""Effects on hands and decks, and discarding as a cost."""

from ...core.clues import Lacks
from ...core.events import CardsDiscarded, CardsDrawn, CardsMoved, CardsShown, DeckArranged, DeckShuffled
from ...core.powers import Effect, effect
from ...core.questions import Pick, Which
from ...core.seats import PLAYERS, PUBLIC, Seat
from ...core.text import say
from ...core.zones import Cards, Zone, named
from .. import catalogue as PT
from .. import piles
from ..act import Act
from ..card_questions import AnyNumber, More, Payment, Searched, TopOrder
from ..events.plays import HandOpened
from ..events.powers import AsideDiscarded, CardSetAside
from ..piles import hand_seen, which
from ..position import OPEN_HAND


@effect("draw(amount: number)")
def draw(act: Act, amount: int) -> None:
    piles.draw(act.table, act.seat, amount)


@effect("draw_and_rival_draws(most: number, *, fewer: number)")
def draw_and_rival_draws(act: Act, most: int, *, fewer: int) -> None:
    """The controller chooses how many."""
    numbers = Pick("choose", act.seat, [str(number) for number in range(most + 1)], rule=PT.R1_11)
    for number in (act.table.ask(numbers) or ())[:1]:
        piles.draw(act.table, act.seat, int(number))
        piles.draw(act.table, act.rival, max(int(number) - fewer, 0))


def _discard(act: Act, seat: Seat, count: int) -> int:
    return len(piles.discard(act.table, which(act.table, "discard", f"{seat}.hand", count)))


@effect("discard(amount: number)")
def discard(act: Act, amount: int) -> None:
    _discard(act, act.seat, amount)


@effect("rival_discards(amount: number)")
def rival_discards(act: Act, amount: int) -> None:
    if act.reaches_rival():
        _discard(act, act.rival, amount)


@effect("discard_and_rival_discards(*, more: number)")
def discard_and_rival_discards(act: Act, *, more: int) -> None:
    """The controller chooses how many."""
    hand = act.own("hand")
    question = which(act.table, "pay", hand, act.position.zone(hand).size, kind=AnyNumber).or_by("discard")
    paid = piles.discard(act.table, question)
    if act.reaches_rival():
        _discard(act, act.rival, len(paid) + more)


@effect("paying(cards: number, *effects: effect, counting_attack: flag = False)")
def paying(act: Act, cards: int, *effects: Effect, counting_attack: bool = False) -> None:
    """Discarding is the cost of a spell. One that another effect grants or copies does nothing if it cannot be paid."""
    engine = act.table
    if len(engine.chain) == 1:
        piles.needs_cards(engine, act.seat, cards)
    elif act.position.zone(act.own("hand")).size < cards:
        return
    paid = piles.discard(engine, piles.price(engine, act.seat, cards, face_up=counting_attack))
    if counting_attack:
        act.amount = sum(engine.rules.cards[card].attack for card in named(paid))
    act.run(effects)


@effect("may_pay(cards: number, *effects: effect, otherwise: effect = None)")
def may_pay(act: Act, cards: int, *effects: Effect, otherwise: Effect | None = None) -> None:
    """By discarding."""
    question = which(act.table, "pay", act.own("hand"), cards, kind=Payment).or_by("discard")
    if question.count < cards:
        act.table.unaffordable += ((act.seat, cards, question.count),)
    act.run_if(question.count == cards and piles.discard(act.table, question), effects, otherwise)


@effect("redraw_hand(plus: number)")
def redraw_hand(act: Act, plus: int) -> None:
    piles.draw(act.table, act.seat, _discard(act, act.seat, act.position.zone(act.own("hand")).size) + plus)


def _whole_hand(act: Act, seen: str) -> Cards:
    hand = f"{act.rival}.hand"
    question = which(act.table, "show", hand, act.position.zone(hand).size, seen)
    question.either_seat = True
    return act.table.ask(question) or ()


@effect("see_rival_hand()")
def see_rival_hand(act: Act) -> None:
    seen = PUBLIC if act.position.marked(OPEN_HAND, act.rival) else PLAYERS
    if act.reaches_rival() and (cards := _whole_hand(act, seen)):
        act.table.emit(CardsShown(f"{act.rival}.hand", cards, seen))


@effect("open_rival_hand() -> upkeep")
def open_rival_hand(act: Act) -> None:
    if not act.position.marked(OPEN_HAND, act.rival) and act.reaches_rival():
        act.table.emit(HandOpened(act.rival, _whole_hand(act, PUBLIC)))


@effect("see_top_card() -> upkeep")
def see_top_card(act: Act) -> None:
    question = which(act.table, "show", act.own("deck"), 1, act.seat)
    question.obvious = bool(named(question.zone.upper(1)))
    cards = (act.table.ask(question) or ())[: question.count]
    # That the player looked is public, so it is an event whether or not the record names the card.
    if cards and not question.obvious and (named(cards) or not question.zone.top):
        act.table.emit(DeckArranged(question.place, cards, act.seat))


def _look_at_top(act: Act, count: int, *words: str) -> Zone:
    question = which(act.table, "show", act.own("deck"), count, act.seat).or_by(*words)
    cards = (act.table.ask(question) or ())[: question.zone.size]
    if cards:
        act.table.emit(DeckArranged(question.place, cards, act.seat))
    return Zone.of(cards)


def _among(act: Act, kind: type[Which], word: str, zone: Zone, count: int, seen: str) -> Which:
    return kind(word, act.own("deck"), zone, count, rule=PT.R1_11, is_card=act.table.rules.is_card, seen=seen)


@effect("reorder_top(amount: number)")
def reorder_top(act: Act, amount: int) -> None:
    top = _look_at_top(act, amount)
    if order := (act.table.ask(_among(act, TopOrder, "top", top, amount, act.seat)) or ())[: top.size]:
        act.table.emit(DeckArranged(act.own("deck"), order, act.seat))


@effect("sort_top_three()")
def sort_top_three(act: Act) -> None:
    """One to the hand, one to the top of the deck, one to the discard pile; with fewer, in that order."""
    engine, deck, seen = act.table, act.own("deck"), hand_seen(act.table, act.seat)
    rest = _look_at_top(act, 3, "draw")
    sorted_: dict[str, Cards] = {}
    for word, viewers in (("take", seen), ("top", act.seat), ("discard", PUBLIC)):
        question = _among(act, Which, word, rest, 1, viewers)
        question.words += ("draw",) if word == "take" else ()
        sorted_[word] = (engine.ask(question) or ())[: question.count]
        rest = rest.without(sorted_[word])
    if order := sorted_["take"] + sorted_["discard"] + sorted_["top"]:
        engine.emit(DeckArranged(deck, order, act.seat))
    if sorted_["take"]:
        engine.emit(CardsDrawn(deck, sorted_["take"], seen))
    if sorted_["discard"]:
        engine.emit(CardsDiscarded(deck, sorted_["discard"]))


@effect("search_deck()")
def search_deck(act: Act) -> None:
    engine, deck = act.table, act.own("deck")
    options = [card.id for card in engine.rules.playable]
    card = (engine.ask(Pick("choose", act.seat, options, rule=PT.R1_11)) or ("",))[0]
    engine.emit(DeckShuffled(deck))  # first, so that the card does not come off a known top
    zone = act.position.zone(deck)
    found = engine.ask(Searched(act.seat, card, zone.holds(card))) if card else False
    if found and zone.size:
        engine.emit(CardsMoved(deck, act.own("hand"), (card,)))
    elif card and not engine.violations:
        engine.clue(Lacks(deck, card, PT.R1_11, say("the search found no {:card} in the deck", card)))


@effect("show_tops_and_may_discard()")
def show_tops_and_may_discard(act: Act) -> None:
    """The top card of each deck, the controller's first."""
    engine = act.table
    act.reaches_rival()
    for deck in (act.own("deck"), f"{act.rival}.deck"):
        if top := (engine.ask(which(engine, "show", deck, 1)) or ())[: act.position.zone(deck).size][:1]:
            engine.emit(DeckArranged(deck, top, PUBLIC))
            piles.discard(engine, which(engine, "discard", deck, 1).offered())


@effect("dig()")
def dig(act: Act) -> None:
    """Turn up cards of the own deck: any number are discarded, and the next is taken."""
    engine, deck = act.table, act.own("deck")
    question = which(engine, "discard", deck, act.position.zone(deck).size, kind=AnyNumber)
    question.spare = True
    while piles.discard(engine, question):
        question = which(engine, "discard", deck, act.position.zone(deck).size, kind=More)
    question = which(engine, "take", deck, 1).or_by("draw")
    if taken := (engine.ask(question) or ())[: question.count]:
        engine.emit(CardsDrawn(deck, taken, PUBLIC))


@effect("set_top_aside()")
def set_top_aside(act: Act) -> None:
    question = which(act.table, "show", act.own("deck"), 1, face_up=True)
    for card in (act.table.ask(question) or ())[: question.count]:
        act.table.rests_on(card)
        act.table.emit(CardSetAside(act.seat, card))


@effect("discard_aside()")
def discard_aside(act: Act) -> None:
    if cards := act.position.zone(act.own("aside")).cards:
        act.table.emit(AsideDiscarded(act.seat, cards))
