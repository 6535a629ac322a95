"""A judge's `why` and `ruling`."""

from collections.abc import Sequence
from typing import Any

import click

from ...domain.core.seats import SEATS
from ...projections.languages import localised
from ...projections.narration import Narrator
from ...replays.judge.deciding import Decision
from ...replays.judge.examining import unsettled
from ...replays.playing.game import Game
from ...replays.service import answers, rulings
from ...replays.service.service import Service
from .. import options
from ..render import explanation as render_explanation
from ..render import odds as render_odds
from ..render import ruling as render_ruling
from ..render.grounds import Printout
from ..render.terminal import at_a_terminal, echo, echo_json
from .positions import answered, described_by, moves_in, position_options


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
    found = answers.why(service, game, " ".join(path), at)
    if as_json:
        echo_json(found)
    else:
        echo(render_explanation.lines(found.explanation, found.narrator))
        if found.unseen:
            echo(["", *render_odds.lines([found.unseen.odds], found.narrator)])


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
@click.option("--again", is_flag=True, help="Store it although the game already ends with the same ruling.")
@click.option("--preview", is_flag=True, help="Set the remedies side by side, and write nothing.")
@click.option("--slip", "number", type=int, metavar="N", help="Print the slip of an earlier ruling.")
@position_options
@click.option("--id", default="", help="The id under which to store a position.")
@click.option("--event", default="", metavar="NAME", help="The event that a position is from.")
@click.option("--player", "players", multiple=True, metavar="'SEAT NAME'", help="Who plays a position, as in 'B Red'.")
@options.view()
@options.service()
@options.as_json
def ruling(
    service: Service, words: tuple[str, ...], preview: bool, again: bool, number: int | None, as_json: bool, **rest: Any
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
    position = {name: rest.pop(name) for name in ("kind", "facts", "packs", "declare", "id")}
    position["headers"] = _headers(rest.pop("event"), rest.pop("players"))
    decision = Decision(fix=" ".join(rest.pop("fix")), **rest)
    described = described_by(service, words, **position)
    moves = moves_in(words if described else words[1:])
    decides = bool(described or moves or decision != Decision())
    if number is not None and (decides or preview):
        raise click.UsageError(localised("--slip takes a GAME and nothing else."))
    while described and not as_json and (asked := unsettled(described, moves)):
        if not (told := answered(described, asked[0], Narrator.of(described))):
            break
        described = told
    if preview:
        found = rulings.preview(service, described or words[0], decision, moves)
        if as_json:
            return echo_json(found)
        earlier = list(render_ruling.penalty_lines(found.earlier_penalties, Printout(found.narrator)))
        return echo([*render_ruling.preview_lines(found.preview, found.narrator), *[""] * bool(earlier), *earlier])
    if not described and service.overrides:
        raise click.UsageError(localised("A game is ruled on under its own rules; other rules are for --preview."))
    if decides:
        _warn_of_earlier_penalties(service, described or words[0], decision)
        slip = rulings.decide(service, described or words[0], decision, moves, again=again)
    elif number is not None:
        slip = rulings.slip(service, words[0], number)
    else:
        made = rulings.listed(service, words[0])
        return echo_json(made) if as_json else echo(render_ruling.listed(made, service.open(words[0]).game.title))
    if as_json:
        return echo_json(slip)
    echo(render_ruling.slip_lines(slip.slip))
    echo(render_ruling.still_open(slip.slip), err=True)


def _headers(event: str, players: Sequence[str]) -> list[tuple[str, str]]:
    headers = [("event", event)] if event else []
    for seat, _, name in (each.strip().partition(" ") for each in players):
        if seat.upper() not in SEATS or not name:
            raise click.UsageError(localised("--player takes a seat and a name, as in 'B Red'."))
        headers.append((f"player {seat.upper()}", name))
    return headers


def _warn_of_earlier_penalties(service: Service, game: str | Game, decision: Decision) -> None:
    """In a terminal, the judge can then think again."""
    if not decision.penalties:
        return
    found = service.reach(game).game if isinstance(game, str) else game
    if earlier := rulings.earlier_penalties(service, found, [seat for seat, _ in decision.penalised(found)]):
        echo(render_ruling.penalty_lines(earlier, Printout(Narrator.of(found))), err=True)
        if at_a_terminal():
            click.confirm(localised("Record the penalty as given?"), default=True, abort=True)
