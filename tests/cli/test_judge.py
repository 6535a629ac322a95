import re
import subprocess
import sys

import pytest
from gibo.cli.commands import positions
from support import manual

LETHAL = ("--game", "pt", "--set", "turn=B wave=flank B.f1=fighter B.f1.damage=9 A.v1=knight", "B attack f1 A.v1")
OVERLOAD = "id: overload\nset A.hand=smoke,chaff,recycle\nA load enra smoke\nA load enra chaff\nA load enra recycle"
SIGNED = ("--judge", "Head", "--reason", "Over the limit")


@pytest.mark.long
def test_the_guide_for_judges(tmp_path):
    assert len(manual.run("docs/judges.md", tmp_path)) > 10


def test_ask_gives_its_json_keys_and_writes_nothing(gibo):
    answer = gibo.json("ask", *LETHAL)
    assert answer.keys() >= {"verdict", "rules", "conditions", "defaults", "changes", "open_points"}
    assert (answer["verdict"], answer["authorities"]["PT-7.1.4"], answer["changes"]["actions"]) == (
        "legal",
        "summary",
        1,
    )
    assert "B's Fighter (f1) falls" in [event["text"] for event in answer["later"]]
    (point,) = gibo.json("ask", "--game", "pt", "--set", "A.hand=?x5", "A draw", status=1)["open_points"]
    assert (point["option"], point["value"], point["verdict"]) == ("draw_limit", "none", "legal")
    assert point["changes"]["A.hand.count"] == 6
    assert [path.name for path in gibo.folder.iterdir()] == ["game.gibo"]


def test_ask_on_a_recorded_game_keeps_to_its_view(gibo):
    file = gibo.write("set A.hand=knight,witch\nA draw")
    public = gibo("ask", file, "--at", 0, "A recruit knight v1", status=3).stdout
    assert "witch" not in public.casefold()
    assert "--view all" in public
    gibo("ask", file, "--at", 0, "A recruit knight v1", "--view", "A")
    gibo("ask", file, "--at", 0, "A recruit fighter v1", "--view", "all", status=1)
    gibo("ask", "game.gibo", "--at", 3, "B pass", "--view", "hindsight", status=1)


@pytest.mark.parametrize(("target", "told"), [("B.v1=fighter B.v1.damage=9", True), ("B.v1.damage=19", False)])
def test_the_short_answer_tells_of_a_fall_unless_the_card_is_a_stand_in(gibo, target, told):
    question = ("ask", "--game", "pt", "--set", f"round=2 A.v1=fighter {target}", "A attack v1 B.v1")
    assert ("falls" in gibo(*question).stdout) == told
    assert "falls" in gibo(*question, "--full").stdout


def test_weak_authority_is_flagged(gibo):
    text = gibo("ask", "--game", "pt", "--set", "A.deck=none", "A draw", status=1).stdout
    assert "Second-hand, and not checked against a rulebook: PT-4.1.6." in text


@pytest.mark.parametrize(
    "args",
    [
        ("ask",),
        ("ask", "game.gibo"),
        ("ask", "--set", "turn=B", "B pass"),
        ("ask", "--game", "chess", "A pass"),
        ("ask", "--game", "pt", "--set", "turn=C", "A pass"),
        ("ask", "--game", "pt", "--set", "turn=A\nA pass", "A pass"),
        ("ask", "--game", "pt", "--option", "draw_limit=x", "A pass"),
        ("ask", "game.gibo", "--at", "3.1", "A pass"),
        ("why", "game.gibo", "A.life"),
        ("ruling",),
        ("ruling", "game.gibo", "--stand"),
        ("ruling", "game.gibo", *SIGNED),
        ("ruling", "game.gibo", "--slip", 1),
        ("ruling", "game.gibo", "--preview", "--answers", 999),
        ("ruling", "game.gibo", "--preview", "--answers", -1),
        ("ruling", "--game", "pt", *SIGNED, "--fix", "A.leader.dmage=3"),
        ("ruling", "game.gibo", *SIGNED, "--stand", "--rules", "first"),
        ("ruling", "--game", "pt", *SIGNED, "--stand", "A dance"),
    ],
    ids=str,
)
def test_wrong_usage_is_an_error_and_creates_no_store(gibo, args):
    assert gibo(*args, status=2).stderr
    assert not (gibo.folder / "gibo.db").exists()


def test_why_as_json(gibo):
    file = gibo.write("set A.enra=?x2\nA fire enra", game="gg")
    found = gibo.json("why", file, "B.life")
    ((change),) = found["changes"]
    assert (found["value"], change["move"], change["old"], change["links"][-1]["rule"]) == (27, 1, 30, "GG-10.2")


