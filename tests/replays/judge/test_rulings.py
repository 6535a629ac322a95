from datetime import UTC, datetime

import pytest
from gibo.projections.rulings import rulings
from gibo.replays import Game, Refusal, Store, Unreadable, audit, parse
from gibo.replays.judge.deciding import Decision, record_ruling
from gibo.replays.judge.previews import preview
from gibo.replays.judge.sketch import sketch
from gibo.replays.judge.slips import slip
from support import findings, game, record

GG = "gun-and-gun"
# Enra takes two loads a turn, so move 3, on line 6, is illegal. A ruling after this is on line 10.
OVERLOAD = """id: overload
set A.hand=smoke,chaff,recycle B.hand=double-bullet,?x2
A load enra smoke
A load enra chaff
A load enra recycle
A end; draw enra
B load enra +double-bullet
B end; draw enra
"""


NAMED_REFILL = OVERLOAD.replace("A end; draw enra", "A end; draw enra overboost, ?x2")


def ruled(*clauses, body=OVERLOAD):
    return body + "".join(f'ruling "J" "R"; {each}\n' for each in clauses)


@pytest.mark.parametrize(
    ("clauses", "expected"),
    [
        (["penalty A warning"], [("illegal", 6)]),
        (["answers 3; stand"], [("stood", 6)]),
        (["answers 3; penalty A warning"], [("stood", 6)]),
        (["answers 3; backup 2"], [("retracted", 6)]),
        (["answers 3; fix A.enra.load=2"], [("stood", 6)]),  # as the rules would have it
        (["answers 3; fix A.enra.load=1"], [("stood", 6), ("stood", 10)]),
        (["answers 2; stand"], [("illegal", 6)]),
        (["answers 2; backup 1"], [("illegal", 6), ("stood", 10)]),  # move 2 was legal
        (["answers 3; stand", "overturns 1"], [("illegal", 6)]),
        (["answers 3; stand", "overturns 1", "overturns 2"], [("stood", 6)]),
        (["answers 3; backup 2", "overturns 1; answers 3; stand"], [("stood", 6)]),
        (["대상 3; 유지"], [("stood", 6)]),
    ],
)
def test_what_the_audit_makes_of_a_ruling(clauses, expected):
    assert findings(ruled(*clauses), GG) == expected


def test_a_fix_that_departs_from_the_rules_is_followed_and_noted():
    body = ruled("fix B.life=20", body="set A.enra=?x2\nA fire enra\n")
    result = audit(record(body, GG))
    assert result.ok
    assert [each.message for each in result.findings] == ["the ruling sets B.life=20, and the rules give B.life=27"]
    assert game(body, GG).facts()["B.life"] == 20


def test_a_fix_that_repairs_a_miscount_is_no_departure():
    body = ruled("fix B.life=27", body="set A.enra=?x2\nA fire enra\nsee B.life=28 !stood\n")
    assert findings(body, GG) == [("stood", 4)]


def test_a_ruling_in_a_variation_leaves_the_main_line_alone():
    assert findings(f'{OVERLOAD}variation x\nruling "J" "R"; answers 3; stand\nend variation', GG) == [("illegal", 6)]


@pytest.mark.parametrize("remedy", ["backup 2", "fix A.enra.load=1 B.life=9", "backup 1; fix B.life=9"])
def test_overturning_takes_back_what_a_ruling_did(remedy):
    before, after = game(OVERLOAD, GG), game(ruled(remedy, "overturns 1"), GG)
    assert after.facts(view="all") == before.facts(view="all")
    assert [each.overturned_by for each in rulings(after.steps)] == [2, 0]


def test_once_play_has_gone_on_the_judge_must_say_what_becomes_of_it():
    body = ruled("fix B.life=9") + "A load datara\n"
    assert findings(ruled("overturns 1", body=body), GG)[-1] == ("unreadable", 12)
    facts = game(ruled("overturns 1; fix B.life=30", body=body), GG).facts()
    assert (facts["B.life"], facts["A.datara.load"]) == (30, 1)


@pytest.mark.parametrize(
    "clauses",
    [
        "answers 7; stand",
        "answers 3",
        "answers x; stand",
        "answers ²³ 4; stand",
        "overturns 1",
        "overturns 0",
        "stand 3",
        "stand; backup 2",
    ],
)
def test_a_ruling_that_makes_no_sense_is_unreadable(clauses):
    assert ("unreadable", 10) in findings(ruled(clauses), GG)


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path / "gibo.db") as store:
        store.add(game(OVERLOAD, GG))
        yield store


def test_stored_rulings_export_and_import_whole(store):
    first = Decision('The "head"; judge', "#3 {was}\nover \\", [3], fix="A.enra.load=1", penalties=["A game loss"])
    digests = [store.digest("overload"), record_ruling(store, "overload", first).digest]
    digests.append(record_ruling(store, "overload", Decision("Appeal", "Too harsh", overturns=[1], backup=2)).digest)
    assert len(set(digests)) == 3
    stored = store.load("overload")
    again = Game.of(next(parse(store.export("overload"))))
    assert again.steps == stored.steps
    assert [each.kind for each in stored.audit().findings] == ["retracted", "stood"]
    one, two = rulings(stored.steps)
    assert (one.made.judge, one.made.penalties, one.overturned_by) == (first.judge, (("A", "game loss"),), 2)
    assert two.made.answers == (3,)
    assert all(each.ok for each in store.verify())


