"""Giving a game, a fork or a variation its id."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from ...projections.history import Step
from ..playing.game import Game


def with_headers(game: Game, **values: str) -> Game:
    """The game under other bookkeeping headers. `fork_of` is the header `fork of`."""
    own = {key.replace("_", " "): value for key, value in values.items()}
    others = tuple(header for header in game.headers if header[0] not in own)
    return replace(game, headers=(*own.items(), *others))


def branched(parent: Game, id: str, shares: int, own: Sequence[Step] = ()) -> Game:
    line = replace(parent, steps=(*parent.steps[:shares], *own))
    return with_headers(line, id=id, fork_of=parent.id, fork_at=str(parent.steps[shares - 1].move))


def numbered(id: str) -> Iterator[str]:
    yield id
    yield from (f"{id}-{number}" for number in count(2))
