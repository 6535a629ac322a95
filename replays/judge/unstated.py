"""Whether a move is illegal only because of something that the judge left out of the position."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...domain.core.definition import Ruleset
from ...domain.core.position import Value
from ...domain.core.seats import OMNISCIENT, SEATS
from ..auditing.reports import Refusal
from ..notation.reader import parse
from ..notation.record import Record
from ..playing.game import Game
from .answer import FactMap
from .trials import Tried, as_known, attempts


def deciding_defaults(
    game: Game, question: Record, tried: Sequence[Tried], rules: Ruleset, defaults: FactMap, involved: Sequence[str]
) -> FactMap:
    """The defaults with another value of which the illegal move would keep a rule that it breaks."""
    if game.steps[-1].said.kind != "set":
        return {}

    def mends(fact: str) -> bool:
        try:
            other = Game.of(next(parse(f"{game.text().rstrip()} {fact}")), game.overrides)
        except Refusal:
            return False
        again = attempts(as_known(other.steps, question, rules, OMNISCIENT), question.statements[: len(tried)])
        return len(again) == len(tried) and not _broken(again[-1]) >= _broken(tried[-1])

    return {
        path: value
        for path, value in defaults.items()
        if any(mends(f"{path}={other}") for other in _other_values(path, value, rules, involved))
    }


def _broken(tried: Tried) -> set[str]:
    return {violation.rule for violation in tried.violations}


def _other_values(path: str, value: Value | None, rules: Ruleset, involved: Sequence[str]) -> Iterator[str]:
    """Those that are easily forgotten: whose turn and which part of the round it is, and which guns are in play."""
    if isinstance(value, tuple):
        for card in (
            card for card in involved if card not in value and card in rules.cards and rules.cards[card].public
        ):
            yield from (",".join(card if each == out else each for each in value) for out in value)
    elif isinstance(value, str) and "." not in path and path not in ("winner", "first"):
        yield from (each for each in (SEATS if value in SEATS else rules.title.words.terms) if each != value)
