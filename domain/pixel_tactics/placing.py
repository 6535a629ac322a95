"""What a judge can state about a Pixel Tactics position by touch."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..core.placing import TABLE, CardChoice, effects_at, one_of_these, zone_of
from ..core.seats import SEATS
from ..core.sketching import OpenFact, yes_or_no
from ..core.text import say
from ..core.zones import UNKNOWN
from .abilities import Card
from .engine import Engine
from .grid import LEADER_SLOT, PLACES, ROWS, UNIT


def place_of(path: str) -> str:
    """The place on the board that a fact belongs to. An empty reserve is not drawn."""
    place = ".".join(path.split(".")[:2])
    return place if place in PLACES or place[2:] in ("hand", "deck", "discard") else TABLE


def implied(seat: str, touched: Sequence[str]) -> list[str]:
    """The facts under which a move that touches these words can be made: it is the wave of its first own slot."""
    slots = (f"{seat}.{word}" for word in touched if f"{seat}.{word}" in PLACES)
    return [f"wave={ROWS[PLACES[slot].row]}" for slot in slots][:1]


def choices(engine: Engine, cards: Sequence[Card]) -> Iterator[CardChoice | OpenFact]:
    """Those that `Sketching.open_facts` does not give as a number or a choice of words."""
    for seat in SEATS:
        yield one_of_these(LEADER_SLOT[seat], say("Which is {}'s leader?", seat), cards)
        for slot in (each for each in UNIT[seat] if each != LEADER_SLOT[seat]):
            yield one_of_these(slot, say("What stands in {}?", slot), cards, UNKNOWN, "corpse")
        yield zone_of(f"{seat}.hand", cards, UNKNOWN)
        yield zone_of(f"{seat}.discard", cards)
        yield zone_of(f"{seat}.reserve", [card for card in cards if card.operation or card.trap], UNKNOWN)
        yield effects_at(engine, seat, cards)
    for piece in (each for each in engine.position.pieces() if not each.inert):
        if not piece.leader:
            question = say("Was {} recruited in this turn?", piece.slot)
            yield yes_or_no(f"{piece.slot}.recruited", question, question)
        yield effects_at(engine, piece.slot, cards)
