"""One clause that answers several questions of an effect, as `target B.enra, A.kodama` does."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, TypeVar

from ...core.answers import ClauseAnswers
from ...core.moves import Clause
from ...core.questions import Question

if TYPE_CHECKING:
    from ..engine import Engine

T = TypeVar("T")


def ask_in_part(engine: Engine, question: Question[T]) -> T | None:
    """Ask for one card or place. A clause that lists more gives up the one that fits, and keeps the rest."""
    answers = engine.answers
    if not isinstance(answers, ClauseAnswers):
        return engine.ask(question)
    lists = {
        index: _items(engine, clause)
        for index, clause in answers.unused.items()
        if clause.word in question.words and (not clause.card or clause.card in engine.askers)
    }
    for index, items in lists.items() if max(map(len, lists.values()), default=0) > 1 else ():
        clause = answers.unused[index]
        if index in answers.forced or _fits(question, clause):
            break
        for part, rest in _partings(clause, items):
            if _fits(question, part):
                unused, answers.unused = answers.unused, {index: part}
                answer = engine.ask(question)
                answers.unused = unused | {index: rest}
                engine.rests += (rest,)
                answers.passed_over.append(index)  # if nothing takes the rest, the clause is judged as a whole
                return answer
    return engine.ask(question)


def _fits(question: Question[T], clause: Clause) -> bool:
    answer = question.read(clause) if question.either_seat or clause.seat == question.seat else None
    return answer is not None and not question.faults(answer)


def _items(engine: Engine, clause: Clause) -> list[tuple[str, ...]]:
    """A card goes with the place that was named last."""
    items: list[tuple[str, ...]] = []
    place: tuple[str, ...] = ()
    for arg in clause.args:
        if not engine.rules.is_card(arg.removeprefix("+")):
            items.append(place := (arg,))
        elif items[-1:] == [place]:
            items[-1] += (arg,)
        else:
            items.append((*place, arg))
    return items


def _partings(clause: Clause, items: list[tuple[str, ...]]) -> Iterator[tuple[Clause, Clause]]:
    """Each item of a list, and the list without it."""
    for at, item in enumerate(items if len(items) > 1 else ()):
        rest: list[str] = []
        for other in items[:at] + items[at + 1 :]:
            rest += other[1:] if len(other) > 1 and other[0] in rest else other
        yield clause._replace(args=item), clause._replace(args=tuple(rest))
