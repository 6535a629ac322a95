"""Reads one line of a game's body."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Final

from ...domain.core.definition import GameDefinition
from ...domain.core.moves import Clause, Unreadable, facts_in, one_of
from ...domain.core.powers import Card
from ...domain.core.seats import Seat
from ...domain.core.text import say
from ...domain.core.tuples import build
from ...projections.history import seconds
from . import words
from .clauses import SEAT, read_facts, split, usage
from .lexicon import MAX_REMEMBERED, Lexicon, Phrases
from .openings import opened, seated
from .record import MAX_CLAUSES, Mark, Record, Statement
from .remedies import read_remedy
from .results import read_result
from .scanner import BLANK, Scanned, name_key, plain, scan, slug, without_stop

if TYPE_CHECKING:
    from .sentence_lines import SentenceReader

KEYWORDS: Final = Phrases(words.STATEMENTS)
_UNREAD: Final = Clause("", (), "A")  # stands for a move that could not be read, whose clauses may follow it
_MARKS: Final = Phrases(words.MARKS)
_TAIL: Final = re.compile(r"(?<!\S)!(?=[^\W\d])|@")
_TAIL_ITEM: Final = re.compile(
    r"\s*(?:!(\w+)(?:\s+([A-Za-z]+-?[0-9]+(?:\.[0-9]+)*)(?!\S))?"  # a mark and its rule
    r"|@\s*(\S*(?:\s+\d+[ms분초分秒])*)|(\S+))"  # a time, or a stray word
)
_IDENTIFIES: Final = re.compile(r"\?\w+\s*=")
_AFTER_HEAD: Final = re.compile(r"[;；{｛#＃@＠]|\s!|\s[\[(]?\d+:\d")
_KEYWORD_COLON: Final = re.compile(r"([^\W\d]+)\s*[:：]")
_SIGNS_ONLY: Final = re.compile(r"(?:[\W\d_]|(?<![A-Za-z])(?:[ABTR]|HIT|HP|Turn|Round|TURN|ROUND)(?![A-Za-z]))*")


class LineReader:
    """Reads the lines of one game. A `card` statement adds to the names that it knows."""

    def __init__(self, names: Lexicon, players: Mapping[str, Seat]) -> None:
        self.names = names
        self.players = players  # by the names that may stand for their seats
        self.part = 0  # of the line being read, for placing an error
        self.record: Record | None = None  # what has been read so far, to which a sentence may refer
        self.named = False  # the line began with a player's name, which has been turned into the seat
        self.told = False  # the line has a sentence
        self.remark = ""  # the words of its sentences that say nothing of the game
        self._sentences: SentenceReader | None = None

    def sentence_reader(self) -> SentenceReader:
        """It is loaded for the first line that is not in English."""
        if not self._sentences:
            from .sentence_lines import SentenceReader

            self._sentences = SentenceReader(self)
        return self._sentences

    def close(self) -> None:
        """After the last line."""
        if self._sentences:
            self._sentences.memory.close()

    def opening(self, text: str, *, indented: bool = False) -> tuple[str, int | None, bool]:
        """A line as it begins in canonical form, its time if that came first, and whether it counts as indented.

        Numbers are often aligned to the right, so the indentation of a numbered move means nothing.
        """
        rest, time, counted = opened(text)
        if (found := _KEYWORD_COLON.match(rest)) and KEYWORDS.match([found[1]]):
            rest = f"{found[1]} {rest[found.end() :]}"
        rest, typed = self._seated(rest, clause=indented and not counted), rest
        self.named = rest != typed
        return rest, time, indented and not (counted and split(plain(rest) + " ?")[0] in SEAT)

    def _seated(self, text: str, *, clause: bool) -> str:
        """A player's name is read as the seat only where the text has no other reading."""
        typed = split(plain(text)) if self.players else None
        if not typed or typed[0] in SEAT or KEYWORDS.match(typed) or self.names.clauses.match(typed):
            return text
        tag, colon, _ = plain(text).partition(":")
        if clause and colon and name_key(tag) in self.names.names.canonical:
            return text
        return seated(text, self.players)

    def alone(self, text: str, line: int = 0) -> Statement:
        """One line, read without those round it. If it cannot be read, the statement has the error."""
        statement, names = Statement("unreadable", line, []), self.names
        try:
            rest, statement.time, _ = self.opening(text)
            scanned = scan(rest)
            self.statement(scanned, line, statement)
            if scanned.left_open:
                raise Unreadable("this note is not closed", word=scanned.left_open, hint=say("End it with }}"))
        except Unreadable as error:
            statement.error, error.at = error, Clause("", line=line)
        self.names = names
        return statement

    def is_move(self, text: str, *, seat_optional: bool = False) -> bool:
        """Whether a text begins with a whole move. No move has a number first, so `set 2` is none."""
        rest = self.opening(text.lstrip(BLANK))[0]
        typed = split(plain(_AFTER_HEAD.split(rest, 1)[0]))
        if typed and typed[0] not in SEAT and seat_optional:
            typed = ["A", *typed]
        if not "".join(typed).isascii() and self.sentence_reader().is_move(without_stop(" ".join(typed))):
            return True
        if len(typed) < 2 or typed[0] not in SEAT or not self.names.verbs.match(typed, 1):
            return False
        move = self.alone(" ".join(typed))
        return not (move.error or "".join(move.clauses[0].args[:1]).isdigit())

    def begins_like_a_statement(self, text: str) -> bool:
        """Whether a text begins with a statement's or a clause's word, or with a seat and more or less a move."""
        names, typed = self.names, split(plain(self._seated(text, clause=False)))
        if not text.isascii() and self.is_move(text):
            return True
        if len(typed) > 1 and typed[0] in SEAT:
            meant = names.verbs.match(typed, 1) or names.clauses.match(typed, 1) or names.verbs.meant_by(typed[1])
            return bool(meant) or any(name_key(word) in names.rules.cards for word in typed[2:3])
        return bool(typed and (KEYWORDS.match(typed) or names.clauses.match(typed)))

    def familiar(self, text: str, line: int) -> Statement | None:
        """A line that is nothing but a move which has been read before, as most lines are."""
        known = self.names.moves.get(text)
        return Statement("move", line, [_head(known, line)]) if known else None

    def statement(self, scanned: Scanned, line: int, into: Statement, above: Statement | None = None) -> None:
        parts = self._parts(scanned, into)
        if known := self.names.moves.get(parts[0]):
            into.kind = "move"
            into.clauses.append(_head(known, line))
            if len(parts) > 1:
                self._clauses(parts, 1, line, into)
            return
        typed = split(parts[0])
        if not typed:
            if len(parts) > 1 or into.mark:
                raise Unreadable("this line has no move", hint=say("Indent it, if it continues the move above"))
            into.kind = "note"
        elif (
            (self._sentences or not parts[0].isascii())
            and (typed[0] in SEAT or not into.identifies)
            and self._is_sentence(parts[0])
        ):
            self._sentence(parts, line, into, above)
        elif typed[0] in SEAT:
            into.kind = "move"
            into.clauses.append(head := self.move(typed, line))
            if len(self.names.moves) < MAX_REMEMBERED and not into.identifies:
                self.names.moves[parts[0]] = head
            if len(parts) > 1:
                self._clauses(parts, 1, line, into)
        elif into.identifies and len(parts) == 1 and typed[typed[0].casefold() == "see"][0] == "?":
            into.kind = "identify"
            into.clauses.append(self._identification(typed[typed[0][0] != "?" :], line))
        elif keyword := KEYWORDS.match(typed):
            into.kind = keyword[0]
            self._other(into, typed[keyword[1] :], parts, scanned.quotes, line)
        else:
            hint = KEYWORDS.suggest(typed[0]) or say("A move begins with its seat, A or B")
            raise Unreadable("`{}` begins no statement", typed[0], word=typed[0], hint=hint)

    def _is_sentence(self, text: str) -> bool:
        """One that begins with "card" may be either: `카드 1장 소집`. So may `[T1]`, among Korean lines."""
        typed = split(text)
        if text.isascii():
            return bool(_SIGNS_ONLY.fullmatch(text)) and typed != ["?"]
        if typed and (keyword := KEYWORDS.match(typed)):
            reader = self.sentence_reader()
            return keyword[0] in ("card", "result") and "=" not in text and reader.is_sentence(keyword[0], text)
        return True

    def _sentence(self, parts: list[str], line: int, into: Statement, above: Statement | None) -> None:
        reader, notes = self.sentence_reader(), into.notes
        context = reader.context(above.clauses if above and above.kind == "move" else (), joined=False)
        try:
            reader.add(parts[0], context, line, into, ("", ";".join(["", *parts[1:]])))
        except Unreadable:
            if into.kind == "unreadable" and (split(parts[0])[0] in SEAT or context.story.clauses):
                into.kind = "move"
            raise
        if into.last_move().kind == "move":
            self._clauses(parts, 1, line, into)
        elif into.mark or "".join(parts[1:]).strip():
            raise Unreadable("this line has no move", hint=say("Give each statement a line of its own"))
        for each in into.further:
            each.time = into.time if each.kind == "move" else None
        if into is not above and (last := into.last_move()) is not into:
            last.mark, last.notes = into.mark, notes + last.notes
            into.mark, into.notes = None, into.notes[len(notes) :]

    def continuation(self, scanned: Scanned, line: int, into: Statement, *, indented: bool) -> None:
        parts = self._parts(scanned, into)
        if indented or parts[0].isascii():
            self._clauses(parts, 0, line, into)
        else:
            self._sentence(parts, line, into, into)

    def joins(self, text: str, above: Statement) -> bool:
        """Whether an indented line is a part of the move above. A sentence may be indented only for the eye."""
        head = _first_part(text)
        if head.isascii() or above.kind != "move" or not self._is_sentence(head):
            return True
        reader, clauses = self.sentence_reader(), above.clauses or [_UNREAD]
        if reader.guess(head, reader.context(clauses, joined=True)):
            return True
        return reader.goes_on(head, clauses) is None

    def continues(self, text: str, above: Statement, *, indented: bool) -> bool:
        """Whether a line belongs to the move above it."""
        typed = text.split(None, 3)
        if indented:
            return not (typed and KEYWORDS.match(typed))
        if not text.isascii() and above.kind == "move" and self._is_sentence(text):
            reader, head = self.sentence_reader(), _first_part(text)
            if head and (goes_on := reader.goes_on(head, above.clauses or [_UNREAD])) is not None:
                return goes_on
        if len(typed) < 2 or typed[1] in self.names.verbs.canonical:
            return False
        found = self.names.clauses.match(typed, typed[0] in SEAT)
        return bool(found and found[0] in words.CONTINUING)

    def _parts(self, scanned: Scanned, into: Statement) -> list[str]:
        """Take the mark, the time and the notes off a line, and split the rest at its semicolons."""
        text, self.part = without_stop(scanned.words), 0
        if "=" in text and _IDENTIFIES.search(text):
            into.identifies = True
        if scanned.notes:
            into.notes += scanned.notes
        if ("!" in text or "@" in text) and (tail := _TAIL.search(text)):
            for mark, rule, time, other in _TAIL_ITEM.findall(text[tail.start() :].rstrip()):
                if other:
                    hint = say("A mark, a time and a note come after the last clause")
                    raise Unreadable("`{}` is not understood here", other, word=other, hint=hint)
                if (into.mark if mark else into.time) is not None:
                    raise Unreadable("a statement has only one mark and one time", word=f"!{mark}" if mark else "@")
                if not mark:
                    into.time = seconds(time)
                elif known := _MARKS.match([mark]):
                    into.mark = Mark(known[0], re.sub(r"^([A-Z]+)-?", r"\1-", rule.upper()))
                else:
                    raise Unreadable("there is no mark `!{}`", mark, word=f"!{mark}", hint=one_of(mark, words.MARKS))
            text = without_stop(text[: tail.start()])
        return text.split(";")

    def _identification(self, typed: list[str], line: int) -> Clause:
        args = self.names.arguments(typed)
        if not all(_IDENTIFIES.match(arg) and self.names.rules.is_card(arg.partition("=")[2]) for arg in args):
            raise usage(typed[0], "?a=smoke")
        return Clause("", args, line=line)

    def move(self, typed: list[str], line: int) -> Clause:
        verbs = self.names.verbs
        if len(typed) < 2 or not (verb := verbs.match(typed, 1)):
            word = typed[1] if len(typed) > 1 else ""
            hint = verbs.suggest(word) or say("Use one of: {:list}", tuple(self.names.rules.title.words.verbs))
            if word and self.names.clauses.match(typed, 1):
                hint = say("It is a clause: put it after its move and a semicolon")
            elif (
                word.endswith(",") and name_key(word) in self.names.names.canonical and (header := self._seat_header())
            ):
                hint = say("If it is a header, write `{} {}: …` above the first move", header, SEAT[typed[0]])
            raise Unreadable("`{}` is not a move", word or typed[0], word=word, hint=hint)
        word, args, rules = verb[0], self.names.arguments(typed[verb[1] :]), self.names.rules
        if word in rules.title.words.homonyms:
            word = rules.title.words.homonyms[word](args, rules)
        elif word in rules.title.words.phrases:
            word, before, after = rules.title.words.phrases[word]
            args = tuple(filter(None, (before, *args, after)))
        return build(Clause, (word, args, SEAT[typed[0]], "", line, 0))

    def _seat_header(self) -> str:
        """The game's header that lists one player's cards."""
        return next((key[:-2] for key in self.names.rules.title.words.headers if key.endswith(" A")), "")

    def _clauses(self, parts: list[str], start: int, line: int, into: Statement) -> None:
        for self.part in range(start, len(parts)):
            if text := parts[self.part].strip():
                if len(into.clauses) > MAX_CLAUSES:
                    raise Unreadable("a move has at most {} clauses, which is the limit", MAX_CLAUSES)
                move = into.last_move() if into.further else into
                if move.kind == "move" and text.isascii():
                    move.clauses.append(self.clause(text, line, move.clauses))
                elif move.kind == "move":
                    reader, before, after = self.sentence_reader(), parts[: self.part], parts[self.part + 1 :]
                    rest = ";".join([*before, " "]).lstrip(), ";".join(["", *after])
                    reader.add(text, reader.context(move.clauses, joined=True), line, into, rest)
                else:
                    into.clauses.append(read_remedy(self.names, split(text))._replace(line=line, part=self.part))

    def clause(self, text: str, line: int, earlier: list[Clause]) -> Clause:
        try:
            return self._clause(text, line, earlier)
        except Unreadable:
            return self._clause(self.names.with_odd_names_quoted(text), line, earlier)

    def _clause(self, text: str, line: int, earlier: list[Clause]) -> Clause:
        typed = split(self._seated(text, clause=True) if self.players else text)
        seat, card = SEAT.get(typed[0], ""), ""
        typed = typed[1:] if seat else typed
        tag, colon, rest = " ".join(typed).partition(":") if ":" in text else ("", "", "")
        if colon and "=" not in tag:
            cards = self.names.read(tag)
            if len(cards) != 1 or not (cards[0] in self.names.rules.cards or cards[0] in self.names.rules.shared):
                raise Unreadable("`{}` is not a card", tag, word=tag, hint=say("Write [SEAT] CARD: WORD ARGUMENTS"))
            card, typed = cards[0], rest.split()
            if not typed:
                return Clause("", (), seat or earlier[0].seat, card, line, self.part)
        found = self.names.clauses.match(typed) if typed else None
        if not found:
            word = typed[0] if typed else seat
            hint = self.names.clauses.suggest(word)
            if typed and self.names.verbs.match(typed):
                hint = say("A new move stands on a line of its own, indented no deeper than the last")
            raise Unreadable("`{}` begins no clause", word, word=word, hint=hint)
        word, args = found[0], self.names.arguments(typed[found[1] :])
        if word in ("use", "decline") and len(args) != 1:
            raise usage(word, f"{word} CARD")
        if not seat:
            seat = earlier[-1].seat if word == "pay" and earlier[-1].word == "react" else earlier[0].seat
        return build(Clause, (word, args, seat, card, line, self.part))

    def _other(self, into: Statement, typed: list[str], parts: list[str], quotes: tuple[str, ...], line: int) -> None:
        word = into.kind
        if into.mark and (word, into.mark) != ("see", Mark("stood")):
            raise Unreadable("this mark belongs on a move", word=f"!{into.mark.kind}")
        text = " ".join(typed)
        if word in words.WITH_FACTS and not (text.isascii() or "=" in text):
            if not (facts := self.sentence_reader().facts(text)):
                raise usage(word, f"{word} turn=B")
            into.clauses.append(Clause(word, facts, line=line))
        elif word in words.WITH_FACTS:
            into.clauses.append(read_facts(self.names, word, typed)._replace(line=line))
        else:
            into.clauses.append(Clause(word, self._subject(word, typed, quotes), line=line))
        if word == "ruling":
            self._clauses(parts, 1, line, into)
        elif "".join(parts[1:]).strip():
            self.part = 1
            raise Unreadable("`{}` takes no clauses", word, hint=say("Give each statement a line of its own"))

    def _subject(self, word: str, typed: list[str], quotes: tuple[str, ...]) -> tuple[str, ...]:
        quoted = [each for each in typed if each[0] == each[-1] == '"']
        if word == "ruling":
            if len(quotes) < 2 or not len(quoted) == len(typed) == 2:
                raise usage(word, 'ruling "JUDGE" "REASON"; fix B.life=27')
            return quotes[:2]
        if word == "result":
            return read_result(typed, self.players)
        if word == "card":
            return self._declare(typed, quotes)
        if word == "end-variation" and typed:
            raise usage("end variation", "end variation")
        if quotes or (word == "label" and not typed):
            raise usage(word, f"{word} second-strike")
        return (" ".join(typed),) if typed else ()

    def _declare(self, typed: list[str], quotes: tuple[str, ...]) -> tuple[str, ...]:
        numbers = [index for index, word in enumerate(typed) if "=" in word]
        start = 1 if quotes else numbers[0] if numbers else len(typed)
        name = quotes[0] if quotes else " ".join(typed[:start])
        if not name_key(name) or (quotes and not typed[0].startswith('"')):
            raise usage("card", 'card "Slayer" attack=4 life=6')
        taken = self.names.names.canonical.get(name_key(name))
        known = self.names.rules.cards.get(taken or "")
        replaces = known and known.in_deck and not known.declared  # a printed card may be given other numbers
        if (taken and not replaces) or name_key(name) in "ab" or name_key(name).isdigit():
            raise Unreadable("the name `{}` is taken", name, word=name, hint=say("Give the card another name"))
        args = (name, *self.names.arguments(typed[start:]))
        self.names = self.names.declaring(declared(self.names.rules.title, Clause("card", args)))
        return args


def _first_part(text: str) -> str:
    """What stands before a line's clauses, mark, time and notes."""
    return without_stop(_AFTER_HEAD.split(text, 1)[0].rstrip())


def _head(known: Clause, line: int) -> Clause:
    return build(Clause, (known.word, known.args, known.seat, "", line, 0))


def declared(title: GameDefinition, clause: Clause) -> Card:
    """The card that a `card` statement declares."""
    if word := next((word for word in clause.args[1:] if "=" not in word), ""):
        hint = say("Give its keywords and powers in a pack file, which `gibo cards --new {}` starts", title.name)
        raise Unreadable("a declared card has only numbers, and `{}` is not one", word, word=word, hint=hint)
    name, numbers = clause.args[0], facts_in(clause._replace(args=clause.args[1:]))
    return title.declare(slug(name), name, {fact.path: ",".join(fact.values) for fact in numbers})
