"""The search finds every win within the turn that brute force does.

Brute force tries every move many times, with the random player's answers. So it does not use the lists of answers.
"""

from random import Random

import pytest
from gibo.domain.core.answers import Answerer
from gibo.domain.core.evaluation import evaluation
from gibo.domain.core.in_play import GameInPlay
from gibo.domain.core.moves import Unreadable
from gibo.domain.gun_and_gun.card_types import Gun, Skill
from gibo.replays import analyse
from support import game

TRIES = 8
SMALL = 150  # brute force stops at so many positions, which only leaves the search less to find


class Blindly(Answerer):
    def __init__(self, rng):
        self.rng, self.asked = rng, False

    def answer(self, question):
        if question.decided_by() != "A":
            return super().answer(question)
        self.asked = True
        return None if question.optional and self.rng.random() < 0.3 else question.sample(self.rng), ()


def brute_force(played, rng):
    """The least life that B is left with in A's turn, and whether A can win in it."""
    start, life = played.in_play(view="A"), evaluation(played.title).life
    waiting, seen, least, won = [start.position], set(), life(start.engine, "B"), False
    while waiting and len(seen) < SMALL:
        trial = GameInPlay(start.rules, waiting.pop(0))
        for head in trial.candidates():
            for _ in range(TRIES):
                answers, engine = Blindly(rng), trial.engine
                try:
                    if not trial.attempt(head, answers):
                        break
                except Unreadable:
                    continue
                if not (engine.doubts or engine.unchecked or engine.clues or engine.position in seen):
                    seen.add(position := engine.position.copy())
                    least, won = min(least, life(engine, "B")), won or position.winner == "A"
                    if not (position.winner or any(event.begins == "turn" for event, _, _ in engine.entries)):
                        waiting.append(position)
                if not answers.asked:
                    break
    return least, won


def gun_and_gun(rng, cards):
    skill = rng.choice([card for card in cards.values() if isinstance(card, Skill)])
    guns = rng.sample([card.id for card in cards.values() if isinstance(card, Gun)], 2)
    hand = rng.sample([card.id for card in cards.values() if card.in_deck and card.gun in guns], rng.randint(0, 2))
    facts = f"A.gunner={skill.gunner} A.skill={skill.id} A.guns={','.join(guns)} A.hand={','.join(hand) or 'none'}"
    facts += f" A.{guns[0]}=? A.voltage=?x{rng.randint(3, 8)} A.life={rng.choice((10, 20))} B.hand=none"
    return lambda life: f"set {facts} B.life={life}"


def pixel_tactics(rng, cards):
    leader, one, other, held, rival = rng.sample([card.id for card in cards.values() if card.in_deck], 5)
    wave = rng.choice(("vanguard", "flank", "rear"))
    facts = f"first=B turn=A wave={wave} A.leader={leader} A.{wave[0]}1={one} A.r3={other} A.hand={held} B.v1={rival}"
    return lambda life: f"set {facts} A.deck.count=0 B.hand=none B.leader.damage={20 - life}"


def wins_found(kind, position, seeds):
    """B is given just so much life as brute force can take."""
    cards, count = game("", kind).rules.cards, 0
    for seed in seeds:
        rng = Random(seed)
        with_life = position(rng, cards)
        dealt = 15 - brute_force(game(with_life(15), kind), rng)[0]
        played = game(with_life(min(max(dealt, 1), 15)), kind)
        if brute_force(played, rng)[1]:
            assert analyse(played, view="A", at="end", budget=20_000).wins, played.text()
            count += 1
    return count


GAMES = pytest.mark.parametrize(("kind", "position"), [("gun-and-gun", gun_and_gun), ("pixel-tactics", pixel_tactics)])


@GAMES
def test_a_few_positions(kind, position):
    assert wins_found(kind, position, range(3))


@pytest.mark.long
@GAMES
def test_many_positions(kind, position):
    assert wins_found(kind, position, range(3, 12)) > 2
