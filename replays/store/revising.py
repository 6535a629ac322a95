"""Writes a line of play into a unit of work, and makes its variations and forks follow it."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from ...domain.core.moves import Unreadable
from ...domain.core.text import Text, say
from ...projections.history import Point, Step
from ..auditing.reports import Refusal
from ..notation.scanner import slug
from ..playing.game import Game
from ..playing.scribe import OWNER, Scribe
from .alignment import Places, align, place_of, statements
from .carrying import Content, Renumbering, bring_back, from_edit, from_record
from .chain import Seal, spoken
from .events import (
    Detached,
    DetachedDeleted,
    NoteAdded,
    NoteChanged,
    Origin,
    Restored,
    RevisionOpened,
    VariationLinked,
    Withdrawn,
)
from .ids import branched, numbered
from .lines import Revision
from .summing import summed
from .unit_of_work import LinkEvents, UnitOfWork, alone, group_of, token


class Reviser:
    """`digests` are those that an imported export names: of the lines in it, as they stood when it was written."""

    def __init__(self, work: UnitOfWork, digests: Collection[str] = (), *, afresh: bool = False) -> None:
        self.work, self.digests, self.afresh = work, digests, afresh
        self.reports: list[Text] = []  # of what has lost its place
        self._taken: set[str] = set()

    def exported(self, id: str) -> Revision | None:
        """A line as the imported export had it."""
        if not self.digests or not (line := self.work.find(id)):
            return None
        return next((line.as_of(each) for each in line.writes if spoken(each.seal.digest) in self.digests), None)

    # The three ways in which a line changes

    def put(
        self, game: Game, origin: Origin | None, source: str = "", inherited: Collection[tuple[int, str]] | None = None
    ) -> None:
        """A record, as a new line or as a revision. `inherited` are a fork's own notes on its parent's steps."""
        content, line = Content(game, origin.shares if origin else 0), self.work.find(game.id)
        if old := line.latest if line else None:
            from_record(self.work, old, content, self.exported(old.id), inherited, afresh=self.afresh)
            self._settle(old, content, moves=True)
        there = {(each.step, each.note) for each in content.notes if isinstance(each, NoteAdded)}
        content.notes += [NoteAdded(*each) for each in inherited or () if each not in there]
        self._write(old, content, origin, source, imported=True)

    def start(self, game: Game, origin: Origin) -> None:
        """A fork. It takes nothing over from a withdrawn one of the same name."""
        self._write(None, Content(game, origin.shares), origin, "", imported=True)

    def splice(self, old: Revision, index: int, remove: int, lines: Sequence[str], by: Scribe = OWNER) -> None:
        """Lines of notation in the place of some steps. The steps after them are decided again."""
        bare = self.work.game(old, notes=False)
        removed = bare.steps[index : index + remove]
        if not max(old.shares, 1) <= index <= len(bare.steps) - remove or remove < 0:
            raise Unreadable("{} has no statement of its own there", old.id)
        if any(step.said.kind == "set" for step in removed):
            raise Unreadable("a {:word} cannot be changed", "set", hint=say("Correct the record, and import it again"))
        steps = list(by.play(bare.until(Point(index)), *lines).steps if lines else bare.steps[:index])
        places, end = {at: at for at in range(index)}, len(steps)
        for at, was in zip(range(index, end), removed, strict=False):
            if was.said.kind == steps[at].said.kind:  # it is the old one, corrected
                said, places[at] = steps[at].said, at
                notes = tuple(dict.fromkeys((*was.said.notes, *said.notes))) if said.kind != "note" else said.notes
                time = was.said.time if said.time is None else said.time
                steps[at] = steps[at]._replace(said=replace(said, notes=notes, time=time))
        content = Content(bare, old.shares, entered=set(range(index, end)))
        self._follow(old, content, steps, places, index + remove, by)
        self._edit(old, content, places, old.origin)

    def append(self, old: Revision, game: Game) -> bool:
        """The steps that a game has after the revision's. False if more than that has changed."""
        start = old.shares + len(old.steps)
        if any(game.steps[start - 1].move < each.move <= game.moves for each in old.detached):
            bare = self.work.game(old, notes=False)
            content = Content(replace(game, steps=bare.steps + game.steps[start:]), old.shares)
            if len(bring_back(self.work, old, replace(content, notes=[]), moves=False)) < len(old.detached):
                content.entered = set(range(start, len(game.steps)))
                self._edit(old, content, {at: at for at in range(start)}, old.origin)
                return False
        links = self._links(game, start, {}, reuse=False)
        groups = [*map(group_of, game.steps[start:]), *self._linked(game, links)]
        seal = self.work.write(game.id, [*groups, alone(game.moves, summed(game, old.summed, start))])
        for id, index in links.items():
            self.put(*_variation(game, id, index, seal))
        return True

    def withdraw(self, revision: Revision) -> None:
        """With all the lines that leave it."""
        for each in [revision, *self._descendants(revision.id, "")]:
            self.work.write(each.id, [alone(each.seal.move, Withdrawn(revision.id))])

    def restore(self, revision: Revision) -> None:
        for each in [revision, *self._descendants(revision.id, revision.withdrawn)]:
            self.work.write(each.id, [alone(each.seal.move, Restored())])

    def delete_detached(self, id: str, detached: Detached) -> None:
        """So that it does not return with its move."""
        revision = self.work.line(id).latest
        deleted = DetachedDeleted(revision.detached.index(detached), detached.move)
        self.work.write(id, [alone(revision.seal.move, deleted)])

    def pass_on(self, game: Game, change: NoteChanged) -> None:
        """Edit or delete a note also in the lines that have inherited it."""
        text = game.steps[change.step].said.text
        for each in list(self._descendants(game.id, "")):
            for index, step in enumerate(self.work.game(each).steps[: each.shares]):
                if step.said.text == text and change.old in step.said.notes:
                    self.work.write(each.id, [alone(step.move, replace(change, step=index))])
                    break

    def _descendants(self, id: str, withdrawn: str) -> Iterator[Revision]:
        for child in self.work.children(id):
            if child.withdrawn == withdrawn:
                yield child
                yield from self._descendants(child.id, withdrawn)

    # Putting a revision together

    def _follow(
        self, old: Revision, content: Content, steps: list[Step], places: Places, start: int, by: Scribe = OWNER
    ) -> None:
        """Go on from new steps with the old ones from `start`. A ruling on a move that is gone is left out."""
        bare, end = self.work.game(old, notes=False), len(steps)
        renumbering = Renumbering(bare)
        for index, step in enumerate(bare.steps[start:], start):
            if all(each in places for each in renumbering.targets(index)):
                places[index] = len(steps)
                steps.append(step)
            else:
                content.detached.append(Detached(step.said.kind, step.said.text, old.opened.number, step.move))
        renumbering.apply(steps, places, [index for index in places if index >= start])
        content.game = by.follow(replace(content.game, steps=tuple(steps[:end])), steps[end:])

    def _edit(self, old: Revision, content: Content, places: Places, origin: Origin | None) -> None:
        from_edit(self.work, old, content, places)
        self._settle(old, content, moves=False)
        self._write(old, content, origin, old.opened.source, imported=False)

    def _settle(self, old: Revision, content: Content, *, moves: bool) -> None:
        """Report what has just lost its move, and bring back what had lost it before."""
        self.reports += [
            say(
                "a {:word} at move {} has lost its place, and is kept in {}~{}",
                each.kind,
                each.move,
                old.id,
                each.revision,
            )
            for each in content.detached
        ]
        content.detached[:0] = bring_back(self.work, old, content, moves=moves)

    def _write(
        self, old: Revision | None, content: Content, origin: Origin | None, source: str, *, imported: bool
    ) -> None:
        work, game, shares = self.work, content.game, content.shares
        self._taken.add(game.id)
        if old and old.withdrawn:
            self.restore(old)
        line, keeps = work.find(game.id), _common(old.steps, game.steps[shares:]) if old else 0
        opened = RevisionOpened(
            *(len(line.revisions) + 1 if line else 1, game.title.name, game.headers, token(), origin, source),
            *(tuple(sorted(content.entered)), tuple(sorted(content.written)), keeps),
            game.steps[shares + keeps - 1].move if shares + keeps else 0,
        )
        links = self._links(game, shares, content.links, reuse=True)
        groups = [alone(opened.kept_moves, opened), *map(group_of, game.steps[shares + keeps :])]
        groups += self._linked(game, links)
        groups += [alone(game.steps[each.step].move, each) for each in content.notes]
        groups += [alone(each.move, each) for each in content.detached]
        seal = work.write(game.id, [*groups, alone(game.moves, summed(game))])
        for id, index in links.items():
            variation, place = _variation(game, id, index, seal)
            if imported or index not in content.links:
                self.put(variation, place)
            else:
                self._moved(work.line(id).latest, variation, place)
        if old:
            self._forks(old, seal)

    # Variations

    def _links(self, game: Game, start: int, known: dict[int, str], *, reuse: bool) -> dict[str, int]:
        """Each variation's stream, with the step that opens it: the stream that it had, or one under its name."""
        self._taken.update(known.values())
        links: dict[str, int] = {}
        for index, step in enumerate(game.steps[start:], start):
            if step.said.kind == "variation":
                ids = numbered(f"{game.id}/{slug(step.said.subject) or 'variation'}")
                free = (id for id in ids if id not in self._taken and self._is_free(id, game.id, step, reuse))
                id = known.get(index) or next(free)
                self._taken.add(id)
                links[id] = index
        return links

    def _is_free(self, id: str, parent: str, variation: Step, reuse: bool) -> bool:
        """Whether an id is unused, or is this variation's: one that has moved, or a fork that was exported as one."""
        if not (line := self.work.find(id)):
            return True
        origin, steps = line.latest.origin, line.latest.steps
        if not reuse or not origin or origin.parent != parent:
            return False
        exported = self.exported(id) is not None
        return origin.variation or exported or statements(steps) == statements(variation.branch)[: len(steps)]

    def _linked(self, game: Game, links: dict[str, int]) -> Iterator[LinkEvents]:
        for id, index in links.items():
            line = self.work.find(id)
            yield alone(game.steps[index].move, VariationLinked(id, len(line.revisions) + 1 if line else 1, index))

    def _moved(self, old: Revision, game: Game, origin: Origin) -> None:
        """A variation whose parent was edited. It has been decided again with it."""
        places = align(self.work.game(old).steps[: old.shares], game.steps[: origin.shares])
        own = min(len(old.steps), len(game.steps) - origin.shares)
        places |= {old.shares + at: origin.shares + at for at in range(own)}
        self._edit(old, Content(game, origin.shares), places, origin)

    # Forks

    def _forks(self, old: Revision, seal: Seal) -> None:
        """Each fork follows its move into the new revision. One that cannot stays on the revision that it left."""
        work = self.work
        forks = [each for each in work.children(old.id) if each.id not in self._taken and not each.withdrawn]
        if not forks:
            return
        before, game = work.game(old), work.game(work.line(old.id).latest)
        for fork in forks:
            assert fork.origin
            if fork.origin.variation:
                self.withdraw(fork)
                continue
            parent, shares = work.parent(fork.origin), fork.shares
            left = work.game(parent)
            base = before if statements(left.steps[:shares]) == statements(before.steps[:shares]) else left
            at = place_of(shares - 1, base.steps, align(base.steps, game.steps))
            if at is not None and _still_holds(left.steps[:shares], game.steps[: at + 1]):
                continue
            if at is None or not self._rebase(fork, game, Origin(old.id, seal.digest, at + 1, game.steps[at].move)):
                where = fork.id, fork.origin.move, old.id, parent.opened.number
                self.reports.append(say("the line {} from move {} has lost its place, and stays on {}~{}", *where))

    def _rebase(self, fork: Revision, parent: Game, origin: Origin) -> bool:
        content = Content(branched(parent, fork.id, origin.shares), origin.shares)
        places = align(self.work.game(fork).steps[: fork.shares], content.game.steps)
        with suppress(Refusal):
            self._follow(fork, content, list(content.game.steps), places, fork.shares)
            self._edit(fork, content, places, origin)
            return True
        return False


def _variation(game: Game, id: str, index: int, seal: Seal) -> tuple[Game, Origin]:
    step = game.steps[index]
    return branched(game, id, index, step.branch), Origin(game.id, seal.digest, index, step.move, True)


def _common(old: Sequence[Step], new: Sequence[Step]) -> int:
    """How many steps at the start would be stored just as they are already."""
    pairs = enumerate(zip(old, new, strict=False))
    return next((at for at, (was, now) in pairs if was != now._replace(branch=())), min(len(old), len(new)))


def _still_holds(old: Sequence[Step], new: Sequence[Step]) -> bool:
    """Whether the steps that a fork inherited are unchanged, but for notes that were added."""
    return len(old) == len(new) and all(
        (was.said.text, was.entries, was.derived) == (now.said.text, now.entries, now.derived)
        and set(was.said.notes) <= set(now.said.notes)
        for was, now in zip(old, new, strict=True)
    )
