"""The games that a name finds on this machine: in a file, in a folder or on standard input."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple, cast

from ...domain.core.moves import Unreadable
from ...domain.core.text import say
from ..notation.reader import cut_bytes, cut_file
from ..notation.record import Record
from ..playing.files import is_record, pick, records_in
from ..tournament.result_sheets import cut_sheet


def in_folder(name: str) -> list[Path]:
    if not (paths := records_in(name)):
        raise Unreadable("there is no .gibo file in the folder `{}`", name)
    return paths


class Files(NamedTuple):
    encoding: str | None = None
    sheets: bool = True  # whether a CSV sheet of results counts, as a record for each of its rows

    def unread(self, name: str) -> Iterator[Record] | None:
        """The games of a file or a folder, only cut apart. None if the name is neither, and so may be an id."""
        file, hash_, which = name.rpartition("#")
        if name == "-":
            return cut_bytes(io.BufferedReader(cast("io.RawIOBase", sys.stdin.buffer)), "<stdin>", self.encoding)
        if os.path.isdir(name):
            rows = [row for path in self.sheets_in(name) for row in cut_sheet(path, self.encoding, required=False)]
            paths = records_in(name) if rows else in_folder(name)
            return chain(rows, chain.from_iterable(map(self._among_others, paths)))
        if os.path.exists(name):
            return iter(cut_sheet(name, self.encoding)) if self.is_sheet(Path(name)) else cut_file(name, self.encoding)
        if hash_ and (records := self.unread(file)) is not None:
            return iter([pick(records, which)])
        if name.startswith(("postgresql://", "postgres://")):
            raise Unreadable("an address names a store, not a game", hint=say("Put --store before it"))
        if is_record(Path(name)) or self.is_sheet(Path(name)):
            raise Unreadable("there is no file `{}`", name)
        return None

    def sheets_in(self, folder: str | Path) -> list[Path]:
        return sorted(path for path in Path(folder).rglob("*") if self.is_sheet(path) and path.is_file())

    def is_sheet(self, path: Path) -> bool:
        return self.sheets and path.suffix.casefold() in (".csv", ".tsv") and not path.name.startswith("._")

    def _among_others(self, path: Path) -> Iterator[Record]:
        """A file that cannot be opened is an unreadable record, so that the rest of its folder is still read."""
        try:
            yield from cut_file(path, self.encoding)
        except OSError as error:
            yield Record(str(path), 1, 0, errors=[Unreadable("this file cannot be opened: {}", error.strerror)])
