"""What a move did, and other prose. Any words will do, as long as no move can hide in them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, zip_longest

from ...domain.core.grammar import Cause, Story
from ...domain.core.moves import Clause
from ...domain.core.seats import RIVAL
from .boundaries import is_bracketed, is_reason, remark_ends
from .deeds import CAUSE, CLAUSE, MOVE, Discourse
from .frames import FACINGS
from .parts import IMPLIED, NOTE, REMARK, Saying, Segment, span_of
from .tokens import PIECES, SIGNS, Token, is_told
from .vocabulary import Dictionary


def _is_blow(words: Sequence[Token]) -> bool:
    """Whether a piece is said to do something, or something to go to a place. That is a move, whatever its verb."""
    pieces = [each for each in words if each.kind in ("card", "slot", "gun", "deck", "zone")]
    if any(each.kind in ("gun", "deck", "zone") and {"to", "from"} & {*each.cases} for each in pieces):
        return True
    if any(one.kind == "arrow" and (other.kind == "gun" or len(pieces) > 1) for one, other in pairwise(words)):
        return True
    kinds = {each.kind for each in words}
    if len(pieces) == 2 and "unknown" in kinds and kinds.isdisjoint(("outcome", "heal")):
        return True
    return any({"to", "object"} & {*each.cases} and {"by", "subject"} & {*pieces[0].cases} for each in pieces[1:])


def _is_playable(word: str, story: Story) -> bool:
    """Whether to name a card would be to play it."""
    clause = story.grammar.cause(Cause(word, RIVAL.get(story.move.seat, "A"), False, False, False), story)
    return bool(clause and clause.args) and not any(each[:2] == ("play", (word,)) for each in story.moves)


def _is_public(words: Sequence[Token], story: Story) -> bool:
    """Whether all have seen the cards that it names. "Does not use Smoke" would give a hidden card away."""
    named = {each.value for each in words if each.kind in ("card", "skill") and each.kind != each.value}
    if not named:
        return True
    deeds = [each for each in (*story.moves, *story.clauses) if each.word in story.grammar.shown]
    loaded = [arg[1:] for each in story.moves for arg in each.args if arg[0] == "+"]
    return named <= {*loaded, *(arg.rpartition(".")[2].partition("*")[0] for each in deeds for arg in each.args)}


def _may_be_a_slip(tokens: Sequence[Token], start: int, end: int, context: Discourse) -> bool:
    """Whether an unknown word stands where the verb of a move would, or a noun of it, or its player."""
    words = [each for each in tokens[start:end] if each.kind not in SIGNS]
    near = {each.kind for pair in pairwise(words) for each in pair if "unknown" in (pair[0].kind, pair[1].kind)}
    if near & {"gun", *FACINGS} or (not context.last and near & {*PIECES, "row", "side"}):
        return True
    if is_told(words):
        return False
    awaited = context.last == CAUSE or (context.verb and tokens[start - 1].kind in ("colon", "arrow"))
    return bool(awaited) or not (tokens[end].kind in ("stop", "close", "open") or is_reason(words[-1]))


def _kind(tokens: Sequence[Token], start: int, end: int, context: Discourse) -> str:
    """Whether these words are a note, a remark or neither."""
    words, story, last = tokens[start:end], context.story, context.last
    kinds = {each.kind for each in words}
    pieces = [each for each in words if each.kind in PIECES and each.kind != each.value]
    at_work = {arg.rpartition(".")[2].lstrip("+") for clause in story.clauses for arg in clause.args}
    playable = any(each.value not in at_work and _is_playable(each.value, story) for each in pieces)
    if "not" in kinds:
        return NOTE
    if playable or kinds == {"seat"} or ("unknown" in kinds and _may_be_a_slip(tokens, start, end, context)):
        return ""
    aside = is_bracketed(tokens, start) and "deck" not in kinds and not _is_blow(words)
    if aside and all(each.value in at_work for each in pieces if each.kind == "card"):
        return NOTE
    effect = context.cause.card or last == CAUSE or context.verb in story.grammar.precedes.get("target", ())
    if is_told(words) or (effect and "number" in kinds):
        blow = _is_blow(words) and (not effect or "gun" in kinds)
        return "" if blow or ("count" in kinds and not last) else NOTE
    if last and "zone" in kinds and kinds <= {"zone", "count", "number", "seat"}:  # how many cards it now has
        return NOTE
    if pieces:  # only a list of those to whom something has happened goes on so
        return NOTE if last == NOTE and kinds <= {"seat", "card", "slot"} and len(pieces) == 1 else ""
    goes_on, numbered = end + 1 < len(tokens), words[-1].kind == "number" and tokens[end].value == "."
    acts = "seat" in kinds and not (last or numbered or ("unknown" in kinds and (goes_on or context.setting_up)))
    if (
        "dealt" in kinds
        or (kinds >= {"", "unknown"} and goes_on)  # something unknown is used, and the rest depends on it
        or (kinds == {"number"} and last in (MOVE, CLAUSE) and not numbered)  # it belongs to the deed
        or acts  # a player does something
    ):
        return ""
    return NOTE if last == NOTE else REMARK


def remarks(tokens: Sequence[Token], start: int, context: Discourse, vocabulary: Dictionary) -> Iterator[Segment]:
    for end in remark_ends(tokens, start):
        runs = groupby(tokens[start:end], lambda each: each.kind == "unknown")
        unknown = [[each.value for each in run] for is_unknown, run in runs if is_unknown]
        if any(vocabulary.may_hide_a_move(word) for run in unknown for word in (*run, "".join(run))):
            return
        if kind := _kind(tokens, start, end, context):
            kind = kind if _is_public(tokens[start:end], context.story) else REMARK
            yield Segment(end, [Saying(kind, span=span_of(tokens, start, end))], context._replace(last=NOTE))


def worded(said: Sequence[Saying], text: str) -> list[Saying]:
    """Gives notes their text. Neighbours become one, and a cause is a part of it unless a clause answers the cause."""
    found: list[Saying] = []
    for each, after in zip_longest(said, said[1:]):
        if each.kind == CAUSE and after and after.kind in (CLAUSE, IMPLIED):
            continue
        if each.kind in (NOTE, CAUSE, REMARK):
            kind, (start, end) = REMARK if each.kind == REMARK else NOTE, each.span
            start = found.pop().span[0] if found and found[-1].kind == kind else start
            unclosed = text.count("(", start, end) - text.count(")", start, end)
            each = Saying(kind, Clause("", ("(" * -unclosed + text[start:end] + ")" * unclosed,)), (start, end))
        found.append(each)
    return found
