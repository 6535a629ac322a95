"""Reading one game again from its lines, which keep their numbers.

A header that was given from outside the text has the number of the `game:` line.
"""

from __future__ import annotations

from .reader import _Game  # pyright: ignore[reportPrivateUsage]
from .record import Record


def unread(record: Record) -> Record:
    """Only its text, its place and its given headers, which can be sent to another process."""
    given = [header for header in record.headers if header.line == record.line]
    return Record(record.source, record.line, record.number, "", given, lines=record.lines, preamble=record.preamble)


def read_again(record: Record) -> Record:
    twin = _Game(unread(record)).read()
    twin.headers.sort(key=lambda header: header.line == twin.line)
    return twin
