"""Reading a piece's powers, attack, life and keywords. Modifiers apply on reading; nothing here writes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from ..core.events import Derivation
from ..core.position import Part
from ..core.powers import Power, ability
from ..core.rules import Breach
from ..core.seats import RIVAL
from ..core.text import say
from ..core.tuples import build
from .abilities import (
    ATTACK,
    BARRED,
    COMMAND,
    INTERCEPT,
    KEYWORD,
    LENDS,
    LIFE,
    MORE_LIFE,
    MULTIPLY,
    MULTIPLY_ALL,
    RANGED_ATTACK,
    UNDEAD,
    Card,
    Command,
    Keyword,
    Leader,
    LendsEveryRowsSpell,
    LendsPowersSetAside,
    LentSpell,
    Modifier,
    Script,
    Spell,
    Strike,
    Undead,
)
from .grid import LEADER_SLOT, ROWS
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
    if piece.leader:
        return leader_card(table, piece).leader.power
    return table.rules.cards[piece.card].rows[piece.row if piece.stance < 0 else piece.stance]


def lent_powers(table: Table, piece: Piece) -> list[Power]:
    """The powers that a hero has beside its own. The index of powers is built from these, so they do not use it."""
    position = table.position
    aside = position.zone(f"{piece.seat}.aside").sure
    if not aside or piece.leader or piece.corpse:
        return []
    if not ability(power_of(table, position.grid[LEADER_SLOT[piece.seat]]), LendsPowersSetAside):
        return []
    return [power for card in aside if (power := table.rules.cards[card].rows[piece.row])]


class Castable(NamedTuple):
    spell: Script
    lender: str = ""  # the power that gives the hero a spell which is not its own


def spells_of(table: Table, piece: Piece) -> dict[str, Castable]:
    """Each spell that a piece has, under the word that picks it: its row, or the card that lends it."""
    own = ability(power_of(table, piece), Spell)
    found = {own.power.key.rpartition(".")[2]: Castable(own)} if own else {}
    for lends, source in table.powers(LENDS):
        if source.seat != piece.seat or piece.leader or piece.corpse:
            continue
        lent: dict[str, Script | None]
        if isinstance(lends, LentSpell):
            lent = {lends.power.card: lends}
        elif isinstance(lends, LendsEveryRowsSpell):
            lent = {row: ability(table.rules.cards[piece.card].powers.get(row), Spell) for row in ROWS}
        else:
            lent = {power.card: ability(power, Spell) for power in lent_powers(table, piece)}
        found |= {word: Castable(spell, lends.power.key) for word, spell in lent.items() if spell and word not in found}
    return found


def is_declared(table: Table, piece: Piece) -> bool:
    return not piece.corpse and table.rules.cards[piece.card].declared


def can_cast(table: Table, piece: Piece) -> bool:
    return bool(ability(power_of(table, piece), Spell) or spells_of(table, piece)) or is_declared(table, piece)


def commanded(table: Table, seat: str, verb: str, piece: Piece) -> Command | None:
    """What lets a player take an action with a piece that is no character of theirs."""
    for command, source in table.powers(COMMAND):
        if source.seat == seat and command.verb == verb and command.who(table.position, source, piece):
            return command
    return None


def bars(table: Table, piece: Piece, *deeds: str) -> list[Breach]:
    """PT-1.12: the bans on a piece's `attack`, `ranged` attack or `spell`, or on an `order` of a leader's player."""
    if not table.powers(BARRED):
        return []
    truce = table.position.ceasefire and table.options["ceasefire_passives"] == "suspended"
    return [
        Breach("PT-1.12", say("{:power} forbids this", modifier.power.key), modifier.power.key)
        for modifier, source in modifiers(table, BARRED, piece)
        if modifier.word in deeds and not (truce and source.seat != piece.seat)
    ]


def spell_bars(table: Table, piece: Piece) -> list[Breach]:
    """PT-4.8.4.7."""
    return bars(table, piece, "spell", *("attack",) * (table.options["spell_is_attack"] == "true"))


def modifiers(table: Table, layer: str, piece: Piece, strike: Strike | None = None) -> list[tuple[Modifier, Any]]:
    found: list[tuple[Modifier, Any]] = []
    for modifier, source in table.powers(layer):
        if modifier.who(table.position, source, piece) and (
            not modifier.strike or (strike and modifier.strike(table, strike))
        ):
            found.append((modifier, source))
    return found


def _printed(table: Table, piece: Piece) -> tuple[Card | Leader | Undead, list[Part]]:
    for undead, source in table.powers(UNDEAD) if piece.corpse else ():
        if source.seat == piece.seat:
            return undead, [Part(undead.power.key, "undead")]
    card: Card = table.rules.cards.get(piece.card) or table.card_of(piece)
    if not piece.leader:
        return card, []
    side = leader_card(table, piece).leader
    return side, [Part(card.copies_leader.power.key, "copy")] if card.copies_leader and side is not card.leader else []


def strength(table: Table, piece: Piece, strike: Strike | None = None, boosts: tuple[Part, ...] = ()) -> Reading:
    """PT-7.1.9. Without a strike, bonuses that depend on the target or the kind of attack are left out."""
    side, parts = _printed(table, piece)
    total = side.attack
    if table.powers(MULTIPLY):
        total = _multiplied(table, modifiers(table, MULTIPLY, piece, strike), total, parts)
    for modifier, source in modifiers(table, ATTACK, piece, strike):
        if more := modifier.value(table.position, source):
            parts.append(Part(modifier.power.key, more))
            total += more
    for boost in boosts:
        parts.append(boost)
        total += int(boost.amount)
    total = max(total + piece.extra_attack, 0)
    if strike and table.powers(MULTIPLY_ALL):
        total = _multiplied(table, modifiers(table, MULTIPLY_ALL, piece, strike), total, parts)
    return total, tuple(parts)


def _multiplied(table: Table, found: list[tuple[Modifier, Any]], total: int, parts: list[Part]) -> int:
    for modifier, source in found:
        more = total * (modifier.value(table.position, source) - 1)
        parts.append(Part(modifier.power.key, more))
        total += more
    return total


def life(table: Table, piece: Piece) -> Reading:
    side, parts = _printed(table, piece)
    total = side.life
    if table.powers(MORE_LIFE):
        for modifier, source in modifiers(table, MORE_LIFE, piece):
            parts.append(Part(modifier.power.key, more := modifier.value(table.position, source)))
            total += more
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
    if piece.inert:
        return ""
    own = power_of(table, piece)
    for power in (own, *lent_powers(table, piece)) if table.powers(LENDS) else (own,):
        for each in power.abilities if power else ():
            if type(each) is Keyword and each.word == word:
                return each.power.key
    for modifier, source in table.powers(KEYWORD):
        if modifier.word == word and modifier.who(table.position, source, piece):
            return modifier.power.key
    return ""


def derive(table: Table) -> Iterator[Derivation]:
    for piece in table.position.pieces():
        if not piece.inert:
            yield build(Derivation, (f"{piece.slot}.attack", *strength(table, piece)))
            yield build(Derivation, (f"{piece.slot}.life", *life(table, piece)))
            words: tuple[str, ...] = ()
            parts: tuple[Part, ...] = ()
            for word in (INTERCEPT, RANGED_ATTACK):
                if power := keyword_from(table, piece, word):
                    words, parts = (*words, word), (*parts, build(Part, (power, word)))
            yield build(Derivation, (f"{piece.slot}.keywords", words, parts))
