"""Entering a move without knowing the clauses: the questions that it leaves open, and the words that can come next."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple, TypeVar, cast

from ...domain.core.in_play import GameInPlay
from ...domain.core.moves import Clause, Move, Unreadable
from ...domain.core.questions import Faults, Question, WhichFirst
from ...domain.core.seats import SEATS, Seat
from ...domain.core.zones import UNKNOWN
from ...projections.board import viewer_of
from ..auditing.labels import resolved
from ..auditing.reports import Refusal
from ..notation import words
from ..notation.matcher import ClauseAnswers
from ..notation.writer import write_clause, write_statement
from .game import Game
from .knowledge import Knowledge, Witness

T = TypeVar("T")
MAX_ANSWERS, MAX_OPTIONS = 300, 30


class Asked(NamedTuple):
    """A question that a move has left open."""

    seat: Seat
    card: str  # the one that asks; nothing where it is the order of simultaneous effects
    answers: tuple[Clause, ...]  # every legal answer, up to the limit
    options: tuple[str, ...]  # the first few of them, in the notation
    more: bool  # there are more answers than options
    optional: bool  # it can be passed over, which declines an offer and leaves unseen cards unnamed
    offer: bool  # passing it over means that nothing happens
    unseen: bool  # an answer has a `?` that a name may replace
    number: int  # its place among the questions of the move
    refusal: Clause | None = None  # the clause that declines it


class _Open(Exception):
    def __init__(self, asked: Asked) -> None:
        self.asked = asked


class _Asking(ClauseAnswers):
    """Answers from the clauses, and stops at the first question of which none speaks."""

    def __init__(self, clauses: Sequence[Clause], knowledge: Knowledge, passed: Collection[int]) -> None:
        super().__init__(clauses)
        self.knowledge = knowledge
        self.passed = passed
        self.count = 0
        self.as_they_come = False  # the order of effects has been passed over once, and is not asked again

    def answer(self, question: Question[T]) -> tuple[T | None, Faults]:
        self.count += 1
        unused = self.unused.copy()
        if isinstance(question, WhichFirst):
            self.as_they_come |= self.count in self.passed
            if not (unused or self.as_they_come):
                self._ask_order(question)
            return super().answer(cast("Question[T]", question))
        try:
            answer = super().answer(question)
        except Unreadable:
            self._ask(question, needed=True)
            raise
        if self.unused == unused and self.count not in self.passed and not question.obvious:
            self._ask(question, needed=False)
        return answer

    def _ask(self, question: Question[Any], *, needed: bool) -> None:
        answers = list(islice(question.answers(self.knowledge.could), MAX_ANSWERS))
        clauses = tuple(dict.fromkeys(question.write(answer) for answer in answers if answer is not None))
        offer = question.optional or None in answers
        unseen = any(UNKNOWN in clause.args for clause in clauses)
        if clauses and (needed or offer or unseen or (len(clauses) > 1 and not question.spare)):
            card = question.askers[0] if question.askers else ""
            refusal = Clause("decline", (card,), question.seat) if question.optional else None
            options, more = self._written(clauses), len(clauses) > MAX_OPTIONS
            raise _Open(
                Asked(question.seat, card, clauses, options, more, not needed, offer, unseen, self.count, refusal)
            )

    def _ask_order(self, question: WhichFirst) -> None:
        clauses = tuple(dict.fromkeys(question.write(at) for at in question.sensible() if not question.face_down(at)))
        if len(clauses) > 1:
            raise _Open(
                Asked(question.seat, "", clauses, self._written(clauses), False, True, False, False, self.count)
            )

    def _written(self, clauses: Sequence[Clause]) -> tuple[str, ...]:
        return tuple(write_clause(clause, self.knowledge.rules) for clause in clauses[:MAX_OPTIONS])


@dataclass(frozen=True)
class Draft:
    """A move that is being entered. Each answer gives a new draft, so going back is keeping the old one."""

    entry: Entry
    start: str | Move  # as it was typed or picked
    begun: Move | None  # the same as a value; None for a line that takes no answers, or that cannot be read
    answers: tuple[Clause, ...] = ()
    refusals: tuple[int, ...] = ()  # which of the answers only decline
    passed: frozenset[int] = frozenset()

    def question(self) -> Asked | None:
        """The next open one. None if the move is whole, or if it cannot be played, which playing it will explain."""
        if not self.begun:
            return None
        knowledge, move = self.entry.knowledge, resolved(self.begun)
        try:
            answers = _Asking((*move.answers, *resolved(Move(self.answers)).clauses), knowledge, self.passed)
            GameInPlay(knowledge.rules, knowledge.position).attempt(move.head, answers)
        except _Open as question:
            return question.asked
        except Unreadable:
            return None
        return None

    def answered(self, asked: Asked, answer: str | Clause | None) -> Draft:
        """With one of the question's answers, or with any clause as text. Nothing passes the question over."""
        if isinstance(answer, Clause):
            return replace(self, answers=(*self.answers, answer))
        if answer:
            return self._typed(asked, answer)
        if asked.refusal:
            return replace(self, answers=(*self.answers, asked.refusal), refusals=(*self.refusals, len(self.answers)))
        return replace(self, passed=self.passed | {asked.number})

    def _typed(self, asked: Asked, text: str) -> Draft:
        """A clause that names no seat is the asked seat's, if it does not fit as the mover's."""
        assert self.begun
        head = write_clause(self.begun.head, self.entry.knowledge.rules)
        for reading in (text, f"{asked.seat} {text}"):
            statement = self.entry.game.read([f"{head}\n  {reading}"]).statements[-1]
            if statement.error and reading == text:
                raise statement.error
            draft = replace(self, answers=(*self.answers, *statement.clauses[1:]))
            if not statement.error and draft.question() != asked:
                return draft
        raise Unreadable("`{}` does not answer this question", text)

    def _kept(self) -> list[Clause]:
        """The answers, without the refusals that go without saying. It may raise a `Refusal`."""
        game, answers, begun = self.entry.game, list(self.answers), self.begun.clauses if self.begun else ()
        events = game.play(Move((*begun, *answers))).steps[-1].entries if self.refusals else ()
        for index in reversed(self.refusals):
            fewer = answers[:index] + answers[index + 1 :]
            with suppress(Refusal):
                if game.play(Move((*begun, *fewer))).steps[-1].entries == events:
                    answers = fewer
        return answers

    def move(self) -> str | Move:
        """The move for `Game.play`. One that was begun as text stays text, with its notes and its time."""
        return (
            self.text()
            if isinstance(self.start, str)
            else self.start._replace(clauses=(*self.start.clauses, *self._kept()))
        )

    def text(self) -> str:
        rules, start = self.entry.knowledge.rules, self.start
        line = start if isinstance(start, str) else write_statement(start.clauses, rules, start.mark)
        return "\n  ".join([line, *(write_clause(clause, rules) for clause in self._kept())])


