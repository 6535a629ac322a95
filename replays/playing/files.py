"""Games from files."""

from __future__ import annotations

from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from ...domain.core.moves import Unreadable
from ..cards.overrides import AS_RECORDED, Overrides
from ..notation.headers import header_in
from ..notation.reader import cut_file, read_game
from ..notation.record import Record
from .game import Game


def _has_id(record: Record, id: str) -> bool:
    headers = (header_in(line, 0, None) for line in record.lines if id in line)
    return any(header and header[:2] == ("id", id) for header in headers)


def pick(records: Iterable[Record], which: int | str) -> Record:
    """One game of a file: by its place, counted from 1, or by its id. Neither it nor the others are read yet."""
    count = 0
    for count, record in enumerate(records, 1):
        if str(which) == str(count) or not record.number or _has_id(record, str(which)):
            return record
    raise Unreadable("there is no game `{}` in this file, which has {}", str(which), count)


def load(
    path: str | PathLike[str], which: int | str = 1, *, encoding: str | None = None, overrides: Overrides = AS_RECORDED
) -> Game:
    return Game.of(read_game(pick(cut_file(path, encoding), which)), overrides)


def samples() -> list[Path]:
    """The constructed games that come with gibo."""
    return sorted((Path(__file__).parent.parent / "samples").glob("*.gibo"))


def overwrite(path: str | PathLike[str], text: str) -> None:
    """Replace a file whole, so that a full disk or a crash leaves the old one."""
    target = Path(path).resolve()
    draft = target.with_name(f".{target.name}.draft")
    try:
        draft.write_bytes(text.encode())
        draft.chmod(target.stat().st_mode)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
