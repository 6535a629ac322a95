"""Who plays, with what, and who goes first, as Korean and Japanese records say it: `A: 빨강 (히바나, 엔라, 누에)`."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ...domain.core.definition import GameDefinition, ruleset
from ...domain.core.moves import Clause, Unreadable
from ...domain.core.seats import SEATS, Seat
from ...domain.core.text import say
from ...domain.core.words import language_of
from .headers import known_keys
from .lexicon import lexicon
from .morphology import PLAYERS
from .openings import opened, seats_by_name
from .record import Header, Record
from .reports import first_player
from .scanner import BLANK, name_key, plain
from .statements import KEYWORDS, LineReader
from .tokens import TOLD, Token, is_doing
from .translation import Speller

LOOK_AHEAD = 60  # lines in which the players' names are looked for
_KEYED = re.compile(r"([^:=]+)[:=]\s*(.*)")
_NAMED = re.compile(r"([^(:/,—–]+?)\s*([(:/,—–].*|\s-\s.*)?")
_SEAT_KEY = re.compile(rf"(?:{'|'.join(PLAYERS)}|p)?([ab12])(?:{'|'.join(PLAYERS)}|p)?")
_SEAT_AND_NAME = re.compile(r"([AB])\s*\(([^()]+)\)|([^\s():]+)\s*\(([AB])\)")
_SEATED = re.compile(r"[AB](?![A-Za-z0-9])")
_BETWEEN = re.compile(r"\s*(?:[,/・]|\bvs\b\.?|(?<=[^\x00-\x7f])vs\.?|\s대\s|対)\s*(?![^(]*\))", re.IGNORECASE)
_LEAD = re.compile(r"\W*([12]P|(?:[가-힣]+|[ァ-ヺー]+|[ぁ-ゖ]+?(?=[はがの\W])|[A-Za-z]+|[一-鿿々]+)[12]?(?![0-9]))(.*)")
_MAY_BE_NAMES = ("gunner", "first", "second", "own", "rival")  # words by which a record may call its players


class LineUps:
    """Takes such lines from among a game's headers, and gives the record the headers that they stand for."""

    def __init__(self, record: Record, title: GameDefinition) -> None:
        self.record = record
        self.title = title
        self.names = lexicon(ruleset(title))
        self.reader = LineReader(self.names, {})
        self.cards: dict[Seat, tuple[int, str, list[str]]] = {}  # with the line and the language of the first
        self.seat: Seat = ""  # of which the last line spoke
        lines = [opened(plain(line).strip(BLANK)).rest for line in record.lines[:LOOK_AHEAD]]
        self.lines = [re.split("[{#]", line)[0] for line in lines]
        self.declared = {at: found for at, line in enumerate(self.lines) if (found := [*self._declared(line)])}
        if not self.declared and not record.header("player A") and not record.header("player B"):
            self._players_from_moves()

    def _tokens(self, text: str) -> Sequence[Token]:
        return self.reader.sentence_reader().tokens(text)

    def _add(self, key: str, value: str, line: int) -> None:
        if value != self.record.header(key):
            self.record.headers.append(Header(key, value, line))
            self.reader.players = seats_by_name(self.record.headers)

    # The players

    def _declared(self, text: str) -> Iterator[tuple[Seat, str]]:
        """The names that a line gives the seats, each with what it says of that player."""
        keyed = _KEYED.fullmatch(text)
        key = name_key(keyed[1]) if keyed else ""
        if pairs := _SEAT_AND_NAME.findall(text):
            named = [(each[0] or each[3], each[1] or each[2]) for each in pairs]
            yield from ((seat, name) for seat, name in named if self._is_a_name(name))
        elif keyed and key in PLAYERS and len(names := _BETWEEN.split(keyed[2].strip())) == 2:
            yield from ((seat, name) for seat, name in zip(SEATS, names, strict=True) if name not in SEATS)
        elif (
            keyed and (seat := _SEAT_KEY.fullmatch(key)) and not key.isdigit() and (named := _NAMED.fullmatch(keyed[2]))
        ):
            if self._is_a_name(named[1]) or (len(key) > 2 and not self._cards(self._tokens(named[1]))):
                yield "AB"[seat[1] in "b2"], keyed[2].strip()
        elif known_keys(self.title).get(key, "").startswith("player") and keyed:
            yield known_keys(self.title)[key][-1], keyed[2].strip()

    def _is_a_name(self, text: str) -> bool:
        """`사격 엔라` is none, and nor is `사겍 엔라`, with a slip."""
        vocabulary = self.reader.sentence_reader().vocabulary
        tokens = self._tokens(text)
        return bool(tokens) and all(
            each.kind == "unknown" and not vocabulary.may_hide_a_move(each.value) for each in tokens
        )

    def _players_from_moves(self) -> None:
        """In a record that does not name its players, they are the two names that its lines about cards begin with."""
        if any(map(_SEATED.match, self.lines)):
            return
        counts = Counter[str]()
        for line in self.lines[1:]:
            key, _, value = line.partition(":")
            ordered = [each.kind for each in self._tokens(key)] in (["first"], ["second"]) and _LEAD.match(value)
            if ordered and self._is_a_name(ordered[1]):
                counts[ordered[1]] += 2
            if (
                not (found := _LEAD.match(line))
                or KEYWORDS.match([found[1]])
                or name_key(key) in known_keys(self.title)
            ):
                continue
            word, about = found[1], self._tokens(found[2])
            cards = len(self._cards(about))
            if (cards or any(map(is_doing, about))) and about[0].kind != "effect":
                bare = word[:-1] if word[-1] in "이가은는의도" and found[2][:1] == " " else ""
                counts.update(
                    dict.fromkeys(filter(None, (bare, word)), 1 + (cards > 1 and not any(each.ended for each in about)))
                )
        kinds = {word: [each.kind for each in self._tokens(word)] for word, count in counts.items() if count > 1}
        names: list[str] = []
        unknown = [word for word in kinds if kinds[word] == ["unknown"] or _SEAT_KEY.fullmatch(name_key(word))]
        known = [word for word in kinds if len(kinds[word]) == 1 and kinds[word][0] in _MAY_BE_NAMES]
        for words in (unknown, known):
            for word in sorted(words, key=lambda word: (-counts[word], len(word) < 2, len(word))):
                names += [word] * (not any(word[:-1] == each or word == each[:-1] for each in names))
        places = sorted((next(at for at, line in enumerate(self.lines) if name in line), name) for name in names[:2])
        if len(places) == 2 and places[0][0] == places[1][0]:
            places.sort(key=lambda each: self.lines[each[0]].index(each[1]))
        for seat, (at, name) in zip(SEATS, places, strict=False):
            self._add(f"player {seat}", name, self.record.line + max(at, 1))

    def take(self, text: str, line: int) -> bool:
        """Whether a line among the headers is one of these, or only prose."""
        typed, text = text, re.split("[{#]", opened(plain(text).strip(BLANK)).rest)[0]
        self.reader.players = seats_by_name(self.record.headers)
        declared = self.declared.get(line - self.record.line, [])
        for seat, value in declared:
            named = _NAMED.fullmatch(value)
            about = self._tokens(named[2] or "") if named else ()
            known = self._cards(about) or any(each.kind in ("first", "second") for each in about)
            if len(declared) == 1 and not known and known_keys(self.title).get(name_key(text.partition(":")[0])):
                return False  # it is an ordinary header
            if not self.record.header(f"player {seat}"):
                self._add(f"player {seat}", named[1] if named and known else value, line)
        if known_keys(self.title).get(name_key(text.partition(":")[0]), "").startswith("lineup") and "-" in text:
            return False
        tokens = self._tokens(text)
        if KEYWORDS.match(text.split() or ["-"]) and "=" in text:
            return False
        if self._line_up(tokens, text, line) or declared:
            self._first(tokens, line)
            return True
        statement = self.reader.alone(typed.strip(BLANK))
        if statement.kind == "move" and not statement.error and tokens[0].kind in ("first", "second"):
            self._first(tokens, line)
        if statement.kind != "heading" or statement.further or statement.error:
            return False
        kinds = {each.kind for each in tokens}
        if not kinds.isdisjoint(("turn", "round", "wave", "row")) or (
            _KEYED.fullmatch(text) and tokens[0].kind == "unknown"
        ):
            return False
        self.seat = next((each.value for each in tokens if each.kind == "seat"), self.seat)
        if not self._first(tokens, line):
            self.record.remarks[line] = f"# {typed.strip(BLANK)}"
        return True

    def _first(self, tokens: Sequence[Token], line: int) -> bool:
        called = [seat for name, seat in self.reader.players.items() if name in ("선공", "先攻", "先手")]
        if seat := first_player(tokens) or "".join(called):
            self._add("first", seat, line)
        return bool(first_player(tokens))

    # Their cards

    def _cards(self, tokens: Sequence[Token]) -> list[Token]:
        return [each for each in tokens if each.kind == "card" or each.value in self.names.rules.cards]

    def _line_up(self, tokens: Sequence[Token], text: str, line: int) -> bool:
        grammar, cards = self.title.words.grammar, self._cards(tokens)
        doing = [each for each in tokens if is_doing(each) and each.kind not in ("function", "skill", "down")]
        drawn = any(each.kind == "gun" and after.kind in ("count", "number") for each, after in pairwise(tokens))
        if not cards or drawn or any(each.kind not in grammar.line_up for each in cards):
            return False
        if any(each.kind in (*TOLD, "deck", "dealt", "load", "effect") for each in tokens) or any(
            {"pick", "perform", "set"}.isdisjoint(each.verbs) for each in doing
        ):
            return False
        picks = any("pick" in each.verbs for each in tokens)
        if picks and (self.record.header("mode") or (len(cards) == 1 and text[:2] in ("A ", "B "))):
            return False  # it is a move
        listed = {card for _, _, own in self.cards.values() for card in own}
        if (
            len(cards) < 3
            and all(each.value in listed for each in cards)
            and any(each.kind in ("first", "second") for each in tokens)
        ):
            return True  # it says why one goes first
        seat = next((each.value for each in tokens if each.kind == "seat"), self.seat)
        found: list[tuple[Seat, str]] = []
        for each in tokens:
            seat = each.value if each.kind == "seat" else seat
            found += [(seat, each.value)] * (each in cards)
        if not all(seat for seat, _ in found):
            return False
        self.seat = seat
        for seat, card in found:
            self.cards.setdefault(seat, (line, language_of(text), []))[2].append(card)
        return True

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
