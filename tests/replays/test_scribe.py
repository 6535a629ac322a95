"""What is written from the public view is what the whole record would give."""

import pytest
from gibo.domain import titles
from gibo.domain.core.seats import SPECTATOR
from gibo.projections.history import Point
from gibo.replays.playing.scribe import Scribe
from support import game
from support.touching import simulated


@pytest.mark.parametrize("view", ["all", "public"])
@pytest.mark.parametrize("kind", titles.NAMES)
def test_a_true_game_keeps_its_hidden_cards(kind, view):
    scribe, recorded = Scribe(SPECTATOR), simulated(kind, 7, view)
    written = start = recorded.until(Point(1))
    for step in recorded.steps[1:]:
        written = scribe.play(written, step.said.text)
    assert written.steps == recorded.steps
    assert scribe.follow(start, recorded.steps[1:]).steps == recorded.steps


def test_no_refusal_tells_what_a_deck_list_holds():
    deck = sorted(card.id for card in game("cards: box-1, box-2").rules.playable)
    start = game(f"cards: box-1, box-2\ndeck A: {', '.join(deck[:25])}\nset A.hand=?x5")
    steps = [Scribe(SPECTATOR).play(start, f"A recruit {card} v1").steps[-1] for card in ("fighter", "witch")]
    assert [[each.kind for each in step.findings] for step in steps] == [[], ["impossible"]]
    assert not any(step.findings_for(SPECTATOR) for step in steps)
