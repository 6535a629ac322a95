"""The Studio: entering and annotating a game."""

from __future__ import annotations

from threading import Lock
from typing import Literal

from markupsafe import Markup
from pydantic import Field
from starlette.responses import Response

from ...domain.core.moves import Unreadable
from ...domain.core.text import say
from ...projections.languages import localised
from ...replays.analysis import writing
from ...replays.auditing.reports import Refusal
from ...replays.service import records, studio
from ...replays.service.gate import WHY_WITHHELD
from ...replays.service.studio import Mode, ShownLine, Stamp
from ...replays.store.errors import Conflict
from ...replays.touch.prompts import Input
from ..page.scene import Scene
from ..page.timeline import narrator_of
from ..page.words import view_name
from . import entry, studio_parts
from .routes import Data, Posted, Screen, Visit

screen = Screen()
MAX_RECORD = 4 * 1024 * 1024
_analysing = Lock()


class VersionedForm(Posted):
    game: str
    version: int
    key: str = Field(min_length=1, max_length=100)

    def write(self, visit: Visit) -> Stamp:
        return Stamp(self.version, self.key, visit.may("judge"))


def _state(visit: Visit, id: str, steps: int | None) -> Data:
    line, stop = studio.place(visit.service, id, steps)
    return studio_parts.state(visit, line, stop) | {"entry": _first_prompt(visit, line, stop)}


def _first_prompt(visit: Visit, line: ShownLine, stop: int) -> str:
    if line.shown.kept and stop == len(line.steps):
        return visit.html("studio_withheld.html", why=WHY_WITHHELD)
    return entry.panel(visit, line.until(stop), Input())


def _asked_for(visit: Visit) -> Data:
    """`at` is a place as the command line takes it, and `step` one that has no such name."""
    id, at = visit.query("game"), visit.query("at")
    return _state(visit, id, visit.service.load(id).game.point(at).steps if at else visit.number("step"))


@screen.get("/studio", "scorer")
def page(visit: Visit) -> Response:
    state = _asked_for(visit)
    root = studio.line(visit.service, str(state["root"]))
    values = {"state": state, "views": {view: view_name(view) for view in visit.views}}
    return visit.page("studio.html", game=root.shown.game, heading=studio_parts.heading(root), **values)


@screen.get("/studio/place", "scorer")
def place(visit: Visit) -> Data:
    return _asked_for(visit)


@screen.get("/studio/totals", "scorer")
def totals(visit: Visit) -> Data:
    return {"totals": studio_parts.totals(*studio.place(visit.service, visit.query("game"), visit.number("step")))}


@screen.stream("/studio/events", "scorer")
def moves(visit: Visit) -> Data:
    return studio_parts.move_list(visit, studio.line(visit.service, visit.query("follow")))


class Touch(VersionedForm):
    step: int = Field(ge=1)
    mode: Mode
    touches: list[str] = Field(max_length=200)
    typed: str = ""
    mark: Literal["", "stood", "retracted"] = ""
    time: int | None = Field(None, ge=0, lt=1000 * 3600)
    naming: bool = False


@screen.post("/studio/touch", "scorer")
def touch(visit: Visit) -> Data:
    """The next prompt of a move. Once the move is whole it is stored, and only then is the new board sent."""
    form, service = visit.form(Touch), visit.service
    line = studio.line(service, form.game)
    stop = min(form.step, len(line.steps))
    if line.shown.kept and stop == len(line.steps):
        return {"entry": _first_prompt(visit, line, stop)}
    time = form.time if form.mode in ("play", "insert") else None
    given = Input(form.touches, form.typed.strip(), form.mark, time, form.naming)
    text = entry.panel(visit, line.until(stop), given, begun=form.mode in ("insert", "change"))
    if isinstance(text, Markup):
        return {"entry": text}
    try:
        id, steps = studio.enter(service, line, stop, form.mode, text, form.write(visit))
    except Refusal as refusal:
        return {"entry": studio_parts.refused(visit, line, text, refusal, marked=bool(form.mark))}
    except Conflict:
        message = localised(
            "Someone else has just changed this game, so your move was not stored. "
            "It is in the box below: send it again if it is still missing."
        )
        return {**_state(visit, form.game, None if form.mode == "play" else stop), "conflict": message, "typed": text}
    return _state(visit, id, steps)


class Deletion(VersionedForm):
    index: int = Field(ge=0)


@screen.post("/studio/delete", "scorer")
def delete(visit: Visit) -> Data:
    form = visit.form(Deletion)
    line = studio.line(visit.service, form.game)
    if form.version == line.version and form.index >= len(line.steps):
        raise Unreadable("{} has no statement of its own there", line.id)
    return _state(visit, *studio.delete(visit.service, line, form.index, form.write(visit)))


@screen.post("/studio/withdraw", "scorer")
def withdraw(visit: Visit) -> Data:
    """A scorer can delete a variation, and only the owner a game."""
    line = studio.line(visit.service, visit.form(VersionedForm).game)
    if not (line.parent or visit.may("owner")):
        raise Unreadable("only the owner can withdraw a game")
    visit.service.store.withdraw(line.id)
    return _state(visit, line.parent, line.shares) if line.parent else {}


class NoteChange(VersionedForm):
    index: int
    old: str
    text: str
    mark: Literal["", "!", "?", "!!", "??", "!?", "?!"]


@screen.post("/studio/note", "scorer")
def note(visit: Visit) -> Data:
    form = visit.form(NoteChange)
    line = studio.line(visit.service, form.game)
    readable = [note for step in line.steps for note in step.said.seen_by(line.shown.viewer).notes]
    old = form.old if form.old in readable or form.version != line.version else ""
    return {"note": studio.annotate(visit.service, line, form.index, old, form.text, form.mark, form.write(visit))}


@screen.get("/studio/text", "scorer")
def text(visit: Visit) -> Data:
    line = studio.line(visit.service, visit.query("game"))
    return {"text": records.editable_text(line), "version": line.version}


class Rewriting(VersionedForm):
    text: str


@screen.post("/studio/text", "scorer", MAX_RECORD)
def rewrite(visit: Visit) -> Data:
    form = visit.form(Rewriting)
    line = studio.line(visit.service, form.game)
    records.rewrite(visit.service, line, form.text, form.version, as_judge=visit.may("judge"))
    return _state(visit, form.game, None)


class Details(Posted):
    game: str
    details: dict[str, str]


@screen.post("/studio/details", "scorer")
def details(visit: Visit) -> Data:
    form = visit.form(Details)
    records.describe(visit.service, studio.line(visit.service, form.game), form.details)
    return {}


class AnalysisForm(Posted):
    game: str
    move: int | None = Field(None, ge=0)


@screen.post("/studio/analysis", "scorer")
def analysis(visit: Visit) -> Data:
    form = visit.form(AnalysisForm)
    game = studio.line(visit.service, form.game).shown.game
    if not _analysing.acquire(blocking=False):
        raise Unreadable("another analysis is running", hint=say("Try again in a moment"))
    try:
        found = studio.analyse(visit.service, form.game, form.move, visit.site.stopping)
    finally:
        _analysing.release()
    values = {"found": found, "writing": writing, "scene": Scene(game, narrator_of(game)), "id": form.game}
    so_far = [each for each in found.chances if form.move is None or each.at <= form.move]
    return {"html": visit.html("studio_analysis.html", **values, last=so_far[-1] if so_far else None)}
