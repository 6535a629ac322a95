"""`gibo import --watch`. Each test stands in for the waiting, and saves files between the imports."""

import pytest
from gibo.cli import watching

START = "id: live\nset\nA draw"


@pytest.fixture
def watch(gibo, monkeypatch):
    def run(name, *edits):
        pending = list(edits)

        def sleep(seconds):
            if seconds == watching.POLL and not pending:
                raise SystemExit(0)
            if seconds == watching.POLL:
                pending.pop(0)()

        monkeypatch.setattr(watching.time, "sleep", sleep)
        return gibo("import", "--watch", name)

    (gibo.folder / "night").mkdir()
    return run


def moves(gibo):
    return {each["id"]: each["moves"] for each in gibo.json("list")}


def test_each_save_is_stored_and_a_half_typed_line_harms_nothing(gibo, watch):
    gibo.write(START)
    result = watch("case.gibo", lambda: gibo.write(START + "\nA recruit"), lambda: gibo.write(START + "\nA draw"))
    assert "case.gibo:5" in result.stderr
    assert result.stdout.split() == ["live", "live"]
    assert moves(gibo) == {"live": 2}


def test_only_the_games_that_changed_are_imported_again(gibo, watch):
    gibo.write(START, "night/a.gibo")
    result = watch("night", lambda: gibo.write("id: other\nset", "night/b.gibo"))
    assert result.stdout.split() == ["live", "other"]


def test_a_new_file_with_the_id_of_an_unchanged_one_does_not_replace_it(gibo, watch):
    gibo.write(START, "night/a.gibo")
    result = watch("night", lambda: gibo.write(START + "\nA draw", "night/b.gibo"))
    assert "another game has the id live" in result.stderr
    assert moves(gibo) == {"live": 1}


def test_a_folder_may_start_empty_and_gain_a_sheet_of_results(gibo, watch):
    watch("night", lambda: gibo.write("round,player A,player B,result\n1,Red,Blue,2-0", "night/results.csv"))
    assert [each["player A"] for each in gibo.json("list")] == ["Red"]


def test_a_game_without_an_id_stays_one_game_as_it_grows(gibo, watch):
    gibo.write("set\nA draw")
    watch("case.gibo", lambda: gibo.write("set\nA draw\nA draw"))
    assert list(moves(gibo).values()) == [2]


def test_it_needs_files(gibo):
    assert "files and folders that exist" in gibo("import", "--watch", "-", status=2).stderr
