"""A statement as each viewer may read it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from ...domain.core.engine import Engine
from ...domain.core.moves import Clause, Move, facts_in
from ...domain.core.seats import PUBLIC, Seen, Viewer
from . import words


def conceal(engine: Engine[Any], clauses: Sequence[Clause], seen: Sequence[Seen], viewer: Viewer) -> list[Clause]:
    """The clauses with `?` for every card that the viewer did not see. They still replay."""
    shown = {arg for clause, who in zip(clauses, seen, strict=True) if viewer in who for arg in clause.args}
    concealed: list[Clause] = []
    for clause, who in zip(clauses, seen, strict=True):
        if clause.word in words.WITH_FACTS and not (clause.seat and clause.word == "set"):
            facts = [engine.facts.conceal(fact, viewer) for fact in facts_in(clause)]
            args = [arg for path, (first, *rest), sign in facts for arg in (f"{path}{sign}={first}", *rest)]
            concealed.append(clause.saying(tuple(args)))
        elif viewer in who or (clause.word == "decline" and clause.args[0] in shown):
            concealed.append(clause)
        elif clause.word != "decline":
            args = ["?" if engine.hides(clause, arg) else arg for arg in clause.args]
            concealed.append(clause.saying(tuple(args)))
    return concealed


def _without_blanks(clauses: list[Clause]) -> list[Clause]:
    """`A draw ?` and `A draw` say the same, and must look the same whether or not the writer saw the card."""
    head, *rest = clauses
    if head.word == "draw" and set(head.args[1:]) <= {"?"}:
        head = head.saying(tuple([arg for arg in head.args if arg != "?"]))
    return [head, *(clause for clause in rest if set(clause.args) != {"?"} or clause.word in words.COUNTED)]


def views(engine: Engine[Any], move: Move, seen: Sequence[Seen]) -> Iterator[tuple[Viewer, Move]]:
    """The statement for each viewer who may not read the whole of it."""
    clauses = move.clauses
    args = "".join([arg for clause in clauses for arg in clause.args])
    if not clauses or (set(seen) == {PUBLIC} and "?" not in args and "=" not in args):
        return
    for viewer in PUBLIC:
        # A statement without a word is a label's identification, which nobody at the table saw.
        own = tuple(_without_blanks(conceal(engine, clauses, seen, viewer))) if clauses[0].word else ()
        if own != clauses:
            yield viewer, Move(own, move.mark)
