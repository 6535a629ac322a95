from random import Random

import pytest
from gibo.domain.core.evaluation import evaluation
from gibo.domain.core.moves import Clause, Unreadable
from gibo.replays import simulate
from gibo.replays.analysis.model import model_of
from gibo.replays.analysis.planning import Strategist
from gibo.replays.playing.players import EFFORT, TableAnswers, make_move, player, show
from support import game
from support.simulations import check_games, check_public_games

KINDS = pytest.mark.parametrize("kind", ["pixel-tactics", "gun-and-gun"])
DESTROYER = "A.guns=tsuetsuki,enra A.tsuetsuki=?x2 A.hand=none B.guns=nue,datara"


def seated(name, played, seed):
    players = {"A": player(name, played.rules, "A", Random(seed))}
    for step in played.steps:
        show(step.entries, players)
    return players


def turn_of(name, played, seed=0):
    """The heads of the moves that A makes in a turn, and the position after it."""
    players, in_play, heads = seated(name, played, seed), played.in_play(view="all"), []
    while in_play.position.turn == "A" and not in_play.position.winner:
        head, _ = make_move(in_play, players, Random(seed))
        heads.append(" ".join((head.word, *head.args)))
    return heads, in_play.position


def test_search_sees_a_win_that_takes_three_moves():
    # Enra deals 5 at a load of 3.
    played = game("set A.enra=recycle A.hand=recycle,cool-down B.life=5", "gun-and-gun")
    assert turn_of("search", played)[1].winner == "A"


def test_search_clears_the_way_to_the_leader():
    # The Knight's order deals 4 to a leader in melee, and the blank leader's attack 1.
    played = game("set first=B turn=A wave=flank A.hand=knight B.leader.damage=15")
    assert turn_of("search", played)[1].winner == "A"


@pytest.mark.parametrize("name", ["greedy", "search"])
def test_a_player_finds_a_target_behind_many_of_its_own(name):
    own = "A.v1=knight A.v2=fighter A.v3=gunner A.f1=healer A.f3=mascot A.r1=oracle A.r2=paladin"
    played = game(f"set wave=rear actions=1 {own} A.hand=assassin A.leader.damage=19 B.v2=berserker")
    _, after = turn_of(name, played)
    assert after.grid["B.v2"].corpse


def test_the_shooter_picks_what_a_shot_destroys():
    played = game(f"set {DESTROYER} B.nue=?x5 B.voltage=?x3 B.hand=none A.life=12", "gun-and-gun")
    assert all(turn_of("search", played, seed)[1].zone("B.nue").size == 4 for seed in range(4))


def test_a_plan_names_no_card_that_was_only_guessed():
    played = game(f"set {DESTROYER} B.set=?x2", "gun-and-gun")
    strategists = [Strategist(played.rules, model_of(played.title), Random(seed), EFFORT) for seed in range(12)]
    moves = [move for each in strategists for move in each.plan(played.position(view="A"))]
    assert {clause.args[-1] for move in moves for clause in move.answers if clause.seat == "B"} == {"?"}


def test_search_picks_the_reaction_that_saves_it():
    # Enra deals 5 at a load of 3. Emergency Dodge stops that, and Superheat only draws cards.
    facts = "turn=B A.guns=nue,kiyohime A.life=4 A.set=superheat,emergency-dodge B.enra=?x3 B.hand=none"
    played = game(f"set {facts}", "gun-and-gun")
    for seed in range(4):
        players, in_play = seated("search", played, seed), played.in_play(view="all")
        fire = Clause("fire", ("enra",), "B")
        assert in_play.attempt(fire, TableAnswers(Random(seed), players, in_play.engine, fire, None))
        assert in_play.position.sides["A"].life > 0


@pytest.mark.parametrize("name", ["greedy", "search"])
def test_a_player_does_the_same_whatever_the_hidden_cards_are(name):
    def first_move(hidden):
        body = f"set A.enra=recycle,recycle A.hand=double-bullet B.guns=nue,datara B.life=9 {hidden}"
        return [turn_of(name, game(body, "gun-and-gun"), seed)[0][0] for seed in range(3)]

    assert first_move("B.set=emergency-dodge B.hand=smoke") == first_move("B.set=intercept B.hand=capacitor")


@KINDS
def test_the_model_has_a_weight_for_each_feature(kind):
    played = game("set turn=A", kind)
    own, rivals = evaluation(played.title).features(played.in_play().engine)
    assert own.keys() | rivals.keys() <= model_of(played.title).weights.keys()


@KINDS
def test_a_game_by_search_is_legal(kind, tmp_path):
    check_games(tmp_path, kind, 1, 1, players=("search", "random"))


@pytest.mark.long
@KINDS
def test_games_by_search_are_legal_also_as_a_spectator_writes_them(kind, tmp_path):
    check_games(tmp_path, kind, 1, 2, players=("search", "greedy"))
    check_public_games(kind, 2, 3, players=("greedy", "search"))


@pytest.mark.parametrize("players", [("search",), ("search", "clever")])
def test_two_known_players_must_be_named(players):
    with pytest.raises(Unreadable):
        next(simulate("pixel-tactics", players=players))


@pytest.mark.long
def test_any_number_of_workers_plays_the_same_games():
    alone, together = (list(simulate("gg", 2, 5, players=("search", "greedy"), workers=count)) for count in (1, 2))
    assert alone == together
