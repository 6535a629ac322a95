"""The legal moves in a position, found by trying each at a strict table."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ..domain.core.answers import ClauseAnswers
from ..domain.core.moves import Unanswered, Unreadable
from ..domain.core.position import Position
from ..domain.core.table import Refused
from ..domain.core.title import Ruleset, Title
from .notation.writer import write_clause


class LegalMove(NamedTuple):
    """A move with its questions unexpanded."""

    text: str
    verdict: str  # `legal`, or `unknown` where it depends on a card that the viewer has not seen
    asks: tuple[str, ...] = ()  # some answers to the first question that it would ask


def ending_verb(title: Title) -> str:
    """The move that ends a turn. In every game it can be spelt `end`."""
    verbs = title.words.verbs
    return next(verb for verb in verbs if "end" in (verb, *verbs[verb]))


def legal_moves(rules: Ruleset, position: Position) -> Iterator[LegalMove]:
    table = rules.title.table(rules, position.copy())
    table.strict = True
    for move in [move for _, moves in table.candidates() for move in moves]:
        if table.entries:
            table.position = position.copy()
        table.reset(ClauseAnswers(()))
        verdict, asks = "legal", tuple[str, ...]()
        try:
            table.play(move)
        except Refused:
            continue
        except Unanswered as question:
            asks = tuple(write_clause(option, rules, move.seat) for option in question.options)
            asks += ("…",) if question.more else ()
        except Unreadable:
            verdict = "unknown"
        yield LegalMove(write_clause(move, rules), "unknown" if table.doubts else verdict, asks)
