"""Each expectation is worked out from the rules and the cards' texts. `wins` replays every line through the audit."""

from random import Random

import pytest
from gibo.domain.core.answers import RandomAnswers
from gibo.domain.core.moves import Clause
from gibo.domain.core.questions import Offer, Pick
from gibo.domain.core.text import say
from gibo.domain.pixel_tactics.play import PixelTactics
from gibo.projections.history import Point
from gibo.replays import Game, audit, load, parse, simulate
from gibo.replays.analysis.analysis import analyse
from gibo.replays.analysis.script import Defence
from gibo.replays.analysis.search import Search
from gibo.replays.analysis.tree import GameTree, Node
from gibo.replays.analysis.writing import annotated, conditions
from gibo.replays.notation.matcher import ClauseAnswers
from gibo.replays.playing.knowledge import Knowledge, Witness
from gibo.replays.playing.players import make_move
from support import ROOT, described, game

GUNS = "gun-and-gun"


def audited(start, moves):
    result = audit(next(parse(start.text() + "{}\n" + "\n".join(moves))))
    assert result.ok, described(result)
    return result


def wins(played, *, unseen=False, **options):
    """`unseen` says that the record names only cards that the winner had seen, so every escape can be replayed."""
    analysis = analyse(played, **options)
    for win in analysis.wins:
        start = played.until(Point(win.steps))
        assert (audited(start, win.actual).winner == win.seat) == win.holds
        assert win.holds or not win.forced
        assert win.forced != bool(list(conditions(win)))
        if unseen:
            assert audited(start, win.line).winner == win.seat
        for escape in win.escapes:
            if unseen or not escape.cards:
                assert audited(start, escape.line).winner != win.seat
    if played.audit().ok:
        assert annotated(played, analysis).audit().ok
    return analysis.wins


def only(body, kind="pixel-tactics", **options):
    (win,) = wins(game(body, kind), unseen=True, **options)
    return win


def cards(win):
    return {card for escape in win.escapes for card in escape.cards}


# Pixel Tactics. A blank leader has 20 life and attack 1, and acts in the flank wave.

LAST_BLOW = "set wave=flank B.leader.damage=19 A.hand=none A.deck.count=0"


def test_the_second_players_lethal_blow_is_forced_as_the_casualty_check_follows():
    win = only(f"{LAST_BLOW} first=B turn=A\nA pass")
    assert (win.seat, win.at, win.played, win.forced) == ("A", 0, "A pass", True)
    assert win.line == ("A attack leader B.leader melee", "A pass")


# The Knight's order deals 4 to a leader in melee, so with it B fells A's leader too, and draws the game (PT-9.1.4).
EXPOSED = f"{LAST_BLOW} A.leader.damage=16"
FEW = {"view": "A", "budget": 1500}


def test_the_first_players_lethal_blow_depends_on_the_rivals_turn():
    win = only(f"{EXPOSED}\nA pass", **FEW)
    assert not win.forced and win.line[-1] == "B pass"
    assert "knight" in cards(win)


def test_a_leader_that_is_healed_before_the_check_does_not_fall():
    win = only(f"{LAST_BLOW} B.f1=priestess B.hand=none B.deck.count=0\nA pass", view="A")
    assert not win.forced and not cards(win)
    assert {escape.line[-1].split(";")[0] for escape in win.escapes} == {"B spell f1"}


def test_it_is_forced_when_the_rival_has_nothing_to_play():
    assert only(f"{LAST_BLOW} B.hand=none B.deck.count=0\nA pass").forced


def test_a_card_that_the_rival_could_draw_and_play_is_an_escape():
    win = only(f"{EXPOSED} B.hand=none\nA pass", view="A")
    assert not win.forced
    assert [escape.line[escape.parts_at] for escape in win.escapes] == ["B draw"]
    assert cards(win) == {"knight"}


def test_a_draw_by_double_defeat_is_an_escape_that_needs_no_unseen_card():
    win = only(f"{LAST_BLOW} A.leader.damage=19 B.hand=none B.deck.count=0\nA pass", view="A")
    assert not win.forced and not cards(win)
    assert [escape.line[-1] for escape in win.escapes] == ["B attack leader A.leader melee"]


def test_a_card_that_is_known_to_be_elsewhere_is_no_escape():
    assert "knight" not in cards(only(f"{EXPOSED} B.discard=knight\nA pass", **FEW))


