"""`gibo fmt`."""

from collections.abc import Generator
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path

import click

from ...domain.core.moves import Unreadable
from ...projections.languages import localised
from ...replays.auditing.formatting import reformat
from ...replays.auditing.reports import Refusal, worst
from ...replays.notation.reader import read, read_game
from ...replays.playing.files import write_file
from ...replays.service.files import Files, in_folder
from .. import options
from ..failures import explain
from ..render.terminal import echo, echo_record, notice, safe


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option(
    "--lang", type=click.Choice(["en", "ko", "ja"]), help="Translate it. Default: each line stays in its own."
)
@click.option("--write", "-w", is_flag=True, help="Rewrite each file in place, as UTF-8.")
@click.option("--check", is_flag=True, help="Only name the files that would change, and fail if there is one.")
@options.encoding
def fmt(files: tuple[str, ...], lang: str | None, write: bool, check: bool, encoding: str | None) -> None:
    """Print records in canonical form, or in another language.

    Remarks and notes are kept as typed. A file with a line that cannot be read is left alone.

    \b
    Example:
      gibo fmt final.gibo --lang ko > final.ko.gibo
    """
    statuses, gap = {0}, ""

    def show(name: str) -> None:
        nonlocal gap
        records = Files(encoding, sheets=False).unread(name)
        if records is None:
            raise Unreadable("there is no file `{}`", name)
        for _, own in groupby(map(read_game, records), lambda record: record.source):
            with _reported(statuses):
                echo_record(gap + "".join(reformat(own, lang)).lstrip("\n"))
                gap = "\n"

    def rewrite(path: Path) -> None:
        data = path.read_bytes()
        text = "".join(reformat(read(path, None if encoding and _is_converted(data) else encoding), lang))
        if data != text.encode() and check:
            echo([safe(str(path))])
            statuses.add(1)
        elif data != text.encode():
            write_file(path, text)
            notice(localised("Rewrote {}.", path))

    for name in files:
        with _reported(statuses):
            if not (write or check):
                show(name)
                continue
            if not Path(name).exists():
                raise Unreadable("`{}` is no whole file or folder, which --write and --check need", name)
            for path in in_folder(name) if Path(name).is_dir() else [Path(name)]:
                with _reported(statuses):
                    rewrite(path)
    click.get_current_context().exit(worst(statuses))


@contextmanager
def _reported(statuses: set[int]) -> Generator[None]:
    """One bad file does not stop its neighbours."""
    try:
        yield
    except (Refusal, Unreadable, OSError) as error:
        statuses.add(explain(error))


def _is_converted(data: bytes) -> bool:
    """Whether a file is UTF-8 already, as an earlier run leaves it. To convert it again would garble it."""
    return not data.isascii() and data.decode(errors="ignore").encode() == data
