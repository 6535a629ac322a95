"""Who plays, with what, and who goes first, as Korean and Japanese records say it: `A: 빨강 (히바나, 엔라, 누에)`."""

from __future__ import annotations

import re
from collections import Counter

from ...domain.core.definition import GameDefinition, ruleset
from ...domain.core.moves import Clause, Unreadable
from ...domain.core.seats import RIVAL, SEATS, Seat
from ...domain.core.text import say
from ...domain.core.words import language_of
from .frames import SIGNS
from .headers import known_keys
from .lexicon import lexicon
from .openings import opened, seats_by_name
from .record import Header, Record
from .scanner import BLANK, name_key, plain
from .statements import LineReader
from .tokens import Token
from .translation import Speller

_KEYED = re.compile(r"([^:：]+)[:：]\s*(.*)")
_NAMED = re.compile(r"([^(（:：/／,，、]+?)\s*([(（:：/／,，、—–].*|\s-\s.*)?")
LOOK_AHEAD = 40  # lines in which the players' names are looked for
_SEAT = re.compile(r"(?<![A-Za-z])[AB](?![A-Za-z])")
_SUBJECT = re.compile(r"([^\s:,]{1,20}?)(?:\s*[:,]\s*|[이가은는]? |[はが],?)(.+)")
_PLAYER_NUMBER = re.compile(r"(?:선수|플레이어|プレイヤー|選手)([12])")
_PLAYERS = (
    "선수",
    "플레이어",
    "대전자",
    "대국자",
    "참가자",
    "대진",
    "대전",
    "選手",
    "プレイヤー",
    "対戦者",
    "対局者",
    "対戦",
    "参加者",
)
_BETWEEN = re.compile(
    r"\s*(?:[,，、/／・]|\bvs\b\.?|(?<=[^\x00-\x7f])vs\.?|\s대\s|対)\s*(?![^(（]*[)）])", re.IGNORECASE
)
_ORDER = {"선공": True, "선": True, "先攻": True, "先手": True, "후공": False, "後攻": False, "後手": False}


