"""Reading a piece's powers, attack, life and keywords. Modifiers apply on reading; nothing here writes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from ..core.events import Derivation
from ..core.position import Part
from ..core.powers import Power, ability
from ..core.rules import Violation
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
    from .engine import Engine

Reading: TypeAlias = tuple[int, tuple[Part, ...]]


def leader_card(engine: Engine, piece: Piece) -> Card:
    """The card whose leader side is in force: its own, or the one that it copies."""
    cards = engine.rules.cards
    card: Card = cards[piece.card]
    if card.copies_leader and (rival := engine.position.grid.get(LEADER_SLOT[RIVAL[piece.seat]])):
        return cards[rival.card]
    return card


def power_of(engine: Engine, piece: Piece) -> Power | None:
    """PT-1.6, PT-1.9, PT-7.4.3: a hero has its row's power, a leader its own, and a corpse none."""
    if piece.corpse:
        return None
    if piece.leader:
        return leader_card(engine, piece).leader.power
    given = engine.position.power_row(piece) if engine.position.marks else -1
    return engine.rules.cards[piece.card].rows[piece.row if given < 0 else given]


def lent_powers(engine: Engine, piece: Piece) -> list[Power]:
    """The powers that a hero has beside its own. The index of powers is built from these, so they do not use it."""
    position = engine.position
    aside = position.zone(f"{piece.seat}.aside").sure
    if not aside or piece.leader or piece.corpse:
        return []
    if not ability(power_of(engine, position.grid[LEADER_SLOT[piece.seat]]), LendsPowersSetAside):
        return []
    return [power for card in aside if (power := engine.rules.cards[card].rows[piece.row])]


class Castable(NamedTuple):
    spell: Script
    lender: str = ""  # the power that gives the hero a spell which is not its own


def spells_of(engine: Engine, piece: Piece) -> dict[str, Castable]:
    """Each spell that a piece has, under the word that picks it: its row, or the card that lends it."""
    own = ability(power_of(engine, piece), Spell)
    found = {own.power.key.rpartition(".")[2]: Castable(own)} if own else {}
    for lends, source in engine.powers(LENDS):
        if source.seat != piece.seat or piece.leader or piece.corpse:
            continue
        lent: dict[str, Script | None]
        if isinstance(lends, LentSpell):
            lent = {lends.power.card: lends}
        elif isinstance(lends, LendsEveryRowsSpell):
            lent = {row: ability(engine.rules.cards[piece.card].powers.get(row), Spell) for row in ROWS}
        else:
            lent = {power.card: ability(power, Spell) for power in lent_powers(engine, piece)}
        found |= {word: Castable(spell, lends.power.key) for word, spell in lent.items() if spell and word not in found}
    return found


def is_declared(engine: Engine, piece: Piece) -> bool:
    return not piece.corpse and engine.rules.cards[piece.card].declared


def can_cast(engine: Engine, piece: Piece) -> bool:
    return bool(ability(power_of(engine, piece), Spell) or spells_of(engine, piece)) or is_declared(engine, piece)


def commanded(engine: Engine, seat: str, verb: str, piece: Piece) -> Command | None:
    """What lets a player take an action with a piece that is no character of theirs."""
    for command, source in engine.powers(COMMAND):
        if source.seat == seat and command.verb == verb and command.who(engine.position, source, piece):
            return command
    return None


def bars(engine: Engine, piece: Piece, *deeds: str) -> list[Violation]:
    """PT-1.12: the bans on a piece's `attack`, `ranged` attack or `spell`, or on an `order` of a leader's player."""
    if not engine.powers(BARRED):
        return []
    truce = engine.position.ceasefire and engine.options["ceasefire_passives"] == "suspended"
    return [
        Violation("PT-1.12", say("{:power} forbids this", modifier.power.key), modifier.power.key)
        for modifier, source in modifiers(engine, BARRED, piece)
        if modifier.word in deeds and not (truce and source.seat != piece.seat)
    ]


def spell_bars(engine: Engine, piece: Piece) -> list[Violation]:
    """PT-4.8.4.7."""
    return bars(engine, piece, "spell", *("attack",) * (engine.options["spell_is_attack"] == "true"))


