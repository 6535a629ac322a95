"""Spells canonical clauses in Korean or Japanese."""

from __future__ import annotations

import re

from ...domain.core.moves import Clause, Unreadable
from ...domain.core.seats import Seat
from ...domain.core.words import Spellings, spelt_in
from ...projections.languages import name_in
from . import words
from .lexicon import Lexicon
from .record import Mark
from .remedies import REMEDIES
from .writer import write_clause

_WORD = re.compile(r"(?<![?\w-])\w[\w-]*")


class Speller:
    """In English, every word stays canonical."""

    def __init__(self, names: Lexicon, language: str) -> None:
        self.names = names
        self.language = language
        self.own = names.rules.title.words

    def word(self, word: str, *tables: Spellings) -> str:
        if self.language == "en":
            return word
        return next(filter(None, (spelt_in(self.language, table.get(word, ())) for table in tables)), word)

    def card(self, id: str) -> str:
        rules = self.names.rules
        card = rules.cards.get(rules.shared.get(id, (id,))[0])
        name = name_in(self.language, card) if card else ""
        if not name:
            return id
        try:
            # The id of one of two cards that share a name says more than the name does.
            return name if self.names.read(name) == (id,) else id
        except Unreadable:
            return id

    def _arguments(self, text: str, *tables: Spellings) -> str:
        return _WORD.sub(lambda found: self.word(self.card(found[0]), *tables), text)

    def clause(self, clause: Clause, implied: Seat, *, verb: bool) -> str:
        word, own = clause.word, self.own
        rest = write_clause(clause._replace(card=""), self.names.rules, clause.seat).removeprefix(word)
        if not clause.seat:
            tables = (words.STATEMENTS, REMEDIES)
        else:
            tables = (own.verbs,) if verb else (own.clauses, words.CLAUSES)
        if word == "result":
            rest = self._arguments(rest, words.OUTCOMES, words.MANNERS)
        elif not word or (word in words.WITH_FACTS and not verb):
            rest = self._arguments(rest)
        elif clause.seat:
            rest = self._arguments(rest, own.terms, words.TERMS)
        seat, tag = clause.seat * (clause.seat != implied), f"{self.card(clause.card)}:" * bool(clause.card)
        return " ".join(filter(None, (seat, tag, self.word(word, *tables) + rest)))

    def mark(self, mark: Mark) -> str:
        return f"!{self.word(mark.kind, words.MARKS)} {mark.rule}".rstrip()

    def end_variation(self) -> str:
        return self.word("end-variation", words.STATEMENTS).replace("-", " ")
