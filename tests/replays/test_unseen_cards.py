"""The promises on unseen cards and on views, over simulated games of every title."""

import pytest
from gibo.cli.render.cursor import board_at, story_at
from gibo.domain.core.zones import named
from gibo.projections.board import positions, viewer_of
from gibo.replays import Game, Refusal, audit
from gibo.replays.service.cursor import Cursor
from gibo.replays.service.gate import admit
from gibo.replays.service.viewing import events
from hypothesis import given, settings
from hypothesis import strategies as st
from support import described, findings, game, record
from support.records import games, only, partly_hidden, text_of

GG = "gun-and-gun"
shares = st.sampled_from([0.1, 0.5, 0.9, 1])


def boards(found, view):
    return [board.facts() for board in positions(found.title, found.in_view(view).steps, viewer_of(view))]


@settings(max_examples=16)
@given(games, shares, st.integers(0, 99))
def test_hiding_any_share_of_the_cards_accuses_nobody_and_changes_no_public_board(played, share, seed):
    text = partly_hidden(played, share, seed)
    result = audit(only(text))
    assert not result.findings, described(result) + "\n" + text
    assert boards(Game.of(only(text)), "public") == boards(Game.of(only(text_of(played))), "public")


def everything_shown(found, view):
    """What `show`, `log`, `step` and `moves` print from."""
    cursor = Cursor(admit(found, view), "start")
    shown = [event.dumped() for event in events(admit(found, view))]
    while cursor.go("move"):
        shown += [*story_at(cursor), *board_at(cursor), cursor.position().facts()]
    return shown + [found.legal_moves(at, view) for at in range(0, found.moves, 9)]


@settings(max_examples=8)
@given(games, st.sampled_from(["public", "A", "B"]))
def test_a_view_does_not_depend_on_cards_that_its_viewer_never_saw(played, view):
    whole, own = (Game.of(only(text_of(played, each))) for each in ("all", view))
    assert everything_shown(whole, view) == everything_shown(own, view)


@settings(max_examples=8)
@given(games, shares)
def test_hindsight_names_only_cards_that_were_really_there(played, share):
    truth = boards(Game.of(only(text_of(played))), "all")
    for true, recalled in zip(truth, boards(Game.of(only(partly_hidden(played, share, 0))), "hindsight"), strict=True):
        for path, cards in recalled.items():
            if isinstance(cards, tuple) and not path.endswith("deck"):
                assert len(cards) == len(true[path])
                assert all(cards.count(card) <= true[path].count(card) for card in named(cards)), path


AMBUSH = """
    set A.guns=enra,nue A.hand=? B.enra=?x3
    A set ?
    A end; draw enra
    B fire enra; A react emergency-dodge
"""


def test_a_card_revealed_later_is_hidden_earlier_except_to_its_owner_and_in_hindsight():
    found = game(AMBUSH, GG)
    assert [found.facts(2, view)["A.set"] for view in ("public", "B", "all")] == [("?",)] * 3
    assert [found.facts(2, view)["A.set"] for view in ("A", "hindsight")] == [("emergency-dodge",)] * 2
    assert found.facts("start", "hindsight")["A.hand"] == ("emergency-dodge",)


def test_hindsight_knows_that_a_card_was_held_without_knowing_which_draw_brought_it():
    found = game("set actions=3 A.hand=?\nA draw\nA recruit knight v1")
    assert [found.facts(at, "hindsight")["A.hand"] for at in (0, 1, 2)] == [("?",), ("knight", "?"), ("?",)]


def test_hindsight_knows_the_secret_skill():
    found = game("set A.gunner=hibana A.voltage=?x5\nA load enra ?\nA skill hazy-dash", GG)
    assert [found.facts(1, view)["A.skill"] for view in ("all", "hindsight")] == ["?", "hazy-dash"]


def test_a_label_names_its_card_in_hindsight_only():
    found = game("set A.hand=?x2\nA load enra ?a\nA load enra ?\n?a=smoke", GG)
    assert [found.facts(1, view)["A.enra"] for view in ("public", "hindsight")] == [("?",), ("smoke",)]
    assert "smoke" not in " ".join(told.text for told in found.log()).casefold()


