"""Trying moves out from what one viewer knows. It is the one replay path, with an ear to the table."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from typing import Any, NamedTuple, Self

from ...domain.core.answers import ClauseAnswers
from ...domain.core.definition import Ruleset
from ...domain.core.judging import guide
from ...domain.core.moves import Clause, Nameless, Unreadable
from ...domain.core.position import Position
from ...domain.core.powers import Trigger
from ...domain.core.questions import Question
from ...domain.core.rules import Violation
from ...domain.core.seats import SEATS, Seat, Seen, Viewer
from ...domain.core.text import Text, say
from ...projections.history import Step
from ..auditing.audit import summary
from ..auditing.replay import Played, Replay
from ..auditing.reports import Refusal, Report
from ..auditing.ruling_checks import words_of
from ..notation import words
from ..notation.reader import parse
from ..notation.record import Record, Statement
from ..notation.writer import write_game
from ..playing.game import Game

_STAND_IN = "face-down-card"


class Tried(NamedTuple):
    """One move, and all that the table heard while deciding it."""

    played: Played
    before: Position
    violations: tuple[Violation, ...]
    doubts: tuple[Violation, ...]
    conditions: tuple[tuple[str, bool | None], ...]
    unchecked: tuple[Text, ...]
    declined: tuple[Question[Any], ...]  # the offers that no clause took
    stirred: tuple[str, ...]  # the cards whose triggers came up, be they there or not
    error: Report | None
    nameless: Nameless | None  # the error, if it is a card that nobody named

    @property
    def clean(self) -> bool:
        return not (self.violations or self.error)

    @property
    def unsure(self) -> bool:
        return bool(self.doubts or self.unchecked or self.error)

    @property
    def wants_a_name(self) -> bool:
        """It could not go on because it came to a card that nobody named."""
        return bool(self.error and (self.nameless or any(option.endswith("CARD") for option in self.error.options)))


class Threat(NamedTuple):
    """A face-down card that could answer a move."""

    seat: Seat
    word: str  # of the clause that would say so
    zone: str


class Trial(Replay):
    """A line of play to try moves on. It leaves the game alone."""

    nameless: Nameless | None = None  # what the last move stopped at

    def _move(self, played: Played) -> Sequence[Seen]:
        self.nameless = None
        try:
            return super()._move(played)
        except Nameless as error:
            self.nameless = error
            raise

    @classmethod
    def after(cls, steps: Sequence[Step], record: Record, rules: Ruleset, viewer: Viewer) -> Self:
        """What the viewer did not see is gone from it, so nothing that it decides can depend on that."""
        trial = cls(record, replace(rules, declared=()), detailed=True)  # resuming declares the record's cards
        trial.resume([step.seen_by(viewer) for step in steps] if viewer else steps)
        return trial

    def twin(self, rules: Ruleset | None = None, position: Position | None = None) -> Self:
        twin = copy(self)
        twin.log = self.log.copy()
        twin._sit(rules or self.engine.rules, (position or self.engine.position).copy())
        return twin

    def attempt(self, move: Statement) -> Tried:
        engine, before = self.engine, self.engine.position.copy()
        engine.conditions = []
        played = self.run(move)
        declined = engine.answers.declined if isinstance(engine.answers, ClauseAnswers) else ()
        error = next((each for each in played.reports if each.kind == "unreadable"), None)
        heard = tuple(engine.violations), engine.doubts, tuple(engine.conditions), engine.unchecked
        return Tried(played, before, *heard, tuple(declined), engine.reacted, error, self.nameless)

    def attempts(self, moves: Sequence[Statement]) -> list[Tried]:
        """Up to the first that is illegal, or cannot be decided."""
        tried: list[Tried] = []
        for move in moves:
            tried.append(self.attempt(move))
            if not tried[-1].clean:
                break
        return tried

    def threats(self, tried: Tried) -> Iterator[Threat]:
        """Whether a card that nobody named could answer a move. The move is tried again with such an answer."""
        clauses = tried.played.statement.clauses
        for word in (word for word in words.CONTINUING if word in self.engine.rules.title.words.clauses):
            rules, cards = self._suspects(tried, word)
            for seat in SEATS:
                for card in cards:
                    move = Statement("move", 0, [*clauses, Clause(word, (card,), seat)])
                    trial = self.twin(rules, tried.before)
                    trial.detailed = False
                    again = trial.attempt(move)
                    # An answer that asks a question of its own has been made all the same.
                    made = again.clean or (again.error and again.error.options and not again.violations)
                    if made and (zone := _unnamed_source(again, seat, card)) is not None:
                        yield Threat(seat, word, zone)
                        break

    def _suspects(self, tried: Tried, word: str) -> tuple[Ruleset, list[str]]:
        rules = self.engine.rules
        abilities = (ability for power in rules.powers.values() for ability in power.abilities)
        if any(isinstance(ability, Trigger) and word in ability.asks for ability in abilities):
            return rules, list(dict.fromkeys([*tried.stirred, *(card.id for card in rules.declared)]))
        # No card here says when it answers, so one without data stands in for them all.
        cards = [_STAND_IN]
        if any(word in question.words for question in tried.declined):
            cards += [card.id for card in rules.cards.values() if not card.in_deck and card.powers]
        return rules.declaring(rules.title.declare(_STAND_IN, _STAND_IN, guide(rules.title).face_down)), cards


def _unnamed_source(tried: Tried, seat: Seat, card: str) -> str | None:
    """Where the answering card came from, if that is known. None if it was a card that somebody had named."""
    for event, _, _ in tried.played.entries:
        if (flow := event.flow()) and card in flow[2]:
            return flow[0] if tried.before.zone(flow[0]).holds(card) is None else None
    own = [value for path, value in tried.before.facts().items() if path[0] == seat]
    return None if any(card in words_of(value) for value in own) else ""


def preamble(game: Game) -> str:
    """As much of a record as it takes to read more lines of it. The empty note ends the headers, whatever follows."""
    declaring = tuple(
        step._replace(said=replace(step.said, notes=())) for step in game.steps if step.said.kind == "card"
    )
    return write_game(replace(game, steps=declaring)) + "{}\n"


def read_moves(game: Game, moves: Sequence[str]) -> Record:
    """A record of these moves alone, in the words of a game. Its lines are numbered from the first move."""
    head = preamble(game)
    record, *others = parse(head + "\n".join(move.strip() for move in moves), "<question>")
    lines = head.count("\n")
    record.statements = [each for each in record.statements if each.line > lines and each.kind != "note"]
    for each in record.statements:
        each.line -= lines
        each.clauses = [clause._replace(line=clause.line - lines) for clause in each.clauses]
        if each.error and each.error.at:
            each.error.at = each.error.at._replace(line=each.error.at.line - lines)
    record.lines = record.lines[lines:]
    if record.errors:
        raise record.errors[0]
    if others or not record.statements or any(each.kind != "move" and not each.error for each in record.statements):
        example = list(game.title.words.usage.values())[-1]
        raise Unreadable("a question is one move or several", hint=say("Write it like this: {}", example))
    if any(each.mark for each in record.statements):
        raise Unreadable("a move that is in question takes no mark")
    return record


def refusal(record: Record, error: Report) -> Refusal:
    return Refusal(summary(record, None, [error]))
