"""Making a pack from the tables of its TOML file. docs/box-owners.md describes the format.

The tables are taken to have the right shape: `replays.cards.packs` checks that of a user's file first.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Generator, Iterable, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, Final, NamedTuple, TypeAlias

from .expressions import Vocabulary
from .moves import Unreadable, nearest, one_of
from .powers import NO_DATA, Card, Entry, Pack, Power
from .text import Text, say
from .vocabulary import keys_meant, shortest
from .wording import Name, Texts, by_language, in_language, rekeyed

Table: TypeAlias = Mapping[str, Any]
Path: TypeAlias = tuple[str, ...]
POWER_KEYS: Final = ("like", "does", "lasting", "text", "reading", "answer")
MAX_ABILITIES: Final = 20  # in one power
NAME_KEYS: Final = ("name", "translated", "also")


class Field(NamedTuple):
    """One value of a card in a pack file.

    Its `type` is `number`, `flag`, `text`, `numbers`, `texts`, `table` (of numbers by number), or a kind of value in
    the vocabulary. One with an `example` is required. `unknown` is what is written where the card prints no number.
    """

    key: str
    type: str
    about: str
    example: object = None
    choices: tuple[str, ...] = ()
    unknown: str = ""
    least: int = 0
    refers: tuple[str, ...] = ()  # the kinds of card whose id it holds

    @property
    def in_template(self) -> bool:
        return self.example is not None or self.type in ("number", "flag")


class Form(NamedTuple):
    """One kind of card: its values, the places of its powers, and its other sides, which have names of their own."""

    fields: tuple[Field, ...]
    places: tuple[str, ...]
    make: Callable[[str, Entry], Card]
    examples: Mapping[str, str]  # a power for each usual place, to start a new card from
    sides: tuple[str, ...] = ()
    one_of: tuple[str, ...] = ()  # the places of which a printed card fills only one


class PackFormat(NamedTuple):
    """What a game's pack files are written in."""

    vocabulary: Vocabulary
    forms: Mapping[str, Form]  # by `kind`, which a game with one form leaves out
    # What is odd about a pack and is no mistake, given all the cards that it is played with.
    notes: Callable[[Mapping[str, Card], Pack], Iterable[Text]] = lambda cards, pack: ()

    def members(self, kind: str) -> list[str]:
        """The kinds of card that belong to one of this kind, as skills do to a gunner."""
        forms = self.forms.items()
        return [
            name for name, form in forms if any(kind in each.refers and each.type == "text" for each in form.fields)
        ]

    def referred(self, pack: Pack) -> set[str]:
        """The cards without which a pack's own cannot be played, such as the gun of a deck card."""
        fields = [(card, field) for card in pack.own_cards for field in self.forms[card.kind].fields]
        return {card.entry()[field.key] for card, field in fields if field.refers and field.type == "text"}


class Mistake(NamedTuple):
    path: Path  # the keys that lead to it
    error: Unreadable


def flat(table: Table, prefix: str = "") -> dict[str, Any]:
    """The values of nested tables, by their dotted keys."""
    found: dict[str, Any] = {}
    for key, value in table.items():
        found |= flat(value, f"{prefix}{key}.") if isinstance(value, dict) else {prefix + key: value}  # pyright: ignore[reportUnknownArgumentType]
    return found


def _name(table: Table, old: Name, id: str) -> Name:
    given = by_language(table.get("name", {}))
    en = given.get("en") or old.en or in_language(given, "en") or id.replace("-", " ").title()
    also, translated = tuple(table.get("also", old.also)), {**old.translated, **table.get("translated", {})}
    # A corrected card still answers to its old names.
    also += tuple([old.printed(language) for language in given if old.printed(language)])
    return Name(en, given.get("ko", old.ko), given.get("ja", old.ja), also, translated)


def _joined(texts: list[Texts]) -> Texts:
    languages = dict.fromkeys([language for each in texts for language in each])
    return {language: " ".join([in_language(each, language) for each in texts]).strip() for language in languages}


def _over(old: Texts, new: str | Texts) -> Texts:
    """One text takes the place of all, and those by language the place of their own."""
    return (by_language(new) if new else old) if isinstance(new, str) else {**old, **new}


def _together(parts: list[Power]) -> Power:
    """One power that does all that these do. Its texts name their numbers by the keys that they have in the whole."""
    parts = [part.with_numbers({}) for part in parts]
    abilities = [each for part in parts for each in part.abilities]
    lasting = tuple([each for part in parts for each in part.lasting])
    keys = {number: key for key, number in Power("", *abilities, lasting=lasting).numbers().items()}

    def in_whole(part: Power, texts: Texts) -> Texts:
        def key(typed: str) -> str:
            number = part.number(typed)
            return keys[number] if number else typed

        return {language: rekeyed(text, key) for language, text in texts.items()}

    text, reading = [in_whole(each, each.texts) for each in parts], [in_whole(each, each.readings) for each in parts]
    return Power(_joined(text), *abilities, reading=_joined(reading), lasting=lasting)