def test_a_preview_writes_nothing(gibo):
    compared = gibo.json("ruling", gibo.write(OVERLOAD, game="gg"), "--answers", 3, "--preview")
    assert [each["remedy"] for each in compared["remedies"]] == ["stand", "backup", "rules"]
    assert not (gibo.folder / "gibo.db").exists()


def test_a_slip_is_public_whatever_the_view_and_its_digest_verifies(gibo):
    file = gibo.write(OVERLOAD, game="gg")
    slip = gibo("ruling", file, "--answers", 3, "--fix", "A.enra=smoke,chaff", *SIGNED, "--view", "all").stdout
    assert not [card for card in ("smoke", "chaff", "recycle") if card in slip.casefold()]
    gibo("verify", "overload", "--digest", slip.split()[-1])
    gibo("audit", "overload")
    assert gibo("ruling", "overload", "--slip", 1).stdout == slip
    assert [each["judge"] for each in gibo.json("ruling", "overload")] == ["Head"]


def test_a_finding_that_is_left_open_is_pointed_out(gibo):
    done = gibo("ruling", gibo.write(OVERLOAD, game="gg"), "--penalty", "A warning", *SIGNED)
    assert "at these moves: 3" in done.stderr


def test_a_judges_words_stay_text(gibo):
    slip = gibo("ruling", *LETHAL, "--stand", "--judge", "심판\x1b[2J", "--reason", "\u202eevil").stdout
    assert "심판" in slip
    assert not {"\x1b", "\u202e"} & set(slip)


def test_ask_loads_no_database():
    code = f"import sys; from gibo.cli.main import gibo; gibo.main({['ask', *LETHAL]}, standalone_mode=False)"
    done = subprocess.run([sys.executable, "-c", f"{code}; print(*sys.modules)"], capture_output=True, check=True)
    loaded = done.stdout.decode().split()
    assert "LEGAL:" in loaded
    assert [name for name in loaded if name.startswith(("pydantic", "eventsourcing", "sqlite3"))] == []


def test_a_move_needs_no_quotes(gibo):
    assert gibo.json("ask", "--game", "pt", "A", "draw")["move"] == "A draw"


@pytest.mark.parametrize(
    ("game", "facts", "move"), [("pt", "", "A order ?"), ("gg", "", "A play ?"), ("gg", "A.voltage=?x8", "A skill")]
)
def test_a_card_that_nobody_named_leaves_the_verdict_open(gibo, game, facts, move):
    reasons = gibo.json("ask", "--game", game, "--set", facts, move, status=3)["reasons"]
    assert reasons
    assert "cannot be `?`" not in " ".join(reasons)


def test_a_reason_is_spelt_out_but_for_a_hidden_cards_name(gibo):
    said = gibo("ask", "--game", "gg", "--set", "A.skill=punch A.voltage=?x4", "A skill", status=1).stdout
    assert "needs 15 voltage" in said
    assert "punch" not in said.casefold()


def test_a_card_without_data_is_named_beside_the_verdict(gibo):
    asked = ("--game", "pt", "--card", "Slayer attack=4 life=6", "--set", "B.r1=slayer", "A draw")
    assert "Slayer" in gibo("ask", *asked).stdout.splitlines()[1]


def test_why_names_no_default_gun_that_the_game_lacks(gibo):
    file = gibo.write("set A.guns=enra,nue\nA load enra", game="gg")
    assert gibo.json("why", file, "A.enra")["single_source"] == ["enra"]


def test_why_tells_of_illegal_and_undone_moves(gibo):
    file = gibo.write(OVERLOAD, game="gg")
    (finding,) = gibo.json("why", file, "A.enra.load")["findings"]
    assert (finding["move"], finding["rules"]) == (3, ["GG-6.2.1"])
    gibo("ruling", file, "--backup", 0, *SIGNED)
    said = gibo("why", "overload", "A.enra.load").stdout
    assert "a ruling undid them: moves 1-3" in said
    assert "No event" not in said


def test_a_file_points_to_the_rulings_that_the_store_has_for_it(gibo):
    file = gibo.write(OVERLOAD, game="gg")
    assert not gibo("ruling", file).stderr
    assert not (gibo.folder / "gibo.db").exists()
    gibo("ruling", file, "--answers", 3, "--stand", *SIGNED)
    assert "gibo ruling overload" in gibo("ruling", file).stderr
    assert not gibo("ruling", "overload").stderr


