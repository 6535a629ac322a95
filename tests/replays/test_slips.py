"""One slip gives one finding."""

import pytest
from gibo.replays import audit, parse, simulate
from support import CASES, findings, record

GAMES = {
    name: (CASES / "acceptance" / f"{name}-game.gibo").read_text("utf-8") for name in ("pixel-tactics", "gun-and-gun")
}


def slipped(name, old, new):
    assert old in GAMES[name]
    return audit(next(parse(GAMES[name].replace(old, new, 1)))).findings


@pytest.mark.parametrize(
    ("name", "old", "new", "kind"),
    [
        ("pixel-tactics", "A draw\nA pass\n", "A draw\n", "illegal"),
        ("pixel-tactics", "B recruit paladin v1", "B recruit paladn v1", "unreadable"),
        ("pixel-tactics", "B recruit paladin v1\n", "B recruit paladin v1\nB recruit paladin v1\n", "illegal"),
        ("pixel-tactics", "A draw\nA pass\n", "A draw\nA gives up the turn\n", "unreadable"),
        ("gun-and-gun", "A end; draw enra\nsee B.life=25", "see B.life=25", "mismatch"),
        ("gun-and-gun", "A fire enra", "A frie enra", "unreadable"),
    ],
)
def test_a_slip_in_a_whole_game(name, old, new, kind):
    assert [report.kind for report in slipped(name, old, new)] == [kind]


def test_the_consequences_are_kept_under_the_slip():
    (slip,) = slipped("pixel-tactics", "A draw\nA pass\n", "A draw\n")
    assert (slip.excerpt, "PT-3.3" in slip.rules) == ("B recruit gunner r1", True)
    assert len(slip.consequences) > 10


def test_a_miscount_that_is_carried_on_is_one_finding_and_a_new_one_is_another():
    body = "set A.enra=?x2 A.datara=?x2\nA fire enra\nsee B.life=28\nA fire datara\nsee B.life=26\nsee B.life=20"
    assert findings(body, "gun-and-gun") == [("mismatch", 4), ("mismatch", 7)]


def test_faults_of_their_own_are_not_folded():
    body = "set A.hand=?x5 B.hand=?x5 A.v1=fighter\nA atack v1 B.leader\nA draw\nB draw\nsee B.leader.damage=9"
    assert findings(body) == [("unreadable", 3), ("illegal", 4), ("illegal", 5), ("mismatch", 6)]


def test_a_failed_see_names_the_last_line_that_agreed_and_those_that_changed_the_fact():
    body = "set A.enra=?x2 A.datara=?x2\nsee B.life=30\nA fire enra\nA load enra ?\nA fire datara\nsee B.life=26"
    (report,) = audit(record(body, "gun-and-gun")).findings
    assert list(map(str, report.hints)) == [
        "The last line that agreed on B.life is line 3",
        "Line 4 made it 27",
        "Line 6 made it 25",
    ]


def test_the_official_result_stands_beside_the_computed_one():
    conceded = audit(record("set\nresult B concede"))
    assert (conceded.ok, conceded.winner, conceded.result) == (True, None, "B")
    assert findings("set\nresult B") == [("mismatch", 3)]


@pytest.mark.parametrize("kind", ["pt", "gg"])
def test_a_line_left_out_of_a_long_game_gives_few_findings(kind):
    lines = next(simulate(kind, 1, 3, cards=["box-1" if kind == "pt" else "base"])).splitlines()
    counts = [len(audit(next(parse("\n".join(lines[:gone] + lines[gone + 1 :])))).findings) for gone in range(12, 18)]
    assert 0 < max(counts) <= 5


def test_a_move_after_the_official_result():
    assert findings("set\nresult A concede\nA draw\nA draw") == [("mismatch", 4)]
    assert findings("set\nresult A concede\nvariation\nA draw\nend variation") == []


def test_one_answer_in_two_clauses_is_not_called_illegal():
    body = "set B.v1=knight B.v2=fighter\nA order alchemist; target v1*3; target v2*4"
    assert findings(body) == [("unreadable", 3)]


def test_a_miscount_does_not_account_for_a_missing_clause():
    body = "set A.enra=?x2 A.hand=none\nA fire enra\nsee B.life=26\nA end\nB load enra\nB fire enra\nB end; draw enra"
    assert findings(body, "gun-and-gun") == [("mismatch", 4), ("unreadable", 5)]


def test_a_failed_see_points_at_a_move_without_data():
    body = "set A.guns=hidaru,enra A.hidaru=?x3\nA fire hidaru\nsee B.life=28"
    _, mismatch = audit(record(body, "gun-and-gun")).findings
    assert "Line 3 is unchecked, so the replay may lack its effect" in map(str, mismatch.hints)
