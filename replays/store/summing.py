"""What the game list knows of a line of play: its length, its winner and its cards."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import compress

from ...domain.core.moves import Move
from ...domain.core.seats import SPECTATOR
from ...projections.board import fold
from ...projections.results import official
from ..notation.headers import with_own_cards
from ..playing.game import Game
from .events import LineSummed

_WORD = re.compile(r"[\w-]+")


def summed(game: Game, before: LineSummed | None = None, start: int = 0) -> LineSummed:
    """With what was known `before` the step `start`, only the steps from there on are looked through."""
    title, parted = with_own_cards(game).title, game.forked_at
    steps = game.steps[start:] if before else game.steps
    steps = [step for step in steps if step.said.kind in ("move", "set", "gap", "see")]
    # Nobody saw a fork's own moves, and they may show what a player really held.
    # Nor has a move shown the card that it names if it was refused before anything happened.
    shown = [(parted is None or step.move <= parted) and bool(step.entries or not step.findings) for step in steps]
    played = list(compress(steps, shown))
    board = end = game.position()
    if parted is not None and parted < game.moves:
        board = fold(title, [step for step in game.steps if step.move <= parted], SPECTATOR)
    declared = dict(end.declared)

    def cards(moves: Iterable[Move], *texts: Iterable[str]) -> set[str]:
        said = {word for move in moves for clause in move.clauses for word in (clause.card, *clause.args)}
        return {word for word in _WORD.findall(" ".join(said.union(*texts))) if word in declared or title.card(word)}

    setup = [header for header in game.headers if header[0] in title.words.headers]
    public = cards(
        (step.typed_for(SPECTATOR) if step.typed_views else step.typed for step in played),
        (value for _, value in title.conceal_headers(setup, SPECTATOR)),
        (str(value) for value in board.facts().values() if not isinstance(value, int)),
        before.cards if before else (),
    )
    secret = (step.typed for step, seen in zip(steps, shown, strict=True) if step.typed_views or not seen)
    hidden = cards(secret, (value for _, value in setup), before.hidden if before else ()) - public
    winner = official(game.steps).winner or end.winner
    return LineSummed(game.moves, winner, tuple(sorted(public)), tuple(sorted(hidden)))
