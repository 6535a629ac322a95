"""Moves in the reader's language. What is written here reads back as the same move."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache

from ...domain.core.definition import GameDefinition, Ruleset, ruleset
from ...domain.core.moves import Clause, Move
from ...projections.languages import language
from .lexicon import Lexicon, lexicon
from .sentences import CLAUSE, MOVE, Said
from .statements import LineReader
from .stored import stored_move
from .translation import Speller
from .writer import implied_seat


class MoveWriter(Speller):
    """Writes a sentence where the reader would understand it so, and otherwise keeps the verb first."""

    def __init__(self, names: Lexicon, language: str) -> None:
        super().__init__(names, language)
        self.reader = LineReader(names, {}).sentence_reader()

    def clause(self, clause: Clause, earlier: Sequence[Clause], implied: str, *, move: bool) -> str:
        """`earlier` are the clauses of its own move, or, if it is a `move`, those of the move above."""
        text = self.sentence(clause, implied, move=move)
        if self.language == "en" or not clause.seat:
            return text
        said = self.reader.guess(text, self.reader.context(earlier, joined=not move))
        same = [Said(kind, Clause(*each[:4])) for kind, each in said] == [
            Said(MOVE if move else CLAUSE, Clause(*clause[:4]))
        ]
        return text if same else self.verb_first(clause, implied, move=move)

    def clauses(self, clauses: Sequence[Clause], above: Sequence[Clause] = ()) -> Iterator[str]:
        for index, clause in enumerate(clauses):
            yield self.clause(clause, clauses[:index] or above, implied_seat(clauses, index), move=not index)


@lru_cache(maxsize=32)
def _writer(game: Ruleset | GameDefinition, language: str) -> MoveWriter:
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
    return text if language() == "en" else _writer(game, language()).terms(text)
