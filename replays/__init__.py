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
    from .auditing import audit
    from .files import load, samples
    from .formatting import reformat
    from .game import Game
    from .notation.reader import parse, read
    from .overrides import Overrides
    from .reports import Audit, Refusal, Report
    from .simulation import simulate
    from .store.errors import Conflict, StoreError
    from .store.games import Store

__all__ = [
    "Audit",
    "Conflict",
    "Game",
    "Overrides",
    "Refusal",
    "Report",
    "Store",
    "StoreError",
    "Unreadable",
    "audit",
    "load",
    "parse",
    "read",
    "reformat",
    "samples",
    "simulate",
]

# Each name loads when first used: auditing a file should not wait for the database libraries.
_HOMES = {
    "..domain.core.moves": ("Unreadable",),
    ".auditing": ("audit",),
    ".overrides": ("Overrides",),
    ".files": ("load", "samples"),
    ".formatting": ("reformat",),
    ".game": ("Game",),
    ".notation.reader": ("parse", "read"),
    ".reports": ("Audit", "Refusal", "Report"),
    ".simulation": ("simulate",),
    ".store.errors": ("Conflict", "StoreError"),
    ".store.games": ("Store",),
}


def __getattr__(name: str) -> object:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(module, __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
