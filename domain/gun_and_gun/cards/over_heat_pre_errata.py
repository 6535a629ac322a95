"""OVER HEAT as it read before its errata, and before W SHOUT changed Amata (GG-15.6 to GG-15.8)."""

from ...core.errata import reprinted
from ..card_types import Card
from . import over_heat

_CARDS = {card.id: card for card in over_heat.PACK.cards}


def _earlier(id: str, text: str = "", reading: str = "", **numbers: int) -> Card:
    card = reprinted(_CARDS[id], numbers)
    assert isinstance(card, Card)
    card.checked = "none"
    for power in card.powers.values() if text else ():
        power.text, power.reading = text, reading
    return card


PACK = over_heat.PACK.printing(
    "pre-errata",
    "The earlier texts of Jamming and Scramble, from one fan wiki, and Amata's first numbers, from one player's "
    "article. Other cards may have had errata too.",
    _earlier("amata", speed=3, hand_size=3),
    _earlier(
        "jamming",
        "Until this main phase ends, the effects of the shot or skill are nullified, except those that deal HIT.",
        "This text does not say which effects deal HIT, so it plays as the later one does.",
    ),
    _earlier(
        "scramble",
        "Pick a deck of either player's. That player returns their hand to their decks, and draws as many from the "
        "one picked. Then you draw 1.",
        "This text does not say where in the decks the cards go, so they may lie anywhere, as after a shuffle.",
    ),
)
