"""The legal moves in a position, found by trying each at a strict table."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ...domain.core.answers import ClauseAnswers
from ...domain.core.definition import GameDefinition, Ruleset
from ...domain.core.engine import Refused
from ...domain.core.moves import Unanswered, Unreadable
from ...domain.core.position import Position
from ..notation.writer import write_clause


class LegalMove(NamedTuple):
    """A move with its questions unexpanded."""

    text: str
    verdict: str  # `legal`, or `unknown` where it depends on a card that the viewer has not seen
    asks: tuple[str, ...] = ()  # some answers to the first question that it would ask


def ending_verb(title: GameDefinition) -> str:
    """The move that ends a turn. In every game it can be spelt `end`."""
    verbs = title.words.verbs
    return next(verb for verb in verbs if "end" in (verb, *verbs[verb]))


def legal_moves(rules: Ruleset, position: Position) -> Iterator[LegalMove]:
    engine = rules.title.engine(rules, position.copy())
    engine.strict = True
    for move in [move for _, moves in engine.candidates() for move in moves]:
        if engine.entries:
            engine.position = position.copy()
        engine.reset(ClauseAnswers(()))
        verdict, asks = "legal", tuple[str, ...]()
        try:
            engine.play(move)
        except Refused:
            continue
        except Unanswered as question:
            asks = tuple(write_clause(option, rules, move.seat) for option in question.options)
            asks += ("…",) if question.more else ()
        except Unreadable:
            verdict = "unknown"
        yield LegalMove(write_clause(move, rules), "unknown" if engine.doubts else verdict, asks)
