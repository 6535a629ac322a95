"""Answers the questions of a move from touches."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import Any, TypeVar, cast

from ...domain.core.moves import Clause, Nameless, Unreadable
from ...domain.core.questions import CHANCE, Question, WhichFirst
from ...domain.core.seats import Seat
from ...domain.core.zones import UNKNOWN
from ..playing.asking import Asking
from ..playing.sight import Answers
from .clauses import NUMBERS, compose, items_of, name_cards, pick_from, with_word
from .prompts import NONE, OTHER, Choice, Touches, control

T = TypeVar("T")


def _is_legal(question: Question[Any], clause: Clause) -> bool | None:
    """None if that depends on a card that must still be named."""
    try:
        answer = question.read(clause)
    except Unreadable as error:
        return None if isinstance(error, Nameless) else False
    return answer is not None and not question.faults(answer)


def _reads(question: Question[Any], clause: Clause) -> bool:
    try:
        return clause.word in question.words and bool(clause.args) and question.read(clause) is not None
    except Unreadable:
        return False


def _blank(question: Question[Any]) -> Clause:
    return Clause(question.words[0], (), question.seat)


class TouchAnswers(Asking):
    """A move that was typed means what the notation says, so it is asked only what it must answer."""

    def __init__(self, touches: Touches, clauses: Sequence[Clause], *, stood: bool) -> None:
        super().__init__(touches.sight, clauses)
        self.touches = touches
        self.stood = stood
        self._surprises: list[Choice] = []
        touches.said = list(clauses)

    def wants(self, question: Question[T], found: Answers[T]) -> bool:
        return not self.touches.given.typed

    def choose(self, question: Question[T], found: Answers[T], *, needed: bool) -> T | None:
        try:
            answer = self._chosen(question, found)
        finally:
            self.touches.asker = self.touches.power = ""
        if answer is not None:
            self.touches.said.append(question.write(answer))
        return answer

    def _chosen(self, question: Question[T], found: Answers[T]) -> T | None:
        if isinstance(question, WhichFirst):
            return self._order(question.seat, found)
        if question.lists_all() and found.may_pass and not question.optional and question.decided_by() == CHANCE:
            return self._surprise(question, *next(iter(found.listed.items())))
        face_up = {} if question.lists_all() or not question.words else dict(self._face_up(question, found.listed))
        listed = found.listed | face_up
        may_pass = found.may_pass or not listed
        if may_pass or len(listed) > 1 or found.unseen:
            self.finish()
        self.touches.asker, self.touches.power = next(iter(question.askers), ""), self.engine.by
        if not listed:
            return self._number(question)
        instead = [NONE] * may_pass + [OTHER] * bool(question.words and (may_pass or len(listed) > 1))
        pick = self._word_by_word if found.more or face_up else self._from_list
        picked = pick(question, "offer" if may_pass else "answer", listed, instead)
        if picked == OTHER:
            picked = compose(self.touches, _blank(question), is_whole=lambda clause: _reads(question, clause))
        if isinstance(picked, str):
            return None
        return listed[picked] if picked in listed and not _reads(question, picked) else question.read(picked)

    def _face_up(self, question: Question[T], listed: Iterable[Clause]) -> Iterator[tuple[Clause, T]]:
        """Some answers for each place that takes no unseen card, and so is in none of those that are listed."""
        sight, seat, blank = self.sight, question.seat, _blank(question)
        own = (path.removeprefix(f"{seat}.") for path in sight.places if path[0] == seat)
        cards = sight.could_be_in(question.places(), seat, self.engine.entries)
        for place in [each for each in own if not any(clause.args[:1] == (each,) for clause in listed)]:
            for card in cards:
                clauses = (blank.saying((place, *[f"+{card}"] * count)) for count in (1, 2, 3))
                readable = takewhile(lambda each: _reads(question, each), clauses)
                if legal := next((each for each in readable if _is_legal(question, each)), None):
                    yield legal, cast("T", question.read(legal))

    def _number(self, question: Question[T]) -> T | None:
        """One that the card data lacks."""
        numbers = [Choice(each, "word") for each in NUMBERS]
        value = self.touches.pick("offer", _blank(question), [*numbers, *control(NONE)])
        return None if value == NONE else question.read(_blank(question).saying((value,)))

    def _from_list(self, question: Question[T], kind: str, listed: dict[Clause, T], instead: list[str]) -> Clause | str:
        picked = pick_from(self.touches, kind, list(listed), instead)
        if isinstance(picked, str):
            return picked
        clause, as_touched = picked
        start = as_touched if as_touched != clause and _is_legal(question, as_touched) else clause
        return name_cards(self.touches, start, lambda each, at: list(self._names(question, listed, each, at)))

    def _word_by_word(
        self, question: Question[T], kind: str, listed: dict[Clause, T], instead: list[str]
    ) -> Clause | str:
        touches, blank = self.touches, _blank(question)
        items = list(dict.fromkeys(item for each in listed for item in items_of(touches, each)))
        shares = [sum(int(arg.partition("*")[2] or 0) for arg in each.args) for each in listed]
        sharing = dict.fromkeys(item[0] for item in items if item[-1].value[0] == "*")  # the list may lack some amounts
        items += [(stem, Choice(f"*{amount + 1}", "word")) for stem in sharing for amount in range(max(shares))]
        if touches.next not in {item[0].value for item in items}:
            return touches.pick(kind, blank, [*(item[0] for item in items), *control(*instead)])
        return compose(touches, blank, items, lambda clause: _is_legal(question, clause))

    def _names(self, question: Question[Any], listed: dict[Clause, Any], clause: Clause, at: int) -> Iterator[Choice]:
        may_stay = _is_legal(question, clause) is not None
        if may_stay:
            yield Choice(UNKNOWN, "unseen")
        asked = self.touches.given.naming or not may_stay or self.sight.viewer in question.seen
        for card in self.sight.could_be_in(question.places(), question.seat, self.engine.entries):
            for word in (card, f"+{card}")[not asked :]:
                named = with_word(clause, at, word)
                if named not in listed and _is_legal(question, named) is not False:
                    yield Choice(word, "card")

    def _order(self, seat: Seat, found: Answers[T]) -> T | None:
        places = {clause.card: at for clause, at in found.listed.items()}
        self.finish()
        cards = [Choice(card, "card") for card in places]
        return places.get(self.touches.pick("order", Clause("", (), seat), [*cards, *control(NONE)]))

    def _surprise(self, question: Question[T], clause: Clause, answer: T) -> T | None:
        """Any of several cards may lie face down. They are offered together, once the move has passed them all."""
        choice = Choice(clause.args[0], "card", question.seat)
        if self.touches.next != choice.value:
            self._surprises.append(choice)
            return None
        self.touches.used += 1
        self._surprises.clear()
        return answer

    def finish(self) -> None:
        """Offer the face-down cards that the move has passed."""
        if self._surprises:
            cards = [each._replace(path="") for each in self._surprises]
            self.touches.pick("surprise", Clause("", (), self._surprises[0].path), [*cards, *control(NONE)])
            self._surprises.clear()
