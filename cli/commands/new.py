"""`gibo new`."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import click

from ...domain import titles
from ...domain.core.moves import Unreadable
from ...domain.core.words import spelt_in
from ...projections.headlines import Commentator
from ...projections.languages import language, localised
from ...replays.notation.headers import title_named
from ...replays.playing.files import is_record, write_file
from ...replays.playing.starting import Start
from ..failures import explain
from ..render.terminal import notice, safe

T = TypeVar("T")


def _asked(text: str, take: Callable[[str], T], default: str | None = None) -> T:
    while True:
        try:
            return take(click.prompt(safe(text), default=default, show_default=bool(default)))
        except Unreadable as error:
            explain(error)


def start(path: Path) -> None:
    if path.exists():
        raise click.UsageError(localised("{} exists already; name a new file", str(path)))
    names = {str(number): name for number, name in enumerate(titles.NAMES, 1)}
    listed = tuple(
        f"{number} {spelt_in(language(), titles.NAMES[name]) if language() != 'en' else name}"
        for number, name in names.items()
    )
    record = Start(_asked(localised("Which game ({:list})", listed), lambda name: title_named(names.get(name, name))))
    narrator = Commentator(record.title)
    for question in record.questions():
        narrator.players = {key[-1]: name for key, name, _ in record.record().headers if key.startswith("player")}
        _asked(
            narrator.say(question.text), lambda answer, asked=question: record.answer(asked, answer), question.default
        )
    write_file(path, record.text())
    notice(localised("Wrote {0}. Add the moves in an editor, or with `gibo play {0}`.", str(path)))


@click.command()
@click.argument("file", default="game.gibo", type=click.Path(dir_okay=False, path_type=Path))
def new(file: Path) -> None:
    """Start a record by asking for its game, players and line-ups.

    \b
    Example:
      gibo new final.gibo
    """
    start(file if is_record(file) else file.with_name(f"{file.name}.gibo"))
