"""Fits each game's model by self-play, and measures the player and the chances.

    python -m tools.self_play fit [KIND]       writes domain/GAME/model.toml
    python -m tools.self_play measure [KIND]   prints the figures, from seeds that the fit does not use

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
QUICK = Effort(width=2, budget=100, lines=1, deals=1, replies=0)
ROUNDS = (100, 150, 200)  # each is played with the weights of the round before, which are fitted to all games so far
SLIPS = 0.03  # the share of random moves in those games
TRACE = 0.9  # lambda: how much a position learns from the later ones, and not only from the next
RIDGE = 20  # how hard the weights are pulled towards the first guess


class Played(NamedTuple):
    leads: list[Counter]  # for each position, A's features less B's
    result: float | None  # 1 if A won, 0.5 for a draw, None if it stalled


class Exploring(Searcher):
    def __init__(self, model, slips, rules, seat, rng):
        super().__init__(rules, seat, model, rng, QUICK)
        self.slips = slips

    def choose(self):
        return None if self.strategist.rng.random() < self.slips else super().choose()


def play(kind, seed, seat_player, *, noted=True):
    """One game. Its features are those that the spectators see."""
    rng, rules = Random(seed), record_with(kind, ()).rules
    players = {seat: seat_player(rules, seat, Random(f"{seed}/{seat}")) for seat in SEATS}
    spectator = Spectator(rules)
    players |= {"P": spectator} if noted else {}
    game, leads = begin(record_with(kind, random_headers(rules, rng)), players), []
    for _ in range(MAX_MOVES):
        if noted and game.position.turn:
            a, b = evaluation(rules.title).features(spectator.engine)
            leads.append(Counter(a))
            leads[-1].subtract(b)
        if not make_move(game, players, rng) or game.position.winner:
            break
    return Played(leads, {"A": 1, "B": 0, "draw": 0.5}.get(game.position.winner))


class Spectator(Player):
    def __init__(self, rules):
        self.engine = rules.title.engine(rules, rules.title.position())

    def see(self, entries):
        for entry in entries:
            entry.event.apply(self.engine.position)


def sigmoid(scores):
    return 1 / (1 + np.exp(-np.clip(scores, -30, 30)))


def table(games, names):
    return np.array([[lead.get(name, 0) for name in names] for game in games for lead in game.leads], float)


def regress(leads, targets, start, ridge):
    """Logistic regression towards `targets(chances)`. Its steps take the greatest curvature, so none overshoots."""
    weights, step = start.copy(), np.linalg.inv(leads.T @ leads / 4 + ridge * np.eye(len(start)))
    for _ in range(60):
        chances = sigmoid(leads @ weights)
        weights += step @ (leads.T @ (targets(chances) - chances) - ridge * (weights - start))
    return weights


def returns(games, chances):
    """The targets of TD(lambda)."""
    chances, targets = chances.tolist(), []
    for game in reversed(games):
        later = chances[-1] if game.result is None else game.result
        for _ in game.leads:
            targets.append(later)
            later = TRACE * later + (1 - TRACE) * chances.pop()
    return np.array(targets[::-1])


def fit(kind):
    title = record_with(kind, ()).rules.title
    path = Path(str(files(title.package) / "model.toml"))
    head = path.read_text("utf-8").partition("[weights]")[0]
    start, games = tomllib.loads(head)["start"], []
    model = Model(evaluation(title), start)
    for number, count in enumerate(ROUNDS, 1):
        games += [play(kind, f"fit/{number}/{each}", partial(Exploring, model, SLIPS)) for each in range(count)]
        names = sorted({name for game in games for lead in game.leads for name in lead}, key=lambda n: ("-" in n, n))
        guess = np.array([start.get(name, 0.0) for name in names])
        weights = regress(table(games, names), partial(returns, games), guess, RIDGE)
        model = Model(model.evaluation, dict(zip(names, weights.round(3).tolist(), strict=True)))
        lines = [f"{name} = {weight}\n" for name, weight in model.weights.items()]
        path.write_text("".join([head, "[weights]\n", *lines]), "utf-8")
        print(f"{kind}: {len(games)} games, of which {sum(game.result is None for game in games)} stalled", flush=True)


def duel(kind, rival, number):
    """Each deal is played twice, with the seats swapped."""
    own = SEATS[number % 2]
    names = {own: "search", RIVAL[own]: rival}
    _, result = play(
        kind, f"duel/{number // 2}", lambda rules, seat, rng: player(names[seat], rules, seat, rng), noted=False
    )
    return {None: "stalled", 0.5: "drawn"}.get(result) or ("won" if result == (own == "A") else "lost")


def duels(kind, rival):
    results = Counter(duel(kind, rival, number) for number in range(MEASURED))
    print(f"{kind}: search against {rival}: {dict(results)}, {results['won'] / MEASURED:.1%} won", flush=True)


def calibration(kind):
    """The model of life alone is fitted to these very games, which can only flatter it."""
    model = model_of(record_with(kind, ()).rules.title)
    games = [play(kind, f"check/{number}", partial(Exploring, model, 0)) for number in range(MEASURED)]
    games = [game for game in games if game.result is not None]
    results = np.array([game.result for game in games for _ in game.leads])
    chances = sigmoid(table(games, model.weights) @ list(model.weights.values()))
    life = table(games, [name for name in model.weights if name.startswith("life")])
    by_life = sigmoid(life @ regress(life, lambda _: results, np.zeros(life.shape[1]), 1))
    brier, life_brier = (np.mean((each - results) ** 2) for each in (chances, by_life))
    error = np.abs(np.bincount((chances * 10).astype(int).clip(0, 9), chances - results)).sum() / len(results)
    print(
        f"{kind}: {len(games)} finished games of {MEASURED}, {len(results)} positions: calibration error {error:.3f}, "
        f"Brier score {brier:.3f}, by life alone {life_brier:.3f} ({1 - brier / life_brier:.0%} below)",
        flush=True,
    )


def measure(kind):
    calibration(kind)
    for rival in ("random", "greedy"):
        duels(kind, rival)


if __name__ == "__main__":
    for kind in sys.argv[2:] or ("pixel-tactics", "gun-and-gun"):
        {"fit": fit, "measure": measure}[sys.argv[1]](kind)
