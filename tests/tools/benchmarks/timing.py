"""Clocks for the benchmark."""

import os
import subprocess
import sys
import time
from pathlib import Path

GIBO = str(Path(sys.executable).with_name("gibo"))
_LAUNCHER = """
import os, sys
print(os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)[2].ru_maxrss, file=sys.stderr)
"""


def best(job, runs=3, clock=time.process_time):
    """The shortest of some runs, in seconds, and the job's result."""
    times = []
    for _ in range(runs):
        start = clock()
        result = job()
        times.append(clock() - start)
    return min(times), result


def in_turn(*jobs):
    """The best run of each job. They take turns, so that a busy moment does not fall on only one."""
    rounds = [[best(job, 1) for job in jobs] for _ in range(7)]
    return [min(runs, key=lambda run: run[0]) for runs in zip(*rounds, strict=True)]


def _run(command, cores):
    pin = (lambda: os.sched_setaffinity(0, cores)) if cores else None
    quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    done = subprocess.run(list(map(str, command)), preexec_fn=pin, **quiet)
    # Status 1 and 3 are verdicts, which take as long as any other.
    assert done.returncode in (0, 1, 3) and b"Traceback" not in done.stderr, done.stderr.decode()
    return done.stderr


def process(*command, cores=None):
    """The time of a whole process."""
    return best(lambda: _run(command, cores), 1, time.perf_counter)[0]


def peak_memory(*command, cores=None):
    """In MB. A process inherits its parent's peak, so a small parent starts it."""
    return int(_run([sys.executable, "-S", "-c", _LAUNCHER, *command], cores).split()[-1]) / 1024


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def table(*heads):
    print()
    row(*heads)
    print("|---" * len(heads) + "|")


def against(ratio, target, *, at_most=False):
    met = ratio <= target if at_most else ratio >= target
    return f"{ratio:.2f}", f"{'≤' if at_most else '≥'} {target}", "met" if met else "**missed**"
