"""A game's rows as remarks under its record, so that a store can be moved with its revisions and its digests."""

from __future__ import annotations

import json
import re
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator, Sequence

from ..notation.record import Record
from .backend import FORMAT, Row, check_format
from .errors import Damaged
from .rows import PREFIX

HEADING = "# The stored events, for `gibo import`. They name hidden cards."
WIDTH = 1000
MAX_BYTES = 200_000_000  # unpacked
_LINE = re.compile(r"#events ([A-Za-z0-9+/=]+)\s*")


def pack(streams: Iterable[tuple[str, Sequence[Row]]]) -> Iterator[str]:
    data = {id: [(topic, state.decode()) for _, _, topic, state in rows] for id, rows in streams}
    packed = b64encode(zlib.compress(f"{FORMAT} {json.dumps(data)}".encode())).decode()
    yield HEADING
    yield from (f"#events {packed[start : start + WIDTH]}" for start in range(0, len(packed), WIDTH))


def unpack(record: Record) -> tuple[str, dict[str, list[Row]]]:
    """The text above the packed rows, and the rows of each line. Most records have none."""
    lines = record.lines
    start = next((index for index in reversed(range(len(lines))) if lines[index] == HEADING), None)
    if start is None or not any(map(_LINE.fullmatch, lines[start:])):
        return "", {}
    from pydantic import TypeAdapter  # slow to load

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
        id: [(PREFIX + id, number, *row) for number, row in enumerate(rows, 1)] for id, rows in streams.items()
    }
