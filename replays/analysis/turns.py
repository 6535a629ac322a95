"""A game cut into turns."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...domain.core.events import Emitted, GameEnded
from ...domain.core.seats import SPECTATOR, Seat
from ...projections.board import backup_in, positions, steps_in_force
from ...projections.history import Step
from ..playing.game import Game


class Turn(NamedTuple):
    seat: Seat
    points: list[int]  # how many steps lead up to each of its moves, or to the end of the record


def turns_begun(steps: Sequence[Step]) -> int:
    return sum(entry.event.begins == "turn" for step in steps for entry in step.entries)


def ends_turn(entries: Iterable[Emitted]) -> bool:
    """Whether the turn or the game ends in these events."""
    return any(event.begins == "turn" or isinstance(event, GameEnded) for event, _, _ in entries)


def turns_of(game: Game) -> list[Turn]:
    """The turns that stand. A backup or a gap begins a new one."""
    boards, turns, fresh = list(positions(game.title, game.steps, SPECTATOR)), list[Turn](), True
    for index in [*steps_in_force(game.steps)[1:], len(game.steps)]:
        board, step = boards[index - 1], game.steps[index] if index < len(game.steps) else None
        is_move = step is None or (step.said.kind == "move" and not _retracted(step))
        if is_move and board.turn and not board.winner:
            if fresh or turns[-1].seat != board.turn:
                turns.append(Turn(board.turn, []))
            turns[-1].points.append(index)
            fresh = False
        if step and (turns_begun([step]) or backup_in(step) or step.said.kind == "gap"):
            fresh = True
    return turns


def _retracted(step: Step) -> bool:
    return any(finding.kind == "retracted" for finding in step.findings)
