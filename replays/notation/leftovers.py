"""What a clause means that no question of its move has taken: a slip of the pen, or an attempt that the rules forbid.

Nobody is accused while a likelier way of writing the move is legal.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, Final

from ...domain.core.engine import Engine
from ...domain.core.moves import Clause
from ...domain.core.questions import Question
from ...domain.core.rules import Violation
from ...domain.core.seats import RIVAL
from ...domain.core.text import Text, say
from .writer import write_clause

_REPORTS: Final = ("", "choose", "show", "do", "hand")  # they tell of something, and attempt nothing
_CONFUSED: Final = {"discard": "pay", "pay": "discard", "target": "choose"}


def mendings(engine: Engine[Any], mover: str, clause: Clause) -> Iterator[tuple[Clause, Text]]:
    """What the writer may have meant, each with a hint."""
    if clause.seat == mover:  # a clause without a seat is the mover's
        rival = RIVAL[mover]
        hint = say("If it is the other player's, begin it with their seat: `{} {} …`", rival, clause.word)
        yield clause._replace(seat=rival), hint
    others = [clause._replace(card="")] if clause.card else []
    others += [clause._replace(word=_CONFUSED[clause.word])] if clause.word in _CONFUSED else []
    others += [clause.saying(clause.args[::-1])] if len(set(clause.args)) == len(clause.args) == 2 else []
    for other in others:
        yield other, say("Did you mean `{}`?", write_clause(other, engine.rules, mover))


def attempt(engine: Engine[Any], clause: Clause, asked: Sequence[Question[Any]], unanswered: bool) -> Violation | None:
    """What the clause breaks, if it is a deed. `unanswered` says that a question with its word could not read it."""
    return engine.uncalled_for(clause) if _is_deed(engine, clause, asked, unanswered) else None


def _is_deed(engine: Engine[Any], clause: Clause, asked: Sequence[Question[Any]], unanswered: bool) -> bool:
    if clause.word in _REPORTS or engine.states_effects:
        return False
    if clause.word in ("use", "decline"):
        return _at_work(engine, clause.args[0]) == (clause.word == "decline") and not unanswered
    if unanswered:
        return any(_is_place(engine, arg) for arg in clause.args if not _reaches(asked, clause, arg))
    if clause.word == "target":
        return any("target" in question.words for question in asked)
    # A writer may add that a card went to the discard pile, where the move sent it there.
    flows = (flow for event, _, _ in engine.entries if (flow := event.flow()) and flow[1].endswith("discard"))
    return clause.word != "discard" or not any(card in clause.args for flow in flows for card in flow[2] if card != "?")


def _at_work(engine: Engine[Any], card: str) -> bool:
    return card in engine.reacted or any(by.partition(".")[0] == card for _, _, by in engine.entries)


def _is_place(engine: Engine[Any], word: str) -> bool:
    """A zone or a gun of either player's, or any gun."""
    card = engine.rules.cards.get(word.removesuffix(".deck").rpartition(".")[2])
    paths = (word, f"A.{word}")
    return bool(card and not card.in_deck) or any(f"{path}.count" in engine.position.facts() for path in paths)


def _reaches(asked: Sequence[Question[Any]], clause: Clause, word: str) -> bool:
    """Whether some question with the clause's word could have used this place."""
    places = [place for question in asked if clause.word in question.words for place in question.places()]
    return any(path in places for path in (word, f"{word}.deck", f"{clause.seat}.{word}", f"{clause.seat}.{word}.deck"))
