"""Reading a piece's powers, attack, life and keywords. Modifiers apply on reading; nothing here writes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeAlias

from ..core.event_values import Part
from ..core.events import Derivation
from ..core.powers import Power, ability
from ..core.rules import Violation
from ..core.seats import RIVAL
from ..core.text import say
from ..core.tuples import build
from . import catalogue as PT
from .abilities import ATTACK, COMMANDED, KEYWORDS, LIFE, STRENGTH, Card, Command, Keyword, Spell, Strike
from .engine import Engine
from .grid import LEADER_SLOT
from .pending import Castable, SpellChoice
from .position import Piece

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
    card: Card = engine.rules.cards[piece.card]
    return card.rows[piece.row if given < 0 else given]


def spells_of(engine: Engine, piece: Piece) -> dict[str, Castable]:
    own = ability(power_of(engine, piece), Spell)
    found = {own.power.key.rpartition(".")[2]: build(Castable, (own, ""))} if own else {}
    if piece.leader or piece.corpse or not engine.powers(SpellChoice):
        return found
    return engine.replaced(SpellChoice(piece, found)).spells


def lacks_data(engine: Engine, piece: Piece) -> bool:
    """Whether its power is not known, so that it may have any keyword, or a spell."""
    power = power_of(engine, piece)
    return power.unchecked if power else not piece.corpse and engine.rules.cards[piece.card].declared


def can_cast(engine: Engine, piece: Piece) -> bool:
    return bool(ability(power_of(engine, piece), Spell) or spells_of(engine, piece)) or lacks_data(engine, piece)


def commanded(engine: Engine, seat: str, verb: str, piece: Piece) -> Command | None:
    """What lets a player take an action with a piece that is no character of theirs."""
    found = engine.powers(COMMANDED) and engine.passives(COMMANDED, piece, (seat, verb))
    return found[0][0] if found else None


def bars(engine: Engine, piece: Piece, *deeds: str) -> list[Violation]:
    """PT-1.12: the bans on a piece's `attack`, `ranged` attack or `spell`, or on an `order` of a leader's player."""
    found: list[Violation] = []
    for deed in deeds:
        for ban, source in engine.passives(deed, piece) if engine.powers(deed) else ():
            truce = engine.position.ceasefire and engine.options["ceasefire_passives"] == "suspended"
            if not (truce and source.seat != piece.seat):
                found.append(Violation(PT.R1_12, say("{:power} forbids this", ban.power.key), ban.power.key))
    return found


def spell_bars(engine: Engine, piece: Piece) -> list[Violation]:
    """PT-4.8.4.7."""
    return bars(engine, piece, "spell", *("attack",) * (engine.options["spell_is_attack"] == "true"))


def _printed(engine: Engine, piece: Piece) -> tuple[int, int, list[Part]]:
    """Its attack and its life. A corpse that counts as a hero has only the numbers that a power gives it."""
    if piece.corpse and not piece.inert:
        return 0, 0, []
    card: Card = engine.rules.cards.get(piece.card) or engine.card_of(piece)
    if not piece.leader:
        return card.attack, card.life, []
    side = leader_card(engine, piece).leader
    copied = [Part(card.copies_leader.power.key, "copy")] if card.copies_leader and side is not card.leader else []
    return side.attack, side.life, copied


def strength(engine: Engine, piece: Piece, strike: Strike | None = None, boosts: tuple[Part, ...] = ()) -> Reading:
    """PT-7.1.9. Without a strike, bonuses that depend on the target or the kind of attack are left out."""
    total, _, parts = _printed(engine, piece)
    total = engine.modified(ATTACK, total, piece, strike, parts)
    for boost in boosts:
        parts.append(boost)
        total += int(boost.amount)
    total = max(total + piece.extra_attack, 0)
    if strike:
        total = engine.modified(STRENGTH, total, piece, strike, parts)
    return total, tuple(parts)


def life(engine: Engine, piece: Piece) -> Reading:
    _, total, parts = _printed(engine, piece)
    return engine.modified(LIFE, total, piece, None, parts) + piece.extra_life, tuple(parts)


def lethal(engine: Engine, piece: Piece) -> bool:
    """PT-7.1.3."""
    return piece.damage >= life(engine, piece)[0]


def keyword_from(engine: Engine, piece: Piece, word: str) -> str:
    """The power that gives a piece a keyword, or nothing."""
    if piece.inert:
        return ""
    own = power_of(engine, piece)
    for each in own.abilities if own else ():
        if type(each) is Keyword and each.word == word:
            return each.power.key
    return engine.power_on(KEYWORDS[word], piece)


def derive(engine: Engine, *, only_changes: bool = False) -> Iterator[Derivation]:
    for piece in engine.position.pieces():
        if piece.inert:
            continue
        total, parts = strength(engine, piece)
        if total != piece.attack or not only_changes:
            yield Derivation(f"{piece.slot}.attack", total, parts)
        total, parts = life(engine, piece)
        if total != piece.life or not only_changes:
            yield Derivation(f"{piece.slot}.life", total, parts)
        keywords: tuple[str, ...] = ()
        for word in KEYWORDS:
            if keyword_from(engine, piece, word):
                keywords += (word,)
        if keywords != piece.keywords or not only_changes:
            parts = tuple([Part(keyword_from(engine, piece, word), word) for word in keywords])
            yield Derivation(f"{piece.slot}.keywords", keywords, parts)
