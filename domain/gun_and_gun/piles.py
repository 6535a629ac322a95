"""Moving cards: draws, discards, payments, loads and returns to the decks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache, partial
from itertools import groupby
from typing import TYPE_CHECKING

from ..core.clues import Only
from ..core.events import CardsDiscarded, CardsDrawn, CardsMoved, DeckShuffled, Event
from ..core.facts import MAX_ZONE
from ..core.rules import Breach
from ..core.seats import NOBODY, PUBLIC, Seat, Seen
from ..core.text import Text, say
from ..core.zones import Cards, named
from . import standing
from .abilities import DRAW, EFFECT_DRAW, STAYS
from .events.guns import BottomOrdered, CardsSunk, GunLoaded
from .events.plays import CostPaid
from .events.signals import Drew
from .loads import Load, Loading
from .position import by_facing
from .questions.decks import Bottom, Homes, Split
from .questions.parting import ask_in_part
from .questions.picks import NUMBERS, Aside, Missing
from .questions.taking import Haul, Sort, Take, Taken, against_text
from .victory import check_defeat

if TYPE_CHECKING:
    from ..core.title import Ruleset
    from .table import Table

Mover = Callable[[str, Cards], Event]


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
        # After a real set-up a player has only the cards of their own guns, which leaves the search far fewer to try.
        position, why = table.position, say("the unseen card there is {}", sort.what)
        guns = position.sides[zone[0]].guns if position.mode and not position.strangers else ()
        if guns and not zone.endswith("deck"):
            why = say("{}, from the decks of {:cards}", why, guns)
        table.clue(Only(zone, _ids(table.rules, sort, guns), rule, why))


@lru_cache(maxsize=512)
def _ids(rules: Ruleset, sort: Sort, guns: Cards) -> frozenset[str]:
    fitting = (card for card in rules.playable if card.declared or sort.test(card))
    return frozenset([card.id for card in fitting if card.declared or card.gun in guns or not guns])


@cache
def of_gun(gun: str) -> Sort:
    return Sort(lambda card: card.gun == gun, say("a card of {:card}", gun))


@cache
def of_kind(kind: str) -> Sort:
    return Sort(lambda card: card.can_be(kind), say("of the kind {:word}", kind))


def draw_question(table: Table, seat: Seat, count: int, *, rule: str, decks: Sequence[str] = ()) -> Take:
    position = table.position
    decks = decks or position.decks(seat)

    def ban(deck: str) -> Breach | None:
        banned = standing.ban(table, seat, DRAW, deck[:-5])
        return banned or (standing.ban(table, seat, EFFECT_DRAW) if rule == "GG-9.1" else None)

    def bar(deck: str) -> Breach | None:
        if (banned := ban(deck)) or position.zone(deck).size or table.options["empty_deck"] == "allowed":
            return banned
        if any(position.zone(other).size and not ban(other) for other in decks):
            return Breach("GG-9.8", say("that deck is empty, and the other can be drawn from"))
        return None

    question = Take(table, "draw", decks, count, rule=rule, seen=seat)
    question.bar = bar
    return question


def undue_draw(table: Table, seat: Seat, breach: Breach) -> Take:
    """A draw that nothing allows. It takes the cards that are written, or one."""
    decks = table.position.decks(seat)
    question = Take(table, "draw", decks, MAX_ZONE, rule="GG-9.1", least=0, seen=seat)
    question.usual, question.optional = 1, True
    question.together = lambda taken: breach
    return question


def draw(table: Table, seat: Seat, count: int, *, rule: str = "", decks: Sequence[str] = ()) -> None:
    """One draw, from one deck, or so many from each of these `decks`. `rule` gives the number, where no card does."""
    if count <= 0:
        return
    table.drew += (seat,)
    question = partial(draw_question, table, seat, rule=rule or "GG-9.1")
    if decks:
        ask = partial(ask_in_part, table) if len(decks) > 1 else table.ask
        drawn = sum(to_hand(table, ask(question(count, decks=[deck]))) for deck in decks)
    else:
        # A shot may set off several draws of one card, which a record then writes as one.
        haul = ask_in_part(table, question(1)) if count == 1 and table.hit else table.ask(question(count))
        drawn = to_hand(table, haul)
        if 0 < drawn < count and table.options["short_deck"] == "other_deck" and not table.breaches:
            drawn += to_hand(table, table.ask(question(count - drawn)))
    table.gained(Drew, seat, drawn)


def to_hand(table: Table, haul: Haul | None) -> int:
    return move(table, haul, lambda deck, cards: CardsDrawn(deck, cards, deck[0]))


def pay(table: Table, place: str, count: int, *, rule: str, least: int | None = None) -> int:
    if not count:
        return 0
    return move(table, table.ask(Take(table, "pay", [place], count, rule=rule, least=least)), CostPaid)


def discarding(
    table: Table,
    places: Sequence[str],
    count: int,
    picker: Seat = "",
    least: int | None = None,
    sort: Sort | None = None,
) -> Take:
    """The question of which cards are discarded. `sort` says which functions can be."""
    question = Take(table, "discard", places, count, rule="GG-1.13", least=least)
    if (field := f"{places[0][0]}.field") in places:
        spared = {
            source.card: Breach("GG-1.14", say("{:power} forbids this", stays.power.key), stays.power.key)
            for stays, source in table.powers(STAYS)
            if source.seat == field[0]
        }
        for id in table.position.zone(field).sure:
            if sort and (card := table.card(id)) and not sort.test(card):
                spared[id] = against_text("{:card} is not {}", id, sort.what)
        question.sparing(field, spared)
    return question.picked_by(picker) if picker else question


def discard(table: Table, places: Sequence[str], count: int, picker: Seat = "", event: Mover = CardsDiscarded) -> int:
    """Discard cards from one of these places. A `target` may pick it, and a `discard` then name the cards."""
    return discard_as_asked(table, discarding(table, places, count, picker), event) if count > 0 else 0


def discard_as_asked(table: Table, question: Take, event: Mover = CardsDiscarded, *, in_part: bool = False) -> int:
    haul = ask_in_part(table, question) if in_part else table.ask(question)
    return sum(move(table, named_later(question, taken), event) for taken in haul or ())


def named_later(question: Take, taken: Taken) -> Haul:
    """Where a `target` has picked the place, a further clause may name the cards."""
    if not question.aimed or not taken.cards or named(taken.cards):
        return (taken,)
    naming = Take(question.table, question.words[0], [taken.place], len(taken.cards), rule="GG-1.13")
    naming.optional, naming.picker = True, question.picker
    return question.table.ask(naming) or (taken,)


def discard_among(
    table: Table, places: Sequence[str], count: int, picker: Seat, *, up_to: bool = False, sort: Sort | None = None
) -> None:
    """Discard so many cards in all, or `up_to` so many, from any of these places."""
    owed = False
    # A field whose cards cannot be picked stays among the places, so that picking one is illegal.
    while count > 0 and (places := [place for place in places if table.position.pile(place).size]):
        question = discarding(table, places, count, picker, sort=sort)
        holding = sum(pile.size > 0 for pile in question.piles.values())
        question.least, owed = 0 if up_to else count if holding == 1 else 1, owed and holding > 0
        question.spread, question.optional = True, owed or up_to
        moved = discard_as_asked(table, question)
        if up_to and not moved:
            return
        if owed and not moved:
            table.need(False, "GG-1.13", "{} more must be discarded", count)
        # Where there was no choice of place, the rest of a list that stops short is not taken to be `?`.
        count, owed = count - (moved or count), holding == 1 and not up_to


def load(table: Table, question: Load) -> tuple[str, int]:
    """An effect's load. Returns the gun and the number of cards."""
    answer = table.ask(question)
    if answer is None:
        return "", 0
    gun, moved = answer.gun, _put_in(table, question, answer)
    if not question.optional:
        # A record may also say by other clauses what the `load` has said.
        same = (gun, f"{question.seat}.{gun}", *named(card.removeprefix("+") for card in answer.cards))
        table.repeated += (("choose", str(moved)), *[("target", each) for each in same])
    return gun, moved


