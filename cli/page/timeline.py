"""A game and its variations as the stops of a replay, each with only what one viewer may read."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import islice, takewhile
from typing import Any

from ...domain.core.definition import GameDefinition
from ...domain.core.events import Event, LoggedEvent
from ...domain.core.position import Position
from ...domain.core.seats import Viewer
from ...domain.core.text import say
from ...domain.core.zones import named
from ...projections import notes
from ...projections.board import advance, backup_in, fold
from ...projections.disclosure import every_step
from ...projections.headlines import Commentator, headline, remedies, retold
from ...projections.history import Finding, History, Stated, Step
from ...projections.narration import Narrator, under_causes
from ...projections.results import official
from ...projections.rulings import RulingMade
from ...projections.usage import powers_in
from ...replays.service.gate import WITHHELD


@dataclass(eq=False, slots=True)
class Stop:
    """It does not point to the next stop, as a game without such cycles is freed with no work for the collector."""

    anchor: str  # its name in a link
    move: int
    said: Stated
    headline: str
    position: Position
    before: Stop | None
    depth: int = 0  # of variations
    origin: Stop | None = None  # the stop that its variation leaves
    events: Sequence[Event] = ()
    cards: dict[str, tuple[str, ...]] = field(default_factory=dict[str, tuple[str, ...]])  # as `_cards_in` gives them
    begins_turn: bool = False
    lines: list[tuple[int, str]] = field(default_factory=list[tuple[int, str]])  # the commentary, with depths
    notes: list[notes.Note] = field(default_factory=list[notes.Note])
    findings: list[Finding] = field(default_factory=list[Finding])
    labels: list[str] = field(default_factory=list[str])
    variations: list[Stop] = field(default_factory=list["Stop"])
    withheld: bool = False  # its variation goes on with a card that this viewer never sees in the game

    @property
    def seat(self) -> str:
        """Of the player who moves."""
        return self.said.subject if self.said.kind == "move" else ""

    @property
    def noted(self) -> bool:
        """Whether it has something to read beside the move: a dot on the chart."""
        return bool(self.notes or self.findings or self.variations or self.said.kind == "ruling")


class _Remembering(Commentator):
    """Most moves name the same cards as an earlier one. It serves one language only."""

    def __init__(self, title: GameDefinition, declared: dict[str, str] | None = None) -> None:
        super().__init__(title, declared)
        self._names: dict[tuple[str, str], str] = {}
        self._fields: dict[tuple[object, str], str] = {}

    def card(self, id: str, place: str = "") -> str:
        if (name := self._names.get((id, place))) is None:
            name = self._names[id, place] = super().card(id, place)
        return name

    def format_field(self, value: Any, format_spec: str) -> str:
        if (words := self._fields.get(key := (value, format_spec))) is None:
            words = self._fields[key] = super().format_field(value, format_spec)
        return words


def narrator_of(history: History) -> Narrator:
    """One that also knows the cards which only a variation declares."""
    return _Remembering.of(replace(history, steps=tuple(every_step(history.steps))))


def _peek(event: Event) -> bool:
    """A look at cards that this viewer did not see. A record has one only where its writer did see them."""
    flow = event.flow()
    return bool(flow and flow[0] == flow[1] and not named(flow[2]))


def _cards_in(entries: Sequence[LoggedEvent]) -> dict[str, tuple[str, ...]]:
    """The cards that were seen to act or to move, each with the places of its powers at work."""
    cards: dict[str, tuple[str, ...]] = {}
    for key in dict.fromkeys(powers_in(entries)):
        id, _, place = key.partition(".")
        cards[id] = (*cards.get(id, ()), place)
    for event, _, _ in entries:
        for id in named(flow[2]) if (flow := event.flow()) else ():
            cards.setdefault(id, ())
    return cards


class Timeline:
    """`stops` are in reading order: a variation follows the stop that it leaves.

    Nothing about a stop, not even that it exists, may depend on a line that the viewer cannot read.
    With `since`, it starts just before that move.
    """

    def __init__(self, history: History, viewer: Viewer, narrator: Narrator, since: int = 0) -> None:
        self.history = history
        self.viewer = viewer
        self.say = cache(narrator.say)
        self._variations: dict[Stop, list[Stop]] = {}  # each by its first stop
        self._anchors: dict[str, int] = {}
        self._branches: list[tuple[Stop, list[Step], Step, Position]] = []
        past = list(takewhile(lambda step: step.move < since, history.steps))
        position = fold(history.title, past, viewer)
        start = Stop("start", 0, Stated("game", ""), narrator.say(say("Start")), position, None)
        self.main = self._walk(start, past, history.steps[len(past) :], "", position)
        for branch in self._branches:
            self._branch(*branch)
        self.stops = list(self._in_order(self.main))

    def _in_order(self, line: list[Stop]) -> Iterator[Stop]:
        for stop in line:
            yield stop
            for first in stop.variations:
                yield from self._in_order(self._variations[first])

    def _anchor(self, name: str) -> str:
        self._anchors[name] = count = self._anchors.get(name, 0) + 1
        return name if count == 1 else f"{name}~{count}"

    def _headline(self, seen: Step, later: Iterable[Step] = ()) -> str:
        return self.say(headline(self.history.title, seen, later))

    def _branch(self, origin: Stop, past: list[Step], opening: Step, position: Position) -> None:
        seen = opening.seen_by(self.viewer)
        said = seen.said
        anchor = self._anchor(f"{said.subject}/")
        first = Stop(anchor, origin.move, said, self._headline(seen), position, origin, origin.depth + 1, origin)
        first.notes += map(notes.read, filter(str.strip, said.notes))
        origin.variations.append(first)
        self._variations[first] = self._walk(first, past, opening.branch, anchor, position)

    def _walk(self, first: Stop, past: list[Step], steps: Sequence[Step], prefix: str, start: Position) -> list[Stop]:
        line, position, past = [first], start.copy(), past.copy()
        ended = ""  # the official winner, who wears the crown whatever the rules made of the game
        for count, step in enumerate(steps, 1):
            past.append(step)
            if backup_in(step):
                position = fold(self.history.title, past, self.viewer)
            else:
                advance(position, step, self.viewer)
            if step.said is WITHHELD:
                line[-1].withheld = True
                break
            seen = step.seen_by(self.viewer)
            said, findings, last = seen.said, seen.findings, line[-1]
            if said.kind == "variation":
                self._branches.append((last, past.copy(), step, position.copy()))
                continue
            # A declared card may never leave its owner's hand, so its declaration is not told.
            told = said.kind in ("move", "ruling", "gap", "result") or (said.kind == "see" and step.entries)
            if told or (findings and said.kind == "see"):
                name = str(step.move) if said.kind == "move" else f"{step.move}-{said.kind}"
                anchor, shown = self._anchor(prefix + name), position.copy()
                if said.kind == "result" or (ended and said.kind != "move"):
                    ended = official(past).winner
                    shown.winner = ended or shown.winner
                else:
                    ended = ""
                words = self._headline(seen, islice(steps, count, None))
                stop = Stop(anchor, step.move, said, words, shown, last, last.depth, last.origin)
                self._tell(stop, seen.entries, last.position)
                line.append(last := stop)
            elif said.kind in ("game", "set"):
                last.position = position.copy()
            elif said.kind == "label":
                last.labels.append(said.subject)
            last.findings += findings
            for note in map(notes.read, filter(str.strip, said.notes)):
                last.notes.append(note._replace(time=said.time) if note.time is None and not told else note)
        return line

    def _tell(self, stop: Stop, entries: Sequence[LoggedEvent], before: Position) -> None:
        """The `entries` are as the viewer saw them."""
        title, words = self.history.title, self.say
        stop.events = events = [entry.event for entry in entries]
        stop.begins_turn = "turn" in [event.begins for event in events]
        lines: list[tuple[int, str]] = []
        major: list[LoggedEvent] = []
        for depth, index in under_causes(entries, every=False, stated=True):
            if not _peek(event := events[index]):
                lines.append((depth, words(retold(title, event, before, stop.position))))
                if not event.minor:
                    major.append(entries[index])
        stop.cards = _cards_in(major)
        for event in events if stop.said.kind == "ruling" else ():
            lines += ((1, words(text)) for text in remedies(event)) if isinstance(event, RulingMade) else ()
        stop.lines = lines[1:] if lines and lines[0][1] == stop.headline else lines
