"""Writes moves that read back as they were meant."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...domain.core.moves import Clause
from .deeds import CLAUSE, MOVE
from .lexicon import Lexicon
from .statements import LineReader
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
        same = [(each.kind, each.clause[:4]) for each in said] == [(MOVE if move else CLAUSE, clause[:4])]
        return text if same else self.verb_first(clause, implied, move=move)

    def clauses(self, clauses: Sequence[Clause], above: Sequence[Clause] = ()) -> Iterator[str]:
        for index, clause in enumerate(clauses):
            yield self.clause(clause, clauses[:index] or above, implied_seat(clauses, index), move=not index)
