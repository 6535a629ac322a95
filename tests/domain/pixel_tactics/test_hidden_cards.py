"""What box 2 hides, what it holds a record to, and what the early printing leaves open."""

import pytest
from gibo.projections.board import fold
from gibo.projections.narration import log
from support import findings, game

LAID = """set wave=rear A.r1=diabolist A.hand=witch,monster-hunter B.hand=knight,?
A spell r1; B discard knight; target B.v2
"""


def witnessed(body, viewer):
    played = game(body)
    lines = [f"{line.text} {line.event!r}" for _, told in log(played, viewer) for line in told]
    position = fold(played.title, played.steps, viewer)
    return f"{lines} {position.facts()} {position.zones}"


@pytest.mark.parametrize("then", ["", "A order witch", "A pass\nB order inventor\nB draw"])
def test_a_corpse_laid_face_down_is_known_to_its_owner_alone(then):
    assert findings(LAID + then) == []
    assert "knight" in witnessed(LAID + then, "B")
    for viewer in "AP":
        assert "knight" not in witnessed(LAID + then, viewer).casefold()


def test_clearing_it_shows_it():
    assert "Knight" in witnessed(LAID + "A order monster-hunter", "P")


def test_a_rival_who_discards_no_copy_is_held_to_not_having_had_one():
    opening = "set wave=rear A.r1=inventor A.hand=knight\nA spell r1; order knight\nA pass\n"
    assert findings(opening + "B recruit knight r1") == [("impossible", 5)]
    assert findings(opening + "B draw\nB recruit knight r1") == []


def test_a_card_that_was_handed_over_can_be_played_beside_the_holders_own_copy():
    opening = (
        "set A.leader=sage A.hand=knight\nA order knight\nA pass\nB recruit knight v1\nB recruit knight v2\nA pass\n"
    )
    assert findings(opening) == []
    assert findings(opening + "B recruit knight f1") == [("impossible", 8)]
