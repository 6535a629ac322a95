import pytest
from gibo.projections.history import Point
from gibo.replays import Game, Store, Unreadable, parse, simulate
from gibo.replays.playing.entry import Entry
from support import game

GUNS = "gun-and-gun"


def entered(played, line, *answers, view="public"):
    """The questions that were asked, and the move as it is stored."""
    draft, questions = Entry(played, view).draft(line), []
    for answer in answers:
        questions.append(draft.question())
        draft = draft.answered(questions[-1], answer)
    assert draft.question() is None
    return questions, played.play(draft.text()).steps[-1].said.text


def test_a_declined_offer_leaves_no_clause():
    played = game("set A.enra=?x3 B.guns=uwan,nue B.field=gravity-orb", GUNS)
    (asked,), text = entered(played, "A fire enra", "")
    assert (asked.seat, asked.card, asked.options) == ("B", "gravity-orb", ("B use gravity-orb",))
    assert text == "A fire enra"
    assert entered(played, "A fire enra", asked.options[0])[1] == "A fire enra; B use gravity-orb"


def test_a_refusal_is_kept_where_the_offer_would_take_a_later_answer():
    played = game("set A.guns=nue,hakumen A.field=capacitor,reload-supporter", GUNS)
    questions, text = entered(played, "A end", "", "", "load nue from hakumen")
    assert [asked.card for asked in questions] == ["", "capacitor", "reload-supporter"]
    assert text == "A end; decline capacitor; load nue from hakumen"


def test_an_unseen_trap_is_offered_and_can_be_passed_over():
    played = game("cards: box-1, practice\nset A.v1=knight B.v1=fighter B.reserve=?")
    (asked,), text = entered(played, "A attack v1 B.v1", "")
    assert (asked.options, text) == (("B reveal snare",), "A attack v1 B.v1")
    assert entered(played, "A attack v1 B.v1", "B reveal snare")[1].endswith("; B reveal snare")


def test_drawn_cards_can_be_named():
    played = game("set A.hand=?x2", GUNS)
    (asked,), text = entered(played, "A end", "draw enra recycle")
    assert asked.options == ("A draw enra ?", "A draw datara ?") and asked.unseen
    assert text == "A end; draw enra recycle"


def test_no_option_depends_on_a_card_that_the_view_has_not_seen():
    def options(card, view):
        played = game(f"set A.enra=?x3 B.guns=nue,datara B.set={card}", GUNS)
        return Entry(played, view).draft("A fire enra").question().options

    assert options("intercept", "public") == options("emergency-dodge", "public") == options("?", "all")
    assert options("intercept", "B") == ("B react intercept",)


def test_no_reaction_is_offered_from_a_deck_that_was_never_drawn_from():
    opening = "lineup A: hibana-enra/nue(?)\nlineup B: ran-nue/datara(?)\nA draw enra\nB draw nue\nA end; draw enra\n"
    played = game(opening + "B set ?\nB end; draw datara\nA load enra ?", GUNS)
    cards = [played.rules.cards[each.split()[-1]] for each in Entry(played).draft("A fire enra").question().options]
    assert {card.gun for card in cards if card.in_deck} == {"nue"}


def test_an_answer_that_does_not_fit_is_refused():
    draft = Entry(game("set A.hand=assassin B.v1=knight B.v2=oracle")).draft("A order assassin")
    for clause in ("choose 3", "flurb"):
        with pytest.raises(Unreadable):
            draft.answered(draft.question(), clause)


def test_completions_follow_the_legal_moves():
    played = game("set A.hand=knight,fighter A.v1=oracle B.v2=gunner")
    complete = Entry(played, "A").completions
    assert complete("") == ["A"]
    assert complete("A re") == ["recruit"]
    assert complete("A recruit ") == ["knight", "fighter"]
    assert complete("A recruit knight ") == ["v2", "v3"]
    assert complete("A attack v1 ") == ["B.v2"]
    assert complete("A recruit 기") == ["knight"]
    assert "target" in complete("A order fighter; ta")
    hidden = Entry(played).completions("A recruit ")
    assert hidden == Entry(game("set A.hand=?x2 A.v1=oracle B.v2=gunner")).completions("A recruit ")


@pytest.mark.parametrize("kind", ["pixel-tactics", GUNS])
def test_a_game_can_be_entered_without_knowing_a_clause(kind):
    """Only the verbs of a simulated game are typed, for as long as they fit, and each question gets its last option."""
    whole, asked = Game.of(next(parse(next(simulate(kind, seed=3))))), 0
    for index, step in list(enumerate(whole.steps))[5:70]:
        if ";" in step.said.text:
            before = whole.until(Point(index))
            draft = Entry(before, "all").draft(step.said.text.split(";")[0])
            while question := draft.question():
                draft, asked = draft.answered(question, question.options[-1]), asked + 1
            assert before.play(draft.text()).moves == step.move
    assert asked > 10


def test_undo_is_a_revision_that_keeps_notes_and_forks(tmp_path):
    with Store(tmp_path / "s.db") as store:
        store.add(game("id: g\nset A.hand=knight\nA draw {typed}"))
        store.play("g", ["A recruit knight v1", "B draw"])
        store.note("g", 2, "added")
        store.fork("g", 1, "other", ["A pass"])
        undone = store.undo("g")
        assert undone.text().endswith("A draw {typed}\nA recruit knight v1 {added}\n")
        assert (store.load("g~1").moves, store.load("g/other").moves) == (3, 2)
        assert store.undo("g/other").moves == 1
        with pytest.raises(Unreadable, match="nothing to undo"):
            store.undo("g/other")
        # Importing the record again neither brings the move back nor loses the one that stands.
        assert not store.add(game("id: g\nset A.hand=knight\nA draw {typed}")).new
        assert store.load("g").moves == 2
        assert all(verdict.ok for verdict in store.verify())