def test_the_rivals_hidden_hand_changes_nothing():
    def verdict(hand):
        (win,) = wins(game(f"{EXPOSED} B.hand={hand}\nA pass"), **FEW)
        return win.line, win.forced, win.escapes

    assert verdict("?x1") == verdict("knight") == verdict("healer")


def test_a_win_that_was_taken_is_not_missed():
    assert not wins(game(f"{LAST_BLOW}\nA attack leader B.leader\nA pass\nB pass"), **FEW)


def test_a_try_that_the_rival_answered_is_not_missed():
    moves = "A attack leader B.leader\nA pass\nB spell f1; target B.leader*2\nB pass"
    assert not wins(game(f"{LAST_BLOW} B.f1=priestess B.hand=none B.deck.count=0\n{moves}"), view="A")


def test_the_move_that_let_the_win_go_is_the_one_named():
    win = only("set first=B turn=A wave=flank B.leader.damage=19 A.hand=none\nA draw\nA draw")
    assert (win.at, win.forced, win.line) == (1, True, ("A attack leader B.leader melee",))


def test_a_win_in_the_position_where_the_record_stops():
    win = only(f"{LAST_BLOW} first=B turn=A")
    assert win.forced and not win.played


def test_a_card_that_the_record_does_not_name_wins_nothing():
    assert not wins(game("set first=B turn=A B.leader.damage=19\nA pass"), view="A")


# The Knight's order deals 4 to a leader in melee.
ORDER = "cards: box-1, practice\nset first=B turn=A B.leader.damage=16 A.hand=knight A.deck.count=0"


def test_a_set_trap_may_cancel_the_order():
    assert only(f"{ORDER}\nA pass").forced
    win = only(f"{ORDER} B.reserve=?\nA pass")
    assert not win.forced and cards(win) == {"ward"}


def test_the_trap_is_ruled_out_once_it_has_been_seen_elsewhere():
    assert only(f"{ORDER} B.reserve=? B.discard=ward\nA pass").forced


def test_a_line_that_the_true_trap_stops_is_told_apart():
    (stopped,) = wins(game(f"{ORDER} B.reserve=ward\nA pass"))
    (open_,) = wins(game(f"{ORDER} B.reserve=snare\nA pass"))
    assert (stopped.line, stopped.escapes) == (open_.line, open_.escapes)
    assert (stopped.forced, stopped.holds, open_.forced, open_.holds) == (False, False, False, True)
    played = game(f"{ORDER} B.reserve=ward\nA pass")
    assert not any(step.entries for step in annotated(played, analyse(played)).steps[2].branch)  # the Ward stays down


def test_the_public_view_knows_no_hand():
    assert not wins(game(f"{ORDER}\nA pass"), view="public")


def test_a_leader_who_picks_the_target_of_an_attack():
    # The Illusionist leader has 15 life, and picks the target of each melee attack on its unit.
    body = "set wave=flank first=B turn=A A.hand=none A.deck.count=0 B.leader=illusionist B.leader.damage=14"
    assert only(f"{body}\nA pass", view="A").forced
    win = only(f"{body} B.v1=knight\nA pass", view="A")
    assert not win.forced and list(map(str, win.doubts)) == ["the target that B picks"]


def test_a_card_without_data_keeps_a_win_from_being_forced():
    win = only(f'card "Slayer" attack=4 life=6\n{LAST_BLOW} first=B turn=A\nA pass')
    assert not win.forced and "slayer" in str(win.doubts[0])


@pytest.mark.interpreted
def test_a_move_that_the_audit_could_not_check_proves_nothing(monkeypatch):
    played = game(f"{LAST_BLOW} first=B turn=A\nA pass")
    monkeypatch.setattr(PixelTactics, "watch", lambda engine: setattr(engine, "unchecked", (say("no data"),)))
    (win,) = analyse(played, view="A").wins
    assert not win.forced and "no data" in str(win.doubts[0])


@pytest.mark.interpreted
def test_a_kind_of_question_that_nobody_listed_proves_nothing(monkeypatch):
    body = "set A.enra=?x3 A.hand=none B.guns=uwan,nue B.field=gravity-orb B.life=1 B.hand=none\nA end; draw enra"
    monkeypatch.setattr(Offer, "lists_all", lambda question: False)
    (win,) = analyse(game(body, GUNS), view="A").wins
    assert not win.forced and "cannot list in full" in str(win.doubts[0])


