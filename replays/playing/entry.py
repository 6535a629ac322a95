"""Entering a move without knowing the clauses: the questions that it leaves open, and the words that can come next."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from ...domain.core.answers import ClauseAnswers
from ...domain.core.choices import choices
from ...domain.core.engine import Refused
from ...domain.core.moves import Clause, Unreadable
from ...domain.core.powers import Fired
from ...domain.core.questions import Faults, Question
from ...domain.core.seats import SEATS, Seat
from ...domain.core.zones import UNKNOWN
from ...projections.board import viewer_of
from ..auditing.reports import Refusal
from ..notation import words
from ..notation.reader import parse
from ..notation.record import Statement
from ..notation.writer import write_clause, write_headers
from .game import Game
from .knowledge import Knowledge, Witness
from .legal import legal_moves

T = TypeVar("T")
MAX_OPTIONS = 30


def statement_in(game: Game, line: str) -> Statement:
    """A line as this game reads it. Of several statements, the last."""
    declared = [step.said.text for step in game.steps if step.said.kind == "card"]
    record = next(parse("\n".join([*write_headers(game.title.name, game.headers), *declared, "{}", line])))
    return record.statements[-1]


class Asked(NamedTuple):
    """A question that a move has left open."""

    seat: Seat
    card: str  # the one that asks; nothing where it is the order of simultaneous effects
    options: tuple[str, ...]  # clauses that answer it
    more: bool  # there are other answers too
    optional: bool  # it can be passed over, which declines an offer and leaves unseen cards unnamed
    offer: bool  # passing it over means that nothing happens
    unseen: bool  # an option has a `?` that a name may replace
    number: int
    refusal: str = ""  # the clause that declines it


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
        unused = len(self.unused)
        try:
            answer = super().answer(question)
        except Unreadable:
            self._ask(question, needed=True)
            raise
        if len(self.unused) == unused and self.count not in self.passed and not question.obvious:
            self._ask(question, needed=False)
        return answer

    def _ask(self, question: Question[Any], *, needed: bool) -> None:
        rules = self.knowledge.rules
        answers = list(islice(choices(question, self.knowledge.could).answers, 10 * MAX_OPTIONS))
        clauses = [question.write(answer) for answer in answers if answer is not None]
        options = list(dict.fromkeys(write_clause(clause, rules) for clause in clauses))
        offer = question.optional or None in answers
        unseen = any(UNKNOWN in clause.args for clause in clauses)
        if options and (needed or offer or unseen or (len(options) > 1 and not question.spare)):
            card = question.askers[0] if question.askers else ""
            refusal = write_clause(Clause("decline", (card,), question.seat), rules) if question.optional else ""
            shown, more = tuple(options[:MAX_OPTIONS]), len(options) > MAX_OPTIONS
            raise _Open(Asked(question.seat, card, shown, more, not needed, offer, unseen, self.count, refusal))

    def first(self, waiting: Sequence[Fired]) -> int:
        self.count += 1
        cards = dict.fromkeys(fired.source.card for fired in waiting if "reveal" not in fired.trigger.asks)
        self.as_they_come |= self.count in self.passed
        if len(cards) > 1 and not self.unused and not self.as_they_come:
            seat = waiting[0].source.seat
            options = tuple(f"{seat} {card}:" for card in cards)
            raise _Open(
                Asked(seat, "", options, more=False, optional=True, offer=False, unseen=False, number=self.count)
            )
        return super().first(waiting)


@dataclass(frozen=True)
class Draft:
    """A move that is being entered. Each answer gives a new draft, so going back is keeping the old one."""

    entry: Entry
    line: str
    answers: tuple[str, ...] = ()
    refusals: tuple[int, ...] = ()  # which of the answers only decline
    passed: frozenset[int] = frozenset()

    def _text(self, answers: Sequence[str]) -> str:
        return "\n  ".join([self.line, *answers])

    def question(self) -> Asked | None:
        """The next open one. None if the move is whole, or if it cannot be played, which playing it will explain."""
        knowledge = self.entry.knowledge
        statement = statement_in(self.entry.game, self._text(self.answers))
        if statement.error or statement.kind != "move" or statement.mark or "\n" in self.line:
            return None
        head, *clauses = statement.clauses
        engine = knowledge.rules.title.engine(knowledge.rules, knowledge.position.copy())
        engine.strict = True
        engine.reset(_Asking(clauses, knowledge, self.passed))
        try:
            engine.play(head)
        except _Open as question:
            return question.asked
        except (Refused, Unreadable):
            return None
        return None

    def answered(self, asked: Asked, clause: str) -> Draft:
        """With one of the options, or any other clause. An empty one passes the question over."""
        if clause:
            return self._with(asked, clause)
        if asked.refusal:
            refusals = (*self.refusals, len(self.answers))
            return replace(self, answers=(*self.answers, asked.refusal), refusals=refusals)
        return replace(self, passed=self.passed | {asked.number})

    def _with(self, asked: Asked, clause: str) -> Draft:
        """A clause that names no seat is the asked seat's, if it does not fit as the mover's."""
        for text in dict.fromkeys((clause, f"{asked.seat} {clause}")):
            draft = replace(self, answers=(*self.answers, text))
            if error := statement_in(self.entry.game, draft._text(draft.answers)).error:
                if text == clause:
                    raise error
            elif (again := draft.question()) is None or again != asked:
                return draft
        raise Unreadable("`{}` does not answer this question", clause)

    def text(self) -> str:
        """The move for `Game.play`, without the refusals that go without saying. It may raise a `Refusal`."""
        game, answers = self.entry.game, list(self.answers)
        events = game.play(self._text(answers)).steps[-1].entries if self.refusals else ()
        for index in reversed(self.refusals):
            fewer = answers[:index] + answers[index + 1 :]
            with suppress(Refusal):
                if game.play(self._text(fewer)).steps[-1].entries == events:
                    answers = fewer
        return self._text(answers)


class Entry:
    """The end of a game, for someone who types its next move. No option names a card that the view has not seen."""

    def __init__(self, game: Game, view: str = "public") -> None:
        self.game = game
        self.knowledge = Knowledge(Witness(game, viewer_of(view)), len(game.steps))

    def draft(self, line: str) -> Draft:
        return Draft(self, line.strip())

    @cached_property
    def _moves(self) -> list[list[str]]:
        return [move.text.split() for move in legal_moves(self.knowledge.rules, self.knowledge.position)]

    def _after(self, typed: Sequence[str]) -> Iterator[str]:
        rules, could = self.knowledge.rules, self.knowledge.could
        for move in self._moves:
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
        """The words that can stand for the last, unfinished word of a move or of a `clause`.

        A card is also found by its Korean or Japanese name.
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
