"""Moving cards: draws, discards, payments, loads and returns to the decks."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from ..core.clues import Only
from ..core.events import CardsDiscarded, CardsDrawn, CardsMoved, DeckShuffled, Event
from ..core.rules import Breach
from ..core.seats import PUBLIC, Seat, Seen
from ..core.text import say
from ..core.zones import Cards, named
from . import standing
from .events import CostPaid, GunLoaded
from .position import by_facing
from .questions import Aside, Haul, Homes, Load, Sort, Take, Taken
from .victory import check_defeat

if TYPE_CHECKING:
    from .table import Table

Mover = Callable[[str, Cards], Event]
NUMBERS = tuple(map(str, range(100)))


def move(table: Table, haul: Haul | None, event: Mover) -> int:
    """Emit the event for each zone that the cards leave, as far as they are there. Returns how many left."""
    moved = 0
    for place, cards in haul or ():
        for zone, part in by_facing(place, cards):
            if part := part[: table.position.zone(zone).size]:
                table.emit(event(zone, part))
                moved += len(part)
        if place.endswith("deck"):
            check_defeat(table)  # GG-12.4
    return moved


def known_as(table: Table, zone: str, cards: Cards, sort: Sort | None, *, rule: str = "GG-1.13") -> None:
    """Tell the identity search what the unseen cards that have just arrived must be."""
    if sort and len(named(cards)) < len(cards):
        ids = frozenset([card.id for card in table.rules.playable if card.declared or sort.test(card)])
        table.clue(Only(zone, ids, rule, say("the unseen card there is {}", sort.what)))


def of_gun(gun: str) -> Sort:
    return Sort(lambda card: card.gun == gun, say("a card of {:card}", gun))


def of_kind(kind: str) -> Sort:
    return Sort(lambda card: card.can_be(kind), say("of the kind {:word}", kind))


def draw_question(table: Table, seat: Seat, count: int, *, rule: str, decks: Sequence[str] = ()) -> Take:
    position = table.position
    decks = decks or position.decks(seat)

    def bar(deck: str) -> Breach | None:
        banned = standing.ban(table, seat, "draw", deck[:-5])
        if banned or position.zone(deck).size or table.options["empty_deck"] == "allowed":
            return banned
        if any(position.zone(other).size and not bar(other) for other in decks):
            return Breach("GG-9.8", say("that deck is empty, and the other can be drawn from"))
        return None

    question = Take(table, "draw", decks, count, rule=rule, seen=seat)
    question.bar = bar
    return question


def draw(table: Table, seat: Seat, count: int, *, rule: str = "") -> None:
    """One draw, from one deck. `rule` is what gives the number, where no card does."""
    if count <= 0:
        return
    table.drew += (seat,)
    drawn = to_hand(table, table.ask(draw_question(table, seat, count, rule=rule or "GG-9.1")))
    if 0 < drawn < count and table.options["short_deck"] == "other_deck" and not table.breaches:
        to_hand(table, table.ask(draw_question(table, seat, count - drawn, rule=rule or "GG-9.1")))


def to_hand(table: Table, haul: Haul | None) -> int:
    return move(table, haul, lambda deck, cards: CardsDrawn(deck, cards, deck[0]))


def pay(table: Table, place: str, count: int, *, rule: str, least: int | None = None) -> int:
    if not count:
        return 0
    return move(table, table.ask(Take(table, "pay", [place], count, rule=rule, least=least)), CostPaid)


def discard(table: Table, places: Sequence[str], count: int, picker: Seat = "", event: Mover = CardsDiscarded) -> int:
    """Discard cards from one of these places. A `target` may pick it, and a `discard` then name the cards."""
    question = Take(table, "discard", places, count, rule="GG-1.13")
    return _discard(table, question.picked_by(picker) if picker else question, event)


def _discard(table: Table, question: Take, event: Mover = CardsDiscarded) -> int:
    moved = 0
    for taken in table.ask(question) or ():
        haul: Haul | None = (taken,)
        if question.aimed and taken.cards and not named(taken.cards):
            naming = Take(table, "discard", [taken.place], len(taken.cards), rule="GG-1.13")
            naming.optional = True
            haul = table.ask(naming) or haul
        moved += move(table, haul, event)
    return moved


def discard_among(table: Table, places: Sequence[str], count: int, picker: Seat) -> None:
    """Discard so many cards in all, from any of these places."""
    pile, owed = table.position.pile, False
    while count > 0 and (places := [place for place in places if pile(place).size]):
        question = Take(table, "discard", places, count, rule="GG-1.13", least=count if len(places) == 1 else 1)
        question.spread, question.optional = True, owed
        moved = _discard(table, question.picked_by(picker))
        if owed and not moved:
            table.need(False, "GG-1.13", "{} more must be discarded", count)
        # Where there was no choice of place, the rest of a list that stops short is not taken to be `?`.
        count, owed = count - (moved or count), len(places) == 1


def load(table: Table, question: Load) -> tuple[str, int]:
    """An effect's load. Returns the gun and the number of cards."""
    answer = table.ask(question)
    if answer is None:
        return "", 0
    gun, take, face_up = answer.gun, question.take, question.face_up
    if face_up and not all(table.card(card) for taken in answer.haul for card in taken.cards):
        table.unnamed()
    moved = move(table, answer.haul, lambda zone, cards: GunLoaded(zone, gun, cards, take.seen_from(zone), face_up))
    if not question.optional:
        # A record may also say by other clauses what the `load` has said.
        cards = [card for taken in answer.haul for card in named(taken.cards)]
        for same in (gun, f"{question.seat}.{gun}", *cards):
            table.answers.take("target", (same,))
        table.answers.take("choose", (str(moved),))
    return gun, moved


