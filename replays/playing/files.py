"""Games from files, and the one way in which a file is written."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Iterable, Iterator
from hashlib import sha256
from os import PathLike
from pathlib import Path

from ...domain.core.moves import Unreadable
from ...domain.core.seats import SPECTATOR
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


def is_record(path: Path) -> bool:
    """Whether a file is named as a record. Notepad adds `.txt`, and macOS keeps a file's attributes in `._NAME`."""
    return path.name.casefold().endswith((".gibo", ".gibo.txt")) and not path.name.startswith("._")


def records_in(folder: str | PathLike[str]) -> list[Path]:
    """The record files in a folder and below it, in order."""
    return sorted(path for path in Path(folder).rglob("*") if is_record(path) and path.is_file())


def default_id(game: Game) -> str:
    """A name for a game without an id. It is made from what everyone saw, so it gives away no hidden card."""
    return deque(default_ids(game), maxlen=1)[0]


def default_ids(game: Game) -> Iterator[str]:
    """The name that a game without an id had after each of its steps."""
    headers = list(game.title.conceal_headers(game.headers, SPECTATOR))
    public = sha256(f"({headers!r}, [".encode())
    for index, step in enumerate(game.steps):
        public.update(f"{', ' if index else ''}{step.said.seen_by(SPECTATOR).text!r}".encode())
        whole = public.copy()
        whole.update(b"])")
        yield f"{game.title.name}-{whole.hexdigest()[:8]}"


def write_file(path: str | PathLike[str], content: str | bytes) -> None:
    """Write a file whole or not at all, so that a full disk or a crash leaves what was there. Text becomes UTF-8."""
    data, named = content.encode() if isinstance(content, str) else content, Path(path)
    try:
        if named.exists() and not named.is_file():  # a pipe or a device, which must not be replaced
            named.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(named)), data)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from error


def _replace(target: Path, data: bytes) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".gibo-{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            replacing = target.exists()
            if replacing:
                target.open("ab").close()  # a read-only file is refused, although its folder would allow the rename
                draft.chmod(target.stat().st_mode)
            file.write(data)
            if replacing:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
