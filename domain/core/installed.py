"""Packs that other Python packages bring, as entry points such as `pixel-tactics.my-box = "my_box:PACK"`.

A record can only choose among those that are installed: it never names a module.
"""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from .moves import Unreadable
from .powers import Pack

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

GROUP = "gibo.packs"
_LOADED: dict[str, dict[str, Pack]] = {}


@cache
def _entries(game: str) -> dict[str, EntryPoint]:
    from importlib.metadata import entry_points  # slow to import, and most runs need only the game's own packs

    found = {entry.name.casefold(): entry for entry in entry_points(group=GROUP)}
    return {name.removeprefix(f"{game}."): found[name] for name in sorted(found) if name.startswith(f"{game}.")}


def names(game: str) -> tuple[str, ...]:
    return tuple(_entries(game))


def load(game: str, name: str) -> Pack:
    entry = _entries(game)[name]
    try:
        pack: object = entry.load()
    except Exception as error:  # other people's code
        raise Unreadable("the installed pack `{}` cannot be loaded: {}", name, repr(error), word=name) from error
    if not isinstance(pack, Pack) or pack.name != name:
        raise Unreadable("{} is not a pack with the name `{}`", entry.value, name, word=name)
    _LOADED.setdefault(game, {})[name] = pack
    return pack


def loaded(game: str) -> list[Pack]:
    return list(_LOADED.get(game, {}).values())