def _put_in(table: Table, question: Load, answer: Loading) -> int:
    """Each face-up card is a load of its own, as there are triggers that count them."""
    take, gun, moved = question.take, answer.gun, 0
    cards = [(place, card) for place, cards in answer.haul for card in cards]
    for (place, up), run in groupby(enumerate(cards), lambda at: (at[1][0], at[0] + 1 if at[0] in answer.up else 0)):
        part, face_up = tuple([card for _, (_, card) in run]), question.face_up or bool(up)
        if face_up and not all(map(table.card, part)):
            table.unnamed()
        seen = PUBLIC if face_up else take.seen_from(place)
        event = partial(_loaded, gun, seen, face_up)
        if count := move(table, (Taken(place, part),), event):
            moved += count
            known_as(table, f"{question.seat}.{gun}", part, None if face_up else take.sort)
    return moved


def _loaded(gun: str, seen: Seen, face_up: bool, zone: str, cards: Cards) -> GunLoaded:
    return GunLoaded(zone, gun, cards, seen, face_up)


def no_more_than(most: int, rule: str) -> Callable[[str], Breach | None]:
    def too_many(number: str) -> Breach | None:
        return Breach(rule, say("{} is chosen, and the most is {}", number, most)) if int(number) > most else None

    return too_many


def stated_number(table: Table, seat: Seat, most: int, *, rule: str) -> int | None:
    """The N of a `choose N` that a record may give ahead of the cards themselves."""
    chosen = table.ask(Aside("choose", seat, NUMBERS, no_more_than(most, rule), rule=rule))
    return int(chosen[0]) if chosen else None


