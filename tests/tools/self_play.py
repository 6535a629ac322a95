"""Fits each game's model by self-play, and measures the player and the chances.

    python -m tools.self_play fit [KIND]       writes domain/GAME/model.toml
    python -m tools.self_play measure [KIND]   prints the figures

Everything is seeded, so the same rules give the same weights.
"""

import sys
import tomllib
from collections import Counter
from functools import partial
from importlib.resources import files
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from gibo.domain.core.evaluation import evaluation
from gibo.domain.core.seats import RIVAL, SEATS
from gibo.replays.analysis.model import Model, model_of
from gibo.replays.analysis.planning import Effort
from gibo.replays.playing.players import Player, Searcher, make_move, player
from gibo.replays.playing.simulation import begin, random_headers, record_with

MEASURED = 400  # games for each figure
MAX_MOVES = 250  # a game that gets this far has stalled
QUICK = Effort(width=1, budget=100, lines=1, deals=1, replies=0)


class Round(NamedTuple):
    """Its games are played with the weights of the round before. The new ones are fitted to all games so far."""

    games: int
    slips: float  # the share of random moves
    trace: float  # lambda: how much a position learns from the later ones, and not only from the next
    ridge: float  # how hard the weights are pulled towards the first guess


ROUNDS = {
    "pixel-tactics": (Round(100, 0.05, 0.9, 100), Round(150, 0.05, 0.95, 50)),
    "gun-and-gun": (Round(100, 0.05, 0.9, 100), Round(400, 0.03, 0.95, 50)),
}


class Played(NamedTuple):
    leads: np.ndarray  # for each position, A's features less B's
    result: float | None  # 1 if A won, 0.5 for a draw, None if it stalled
    names: list[str]


class Exploring(Searcher):
    def __init__(self, model, slips, rules, seat, rng):
        super().__init__(rules, seat, model, rng, QUICK)
        self.slips = slips

    def stalls(self):
        return False  # it makes random moves in any case

    def choose(self):
        return None if self.strategist.rng.random() < self.slips else super().choose()


def play(kind, seed, seat_player, *, noted=True):
    """One game. Its features are those that the spectators see."""
    rng, rules = Random(seed), record_with(kind, ()).rules
    players = {seat: seat_player(rules, seat, Random(f"{seed}/{seat}")) for seat in SEATS}
    spectator = Spectator(rules)
    players |= {"P": spectator} if noted else {}
    game, rows, names = begin(record_with(kind, random_headers(rules, rng)), players), [], []
    for _ in range(MAX_MOVES):
        if noted and game.position.turn:
            a, b = evaluation(rules.title).features(spectator.engine)
            rows.append([a[name] - b[name] for name in a])
            names = list(a)
        if not make_move(game, players, rng) or game.position.winner:
            break
    return Played(np.array(rows, float), {"A": 1, "B": 0, "draw": 0.5}.get(game.position.winner), names)


class Spectator(Player):
    def __init__(self, rules):
        self.engine = rules.title.engine(rules, rules.title.position())

    def see(self, entries):
        for entry in entries:
            entry.event.apply(self.engine.position)


def sigmoid(scores):
    return 1 / (1 + np.exp(-np.clip(scores, -30, 30)))


def regress(leads, targets, start, ridge):
    """Logistic regression. Its steps take the greatest curvature that there can be, so none overshoots."""
    weights, step = start.copy(), np.linalg.inv(leads.T @ leads / 4 + ridge * np.eye(len(start)))
    for _ in range(40):
        weights += step @ (leads.T @ (targets - sigmoid(leads @ weights)) - ridge * (weights - start))
    return weights


def returns(game, weights, trace):
    """The targets of TD(lambda)."""
    chances = sigmoid(game.leads @ weights)
    targets, later = np.empty(len(chances)), chances[-1] if game.result is None else game.result
    for at in reversed(range(len(chances))):
        targets[at] = later
        later = trace * later + (1 - trace) * chances[at]
    return targets


def fitted(games, start, trace, ridge):
    leads, weights = np.vstack([game.leads for game in games]), start
    for _ in range(12):
        weights = regress(leads, np.concatenate([returns(game, weights, trace) for game in games]), start, ridge)
    return weights


def outcomes(games):
    finished = [game for game in games if game.result is not None]
    results = np.concatenate([[game.result] * len(game.leads) for game in finished])
    return np.vstack([game.leads for game in finished]), results


def fit(kind):
    title = record_with(kind, ()).rules.title
    path = Path(str(files(title.package) / "model.toml"))
    head = path.read_text("utf-8").partition("[weights]")[0]
    start, games = tomllib.loads(head)["start"], []
    model = Model(evaluation(title), start)
    for number, (count, slips, trace, ridge) in enumerate(ROUNDS[kind], 1):
        games += [play(kind, f"fit/{number}/{each}", partial(Exploring, model, slips)) for each in range(count)]
        names = games[0].names
        weights = fitted(games, np.array([start.get(name, 0.0) for name in names]), trace, ridge)
        model = Model(model.evaluation, dict(zip(names, weights.round(3).tolist(), strict=True)))
        lines = [f"{name} = {weight}\n" for name, weight in model.weights.items()]
        path.write_text("".join([head, "[weights]\n", *lines]), "utf-8")
        print(f"{kind}: {len(games)} games, of which {sum(game.result is None for game in games)} stalled", flush=True)


def duel(kind, rival, number):
    """Each deal is played twice, with the seats swapped."""
    own = SEATS[number % 2]
    names = {own: "search", RIVAL[own]: rival}
    game = play(
        kind, f"duel/{number // 2}", lambda rules, seat, rng: player(names[seat], rules, seat, rng), noted=False
    )
    return "drawn or stalled" if game.result in (None, 0.5) else "won" if game.result == (own == "A") else "lost"


def unfitted_game(kind, number):
    return play(kind, f"check/{number}", partial(player, "search"))


def calibration(kind, games):
    """The model of life alone is fitted to these very games, which can only flatter it."""
    (leads, results), names = outcomes(games), games[0].names
    weights = model_of(record_with(kind, ()).rules.title).weights
    chances = sigmoid(leads @ np.array([weights[name] for name in names]))
    life = leads[:, [name.startswith("life") for name in names]]
    brier, by_life = (
        np.mean((each - results) ** 2)
        for each in (chances, sigmoid(life @ regress(life, results, np.zeros(life.shape[1]), 1)))
    )
    bins = np.minimum(chances * 10, 9).astype(int)
    error = sum(abs(np.sum((chances - results)[bins == each])) for each in range(10)) / len(results)
    finished = sum(game.result is not None for game in games)
    print(
        f"{kind}: {finished} finished games of {len(games)}, {len(results)} positions: calibration error {error:.3f}, "
        f"Brier score {brier:.3f}, by life alone {by_life:.3f} ({1 - brier / by_life:.0%} below)",
        flush=True,
    )


def measure(kind):
    calibration(kind, [unfitted_game(kind, number) for number in range(MEASURED)])
    for rival in ("random", "greedy"):
        results = Counter(duel(kind, rival, number) for number in range(MEASURED))
        print(f"{kind}: search against {rival}: {dict(results)}", flush=True)


if __name__ == "__main__":
    for kind in sys.argv[2:] or ROUNDS:
        {"fit": fit, "measure": measure}[sys.argv[1]](kind)
