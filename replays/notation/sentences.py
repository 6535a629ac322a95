"""Reads a Korean or Japanese sentence: its clauses, in any order, each with its verb first or last."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ...domain.core.grammar import Frame
from ...domain.core.moves import Clause
from ...domain.core.seats import Seat
from . import reports
from .frames import SIGNS, Filled, fill, phrases_of
from .lexicon import Lexicon
from .tokens import Token, Vocabulary, tokens_of

MAX_SENTENCE = 300  # characters between two semicolons
MAX_SPAN = 40  # words in one clause
MOVE, CLAUSE, NOTE, HEADING = "move", "clause", "note", "heading"
_BREAKS = (*SIGNS, "arrow")


class Said(NamedTuple):
    """One thing that a sentence says."""

    kind: str  # one of the four above, `see` or `result`
    clause: Clause


class Context(NamedTuple):
    move: Clause | None = None  # the one that the sentence may go on with
    previous: Clause | None = None  # that move's last clause so far
    seat: Seat = ""  # whose move it is, if it names nobody
    answering: Seat = ""  # whose clause it is, if it names nobody
    joined: bool = False  # a semicolon or its indentation has made it a part of that move


class Unclear(Exception):
    """A sentence of known words that has no reading, or several for one `span` of its text."""

    def __init__(self, verb: str = "", readings: Sequence[Sequence[Said]] = (), span: tuple[int, int] = (0, 0)) -> None:
        self.verb = verb
        self.readings = readings
        self.span = span


class _Option(NamedTuple):
    kind: str
    filled: Filled
    tag: str = ""

    @property
    def head(self) -> Clause:
        return self.filled.clauses[0]


class _Span(NamedTuple):
    """The readings of one clause's words."""

    options: Sequence[_Option] = ()
    report: Said | None = None
    place: tuple[int, int] = (0, 0)  # in the text
    leads: bool = False  # no comma parts it from the next


