"""Lines that are written into a game by someone who does not see all of its record.

They are decided twice: in the game as that viewer saw it, and in the whole one. Where the record's hidden cards
contradict a move or would change what it does, it is stored with a finding that only the view of all cards shows, so
the writer learns nothing of them. The exception is a write after which the record could not be read again. It is
refused, without the reason.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from ...domain.core.moves import Unreadable
from ...domain.core.seats import NOBODY, OMNISCIENT, Viewer
from ...domain.core.text import say
from ...projections.history import Finding, Step
from ..auditing.reports import Refusal
from .game import Game

AS_SEEN = Finding(
    "mismatch",
    (say("this is stored as its writer saw it, but the record's hidden cards give another outcome"),),
    seen=NOBODY,
)


@dataclass(frozen=True)
class Scribe:
    """Their move does only what they could see it do, except in the set-up, which turns up the secret picks."""

    viewer: Viewer = OMNISCIENT
    withheld: Collection[str] = ()  # the moves that name a card which they never showed, as an illegal one can

    def play(self, game: Game, *lines: str) -> Game:
        """As `Game.play`."""
        if not self.viewer:
            return game.play(*lines)
        return _readable(self._play(game, lines))

    def _play(self, game: Game, lines: Sequence[str]) -> Game:
        start, whole = len(game.steps), None
        in_sight = game.board(self.viewer) == game.board(OMNISCIENT)
        with suppress(Refusal):
            whole = game.play(*lines, viewer=self.viewer)
        agreed = whole and not any(map(self._is_contradicted, whole.steps[start:]))
        if whole and agreed and in_sight:
            return whole
        try:
            blind = self._as_seen(game).play(*lines).steps[start:]
        except Refusal as refusal:
            if game.has_begun or not (whole and refusal.audit.unread):
                raise
            return whole
        if whole and (not game.has_begun or self._look_alike(whole.steps[start:], blind)):
            return whole
        decided = whole.steps[start:] if whole else ()
        alike = (self._look_alike(decided[: at + 1], blind[: at + 1]) for at in range(len(blind)))
        first = next((at for at, same in enumerate(alike) if not same), 0)
        return replace(game, steps=(*game.steps, *decided[:first], _flagged(blind[first]), *blind[first + 1 :]))

    def follow(self, game: Game, steps: Sequence[Step]) -> Game:
        """As `Game.followed_by`, for the steps after a correction. None turns up a card that it did not name."""
        if not self.viewer:
            return game.followed_by(steps)
        seen = None
        for step in steps:
            if step.said.kind == "move" and step.said.text in self.withheld:  # decided again, it might show its card
                if step.entries:
                    raise _in_the_way(step)
                game, seen = replace(game, steps=(*game.steps, step._replace(move=game.moves + 1))), None
            elif step.said.kind == "move" and game.has_begun:
                seen = (seen or self._as_seen(game)).followed_by([step.seen_by(self.viewer)])
                game = self._like(game, step, seen.steps[-1])
            else:
                game, seen = self._quietly(game, step), None
        return _readable(game)

    def _is_contradicted(self, step: Step) -> bool:
        return any(self.viewer not in each.seen and each.kind != "unchecked" for each in step.findings)

    def _as_seen(self, game: Game) -> Game:
        headers = tuple(game.title.conceal_headers(game.headers, self.viewer))
        return replace(game, headers=headers, steps=tuple(step.seen_by(self.viewer) for step in game.steps))

    def _look_alike(self, steps: Sequence[Step], others: Sequence[Step]) -> bool:
        def looks(step: Step) -> object:
            seen = step.seen_by(self.viewer)
            return seen.said, seen.entries, seen.derived, seen.findings

        return list(map(looks, steps)) == list(map(looks, others))

    def _like(self, game: Game, step: Step, blind: Step) -> Game:
        """The game with a move that is decided again. Its text keeps the hidden cards, even where its events cannot."""
        with suppress(Refusal):
            if self._look_alike((whole := game.followed_by([step])).steps[-1:], [blind]):
                return whole
        kept = step._replace(move=blind.move, entries=blind.entries, derived=blind.derived, findings=blind.findings)
        return replace(game, steps=(*game.steps, _flagged(kept)))

    def _quietly(self, game: Game, step: Step) -> Game:
        """The step's own text may name hidden cards, so a refusal does not quote it."""
        try:
            return game.followed_by([step])
        except Refusal:
            raise _in_the_way(step) from None


def _flagged(step: Step) -> Step:
    return step._replace(findings=(*step.findings, AS_SEEN))


def _readable(game: Game) -> Game:
    """Once the events have parted from the record's text, only a replay shows that its export can be imported."""
    if any(AS_SEEN in step.findings for step in game.steps) and game.audit().unread:
        hint = say("The owner can edit it in the view of all cards")
        raise Unreadable("this does not fit the hidden cards that the record names", hint=hint)
    return game


def _in_the_way(step: Step) -> Unreadable:
    hint = say("The owner can edit it in the view of all cards")
    return Unreadable("this change affects a later {:word} that may name a hidden card", step.said.kind, hint=hint)


OWNER = Scribe()
