"""Matches, standings and brackets, and the sheets that they are read from."""

import shutil

import pytest
from support import ROOT, manual

SAMPLE = ROOT / "replays" / "samples" / "event"
COLUMNS = ["rank", "player", "points", "wins", "losses", "draws", "opponents_match_win_rate", "game_win_rate"]
HEAD = "game: gg\nround,player A,player B,result\n"


def cells(rows, *keys):
    return [tuple(row[key] for key in keys) for row in rows]


def table(gibo, key, *args, status=0):
    (tables,) = gibo.json("stats", *args, "--table", key, status=status).values()
    return tables[key]


def save(gibo, text, name="results.csv", encoding="utf-8"):
    (gibo.folder / name).write_bytes(text.encode(encoding))
    return name


def records(gibo, *games, kind="gg"):
    """Each game is `ROUND A B | lines | …`."""
    texts = []
    for place, *lines in (each.split(" | ") for each in games):
        round, a, b = place.split()
        texts.append("\n".join([f"game: {kind}", f"round: {round}", f"player A: {a}", f"player B: {b}", *lines, ""]))
    return save(gibo, "\n".join(texts), "games.gibo")


# Worked out from results.csv alone by a script that shares no code with gibo, in the order of the top cut.
STANDINGS = [
    (1, "Gold", 9, 3, 1, 0, 27 / 48, 6 / 8),
    (2, "Amber", 9, 3, 1, 0, 25 / 48, 6 / 9),
    (3, "Silver", 12, 4, 0, 0, 28 / 48, 8 / 9),
    (4, "Rose", 7, 2, 1, 1, 22 / 48, 6 / 9),
    (5, "Slate", 9, 3, 1, 0, 27 / 48, 7 / 11),
    (6, "Ivory", 9, 3, 1, 0, 16 / 48, 7 / 11),
    (7, "Indigo", 6, 2, 2, 0, 30 / 48, 4 / 10),
    (8, "Teal", 6, 2, 2, 0, 27 / 48, 5 / 10),
    (9, "Red", 6, 2, 2, 0, 19 / 48, 4 / 9),
    (10, "Jade", 4, 1, 2, 1, 31 / 48, 4 / 10),
    (11, "Coral", 3, 1, 3, 0, 24 / 48, 4 / 10),
    (12, "Violet", 3, 1, 3, 0, 18 / 36, 1 / 5),
    (13, "Plum", 3, 1, 3, 0, 22 / 48, 3 / 7),
    (14, "Blue", 3, 1, 3, 0, 21 / 48, 3 / 9),
    (15, "Olive", 3, 1, 3, 0, 10 / 36, 1 / 7),
    (16, "Green", 0, 0, 2, 0, 15 / 24, 0 / 4),
]


def test_the_standings_of_the_sample_event(gibo):
    expected = [(*row[:6], round(row[6], 4), round(row[7], 4)) for row in STANDINGS]
    assert cells(table(gibo, "standings", SAMPLE), *COLUMNS) == expected
    assert gibo("audit", SAMPLE).stdout.splitlines()[-1] == "43 games, 0 failed"


def test_a_stored_event_gives_what_its_files_give_and_takes_a_corrected_row(gibo):
    shutil.copytree(SAMPLE, "event")
    gibo("import", "event")
    assert table(gibo, "standings") == table(gibo, "standings", "event")
    sheet = gibo.folder / "event" / "results.csv"
    sheet.write_text(sheet.read_text().replace("Red,Green,2-0", "Red,Green,0-2"))
    gibo("import", "event")
    assert ("Green", 3) in cells(table(gibo, "standings"), "player", "points")