class Sentences:
    def __init__(self, names: Lexicon) -> None:
        self.rules = names.rules
        self.grammar = names.rules.title.words.grammar
        self.vocabulary = Vocabulary(names)

    def tokens(self, text: str, players: Mapping[str, Seat]) -> list[Token]:
        return tokens_of(text, self.vocabulary, players)

    def read(self, text: str, tokens: Sequence[Token], context: Context) -> list[Said]:
        spans = self._spans(text, tokens, 0, context, set())
        if spans is None:
            verbs = [word for each in reversed(tokens) for word in each.verbs if word in self.grammar.moves]
            raise Unclear(verbs[0] if verbs else "")
        return self._said(spans, context)

    def facts(self, tokens: Sequence[Token]) -> tuple[str, ...]:
        """The facts of a `set` or a `see`, with commas between them. An owner holds until another is named."""
        found, start, seat = list[str](), 0, ""
        while start < len(tokens):
            ends = range(start + 1, min(len(tokens), start + MAX_SPAN) + 1)
            facts = ((reports.fact_in(tokens[start:end], seat), end) for end in reversed(ends))
            fact, start = next((each for each in facts if each[0]), ((), 0))
            if not fact:
                return ()
            found += fact
            seat = fact[0][0] if fact[0][1] == "." else seat
        return tuple(found)

    # Cutting a sentence into clauses

    def _spans(
        self, text: str, tokens: Sequence[Token], start: int, context: Context, failed: set[int]
    ) -> list[_Span] | None:
        """Each clause is as long as it can be. One ends at a verb, a sign or a heading's word."""
        while start < len(tokens) and tokens[start].kind in _BREAKS:
            start += 1
        if start == len(tokens):
            return []
        for end in range(min(len(tokens), start + MAX_SPAN), start, -1) if start not in failed else ():
            last, comma = tokens[end - 1], end == len(tokens) or tokens[end].kind in _BREAKS
            if not (comma or last.verbs or last.kind in reports.HEADINGS) or (last.kind in SIGNS and not comma):
                continue
            if span := self._span(text, tokens[start:end], context, first=not start):
                after = context
                if span.options:
                    seat = span.options[-1].head.seat
                    moves = all(each.kind == MOVE for each in span.options) or not start
                    after = context._replace(seat=seat if moves else context.seat or seat, answering=seat)
                elif span.report and span.report.kind == HEADING and not span.report.clause.word:
                    after = context._replace(seat=span.report.clause.seat)
                if (rest := self._spans(text, tokens, end, after, failed)) is not None:
                    return [span._replace(place=(tokens[start].start, last.end), leads=not comma), *rest]
        failed.add(start)
        return None

    def _span(self, text: str, tokens: Sequence[Token], context: Context, *, first: bool) -> _Span | None:
        if options := list(dict.fromkeys(self._options(tokens, context))):
            return _Span(options)
        report = self._report(text, tokens, context, first=first)
        return _Span(report=report) if report else None

    def _report(self, text: str, tokens: Sequence[Token], context: Context, *, first: bool) -> Said | None:
        if result := reports.result_in(tokens):
            return Said("result", result)
        if first and not context.joined and reports.is_heading(tokens):
            seats, leads = {each.value for each in tokens if each.kind == "seat"}, reports.first_player(tokens)
            return Said(HEADING, Clause("first" * bool(leads), (), leads or (seats.pop() if len(seats) == 1 else "")))
        # After a move, "damage 3" may be what it dealt or the total.
        total = first or any(each.kind == "left" for each in tokens)
        aimed = any(each.kind == "outcome" or "to" in each.cases for each in tokens[:-1])
        dealt = reports.is_outcome(tokens) and (aimed or not total)
        if not dealt and (fact := reports.fact_in(tokens, "")) and self._is_counted(tokens):
            return Said("see", Clause("see", fact))
        if reports.is_outcome(tokens):
            return Said(NOTE, Clause("", (text[tokens[0].start : tokens[-1].end],)))
        return None

    @staticmethod
    def _is_counted(tokens: Sequence[Token]) -> bool:
        """Without `see`, only a number or a corpse is a fact: a slot and a card could be a move that lacks its verb."""
        said = [each for each in tokens if each.kind not in (*SIGNS, "filler", "left")]
        doing = any(each.verbs and each.kind not in ("zone", "slot") for each in said) or said[-2].kind == "gun"
        return said[-1].kind in ("number", "count", "corpse") and not doing

    # One clause

    def _options(self, tokens: Sequence[Token], context: Context) -> Iterator[_Option]:
        tables = [(CLAUSE, self.grammar.clauses), *[(MOVE, self.grammar.moves)] * (not context.joined)]
        for at, verb in enumerate(tokens):
            for word in verb.verbs:
                for kind, frames in tables:
                    seat = context.answering or context.seat if kind == CLAUSE else context.seat
                    if word in frames and (option := self._option(kind, word, frames[word], tokens, at, seat)):
                        yield option

    def _option(
        self, kind: str, word: str, frame: Frame, tokens: Sequence[Token], at: int, seat: Seat
    ) -> _Option | None:
        others: list[Token] = []
        for index, each in enumerate(tokens):
            taken = each.kind != each.value and any(each.kind in role.kinds for role in frame.roles)
            if index == at or (not taken and any(verb in (word, *frame.helpers) for verb in each.verbs)):
                later = tokens[index + 1 :]
                if _stands_alone(tokens, index, at):
                    return None
                if later and later[0].kind == "comma" and any(other.verbs or other.kind == "seat" for other in later):
                    return None  # another clause begins there
                others += [each._replace(kind="colon", cases=())] * (index == at)
            elif each.kind:
                others.append(each)
            else:
                return None
        seat, others = _subject(others, seat, aimed=word in ("target", "choose"))
        tag, others = self._tag(others)
        filled = fill(word, frame, phrases_of(others, seat), seat)
        return _Option(kind, filled, tag) if filled and seat and (kind == CLAUSE or not tag) else None

    def _tag(self, tokens: list[Token]) -> tuple[str, list[Token]]:
        """The card that a clause answers: "by Ran's effect"."""
        if tokens and tokens[0].kind == "effect" and "by" in tokens[0].cases:
            return "", tokens[1:]
        if len(tokens) > 1 and tokens[1].kind == "effect" and "by" in tokens[1].cases:
            card = tokens[0].value
            if card in self.rules.cards or card in self.rules.shared:
                return card, tokens[2:]
        return "", tokens

    # Which clauses are moves

    def _said(self, spans: Sequence[_Span], context: Context) -> list[Said]:
        said: list[Said] = []
        move, previous, same_line, fronted = context.move, context.previous, context.joined, list[Clause]()
        for index, span in enumerate(spans):
            if span.report:
                said.append(span.report)
                continue
            following = [option.head for each in spans[index + 1 : index + 2] for option in each.options]
            if (span.leads or not same_line) and (early := self._fronted(span.options, following)):
                fronted.append(early.head)
                continue
            kind, filled, tag = self._chosen(span, move, same_line=same_line)
            said += [Said("see", Clause("see", filled.facts))] * bool(filled.facts and kind == MOVE)
            for clause in filled.clauses:
                previous = self.grammar.meant(previous or clause, clause._replace(card=tag), self.rules)
                said.append(Said(kind, previous))
                move = previous if kind == MOVE else move
            for clause in (*fronted, *filled.answers):
                previous = self.grammar.meant(
                    previous or clause, clause._replace(seat=filled.clauses[0].seat), self.rules
                )
                said.append(Said(CLAUSE, previous))
            same_line, fronted = True, []
        return said

    def _fronted(self, options: Sequence[_Option], following: Sequence[Clause]) -> _Option | None:
        for option in options:
            verbs = self.grammar.precedes.get(option.head.word, ()) if option.kind == CLAUSE else ()
            if any(each.word in verbs for each in following):
                return option
        return None

    def _chosen(self, span: _Span, move: Clause | None, *, same_line: bool) -> _Option:
        grammar, rules = self.grammar, self.rules
        moves = [each for each in span.options if each.kind == MOVE]
        clauses = [each for each in span.options if each.kind == CLAUSE]
        chosen = [each for each in clauses if move and grammar.follows(move, each.head, same_line, rules)]
        chosen = chosen or moves or clauses
        # A verb that can help another gives way to it, and so does the most general one.
        frames = grammar.moves if chosen is moves else grammar.clauses
        helping = {"use", *(word for each in chosen for word in frames[each.head.word].helpers)}
        chosen = [each for each in chosen if each.head.word not in helping] or chosen
        option, count = chosen[0], len(chosen[0].filled.clauses)
        heads = dict.fromkeys(grammar.meant(each.head, each.head, rules) for each in chosen)
        readings = [[head] * count for head in heads]
        if option.kind == MOVE and not option.filled.faced and len(readings) == 1:
            ways = [grammar.readings(each, rules) for each in option.filled.clauses]
            readings = [[way[0] for way in ways], [way[-1] for way in ways]][: max(map(len, ways))]
        if len(readings) > 1:
            raise Unclear("", [[Said(option.kind, each) for each in way] for way in readings], span.place)
        return option