def missing_number(table: Table, seat: Seat, what: Text, likely: Sequence[int]) -> int | None:
    """A printed number that the data lacks, as the move states it."""
    if chosen := table.ask(Missing(seat, likely)):
        return int(chosen[0])
    table.leave_unchecked(say("the card data lacks {}, so it is left out: add `choose N`, or give it in errata", what))
    return None


def stocked(table: Table, decks: Sequence[str]) -> Callable[[str], Breach | None]:
    """Bars an empty deck, where there is another to pick."""
    zone = table.position.zone

    def bar(deck: str) -> Breach | None:
        if zone(deck).size or not any(zone(other).size for other in decks):
            return None
        return Breach("GG-11.7", say("that deck is empty, and the other is not"))

    return bar


def from_decks(table: Table, seat: Seat, count: int, least: int | None = None) -> Take:
    """GG-6.4.1, GG-6.4.2: the top of either deck, face down."""
    decks = table.position.decks(seat)
    question = Take(table, "load", decks, count, rule="GG-6.4.3", least=least, seen=seat)
    question.bar = stocked(table, decks)
    return question


def home(table: Table, id: str) -> str:
    """GG-9.5: the gun whose deck a card returns to, if its name tells."""
    card = table.card(id)
    return card.gun if card and id[0] != "?" else ""


def _by_deck(table: Table, taken: Taken, homes: Sequence[str], others: Sequence[str]) -> dict[str, Cards]:
    """The cards by their guns. `others` are the guns of those whose `homes` are not known."""
    guns, rest, decks = table.position.sides[taken.place[0]].guns, iter(others), dict[str, Cards]()
    for card, known in zip(taken.cards, homes, strict=True):
        gun = known if known in guns else next(rest, guns[0])
        decks[gun] = (*decks.get(gun, ()), card)
    return decks


def sort_home(table: Table, taken: Taken, gun: str = "") -> dict[str, Cards]:
    """GG-9.5. `gun` is given where all the cards are known to be of one deck."""
    seat, guns = taken.place[0], table.position.sides[taken.place[0]].guns
    homes, others = [gun or home(table, card) for card in taken.cards], list[str]()
    if lost := sum(each not in guns for each in homes):
        others = list(table.ask(Homes("choose", seat, guns, rule="GG-9.5", most=lost)) or ()) * lost
    return _by_deck(table, taken, homes, others)


def sort_all_home(table: Table, place: str) -> dict[str, Cards]:
    """Likewise for the whole of a hidden zone, of which the others see only how many cards go to each deck."""
    taken = Taken(place, table.position.zone(place).cards)
    if taken.cards and table.unanswered("return"):  # one who saw the cards may name them instead
        naming = Take(table, "return", [place], len(taken.cards), rule="GG-1.13", seen=place[0])
        naming.optional = True
        taken = (table.ask(naming) or (taken,))[0]
    homes = [home(table, card) for card in taken.cards]
    question = Split(place[0], table.position.sides[place[0]].guns, homes)
    split = Counter(table.ask(question) or ()) if homes else Counter[str]()
    decks = _by_deck(table, taken, homes, list((split - question.known).elements()))
    return {gun: decks[gun] for gun in question.guns if gun in decks}  # in an order that gives no card away


def shuffle_back(table: Table, place: str, decks: Mapping[str, Cards], seen: Seen = PUBLIC) -> None:
    """GG-9.12."""
    for gun, cards in decks.items():
        deck = f"{place[0]}.{gun}.deck"
        if move(table, (Taken(place, cards),), lambda zone, part, deck=deck: CardsMoved(zone, deck, part, seen)):
            known_as(table, deck, cards, of_gun(gun), rule="GG-9.4")
            table.emit(DeckShuffled(deck))


def sink(table: Table, place: str, decks: Mapping[str, Cards], seen: Seen = PUBLIC) -> None:
    """Put cards under their decks, in random order."""
    for gun, cards in decks.items():
        deck, cards = f"{place[0]}.{gun}.deck", cards[: table.position.zone(place).size]
        if cards:
            table.emit(CardsSunk(place, deck, cards, seen))
            known_as(table, deck, cards, of_gun(gun), rule="GG-9.4")
        if len(cards) > 1 and (order := table.ask(Bottom(deck, cards))):
            table.emit(BottomOrdered(deck, order, NOBODY))
