"""A game and its variations as the stops of a replay, each with only what one viewer may read."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import islice, takewhile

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
from ...projections.narration import Narrator, tell, under_causes
from ...projections.results import official
from ...projections.rulings import RulingMade
from ...projections.usage import powers_in
from ...replays.service.gate import WITHHELD


@dataclass(eq=False)
class Stop:
    anchor: str  # its name in a link
    move: int
    said: Stated
    headline: str
    position: Position
    before: Stop | None
    depth: int = 0  # of variations
    origin: Stop | None = None  # the stop that its variation leaves
    after: Stop | None = None
    events: Sequence[Event] = ()
    powers: Sequence[str] = ()  # those at work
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

    @property
    def begins_turn(self) -> bool:
        return any(event.begins == "turn" for event in self.events)


def narrator_of(history: History) -> Narrator:
    """One that also knows the cards which only a variation declares. It serves one language only."""
    narrator = Commentator.of(replace(history, steps=tuple(every_step(history.steps))))
    # Most moves say what an earlier one did, or name the same cards.
    narrator.say, narrator.format_field = cache(narrator.say), cache(narrator.format_field)
    return narrator


def _peek(event: Event) -> bool:
    """A look at cards that this viewer did not see. A record has one only where its writer did see them."""
    flow = event.flow()
    return bool(flow and flow[0] == flow[1] and not named(flow[2]))


class Story:
    """`stops` are in reading order: a variation follows the stop that it leaves.

    Nothing about a stop, not even that it exists, may depend on a line that the viewer cannot read.
    With `since`, the story starts just before that move.
    """

    def __init__(self, history: History, viewer: Viewer, narrator: Narrator, since: int = 0) -> None:
        self.history = history
        self.viewer = viewer
        self.narrator = narrator
        self._anchors: dict[str, int] = {}
        self._branches: list[tuple[Stop, list[Step], Step, Position]] = []
        past = list(takewhile(lambda step: step.move < since, history.steps))
        position = fold(history.title, past, viewer)
        start = Stop("start", 0, Stated("game", ""), narrator.say(say("Start")), position, None)
        self.main = self._walk(start, past, history.steps[len(past) :], "", position)
        for branch in self._branches:
            self._branch(*branch)
        self.stops = list(self._in_order(self.main[0]))

    def _in_order(self, stop: Stop | None) -> Iterator[Stop]:
        while stop:
            yield stop
            for first in stop.variations:
                yield from self._in_order(first)
            stop = stop.after

    def _anchor(self, name: str) -> str:
        self._anchors[name] = count = self._anchors.get(name, 0) + 1
        return name if count == 1 else f"{name}~{count}"

    def _headline(self, step: Step, later: Iterable[Step] = ()) -> str:
        return self.narrator.say(headline(self.history.title, step.seen_by(self.viewer), later))

    def _branch(self, origin: Stop, past: list[Step], opening: Step, position: Position) -> None:
        said = opening.said.seen_by(self.viewer)
        anchor = self._anchor(f"{said.subject}/")
        first = Stop(anchor, origin.move, said, self._headline(opening), position, origin, origin.depth + 1, origin)
        first.notes += map(notes.read, filter(str.strip, said.notes))
        origin.variations.append(first)
        self._walk(first, past, opening.branch, anchor, position)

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
            said, findings, last = step.said.seen_by(self.viewer), step.findings_for(self.viewer), line[-1]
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
                words = self._headline(step, islice(steps, count, None))
                stop = Stop(anchor, step.move, said, words, shown, last, last.depth, last.origin)
                last.after = stop
                last = stop
                line.append(stop)
                self._tell(stop, step)
            elif said.kind in ("game", "set"):
                last.position = position.copy()
            elif said.kind == "label":
                last.labels.append(said.subject)
            last.findings += findings
            for note in map(notes.read, filter(str.strip, said.notes)):
                last.notes.append(note._replace(time=said.time) if note.time is None and not told else note)
        return line

    def _tell(self, stop: Stop, step: Step) -> None:
        told = tell(step, 0, self.viewer, None)
        seen = [LoggedEvent(each.event, 0, each.by) for each in told[1:] if not _peek(each.event)]
        stop.events = [each.event for each in seen]
        stop.powers = list(powers_in(each for each in seen if not each.event.minor))
        title = self.history.title
        before = stop.before.position if stop.before else stop.position
        lines = [
            (depth, self.narrator.say(retold(title, line.event, before, stop.position)))
            for depth, line in under_causes(told, every=False, stated=True)
            if depth and not _peek(line.event)
        ]
        lines += (
            (1, self.narrator.say(text))
            for each in stop.events
            if isinstance(each, RulingMade)
            for text in remedies(each)
        )
        stop.lines = lines[1:] if lines and lines[0][1] == stop.headline else lines
