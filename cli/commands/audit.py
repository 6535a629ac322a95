"""`gibo audit`."""

import click

from ...projections.languages import localised
from ...replays.auditing.junit import audit_case, error_case, write_junit
from ...replays.auditing.reports import Audit, worst
from ...replays.service.auditing import audits
from ...replays.service.service import Service
from .. import options
from ..failures import explain
from ..render import findings
from ..render.terminal import echo, echo_json
from ..watching import saves


def _run(service: Service, games: tuple[str, ...], as_json: bool, junit: str | None) -> int:
    statuses, kept = list[int](), list[Audit | Exception]()
    for result in audits(service, games):
        kept += [result] if as_json or junit else []
        if isinstance(result, Exception):
            statuses.append(explain(result))
            continue
        statuses.append(result.status)
        if not as_json:
            echo(findings.audit_lines(result))
    if as_json:
        from ...replays.service.findings import AuditsResult  # only here, as it loads pydantic

        echo_json(AuditsResult.of(each for each in kept if isinstance(each, Audit)))
    elif len(statuses) > 1:
        echo([localised("{0:,} games, {1:,} failed", len(statuses), sum(map(bool, statuses)))])
    if junit:
        cases = (error_case(each) if isinstance(each, Exception) else audit_case(each) for each in kept)
        write_junit(junit, "audit", cases)
    return worst(set(statuses))


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@click.option("--watch", is_flag=True, help="Check the files again each time that one is saved, until Ctrl-C.")
@options.junit
@options.view()
@options.service()
@options.as_json
def audit(service: Service, games: tuple[str, ...], watch: bool, junit: str | None, as_json: bool) -> None:
    """Decide every move again, and report what is wrong.

    It takes files, folders and stored games; with none, the whole store. A file's findings quote it, hidden
    cards included. A stored game's hold only what --view has seen.

    \b
    Examples:
      gibo audit final.gibo --option draw_limit=none
      gibo audit --watch final.gibo
    """
    if not watch:
        click.get_current_context().exit(_run(service, games, as_json, junit))
    for _ in saves(games):
        click.clear()
        _run(service, games, as_json, junit)
