"""What is written from the public view is what the whole record would give."""

import pytest
from gibo.domain import titles
from gibo.domain.core.seats import SPECTATOR
from gibo.projections.history import Point
from gibo.replays.playing.scribe import Scribe
from support.touching import simulated


@pytest.mark.parametrize("view", ["all", "public"])
@pytest.mark.parametrize("kind", titles.NAMES)
def test_a_true_game_keeps_its_hidden_cards(kind, view):
    scribe, recorded = Scribe(SPECTATOR), simulated(kind, 7, view)
    game = start = recorded.until(Point(1))
    for step in recorded.steps[1:]:
        game = scribe.play(game, step.said.text)
    assert game.steps == recorded.steps
    assert scribe.follow(start, recorded.steps[1:]).steps == recorded.steps
