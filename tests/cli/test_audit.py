import pytest


def test_a_clean_game(gibo):
    (game,) = gibo.json("audit", "game.gibo")["games"]
    assert game | {"events": 0} == {
        "source": "game.gibo",
        "line": 1,
        "id": "assassin-trapper",
        "game": "pixel-tactics",
        "moves": 38,
        "events": 0,
        "winner": "B",
        "result": "B",
        "findings": [],
    }
    assert game["events"] == len(gibo.json_lines("log", "game.gibo"))


def test_an_illegal_move_names_its_rule_and_the_rules_authority(gibo):
    file = gibo.write("set A.hand=?x5\nA draw")
    (finding,) = gibo.json("audit", file, status=1)["games"][0]["findings"]
    assert (finding["kind"], finding["line"], finding["move"], finding["rules"]) == ("illegal", 3, 1, ["PT-4.1.2"])
    text = gibo("audit", file, status=1).stdout
    assert "case.gibo:3:1: illegal: A holds 5 cards" in text
    assert "Draw is illegal while the player holds 5 or more cards" in text
    assert "[summary]" in text


def test_an_error_shows_file_line_column_and_a_suggestion_and_the_audit_reads_on(gibo):
    file = gibo.write("set A.hand=knight\nA recruit knigt v1\nsee trun=A")
    lines = gibo("audit", file, status=2).stdout.splitlines()
    assert lines[:4] == [
        "case.gibo:3:11: unreadable: `knigt` is not a known card or word",
        "     3 | A recruit knigt v1",
        "       |           ^^^^^",
        "    Did you mean `knight`?",
    ]
    assert lines[4].startswith("case.gibo:4:5: unreadable")


@pytest.mark.parametrize("flags", [("--rules", "first"), ("--option", "draw_limit=none"), ("--option", "draw_limit=6")])
def test_other_rules(gibo, flags):
    gibo("audit", gibo.write("set A.hand=?x5\nA draw"), *flags)


@pytest.mark.parametrize("flags", [("--rules", "deluxe"), ("--option", "draw_limt=5"), ("--option", "switch=short")])
def test_unknown_rules_are_wrong_usage(gibo, flags):
    gibo("audit", "game.gibo", *flags, status=2)


def test_standard_input_a_folder_and_one_game_of_a_file(gibo):
    text = (gibo.folder / "game.gibo").read_text(encoding="utf-8")
    assert "ok assassin-trapper" in gibo("audit", "-", input=text).stdout
    gibo.write("id: one\ngame: pt\nid: two", "pair.gibo")
    assert [game["id"] for game in gibo.json("audit", ".")["games"]] == ["assassin-trapper", "one", "two"]
    assert [game["id"] for game in gibo.json("audit", "pair.gibo#2")["games"]] == ["two"]
    assert "which has 2" in gibo("audit", "pair.gibo#3", status=2).stderr


def test_a_missing_file_leaves_the_others_audited(gibo):
    result = gibo("audit", "nothing.gibo", "game.gibo", status=2)
    assert "there is no file `nothing.gibo`" in result.stderr
    assert "ok assassin-trapper" in result.stdout


def test_a_stored_game_audits_as_its_file_does(gibo):
    gibo("import", "game.gibo")
    keys = ("id", "moves", "events", "winner", "findings")
    (stored,), (file,) = gibo.json("audit")["games"], gibo.json("audit", "game.gibo")["games"]
    assert [stored[key] for key in keys] == [file[key] for key in keys]


@pytest.mark.parametrize("command", ["audit", "show", "log", "moves", "step", "export"])
def test_reading_never_creates_a_store(gibo, command):
    gibo(command, "game.gibo")
    gibo(command, "no-such-game", status=2)
    assert [path.name for path in gibo.folder.iterdir()] == ["game.gibo"]


def test_many_games_are_spread_over_the_cores_and_keep_their_order(gibo):
    bodies = {7: "set\nB draw", 150: "set\nA drw"}
    file = gibo.write("\ngame: pt\n".join(f"id: g{n}\n{bodies.get(n, 'set')}" for n in range(200)))
    games = gibo.json("audit", file, "nothing.gibo", status=2)["games"]
    assert [game["id"] for game in games] == [f"g{n}" for n in range(200)]
    found = [(game["id"], each["kind"], each["line"]) for game in games for each in game["findings"]]
    assert found == [("g7", "illegal", 25), ("g150", "unreadable", 455)]