class LineUps:
    """Takes such lines from among a game's headers, and gives the record the headers that they stand for."""

    def __init__(self, record: Record, title: GameDefinition) -> None:
        self.record = record
        self.title = title
        self.names = lexicon(ruleset(title))
        self.reader = LineReader(self.names, {})
        self.cards: dict[Seat, tuple[int, str, list[str]]] = {}  # with the line and the language of the first
        self._players_from_moves()

    def _players_from_moves(self) -> None:
        """In a record with no seats and no header for its players, they are the two names that its moves begin with."""
        lines = [opened(plain(line).strip()).rest for line in self.record.lines[:LOOK_AHEAD]]
        keys = (name_key(line.partition(":")[0]) for line in lines)
        if any(key in _PLAYERS or _PLAYER_NUMBER.fullmatch(key) for key in keys) or any(map(_SEAT.search, lines)):
            return
        subjects = (found for found in map(_SUBJECT.fullmatch, lines) if found and not self._tokens(found[1]))
        counts = Counter(found[1] for found in subjects if self.reader.is_move(f"A {found[2]}"))
        names = [name for name, count in counts.most_common(2) if count > 1]
        places = sorted((next(at for at, line in enumerate(lines) if name in line), name) for name in names)
        for seat, (at, name) in zip(SEATS, places, strict=False):
            self.record.headers.append(Header(f"player {seat}", name, self.record.line + max(at, 1)))

    def _tokens(self, text: str) -> list[Token]:
        self.reader.players = seats_by_name(self.record.headers)
        return self.reader.sentence_reader().tokens(plain(text).replace("—", "-"))

    def take(self, text: str, line: int) -> bool:
        text = opened(text.strip(BLANK)).rest
        tokens = self._tokens(text)
        seats = {each.value for each in tokens if each.kind == "seat"}
        if len(seats) == 1 and self._line_up(seats.pop(), tokens, text, line):
            return True
        keyed = _KEYED.fullmatch(text)
        if keyed and self._names(keyed[1].strip(), keyed[2], line):
            return True
        named = keyed and _NAMED.fullmatch(keyed[2])
        if not keyed or not named or not (seat := self._seat(keyed[1], named[1])):
            return False
        if name_key(keyed[1]) in ("a", "b") and self._may_be_a_move(named[1]):
            return False
        about = self._tokens(named[2] or "")
        known = about and (
            self._line_up(seat, about, text, line) or all(each.kind in (*SIGNS, "first", "heading") for each in about)
        )
        if not self.record.header(f"player {seat}") or name_key(keyed[1]) not in _ORDER:
            self.record.headers.append(Header(f"player {seat}", named[1] if known else keyed[2].strip(), line))
        if _ORDER.get(name_key(keyed[1])) or (known and any(each.kind == "first" for each in about)):
            self.record.headers.append(Header("first", seat, line))
        elif name_key(keyed[1]) in _ORDER and not self.record.header("first"):
            self.record.headers.append(Header("first", RIVAL[seat], line))
        return True

    def _names(self, key: str, value: str, line: int) -> bool:
        """`플레이어: 빨강, 파랑` names both players, and `빨강: 히바나, 엔라, 누에` names one with a line-up."""
        free = [seat for seat in SEATS if not self.record.header(f"player {seat}")]
        if name_key(key) in _PLAYERS and len(free) == len(names := _BETWEEN.split(value.strip())) == 2:
            for seat, name in zip(free, names, strict=True):
                if not self.take(f"선수 {seat}: {name}", line):
                    self.record.headers.append(Header(f"player {seat}", name, line))
            return True
        own = not self._tokens(key) and not self._seat(key, value) and name_key(key) not in known_keys(self.title)
        tokens = self._tokens(value) if free and own else []
        if sum(each.value in self.names.rules.cards for each in tokens) > 2 and self._line_up(
            free[0], tokens, value, line
        ):
            self.record.headers.append(Header(f"player {free[0]}", key, line))
            return True
        return False

    def _seat(self, key: str, name: str) -> Seat:
        """The seat that a line with this key gives a name."""
        key = name_key(key)
        if key in _ORDER:
            players = {**seats_by_name(self.record.headers), "a": "A", "b": "B"}
            free = [seat for seat in "AB" if not self.record.header(f"player {seat}")]
            later = any(
                known_keys(self.title).get(name_key(each.partition(":")[0]), "").startswith("player")
                or each[:2] in ("A:", "B:")
                for each in map(plain, self.record.lines[:30])
            )
            return (
                ""
                if name_key(name) in ("a", "b")
                else players.get(name_key(name)) or ("" if later or not free else free[0])
            )
        if numbered := _PLAYER_NUMBER.fullmatch(key):
            return "AB"[int(numbered[1]) - 1]
        if key in ("a", "b"):
            return "" if self.record.header(f"player {key.upper()}") else key.upper()
        known = known_keys(self.title).get(key, "")
        return known[-1] if known.startswith("player") else ""

    def _may_be_a_move(self, name: str) -> bool:
        """`A: 사격 엔라` is one, and so is `A: 사겍 엔라`, with a slip."""
        known = (each for word in (name, *name.split()) for each in self._tokens(word))
        return any(each.kind != "seat" for each in known) or bool(self.names.verbs.meant_by(name))

    def _line_up(self, seat: Seat, tokens: list[Token], text: str, line: int) -> bool:
        kinds = self.title.words.grammar.line_up
        labels = (*kinds, *SIGNS, "seat", "guns", "function", "filler", "first", "heading", "plus", "down", "number")
        cards = [each.value for each in tokens if each.kind in kinds and each.value in self.names.rules.cards]
        if not cards or not all(each.kind in labels for each in tokens):
            return False
        if len(cards) == 1 and self.names.rules.cards[cards[0]].kind == kinds[-1] and not re.search("[:：]", text):
            return False  # it activates the skill
        self.cards.setdefault(seat, (line, language_of(text), []))[2].extend(cards)
        return True

    def close(self) -> None:
        kinds, rules = self.title.words.grammar.line_up, self.names.rules
        for seat, (line, language, cards) in self.cards.items():
            cards.sort(key=lambda card: kinds.index(rules.cards[card].kind))
            key, speller = f"lineup {seat}", Speller(self.names, language)
            if tuple([rules.cards[card].kind for card in cards]) in (kinds, kinds[:-1]):
                self.record.headers.append(Header(key, speller.header_value(key, cards), line))
            else:
                example = f"{speller.header(key)}: {speller.header_value(key, self.title.words.grammar.example)}"
                hint = say("Write it like this: {}", example)
                self.record.errors.append(
                    Unreadable("this line-up is not understood", at=Clause("", line=line), hint=hint)
                )
        self.record.headers.sort(key=lambda header: header.line)
