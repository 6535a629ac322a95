"""The judge's desk: `ask`, `why` and `ruling`."""

from collections.abc import Sequence
from typing import Any

import click

from ...projections.narration import Narrator
from ...projections.rulings import rulings
from ...replays.judge import asking, deciding, explaining, previews, slips
from ...replays.judge.sketch import sketch
from ...replays.playing.game import Game
from ...replays.service.service import Service
from .. import options
from ..render import answer as render_answer
from ..render import explanation as render_explanation
from ..render import ruling as render_ruling
from ..render.terminal import echo, echo_json


def position_options(command: options.Command) -> options.Command:
    """The options that describe a position, in place of a GAME."""
    for option in (
        click.option("--card", "declare", multiple=True, help="A card without data: 'Slayer attack=4 life=6'."),
        click.option("--cards", "packs", default="", metavar="PACKS", help="The packs in use. Default: all printed."),
        click.option("--set", "facts", multiple=True, metavar="FACTS", help="The facts that matter. May repeat."),
        click.option("--game", "kind", metavar="KIND", help="pixel-tactics (pt) or gun-and-gun (gg)."),
    ):
        command = option(command)
    return command


def _described(
    service: Service,
    words: Sequence[str],
    kind: str | None,
    facts: Sequence[str],
    packs: str,
    declare: Sequence[str],
    id: str = "",
) -> Game | None:
    """The position that the options describe; None if the first of the `words` names a game."""
    if kind is not None:
        stated = " ".join(facts)
        return sketch(kind, stated, packs=packs, declare=declare, id=id, overrides=service.overrides, mentions=words)
    if facts or packs or declare or id:
        raise click.UsageError("A position needs --game pt or --game gg.")
    if not words:
        raise click.UsageError("Name a GAME, or describe a position with --game and --set.")
    return None


def _moves(words: tuple[str, ...]) -> tuple[str, ...]:
    """No move is one word, so a first word that stands alone begins a move that was typed without quotes."""
    return (" ".join(words),) if len(words) > 1 and words[0].upper() in ("A", "B") else words


@click.command()
@click.argument("words", nargs=-1, metavar="[GAME] MOVE...")
@position_options
@options.at()
@options.view()
@options.service()
@options.as_json
def ask(service: Service, words: tuple[str, ...], at: str, as_json: bool, **position: Any) -> None:
    """Say whether a move is legal, by which rules, and what follows. Writes nothing.

    In a recorded game the verdict rests only on what the view has seen. Exit status: 0 legal, 1 illegal, 3 unknown.

    \b
    Examples:
      gibo ask --game gg --set "A.enra=?x2 A.enra.fired=yes" "A fire enra"
      gibo ask final.gibo --at 23 "B attack f1 A.v1"
    """
    described = _described(service, words, **position)
    moves = _moves(words if described else words[1:])
    if not moves:
        raise click.UsageError('Give the move in quotes, as in "A attack v1 B.v1".')
    game = described or service.reach(words[0], at).game
    answer = asking.ask(game, *moves, at=at, view=service.view)
    if as_json:
        echo_json(render_answer.as_data(answer, Narrator.of(game)))
    else:
        echo(
            render_answer.lines(
                answer, Narrator.of(game), hidden=not described and service.view not in ("all", "hindsight")
            )
        )
    click.get_current_context().exit(answer.status)


@click.command()
@click.argument("game")
@click.argument("path", nargs=-1, required=True, metavar="PATH")
@options.at()
@options.view()
@options.service()
@options.as_json
def why(service: Service, game: str, path: tuple[str, ...], at: str, as_json: bool) -> None:
    """Explain how a fact came to have its value. PATH is any that `show --json` lists.

    \b
    Examples:
      gibo why final.gibo --at 23 A.v1.attack
      gibo why final.gibo B.life
    """
    found = service.reach(game, at).game
    explained = explaining.why(found, " ".join(path), at=at, view=service.view)
    if as_json:
        echo_json(render_explanation.as_data(explained, Narrator.of(found)))
    else:
        echo(render_explanation.lines(explained, Narrator.of(found)))


@click.command()
@click.argument("words", nargs=-1, metavar="[GAME] [MOVE]...")
@click.option("--judge", default="", metavar="NAME")
@click.option("--reason", default="", metavar="TEXT", help="Printed on the slip, so name no hidden card.")
@click.option("--answers", multiple=True, type=int, metavar="MOVE", help="The move that it is about. May repeat.")
@click.option("--stand", is_flag=True, help="Remedy: play stands.")
@click.option("--fix", multiple=True, metavar="FACTS", help="Remedy: change these facts now.")
@click.option("--backup", metavar="MOVE", help="Remedy: go back to just after this move, or to a label.")
@click.option("--penalty", "penalties", multiple=True, metavar="'SEAT KIND'", help="Remedy, as in 'B warning'.")
@click.option("--overturns", multiple=True, type=int, metavar="N", help="An earlier ruling. Both remain.")
@click.option("--preview", is_flag=True, help="Set the remedies side by side, and write nothing.")
@click.option("--slip", "number", type=int, metavar="N", help="Print the slip of an earlier ruling.")
@position_options
@click.option("--id", default="", help="The id under which to store a position.")
@options.view()
@options.service()
@options.as_json
def ruling(
    service: Service, words: tuple[str, ...], preview: bool, number: int | None, as_json: bool, **rest: Any
) -> None:
    """Record a judge's decision and print its slip. With only a GAME, list its rulings.

    A MOVE is entered with the ruling, legal or not, and is what it answers. A file is imported first, and is not
    changed. A slip is always in public view; --view is for --preview.

    \b
    Examples:
      gibo ruling final --answers 12 --preview
      gibo ruling final --answers 12 --backup 11 --judge Head --reason "Over the limit"
      gibo ruling --game gg --set "A.enra=?" "A fire enra" --stand --judge Head --reason Legal
    """

    def recorded() -> Game:
        return service.reach(words[0]).game

    position = {name: rest.pop(name) for name in ("kind", "facts", "packs", "declare", "id")}
    decision = deciding.Decision(fix=" ".join(rest.pop("fix")), **rest)
    described = _described(service, words, **position)
    moves = _moves(words if described else words[1:])
    decides = bool(described or moves or decision != deciding.Decision())
    if number is not None and (decides or preview):
        raise click.UsageError("--slip takes a GAME and nothing else.")
    if preview:
        game = described or recorded()
        compared = previews.preview(game, decision, *moves, view=service.view)
        return (
            echo_json(render_ruling.preview_data(compared))
            if as_json
            else echo(render_ruling.preview_lines(compared, Narrator.of(game)))
        )
    if not described and service.overrides:
        raise click.UsageError("A game is ruled on under its own rules; other rules are for --preview.")
    if decides:
        decision.check()  # before a file is imported
        slip = deciding.record_ruling(service.store, described or service.stored(words[0]), decision, *moves)
    elif number is not None:
        slip = slips.slip(recorded(), number, service.store.digest(words[0]) if service.names_an_id(words[0]) else "")
    else:
        game = recorded()
        made = rulings(game.steps)
        return (
            echo_json([render_ruling.ruling_data(game, each) for each in made])
            if as_json
            else echo(render_ruling.listed(game, made))
        )
    if as_json:
        return echo_json(render_ruling.slip_data(slip))
    echo(render_ruling.slip_lines(slip))
    echo(render_ruling.still_open(slip), err=True)
