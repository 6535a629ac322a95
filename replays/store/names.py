"""The line or the revision that a name such as `final` or `final~2` means."""

from __future__ import annotations

import re

from ...domain.core.moves import Unreadable, nearest
from ...domain.core.text import say
from .lines import Revision, StoredLine
from .listing import GameList
from .reading import Reader

REVISION = re.compile(r"(.+)~([1-9][0-9]{0,8})", re.DOTALL)


def find(reader: Reader, name: str) -> Revision | None:
    if line := reader.find(name):
        return line.latest
    if (found := REVISION.fullmatch(name)) and (line := reader.find(found[1])):
        return next(iter(line.revisions[int(found[2]) - 1 :]), None)
    return None


def revision(reader: Reader, name: str) -> Revision:
    if found := find(reader, name):
        return found
    ids = [listing.id for listing in GameList(reader.app).entries() if not listing.withdrawn]
    hint = say("It is listed, but its events are gone; run `gibo verify`") if name in ids else nearest(name, ids)
    raise Unreadable("there is no file or stored game `{}`", name, hint=hint)


def latest(reader: Reader, name: str) -> StoredLine:
    named = revision(reader, name)
    if named is not (line := reader.line(named.id)).latest:
        raise Unreadable("{} is an older revision, which stays as it is", name, hint=say("Name {}", line.id))
    return line


def standing(reader: Reader, name: str) -> StoredLine:
    """A line that can be shown and written to."""
    line = latest(reader, name)
    if line.latest.withdrawn:
        hint = say("`gibo restore {}` brings it back", line.latest.withdrawn)
        raise Unreadable("{} was withdrawn", line.id, hint=hint)
    return line
