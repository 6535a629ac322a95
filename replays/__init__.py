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
    from .analysis.analysis import Analysis, analyse
    from .analysis.comparing import Diff, Without, diff, without
    from .analysis.wins import Escape, Win
    from .analysis.writing import annotated, store_wins
    from .auditing.audit import audit
    from .auditing.formatting import reformat
    from .auditing.junit import audit_case, write_junit
    from .auditing.reports import Audit, Refusal, Report
    from .cards.errata import parse_errata, read_errata
    from .cards.lookup import find_cards, find_powers, find_rules
    from .cards.overrides import Overrides
    from .cards.pack_templates import new_pack
    from .cards.packs import check_pack, read_pack, write_pack
    from .cards.playtest import playtest
    from .judge.answer import Answer
    from .judge.asking import ask
    from .judge.deciding import Decision, record_ruling
    from .judge.explaining import Explanation, why
    from .judge.previews import Preview, preview
    from .judge.sketch import sketch
    from .judge.slips import Slip, slip
    from .notation.reader import parse, read
    from .playing.entry import Asked, Draft, Entry
    from .playing.files import load, samples
    from .playing.game import Game
    from .playing.simulation import simulate
    from .regression.changes import Change
    from .regression.coverage import Coverage, coverage
    from .regression.extracting import extract
    from .regression.running import Regression, Stored, regress
    from .service.service import Service
    from .store.errors import Conflict, StoreError
    from .store.games import Store
    from .tournament.statistics import plain_rows, statistics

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
    "Service",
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
    "check_pack",
    "coverage",
    "diff",
    "extract",
    "find_cards",
    "find_powers",
    "find_rules",
    "load",
    "new_pack",
    "parse",
    "parse_errata",
    "plain_rows",
    "playtest",
    "preview",
    "read",
    "read_errata",
    "read_pack",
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
    "write_pack",
]

# Each name loads when first used: auditing a file should not wait for the database libraries.
_HOMES = {
    "..domain.core.moves": ("Unreadable",),
    "..projections.languages": ("speaking",),
    ".analysis.analysis": ("Analysis", "analyse"),
    ".analysis.wins": ("Escape", "Win"),
    ".analysis.writing": ("annotated", "store_wins"),
    ".auditing.audit": ("audit",),
    ".analysis.comparing": ("Diff", "Without", "diff", "without"),
    ".judge.answer": ("Answer",),
    ".judge.asking": ("ask",),
    ".judge.deciding": ("Decision", "record_ruling"),
    ".judge.explaining": ("Explanation", "why"),
    ".judge.previews": ("Preview", "preview"),
    ".judge.sketch": ("sketch",),
    ".judge.slips": ("Slip", "slip"),
    ".playing.entry": ("Asked", "Draft", "Entry"),
    ".cards.errata": ("parse_errata", "read_errata"),
    ".playing.files": ("load", "samples"),
    ".auditing.formatting": ("reformat",),
    ".playing.game": ("Game",),
    ".auditing.junit": ("audit_case", "write_junit"),
    ".cards.lookup": ("find_cards", "find_powers", "find_rules"),
    ".cards.pack_templates": ("new_pack",),
    ".cards.packs": ("check_pack", "read_pack", "write_pack"),
    ".cards.playtest": ("playtest",),
    ".notation.reader": ("parse", "read"),
    ".cards.overrides": ("Overrides",),
    ".regression.changes": ("Change",),
    ".regression.coverage": ("Coverage", "coverage"),
    ".regression.extracting": ("extract",),
    ".regression.running": ("Regression", "Stored", "regress"),
    ".auditing.reports": ("Audit", "Refusal", "Report"),
    ".playing.simulation": ("simulate",),
    ".service.service": ("Service",),
    ".store.errors": ("Conflict", "StoreError"),
    ".store.games": ("Store",),
    ".tournament.statistics": ("plain_rows", "statistics"),
}


def __getattr__(name: str) -> object:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(module, __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
