"""Threats, chances and mistakes; what a player knew; and a record that fails its audit."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from gibo.replays import Game, analyse, annotated, load, parse, simulate
from support import ROOT, game

GUNS = "gun-and-gun"


def test_the_rulebooks_win_by_maximum_reload():
    facts = "A.gunner=kiruko A.skill=maximum-reload A.guns=nue,datara A.life=10 A.voltage=?x6 A.hand=none"
    played = game(f"set {facts} B.life=9 B.hand=none\nA end; draw nue", GUNS)
    found = analyse(played, view="A")
    (win,) = found.wins
    assert found.chances[0].A == 0.99
    assert win.forced and len(win.line) == 1 and played.until(0).play(*win.line).winner == "A"


SKILL_LATER = """set A.gunner=hibana A.voltage=?x5 A.hand=none B.life=3 B.hand=none
A end; draw enra
B end; draw enra
A skill hazy-dash"""


def test_a_player_always_knew_their_own_skill():
    played = game(SKILL_LATER, GUNS)
    assert [played.facts(0, view)["A.skill"] for view in ("A", "B", "public")] == ["hazy-dash", "?", "?"]
    assert [(win.at, win.forced) for win in analyse(played, view="A").wins] == [(0, True)]
    assert not analyse(played, view="public").wins


def test_a_player_knew_the_card_that_they_held_and_the_rival_did_not():
    played = game("set actions=3 A.hand=?\nA draw\nA recruit knight v1")
    assert played.facts(1, "A")["A.hand"] == ("knight", "?")
    assert played.facts(1, "B")["A.hand"] == played.in_view("A").facts(1, "B")["A.hand"] == ("?", "?")
    assert played.facts(0, "A")["A.hand"] == ("?",)  # it may have been the card that was drawn


def test_nothing_is_said_from_a_mismatch_on():
    moves = "A fire enra\nA end; draw enra\nB end\nsee B.life=9\nA load enra ?\nA load enra ?\nA end; draw enra"
    found = analyse(game(f"set A.enra=?x2 B.life=6 A.hand=?x2\n{moves}", GUNS))
    assert found.withheld_from == 3 and not [win for win in found.wins if win.at > 1]
    assert [chance.at for chance in found.chances] == [0, 1, 2]


def test_a_fault_that_only_hidden_cards_show_is_kept_from_the_public():
    played = game("set A.hand=oracle\nA recruit knight v1\nA pass")
    assert [analyse(played, view=view, budget=5).withheld_from for view in ("A", "public")] == [1, None]


def test_a_card_that_cannot_have_been_there_ends_the_analysis():
    played = game("set A.hand=?x2 A.discard=knight\nA draw\nA recruit knight v1")
    assert analyse(played, view="public", budget=5).withheld_from == 2


@pytest.mark.parametrize(("life", "lethal"), [(5, True), (6, False)])
def test_a_threat_counts_the_loads_that_the_hand_allows(life, lethal):
    # Enra deals 5 at a load of 3, and B's one card can be loaded whatever it is.
    played = game(f"set A.life={life} B.enra=?x2 B.hand=recycle", GUNS)
    (threat,) = analyse(played, budget=5).threats
    assert (threat.seat, threat.damage, threat.lethal) == ("B", 5, lethal)
    assert threat.line[threat.begins :] == ("B load enra ?", "B fire enra")
    assert played.play(*threat.line).facts()["A.life"] == life - 5


def test_a_hidden_card_is_no_threat():
    # The Knight's order would deal 4.
    assert not analyse(game("set A.leader.damage=17 B.hand=knight"), budget=5).threats


@pytest.mark.parametrize(
    ("kind", "ahead", "behind"),
    [(GUNS, "B.life=8", "A.life=8"), ("pixel-tactics", "A.v1=knight A.v2=fighter", "B.v1=knight B.v2=fighter")],
)
def test_the_player_who_is_ahead_has_the_better_chance(kind, ahead, behind):
    good, bad = (analyse(game(f"set {facts}", kind), budget=1).chances[0].A for facts in (ahead, behind))
    assert good > 0.6 and bad < 0.4


WASTED = "set A.hand=knight,fighter B.hand=?x2 B.v1=berserker"


def test_a_wasted_turn_gets_a_better_line_as_a_variation():
    played = game(f"{WASTED}\nA pass")
    found = analyse(played, budget=5)
    (mistake,) = found.mistakes
    assert mistake.better - mistake.played > 4 * mistake.error and mistake.line[0].startswith("A recruit")
    written = annotated(played, found)
    assert "variation better-0" in written.text() and "self-play" in written.text() and written.audit().ok
    assert not analyse(game("\n".join((WASTED, *mistake.line))), budget=5, seed=1).mistakes


def test_a_card_that_the_player_could_not_see_is_not_blamed_on_them():
    # The shot wins unless the set card stops it, and B would win next turn.
    def mistakes(moves):
        facts = "A.enra=?x3 A.hand=none A.life=3 B.guns=enra,nue B.enra=?x3 B.life=5 B.set=? B.hand=none"
        played = game(f"set {facts}\n{moves}", GUNS)
        return [each for seed in range(4) for each in analyse(played, budget=1, seed=seed).mistakes]

    assert not mistakes("A fire enra; B react emergency-dodge\nA end; draw enra")
    assert mistakes("A end; draw enra")


def test_a_whole_game_has_a_chance_for_each_move_and_a_turning_point():
    played = load(ROOT / "replays" / "samples" / "gun-and-gun.gibo")
    found = analyse(played, view="public", budget=1)
    assert [chance.at for chance in found.chances] == list(range(played.moves + 1))
    assert (played.winner == "A") == found.chances[-1].A and found.turning_points


@pytest.mark.long
@pytest.mark.parametrize("kind", ["pixel-tactics", GUNS])
@pytest.mark.parametrize("view", ["all", "public"])
def test_every_line_passes_the_audit(kind, view):
    for text in simulate(kind, 1, seed=4, players=("greedy", "random"), view=view):
        played = Game.of(next(parse(text)))
        found = analyse(played, view=view, budget=50)
        assert found.threats and annotated(played, found).audit().ok
        for each in (*found.threats, *found.mistakes):
            assert played.until(each.at).play(*each.line).audit().ok


def test_a_hidden_card_that_stops_a_win_leaves_no_trace_in_the_public_count_of_nodes():
    def nodes(card):
        facts = f"A.enra=?x3 A.hand=none B.guns=nue,kiyohime B.life=5 B.set={card} B.hand=none"
        return analyse(game(f"set {facts}\nA end; draw enra", GUNS), view="public").nodes

    assert nodes("emergency-dodge") == nodes("superheat") == nodes("?")


@pytest.mark.long
@pytest.mark.parametrize("kind", ["pixel-tactics", GUNS])
def test_the_public_analysis_is_that_of_a_spectators_record_in_any_process(kind):
    def printed(view, hash_seed, workers):
        (text,) = simulate(kind, 1, seed=6, players=("greedy", "random"), view=view)
        command = [Path(sys.executable).with_name("gibo"), "analyse", "-", "--json", "--budget", "50", "-j", workers]
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.run(command, input=text, env=env, capture_output=True, text=True, check=True).stdout

    assert printed("all", "1", "1") == printed("public", "2", "2")
