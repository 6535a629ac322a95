"""A table's cells in words, for a terminal and a page alike."""

from __future__ import annotations

from ..narration import Narrator
from .rates import Rate, Share
from .sheets import Pick
from .tables import Cell, Table


def worded(cell: Cell, narrator: Narrator) -> str:
    if isinstance(cell, Rate):
        return f"{cell.value:.0%}"
    if isinstance(cell, Share):
        return f"{int(1000 * cell.value + 0.5) / 10}%"  # a half goes up, as on paper
    if isinstance(cell, Pick):
        return narrator.say(cell.name)
    return "–" if cell is None else f"{cell:.1f}" if isinstance(cell, float) else str(cell)


def interval(rate: Rate) -> str:
    low, high = rate.interval
    return f"({100 * low:.0f}–{100 * high:.0f})"


def value(cell: Rate | Share | float | None) -> float:
    """The number to sort by. An empty cell comes below every other."""
    return -1 if cell is None else round(cell.value if isinstance(cell, Rate | Share) else cell, 6)


def numeric(table: Table) -> list[bool]:
    return [not isinstance(cell, Pick | str) for cell in table.rows[0].values()]