class PackMaker:
    """Makes one pack, and collects its `mistakes`. A card with a mistake is left out.

    `known` are the cards that `like` may name. A printing is given its `base`: its tables hold only what differs.
    """

    def __init__(self, format: PackFormat, known: Mapping[str, Card], base: Pack | None = None) -> None:
        self.format = format
        self.known = known
        self.base = base
        self.cards: dict[str, Card] = {}
        self.mistakes: list[Mistake] = []

    @contextmanager
    def _at(self, *path: str) -> Generator[None]:
        try:
            yield
        except Unreadable as error:
            self.mistakes.append(Mistake(("cards", *path), error))

    def pack(self, data: Table) -> Pack:
        old = {card.id: card for card in self.base.cards} if self.base else {}
        for id, table in data["cards"].items():
            if card := self._card(id, table, old.get(id)):
                self.cards[id] = card
        sources = by_language(data["source"])
        name, trust, own = data["pack"], in_language(sources, "en"), tuple(self.cards.values())
        pack = self.base.printing(name.partition("@")[2], trust, *own) if self.base else Pack(name, trust, own)
        return replace(pack, invented=data.get("invented", pack.invented), sources=sources)

    def _card(self, id: str, table: Table, old: Card | None) -> Card | None:
        before = len(self.mistakes)
        form = self.format.forms[old.kind if old else table.get("kind", next(iter(self.format.forms)))]
        entry, names = old.entry() if old else {}, dict(old.sides) if old else {}
        own = {field.key for field in form.fields}
        for side in ("", *form.sides):
            if not side or "name" in table.get(side, ()) or side in names:
                names[side] = _name(table.get(side, {}) if side else table, names.get(side, Name("")), id)
        for field in form.fields:
            side, _, key = field.key.rpartition(".")
            if (value := (table.get(side, {}) if side else table).get(key)) is not None:
                with self._at(id, *field.key.split(".")):
                    entry |= self._values(field, value)
        for place in form.places:
            given = {key: value for key, value in table.get(place, {}).items() if f"{place}.{key}" not in own}
            if given := {key: value for key, value in given.items() if key not in NAME_KEYS}:
                entry[place] = self._power(given, (id, place), entry.get(place))
        if len(self.mistakes) > before:
            return None
        return form.make(id, entry | {"name": names[""].en}).named(names)

    def _values(self, field: Field, value: Any) -> Entry:
        if field.type == "table":
            return {f"{field.key}.{row}": None if each == field.unknown else each for row, each in value.items()}
        if field.type in self.format.vocabulary.names:
            return {field.key: self.format.vocabulary.value(value, field.type)}
        plain = None if field.unknown and value == field.unknown else value
        return {field.key: tuple(value) if field.type in ("numbers", "texts") else plain}

    def _power(self, table: Table, path: Path, old: Power | None) -> Power | None:
        """A printing's table with neither `like` nor `does` changes the power that the card has."""
        before = len(self.mistakes)
        parts = [old] if old and not ("like" in table or "does" in table) else []
        like = table.get("like", [])
        for key in [like] if isinstance(like, str) else like:
            with self._at(*path, "like"):
                parts.append(self._like(key))
        written: dict[str, tuple[Any, ...]] = {}
        for key in ("does", "lasting"):
            if key in table:
                with self._at(*path, key):
                    written[key] = self.format.vocabulary.abilities(table[key])
        sizes = [len(each.abilities + each.lasting) for each in parts] + [len(each) for each in written.values()]
        if sum(sizes) > MAX_ABILITIES:
            error = Unreadable("a power has at most {} abilities, which is the limit", MAX_ABILITIES)
            self.mistakes.append(Mistake(("cards", *path), error))
        if len(self.mistakes) > before:
            return None
        # An example that names the card whose power this is like names this card instead.
        answers = [re.sub(rf"(?<![\w-]){each.card}(?![\w-])", path[0], each.answer) for each in parts if each.answer]
        answer = "".join(answers[:1])
        text, reading = table.get("text", ""), table.get("reading", "")
        if written or not parts:
            # With no text it is shown as its expression, and with no expression it is not checked.
            does = written.get("does", ()) if written else self.format.vocabulary.abilities(f"{NO_DATA}()")
            own = text if text and not parts else table.get("does", "")
            parts.append(Power(own, *does, reading=reading, lasting=written.get("lasting", ())))
        power = _together(parts) if len(parts) > 1 or parts[0].key else parts[0]
        power.texts, power.readings = _over(power.texts, text), _over(power.readings, reading)
        power.answer = table.get("answer", answer)
        changes: dict[str, int] = {}
        for key, value in flat({key: value for key, value in table.items() if key not in POWER_KEYS}).items():
            with self._at(*path, *key.split(".")):
                changes[_key_of(power, key)] = value
        if not changes:
            return power
        changed = power.with_numbers(changes)
        if not text:  # a number that the text does not hold is added to it
            unsaid = [f"{key} = {value}" for key, value in changes.items() if not power.says(key)]
            changed.texts = _joined([changed.texts, by_language(f"({', '.join(unsaid)})" if unsaid else "")])
        return changed

    def _like(self, key: str) -> Power:
        id, _, place = key.partition(".")
        cards = {**self.known, **self.cards}
        if id not in cards:
            hint = nearest(id, cards) or say("`gibo cards WORDS` finds a power, and prints its `like`")
            raise Unreadable("there is no card `{}`", id, word=id, hint=hint)
        if place not in cards[id].powers:
            hint = say("Use one of: {:list}", tuple([power.key for power in cards[id].powers.values()]))
            raise Unreadable("there is no power `{}`", key, word=key, hint=hint)
        return cards[id].powers[place]


def _key_of(power: Power, typed: str) -> str:
    numbers = power.numbers()
    fitting = keys_meant(typed, numbers)
    if len(fitting) > 1:
        hint = say("Write one of: {:list}", tuple([f'"{key}"' for key in fitting]))
        raise Unreadable("`{}` can mean several numbers", typed, word=typed, hint=hint)
    if not fitting:
        hint = nearest(typed, [*POWER_KEYS, *NAME_KEYS]) or one_of(
            typed, [shortest(key, numbers) for key in numbers] or POWER_KEYS
        )
        raise Unreadable("this power has no `{}`", typed, word=typed, hint=hint)
    return fitting[0]
