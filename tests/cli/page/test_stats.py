"""`gibo stats`, on a season that is small enough to count by hand."""

import csv
import io

import pytest
from gibo.projections.statistics.rates import Rate
from gibo.replays import load, samples
from gibo.replays.tournament.statistics import plain_rows, statistics
from support import game


def match(first, a, b, rest):
    (red, leader_a), (blue, leader_b) = a.split(), b.split()
    players = f"player A: {red}\nplayer B: {blue}\nfirst: {first}"
    return f"game: pixel-tactics\n{players}\nA leader {leader_a}\nB leader {leader_b}\n{rest}\n"


SEASON = [
    match("A", "Red knight", "Blue healer", "A pass\nresult A concede"),
    match("B", "Blue healer", "Red knight", 'ruling "J" "x; penalty B none"; penalty A warning\nresult B time'),
    match("B", "Red knight", "Green healer", "B pass\nA pass\nB pass\nA pass\nB pass\nA pass\nresult draw time"),
    match("B", "Green knight", "Blue knight", "result A concede"),
    match("A", "Red healer", "Green oracle", ""),
    match("A", "Red oracle", "Green oracle", "result B no-show"),
]


@pytest.fixture
def season(gibo):
    (gibo.folder / "season.gibo").write_text("\n".join(SEASON), encoding="utf-8")
    return gibo.json("stats", "season.gibo")["pixel-tactics"]


def cells(rows, *keys):
    return [tuple(row[key] for key in keys) for row in rows]


def test_picks_count_unfinished_games_and_win_rates_do_not(season):
    assert cells(season["leader"], "id", "picks", "pick_rate", "wins", "draws", "losses", "win_rate") == [
        ("knight", 5, 0.5, 3, 1, 1, 0.6),
        ("healer", 4, 0.4, 0, 1, 2, 0),
        ("oracle", 1, 0.1, 0, 0, 0, None),
    ]


def test_a_match_up_is_the_same_from_either_seat(season):
    assert cells(season["match-ups"], "id", "against_id", "games", "wins", "draws", "losses") == [
        ("healer", "knight", 3, 0, 1, 2),
        ("healer", "oracle", 1, 0, 0, 0),
        ("knight", "knight", 1, None, None, None),
    ]


def test_the_first_player_is_that_of_the_first_round(season):
    assert cells(season["first-player"], "id", "games", "wins", "losses") == [("first", 5, 2, 1), ("second", 5, 1, 2)]


def test_lengths_are_those_of_finished_games(season):
    moves, _, rounds = cells(season["length"], "games", "mean", "median", "shortest", "longest")
    assert moves == (4, 3.75, 2.5, 2, 8)
    assert rounds == (4, 1.25, 1, 1, 2)


def test_players_have_their_no_shows_and_penalties(season):
    assert cells(season["players"], "name", "games", "wins", "draws", "losses", "penalties") == [
        ("Green", 4, 2, 1, 0, 0),
        ("Red", 5, 2, 1, 1, 0),
        ("Blue", 3, 0, 0, 3, 1),
    ]
    assert cells(season["penalties"], "name", "kind", "penalties") == [("Blue", "warning", 1)]


# Newcombe (1998), Statistics in Medicine 17, the score method.
@pytest.mark.parametrize(("hits", "total", "ends"), [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611))])
def test_intervals_are_wilsons(hits, total, ends):
    assert Rate(hits, total).interval == pytest.approx(ends, abs=5e-5)


def test_a_skill_that_nobody_saw_is_counted_only_when_asked_for():
    played = game(
        "lineup A: hibana-nue/enra(hazy-dash)\nlineup B: ran-enra/nue(punch)\nresult A concede", "gun-and-gun"
    )
    public, whole = ({table.key: plain_rows(table) for table in statistics([played], v)} for v in ("public", "all"))
    assert cells(public["skill"], "name", "picks") == [("not seen", 2)]
    assert cells(whole["skill"], "name", "wins") == [("Hazy Dash", 1), ("Punch!!", 0)]
    assert cells(public["gun-pair"], "name", "picks", "pick_rate") == [("Enra + Nue", 2, 1)]
    assert cells(public["gun"], "id", "pick_rate") == [("enra", 1), ("nue", 1)]


def test_forks_and_copies_are_not_counted(gibo):
    gibo("import", "game.gibo")
    gibo("fork", "assassin-trapper", "--at", 30, "--name", "other")
    for games in ([], ["game.gibo", "assassin-trapper"]):
        assert cells(gibo.json("stats", *games)["pixel-tactics"]["games"], "id", "games") == [("played", 1)]


def test_both_games_have_their_own_tables():
    tables = {(table.title.name, table.key): table for table in statistics(map(load, samples()))}
    assert cells(plain_rows(tables["gun-and-gun", "gunner"]), "name", "wins") == [("Hibana", 0), ("Ran", 1)]
    assert cells(plain_rows(tables["pixel-tactics", "leader"]), "id", "wins") == [("assassin", 0), ("trapper", 1)]


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("-2", "'-2"),
        ("＋1", "'＋1"),
        ("x;=1", "x;'=1"),
        ('빨강, "R"', '빨강, "R"'),
    ],
)
def test_a_name_is_never_a_formula(gibo, name, cell):
    file = gibo.write(f"player A: {name}\nresult A no-show")
    data = gibo("stats", file, "--csv", "--table", "players").stdout_bytes
    assert data.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert cells(rows, "table", "name", "wins", "win_rate") == [("players", cell, "1", "1.0")]


def test_the_table_for_a_terminal(gibo):
    file = gibo.write("player A: 빨강\nplayer B: \x1b[2J\nresult A no-show")
    assert gibo("stats", file, "--table", "players").stdout.splitlines()[:4] == [
        "Pixel Tactics · Players",
        "Player     Games  Won  Drawn  Lost       Win rate  Penalties",
        "빨강           1    1      0     0  100% (21–100)          0",
        "\\u001b[2J      1    0      0     1      0% (0–79)          0",
    ]
    assert "players" in gibo("stats", file, "--table", "player", status=2).stderr
