"""The error for a sentence that cannot be read. It offers the lines that may be meant, in the writer's language."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher, get_close_matches
from typing import TYPE_CHECKING
from unicodedata import normalize

from ...domain.core.moves import Clause, Unreadable
from ...domain.core.seats import SEATS
from ...domain.core.text import Text, say
from ...domain.core.words import language_of
from .deeds import MOVE, Discourse
from .hints import offer
from .parts import Saying
from .scanner import name_key
from .sentences import Unclear
from .stored import stored_move
from .tokens import Token, is_doing
from .translation import Speller

if TYPE_CHECKING:
    from .sentence_lines import SentenceReader

MAX_TRIED = 4  # mendings of one word
MAX_OFFERED = 6
MAX_SLIP = 12  # characters of a misspelt word


class Offers:
    def __init__(self, reader: SentenceReader, text: str, context: Discourse, line: Sequence[str]) -> None:
        self.reader = reader
        self.names = reader.reader.names
        self.text = text
        self.context = context
        self.line = line  # what stands before the text, and after it
        self.speller = Speller(self.names, language_of(text))

    def _offer(self, texts: Sequence[str]) -> Text:
        return offer([f"{self.line[0]}{' '.join(each.split())}{self.line[1]}" for each in texts])

    def _reads(self, text: str) -> bool:
        return bool(self.reader.guess(text, self.context)) or self.reader.is_move(text)

    def facings(self, said: Sequence[Saying], line: int) -> Unreadable:
        """For a line that does not say which way up a card goes."""
        grammar, rules = self.reader.vocabulary.grammar, self.names.rules
        moves = [each for each in said if each.kind == MOVE]
        span = next(each.span for each in moves if not each.faced and grammar.readings(each.clause, rules)[1:])
        ways = [grammar.readings(each.clause, rules) for each in moves if each.span == span]
        error = self.error(Unclear([[Saying(MOVE, way[at]) for way in ways] for at in (0, -1)], span))
        error.at = Clause("", line=line)
        return error

    def error(self, failure: Unclear) -> Unreadable:
        text, joined, speller = self.text, self.context.joined, self.speller
        tokens, vocabulary = self.reader.tokens(text), self.reader.vocabulary
        if failure.readings:
            start, end = failure.span
            ways = (
                ", ".join(speller.sentence(each.clause, "", move=each.kind == MOVE) for each in way)
                for way in failure.readings
            )
            hint = self._offer([text[:start] + way + ", " * text[end : end + 1].isalnum() + text[end:] for way in ways])
            return Unreadable("`{}` can be read in several ways", text[start:end], hint=hint)
        if unknown := [each for each in tokens if each.kind == "unknown"]:
            return self._unknown(max(unknown, key=lambda each: vocabulary.may_hide_a_move(each.value)), unknown)
        verb = next((word for each in reversed(tokens) for word in each.verbs if word in vocabulary.grammar.moves), "")
        seated = [f"{seat} {text}" for seat in SEATS]
        if not joined and not any(each.kind == "seat" for each in tokens[:1]) and all(map(self._reads, seated)):
            return Unreadable("this line does not say whose move it is", hint=self._offer(seated))
        if completed := [*filter(self._reads, self._completed(tokens))][:MAX_OFFERED]:
            return Unreadable("`{}` can be read in several ways", text.strip(), hint=self._offer(completed))
        own = self.names.rules.title.words
        verbs = () if verb else own.grammar.clauses if joined else own.grammar.moves
        if whole := [*filter(self._reads, (f"{text} {speller.verb(word, move=not joined)}" for word in verbs))]:
            return Unreadable("this line has no verb", hint=self._offer(whole))
        usage = [own.usage[verb]] if verb in own.usage else own.usage.values()
        examples = tuple([speller.sentence(stored_move(str(each)).head, "", move=True) for each in usage])
        return Unreadable("`{}` is not understood", text.strip(), hint=say("For example:{:lines}", examples))

    def _completed(self, tokens: Sequence[Token]) -> Iterator[str]:
        """The text with a slot in place of a row, or with a gun of the line-up before a verb."""
        text, story, grammar = self.text, self.context.story, self.reader.vocabulary.grammar
        for row in (each for each in tokens if each.kind == "row"):
            slots = dict.fromkeys(slot for (first, _), slot in grammar.compounds.items() if first == row.value)
            yield from (f"{text[: row.start]}{self.speller.terms(slot)} {text[row.end :]}" for slot in slots)
        seat = next((each.value for each in tokens if each.kind == "seat"), self.context.seat)
        for verb in filter(is_doing, tokens):
            yield from (
                f"{text[: verb.start]} {self.speller.card(gun)} {text[verb.start :]}" for gun in story.own(seat, "gun")
            )

    def _unknown(self, word: Token, unknown: Sequence[Token]) -> Unreadable:
        text, start, end = self.text, word.start, word.end
        error = self.names.unknown(text[start:end], text[end:].split()[:1])
        known = "".join(
            " " if any(each.start <= at < each.end for each in unknown) else letter for at, letter in enumerate(text)
        )
        slip = self.reader.vocabulary.may_hide_a_move(word.value)
        if mended := next(filter(self._reads, self._mended(start) if slip or not self._reads(known) else ()), ""):
            near = self.names.names.suggest(error.word)
            line = self._offer([mended])
            error.hint = say("{} {}", near, line) if near and str(near.values[0]) in mended else line
        elif not start and not self.context.joined and self._reads(f"A {text[end:]}"):
            error.hint = say(
                "If it is a player, write the header `{}: {}`", self.speller.header("player A"), error.word
            )
        elif any(each.kind == MOVE for each in self.reader.guess(known, self.context)):
            error.hint = self._offer([known])
        return error

    def _mended(self, start: int) -> Iterator[str]:
        """The text with a known word in place of one that is like it, the likest first. It may begin a word earlier."""
        text, spellings = self.text, self.reader.vocabulary.spellings
        found: list[tuple[float, str]] = []
        for first in {start, text.rfind(" ", 0, max(start - 1, 0)) + 1}:
            letter = normalize("NFD", name_key(text[first:]))[:1]
            alike = [each for each in spellings if each[:1] == letter]
            for last in range(start + 1, min(len(text), start + MAX_SLIP) + 1):
                typed = normalize("NFD", name_key(text[first:last]))
                for close in get_close_matches(typed, alike, 2, 0.5 if first == start else 0.75):
                    if " " in text[first:last].strip() and " " not in spellings[close]:
                        continue
                    likeness = SequenceMatcher(None, typed, close).ratio()
                    found.append((-likeness, text[:first] + spellings[close] + text[last:]))
        return (each for _, each in sorted(set(found))[:MAX_TRIED])
