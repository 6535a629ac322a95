"""Puts a line of play into a draft: as a new game, or as a revision that keeps what was entered in the store."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from ...domain.core.events import Event
from ...domain.core.text import Text, say
from ...projections.history import Step
from ..auditing.reports import Refusal
from ..notation.scanner import slug
from ..playing.game import Game
from .alignment import align, place_of
from .chain import Seal
from .draft import Draft, branched, numbered, token
from .events import Detached, NoteAdded, Origin
from .lines import Line
from .listing import GameList

_NUMBERED = re.compile(r'; (backup|answers|overturns) ([0-9]+)(?=(?:;[^"]*)?$)')


def statements(steps: Sequence[Step]) -> list[str]:
    return [step.said.text for step in steps]


def _renumbered(step: Step, old: Game, new: Sequence[Step], places: dict[int, int]) -> Step | None:
    """A ruling's `backup`, `answers` and `overturns` follow what they name. None if that is gone."""
    text = step.said.text
    found = list(_NUMBERED.finditer(text)) if step.said.kind == "ruling" else []
    for each in (each for each in reversed(found) if int(each[2])):
        kind = "ruling" if each[1] == "overturns" else "move"
        there = places.get([index for index, one in enumerate(old.steps) if one.said.kind == kind][int(each[2]) - 1])
        if there is None:
            return None
        number = sum(one.said.kind == kind for one in new[: there + 1])
        text = f"{text[: each.start(2)]}{number}{text[each.end(2) :]}"
    return step._replace(said=replace(step.said, text=text))


def _replayed(game: Game, steps: Sequence[Step], start: int) -> Game | None:
    """The game with these steps, decided again from `start` on. None if one can no longer be read."""
    try:
        return replace(game, steps=tuple(steps[:start])).followed_by(steps[start:])
    except Refusal:
        return None


