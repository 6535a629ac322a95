"""A game in play: a position under its rules, in which moves are made, tried and taken back.

The replay, the judge, move entry, simulation and the search all play on one of these. Nothing in it depends on how
long the game has gone on.
"""

from __future__ import annotations

from typing import Any, Final, NamedTuple

from .answers import SILENCE, Answerer, Otherwise
from .definition import Ruleset
from .engine import Engine, Refused
from .events import Emitted, FactsDerived
from .moves import Clause, Unanswered, Unreadable
from .position import Position

# Copying the position before every move would be slow, so a move is undone from a copy that is at most so old.
SAVE_EVERY: Final = 64


class Candidate(NamedTuple):
    """A move that the rules allow, without the answers to its questions."""

    head: Clause
    sure: bool  # false where it depends on a card that nobody has named


class GameInPlay:
    """A move that has been made can be undone until it is kept. The position that it is given is never changed."""

    def __init__(self, rules: Ruleset, position: Position) -> None:
        self.engine: Engine[Any] = rules.title.engine(rules, position.copy())
        self._saved = position
        self._kept: list[list[Emitted]] = []  # the events of each move since then

    @property
    def rules(self) -> Ruleset:
        return self.engine.rules

    @property
    def position(self) -> Position:
        return self.engine.position

    def copy(self) -> GameInPlay:
        return GameInPlay(self.rules, self.position.copy())

    def go_to(self, position: Position) -> None:
        engine = self.engine
        if position is not self._saved or self._kept or engine.entries:
            self._saved, self._kept = position, []
            engine.position, engine.entries = position.copy(), []

    def save(self) -> None:
        """Call after replacing the engine's position."""
        self._saved, self._kept = self.engine.position.copy(), []

    def keep(self) -> list[Emitted]:
        """Make the last move final. Returns its events."""
        entries, self.engine.entries = self.engine.entries, []
        self._kept.append(entries)
        if len(self._kept) >= SAVE_EVERY:
            self.save()
        return entries

    def undo(self) -> None:
        engine = self.engine
        if engine.entries:
            engine.position = position = self._saved.copy()
            for entries in self._kept:
                for event, _, _ in entries:
                    event.apply(position)
        engine.entries, engine.clues, engine.cause, engine.by = [], (), 0, ""

    def derive(self) -> FactsDerived | None:
        """After a kept move, note the values that only the rules can work out. Returns those that have changed."""
        if not (changes := self.engine.changes()):
            return None
        derived = FactsDerived(changes)
        derived.apply(self.position)
        self._kept.append([(derived, 0, "")])
        return derived

    def attempt(self, head: Clause, answers: Answerer) -> bool:
        """Make a move if it is legal. It takes the place of a move that was made and not kept."""
        engine = self.engine
        if engine.entries:
            self.undo()
        if self._kept:
            self.save()
        engine.reset(answers)
        engine.strict = True
        try:
            engine.play(head)
        except Refused:
            return False
        finally:
            engine.strict = False
        return True

    def candidates(self) -> list[Clause]:
        """The moves worth trying."""
        self.undo()
        return [head for _, heads in self.engine.candidates() for head in heads]

    def legal_moves(self) -> list[Candidate]:
        """Each candidate is played only as far as its last check, or its first question."""
        engine, found = self.engine, list[Candidate]()
        engine.checks_only = True
        for head in self.candidates():
            try:
                if self._allows(head):
                    found.append(Candidate(head, not engine.doubts))
            except Unreadable as error:
                found.append(Candidate(head, isinstance(error, Unanswered) and not engine.doubts))
        engine.checks_only = False
        self.undo()
        return found

    def _allows(self, head: Clause) -> bool:
        """A move may be illegal by a question's default and legal by another answer, as when a hero has two spells."""
        answers = Otherwise()
        if self.attempt(head, answers):
            return True
        for other in list(answers.spare.sensible()) if answers.spare else ():
            answers.spare, answers.given = None, other
            if self.attempt(head, answers):
                return True
        return False

    def unanswered(self, head: Clause) -> Unanswered | None:
        """The first question that a move cannot do without an answer to."""
        try:
            self.attempt(head, SILENCE)
        except Unreadable as error:
            return error if isinstance(error, Unanswered) else None
        finally:
            self.undo()
        return None
