"""Set-up (PT-2.1): the decks, and the choice of leaders."""

from __future__ import annotations

from collections.abc import Mapping
from random import Random
from typing import Final

from ..core.clues import Pool
from ..core.definition import Headers, Ruleset, first_player
from ..core.events import CardsDrawn, CardsPlaced, CardsShown, CardsStacked, FactSet
from ..core.moves import Clause, Unnamed, Unreadable
from ..core.seats import SEATS, Seat, Viewer
from ..core.text import say
from ..core.zones import Cards, named, unknown
from . import catalogue as PT
from . import piles, turns
from .abilities import Card
from .engine import Engine
from .events.clock import LeaderChosen, LeaderShown
from .grid import LEADER_SLOT

DECK_SIZE: Final = 25  # PT-1.3
OPENING_HAND: Final = 4  # PT-2.1.4


def _listed(engine: Engine, header: Clause | None) -> Cards:
    for word in header.args if header else ():
        if not engine.rules.is_card(word):
            raise Unreadable("`{}` is not a card", word, at=header, word=word)
    return header.args if header else ()


def _retired(engine: Engine, headers: Mapping[str, Clause], seat: Seat) -> Cards:
    """PT-9.2.7: the leaders that stay out of a deck for the rest of the match."""
    cards = _listed(engine, headers.get(f"retired {seat}"))
    return cards if engine.options["retire_leaders"] == "true" else ()


def pool(engine: Engine, headers: Mapping[str, Clause], seat: Seat) -> Cards:
    """The cards that a seat's deck is made from."""
    deck, retired = headers.get(f"deck {seat}"), _retired(engine, headers, seat)
    cards = _listed(engine, deck) if deck else tuple(card.id for card in engine.rules.playable)
    return tuple(card for card in cards if card not in retired) if retired else cards


def games_lost(header: Clause | None) -> int:
    """Read `lost A: 1`, the games that a player has lost so far in the match."""
    if header and header.args not in (("0",), ("1",), ("2",)):
        raise Unreadable("`{}` is 0, 1 or 2", header.word, at=header)
    return int(header.args[0]) if header else 0


def begin(engine: Engine, headers: Mapping[str, Clause]) -> None:
    if first := first_player(headers):
        engine.emit(FactSet("first", first), PT.R2_1_6)
    for seat in SEATS:
        cards = pool(engine, headers, seat)
        size = DECK_SIZE - len(_retired(engine, headers, seat))
        listed = f"deck {seat}" in headers or len(cards) <= size
        engine.emit(CardsPlaced(f"{seat}.deck", cards if listed else unknown(size), seat), PT.R2_3_5)
        if not listed:
            engine.clue(Pool(seat, cards))
        if (lost := games_lost(headers.get(f"lost {seat}"))) and engine.options["next_game"] == "classic":
            held = min(1 + OPENING_HAND + lost, len(cards))
            engine.emit(CardsDrawn(f"{seat}.deck", unknown(held), seat), PT.R9_2_4)


def deal(rules: Ruleset, rng: Random) -> Headers:
    headers = [("first", rng.choice(SEATS))]
    ids = [card.id for card in rules.playable]
    for seat in SEATS if len(ids) > DECK_SIZE else ():
        headers.append((f"deck {seat}", ", ".join(sorted(rng.sample(ids, DECK_SIZE)))))
    return headers


def conceal_headers(headers: Headers, viewer: Viewer) -> Headers:
    """A deck list is its owner's secret."""
    return [(key, value) for key, value in headers if not key.startswith("deck ") or viewer in key[-1]]


def choose_leader(engine: Engine, move: Clause) -> None:
    position, seat = engine.position, move.seat
    card = engine.card_named(move, engine.arguments(move, 1)[0])
    engine.seen, engine.seen_later = seat, True
    engine.require(not position.round and not position.zone(f"{seat}.chosen").size, PT.R2_1_2, "{} has a leader", seat)
    if card[0] == "?":
        raise Unnamed(move)
    if not position.first:
        raise Unreadable(
            "nothing says who is first player", at=move, hint=say("Add the header `first: A` or `first: B`")
        )
    _hold(engine, seat, card)
    engine.rests_on(card)
    engine.emit(LeaderChosen(seat, (card,), seat))
    chosen = [position.zone(f"{side}.chosen").sure for side in SEATS]
    if not all(chosen):
        return
    if chosen[0] == chosen[1] and engine.options["same_leader"] == "repick":
        return _put_back(engine, chosen[0])
    for side, (id,) in zip(SEATS, chosen, strict=True):
        leader: Card = engine.rules.cards[id]
        engine.emit(
            LeaderShown(position.new(LEADER_SLOT[side], id), leader.leader.attack, leader.leader.life), PT.R2_1_3
        )
    turns.begin_round(engine, 1, position.first)


def _hold(engine: Engine, seat: Seat, leader: str) -> None:
    """The cards to pick from: five drawn now, or those held already, after a lost game or a pick made again."""
    hand = engine.position.zone(f"{seat}.hand")
    zone, count = (f"{seat}.hand", hand.size - 1) if hand.size else (f"{seat}.deck", OPENING_HAND)
    question = piles.which(engine, "hand", zone, count, seat, rule=PT.R2_1_4)
    question.obvious = bool(hand.size)
    question.zone = question.zone.without((leader,))
    engine.require(hand.size or question.zone.size >= OPENING_HAND, PT.R2_1_1, "{}'s deck has too few cards", seat)
    others = (engine.ask(question) or ())[: question.zone.size]
    if not hand.size:
        engine.emit(CardsDrawn(question.place, (leader, *others), seat), PT.R2_1_1)
        return
    engine.need_secretly(hand.holds(leader), PT.R2_1_2, "{:card} is not in {}'s hand", leader, seat)
    if set(named(others)) - set(hand.sure):
        engine.emit(CardsShown(question.place, others, seat))


def _put_back(engine: Engine, cards: Cards) -> None:
    for seat in SEATS:
        engine.emit(CardsStacked(f"{seat}.chosen", f"{seat}.deck", cards, under=True), PT.R2_1_7)
        piles.draw(engine, seat, 1)
