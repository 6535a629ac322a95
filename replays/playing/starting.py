"""The first lines of a new record, put together from a newcomer's answers."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from ...domain.core.definition import GameDefinition
from ...domain.core.moves import Unreadable
from ...domain.core.seats import SEATS
from ...domain.core.text import Text, say
from ...projections.languages import language
from ...projections.narration import Narrator
from ..auditing.audit import audit
from ..auditing.formatting import reformat
from ..notation.lexicon import lexicon
from ..notation.reader import parse
from ..notation.record import Record
from ..notation.scanner import plain


class HeaderQuestion(NamedTuple):
    text: Text
    line: Callable[[str], str]  # that an answer gives the record
    default: str | None = None  # "" where it may be passed over


class Start:
    """A record that is asked for line by line. It stays readable and legal after each answer."""

    def __init__(self, title: GameDefinition) -> None:
        self.title = title
        self.lines = [f"game: {title.name}"]

    def record(self, *more: str) -> Record:
        return next(parse("\n".join([*self.lines, *more]), "<new>"))

    def questions(self) -> Iterator[HeaderQuestion]:
        grammar = self.title.words.grammar
        for seat in SEATS:
            yield HeaderQuestion(say("Name of player {:verbatim}", seat), f"player {seat}: {{}}".format, "")
        for seat in SEATS if grammar.line_up else ():
            text = say("{}'s gunner, two guns and, if known, skill (as in {:cards})", seat, grammar.example)
            yield HeaderQuestion(text, partial(self._line_up, seat))
        if grammar.opening and not grammar.line_up:
            yield HeaderQuestion(say("Who goes first"), "first: {}".format, "A")
            for seat in SEATS:
                yield HeaderQuestion(say("{}'s leader", seat), f"{seat} {grammar.opening[0]} {{}}".format)

    def _line_up(self, seat: str, answer: str) -> str:
        rules, grammar, key = self.record().rules, self.title.words.grammar, f"lineup {seat}"
        assert rules
        words = lexicon(rules).read(plain(answer).translate(str.maketrans("/()-", ",,, ")))
        if tuple([rules.cards[word].kind for word in words if word in rules.cards]) not in (
            grammar.line_up,
            grammar.line_up[:-1],
        ):
            hint = say("Write it like this: {}", Narrator(self.title).cards(grammar.example))
            raise Unreadable("this line-up is not understood", hint=hint)
        return f"{key}: {self.title.words.header_forms[key](words)}"

    def answer(self, question: HeaderQuestion, answer: str) -> None:
        if not answer.strip():
            return
        line = question.line(answer.strip())
        record = self.record(line)
        for error in (*record.errors, *(each.error for each in record.statements if each.error)):
            raise error
        # What is missing so far is no fault of this line.
        for found in audit(record).findings:
            if found.line == len(self.lines) + 1 and (found.kind == "illegal" or record.statements):
                raise Unreadable("{}", Narrator(self.title).say(found.finding.tell()))
        self.lines.append(line)

    def text(self) -> str:
        return "".join(reformat([self.record()], language()))
