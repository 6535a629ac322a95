"""A dispute at the desk: a position that is stated or stored, the moves in question, and the ruling on them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256

from ...domain.core.moves import Unreadable, one_of
from ...domain.core.seats import SPECTATOR
from ...projections.history import Point, Step
from ...projections.narration import Narrator
from ..cards.overrides import Overrides
from ..judge import placing
from ..judge.answer import Answer, FactQuestion
from ..judge.deciding import Decision
from ..judge.examining import examine, unsettled
from ..judge.sketch import Sketch, sketch
from ..notation.writer import write_statement
from ..store.errors import Conflict
from . import asking, boxes, rulings
from .gate import Shown, admit
from .service import Service


@dataclass(frozen=True)
class Dispute:
    """Either a `title` with `facts`, or a stored `game` after the move `at`. `moves` are tried there.

    With `about`, the question is that recorded move.
    """

    service: Service
    title: str = ""
    facts: Sequence[str] = ()
    pack: str = ""  # one of the saved ones
    profile: str = ""
    game: str = ""
    at: str = "end"
    about: int = 0
    moves: Sequence[str] = ()

    def sketch(self, id: str = "", headers: Sequence[tuple[str, str]] = ()) -> Sketch:
        saved = {each.name: each for each in boxes.saved()} if self.pack else {}
        if self.pack and self.pack not in saved:
            raise Unreadable("there is no pack `{}`", self.pack[:40], hint=one_of(self.pack, saved))
        overrides = Overrides(self.profile, packs=(saved[self.pack],) if self.pack else ())
        return sketch(
            self.title, " ".join(self.facts), id=id, headers=headers, overrides=overrides, mentions=self.moves
        )

    def table(self, next_move: str = "", touched: Sequence[str] = ()) -> Shown:
        """To make the next move on. A sketch comes after its moves, with what they and that `next_move` imply.

        Until it is whole, the words that have been `touched` stand for it.
        A stored game is never played on, since what a move does there may depend on hidden cards.
        """
        if self.game:
            shown = self.service.reach(self.game, self.at)
            return replace(shown, game=shown.game.until(self.at))
        game, moves = self.sketch(), [*self.moves, *filter(None, [next_move])]
        if moves:
            game = examine(game, moves, SPECTATOR).supposed
        elif implied := placing.implied(game, touched):
            game = replace(self, facts=[*implied, *self.facts]).sketch()
        return admit(game.play(*self.moves) if self.moves else game, "all")

    def _recorded(self, shown: Shown) -> Step:
        found = (step for step in shown.game.steps if step.said.kind == "move" and step.move == self.about)
        if not (step := next(found, None)):
            raise Unreadable("this game has no move {}", self.about)
        return step

    def answer(self) -> tuple[Answer, Narrator]:
        if not self.about:
            return asking.ask(self.service, self.game or self.sketch(), self.moves, self.at if self.game else "end")
        shown = self.service.reach(self.game, self.about)
        step = self._recorded(shown)
        move = write_statement(step.typed_for(shown.viewer).clauses, shown.game.rules)
        before = shown.game.until(Point(shown.game.steps.index(step)))
        return asking.ask(self.service, before, [move])

    # Ruling

    @property
    def can_be_ruled(self) -> bool:
        """A move that is only tried in the middle of a stored game has no place in its record."""
        return bool(self.about or not self.game or self.at == "end")

    def unsettled(self) -> tuple[FactQuestion, ...]:
        return () if self.game else unsettled(self.sketch(), self.moves)

    def version(self) -> str:
        """It changes with the moves and rulings of a stored game, and not with its notes."""
        steps = self.service.reach(self.game).game.steps if self.game else ()
        said = [step.said.seen_by(SPECTATOR).text for step in steps if step.said.kind in ("move", "ruling")]
        return sha256(ascii(said).encode()).hexdigest()[:16]

    def _decision(self, decision: Decision) -> Decision:
        return replace(decision, answers=[self.about]) if self.about else decision

    def preview(self, fix: str = "", headers: Sequence[tuple[str, str]] = ()) -> rulings.PreviewResult:
        game = self.game or self.sketch(headers=headers)
        return rulings.preview(self.service, game, self._decision(Decision(fix=fix)), self.moves)

    def decide(
        self, decision: Decision, version: str, id: str, headers: Sequence[tuple[str, str]]
    ) -> rulings.SlipResult:
        """The same decision is stored once, however often it is sent. A sketch gets the `id` and `headers`."""
        decision = self._decision(decision)
        if not self.can_be_ruled:
            raise Unreadable("a move that was not played cannot be ruled on in the middle of a game")
        if (
            self.game
            and version != self.version()
            and not decision.ends(self.service.store.load(self.game), self.moves)
        ):
            raise Conflict("the game has changed since you opened it. Look at the remedies again")
        return rulings.decide(self.service, self.game or self.sketch(id, headers), decision, self.moves)