def test_the_slip_of_an_appeal_keeps_the_question(gibo):
    first = gibo("ruling", gibo.write(OVERLOAD, game="gg"), "--answers", 3, "--stand", *SIGNED).stdout
    assert "Position before the move" in first
    second, third = (gibo.json("ruling", "overload", "--overturns", number, *SIGNED) for number in (1, 2))
    assert second["rules"] == third["rules"] == ["GG-6.2.1"]
    assert (second["reinstated"], third["reinstated"]) == ([], [1])


def test_a_verdict_names_the_default_that_it_depends_on(gibo):
    answer = gibo.json("ask", "--game", "gg", "A fire enra", status=3)
    assert answer["deciding_defaults"] == {"A.enra.count": 0}
    assert [(each["least"], each["verdict"]) for each in answer["questions"][0]["answers"]] == [
        (0, "illegal"),
        (1, "legal"),
    ]


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize(
    ("status", "facts", "move"),
    [
        (0, "turn=B wave=flank B.f1=fighter B.f1.damage=9 A.v1=knight", "B attack f1 A.v1"),
        (1, "round=1 turn=B A.v1=fighter A.v1.acted=yes wave=rear B.v1=fighter B.r1=witch", "A attack v1 B.r1"),
    ],
)
def test_an_answer_is_short(gibo, language, status, facts, move):
    assert (
        len(gibo("--lang", language, "ask", "--game", "pt", "--set", facts, move, status=status).stdout.splitlines())
        <= 10
    )


def test_a_terminal_asks_and_goes_on(gibo, monkeypatch):
    typed = iter(["many", "2"])
    monkeypatch.setattr(positions, "at_a_terminal", lambda: True)
    monkeypatch.setattr(positions.click, "prompt", lambda *args, **keywords: next(typed))
    assert "B takes 3 HIT" in " ".join(gibo("ask", "--game", "gg", "A fire enra").stdout.split())


def test_a_slip_holds_only_what_was_stated_and_its_date(gibo):
    position = ("--game", "gg", "--set", "A.enra=?x2 A.enra.fired=yes", "A fire enra")
    slip = gibo("ruling", *position, "--backup", 0, *SIGNED, "--id", "twice").stdout
    assert "B.life: +3" in slip
    assert "Datara" not in slip
    assert re.fullmatch(r"\d{4}-\d\d-\d\d \d\d:\d\d.*", slip.splitlines()[1])
    assert gibo("ruling", "twice", "--slip", 1).stdout == slip
    assert "B.life" not in gibo.json("ruling", "twice", "--slip", 1)["position"]


def test_no_ruling_is_recorded_on_a_fact_that_nobody_stated(gibo):
    assert "A.enra.count" in gibo("ruling", "--game", "gg", "A fire enra", "--stand", *SIGNED, status=2).stderr
    assert not (gibo.folder / "gibo.db").exists()
    assert gibo.json("ruling", "--game", "gg", "B load nue", "--stand", *SIGNED)["questions"][0]["findings"] == []


def test_earlier_penalties_in_the_event_come_before_a_penalty(gibo):
    def penalised(event, seat, kind):
        who = ("--event", event, "--player", f"{seat} Red")
        return gibo("ruling", "--game", "pt", *who, "--penalty", f"{seat} {kind}", *SIGNED).stderr

    assert not penalised("Spring", "A", "caution")
    assert not penalised("Spring cup", "A", "warning")
    assert "caution" in (shown := penalised("SPRING", "B", "game loss"))
    assert "warning" not in shown


def test_a_renumbered_ruling_is_not_reported_as_removed(gibo):
    gibo("ruling", gibo.write(OVERLOAD, game="gg"), "--answers", 3, "--stand", *SIGNED)
    edited = gibo.write(OVERLOAD.replace("recycle\nA", "recycle,?\nA load datara\nA"), game="gg")
    (changes,) = (each["changes"] for each in gibo.json("import", edited))
    assert [each.split()[0] for each in changes if "ruling" in each] == ["changed"]


def test_a_penalty_may_name_its_player(gibo):
    file = gibo.write("id: semi\nplayer A: Red\nplayer B: Old Gold\nset A.v1=knight")
    rule = ("ruling", file, "--judge", "J", "--reason", "R", "--penalty")
    assert "a seat or a player's name" in gibo(*rule, "Teal warning", status=2).stderr
    assert not (gibo.folder / "gibo.db").exists()
    assert gibo.json(*rule, "old gold game loss")["penalties"] == [{"seat": "B", "kind": "game loss"}]
