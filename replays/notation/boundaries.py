"""Where the parts of a sentence can end. Its tokens end with a `stop`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import takewhile

from .frames import FACINGS, OF_CARDS
from .tokens import PIECES, SIGNS, TOLD, Token, is_doing, is_told, morphology_of
from .vocabulary import PARTICLES

MAX_SPAN = 30  # words in one part
_FROM = tuple([particle for particle, cases in PARTICLES.items() if "from" in cases and len(particle) > 1])
_IN_NO_DEED = ("stop", "unknown", "not", "never", "wins", "loses", "concede", "round", "wave", "ceasefire")


def piece(tokens: Sequence[Token], start: int) -> list[Token]:
    """The words from here to the next sign."""
    return list(takewhile(lambda each: each.kind not in SIGNS, tokens[start:]))


def _bracket(tokens: Sequence[Token], at: int) -> list[Token]:
    return list(takewhile(lambda each: each.kind not in ("close", "stop"), tokens[at + 1 :]))


def is_bracketed(tokens: Sequence[Token], at: int) -> bool:
    before = [each.kind for each in tokens[:at] if each.kind in ("open", "close")]
    return before[-1:] == ["open"] and any(each.kind == "close" for each in tokens[at:])


def _describes(bracket: Sequence[Token], *, counted: bool) -> bool:
    """Whether words in brackets belong to the deed round them: they name its cards, or their place or facing."""
    kinds = {each.kind for each in bracket}
    names = kinds <= {*PIECES, "comma", "plus", "deck", "side", "manner", "bullet", "row"}
    return names and not (counted and "count" in kinds and "card" not in kinds)


def without_asides(tokens: Sequence[Token]) -> list[Token]:
    """Without the brackets within a deed that name nothing and do nothing, as in "Knight (3/10) attacks"."""
    found = list(tokens)
    for at in reversed([at for at, each in enumerate(tokens) if each.kind == "open" and at]):
        bracket = _bracket(found, at)
        end = at + len(bracket) + 2
        within = end < len(found) and found[end].kind not in SIGNS and not is_doing(found[at - 1])
        idle = not any(is_doing(each) or each.kind in ("card", "seat") for each in bracket)
        if within and idle and not _describes(bracket, counted=False):
            del found[at:end]
    return found


def _goes_past_comma(before: Token, after: Token, *, verb: bool, named: bool) -> bool:
    """After its verb, only a list goes on, or "the target is …"."""
    if not verb:
        needs_more = bool(before.cases) or before.kind == "seat"
        return (needs_more or not is_doing(after)) and (named or before.kind not in (*TOLD, "number"))
    kinds = {before.kind, after.kind}
    listed = len(kinds) == 1 or kinds <= {*OF_CARDS, "close", "plus", "seat"} or before.kind == "slot"
    return after.verbs == ("target",) or (listed and not is_doing(before))


def _can_end(tokens: Sequence[Token], at: int, *, verb: bool) -> bool:
    """Whether a deed can end with this word. Otherwise the word belongs to those that follow."""
    last, after = tokens[at], tokens[at + 1]
    if last.kind in SIGNS:
        return last.kind == "close"
    if after.kind in SIGNS:
        return True
    if after.kind == "not" and after.value != "not" and last.verbs:  # it denies a verb of its own
        return True
    if after.kind in ("not", "unknown"):  # such a word may take the verb back, as "thinks of" does
        return after.kind == "unknown" and last.ended and is_told(piece(tokens, at))
    if last.verbs and last.kind not in ("slot", "zone", "deck"):
        return True
    if last.kind in ("own", "rival", "seat") or (last.kind == "number" and after.kind in TOLD):
        return False
    if after.kind in (*TOLD, "number"):
        return verb or bool(last.cases) or after.kind != "outcome"
    if is_doing(after) and not verb:
        return bool({"end", "finish", "pass"} & {*after.verbs}) and last.kind == "count"
    if last.cases:
        return after.kind == "seat" or ("by" in last.cases and (verb or last.kind == "count"))
    return verb or after.kind == "seat" or last.kind in ("count", *FACINGS, *TOLD, "zone", "deck", "number")


def _another_follows(tokens: Sequence[Token], at: int) -> bool:
    return not tokens[at + 1].verbs and any(map(is_doing, piece(tokens, at + 1))) and not tokens[at].kind


def deed_ends(tokens: Sequence[Token], start: int) -> list[int]:
    """Where a deed that begins here can end, the farthest first."""
    ends, depth, first = list[int](), 0, 0
    verb = named = counted = False  # whether it has had its verb so far, a name, and a count of cards
    for at in range(start, min(len(tokens), start + MAX_SPAN)):
        token, before = tokens[at], tokens[at - 1]
        kind = token.kind
        depth += (kind == "open") - (kind == "close")
        if (
            depth < 0
            or kind in _IN_NO_DEED
            or (kind == "heading" and at == start)
            or (kind == "comma" and not depth and not _goes_past_comma(before, tokens[at + 1], verb=verb, named=named))
            or (kind == "open" and not _describes(_bracket(tokens, at), counted=counted))
            or (kind == "colon" and before.kind in ("card", "skill", "number") and not verb)
            or (kind == "seat" and "subject" in token.cases and verb and named)
            or (kind == "card" and counted and is_doing(before))
            or (before.ended and verb and named and not (token.verbs or depth or kind in ("heading", "close")))
        ):
            break
        verb, named, counted = verb or is_doing(token), named or kind in PIECES, counted or kind == "count"
        if not depth and _can_end(tokens, at, verb=verb):
            ends.append(at + 1)
            # Between two verbs, nouns belong to the later one if the earlier has its own.
            first = at + 1 if not first and named and is_doing(token) and _another_follows(tokens, at) else first
    return sorted(ends, key=lambda end: (end != first, -end))


def is_reason(token: Token) -> bool:
    """Whether an unknown word ends as a reason does that is given before a move."""
    word = token.value
    return token.kind == "unknown" and word.endswith(morphology_of(word).links) and not word.endswith(_FROM)


def remark_ends(tokens: Sequence[Token], start: int) -> Iterator[int]:
    """Where a remark that begins here can end, the nearest first. With a verb, it names and counts nothing."""
    words = piece(tokens, start)
    zones = sum(each.kind == "zone" for each in words) > 1 and all(
        "discard" in each.verbs or "destroy" in each.verbs for each in words if not each.kind
    )
    idle = (zones or is_bracketed(tokens, start)) and not any(each.kind in PIECES for each in words)
    for at in range(start, min(len(tokens) - 1, start + MAX_SPAN)):
        last, after = tokens[at], tokens[at + 1]
        if last.kind == "stop" or (is_doing(last) and not (idle or (last.kind and is_bracketed(tokens, at)))):
            return
        linked = is_reason(last) and after.kind != "unknown"
        closes = (last.kind in (*TOLD, "not", "number") or last.ended) and (not last.cases or after.kind == "seat")
        goes_on = after.kind in (*TOLD, "number", "not", "each", "unknown", "left")
        if last.kind not in SIGNS and (after.kind in SIGNS or linked or (closes and not goes_on)):
            yield at + 1


def run_ends(tokens: Sequence[Token], start: int, kinds: Sequence[str]) -> range:
    """The ends of the runs of such words that begin here, the farthest first."""
    end, stop = start, min(len(tokens) - 1, start + MAX_SPAN)
    while end < stop and (tokens[end].kind in kinds or tokens[end].verbs == ("perform",)):
        end += 1
    return range(end, start, -1)
