"""Moving cards: draws, discards, payments, loads and returns to the decks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache, partial
from itertools import groupby

from ..core.clues import Only
from ..core.definition import Ruleset
from ..core.events import CardsDiscarded, CardsDrawn, CardsMoved, DeckShuffled, Event
from ..core.rules import Rule, Violation
from ..core.seats import NOBODY, PUBLIC, Seat, Seen
from ..core.text import Text, say
from ..core.zones import Cards, named
from . import catalogue as GG
from . import values
from .abilities import DRAW, EFFECT_DRAW, LEAVING_THE_FIELD
from .engine import Engine
from .events.guns import BottomOrdered, CardsSunk, GunLoaded
from .events.plays import CostPaid
from .events.signals import Drew
from .loads import Load, Loading
from .position import by_facing
from .questions.decks import Bottom, Homes, Split
from .questions.picks import NUMBERS, Aside, Missing
from .questions.taking import Haul, Naming, Sort, Take, Taken, against_text
from .victory import check_defeat

Mover = Callable[[str, Cards], Event]


def move(engine: Engine, haul: Haul | None, event: Mover) -> int:
    """Emit the event for each zone that the cards leave, as far as they are there. Returns how many left."""
    moved = 0
    for place, cards in haul or ():
        for zone, part in by_facing(place, cards):
            if part := part[: engine.position.zone(zone).size]:
                engine.emit(event(zone, part))
                moved += len(part)
        if place.endswith("deck"):
            check_defeat(engine)  # GG-12.4
    return moved


def known_as(engine: Engine, zone: str, cards: Cards, sort: Sort | None, *, rule: Rule = GG.R1_13) -> None:
    """Tell the identity search what the unseen cards that have just arrived must be."""
    if sort and len(named(cards)) < len(cards):
        # After a real set-up a player has only the cards of their own guns, which leaves the search far fewer to try.
        position, why = engine.position, say("the unseen card there is {}", sort.what)
        guns = position.sides[zone[0]].guns if position.mode and not position.strangers else ()
        if guns and not zone.endswith("deck"):
            why = say("{}, from the decks of {:cards}", why, guns)
        engine.clue(Only(zone, _ids(engine.rules, sort, guns), rule, why))


@lru_cache(maxsize=512)
def _ids(rules: Ruleset, sort: Sort, guns: Cards) -> frozenset[str]:
    fitting = [card for card in rules.playable if card.declared or sort.test(card)]
    return frozenset([card.id for card in fitting if card.declared or card.gun in guns or not guns])


@cache
def of_gun(gun: str) -> Sort:
    return Sort(lambda card: card.gun == gun, say("a card of {:card}", gun))


@cache
def of_kind(kind: str) -> Sort:
    return Sort(lambda card: card.can_be(kind), say("of the kind {:word}", kind))


def draw_question(engine: Engine, seat: Seat, count: int, *, rule: Rule, decks: Sequence[str] = ()) -> Take:
    position = engine.position
    decks = decks or position.decks(seat)

    def ban(deck: str) -> Violation | None:
        banned = values.ban(engine, seat, DRAW, deck[:-5])
        return banned or (values.ban(engine, seat, EFFECT_DRAW) if rule == GG.R9_1 else None)

    def bar(deck: str) -> Violation | None:
        if (banned := ban(deck)) or position.zone(deck).size or engine.options["empty_deck"] == "allowed":
            return banned
        if any(position.zone(other).size and not ban(other) for other in decks):
            return Violation(GG.R9_8, say("that deck is empty, and the other can be drawn from"))
        return None

    question = Take(engine, "draw", decks, count, rule=rule, seen=seat)
    question.bar = bar
    return question


def draw(engine: Engine, seat: Seat, count: int, *, rule: Rule | None = None, decks: Sequence[str] = ()) -> None:
    """One draw, from one deck, or so many from each of these `decks`. `rule` gives the number, where no card does."""
    if count <= 0:
        return
    engine.drew += (seat,)
    rule = rule or GG.R9_1
    if decks:
        each = [draw_question(engine, seat, count, rule=rule, decks=[deck]) for deck in decks]
        drawn = sum(to_hand(engine, engine.ask(one.as_part() if len(decks) > 1 else one)) for one in each)
    else:
        question = draw_question(engine, seat, count, rule=rule)
        # A shot may set off several draws of one card, which a record then writes as one.
        drawn = to_hand(engine, engine.ask(question.as_part() if count == 1 and engine.hit else question))
        if 0 < drawn < count and engine.options["short_deck"] == "other_deck" and not engine.violations:
            drawn += to_hand(engine, engine.ask(draw_question(engine, seat, count - drawn, rule=rule)))
    engine.gained(Drew, seat, drawn)


def to_hand(engine: Engine, haul: Haul | None) -> int:
    return move(engine, haul, _drawn)


def _drawn(deck: str, cards: Cards) -> CardsDrawn:
    return CardsDrawn(deck, cards, deck[0])


def pay(engine: Engine, place: str, count: int, *, rule: Rule, least: int | None = None) -> int:
    if not count:
        return 0
    return move(engine, engine.ask(Take(engine, "pay", [place], count, rule=rule, least=least)), CostPaid)


def discarding(
    engine: Engine,
    places: Sequence[str],
    count: int,
    picker: Seat = "",
    least: int | None = None,
    sort: Sort | None = None,
) -> Take:
    """The question of which cards are discarded. `sort` says which functions can be."""
    question = Take(engine, "discard", places, count, least=least)
    if (field := f"{places[0][0]}.field") in places:
        spared: dict[str, Violation] = {}
        for id in engine.position.zone(field).sure:
            if banned := values.ban(engine, field[0], LEAVING_THE_FIELD, id):
                spared[id] = banned
            if sort and (card := engine.card(id)) and not sort.test(card):
                spared[id] = against_text("{:card} is not {}", id, sort.what)
        question.sparing(field, spared)
    return question.picked_by(picker) if picker else question


def discard(engine: Engine, places: Sequence[str], count: int, picker: Seat = "", event: Mover = CardsDiscarded) -> int:
    """Discard cards from one of these places. A `target` may pick it, and a `discard` then name the cards."""
    return discard_as_asked(engine, discarding(engine, places, count, picker), event) if count > 0 else 0


def discard_as_asked(engine: Engine, question: Take, event: Mover = CardsDiscarded) -> int:
    haul = engine.ask(question)
    return sum(move(engine, named_later(question, taken), event) for taken in haul or ())


def named_later(question: Take, taken: Taken) -> Haul:
    """Where a `target` has picked the place, a further clause may name the cards."""
    if not question.aimed or not taken.cards or named(taken.cards):
        return (taken,)
    naming = Naming(question.engine, question.words[0], [taken.place], len(taken.cards))
    naming.picker = question.picker
    return question.engine.ask(naming) or (taken,)


def discard_among(
    engine: Engine, places: Sequence[str], count: int, picker: Seat, *, up_to: bool = False, sort: Sort | None = None
) -> None:
    """Discard so many cards in all, or `up_to` so many, from any of these places."""
    owed = False
    # A field whose cards cannot be picked stays among the places, so that picking one is illegal.
    while count > 0 and (places := [place for place in places if engine.position.pile(place).size]):
        question = discarding(engine, places, count, picker, sort=sort)
        holding = sum(pile.size > 0 for pile in question.piles.values())
        question.least, owed = 0 if up_to else count if holding == 1 else 1, owed and holding > 0
        question.spread, question.optional = True, owed or up_to
        moved = discard_as_asked(engine, question)
        if up_to and not moved:
            return
        if owed and not moved:
            engine.need(False, GG.R1_13, "{} more must be discarded", count)
        # Where there was no choice of place, the rest of a list that stops short is not taken to be `?`.
        count, owed = count - (moved or count), holding == 1 and not up_to


def load(engine: Engine, question: Load) -> tuple[str, int]:
    """An effect's load. Returns the gun and the number of cards."""
    answer = engine.ask(question)
    if answer is None:
        return "", 0
    gun, moved = answer.gun, _put_in(engine, question, answer)
    if not question.optional:
        # A record may also say by other clauses what the `load` has said.
        same = (gun, f"{question.seat}.{gun}", *named([card.removeprefix("+") for card in answer.cards]))
        engine.imply("choose", str(moved))
        engine.imply("target", *same)
    return gun, moved


