"""Finds the touches that enter a recorded move, as a user would who reads the record and looks at the choices."""

import re
from collections import Counter
from contextlib import suppress

from gibo.domain.core.seats import OMNISCIENT
from gibo.projections.board import viewer_of
from gibo.projections.history import Point
from gibo.replays import Game, Refusal, parse, simulate
from gibo.replays.touch.entering import enter
from gibo.replays.touch.prompts import OTHER
from gibo.replays.touch.sight import Sight

MAX_TRIES = 150


def simulated(kind, seed, view="public"):
    return Game.of(next(parse(next(simulate(kind, 1, seed, view=view)))))


def _words(clauses):
    """Each word with its place among the others, so that the nearest is tried first."""
    parts = (
        part
        for each in clauses
        for arg in (each.seat, each.card, each.word, *each.args)
        for part in re.split("(?=[*>])", arg)
    )
    return [part for part in parts if part]


def touches_for(game, index, view="public"):
    """The touches for a step, the prompts that they answer, and their line: the step's own text if possible."""
    before, step = game.until(Point(index)), game.steps[index]
    sight, wanted = Sight(before, viewer_of(view)), _words(step.typed.clauses)
    stack, same_events = [((), ())], None
    for _ in range(MAX_TRIES):
        if not stack:
            break
        touches, prompts = stack.pop()
        found = enter(sight, touches)
        if isinstance(found, str):
            with suppress(Refusal):
                after = before.play(found)
                if after.steps[-1].said.text == step.said.text:
                    return touches, prompts, found
                if after.board(OMNISCIENT) == game.until(Point(index + 1)).board(OMNISCIENT):
                    same_events = same_events or (touches, prompts, found)
            continue
        left = list(wanted)
        for word in _words(found.said):
            with suppress(ValueError):
                left.remove(word)
        order = Counter({word: len(left) - at for at, word in reversed(list(enumerate(left)))})
        values = [each.value for each in found.choices if not (each.aside or each.forbidden) and each.value != OTHER]
        fitting = [each for each in values if each in wanted or each[0] in "#?" or each == "none"]
        stack += [((*touches, each), (*prompts, found)) for each in sorted(fitting, key=order.__getitem__)]
    return same_events
