import pytest
from support import manual
from support.twins import twins

MISSED = "id: m\nset wave=flank first=B turn=A B.leader.damage=19 A.hand=none A.deck.count=0\nA pass {[hindsight] alas}"


@pytest.mark.long
def test_the_guide(tmp_path):
    manual.run("docs/commentators.md", tmp_path)


def test_a_missed_win_is_written_as_a_fork_once(gibo):
    name = gibo.write(MISSED)
    for _ in range(2):
        found = gibo.json("analyse", name, "--write")
        assert [(win["seat"], win["at"], win["forced"]) for win in found["wins"]] == [("A", 0, True)]
        assert found["forks"] == ["m/missed-win-0"]
    assert [(each["id"], each["winner"]) for each in gibo.json("list")] == [("m", None), ("m/missed-win-0", "A")]
    gibo("audit")


def test_an_annotated_record_is_a_new_file_that_loses_nothing(gibo):
    gibo("analyse", gibo.write(MISSED), "-o", "out.gibo", "--view", "A")
    text = (gibo.folder / "out.gibo").read_text(encoding="utf-8")
    assert "variation missed-win-0" in text and "alas" in text
    gibo("audit", "out.gibo")
    assert "exists already" in gibo("analyse", "case.gibo", "-o", "case.gibo", status=2).stderr
    assert not (gibo.folder / "gibo.db").exists()


def test_a_spent_budget_is_told(gibo):
    assert "budget of 2 nodes ran out" in gibo("analyse", gibo.write(MISSED), "--budget", 2).stdout


def test_why_gives_the_odds_of_a_set_card_with_their_assumption(gibo):
    name = gibo.write("set B.guns=nue,datara B.set=?", game="gun-and-gun")
    told = gibo("why", name, "B.set").stdout
    assert "Emergency Dodge" in told and "equally likely" in told
    assert sum(gibo.json("why", name, "B.set")["unseen"]["cards"].values()) == pytest.approx(1, abs=0.01)


def test_a_page_with_the_analysis_says_what_the_chances_are(gibo):
    name = gibo.write(MISSED.replace("A.hand=none", "A.hand=none A.leader.damage=5"))
    page = gibo("publish", name, "--analyse", "-o", "-").stdout
    assert 'id="chances"' in page and "estimates from self-play" in page and "missed-win-0" in page
    assert 'id="chances"' not in gibo("publish", name, "-o", "-").stdout


@pytest.mark.long
@pytest.mark.parametrize("kind", ["pixel-tactics", "gun-and-gun"])
def test_twin_games_give_the_same_public_page(kind, gibo):
    (pair, *_), pages = twins(kind, 1), []
    for text in (pair.text(), pair.other(pair.text())):
        (gibo.folder / "twin.gibo").write_text(text, encoding="utf-8")
        pages.append(gibo("publish", "twin.gibo", "--analyse", "-o", "-").stdout)
    assert pages[0] == pages[1]


def test_diff_finds_the_move_at_which_two_lines_part(gibo):
    one = gibo.write("set A.hand=knight\nA draw\nA recruit knight v1 {a note}\nB pass", "one.gibo")
    other = gibo.write("set A.hand=knight\nlabel here\nA draw ?\nA recruit knight v3", "other.gibo")
    found = gibo.json("diff", one, other, status=1)
    assert (found["shared"], [len(line) for line in found["lines"]]) == (1, [2, 1])
    assert found["parting"]["A.v1"] == ["knight", "empty"] and "turn" not in found["parting"]
    assert found["boards"]["turn"] == ["A", "B"]
    assert gibo.json("diff", one, one)["same"]


def test_diff_tells_only_what_the_view_saw(gibo):
    one, other = (gibo.write(f"set turn=A\nA draw {card}", f"{card}.gibo") for card in ("knight", "oracle"))
    assert "the same" in gibo("diff", one, other).stdout
    assert "knight" in gibo("diff", one, other, "--view", "A", status=1).stdout


def test_two_games_cannot_be_compared(gibo):
    assert "cannot be compared" in gibo("diff", "game.gibo", gibo.write("", game="gun-and-gun"), status=2).stderr


RAID = """id: raid
set A.hand=knight B.v1=oracle wave=vanguard
A draw
A recruit knight v1
B draw
B attack v1 A.v1
A pass
"""


def test_without_a_move_the_rest_stays_legal_or_says_where_it_stops(gibo):
    gibo("import", gibo.write(RAID))
    fine = gibo.json("fork", "raid", "--without", 1)
    assert (fine["id"], fine["legal_to"], fine["stopped"], fine["passes"]) == ("raid/without-1", 5, None, [2])
    assert gibo.json("show", fine["id"])["A.hand.count"] == 0
    stopped = gibo.json("fork", "raid", "--without", 2)
    assert (stopped["legal_to"], stopped["stopped"]["move"]) == (3, 4)
    assert "PT-4.8.3.9" in stopped["stopped"]["findings"][0]["rules"]  # the Knight is not there to be attacked
    gibo("audit")


def test_another_move_can_take_its_place(gibo):
    told = gibo("fork", gibo.write(RAID), "--without", 1, "--name", "x", "A draw fighter").stdout
    assert "legal up to move 5" in told and told.split()[-1] == "raid/x"


def test_without_keeps_a_hidden_reason_to_itself(gibo):
    gibo("import", gibo.write("id: h\nset A.hand=oracle\nA draw knight\nA recruit knight v1"))
    assert "is not in" not in gibo("fork", "h", "--without", 1).stdout
    assert "is not in A's hand" in gibo("fork", "h", "--without", 1, "--name", "all", "--view", "all").stdout


def test_wrong_uses_of_without(gibo):
    assert "moves 1 to 38" in gibo("fork", "game.gibo", "--without", 39, status=2).stderr
    assert "no --at" in gibo("fork", "game.gibo", "--without", 3, "--at", 2, status=2).stderr
    assert "--name" in gibo("fork", "game.gibo", status=2).stderr
