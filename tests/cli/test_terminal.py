"""The interactive commands, as real processes on a pseudo-terminal."""

import os
import sys

import pexpect
import pytest

RIGHT, TAB, CTRL_C, CTRL_D = "\x1b[C", "\t", "\x03", "\x04"
OPEN = "id: open\nset A.hand=assassin,knight B.v1=knight B.v2=oracle"


class Terminal:
    def __init__(self, folder, *args):
        # Nothing here answers a request for the cursor's position, as a terminal emulator would.
        env = {**os.environ, "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1", "NO_COLOR": "1", "LANG": "C.UTF-8"}
        command = ["-m", "gibo.cli", *args]
        self.child = pexpect.spawn(
            sys.executable, command, cwd=folder, env=env, encoding="utf-8", timeout=60, dimensions=(50, 100)
        )
        self.child.delaybeforesend = None

    def sees(self, *texts):
        """Returns what was printed before the last of them."""
        for text in texts:
            self.child.expect_exact(text)
        return self.child.before

    def press(self, keys, *then):
        self.child.send(keys)
        return self.sees(*then)

    def enter(self, line, *then):
        return self.press(f"{line}\r", *then)

    def ends(self):
        self.child.expect(pexpect.EOF)
        self.child.close()
        assert "Traceback" not in self.child.before
        return self.child.exitstatus


@pytest.fixture
def terminal(gibo):
    opened = []

    def start(*args):
        opened.append(Terminal(gibo.folder, *args))
        return opened[-1]

    yield start
    for each in opened:
        each.child.close(force=True)


def test_a_move_is_completed_asked_about_undone_and_played_again(gibo, terminal):
    play = terminal("play", gibo.write(OPEN), "--view", "A")
    play.sees("1>")
    play.enter("A order assassin", "Assassin asks A:", "1. A target B.v1", "2. A target B.v2", "clause>")
    play.enter("7", "from 1 to 2", "clause>")
    play.enter("target B.v1", "2>")
    assert gibo.json("show", "open")["B.v1"] == "corpse:knight"
    play.enter("undo", "Taken back: A order assassin; target B.v1", "1>")
    play.press(f"A order as{TAB}", "sassin")
    play.enter("", "clause>")
    play.enter("2", "2>")
    play.enter("A recruit knight r1", "PT-4.0.3", "2>")
    play.press(CTRL_C, "quit", "2>")
    play.press(CTRL_D)
    assert play.ends() == 0
    facts = gibo.json("show", "open")
    assert (facts["B.v1"], facts["B.v2"]) == ("knight", "corpse:oracle")
    assert gibo.json("show", "open~1")["B.v1"] == "corpse:knight"
    gibo("verify")


def test_a_reaction_is_offered_without_giving_the_set_card_away(gibo, terminal):
    body = "id: shot\nset A.enra=?x3 B.guns=nue,datara B.set=emergency-dodge"
    play = terminal("play", gibo.write(body, game="gun-and-gun"))
    play.sees("1>")
    offers = play.enter("A fire enra", "Enra asks B:", "for none>")
    assert "react emergency-dodge" in offers and "react intercept" in offers
    play.enter("undo", "not played", "1>")
    play.enter("A fire enra", "for none>")
    play.enter("react emergency-dodge", "2>")
    play.enter("A end", "3>")
    play.enter("quit")
    assert play.ends() == 0
    assert gibo.json("show", "shot")["B.life"] == 28  # 5 HIT, less 3


@pytest.mark.long
def test_stepping_adds_a_note_and_a_variation(gibo, terminal):
    step = terminal("step", "game.gibo", "--at", "35")
    step.sees("q quit")
    step.press(RIGHT + "a", "Note at 36>")
    step.enter("?! 너무 빠르다", "The note is stored in assassin-trapper.")
    step.press("v", "variation from 36>")
    step.enter("mercy", "37>")
    step.enter("B pass", "38>")
    step.enter("quit", "The variation is stored as assassin-trapper/mercy.")
    step.press("v", "variation from 36>")
    step.enter("second thoughts", "37>")
    step.enter("quit", "q quit")
    step.press("q", "Stopped at 36.")
    assert step.ends() == 0
    assert [(each["id"], each["moves"]) for each in gibo.json("list")] == [
        ("assassin-trapper", 38),
        ("assassin-trapper/mercy", 37),
    ]
    assert (
        "{?! 너무 빠르다}\nvariation mercy\nB pass\nend variation"
        in gibo("export", "assassin-trapper", "--forks").stdout
    )


def test_stepping_alone_makes_no_store(gibo, terminal):
    step = terminal("step", "game.gibo")
    step.sees("q quit")
    step.press("Ga", "Note at")
    step.enter("", "q quit")
    step.press("gtq", "Stopped at 2.")
    assert step.ends() == 0
    assert not (gibo.folder / "gibo.db").exists()


def test_no_summary_of_a_command_is_cut_short(gibo):
    listed = gibo("--help").stdout.partition("Commands:")[2].strip().splitlines()
    assert len(listed) > 25
    assert [line for line in listed if line.endswith("...") or not line.endswith(".")] == []


def test_a_corpse_that_nobody_saw_is_told_without_an_article(gibo):
    assert "The corpse of A's unseen card (v1)" in gibo("log", gibo.write("set A.v1=corpse\nA clear v1")).stdout
