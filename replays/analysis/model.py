"""A player's chance to win: a logistic model over the features of a position, fitted by self-play."""

from __future__ import annotations

import tomllib
from functools import cache
from importlib.resources import files
from math import exp, fsum
from typing import Any, Final

from ...domain.core.definition import GameDefinition
from ...domain.core.engine import Engine
from ...domain.core.evaluation import Evaluation, evaluation
from ...domain.core.seats import SEATS, Seat

WON: Final = 50.0  # the score of a game that is won, which no other position reaches


class Model:
    """A score is the logarithm of the odds to win. A draw counts as half a win."""

    def __init__(self, evaluation: Evaluation, weights: dict[str, float]) -> None:
        self.evaluation = evaluation
        self.weights = weights

    def score(self, engine: Engine[Any], seat: Seat) -> float:
        winner: str = engine.position.winner
        if winner:
            return WON if winner == seat else -WON if winner in SEATS else 0.0
        weight = self.weights.get
        # `sum` rounds differently in each version of Python, and a last digit can decide between two moves.
        a, b = [
            fsum([weight(name, 0) * size for name, size in side.items()]) for side in self.evaluation.features(engine)
        ]
        return max(min(a - b if seat == "A" else b - a, WON / 2), -WON / 2)


def chance(score: float) -> float:
    return 1 / (1 + exp(-score))


@cache
def model_of(title: GameDefinition) -> Model | None:
    """None for a game that has no features."""
    features = evaluation(title)
    if not features:
        return None
    return Model(features, tomllib.loads(files(title.package).joinpath("model.toml").read_text("utf-8"))["weights"])
