"""Entering a move without knowing the clauses: the questions that it leaves open, and the words that can come next."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import NamedTuple, TypeVar

from ...domain.core.moves import Clause, Move, Unreadable
from ...domain.core.questions import Question, WhichFirst
from ...domain.core.seats import SEATS, Seat
from ...domain.core.zones import UNKNOWN
from ...projections.board import viewer_of
from ..auditing.labels import resolved
from ..notation import words
from ..notation.matcher import ClauseAnswers
from ..notation.writer import write_clause
from .asking import Asking
from .game import Game
from .sight import Answers, Sight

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


class _Open(Exception):
    def __init__(self, asked: Asked) -> None:
        self.asked = asked


class _Misfit(Exception):
    """A reply is no legal answer to its question."""


class _Replying(Asking):
    """Gives each open question the next reply, and stops at the first for which there is none."""

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft.entry, draft.begun)
        self.replies = list(draft.replies)
        self.as_typed: dict[Clause, Clause] = {}  # each reply, by the clause that its question would write

    def gained(self) -> list[Clause]:
        return [self.as_typed.get(each, each) for each in super().gained()]

    def wants(self, question: Question[T], found: Answers[T]) -> bool:
        is_choice = len(found.listed) > 1 and not question.spare
        return bool(found.listed) and (found.may_pass or found.unseen or is_choice)

    def choose(self, question: Question[T], found: Answers[T], *, needed: bool) -> T | None:
        if not found.listed:
            return question.unspoken()  # its error says what to write
        if not self.replies:
            options = tuple(write_clause(clause, self.sight.rules) for clause in islice(found.listed, MAX_OPTIONS))
            card = "" if isinstance(question, WhichFirst) else next(iter(question.askers), "")
            kinds = len(found.listed) > MAX_OPTIONS, not needed, found.may_pass and bool(card), found.unseen
            raise _Open(Asked(question.seat, card, options, *kinds))
        typed = self.replies.pop(0)
        reply = ClauseAnswers(resolved(Move((self.head, *typed))).answers)
        with suppress(Unreadable):
            answer, _ = reply.answer(question)
            if typed and answer is not None:
                self.as_typed[question.write(answer)] = typed[0]
            if not reply.unused:
                return answer
        raise _Misfit


@dataclass(frozen=True)
class Draft:
    """A move that is being entered. Each answer gives a new draft, so going back is keeping the old one."""

    entry: Entry
    line: str
    begun: tuple[Clause, ...]  # its clauses; none for a line that takes no answers, or that cannot be read
    replies: tuple[tuple[Clause, ...], ...] = ()  # for each question so far a clause, or none if it was passed over

    def _played(self) -> tuple[list[Clause], Asked | None]:
        if not self.begun:
            return [], None
        asking = _Replying(self)
        try:
            return asking.play(), None
        except _Open as question:
            return asking.gained(), question.asked

    def question(self) -> Asked | None:
        """The next open one. None if the move is whole, or if it cannot be played, which playing it will explain."""
        return self._played()[1]

    def answered(self, asked: Asked, clause: str) -> Draft:
        """With one of the options, or any other clause. An empty one passes the question over.

        A clause that names no seat is the asked seat's, if it does not fit as the mover's.
        """
        head = write_clause(self.begun[0], self.entry.rules)
        for reading in (clause, f"{asked.seat} {clause}"):
            statement = self.entry.game.read([f"{head}\n  {reading}"]).statements[-1]
            if statement.error and reading == clause:
                raise statement.error
            replies = [(each,) for each in statement.clauses[1:]] or [()]
            draft = replace(self, replies=(*self.replies, *replies))
            if not statement.error:
                with suppress(_Misfit):
                    draft.question()
                    return draft
        raise Unreadable("`{}` does not answer this question", clause)

    def text(self) -> str:
        """The move for `Game.play`."""
        return "\n  ".join([self.line, *(write_clause(clause, self.entry.rules) for clause in self._played()[0])])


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
