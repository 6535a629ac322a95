"""An event's tables as a result."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from pydantic import RootModel

from ...projections.languages import speaking
from ...projections.statistics.tables import Table
from ..tournament.statistics import Plain, plain_rows


class TablesResult(RootModel[dict[str, dict[str, list[dict[str, Plain]]]]]):
    """For each title, the rows of each table."""

    @classmethod
    def of(cls, tables: Sequence[Table]) -> Self:
        rows: dict[str, dict[str, list[dict[str, Plain]]]] = {}
        with speaking("en"):
            for table in tables:
                rows.setdefault(table.title.name, {}).setdefault(table.key, []).extend(plain_rows(table))
        return cls(rows)
