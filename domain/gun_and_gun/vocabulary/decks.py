"""Effects on decks: their top cards to voltage or into the open, and cards that go back to them."""

from collections.abc import Sequence

from ...core.events import CardsDiscarded, CardsMoved, CardsStacked, DeckArranged
from ...core.powers import effect
from ...core.questions import Pick
from ...core.rules import Violation
from ...core.seats import PUBLIC, SEATS, Seat
from ...core.text import say
from ...core.zones import UNKNOWN, Cards, named
from .. import catalogue as GG
from .. import piles, setup
from ..abilities import ACTION, BULLET
from ..act import Act, Measure, pay_load, provisos, resolve
from ..card_types import Skill
from ..events.clock import SkillPicked
from ..events.guns import VoltageGained
from ..events.plays import CardActivated, SkillTurnedDown
from ..loads import FreeLoad, Load
from ..questions.picks import DeckPick, Tagged
from ..questions.taking import Sort, Take, Taken
from .cards import DISCARD, HAND, from_own, of_kind


def _to_voltage(act: Act, decks: Sequence[str], count: int, *, least: int | None = None, may: bool = False) -> int:
    seat = decks[0][0]
    question = Take(act.table, "take", decks, count, least=least, seen=seat)
    question.bar, question.optional = piles.stocked(act.table, decks), may
    haul = act.table.ask(question.picked_by(act.seat)) if count else None
    return piles.move(act.table, haul, lambda deck, cards: VoltageGained(deck, cards, seat))


@effect("gain_voltage(amount: number | amount, *, singly: flag = False)")
def gain_voltage(act: Act, amount: int | Measure, *, singly: bool = False) -> None:
    """From the top of one of your decks. Cards that go `singly` need not all come from the same."""
    count = act.count(amount)
    while count > 0:
        moved = _to_voltage(act, act.position.decks(act.seat), count, least=1 if singly else count)
        count -= moved if singly and moved else count


@effect("may_gain_voltage_from_this_deck(amount: number | amount)")
def may_gain_voltage_from_this_deck(act: Act, amount: int | Measure) -> None:
    _to_voltage(act, [act.own(f"{act.home_gun}.deck")], act.count(amount), may=True)


@effect("chosen_players_gain_voltage(amount: number, *, may: flag = True)")
def chosen_players_gain_voltage(act: Act, amount: int, *, may: bool = True) -> None:
    """`choose A, B`: from each of their decks."""
    question = Tagged("choose", act.seat, SEATS, rule=GG.R1_13, most=len(SEATS))
    chosen = act.table.ask(question.offered(may)) or ()
    act.table.at_once = True  # GG-12.8: both players may run out of cards
    for seat in [seat for seat in (act.seat, act.rival) if seat in chosen]:
        for deck in act.position.decks(seat):
            _to_voltage(act, [deck], amount)
    act.table.at_once = False


@effect("show_skill_for_its_volt()")
def show_skill_for_its_volt(act: Act) -> None:
    """`show SKILL`. X is then its printed VOLT, and 0 for a VOLT of X. It ends face down."""
    engine, side = act.table, act.position.sides[act.seat]
    known = named((side.skill or UNKNOWN,))
    own = known or [card.id for card in setup.skills_of(engine, act.seat)]

    def fault(id: str) -> Violation | None:
        wrong = Violation(GG.R2_1_1, say("{:card} is not {}'s skill", id, act.seat), seen="" if known else PUBLIC)
        return None if id in own else wrong

    options = [card.id for card in setup.cards_of(engine.rules, Skill)]
    for id in (engine.ask(Pick("show", act.seat, options, fault, rule=GG.R1_13)) or ())[:1]:
        card: Skill = engine.rules.cards[id]
        engine.emit(SkillPicked(act.seat, (id,), PUBLIC))
        if side.skill_used:
            engine.emit(SkillTurnedDown(act.seat, runs_on=bool(card.power.hooked)))
        act.x = card.volt or 0


# Cards that go back


@effect("shuffle_all_back(zone: zone)")
def shuffle_all_back(act: Act, zone: str) -> None:
    place = act.own(zone)
    piles.shuffle_back(act.table, place, piles.sort_all_home(act.table, place), act.seat)


@effect("put_under_decks(sort: sort, *, up_to: number, distinct: flag = False)")
def put_under_decks(act: Act, sort: Sort, *, up_to: int, distinct: bool = False) -> None:
    """From your discard pile, in random order."""
    for taken in act.table.ask(from_own(act, "return", DISCARD, up_to, sort, up_to=True, distinct=distinct)) or ():
        piles.sink(act.table, taken.place, piles.sort_home(act.table, taken))


def _pick_deck(act: Act, *seats: Seat) -> str:
    def means(word: str) -> list[str]:
        return [f"{prefix}{word.removesuffix('.deck')}.deck" for prefix in ("", *(f"{seat}." for seat in seats))]

    decks = [deck for seat in seats for deck in act.position.decks(seat)]
    return "".join((act.table.ask(DeckPick(act.table.rules, act.seat, decks, means)) or ())[:1])


