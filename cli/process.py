"""How the process writes and ends. Status 1 means a violation, so no accident may end with it."""

from __future__ import annotations

import errno
import io
import os
import sys
import traceback
from collections.abc import Callable
from typing import TYPE_CHECKING, NoReturn, TextIO, cast

import click

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

CRASHED = 70  # EX_SOFTWARE of sysexits.h
UNWRITTEN = 74  # EX_IOERR
PIPE_CLOSED = 141  # what a shell reports for SIGPIPE


class _Redirected(io.FileIO):
    """A file or a pipe that takes the output. When it takes no more, the command ends, whatever it was doing."""

    def write(self, data: ReadableBuffer, /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            with open(os.devnull, "wb") as nowhere:  # for what is still in the buffer
                os.dup2(nowhere.fileno(), self.fileno())
            if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows gives the second
                sys.exit(PIPE_CLOSED)
            if self.fileno() != sys.stderr.fileno():
                click.echo(f"gibo: standard output: {error.strerror}", err=True)
            sys.exit(UNWRITTEN)


def _prepared(stream: TextIO | None) -> TextIO:
    if stream is None:  # it was closed before the program started
        return open(os.devnull, "w", encoding="utf-8")
    if stream.isatty():
        cast("io.TextIOWrapper", stream).reconfigure(errors="backslashreplace")
        return stream
    # Redirected output is UTF-8 whatever the code page, so that an exported record can be read again.
    file = io.BufferedWriter(_Redirected(stream.fileno(), "w", closefd=False))
    return io.TextIOWrapper(file, "utf-8", "backslashreplace", line_buffering=True)


def run(command: Callable[[], int | None]) -> NoReturn:
    """Run a click command that is not in standalone mode, and exit with its status."""
    sys.stdout, sys.stderr = _prepared(sys.stdout), _prepared(sys.stderr)
    try:
        status = command()
        sys.stdout.flush()
        sys.exit(status)
    except click.ClickException as error:
        error.show()
        sys.exit(error.exit_code)
    except (click.Abort, KeyboardInterrupt):
        sys.excepthook = lambda kind, error, trace: None
    except Exception:
        traceback.print_exc()
        sys.exit(CRASHED)
    # Python cleans up and then ends by the signal, which tells a shell to stop the script or loop as well.
    # Raised out here, it keeps no frame of the command alive, so Python does not wait for its workers.
    raise KeyboardInterrupt
