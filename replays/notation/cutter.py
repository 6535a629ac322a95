"""Cuts a Korean or Japanese sentence into words, with or without spaces between them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ...domain.core.seats import Seat
from .lexicon import MAX_DIGITS, unseen
from .vocabulary import COUNTERS, ENDINGS, PARTICLES, Dictionary, beginnings

SIGNS = ("comma", "stop", "open", "close", "colon", "arrow")

_WITHIN_A_NAME = " \t-・·'’!/:&"
_DIGITS = rf"[0-9]{{1,{MAX_DIGITS}}}(?![0-9])"
_SIGN = re.compile(
    rf"(?P<change>(?<![0-9])[-+]{_DIGITS})|(?P<share>(?<!\*)\*{_DIGITS})|(?P<unseen>(?<!\w)\?[A-Za-z0-9×]*|\?(?=\w))"
    r"|(?P<turn>(?<![A-Za-z])(?:[TtR][0-9]{1,3}|[0-9]{1,3}[TR])(?![0-9A-Za-z]))|(?P<not>×(?!\s?[0-9]))"
    r"|(?P<plus>(?<![^\s,])\+(?=[^\s\d]))|(?P<stop>[。!?…]|\.(?!\w))|(?P<dot>\.)|(?P<comma>[,/|+&・·↔⇔⇄])"
    r"|(?P<open>[(\[【])|(?P<close>[)\]】])|(?P<colon>[:=]|-(?= ))|(?P<arrow>[>⇒➡▶])"
)
_NUMBER = re.compile(rf"([x×]\s?)?({_DIGITS})")
# Words end where the script changes. A run of one script is all known words, or one unknown word.
_RUN = re.compile(r"[가-힣]+|[ァ-ヺー]+|[ぁ-ゖ]+|[A-Za-z]+|[0-9]+|×|[^\W\da-zA-Z가-힣ぁ-ヿ_ᄀ-ᇿ]+")
_CONJUGATED = ("outcome", "heal", "wins", "loses", "concede", "tie", "heading", "not", "left", "filler", "unreal")


class Token(NamedTuple):
    """A word with its particle or its ending."""

    kind: str
    value: str
    verbs: tuple[str, ...] = ()
    ended: bool = False
    start: int = 0
    end: int = 0
    cases: tuple[str, ...] = ()


STOP = Token("stop", "")


class Cutter:
    """Takes the longest word at each place, and a shorter one where the rest of its run cannot be read otherwise."""

    def __init__(self, text: str, vocabulary: Dictionary, players: Mapping[str, Seat]) -> None:
        self.text = text
        self.vocabulary = vocabulary
        self.players = players
        self.named = beginnings(players)
        self.run_ends = {at: run.end() for run in _RUN.finditer(text) for at in range(*run.span())}
        self.failed: set[tuple[int, bool, bool]] = set()

    def _ends_a_run(self, end: int) -> bool:
        return self.run_ends.get(end - 1, end) == end

    def _keys(self, start: int) -> list[tuple[str, int]]:
        """Each beginning of a known word that stands at `start`, and its end. The longest is first."""
        key, known, named = "", self.vocabulary.beginnings, self.named
        found: list[tuple[str, int]] = []
        for end, letter in enumerate(self.text[start:], start + 1):
            if letter.isalnum():
                key += letter.casefold()
                if key not in known and key not in named:
                    break
                if not letter.isascii() or self._ends_a_run(end):
                    found.append((key, end))
            elif letter not in _WITHIN_A_NAME and key not in named:
                break
        return found[::-1]

    def _suffixed(self, last: Token, key: str, end: int, *, touches: bool) -> Iterator[Token]:
        """The last word with this particle, and with this ending."""
        takes_one = not (last.cases or last.ended or last.kind in ("stop", "open", "colon"))
        if takes_one and (cases := PARTICLES.get(key)) and not (last.verbs and key == "하고"):
            yield Token(*last[:5], end, cases)
        if key in ENDINGS and (last.verbs or last.kind in _CONJUGATED) and (touches or not last.cases):
            yield Token(last.kind * (last.kind in _CONJUGATED), last.value, last.verbs, True, last.start, end)

    def _steps(self, start: int, last: Token) -> Iterator[tuple[Token, bool]]:
        """Each way to go on: a token, and whether it takes the place of the last."""
        text, words = self.text, self.vocabulary.words
        touches, number = text[last.end : start] in ("", '"', '" '), _NUMBER.match(text, start)
        for key, end in () if number and number[1] else self._keys(start):
            if key in self.players:
                yield Token("seat", self.players[key], (), False, start, end), False
            word = words.get(key)
            if word and word.ended and end - start > len(key) and not self._ends_a_run(start):
                word = None  # a verb with a space in it begins a run
            # After a space a word comes before a suffix, except for "after" and other helpers of a verb.
            helps = last.verbs and key in ENDINGS and self._ends_a_run(end)
            if word and not touches and not (helps and (not word.verbs or "perform" in word.verbs)):
                yield Token(*word, start, end), False
            yield from ((each, True) for each in self._suffixed(last, key, end, touches=touches))
            if word:
                yield Token(*word, start, end), False
        if number:
            value, end = str(int(number[2])), number.end()
            after = end + text.startswith(" ", end)
            if counter := COUNTERS.get(text[after : after + 1]):
                yield Token(counter, value, (), False, start, after + 1), False
            yield Token("times" if number[1] else "number", value, (), False, start, end), False

    def _known(self, start: int, last: Token) -> list[Token]:
        """The last token, as a suffix may leave it, and those that follow up to the end of a run. Or else none."""
        state = (start, bool(last.verbs), bool(last.cases))
        for token, replaces in self._steps(start, last) if state not in self.failed else ():
            if rest := [token] if self._ends_a_run(token.end) else self._known(token.end, token):
                return rest if replaces else [last, *rest]
        self.failed.add(state)
        return []

    def _run(self, start: int, last: Token) -> list[Token]:
        """The last token and those of the next run. Hiragana may end the word before it, whether known or not."""
        text, end = self.text, self.run_ends[start]
        suffix = last.end == start and "ぁ" <= text[start] <= "ゖ"
        if suffix and last.kind == "unknown":
            word, *rest = self._known(start, last._replace(kind="filler")) or [last._replace(end=end)]
            return [word._replace(kind="unknown", value=text[last.start : word.end]), *rest]
        if found := self._known(start, last):
            return found
        if suffix and last.verbs:  # an unknown ending may change the verb's sense
            return [Token("unknown", text[last.start : end], (), False, last.start, end)]
        for key, stop in self._keys(start) if suffix and not last.cases else ():
            if key in PARTICLES:
                last, start = last._replace(end=stop, cases=PARTICLES[key]), stop
                break
        return [last, Token("unknown", text[start:end], (), False, start, end)]

    def cut(self) -> list[Token]:
        text, start, tokens = self.text, 0, [STOP]
        while start < len(text):
            sign = _SIGN.match(text, start)
            if sign and sign[0] == "!" and tokens[-1].kind == "skill" and text[start:].lstrip("!")[:1].isalpha():
                tokens[-1] = tokens[-1]._replace(end=sign.end())  # it ends the name, and a particle follows
            elif sign:
                tokens.append(_signed(sign))
            elif start in self.run_ends:
                tokens[-1:] = self._run(start, tokens[-1])
            start = max(start + 1, tokens[-1].end)
        return tokens[1:]


def _signed(sign: re.Match[str]) -> Token:
    kind, value = sign.lastgroup or "", sign[0].lstrip("*")
    if kind == "unseen":
        cards = unseen(value)
        kind, value = ("count", str(len(cards))) if cards[1:] else ("card", cards[0])
    return Token(kind, kind if kind in ("turn", "not") else value, (), False, *sign.span())