@effect("renew_a_hand(*, rivals: flag = False, under: flag = False)")
def renew_a_hand(act: Act, *, rivals: bool = False, under: bool = False) -> None:
    """You pick a deck. Its owner's hand is shuffled back, or goes `under` the decks, and they draw as many from it."""
    if deck := _pick_deck(act, *((act.rival,) if rivals else (act.seat, act.rival))):
        engine, seat, hand = act.table, deck[0], f"{deck[0]}.{HAND}"
        count = act.position.zone(hand).size
        (piles.sink if under else piles.shuffle_back)(engine, hand, piles.sort_all_home(engine, hand), seat)
        piles.draw(engine, seat, count, decks=[deck])


@effect("both_discard_and_draw(discards: number, draws: number)")
def both_discard_and_draw(act: Act, discards: int, draws: int) -> None:
    """You pick the deck for each."""
    decks = [_pick_deck(act, seat) for seat in (act.seat, act.rival)]
    for seat in (act.seat, act.rival):
        piles.discard(act.table, [f"{seat}.{HAND}"], discards)
    for deck in filter(None, decks):
        piles.draw(act.table, deck[0], draws, decks=[deck])


# Cards that are turned up: `show DECK CARDS`


def _turn_up(act: Act, seat: Seat, count: int) -> Taken | None:
    decks = act.position.decks(seat)
    question = Take(act.table, "show", decks, count)
    question.bar = piles.stocked(act.table, decks)
    for taken in act.table.ask(question.picked_by(act.seat)) or ():
        for deck, cards in piles.named_later(question, taken):
            if cards := cards[: act.position.zone(deck).size]:
                return Taken(deck, cards)
    return None


def _lay_aside(act: Act, seat: Seat, count: int) -> tuple[str, str]:
    """Returns the deck, and the zone in which its top cards now lie."""
    aside, taken = f"{seat}.aside", _turn_up(act, seat, count)
    piles.move(act.table, (taken,) if taken else (), lambda deck, cards: CardsMoved(deck, aside, cards))
    return taken.place if taken else "", aside


@effect("turn_up_to_load(*, bullet: flag = False, or_take: flag = False)")
def turn_up_to_load(act: Act, *, bullet: bool = False, or_take: bool = False) -> None:
    """The top card of a deck: it must be loaded if it is a `bullet`, or else it may be, `or_take` it into your hand."""
    engine, taken = act.table, _turn_up(act, act.seat, 1)
    if not taken:
        return
    deck, cards = taken.place, taken.cards[:1]
    if card := engine.card(cards[0]):
        engine.emit(DeckArranged(deck, cards, PUBLIC))
    take = Take(engine, "load", [deck], 1)
    take.sort = of_kind(BULLET) if bullet else None
    question = FreeLoad(take, act.position.sides[act.seat].guns).offered(not (bullet and card and card.kind == BULLET))
    if not piles.load(engine, question)[1] and or_take:
        piles.move(engine, (Taken(deck, cards),), lambda top, one: CardsMoved(top, act.own(HAND), one))
        engine.imply("take", cards[0])


@effect("turn_up_load_and_take(amount: number)")
def turn_up_load_and_take(act: Act, amount: int) -> None:
    """One of them is loaded face down, and one goes to your hand. What no gun can take goes back on top."""
    engine, seat = act.table, act.seat
    deck, aside = _lay_aside(act, seat, amount)
    if not deck:
        return
    question = Load(Take(engine, "load", [aside], 1, seen=seat), act.position.sides[seat].guns)
    question.tagged = True
    piles.load(engine, question)
    if act.position.zone(aside).size:
        haul = engine.ask(Take(engine, "take", [aside], 1, seen=seat))
        piles.move(engine, haul, lambda zone, cards: CardsMoved(zone, act.own(HAND), cards, seat))
    if rest := act.position.zone(aside).cards:
        engine.emit(CardsStacked(aside, deck, rest, seen=seat))


@effect("borrow_an_action(among: number)")
def borrow_an_action(act: Act, among: int) -> None:
    """From the top cards of a deck of the opponent's: `choose CARD`. Its cost is not paid, but any extra cost is."""
    engine, seat = act.table, act.seat
    deck, aside = _lay_aside(act, act.rival, among)
    zone = act.position.zone(aside)

    def fault(id: str) -> Violation | None:
        card = engine.rules.cards[id]
        if zone.holds(id) is False or card.gun not in ("", deck[2:-5]):
            return Violation(GG.R1_13, say("{:card} is not among the cards turned up", id))
        if not card.can_be(ACTION):
            return Violation(GG.R1_13, say("{:card} is not {}", id, of_kind(ACTION).what))
        return next((violation for holds, violation in provisos(engine, seat, id, card) if not holds), None)

    def means(word: str) -> Cards:
        return engine.copies(deck, (word,))

    question = Pick("choose", seat, [card.id for card in engine.rules.playable], fault, rule=GG.R1_13, means=means)
    chosen = (engine.ask(question.or_by("target").offered()) or ())[:1] if zone.size else ()
    if others := zone.without(chosen).cards:
        engine.emit(CardsDiscarded(aside, others))
    for id in chosen:
        card, activated = engine.rules.cards[id], CardActivated(aside, id, False, borrower=seat)
        engine.rests_on(id)
        with engine.under(activated, card.power.key if card.power else ""):
            if card.extra_load:
                pay_load(engine, seat, card)
            resolve(engine, activated, card, act.rival)
