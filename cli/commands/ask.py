"""`gibo ask`."""

from typing import Any

import click

from ...projections.languages import localised
from ...replays.service import asking
from ...replays.service.service import Service
from .. import options
from ..render import answer as render_answer
from ..render.terminal import echo, echo_json
from .positions import answered, described_by, moves_in, position_options


@click.command()
@click.argument("words", nargs=-1, metavar="[GAME] MOVE...")
@position_options
@click.option("--full", is_flag=True, help="Add every rule, what to check at the table, and all that follows.")
@options.at()
@options.view()
@options.service()
@options.as_json
def ask(service: Service, words: tuple[str, ...], at: str, full: bool, as_json: bool, **position: Any) -> None:
    """Say whether a move is legal, by which rules, and what follows. Writes nothing.

    Where the verdict depends on a fact that you have not stated, it says so, and in a terminal it asks. In a recorded
    game it rests only on what the view has seen. Exit status: 0 legal, 1 illegal, 3 it depends.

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
        lines = render_answer.full if full else render_answer.short
        echo(lines(answer, narrator, hidden=not described and not service.sees_all))
        while described and answer.questions and (told := answered(described, answer.questions[0], narrator)):
            described = told
            answer, narrator = asking.ask(service, described, moves)
            echo(["", *lines(answer, narrator, hidden=False)])
    click.get_current_context().exit(answer.status)
