from random import Random

import pytest
from gibo.domain.core.evaluation import evaluation
from gibo.domain.core.moves import Unreadable
from gibo.replays import simulate
from gibo.replays.analysis.model import model_of
from gibo.replays.playing.players import make_move, player, show
from support import game
from support.simulations import check_games, check_public_games

KINDS = pytest.mark.parametrize("kind", ["pixel-tactics", "gun-and-gun"])


def turn_of(name, played, seed=0):
    """The heads of the moves that A makes in a turn, and the winner."""
    players = {"A": player(name, played.rules, "A", Random(seed))}
    for step in played.steps:
        show(step.entries, players)
    in_play, heads = played.in_play(view="all"), []
    while in_play.position.turn == "A" and not in_play.position.winner:
        head, _ = make_move(in_play, players, Random(seed))
        heads.append(" ".join((head.word, *head.args)))
    return heads, in_play.position.winner


def test_search_sees_a_win_that_takes_three_moves():
    # Enra deals 5 at a load of 3.
    played = game("set A.enra=recycle A.hand=recycle,cool-down B.life=5", "gun-and-gun")
    assert turn_of("search", played)[1] == "A"


def test_search_clears_the_way_to_the_leader():
    # The Knight's order deals 4 to a leader in melee, and the blank leader's attack 1.
    played = game("set first=B turn=A wave=flank A.hand=knight B.leader.damage=15")
    assert turn_of("search", played)[1] == "A"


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
    assert list(model_of(played.title).weights) == list(own) == list(rivals)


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