def test_a_refused_ruling_stores_nothing(store):
    digest = store.digest("overload")
    for decision in (
        Decision("", "R", stand=True),
        Decision("J", "R"),
        Decision("J", "R", fix="B.lief=3"),
        Decision("J", "R", fix="B.life=3 # and more", penalties=["A warning"]),
        Decision("J", "R", backup=99),
    ):
        with pytest.raises((Unreadable, Refusal)):
            record_ruling(store, "overload", decision, "A load datara")
    assert store.digest("overload") == digest


def test_a_ruling_on_a_described_position_is_stored_with_its_move(store):
    position = sketch("gg", "A.enra=?x2 A.enra.fired=yes")
    made = record_ruling(store, position, Decision("J", "R", stand=True), "A fire enra")
    assert (made.rules, made.ruling.made.answers) == (("GG-7.1.2",), (1,))
    stored = store.load(made.game.id)
    assert stored.facts()["B.life"] == 27
    assert [each.kind for each in stored.audit().findings] == ["stood"]


def test_a_slip_is_in_public_view():
    made = slip(game(ruled("answers 3; fix A.enra=smoke,chaff A.hand+=recycle", body=NAMED_REFILL), GG), 1)
    public = repr({**vars(made), "game": None})
    assert not [card for card in ("smoke", "chaff", "recycle", "overboost") if card in public]
    assert (made.rules, made.changes["A.enra.load"], made.still_open) == (("GG-6.2.1",), 2, ())


def test_a_preview_sets_the_remedies_side_by_side():
    compared = preview(game(NAMED_REFILL, GG), Decision(answers=[3], fix="A.enra.load=1"))
    loads = {each.name: each.facts["A.enra.load"] for each in compared.remedies}
    assert loads == {"stand": 3, "fix": 1, "backup": 2}  # the refill named three cards, so it needed the third load
    backup = compared.remedies[2]
    assert (backup.clauses, [move for move, _ in backup.undone]) == ("backup 2", [3, 4, 5, 6])
    assert backup.seen == (
        ("A", 4, "A.enra.deck", ("?", "?", "?")),
        ("A", 5, "B.hand", ("double-bullet",)),
        ("B", 6, "B.enra.deck", ("?",)),
    )
    assert "overboost" not in repr(compared)
    assert "overboost" in repr(preview(game(NAMED_REFILL, GG), Decision(answers=[3]), view="A"))


def test_a_fix_that_answers_no_move_is_previewed_once():
    compared = preview(game(NAMED_REFILL, GG), Decision(fix="A.enra.load=1"))
    assert [each.name for each in compared.remedies] == ["stand", "fix"]


def test_a_preview_shows_a_skill_that_was_seen_and_what_the_rules_give():
    played = game("set A.skill=shadow-lurk A.voltage=?x7\nA skill\nA load enra", GG)
    _, backup, by_the_rules = preview(played, Decision(answers=[1]), view="all").remedies
    assert ("B", 1, "A.skill", ("shadow-lurk",)) in backup.seen
    assert (by_the_rules.facts["A.skill.used"], by_the_rules.facts["A.enra.load"]) == ("no", 1)


MISSED_TRAP = """cards: box-1, practice
set A.v1=fighter A.v2=knight B.reserve=?
A attack v1 B.leader
A attack v2 B.leader; B reveal snare
"""


@pytest.mark.parametrize("move", [1, 2])
def test_a_missed_compulsory_trap_can_be_ruled_on(move):
    assert [kind for kind, _ in findings(MISSED_TRAP)] == ["impossible"]
    assert audit(record(ruled(f"answers {move}; penalty B warning", body=MISSED_TRAP))).ok
    assert not audit(record(ruled(f"answers {move}; stand", "overturns 1", body=MISSED_TRAP))).ok


def test_the_audit_knows_a_ruling_that_is_in_force_again():
    def overturned(*appeals):
        found = audit(record(ruled("answers 3; fix A.enra.load=1", *appeals), GG)).findings
        return any("Ruling 1 is overturned" in str(hint) for each in found for hint in each.hints)

    assert overturned("overturns 1")
    assert not overturned("overturns 1", "overturns 2")


def test_a_ruling_that_is_tried_again_a_minute_later_is_stored_once(tmp_path):
    with Store(tmp_path / "event.db") as store:
        for minute in (1, 2):
            decision = Decision("J", "R", stand=True, dated=datetime(2027, 1, 2, 10, minute, tzinfo=UTC))
            made = record_ruling(store, sketch("gg", "A.enra=?", id="shot"), decision, "A fire enra")
            assert (made.ruling.number, made.dated) == (1, "2027-01-02T10:01+00:00")
            assert record_ruling(store, "shot", decision, "A fire enra").ruling.number == 1


def test_a_position_without_an_id_is_stored_once_too_unless_the_ruling_is_given_again(store):
    def rule(minute, facts="A.enra=?", again=False):
        decision = Decision("J", "R", stand=True, dated=datetime(2027, 1, 2, 10, minute, tzinfo=UTC))
        made = record_ruling(store, sketch("gg", facts), decision, "A fire enra", again=again)
        return made.game.id, made.ruling.number, made.dated[11:16]

    id, *first = rule(1)
    assert first == [1, "10:01"] and rule(2) == (id, 1, "10:01")
    assert rule(3, again=True) == (id, 2, "10:03")
    # These look alike to a spectator, and are two positions all the same.
    others = {rule(4, f"A.enra=? A.hand={card}")[0] for card in ("smoke", "chaff", "smoke")}
    assert len(others - {id}) == 2
