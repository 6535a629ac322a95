"""Making a pack from the tables of its TOML file. docs/box-owners.md describes the format.

The tables are taken to have the right shape: `replays.cards.packs` checks that of a user's file first.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Generator, Iterable, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from types import MappingProxyType
from typing import Any, Final, NamedTuple, TypeAlias

from .combining import PowerFrame, WordContext, as_script, check_contexts, framed, joined, together
from .expressions import Vocabulary
from .moves import Unreadable, nearest, one_of
from .powers import NO_DATA, Ability, Card, Entry, Pack, Power
from .text import Text, say
from .vocabulary import calls_in, keys_meant, shortest, word_of
from .wording import NO_TEXTS, Name, Texts, by_language, in_language

TomlTable: TypeAlias = Mapping[str, Any]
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

    def numbers_said(self, power: Power, place: str) -> dict[str, int]:
        """The numbers that a power's text holds, each under the shortest key that changes it in this place."""
        numbers = power.numbers()
        # A side's own numbers share the power's table, so there `attack` alone is the side's.
        keys = [*numbers, *[field.key for field in self.fields if field.key.startswith(f"{place}.")]]
        return {shortest(key, keys): number.printed or 0 for key, number in numbers.items() if power.says(key)}


class PackFormat(NamedTuple):
    """What a game's pack files are written in."""

    vocabulary: Vocabulary
    forms: Mapping[str, Form]  # by `kind`, which a game with one form leaves out
    # By place, such as `order`; or by what a power's table says, such as `trap.cancel.attack` for cancel = "attack".
    frames: Mapping[str, PowerFrame] = MappingProxyType({})
    contexts: Sequence[WordContext] = ()
    only_one: Collection[str] = ()  # the words of which a power can have one
    leaving: Collection[str] = ()  # the effects that bring a power's `lasting` into force
    # What is odd about a pack and is no mistake, given all the cards that it is played with.
    notes: Callable[[Mapping[str, Card], Pack], Iterable[Text]] = lambda cards, pack: ()

    def check_fit(self, power: Power, kind: str, place: str) -> None:
        """Refuse what would do nothing in this place of this kind of card, or could not be worked out."""
        check_contexts(power, (kind, place), self.vocabulary, self.contexts)
        if len(several := [word for word in map(word_of, power.abilities) if word in self.only_one]) > 1:
            raise Unreadable("a power can have only one of: {:list}", tuple(several))
        if not power.lasting and (word := self.leaves(power.abilities)):
            raise Unreadable("`{}` needs its `{}`", word, "lasting", hint=say("Write {}", 'lasting = "…"'))
        if word := self.leaves(power.lasting):  # each copy of the effect would make more of them, without end
            raise Unreadable("`{}` cannot stand in `lasting`", word)

    def leaves(self, abilities: Iterable[Ability]) -> str:
        """The word by which these abilities bring their power's `lasting` into force, if they do."""
        return next(iter([call.name for call in calls_in(abilities) if call.name in self.leaving]), "")

    def timings(self, place: str) -> dict[str, list[str]]:
        """The keys by which a power in this place says when it happens, each with its values."""
        found: dict[str, list[str]] = {}
        for where, *rest in [key.split(".") for key in self.frames]:
            if where == place and rest:
                found.setdefault(rest[0], []).append(rest[1])
        return found

    def members(self, kind: str) -> list[str]:
        """The kinds of card that belong to one of this kind, as skills do to a gunner."""
        forms = self.forms.items()
        return [
            name for name, form in forms if any(kind in each.refers and each.type == "text" for each in form.fields)
        ]

    def referred(self, pack: Pack) -> set[str]:
        """The cards without which a pack's own cannot be played, such as the gun of a deck card."""
        found: set[str] = set()
        for card in pack.own_cards:
            for field in self.forms[card.kind].fields:
                if field.refers:
                    value = card.entry()[field.key]
                    found.update([value] if field.type == "text" else value)
        return found


class PackMistake(NamedTuple):
    path: Path  # the keys that lead to it
    error: Unreadable


def flat(table: TomlTable, prefix: str = "") -> dict[str, Any]:
    """The values of nested tables, by their dotted keys."""
    found: dict[str, Any] = {}
    for key, value in table.items():
        found |= flat(value, f"{prefix}{key}.") if isinstance(value, dict) else {prefix + key: value}  # pyright: ignore[reportUnknownArgumentType]
    return found


def _name(table: TomlTable, old: Name, id: str) -> Name:
    given = by_language(table.get("name", {}))
    en = given.get("en") or old.en or in_language(given, "en") or id.replace("-", " ").title()
    also, translated = tuple(table.get("also", old.also)), {**old.translated, **table.get("translated", {})}
    # A corrected card still answers to its old names.
    also += tuple([old.printed(language) for language in given if old.printed(language)])
    return Name(en, given.get("ko", old.ko), given.get("ja", old.ja), also, translated)


def _over(old: Texts, new: str | Texts) -> Texts:
    """One text takes the place of all, and those by language the place of their own."""
    return (by_language(new) if new else old) if isinstance(new, str) else {**old, **new}


