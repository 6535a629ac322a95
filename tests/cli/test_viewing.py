import pytest
from gibo.cli.render.terminal import width
from gibo.replays import samples


def test_facts_at_a_move_an_event_and_a_label(gibo):
    assert gibo.json("show", "game.gibo", "--at", 15)["A.v1.damage"] == 4
    # Move 15 pays its action, declares the attack, and then deals the damage.
    assert gibo.json("show", "game.gibo", "--at", "15.2")["A.v1.damage"] == 0
    assert gibo.json("show", "game.gibo", "--at", "second-strike")["B.v1"] == "corpse:paladin"
    assert gibo.json("show", "game.gibo", "--at", "start")["A.leader"] == "empty"
    assert gibo.json("show", "game.gibo")["winner"] == "B"


def test_a_place_by_video_time(gibo):
    file = gibo.write("set A.hand=none\nA draw @0:10\nA draw @1:02:03")
    counts = [gibo.json("show", file, "--at", at)["A.hand.count"] for at in ("@0:05", "@41:37", "@1:02:03")]
    assert counts == [0, 1, 2]


@pytest.mark.parametrize("at", ["39", "15.99", "second-strke", "@soon", "@1:00", "-1", ""])
def test_a_place_that_is_not_there(gibo, at):
    assert gibo("show", "game.gibo", "--at", at, status=2).stderr.startswith("Error: ")


def test_each_view_has_its_own_hand(gibo):
    hands = {view: gibo.json("show", "game.gibo", "--at", 2, "--view", view) for view in ("public", "A", "B", "all")}
    known, unseen = ["pyromancer", "healer", "oracle", "?"], ["?"] * 4
    assert [hands[view]["A.hand"] for view in hands] == [unseen, known, unseen, known]


@pytest.mark.parametrize("command", ["show", "log", "moves", "step"])
@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_the_default_view_names_no_hidden_card(gibo, command, flags):
    body = "cards: box-1, practice\nset A.hand=vampire,snare,? B.hand=witch\n"
    body += "A draw templar\nA trap snare\nsee B.hand=witch"
    output = gibo(command, gibo.write(body), *flags).stdout.casefold().split("invented cards")[0]
    assert [card for card in ("vampire", "snare", "witch", "templar") if card in output] == []


def test_a_leader_is_secret_until_both_are_shown(gibo):
    assert "heketch" not in gibo("log", "game.gibo", "--at", 1).stdout.casefold()
    assert 'assassin"' not in gibo("show", "game.gibo", "--at", 1, "--json").stdout
    assert "Regicide Heketch" in gibo("log", "game.gibo", "--at", 2).stdout


def test_the_log_puts_each_consequence_under_its_cause(gibo):
    file = gibo.write("set A.v1=fighter B.v1=knight\nA attack v1 B.v1")
    events = {line["event"]: line for line in gibo.json_lines("log", file) if line["move"] == 1}
    causes = [(line["type"], events[line["cause"]]["type"]) for line in events.values() if line["cause"] is not None]
    assert causes == [
        ("pt.action-spent", "statement"),
        ("pt.attack-declared", "statement"),
        ("pt.damage-dealt", "pt.attack-declared"),
        ("power-triggered", "pt.attack-declared"),
        ("pt.damage-dealt", "power-triggered"),
    ]
    assert events[5]["by"] == "knight.vanguard"


def test_step_in_a_pipe_prints_every_move(gibo):
    steps = gibo.json_lines("step", "game.gibo")
    assert [step["move"] for step in steps] == list(range(39))
    assert all(step["facts"] == gibo.json("show", "game.gibo", "--at", step["at"]) for step in steps[::7])
    assert [step["facts"]["round"] for step in gibo.json_lines("step", "game.gibo", "--by", "round")] == [0, 1, 2, 3, 3]


def test_legal_moves(gibo):
    file = gibo.write("set A.hand=none A.deck=none A.v1=fighter B.v1=knight B.f1=oracle")
    moves = [each["move"] for each in gibo.json("moves", file)]
    steps = [f"A move v1 {slot}" for slot in ("v2", "v3", "f1", "f3", "r1", "r2", "r3")]
    assert moves == ["A attack v1 B.v1 melee", "A attack v1 B.leader melee", *steps, "A pass"]


def test_a_move_that_depends_on_an_unseen_card_says_so(gibo):
    file = gibo.write("set A.hand=alchemist B.v1=knight B.v2=oracle")
    public = {each["move"]: each for each in gibo.json("moves", file)}
    own = {each["move"]: each for each in gibo.json("moves", file, "--view", "A")}
    assert public["A recruit ? v1"]["verdict"] == "unknown"
    assert own["A recruit alchemist v1"]["verdict"] == "legal"
    assert own["A order alchemist"]["asks"] == ["target B.v1*7", "target B.v2*7"]


def test_control_characters_stay_text(gibo):
    file = gibo.write("player A: \x1b[2JRed\nset\nA pass {\x1b]0;title\x07 \u202e}")
    for command in ("show", "log", "step"):
        assert not {"\x1b", "\x07", "\u202e"} & set(gibo(command, file, "--view", "all").stdout)


def test_a_crowded_board_fits_80_columns(gibo):
    slots = " ".join(f"B.{slot}=planestalker B.{slot}.damage=12 B.{slot}.acted=yes" for slot in ("v1", "v2", "v3"))
    body = f"player A: {'빨강' * 40}\ncards: box-1, practice\nset A.leader=pyromancer A.reserve=banner,? {slots}"
    assert max(map(width, gibo("step", gibo.write(body), "--view", "all").stdout.splitlines())) <= 80


@pytest.mark.parametrize("sample", samples(), ids=lambda path: path.stem)
def test_the_sample_games_logs_and_boards(gibo, sample, snapshot):
    assert gibo("log", sample, "--view", "all").stdout == snapshot(name="log")
    assert gibo("show", sample).stdout == snapshot(name="board")
