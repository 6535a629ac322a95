"""A box owner's packs, for a form: the folder of saved packs, and each power as it reads while it is being written."""

from __future__ import annotations

from collections.abc import Iterator
from hashlib import sha256
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from ...domain.core.definition import GameDefinition
from ...domain.core.moves import Unreadable
from ...domain.core.packs import PackMaker, TomlTable
from ...domain.core.powers import Power
from ...domain.core.text import say
from ...domain.core.wording import in_language
from ...projections.languages import language
from ..cards.lookup import PrintedPower, find_powers
from ..cards.pack_mistakes import validated
from ..cards.pack_models import card_model
from ..cards.packs import check_pack, packs_under, text_of
from ..notation.headers import title_named
from ..notation.packs import PackText, own_folder, pack_files
from ..playing.files import write_file
from ..store.errors import Conflict

MOST_FOUND = 20


def saved() -> list[PackText]:
    """The packs that any record may name in its `cards` header. One with a mistake is left out."""
    return packs_under(own_folder())


def saved_names() -> list[str]:
    """Also those with mistakes, which the form can mend."""
    return sorted(pack_files(own_folder()))


def saved_text(name: str) -> str:
    if not (path := pack_files(own_folder()).get(name)):
        raise Unreadable("there is no pack `{}`", name[:40])
    return text_of(path)


def version_of(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def tables_of(text: str) -> TomlTable:
    """The tables of a pack file. It may have mistakes, unless they leave no game or no cards to show."""
    checked = check_pack(text)
    cards: Any = checked.data.get("cards", {})
    shaped = isinstance(cards, dict) and all(isinstance(each, dict) for each in cards.values())  # pyright: ignore
    if not (shaped and "game" in checked.data):
        first = checked.problems[0]
        raise Unreadable("line {}: {}", first.line, first.text, hint=first.hint)
    return {**checked.data, "game": title_named(str(checked.data["game"])).name, "cards": cards}


def save(text: str, version: str) -> Path:
    """Write a pack that has no mistakes. `version` is that of the file as it was opened, or empty for a new one."""
    if (checked := check_pack(text)).problems:
        raise Unreadable("the pack has mistakes, so it was not saved", hint=say("Mend those that are marked"))
    name = checked.data["pack"]
    path = pack_files(own_folder()).get(name, own_folder() / f"{name}.toml")
    if path.exists() and (old := text_of(path)) != text:
        if version_of(old) != version:
            raise Conflict("another pack is saved as {}, or it was changed since. Give this one another name", name)
        if "#" in old:  # the form does not keep remarks
            write_file(path.with_name(f"{path.name}.{version[:8]}.bak"), old)
    write_file(path, text)
    return path


class PowerDraft(NamedTuple):
    """What a power's table comes to."""

    power: Power
    numbers: dict[str, int]  # each under the key that changes it
    likes: list[Power]


class Workbench:
    """Makes one power at a time, so that it can be shown while the rest of its card is still blank."""

    def __init__(self, title: GameDefinition) -> None:
        self.title = title
        self.format = title.pack_format()
        self.known = {card.id: card for pack in title.packs() for card in pack.cards}

    def kind_of(self, id: str, table: TomlTable) -> str:
        """A correction of a printed card does not say its kind, and nor does a card of a game that has only one."""
        printed = self.known.get(id)
        return str(table.get("kind") or (printed.kind if printed else next(iter(self.format.forms))))

    def places(self, kind: str) -> tuple[str, ...]:
        return self.format.forms[kind].places if kind in self.format.forms else ()

    def timings(self, place: str) -> list[tuple[str, str, str]]:
        """Each way to say when a power happens: its key, its value, and how the power then begins."""
        return [
            (key, value, in_language(self.format.frames[f"{place}.{key}.{value}"].opening, language()).strip(" :,"))
            for key, values in self.format.timings(place).items()
            for value in values
        ]

    def draft(self, kind: str, place: str, table: object) -> PowerDraft | None:
        """None if it has a mistake or does not fit the place. The check of the whole pack says why."""
        form = self.format.forms[kind]
        given, _ = validated(card_model(self.title, kind, patch=True), {place: table}, form)
        card: dict[str, Any] = {"kind": kind, **{side: {} for side in form.sides}, **given}
        for field in (each for each in form.fields if each.example is not None):
            side, _, key = field.key.rpartition(".")
            (card[side] if side else card)[key] = field.example
        made = PackMaker(self.format, self.known).pack({"pack": "draft", "source": "", "cards": {"draft": card}})
        if not (made.cards and (power := made.cards[0].powers.get(place))):
            return None
        try:
            self.format.check_fit(power, kind, place)
        except Unreadable:
            return None
        like = given[place].get("like", [])
        likes = (key.partition(".") for key in ([like] if isinstance(like, str) else like))
        return PowerDraft(power, form.numbers_said(power, place), [self.known[id].powers[at] for id, _, at in likes])

    def find(self, kind: str, place: str, query: str, timing: TomlTable) -> list[PrintedPower]:
        """The powers with these words that can stand in this place, each wording once."""

        def fitting() -> Iterator[PrintedPower]:
            worded: set[str] = set()
            for found in find_powers(query, self.title.name).matches:
                if found.power.text not in worded and self.draft(kind, place, {**timing, "like": found.power.key}):
                    worded.add(found.power.text)
                    yield found

        return list(islice(fitting(), MOST_FOUND))
