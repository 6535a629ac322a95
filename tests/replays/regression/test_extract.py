from contextlib import contextmanager
from dataclasses import replace

import pytest
from gibo.projections.usage import powers_in
from gibo.replays import Game, Overrides, Unreadable, audit, parse, read
from gibo.replays.cards.errata import parse_errata
from gibo.replays.regression.extracting import extract
from gibo.replays.regression.frames import play
from support import CORPUS, described, game

GAMES = [Game.of(record) for path in sorted(CORPUS.glob("*.gibo")) for record in read(path)]


def test_only_what_matters_is_kept_and_nobody_is_named():
    played = game(
        """
        id: red-against-blue
        player A: Red
        set A.v1=fighter A.r3=witch B.v1=mascot B.v1.damage=1 B.r1=oracle A.hand=knight,?x2 round=4
        A attack v1 B.v1 @1:05 {Red strikes}
        """
    )
    assert extract(played, 1).splitlines() == [
        "game: pixel-tactics",
        "id: move-1",
        "set A.v1=fighter B.v1=mascot B.v1.damage=1",
        "A attack v1 B.v1",
        "see actions=1 A.v1.acted=yes B.v1.damage=5",
    ]


def test_the_test_fails_when_the_rule_changes():
    test = next(parse(extract(game("set A.v1=fighter B.v1=mascot\nA attack v1 B.v1"), 1)))
    assert not audit(test, Overrides(errata=parse_errata("cards.fighter.attack = 3"))).ok


def test_an_earlier_move_stays_where_no_fact_can_say_what_it_left():
    played = game(
        "set A.enra.load=1 B.hand=smoke,?x2 turn=B\nB play smoke\nB end; draw enra\nA load datara ?\nA fire enra",
        "gun-and-gun",
    )
    text = extract(played, 4)
    assert "B play smoke" in text
    assert "load datara" not in text


def test_what_a_power_prevented_is_seen():
    played = game("set A.hand=smoke,?x2 B.enra=?x3\nA play smoke\nA end; draw enra\nB fire enra", "gun-and-gun")
    assert "A.life=30" in extract(played, 3).splitlines()[-1].split()


def test_what_a_reaction_prevented_is_seen():
    played = game("set A.enra.load=1 B.guns=enra,nue B.set=?\nA fire enra; B react emergency-dodge", "gun-and-gun")
    assert "B.life=30" in extract(played, 1).splitlines()[-1].split()


def test_a_power_that_no_fact_shows_is_named_in_a_remark():
    assert "# No fact shows what templar.order does" in extract(game("set round=2\nA order templar"), 1)


def test_an_illegal_move_is_marked_with_its_rule():
    assert "A draw !stood PT-4.1.2" in extract(game("set A.hand=?x5\nA draw"), 1)


def test_a_ruling_keeps_its_fix_and_loses_its_judge():
    played = game(
        """
        set A.v1=fighter B.v1=mascot
        A order dragon-mage; target A.v1
        ruling "Green" "Blue miscounted"; fix B.v1.damage=2
        A attack v1 B.v1
        """
    )
    text = extract(played, 2)
    assert 'ruling "Judge" "As in the game"; fix B.v1.damage=2' in text


def test_there_is_no_move_at_the_start():
    with pytest.raises(Unreadable, match="no move"):
        extract(GAMES[0], "start")


@contextmanager
def without(played, key):
    """The power is switched off on the card itself, as a fault in the code would, and not as `extract` does it."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("abilities", "hooked", "lasting"):
            patch.setattr(played.rules.powers[key], name, ())
        yield


def check_powers(played, move, text):
    """The test fails without each power at work, unless its remark says that no fact shows that power."""
    step = next(step for step in played.steps if step.move == move)
    for key in set(powers_in(step.entries)):
        with without(played, key):
            record = next(parse(text))
            fails = not play(record, replace(record.rules))[0].ok  # a new ruleset, for which nothing is cached
        assert fails != (f"# No fact shows what {key} " in text), f"{key}\n{text}"


def check_moves(played, moves):
    for move in moves:
        text = extract(played, move)
        result = audit(next(parse(text)))
        assert result.ok, described(result) + text
        facts = Game.of(next(parse(text))).facts(view="all")
        real = played.facts(move, view="all")
        paths = [fact.partition("=")[0] for fact in text.splitlines()[-1].split()[1:]]
        assert [facts[path] for path in paths] == [real[path] for path in paths], text
        check_powers(played, move, text)


@pytest.mark.parametrize("played", GAMES[3::4], ids=lambda played: played.id)
def test_some_moves_of_the_corpus(played):
    check_moves(played, (1, played.moves // 2, played.moves))


@pytest.mark.long
@pytest.mark.parametrize("played", GAMES, ids=lambda played: played.id)
def test_every_move_of_the_corpus(played):
    check_moves(played, range(1, played.moves + 1))
