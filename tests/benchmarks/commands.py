"""Every other command, on one game and on a hundred, as a process and as a Python call."""

import time
from itertools import count
from pathlib import Path

from gibo import replays
from gibo.replays import Game, Overrides, Store, read
from timing import GIBO, best, process, row, table

CHANGE = Overrides(options={"double_defeat": "draw"})
_names = count()


def _stored(file):
    store = Store(f"{next(_names)}.db")
    for record in read(file):
        store.add(Game.of(record))
    return store


def _jobs(file, games):
    """For each command, its arguments and the same job in Python."""
    store, address = _stored(file), f"{file}.db"
    process(GIBO, "import", file, "--store", address)
    ids, stored = [each.id for each in store.games()], ("--store", address)
    return {
        "import": ((file, "--store", f"{file}.new.db"), lambda: _stored(file)),
        "export": (stored, lambda: [store.load(id).text() for id in ids]),
        "audit": ((file,), lambda: list(map(replays.audit, read(file)))),
        "regress": ((file, "--option", "double_defeat=draw"), lambda: replays.regress(read(file), CHANGE)),
        "verify": (stored, lambda: [store.verify(id) for id in ids]),
        "rebuild": (stored, store.rebuild),
        "stats": (stored, lambda: replays.statistics(map(store.load, ids))),
        "publish": ((file, "-o", "site" if games > 1 else "page.html"), None),
        "simulate": (("pt", "--games", games), lambda: list(replays.simulate("pt", games))),
        "fmt": ((file,), lambda: list(replays.reformat(read(file)))),
        "analyse": ((file,), lambda: replays.analyse(replays.load(file))) if games == 1 else None,
    }


def every_command(texts):
    Path("1.gibo").write_text(texts[0], encoding="utf-8")
    Path("100.gibo").write_text("\n".join(texts[:100]), encoding="utf-8")
    sizes = _jobs("1.gibo", 1), _jobs("100.gibo", 100)
    table("Seconds", "1 game, command", "1 game, Python", "100 games, command", "100 games, Python")
    for name in sizes[0]:
        cells = []
        for args, call in (jobs[name] or (None, None) for jobs in sizes):
            cells.append("-" if args is None else f"{process(GIBO, name, *args)[0]:.2f}")
            cells.append(f"{best(call, 1, time.perf_counter)[0]:.3f}" if call else "-")
        row(f"`{name}`", *cells)
