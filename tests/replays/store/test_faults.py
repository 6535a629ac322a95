import os
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from gibo.replays import Conflict, Store, StoreError
from gibo.replays.store.application import FORMAT
from gibo.replays.store.unit_of_work import UnitOfWork
from support.stores import SAMPLE, SHORT, game_of


def gibo_after(prelude, *args, input=SAMPLE):
    """A real process, which runs `prelude` once it has loaded what it needs."""
    code = f"""
import os, resource, tempfile
import gibo.cli.failures, gibo.cli.options
from gibo.cli.main import main
from gibo.replays import Store, load, samples
with tempfile.TemporaryDirectory() as folder, Store(folder + "/rehearsal.db") as store:
    [store.add(load(path)) for path in samples()]
{prelude}
main()
"""
    return subprocess.run([sys.executable, "-c", code, *map(str, args)], input=input, capture_output=True, text=True)


@pytest.mark.parametrize(("rival", "wins"), [("play", False), ("note", True)])
def test_a_move_between_reading_and_writing_is_a_conflict_and_a_note_is_not(place, monkeypatch, rival, wins):
    place.add(SHORT)
    commit = UnitOfWork.commit

    def overtaken(work):
        monkeypatch.setattr(UnitOfWork, "commit", commit)
        with Store(place.address) as other:
            other.play("short", ["B pass"]) if rival == "play" else other.note("short", 1, "x")
        commit(work)

    monkeypatch.setattr(UnitOfWork, "commit", overtaken)
    assert ("someone else" in place("play", "short", "B draw", status=int(not wins)).stderr) != wins
    assert [step.said.text for step in place.store.load("short").steps[8:]] == ["B draw" if wins else "B pass"]


def test_a_writer_who_saw_an_earlier_game_gets_a_conflict(place):
    place.add(SHORT)
    seen = place.store.load("short")
    place.store.play("short", ["B draw"])
    with pytest.raises(Conflict):
        place.store.play("short", ["B draw"], after=seen)
    place("play", "short", "--after", 6, "B draw", status=1)


@pytest.mark.parametrize("content", ["text", "one byte", "another database", "another application"])
def test_a_file_that_is_no_store_is_left_alone(file, content):
    path = Path(file.address)
    if content.startswith("another"):
        columns = "(originator_id, originator_version, topic, state)"
        file.sql(f"CREATE TABLE {'stored_events' if 'application' in content else 'people'} {columns}")
    else:
        path.write_text(SAMPLE if content == "text" else "x")
    before = path.read_bytes()
    for command in (["list"], ["import", "-"], ["verify"], ["rebuild"]):
        assert "is not a gibo store" in file(*command, input=SHORT, status=2).stderr
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


def test_a_store_from_a_newer_release_is_left_alone(place):
    place.add(SHORT)
    place.sql("INSERT INTO stored_events VALUES ('store', 2, 'store-format', ?)", b"%d" % (FORMAT + 1))
    for command in (["show", "short"], ["import", "-"], ["rebuild"]):
        assert "newer release" in place(*command, input=SAMPLE, status=2).stderr
    assert place.sql("SELECT COUNT(DISTINCT originator_id) FROM stored_events") == [(2,)]


def test_a_locked_file(file):
    file.add(SHORT)
    with closing(sqlite3.connect(file.address)) as other, Store(file.address, timeout=1) as store:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreError, match="locked by another program"):
            store.add(game_of(SAMPLE))
        assert store.load("short").moves == 6
    assert len(file.store.games()) == 1


def test_a_full_disk(file):
    file.add(SHORT)
    file.store.close()
    full = "resource.setrlimit(resource.RLIMIT_FSIZE, (33000, 33000))"
    result = gibo_after(full, "import", "-", "--store", file.address)
    assert (result.returncode, "is full" in result.stderr) == (2, True), result.stderr
    assert [(verdict.id, verdict.ok) for verdict in file.store.verify()] == [("short", True)]


def test_a_read_only_file_can_be_read_and_listed():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "games.db")
        with Store(path) as store:
            store.add(game_of(SHORT))
        path.chmod(0o444)
        os.chmod(folder, 0o777)
        before, nobody = path.read_bytes(), "os.geteuid() or os.setuid(65534)"  # permissions do not bind root
        assert "is read-only" in gibo_after(nobody, "import", "-", "--store", path).stderr
        assert "short" in gibo_after(nobody, "list", "--store", path).stdout
        assert (path.read_bytes(), os.listdir(folder)) == (before, ["games.db"])


def test_reading_creates_nothing_on_a_server(server):
    server("list")
    server("show", "x", status=2)
    assert server.sql("SELECT * FROM pg_namespace WHERE nspname = 'gibo'") == []


def test_a_password_is_never_printed(server):
    right = server.address
    plain = right.replace(":s3cret-word", "")
    for address, status in [
        (right, 0),
        (f"{plain}?password=s3cret-word", 0),
        (right.replace("-word", "-wrong"), 2),
        (f"{right}-missing", 2),
        (f"{right}?nonsense=1", 2),
        (right.replace("-word", "%zz"), 2),
        (right.replace("s3cret", "x@s3cret"), 2),
        (right.replace("s3cret", "1/s3cret"), 2),
        (right.replace("postgresql", "postgresq"), 2),
        (right.replace("://", ":/"), 2),
    ]:
        said = server("list", "--store", address, status=status).output
        assert said
        assert "s3cret" not in said