def _put_in(engine: Engine, question: Load, answer: Loading) -> int:
    """Each face-up card is a load of its own, as there are triggers that count them."""
    take, gun, moved = question.take, answer.gun, 0
    cards = [(place, card) for place, cards in answer.haul for card in cards]
    for (place, up), run in groupby(enumerate(cards), lambda at: (at[1][0], at[0] + 1 if at[0] in answer.up else 0)):
        part, face_up = tuple([card for _, (_, card) in run]), question.face_up or bool(up)
        if face_up and not all(map(engine.card, part)):
            engine.unnamed()
        seen = PUBLIC if face_up else take.seen_from(place)
        event = partial(_loaded, gun, seen, face_up)
        if count := move(engine, (Taken(place, part),), event):
            moved += count
            known_as(engine, f"{question.seat}.{gun}", part, None if face_up else take.sort)
    return moved


def _loaded(gun: str, seen: Seen, face_up: bool, zone: str, cards: Cards) -> GunLoaded:
    return GunLoaded(zone, gun, cards, seen, face_up)


def no_more_than(most: int, rule: Rule) -> Callable[[str], Violation | None]:
    def too_many(number: str) -> Violation | None:
        return Violation(rule, say("{} is chosen, and the most is {}", number, most)) if int(number) > most else None

    return too_many


