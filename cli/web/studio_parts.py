"""The parts of the Studio that change: the board and its commentary, the move list, and a refused move."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ...domain.core.moves import Move
from ...domain.core.position import Position
from ...domain.core.seats import SEATS
from ...projections import notes
from ...projections.headlines import Commentator, headline
from ...projections.history import STATUS, Point, Step, clock
from ...projections.languages import localised, translate
from ...replays.auditing.reports import Refusal
from ...replays.notation.localising import local_facts, local_move
from ...replays.notation.writer import write_statement
from ...replays.service import studio
from ...replays.service.gate import WITHHELD
from ...replays.service.studio import ShownLine
from ..page import replay
from ..page.scene import Scene
from ..page.timeline import Timeline
from . import boards
from .failures import failure
from .routes import Visit, address


def _scene(line: ShownLine) -> Scene:
    return Scene(line.shown.game, Commentator.of(line.shown.game))


def heading(line: ShownLine) -> str:
    return replay.heading(_scene(line))


class MoveRow(NamedTuple):
    """A stop in the move list. `step` is as the view saw it."""

    line: str
    stop: int | None  # None for the end of a line that the view cannot see
    step: Step
    headline: str
    notes: list[notes.Note]
    depth: int = 0

    @property
    def begins_turn(self) -> bool:
        return any(entry.event.begins == "turn" for entry in self.step.entries)


def _row(line: ShownLine, scene: Scene, index: int, stop: int, depth: int = 0) -> MoveRow:
    step, game = line.steps[index].seen_by(line.shown.viewer), scene.history
    own = {"label": step.said.subject, "note": ""}.get(step.said.kind)
    words = scene.say(headline(game.title, step, islice(line.steps, index + 1, None))) if own is None else own
    return MoveRow(line.id, stop, step, words, [notes.read(each) for each in step.said.notes if each.strip()], depth)


def _totals(scene: Scene, position: Position) -> Iterator[tuple[str, str, int]]:
    """The numbers that can be read off the table: each one's path, words and value."""
    facts = position.facts()
    for path, value in facts.items():
        if isinstance(value, int) and path[0] in SEATS:
            seat, *parts = path.split(".")
            held = facts.get(f"{seat}.{parts[0]}")
            words = [
                scene.name(each) if scene.history.title.card(each) else local_facts(each, scene.history.title)
                for each in parts
            ]
            card = [scene.name(held, parts[0])] if isinstance(held, str) and scene.history.title.card(held) else []
            yield path, " · ".join((scene.player(seat), words[0], *card, *words[1:])), value


def _unmarked(line: ShownLine, step: Step) -> str:
    """The line without a `!stood` that a correction has made needless. Nothing if it may hold a hidden card."""
    mark, kinds = step.typed.mark, {each.kind for each in step.findings}
    needless = mark and mark.kind == "stood" and kinds == {"mismatch"}
    is_open = not line.shown.viewer or (step.said.kind == "see" and "?" not in step.said.text)
    return write_statement(step.typed.clauses, line.shown.game.rules, None) if needless and is_open else ""


def state(visit: Visit, line: ShownLine, stop: int) -> dict[str, object]:
    """All that the page shows of one stop, but for the entry of the next move."""
    scene, viewer, index, stops = _scene(line), line.shown.viewer, line.index_of(stop), line.stops()
    game = line.shown.game.until(Point(stop))
    row = _row(line, scene, index, stop)
    told = Timeline(game, viewer, scene.narrator, since=row.step.move).main[-1]
    values = {
        "row": row,
        "told": told,
        "is_fork": bool(line.parent),
        "is_own": index >= line.shares,
        "unmarked": _unmarked(line, row.step),
        "read": notes.read,
    }
    now = visit.html("studio_now.html", **values, scene=scene, cited=replay.cited, status=STATUS)
    at, end = stops.index(stop), stop == len(line.steps)
    by_move = row.step.said.kind in ("move", "game")
    where = {} if end else {"at": row.step.move} if by_move else {"step": stop}
    return {
        "game": line.id,
        "root": line.root,
        "version": line.version,
        "step": stop,
        "index": index,
        "move": row.step.move,
        "end": end,
        "undoable": end and bool(at) and not line.shown.kept,
        "back": stops[at - 1] if at else None,
        "next": None if end else stops[at + 1],
        "time": row.step.said.time,
        "winner": told.position.winner,
        "decided": bool(game.result),
        "url": address("/studio", game=line.id, **where, view=visit.view),
        "board": boards.board(scene, told.position, told.before and told.before.position, told.events),
        "now": now,
    }


def totals(line: ShownLine, stop: int) -> list[tuple[str, str, int]]:
    return list(_totals(_scene(line), line.until(stop).game.board(line.shown.viewer)))


def _rows(visit: Visit, line: ShownLine, versions: dict[str, int], depth: int = 0) -> Iterator[MoveRow]:
    """A variation follows the move that it replaces."""
    versions[line.id], scene, stops = line.version, _scene(line), line.stops()
    forks = list(studio.children(visit.service, line.id))
    own = [(index, stop) for index, stop in zip([0, *stops], stops, strict=False) if index >= line.shares]
    for index, stop in own:
        yield _row(line, scene, index, stop, depth)
        for fork in [each for each in forks if each.shares <= index or stop == stops[-1]]:
            forks.remove(fork)
            yield from _rows(visit, fork, versions, depth + 1)
    if line.shown.kept:
        rest = Step(line.steps[-1].move, WITHHELD)
        yield MoveRow(line.id, None, rest, localised("Stored, but kept from this view"), [], depth)


def move_list(visit: Visit, root: ShownLine) -> dict[str, object]:
    versions: dict[str, int] = {}
    rows = list(_rows(visit, root, versions))
    html = visit.html("studio_moves.html", rows=rows, scene=_scene(root), status=STATUS, clock=clock, word=translate)
    return {"html": html, "versions": versions}


def refused(visit: Visit, line: ShownLine, text: str, refusal: Refusal, *, marked: bool) -> str:
    """Why a line was not stored. If it only broke a rule, the user is asked what became of it."""
    scene, failing = _scene(line), [each for each in refusal.audit.findings if STATUS[each.kind]]
    kinds = {each.kind for each in failing}
    game, is_read = line.shown.game, "unreadable" not in kinds
    typed = game.read([text]).statements if is_read else ()
    return visit.html(
        "studio_refused.html",
        text=" / ".join(local_move(Move(tuple(each.clauses)), game.rules) for each in typed if each.clauses),
        error="" if is_read else failure(refusal).message,
        may_stand=not marked and kinds <= {"illegal", "mismatch"},
        kinds=kinds,
        reports=failing,
        scene=scene,
        cited=replay.cited,
        status=STATUS,
    )
