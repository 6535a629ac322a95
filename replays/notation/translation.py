"""Spells canonical clauses in Korean or Japanese."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from ...domain.core.grammar import Role
from ...domain.core.korean import particle_after
from ...domain.core.moves import Clause, Unreadable
from ...domain.core.seats import Seat
from ...domain.core.words import Spellings, spelt, spelt_in
from ...projections.languages import name_in
from . import words
from .frames import Phrase, roles_of
from .headers import header_names
from .lexicon import Lexicon
from .morphology import MORPHOLOGY, NOUNS
from .record import Mark
from .remedies import REMEDIES
from .writer import write_clause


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

    def card(self, id: str, place: str = "") -> str:
        rules = self.names.rules
        card = rules.cards.get(rules.shared.get(id, (id,))[0])
        name = name_in(self.language, card, place) if card else ""
        if not name:
            return id
        try:
            # The id of one of two cards that share a name says more than the name does.
            return name if self.names.read(name) == (id,) else id
        except Unreadable:
            return id

    def _spelt(self, text: str, *tables: Spellings) -> str:
        return spelt(text, self.language, self.card, *tables)

    def terms(self, text: str) -> str:
        """Canonical arguments or facts, such as `B.v1.damage=3`."""
        return self._spelt(text, self.own.terms, words.TERMS)

    def verb(self, word: str, *, move: bool) -> str:
        return self.word(word, self.own.verbs) if move else self.word(word, self.own.clauses, words.CLAUSES)

    def verb_first(self, clause: Clause, implied: Seat, *, move: bool) -> str:
        """A clause in canonical order. The seat is left out where it is the `implied` one."""
        word = clause.word
        rest = write_clause(clause._replace(card=""), self.names.rules, clause.seat).removeprefix(word)
        if word == "result":
            rest = self._spelt(rest, words.OUTCOMES, words.MANNERS)
        elif not word or clause.seat or word in words.WITH_FACTS:
            rest = self.terms(rest)
        word = self.verb(word, move=move) if clause.seat else self.word(word, words.STATEMENTS, REMEDIES)
        seat, tag = clause.seat * (clause.seat != implied), f"{self.card(clause.card)}:" * bool(clause.card)
        return " ".join(filter(None, (seat, tag, word + rest)))

    def sentence(self, clause: Clause, implied: Seat, *, move: bool) -> str:
        """A clause with its particles, and its verb last. One that fits no frame is left in canonical order."""
        frame = (self.own.grammar.moves if move else self.own.grammar.clauses).get(clause.word)
        roles = roles_of(clause, frame, self.names.rules) if frame and clause.seat else None
        if roles is None or not frame or self.language == "en":
            return self.verb_first(clause, implied, move=move)
        text = ""
        if clause.seat != implied:
            text = f"{clause.seat} " if move or clause.card else self._marked(clause.seat, "subject")
        text += f"{self.card(clause.card)}: " * bool(clause.card)
        # Where a thing comes from is said first.
        for role, phrases in sorted(roles, key=lambda each: each[0].written != "from"):
            text += self._marked(", ".join(self._nouns(role, phrases, clause.word)), role.written)
            facings = {"up" if each.value[0] == "+" else "down" for each in phrases if each.kind == "card"}
            if facings == {"up"} or (move and facings and len(self.own.grammar.readings(clause, self.names.rules)) > 1):
                text += self._marked(self.word(facings.pop(), NOUNS), "by")
        return text + self.verb(clause.word, move=move)

    def _marked(self, noun: str, case: str) -> str:
        table = MORPHOLOGY[self.language]
        if not case or (case == "object" and noun.endswith(table.counters[0]) and noun[-2:-1].isdigit()):
            return noun + (table.space if case else " ")
        return noun + particle_after(noun, table.written[case]) + table.space

    def _nouns(self, role: Role, phrases: Sequence[Phrase], verb: str) -> Iterator[str]:
        table = MORPHOLOGY[self.language]
        all_up = all(each.value[0] == "+" for each in phrases)
        for each, run in groupby(phrases):
            count = len(list(run))
            if each.value == "?" and not each.owner:
                yield f"{count}{table.counters[0]}"
                continue
            value = each.value.removeprefix("+") if all_up else each.value
            # A verb that is named after a side of the card, as `leader` is, goes with that side's name.
            noun = self.card(value, verb) if value in self.names.rules.cards else self.terms(value)
            if each.kind == "deck" or (each.kind == "gun" and role.kinds[0] == "deck"):
                noun = table.space.join((noun, self.word("deck", words.TERMS)))
            owner = self._marked(each.owner, "of") if each.owner else ""
            if count > 1 and each.kind == "card" and not (owner or each.share):
                yield f"{noun}{table.space}{count}{table.counters[0]}"
            else:
                yield from [owner + noun + f"*{each.share}" * bool(each.share)] * count

    def header(self, key: str) -> str:
        """A header's key. One of the writer's own stays as it is."""
        return self.word(key, header_names(self.names.rules.title))

    def header_value(self, key: str, args: Sequence[str]) -> str:
        """The value of one of the game's own headers."""
        return self.own.header_forms.get(key, ", ".join)([self.terms(arg) for arg in args])

    def mark(self, mark: Mark) -> str:
        return f"!{self.word(mark.kind, words.MARKS)} {mark.rule}".rstrip()

    def end_variation(self) -> str:
        return self.word("end-variation", words.STATEMENTS).replace("-", " ")
