"""The Python interface of gibo. See docs/python.md.

>>> for record in read("final.gibo"):
...     print(audit(record).findings)
>>> load("final.gibo").facts(at=23, view="A")
>>> with Store("gibo.db") as store:
...     store.fork(store.add(load("final.gibo")).id, at=23, name="what-if", moves=["A pass"])
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..domain.core.moves import Unreadable
    from ..projections.languages import speaking
    from .auditing import audit
    from .errata import parse_errata, read_errata
    from .files import load, samples
    from .formatting import reformat
    from .game import Game
    from .junit import audit_case, write_junit
    from .notation.reader import parse, read
    from .overrides import Overrides
    from .regression.changes import Change
    from .regression.coverage import Coverage, coverage
    from .regression.extracting import extract
    from .regression.running import Regression, Stored, regress
    from .reports import Audit, Refusal, Report
    from .simulation import simulate
    from .store.errors import Conflict, StoreError
    from .store.games import Store
    from .tallies import plain_rows, statistics

__all__ = [
    "Audit",
    "Change",
    "Conflict",
    "Coverage",
    "Game",
    "Overrides",
    "Refusal",
    "Regression",
    "Report",
    "Store",
    "StoreError",
    "Stored",
    "Unreadable",
    "audit",
    "audit_case",
    "coverage",
    "extract",
    "load",
    "parse",
    "parse_errata",
    "plain_rows",
    "read",
    "read_errata",
    "reformat",
    "regress",
    "samples",
    "simulate",
    "speaking",
    "statistics",
    "write_junit",
]

# Each name loads when first used: auditing a file should not wait for the database libraries.
_HOMES = {
    "..domain.core.moves": ("Unreadable",),
    "..projections.languages": ("speaking",),
    ".auditing": ("audit",),
    ".errata": ("parse_errata", "read_errata"),
    ".files": ("load", "samples"),
    ".formatting": ("reformat",),
    ".game": ("Game",),
    ".junit": ("audit_case", "write_junit"),
    ".notation.reader": ("parse", "read"),
    ".overrides": ("Overrides",),
    ".regression.changes": ("Change",),
    ".regression.coverage": ("Coverage", "coverage"),
    ".regression.extracting": ("extract",),
    ".regression.running": ("Regression", "Stored", "regress"),
    ".reports": ("Audit", "Refusal", "Report"),
    ".simulation": ("simulate",),
    ".store.errors": ("Conflict", "StoreError"),
    ".store.games": ("Store",),
    ".tallies": ("plain_rows", "statistics"),
}


def __getattr__(name: str) -> object:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(module, __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
