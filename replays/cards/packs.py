"""Users' pack files: checking one, and writing one. They are other people's input."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from os import PathLike, fspath
from pathlib import Path
from typing import Any, NamedTuple

from ...domain.core.definition import GameDefinition, ruleset
from ...domain.core.moves import Unreadable, nearest, one_of
from ...domain.core.packs import PackMaker, PackMistake, TomlTable
from ...domain.core.powers import Card, Pack
from ...domain.core.text import Text, say
from ..notation.errata import cards_named
from ..notation.headers import title_named
from ..notation.packs import PackText, own_folder, pack_files, taken_names
from .pack_mistakes import validated
from .pack_models import HEADING, ID, card_model
from .toml_text import read_toml, write_key, write_value

MAX_SIZE = 300_000  # characters
MAX_MISTAKES = 50  # that are reported


class Problem(NamedTuple):
    line: int
    key: str  # such as `cards.bulwark.flank.like`
    text: Text
    hint: Text | None


class CheckedPack(NamedTuple):
    """A pack file. With any `problems`, it has no `title` and no `pack`."""

    problems: tuple[Problem, ...]
    data: TomlTable  # its tables, as `write_pack` takes them
    lines: Mapping[tuple[str, ...], int]  # of each key
    title: GameDefinition | None = None
    pack: Pack | None = None

    def carried(self, source: str) -> PackText:
        """The pack as a record carries it. Its first problem is raised."""
        for line, _, text, hint in self.problems[:1]:
            more = say("`gibo cards --check {}` lists every mistake", source)
            raise Unreadable("{}: {}", f"{source}:{line}", text, hint=say("{}. {}", hint, more) if hint else more)
        assert self.title
        heading = {"pack": "", **self.data, "cards": None}.items()
        lines = [f"{key} = {write_value(value)}" for key, value in heading if key != "cards"]
        for id, card in self.data["cards"].items():
            values = [f"{write_key('cards', id, key)} = {write_value(value)}" for key, value in card.items()]
            lines += values or [f"{write_key('cards', id)} = {{}}"]
        return PackText(self.title.name, self.data["pack"], tuple(lines))


@lru_cache(32)
def check_pack(text: str) -> CheckedPack:
    """Read the text of a pack file, and find every mistake in it."""
    if len(text) > MAX_SIZE:
        problem = Problem(1, "", say("a pack file has at most {:,} characters, which is the limit", MAX_SIZE), None)
        return CheckedPack((problem,), {}, {})
    document = read_toml(text)
    problems = [Problem(line, "", error.text, error.hint) for line, error in document.errors]
    if not problems:
        check = _Check(document.data)
        problems = [Problem(document.line_of(at), ".".join(at), error.text, error.hint) for at, error in check.mistakes]
        if not problems:
            return CheckedPack((), check.data, document.lines, check.title, check.pack)
    return CheckedPack(
        tuple(sorted(problems, key=lambda each: each.line)[:MAX_MISTAKES]), document.data, document.lines
    )


def text_of(path: str | PathLike[str]) -> str:
    """A pack file's text. One that is far too long is not read to its end."""
    with open(path, "rb") as file:
        return decoded(file.read(4 * MAX_SIZE + 8), fspath(path))


def decoded(data: bytes, name: str) -> str:
    try:
        return data.decode(json.detect_encoding(data), "replace" if len(data) > 4 * MAX_SIZE else "strict")
    except UnicodeError as error:
        raise Unreadable("{}: this file is not Unicode text", name, hint=say("Save it as UTF-8")) from error


def read_pack(path: str | PathLike[str]) -> PackText:
    """For `Overrides(packs=…)`."""
    return check_pack(text_of(path)).carried(fspath(path))


def packs_under(*folders: Path) -> list[PackText]:
    """The packs that a record finds in these folders. A file with a mistake is left out."""
    packs: list[PackText] = []
    for name, path in sorted(pack_files(*folders).items()):
        with suppress(Unreadable, OSError):
            if (pack := read_pack(path)).name == name:
                packs.append(pack)
    return packs


def pack_having(card: str, *folders: Path) -> list[PackText]:
    """The first pack with a card of this name: in these folders, the current one or the user's own. Or none."""
    packs = packs_under(*folders, Path(), own_folder())
    return [each for each in packs if cards_named(title_named(each.game), card, each.load().own_cards)][:1]


def write_pack(data: TomlTable) -> str:
    """The text of a pack file with these tables. Nothing is checked."""
    lines = [f"{write_key(key)} = {write_value(value)}" for key, value in data.items() if key != "cards"]
    for id, card in data.get("cards", {}).items():
        lines += ["", f"[{write_key('cards', id)}]"]
        lines += [f"{write_key(key)} = {write_value(value)}" for key, value in card.items()]
    return "\n".join([*lines, ""])


