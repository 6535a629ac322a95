"""Moves from touches."""

import pytest
from gibo.domain import titles
from gibo.domain.core.seats import OMNISCIENT
from gibo.projections.history import Point
from gibo.replays.playing.sight import Sight
from gibo.replays.touch.entering import enter
from gibo.replays.touch.prompts import Input
from support import game
from support.touching import simulated, touches_for

PT = "set A.v1=fighter A.r2=healer B.v1=knight B.f1=oracle"
GG = "set A.guns=enra,nue A.enra=? A.hand=?x3"


def entered(body, touches, kind="pixel-tactics", viewer="P", **settings):
    return enter(Sight(game(body, kind), viewer), Input(touches.split(), **settings))


def offered(prompt):
    return {each.value for each in prompt.choices if not each.forbidden}


@pytest.mark.parametrize(
    ("touches", "line"),
    [
        ("v1 B.v1", "A attack v1 B.v1 melee"),
        ("attack v1 B.v1", "A attack v1 B.v1 melee"),
        ("v1 v2", "A move v1 v2"),
        ("r2 v1", "A switch r2 v1"),
        ("v2 paladin", "A recruit paladin v2"),
        ("draw", "A draw ?"),
        ("pass", "A pass"),
        ("v1 B.f1", "A attack v1 B.f1"),  # illegal either way, which storing it will say
        ("#other B pass #done #done", "B pass"),
    ],
)
def test_a_move_of_pixel_tactics(touches, line):
    assert entered(PT, touches) == line


@pytest.mark.parametrize(
    ("touches", "line"),
    [
        ("enra fire", "A fire enra"),
        ("enra load ?", "A load enra ?"),
        ("load enra +double-bullet", "A load enra +double-bullet"),
        ("set", "A set ?"),
        ("enra fire #more B react smoke #done", "A fire enra; B react smoke"),
    ],
)
def test_a_move_of_gun_and_gun(touches, line):
    assert entered(GG, touches, "gun-and-gun") == line


@pytest.mark.parametrize(
    ("kind", "body", "touches", "line"),
    [
        ("pt", "set A.hand=?", "order relic-hunter ? witch oracle", "A order relic-hunter; discard witch; take oracle"),
        (
            "gg",
            "set A.gunner=uno A.guns=daidara,hidaru A.hidaru.down=yes",
            "ability daidara +stealth-shell +powered-shell #done",
            "A ability; load daidara from daidara +stealth-shell, +powered-shell",
        ),
    ],
)
def test_cards_that_are_turned_up_from_a_deck_are_asked_for(kind, body, touches, line):
    assert entered(body, touches, kind) == line


def test_one_touch_on_the_board_makes_no_move():
    assert offered(entered("set A.v1=corpse", "v1")) >= {"clear"}


def test_a_touch_that_fits_nothing_is_dropped():
    assert entered(PT, "attack nonsense v1").touched == 1


def test_hidden_cards_are_asked_for_only_on_request():
    assert {"?", "knight"} <= offered(entered(PT, "draw", naming=True))
    assert entered(PT, "draw paladin", naming=True) == "A draw paladin"


def test_a_hand_is_offered_only_to_those_who_see_it():
    assert offered(entered("set A.hand=knight,oracle", "recruit v1", viewer="A")) == {"knight", "oracle"}
    assert entered("set A.hand=knight,oracle", "v1") == entered("set A.hand=paladin,healer", "v1")


def test_a_card_that_cannot_be_in_the_hand_is_not_offered():
    opening = "lineup A: hibana-enra/nue(?)\nlineup B: ran-hakumen/uwan(?)\nA draw enra {}\nB draw uwan"
    prompt = entered(opening.format(""), "play", "gun-and-gun")
    cards = game("", "gg").rules.cards
    assert {cards[each.value].gun for each in prompt.choices if each.kind == "card"} == {"enra"}
    assert prompt == entered(opening.format("recycle, ?x2"), "play", "gun-and-gun")
    assert "knight" not in {each.value for each in entered("first: A\nA leader knight\nB leader oracle", "v1").choices}


@pytest.mark.parametrize(("kind", "seed"), [("pixel-tactics", 5), ("gun-and-gun", 19)])
def test_a_card_is_offered_wherever_it_really_lies(kind, seed):
    played = simulated(kind, seed, "all")
    for steps in range(9, len(played.steps), 15):
        sight = Sight(before := played.until(Point(steps)), "P")
        for path, zone in before.board(OMNISCIENT).zones.items():
            own = set(zone.known) & set(sight.could(path[0]))
            assert own <= set(sight.could_be_in([path], path[0])), (steps, path)


def test_a_move_that_needs_a_card_which_cannot_be_in_the_hand_is_marked_as_forbidden():
    opening = "lineup A: hibana-enra/nue(?)\nlineup B: ran-hakumen/uwan(?)\nA draw {}\nB draw uwan"
    assert "set" not in offered(entered(opening.format("enra"), "", "gun-and-gun"))  # that deck has no reaction
    assert "set" in offered(entered(opening.format("nue"), "", "gun-and-gun"))


def test_a_typed_move_is_asked_only_what_it_must_answer():
    body, typed = "set A.guns=enra,nue A.hand=?", "A end {Safe.}"
    assert offered(entered(body, "", "gun-and-gun", typed=typed)) >= {"enra", "nue"}
    assert entered(body, "nue", "gun-and-gun", typed=typed, time=65) == "A end; draw nue ?x2 @1:05 {Safe.}"
    assert entered(PT, "", typed="a  PASS") == "a  PASS"


@pytest.mark.long
@pytest.mark.parametrize("kind", titles.NAMES)
def test_an_opening_with_every_card_named_can_be_touched(kind):
    played = simulated(kind, 2, "all")
    assert [played.steps[index].said.text for index in range(1, 16) if not touches_for(played, index, "all")] == []