FORGED = {
    "a third copy": ("set A.hand=?x5\nA load enra smoke\nA load enra smoke\nA load datara smoke", 5, "Line 3"),
    "a deck never drawn from": (
        "lineup A: hibana-enra/datara(?)\nlineup B: ran-hakumen/uwan(?)\nA draw enra\nB draw uwan\nA play smoke",
        6,
        "Line 4",
    ),
    "a set card that is no reaction": ("set\nA set ?a\nA end; draw enra\n?a=smoke", 5, "Line 3"),
    "a label with two names": ("set\nA load enra ?a\n?a=smoke\nsee ?a=chaff", 5, "Line 4"),
    "a labelled card of another gun": ("set\nA load enra ?a\nsee A.enra=?a=slam", 4, "Line 3"),
    "a set card from a deck with no reaction": (
        "cards: base\nlineup A: hibana-enra/nue(?)\nlineup B: ran-hakumen/uwan(?)\nA draw enra\nB draw uwan\nA set ?",
        7,
        "reaction",
    ),
    "a sixth of a name that two decks share": (
        "set A.guns=nue,datara A.hand=?x9\n" + "A set steady-breath\n" * 6,
        8,
        "Line 3",
    ),
    "an eleventh of ten": (
        "set A.hand=?x11 A.enra.deck.count=5 A.datara.deck.count=5\nsee A.hand=" + ",".join(["double-bullet"] * 11),
        3,
        "Line 3",
    ),
}


@pytest.mark.parametrize(("body", "line", "cited"), FORGED.values(), ids=FORGED)
def test_a_forged_record_is_impossible_and_both_lines_are_cited(body, line, cited):
    (report,) = audit(record(body, GG)).findings
    assert (report.kind, report.line) == ("impossible", line)
    assert cited in " ".join(map(str, report.hints))


def test_each_seat_has_its_own_labels_and_a_label_can_be_used_again():
    body = """
        set A.guns=enra,nue A.hand=?x2 B.guns=kasane,uwan
        A load enra ?a
        see A.enra=?a=capacitor
        A load nue ?a
        A end; draw enra
        B load uwan ?a
        see A.nue=?a=recycle B.uwan=?a=slam
    """
    assert findings(body, GG) == []


def test_a_backup_returns_the_cards_but_not_the_knowledge():
    found = game('set A.hand=?x2\nA recruit knight v1\nA draw witch\nruling "Judge" "Wrong wave."; backup 0')
    facts = found.facts()
    assert (facts["A.v1"], facts["A.hand"], facts["A.deck.count"]) == ("empty", ("knight", "?"), 10)


def test_a_label_may_prove_to_have_a_name_that_two_decks_share():
    body = "set A.enra=? B.guns=nue,datara B.set=?a\nA fire enra; B react ?a=steady-breath"
    assert findings(body, GG) == findings(body.replace("nue,", "enra,"), GG) == []


def test_playing_on_counts_the_copies_of_its_own_line_and_of_no_other():
    """Datara's deck has two of Smoke."""
    one = game("set A.hand=?x5", GG).play("A load enra smoke")
    two, other = one.play("A load enra smoke"), one.play("A load enra chaff")
    for line in (two, one.play("A load datara smoke")):
        with pytest.raises(Refusal, match="whatever the unseen cards are"):
            line.play("A load datara smoke")
    assert other.play("A load datara smoke").moves == two.play("A load datara chaff").moves == 3


@settings(max_examples=8)
@given(games, shares)
def test_playing_on_move_by_move_accuses_nobody(played, share):
    whole = Game.of(only(partly_hidden(played, share, 0)))
    line = whole.until("start")
    for step in whole.steps[len(line.steps) :][:80]:
        line = line.play(step.said.text)
        assert line.steps[-1].entries == step.entries


@pytest.mark.parametrize("body", [each[0] for each in FORGED.values()], ids=FORGED)
def test_playing_on_refuses_what_the_audit_finds_impossible(body):
    *before, last = body.strip().splitlines()
    with pytest.raises(Refusal, match=r"cannot be|no card that this needs"):
        game("\n".join(before), GG).play(last)


def test_a_leader_cannot_be_recruited_from_an_unseen_hand():
    with pytest.raises(Refusal, match="whatever the unseen cards are"):
        game("first: A\nA leader knight\nB leader mystic").play("A recruit knight v1")
