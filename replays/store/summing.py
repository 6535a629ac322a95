"""What the game list knows of a line of play: its length, its winner and its cards."""

from __future__ import annotations

import re
from collections.abc import Iterable

from ...domain.core.seats import SPECTATOR
from ...projections.board import fold
from ..playing.game import Game
from .events import LineSummed

_WORD = re.compile(r"[\w-]+")


def forked_at(game: Game) -> int | None:
    """The last move that a fork shares with its parent, as its header says."""
    at = game.header("fork at")
    return int(at) if at.isdecimal() and len(at) <= 9 else None


def summed(game: Game) -> LineSummed:
    # Nobody saw a fork's own moves, and they may show what a player really held.
    parted = forked_at(game)
    played = game.steps if parted is None else [step for step in game.steps if step.move <= parted]
    title, board = game.title, fold(game.title, played, SPECTATOR)
    end = board if len(played) == len(game.steps) else fold(title, game.steps, SPECTATOR)
    declared = dict(end.declared)

    def cards(texts: Iterable[str]) -> set[str]:
        words = set(_WORD.findall(" ".join(set(" ".join(texts).split()))))
        return {word for word in words if word in declared or title.card(word)}

    said, supposed = (
        [step.said for step in steps if step.said.kind in ("move", "set", "gap", "see")]
        for steps in (played, game.steps[len(played) :])
    )
    setup = [header for header in game.headers if header[0] in title.words.headers]
    public = cards(
        [
            *(dict(each.views).get(SPECTATOR, each.text) if each.views else each.text for each in said),
            *(value for _, value in title.conceal_headers(setup, SPECTATOR)),
            *(str(value) for value in board.facts().values() if not isinstance(value, int)),
        ]
    )
    secret = [*(each for each in said if each.views), *supposed]
    hidden = cards([*(each.text for each in secret), *(value for _, value in setup)]) - public
    return LineSummed(game.moves, end.winner or "", tuple(sorted(public)), tuple(sorted(hidden)))