def modifiers(engine: Engine, layer: str, piece: Piece, strike: Strike | None = None) -> list[tuple[Modifier, Any]]:
    found: list[tuple[Modifier, Any]] = []
    for modifier, source in engine.powers(layer):
        if modifier.who(engine.position, source, piece) and (
            not modifier.strike or (strike and modifier.strike(engine, strike))
        ):
            found.append((modifier, source))
    return found


def _printed(engine: Engine, piece: Piece) -> tuple[Card | Leader | Undead, list[Part]]:
    for undead, source in engine.powers(UNDEAD) if piece.corpse else ():
        if source.seat == piece.seat:
            return undead, [Part(undead.power.key, "undead")]
    card: Card = engine.rules.cards.get(piece.card) or engine.card_of(piece)
    if not piece.leader:
        return card, []
    side = leader_card(engine, piece).leader
    return side, [Part(card.copies_leader.power.key, "copy")] if card.copies_leader and side is not card.leader else []


def strength(engine: Engine, piece: Piece, strike: Strike | None = None, boosts: tuple[Part, ...] = ()) -> Reading:
    """PT-7.1.9. Without a strike, bonuses that depend on the target or the kind of attack are left out."""
    side, parts = _printed(engine, piece)
    total = side.attack
    if engine.powers(MULTIPLY):
        total = _multiplied(engine, modifiers(engine, MULTIPLY, piece, strike), total, parts)
    for modifier, source in modifiers(engine, ATTACK, piece, strike):
        if more := modifier.value(engine.position, source):
            parts.append(Part(modifier.power.key, more))
            total += more
    for boost in boosts:
        parts.append(boost)
        total += int(boost.amount)
    total = max(total + piece.extra_attack, 0)
    if strike and engine.powers(MULTIPLY_ALL):
        total = _multiplied(engine, modifiers(engine, MULTIPLY_ALL, piece, strike), total, parts)
    return total, tuple(parts)


def _multiplied(engine: Engine, found: list[tuple[Modifier, Any]], total: int, parts: list[Part]) -> int:
    for modifier, source in found:
        more = total * (modifier.value(engine.position, source) - 1)
        parts.append(Part(modifier.power.key, more))
        total += more
    return total


def life(engine: Engine, piece: Piece) -> Reading:
    side, parts = _printed(engine, piece)
    total = side.life
    if engine.powers(MORE_LIFE):
        for modifier, source in modifiers(engine, MORE_LIFE, piece):
            parts.append(Part(modifier.power.key, more := modifier.value(engine.position, source)))
            total += more
    if engine.powers(LIFE):
        for modifier, source in modifiers(engine, LIFE, piece):
            fixed = modifier.value(engine.position, source)
            parts.append(Part(modifier.power.key, fixed - total))
            total = fixed
    return total + piece.extra_life, tuple(parts)


def lethal(engine: Engine, piece: Piece) -> bool:
    """PT-7.1.3."""
    return piece.damage >= life(engine, piece)[0]


def keyword_from(engine: Engine, piece: Piece, word: str) -> str:
    """The power that gives a piece a keyword, or nothing."""
    if piece.inert:
        return ""
    own = power_of(engine, piece)
    for power in (own, *lent_powers(engine, piece)) if engine.powers(LENDS) else (own,):
        for each in power.abilities if power else ():
            if type(each) is Keyword and each.word == word:
                return each.power.key
    for modifier, source in engine.powers(KEYWORD):
        if modifier.word == word and modifier.who(engine.position, source, piece):
            return modifier.power.key
    return ""


def derive(engine: Engine) -> Iterator[Derivation]:
    for piece in engine.position.pieces():
        if not piece.inert:
            yield build(Derivation, (f"{piece.slot}.attack", *strength(engine, piece)))
            yield build(Derivation, (f"{piece.slot}.life", *life(engine, piece)))
            words: tuple[str, ...] = ()
            parts: tuple[Part, ...] = ()
            for word in (INTERCEPT, RANGED_ATTACK):
                if power := keyword_from(engine, piece, word):
                    words, parts = (*words, word), (*parts, build(Part, (power, word)))
            yield build(Derivation, (f"{piece.slot}.keywords", words, parts))
