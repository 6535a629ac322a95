"""Runs the same commands on both builds, and fails where their bytes differ. Usage: compare_builds.py GIBO GIBO"""

import sqlite3
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from difflib import unified_diff
from itertools import islice
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# Each revision has a random salt, on which its seals depend.
UNSALTED = """SELECT state FROM stored_events WHERE topic NOT LIKE 'revision-opened.%' AND topic NOT LIKE 'sealed.%'
ORDER BY rowid"""


def outputs(program, build):
    """What each command printed."""
    printed = {}
    with tempfile.TemporaryDirectory() as folder:

        def gibo(*args, into=""):
            done = subprocess.run([Path(program).absolute(), *args], cwd=folder, capture_output=True)
            # Status 1 and 3 are verdicts.
            assert done.returncode in (0, 1, 3) and done.stdout, (build, args, done.stderr.decode())
            printed[" ".join(map(str, args))] = done.stdout
            if into:
                Path(folder, into).write_bytes(done.stdout)

        gibo("--version")
        assert printed.pop("--version").decode().strip().endswith(f"({build})"), f"{program} is not {build}"
        for kind in ("pt", "gg"):
            for view, seed in (("all", "1"), ("public", "2")):
                games = f"{kind}-{view}.gibo"
                gibo("simulate", kind, "--games", "20", "--seed", seed, "--view", view, into=games)
                gibo("audit", games, "--json")
                gibo("import", games)
            gibo("simulate", kind, "--players", "greedy,random", "--seed", "3")
        gibo("export", "--no-events")
        with closing(sqlite3.connect(Path(folder, "gibo.db"))) as store:
            printed["import, and its stored events"] = b"\n".join(state for (state,) in store.execute(UNSALTED))
        gibo("stats", "--json")
        gibo("vocabulary")
        gibo("audit", ROOT / "tests/cases", "--json")
        for sample in ("pixel-tactics.gibo", "gun-and-gun.gibo"):
            gibo("analyse", ROOT / "replays/samples" / sample, "--json")
    return printed


def main(*programs):
    with ThreadPoolExecutor() as threads:
        interpreted, compiled = threads.map(outputs, programs, ("interpreted", "compiled"))
    differing = [command for command in interpreted if interpreted[command] != compiled[command]]
    for command in differing:
        lines = (each[command].decode().splitlines() for each in (interpreted, compiled))
        print(f"gibo {command}", *islice(unified_diff(*lines, "interpreted", "compiled", lineterm=""), 20), sep="\n")
    print(f"{len(differing)} of {len(interpreted)} commands differ between the builds")
    return bool(differing)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