def _stands_alone(tokens: Sequence[Token], index: int, at: int) -> bool:
    """Whether a verb ends a clause of its own, although it could go with the one `at` another place."""
    if not any(each.verbs and each.kind != "slot" for each in tokens[index + 1 :]):
        return False
    if index == at:
        return tokens[index].ended and not tokens[index + 1].verbs
    has_object = any(each.kind in ("card", "skill") and each.kind != each.value for each in tokens[:index])
    return has_object and index < at and (tokens[index].ended or index + 1 < at)


def _subject(tokens: list[Token], seat: Seat, *, aimed: bool) -> tuple[Seat, list[Token]]:
    """Who acts, and the other words. Before a target, a bare name is the target's owner."""
    words = [index for index, each in enumerate(tokens) if each.kind not in (*SIGNS, "filler", "first", "heading")]
    marked = [index for index in words if tokens[index].kind == "seat" and "subject" in tokens[index].cases]
    for index in marked or words[:1]:
        token, alone = tokens[index], sum(each.kind == "seat" for each in tokens) == 1
        owns = aimed and (alone or token.cases == ("of",))
        acts = not token.cases or (token.cases == ("of",) and (not seat or not index or token.value == seat))
        if token.kind == "seat" and (marked or (acts and not owns)):
            return token.value, [each for at, each in enumerate(tokens) if at != index and (at > index or at in words)]
    return seat, tokens
