"""Statements that skip the set-up."""

import pytest
from support import findings


@pytest.mark.parametrize(
    "skip",
    ["gap round=3 turn=A", "see round=2 !stood", 'ruling "J" "R"; fix round=2 A.leader=knight', "gap A.v1=knight"],
)
def test_play_cannot_begin_without_both_leaders(skip):
    assert ("unreadable", 3) in [each[:2] for each in findings(f"first: A\n{skip}\nA leader-action")]


def test_a_gap_may_stand_for_the_set_up():
    assert not findings("first: A\ngap round=2 turn=A A.leader=knight B.leader=mystic\nA draw")


def test_an_attack_by_an_unnamed_corpse_is_illegal_whatever_its_strength():
    start = "set A.v1=corpse A.v2=fighter A.hand=berserker B.v1=knight\n"
    assert findings(start + "A order berserker; attack v1 B.v1") == [("illegal", 3)]