def test_the_organiser_sets_points_and_tiebreaks(gibo):
    name = save(gibo, HEAD + "1,Red,Blue,2-0\n1,Green,BYE,\n2,Red,Green,1-1\n2,Blue,BYE,")
    rows = table(gibo, "standings", name, "--points", "1,0.5,0,0.5", "--tiebreaks", "opponents-points")
    assert cells(rows, "player", "points", "opponents_points") == [
        ("Red", 1.5, 1.5),
        ("Green", 1, 1.5),
        ("Blue", 0.5, 1.5),
    ]
    assert cells(table(gibo, "standings", name, "--floor", "33"), "player", "game_win_rate")[-1] == ("Blue", 0.33)
    assert cells(table(gibo, "standings", name, "--tiebreaks", "none"), "rank") == [(1,), (1,), (3,)]
    assert "no rule of the game" in " ".join(gibo("stats", name).stdout.split())
    for option, value in (("--points", "3"), ("--points", "0,0"), ("--tiebreaks", "luck"), ("--floor", "0.33")):
        assert value in gibo("stats", name, option, value, status=2).stderr


def test_rounds_in_which_only_winners_go_on_are_a_knockout(gibo):
    name = save(gibo, HEAD + "1,Red,Blue,0-2\n1,Green,Gold,2-1\n2,Green,Blue,1-2")
    assert cells(table(gibo, "bracket", name), "round", "player", "score", "winner") == [
        ("Semi-finals", "Green", "2-1", "Green"),
        ("Semi-finals", "Red", "0-2", "Blue"),
        ("Final", "Green", "1-2", "Blue"),
    ]
    assert "Champion: Blue" in gibo("stats", name).stdout
    swiss = save(gibo, HEAD + "1,Red,Blue,0-2\n1,Green,Gold,2-1\n2,Green,Blue,1-2\n2,Red,Gold,2-0")
    assert "bracket" not in gibo.json("stats", swiss)["gun-and-gun"]


def test_a_match_for_third_place_in_any_language(gibo):
    name = save(gibo, HEAD + "준결승,Red,Blue,A\nTop 4,Green,Gold,A\n3位決定戦,Blue,Gold,B\n결승,Red,Green,B")
    assert cells(table(gibo, "standings", name), "rank", "player") == [
        (1, "Green"),
        (2, "Red"),
        (3, "Gold"),
        (4, "Blue"),
    ]


def test_games_make_a_match_from_either_seat_and_an_open_one_counts_for_nothing(gibo):
    name = records(
        gibo,
        *("1 Red Blue | result A", "R1 blue RED | result A", "Round-1 Blue Red | result B concede"),
        *("1 Green Gold | best of: 3 | result A", "1 Teal Rose | result A", "1 Teal Rose"),
    )
    rows = [row for row in table(gibo, "standings", name) if row["wins"] + row["losses"] + row["draws"]]
    assert cells(rows, "player", "points", "game_win_rate") == [("Red", 3, 0.6667), ("Blue", 0, 0.3333)]


def test_a_bye_is_no_player_and_a_double_forfeit_is_a_draw_for_nobody(gibo):
    name = records(gibo, "1 Green BYE | result A no-show", "2 Red Green | result none no-show")
    for key, column in (("players", "name"), ("standings", "player")):
        assert cells(table(gibo, key, name), column, "wins", "draws", "losses") == [
            ("Green", 1, 0, 1),
            ("Red", 0, 0, 1),
        ]


def test_one_player_is_one_row_and_near_names_are_reported(gibo):
    names = ["Red Team", "red team", "Ｒｅｄ　Ｔｅａｍ", "Red Team\u200b", "緑 組", "緑組", "Gold's", "Gold’s"]
    games = (f"game: gg\nid: g{n}\nplayer A: {name}\nplayer B: Blue\nresult A" for n, name in enumerate(names))
    file = save(gibo, "\n".join(games), "names.gibo")
    assert cells(table(gibo, "players", file), "name", "wins") == [
        ("Red Team", 4),
        ("Gold's", 2),
        ("緑 組", 2),
        ("Blue", 0),
    ]
    assert gibo("stats", file).stderr == ""
    gibo("import", file)
    assert gibo("list", "--player", "redteam").stdout.count("gun-and-gun") == 4
    near = records(gibo, "1 Violet Seat1", "2 Voilet Seat2", "3 Rosé Seat3", "4 Rose Seat4")
    assert [line.split(" are")[0] for line in gibo("stats", near).stderr.splitlines()] == [
        "Rose and Rosé",
        "Violet and Voilet",
    ]


