"""Finds the touches that enter a recorded move, as a user would who reads the record and looks at the choices."""

import re
from collections import Counter
from contextlib import suppress
from heapq import heappop, heappush
from itertools import count

from gibo.domain.core.in_play import GameInPlay
from gibo.domain.core.moves import Unreadable
from gibo.domain.core.seats import OMNISCIENT, SEATS
from gibo.projections.board import positions, viewer_of
from gibo.projections.history import Point
from gibo.replays import Game, Refusal, parse, simulate
from gibo.replays.notation.matcher import ClauseAnswers
from gibo.replays.playing.sight import Sight
from gibo.replays.touch.entering import enter
from gibo.replays.touch.prompts import OTHER, Input

MAX_TRIES = 150


def simulated(kind, seed, view="public"):
    return Game.of(next(parse(next(simulate(kind, 1, seed, view=view)))))


def _words(clauses):
    parts = (
        part for each in clauses for arg in (each.card, each.word, *each.args) for part in re.split("(?=[*>])", arg)
    )
    return [part for part in parts if part]


def _slips(said, wanted):
    """How far the clauses so far are from the start of the wanted ones. The last may be unfinished."""
    own, others = (
        [Counter(_words([each])) for each in clauses if each.word not in ("", "decline", "show")]
        for clauses in (said, wanted)
    )
    pairs = list(zip(own, [*others, *[Counter()] * len(own)], strict=False))
    extra = sum(more for one, other in pairs for word, more in (one - other).items() if word != "?")
    return extra + sum((other - one).total() for one, other in pairs[:-1])


def touches_for(game, index, view="public"):
    """The touches for a step, the prompts that they answer, and their line: the step's own text if possible."""
    before, step = game.until(Point(index)), game.steps[index]
    sight, clauses = Sight(before, viewer_of(view)), step.typed.clauses
    wanted, board = [clauses[0].seat, *_words(clauses)], game.until(Point(index + 1)).board(OMNISCIENT)
    turn, same_events = count(0, -1), None
    queue = [(0, next(turn), (), ())]
    for _ in range(MAX_TRIES):
        if not queue:
            break
        slips, _, touches, prompts = heappop(queue)
        found = enter(sight, Input(touches))
        if isinstance(found, str):
            with suppress(Refusal):
                after = before.play(found)
                if after.steps[-1].said.text == step.said.text:
                    return touches, prompts, found
                if after.board(OMNISCIENT) == board:
                    same_events = same_events or (touches, prompts, found)
            continue
        left = list(wanted)
        for word in _words(found.said):
            with suppress(ValueError):
                left.remove(word)
        order = Counter({word: len(left) - at for at, word in reversed(list(enumerate(left)))})
        values = [each.value for each in found.choices if not (each.aside or each.forbidden) and each.value != OTHER]
        fitting = [each for each in values if each in wanted or each[0] in "#?*" or each in ("none", *SEATS)]
        slips = max(slips, _slips(found.said[:-1] if found.kind == "offer" else found.said, clauses))
        for each in sorted(fitting, key=order.__getitem__):
            heappush(queue, (slips, next(turn), (*touches, each), (*prompts, found)))
    return same_events


class _Listening(ClauseAnswers):
    def __init__(self, clauses):
        super().__init__(clauses)
        self.kinds = set()

    def answer(self, question):
        unused = len(self.unused)
        answer = super().answer(question)
        if len(self.unused) < unused:
            self.kinds.add(type(question).__name__)
        return answer


def one_of_each_question(kind, seeds):
    """For each kind of question that these games answer, the shortest move that does: its game and its step."""
    found = {}
    for game in (simulated(kind, seed) for seed in seeds):
        boards = positions(game.title, game.steps, OMNISCIENT)
        for index, (step, before) in enumerate(zip(game.steps[1:], boards, strict=False), 1):
            if step.said.kind == "move" and step.typed.answers:
                answers = _Listening(step.typed.answers)
                with suppress(Unreadable):
                    GameInPlay(game.rules, before).attempt(step.typed.head, answers)
                for name in answers.kinds:
                    found.setdefault(name, []).append((len(step.said.text), index, game))
    return {name: min(moves, key=lambda move: move[:2])[:0:-1] for name, moves in found.items()}
