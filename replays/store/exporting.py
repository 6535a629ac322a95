"""Stored games as records."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...projections.history import Stated, Step
from ..notation.stored import stored_step
from ..playing.game import Game
from .archive import pack
from .events import VariationLinked
from .lines import Line, Reader
from .listing import GameList
from .revising import statements
from .rows import read_as, topics_of


def written(reader: Reader, line: Line, game: Game | None = None) -> str:
    """The record, with whatever has lost its move as remarks below it."""
    remarks = (
        f"# A {each.kind} at move {each.move} of revision {each.revision}, whose place is gone: "
        f"{json.dumps(each.text, ensure_ascii=False)}\n"
        for each in line.detached
    )
    return (game or reader.game(line)).text() + "".join(remarks)


def with_events(reader: Reader, line: Line) -> str:
    """The record, and below it every row of the line and of its variations, past and present."""
    ids = [line.id]
    for id in ids:
        links = (read_as(VariationLinked, row).id for row in reader.rows(id) if row[2] in topics_of(VariationLinked))
        ids += [link for link in dict.fromkeys(links) if link not in ids]
    return written(reader, line) + "\n".join([*pack((id, reader.rows(id)) for id in ids), ""])


def with_forks(reader: Reader, line: Line) -> Iterator[str]:
    """The record with its forks as variations. A fork that cannot be one follows as a record of its own."""
    apart: list[Line] = []
    game = reader.game(line)
    steps = _woven(reader, line, game.steps, 0, apart)
    yield written(reader, line, replace(game, steps=tuple(steps)))
    for fork in apart:
        yield from with_forks(reader, fork)


def _woven(reader: Reader, line: Line, steps: Sequence[Step], start: int, apart: list[Line]) -> list[Step]:
    """A line's steps from `start` on, with a variation at each place where a fork leaves it."""
    steps = list(steps)
    for index, link in line.links.items():
        variation = reader.line(link.id, link.revision)
        branch = _woven(reader, variation, reader.game(variation).steps, index, apart)
        steps[index] = steps[index]._replace(branch=tuple(branch))
    leaving: dict[int, list[Step]] = {}
    linked = {link.id for link in line.links.values()}
    for listing in GameList(reader.database).entries(parent=line.id):
        if listing.id in linked:
            continue
        fork = reader.line(listing.id)
        own, shares = reader.game(fork).steps, fork.shares
        if shares < start or statements(own[:shares]) != statements(steps[:shares]):
            apart.append(fork)
            continue
        name = fork.id.rpartition("/")[2]
        # A variation has no moves of its parent to write on, so its notes on those stand at its start.
        notes = tuple(each.note for each in fork.notes if each.step < shares)
        said = Stated("variation", f"variation {name}", (), name, None, notes)
        branch = tuple(_woven(reader, fork, own, shares, apart))
        leaving.setdefault(shares, []).append(stored_step(steps[shares - 1].move, said)._replace(branch=branch))
    return [
        step for index in range(start, len(steps) + 1) for step in (*leaving.get(index, ()), *steps[index : index + 1])
    ]