def test_without_rounds_a_score_covers_its_players_games_and_two_scores_are_two_matches(gibo):
    gibo.write("player A: Blue\nplayer B: Red\nset turn=A\nresult B concede", game="gg")
    name = save(gibo, "player A,player B,result\nRed,Blue,2-0\nTeal,Rose,2-0\nTeal,Rose,2-0")
    (gibo.folder / "game.gibo").unlink()
    rows = table(gibo, "standings", name, "case.gibo")
    assert cells(rows, "player", "wins")[:2] == [("Teal", 2), ("Red", 1)]


def test_a_weekly_event_has_standings_for_each_date(gibo):
    name = records(gibo, "1 Red Blue | date: 1 May | result A 2-0", "1 Red Gold | date: 8 May | result A 2-0")
    assert cells(table(gibo, "standings", name), "event", "points") == [
        ("1 May", 3),
        ("1 May", 0),
        ("8 May", 3),
        ("8 May", 0),
    ]


@pytest.mark.parametrize(
    ("games", "message"),
    [
        (
            ["1 Red Blue | result A 2-0", "1 Blue Red | result A"],
            "the score is Red 2-0 Blue, but the recorded games stand 0-1",
        ),
        (["1 Red Blue | result A 2-1", "1 Blue Red | result A 2-1"], "another result of the match"),
        (["1 Red Blue | best of: 3 | result A 3-0"], "after a player has won 2 games"),
        (["1 Red Blue | result A ?-?", "1 Red Blue | best of: 1 | result B"], "given to Red, but Blue won"),
        (["1 Red Blue | result A 2-0", "1 Red Gold | result A 2-0"], "Red has two opponents"),
    ],
)
def test_records_of_a_match_that_disagree_are_a_finding(gibo, games, message):
    name = records(gibo, *games)
    assert message in gibo("audit", name, "--json", status=1).stdout
    assert message in gibo("stats", name, status=1).stderr
    gibo("publish", name, "-o", "site", status=1)
    assert message in (gibo.folder / "site" / "index.html").read_text(encoding="utf-8")


def played(a, b, *headers, first="A", rules="first"):
    lines = (f"rules: {rules}", f"first: {first}", *headers, f"A leader {a}", f"B leader {b}", "result A concede")
    return " | ".join(("1 Red Blue", *lines))


@pytest.mark.parametrize(
    ("second", "rule"),
    [
        (played("oracle", "fighter", "lost B: 1"), None),
        (played("oracle", "fighter"), "PT-9.2.4"),
        (played("oracle", "fighter", "id: g2", "lost B: 1", first="B"), "PT-9.2.5"),
        # A drawn game may lie between.
        (played("oracle", "fighter", "id: g3", "lost B: 1", first="B"), None),
        (played("oracle", "fighter", "lost B: 1", first="B"), None),
        (played("knight", "fighter", "lost B: 1"), "PT-9.2.7"),
        (played("healer", "knight", "lost B: 1"), None),  # each retired the other card
        (played("knight", "healer", first="B", rules="summary"), None),
        (played("oracle", "fighter", "lost A: 1", "lost B: 1", first="B"), None),  # the game between has no record
        ("1 Red Blue | result A 4-1", "PT-9.2.2"),
    ],
)
def test_the_match_rules_of_pixel_tactics(gibo, second, rule):
    name = records(gibo, played("knight", "healer", "id: g1"), second, kind="pt")
    found = gibo.json("audit", name, status=int(bool(rule)))["games"]
    assert [each["rules"] for game in found for each in game["findings"]] == [[rule]] * bool(rule)


