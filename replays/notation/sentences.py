"""Reads a Korean or Japanese sentence: its clauses, in any order, each with its verb first or last."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from ...domain.core.grammar import Frame
from ...domain.core.moves import Clause
from ...domain.core.seats import Seat
from . import reports
from .frames import SIGNS, Filled, fill, phrases_of
from .lexicon import Lexicon
from .tokens import Token, UnknownWord, Vocabulary, tokens_of, unknown_words

MAX_SENTENCE = 300  # characters between two semicolons
MAX_SPAN = 40  # words in one clause
MOVE, CLAUSE, NOTE, HEADING = "move", "clause", "note", "heading"
IMPLIED = "implied"  # a move that its clause announces, and that a later line may name again
_BREAKS = (*SIGNS, "arrow")


class Said(NamedTuple):
    """One thing that a sentence says."""

    kind: str  # one of those above, `see` or `result`
    clause: Clause


class Context(NamedTuple):
    move: Clause | None = None  # the one that the sentence may go on with
    previous: Clause | None = None  # that move's last clause so far
    seat: Seat = ""  # whose move it is, if it names nobody
    answering: Seat = ""  # whose clause it is, if it names nobody
    joined: bool = False  # a semicolon or its indentation has made it a part of that move
    setting_up: bool = False  # play has not begun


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

    def tokens(self, text: str, players: Mapping[str, Seat], *, lenient: bool = False) -> list[Token]:
        return tokens_of(text, self.vocabulary, players, lenient=lenient)

    def read(self, text: str, players: Mapping[str, Seat], context: Context) -> list[Said]:
        try:
            return self._read(text, self.tokens(text, players), context)
        except UnknownWord:
            # What a move did may be told in any words, but for one that may be a slip of a verb.
            with suppress(UnknownWord, Unclear):
                tokens = self.tokens(text, players, lenient=True)
                said = self._read(text, tokens, context)
                if not any(map(self.vocabulary.may_be_a_slip, unknown_words(text, tokens))):
                    return said
            raise

    def _with_verb(self, tokens: Sequence[Token]) -> list[Token]:
        """The tokens with the verb that one of the first implies, as an action card implies playing it."""
        for at, each in enumerate(tokens[:5]):
            card = self.rules.cards.get(self.rules.shared.get(each.value, (each.value,))[0])
            verb = self.grammar.implied.get(card.kind if card else each.kind) if card or each.kind != "skill" else ""
            later = tokens[at + 1 :]
            # A card that stays in play may be named for what it has just done.
            passive = card and card.kind == "function" and any(other.kind in ("outcome", "colon") for other in later)
            if each.verbs and each.kind != "slot":
                break
            if verb and not passive and (not card or (at == 1 and tokens[0].kind == "seat" and not each.cases)):
                at += each.kind != "arrow"
                return [*tokens[:at], Token("", "", (verb,), each.end, each.end), *tokens[at:]]
        return []

    def _last_verb(self, tokens: Sequence[Token], context: Context) -> str:
        """ "Two cards from the deck to the voltage" needs no verb, and nor does a name beside a leader in set-up."""
        nouns = [each for each in tokens if each.kind not in (*SIGNS, "count", "filler")]
        if self.grammar.dealt and [each.kind for each in nouns] == ["seat", "card"] and tokens[-1].kind == "card":
            return self.grammar.opening[0] if context.setting_up else ""
        last = nouns[-1] if nouns and "to" in nouns[-1].cases else None
        return self.grammar.destinations.get(last.value if last.kind == "zone" else last.kind, "") if last else ""

    def _read(self, text: str, tokens: Sequence[Token], context: Context) -> list[Said]:
        if context.setting_up and any(each.kind == "both" for each in tokens):
            return [Said(HEADING, Clause(""))]
        tokens = _distributed(tokens)
        spans = self._spans(text, tokens, 0, context, set())
        third = tokens[2] if len(tokens) > 3 else None
        priced = third and "pay" in third.verbs and not (third.cases or third.ended)
        labelled = third and third.kind in ("colon", "arrow") and tokens[1].kind == "card"
        if (
            (priced or labelled or not (spans and spans[0].options))
            and not context.joined
            and (whole := self._with_verb(tokens))
        ):
            spans = self._spans(text, whole, 0, context, set()) or spans
        if spans is None and (verb := self._last_verb(tokens, context)):
            spans = self._spans(text, [*tokens, Token("", "", (verb,), len(text), len(text))], 0, context, set())
        if spans is None:
            verbs = [word for each in reversed(tokens) for word in each.verbs if word in self.grammar.moves]
            raise Unclear(verbs[0] if verbs else "")
        said = self._said(spans, context)
        dealing = context.setting_up and [each.clause.word for each in said] == ["draw"] * (self.grammar.dealt or -1)
        return [Said(HEADING, Clause(""))] if dealing and said else said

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
        """Each clause is as long as it can be. A number stays with what it measures."""
        while start < len(tokens) and tokens[start].kind in _BREAKS:
            start += 1
        if start == len(tokens):
            return []
        for end in range(min(len(tokens), start + MAX_SPAN), start, -1) if start not in failed else ():
            last, comma = tokens[end - 1], end == len(tokens) or tokens[end].kind in _BREAKS
            if not comma and (last.kind in SIGNS or (last.kind == "number" and tokens[end].kind in reports.TOLD)):
                continue
            rest_of_clause = takewhile(lambda each: each.kind not in ("comma", "seat", "number"), tokens[end:])
            if not comma and (last.kind == "not" or any(each.kind == "not" for each in rest_of_clause)):
                continue
            parted = comma or last.verbs or last.ended or last.kind in reports.HEADINGS
            parted = parted or _begins_a_clause(tokens[end - 1 :])
            if span := self._span(text, tokens[start:end], context, first=not start):
                after = context
                if span.options:
                    seat = span.options[-1].head.seat
                    moves = all(each.kind == MOVE for each in span.options) or not start
                    after = context._replace(seat=seat if moves else context.seat or seat, answering=seat)
                elif span.report and span.report.kind == HEADING and not span.report.clause.word:
                    after = context._replace(seat=span.report.clause.seat)
                rest = self._spans(text, tokens, end, after, failed)
                told = span.report and not last.cases and last.kind in (*reports.TOLD, "number", "not", "wins")
                if rest is not None and (parted or told or (rest[0].report and not span.report)):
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
        note = Said(NOTE, Clause("", (_whole(text[tokens[0].start : tokens[-1].end]),)))
        (label, scores), tallies = reports.scores(tokens), self.grammar.tallies
        if scores and tallies and label in ("", *tallies):
            return Said("see", Clause("see", tuple([f"{seat}.{label or tallies[0]}={each}" for seat, each in scores])))
        if (scores and not label) or reports.is_denial(tokens):
            return note
        if first and not context.joined and reports.is_heading(tokens):
            seats, leads = {each.value for each in tokens if each.kind == "seat"}, reports.first_player(tokens)
            return Said(HEADING, Clause("first" * bool(leads), (), leads or (seats.pop() if len(seats) == 1 else "")))
        # After a move, "damage 3" may be what it dealt or the total.
        total = first or any(each.kind == "left" for each in tokens)
        aimed = any(each.kind == "outcome" or "to" in each.cases for each in tokens[:-1])
        aimless = not (first and reports.is_blow(tokens))
        outcome = (
            aimless and reports.is_outcome(tokens) and not any(each.value in self.grammar.tallies for each in tokens)
        )
        dealt = outcome and (aimed or not total)
        if not dealt and (fact := reports.fact_in(tokens, "")) and self._is_counted(tokens):
            return Said("see", Clause("see", fact))
        return note if outcome or reports.is_aside(text, tokens) else None

    def _is_counted(self, tokens: Sequence[Token]) -> bool:
        """Without `see`, only a number or a corpse is a fact: a slot and a card could be a move that lacks its verb."""
        said = [each for each in tokens if each.kind not in (*SIGNS, "filler", "left", "points")]
        doing = any(each.verbs and each.kind not in ("zone", "slot") for each in said) or said[-2].kind == "gun"
        # A hero's life may be what it has left, or what it began with.
        unsure = any(each.kind == "unknown" or (each.kind == "life" and not self.grammar.tallies) for each in said)
        return said[-1].kind in ("number", "count", "corpse") and not doing and not unsure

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
        if tokens[at].kind == "effect" and "by" in tokens[at].cases:
            return None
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
        tag, untagged = self._tag(others)
        filled = fill(word, frame, phrases_of(untagged, seat), seat)
        if tag and not filled:  # "by Nue's effect, loads a card"
            filled = fill(word, frame, phrases_of([others[0]._replace(cases=("to",)), *untagged], seat), seat)
        if filled and word in ("target", "choose") and not filled.clauses[0].args:
            return None
        return _Option(kind, filled, tag) if filled and seat and (kind == CLAUSE or not tag) else None

    def _tag(self, tokens: list[Token]) -> tuple[str, list[Token]]:
        """The card that a clause answers: "by Ran's effect"."""
        if tokens and tokens[0].kind == "effect" and "by" in tokens[0].cases:
            return "", tokens[1:]
        labelled = len(tokens) > 2 and tokens[1].kind == "colon" and not tokens[1].verbs and tokens[0].kind == "card"
        if len(tokens) > 2 and tokens[0].kind == "card" and tokens[0].cases[:1] == ("by",) and tokens[1].kind == "gun":
            return tokens[0].value, tokens[1:]
        if len(tokens) > 1 and (labelled or (tokens[1].kind == "effect" and tokens[1].cases[:1] in ((), ("by",)))):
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
            if kind == CLAUSE and (word := self.grammar.begins(move, filled.clauses[0]._replace(card=tag), self.rules)):
                move = previous = Clause(word, (), filled.clauses[0].seat)
                said.append(Said(IMPLIED, move))
                tag = ""
            for clause in filled.clauses:
                if clause.word not in self.rules.title.words.clauses and kind == CLAUSE and not clause.args and fronted:
                    continue  # "draws two cards and refills the hand"
                previous = self.grammar.meant(previous or clause, clause._replace(card=tag), self.rules)
                said.append(Said(kind, previous))
                move = previous if kind == MOVE else move
            for clause in (*fronted, *filled.answers):
                previous = self.grammar.meant(
                    previous or clause, clause._replace(seat=filled.clauses[0].seat), self.rules
                )
                said.append(Said(CLAUSE, previous))
            if kind == CLAUSE and self.grammar.begins(None, filled.clauses[0], self.rules):
                said = [Said(IMPLIED, each.clause) if each == (MOVE, move) else each for each in said]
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
        if not (chosen or moves or same_line):  # on a line of its own, it is a move that lacks something
            clauses = [
                each for each in clauses if each.head.word not in grammar.moves or each.tag or "from" in each.head.args
            ]
        chosen = chosen or moves or clauses
        if not chosen:
            raise Unclear(span.options[0].head.word)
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


def _whole(text: str) -> str:
    """A part of a sentence, without the signs that belong to the rest."""
    text = text.rstrip(" ,:/(")
    return text.removesuffix(")") if text.count(")") > text.count("(") else text


def _distributed(tokens: Sequence[Token]) -> Sequence[Token]:
    """ "Leader: Red Knight / Blue Witch" says one verb of each player."""
    if len(tokens) < 3 or not tokens[0].verbs or (tokens[1].kind, tokens[2].kind) != ("colon", "seat"):
        return tokens
    verb = tokens[0]._replace(kind="")
    return [token for each in tokens[2:] for token in ((each, verb) if each.kind == "seat" else (each,))]


def _begins_a_clause(tokens: Sequence[Token]) -> bool:
    """Whether one can begin after the first of these, a noun. Otherwise that noun belongs to the verb to come."""
    noun, first, *rest = tokens
    verb_first = first.verbs and first.kind != "deck" and not first.ended and rest and rest[0].kind != "comma"
    return not noun.cases and bool(
        verb_first or first.kind == "seat" or (first.kind == "gun" and "from" in first.cases)
    )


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
