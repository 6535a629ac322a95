"""Pixel Tactics for spectators: a card's numbers, a move in a few words, and damage as the life that is left."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..core.events import Event
from ..core.moves import Clause
from ..core.text import Text, say
from .abilities import Card
from .events.clock import LeaderChosen, LeaderShown
from .events.plays import OperationPlayed
from .events.units import AttackDeclared, CardsShifted, CorpseBuried, DamageDealt, DamageHealed, SpellCast
from .grid import LEADER_SLOT, Who
from .position import Position


def summary(card: Card) -> Iterator[Text]:
    """A card's printed values."""
    yield say("hero {}/{}", card.attack, card.life)
    if card.leader.power or card.leader.name != card.name:
        yield say("leader {:leader} {}/{}", card.id, card.leader.attack, card.leader.life)


def _name(who: Who) -> Text:
    return say("{:leader}" if who.slot == LEADER_SLOT[who.slot[0]] else "{:card}", who.card)


def revealed_pick(move: Clause, events: Iterator[Event]) -> Text | None:
    """`events` go on from the move's own."""
    picks = 0
    for event in events if move.word == "leader" else ():
        picks += isinstance(event, LeaderChosen) and event.seat == move.seat
        if isinstance(event, LeaderShown) and event.leader.slot[0] == move.seat:
            return say("{} picks {:card} as leader", move.seat, event.leader.card) if picks == 1 else None
    return None


def headline(move: Clause, events: Sequence[Event]) -> Text | None:
    seat = move.seat
    if move.word == "leader":
        return say("{} picks a leader", seat)
    for event in events:
        match move.word, event:
            case "attack", AttackDeclared(attacker=attacker, target=target):
                return say("{}'s {} attacks {}", seat, _name(attacker), _name(target))
            case "spell", SpellCast(attacker=caster):
                return say("{}'s {} casts a spell", seat, _name(caster))
            case "clear", CorpseBuried(corpse=corpse):
                return say("{} clears the corpse in {}", seat, corpse.slot[2:])
            case "move", CardsShifted(shifts=((who, slot),)):
                return say("{} moves {} to {}", seat, _name(who), slot[2:])
            case "switch", CardsShifted(shifts=((one, _), (other, _))):
                return say("{} switches {} and {}", seat, _name(one), _name(other))
            case "operation", OperationPlayed(card=card):
                return say("{} plays {:card} as an operation", seat, card)
            case _:
                pass
    return None


def retold(event: Event, before: Position, after: Position) -> Text | None:
    """A board shows the life that is left, where the event counts the damage."""
    if not isinstance(event, DamageDealt | DamageHealed):
        return None
    pieces = (position.find(event.target) for position in (after, before))
    life = next((piece.life for piece in pieces if piece and not piece.inert), None)
    if life is None:
        return None
    left = f"{life - event.total}/{life}"
    if isinstance(event, DamageHealed):
        return say("{:who} heals {}, life {}", event.target, event.amount, left)
    return say("{:who} takes {} damage{:parts}, life {}", event.target, event.amount, event.parts, left)
