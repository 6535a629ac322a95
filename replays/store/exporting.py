"""Stored games as records."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...projections.history import Stated, Step
from ..notation.stored import stored_step
from ..playing.game import Game
from .alignment import statements
from .archive import pack, stored_remark
from .chain import spoken
from .events import Detached
from .lines import Revision
from .mapper import PREFIX
from .reading import Reader, after_event

WITHDRAWN = ("withdrawn", "yes")  # the header of a withdrawn game


def _with_variations(reader: Reader, revision: Revision) -> Iterator[Revision]:
    yield revision
    for link in revision.links.values():
        yield from _with_variations(reader, reader.variation(link))


def written(reader: Reader, revision: Revision, game: Game | None = None, forks: Sequence[Revision] = ()) -> str:
    """The record, with whatever has lost its move as remarks below it.

    If something in it was entered in the store, remarks above it say which state of the store it shows.
    """
    game = game or reader.game(revision)
    if revision.withdrawn:
        game = replace(game, headers=(*game.headers, WITHDRAWN))
    lines = list(_with_variations(reader, revision))
    lines = [each for each in lines if each.notes or each.entered or each.detached or each.withdrawn]
    lines += [each for fork in forks for each in _with_variations(reader, fork)]
    above = "".join(stored_remark(spoken(each.seal.digest)) + "\n" for each in lines)
    below = "".join(detached_remark(each) + "\n" for each in revision.detached)
    return game.text().replace("\n\n", f"\n{above}\n", 1) + below


def detached_remark(each: Detached) -> str:
    text = " ".join(json.dumps(each.text, ensure_ascii=False).splitlines())
    return f"# A {each.kind} at move {each.move} of revision {each.revision}, whose place is gone: {text}"


def with_events(reader: Reader, revision: Revision) -> str:
    """The record, and below it every row of the line and of its variations, past and present."""
    ids = [revision.id]
    for id in ids:
        links = (link.id for each in reader.line(id).revisions for link in each.links.values())
        ids += [link for link in dict.fromkeys(links) if link not in ids]
    streams = ((id, reader.app.rows(PREFIX + id)[: reader.line(id).version]) for id in ids)
    return written(reader, revision) + "\n".join([*pack(streams), ""])


def with_forks(reader: Reader, revision: Revision) -> Iterator[str]:
    """The record with its forks as variations. A fork that cannot be one follows as a record of its own."""
    weaver, game = _Weaver(reader), reader.game(revision)
    steps = weaver.weave(revision, game.steps, 0)
    yield written(reader, revision, replace(game, steps=steps), weaver.woven)
    for fork in weaver.apart:
        yield from with_forks(reader, fork)


class _Weaver:
    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self.woven: list[Revision] = []
        self.apart: list[Revision] = []

    def weave(self, revision: Revision, steps: Sequence[Step], start: int) -> tuple[Step, ...]:
        """A line's steps from `start` on, with a variation at each place where a fork leaves it."""
        reader, steps = self.reader, list(steps)
        for index, link in revision.links.items():
            variation = reader.variation(link)
            steps[index] = steps[index]._replace(branch=self.weave(variation, reader.game(variation).steps, index))
        leaving: dict[int, list[Step]] = {}
        linked = {link.id for link in revision.links.values()}
        for fork in reader.children(revision.id):
            if fork.withdrawn or fork.id in linked or (fork.origin and fork.origin.variation):
                continue
            own, shares = reader.game(fork).steps, fork.shares
            if shares < start or statements(own[:shares]) != statements(steps[:shares]):
                self.apart.append(fork)
                continue
            self.woven.append(fork)
            name, notes = fork.id.rpartition("/")[2], tuple[str, ...]()
            # A variation has no moves of its parent to write on, so its notes on those stand at its start.
            for event in (each for each in fork.notes if each.step < shares):
                notes = after_event(notes, event)
            opening = stored_step(
                steps[shares - 1].move, Stated("variation", f"variation {name}", (), name, None, notes)
            )
            leaving.setdefault(shares, []).append(opening._replace(branch=self.weave(fork, own, shares)))
        places = range(start, len(steps) + 1)
        return tuple(step for index in places for step in (*leaving.get(index, ()), *steps[index : index + 1]))