def stated_number(engine: Engine, seat: Seat, most: int, *, rule: Rule) -> int | None:
    """The N of a `choose N` that a record may give ahead of the cards themselves."""
    chosen = engine.ask(Aside("choose", seat, NUMBERS, no_more_than(most, rule), rule=rule))
    return int(chosen[0]) if chosen else None


def missing_number(engine: Engine, seat: Seat, what: Text, likely: Sequence[int]) -> int | None:
    """A printed number that the data lacks, as the move states it."""
    if chosen := engine.ask(Missing(seat, likely)):
        return int(chosen[0])
    engine.leave_unchecked(say("the card data lacks {}, so it is left out: add `choose N`, or give it in errata", what))
    return None


def stocked(engine: Engine, decks: Sequence[str]) -> Callable[[str], Violation | None]:
    """Bars an empty deck, where there is another to pick."""
    zone = engine.position.zone

    def bar(deck: str) -> Violation | None:
        if zone(deck).size or not any(zone(other).size for other in decks):
            return None
        return Violation(GG.R11_7, say("that deck is empty, and the other is not"))

    return bar


def from_decks(engine: Engine, seat: Seat, count: int, least: int | None = None) -> Take:
    """GG-6.4.1, GG-6.4.2: the top of either deck, face down."""
    decks = engine.position.decks(seat)
    question = Take(engine, "load", decks, count, rule=GG.R6_4_3, least=least, seen=seat)
    question.bar = stocked(engine, decks)
    return question


def home(engine: Engine, id: str) -> str:
    """GG-9.5: the gun whose deck a card returns to, if its name tells."""
    card = engine.card(id)
    return card.gun if card and id[0] != "?" else ""


def _by_deck(engine: Engine, taken: Taken, homes: Sequence[str], others: Sequence[str]) -> dict[str, Cards]:
    """The cards by their guns. `others` are the guns of those whose `homes` are not known."""
    guns, rest, decks = engine.position.sides[taken.place[0]].guns, iter(others), dict[str, Cards]()
    for card, known in zip(taken.cards, homes, strict=True):
        gun = known if known in guns else next(rest, guns[0])
        decks[gun] = (*decks.get(gun, ()), card)
    return decks


def sort_home(engine: Engine, taken: Taken, gun: str = "") -> dict[str, Cards]:
    """GG-9.5. `gun` is given where all the cards are known to be of one deck."""
    seat, guns = taken.place[0], engine.position.sides[taken.place[0]].guns
    homes, others = [gun or home(engine, card) for card in taken.cards], list[str]()
    if lost := sum(each not in guns for each in homes):
        others = list(engine.ask(Homes("choose", seat, guns, rule=GG.R9_5, most=lost)) or ()) * lost
    return _by_deck(engine, taken, homes, others)


def sort_all_home(engine: Engine, place: str) -> dict[str, Cards]:
    """Likewise for the whole of a hidden zone, of which the others see only how many cards go to each deck."""
    taken = Taken(place, engine.position.zone(place).cards)
    if taken.cards:
        naming = Naming(engine, "return", [place], len(taken.cards), seen=place[0])
        taken = (engine.ask(naming) or (taken,))[0]
    homes = [home(engine, card) for card in taken.cards]
    question = Split(place[0], engine.position.sides[place[0]].guns, homes)
    split = Counter(engine.ask(question) or ()) if homes else Counter[str]()
    decks = _by_deck(engine, taken, homes, list((split - question.known).elements()))
    return {gun: decks[gun] for gun in question.guns if gun in decks}  # in an order that gives no card away


def _moving_to(target: str, seen: Seen) -> Mover:
    return lambda zone, cards: CardsMoved(zone, target, cards, seen)


def shuffle_back(engine: Engine, place: str, decks: Mapping[str, Cards], seen: Seen = PUBLIC) -> None:
    """GG-9.12."""
    for gun, cards in decks.items():
        deck = f"{place[0]}.{gun}.deck"
        if move(engine, (Taken(place, cards),), _moving_to(deck, seen)):
            known_as(engine, deck, cards, of_gun(gun), rule=GG.R9_4)
            engine.emit(DeckShuffled(deck))


def sink(engine: Engine, place: str, decks: Mapping[str, Cards], seen: Seen = PUBLIC) -> None:
    """Put cards under their decks, in random order."""
    for gun, cards in decks.items():
        deck, cards = f"{place[0]}.{gun}.deck", cards[: engine.position.zone(place).size]
        if cards:
            engine.emit(CardsSunk(place, deck, cards, seen))
            known_as(engine, deck, cards, of_gun(gun), rule=GG.R9_4)
        if len(cards) > 1 and (order := engine.ask(Bottom(deck, cards))):
            engine.emit(BottomOrdered(deck, order, NOBODY))
