"""All that is found in one game: missed wins, threats, chances, mistakes and unseen cards."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, Final, NamedTuple

from ...domain.core.moves import Unreadable
from ...domain.core.seats import RIVAL, SEATS, SPECTATOR, Viewer
from ...domain.titles import title
from ...projections.board import steps_in_force, viewer_of
from ...projections.history import STATUS, Point
from ..playing.game import Game
from ..playing.knowledge import Knowledge, Witness
from ..workers import how_many, in_parallel
from .chances import Chance, TurningPoint, chances, turning_points
from .mistakes import Mistake, Reviewer
from .model import model_of
from .odds import Odds, unseen
from .threats import Threat, threat
from .turns import Turn, turns_of
from .wins import Unfinished, Win, WinFinder

BUDGET: Final = 10_000  # for the search for a win in one turn
SPREAD: Final = 15_000  # the nodes that are shared out evenly among the turns of a game
ALONE: Final = 6  # fewer turns than this are searched sooner than workers start


@dataclass(frozen=True)
class Analysis:
    wins: tuple[Win, ...]
    unfinished: tuple[Unfinished, ...]
    turns: int  # how many were searched for a win
    nodes: int  # in that search
    budget: int  # the most that one turn was given
    shared_out: bool  # some were given less
    threats: tuple[Threat, ...]
    chances: tuple[Chance, ...]
    turning_points: tuple[TurningPoint, ...]
    mistakes: tuple[Mistake, ...]
    unseen: tuple[Odds, ...]
    withheld_from: int | None  # the record fails its audit at this move, so nothing is said from there on


class Task(NamedTuple):
    turn: Turn
    budget: int


class Found(NamedTuple):
    win: Win | None
    unfinished: Unfinished | None
    nodes: int
    threat: Threat | None
    mistake: Mistake | None


def analyse(
    game: Game,
    *,
    view: str = "all",
    at: str | int | None = None,
    budget: int | None = None,
    seed: int = 0,
    workers: int | None = 1,
    progress: Callable[[int, int], object] | None = None,
) -> Analysis:
    """Each turn is judged by what its player knew, or in the view `public` by what the spectators knew.

    The view `A` or `B` judges only that seat's turns, and `at` only the turn that goes on from that place.
    `budget` is the nodes of each turn's search for a win; by default, the turns nearest to a win get the most.
    `workers=None` uses every core, with the same result. `progress` is told how many turns are done, and of how many.
    """
    if budget is not None and budget < 1:
        raise Unreadable("the budget is at least 1 node")
    viewer, model = viewer_of(view), model_of(game.title)
    place = len(game.steps) if at is None else game.point(at).steps
    game, withheld_from = _sound_part(game, viewer)
    turns = turns_of(game)
    won_in = next((turn for turn in turns[:-3:-1] if turn.seat == game.board(SPECTATOR).winner), None)
    if withheld_from is not None:  # the record goes on, so its last sound position is no place to look for a win
        turns = [turn for turn in turns if turn.points[-1] < len(game.steps)]
    asked = turns if at is None else [turn for turn in turns if turn.points[-1] >= place][:1]
    judged = [turn for turn in asked if turn is not won_in and viewer in ("", turn.seat, SPECTATOR)]
    tasks = list(map(Task, judged, [budget] * len(judged) if budget else _budgets(game, judged)))
    found = list[Found]()
    for each in _in_order(game, viewer, seed, tasks, workers):
        found.append(each)
        if progress:
            progress(len(found), len(tasks))
    table = Witness(game, SPECTATOR)
    threats = [*(each.threat for each in found), *(_threat(table, turn) for turn in asked if turn not in judged)]
    wins = tuple(each.win for each in found if each.win)
    course = chances(game.in_view(view), model, view, {win.at: win.seat for win in wins if win.forced}) if model else ()
    return Analysis(
        wins=wins,
        unfinished=tuple(each.unfinished for each in found if each.unfinished),
        turns=len(found),
        nodes=sum(each.nodes for each in found),
        budget=budget or BUDGET,
        shared_out=len({task.budget for task in tasks}) > 1,
        threats=tuple(sorted(filter(None, threats), key=lambda each: each.at)),
        chances=course,
        turning_points=turning_points(game, turns, course),
        mistakes=tuple(each.mistake for each in found if each.mistake),
        unseen=tuple(_unseen(Witness(game.in_view(view), viewer), wins, None if at is None else place)),
        withheld_from=withheld_from,
    )


def _sound_part(game: Game, viewer: Viewer) -> tuple[Game, int | None]:
    """The game up to the first fault that the viewer can know of, and the number of the move that it stops before.

    A statement such as `see` finds fault with the position that the last move left, so that move goes too.
    """
    faulty = [
        index
        for index in steps_in_force(game.steps)
        if any(STATUS[finding.kind] for finding in game.steps[index].findings_for(viewer))
    ]
    if (contradiction := Witness(game, viewer).first_contradiction()) is not None:
        faulty.append(contradiction)
    if not faulty:
        return game, None
    move = game.steps[min(faulty)].move
    return game.until(Point(max(sum(step.move < move for step in game.steps), 1))), move


def _budgets(game: Game, turns: Sequence[Turn]) -> list[int]:
    """Beside an even share, the turn in which the rival has least life gets the whole budget, the next a quarter."""
    model, table, rules = model_of(game.title), Witness(game, SPECTATOR), game.rules
    lives = [0] * len(turns)
    for number, turn in enumerate(turns) if model else ():
        assert model
        engine = game.title.engine(rules, table.position(turn.points[-1]))
        lives[number] = model.evaluation.life(engine, RIVAL[turn.seat])
    nearest = sorted(range(len(turns)), key=lambda number: (lives[number], -number))
    shares = (SPREAD // len(turns) + BUDGET // (1 + nearest.index(number)) ** 2 for number in range(len(turns)))
    return [min(share, BUDGET) for share in shares]


def _unseen(witness: Witness, wins: Sequence[Win], place: int | None) -> Iterator[Odds]:
    """All at the place that was asked for. Otherwise the set cards, where a win hangs on them or the record stops."""
    steps = witness.game.steps
    places = [win.steps for win in wins if any(escape.cards for escape in win.escapes)]
    places += [] if any(step.said.kind == "result" for step in steps) else [len(steps)]
    for each in dict.fromkeys(places) if place is None else [place] * (place <= len(steps)):
        yield from unseen(Knowledge(witness, each), every_zone=place is not None)


def _threat(table: Witness, turn: Turn) -> Threat | None:
    if model := model_of(table.game.title):
        with suppress(Unreadable):  # it needs a card that nobody named
            at = table.game.steps[turn.points[0] - 1].move
            return threat(table.rules, model.evaluation, table.position(turn.points[0]), at)
    return None


def _found(game: Game, viewer: Viewer, seed: int, tasks: Iterable[Task]) -> Iterator[Found]:
    """Turns share nothing that is searched, so each comes out the same in any process."""
    witnesses, model = {seat: Witness(game, viewer or seat) for seat in SEATS}, model_of(game.title)
    for turn, budget in tasks:
        witness, mistake = witnesses[turn.seat], None
        finder = WinFinder(witness, turn.seat, budget)
        win, unfinished = finder.search(turn)
        if model and not (win and win.forced):
            with suppress(Unreadable):
                mistake = Reviewer(witness, model, turn, seed).mistake()
        yield Found(win, unfinished, finder.nodes, _threat(Witness(game, SPECTATOR), turn), mistake)


def _rebuilt(kind: str, *rest: Any) -> Game:
    return Game(title(kind), *rest)


def _work(game: Callable[[], Game], viewer: Viewer, seed: int, tasks: list[Task]) -> list[Found]:
    return list(_found(game(), viewer, seed, tasks))


def _in_order(game: Game, viewer: Viewer, seed: int, tasks: list[Task], workers: int | None) -> Iterator[Found]:
    waiting, workers = how_many(tasks, workers, ALONE)
    if workers == 1:
        return _found(game, viewer, seed, waiting)
    # A title cannot be sent to a worker. The steps can, and a stored game's may differ from what its text gives today.
    sent = partial(_rebuilt, game.title.name, game.headers, game.steps, game.overrides)
    return in_parallel(partial(_work, sent, viewer, seed), waiting, workers, 1)