def test_the_rival_gets_the_picks_that_are_not_worth_listing():
    question = Pick("target", "B", ["x", "y"], rule="", least=0, matters=lambda option: option == "x")
    assert set(question.answers(lambda seat: ())) == {("x",), ("y",), ()}


# Gun and Gun. Enra deals 5 at a load of 3.

SHOT = "set A.enra=?x3 A.hand=none B.guns=nue,datara B.life=5"
END = "A end; draw enra"


def test_a_lethal_shot_with_nothing_set_is_forced():
    win = only(f"{SHOT}\n{END}", GUNS, view="A")
    assert win.forced and win.line == ("A fire enra",)


def test_a_set_card_may_be_any_reaction_of_the_rivals_guns_that_stops_it():
    win = only(f"{SHOT} B.set=?\n{END}", GUNS, view="A")
    assert not win.forced and cards(win) == {"emergency-dodge", "layered-barrier", "intercept"}


def test_a_reaction_that_cannot_be_paid_for_is_no_escape():
    assert cards(only(f"{SHOT} B.set=? B.hand=none\n{END}", GUNS, view="A")) == {"emergency-dodge"}


def test_a_shot_that_beats_every_reaction_is_forced():
    # The Dodge takes off 3, and nothing else can be paid for.
    assert only(f"{SHOT} B.set=? B.hand=none B.life=2\n{END}".replace(" B.life=5", ""), GUNS, view="A").forced


def test_the_forced_win_is_preferred_to_a_shorter_one():
    body = "set A.enra=?x2 A.hand=stealth-bullet B.guns=nue,datara B.life=3 B.set=?"
    win = only(f"{body}\n{END}", GUNS, view="A")
    assert win.forced and win.line == ("A load enra +stealth-bullet", "A fire enra")


def test_an_open_answer_of_the_rivals_is_an_escape():
    win = only(f"set A.enra=?x3 A.hand=none B.guns=uwan,nue B.field=gravity-orb B.life=5\n{END}", GUNS, view="A")
    assert not win.forced and win.escapes[0].line == ("A fire enra; B use gravity-orb",)


def test_a_reaction_that_kills_first_is_an_escape():
    win = only(f"set A.enra=?x3 A.hand=none A.life=3 B.guns=kasane,uwan B.life=1 B.set=? B.hand=none\n{END}", GUNS)
    assert cards(win) == {"trade-blows"}


def test_an_unnamed_card_can_be_loaded_while_a_named_one_is_kept():
    body = "set A.guns=enra,kasane A.enra=?x2 A.hand=comeback,? B.life=8"
    win = only(f"{body}\n{END}", GUNS, view="A")
    assert win.forced and sorted(win.line) == ["A fire enra", "A load enra ?", "A play comeback"]


def test_the_budget_says_where_it_ran_out():
    analysis = analyse(game(f"{LAST_BLOW} first=B turn=A\nA pass"), view="A", budget=2)
    assert (analysis.wins, analysis.unfinished, analysis.nodes) == ((), (("A", 0, 0),), 2)


def test_a_proof_that_runs_out_is_not_forced():
    body = f"{LAST_BLOW} B.hand=none B.deck.count=0 B.r1=knight B.r2=fighter B.r3=berserker B.f1=templar\nA pass"
    assert only(body, view="A").forced
    (win,) = wins(game(body), view="A", budget=60)
    assert not win.forced and "budget" in str(win.doubts[-1])


def test_two_orders_of_the_same_moves_are_searched_once():
    played = game("set A.v1=knight A.r1=fighter A.f1=healer first=B turn=A")
    one, other, third = (
        played.play(*moves).position(view="A")
        for moves in (["A move v1 v2", "A move r1 r2"], ["A move r1 r2", "A move v1 v2"], ["A move v1 v2", "A pass"])
    )
    assert one == other != third


def _winning_spell(facts):
    """How A's last action wins, if it is the spell in f1."""
    played = game(f"{LAST_BLOW} first=B turn=A actions=1 {facts}")
    tree = GameTree(Knowledge(Witness(played, "A"), len(played.steps)), "A")
    tree.left = 100
    won = Search(tree, Defence.IDLE).move(Node(tree.knowledge.position), Clause("spell", ("f1",), "A"), 1)
    (move,) = map(tree.text, won.line)
    assert won.won and audited(played, [move]).winner == "A"
    return move


