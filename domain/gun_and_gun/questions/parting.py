"""One clause that answers several questions of an effect, as `target B.enra, A.kodama` does."""

from __future__ import annotations

from collections.abc import Iterator

from ...core.definition import Ruleset
from ...core.moves import Clause


def parts_of(rules: Ruleset, clause: Clause) -> Iterator[tuple[Clause, Clause]]:
    """Each item of a list of cards or places, and the list without it."""
    items = _items(rules, clause)
    for at, item in enumerate(items if len(items) > 1 else ()):
        rest: list[str] = []
        for other in items[:at] + items[at + 1 :]:
            rest += other[1:] if len(other) > 1 and other[0] in rest else other
        yield clause.saying(item), clause.saying(tuple(rest))


def _items(rules: Ruleset, clause: Clause) -> list[tuple[str, ...]]:
    """A card goes with the place that was named last."""
    items: list[tuple[str, ...]] = []
    place: tuple[str, ...] = ()
    for arg in clause.args:
        if not rules.is_card(arg.removeprefix("+")):
            items.append(place := (arg,))
        elif items[-1:] == [place]:
            items[-1] += (arg,)
        else:
            items.append((*place, arg))
    return items
