"""The remarks in an export that `import` reads: which stored state it shows, and the stored events themselves."""

from __future__ import annotations

import json
import re
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator, Sequence

from eventsourcing.persistence import StoredEvent
from pydantic import TypeAdapter

from ..notation.record import Record
from .application import FORMAT, check_format
from .errors import Damaged
from .mapper import PREFIX

HEADING = "# The stored events, for `gibo import`. They name hidden cards."
WIDTH = 1000
MAX_BYTES = 200_000_000  # unpacked
_LINE = re.compile(r"#events ([A-Za-z0-9+/=]+)\s*")
_STORED = re.compile(r"#stored ([0-9a-z-]{19})\b")


def stored_remark(digest: str) -> str:
    return f"#stored {digest}  Keep this line, and `gibo import` deletes what you delete here."


def digests_in(record: Record) -> set[str]:
    lines = (line for number, line in enumerate(record.lines, record.line) if number not in record.noted)
    return {found[1] for found in map(_STORED.match, lines) if found}


def same_record(one: str, other: str) -> bool:
    """Whatever their `#stored` remarks, and the `\\` that an export of format 1 put before no line."""
    first, second = (
        [line.lstrip("\\") for line in each.split("\n") if not _STORED.match(line)] for each in (one, other)
    )
    return first == second


def pack(streams: Iterable[tuple[str, Sequence[StoredEvent]]]) -> Iterator[str]:
    data = {id: [(row.topic, row.state.decode()) for row in rows] for id, rows in streams}
    packed = b64encode(zlib.compress(f"{FORMAT} {json.dumps(data)}".encode())).decode()
    yield HEADING
    yield from (f"#events {packed[start : start + WIDTH]}" for start in range(0, len(packed), WIDTH))


def unpack(record: Record) -> tuple[str, dict[str, list[StoredEvent]]]:
    """The text above the packed rows, and the rows of each line. Most records have none."""
    lines = record.lines
    start = next((index for index in reversed(range(len(lines))) if lines[index] == HEADING), None)
    if start is None or not any(map(_LINE.fullmatch, lines[start:])):
        return "", {}
    packed = "".join(found[1] for line in lines[start:] if (found := _LINE.fullmatch(line)))
    rest = [line for line in lines[start + 1 :] if line.strip() and not _LINE.fullmatch(line)]
    try:
        version, _, body = zlib.decompressobj().decompress(b64decode(packed), MAX_BYTES).partition(b" ")
        streams = TypeAdapter(dict[str, list[tuple[str, bytes]]]).validate_json(body)
    except (ValueError, zlib.error) as error:
        raise Damaged(
            "{}:{}: the `#events` lines are damaged. Remove them to import the record alone",
            *(record.source, record.line + start),
        ) from error
    check_format(record.source, version)
    return "\n".join([*lines[:start], *rest, ""]), {
        id: [StoredEvent(PREFIX + id, number, *row) for number, row in enumerate(rows, 1)]
        for id, rows in streams.items()
    }
