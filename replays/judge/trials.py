"""Trying moves out from what one viewer knows. It is the one replay path, and also keeps each check."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ...domain.core.definition import Ruleset
from ...domain.core.effects import Trigger
from ...domain.core.judging import guide
from ...domain.core.moves import Clause, Nameless, Unanswered, Unreadable
from ...domain.core.position import Position, words_of
from ...domain.core.questions import Question
from ...domain.core.rules import Violation
from ...domain.core.seats import SEATS, SPECTATOR, Seat, Viewer
from ...domain.core.text import Text, say
from ...projections.history import Step
from ..auditing.line import Played
from ..auditing.replay import Replay
from ..auditing.reports import Report
from ..notation import words
from ..notation.matcher import ClauseAnswers
from ..notation.record import Record, Statement
from ..playing.game import Game

_STAND_IN = "face-down-card"


class Tried(NamedTuple):
    """One move, and all that the engine checked while deciding it."""

    played: Played
    before: Position
    violations: tuple[Violation, ...]
    doubts: tuple[Violation, ...]
    conditions: tuple[tuple[str, bool | None], ...]
    unchecked: tuple[Text, ...]
    mere_text: tuple[str, ...]
    declined: tuple[Question[Any], ...]  # the offers that no clause took
    stirred: tuple[str, ...]  # the cards whose triggers came up, be they there or not
    error: Report | None
    blamed: Mapping[Violation, int] = {}  # the index, among its answers, of the clause that breaks each
    left_over: Collection[int] = ()  # and of those that nothing took
    taken_as_given: tuple[Violation, ...] = ()  # the doubts that the move itself settles

    def granting(self, rules: Collection[str]) -> Tried:
        """With no doubt left about these rules."""
        return self._replace(
            doubts=tuple(each for each in self.doubts if each.rule not in rules),
            taken_as_given=tuple(each for each in self.doubts if each.rule in rules),
            conditions=tuple(
                (rule, rule in rules or None if holds is None else holds) for rule, holds in self.conditions
            ),
        )

    @property
    def clean(self) -> bool:
        return not (self.violations or self.error)

    @property
    def unsure(self) -> bool:
        return bool(self.doubts or self.unchecked or self.error)

    @property
    def wants_a_name(self) -> bool:
        """It could not go on because it came to a card that nobody named."""
        error = self.played.error
        return isinstance(error, Nameless) or (isinstance(error, Unanswered) and error.options[0].args == ("CARD",))


class HiddenAnswer(NamedTuple):
    """A face-down card that could answer a move."""

    seat: Seat
    word: str  # of the clause that would say so
    zone: str


def as_known(steps: Sequence[Step], question: Record, rules: Ruleset, viewer: Viewer) -> Replay:
    """A line to try moves on. What the viewer did not see is gone from it, so no decision can depend on that."""
    return Replay.after([step.seen_by(viewer) for step in steps] if viewer else steps, question, rules)


def attempt(line: Replay, move: Statement) -> Tried:
    engine, before = line.engine, line.position.copy()
    engine.conditions = []
    played = line.run(move)
    answers = engine.answers if isinstance(engine.answers, ClauseAnswers) else ClauseAnswers([])
    error = next((each for each in played.reports if each.kind == "unreadable"), None)
    heard = tuple(engine.violations), engine.doubts, tuple(engine.conditions), engine.unchecked, engine.mere_text
    return Tried(played, before, *heard, answers.declined, engine.reacted, error, answers.blamed, tuple(answers.unused))


def attempts(line: Replay, moves: Sequence[Statement]) -> list[Tried]:
    """Up to the first that is illegal, or cannot be decided."""
    tried: list[Tried] = []
    for move in moves:
        tried.append(attempt(line, move))
        if not tried[-1].clean:
            break
    return tried


def threats(line: Replay, tried: Tried) -> Iterator[HiddenAnswer]:
    """Whether a card that nobody named could answer a move. The move is tried again with such an answer."""
    clauses = tried.played.statement.clauses
    for word in (word for word in words.CONTINUING if word in line.rules.title.words.clauses):
        rules, cards = _suspects(line.rules, tried, word)
        for seat in SEATS:
            for card in cards:
                trial = line.branch(rules, tried.before)
                trial.detailed = False
                again = attempt(trial, Statement("move", 0, [*clauses, Clause(word, (card,), seat)]))
                # An answer that asks a question of its own has been made all the same.
                made = again.clean or (again.error and again.error.options and not again.violations)
                if made and (zone := _unnamed_source(again, seat, card)) is not None:
                    yield HiddenAnswer(seat, word, zone)
                    break


def _suspects(rules: Ruleset, tried: Tried, word: str) -> tuple[Ruleset, list[str]]:
    abilities = (ability for power in rules.powers.values() for ability in power.abilities)
    if any(isinstance(ability, Trigger) and word in ability.asks for ability in abilities):
        unchecked = (power.card for power in rules.powers.values() if power.unchecked)
        return rules, list(dict.fromkeys([*tried.stirred, *(card.id for card in rules.declared), *unchecked]))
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


def _read(game: Game, moves: Sequence[str]) -> Record:
    return game.read(moves, asker="" if "".join(moves).isascii() else game.board(SPECTATOR).turn or "A")


def read_moves(game: Game, moves: Sequence[str]) -> Record:
    """A record of these moves alone, in the words of a game. Its lines are numbered from the first move."""
    record = _read(game, moves)
    record.source = "<question>"
    said = record.statements
    record.statements = [each for each in said if each.kind != "note" and not _is_claim(each, said)]
    if record.errors:
        raise record.errors[0]
    if not record.statements or any(each.kind != "move" and not each.error for each in record.statements):
        example = list(game.title.words.usage.values())[-1]
        raise Unreadable("a question is one move or several", hint=say("Write it like this: {}", example))
    if any(each.mark for each in record.statements):
        raise Unreadable("a move that is in question takes no mark")
    return record


def _is_claim(statement: Statement, said: Sequence[Statement]) -> bool:
    """A sentence such as "the Knight in v1 attacks" is read as a `see` and a move on one line."""
    return statement.kind == "see" and any(each.kind == "move" and each.line == statement.line for each in said)


def claims(game: Game, moves: Sequence[str]) -> list[tuple[int, Clause]]:
    """What the moves say of the position in passing, each with the number of moves before it."""
    said = _read(game, moves).statements
    return [
        (sum(other.kind == "move" for other in said[:index]), each.clauses[0])
        for index, each in enumerate(said)
        if _is_claim(each, said) and not each.error
    ]
