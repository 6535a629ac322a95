"""A Pixel Tactics position that is stated in part: what it implies, what it leaves open, and what cannot be."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from ..core import sketching as core
from ..core.definition import Ruleset
from ..core.events import Event
from ..core.moves import Clause
from ..core.rules import Violation
from ..core.seats import SEATS, Seat
from ..core.sketching import (
    CARD,
    CARDS,
    CHOICE,
    Given,
    OpenFact,
    Outcome,
    is_stated,
    number,
    size_of,
    words_in,
    yes_or_no,
)
from ..core.text import Text, say
from ..core.vocabulary import calls_in
from ..core.zones import UNKNOWN, Cards, named
from . import catalogue as PT
from . import turns
from .abilities import BLANK, Card
from .actions.plays import TIME_MARKERS
from .engine import Engine
from .events.plays import OperationTicked
from .events.powers import MarkersLost
from .events.units import DamageDealt, DamageHealed, DamageShifted, MarkerGained
from .grid import PLACES, ROWS, UNIT, Who, either_side
from .position import Piece

Moves = Sequence[Sequence[Clause]]
_DECK = 25  # PT-1.3
_MOST_DAMAGE = 30
_PLAIN = ("empty", UNKNOWN, "corpse")
_FROM_HAND = ("recruit", "order", "operation", "trap")
# The words of the vocabulary that bring a card over to the other player's side.
_TAKING = {"change_places_with", "may_enlist", "HandsOrdersOver"}


class Sketching(core.Sketching):
    given = (PT.R4_3_1, PT.R4_5_2, PT.R4_6_1, PT.R4_6_2, PT.R4_8_1_4)

    def implied(self, rules: Ruleset, stated: Given, moves: Moves) -> dict[str, Cards]:
        """A slot of which something is said holds a hero, and an operation with markers lies in the reserve."""
        implied: dict[str, Cards] = {}
        for place, _, name in (path.rpartition(".") for path in stated):
            card, reserve = rules.cards.get(place[2:]), f"{place[:1]}.reserve"
            if place in PLACES and PLACES[place].rank and place not in stated:
                implied[place] = (UNKNOWN,)
            elif card and card.operation and name == "markers" and not is_stated(stated, reserve):
                implied[reserve] = (*implied.get(reserve, ()), card.id)
        return implied | super().implied(rules, stated, moves)

    def open_facts(self, engine: Engine, stated: Given, read: Collection[str], moves: Moves) -> Iterator[OpenFact]:
        facts = [*_of_clock(engine), *_of_slots(engine, read, moves)]
        facts += [fact for piece in engine.position.pieces() if not piece.inert for fact in _of_piece(piece)]
        facts += [fact for seat in SEATS for fact in _of_zones(engine, seat, read, moves)]
        for fact in facts:
            if not is_stated(stated, fact.path):
                yield fact
            elif fact.kind == CARD and fact.last_resort:  # the card is there, and has no name yet
                yield fact._replace(values=tuple([each for each in fact.values if each not in _PLAIN]))

    def impossible(self, engine: Engine, moves: Moves) -> Iterator[Violation]:
        position, cards = engine.position, engine.rules.cards
        there = [cards[id] for seat in SEATS for id in named(position.census(seat)) if id in cards]
        traded = any(map(_may_take_cards, there))
        for seat in SEATS:
            held = Counter(id for id in named(position.census(seat)) if id != BLANK.id)
            for id, count in held.items():
                if count > 1 + traded:
                    yield Violation(PT.R1_3, say("a deck has {} of {:card}, and {} has {}", 1, id, seat, count))
            slots, count = int(engine.options["reserve_slots"]), len(position.reserve(seat))
            if count > slots:
                yield Violation(PT.R2_3_3, say("{}'s reserve has {} slots, and holds {} cards", seat, slots, count))
            for id in position.zone(f"{seat}.reserve").sure:
                if not (cards[id].trap or cards[id].declared):
                    yield Violation(PT.R2_3_2, say("{:card} is no operation and no trap", id))

    def untold(self, read: Collection[str]) -> Text | None:
        text = say("It depends on what has happened in this wave. Give those moves before this one.")
        return text if "history" in read else None

    def is_about_stand_in(self, event: Event) -> bool:
        return any(isinstance(each, Who) and each.card == BLANK.id for each in event.values(event))

    def outcome(self, event: Event) -> Outcome | None:
        if isinstance(event, DamageDealt):
            text = say("{:who} takes {} damage{:parts}", event.target, event.amount, event.parts)
            return Outcome(f"{event.target.slot}.damage", event.amount, text)
        if isinstance(event, DamageHealed):
            text = say("{:who} heals {} damage", event.target, event.amount)
            return Outcome(f"{event.target.slot}.damage", -event.amount, text)
        if isinstance(event, DamageShifted):
            return Outcome(f"{event.target.slot}.damage", event.amount, event.tell())
        if isinstance(event, MarkerGained):
            return Outcome(f"{event.leader.slot}.markers", 1, say("{:who} gains a counter", event.leader))
        if isinstance(event, MarkersLost):
            return Outcome(f"{event.leader.slot}.markers", -1, say("{:who} loses counters", event.leader))
        if isinstance(event, OperationTicked):
            text = say("A time marker comes off {}'s {:card}", event.seat, event.card)
            return Outcome(f"{event.seat}.{event.card}.markers", -1, text)
        return super().outcome(event)


def _may_take_cards(card: Card) -> bool:
    """What a card without data does is not known, and a user's card may combine the words in any way."""
    parts = tuple(each for power in card.powers.values() for each in power.abilities + power.lasting)
    return bool(card.declared or card.users_pack) or any(call.name in _TAKING for call in calls_in(parts))


