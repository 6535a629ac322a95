"""`make bench`: gibo and its peers in one run. Usage: bench.py [SEED] [PART...]"""

import compileall
import contextlib
import gc
import os
import subprocess
import sys
import tempfile
from functools import partial
from itertools import chain
from pathlib import Path

import commands
import gibo.cli
import peers
import serving
import stepping
import storing
from gibo.replays import Game, audit, parse, simulate
from gibo.replays.notation.lexicon import lexicon
from timing import GIBO, against, in_turn, peak_memory, process, row, table

TITLES = {"Pixel Tactics": ("pt", ["box-1"]), "Gun and Gun": ("gg", ["base"])}
ASK = ("--game", "pt", "--set", "A.v1=fighter B.v1=knight", "A attack v1 B.v1")


def audit_all(text):
    lexicon.cache_clear()  # the reader remembers words and moves, and would know all of a text that it has read before
    results = list(map(audit, parse(text)))
    assert all(result.ok for result in results)
    return sum(result.moves for result in results)


def replay(seed, games):
    jobs = {"python-chess, `read_game`": peers.chess_job(seed), "pokerkit, `HandHistory`": peers.pokerkit_job(seed)}
    for name, (kind, first) in TITLES.items():
        for cards, label in ((first, first[0]), ((), "all packs")):
            for view, seen in (("all", "all cards seen"), ("public", "public view")):
                text = "\n".join(simulate(kind, 50, seed, view=view, cards=cards))
                jobs[f"{name}, {label}, {seen}"] = partial(audit_all, text)
    chess, poker, *ours = (moves / seconds for seconds, moves in in_turn(*jobs.values()))
    table("Checked replay from text, one core", "Moves a second", "Of python-chess", "Times pokerkit")
    for name, rate in zip(jobs, (chess, poker, *ours), strict=True):
        row(name, f"{rate:,.0f}", f"{rate / chess:.2f}", f"{rate / poker:.1f}")


def _timed(what, seconds, base, target):
    row(what, f"{seconds * 1000:.0f} ms against {base * 1000:.0f} ms", *against(seconds / base, target, at_most=True))


def _processes(text):
    Path("one.gibo").write_text(text, encoding="utf-8")
    process(GIBO, "import", "one.gibo")
    imports = (
        "import click, eventsourcing.application, eventsourcing.sqlite; from pydantic import BaseModel, TypeAdapter"
    )
    jobs = {"`show` on a stored game": ("show", next(parse(text)).header("id")), "`ask`": ("ask", *ASK)}
    jobs["`audit` of one file"] = ("audit", "one.gibo")
    bare = [(sys.executable, "-c", code) for code in (imports, "import click")]
    lines = [*bare, (GIBO, "--help"), *((GIBO, *args) for args in jobs.values())]
    rounds = [[process(*line) for line in lines] for _ in range(15)]
    libraries, click, help_, *ours = map(min, zip(*rounds, strict=True))
    for what, seconds in zip(jobs, ours, strict=True):
        _timed(f"{what}, against importing the libraries", seconds, libraries, 2)
    _timed("`--help`, against importing click", help_, click, 2)


def _growth(texts):
    one_core = {min(os.sched_getaffinity(0))}
    for size in (500, 5000):
        # The games repeat, which no cache can make use of: only single words are remembered.
        Path(f"{size}.gibo").write_text("\n".join(texts * (size // len(texts))), encoding="utf-8")
    # The small job is run ten times, since a short run alone may fall wholly in a quiet moment or in a busy one.
    small = sum(process(GIBO, "audit", "500.gibo", cores=one_core) for _ in range(10)) / 10
    large = process(GIBO, "audit", "5000.gibo", cores=one_core)
    small_peak, peak = (peak_memory(GIBO, "audit", f"{n}.gibo", cores=one_core) for n in (500, 5000))
    both = process(GIBO, "audit", "5000.gibo", cores=set(sorted(os.sched_getaffinity(0))[:2]))
    row("`audit` of 5,000 games, two cores", f"{both:.1f} s against {large:.1f} s", *against(large / both, 1.7))
    _timed("Ten times the games", large, small, 11)
    row(
        "Their peak memory",
        f"{peak:.0f} MB against {small_peak:.0f} MB",
        *against(peak / small_peak, 1.1, at_most=True),
    )
    rounds = (
        "A move v1 v2\nA pass\nB pass\n"
        + "A pass\nB pass\n" * 2
        + "B pass\nA move v2 v1\nA pass\n"
        + "B pass\nA pass\n" * 2
    )
    lengths = (f"game: pt\nset A.v1=knight\n{rounds * n}" * copies for n, copies in ((100, 10), (1000, 1)))
    (short, _), (long, _) = in_turn(*(partial(audit_all, text) for text in lengths))
    _timed("A game ten times as long", long, short / 10, 11)


def targets(seed, games):
    table("What", "Measured", "Ratio", "Target", "")
    storing.beside_the_stock_aggregate(games[:30])
    _processes(games[0])
    stepping.slowest_steps([Game.of(next(parse(text))) for text in games[:4]])
    _growth(games)
    storing.at_two_sizes(games[0])


def web(seed, games):
    serving.run()


def others(seed, games):
    commands.every_command(games)


def main(seed="2027", *parts):
    # An editable install may have no bytecode yet, which an installed gibo always has.
    for folder in ("domain", "projections", "replays", "cli"):
        compileall.compile_dir(Path(gibo.cli.__file__).parent.parent / folder, quiet=1)
    each = (simulate(kind, 50, int(seed), cards=cards) for kind, cards in TITLES.values())
    games = list(chain.from_iterable(zip(*each, strict=True)))
    gc.freeze()
    subprocess.run([GIBO, "--version"], check=True)
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for part in (replay, targets, web, others):
            if not parts or part.__name__ in parts:
                part(int(seed), games)


if __name__ == "__main__":
    main(*sys.argv[1:])
