"""Loading the packs that come with gibo, from `cards/PACK.toml` in a game's folder."""

from __future__ import annotations

import marshal
import os
from contextlib import suppress
from functools import cache
from importlib import import_module
from importlib.util import cache_from_source
from pathlib import Path

from .moves import Unreadable
from .packs import PackMaker, TomlTable
from .powers import Pack


def _tables(path: Path) -> TomlTable:
    """Reading a game's TOML takes as long as auditing several games, so the result is kept where bytecode is."""
    source = path.read_bytes()
    kept = Path(cache_from_source(f"{path}.py"))  # with `.toml` in its name, as a module may have the pack's own
    with suppress(OSError, ValueError, EOFError, TypeError):
        made_from, tables = marshal.loads(kept.read_bytes())
        if made_from == source:
            return tables
    import tomllib

    tables = tomllib.loads(source.decode())
    with suppress(OSError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        draft = kept.with_suffix(f".{os.getpid()}")
        draft.write_bytes(marshal.dumps((source, tables)))
        draft.replace(kept)
    return tables


@cache
def own_pack(package: str, name: str) -> Pack:
    module = import_module(f"{package}.pack_format")
    base = own_pack(package, name.partition("@")[0]) if "@" in name else None
    maker = PackMaker(module.FORMAT, {card.id: card for card in base.cards} if base else {}, base)
    pack = maker.pack(_tables(Path(module.__file__ or "").parent / "cards" / f"{name}.toml"))
    for path, error in maker.mistakes:
        raise Unreadable("{}: {}", f"{name}.toml, {'.'.join(path)}", error.text, hint=error.hint)
    return pack
