"""From touches to a line of notation."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from ...domain.core.moves import Clause, Mark, Unreadable
from ...projections.times import clock
from ..notation.words import CLAUSES
from ..notation.writer import write_note, write_statement
from .answering import Illegal, TouchAnswers
from .clauses import compose_any
from .heads import Heads
from .prompts import DONE, MORE, OTHER, Prompt, Touches, Waiting, control
from .sight import Sight


def enter(
    sight: Sight,
    touches: Sequence[str],
    *,
    typed: str = "",
    mark: str = "",
    time: int | None = None,
    naming: bool = False,
    free: bool = False,
) -> Prompt | str:
    """What to touch next, or else the move as a line for `Game.play`, which says whether it is legal.

    The touches follow a `typed` line, if there is one. `mark` is `stood` or `retracted`. With `naming`, hidden cards
    are asked for too; with `free`, forbidden moves are offered like legal ones. A whole move takes a further clause
    after the touch `MORE`.
    """
    entry = Touches(sight, touches, naming=naming, brief=free and not naming)
    try:
        return _typed(entry, typed, mark, time) if typed else _touched(entry, mark, time, free=free)
    except Waiting as waiting:
        return waiting.prompt


def _line(entry: Touches, clauses: Sequence[Clause], mark: Mark | None, time: int | None) -> str:
    return write_statement(clauses, entry.sight.rules, mark) + ("" if time is None else f" @{clock(time)}")


def _answers(entry: Touches, head: Clause, typed: Sequence[Clause] | None, mark: str) -> list[Clause]:
    engine = entry.sight.in_play().engine
    answers = TouchAnswers(entry, engine, typed, stood=mark == "stood")
    entry.said = [head, *(typed or ())]
    engine.reset(answers)
    with suppress(Illegal, Unreadable):  # playing the line explains either
        engine.play(head)
        answers.settle_surprises()
    entry.asker = entry.power = ""
    return [clause for clause, _ in answers.transcript.clauses()]


def _touched(entry: Touches, mark: str, time: int | None, *, free: bool) -> str:
    head = Heads(entry, free=free).pick()
    entry.said = [head, *_answers(entry, head, None, mark)]
    return _line(
        entry, _with_more(entry, OTHER in entry.values[: entry.used] and not free), Mark(mark) if mark else None, time
    )


def _with_more(entry: Touches, unusual: bool) -> list[Clause]:
    while (unusual or entry.next == MORE) and entry.pick("more", Clause(""), control(DONE, MORE)) == MORE:
        words = [word for word in (*entry.sight.rules.title.words.clauses, *CLAUSES) if word != "do"]
        entry.said.append(compose_any(entry, words))
    return entry.said


def _typed(entry: Touches, text: str, mark: str, time: int | None) -> str:
    """Anything but one move, or one `see`, is left as it is."""
    statement, *others = entry.sight.game.read([text]).statements or [None]
    if not statement or statement.kind not in ("move", "see") or statement.error or others:
        return text
    marked = statement.mark or (Mark(mark) if mark else None)
    head, *answers = statement.clauses
    added = _answers(entry, head, answers, marked.kind if marked else "") if statement.kind == "move" else []
    entry.said = [*statement.clauses, *added]
    added = _with_more(entry, unusual=False)[len(statement.clauses) :]
    time = time if statement.time is None else statement.time
    if (added, marked, time) == ([], statement.mark, statement.time):
        return text
    return " ".join([_line(entry, [*statement.clauses, *added], marked, time), *map(write_note, statement.notes)])
