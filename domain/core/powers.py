"""What cards are made of: powers, each a statement of its text beside a few abilities."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Concatenate, Final, ParamSpec, Protocol, Self, TypeAlias, TypeVar, overload

from mypy_extensions import mypyc_attr

from .seats import Seat
from .text import Text, say
from .vocabulary import Amount, Call, Expression, Number, Remaker, Word, keys_meant, numbers_in
from .wording import Name, Texts, by_language, filled, in_language, keys_in

P = ParamSpec("P")
NO_DATA: Final = "NoData"  # the word, and the hook, of a power of which we have only the text
Entry: TypeAlias = dict[str, Any]  # the values and powers of a card, by their keys in a pack file


class Effect(Expression):
    """A step that a card carries out: a function, and the card's own values for it."""

    def __init__(self, run: Callable[..., None], args: tuple[Any, ...], keywords: dict[str, Any]) -> None:
        self.run = run
        self.args = args
        self.keywords = keywords

    def __call__(self, act: object) -> None:
        if self.keywords:
            self.run(act, *self.args, **self.keywords)
        else:
            self.run(act, *self.args)


@overload
def effect(declared: str, key: str = "") -> Callable[[Callable[Concatenate[Any, P], None]], Callable[P, Effect]]: ...
@overload
def effect(declared: Callable[Concatenate[Any, P], None]) -> Callable[P, Effect]: ...
def effect(declared: Any, key: str = "") -> Any:
    """Turn `def deal(act, amount, aim)` into the word `deal(3, RIVAL_LEADER)` of the card vocabulary.

    It is given the word's declaration, as `Word` is. In another package's pack, a bare `@effect` will do.
    """
    if not isinstance(declared, str):
        return effect(_declaration(declared))(declared)

    def declare(run: Callable[..., None]) -> Word:
        def make(*args: Any, **keywords: Any) -> Effect:
            return Effect(run, args, keywords)

        return Word(declared, make, key, run)

    return declare


def _declaration(run: Callable[..., None]) -> str:
    """That of an effect in plain Python, any of whose parameters may be a number."""
    from inspect import signature

    written: list[str] = []
    for each in [*signature(run).parameters.values()][1:]:
        written += ["*"] * (each.kind is each.KEYWORD_ONLY)
        default = f" = {each.default}" if type(each.default) is int else ""
        written.append(f"{'*' * (each.kind is each.VAR_POSITIONAL)}{each.name}: number{default}")
    return f"{run.__name__}({', '.join(written)})"


@mypyc_attr(allow_interpreted_subclasses=True)
class Ability(Expression):
    """One thing that a power does. While the power is in force, the rules find it in their index under `hook`."""

    hook: object
    power: Power

    def __new__(cls, *args: Any, **keywords: Any) -> Self:
        """A Python pack may make one without a word, and errata must be able to make it again."""
        made = super().__new__(cls)
        made.call, made.hook = Call(cls, args, keywords), None
        return made


class Source(Protocol):
    """What bears a power: a card in play, a lasting effect."""

    @property
    def seat(self) -> Seat: ...
    @property
    def card(self) -> str: ...


class Power:
    """One box of text on a card.

    `text` is our own statement of it, and `reading` what we decided where the card leaves a question open. Each is
    given in English or by language, and may hold the power's numbers by their keys: `Draw {amount}.`
    `answer` shows the clauses that it asks for. `lasting` are the abilities of the lasting effect that it leaves.
    """

    def __init__(
        self,
        text: str | Texts,
        *abilities: Ability,
        answer: str = "",
        reading: str | Texts = "",
        lasting: tuple[Ability, ...] = (),
    ) -> None:
        self.texts = by_language(text)
        self.abilities = abilities
        self.answer = answer
        self.readings = by_language(reading)
        self.lasting = lasting
        self.card = self.key = ""
        self.hooked = tuple(ability for ability in abilities if ability.hook is not None)
        self.unchecked = any(ability.hook == NO_DATA for ability in abilities)
        self.errata: tuple[Text, ...] = ()  # how its numbers differ from those in its pack
        self._numbers: dict[str, Number] | None = None

    def numbers(self) -> dict[str, Number]:
        if self._numbers is None:
            self._numbers = numbers_in(self.abilities + self.lasting)
        return self._numbers

    def number(self, typed: str) -> Number | None:
        """The one number that a key, or a part of one, names."""
        numbers = self.numbers()
        fitting = keys_meant(typed, numbers)
        return numbers[fitting[0]] if len(fitting) == 1 else None

    def says(self, key: str) -> bool:
        """Whether its text holds a number."""
        return self.numbers()[key] in [self.number(each) for each in keys_in(in_language(self.texts, "en"))]

    def with_numbers(self, changes: Mapping[str, int]) -> Power:
        """A copy with other numbers. A card prints "2 less" and never -2, so each keeps its sign."""
        numbers = self.numbers()
        again = Remaker([numbers[key].changed_to(value) for key, value in changes.items()])
        abilities, lasting = again.parts(self.abilities), again.parts(self.lasting)
        return Power(self.texts, *abilities, answer=self.answer, reading=self.readings, lasting=lasting)

    def _worded(self, texts: Texts, language: str) -> str:
        return filled(
            in_language(texts, language), lambda key: number.printed if (number := self.number(key)) else None
        )

    def text_in(self, language: str) -> str:
        return self._worded(self.texts, language)

    def reading_in(self, language: str) -> str:
        return self._worded(self.readings, language)

    @property
    def marked(self) -> Text | None:
        """What follows the text of a power that errata have changed."""
        return say("[Errata: {:clauses}.]", self.errata) if self.errata else None

    @property
    def text(self) -> str:
        return f"{self.text_in('en')} {self.marked or ''}".strip()

    @property
    def reading(self) -> str:
        return self.reading_in("en")

    def print_on(self, card: str, place: str) -> Power:
        self.card, self.key = card, f"{card}.{place}"
        for ability in self.abilities + self.lasting:
            ability.power = self
        return self


