"""Labels: `?a` is an unseen card, and a later `?a=smoke` says which it was."""

from __future__ import annotations

from collections.abc import Iterator

from ...domain.core.clues import Clue
from ...domain.core.definition import GameDefinition
from ...domain.core.moves import Move
from ...domain.core.seats import SEATS
from ...projections.hindsight import IDENTIFICATION, identifications
from ..notation.record import Statement


def identifies(move: Move) -> bool:
    return any("=" in arg and IDENTIFICATION.search(arg) for clause in move.clauses for arg in clause.args)


def resolved(move: Move) -> Move:
    """The move as the rules see it, with the card's name where it is identified."""
    clauses = (each.saying(tuple([IDENTIFICATION.sub(r"\2", arg) for arg in each.args])) for each in move.clauses)
    return Move(tuple(clauses), move.mark)


def clues(title: GameDefinition, statement: Statement) -> Iterator[tuple[int, Clue]]:
    for clause in statement.clauses:
        seat = clause.seat
        for arg in clause.args:
            seat = arg[0] if arg[0] in SEATS and arg[1:2] == "." else seat
            yield from identifications(title, seat, arg)
