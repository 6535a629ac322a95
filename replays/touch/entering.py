"""From touches to a line of notation."""

from __future__ import annotations

from collections.abc import Sequence

from ...domain.core.moves import Clause, Mark
from ...projections.times import clock
from ..notation.words import CLAUSES
from ..notation.writer import write_note, write_statement
from ..playing.sight import Sight
from .answering import TouchAnswers
from .clauses import compose_any
from .heads import Heads
from .prompts import DONE, MORE, OTHER, Input, Prompt, Touches, Waiting, control


def enter(sight: Sight, given: Input) -> Prompt | str:
    """What to touch next, or else the move as a line for `Game.play`, which says whether it is legal."""
    entry, mark = Touches(sight, given), Mark(given.mark) if given.mark else None
    try:
        return _typed(entry, mark) if given.typed else _touched(entry, mark)
    except Waiting as waiting:
        return waiting.prompt


def _line(entry: Touches, clauses: Sequence[Clause], mark: Mark | None, time: int | None) -> str:
    return write_statement(clauses, entry.sight.rules, mark) + ("" if time is None else f" @{clock(time)}")


def _answered(entry: Touches, clauses: Sequence[Clause], mark: Mark | None) -> list[Clause]:
    return [*clauses, *TouchAnswers(entry, clauses, stood=bool(mark and mark.kind == "stood")).play()]


def _touched(entry: Touches, mark: Mark | None) -> str:
    entry.said = _answered(entry, [Heads(entry).pick()], mark)
    unusual = OTHER in entry.values[: entry.used] and not entry.given.free
    return _line(entry, _with_more(entry, unusual), mark, entry.given.time)


def _with_more(entry: Touches, unusual: bool) -> list[Clause]:
    while (unusual or entry.next == MORE) and entry.pick("more", Clause(""), control(DONE, MORE)) == MORE:
        words = [word for word in (*entry.sight.rules.title.words.clauses, *CLAUSES) if word != "do"]
        entry.said.append(compose_any(entry, words))
    return entry.said


def _typed(entry: Touches, mark: Mark | None) -> str:
    """Anything but one move, or one `see`, is left as it is."""
    statement = entry.sight.statement(text := entry.given.typed)
    if not statement or statement.kind not in ("move", "see"):
        return text
    marked = statement.mark or mark
    entry.said = _answered(entry, statement.clauses, marked) if statement.kind == "move" else list(statement.clauses)
    clauses = _with_more(entry, unusual=False)
    time = entry.given.time if statement.time is None else statement.time
    if (len(clauses), marked, time) == (len(statement.clauses), statement.mark, statement.time):
        return text
    return " ".join([_line(entry, clauses, marked, time), *map(write_note, statement.notes)])
