"""Reads a Korean or Japanese sentence from left to right, part by part.

A part is a heading, a report, a cause ("with Rapid Charge"), a deed or a remark, tried in that order. Every word must
belong to one. Where a part leaves out its subject or its verb, what the record has said before supplies it.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...domain.core.moves import Clause
from ...domain.core.seats import RIVAL
from . import reports
from .boundaries import deed_ends, piece, run_ends, without_asides
from .causes import causes
from .deeds import CLAUSE, MOVE, DeedReader, Discourse
from .parts import HEADING, NOTE, REMARK, Saying, Segment, Span, done, span_of
from .remarks import remarks, worded
from .tokens import SIGNS, TOLD, Token, is_doing
from .vocabulary import Dictionary

MAX_SENTENCE = 300  # characters between two semicolons
PASSING = ("state", "again")  # "the Knight that was just recruited". Only a question rests on such words


class Unclear(Exception):
    """A sentence that has no reading, or several for one `span` of its text."""

    def __init__(self, readings: Sequence[Sequence[Saying]] = (), span: Span = (0, 0)) -> None:
        self.readings = readings
        self.span = span


class Sentence:
    def __init__(self, text: str, tokens: Sequence[Token], vocabulary: Dictionary) -> None:
        self.text = text
        self.tokens = [*without_asides([each for each in tokens if each.kind not in PASSING]), Token("stop", "")]
        self.vocabulary = vocabulary
        self.grammar = vocabulary.grammar
        self.failed: set[tuple[int, str, bool, str]] = set()

    def read(self, context: Discourse) -> list[Saying]:
        kinds, whole = {each.kind for each in self.tokens}, [Saying(REMARK, Clause("", (self.text,)))]
        if context.setting_up and self._is_about_set_up(kinds):
            return whole
        first = next((each for each in self.tokens if each.kind not in SIGNS), self.tokens[-1])
        if first.kind == "seat" and first.cases in ((), ("subject",)):
            context = context._replace(speaker=first.value, lead=first.value)
        if "unreal" in kinds or (said := self._from(0, context)) is None:
            raise Unclear
        return worded(said, self.text) or whole

    def _is_about_set_up(self, kinds: set[str]) -> bool:
        """Such as "each player draws five cards" or "Red's first hand: …", which no move stands for."""
        dealt = self.grammar.dealt
        cards = sum(int(each.value) if each.kind == "count" else each.kind == "card" for each in self.tokens)
        drawn = all("draw" in each.verbs for each in self.tokens if is_doing(each))
        if dealt and drawn and "slot" not in kinds and ("dealt" in kinds or cards >= dealt - 1):
            return True
        return bool(kinds & {"both", "each"}) and kinds.isdisjoint(("card", "gun", "seat"))

    def _parts(self, start: int, context: Discourse) -> Iterator[Segment]:
        if not context.fronted:
            yield from self._recalled(start, context)
            opens = context.last in ("", HEADING) or (context.setting_up and self.tokens[start].kind == "first")
            yield from self._headings(start, context) if opens and not context.joined else ()
            yield from self._reports(start, context)
        yield from causes(self.tokens, start, context)
        yield from self._deeds(start, context)
        if not context.fronted:
            yield from () if context.last else self._facts(start, context)
            yield from remarks(self.tokens, start, context, self.vocabulary)

    def _from(self, start: int, context: Discourse) -> list[Saying] | None:
        while start < len(self.tokens) and self.tokens[start].kind in SIGNS:
            start += 1
        if start == len(self.tokens):
            return None if context.fronted else []
        state = (start, context.last, bool(context.fronted), context.cause.card)
        for part in self._parts(start, context) if state not in self.failed else ():
            if (rest := self._from(part.end, part.context)) is not None:
                return [*part.said, *rest]
        self.failed.add(state)
        return None

    def _recalled(self, start: int, context: Discourse) -> Iterator[Segment]:
        """Words such as "against Red's shot" or "the shot is blocked" speak of the last move, and make no new one."""
        tokens, move = self.tokens, context.story.move
        end = max(run_ends(tokens, start, ("seat", "rival", "gun", "card", "skill")), default=start)
        named = {each.value for each in tokens[start:end]}
        if move.word in tokens[end].verbs and named <= {*move.args, move.seat, "rival"}:
            undone = context.last and tokens[end + 1].kind == "outcome"
            if undone or tokens[end].cases == ("to",):
                yield Segment(end + 1, (), context)

    def _deeds(self, start: int, context: Discourse) -> Iterator[Segment]:
        precedes = self.grammar.precedes
        for end in deed_ends(self.tokens, start):
            found, span = DeedReader(self.tokens, start, end, context).deeds(), span_of(self.tokens, start, end)
            if len(found) > 1:
                raise Unclear([[Saying(each.kind, clause) for clause in each.filled.clauses] for each in found], span)
            for deed in found:
                if context.fronted and deed.head.word not in precedes[context.fronted[0].word]:
                    continue
                # It may wait for the next move, unless it is clear that it goes with the last one.
                closed = context.last and self.tokens[end].kind in SIGNS
                settled = deed.kind == CLAUSE and (closed or deed.verb in self.grammar.moves)
                if deed.verb in precedes and not (context.fronted or settled):
                    fronted = (deed.head._replace(word=deed.verb),)
                    yield Segment(end, (), context._replace(fronted=fronted, speaker=deed.subject or context.speaker))
                yield done(deed, span, end, context)

    def _headings(self, start: int, context: Discourse) -> Iterator[Segment]:
        tokens = self.tokens
        for end in run_ends(tokens, start, reports.IN_A_HEADING):
            last, whole = tokens[end - 1].kind, end + 1 == len(tokens)
            unknown = [each.value for each in tokens[start:end] if each.kind == "unknown"]
            closed = tokens[end].kind in SIGNS or last in SIGNS or (last in reports.HEADINGS and not unknown)
            heading = reports.heading_in(tokens[start:end], whole=whole) if closed else None
            if heading and not any(map(self.vocabulary.may_hide_a_move, unknown)):
                said, after = self._below(heading, context, whole=whole)
                yield Segment(end, [*said, Saying(REMARK, span=span_of(tokens, start, end))], after)

    def _below(self, heading: Clause, context: Discourse, *, whole: bool) -> tuple[list[Saying], Discourse]:
        """A heading says whose turn it is, and in which row. It also ends a turn that would not end by itself."""
        story, grammar, move = context.story, self.grammar, context.story.move
        seat = heading.seat * (not heading.word or not context.setting_up)
        seat = seat or (RIVAL[move.seat] if move.word == grammar.ending and not grammar.automatic else "")
        row = grammar.compounds.get((heading.args[0], ""), heading.args[0]) if heading.args else story.row * bool(seat)
        playing = story.turn and move.word not in ("", grammar.ending, *grammar.opening)
        over = grammar.automatic and playing and (whole or row != story.row)
        passes = grammar.meant(Clause("finish", (), move.seat), story, True) if over else ()
        said = [Saying(MOVE, each) for each in passes if each.word]
        said.append(Saying(HEADING, Clause(heading.word, (seat, row), heading.seat)))
        story = story._replace(turn=0, row=row, open=False)
        return said, Discourse(story, seat, setting_up=context.setting_up, last=HEADING)

    def _reports(self, start: int, context: Discourse) -> Iterator[Segment]:
        """Who has won, and the players' scores."""
        tokens, tallies = self.tokens, self.grammar.tallies
        for end in run_ends(tokens, start, reports.IN_A_RESULT):
            if tokens[end].kind != "not" and (result := reports.result_in(tokens[start:end], context.lead)):
                yield Segment(end, [Saying("result", result, span_of(tokens, start, end))], context._replace(last=NOTE))
        measured = tokens[start - 1].kind == "colon" and tokens[start - 2].kind in TOLD  # "damage: Red 3"
        for end in run_ends(tokens, start, reports.IN_A_SCORE) if tallies and not measured else ():
            last = tokens[end - 1]
            closed = tokens[end].kind in (*SIGNS, "seat", "heading") or last.kind in SIGNS or "by" in last.cases
            if closed and (scores := reports.scores(tokens[start:end])):
                facts = tuple([f"{seat}.{tallies[0]}={number}" for seat, number in scores])
                yield Segment(end, [Saying("see", Clause("see", facts))], context._replace(last=NOTE))

    def _facts(self, start: int, context: Discourse) -> Iterator[Segment]:
        """Without `see`, only a number or a corpse is a fact: a slot and a card could be a move that lacks its verb."""
        start += 2 * (self.tokens[start].kind == "seat" and self.tokens[start + 1].kind in ("comma", "colon"))
        *about, value = words = piece(self.tokens, start) or [self.tokens[-1]]
        owner = (context.lead or context.seat) * ("subject" in words[0].cases)  # "as the hand has one card, …"
        counted = value.kind in ("number", "count", "corpse") and about and about[-1].kind != "gun"
        dealt = any(is_doing(each) or each.kind in ("outcome", "heal", "life") or "to" in each.cases for each in about)
        if counted and not dealt and (fact := reports.fact_in(words, owner)):
            yield Segment(start + len(words), [Saying("see", Clause("see", fact))], context._replace(last=NOTE))
