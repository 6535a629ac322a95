"""Whole records for a form: a new game, an upload, and a stored game's text or details."""

from __future__ import annotations

import io
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from hashlib import sha256

from ...domain.core.moves import Unreadable
from ...domain.core.text import say
from ..auditing.reports import Refusal
from ..notation.reader import cut_bytes, parse, read_game
from ..notation.record import Record
from ..notation.scanner import slug
from ..notation.writer import write_headers
from ..playing.game import Game
from ..store.errors import Conflict
from ..tournament.result_sheets import cut_rows
from .importing import Importer, ImportResult
from .redaction import discreet
from .service import Service
from .sharing import shared
from .studio import ShownLine

DETAILS = ("player A", "player B", "event", "round", "table", "match", "best of", "date", "video")
MAX_NAME = 60  # the characters at the end of an uploaded file's name that count


def new_game(service: Service, kind: str, headers: Sequence[tuple[str, str]], key: str) -> str:
    """Returns its id. That ends in a few letters of the `key`, so that a repeated request makes no second game."""
    given = [(name, value.strip()) for name, value in headers if value.strip()]
    players = slug("-".join(value for name, value in given if name.startswith("player ")))[:40].strip("-")
    id = f"{players or slug(kind)}-{sha256(key.encode()).hexdigest()[:6]}"
    if id not in service.store:
        Importer(service).record(_only("\n".join(write_headers(kind, [("id", id), *given]))), revise=False)
    return id


def _only(text: str) -> Record:
    first, *others = [*parse(text)] or [None]
    if not first or others:
        raise Unreadable("this must be the record of one game")
    return first


def upload(service: Service, data: bytes, encoding: str | None, *, revise: bool) -> Iterator[ImportResult | Exception]:
    """The games of a file. Unless it may `revise`, it changes no stored game."""
    importer = Importer(service)
    for cut in cut_bytes(io.BufferedReader(io.BytesIO(data)), "<upload>", encoding):
        try:
            record = read_game(cut)
            if not revise:
                _refuse_stored(service, record)
            yield importer.record(record)
        except (Refusal, Unreadable, Conflict) as error:
            yield error


def upload_sheet(service: Service, name: str, data: bytes, encoding: str | None) -> Iterator[ImportResult | Exception]:
    """A sheet of results. Uploads of one name count as the same file, so a corrected row is a revision."""
    if not (rows := cut_rows(data, f"<{name[-MAX_NAME:]}>", encoding)):
        raise Unreadable("this sheet has no rows")
    return Importer(service).rows(rows)


def _refuse_stored(service: Service, record: Record) -> None:
    """Also an equal one, or the answer would tell whether a guess at its hidden cards was right."""
    with discreet(service.view):
        id = service.store.id_of(Game.of(record), record)
    if id or record.header("fork of"):
        raise Conflict("{} is stored already. Only the owner can import it again", id or record.header("fork of"))


def editable_text(found: ShownLine) -> str:
    """Refused where the view does not see all of the record, since saving would drop the rest."""
    whole = found.shown.gate.whole
    if found.shown.viewer and shared(found.shown).text() != whole.text():
        hint = say("The owner can edit it in the view of all cards")
        raise Unreadable("this record says more than this view shows, so its text cannot be edited here", hint=hint)
    return whole.text()


def _rulings(game: Game) -> list[str]:
    return [step.said.text for step in game.steps if step.said.kind == "ruling"]


def rewrite(service: Service, found: ShownLine, text: str, version: int, *, as_judge: bool) -> None:
    """Replace a line's record. The old one stays as an earlier revision."""
    editable_text(found)
    old, new = found.shown.gate.whole, Game.of(_only(text))
    if new.text() == old.text():
        return
    if any(new.header(key) != old.header(key) for key in ("id", "fork of", "fork at")):
        raise Unreadable("the id and the place of a fork cannot be changed here")
    if not as_judge and _rulings(new) != _rulings(old):
        raise Unreadable("only a judge gives a ruling, and only the owner can change one")
    if version != found.version:
        raise Conflict("someone else has just revised {}; look at it and try again", found.id)
    service.store.add(new, revise=True)


def describe(service: Service, found: ShownLine, details: Mapping[str, str]) -> None:
    """Change some of the `DETAILS`. An empty one is removed."""
    old = found.shown.gate.whole
    headers = [(key, details.get(key, value) if key in DETAILS else value) for key, value in old.headers]
    headers += [(key, details[key]) for key in DETAILS if key in details and not old.header(key)]
    kept = tuple((key, value.strip()) for key, value in headers if value.strip() or key not in DETAILS)
    if kept != old.headers:
        opening = tuple(step for step in old.steps if step.said.kind in ("game", "set", "card"))
        with discreet(service.view):
            headers = Game.of(replace(old, headers=kept, steps=opening).record()).headers
        service.store.add(replace(old, headers=headers), revise=True)  # no move is decided again