class PackMaker:
    """Makes one pack, and collects its `mistakes`. A card with a mistake is left out.

    `known` are the cards that `like` may name. A printing is given its `base`: its tables hold only what differs.
    """

    def __init__(self, format: PackFormat, known: Mapping[str, Card], base: Pack | None = None) -> None:
        self.format = format
        self.known = known
        self.base = base
        self.cards: dict[str, Card] = {}
        self.mistakes: list[PackMistake] = []

    @contextmanager
    def _at(self, *path: str) -> Generator[None]:
        try:
            yield
        except Unreadable as error:
            self.mistakes.append(PackMistake(("cards", *path), error))

    def pack(self, data: TomlTable) -> Pack:
        old = {card.id: card for card in self.base.cards} if self.base else {}
        for id, table in data["cards"].items():
            if card := self._card(id, table, old.get(id)):
                self.cards[id] = card
        sources = by_language(data["source"])
        name, trust, own = data["pack"], in_language(sources, "en"), tuple(self.cards.values())
        pack = self.base.printing(name.partition("@")[2], trust, *own) if self.base else Pack(name, trust, own)
        return replace(pack, invented=data.get("invented", pack.invented), sources=sources)

    def _card(self, id: str, table: TomlTable, old: Card | None) -> Card | None:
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
        if len(self.mistakes) == before:
            with self._at(id):
                return form.make(id, entry | {"name": names[""].en}).named(names)
        return None

    def _values(self, field: Field, value: Any) -> Entry:
        if field.type == "table":
            return {f"{field.key}.{row}": None if each == field.unknown else each for row, each in value.items()}
        if field.type in self.format.vocabulary.names:
            return {field.key: self.format.vocabulary.value(value, field.type)}
        plain = None if field.unknown and value == field.unknown else value
        return {field.key: tuple(value) if field.type in ("numbers", "texts") else plain}

    def _parts(self, table: TomlTable, path: Path, old: Power | None) -> list[Power]:
        """What a power is made of. In a printing, a table with neither `like` nor `does` starts from the `old` one."""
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
        if written:  # with no text, it is shown as its expression
            text = "" if parts and "text" in table else table.get("does", "")
            parts.append(Power(text, *written.get("does", ()), lasting=written.get("lasting", ())))
        return parts

    def _whole(self, parts: list[Power], table: TomlTable, place: str) -> Power:
        """The parts as one power. A spell may serve as an order, an order as a spell, and either as a trap's effect."""
        frames = self.format.frames
        said = [key for key in self.format.timings(place) if key in table]
        if len(parts) == 1 and not (parts[0].key or said):
            return parts[0]
        if not parts and (not said or (said == ["after"] and "text" in table)):
            return Power("", *self.format.vocabulary.abilities(f"{NO_DATA}()"))
        if sum([len(each.abilities + each.lasting) for each in parts]) > MAX_ABILITIES:
            raise Unreadable("a power has at most {} abilities, which is the limit", MAX_ABILITIES)
        if len(said) > 1 or sum([bool(each.lasting) for each in parts]) > 1:
            raise Unreadable("a power can have only one of: {:list}", tuple(said) if len(said) > 1 else ("lasting",))
        frame = frames[f"{place}.{said[0]}.{table[said[0]]}"] if said else frames.get(place)
        scripts = [as_script(each, [one for one in frames.values() if not one.args]) for each in parts]
        if said and (not all(scripts) or (said == ["after"] and not parts)):
            raise Unreadable("`{}` needs a `like` that is an order or a plain spell", said[0])
        if not (frame and (said or any(scripts))):
            return together(parts)
        others = [each for each, script in zip(parts, scripts, strict=True) if not script]
        return together([*others, framed(frame, [script for script in scripts if script])])

    def _power(self, table: TomlTable, path: Path, old: Power | None) -> Power | None:
        (id, place), before, power = path, len(self.mistakes), None
        parts = self._parts(table, path, old)
        if len(self.mistakes) == before:
            with self._at(*path):
                power = self._whole(parts, table, place)
        if not power:
            return None
        text, timings = table.get("text", ""), self.format.timings(place)
        power.texts = _over(NO_TEXTS if "does" in table and "like" not in table and text else power.texts, text)
        power.readings = _over(power.readings, table.get("reading", ""))
        # An example that names the card whose power this is like names this card instead.
        answers = [re.sub(rf"(?<![\w-]){each.card}(?![\w-])", id, each.answer) for each in parts if each.answer]
        springs = [
            self.format.frames[f"{place}.{key}.{table[key]}"].answer.format(id) for key in timings if key in table
        ]
        power.answer = table.get("answer", "".join((springs or answers)[:1]))
        changes: dict[str, int] = {}
        numbers = {key: value for key, value in table.items() if key not in (*POWER_KEYS, *timings)}
        for key, value in flat(numbers).items():
            with self._at(*path, *key.split(".")):
                changes[_key_of(power, key)] = value
        if not changes:
            return power
        changed = power.with_numbers(changes)
        if not text:  # a number that the text does not hold is added to it
            unsaid = [f"{key} = {value}" for key, value in changes.items() if not power.says(key)]
            changed.texts = joined([changed.texts, by_language(f"({', '.join(unsaid)})" if unsaid else "")])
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
        own = [shortest(key, numbers) for key in numbers]
        hint = nearest(typed, [*POWER_KEYS, *NAME_KEYS]) or one_of(typed, own or POWER_KEYS)
        raise Unreadable("this power has no `{}`", typed, word=typed, hint=hint)
    return fitting[0]