@pytest.mark.parametrize("result", ["B 1-2", "draw 2-1", "none", "draw bye", "A 2-0 bye", "0-0"])
def test_a_result_that_makes_no_sense_is_unreadable(gibo, result):
    assert "result" in gibo("audit", gibo.write(f"result {result}"), status=2).stdout


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Round,Player 1,Player 2,Result\r\n1,Red,Blue,1-2\r\n", "utf-8-sig"),
        ("sep=;\nSpring results;;;\n\nROUND;Player A;Player B;Winner;Score\n1;Red;Blue;blue;2:1\n;;;;\n", "utf-8"),
        ("라운드\t선수1\t선수2\t결과\n1라운드\tRed\tBlue\tBlue 승 2-1\n", "utf-16"),
        ("回戦,プレイヤー１,プレイヤー２,結果\n１回戦,Red,Blue,１－２\n", "utf-8"),
        ('Player,Opponent,Result,Notes\nRound 1,,,\n"Red", Blue ,Blue won (2–1),"two\nlines"\n', "utf-8"),
        ("round,A,B,wins A,wins B\n1,Red,Blue,1,2", "utf-8"),
    ],
)
def test_a_sheet_as_people_save_it(gibo, text, encoding):
    records(gibo, "1 Blue Red | result B")  # the sheet takes its game from this, and is matched with it
    save(gibo, text, encoding=encoding)
    (gibo.folder / "game.gibo").unlink()
    rows = table(gibo, "standings", ".")
    assert cells(rows, "player", "points", "game_win_rate") == [("Blue", 3, 0.6667), ("Red", 0, 0.3333)]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("1,Red,Blue,2-Jan", "looks like a date"),
        ("1,Red,Blue,2월 1일", "looks like a date"),
        ("1,Red,Blue,Gold", "`Gold` is not a result"),
        ("1,Red,Blue,0-0", "does not say who won"),
        ("1,Red,Blue,Red 1-1 draw", "is not a result"),
        ("1,Red,,2-0", "only one player"),
    ],
)
def test_a_row_that_cannot_be_read_is_named_and_harms_no_other(gibo, row, message):
    done = gibo("import", save(gibo, f"{HEAD}{row}\n1,Teal,Rose,2-0"), status=2)
    assert "results.csv:3" in done.stderr and message in done.stderr
    assert len(done.stdout.splitlines()) == 1


def test_a_sheet_of_another_kind_is_passed_over_in_a_folder_and_no_sheet_is_formatted(gibo):
    other = save(gibo, gibo("stats", SAMPLE, "--csv").stdout, "tables.csv")
    assert "no column for each of the two players" in gibo("stats", other, status=2).stderr
    assert gibo.json("stats", ".") == gibo.json("stats", "game.gibo")
    save(gibo, HEAD + "1,Red,Blue,2-0")
    assert "Red" not in gibo("fmt", ".").stdout


def test_each_of_several_events_has_a_page(gibo):
    name = records(gibo, "1 Red Blue | event: May | result A 2-0", "1 Red Blue | event: June | result B 2-0")
    gibo("publish", name, "-o", "site")
    pages = {path.stem: path.read_text(encoding="utf-8") for path in (gibo.folder / "site").iterdir()}
    assert set(pages) == {"index", "event-may", "event-june", "player-red", "player-blue"}
    assert 'href="event-june.html"' in pages["index"]
    assert "Rank 1 of 2" in pages["player-red"] and "Rank 2 of 2" in pages["player-red"]


@pytest.mark.long
def test_the_organisers_guide(tmp_path):
    manual.run("docs/organisers.md", tmp_path)
    assert "Champion" in (tmp_path / "site" / "index.html").read_text(encoding="utf-8")


def test_players_may_have_the_names_of_columns(gibo):
    name = save(gibo, f"{HEAD}1,P1,P2,2-0\n1,Player 3,B,0-2\nround,player A,player B,result\n2,B,P1,2-1\n2,A,P2,1-1")
    rows = cells(table(gibo, "standings", name), "player", "points")
    assert dict(rows) == {"B": 6, "P1": 3, "A": 1, "P2": 1, "Player 3": 0}


