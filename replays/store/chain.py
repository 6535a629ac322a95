"""The hash chain over a game's rows. It covers the stored bytes, so upcasting never changes a digest."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple

from ...domain.core.events import LoggedEvent
from ...domain.core.moves import Unreadable
from ...domain.core.text import Text, say
from ...projections.history import Stated
from .errors import Damaged
from .events import RevisionOpened, Sealed
from .mapper import PREFIX, EventRow, StreamEvent, encode, read_as, topics_of

LINK = 8  # characters kept of each link, which only has to say where the chain breaks
ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"  # Crockford's, with no letter that looks like a digit
_MISREAD = str.maketrans("oil", "011", "- ")


class Seal(NamedTuple):
    version: int  # of its row
    digest: str
    move: int


UNSEALED = Seal(0, "", 0)  # where a chain starts


class Break(NamedTuple):
    move: int
    what: Text


def spoken(digest: str) -> str:
    """The first 80 bits, in four groups of four."""
    number = int(digest[:20], 16)
    letters = "".join(ALPHABET[number >> shift & 31] for shift in range(75, -1, -5))
    return "-".join(letters[start : start + 4] for start in range(0, 16, 4))


def heard(text: str) -> str:
    """A digest as someone wrote it down, in the form that `spoken` gives."""
    letters = text.casefold().translate(_MISREAD)
    if not re.fullmatch(f"[{ALPHABET}]{{16}}", letters):
        raise Unreadable("`{}` is not a digest", text, hint=say("It has 16 letters and digits, as `gibo list` shows"))
    return "-".join(re.findall("....", letters))


def _link(digest: str, move: int, rows: Sequence[EventRow]) -> str:
    # No topic or JSON state holds a NUL, so with their number fixed the parts can be told apart in only one way.
    head = "\0".join([f"{digest} {move} {len(rows)} {rows[0].originator_id}", *[row.topic for row in rows]])
    return sha256(b"\0".join([head.encode(), *[row.state for row in rows]])).hexdigest()


def seal(id: str, last: Seal, groups: Sequence[tuple[int, Sequence[LoggedEvent]]]) -> tuple[list[StreamEvent], Seal]:
    """The rows of one write. Each group is the events of one move."""
    stream, (version, digest, move) = PREFIX + id, last
    rows: list[StreamEvent] = []
    links: list[tuple[int, int, str]] = []
    for move, group in groups:
        own = [encode(stream, number, logged) for number, logged in enumerate(group, version + 1)]
        digest, version = _link(digest, move, own), version + len(own)
        links.append((move, len(own), digest[:LINK]))
        rows += own
    rows.append(encode(stream, version + 1, LoggedEvent(Sealed(tuple(links), digest))))
    return rows, Seal(version + 1, digest, move)


def follow(rows: Sequence[EventRow], last: Seal = UNSEALED) -> tuple[list[Seal], Break | None]:
    """The seals that hold among the rows that follow the `last` one, and the first place where the chain breaks."""
    seals: list[Seal] = []
    (before, digest, move), start, sealing = last, 0, topics_of(Sealed)
    for end in [index for index, row in enumerate(rows) if row.topic in sealing]:
        try:
            sealed = read_as(Sealed, rows[end])
        except Damaged:
            return seals, _unsealed(move, rows[start:end], say("the seal after it was altered"))
        for move, count, link in sealed.links:
            own = rows[start : min(start + count, end)]
            first, start = before + start + 1, start + count
            ends = (own[0].originator_version, own[-1].originator_version) if own else None
            if len(own) < count or ends != (first, before + start):
                return seals, Break(move, say("an event was removed or moved"))
            try:
                digest = _link(digest, move, own)
            except TypeError:  # SQLite lets a row be given text or NULL in place of its bytes
                digest = ""
            if digest[:LINK] != link:
                return seals, Break(move, say("an event was altered, added, removed or moved"))
        if start != end or rows[end].originator_version != before + end + 1 or digest != sealed.digest:
            return seals, Break(move, say("an event was added, or the seal after it was altered"))
        start += 1
        seals.append(Seal(before + start, digest, move))
    if start < len(rows):
        return seals, _unsealed(
            move, rows[start:], say("no seal follows it: the end was cut off, or events were added")
        )
    return seals, None


def _unsealed(sealed: int, rows: Sequence[EventRow], what: Text) -> Break:
    """With no seal to number them, the rows' own statements say at which move they end."""
    first = move = sealed
    for row in rows:
        with suppress(Damaged):
            if row.topic in topics_of(RevisionOpened):
                opened = read_as(RevisionOpened, row)
                first = move = max(opened.kept_moves, opened.origin.move if opened.origin else 0)
            elif row.topic in topics_of(Stated):
                move += read_as(Stated, row).kind == "move"
    return Break(
        move, say("{}, so nothing vouches for moves {}-{}", what, first + 1, move) if move > first + 1 else what
    )
