"""From lines of play to games: a game is its line's own steps, after its parent's and with its variations."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from ...domain import titles
from ...projections.history import Step
from ..playing.game import Game
from .application import GameApplication
from .errors import Damaged
from .events import NoteAdded, Origin, VariationLinked
from .lines import NoteEvent, Revision, StoredLine
from .listing import GameList


def after_event(notes: tuple[str, ...], event: NoteEvent) -> tuple[str, ...]:
    """A step's notes after one more is added, changed or deleted."""
    if isinstance(event, NoteAdded):
        return notes if event.written else (*notes, event.note)
    if event.old not in notes:
        return notes
    index = notes.index(event.old)
    return (*notes[:index], *filter(None, [event.new]), *notes[index + 1 :])


def with_notes(step: Step, notes: tuple[str, ...]) -> Step:
    return step._replace(said=replace(step.said, notes=notes))


class Reader:
    """Reads each line once, so that one job sees one state of it."""

    def __init__(self, app: GameApplication, lines: dict[str, StoredLine | None] | None = None) -> None:
        self.app = app
        self._lines = lines or {}
        self.versions: dict[str, int] = {}  # of each line that it has looked for in the store; 0 if there was none

    def find(self, id: str) -> StoredLine | None:
        if id not in self._lines:
            self._lines[id] = line = self.app.line(id)
            self.versions[id] = line.version if line else 0
        return self._lines[id]

    def line(self, id: str, revision: int = 1) -> StoredLine:
        """A line that other events name, with at least so many revisions."""
        if not (line := self.find(id)) or revision > len(line.revisions):
            raise Damaged("events of {} are missing. Run `gibo verify`", id)
        return line

    def pinned(self, origin: Origin) -> Revision | None:
        """A fork's parent as it stood when the fork left it."""
        if not (line := self.find(origin.parent)):
            return None
        return next((line.as_of(write) for write in line.writes if write.seal.digest == origin.digest), None)

    def parent(self, origin: Origin) -> Revision:
        if not (parent := self.pinned(origin)):
            raise Damaged("{} no longer has the history that a fork left it at. Run `gibo verify`", origin.parent)
        return parent

    def variation(self, link: VariationLinked) -> Revision:
        """The linked revision, or a later one in which only the variation itself was corrected."""
        revisions = self.line(link.id, link.revision).revisions[link.revision - 1 :]
        return next(each for each in reversed(revisions) if each.origin == revisions[0].origin)

    def children(self, id: str) -> list[Revision]:
        """The forks and variations that leave a line, the withdrawn ones too."""
        found = (self.line(each.id).latest for each in GameList(self.app).entries("parent", [id]))
        return [each for each in found if each.origin and each.origin.parent == id]

    def current(self, id: str) -> Game:
        """The latest revision's game. It is put together again only if a line that it rests on has changed."""
        with suppress(KeyError):
            heads, game = self.app.recent.get(id)
            if all((line := self.find(each)) and line.head == head for each, head in heads.items()):
                return game
        return self.remember(id, self.game(self.line(id).latest))

    def remember(self, id: str, game: Game) -> Game:
        heads = {each: line.head for each in list(self._lines) if (line := self.find(each))}
        self.app.recent.put(id, (heads, game))
        return game

    def game(self, revision: Revision, *, notes: bool = True) -> Game:
        """Without `notes`, it has only those of the record."""
        if revision.opened.game not in titles.NAMES:
            raise Damaged("{} is a game of {}, which this release does not know", revision.id, revision.opened.game)
        ancestry = [(revision, revision.shares + len(revision.steps))]  # each with how many steps the game has of it
        while origin := ancestry[-1][0].origin:
            ancestry.append((self.parent(origin), min(origin.shares, ancestry[-1][1])))
        steps: list[Step] = []
        for each, end in reversed(ancestry):
            steps = self._dressed(each, (steps + each.steps)[:end], 0, notes)
        return Game(titles.title(revision.opened.game), revision.opened.headers, tuple(steps))

    def _dressed(self, revision: Revision, steps: list[Step], first: int, notes: bool) -> list[Step]:
        """Give the revision's variations and notes to its steps from the index `first` on."""
        for index, link in revision.links.items():
            if (at := index - first) < len(steps):
                variation = self.variation(link)
                branch = self._dressed(variation, variation.steps.copy(), variation.shares, notes)
                steps[at] = steps[at]._replace(branch=tuple(branch))
        for event in revision.notes if notes else ():
            if 0 <= (at := event.step - first) < len(steps):
                steps[at] = with_notes(steps[at], after_event(steps[at].said.notes, event))
        return steps
