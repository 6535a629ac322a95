"""What people type before a statement: a move number, a list's bullet, a video time, or a name in place of the seat."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ...domain.core.seats import SEATS, Seat
from ...projections.times import is_clock, seconds
from .record import Header
from .scanner import name_key, plain

_SEPARATORS = r"[\s,:：|\-–—]*"
_TIME = r"\d+(?:[:：]\d+){1,2}(?:[.,]\d+)?|(?:\d+(?:[hms분초分秒]|시간|時間) ?){1,3}(?<=\S)(?!\w)"
_ITEM = re.compile(
    rf"(?:[\[(［（【@＠]{{0,2}}(?P<time>{_TIME})[\])］）】]?"
    r"|(?P<number>[\[(［（]?\d{1,5}(?:[.)\]．）］、]|(?=[\s,:：]))|[①-⑳])"
    r"|[-*+>•・･·‣◦▪●○■▶▷◆◇→⇒└–—－＊＞]+)" + _SEPARATORS
)
_AFTER_NAME = re.compile(r"\s*[:：]\s*|\s+|$")
MAX_NAME = 100  # characters of a player's name that can stand for a seat


class Opened(NamedTuple):
    rest: str  # the statement itself
    time: int | None = None
    counted: bool = False  # it had a number or a time


def opened(line: str) -> Opened:
    """A line without its number, bullet and time, which may come in any order."""
    start, time, counted = 0, None, False
    while found := _ITEM.match(line, start):
        if found["time"]:
            clock = plain(found["time"]).strip()
            if time is not None or not is_clock(clock):
                break
            time = seconds(clock)
        start, counted = found.end(), counted or bool(found.lastgroup)
    return Opened(line[start:], time, counted) if start < len(line) or time is not None else Opened(line)


def seats_by_name(headers: Iterable[Header]) -> dict[str, Seat]:
    """The names of the `player` headers, as `name_key` gives them. One that both players have stands for neither.

    A player who is given as `민수(빨강)` also answers to either part.
    """
    values = {key[-1]: value for key, value, _ in headers if key in ("player A", "player B")}
    seats: dict[str, Seat] = {}
    for seat, value in values.items():
        parts = [] if value.isascii() else re.split("[()]", plain(value))
        for name in {name_key(each) for each in (value, *parts)}:
            seats[name] = "" if name in seats else seat
    return {name: seat for name, seat in seats.items() if seat and name and name.upper() not in SEATS}


def seated(text: str, players: Mapping[str, Seat]) -> str:
    """A text with the seat in place of the player's name that it begins with. The longer name wins."""
    result = text
    for found in _AFTER_NAME.finditer(text, 0, MAX_NAME):
        typed = text[: found.start()]
        name = name_key(typed)
        if "{" in typed or not any(each.startswith(name) for each in players):
            break
        if name in players:
            result = f"{players[name]} {text[found.end() :]}"
    return result
