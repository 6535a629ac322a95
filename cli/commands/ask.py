"""`gibo ask`."""

from typing import Any

import click

from ...projections.languages import localised
from ...replays.service import asking
from ...replays.service.service import Service
from .. import options
from ..render import answer as render_answer
from ..render.terminal import echo, echo_json
from .positions import described_by, moves_in, position_options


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
    described = described_by(service, words, **position)
    moves = moves_in(words if described else words[1:])
    if not moves:
        raise click.UsageError(localised('Give the move in quotes, as in "A attack v1 B.v1".'))
    answer, narrator = asking.ask(service, described or words[0], moves, at)
    if as_json:
        from ...replays.service.answers import AnswerResult  # only here, as it loads pydantic

        echo_json(AnswerResult.of(answer, narrator))
    else:
        echo(render_answer.lines(answer, narrator, hidden=not described and not service.sees_all))
    click.get_current_context().exit(answer.status)