B = TypeVar("B", bound=Ability)


def ability(power: Power | None, kind: type[B]) -> B | None:
    """A power's first ability of one kind."""
    if power:
        for each in power.abilities:
            if isinstance(each, kind):
                return each
    return None


@mypyc_attr(allow_interpreted_subclasses=True)
class Card:
    """What every game's cards have. A definition holds no game state."""

    kind: ClassVar[str] = ""

    def __init__(self, id: str, name: Name, powers: Mapping[str, Power | None]) -> None:
        self.id = id
        self.name = name.en
        self.sides = {"": name}  # its name, and that of each other side by the place of that side's power
        self.errata: tuple[Text, ...] = ()  # how it differs from the card in its pack
        self.powers = {place: power.print_on(id, place) for place, power in powers.items() if power}
        self.in_deck = True  # false of a card that is never in a deck or a hand
        self.public = False  # true of a card that is never a secret
        self.shared = ""  # the word for its name, where a different card has that name too
        self.users_pack = ""  # the name of its pack, where that is a user's file
        self.declared = False  # true of a card that a record declares, for which we have no data

    @classmethod
    def of(cls, id: str, entry: Entry) -> Card:
        raise NotImplementedError

    def entry(self) -> Entry:
        """What `of` makes this card from."""
        raise NotImplementedError

    def amounts(self) -> dict[str, Amount]:
        """The card's own numbers that errata can change."""
        return {key: value for key, value in self.entry().items() if value is None or type(value) is int}

    def named(self, sides: Mapping[str, Name]) -> Self:
        """Give a new card its names."""
        self.sides |= sides
        self.name = self.sides[""].en
        return self

    @property
    def names(self) -> tuple[str, ...]:
        """Every printed name that it answers to."""
        names = [each for side in self.sides.values() for each in (side.en, side.ja, side.ko, *side.also)]
        return tuple(dict.fromkeys(filter(None, names)))

    @property
    def translated_names(self) -> tuple[str, ...]:
        names = [side.translated.get(language, "") for language in ("ko", "ja") for side in self.sides.values()]
        return tuple(filter(None, names))

    def name_in(self, language: str, place: str = "") -> str:
        """Its name in a language, if it has one there. With a `place`, that of the side with that power."""
        side = self.sides.get(place, self.sides[""])
        return side.printed(language) or side.translated.get(language, "")

    def numbers(self) -> dict[str, int | str]:
        """The printed values, by name."""
        raise NotImplementedError

    def example(self, place: str) -> str:
        """A line of the notation that uses this power."""
        raise NotImplementedError

    def power_name(self, place: str) -> str:
        """The name by which commentary calls the bearer of this power."""
        return self.name_in("en", place)

    def power_label(self, place: str) -> str:
        """What tells this power from the card's others in a commentary; nothing if the name is enough."""
        return place


@mypyc_attr(native_class=False)
@dataclass(frozen=True, eq=False)
class Pack:
    name: str
    trust: str  # where its data comes from, and how far to rely on it
    cards: tuple[Card, ...]
    invented: bool = False
    replaced: tuple[Card, ...] = ()  # in a printing, those of its cards that differ from the pack's
    sources: Texts = field(default_factory=dict[str, str])  # `trust` by language
    users: bool = False  # it comes from a user's file, which nobody else has checked

    @property
    def own_cards(self) -> tuple[Card, ...]:
        return self.cards if self.name == self.base else self.replaced

    def trust_in(self, language: str) -> str:
        return self.sources.get(language) or self.trust

    @property
    def base(self) -> str:
        """The name of the pack, without that of a printing."""
        return self.name.partition("@")[0]

    def printing(self, name: str, trust: str, *cards: Card) -> Pack:
        """The pack `NAME@name`: this one, with these cards in the place of those that have their ids."""
        own = {card.id: card for card in cards}
        if strangers := own.keys() - {card.id for card in self.cards}:
            raise ValueError(f"{self.name} has no card {min(strangers)} for a printing to replace")
        merged = tuple(own.get(card.id, card) for card in self.cards)
        return Pack(f"{self.base}@{name}", trust, merged, self.invented, (*self.replaced, *cards))
