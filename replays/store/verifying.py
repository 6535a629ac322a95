"""Whether a store's events are those that were written."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ...domain.core.text import Text, say
from .chain import follow, spoken
from .database import Database
from .errors import Damaged
from .events import RevisionOpened, VariationLinked
from .lines import Reader
from .listing import GameList
from .rows import PREFIX, read_as, topics_of


class Problem(NamedTuple):
    id: str  # the line that it is in, which may be a parent or a variation of the one that was asked about
    move: int | None
    what: Text


class Verdict(NamedTuple):
    id: str
    events: int
    digest: str | None  # today's, if the chain holds
    problems: tuple[Problem, ...]
    # Where the digest that was asked about stands: its move, and how many writes have followed it.
    confirmed: tuple[int, int] | None = None

    @property
    def ok(self) -> bool:
        return not self.problems


def every_id(database: Database) -> list[str]:
    """Taken from the rows and from the game list, so that removing a game from only one of them shows."""
    if not database.exists():
        return []
    listed = [each.id for each in sorted(GameList(database).saved(), key=lambda each: each.place)]
    with database.transaction() as query:
        rows = query("SELECT DISTINCT originator_id FROM stored_events WHERE originator_id <> 'store'")
    return list(dict.fromkeys([*listed, *sorted(str(row["originator_id"]).removeprefix(PREFIX) for row in rows)]))


def verify(database: Database, id: str, digest: str | None = None) -> Verdict:
    """One line with all its revisions, and the lines that it rests on. `digest` is in its spoken form."""
    # The list is read first, so that it cannot be ahead of the rows unless rows were removed.
    listed, reader = GameList(database).saved_one(id), Reader(database)
    rows = reader.rows(id)
    seals, broken = follow(rows)
    problems = [Problem(id, *broken)] if broken else list(_relatives(reader, id))
    digests = [spoken(seal.digest) for seal in seals]
    if listed and not broken and listed.digest not in digests:
        what = say("the game list knows a history that is gone: events were cut off, removed or rewritten")
        problems.append(Problem(id, seals[-1].move if seals else None, what))
    confirmed = None
    if digest in digests:
        place = digests.index(digest)
        confirmed = (seals[place].move, len(seals) - 1 - place) if broken or not problems else None
    elif digest:
        what = say("it has no history with the digest {}: it was rewritten or cut, or that is not its digest", digest)
        problems.append(Problem(id, None, what))
    return Verdict(id, len(rows), digests[-1] if digests and not broken else None, tuple(problems), confirmed)


def _relatives(reader: Reader, id: str) -> Iterator[Problem]:
    """The parents and variations of a line whose own chain holds."""
    seen, waiting = {id}, [id]
    while waiting:
        current = waiting.pop()
        for row in reader.rows(current):
            if row[2] in topics_of(RevisionOpened) and (origin := read_as(RevisionOpened, row).origin):
                other, revision = origin.parent, 0
            elif row[2] in topics_of(VariationLinked) and current == id:
                link, origin = read_as(VariationLinked, row), None
                other, revision = link.id, link.revision
            else:
                continue
            try:
                reader.seals(other)
            except Damaged:
                if other not in seen and (broken := follow(reader.rows(other))[1]):
                    yield Problem(other, *broken)
                seen.add(other)
                continue
            if origin and not reader.pinned(origin):
                yield Problem(other, origin.move, say("the history that {} was forked from is gone", current))
            elif len(reader.openings(other)) < revision:
                yield Problem(other, None, say("this variation of {} is gone", current))
            elif origin and other not in seen:
                seen.add(other)
                waiting.append(other)
