"""Going on from a game: `fork`, `play` and `note`."""

import sys
from pathlib import Path

import click

from ...projections.languages import localised
from ...projections.times import seconds
from ...replays.playing.files import is_record
from ...replays.service import playing
from ...replays.service.service import Service
from .. import options
from ..prompt import Sitting
from ..render.log import story_since
from ..render.terminal import echo, echo_json, notice, safe, wrap
from .new import start


@click.command()
@click.argument("game")
@click.argument("moves", nargs=-1, metavar="[MOVE]...")
@options.at(None)
@click.option("--name", help="The fork's name; its id is GAME/NAME.")
@click.option("--without", type=int, metavar="N", help="Leave move N out, and go on with the recorded moves.")
@options.view()
@options.service(overrides=False)
@options.as_json
def fork(
    service: Service,
    game: str,
    moves: tuple[str, ...],
    at: str | None,
    name: str | None,
    without: int | None,
    as_json: bool,
) -> None:
    """Start a new line of play from a place in a game. Its id is printed last.

    The game itself is never changed. A file is imported first. With --without, any MOVE is played in the place of
    move N, and the fork goes on for as long as the recorded moves stay legal.

    \b
    Example:
      gibo fork final-2027 --at 23 --name retreat "B move f3 r3"
      gibo fork final-2027 --without 23
    """
    if without is None and name is None:
        raise click.MissingParameter(param_hint="'--name'", param_type="option")
    if without is not None and at is not None:
        raise click.UsageError(localised("--without says where the fork starts, so it takes no --at"))
    if without is None:
        made = playing.fork(service, game, at or "end", name or "", moves)
    else:
        made = playing.fork_without(service, game, without, name, moves)
    if as_json:
        echo_json(made)
    else:
        remarks = (line for text in made.remarks for line in wrap(safe(made.game.narrator.say(text))))
        echo([*story_since(made.game, made.since), *remarks, safe(made.id)])


@click.command()
@click.argument("game")
@click.argument("moves", nargs=-1, metavar="[MOVE]...")
@click.option("--after", type=int, metavar="N", help="Refuse unless the game's last move is still number N.")
@click.option("--again", is_flag=True, help="Store a ruling although the game already ends with the same one.")
@options.view()
@options.service(overrides=False)
@options.as_json
def play(service: Service, game: str, moves: tuple[str, ...], after: int | None, again: bool, as_json: bool) -> None:
    """Append moves to a stored game; with none, prompt for them.

    An illegal move is refused, and nothing is stored, unless it is marked !stood or !retracted. A file is imported
    first, and is not changed. The prompt completes words with Tab, asks each question of a move with its options,
    and takes `undo`.

    \b
    Example:
      gibo play final-2027/retreat "B clear v1" "A pass"
    """
    if is_record(Path(game)) and not Path(game).exists():
        missing = localised("There is no file {0}. `gibo new {0}` starts one.", game)
        if moves or not sys.stdin.isatty():
            raise click.UsageError(missing)
        click.confirm(f"{safe(missing)} {localised('Start it now?')}", default=True, abort=True)
        start(Path(game))
    before = playing.playable(service, game, after)
    if not moves:
        click.get_current_context().exit(Sitting(service, before.name).run())
    played = playing.play(service, before, moves, again=again)
    if as_json:
        echo_json(played)
    else:
        echo(story_since(played.game, played.since))


@click.command()
@click.argument("game")
@click.argument("text", required=False)
@options.at()
@click.option("--author", default="", help="Who says so.")
@click.option("--time", metavar="TIME", help="The time in the video, such as 41:37.")
@click.option("--hindsight", is_flag=True, help="It tells what was revealed later: only --view hindsight shows it.")
@click.option("--edit", is_flag=True, help="TEXT replaces the note there. Its author, time and hindsight stay.")
@click.option("--delete", is_flag=True, help="Delete the note there.")
@click.option("--number", type=click.IntRange(1), metavar="N", help="Which note, where a move has several.")
@options.view()
@options.service(overrides=False)
@options.as_json
def note(
    service: Service,
    game: str,
    text: str | None,
    at: str,
    author: str,
    time: str | None,
    hindsight: bool,
    edit: bool,
    delete: bool,
    number: int | None,
    as_json: bool,
) -> None:
    """Add, edit or delete a note on a move of a stored game. It may open with a mark: ! ? !! ?? !? or ?!

    A note on a fork stays out of its parent. A file is imported first, and is not changed.

    \b
    Examples:
      gibo note final-2027 --at 23 "?! The raer was safer." --author Desk --time 41:37
      gibo note final-2027 --at 23 --edit "?! The rear was safer."
      gibo note final-2027 --at 23 --delete
    """
    if text is None and not delete:
        raise click.MissingParameter(param_hint="'TEXT'", param_type="argument")
    if delete and (edit or text is not None):
        raise click.UsageError(localised("--delete takes no TEXT and no --edit."))
    if number and not (edit or delete):
        raise click.UsageError(localised("--number goes with --edit or --delete."))
    stamp = None if time is None else seconds(time.removeprefix("@"))
    if edit or delete:
        noted = playing.change_note(service, game, at, number, text, author=author, time=stamp, hindsight=hindsight)
    else:
        noted = playing.note(service, game, at, text or "", author=author, time=stamp, hindsight=hindsight)
    if as_json:
        echo_json(noted)
    elif delete:
        notice(localised("Deleted a note at move {} of {}. Its digest is now {}.", noted.move, noted.id, noted.digest))
    else:
        notice(localised("Noted at move {} of {}. Its digest is now {}.", noted.move, noted.id, noted.digest))