class _Check:
    """The steps of the check. A card with a mistake is left out of the later ones."""

    title: GameDefinition
    pack: Pack

    def __init__(self, given: TomlTable) -> None:
        self.data, self.mistakes = validated(HEADING, given)
        if self.mistakes:
            return
        key = "game"
        try:
            self.title = title_named(self.data["game"])
            key = "pack"
            self.base = self._base(self.data["pack"])
        except Unreadable as error:
            self.mistakes.append(PackMistake((key,), error))
            return
        self.format = self.title.pack_format()
        self.printed = ruleset(self.title)
        self.data["cards"] = {
            id: card for id, table in self.data["cards"].items() if (card := self._shaped(id, table)) is not None
        }
        unprinted = (card for name in self.title.unprinted for card in self.title.pack(name).cards)
        known = self.printed.cards | {card.id: card for card in unprinted}
        maker = PackMaker(self.format, known, self.base)
        self.pack = replace(maker.pack(self.data), users=True)
        for card in self.pack.own_cards:
            card.users_pack = self.pack.name
        # What names a card that has a mistake of its own is not a further one.
        broken = given["cards"].keys() - maker.cards.keys()
        found = [
            *maker.mistakes,
            *self._misfits(),
            *self._references(self.printed.cards | maker.cards, whole=not (broken or self.base)),
            *self._clashes(),
        ]
        self.mistakes += [each for each in found if each.error.word not in broken or each.path[1] == each.error.word]

    def _base(self, name: str) -> Pack | None:
        base, at, _ = name.partition("@")
        if name in self.title.own_packs:
            hint = say("Choose another name. To correct its cards, write {}", f'pack = "{base}@mine"')
            raise Unreadable("gibo has a pack `{}` already", name, hint=hint)
        if at and base not in self.title.printed:
            raise Unreadable("there is no pack `{}`", base, hint=one_of(base, self.title.printed))
        return self.title.pack(base) if at else None

    def _shaped(self, id: str, table: TomlTable) -> TomlTable | None:
        try:
            kind = self._kind(id, table)
        except Unreadable as error:
            self.mistakes.append(PackMistake(("cards", id, "kind" if error.word == "kind" else ""), error))
            return None
        card, mistakes = validated(card_model(self.title, kind, patch=bool(self.base)), table, self.format.forms[kind])
        self.mistakes += [PackMistake(("cards", id, *path), error) for path, error in mistakes]
        return None if mistakes else card

    def _kind(self, id: str, table: TomlTable) -> str:
        kinds = list(self.format.forms)
        if self.base:
            old = {card.id: card.kind for card in self.base.cards}
            if id not in old:
                hint = nearest(id, old) or say("A new card needs a pack without @ in its name")
                raise Unreadable("{} has no card `{}` to correct", self.base.name, id[:40], hint=hint)
            return old[id]
        if not re.fullmatch(ID, id):
            hint = say("Use 2 to 40 English letters, digits and hyphens, and give its printed name under `name`")
            raise Unreadable("`{}` cannot be a card's id", id[:40], hint=hint)
        if id in self.printed.cards:
            pack = next((each for each in self.printed.packs if self.printed.cards[id] in each.cards), None)
            hint = pack and say("Choose another name. To correct its cards, write {}", f'pack = "{pack.name}@mine"')
            raise Unreadable("gibo has a card `{}` already", id, hint=hint)
        kind = str(table.get("kind", kinds[0] if len(kinds) == 1 else "")).strip().lower()
        if not kind:
            raise Unreadable("`{}` is missing", "kind", hint=one_of(kind, kinds))
        if kind not in kinds:
            raise Unreadable("`{}` cannot be `{}`", "kind", kind[:40], word="kind", hint=one_of(kind, kinds))
        return kind

    def _references(self, cards: Mapping[str, Card], *, whole: bool) -> Iterator[PackMistake]:
        """A deck card names its gun, and a skill its gunner. In a `whole` pack, each gun and gunner is named."""
        for card in self.pack.own_cards:
            members = self.format.members(card.kind)
            if members and whole and card.id not in self.format.referred(self.pack):
                hint = say("Add at least one, with {}", f'{card.kind} = "{card.id}"')
                yield PackMistake(
                    ("cards", card.id),
                    Unreadable("{} has none of its cards: {:list}", card.id, tuple(members), hint=hint),
                )
            for field in self.format.forms[card.kind].fields:
                value: Any = card.entry()[field.key] if field.refers else ()
                fitting = [each.id for each in cards.values() if each.kind in field.refers]
                for id in [value] if isinstance(value, str) else value:
                    if id not in fitting:
                        error = Unreadable("`{}` cannot be `{}`", field.key, id, word=id, hint=one_of(id, fitting))
                        yield PackMistake(("cards", card.id, field.key), error)

    def _misfits(self) -> Iterator[PackMistake]:
        # A gun lists the cards whose `lasting` is in force without their being played.
        lists = [field.key for form in self.format.forms.values() for field in form.fields if field.type == "texts"]
        listed = {id for card in self.pack.cards for key in lists for id in card.entry().get(key, ())}
        for card in self.pack.own_cards:
            for place, power in card.powers.items():
                try:
                    self.format.check_fit(power, card.kind, place)
                    if power.lasting and not (self.format.leaves(power.abilities) or card.id in listed):
                        hint = say("It needs one of: {:list}", (*self.format.leaving, *lists))
                        raise Unreadable("`{}` means nothing here", "lasting", hint=hint)
                except Unreadable as error:
                    yield PackMistake(("cards", card.id, place), error)

    def _clashes(self) -> Iterator[PackMistake]:
        for card, error in taken_names(self.printed, self.pack.own_cards, new=not self.base):
            yield PackMistake(("cards", card.id, "name"), error)
