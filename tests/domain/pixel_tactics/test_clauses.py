"""Clauses that must not be passed over in silence."""

import pytest
from support import findings

HIT = "cards: box-1@early-en\nset A.hand=pyromancer B.r1=knight B.v1=oracle B.v2=gunner\nA order pyromancer; "


@pytest.mark.parametrize("clause", ["B knight: target B.v2", "B target B.v2", "knight: target B.v2"])
def test_a_target_that_is_not_the_orders_own_does_not_go_without_saying(clause):
    assert findings(HIT + "target B.v2") == []
    assert findings(HIT + clause) == [("unreadable", 4)]


def test_the_second_pick_of_a_list_must_be_readable():
    body = "set wave=flank A.f1=planebinder B.v1=knight\nA spell f1; target B.v1, sage"
    assert findings(body) == [("unreadable", 3)]


def test_a_pick_that_neither_player_gives_is_missing():
    body = "set B.leader=technologist A.hand=assassin B.v1=knight B.v2=sage\nA order assassin"
    assert findings(body) == [("unreadable", 3)]
