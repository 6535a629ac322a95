"""The pytest plugin, from a repository that is not ours."""

import subprocess
import sys
from dataclasses import replace

import pytest
from gibo.domain import titles
from gibo.replays.auditing import replay as replaying
from gibo.replays.auditing import verdicts

GAMES = """\
game: pixel-tactics
id: knight
set round=2
A recruit knight v1

game: pixel-tactics
id: fighter
set round=2
A recruit fighter v1

game: pixel-tactics
id: both
set round=2
A recruit knight v1
A recruit fighter v3

game: pixel-tactics
set A.hand=?x5
A draw !stood
"""


@pytest.fixture
def repository(pytester, monkeypatch):
    for name in ("PYTEST_XDIST_WORKER", "PYTEST_XDIST_WORKER_COUNT"):  # or the inner run takes itself for a worker
        monkeypatch.delenv(name, raising=False)
    pytester.makefile(".gibo", games=GAMES)
    pytester.runpytest("--snapshot-update").assert_outcomes(passed=4)
    return pytester


def kept(repository):
    return {path.name: path.read_text() for path in (repository.path / "__snapshots__" / "games").iterdir()}


def test_a_failure_shows_the_line_and_spares_its_neighbours(pytester):
    pytester.makefile(".gibo", games=GAMES.replace("A draw !stood", "A draw").replace("fighter v1", "figter v1"))
    result = pytester.runpytest("-p", "no:syrupy")
    result.assert_outcomes(passed=2, failed=2)
    result.stdout.fnmatch_lines(["games.gibo:9: unreadable*", "*9 | A recruit figter v1", "*19 | A draw"])


def test_a_missing_snapshot_fails(repository):
    assert sorted(kept(repository)) == [f"game[{id}].facts" for id in ("4", "both", "fighter", "knight")]
    (repository.path / "__snapshots__" / "games" / "game[both].facts").unlink()
    result = repository.runpytest()
    result.assert_outcomes(passed=3, failed=1)
    result.stdout.fnmatch_lines(["This game has no snapshot*"])


def test_one_cause_is_accepted_and_the_rest_still_fail(repository, monkeypatch):
    old = kept(repository)
    for id in ("knight", "fighter"):
        monkeypatch.setattr(titles.title("pixel-tactics").card(id), "attack", 9)
    result = repository.runpytest("--gibo-accept", "knight")
    result.assert_outcomes(passed=2, failed=2)
    result.stdout.fnmatch_lines(["*9 | A recruit fighter v1", "*A.v1.attack: 4 -> 9", "*2  --gibo-accept fighter"])
    assert [name for name, text in kept(repository).items() if text != old[name]] == ["game[knight].facts"]
    repository.runpytest("--gibo-accept", "knight", "--gibo-accept", "fighter").assert_outcomes(passed=4)
    repository.runpytest().assert_outcomes(passed=4)


def test_an_edited_record_is_a_cause_of_its_own(repository):
    repository.makefile(".gibo", games=GAMES.replace("fighter v1", "fighter v2"))
    repository.runpytest("--gibo-accept", "fighter").assert_outcomes(passed=3, failed=1)
    repository.runpytest("--gibo-accept", "record").assert_outcomes(passed=4)


def test_wording_notes_and_other_events_dirty_no_snapshot(repository, monkeypatch):
    from gibo.domain.core.events import DeckShuffled
    from gibo.domain.core.text import say

    old, judge, resolve = kept(repository), verdicts.judge, replaying.play_written

    def with_one_more_event(line, *args):
        answers = resolve(line, *args)
        line.engine.emit(DeckShuffled("A.deck"), "witch.order")
        return answers

    monkeypatch.setattr(
        verdicts, "judge", lambda *args: [replace(each, texts=(say("다른 말"),)) for each in judge(*args)]
    )
    monkeypatch.setattr(replaying, "play_written", with_one_more_event)
    repository.makefile(".gibo", games=GAMES.replace("knight v1", "KNIGHT v1 @1:05 {A note}"))
    repository.runpytest("--snapshot-update").assert_outcomes(passed=4)
    assert kept(repository) == old


def test_games_with_one_id_keep_a_snapshot_each(repository):
    repository.makefile(".gibo", games=GAMES.replace("id: fighter", "id: ../Knight").replace("id: both", "id: Knight"))
    repository.runpytest("--snapshot-update").assert_outcomes(passed=4)
    repository.runpytest().assert_outcomes(passed=4)
    assert len(kept(repository)) == 4


@pytest.mark.parametrize("chosen", [["games.gibo::game[both]"], ["-k", "both"], ["other.gibo"], ["--lf"]])
def test_updating_some_games_leaves_the_other_snapshots(repository, chosen):
    old = kept(repository)
    repository.makefile(".gibo", other=GAMES)
    assert repository.runpytest("--snapshot-update", *chosen).ret == 0
    assert kept(repository) == old


def test_the_snapshot_of_a_game_that_is_gone_is_reported_and_then_removed(repository):
    repository.makefile(".gibo", games=GAMES.partition("\n\n")[2].rpartition("\n\n")[0])
    repository.runpytest().stdout.fnmatch_lines(["*2 snapshots unused*"])
    repository.runpytest("--snapshot-update")
    assert sorted(kept(repository)) == ["game[both].facts", "game[fighter].facts"]


def test_it_loads_nothing_where_there_is_no_record(tmp_path):
    check = "import sys\ndef test_it():\n    assert {name for name in sys.modules if name.startswith('gibo.')} == {}"
    (tmp_path / "test_it.py").write_text(check.replace("{}", "{'gibo.replays', 'gibo.replays.pytest_plugin'}"))
    done = subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
