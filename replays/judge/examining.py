"""What can be said of moves in a position that is stated only in part."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...domain.core.judging import guide
from ...domain.core.moves import Unreadable, facts_in
from ...domain.core.rules import Violation
from ...domain.core.seats import SPECTATOR, Viewer
from ...domain.core.text import Text, say
from ..playing.game import Game
from . import questions
from .answer import FactQuestion
from .sketch import Sketch, is_bare, stated_in
from .trials import claims, read_moves
from .unstated import Fault, Supposed, Suppositions


class Examination(NamedTuple):
    stated: Sketch  # with what the moves imply
    supposed: Sketch  # and with what has to be supposed to get to the fault that decides
    impossible: Sequence[Violation] = ()  # why the position cannot arise
    firm: Sequence[Fault] = ()
    at_best: bool = False  # see `Conclusion`
    depends: bool = False
    reason: Text | None = None  # why it depends
    questions: tuple[FactQuestion, ...] = ()
    loose_ends: tuple[FactQuestion, ...] = ()  # what would settle the faults that are not firm

    @property
    def unsettled(self) -> tuple[FactQuestion, ...]:
        return self.questions if self.depends else self.loose_ends


def examine(game: Sketch, moves: Sequence[str], viewer: Viewer) -> Examination:
    question = read_moves(game, moves)
    if any(each.error for each in question.statements):
        return Examination(game, game)
    clauses = [each.clauses for each in question.statements]
    given = stated_in(game)
    game = game.supposing(guide(game.title).sketching.implied(game.rules, given, clauses))
    claimed = (fact for before, clause in claims(game, moves) if not before for fact in facts_in(clause))
    game = game.supposing({fact.path: fact.values for fact in claimed if given.get(fact.path, ("?",)) == ("?",)})
    game = game.supposing(guide(game.title).sketching.implied(game.rules, stated_in(game), clauses))
    suppositions = Suppositions(game, question)
    if impossible := suppositions.impossible(suppositions.first):
        return Examination(game, game, impossible)

    def supposing(facts: Supposed) -> Sketch:
        return game.supposing({path: tuple(value.split(",")) for path, value in facts.items()})

    found = suppositions.search()
    trial, varied = found.trial, suppositions.varied
    implied = {path: value for path, value in trial.supposed.items() if varied[path].implied}
    stated, loose_ends = supposing(implied), questions.about_faults(suppositions)
    # A card that looks back bears on what its clauses may pick, and not on the move's own checks.
    untold = suppositions.sketching.untold(trial.position.reads or ())
    if found.firm and untold and all(each in trial.tried[-1].blamed for each in trial.tried[-1].violations):
        return Examination(stated, stated, depends=True, reason=untold)
    if found.firm:
        loose_ends = tuple(each for each in loose_ends if each.path in trial.supposed)
        supposed = supposing(trial.supposed) if loose_ends else stated
        return Examination(stated, supposed, firm=found.firm, at_best=found.at_best, loose_ends=loose_ends)
    if not found.passes:
        return Examination(stated, stated, depends=True, questions=loose_ends)
    if asked := questions.about_verdict(suppositions, trial):
        return Examination(stated, stated, depends=True, reason=questions.legal_if(asked), questions=asked)
    asked = questions.about_outcome(suppositions, trial, viewer) if trial.tried[-1].clean else ()
    return Examination(stated, stated, questions=asked)


def unsettled(game: Game, moves: Sequence[str]) -> tuple[FactQuestion, ...]:
    """What has to be known before moves in a sketch can go on record, so that no finding rests on a default."""
    return examine(game, moves, SPECTATOR).unsettled if moves and is_bare(game) else ()


def settled(game: Game, moves: Sequence[str]) -> Game:
    """A sketch with what the moves imply. It is refused while a finding on them would rest on a default."""
    if not (moves and is_bare(game)):
        return game
    found = examine(game, moves, SPECTATOR)
    for question in found.unsettled:
        hint = say("Add {}=… to the facts", question.path)
        raise Unreadable("a ruling cannot rest on a fact that nobody has stated: {}", question.path, hint=hint)
    return found.stated
