"""A game is a plug-in. The commands run in processes of their own, so that no other test meets this game."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

GAME = """game: skirmish
id: duel
A pass; draw thorns
B pass; draw strike
A play thorns; draw shield
B play strike; draw trick
see A.life=3 B.life=4
A play shield
B play trick; A discard ?
see A.life=3 A.hand.count=0
"""


@pytest.fixture
def gibo(tmp_path):
    def run(*args, status=0):
        env = os.environ | {"PYTHONPATH": str(Path(__file__).parent)}
        command = [sys.executable, "-m", "skirmish", *args]
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, encoding="utf-8")
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout

    (tmp_path / "duel.gibo").write_text(GAME)
    return run


def test_audit(gibo, tmp_path):
    assert "ok" in gibo("audit", "duel.gibo")
    (tmp_path / "duel.gibo").write_text(GAME + "B pass\n")
    (finding,) = json.loads(gibo("audit", "duel.gibo", "--json", status=1))["games"][0]["findings"]
    assert (finding["kind"], finding["rules"]) == ("illegal", ["SK-2"])


def test_store_and_fork(gibo):
    gibo("import", "duel.gibo")
    gibo("fork", "duel", "--at", "3", "--name", "patience", "B pass")
    assert [json.loads(gibo("show", id, "--json"))["A.life"] for id in ("duel", "duel/patience")] == [3, 6]
    assert "Shield" not in gibo("show", "duel", "--at", "3")
    assert "Shield" in gibo("show", "duel", "--at", "3", "--view", "A")


def test_regress(gibo, tmp_path):
    (tmp_path / "change.toml").write_text('game = "skirmish"\n[cards.thorns]\n"effect.hurt.amount" = 1\n')
    report = gibo("regress", "duel.gibo", "--errata", "change.toml", status=1)
    assert "thorns" in report and "B.life: 4 -> 5" in report


def test_simulated_games_audit_clean_also_as_a_spectator_writes_them(gibo, tmp_path):
    games = [gibo("simulate", "sk", "--games", "10", "--view", view) for view in ("all", "public")]
    (tmp_path / "games.gibo").write_text("".join(games))
    audited = json.loads(gibo("audit", "games.gibo", "--json"))["games"]
    assert len(audited) == 20 and all(each["winner"] and not each["findings"] for each in audited)


def test_a_judge_needs_no_more_than_the_rules(gibo):
    assert gibo("ask", "duel.gibo", "A pass").startswith("LEGAL")
    assert "SK-2" in gibo("ask", "duel.gibo", "B pass", status=1)
    assert "Thorns" in gibo("cards", "thorns")
    gibo("ask", "--game", "sk", "A play strike", status=2)


def test_extract(gibo):
    assert "B play strike" in gibo("extract", "duel.gibo", "--at", "4")
