"""The packs that a record plays with: the header `cards`, and the users' packs that it carries as `pack` headers.

Reading a record copies each pack file that it names into its headers, so a stored or exported game keeps its packs.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from ...domain.core.definition import GameDefinition, Ruleset, ruleset
from ...domain.core.moves import Clause, Unreadable, nearest
from ...domain.core.powers import Card, Pack
from ...domain.core.text import say
from .lexicon import lexicon
from .record import Header, Record
from .scanner import name_key

MAX_PACKS = 20  # in one game
_FIRST_LINE = re.compile(r'pack\s*=\s*"(.*)"')


class PackText(NamedTuple):
    """A user's pack, as the lines of TOML that a record carries."""

    game: str
    name: str
    lines: tuple[str, ...]

    def load(self) -> Pack:
        from ..cards.packs import check_pack  # it loads pydantic

        pack = check_pack("\n".join(self.lines)).pack
        assert pack
        return pack

    def headers(self, line: int = 0) -> list[Header]:
        return [Header("pack", text, line) for text in self.lines]


def own_folder() -> Path:
    """Where a user keeps the packs that any record may name."""
    return Path(os.environ.get("GIBO_PACKS") or os.path.expanduser("~/gibo-packs"))


def pack_files(*folders: Path) -> dict[str, Path]:
    """By the name of the pack. Notepad adds `.txt`, and an earlier folder goes before a later one."""
    paths = (path for folder in reversed(folders) for path in sorted(folder.glob("*.*"), reverse=True))
    names = ((re.fullmatch(r"([^.]+)\.toml(?:\.txt)?", path.name.casefold()), path) for path in paths)
    return {name[1]: path for name, path in names if name and path.is_file()}


def carried(headers: Iterable[Header]) -> dict[str, list[Header]]:
    """The `pack` headers of each pack. The one that gives its name comes first."""
    groups: dict[str, list[Header]] = {}
    name = None
    for header in headers:
        if header.key == "pack":
            if first := _FIRST_LINE.fullmatch(header.value):
                name = first[1]
            if name is not None:  # before that, it is the record's own free text
                groups.setdefault(name, []).append(header)
    return groups


def _from_headers(headers: list[Header], title: GameDefinition) -> Pack:
    from ..cards.packs import check_pack  # it loads pydantic

    checked = check_pack("\n".join(header.value for header in headers))
    for line, _, text, hint in checked.problems:
        raise Unreadable("{}", text, hint=hint, at=Clause("pack", line=headers[min(line, len(headers)) - 1].line))
    assert checked.pack and checked.title
    if checked.title.name != title.name:
        raise Unreadable("the pack `{}` is for {}", checked.pack.name, checked.title.name)
    return checked.pack


def _from_file(name: str, path: Path, record: Record, title: GameDefinition) -> Pack:
    from ..cards.packs import read_pack  # it loads pydantic

    try:
        text = read_pack(path)
    except OSError as error:
        raise Unreadable("{}: {}", str(path), error.strerror or "") from error
    if text.name != name:
        hint = say("Write {}", f'pack = "{name}"')
        raise Unreadable("{} is not a pack with the name `{}`", str(path), name, word=name, hint=hint)
    pack = _from_headers(text.headers(), title)
    record.headers += text.headers(record.line)
    return pack


def _named(typed: str, record: Record, title: GameDefinition) -> Pack:
    for name in title.own_packs:
        if name == typed or name_key(name) == name_key(typed):
            return title.pack(name)
    if headers := carried(record.headers).get(typed):
        return _from_headers(headers, title)
    if typed in title.installed_packs:
        return title.pack(typed)
    files = pack_files(*[Path(record.source).parent] * os.path.isfile(record.source), own_folder())
    if typed in files:
        return _from_file(typed, files[typed], record, title)
    known = (*title.own_packs, *title.installed_packs)
    where = say(
        "Put {0}.toml beside the record or in {1}, or give --pack FILE. gibo has: {2:list}",
        typed,
        "~/gibo-packs",
        known,
    )
    raise Unreadable("there is no pack `{}`", typed, word=typed, hint=nearest(typed, [*known, *files]) or where)


def packs_of(record: Record, title: GameDefinition, cards: str) -> tuple[Pack, ...]:
    """Those that the header `cards` names. Without it, the printed packs and those that the record carries."""
    names = [name.strip() for name in cards.casefold().split(",") if name.strip()]
    names = list(dict.fromkeys(names or (*title.printed, *carried(record.headers))))
    if len(names) > MAX_PACKS:
        raise Unreadable("a game has at most {} packs, which is the limit", MAX_PACKS)
    packs = tuple(_named(name, record, title) for name in names)
    for index, pack in enumerate(packs):
        if pack.users and not pack.replaced:
            others = ruleset(title, packs=packs[:index] + packs[index + 1 :])
            for card, error in taken_names(others, pack.cards, new=True):
                raise Unreadable("{}: {}", f"{pack.name}, {card.id}", error.text, hint=error.hint)
            if lacking := title.pack_format().referred(pack) - {*others.cards, *(card.id for card in pack.cards)}:
                hint = say("Name its pack in `cards` too")
                raise Unreadable("the pack `{}` needs the card `{}`", pack.name, min(lacking), hint=hint)
    return packs


def taken_names(rules: Ruleset, cards: Iterable[Card], *, new: bool = False) -> Iterator[tuple[Card, Unreadable]]:
    """The cards with a name that means something else already. A `new` card's id must be free too."""
    words = lexicon(rules).names.canonical
    taken = dict(words)
    for card in cards:
        own = (card.shared or card.id, card.id)
        meanings = {name: taken.setdefault(name_key(name), own[0]) for name in rules.title.names_of(card)}
        meanings[card.id] = taken.setdefault(name_key(card.id), card.id)
        for name, other in meanings.items():
            if other not in own or (new and name == card.id and name_key(name) in words):
                hint = say("Add something to it, such as the number of its box")
                yield card, Unreadable("`{}` cannot name {}, as it already means {}", name, card.id, other, hint=hint)
                break
