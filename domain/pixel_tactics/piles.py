"""Cards on their way into and out of hands, decks and discard piles."""

from __future__ import annotations

from ..core.events import CardsDiscarded, CardsDrawn
from ..core.questions import Which
from ..core.rules import Rule
from ..core.seats import PUBLIC, Seat, Seen
from ..core.zones import UNKNOWN, Cards
from . import catalogue as PT
from .engine import Engine
from .events.powers import CorpseShown, CorpseWithdrawnUnseen
from .events.units import CardWithdrawn, CorpseBuried
from .grid import Who
from .position import OPEN_HAND, Piece


def hand_seen(engine: Engine, seat: Seat) -> Seen:
    return PUBLIC if engine.position.marked(OPEN_HAND, seat) else seat


def which(
    engine: Engine,
    word: str,
    place: str,
    count: int,
    seen: Seen = PUBLIC,
    *,
    face_up: bool = False,
    rule: Rule = PT.R1_11,
    kind: type[Which] = Which,
) -> Which:
    """The question of which cards of a hand, or off the top of a deck."""
    zone, is_card, deck = engine.position.zone(place), engine.rules.is_card, place.endswith("deck")
    return kind(word, place, zone, count, rule=rule, is_card=is_card, seen=seen, from_top=deck, face_up=face_up)


def draw(engine: Engine, seat: Seat, count: int) -> Cards:
    """PT-4.1.8: as many as are there."""
    question = which(engine, "draw", f"{seat}.deck", count, hand_seen(engine, seat))
    cards = (engine.ask(question) or ())[: question.zone.size]
    if cards:
        engine.emit(CardsDrawn(question.place, cards, question.seen))
    return cards


def discard(engine: Engine, question: Which) -> Cards:
    """The cards that answer the question go from its zone to the discard pile."""
    if cards := (engine.ask(question) or ())[: question.zone.size]:
        engine.emit(CardsDiscarded(question.place, cards))
    return cards


def price(engine: Engine, seat: Seat, count: int, *, face_up: bool = False) -> Which:
    """The question of which hand cards pay a cost."""
    return which(engine, "pay", f"{seat}.hand", count, face_up=face_up).or_by("discard")


def needs_cards(engine: Engine, seat: Seat, count: int) -> bool:
    held = engine.position.zone(f"{seat}.hand").size
    return engine.need(
        held >= count, PT.R4_0_6, "this costs {} of {}'s hand cards, and there are {}", count, seat, held
    )


def turn_up(engine: Engine, piece: Piece, *, needs_name: bool = False) -> None:
    """Show a corpse that was laid face down: `B show knight`."""
    if piece.face_down:
        (card,) = (engine.ask(which(engine, "show", piece.face_down, 1, face_up=needs_name)) or (UNKNOWN,))[:1]
        engine.emit(CorpseShown(Who(piece.slot, UNKNOWN if card[0] == "?" else card, piece.id), piece.owner))


def bury(engine: Engine, corpse: Piece) -> None:
    turn_up(engine, corpse)
    engine.emit(CorpseBuried(corpse.who, corpse.owner))


def withdraw(engine: Engine, piece: Piece, zone: str) -> None:
    """PT-1.15: to its owner's `hand`, or the top of their `deck`."""
    owner, path = piece.owner, f"{piece.owner}.{zone}"
    if zone == "hand" and hand_seen(engine, owner) == PUBLIC:
        turn_up(engine, piece)
    if piece.face_down:
        engine.emit(CorpseWithdrawnUnseen(piece.who, path, engine.position.zone(piece.face_down).cards, owner))
    else:
        engine.emit(CardWithdrawn(piece.who, path))
