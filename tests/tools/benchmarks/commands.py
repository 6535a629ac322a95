"""Every other command, on one game and on a hundred, as a process and as a Python call, which uses one core."""

import time
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from gibo import replays
from gibo.cli.page.replay import replay_page
from gibo.cli.page.site import write_site
from gibo.replays import Game, Store, read
from timing import GIBO, best, process, row, table

_names = count()


def _stored(file):
    store = Store(f"{next(_names)}.db")
    for record in read(file):
        store.add_record(record)
    return store


def _published(file, games):
    if games > 1:
        return write_site(map(Game.of, read(file)), "site-from-python")
    return Path("from-python.html").write_text(replay_page(replays.load(file)), encoding="utf-8")


def _jobs(file, games):
    """For each command, its arguments and the same job in Python."""
    store, address = _stored(file), f"{file}.db"
    process(GIBO, "import", file, "--store", address)
    ids, stored = [each.id for each in store.games()], ("--store", address)
    return {
        "import": ((file, "--store", f"{file}.new.db"), lambda: _stored(file)),
        "export": (stored, lambda: [store.export(id, events=True) for id in ids]),
        "audit": ((file,), lambda: list(map(replays.audit, read(file)))),
        "regress": (stored, lambda: replays.regress(map(store.load, ids))),
        "verify": (stored, lambda: list(store.verify())),
        "rebuild": (stored, store.rebuild),
        "stats": (stored, lambda: replays.statistics(map(store.load, ids))),
        "publish": ((file, "-o", "site" if games > 1 else "page.html"), lambda: _published(file, games)),
        "simulate": (("pt", "--games", games), lambda: list(replays.simulate("pt", games))),
        "fmt": ((file,), lambda: list(replays.reformat(read(file)))),
        "coverage": ((file,), lambda: replays.coverage(read(file))),
        "list": (stored, lambda: list(store.games())),
        "analyse": ((file, "--view", "all"), lambda: replays.analyse(replays.load(file))) if games == 1 else None,
    }


def _seconds(call):
    seconds, result = best(call, 1, time.perf_counter)
    assert result and not isinstance(result, Iterator), "the call has not done its work"
    return seconds


def every_command(texts):
    Path("1.gibo").write_text(texts[0], encoding="utf-8")
    Path("100.gibo").write_text("\n".join(texts[:100]), encoding="utf-8")
    sizes = _jobs("1.gibo", 1), _jobs("100.gibo", 100)
    table("Seconds", "1 game, command", "1 game, Python", "100 games, command", "100 games, Python")
    for name in sizes[0]:
        cells = []
        for args, call in (jobs[name] or (None, None) for jobs in sizes):
            cells.append("-" if args is None else f"{process(GIBO, name, *args):.2f}")
            cells.append(f"{_seconds(call):.3f}" if call else "-")
        row(f"`{name}`", *cells)
    _on_one_game(next(read("1.gibo")).header("id"))


def _on_one_game(id):
    lines = {
        "show": (id,),
        "log": (id,),
        "moves": (id, "--at", 20),
        "why": (id, "A.leader.damage"),
        "extract": (id, "--at", 20),
        "note": (id, "--at", 20, "A note."),
        "fork": (id, "--at", 20, "--name", "other"),
        "diff": (id, f"{id}/other"),
        "history": (id,),
        "withdraw": (id,),
        "restore": (id,),
    }
    table("Seconds, in a store of 100 games", "Command")
    for name, args in lines.items():
        row(f"`{name}`", f"{process(GIBO, name, *args, '--store', '100.gibo.db'):.2f}")
    for args in (("cards", "knight"), ("rules", "PT-4.8"), ("errata", "knight")):
        row(f"`{args[0]}`", f"{process(GIBO, *args):.2f}")
