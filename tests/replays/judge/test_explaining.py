import pytest
from gibo.replays import Unreadable, load, samples
from gibo.replays.judge.explaining import why
from support import game

GG = "gun-and-gun"


def story(found):
    return [(each.move, each.path, each.old, each.new) for each in found.changes]


def test_an_attack_strength_is_its_parts():
    found = why(game("cards: box-1, practice\nset A.f1=fighter A.reserve=banner"), "A.fighter.attack")
    assert (found.path, found.value, found.base, found.rest) == ("A.f1.attack", 7, 4, 0)
    assert sorted(found.parts) == [("banner.operation", 1), ("fighter.flank", 2)]
    assert found.invented == ("banner",)


def test_what_a_record_states_is_no_part_of_the_printed_value():
    found = why(game("set A.v1=knight A.v1.attack=5"), "A.v1.attack")
    assert (found.base, found.parts, found.rest) == (3, (), 2)


def test_a_life_total_is_the_hits_behind_it():
    played = game(
        "set A.enra=?x3 A.datara=? B.set=emergency-dodge\nA fire enra; B react emergency-dodge\nA load enra", GG
    )
    found = why(played, "b.life")
    assert story(found) == [(1, "B.life", 30, 28)]
    links = found.changes[0].links
    assert [link.event.topic for link in links] == ["gg.shot-declared", "gg.hit-changed", "gg.hit-dealt"]
    assert (found.rules, found.powers) == (("GG-7.1.4", "GG-10.2"), ("emergency-dodge.reaction",))


CORPSE = """
    set A.v1=fighter A.v2=knight B.v1=oracle B.v2=paladin
    A attack v2 B.v2
    A attack v1 B.v1
    B move v1 r3
    B pass
"""


def test_a_corpse_is_the_damage_and_the_check_that_made_it():
    found = why(game(CORPSE), "B.r3")
    assert story(found) == [
        (0, "B.v1", None, "oracle"),
        (2, "B.v1.damage", 0, 4),
        (3, "B.r3", "oracle", "oracle"),
        (4, "B.r3", "oracle", "corpse:oracle"),
    ]
    assert [link.rule for link in found.changes[-1].links] == ["PT-7.2.1", "PT-7.2.1"]


def test_damage_follows_its_hero_and_not_its_slot():
    assert story(why(game(CORPSE), "B.r3.damage", at=3))[1:] == [(2, "B.v1.damage", 0, 4), (3, "B.r3.damage", 4, 4)]
    assert story(why(game(CORPSE), "B.v1")) == [(3, "B.v1", "oracle", "empty")]


def test_a_win_comes_with_the_defeat_behind_it():
    (change,) = why(game("set A.leader.damage=20\nA pass\nB pass"), "winner").changes
    assert [link.event.topic for link in change.links] == ["pt.casualties-checked", "pt.leader-fell", "game-ended"]


def test_undone_moves_are_left_out_and_a_fix_is_not():
    played = game('set A.enra=?x2\nA fire enra\nruling "J" "R"; backup 0; fix B.life=29', GG)
    assert [(each.kind, each.new) for each in why(played, "B.life").changes] == [("ruling", 29)]


def test_a_point_inside_a_move():
    played = game("set A.enra=?x2\nA fire enra", GG)
    assert [
        (found.value, len(found.changes)) for at in ("1.0", "1.1", "1") for found in [why(played, "B.life", at=at)]
    ] == [
        (30, 0),
        (30, 0),
        (27, 1),
    ]


def test_no_hidden_card_shows():
    played = game("set A.hand=smoke,chaff\nA load enra smoke", GG)
    for path in ("A.hand", "A.enra", "A.enra.load"):
        assert "smoke" not in repr(why(played, path))
        assert "smoke" in repr(why(played, path, view="A"))


@pytest.mark.parametrize("path", ["B.lfie", "A.v1.damage", "", "turn turn", "=", "A.knight"])
def test_a_path_that_is_not_there(path):
    with pytest.raises(Unreadable):
        why(game("set"), path)


@pytest.mark.parametrize("name", ["pixel-tactics", GG])
def test_the_changes_and_the_parts_come_to_the_value(name):
    played = load(next(path for path in samples() if path.stem == name))
    for path, value in list(played.facts(24, "all").items())[::3]:
        found = why(played, path, at=24, view="all")
        own = [each for each in found.changes if each.path == path]
        assert not own or own[-1].new == value, path
        if found.base is not None:
            assert found.base + sum(amount for _, amount in found.parts) + found.rest == value, path


@pytest.mark.parametrize(("path", "value"), [("A.burn", 0), ("B.shock", 0), ("A.enra.down", "no")])
def test_a_mark_that_nobody_has_is_a_fact_all_the_same(path, value):
    found = why(game("set turn=A", GG), path)
    assert (found.value, found.changes) == (value, ())


def test_a_counter_comes_from_nought_and_goes_back_to_it():
    played = game('set turn=A\nruling "J" "R"; fix A.burn=2\nruling "J" "R"; fix A.burn=0', GG)
    assert story(why(played, "A.burn")) == [(0, "A.burn", 0, 2), (0, "A.burn", 2, 0)]
