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
    from .analysis.wins import Analysis, Escape, Win, analyse
    from .analysis.writing import annotated, store_wins
    from .auditing import audit
    from .comparing import Diff, Without, diff, without
    from .desk.answer import Answer
    from .desk.asking import ask
    from .desk.deciding import Decision, record_ruling
    from .desk.explaining import Explanation, why
    from .desk.previews import Preview, preview
    from .desk.sketch import sketch
    from .desk.slips import Slip, slip
    from .entry import Asked, Draft, Entry
    from .errata import parse_errata, read_errata
    from .files import load, samples
    from .formatting import reformat
    from .game import Game
    from .junit import audit_case, write_junit
    from .lookup import find_cards, find_rules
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
    "Analysis",
    "Answer",
    "Asked",
    "Audit",
    "Change",
    "Conflict",
    "Coverage",
    "Decision",
    "Diff",
    "Draft",
    "Entry",
    "Escape",
    "Explanation",
    "Game",
    "Overrides",
    "Preview",
    "Refusal",
    "Regression",
    "Report",
    "Slip",
    "Store",
    "StoreError",
    "Stored",
    "Unreadable",
    "Win",
    "Without",
    "analyse",
    "annotated",
    "ask",
    "audit",
    "audit_case",
    "coverage",
    "diff",
    "extract",
    "find_cards",
    "find_rules",
    "load",
    "parse",
    "parse_errata",
    "plain_rows",
    "preview",
    "read",
    "read_errata",
    "record_ruling",
    "reformat",
    "regress",
    "samples",
    "simulate",
    "sketch",
    "slip",
    "speaking",
    "statistics",
    "store_wins",
    "why",
    "without",
    "write_junit",
]

# Each name loads when first used: auditing a file should not wait for the database libraries.
_HOMES = {
    "..domain.core.moves": ("Unreadable",),
    "..projections.languages": ("speaking",),
    ".analysis.wins": ("Analysis", "Escape", "Win", "analyse"),
    ".analysis.writing": ("annotated", "store_wins"),
    ".auditing": ("audit",),
    ".comparing": ("Diff", "Without", "diff", "without"),
    ".desk.answer": ("Answer",),
    ".desk.asking": ("ask",),
    ".desk.deciding": ("Decision", "record_ruling"),
    ".desk.explaining": ("Explanation", "why"),
    ".desk.previews": ("Preview", "preview"),
    ".desk.sketch": ("sketch",),
    ".desk.slips": ("Slip", "slip"),
    ".entry": ("Asked", "Draft", "Entry"),
    ".errata": ("parse_errata", "read_errata"),
    ".files": ("load", "samples"),
    ".formatting": ("reformat",),
    ".game": ("Game",),
    ".junit": ("audit_case", "write_junit"),
    ".lookup": ("find_cards", "find_rules"),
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
