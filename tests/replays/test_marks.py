from support import findings, game

FULL_HAND = "set A.hand=?x5\n"


def test_an_unmarked_illegal_move_is_applied_and_replay_goes_on():
    assert findings(FULL_HAND + "A draw\nsee A.hand.count=6 actions=1") == [("illegal", 3)]


def test_a_move_that_stood_is_applied():
    assert findings(FULL_HAND + "A draw !stood PT-4.1\nsee A.hand.count=6") == [("stood", 3)]


def test_a_retracted_move_has_no_effect():
    assert findings(FULL_HAND + "A draw !retracted\nsee A.hand.count=5 actions=2") == [("retracted", 3)]


def test_a_card_shown_by_a_retracted_move_stays_known():
    assert game("set A.hand=?x2\nA recruit knight r1 !retracted").facts()["A.hand"] == ("knight", "?")


def test_a_mark_on_a_legal_move_or_with_another_rule_is_a_mismatch():
    assert findings("set\nA draw !stood") == [("mismatch", 3)]
    assert findings(FULL_HAND + "A draw !stood PT-4.1.6") == [("mismatch", 3)]
    assert findings(FULL_HAND + "A draw !stood PT-4.1.22") == [("mismatch", 3)]


def test_a_move_out_of_turn_leaves_turn_and_actions_alone():
    assert findings("set\nB draw !stood PT-3.3\nsee turn=A actions=2 B.hand.count=4") == [("stood", 3)]


def test_an_unreadable_move_leaves_no_trace_however_late_it_fails():
    passes = "A pass\nB pass\n" * 3 + "B pass\nA pass\n" * 3
    body = f"set A.hand=assassin B.v1=knight B.v2=oracle\n{passes * 4}"
    body += "A order assassin\nsee A.hand=assassin actions=2 round=10"
    assert findings(body) == [("unreadable", 51)]


def test_a_retracted_move_whose_trigger_ended_the_game_is_the_cause_of_what_stays_known():
    start = "set turn=B A.life=1 B.gunner=rock B.skill=patchin'-in B.skill.used=yes\n"
    found = game(start + "A load enra +double-bullet !retracted", "gun-and-gun")
    assert [(entry.event.topic, entry.cause, entry.by) for entry in found.steps[-1].entries] == [("cards-shown", 0, "")]
    assert found.winner is None