def test_a_granted_attack_is_tried_on_each_target():
    # The Overlord's flank spell makes the leader attack. Its answers hold pieces, so no other run may use them.
    assert "B.leader" in _winning_spell("A.f1=overlord B.v1=fighter")


def test_a_question_with_nothing_worth_picking_takes_no_later_clause():
    # The Healer has nobody to heal, and then the Chronicler shifts 1 damage as the wave ends.
    move = _winning_spell("A.f1=healer A.leader=chronicler A.leader.damage=1")
    assert move.startswith("A spell f1; target none; target ")


@pytest.mark.long
def test_any_number_of_workers_finds_the_same():
    played, told = load(ROOT / "replays" / "samples" / "pixel-tactics.gibo"), []
    alone = analyse(played, budget=300)
    assert alone.wins and alone.unfinished
    assert analyse(played, budget=300, workers=2, progress=lambda *counts: told.append(counts)) == alone
    assert told == [(done + 1, alone.turns) for done in range(alone.turns)]


def test_writing_twice_adds_one_variation():
    played = game(f"{LAST_BLOW} first=B turn=A\nA pass")
    once = annotated(played, analyse(played))
    assert "variation missed-win-0\n{! [gibo analyse] A had a forced win.}\nA attack" in once.text()
    assert annotated(once, analyse(once)).text() == once.text()


def test_the_sample_game():
    (win,) = wins(load(ROOT / "replays" / "samples" / "pixel-tactics.gibo"))
    assert (win.seat, win.at, win.forced) == ("B", 32, True)


def _endings(kind, count, budget, cards=()):
    """Simulated games, cut off shortly before their end."""
    for text in simulate(kind, count, seed=8, cards=cards):
        whole = Game.of(next(parse(text)))
        for short in (1, 3):
            played = whole.until(whole.moves - short)
            yield played, wins(played, at="end", budget=budget)


@pytest.mark.long
@pytest.mark.parametrize(
    ("kind", "cards"),
    [
        ("pixel-tactics", ("box-1",)),
        ("pixel-tactics", ("box-2", "practice")),
        (GUNS, ("base",)),
        (GUNS, ("base", "over-heat", "ultra-bommy", "w-shout")),
    ],
)
def test_every_line_in_simulated_endings_replays(kind, cards):
    assert any(found for _, found in list(_endings(kind, 10, 300, cards)))


def _against_chance(played, win, rng):
    """The winner, if the line is played with the true cards against the random player. None if it has to be changed."""
    in_play = played.until(Point(win.steps)).in_play(view="all")
    engine = in_play.engine
    for move in (move for move in win.actual if move[0] == win.seat):
        head, *clauses = played.read([move]).statements[0].clauses
        engine.reset(Against(win.seat, clauses, rng))
        engine.play(head)
        in_play.keep()
        if engine.answers.rival_spoke:
            return None
    while engine.position.turn != win.seat and not engine.position.winner:
        make_move(in_play, {}, rng)
    return engine.position.winner


@pytest.mark.long
@pytest.mark.parametrize(("kind", "cards"), [("pixel-tactics", ("box-1", "practice")), (GUNS, ())])
def test_a_forced_win_holds_with_the_true_cards(kind, cards):
    """Seeing every card cannot refute it, and neither can the random player, who has his own way to answer."""
    forced = [(played, win) for played, found in _endings(kind, 15, 1000, cards) for win in found if win.forced]
    assert forced
    for played, win in forced:
        search = Search(GameTree(Knowledge(Witness(played, ""), win.steps), win.seat), Defence.ANY)
        search.tree.left = 10**6
        assert search.shortest(Node(search.tree.knowledge.position)).won
        assert {_against_chance(played, win, Random(seed)) for seed in range(20)} <= {win.seat, None}


class Against(ClauseAnswers):
    """The winner answers as the line says, and the rival at random."""

    def __init__(self, seat, clauses, rng):
        super().__init__([clause for clause in clauses if clause.seat == seat])
        self.seat, self.rival, self.rival_spoke = seat, RandomAnswers(rng), False

    def answer(self, question):
        if question.seat == self.seat or question.words == ("",) or getattr(question, "picker", "") == self.seat:
            return super().answer(question)
        answer = self.rival.answer(question)
        self.rival_spoke |= answer[0] is not None
        return answer
