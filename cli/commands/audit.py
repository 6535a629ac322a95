"""`gibo audit`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from .. import options

if TYPE_CHECKING:
    from ..sources import Sources


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@options.sources()
@options.as_json
def audit(sources: Sources, games: tuple[str, ...], as_json: bool) -> None:
    """Decide every move again, and report what is wrong.

    It takes files, folders and stored games; with none, the whole store. Findings quote the record, hidden cards
    included.

    \b
    Example:
      gibo audit final.gibo --option draw_limit=none
    """
    from ...domain.core.moves import Unreadable
    from ...replays import auditing
    from ...replays.reports import worst
    from ...replays.store.errors import Damaged
    from ..failures import explain
    from ..render import findings
    from ..render.terminal import count, echo, echo_json

    statuses, data = list[int](), list[object]()
    for found in sources.several(games):
        try:
            if isinstance(found, Exception):
                raise found
            stored = isinstance(found, str)
            result = (
                sources.store.load(found).audit(sources.overrides)
                if stored
                else auditing.audit(found, sources.overrides)
            )
        except (Unreadable, Damaged, OSError) as error:
            statuses.append(explain(error))
            continue
        statuses.append(result.status)
        if as_json:
            data.append(findings.as_data(result))
        else:
            echo(
                [
                    *(line for report in result.findings for line in findings.report_lines(result, report)),
                    findings.summary(result),
                ]
            )
    if as_json:
        echo_json({"games": data})
    elif len(statuses) > 1:
        echo([f"{count(len(statuses), 'game')}, {sum(map(bool, statuses))} failed"])
    click.get_current_context().exit(worst(set(statuses)))


COMMANDS = (audit,)
