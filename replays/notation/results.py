"""Reads what follows the word `result`: the winner, then a match's score and how it ended."""

from __future__ import annotations

import re
from collections.abc import Mapping

from ...domain.core.moves import Unreadable
from ...domain.core.seats import Seat
from ...domain.core.text import say
from ...projections.results import DRAW, NO_WINNER, UNKNOWN_SCORE
from . import words
from .clauses import usage
from .lexicon import Phrases
from .openings import seated

_OUTCOMES = Phrases(words.OUTCOMES)
_MANNERS = Phrases(words.MANNERS)
SCORE = re.compile(r"\(?(?:([0-9]{1,2}) ?[-:ー] ?([0-9]{1,2})(?: ?[-:ー] ?([0-9]{1,2}))?|\?-\?)\)?")


def read_result(typed: list[str], players: Mapping[str, Seat]) -> tuple[str, ...]:
    text = " ".join(typed)
    if typed and not _OUTCOMES.match(typed):
        text = seated(text, players)
    score = SCORE.search(text)
    typed = SCORE.sub(" ", text, count=1).split()
    outcome = _OUTCOMES.match(typed) if typed else None
    manner = _MANNERS.match(typed, outcome[1]) if outcome and len(typed) > outcome[1] else ("", len(typed))
    if not outcome or not manner or manner[1] < len(typed):
        forms = "result A, result draw, result B 2-1, result none no-show"
        raise usage("result", f"{forms}, or result B and one of {', '.join(words.MANNERS)}")
    winner, how = outcome[0], manner[0]
    if winner == NO_WINNER and (score or how not in ("no-show", "penalty")):
        raise usage("result", "result none no-show, or result none penalty")
    if how == "bye" and (score or winner == DRAW):
        raise usage("result", "result A bye")
    return tuple(filter(None, (winner, score and _score(winner, score), how)))


def _score(winner: str, found: re.Match[str]) -> str:
    if not found[1]:
        return UNKNOWN_SCORE
    won, lost, drawn = (int(each or 0) for each in found.groups())
    if won != lost if winner == DRAW else won < lost:
        hint = say("Write the winner's games first, as in `result B 2-1`")
        raise Unreadable("the score {} does not fit this result", found[0], word=found[0], hint=hint)
    return f"{won}-{lost}-{drawn}" if drawn else f"{won}-{lost}"
