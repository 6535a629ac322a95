"""What a part of a sentence says, and what the next part can lean on."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from ...domain.core.grammar import Story
from ...domain.core.moves import Clause
from .deeds import CLAUSE, MOVE, Discourse, WrittenDeed
from .tokens import Token

NOTE, HEADING = "note", "heading"
REMARK = "remark"  # unlike a note, it is not published
IMPLIED = "implied"  # a move that its clause announces, and that a later line may name again
Span: TypeAlias = tuple[int, int]  # of some words in their text


class Saying(NamedTuple):
    """One thing that a sentence says."""

    kind: str  # `move`, `clause`, one of those above, `see` or `result`
    clause: Clause = Clause("")
    span: Span = (0, 0)
    faced: bool = True  # false of a move that does not say which way up its card goes


class Segment(NamedTuple):
    end: int  # the index of the token after it
    said: Sequence[Saying]
    context: Discourse  # for what follows


def span_of(tokens: Sequence[Token], start: int, end: int) -> Span:
    return tokens[start].start, tokens[end - 1].end


def _after(story: Story, said: Saying) -> Story:
    if said.kind == CLAUSE:
        return story._replace(clauses=(*story.clauses, said.clause))
    if said.kind in (MOVE, IMPLIED):
        moves = (*story.moves, said.clause)
        return Story(
            story.rules, (said.clause,), moves, story.line_ups, story.turn + 1, story.row, said.kind == IMPLIED
        )
    return story


def _is_idle(deed: WrittenDeed, context: Discourse) -> bool:
    """Whether it happens without a move, as the deal does, or has happened already."""
    story, head = context.story, deed.head
    deal = [("draw", ("?",))] * story.grammar.dealt
    dealt = context.setting_up and [each[:2] for each in deed.filled.clauses] == deal
    again = deed.kind == MOVE and head.word == story.grammar.ending and story.has_ended(head.seat)
    return dealt or again or not head.word


def _implied(deed: WrittenDeed, story: Story) -> list[Saying]:
    """The move that a clause begins."""
    head, grammar = deed.head, story.grammar
    word = grammar.ending if deed.asked and deed.asked.at_the_end else grammar.begins(head, story, bool(deed.asked))
    return [Saying(IMPLIED, Clause(word, (), head.seat))] * bool(word and (word, head.seat) != story.move[:3:2])


def done(deed: WrittenDeed, span: Span, end: int, context: Discourse) -> Segment:
    """What a deed says, with the moves and clauses that it implies."""
    if _is_idle(deed, context):
        return Segment(end, [Saying(REMARK, span=span)], context._replace(last=deed.kind))
    story, head, filled, moved = context.story, deed.head, deed.filled, deed.kind == MOVE
    grammar = story.grammar
    said = [Saying("see", Clause("see", filled.facts))] * bool(filled.facts and moved)
    said += [] if moved or context.joined else _implied(deed, story)
    # In "draws two cards and refills the hand", the second verb adds no draw.
    restated = head.word == "refill" and not head.args and (context.fronted or (story.clauses[1:] and not said))
    for each in () if restated else filled.clauses:
        faced = not moved or "".join(each.args[-1:]) in filled.faced
        said.append(Saying(deed.kind, Clause(grammar.same.get(each.word, each.word), *each[1:]), span, faced))
    for each in said:
        story = _after(story, each)
    for answer in (*context.fronted, *filled.answers):
        for clause in grammar.meant(answer._replace(seat=head.seat), story, False):
            said.append(Saying(CLAUSE, clause))
            story = _after(story, said[-1])
    after = Discourse(
        story,
        seat=head.seat if moved else context.seat or story.move.seat,
        speaker=deed.subject or head.seat,
        joined=context.joined,
        setting_up=context.setting_up and (not moved or head.word in grammar.opening),
        lead=head.seat * moved,
        last=deed.kind,
        verb=deed.verb,
        cause=context.cause if head.card else Clause(""),
    )
    return Segment(end, said, after)
