"""A line that was not played may show what a player really held, which the game itself never did."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain, islice, pairwise
from typing import TypeVar

from ..domain.core.position import Position
from ..domain.core.seats import OMNISCIENT, Viewer
from ..domain.core.text import say
from ..domain.core.zones import named
from .board import VIEWS, fold, positions
from .history import History, Stated, Step
from .narration import Narrator
from .notes import kept_for

H = TypeVar("H", bound=History)
Seen = set[tuple[str, str]]  # cards, each with its seat
WITHHELD = Stated("withheld", "")  # stands for the rest of a variation that `for_viewer` has cut short
WHY_WITHHELD = say("This line goes on with a card that this view never sees.")


def outside_decks(*positions: Position) -> Seen:
    facts = (fact for position in positions for fact in position.facts().items())
    values = ((path[0], value) for path, value in facts if not path.endswith(".deck"))
    cards = ((seat, value if isinstance(value, tuple) else (str(value),)) for seat, value in values)
    return {(seat, card.rpartition(":")[2].lstrip("+")) for seat, own in cards for card in named(own)}


def secrets_after(history: History, past: Sequence[Step], known: Seen, narrator: Narrator) -> Seen:
    """The cards that the players have after these steps, without those that a viewer has `known`."""
    held = outside_decks(fold(history.title, past)) - known
    return {(seat, id) for seat, id in held if id in narrator.declared or history.title.card(id)}


def _closed_by(step: Step, viewer: Viewer) -> str:
    """The other view for which a note on this step keeps the rest of the line, if there is one."""
    views = filter(None, map(kept_for, step.said.notes)) if viewer != OMNISCIENT else ()
    return next((view for view in views if VIEWS[view] != viewer), "")


def open_to(steps: Iterable[Step], viewer: Viewer) -> tuple[Step, ...]:
    """A line up to the note that keeps the rest of it for another view."""
    kept: list[Step] = []
    for step in steps:
        kept.append(step)
        if step.said.notes and _closed_by(step, viewer):
            break
    return tuple(kept)


def closed_at(fork: History, ancestors: Iterable[History], viewer: Viewer) -> tuple[int, str] | None:
    """After how many steps a fork is kept for another view, and for which.

    A stored variation leaves its `variation` line in its parent, and the note may be on that line.
    """
    found = [(index + 1, view) for index, step in enumerate(fork.steps) if (view := _closed_by(step, viewer))]
    for child, parent in pairwise(chain([fork], ancestors)):
        for index, step in enumerate(parent.steps):
            view = _closed_by(step, viewer) if step.branch else ""
            if view and _opens_with(child.steps[index:], step.branch) and _opens_with(fork.steps, parent.steps[:index]):
                found.append((index, view))
    return min((each for each in found if each[0] < len(fork.steps)), default=None)


def _opens_with(steps: Sequence[Step], start: Sequence[Step]) -> bool:
    return [step.said.text for step in steps[: len(start)]] == [step.said.text for step in start]


def for_viewer(history: H, viewer: Viewer) -> H:
    """The game to tell: each variation stops at its `[only VIEW]`, or before the first card that it would give away."""
    if viewer == OMNISCIENT or not any(step.branch for step in history.steps):
        return history
    return replace(history, steps=tuple(_Cutter(history, viewer).within((), history.steps)))


class _Cutter:
    def __init__(self, history: History, viewer: Viewer) -> None:
        self.history = history
        self.viewer = viewer

    def _shown(self, past: Sequence[Step], steps: Sequence[Step]) -> Iterator[Seen]:
        """The cards that each of the steps shows, with any that is out of sight again by its end."""
        boards = islice(positions(self.history.title, [*past, *steps], self.viewer), len(past), None)
        for step, board in zip(steps, boards, strict=True):
            flows = filter(None, (entry.event.seen_by(self.viewer).flow() for entry in step.entries))
            moved = ((flow[0][:1], card) for flow in flows if not flow[0].endswith(".deck") for card in named(flow[2]))
            yield outside_decks(board).union(moved)

    @cached_property
    def _revealed(self) -> Seen:
        return set[tuple[str, str]]().union(*self._shown((), self.history.steps))

    def within(self, past: Sequence[Step], steps: Sequence[Step]) -> Iterator[Step]:
        for index, step in enumerate(steps):
            yield step._replace(branch=self._branch([*past, *steps[: index + 1]])) if step.branch else step

    def _branch(self, past: Sequence[Step]) -> tuple[Step, ...]:
        """The variation that the last of these steps opens."""
        line = replace(self.history, steps=tuple(past))
        known = self._revealed | outside_decks(fold(line.title, past, self.viewer))
        secrets = secrets_after(line, past, known, Narrator.of(line))
        steps = open_to([past[-1], *past[-1].branch], self.viewer)[1:]
        for index, shown in enumerate(self._shown(past, steps) if secrets else ()):
            if shown & secrets:
                return *self.within(past, steps[:index]), Step(steps[index].move, WITHHELD)
        return tuple(self.within(past, steps))
