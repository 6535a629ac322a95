"""The players' names in a Korean or Japanese record: as its first lines declare them, or as its moves begin."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from ...domain.core.seats import SEATS, Seat
from .headers import known_keys
from .morphology import PLAYERS
from .scanner import name_key
from .sentence_lines import SentenceReader
from .statements import KEYWORDS
from .tokens import Token, is_doing

KEYED = re.compile(r"([^:=]+)[:=]\s*(.*)")
NAMED = re.compile(r"([^(:/,—–]+?)\s*([(:/,—–].*|\s-\s.*)?")  # a name, and what is said of that player
_PLAYER = "|".join((*PLAYERS, "player", "p"))
_SEAT_KEY = re.compile(rf"(?:{_PLAYER})?([ab12])(?:{_PLAYER})?")
_SEAT_AND_NAME = re.compile(r"([AB])\s*\(([^()]+)\)|([^\s():]+)\s*\(([AB])\)")
_SEATED = re.compile(r"[AB](?![A-Za-z0-9])")
_BETWEEN = re.compile(r"\s*(?:[,/・]|\bvs\b\.?|(?<=[^\x00-\x7f])vs\.?|\s대\s|対)\s*(?![^(]*\))", re.IGNORECASE)
_LEAD = re.compile(
    rf"\W*((?:{_PLAYER}) ?[12]|[12]P|[가-힣]+|[ァ-ヺー]+|[ぁ-ゖ]+?(?=[はがの\W])|[A-Z]+|[一-鿿々]+)(.*)", re.IGNORECASE
)
_MAY_BE_NAMES = ("gunner", "first", "second", "own", "rival")  # known words by which a record may call its players


class Players:
    def __init__(self, reader: SentenceReader) -> None:
        self.tokens = reader.tokens
        self.vocabulary = reader.vocabulary
        self.keys = known_keys(reader.vocabulary.rules.title)

    def cards(self, tokens: Sequence[Token]) -> list[Token]:
        return [each for each in tokens if each.kind == "card" or each.value in self.vocabulary.rules.cards]

    def _plays(self, tokens: Sequence[Token]) -> bool:
        return bool(self.cards(tokens)) or any(map(is_doing, tokens))

    def _is_a_name(self, text: str) -> bool:
        """`사격 엔라` is none, and nor is `사겍 엔라`, with a slip."""
        tokens, hides = self.tokens(text), self.vocabulary.may_hide_a_move
        return bool(tokens) and all(each.kind == "unknown" and not hides(each.value) for each in tokens)

    def declared(self, text: str) -> Iterator[tuple[Seat, str]]:
        """The names that a line gives the seats, each with what it says of that player."""
        if pairs := _SEAT_AND_NAME.findall(text):
            named = [(each[0] or each[3], each[1] or each[2]) for each in pairs]
            yield from ((seat, name) for seat, name in named if self._is_a_name(name))
        elif keyed := KEYED.fullmatch(text):
            key, value = name_key(keyed[1]), keyed[2].strip()
            seat, named = _SEAT_KEY.fullmatch(key), NAMED.fullmatch(value)
            if key in PLAYERS and len(names := _BETWEEN.split(value)) == 2:
                yield from ((seat, name) for seat, name in zip(SEATS, names, strict=True) if name not in SEATS)
            elif seat and named and not key.isdigit():
                said = len(key) > 2 and not self._plays(self.tokens(named[1]))  # the key says that it is a name
                if said or self._is_a_name(named[1]):
                    yield "B" if seat[1] in "b2" else "A", value
            elif self.keys.get(key, "").startswith("player"):
                yield self.keys[key][-1], value

    def _leads(self, line: str) -> Iterator[str]:
        """The words that may be the subject of a line about cards. One that opens a line-up counts twice."""
        key, _, value = line.partition(":")
        ordered = [each.kind for each in self.tokens(key)] in (["first"], ["second"]) and _LEAD.match(value)
        if ordered and self._is_a_name(ordered[1]):
            yield from [ordered[1]] * 2
        elif (found := _LEAD.match(line)) and self.keys.get(name_key(key), "first") == "first":
            word, about = found[1], self.tokens(found[2])
            if self._plays(about) and about[0].kind != "effect" and not KEYWORDS.match([word]):
                bare = [word[:-1]] * (len(word) > 1 and word[-1] in "이가은는의도" and found[2][:1] == " ")
                listed = len(self.cards(about)) > 1 and not any(each.ended for each in about)
                yield from [*bare, word] * (1 + listed)

    def in_moves(self, lines: Sequence[str]) -> list[tuple[int, str]]:
        """The two names that the lines about cards most often begin with, each with the line where it first stands."""
        if any(map(_SEATED.match, lines)):
            return []
        counts = Counter(word for line in lines[1:] for word in self._leads(line))
        labels = {line.partition(":")[0] for line in lines}
        ranked: list[tuple[bool, int, bool, int, str]] = []
        for word, count in counts.items():
            kinds = [each.kind for each in self.tokens(word)]
            unknown = kinds == ["unknown"] or _SEAT_KEY.fullmatch(name_key(word)) or (not kinds and word in labels)
            if count > 1 and (unknown or (len(kinds) == 1 and kinds[0] in _MAY_BE_NAMES)):
                ranked.append((not unknown, -count, len(word) < 2, len(word), word))
        names: list[str] = []
        for *_, word in sorted(ranked):  # with its particle or without, it is one name
            if not any(word[:-1] == each or word == each[:-1] for each in names if not each[-1].isdigit()):
                names.append(word)
        places = [
            next((at, line.index(name), name) for at, line in enumerate(lines) if name in line) for name in names[:2]
        ]
        return [(at, name) for at, _, name in sorted(places)]
