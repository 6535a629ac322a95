"""Events as a commentary: each in words, under the event that caused it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ..domain.core.definition import GameDefinition
from ..domain.core.event_values import Part
from ..domain.core.events import CardDeclared, CardsPlaced, Event, FactSet, LoggedEvent
from ..domain.core.powers import Card, Power
from ..domain.core.seats import Viewer
from ..domain.core.text import say
from ..domain.core.words import CLAUSES, TERMS, spelt, spelt_in
from .history import History, Step
from .languages import LocalFormatter, language, name_in, translate

_PATH = re.compile(r"[AB]\.[a-z]|[a-z]+=|[a-z][0-9]$")


class Narrator(LocalFormatter):
    """Words texts with the names of one game's cards."""

    def __init__(self, title: GameDefinition, declared: dict[str, str] | None = None) -> None:
        self.title = title
        self.declared = declared or {}

    @classmethod
    def of(cls, history: History) -> Narrator:
        events = (entry.event for step in history.steps if step.said.kind == "card" for entry in step.entries)
        return cls(history.title, {event.card: event.name for event in events if isinstance(event, CardDeclared)})

    def _printed(self, id: str) -> Card | None:
        return None if id in self.declared else self.title.card(id.removeprefix("+"))

    def card(self, id: str, place: str = "") -> str:
        """A card's name; with a `place`, the name of the side that has that power."""
        card = self._printed(id) if id != "?" else None
        if id[:1] == "?" and not card:
            return self.say(say("an unseen card"))
        if not card:
            return self.declared.get(id, id)
        if card in self.title.stand_ins and language() != "en":
            return self.say(say("Blank"))
        return name_in(language(), card, place) or card.power_name(place)

    def cards(self, ids: tuple[str, ...]) -> str:
        names = [self.card(id) for id in ids if id[0] != "?" or (id != "?" and self._printed(id))]
        if unseen := len(ids) - len(names):
            names.append(self.card("?") if unseen == 1 else self.say(say("{} unseen cards", unseen)))
        return ", ".join(names) or self.say(say("nothing"))

    def power(self, key: str) -> str:
        id, _, place = key.partition(".")
        name = self.card(id, place)
        card = self._printed(id)
        label = card.power_label(place) if card else place
        return self.say(say("{} ({:word})", name, label)) if label and name == self.card(id) else name

    def text_of(self, power: Power) -> str:
        text = power.text_in(language())
        return f"{text} {self.say(power.marked)}" if power.marked else text

    def facts(self, text: str) -> str:
        """Paths, facts or arguments in canonical notation, with their words in the current language."""
        return spelt(text, language(), self._name, self.title.words.terms, TERMS)

    def _name(self, word: str) -> str:
        card = self._printed(word)
        return (card and name_in(language(), card)) or word

    def term(self, word: str) -> str:
        """A word that a message quotes, which may be a verb too. Other text stays as it is."""
        own = self.title.words
        verbs = (spelt_in(language(), table.get(word, ())) for table in (own.verbs, own.clauses, CLAUSES))
        return next(filter(None, verbs), "") or (self.facts(word) if _PATH.match(word) or word in own.terms else word)

    def zone(self, path: str) -> str:
        """A zone without its seat. One that belongs to a card, as a deck does to its gun, goes by the card's name."""
        owner, _, part = path.partition(".")
        if path == "discard":
            return self.say(say("discard pile"))
        if part == "deck":
            return self.say(say("{} deck", self.card(owner)))
        return self.card(owner) if owner in self.declared or self._printed(owner) else translate(owner)

    def who(self, who: Any) -> str:
        seat, _, slot = who.slot.partition(".")
        place = self.facts(slot)
        if who.card[0] == "?" and not self._printed(who.card):
            return self.say(say("{}'s unseen card ({})", seat, place))
        if slot == "leader":
            return self.say(say("{}'s leader {}", seat, self.card(who.card, slot)))
        return self.say(say("{}'s {} ({})", seat, self.card(who.card), place))

    def parts(self, parts: tuple[Part, ...]) -> str:
        told = [f"{amount:+} {self.power(power)}" for power, amount in parts if isinstance(amount, int)]
        return f" [{', '.join(told)}]" if told else ""

    def format_field(self, value: Any, format_spec: str) -> str:
        match format_spec:
            case "card" | "cards" | "power" | "who" | "parts" | "zone":
                return getattr(self, format_spec)(value)
            case "facts":
                return self.facts(str(value))
            case "term" if isinstance(value, str):
                return self.term(value)
            # Events and findings hold slots and paths as plain values, also those that are stored.
            case "" if isinstance(value, str) and language() != "en" and _PATH.match(value):
                return self.facts(value)
            case "leader":
                return self.card(value, "leader")
            case "powers":
                return ", ".join(map(self.power, value))
            case "until":
                return self.say(self.title.words.moments.get(value) or say("{}", value))
            case _:
                return super().format_field(value, format_spec)


class Told(NamedTuple):
    """One event of the log, as one viewer witnessed it."""

    move: int
    number: int  # the N of `--at MOVE.N`
    event: Event
    cause: int | None  # the number of the event that caused it; None for a statement
    by: str  # the power or the rule at work
    text: str


def tell(step: Step, first: int, viewer: Viewer, narrator: Narrator) -> list[Told]:
    """A step's statement, which has the number `first`, and its events."""
    said = step.said.seen_by(viewer)
    told = [Told(step.move, first, said, None, "", said.text)]
    for number, (event, cause, by) in enumerate(step.entries, first + 1):
        event = event.seen_by(viewer)
        told.append(Told(step.move, number, event, first + cause, by, narrator.say(event.tell())))
    return told


def under_causes(entries: Sequence[LoggedEvent], *, every: bool, stated: bool) -> Iterator[tuple[int, int]]:
    """The events that a commentary tells: each one's depth below the statement, and its index in the `entries`.

    Minor events are left out, unless `every` one is wanted, or they are facts that were `stated`.

    A reaction waits for the end of the effect that set it off, so its cause may lie several lines up. Indenting it
    under an unrelated line would mislead, so it stands one level below the nearest cause that is still open.
    """
    open_causes = [0]
    for index, (event, cause, _) in enumerate(entries):
        if event.minor and not (every or (stated and isinstance(event, (FactSet, CardsPlaced)))):
            continue
        while cause not in open_causes:
            cause = entries[cause - 1].cause
        depth = open_causes.index(cause) + 1
        open_causes[depth:] = [index + 1]
        yield depth, index


def log(history: History, viewer: Viewer) -> Iterator[tuple[Step, list[Told]]]:
    narrator = Narrator.of(history)
    for step, first in history.numbered():
        yield step, tell(step, first, viewer, narrator)
