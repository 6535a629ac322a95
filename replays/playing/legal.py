"""The legal moves in a position, for people to read."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

from ...domain.core.definition import GameDefinition
from ...domain.core.in_play import GameInPlay
from ...domain.core.moves import Clause
from ..notation.writer import write_clause


@dataclass(frozen=True)
class LegalMove:
    """A move without the answers to its questions."""

    head: Clause
    verdict: str  # `legal`, or `unknown` where it depends on a card that the viewer has not seen
    game: GameInPlay = field(repr=False, compare=False)

    @property
    def text(self) -> str:
        return write_clause(self.head, self.game.rules)

    @cached_property
    def asks(self) -> tuple[str, ...]:
        """Some answers to the first question that it would ask."""
        if not (question := self.game.unanswered(self.head)):
            return ()
        options = (write_clause(option, self.game.rules, self.head.seat) for option in question.options)
        return *options, *(["…"] if question.more else [])


def ending_verb(title: GameDefinition) -> str:
    """The move that ends a turn. In every game it can be spelt `end`."""
    verbs = title.words.verbs
    return next(verb for verb in verbs if "end" in (verb, *verbs[verb]))


def legal_moves(game: GameInPlay) -> list[LegalMove]:
    return [LegalMove(head, "legal" if sure else "unknown", game) for head, sure in game.legal_moves()]
