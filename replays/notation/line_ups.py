"""Who plays, with what, and who goes first, as Korean and Japanese records say it: `A: 빨강 (히바나, 엔라, 누에)`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise

from ...domain.core.definition import GameDefinition, ruleset
from ...domain.core.moves import Clause, Unreadable
from ...domain.core.seats import SEATS, Seat
from ...domain.core.text import say
from ...domain.core.words import language_of
from .headers import known_keys
from .lexicon import lexicon
from .openings import opened, seats_by_name
from .players import KEYED, NAMED, Players
from .record import Header, Record
from .reports import first_player
from .scanner import BLANK, name_key, plain
from .statements import KEYWORDS, LineReader
from .tokens import TOLD, Token, is_doing
from .translation import Speller

LOOK_AHEAD = 60  # lines in which the players' names are looked for


def _orders(tokens: Sequence[Token]) -> bool:
    return any(each.kind in ("first", "second") for each in tokens)


def _words(line: str) -> str:
    return re.split("[{#]", opened(plain(line).strip(BLANK)).rest)[0]


class LineUps:
    """Takes such lines from among a game's headers, and gives the record the headers that they stand for."""

    def __init__(self, record: Record, title: GameDefinition) -> None:
        self.record = record
        self.title = title
        self.names = lexicon(ruleset(title))
        self.reader = LineReader(self.names, {})
        self.cards: dict[Seat, tuple[int, str, list[str]]] = {}  # with the line and the language of the first
        self.seat: Seat = ""  # of which the last line spoke
        lines = [_words(line) for line in record.lines[:LOOK_AHEAD]]
        self.players = Players(self.reader.sentence_reader())
        self.declared = {at: found for at, line in enumerate(lines) if (found := [*self.players.declared(line)])}
        if not self.declared and not record.header("player A") and not record.header("player B"):
            for seat, (at, name) in zip(SEATS, self.players.in_moves(lines), strict=False):
                self._add(f"player {seat}", name, record.line + max(at, 1))

    def _tokens(self, text: str) -> Sequence[Token]:
        return self.reader.sentence_reader().tokens(text)

    def _add(self, key: str, value: str, line: int) -> None:
        if value != self.record.header(key):
            self.record.headers.append(Header(key, value, line))
            self.reader.players = seats_by_name(self.record.headers)

    def take(self, typed: str, line: int) -> bool:
        """Whether a line among the headers is one of these, or only prose."""
        text, declared = _words(typed), self.declared.get(line - self.record.line, [])
        key = known_keys(self.title).get(name_key(text.partition(":")[0]), "")
        self.reader.players = seats_by_name(self.record.headers)
        if (key.startswith("lineup") and "-" in text) or ("=" in text and KEYWORDS.match(text.split())):
            return False  # it is in the notation's own form
        for seat, value in declared:
            named = NAMED.fullmatch(value)
            about = self._tokens(named[2] or "") if named else ()
            known = self.players.cards(about) or _orders(about)
            if key and len(declared) == 1 and not known:
                return False  # it is an ordinary header
            if not self.record.header(f"player {seat}"):
                self._add(f"player {seat}", named[1] if named and known else value, line)
        tokens = self._tokens(text)
        if self._line_up(tokens, text, line) or declared:
            self._first(tokens, line)
            return True
        moves = text[:2] in ("A ", "B ") and any(map(is_doing, tokens))
        return not moves and self._prose(typed.strip(BLANK), tokens, line)

    def _prose(self, text: str, tokens: Sequence[Token], line: int) -> bool:
        """It is kept as a remark, unless it says who goes first. A heading of a turn ends the headers."""
        statement = self.reader.alone(text)
        if statement.kind == "move" and not statement.error and _orders(tokens[:1]):
            self._first(tokens, line)
        own_header = KEYED.fullmatch(plain(text)) and all(each.kind == "unknown" for each in tokens[:1])
        begun = any(each.kind in ("turn", "round", "wave", "row") for each in tokens)
        if statement.kind != "heading" or statement.error or own_header or begun:
            return False
        self.seat = next((each.value for each in tokens if each.kind == "seat"), self.seat)
        if not self._first(tokens, line):
            self.record.remarks[line] = f"# {text}"
        return True

    def _first(self, tokens: Sequence[Token], line: int) -> bool:
        """A player may also be called First."""
        words = self.players.vocabulary.words
        called = [seat for name, seat in self.reader.players.items() if name in words and words[name].kind == "first"]
        if seat := first_player(tokens) or "".join(called):
            self._add("first", seat, line)
        return bool(first_player(tokens))

    def _is_a_line_up(self, tokens: Sequence[Token], cards: Sequence[Token], text: str) -> bool:
        doing = [each for each in tokens if is_doing(each) and each.kind not in ("function", "skill", "down")]
        drawn = any(each.kind == "gun" and after.kind in ("count", "number") for each, after in pairwise(tokens))
        playing = drawn or any(each.kind in (*TOLD, "deck", "dealt", "load", "effect") for each in tokens)
        # A draft, and a single pick after a seat, are moves.
        drafted = self.record.header("mode") or (len(cards) == 1 and text[:2] in ("A ", "B "))
        if playing or (drafted and any("pick" in each.verbs for each in tokens)):
            return False
        chosen = all({"pick", "perform", "set"} & {*each.verbs} for each in doing)
        return chosen and all(each.kind in self.title.words.grammar.line_up for each in cards)

    def _line_up(self, tokens: Sequence[Token], text: str, line: int) -> bool:
        cards = self.players.cards(tokens)
        if not cards or not self._is_a_line_up(tokens, cards, text):
            return False
        listed = {card for _, _, own in self.cards.values() for card in own}
        if len(cards) < 3 and _orders(tokens) and all(each.value in listed for each in cards):
            return True  # it says why one goes first
        seat = next((each.value for each in tokens if each.kind == "seat"), self.seat)
        for each in tokens if seat else ():
            self.seat = seat = each.value if each.kind == "seat" else seat
            if each in cards:
                self.cards.setdefault(seat, (line, language_of(text), []))[2].append(each.value)
        return bool(seat)

    def close(self) -> list[Unreadable]:
        """Adds the line-ups, and returns the errors of those that are not whole."""
        errors: list[Unreadable] = []
        kinds, rules = self.title.words.grammar.line_up, self.names.rules
        for seat, (line, language, cards) in self.cards.items():
            called = self.names.names.canonical.get(name_key(self.record.header(f"player {seat}")), "")
            cards = [*dict.fromkeys([*cards, *[called] * (called in rules.cards)])]
            cards.sort(key=lambda card: kinds.index(rules.cards[card].kind))
            key, speller = f"lineup {seat}", Speller(self.names, language)
            if tuple([rules.cards[card].kind for card in cards]) in (kinds, kinds[:-1]):
                self.record.headers.append(Header(key, speller.header_value(key, cards), line))
            else:
                example = f"{speller.header(key)}: {speller.header_value(key, self.title.words.grammar.example)}"
                hint = say("Write it like this: {}", example)
                errors.append(Unreadable("this line-up is not understood", at=Clause("", line=line), hint=hint))
        self.record.headers.sort(key=lambda header: header.line)
        return errors
