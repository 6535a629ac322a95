"""The calls of docs/python.md."""

import pytest
from gibo.replays import Game, Overrides, Refusal, Store, audit, load, parse, read, samples
from support import game, record

SAMPLE = next(path for path in samples() if path.stem == "pixel-tactics")


def test_audit_show_log_and_moves():
    (result,) = map(audit, read(SAMPLE))
    assert (result.ok, result.moves, result.winner) == (True, 38, "B")
    found = load(SAMPLE)
    assert found.facts(at=21)["B.leader.damage"] == 8
    assert "A's Oracle (v1) falls" in [told.text for told in found.log()]
    assert "B attack r3 A.leader melee" in [move.text for move in found.legal_moves(at=36)]


def test_other_rules():
    full_hand = record("set A.hand=?x5\nA draw")
    assert not audit(full_hand).ok
    assert audit(full_hand, Overrides(profile="first")).ok


def test_playing_on_gives_a_new_game():
    before = game("set")
    assert (before.play("A draw", "A draw").moves, before.moves) == (2, 0)
    with pytest.raises(Refusal) as refusal:
        before.play("B draw")
    assert "PT-3.3" in refusal.value.audit.findings[0].rules


@pytest.mark.parametrize("line", ["B reveal snare", "  target B.v1", "event: late", "set turn=B"])
def test_a_line_that_is_played_never_joins_what_came_before(line):
    with pytest.raises(Refusal):
        game("cards: box-1, practice\nset A.v1=fighter B.reserve=?\nA attack v1 B.leader").play(line)


def test_store_and_fork(tmp_path):
    with Store(tmp_path / "games.db") as store:
        fork = store.fork(store.add(load(SAMPLE)).id, at=36, name="mercy", moves=["B pass"])
        assert store.load(fork).winner is None


def test_a_spell_is_listed_where_only_a_lent_one_can_be_paid_for():
    """The Sniper's own spell costs two cards, and the Warmage's leader lends it those of its other rows."""

    def moves(leader):
        text = f"game: pt\nset wave=flank A.leader={leader} A.f1=sniper A.hand=none B.hand=?x2"
        return [move.text for move in Game.of(next(parse(text))).legal_moves()]

    assert "A spell f1" in moves("warmage")
    assert "A spell f1" not in moves("blank")
