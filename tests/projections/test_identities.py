from gibo.replays import audit
from support import findings, record

PRACTICE = "cards: box-1, practice\n"


def clash(body, kind="pixel-tactics"):
    (report,) = audit(record(body, kind)).findings
    assert report.kind == "impossible"
    return report.line, report.rules, " ".join(map(str, report.hints))


def test_a_card_is_played_twice_from_a_deck_that_has_it_once():
    line, _, evidence = clash("set\nA recruit knight v1\nA recruit knight v2")
    assert (line, "Line 3" in evidence) == (4, True)


def test_a_card_that_is_on_the_table_cannot_be_drawn():
    assert clash("set A.v1=knight\nA draw knight")[0] == 3


def test_each_seat_has_its_own_copy():
    assert findings("set B.v1=knight\nA draw knight") == []


def test_a_card_that_went_back_to_the_hand_can_be_played_again():
    body = "set A.v1=illusionist A.v2=knight\nA spell v1; target A.v2\nA recruit knight v3"
    assert findings(body) == []


def test_an_unseen_card_that_left_may_have_been_any_card():
    start = PRACTICE + "set actions=5 A.hand=snare,ward,?\nA trap ?\n"
    assert findings(start + "A recruit ward v1\nA recruit witch v2") == []
    assert findings(start + "A recruit snare v1\nA recruit witch v2") == []


def test_but_a_set_card_must_have_been_some_trap():
    start = PRACTICE + "set actions=5 A.hand=snare,ward,?\nA trap ?\n"
    assert clash(start + "A recruit snare v1\nA recruit ward v2")[:2] == (6, ("PT-4.6.1",))


def test_and_it_was_only_one_card():
    start = PRACTICE + "set actions=5 A.hand=snare,ward\nA trap ?\n"
    assert clash(start + "A recruit witch v1")[0] == 5


def test_a_face_down_card_that_proves_to_be_no_trap():
    line, rules, evidence = clash(PRACTICE + "set\nA trap ?\nA clear reserve knight")
    assert (line, rules, "Line 4" in evidence) == (5, ("PT-4.6.1",), True)


def test_a_compulsory_trap_that_should_have_fired():
    body = "set A.v1=fighter A.v2=paladin B.v1=overlord B.reserve=?\nA attack v1 B.v1\nA attack v2 B.v1; B reveal snare"
    line, rules, evidence = clash(PRACTICE + body)
    assert (line, rules, "Line 4" in evidence) == (5, ("PT-4.6.4",), True)
    assert findings(PRACTICE + "option: trap_firing=optional\n" + body) == []


def test_a_card_that_a_search_did_not_find_cannot_be_drawn_next():
    assert clash("set A.hand=summoner\nA order summoner; choose knight; take none\nA draw knight")[0] == 4


def test_a_see_line_is_evidence_too():
    assert clash("set A.hand=?\nsee A.hand=knight\nA recruit witch v1")[0] == 4


def test_a_card_that_was_already_found_missing_is_not_accused_twice():
    assert findings("set A.hand=knight\nA recruit witch v1") == [("illegal", 3)]


def test_a_variation_borrows_no_draw_from_the_main_line():
    assert findings("set\nvariation\nA draw knight\nend variation\nA draw witch\nA draw knight") == []
