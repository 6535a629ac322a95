"""Words a failure for standard error, and picks its exit status."""

import click

from ..domain.core.moves import Unreadable
from ..projections.languages import localised, worded
from ..replays.auditing.reports import Refusal
from ..replays.store.errors import Conflict, StoreError
from .render import findings
from .render.terminal import echo, safe


def explain(error: Exception) -> int:
    if isinstance(error, Refusal):
        echo(findings.failing(error.audit), err=True)
        return error.audit.status
    if isinstance(error, OSError):
        message = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    elif isinstance(error, UnicodeEncodeError):
        message = localised("an argument is not text in the terminal's encoding")
    elif isinstance(error, Unreadable):
        message = worded(error)
    elif isinstance(error, StoreError):
        message = str(error)
    else:
        raise error
    lines = map(safe, message.split("\n") if isinstance(error, Unreadable) else [message])
    click.echo(" ".join([click.style(localised("Error:"), fg="red", bold=True), "\n".join(lines)]), err=True)
    return 1 if isinstance(error, Conflict) else 2
