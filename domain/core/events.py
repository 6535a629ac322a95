"""Events: the only thing that changes a position. `apply` runs no rule and no card."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from operator import attrgetter
from typing import Any, ClassVar, NamedTuple, ParamSpec, Self, TypeAlias, TypeVar, cast, dataclass_transform

from .event_values import OngoingEffect, Part
from .position import Position, Value
from .seats import PUBLIC, Seat, Seen, Viewer
from .text import Text, say
from .tuples import build
from .zones import Cards, Zone, unknown

Flow: TypeAlias = tuple[str, str, Cards]
_FIELD = re.compile(r"(?<=\{)[\w.]+")


class Event:
    __slots__ = ()
    topic: ClassVar[str]  # the stable name under which it is stored
    told: ClassVar[str] = ""  # its sentence, such as `{seat} passes`. An event with several overrides `tell`
    version: ClassVar[int] = 1
    minor: ClassVar[bool] = False  # bookkeeping, which a commentary leaves out
    begins: ClassVar[str] = ""  # `turn` or `round`, for stepping
    is_choice: ClassVar[bool] = False  # it tells of a choice that is no question, as a record gives only the outcome
    __match_args__: ClassVar[tuple[str, ...]]
    values: ClassVar[attrgetter[Any]]

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self.values(self) == self.values(other)

    def __hash__(self) -> int:
        return hash(self.values(self))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={getattr(self, name)!r}" for name in self.__match_args__)
        return f"{type(self).__name__}({fields})"

    def flow(self) -> Flow | None:
        """The cards that it moves: from which zone, to which. From a zone to itself, they were seen there."""
        return None

    def apply(self, position: Any) -> None:
        if flow := self.flow():
            position.transfer(*flow)

    def seen_by(self, viewer: Viewer) -> Self:
        """The event as one viewer witnessed it."""
        return self

    def in_hindsight(self, end: Any) -> Self:
        """The event with a secret outside the zones named, as the position at the `end` knows it."""
        return self

    def chosen_by(self, before: Any) -> Seat:
        """For a choice, who made it, given the position before it. Nobody, if there was nothing to choose between."""
        return ""

    def tell(self) -> Text:
        template, fields = as_template(self.told)
        return Text(template, tuple([field(self) for field in fields]))


@cache
def as_template(sentence: str) -> tuple[str, list[attrgetter[Any]]]:
    """An event's sentence as the template of a message, and what reads each of its values from the event."""
    return _FIELD.sub("", sentence), [attrgetter(name) for name in _FIELD.findall(sentence)]


class LoggedEvent(NamedTuple):
    """An event in its move: the number of the event that caused it (0 is the move), and the power or rule at work."""

    event: Event
    cause: int = 0
    by: str = ""


# The engine keeps the same three as a plain tuple, which is several times as quick to make.
Emitted: TypeAlias = tuple[Event, int, str]


def logged(entries: Iterable[Emitted]) -> tuple[LoggedEvent, ...]:
    return tuple([build(LoggedEvent, entry) for entry in entries])


def witnessed(entries: Iterable[Emitted], viewer: Viewer) -> tuple[LoggedEvent, ...]:
    """Events as one viewer saw them."""
    return tuple([build(LoggedEvent, (event.seen_by(viewer), cause, by)) for event, cause, by in entries])


E = TypeVar("E", bound=Event)
P = ParamSpec("P")
TOPICS: dict[str, type[Event]] = {}


@dataclass_transform(frozen_default=True)
def event(topic: str, told: str = "", *, minor: bool = False, begins: str = "") -> Callable[[type[E]], type[E]]:
    def register(plain: type[E]) -> type[E]:
        # A dataclass compiles each of its methods, and works out a docstring if it has none. With a hundred events
        # that was most of a command's start-up, so they share what they can.
        plain.__doc__ = plain.__doc__ or topic
        frozen = dataclass(frozen=True, slots=True, eq=False, repr=False)(plain)
        frozen.values = attrgetter("topic", *frozen.__match_args__)
        frozen.topic, frozen.told, frozen.minor, frozen.begins = topic, told, minor, begins
        TOPICS[topic] = frozen
        return frozen

    return register


def shared(kind: Callable[P, E]) -> Callable[P, E]:
    """A maker of events that have few forms and come in every turn. As they are frozen, one of each will do."""
    return cast("Callable[P, E]", lru_cache(maxsize=1024)(kind))


class Secret(Event):
    """An event with `cards` that only those in `seen` saw."""

    __slots__ = ()

    def seen_by(self, viewer: Viewer) -> Self:
        this: Any = self
        if viewer in this.seen:
            return self
        fields = list(self.values(self)[1:])  # several times as fast as `dataclasses.replace`
        fields[self.__match_args__.index("cards")] = unknown(len(this.cards))
        return type(self)(*fields)


def place(path: str) -> Text:
    """A zone in words: `A.hand` is "A's hand"."""
    return say("{}'s {:zone}", path[0], path[2:])


@event("cards-placed", minor=True)
class CardsPlaced(Secret):
    """A zone is laid out, at set-up or by a statement. Whatever it held is forgotten."""

    zone: str
    cards: Cards
    seen: Seen

    def apply(self, position: Position) -> None:
        position.zones[self.zone] = Zone.of(self.cards)
        position.powers = None

    def tell(self) -> Text:
        return say("{} is now {:cards}", place(self.zone), self.cards)


