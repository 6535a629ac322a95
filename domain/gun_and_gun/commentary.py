"""Gun and Gun for spectators: a card's numbers, a move in a few words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..core.events import Event
from ..core.moves import Clause
from ..core.powers import Card
from ..core.text import Text, say
from ..core.zones import named
from .abilities import BULLET
from .card_types import DeckCard, Gun, Gunner, Skill
from .events.clock import GunnerPicked, GunPicked, PickMade, SkillPicked
from .events.guns import GunLoaded, ShotDeclared
from .events.life import HitDealt
from .events.plays import ReactionSet
from .position import STARTING_LIFE

_STYLES = {"light": say("light gun"), "heavy": say("heavy gun"), "special": say("special gun")}
_KEYWORDS: dict[object, Text] = {"limit": say("Limit"), "overclock": say("Overclock")}


def summary(card: Card) -> Iterator[Text]:
    """A card's printed values."""
    numbers = card.numbers()
    if isinstance(card, Gunner):
        yield from (say("gunner"), say("speed {}", card.speed), say("hand size {}", numbers["hand_size"]))
        if card.life != STARTING_LIFE:
            yield say("life {}", card.life)
    elif isinstance(card, Gun):
        yield _STYLES.get(card.style, say("gun"))
        yield from (say("weight {}", card.weight), say("load limit {}", card.load_limit))
        yield say("maximum load {}", card.max_load)
        if card.hits:
            yield say("HIT {}", " ".join(f"{load}→{numbers[f'hit.{load}']}" for load in card.hits))
    elif isinstance(card, Skill):
        yield say("reaction skill of {:card}" if card.reacts else "skill of {:card}", card.gunner)
        yield say("VOLT {}", numbers["volt"])
        if card.burst_volt is not None:
            yield say("VOLT {} under Burst", card.burst_volt)
    elif isinstance(card, DeckCard):
        yield from (say("{:word}", card.kind), say("{:card} ×{}", card.gun, card.copies))
        if card.kind != BULLET:
            yield say("cost {}", card.cost)
        if card.extra_load:
            yield say("extra cost {} load", card.extra_load)
    if "per_turn" in numbers:
        yield say("{} a turn", numbers["per_turn"])
    if "keyword" in numbers:
        yield _KEYWORDS[numbers["keyword"]]


def revealed_pick(move: Clause, events: Iterator[Event]) -> Text | None:
    """`events` go on from the move's own."""
    if move.word != "pick" or not isinstance(next(events, None), PickMade):
        return None
    for event in events:
        if isinstance(event, PickMade | GunnerPicked | GunPicked) and event.seat == move.seat:
            return None if isinstance(event, PickMade) else say("{} picks {:card}", move.seat, event.card)
    return None


def headline(move: Clause, events: Sequence[Event]) -> Text | None:
    seat = move.seat
    if move.word == "end":
        return say("{} ends the turn", seat)
    for event in events:
        match move.word, event:
            case "fire", ShotDeclared(gun=gun):
                hits = (each for each in events if isinstance(each, HitDealt) and each.seat == seat)
                return say("{} fires {:card} for {} HIT", seat, gun, sum(hit.amount for hit in hits if hit.gun == gun))
            case "load", GunLoaded(gun=gun, cards=cards) if not named(cards):
                return say("{} loads {:card}", seat, gun)
            case "set", ReactionSet(cards=cards) if not named(cards):
                return say("{} sets a card", seat)
            case "pick", SkillPicked(cards=cards) if not named(cards):
                return say("{} picks a skill", seat)
            case _:
                pass
    return None
