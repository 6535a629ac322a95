"""What only real processes show."""

import random
import subprocess
import sys
import time

import pytest
from gibo.replays import parse, simulate
from support.stores import ID, SAMPLE, SHORT, game_of, notes_of

WRITER = """
for number in range(int(args[1])):
    store.note("short", 1 + number % 6, f"{args[0]}-{number}")
"""
READER = """
seen = 0
while seen < int(args[0]):
    now = sum(len(step.said.notes) for step in store.load("short").steps)
    assert now >= seen and len(store.games()) == 1 and all(verdict.ok for verdict in store.verify())
    seen = now
"""
PLAYER = """
from gibo.replays import Conflict
seen = store.load("short")
print(flush=True)
input()
try:
    store.play("short", [args[0]], after=seen)
except Conflict:
    sys.exit(7)
"""


@pytest.fixture
def start(place):
    started = []

    def run(code, *args):
        prelude = "import sys; from gibo.replays import Store; _, address, *args = sys.argv; store = Store(address)\n"
        command = [sys.executable, "-c", prelude + code + "\nstore.close()", place.address, *map(str, args)]
        started.append(subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True))
        return started[-1]

    yield run
    for process in started:
        with process:
            process.kill()


@pytest.mark.parametrize("notes", [10, pytest.param(200, marks=pytest.mark.long)])
def test_four_writers_add_notes_while_a_reader_runs(place, start, notes):
    place.add(SHORT)
    reader = start(READER, 4 * notes)
    writers = [start(WRITER, name, notes) for name in "abcd"]
    assert [process.wait() for process in writers] == [0] * 4
    found = [note for _, note in notes_of(place.store.load("short"))]
    assert sorted(found) == sorted(f"{name}-{number}" for name in "abcd" for number in range(notes))
    assert reader.wait() == 0
    listed = place.store.games()
    place.store.rebuild()
    assert place.store.games() == listed


def test_of_two_writers_at_one_point_one_wins(place, start):
    place.add(SHORT)
    players = [start(PLAYER, move) for move in ("B draw", "B pass")]
    for player in players:
        player.stdout.readline()
    for player in players:
        print(file=player.stdin, flush=True)
    assert sorted(player.wait() for player in players) == [0, 7]
    assert place.store.load("short").moves == 7


@pytest.mark.long
def test_several_writers_may_be_the_first(place, start):
    code = "from gibo.replays import Game, parse; game = Game.of(next(parse(args[0])))\nprint(flush=True); input()\n"
    writers = [start(code + "store.add(game)", SHORT.replace("short", name)) for name in "abcc"]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        print(file=writer.stdin, flush=True)
    assert [writer.wait() for writer in writers] == [0] * 4
    assert sorted(each.id for each in place.store.games()) == ["a", "b", "c"]


@pytest.mark.long
def test_fifty_kills_during_an_import(place, tmp_path):
    texts = list(simulate("pixel-tactics", 3, seed=1))
    whole = {record.header("id"): game_of(text).steps for text in texts for record in parse(text)}
    rng, acknowledged = random.Random(5), set()
    for kill in range(50):
        path = tmp_path / "games.gibo"
        path.write_text("".join(text.replace("id: ", f"id: {kill}.{n}:") for n in range(40) for text in texts))
        command = [sys.executable, "-m", "gibo.cli", "import", path, "--store", place.address]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
            # The first kills fall around the making of the store, and the others between and inside games.
            said = process.stdout.readline() if kill >= 5 else ""
            time.sleep(rng.uniform(0, 0.06) if said else 0.1 * (kill + 1))
            process.kill()
            acknowledged.update((said + process.stdout.read()).split())
        assert process.returncode == -9
        assert acknowledged <= {each.id for each in place.store.games()}
    assert len(acknowledged) >= 45
    place("verify")
    for each in place.store.games():
        assert place.store.load(each.id).steps == whole[each.id.partition(":")[2]]


def test_a_stored_game_shows_the_same_after_its_cards_numbers_are_changed(place):
    place.add(SAMPLE)
    code = """
from gibo.cli.main import gibo
from gibo.domain import titles
for card in titles.title("pixel-tactics").pack("box-1").cards:
    object.__setattr__(card, "attack", card.attack + 1)
    object.__setattr__(card, "life", card.life + 2)
gibo()
"""

    def changed(*args):
        command = [sys.executable, "-X", "utf8", "-c", code, "--store", place.address, *args]
        return subprocess.run(command, capture_output=True, encoding="utf-8")

    for command in (("show", ID, "--at", "21"), ("log", ID)):
        assert changed(*command).stdout == place(*command).stdout
    assert changed("audit", ID).returncode in (1, 2)