def _of_clock(engine: Engine) -> Iterator[OpenFact]:
    yield OpenFact("wave", CHOICE, ROWS, say("Which wave is it?"), say("the wave is {}"), implied=True, counts=False)
    question, holds = say("Who is the first player of this round?"), say("the first player is {}")
    yield OpenFact("first", CHOICE, SEATS, question, holds, counts=False)
    yield number("round", 1, 20, (1, 3), say("Which round is it?"), say("it is round {}"))._replace(counts=False)
    question, holds = say("How many actions are left in this turn?"), say("the turn has {0} action{0:s} left")
    spent = type(engine)(engine.rules, engine.position.copy())
    spent.position.actions = 0
    least = 0 if turns.can_go_on(spent, spent.position.turn) else 1  # otherwise the turn would be over
    yield number("actions", least, max(engine.position.actions, 2), (least, 1), question, holds)._replace(counts=False)


def _of_slots(engine: Engine, read: Collection[str], moves: Moves) -> Iterator[OpenFact]:
    """What stands in each. It can be a particular card only where a rule has asked which, or a move names one."""
    position, rules = engine.position, engine.rules
    words = [(clause, word) for clause, word in words_in(moves) if clause.word not in _FROM_HAND or word in PLACES]
    slots = {slot for _, word in words for slot in (word, *either_side(word)) if slot in PLACES}
    picked = {slot for clause, word in words if clause.word == "target" for slot in (word, *either_side(word))}
    absent = {word for _, word in words if word.rpartition(".")[2] in rules.cards and not position.slots_named(word)}
    everyone = tuple([card.id for card in rules.playable])
    for slot in (slot for seat in SEATS for slot in UNIT[seat]):
        piece, leader = position.grid.get(slot), not PLACES[slot].rank
        question, holds = say("What stands in {}?", slot), say("{} holds {}", slot)
        if leader:
            question, holds = say("Which is {}'s leader?", slot[0]), say("{}'s leader is {}", slot[0])
        plain = () if leader else _PLAIN
        cards = tuple(sorted(word.rpartition(".")[2] for word in absent if word[1:2] != "." or word[0] == slot[0]))
        if piece and piece.card in (BLANK.id, UNKNOWN) and (slot in read or slot in picked):
            every = tuple([f"corpse:{id}" for id in everyone]) if piece.corpse else everyone
            yield OpenFact(slot, CARD, (*plain, *every), question, holds, last_resort=True)
        elif values := (*plain, *cards):
            plenty = UNKNOWN if slot in slots and not leader else ""
            yield OpenFact(slot, CARD, values, question, holds, plenty=plenty)


def _of_piece(piece: Piece) -> Iterator[OpenFact]:
    slot = piece.slot
    question, holds = say("How much damage is on {}?", slot), say("{} has {} damage", slot)
    yield number(f"{slot}.damage", 0, _MOST_DAMAGE, (1, 12), question, holds)._replace(plenty="1")
    if piece.leader:
        question, holds = say("How many markers are on {}?", slot), say("{0} has {1} marker{1:s}", slot)
        yield number(f"{slot}.markers", 0, 12, (1, 5), question, holds)
    question, holds = say("Has {} acted in this wave?", slot), say("{} has acted in this wave", slot)
    yield yes_or_no(f"{slot}.acted", question, holds)


def _of_zones(engine: Engine, seat: Seat, read: Collection[str], moves: Moves) -> Iterator[OpenFact]:
    sizes = {"hand": (0, 1, 2, 4, 8), "deck": (0, 1, _DECK), "discard": (1, 12), "reserve": (1,)}
    for zone, probes in sizes.items():
        if f"{seat}.{zone}" in read:
            most = int(engine.options["reserve_slots"]) if zone == "reserve" else _DECK
            yield from [size_of(f"{seat}.{zone}", most, probes)] if most else ()
    cards = [word for _, word in words_in(moves) if word in engine.rules.cards]
    for zone in ("discard", "reserve") if cards else ():
        question, holds = say("Which cards are in {}'s {:zone}?", seat, zone), say("{}'s {:zone} holds {}", seat, zone)
        lists = tuple(dict.fromkeys([*cards, ",".join(cards[1:] or cards), ",".join(cards)]))
        yield OpenFact(f"{seat}.{zone}", CARDS, lists, question, holds, last_resort=True, counts=False)
    for card in (each.card for each in engine.position.operations if each.seat == seat):
        place = f"{seat}.{card}"
        question, holds = say("How many markers are on {}?", place), say("{0} has {1} marker{1:s}", place)
        yield number(f"{place}.markers", 0, TIME_MARKERS, (0, 1), question, holds)