@pytest.mark.parametrize("row", ["1,Red,-,2-0", "1,Red,?,", "1,Red,RED,2-0"])
def test_a_row_needs_two_players(gibo, row):
    assert "only one player" in gibo("stats", save(gibo, HEAD + row), status=2).stderr


def test_games_without_numbers_may_stand_in_any_order(gibo):
    opener = played("knight", "healer").replace("result", "A recruit oracle v1 | result")
    decider = played("oracle", "fighter", "lost B: 1")
    gibo("audit", records(gibo, decider, opener, kind="pt"))
    again = decider.replace("result", "A recruit knight v1 | result")
    assert "PT-9.2.7" in gibo("audit", records(gibo, opener, again, kind="pt"), status=1).stdout


ROWS = "1,Red,Blue,2-0\n1,Green,Gold,2-1\n2,Red,Green,\n"


@pytest.mark.parametrize(
    "versions",
    [
        [ROWS.replace("Blue", "Bleu")],
        [ROWS.replace("2,Red", "3,Red")],
        [ROWS.replace("Red", "Rad")],
        [ROWS.replace("1,Red,Blue,2-0", "1,Blue,Red,0-2")],
        [ROWS.replace("2,Red,Green,", "2,Red,Gold,2-0")],
        [ROWS.replace("Blue", "Bleu"), ROWS.replace("Blue,2-0", "Bleu,2-1"), ROWS],
    ],
)
def test_a_corrected_name_or_round_is_counted_once(gibo, versions):
    for rows in (ROWS, *versions):
        gibo("import", file := save(gibo, HEAD + rows))
        assert len(gibo.json("list")) == 3
        assert gibo.json("stats", "--table", "standings") == gibo.json("stats", file, "--table", "standings")


def test_a_corrected_event_name_is_counted_once(gibo):
    for event in ("Sprnig Open", "Spring Open"):
        gibo("import", save(gibo, f"event: {event}\n{HEAD}{ROWS}"))
    assert [each["event"] for each in gibo.json("list")] == ["Spring Open"] * 3


@pytest.mark.parametrize(
    ("name", "row"),
    [
        ("results.csv", "1,Red,Bleu,2-1"),
        ("results.csv", "3,Red,Bleu,2-0"),
        ("results (1).csv", "1,Red,Bleu,2-0"),
        ("results (1).csv", "3,Red,Blue,2-0"),
    ],
)
def test_a_row_that_may_be_a_correction_waits_until_the_old_one_is_withdrawn(gibo, name, row):
    gibo("import", save(gibo, f"event: Cup\n{HEAD}{ROWS}"))
    file = save(gibo, f"event: Cup\n{HEAD}" + ROWS.replace("1,Red,Blue,2-0", row), name)
    assert "`gibo withdraw cup-1-blue-red`" in gibo("import", file, status=1).stderr
    assert len(gibo.json("list")) == 3
    gibo("withdraw", "cup-1-blue-red")
    gibo("import", file)
    assert gibo.json("stats", "--table", "standings") == gibo.json("stats", file, "--table", "standings")


def test_each_round_may_have_its_own_sheet_even_with_a_rematch(gibo):
    for name, rows in (("one.csv", ROWS), ("two.csv", "3,Red,Blue,2-0\n"), ("one.csv", ROWS + "2,Blue,Gold,2-0\n")):
        gibo("import", save(gibo, HEAD + rows, name))
    assert len(gibo.json("list")) == 5


def test_a_sheet_that_is_used_again_for_the_next_round_replaces_nothing(gibo):
    gibo("import", save(gibo, f"{HEAD}1,Red,Blue,2-0\n1,Green,Gold,2-1\n"))
    gibo("import", save(gibo, f"{HEAD}2,Red,Blue,2-0\n2,Green,Teal,2-0\n"))
    assert len(gibo.json("list")) == 4


def test_a_sheet_that_names_no_game_is_told_so_once(gibo):
    (gibo.folder / "game.gibo").unlink()
    done = gibo("stats", save(gibo, f"round,player A,player B,result\n{ROWS}"), status=2)
    assert done.stderr.count("does not say which game") == 1
