"""What a judge can state about a Gun and Gun position by touch."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..core.placing import TABLE, CardChoice, effects_at, one_of_these, zone_of
from ..core.seats import SEATS
from ..core.sketching import OpenFact, number
from ..core.text import say
from ..core.zones import UNKNOWN
from .abilities import BULLET, FUNCTION, REACTION
from .card_types import Card, DeckCard, Gun, Gunner, Skill
from .engine import Engine
from .position import COUNTERS

_OF_THE_GUNNER = ("life", "effects", *COUNTERS)


def place_of(path: str) -> str:
    """The place on the board that a fact belongs to."""
    seat, name, *_ = (*path.split("."), "")
    return f"{seat}.gunner" if name in _OF_THE_GUNNER else f"{seat}.{name}" if name else TABLE


def choices(engine: Engine, cards: Sequence[Card]) -> Iterator[CardChoice | OpenFact]:
    """Those that `Sketching.open_facts` does not give as a number or a choice of words."""
    deck = [card for card in cards if isinstance(card, DeckCard)]
    for seat in SEATS:
        gunners, skills = ([card for card in cards if isinstance(card, kind)] for kind in (Gunner, Skill))
        yield effects_at(engine, seat, cards)
        yield one_of_these(f"{seat}.gunner", say("Which is {}'s gunner?", seat), gunners)
        yield one_of_these(f"{seat}.skill", say("Which is {}'s skill?", seat), skills)
        yield zone_of(f"{seat}.hand", deck, UNKNOWN)
        yield zone_of(f"{seat}.discard", deck)
        yield zone_of(f"{seat}.field", [card for card in deck if card.can_be(FUNCTION)])
        yield zone_of(f"{seat}.set", [card for card in deck if card.can_be(REACTION)], UNKNOWN)
        for gun in engine.position.sides[seat].guns:
            yield from _of_gun(engine, seat, gun, cards)


def _of_gun(engine: Engine, seat: str, gun: str, cards: Sequence[Card]) -> Iterator[CardChoice | OpenFact]:
    path, guns = f"{seat}.{gun}", engine.position.sides[seat].guns
    question = say("How many cards were loaded into it in this turn?")
    yield number(f"{path}.loaded", 0, 6, (), question, question)
    others = (card.id for card in cards if isinstance(card, Gun) and card.id not in guns)
    pairs = {id: ",".join([id if each == gun else each for each in guns]) for id in others}
    yield CardChoice(f"{seat}.guns", say("Is it another gun?"), pairs, place=path)
    bullets = {card.id: f"+{card.id}" for card in cards if isinstance(card, DeckCard) and card.can_be(BULLET)}
    yield CardChoice(path, say("Which bullets lie face up in it?"), bullets, several=True)
    yield effects_at(engine, path, cards)
