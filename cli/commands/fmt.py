"""`gibo fmt`."""

from itertools import groupby
from pathlib import Path

import click

from ...domain.core.moves import Unreadable
from ...projections.languages import localised
from ...replays.auditing.formatting import reformat
from ...replays.auditing.reports import Refusal, worst
from ...replays.notation.record import Record
from ...replays.playing.files import write_file
from ...replays.service.files import Files
from .. import options
from ..failures import explain
from ..render.terminal import echo, echo_record, notice, safe


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--lang", type=click.Choice(["en", "ko", "ja"]), default="en", help="The language to write in.")
@click.option("--write", "-w", is_flag=True, help="Rewrite each file in place, as UTF-8.")
@click.option("--check", is_flag=True, help="Only name the files that would change, and fail if there is one.")
@options.encoding
def fmt(files: tuple[str, ...], lang: str, write: bool, check: bool, encoding: str | None) -> None:
    """Print records in canonical form, or in another language.

    Remarks and notes are kept as typed. A file with a line that cannot be read is left alone.

    \b
    Example:
      gibo fmt final.gibo --lang ko > final.ko.gibo
    """
    statuses, gap = {0}, ""

    def rewrite(source: str, records: list[Record]) -> None:
        nonlocal gap
        text = "".join(reformat(records, lang)).lstrip("\n")
        if not (write or check):
            echo_record(gap + text)
            gap = "\n"
        elif Path(source).read_bytes() != text.encode():
            if check:
                echo([safe(source)])
                statuses.add(1)
            else:
                write_file(source, text)
                notice(localised("Rewrote {}.", source))

    for name in files:
        try:
            if (write or check) and not Path(name).exists():
                raise Unreadable("`{}` is no whole file or folder, which --write and --check need", name)
            records = Files(encoding).records(name)
            if records is None:
                raise Unreadable("there is no file `{}`", name)
            for source, own in groupby(records, lambda record: record.source):
                try:
                    rewrite(source, list(own))
                except Refusal as refusal:
                    statuses.add(explain(refusal))
        except (Unreadable, OSError) as error:
            statuses.add(explain(error))
    click.get_current_context().exit(worst(statuses))
