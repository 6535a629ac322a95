"""Reads the name with which a part begins: "Ran's ability", "with Capacitor", "uses Smoke", a bare "Rapid Charge"."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...domain.core.grammar import Cause
from ...domain.core.moves import Clause
from .asked import Awaited, asked_by
from .boundaries import piece
from .deeds import CAUSE, CLAUSE, MOVE, Discourse, WrittenDeed
from .frames import Filled
from .parts import Saying, Segment, done, span_of
from .tokens import Token, is_doing

_NAMES = ("card", "gun", "gunner", "skill", "slot", "effect")


def _named(tokens: Sequence[Token], at: int, context: Discourse) -> tuple[Cause, int, tuple[str, ...]] | None:
    """The cause that begins here, its end, and the cases of its particle."""
    seat = context.speaker or context.seat
    if tokens[at].kind == "seat" and tokens[at].cases in ((), ("subject",), ("of",)):
        seat, at = tokens[at].value, at + 1 + (tokens[at + 1].kind in ("comma", "colon"))
    if (name := tokens[at]).kind not in _NAMES or not seat:
        return None
    end = at + (name.kind != "effect")
    by_effect = tokens[end].kind == "effect"
    end += by_effect
    cases = tokens[end - 1].cases
    activated = not tokens[end].kind and not {"perform", "play", "show"}.isdisjoint(tokens[end].verbs)
    listed = not (by_effect or cases) and tokens[end].kind == "comma" and tokens[end + 1].kind == name.kind
    if listed or cases in (("to",), ("and",), ("from",)) or (cases == ("object",) and not activated):
        return None
    by = cases[:1] in (("by",), ("subject",))
    return Cause(name.value * (name.kind != "effect"), seat, by_effect, by, activated), end + activated, cases


def _is_object(rest: Sequence[Token], asked: Sequence[Awaited], *, more: bool) -> bool:
    """Whether a bare name belongs to the word after it. A verb may instead begin what goes with the card."""
    first = rest[0]
    begins = more and not {"pay", *(each.word for each in asked)}.isdisjoint(first.verbs)
    return first.kind in ("unknown", "times") or (is_doing(first) and not begins)


def causes(tokens: Sequence[Token], start: int, context: Discourse) -> Iterator[Segment]:
    story, (cause, end, cases) = context.story, _named(tokens, start, context) or (None, 0, ())
    if not cause or not (clause := story.grammar.cause(cause, story)):
        return
    rest = piece(tokens, end + (tokens[end].kind == "colon" and tokens[end + 1].kind == "not"))
    denied = any(each.kind in ("not", "never") for each in rest)
    asked, span = asked_by(clause, story), span_of(tokens, start, end)
    if clause.word:  # to name the card is to play it
        if context.joined or (denied and not cause.activated):
            return
        bare = bool(rest and clause.args) and not cause.activated
        more = bare and (len(rest) > 1 or tokens[end + 1].kind == "colon")
        unmarked = rest and clause.args and not tokens[end - 1].ended and "by" not in cases
        if not (unmarked and _is_object(rest, asked, more=more)):
            kind = CLAUSE if clause.word in story.grammar.clauses else MOVE
            part = done(WrittenDeed(kind, clause.word, Filled((clause,)), cause.seat), span, end, context)
            yield part._replace(context=part.context._replace(last=CAUSE)) if bare else part
    elif cause.by_effect or cases != ("object",):  # a power is at work without a move
        speaker = cause.seat if "subject" in tokens[start].cases and tokens[start].kind == "seat" else clause.seat
        after = context._replace(cause=clause, speaker=speaker, lead=context.lead or cause.seat, last=CAUSE, verb="")
        # If nothing more is said of it, its offer is taken, and the rules ask for the rest.
        uses = [each for each in asked if not denied and (each.word == "use" or end + 1 == len(tokens))]
        use = Filled((Clause("use", (clause.card,), clause.seat),))
        if uses:
            yield done(WrittenDeed(CLAUSE, "use", use, cause.seat, uses[0]), span, end, after)
        else:
            yield Segment(end, [Saying(CAUSE, span=span)], after)
