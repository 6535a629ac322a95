"""A folder of replays, with an index that lists them and charts their statistics."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import groupby
from os import PathLike
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from ...domain.core.moves import Unreadable
from ...domain.core.seats import SEATS
from ...domain.core.text import say
from ...projections.languages import translate
from ...projections.narration import Narrator
from ...projections.statistics.picks import CATEGORIES
from ...projections.statistics.sheets import Sheet
from ...projections.statistics.tables import ending
from ...replays.notation.scanner import slug
from ...replays.playing.files import default_id, write_file
from ...replays.playing.game import Game
from ...replays.service.gate import Shown, admit
from ...replays.service.sharing import witnessed
from ...replays.tournament.statistics import Scored, Tally
from . import tables
from .replay import replay_page
from .scene import Scene, outcome
from .theme import render
from .words import view_name, words

INDEX = "index.html"
_OURS = b'<meta name="generator" content="gibo">'
_RESERVED = re.compile(r"index|con|prn|aux|nul|(com|lpt)\d")  # ours, and those that Windows keeps


class Listed(NamedTuple):
    name: str
    game: str
    event: str
    date: str
    sides: list[tuple[str, str, str]]  # each seat, its player and their picks
    winner: str
    result: str
    moves: int
    fork: bool
    link: str = ""


class Prepared(NamedTuple):
    """All that a site needs of a game, so that it can be made on another core."""

    page: str
    listed: Listed
    scored: Scored
    stem: str  # of its file


def _file_name(stem: str, taken: set[str]) -> str:
    name, number = stem, 1
    while name in taken or _RESERVED.fullmatch(name):
        number += 1
        name = f"{stem}-{number}"
    taken.add(name)
    return f"{name}.html"


def _listed(game: Game, sheet: Sheet) -> Listed:
    scene = Scene(game, Narrator(game.title))
    keys = [each.key for each in CATEGORIES.get(game.title.name, ()) if not each.together]
    picks = {seat: [pick for key in keys for pick in sheet.picks[seat][key] if pick.id != "?"] for seat in SEATS}
    sides = [(seat, scene.player(seat), ", ".join(scene.say(pick.name) for pick in picks[seat])) for seat in SEATS]
    result = outcome(sheet.winner) if sheet.winner else ending(sheet).name
    result = say("{} ({})", result, ending(sheet).name) if sheet.manner else result
    about = game.header("id"), translate(game.title.display_name)
    when = game.header("event"), game.header("date")
    fork = bool(game.header("fork of"))
    return Listed(*about, *when, sides, sheet.winner, scene.say(result), game.moves, fork)


def _replace(path: Path, page: str) -> None:
    """The user named the folder and not this file, which may be their own."""
    if path.exists() and path.stat().st_size and _OURS not in path.read_bytes():
        raise Unreadable("`{}` was not written by gibo", str(path), hint=say("Move it, or give another folder"))
    write_file(path, page)


def prepare(view: str, given: Game | Shown) -> Prepared:
    shown = admit(given, view)
    game = shown.game
    stem = slug(game.id)[:60] or default_id(witnessed(shown))
    scored = Scored.of(game, view)
    return Prepared(replay_page(shown, view, index=INDEX), _listed(game, scored.sheet), scored, stem)


def write_site(games: Iterable[Game | Shown | Prepared], folder: str | PathLike[str], view: str = "public") -> int:
    """Write a page for each game and `index.html`, and return the number of games. Other files stay as they are."""
    tally, listed, taken = Tally(view), list[Listed](), set[str]()
    narrator = None
    for game in games:
        page, own, scored, stem = game if isinstance(game, Prepared) else prepare(view, game)
        narrator = narrator or Narrator(scored.sheet.title)
        file = _file_name(stem, taken)
        _replace(Path(folder, file), page)
        listed.append(own._replace(name=own.name or file.removesuffix(".html"), link=quote(file)))
        tally.add(scored)
    if not narrator:
        raise Unreadable("there is no game to publish")
    events = {each.event for each in listed}
    page = render(
        INDEX,
        words=words(narrator),
        heading=(events.pop() if len(events) == 1 else "") or narrator.say(say("Games")),
        view=view,
        view_name=narrator.say(view_name(view)),
        listed=listed,
        sections=[(title, Narrator(title), list(own)) for title, own in groupby(tally.tables(), lambda t: t.title)],
        about_rates=narrator.say(tables.ABOUT_RATES),
        tables=tables,
        translate=translate,
    )
    _replace(Path(folder, INDEX), page)
    return len(listed)
