"""Turns a stored statement back into a value.

The store keeps the text that writer.py gives. That text has one spelling for everything, so it is read without the
game's cards or rules, and a stored game opens whatever has become of those.
"""

from __future__ import annotations

import re
from functools import lru_cache

from ...domain.core.events import LoggedEvent
from ...domain.core.moves import Clause, Mark, Move
from ...domain.core.seats import SEATS
from ...domain.core.zones import unknown
from ...projections.history import Stated, Step

_QUOTED = re.compile(r' "((?:\\"|[^"])*)"')
_REPEATED = re.compile(r"\?x(\d+)")
_FREE_TEXT = {"label": 0, "variation": 0, "backup": 0, "penalty": 1}  # how many words stand before the text


def stored_step(number: int, said: Stated, entries: tuple[LoggedEvent, ...] = ()) -> Step:
    views = tuple([(viewer, stored_move(text)) for viewer, text in said.views])
    return Step(number, said, entries, typed=stored_move(said.text), typed_views=views)


@lru_cache(maxsize=4096)
def stored_move(text: str) -> Move:
    if not text:
        return Move()
    quoted = tuple([each.replace('\\"', '"').strip() for each in _QUOTED.findall(text)])
    text, _, mark = _QUOTED.sub("", text).partition(" !")
    first, *parts = text.split("; ")
    head = _clause(first, "")
    clauses = (head.saying(quoted + head.args), *[_clause(part, head.seat) for part in parts])
    return Move(clauses, Mark(*mark.split()) if mark else None)


def _clause(text: str, seat: str) -> Clause:
    words, card = text.split(" "), ""
    if words[0] in SEATS:
        seat = words.pop(0)
    if words[0].endswith(":"):
        card = words.pop(0)[:-1]
    word = words.pop(0) if words and words[0][0] != "?" else ""
    if word in _FREE_TEXT and words:
        return Clause(word, (*words[: _FREE_TEXT[word]], " ".join(words[_FREE_TEXT[word] :])))
    listed = _REPEATED.sub(lambda found: ",".join(unknown(int(found[1]))), " ".join(words))
    return Clause(word, tuple(listed.replace(",", " ").split()), seat, card)
