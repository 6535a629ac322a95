"""Reads a sentence that is put to the judge. What a record may say in passing is here a fact, or it is refused."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...domain.core.moves import Clause, Unreadable
from ...domain.core.seats import Seat
from ...domain.core.text import say
from .boundaries import piece
from .deeds import CLAUSE, MOVE, Discourse
from .parts import IMPLIED, Saying
from .reports import HEADINGS, fact_in
from .sentences import PASSING, Sentence
from .tokens import Token
from .vocabulary import Dictionary


def _unread(words: str) -> Unreadable:
    hint = say("Ask about the move alone, and give the position as facts")
    return Unreadable("`{}` is not understood", words, word=words, hint=hint)


def _premise(words: Sequence[Token], seat: Seat, vocabulary: Dictionary) -> tuple[str, ...]:
    """Such as "with one card in hand", "Nue has two cards loaded" or "in round 1"."""
    if len(words) == 1 and (fact := vocabulary.grammar.states.get(words[0].kind)):
        return (fact,)
    return fact_in([each._replace(cases=()) for each in words if each.kind != "heading" and each.value != "load"], seat)


def _premises(tokens: Sequence[Token], seat: Seat, vocabulary: Dictionary) -> tuple[list[str], Sequence[Token]]:
    """The facts with which a question begins, and the rest of it."""
    words = piece(tokens, 0)
    end = next((at + 1 for at, each in enumerate(words) if each.kind in HEADINGS and "to" in each.cases), len(words))
    doing = any(each.verbs and each.kind not in ("zone", "slot") for each in words[:end])
    if doing or end == len(tokens) or not (facts := _premise(words[:end], seat, vocabulary)):
        return [], tokens
    more, rest = _premises(tokens[end + (end == len(words)) :], seat, vocabulary)
    return [*facts, *more], rest


def _described(tokens: Sequence[Token], moves: Sequence[Clause], vocabulary: Dictionary) -> Iterator[str]:
    """The facts in "the gun that has fired", "a gun with two cards" and "fire again". Nothing, for one that is none."""
    states, move = vocabulary.grammar.states, moves[0]
    piece = f"{move.seat}.{''.join(move.args[:1])}"
    for at, each in enumerate(tokens):
        if each.kind == "again" and len(moves) == 1 and move.word in states:
            yield states[move.word].format(piece)
        elif each.kind == "state" and each.value == "load" and at and tokens[at - 1].kind == "count":
            yield f"{piece}.count={tokens[at - 1].value}" * (move.word == "fire")
        elif each.kind == "state":
            yield states.get(each.value, "").format(piece)


def read_question(text: str, tokens: Sequence[Token], vocabulary: Dictionary, context: Discourse) -> list[Saying]:
    facts, tokens = _premises(tokens, context.seat, vocabulary)
    said = Sentence(text, tokens, vocabulary).read(context)
    for each in said:
        # A draw is asked about as it is written, and not taken for the end of the turn.
        if each.kind not in (MOVE, CLAUSE, "see") and (each.kind != IMPLIED or context.story.clauses):
            raise _unread(text[slice(*each.span)] or text)
    if moves := [each.clause for each in said if each.kind == MOVE]:
        facts += _described(tokens, moves, vocabulary)
    if not all(facts):
        raise _unread(next(text[each.start : each.end] for each in tokens if each.kind in PASSING))
    return [*[Saying("see", Clause("see", tuple(dict.fromkeys(facts))))] * bool(facts), *said]
