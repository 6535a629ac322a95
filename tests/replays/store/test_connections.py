"""Addresses, encodings, locks and lost connections."""

import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from eventsourcing.persistence import EventStore, IntegrityError
from gibo.replays import Store, StoreError
from support.stores import SHORT, Place, game_of, notes_of

READER = """
import os, sys, tempfile
from gibo.replays import Store, load, samples
with tempfile.TemporaryDirectory() as folder, Store(folder + "/rehearsal.db") as store:
    store.load(store.add(load(samples()[1])).id), store.games()
os.setuid(65534)
with Store(sys.argv[1]) as store:
    for _ in sys.stdin:
        print(sum(store.load(each.id).moves == 6 for each in store.games()), flush=True)
"""


@pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid(), reason="only root can be two users")
def test_a_reader_without_write_permission_sees_what_the_owner_adds():
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        owner = Place(Path(folder, "games.db"))
        command, pipes = [sys.executable, "-c", READER, owner.address], {"stdin": -1, "stdout": -1, "text": True}
        with subprocess.Popen(command, **pipes) as reader, owner.store:
            for batch, keeps_it_open in enumerate((False, False, True, True, False), 1):
                for number in range(10):
                    owner.add(SHORT.replace("short", f"{batch}-{number}"))
                if not keeps_it_open:
                    owner.store.close()
                print(file=reader.stdin, flush=True)
                assert reader.stdout.readline() == f"{10 * batch}\n"


def test_a_network_path_is_refused(file):
    assert "on a network" in file("import", "-", "--store", r"\\host\share\gibo.db", input=SHORT, status=2).stderr


def test_settings_for_another_eventsourcing_program_do_not_reach_the_store(file, monkeypatch):
    for name, value in (("PERSISTENCE_MODULE", "eventsourcing.popo"), ("IS_SNAPSHOTTING_ENABLED", "y")):
        monkeypatch.setenv(name, value)
    file.add(SHORT)
    assert file.sql("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY 1") == [
        (name,) for name in ("game_list", "stored_events", "tracking")
    ]


def test_an_ascii_database_works_and_one_that_lacks_letters_is_refused_before_any_write(postgres):
    plain, latin = Place(postgres.create("SQL_ASCII")), Place(postgres.create("LATIN1"))
    plain("import", "-", input=SHORT.replace("short", "결승").replace("Red", "赤"))
    assert [(each["id"], each["player A"]) for each in plain.json("list") + plain.json("list")] == [("결승", "赤")] * 2
    plain("verify")
    assert "UTF8" in latin("import", "-", input=SHORT, status=2).stderr
    assert latin.sql("SELECT * FROM pg_namespace WHERE nspname = 'gibo'") == []


def test_every_form_of_address_reaches_the_server(server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    server.add(SHORT)
    url = urlsplit(server.address)
    host = f"{url.hostname}:{url.port}"
    settings = f"host={url.hostname} port = {url.port} user={url.username} dbname={url.path[1:]}"
    for address in (f"{settings} password='{url.password}'", server.address.replace(host, f"{host},{host}")):
        assert "short" in server("list", "--store", address).stdout
    monkeypatch.setenv("PGPASSWORD", url.password)
    assert "short" in server("list", "--store", settings).stdout
    for password in ("s3cret-wrong", "x s3cret", "'x s3cret", "x s3cret=1"):
        assert "s3cret" not in server("list", "--store", f"{settings} password={password}", status=2).output
    assert os.listdir() == []


@pytest.mark.long
@pytest.mark.parametrize("mode", ["ACCESS EXCLUSIVE", "EXCLUSIVE"])
def test_a_locked_table_gives_a_message(server, mode):
    import psycopg

    server.add(SHORT)
    with psycopg.connect(server.address) as other, Store(server.address, timeout=1) as store:
        other.execute(f"LOCK TABLE gibo.stored_events IN {mode} MODE")
        with pytest.raises(StoreError, match="locked by another program"):
            store.note("short", 1, "x")
        other.rollback()
        store.note("short", 1, "y")
    assert notes_of(server.store.load("short")) == [("A recruit knight v1", "y")]


@pytest.mark.long
def test_play_goes_on_after_the_server_has_crashed(postgres, server):
    server.add(SHORT)
    game = server.store.play("short", ["B draw"])
    postgres.crash()
    assert server.store.play("short", ["B pass"], after=game).moves == 8
    assert server.json("list")[0]["moves"] == 8


def test_a_write_whose_answer_was_lost_is_no_conflict_with_itself(place, monkeypatch):
    """The library tries such a write again, and finds its place taken."""
    place.add(SHORT)
    put = EventStore.put

    def unanswered(self, events):
        monkeypatch.setattr(EventStore, "put", put)
        put(self, events)
        raise IntegrityError

    monkeypatch.setattr(EventStore, "put", unanswered)
    assert place.store.play("short", ["B draw"]).moves == 7


def test_another_writer_is_noticed(place):
    assert place.store.position() == 0
    place.add(SHORT)
    position, _ = place.store.position(), place.store.load("short")
    assert place.store.changed_since(position) == set()
    place("play", "short", "B draw")
    assert place.store.position() > position
    assert (place.store.changed_since(position), place.store.load("short").moves) == ({"short"}, 7)


def test_nothing_is_added_to_a_history_that_a_backup_has_replaced(place):
    place.add(SHORT)
    backup = place.rows("short")
    place.store.play("short", ["B draw"])
    place.store.load("short"), place.store.games()
    place.replace_rows("short", backup)
    place("rebuild")
    assert place.store.play("short", ["B pass"]).moves == 7
    assert place.json("list")[0]["digest"] == place.store.digest("short")
    place("verify")


def test_threads_share_a_store(place):
    place.add(SHORT)

    def write(number):
        place.store.note("short", 1 + number % 6, str(number))
        place.store.add(game_of(SHORT.replace("short", f"other-{number}")))
        return len(place.store.games())

    with ThreadPoolExecutor(4) as pool:
        assert max(pool.map(write, range(12))) == 13
    assert sorted(int(note) for _, note in notes_of(place.store.load("short"))) == list(range(12))
