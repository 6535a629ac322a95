"""The peers, each reading seeded random games from text with every move checked. A job returns its moves."""

import io
import random
import warnings

import chess
import chess.pgn
from pokerkit import Automation, HandHistory, NoLimitTexasHoldem


def chess_job(seed, games=60):
    rng, texts, plies = random.Random(seed), [], 0
    for _ in range(games):
        board = chess.Board()
        while not board.is_game_over() and board.ply() < 160:
            board.push(rng.choice(list(board.legal_moves)))
        texts.append(str(chess.pgn.Game.from_board(board)))
        plies += board.ply()

    def read():
        file = io.StringIO("\n\n".join(texts))
        assert [game.errors for game in iter(lambda: chess.pgn.read_game(file), None)] == [[]] * games
        return plies

    return read


def _hand(rng):
    game = NoLimitTexasHoldem(tuple(Automation), True, 0, (1, 2), 2)
    state = game(200, 6)
    while state.status:
        roll = rng.random()
        if roll < 0.2 and state.can_complete_bet_or_raise_to():
            state.complete_bet_or_raise_to()
        elif roll < 0.45 and state.checking_or_calling_amount:
            state.fold()
        else:
            state.check_or_call()
    return HandHistory.from_game_state(game, state).dumps()


def pokerkit_job(seed, hands=80):
    random.seed(seed)  # pokerkit shuffles with the module's generator
    rng = random.Random(seed)
    with warnings.catch_warnings(action="ignore"):
        texts = [_hand(rng) for _ in range(hands)]

    def replay():
        with warnings.catch_warnings(action="ignore"):
            histories = [HandHistory.loads(text) for text in texts]
            return sum(len(history.actions) for history in histories if list(history))

    return replay
