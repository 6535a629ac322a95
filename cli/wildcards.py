"""Expands `*`, `?`, `~` and `%NAME%` in file arguments, which the shells of Windows leave to the program.

Click would do it for every argument, and so turn the mark `??` of a note into the names of two-letter files.
"""

from __future__ import annotations

import os
from glob import glob
from typing import Any

import click

_FILES = ("GAME", "FILE", "FOLDER", "PATH")


def _expanded(typed: str) -> list[str]:
    path = os.path.expandvars(os.path.expanduser(typed))
    # On Windows a bracket is an ordinary character of a name.
    return sorted(glob(path.replace("[", "[[]"), recursive=True)) or [path]


def _one(typed: str) -> str:
    first, *more = _expanded(typed)
    if more:
        from ..projections.languages import localised

        raise click.BadParameter(localised("'{}' matches {} files, and only one can be taken.", typed, len(more) + 1))
    return first


def expand_files(param: click.Parameter) -> None:
    """Make a parameter expand its values, if the usage line calls them a game or a file."""
    first, *others = (word.strip("[].") for word in (param.metavar or param.human_readable_name).split())
    if first not in _FILES:
        return
    inner = param.callback

    def callback(ctx: click.Context, param: click.Parameter, value: Any) -> Any:
        if value and isinstance(value, str):
            value = _one(value)
        elif value and others:  # `[GAME] MOVE...`
            value = (_one(value[0]), *value[1:])
        elif value:
            value = tuple(name for typed in value for name in _expanded(typed))
        return inner(ctx, param, value) if inner else value

    param.callback = callback
