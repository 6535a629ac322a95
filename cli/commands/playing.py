"""Going on from a game: `fork`, `play` and `note`."""

import click

from ...projections.board import viewer_of
from ...projections.languages import localised
from ...projections.narration import Narrator
from ...projections.times import seconds
from ...replays.analysis import comparing
from ...replays.service.service import Service
from ...replays.store import notes
from ...replays.store.errors import Conflict
from .. import options
from ..prompt import Sitting, story_since
from ..render import comparison as render
from ..render.terminal import echo, echo_json, notice, safe, wrap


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
        raise click.UsageError("--without says where the fork starts, so it takes no --at")
    parent, viewer = service.stored(game, at or "end"), viewer_of(service.view)
    original = service.store.load(parent)
    tried = None if without is None else comparing.without(original, without, moves)
    place, lines = (tried.start, tried.lines) if tried else (at or "end", moves)
    id = service.store.fork(parent, place, f"without-{without}" if name is None else name, lines)
    forked, start = service.store.load(id), original.until(place)
    narrator = Narrator.of(forked)
    if as_json:
        data = {"id": id, "parent": parent, "at": start.moves, "moves": forked.moves, "winner": forked.winner}
        echo_json(data | (render.without_data(tried, viewer, narrator) if tried else {}))
    else:
        told = render.without_story(tried, viewer) if tried else ()
        verdict = (line for text in told for line in wrap(safe(narrator.say(text))))
        echo([*story_since(forked, len(start.steps), service.view), *verdict, safe(id)])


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
    id = service.stored(game)
    before = service.store.load(id)
    if after not in (None, before.moves):
        raise Conflict("{} has {} moves, not {}; look at it and try again", id, before.moves, after)
    if not moves:
        click.get_current_context().exit(Sitting(service.store, id, service.view).run())
    now = service.store.play(id, moves, after=before, again=again)
    if len(now.steps) == len(before.steps) and before.steps[-1].said.kind == "ruling":
        notice(localised("This ruling is on record already. To give it a second time, add --again."))
    if as_json:
        echo_json({"id": id, "moves": now.moves, "winner": now.winner, "facts": now.facts(view=service.view)})
    else:
        echo(story_since(now, len(before.steps), service.view))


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
        raise click.UsageError("--delete takes no TEXT and no --edit.")
    if number and not (edit or delete):
        raise click.UsageError("--number goes with --edit or --delete.")
    stamp = None if time is None else seconds(time.removeprefix("@"))
    store, id = service.store, service.stored(game)
    if edit or delete:
        stored, version, _ = store.state(id)
        place, old = notes.pick(stored, at, number)
        new = "" if text is None else notes.reworded(old, text, author, stamp, hindsight=hindsight)
        noted = store.change_note(id, place, old, new, version=version)
    else:
        noted = store.note(id, at, text or "", author=author, time=stamp, hindsight=hindsight)
    if as_json:
        echo_json(noted._asdict())
    elif delete:
        notice(localised("Deleted a note at move {} of {}. Its digest is now {}.", noted.move, noted.id, noted.digest))
    else:
        notice(localised("Noted at move {} of {}. Its digest is now {}.", noted.move, noted.id, noted.digest))
