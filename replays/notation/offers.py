"""The error for a sentence that cannot be read. It offers the lines that may be meant, in the writer's language."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher, get_close_matches
from typing import TYPE_CHECKING
from unicodedata import normalize

from ...domain.core.moves import Unreadable
from ...domain.core.seats import SEATS
from ...domain.core.text import Text, say
from ...domain.core.words import language_of
from .hints import offer
from .scanner import name_key
from .sentences import MOVE, Context, Unclear
from .stored import stored_move
from .tokens import UnknownWord
from .translation import Speller

if TYPE_CHECKING:
    from .sentence_lines import SentenceReader

_WORD = re.compile(r'[^\s,:()"]*')
MAX_TRIED = 4  # mendings of one word
MAX_SLIP = 12  # characters of a misspelt word


class Offers:
    def __init__(self, reader: SentenceReader, text: str, context: Context, line: Sequence[str]) -> None:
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

    def error(self, failure: UnknownWord | Unclear) -> Unreadable:
        if isinstance(failure, UnknownWord):
            return self._unknown(failure.start)
        text, joined, speller = self.text, self.context.joined, self.speller
        if failure.readings:
            start, end = failure.span
            ways = (
                ", ".join(speller.sentence(each, "", move=kind == MOVE) for kind, each in way)
                for way in failure.readings
            )
            hint = self._offer([text[:start] + way + ", " * text[end : end + 1].isalnum() + text[end:] for way in ways])
            return Unreadable("`{}` can be read in several ways", text[start:end], hint=hint)
        seated = [f"{seat} {text}" for seat in SEATS]
        if not joined and all(map(self._reads, seated)):
            return Unreadable("this line does not say whose move it is", hint=self._offer(seated))
        own = self.names.rules.title.words
        verbs = () if failure.verb else own.grammar.clauses if joined else own.grammar.moves
        if whole := [*filter(self._reads, (f"{text} {speller.verb(word, move=not joined)}" for word in verbs))]:
            return Unreadable("this line has no verb", hint=self._offer(whole))
        usage = [own.usage[failure.verb]] if failure.verb in own.usage else own.usage.values()
        examples = tuple([speller.sentence(stored_move(str(each)).head, "", move=True) for each in usage])
        return Unreadable("`{}` is not understood", text.strip(), hint=say("For example:{:lines}", examples))

    def _unknown(self, stop: int) -> Unreadable:
        """Where words have no spaces between them, the unknown one begins where reading stopped."""
        text = self.text
        start = stop if self.speller.language == "ja" else stop - next(_WORD.finditer(text[:stop][::-1])).end()
        end = max(next(_WORD.finditer(text, start)).end(), stop + 1)
        error = self.names.unknown(text[start:end], text[end:].split()[:1])
        if mended := next(filter(self._reads, self._mended(start)), ""):
            near = self.names.names.suggest(error.word)
            line = self._offer([mended])
            error.hint = say("{} {}", near, line) if near and str(near.values[0]) in mended else line
        elif not start and not self.context.joined and self._reads(f"A {text[end:]}"):
            error.hint = say(
                "If it is a player, write the header `{}: {}`", self.speller.header("player A"), error.word
            )
        return error

    def _mended(self, start: int) -> Iterator[str]:
        """The text with a known word in place of one that is like it, the likest first. It may begin a word earlier."""
        text, spellings = self.text, self.reader.sentences.vocabulary.spellings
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
