"""Is it legal? A judge is waiting, so this loads no pydantic; `answers.AnswerResult.of` makes the result."""

from __future__ import annotations

from collections.abc import Sequence

from ...projections.narration import Narrator
from ..judge import asking
from ..judge.answer import Answer
from ..playing.game import Game
from .service import Service


def ask(service: Service, game: str | Game, moves: Sequence[str], at: str | int = "end") -> tuple[Answer, Narrator]:
    """`game` is a name, or a position from `sketch`."""
    found = service.reach(game, at).game if isinstance(game, str) else game
    return asking.ask(found, *moves, at=at, view=service.view), Narrator.of(found)
