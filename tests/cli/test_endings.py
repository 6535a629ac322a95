"""How a real process ends when something outside it goes wrong."""

import os
import signal
import subprocess
import sys

import click
import pytest
from gibo.cli.languages import translated
from gibo.cli.main import load
from gibo.cli.wildcards import expand_files
from support import CORPUS

GIBO = (sys.executable, "-m", "gibo.cli")
GAMES = str(CORPUS / "pixel-tactics.gibo")
# Click's own output, a report, a record, and a command that goes on after a file that it cannot read.
WRITERS = [("--help",), ("audit", GAMES), ("simulate", "pt"), ("fmt", GAMES, GAMES)]


@pytest.mark.parametrize("command", WRITERS, ids=lambda command: command[0])
def test_a_closed_pipe_ends_it_in_silence(command):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer) as pipe:
        done = subprocess.run([*GIBO, *command], stdout=pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
@pytest.mark.parametrize("command", WRITERS, ids=lambda command: command[0])
def test_a_full_disk_is_said_once(command):
    with open("/dev/full", "w") as full:
        done = subprocess.run([*GIBO, *command], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (74, b"gibo: standard output: No space left on device\n")


def test_ctrl_c_ends_it_by_the_signal():
    command = [*GIBO, "simulate", "pt", "--games", "100000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        errors = process.communicate()[1]
    assert (process.returncode, errors.strip()) == (-signal.SIGINT, b"")


def test_a_crash_is_no_violation():
    code = "from gibo.cli.process import run; run(lambda: 1 / 0)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True)
    assert done.returncode == 70
    assert b"ZeroDivisionError" in done.stderr


ENDLESS = """
from gibo.cli.process import run
from gibo.replays.workers import in_parallel

def work(batch):
    print("working", flush=True)
    while True:
        pass

if __name__ == "__main__":
    run(lambda: list(in_parallel(work, iter(range(9)), 2, 1)))
"""


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_workers_end_with_their_parent(tmp_path, stop):
    (script := tmp_path / "endless.py").write_text(ENDLESS)
    with subprocess.Popen([sys.executable, script], stdout=subprocess.PIPE, start_new_session=True) as process:
        process.stdout.readline()
        process.send_signal(stop)
        try:
            process.communicate(timeout=60)  # the workers share the pipe, so it ends when the last of them does
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            raise
    assert process.returncode == -stop


@pytest.fixture
def on_windows(tmp_path, monkeypatch):
    """Gives the values that a command gets from a shell that expands nothing."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in ("ab", "one.gibo", "two[1].gibo"):
        (tmp_path / name).touch()

    def values(name, *args):
        command = translated(load(name))  # a copy, as gibo runs it: click keeps the first language's --help
        for param in command.params:
            monkeypatch.setattr(param, "callback", param.callback)
            expand_files(param)
        return command.make_context(name, list(args)).params

    return values


def test_only_file_arguments_are_expanded(on_windows, tmp_path):
    assert {"game": "one.gibo", "text": "??"}.items() <= on_windows("note", "o*.gibo", "??").items()
    assert on_windows("ask", "~/one.gibo", "A", "order", "??")["words"] == (f"{tmp_path}/one.gibo", "A", "order", "??")
    assert on_windows("audit", "*.gibo", "final")["games"] == ("one.gibo", "two[1].gibo", "final")
    assert on_windows("audit", "two[1].*")["games"] == ("two[1].gibo",)


def test_a_wildcard_for_one_game_must_match_one_file(on_windows):
    with pytest.raises(click.BadParameter, match="matches 2 files"):
        on_windows("show", "*.gibo")


def test_ctrl_c_between_two_results_leaves_the_rest_of_the_work_undone():
    """Each batch is a number of seconds to sleep. Waiting for the later ones would outlast the timeout."""
    code = """
import time
from gibo.cli.process import run
from gibo.replays.pool import pool

def results():
    with pool(time.sleep, 2) as submit:
        yield from [submit(50) for _ in range(4)]

def command():
    next(waiting := results())
    raise KeyboardInterrupt

run(command)
"""
    assert subprocess.run([sys.executable, "-c", code], timeout=40).returncode == -signal.SIGINT