class Reviser:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.reports: list[Text] = []  # of what has lost its place
        self.taken: set[str] = set()

    def put(
        self,
        game: Game,
        origin: Origin | None,
        source: str = "",
        notes: Sequence[tuple[int, str]] = (),
        *,
        undoing: bool = False,
    ) -> None:
        """`notes` are those that a fork has on inherited steps. When `undoing`, the game is the old one cut short."""
        draft, shares = self.draft, origin.shares if origin else 0
        self.taken.add(game.id)
        line = draft.line(game.id) if draft.rows(game.id) else None
        old = draft.game(line) if line else None
        entered: set[int] = set()
        carried: list[tuple[int, Event]] = []
        known: dict[int, str] = {}
        if line and old:
            carried += [(each.move, each) for each in line.detached]
            if undoing:
                entered = {index for index in line.entered if index < len(game.steps)}
            else:
                game, entered = self._statements(line, old, game, shares, carried)
            places = align(old.steps, game.steps)
            carried += self._notes(line, old, game, places)
            known = {places[index]: link.id for index, link in line.links.items() if index in places}
        there = {(each.step, each.note) for _, each in carried if isinstance(each, NoteAdded)}
        carried += [
            (game.steps[at].move, NoteAdded(at, note, token())) for at, note in notes if (at, note) not in there
        ]
        links = self._links(game, shares, known)
        seal = draft.write_steps(game, shares, links, draft.opening(game, origin, source, entered), carried)
        self._variations(game, links, seal)
        if old:
            self._forks(old, draft.game(draft.line(game.id)), seal)

    def undo(self, line: Line) -> None:
        """A revision without the last statement. Notes that were added in the store are left for `put` to carry."""
        game, kept = self.draft.game(line), line.steps[:-1]
        own = (new._replace(said=old.said) for new, old in zip(game.steps[line.shares :], kept, strict=False))
        shorter = replace(game, steps=(*game.steps[: line.shares], *own))
        self.put(shorter, line.origin, line.opened.source, undoing=True)

    def append(self, game: Game, start: int) -> None:
        links = self._links(game, start, None)
        self._variations(game, links, self.draft.write_steps(game, start, links))

    def _detach(self, line: Line, kind: str, text: str, move: int) -> tuple[int, Event]:
        self.reports.append(
            say(
                "a {:word} at move {} has lost its place, and is kept in {}~{}", kind, move, line.id, line.opened.number
            )
        )
        return move, Detached(kind, text, line.opened.number, move)

    def _statements(
        self, line: Line, old: Game, game: Game, shares: int, carried: list[tuple[int, Event]]
    ) -> tuple[Game, set[int]]:
        """The game with the rulings and moves that were entered in the store, and their indexes in it."""
        entered: set[int] = set()
        steps, places, lost = list(game.steps), align(old.steps, game.steps), list[int]()
        added: list[int] = []
        for index in sorted(line.entered):
            step = _renumbered(old.steps[index], old, steps, places)
            after = place_of(index - 1, old.steps, places)
            if index not in places and step and after is not None:
                # The record may have the ruling already, with its `backup` under the new number.
                later = enumerate(steps[after + 1 :], after + 1)
                near = takewhile(lambda pair: pair[1].said.kind != "move", later)
                places.update((index, at) for at, each in near if each.said.text == step.said.text != "")
            if index in places:
                entered |= set() if old.steps[index].said.kind == "move" else {places[index]}
                continue
            # Where the record now goes on by itself, a move or a result that was entered here gives way.
            rivals = steps[after + 1 :] if after is not None else []
            kind = old.steps[index].said.kind
            if not step or after is None or after + 1 < shares or self._gives_way(kind, rivals):
                lost.append(index)
                continue
            steps.insert(after + 1, step)
            places = {here: there + (there > after) for here, there in places.items()} | {index: after + 1}
            entered = {there + (there > after) for there in entered} | {after + 1}
            added.append(index)
        if added:
            if merged := _replayed(game, steps, min(places[index] for index in added)):
                game = merged
            else:
                lost, entered = sorted(lost + added), set[int]()
        for step in (old.steps[index] for index in lost):
            carried.append(self._detach(line, step.said.kind, step.said.text or " ".join(step.said.notes), step.move))
        return game, entered

    @staticmethod
    def _gives_way(kind: str, later: Sequence[Step]) -> bool:
        return kind in ("move", "result") and any(step.said.kind in ("move", "result") for step in later)

    def _notes(self, line: Line, old: Game, game: Game, places: dict[int, int]) -> Iterator[tuple[int, Event]]:
        written: dict[int, Counter[str]] = {}
        for added in line.notes:
            at = place_of(added.step, old.steps, places)
            if at is None:
                yield self._detach(line, "note", added.note, old.steps[added.step].move)
                continue
            if at not in written:
                below = takewhile(lambda step: step.said.kind == "note", game.steps[at + 1 :])
                written[at] = Counter(note for step in (game.steps[at], *below) for note in step.said.notes)
            written[at][added.note] -= 1
            yield game.steps[at].move, NoteAdded(at, added.note, added.key, written[at][added.note] >= 0)

    def _links(self, game: Game, start: int, known: dict[int, str] | None) -> dict[int, str]:
        """A stream for each variation: the one that it had, or one under its name. With no `known`, a new one."""
        links = {index: id for index, id in (known or {}).items() if index >= start}
        self.taken.update(links.values())
        for index, step in enumerate(game.steps[start:], start):
            if step.said.kind == "variation" and index not in links:
                ids = numbered(f"{game.id}/{slug(step.said.subject) or 'variation'}")
                links[index] = next(
                    id
                    for id in ids
                    if id not in self.taken
                    and (not self.draft.rows(id) or (known is not None and self._was(id, game.id, step)))
                )
                self.taken.add(links[index])
        return links

    def _was(self, id: str, parent: str, variation: Step) -> bool:
        """Whether a stored line is this variation: one that has moved, or a fork that was exported as one."""
        line = self.draft.line(id)
        if not line.origin or line.origin.parent != parent:
            return False
        return line.origin.variation or statements(line.steps) == statements(variation.branch)[: len(line.steps)]

    def _variations(self, game: Game, links: dict[int, str], seal: Seal) -> None:
        for index, id in sorted(links.items()):
            step = game.steps[index]
            self.put(branched(game, id, index, step.branch), Origin(game.id, seal.digest, index, step.move, True))

    def _forks(self, old: Game, game: Game, seal: Seal) -> None:
        """Each fork follows its move into the new revision. One that cannot stays on the revision that it left."""
        for listing in GameList(self.draft.database).entries(parent=game.id):
            line = self.draft.line(listing.id)
            if listing.id in self.taken or not (origin := line.origin):
                continue
            parent = self.draft.parent(origin)
            left = self.draft.game(parent)
            prefix = statements(left.steps[: origin.shares])
            base = old if prefix == statements(old.steps[: origin.shares]) else left
            at = None if origin.variation else place_of(origin.shares - 1, base.steps, align(base.steps, game.steps))
            if at is not None and _facts(game.steps[: at + 1]) == _facts(left.steps[: origin.shares]):
                continue
            if at is None or not self._rebase(line, game, seal, at + 1):
                self.reports.append(
                    say(
                        "the line {} from move {} has lost its place, and stays on {}~{}",
                        *(line.id, origin.move, game.id, parent.opened.number),
                    )
                )

    def _rebase(self, line: Line, parent: Game, seal: Seal, shares: int) -> bool:
        old, start = self.draft.game(line), branched(parent, line.id, shares)
        steps = list(start.steps)
        for index, step in enumerate(old.steps[line.shares :], line.shares):
            if not (moved := _renumbered(step, old, steps, align(old.steps, steps))):
                return False
            # Without the notes that were added in the store, which `put` carries over.
            steps.append(moved._replace(said=replace(moved.said, notes=line.steps[index - line.shares].said.notes)))
        if not (game := _replayed(start, steps, shares)):
            return False
        self.put(game, Origin(parent.id, seal.digest, shares, start.moves), line.opened.source)
        return True


def _facts(steps: Sequence[Step]) -> list[object]:
    return [(step.said.text, step.entries, step.derived) for step in steps]
