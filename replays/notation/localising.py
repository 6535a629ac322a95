"""Moves in the reader's language. What is written here reads back as the same move."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from ...domain.core.definition import GameDefinition, Ruleset, ruleset
from ...domain.core.moves import Clause, Move
from ...projections.languages import language
from ...projections.narration import Narrator
from .lexicon import lexicon
from .stored import stored_move

if TYPE_CHECKING:
    from .move_writer import MoveWriter


@lru_cache(maxsize=32)
def _writer(game: Ruleset | GameDefinition, language: str) -> MoveWriter:
    from .move_writer import MoveWriter  # English output does not wait for the grammar

    return MoveWriter(lexicon(game if isinstance(game, Ruleset) else _every_card(game)), language)


def _every_card(title: GameDefinition) -> Ruleset:
    rules = ruleset(title, packs=title.printed + title.unprinted)
    for card in title.chosen:
        rules = rules.declaring(card)
    return rules


def local_move(move: Move | str, game: Ruleset | GameDefinition) -> str:
    """A statement in the current language, ready to type. A text is one in canonical notation, as JSON has it."""
    if isinstance(move, str):
        if language() == "en":
            return move
        move = stored_move(move)
    writer = _writer(game, language())
    return " ".join(filter(None, ("; ".join(writer.clauses(move.clauses)), move.mark and writer.mark(move.mark))))


def local_clause(clause: Clause | str, game: Ruleset | GameDefinition, mover: str = "") -> str:
    """One answer to a move's question. The seat is left out where it is the `mover`'s."""
    if isinstance(clause, str):
        if language() == "en":
            return clause
        mover = mover or ("" if clause[:2] in ("A ", "B ") else "A")
        clause = stored_move(f"{mover or 'A'} move; {clause}").answers[0]
    return _writer(game, language()).clause(clause, [Clause("", (), mover or clause.seat)], mover, move=False)


def local_facts(text: str, game: Ruleset | GameDefinition) -> str:
    """Paths or facts in canonical notation, such as `B.v1.damage=3`, in the current language."""
    return Narrator(game.shown if isinstance(game, Ruleset) else game).facts(text)
