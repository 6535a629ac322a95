"""Whether a store's events are those that were written."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import NamedTuple

from ...domain.core.text import Text, say
from .application import GameApplication
from .chain import follow, spoken
from .events import RevisionOpened, Sealed, VariationLinked
from .listing import GameList
from .mapper import PREFIX, E, id_of, read_as, topics_of


class Damage(NamedTuple):
    id: str  # the line that it is in, which may be a parent or a variation of the one that was asked about
    move: int | None
    message: Text


class Verification(NamedTuple):
    id: str
    events: int
    digest: str | None  # today's, if the chain holds
    problems: tuple[Damage, ...]
    # Where the digest that was asked about stands: its move, and how many writes have followed it.
    confirmed: tuple[int, int] | None = None

    @property
    def ok(self) -> bool:
        return not self.problems


def every_id(app: GameApplication) -> list[str]:
    """Taken from the events and from the game list, so that removing a game from only one of them shows."""
    if not app.exists():
        return []
    listed = [each.id for each in sorted(GameList(app).saved(), key=lambda each: each.place)]
    return list(dict.fromkeys([*listed, *map(id_of, app.notifications((RevisionOpened, Sealed)))]))


class _Chain:
    """A line's rows, read afresh and not decoded, and how far their chain holds."""

    def __init__(self, app: GameApplication, id: str) -> None:
        self.rows = app.rows(PREFIX + id)
        self.seals, self.broken = follow(self.rows)

    def events(self, kind: type[E]) -> list[E]:
        return [read_as(kind, row) for row in self.rows if row.topic in topics_of(kind)]


def verify(app: GameApplication, id: str, digest: str | None = None) -> Verification:
    """One line with all its revisions, and the lines that it rests on. `digest` is in its spoken form."""
    # The list is read first, so that it cannot be ahead of the rows unless rows were removed.
    listed, chain_of = GameList(app).saved("id", [id]), cache(partial(_Chain, app))
    rows, seals, broken = chain_of(id).rows, chain_of(id).seals, chain_of(id).broken
    problems = [Damage(id, *broken)] if broken else list(dict.fromkeys(_relatives(chain_of, id)))
    digests = [spoken(seal.digest) for seal in seals]
    if listed and not broken and listed[0].digest not in digests:
        what = say("the game list knows a history that is gone: events were cut off, removed or rewritten")
        problems.append(Damage(id, seals[-1].move if seals else None, what))
    confirmed = None
    if digest in digests:
        place = digests.index(digest)
        confirmed = (seals[place].move, len(seals) - 1 - place) if broken or not problems else None
    elif digest:
        what = say("it has no history with the digest {}: it was rewritten or cut, or that is not its digest", digest)
        problems.append(Damage(id, None, what))
    return Verification(id, len(rows), digests[-1] if digests and not broken else None, tuple(problems), confirmed)


def _relatives(chain_of: Callable[[str], _Chain], id: str) -> Iterator[Damage]:
    """The variations and the ancestors of a line whose own chain holds."""
    for link in chain_of(id).events(VariationLinked):
        if broken := chain_of(link.id).broken:
            yield Damage(link.id, *broken)
        elif len(chain_of(link.id).events(RevisionOpened)) < link.revision:
            yield Damage(link.id, None, say("this variation of {} is gone", id))
    lines = [id]
    for line in lines:
        for origin in filter(None, (each.origin for each in chain_of(line).events(RevisionOpened))):
            parent = chain_of(origin.parent)
            if parent.broken:
                yield Damage(origin.parent, *parent.broken)
            elif all(seal.digest != origin.digest for seal in parent.seals):
                yield Damage(origin.parent, origin.move, say("the history that {} was forked from is gone", line))
            elif origin.parent not in lines:
                lines.append(origin.parent)