class Entry:
    """The end of a game, for someone who types its next move. No option names a card that the view has not seen."""

    def __init__(self, game: Game, view: str = "public") -> None:
        self.game = game
        self.knowledge = Knowledge(Witness(game, viewer_of(view)), len(game.steps))

    def draft(self, start: str | Clause) -> Draft:
        """Begin a move with a line of notation, or with the `head` of a legal move."""
        if isinstance(start, Clause):
            return Draft(self, Move((start,)), Move((start,)))
        statement, *others = self.game.read([start]).statements or [None]
        plain = statement and statement.kind == "move" and not (statement.error or statement.mark or others)
        return Draft(self, start.strip(), Move(tuple(statement.clauses)) if statement and plain else None)

    @cached_property
    def moves(self) -> list[tuple[str, ...]]:
        legal = GameInPlay(self.knowledge.rules, self.knowledge.position).legal_moves()
        return [(head.seat, head.word, *head.args) for head, _ in legal]

    def _after(self, typed: Sequence[str]) -> Iterator[str]:
        rules, could = self.knowledge.rules, self.knowledge.could
        for move in self.moves:
            fits = all(own in (word.casefold(), word.upper(), UNKNOWN) for own, word in zip(move, typed, strict=False))
            if fits and len(move) > len(typed):
                yield move[len(typed)]
                yield from could(move[0]) if move[len(typed)] == UNKNOWN else ()
        if len(typed) == 2 and typed[0].upper() in SEATS and typed[1] == "draw":
            yield from (card for card in could(typed[0].upper()) if rules.is_card(card))

    def _in_clause(self) -> Iterator[str]:
        yield from SEATS
        yield from (*words.CLAUSES, *self.game.title.words.clauses)
        yield from (card for seat in SEATS for card in self.knowledge.could(seat))
        yield from (path for path in self.knowledge.position.facts() if path.count(".") == 1)

    def completions(self, text: str, *, clause: bool = False) -> list[str]:
        """The English words that can stand for the last, unfinished word of a move or of a `clause`.

        A card is also found by its other names. completion.py completes in Korean and Japanese.
        """
        *before, start = text.rpartition(";")[2].replace(",", " ").split(" ")
        found = self._in_clause() if clause or ";" in text else self._after([word for word in before if word])
        sign, start = "+" * start.startswith("+"), start.removeprefix("+").casefold()
        cards = self.knowledge.rules.cards

        def fits(word: str) -> bool:
            names = self.game.title.names_of(cards[word]) if word in cards and start else ()
            return any(name.casefold().startswith(start) for name in (word, *names))

        bare = (word.removeprefix(sign) for word in found)
        return list(dict.fromkeys(sign + word for word in bare if fits(word) and (word in cards or not sign)))
