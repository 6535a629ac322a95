"""What `regress` says of one game. The values are the cards': Fighter 4/8, Knight 3 attack, Enra HIT 1, 3, 5."""

import pytest
from gibo.domain import titles
from gibo.replays import Game, Overrides, Unreadable
from gibo.replays.cards.errata import parse_errata
from gibo.replays.regression import snapshots
from gibo.replays.regression.causes import cause
from gibo.replays.regression.frames import frames, play, with_declared
from gibo.replays.regression.running import regress
from support import record

GG = "gun-and-gun"
SHOT = "set A.enra.load=1 B.life={}\nA load enra ?\nA fire enra\n"


def under(body, errata="", game="pixel-tactics", **options):
    change = Overrides(options=options, errata=parse_errata(f"[cards]\n{errata}") if errata else ())
    (found,) = regress([record(body, game)], change).changed
    return found


def test_state_only_with_the_facts_before_and_after():
    found = under(SHOT.format(20), "enra.hit.2 = 4", GG)
    assert (found.move, found.line, found.cause, found.setting) == (1, 3, "enra", "enra.hit.2=4")
    assert (found.effect, found.facts) == ("state", (("A.enra.hit", 3, 4),))


@pytest.mark.parametrize(("life", "hit", "winners"), [(4, 4, ("none", "A")), (3, 2, ("A", "none"))])
def test_another_winner(life, hit, winners):
    found = under(SHOT.format(life), f"enra.hit.2 = {hit}", GG)
    assert (found.move, found.effect, found.winners, found.consequences[0].move) == (1, "winner", winners, 2)


def test_a_move_now_illegal_and_one_now_legal():
    assert under("set A.hand=?x4\nA draw", draw_limit="4").effect == "now-illegal"
    for mark in ("", " !stood", " !retracted PT-4.1.2"):
        found = under(f"set A.hand=?x5\nA draw{mark}", draw_limit="none")
        assert (found.effect, found.cause, found.move) == ("now-legal", "PT-4.1.2", 1)


def test_a_move_whose_clauses_no_longer_do_is_a_change_and_not_unreadable():
    found = under(
        "set A.hand=rapid-charge,?x2 A.guns=enra,nue\nA play rapid-charge; load nue from enra; draw nue",
        "rapid-charge.draw.amount = 0",
        GG,
    )
    assert (found.effect, found.winners) == ("now-illegal", ("none", "none"))


@pytest.mark.parametrize(
    ("move", "card"), [("A play rapid-charge", "rapid-charge"), ("A play flare", "flare")], ids=["asks", "has no data"]
)
def test_a_new_finding_that_breaks_no_rule_is_laid_to_its_card(move, card):
    opening = 'card "Flare" kind=action cost=0\nset A.hand=rapid-charge,flare,? A.guns=enra,nue\n'
    old, new = (record(opening + each, GG) for each in ("A load enra ?", move))
    before, after = (frames(each.rules.title, play(each, each.rules)[1])[""][-1] for each in (old, new))
    assert cause(with_declared(new.rules, new), before, after, ()) == card


def test_a_see_line_does_not_pull_the_state_back():
    body = "set A.enra.load=2 A.datara.load=2 B.life=6\nA fire enra\nsee B.life=3\nA fire datara"
    found = under(body, "enra.hit.2 = 4", GG)
    assert (found.effect, found.hidden) == ("winner", ())


@pytest.mark.parametrize(
    ("statement", "kind"), [('ruling "J" "Recount"; fix B.life=17', "ruling"), ("gap B.life=17", "gap")]
)
def test_what_overwrites_a_difference_is_reported(statement, kind):
    found = under(SHOT.format(20) + statement, "enra.hit.2 = 4", GG)
    assert found.hidden == ((2, 5, kind, ("B.life",)),)


def test_a_difference_in_a_variation():
    found = under("set A.hand=?x4\nvariation greedy\nA draw\nend variation\nA pass", draw_limit="4")
    assert (found.variation, found.move, found.line) == ("greedy", 1, 4)


@pytest.mark.parametrize("opening", ["", "variation other\n"])
def test_a_declared_card_on_the_board_and_a_backup(opening):
    moves = 'A recruit slayer v1\nruling "J" "Again"; backup start\nA recruit slayer v2\nA recruit knight v1\n'
    body = f'set round=2\n{opening}card "Slayer" attack=4 life=6\n{moves}{"end variation" * bool(opening)}'
    found = under(body, "knight.attack = 4")
    assert (found.move, found.cause) == (3, "knight")


def test_of_several_changes_the_one_at_fault_is_named():
    errata = "knight.attack = 9\nfighter.rear.amount = 1\nwitch.life = 9"
    found = under("set wave=rear\nA draw\nA recruit fighter r1", errata, draw_limit="9")
    assert (found.move, found.setting) == (2, "fighter.rear.attack.amount=1")


def test_a_number_changed_in_the_code_is_laid_to_its_card(monkeypatch):
    game = Game.of(record("set A.v1=fighter B.v1=knight\nA attack v1 B.v1\nA order pyromancer"))
    cards = titles.title("pixel-tactics").card
    with monkeypatch.context() as patch:
        patch.setattr(cards("knight"), "attack", 4)
        assert [(each.move, each.cause) for each in regress([game]).changed] == [(0, "knight")]
    effect = cards("knight").powers["vanguard"].abilities[-1].effects[0]
    monkeypatch.setattr(effect, "args", (1, *effect.args[1:]))
    assert [(each.move, each.cause) for each in regress([game]).changed] == [(1, "knight")]


@pytest.mark.parametrize(
    ("id", "key", "value", "body"),
    [
        ("recycle", "copies", 3, "lineup A: hibana-enra/nue(hazy-dash)\nlineup B: ran-hakumen/uwan(punch)"),
        (
            "emergency-dodge",
            "amount",
            1,
            "set A.enra.load=3 B.guns=enra,nue B.set=?\nA fire enra; B react emergency-dodge",
        ),
    ],
)
def test_a_snapshot_without_events_is_enough_to_find_the_card(tmp_path, id, key, value, body):
    played = record(body, GG)
    played.source = str(tmp_path / "game.gibo")
    then = Overrides(errata=parse_errata(f"cards.{id}.{key} = {value}")).rules_for(played)
    snapshots.beside(played).parent.mkdir(parents=True)
    snapshots.beside(played).write_text(snapshots.write(frames(then.title, play(played, then)[1])))
    assert list(regress([played]).by_cause()) == [id]


def test_a_change_for_one_game_leaves_the_other_alone():
    result = regress(
        [record("set round=2\nA draw"), record(SHOT.format(9), GG)], Overrides("first", {"recoil": "before"})
    )
    assert (result.compared, result.status) == (2, 0)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (Overrides(options={"recoill": "before"}), "Did you mean `recoil`"),
        (Overrides(options={"recoil": "befor"}), "Did you mean `before`"),
        (Overrides("frist"), "Did you mean `first`"),
    ],
)
def test_a_change_that_no_game_has_is_one_error(change, words):
    with pytest.raises(Unreadable) as error:
        regress([record("set round=2")], change)
    assert words in str(error.value)


def test_a_failing_file_with_nothing_to_compare_it_to_is_undecided():
    result = regress([record("set A.hand=?x5\nA draw"), record("set round=2\nA draw")])
    assert (result.compared, result.undecided, result.changed, result.status) == (1, 1, [], 3)
