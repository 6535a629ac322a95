"""The odds of unseen cards, which `analyse` and `why` both give."""

from __future__ import annotations

from typing import Self

from ..analysis.odds import ASSUMPTION, Odds
from .results import Drawn, Localised, Result


class OddsResult(Result):
    """Each card's chance to lie in the zone or, for a deck, to be the next draw. It is null where it cannot be told."""

    zone: str
    at: int
    next_draw: bool
    cards: dict[str, float | None]
    assumption: Localised
    odds: Drawn[Odds]

    @classmethod
    def of(cls, odds: Odds) -> Self:
        return cls.copied(odds, cards=dict(odds.cards), assumption=ASSUMPTION, odds=odds)
