"""What cards are made of: powers, each a statement of its text beside a few abilities."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, Concatenate, Generic, NamedTuple, ParamSpec, Protocol, TypeVar

from .events import Event
from .seats import Seat
from .text import Text

A = TypeVar("A")
P = ParamSpec("P")


class Effect(Generic[A]):
    """A step that a card carries out: a function, and the card's own values for it."""

    __slots__ = ("args", "keywords", "run")

    def __init__(self, run: Callable[..., None], args: tuple[Any, ...], keywords: Mapping[str, Any]) -> None:
        self.run = run
        self.args = args
        self.keywords = keywords

    def __call__(self, act: A) -> None:
        self.run(act, *self.args, **self.keywords)


def effect(run: Callable[Concatenate[A, P], None]) -> Callable[P, Effect[A]]:
    """Turn `def deal(act, amount, aim)` into the word `deal(3, RIVAL_LEADER)` of the card vocabulary."""

    def word(*args: P.args, **keywords: P.kwargs) -> Effect[A]:
        return Effect(run, args, keywords)

    word.__doc__ = run.__doc__
    return word


class Ability:
    """One thing that a power does. While the power is in force, the rules find it in their index under `hook`."""

    hook: object = None
    power: Power


class Source(Protocol):
    """What bears a power: a card in play, a lasting effect."""

    @property
    def seat(self) -> Seat: ...
    @property
    def card(self) -> str: ...


class Trigger(Ability):
    """Reacts to an event. `asks` are its clause words, by which a record orders it among simultaneous effects."""

    def __init__(
        self,
        on: type[Event],
        when: Callable[[Any, Any, Any], object],
        effects: tuple[Effect[Any], ...],
        *,
        asks: tuple[str, ...] = (),
        before: bool = False,
    ) -> None:
        self.hook = ("before", on) if before else on
        self.when = when  # given the position, the source and the event
        self.effects = effects
        self.asks = asks


class Fired(NamedTuple):
    """A trigger whose condition was met, waiting for its turn to resolve."""

    trigger: Trigger
    source: Any
    event: Event
    cause: int


class Power:
    """One box of text on a card.

    `text` is our own statement of it, and `reading` what we decided where the card leaves a question open.
    `answer` shows the clauses that it asks for. `lasting` are the abilities of the lasting effect that it leaves.
    """

    errata: tuple[Text, ...] = ()  # how its numbers differ from those in its text, which then ends with these

    def __init__(
        self, text: str, *abilities: Ability, answer: str = "", reading: str = "", lasting: tuple[Ability, ...] = ()
    ) -> None:
        self.text = text
        self.abilities = abilities
        self.answer = answer
        self.reading = reading
        self.lasting = lasting
        self.card = self.key = ""
        self.hooked = tuple(ability for ability in abilities if ability.hook is not None)

    def print_on(self, card: str, place: str) -> Power:
        self.card, self.key = card, f"{card}.{place}"
        for ability in self.abilities + self.lasting:
            ability.power = self
        return self


B = TypeVar("B", bound=Ability)


def ability(power: Power | None, kind: type[B]) -> B | None:
    """A power's first ability of one kind."""
    for each in power.abilities if power else ():
        if isinstance(each, kind):
            return each
    return None


class Card:
    """What every game's cards have. A definition holds no game state."""

    errata: tuple[Text, ...] = ()  # how it differs from the card in its pack

    def __init__(self, id: str, name: str, powers: Mapping[str, Power | None], names: tuple[str, ...] = ()) -> None:
        self.id = id
        self.name = name
        self.names: tuple[str, ...] = (name, *names)  # every name that it answers to
        self.powers = {place: power.print_on(id, place) for place, power in powers.items() if power}
        self.in_deck = True  # false of a card that is never in a deck or a hand
        self.public = False  # true of a card that is never a secret
        self.shared = ""  # the word for its name, where a different card has that name too
        self.declared = False  # true of a card that a record declares, for which we have no data

    def numbers(self) -> dict[str, int | str]:
        """The printed values, by name."""
        raise NotImplementedError

    def example(self, place: str) -> str:
        """A line of the notation that uses this power."""
        raise NotImplementedError

    def power_name(self, place: str) -> str:
        """The name by which commentary calls the bearer of this power."""
        return self.name

    def power_label(self, place: str) -> str:
        """What tells this power from the card's others in a commentary; nothing if the name is enough."""
        return place


class Pack(NamedTuple):
    name: str
    trust: str  # where its data comes from, and how far to rely on it
    cards: tuple[Card, ...]
    invented: bool = False
    replaced: tuple[Card, ...] = ()  # in a printing, those of its cards that differ from the pack's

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
