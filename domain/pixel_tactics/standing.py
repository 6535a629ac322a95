"""Reading a piece's powers, attack, life and keywords. Modifiers apply on reading; nothing here writes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, TypeAlias

from ..core.events import Derivation
from ..core.position import Part
from ..core.powers import Power
from ..core.seats import RIVAL
from .abilities import (
    ATTACK,
    INTERCEPT,
    KEYWORD,
    LIFE,
    MULTIPLY,
    RANGED_ATTACK,
    Card,
    Keyword,
    Leader,
    Modifier,
    Strike,
)
from .grid import LEADER_SLOT
from .position import Piece

if TYPE_CHECKING:
    from .table import Table

Reading: TypeAlias = tuple[int, tuple[Part, ...]]


def leader_card(table: Table, piece: Piece) -> Card:
    """The card whose leader side is in force: its own, or the one that it copies."""
    cards = table.rules.cards
    card: Card = cards[piece.card]
    if card.copies_leader and (rival := table.position.grid.get(LEADER_SLOT[RIVAL[piece.seat]])):
        return cards[rival.card]
    return card


def power_of(table: Table, piece: Piece) -> Power | None:
    """PT-1.6, PT-1.9, PT-7.4.3: a hero has its row's power, a leader its own, and a corpse none."""
    if piece.corpse:
        return None
    return leader_card(table, piece).leader.power if piece.leader else table.rules.cards[piece.card].rows[piece.row]


def modifiers(table: Table, layer: str, piece: Piece, strike: Strike | None = None) -> list[tuple[Modifier, Any]]:
    position = table.position
    return [
        (modifier, source)
        for modifier, source in table.powers(layer)
        if modifier.who(position, source, piece)
        and (not modifier.strike or (strike and modifier.strike(table, strike)))
    ]


def _printed(table: Table, piece: Piece) -> tuple[Card | Leader, list[Part]]:
    card: Card = table.rules.cards[piece.card]
    if not piece.leader:
        return card, []
    side = leader_card(table, piece).leader
    return side, [Part(card.copies_leader.power.key, "copy")] if card.copies_leader and side is not card.leader else []


def strength(table: Table, piece: Piece, strike: Strike | None = None) -> Reading:
    """PT-7.1.9. Without a strike, bonuses that depend on the target or the kind of attack are left out."""
    side, parts = _printed(table, piece)
    total = side.attack
    for modifier, source in modifiers(table, MULTIPLY, piece, strike):
        more = total * (modifier.value(table.position, source) - 1)
        parts.append(Part(modifier.power.key, more))
        total += more
    for modifier, source in modifiers(table, ATTACK, piece, strike):
        if more := modifier.value(table.position, source):
            parts.append(Part(modifier.power.key, more))
            total += more
    return max(total + piece.extra_attack, 0), tuple(parts)


def life(table: Table, piece: Piece) -> Reading:
    side, parts = _printed(table, piece)
    total = side.life
    if table.powers(LIFE):
        for modifier, source in modifiers(table, LIFE, piece):
            fixed = modifier.value(table.position, source)
            parts.append(Part(modifier.power.key, fixed - total))
            total = fixed
    return total + piece.extra_life, tuple(parts)


def lethal(table: Table, piece: Piece) -> bool:
    """PT-7.1.3."""
    return piece.damage >= life(table, piece)[0]


def keyword_from(table: Table, piece: Piece, word: str) -> str:
    """The power that gives a piece a keyword, or nothing."""
    if piece.corpse:
        return ""
    if power := power_of(table, piece):
        for ability in power.abilities:
            if type(ability) is Keyword and ability.word == word:
                return power.key
    for modifier, source in table.powers(KEYWORD):
        if modifier.word == word and modifier.who(table.position, source, piece):
            return modifier.power.key
    return ""


def derive(table: Table) -> Iterator[Derivation]:
    for piece in table.position.pieces():
        if not piece.corpse:
            yield Derivation(f"{piece.slot}.attack", *strength(table, piece))
            yield Derivation(f"{piece.slot}.life", *life(table, piece))
            given = {word: keyword_from(table, piece, word) for word in (INTERCEPT, RANGED_ATTACK)}
            parts = tuple(Part(power, word) for word, power in given.items() if power)
            yield Derivation(f"{piece.slot}.keywords", tuple(word for word in given if given[word]), parts)