@event("fact-set", "{path:facts} is now {value:facts}", minor=True)
class FactSet(Event):
    path: str
    value: str

    def apply(self, position: Position) -> None:
        position.put(self.path, self.value)
        position.powers = None


@event("card-declared", "The record declares {name}, a card without data")
class CardDeclared(Event):
    card: str
    name: str

    def apply(self, position: Position) -> None:
        position.declared += ((self.card, self.name),)


@event("cards-drawn")
class CardsDrawn(Secret):
    deck: str
    cards: Cards
    seen: Seen

    def flow(self) -> Flow:
        return self.deck, f"{self.deck[0]}.hand", self.cards

    def tell(self) -> Text:
        if self.deck[2:] == "deck":
            return say("{} draws {:cards}", self.deck[0], self.cards)
        return say("{} draws {:cards} from the {:zone}", self.deck[0], self.cards, self.deck[2:])


@event("cards-discarded")
class CardsDiscarded(Event):
    source: str
    cards: Cards

    def flow(self) -> Flow:
        return self.source, f"{self.source[0]}.discard", self.cards

    def tell(self) -> Text:
        return say("{} discards {:cards} from the {:zone}", self.source[0], self.cards, self.source[2:])


@event("play-discarded", "{card:card} goes to {seat}'s discard pile", minor=True)
class PlayDiscarded(Event):
    """A card that has finished resolving goes to its owner's discard pile."""

    seat: Seat
    card: str

    def flow(self) -> Flow:
        return f"{self.seat}.resolving", f"{self.seat}.discard", (self.card,)


@event("cards-moved")
class CardsMoved(Secret):
    source: str
    target: str
    cards: Cards
    seen: Seen = PUBLIC

    def flow(self) -> Flow:
        return self.source, self.target, self.cards

    def tell(self) -> Text:
        return say("From {} to {}: {:cards}", place(self.source), place(self.target), self.cards)


@event("cards-stacked")
class CardsStacked(Secret):
    """Cards go on top of a deck, or under it."""

    source: str
    deck: str
    cards: Cards
    under: bool = False
    seen: Seen = PUBLIC

    def flow(self) -> Flow:
        return self.source, self.deck, self.cards

    def apply(self, position: Position) -> None:
        position.transfer(self.source, "", self.cards)
        position.zones[self.deck] = position.zone(self.deck).stacking(self.cards, under=self.under)
        position.powers = None

    def tell(self) -> Text:
        if self.under:
            return say("{:cards} goes under {}", self.cards, place(self.deck))
        return say("{:cards} goes on top of {}", self.cards, place(self.deck))


@event("cards-shown")
class CardsShown(Secret):
    zone: str
    cards: Cards
    seen: Seen = PUBLIC

    def flow(self) -> Flow:
        return self.zone, self.zone, self.cards

    def apply(self, position: Position) -> None:
        position.zones[self.zone] = position.zone(self.zone).showing(self.cards)

    def tell(self) -> Text:
        return say("Seen in {}: {:cards}", place(self.zone), self.cards)


@event("deck-arranged")
class DeckArranged(Secret):
    """The top cards of a deck were looked at, and lie in this order."""

    deck: str
    cards: Cards
    seen: Seen

    def flow(self) -> Flow:
        return self.deck, self.deck, self.cards

    def apply(self, position: Position) -> None:
        position.zones[self.deck] = position.zone(self.deck).arranged(self.cards)

    def tell(self) -> Text:
        return say("On top of {}: {:cards}", place(self.deck), self.cards)


@event("deck-shuffled")
class DeckShuffled(Event):
    deck: str

    def apply(self, position: Position) -> None:
        position.zones[self.deck] = position.zone(self.deck).shuffled()

    def tell(self) -> Text:
        return say("{} is shuffled", place(self.deck))


@event("power-triggered", "{seat} reacts with {power:power}")
class PowerTriggered(Event):
    """A reaction fires. What it does follows, with this event as its cause."""

    seat: Seat
    power: str


@event("effect-began")
class EffectBegan(Event):
    effect: OngoingEffect

    def apply(self, position: Position) -> None:
        position.lasting += (self.effect,)
        position.powers = None

    def tell(self) -> Text:
        if zones := [target for target in self.effect.targets if "." in target]:
            return say("{:power} holds on {} {:until}", self.effect.power, place(zones[0]), self.effect.until)
        return say("{:power} holds {:until}", self.effect.power, self.effect.until)


@event("effect-lapsed", "{effect.power:power} lapses")
class EffectLapsed(Event):
    effect: OngoingEffect

    def apply(self, position: Position) -> None:
        index = position.lasting.index(self.effect)
        position.lasting = position.lasting[:index] + position.lasting[index + 1 :]
        position.powers = None


@event("game-ended")
class GameEnded(Event):
    winner: str  # a seat, or `draw`

    def apply(self, position: Position) -> None:
        position.winner = self.winner

    def tell(self) -> Text:
        return say("The game is drawn") if self.winner == "draw" else say("{} wins the game", self.winner)


@event("backed-up", "The game is backed up to just after move {move}")
class BackedUp(Event):
    """A judge winds the game back. The fold restores the position that stood after its first `steps` statements."""

    steps: int
    move: int


class Derivation(NamedTuple):
    path: str
    value: Value
    parts: tuple[Part, ...] = ()


@event("facts-derived", minor=True)
class FactsDerived(Event):
    """Closes a move with the facts that only the rules can work out, so that a board needs no rule."""

    changes: tuple[Derivation, ...]

    def apply(self, position: Position) -> None:
        for path, value, _ in self.changes:
            position.note(path, value)
