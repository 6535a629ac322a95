"""The facts in which two positions differ."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from ..domain.core.position import Value, same


class FactChange(NamedTuple):
    path: str
    before: Value | None  # None where there is no such fact
    after: Value | None


def changed_facts(old: Mapping[str, Value | None], new: Mapping[str, Value | None]) -> list[FactChange]:
    """Lists compare in any order."""
    if old == new:
        return []
    pairs = ((path, old.get(path), new.get(path)) for path in {**old, **new})
    return [FactChange(path, one, other) for path, one, other in pairs if not same(one, other)]
