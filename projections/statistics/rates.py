"""A share of a count, and how far to trust it."""

from __future__ import annotations

from math import sqrt
from typing import NamedTuple

_Z = 1.959964  # 95% of a normal distribution lies within this many deviations


class Rate(NamedTuple):
    hits: int
    total: int

    @property
    def value(self) -> float:
        return self.hits / self.total

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which stays honest for a handful of games and at 0% or 100%."""
        middle = self.hits + _Z**2 / 2
        spread = _Z * sqrt(self.hits * (1 - self.value) + _Z**2 / 4)
        scale = self.total + _Z**2
        return max((middle - spread) / scale, 0.0), min((middle + spread) / scale, 1.0)


class Share(NamedTuple):
    """A rate that is a mean of others or a tie-break, and has no interval."""

    value: float


def rate(hits: int, total: int) -> Rate | None:
    return Rate(hits, total) if total else None
