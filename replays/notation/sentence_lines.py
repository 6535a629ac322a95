"""Reads the parts of a line that have Korean or Japanese words."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from ...domain.core.grammar import Story
from ...domain.core.moves import Clause, Unreadable
from ...domain.core.seats import SEATS
from ...domain.core.text import say
from . import reports, words
from .clauses import SEAT, split
from .deeds import CLAUSE, MOVE, Discourse
from .frames import roles_of
from .memory import Memory
from .offers import Offers
from .parts import HEADING, IMPLIED, NOTE, REMARK, Saying
from .questions import read_question
from .record import Record, Statement
from .results import read_result
from .scanner import plain
from .sentences import MAX_SENTENCE, Sentence, Unclear
from .tokens import PIECES, TOLD, Token, in_the_story, is_doing, tokens_of
from .vocabulary import Dictionary

if TYPE_CHECKING:
    from .statements import LineReader

_TAG = re.compile(r"\s*([AB]\s+)?([^:=]+):(.*\S.*)")


class SentenceReader:
    def __init__(self, reader: LineReader) -> None:
        self.reader = reader
        record = reader.record or Record("", 0)
        line_ups = [(seat, each.value) for seat in SEATS for each in self.tokens(record.header(f"lineup {seat}"))]
        self.memory = Memory(record, reader.names.rules, line_ups)
        # A line is read twice: first to see if it goes on with a move.
        self.last: tuple[object, list[Saying]] = (None, [])

    @property
    def vocabulary(self) -> Dictionary:
        names = self.reader.names
        names.vocabulary = names.vocabulary or Dictionary(names)
        return names.vocabulary

    def tokens(self, text: str) -> Sequence[Token]:
        with suppress(Unreadable):
            if len(text) <= MAX_SENTENCE:
                return tokens_of(text, self.vocabulary, tuple(self.reader.players.items()))
        return ()

    def is_unknown(self, text: str) -> bool:
        return all(each.kind == "unknown" for each in self.tokens(plain(text))[:1])

    def context(self, clauses: Sequence[Clause], *, joined: bool) -> Discourse:
        """For a text that comes after these clauses of a move. After a semicolon, nothing else bears on it."""
        rules, own = self.reader.names.rules, tuple([Clause(*each[:4]) for each in clauses])
        if not joined:
            return self.memory.context(rules, own)
        speaker = own[-1 if own[-1].word == "react" else 0].seat if own else "A"
        return Discourse(Story(rules, own), speaker=speaker, joined=True)

    def read(self, text: str, context: Discourse, *, line: Sequence[str] = ("", "")) -> list[Saying]:
        """What a text says. An offer in an error has the rest of the `line` before and after it."""
        try:
            return self._said(text, context)
        except Unclear as unclear:
            if text[:2] in ("A ", "B ") and not context.joined:
                self.memory.seat = text[0]
            raise Offers(self, text, context, line).error(unclear) from None

    def guess(self, text: str, context: Discourse) -> list[Saying]:
        """The same without the work of an error: nothing, if the text cannot be read."""
        with suppress(Unclear, Unreadable):
            return self._said(text, context)
        return []

    def goes_on(self, text: str, clauses: Sequence[Clause]) -> bool | None:
        """Whether a line begins by going on with the move that has these clauses. None if it cannot be read."""
        kinds = [each.kind for each in self.guess(text, self.context(clauses, joined=False))]
        first = next((kind for kind in kinds if kind in (CLAUSE, MOVE, IMPLIED)), "")
        return (first == CLAUSE or (not first and NOTE in kinds and HEADING not in kinds)) if kinds else None

    def is_move(self, text: str) -> bool:
        """Whether a text is a move of a player that it names, also one that could be read in two ways."""
        try:
            said = self._said(text, Discourse(Story(self.reader.names.rules), setting_up=self.memory.setting_up))
        except Unclear as unclear:
            return bool(unclear.readings)
        except Unreadable:
            return False
        return any(each.kind in (MOVE, IMPLIED) for each in said)

    def _said(self, text: str, context: Discourse) -> list[Saying]:
        if self.last[0] != (text, context, self.reader.named):
            self.last = (text, context, self.reader.named), self._either(text, context)
        return self.last[1]

    def _either(self, text: str, context: Discourse) -> list[Saying]:
        """After a seat, words in canonical order keep their meaning. Any others are a sentence."""
        if len(text) > MAX_SENTENCE:
            return [self._verb_first(text, context)]
        tokens, plain, error = self.tokens(text), None, None
        # A verb after the first cannot be an argument.
        if sum(not each.kind for each in tokens) < 2 and self._begins_with_its_verb(text, tokens, context):
            try:
                plain = self._verb_first(text, context)
            except Unreadable as unreadable:
                error = unreadable if "=" in text else None
        if plain and (context.joined or not self.reader.named):
            grammar = self.vocabulary.grammar
            frame = (grammar.moves if plain.kind == MOVE else grammar.clauses).get(plain.clause.word)
            if not frame or roles_of(plain.clause, frame, self.reader.names.rules) is not None:
                return [plain]
        try:
            said = self._sentence(text, tokens, context)
        except Unclear as unclear:
            if plain and not unclear.readings:
                return [plain]
            raise error or unclear from None
        kinds = [each.kind for each in said]
        if context.joined:
            return [plain] if plain and kinds != [CLAUSE] else said
        return [plain] if plain and not self.reader.named and (plain.kind not in kinds or REMARK in kinds) else said

    def _sentence(self, text: str, tokens: Sequence[Token], context: Discourse) -> list[Saying]:
        tagged = context.joined and _TAG.fullmatch(text)
        tag = [each.value for each in self.tokens(tagged[2])] if tagged else []
        if tagged and len(tag) == 1 and context.story.card(tag[0]):
            rest = [each for each in tokens if each.start >= tagged.start(3)]
            context = context._replace(speaker=tagged[1][0]) if tagged[1] else context
            first, *others = Sentence(text, rest, self.vocabulary).read(context)
            return [Saying(first.kind, first.clause._replace(card=tag[0])), *others]
        if self.memory.record.asker:
            return read_question(text, tokens, self.vocabulary, context)
        return Sentence(text, in_the_story(tokens, context.story, context.seat), self.vocabulary).read(context)

    def _is_clause(self, typed: list[str], context: Discourse) -> bool:
        names, start = self.reader.names, int(typed[0] in SEAT)
        found = len(typed) > start + 1 and not names.verbs.match(typed, start) and names.clauses.match(typed, start)
        return context.joined or bool(context.story.clauses and found and found[0] in words.CONTINUING)

    def _begins_with_its_verb(self, text: str, tokens: Sequence[Token], context: Discourse) -> bool:
        first = next((each for each in tokens if each.kind != "seat"), None)
        if first and not first.verbs and first.kind in (*PIECES, "deck", "zone") and ":" not in text:
            return False
        typed = split(text)
        if typed and self._is_clause(typed, context):
            return True
        return len(typed) > 1 and typed[0] in SEAT and bool(self.reader.names.verbs.match(typed, 1))

    def _verb_first(self, text: str, context: Discourse) -> Saying:
        typed = split(text)
        if context.story.clauses and self._is_clause(typed, context):
            return Saying(CLAUSE, self.reader.clause(text.strip(), 0, [*context.story.clauses]))
        if typed[0] not in SEAT:
            hint = say("A move begins with its seat, A or B")
            raise Unreadable("`{}` begins no statement", typed[0], word=typed[0], hint=hint)
        return Saying(MOVE, self.reader.move(typed, 0))

    # Statements

    def add(self, text: str, context: Discourse, line: int, into: Statement, rest: Sequence[str]) -> None:
        """The first statement of a line is `into`. Any others become its `further` ones."""
        grammar, reader, memory = self.vocabulary.grammar, self.reader, self.memory
        reader.told, said = True, self.read(text, context, line=rest)
        for kind, clause, span, faced in said:
            clause = clause._replace(line=line, part=reader.part)
            ended = clause.word == grammar.ending and memory.story.open and clause[:3] == context.story.move[:3]
            if (kind == MOVE and ended) or (kind == "result" and memory.has_result(clause)):
                kind, clause = REMARK, clause.saying((text[slice(*span)] or text,))
            if kind in (MOVE, IMPLIED):
                memory.opens(is_open=kind == IMPLIED)
                up, *down = grammar.readings(clause, reader.names.rules)
                if down and not faced:
                    memory.unfaced.append((into, partial(Offers(self, text, context, rest).facings, said, line)))
                    clause = up
                elif clause.word == "load" and clause.args and clause.args[-1][0] != "+":
                    memory.marked.add(faced or not context.story.card(clause.args[-1]) or len(clause.args) < 2)
            statement = self._place(MOVE if kind == IMPLIED else kind, clause, into)
            if kind == CLAUSE and (clause.word, statement.clauses[0].word) == ("draw", grammar.ending):
                memory.opens(is_open=not context.joined)  # "ends the turn" may still follow
            elif kind == MOVE and context.setting_up and clause.word == "draw":
                listed = any(each.kind == "dealt" for each in self.tokens(text)) or len(said) > 1
                memory.hands += [statement] * listed
        if into.kind == "unreadable":
            into.kind = HEADING

    def _place(self, kind: str, clause: Clause, into: Statement) -> Statement:
        """Returns the statement that has got it."""
        move, fresh = into.last_move(), into.kind == "unreadable"
        if kind == HEADING:
            self.memory.heading(clause, implied=into.kind == MOVE and into.line == clause.line)
        elif kind == REMARK:
            self.reader.remark = f"{self.reader.remark} {clause.args[0]}".strip()
        elif kind == CLAUSE and move.kind != MOVE:
            raise Unreadable("this line has no move", hint=say("It is a clause: put it after its move and a semicolon"))
        elif kind == CLAUSE:
            move.clauses.append(clause)
        elif kind == NOTE:
            move.kind, move.notes = NOTE if fresh else move.kind, (*move.notes, *clause.args)
        elif fresh:
            into.kind, into.clauses = kind, [clause]
        else:
            into.further += (Statement(kind, clause.line, [clause]),)
        return into.last_move()

    def facts(self, text: str) -> tuple[str, ...]:
        """Those of a `set` or a `see` that has no `=`."""
        return reports.facts_in(self.tokens(text))

    def is_sentence(self, keyword: str, text: str) -> bool:
        """Whether a line that begins with `card` or `result` is one. `결과 A 기권` names the winner, as in English."""
        tokens = self.tokens(text)
        if keyword == "card":
            return any(is_doing(each) or each.kind == "count" for each in tokens)
        with suppress(Unreadable):
            return not read_result(split(text)[1:], {})
        kinds = {each.kind for each in tokens}
        told = not kinds.isdisjoint(("wins", "loses", "concede", "tie", *TOLD))
        return told and bool(self.guess(text, self.context((), joined=False)))
