"""Entering a move without knowing the clauses: the questions that it leaves open, and the words that can come next."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple, TypeVar, cast

from ...domain.core.moves import Clause, Move, Unreadable
from ...domain.core.questions import Faults, Question, WhichFirst
from ...domain.core.seats import SEATS, Seat
from ...domain.core.zones import UNKNOWN
from ...projections.board import viewer_of
from ..auditing.labels import resolved
from ..auditing.reports import Refusal
from ..notation import words
from ..notation.matcher import ClauseAnswers
from ..notation.writer import write_clause
from .game import Game
from .sight import Answers, Sight, in_the_open

T = TypeVar("T")
MAX_OPTIONS = 30


class Asked(NamedTuple):
    """A question that a move has left open."""

    seat: Seat
    card: str  # the one that asks; nothing where it is the order of simultaneous effects
    options: tuple[str, ...]  # the first few clauses that answer it
    more: bool  # there are more answers than options
    optional: bool  # it can be passed over, which declines an offer and leaves unseen cards unnamed
    offer: bool  # passing it over means that nothing happens
    unseen: bool  # an answer has a `?` that a name may replace
    number: int  # its place among the questions of the move
    refusal: Clause | None  # the clause that declines it


class _Open(Exception):
    def __init__(self, asked: Asked) -> None:
        self.asked = asked


class _Asking(ClauseAnswers):
    """Answers from the clauses, and stops at the first question of which none speaks."""

    def __init__(self, clauses: Sequence[Clause], sight: Sight, passed: Collection[int]) -> None:
        super().__init__(clauses)
        self.sight = sight
        self.passed = passed
        self.count = 0
        self.as_they_come = False  # the order of effects has been passed over once, and is not asked again

    def answer(self, question: Question[T]) -> tuple[T | None, Faults]:
        self.count += 1
        unused = self.unused.copy()
        if isinstance(question, WhichFirst):
            self.as_they_come |= self.count in self.passed
            if not (unused or self.as_they_come) and len(order := in_the_open(question)) > 1:
                raise self._open(question, "", Answers(order, may_pass=False, more=False), needed=False)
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
        found = self.sight.answers(question)
        is_choice = len(found.listed) > 1 and not question.spare
        if found.listed and (needed or found.may_pass or found.unseen or is_choice):
            raise self._open(question, next(iter(question.askers), ""), found, needed=needed)

    def _open(self, question: Question[Any], card: str, found: Answers[Any], *, needed: bool) -> _Open:
        options = tuple(write_clause(clause, self.sight.rules) for clause in islice(found.listed, MAX_OPTIONS))
        refusal = Clause("decline", (card,), question.seat) if question.optional else None
        kinds = len(found.listed) > MAX_OPTIONS, not needed, found.may_pass, found.unseen
        return _Open(Asked(question.seat, card, options, *kinds, self.count, refusal))


@dataclass(frozen=True)
class Draft:
    """A move that is being entered. Each answer gives a new draft, so going back is keeping the old one."""

    entry: Entry
    line: str
    begun: tuple[Clause, ...]  # its clauses; none for a line that takes no answers, or that cannot be read
    answers: tuple[Clause, ...] = ()
    refusals: tuple[int, ...] = ()  # which of the answers only decline
    passed: frozenset[int] = frozenset()

    def question(self) -> Asked | None:
        """The next open one. None if the move is whole, or if it cannot be played, which playing it will explain."""
        move = resolved(Move((*self.begun, *self.answers)))
        try:
            if self.begun:
                self.entry.in_play().attempt(move.head, _Asking(move.answers, self.entry, self.passed))
        except _Open as question:
            return question.asked
        except Unreadable:
            pass
        return None

    def answered(self, asked: Asked, clause: str) -> Draft:
        """With one of the options, or any other clause. An empty one passes the question over."""
        if clause:
            return self._typed(asked, clause)
        if asked.refusal:
            return replace(self, answers=(*self.answers, asked.refusal), refusals=(*self.refusals, len(self.answers)))
        return replace(self, passed=self.passed | {asked.number})

    def _typed(self, asked: Asked, text: str) -> Draft:
        """A clause that names no seat is the asked seat's, if it does not fit as the mover's."""
        head = write_clause(self.begun[0], self.entry.rules)
        for reading in (text, f"{asked.seat} {text}"):
            statement = self.entry.game.read([f"{head}\n  {reading}"]).statements[-1]
            if statement.error and reading == text:
                raise statement.error
            draft = replace(self, answers=(*self.answers, *statement.clauses[1:]))
            if not statement.error and draft.question() != asked:
                return draft
        raise Unreadable("`{}` does not answer this question", text)

    def text(self) -> str:
        """The move for `Game.play`, without the refusals that go without saying. It may raise a `Refusal`."""
        game, answers = self.entry.game, list(self.answers)
        events = game.play(Move((*self.begun, *answers))).steps[-1].entries if self.refusals else ()
        for index in reversed(self.refusals):
            fewer = answers[:index] + answers[index + 1 :]
            with suppress(Refusal):
                if game.play(Move((*self.begun, *fewer))).steps[-1].entries == events:
                    answers = fewer
        return "\n  ".join([self.line, *(write_clause(clause, self.entry.rules) for clause in answers)])


class Entry(Sight):
    """The end of a game, for someone who types its next move. No option names a card that the view has not seen."""

    def __init__(self, game: Game, view: str = "public") -> None:
        super().__init__(game, viewer_of(view))

    def draft(self, line: str) -> Draft:
        """Begin a move with a line of notation."""
        typed = self.statement(line)
        return Draft(
            self, line.strip(), tuple(typed.clauses) if typed and typed.kind == "move" and not typed.mark else ()
        )

    @cached_property
    def moves(self) -> list[tuple[str, ...]]:
        return [(head.seat, head.word, *head.args) for head, _ in self.in_play().legal_moves()]

    def _after(self, typed: Sequence[str]) -> Iterator[str]:
        for move in self.moves:
            fits = all(own in (word.casefold(), word.upper(), UNKNOWN) for own, word in zip(move, typed, strict=False))
            if fits and len(move) > len(typed):
                yield move[len(typed)]
                yield from self.could(move[0]) if move[len(typed)] == UNKNOWN else ()
        if len(typed) == 2 and typed[0].upper() in SEATS and typed[1] == "draw":
            yield from (card for card in self.could(typed[0].upper()) if self.rules.is_card(card))

    def _in_clause(self) -> Iterator[str]:
        yield from SEATS
        yield from (*words.CLAUSES, *self.game.title.words.clauses)
        yield from (card for seat in SEATS for card in self.could(seat))
        yield from self.places

    def completions(self, text: str, *, clause: bool = False) -> list[str]:
        """The English words that can stand for the last, unfinished word of a move or of a `clause`.

        A card is also found by its other names. completion.py completes in Korean and Japanese.
        """
        *before, start = text.rpartition(";")[2].replace(",", " ").split(" ")
        found = self._in_clause() if clause or ";" in text else self._after([word for word in before if word])
        sign, start = "+" * start.startswith("+"), start.removeprefix("+").casefold()
        cards = self.rules.cards

        def fits(word: str) -> bool:
            names = self.game.title.names_of(cards[word]) if word in cards and start else ()
            return any(name.casefold().startswith(start) for name in (word, *names))

        bare = (word.removeprefix(sign) for word in found)
        return list(dict.fromkeys(sign + word for word in bare if fits(word) and (word in cards or not sign)))
