"""Reads the parts of a line that have Korean or Japanese words."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from ...domain.core.moves import Clause, Unreadable
from ...domain.core.text import say
from . import reports, words
from .clauses import SEAT, split
from .frames import roles_of
from .lexicon import MAX_REMEMBERED
from .offers import Offers
from .record import Statement
from .sentences import CLAUSE, HEADING, IMPLIED, MAX_SENTENCE, MOVE, NOTE, Context, Said, Sentences, Unclear
from .tokens import Token, UnknownWord

if TYPE_CHECKING:
    from .statements import LineReader

_FACT = re.compile(r"(?<!=)=(?!=)")
_TAG = re.compile(r"\s*([AB]\s+)?([^:=]+):(.*\S.*)")


class SentenceReader:
    def __init__(self, reader: LineReader) -> None:
        self.reader = reader
        self.setting_up = True
        self.implied: Clause | None = None  # the last move, if only its clause has said that it is made
        self.known: dict[tuple[str, Context], list[Said]] = {}

    @property
    def sentences(self) -> Sentences:
        names = self.reader.names
        names.sentences = names.sentences or Sentences(names)
        return names.sentences

    def tokens(self, text: str) -> list[Token]:
        """None, if it has a word that is not known."""
        with suppress(UnknownWord, Unreadable):
            return self.sentences.tokens(text, self.reader.players) if len(text) <= MAX_SENTENCE else []
        return []

    def context(self, clauses: Sequence[Clause], *, joined: bool) -> Context:
        """For a text that comes after these clauses of a move."""
        if not clauses:
            return Context(seat=self.reader.subject, setting_up=self.setting_up)
        move, previous = Clause(*clauses[0][:3]), Clause(*clauses[-1][:3])
        answering = previous.seat if previous.word == "react" else move.seat
        return Context(move, previous, self.reader.subject, answering, joined, self.setting_up)

    def read(self, text: str, context: Context, *, line: Sequence[str] = ("", "")) -> list[Said]:
        """What a text says. An offer in an error has the rest of the `line` before and after it."""
        if (said := self.known.get((text, context))) is None:
            try:
                said = self._said(text, context)
            except (UnknownWord, Unclear) as failure:
                raise Offers(self, text, context, line).error(failure) from None
            if len(self.known) < MAX_REMEMBERED:
                self.known[text, context] = said
        return said

    def guess(self, text: str, context: Context) -> list[Said]:
        """The same without the work of an error: nothing, if the text cannot be read."""
        if (text, context) not in self.known and len(self.known) < MAX_REMEMBERED:
            with suppress(UnknownWord, Unclear, Unreadable):
                self.known[text, context] = self._said(text, context)
        return self.known.get((text, context), [])

    def is_move(self, text: str) -> bool:
        """Whether a text is a move of a player that it names, also one that could be read in two ways."""
        try:
            return any(each.kind in (MOVE, IMPLIED) for each in self._said(text, Context(setting_up=self.setting_up)))
        except Unclear as unclear:
            return bool(unclear.readings)
        except (UnknownWord, Unreadable):
            return False

    def _said(self, text: str, context: Context) -> list[Said]:
        """Words in canonical order keep their meaning. Any others are a sentence."""
        if _FACT.search(text) or len(text) > MAX_SENTENCE:
            return [self._verb_first(text, context)]
        tokens, plain = self.tokens(text), None
        # A verb after the first cannot be an argument.
        if self._begins_with_its_verb(text, context) and sum(not each.kind for each in tokens) < 2:
            with suppress(Unreadable):
                plain = self._verb_first(text, context)
        if plain:
            grammar = self.sentences.grammar
            frame = (grammar.moves if plain.kind == MOVE else grammar.clauses).get(plain.clause.word)
            if not frame or not tokens or roles_of(plain.clause, frame, self.reader.names.rules) is not None:
                return [plain]
        try:
            said = self._sentence(text, context)
        except Unclear as unclear:
            if plain and not unclear.readings:
                return [plain]
            raise
        return [plain] if plain and said[0].kind in (NOTE, HEADING) else said

    def _sentence(self, text: str, context: Context) -> list[Said]:
        tagged, rules = context.joined and _TAG.fullmatch(text), self.reader.names.rules
        tag = [each.value for each in self.tokens(tagged[2])] if tagged else []
        if tagged and len(tag) == 1 and (tag[0] in rules.cards or tag[0] in rules.shared):
            blanked = text[: tagged.start(2)].ljust(tagged.start(3)) + tagged[3]
            first, *rest = self._sentence(
                blanked, context._replace(answering=blanked.split()[0]) if tagged[1] else context
            )
            return [Said(first.kind, first.clause._replace(card=tag[0])), *rest]
        return self.sentences.read(text, self.reader.players, context)

    def _is_clause(self, typed: list[str], context: Context) -> bool:
        names, start = self.reader.names, int(typed[0] in SEAT)
        found = len(typed) > start + 1 and not names.verbs.match(typed, start) and names.clauses.match(typed, start)
        return context.joined or bool(context.move and found and found[0] in words.CONTINUING)

    def _begins_with_its_verb(self, text: str, context: Context) -> bool:
        typed = split(text)
        return self._is_clause(typed, context) or (
            len(typed) > 1 and typed[0] in SEAT and bool(self.reader.names.verbs.match(typed, 1))
        )

    def _verb_first(self, text: str, context: Context) -> Said:
        typed = split(text)
        if context.move and context.previous and self._is_clause(typed, context):
            return Said(CLAUSE, self.reader.clause(text.strip(), 0, [context.move, context.previous]))
        if typed[0] not in SEAT:
            hint = say("A move begins with its seat, A or B")
            raise Unreadable("`{}` begins no statement", typed[0], word=typed[0], hint=hint)
        return Said(MOVE, self.reader.move(typed, 0))

    # Statements

    def add(self, said: Sequence[Said], line: int, into: Statement) -> None:
        """The first statement of a line is `into`. Any others become its `further` ones."""
        grammar = self.sentences.grammar
        for kind, clause in said:
            clause, move = clause._replace(line=line, part=self.reader.part), into.last_move()
            if kind == MOVE and self.implied and clause[:3] == self.implied[:3] and clause.word == grammar.ending:
                kind, clause = HEADING, Clause("", line=line)  # the refill has ended the turn already
                if into.kind != "unreadable":
                    continue
            if kind in (MOVE, IMPLIED, HEADING):
                self.implied = clause if kind == IMPLIED else None
                kind = MOVE if kind == IMPLIED else kind
                self.setting_up &= kind == HEADING or clause.word in grammar.opening
            fresh = into.kind in ("unreadable", HEADING)
            if kind == CLAUSE and move.kind != MOVE:
                hint = say("It is a clause: put it after its move and a semicolon")
                raise Unreadable("this line has no move", hint=hint)
            if kind == CLAUSE:
                move.clauses.append(clause)
            elif kind == NOTE:
                move.kind, move.notes = NOTE if fresh else move.kind, (*move.notes, *clause.args)
            elif fresh:
                into.kind, into.clauses = kind, [clause]
            else:
                into.further += (Statement(kind, line, [clause]),)
            if kind == HEADING:
                self.reader.subject = "" if clause.word else clause.seat
            elif kind == MOVE and (clause.seat != self.reader.subject or clause.word == grammar.ending):
                self.reader.subject = ""

    def facts(self, text: str) -> tuple[str, ...]:
        """Those of a `set` or a `see` that has no `=`."""
        return self.sentences.facts(self.tokens(text))

    def result(self, text: str) -> Clause | None:
        """That of a `result` which says who won or lost. `결과 A 기권` names the winner first, as in English."""
        tokens = self.tokens(text)
        plain = [(each.kind, each.cases) for each in tokens] == [("seat", ()), ("concede", ())] and tokens[0].end == 1
        return None if plain else reports.result_in(tokens)
