"""Clocks for the benchmark."""

import os
import subprocess
import sys
import time
from pathlib import Path

GIBO = str(Path(sys.executable).with_name("gibo"))


def best(job, runs=3, clock=time.process_time):
    """The shortest of some runs, in seconds, and the job's result."""
    times = []
    for _ in range(runs):
        start = clock()
        result = job()
        times.append(clock() - start)
    return min(times), result


def process(*command, runs=1, cores=None):
    """The shortest time of a whole process, and its peak memory in MB."""

    def run():
        pin = (lambda: os.sched_setaffinity(0, cores)) if cores else None
        quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
        with subprocess.Popen(list(map(str, command)), preexec_fn=pin, **quiet) as child:
            errors = child.stderr.read()
            _, status, usage = os.wait4(child.pid, 0)
        # Status 1 and 3 are verdicts, which take as long as any other.
        assert os.waitstatus_to_exitcode(status) != 2 and b"Traceback" not in errors, errors.decode()
        return usage.ru_maxrss / 1024

    return best(run, runs, time.perf_counter)


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def table(*heads):
    print()
    row(*heads)
    print("|---" * len(heads) + "|")


def against(ratio, target, *, at_most=False):
    met = ratio <= target if at_most else ratio >= target
    return f"{ratio:.2f}", f"{'≤' if at_most else '≥'} {target}", "met" if met else "**missed**"