def stated_number(table: Table, seat: Seat, most: int, *, rule: str) -> int | None:
    """The N of a `choose N` that a record may give ahead of the cards themselves."""

    def too_many(number: str) -> Breach | None:
        return Breach(rule, say("{} is chosen, and the most is {}", number, most)) if int(number) > most else None

    chosen = table.ask(Aside("choose", seat, NUMBERS, too_many, rule=rule))
    return int(chosen[0]) if chosen else None


def from_decks(table: Table, seat: Seat, count: int, least: int | None = None) -> Take:
    """GG-6.4.1, GG-6.4.2: the top of either deck, face down."""
    decks, zone = table.position.decks(seat), table.position.zone

    def bar(deck: str) -> Breach | None:
        if zone(deck).size or not any(zone(other).size for other in decks):
            return None
        return Breach("GG-11.7", say("that deck is empty, and the other is not"))

    question = Take(table, "load", decks, count, rule="GG-6.4.3", least=least, seen=seat)
    question.bar = bar
    return question


def home(table: Table, id: str) -> str:
    """GG-9.5: the gun whose deck a card returns to, if its name tells."""
    card = table.card(id)
    return card.gun if card and id[0] != "?" else ""


def shuffle_back(table: Table, taken: Taken, seen: Seen = PUBLIC, gun: str = "") -> None:
    """GG-9.5, GG-9.12. `gun` is given where all the cards are known to be of one deck."""
    seat, guns = taken.place[0], table.position.sides[taken.place[0]].guns
    homes = [gun or home(table, card) for card in taken.cards]
    if lost := sum(each not in guns for each in homes):
        chosen = list(table.ask(Homes("choose", seat, guns, rule="GG-9.5", most=lost)) or guns[:1]) * lost
        homes = [each if each in guns else chosen.pop(0) for each in homes]
    for each in dict.fromkeys(homes):
        deck, cards = f"{seat}.{each}.deck", tuple(c for c, to in zip(taken.cards, homes, strict=True) if to == each)
        if move(table, (Taken(taken.place, cards),), lambda zone, part, deck=deck: CardsMoved(zone, deck, part, seen)):
            known_as(table, deck, cards, of_gun(each), rule="GG-9.4")
            table.emit(DeckShuffled(deck))
