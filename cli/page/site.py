"""A folder of pages: a replay for each game, a page for each event and each player, and an index."""

from __future__ import annotations

from collections.abc import Iterable
from hashlib import sha256
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from ...domain.core.moves import Unreadable
from ...domain.core.seats import SEATS
from ...domain.core.text import say
from ...domain.core.tournament import tournament_rules
from ...projections.headlines import result_in_words
from ...projections.languages import translate
from ...projections.statistics.sheets import Sheet
from ...projections.statistics.standings import USUAL, Scoring
from ...projections.statistics.tables import ending
from ...projections.statistics.tournaments import Tournament
from ...replays.playing.files import default_id, write_file
from ...replays.playing.game import Game
from ...replays.service.gate import Shown, admit
from ...replays.service.sharing import witnessed
from ...replays.tournament.events import Scored, events
from .replay import LINKS, as_png, heading, page_of, position_svg
from .scene import Scene
from .site_map import INDEX, Listed, Names, SiteMap
from .site_pages import SitePages

_OURS = b'<meta name="generator" content="gibo">'


class Prepared(NamedTuple):
    """All that a site needs of a record, so that it can be made on another core."""

    scored: Scored
    listed: Listed | None = None  # a record that is only a result has no page
    page: bytes = b""
    pictures: tuple[tuple[str, bytes], ...] = ()


class Written(NamedTuple):
    games: int
    events: list[Tournament]


def preview(game: Game | Shown, view: str) -> tuple[str, bytes]:
    """The picture for link previews. It is named after its content, so it replaces no other file."""
    picture = as_png(position_svg(game, "end", view))
    return f"preview-{sha256(picture).hexdigest()[:16]}.png", picture


def _listed(name: str, scene: Scene, sheet: Sheet) -> Listed:
    game, title = scene.history, scene.history.title
    keys = [each.key for each in tournament_rules(title).picks if not each.together]
    picks = {seat: [pick for key in keys for pick in sheet.picks[seat, key] if pick.id != "?"] for seat in SEATS}
    sides = [(seat, scene.player(seat), ", ".join(scene.say(pick.name) for pick in picks[seat])) for seat in SEATS]
    names = [scene.narrator.card(id) for id in sorted(scene.shown)]
    for card in filter(None, map(title.card, sorted(scene.shown))):
        names += [card.name, *map(card.power_name, card.powers), *card.names, *card.translated_names]
    return Listed(
        name=name,
        heading=heading(scene),
        game=translate(title.display_name),
        event=game.header("event"),
        date=game.header("date"),
        sides=sides,
        players=[name for name in sheet.players.values() if name],
        winner=sheet.winner,
        result=scene.say(result_in_words(sheet.result) if sheet.winner else ending(sheet).name),
        moves=game.moves,
        cards="|".join(dict.fromkeys(names)),
        fork=bool(game.header("fork of")),
    )


def prepare(view: str, given: Game | Shown, url: str = "", *, analyse: bool = False) -> Prepared:
    shown = admit(given, view)
    game = shown.game
    scored = Scored.of(game, view)
    annotated = any(step.said.notes or step.said.kind == "ruling" for step in game.steps)
    if not (scored.sheet.transcribed or annotated or any(scored.sheet.picks.values())):
        return Prepared(scored)
    analysis = None
    if analyse and game.moves:
        from ...replays.service.analysing import analysed

        analysis = analysed(shown)
    page = page_of(shown, analysis)
    pictures = (preview(shown, view),) if url else ()
    html = page.html(INDEX, "".join(url + file for file, _ in pictures)).encode()
    return Prepared(scored, _listed(game.id or default_id(witnessed(shown)), page.scene, scored.sheet), html, pictures)


def _replace(path: Path, page: str | bytes) -> None:
    """The user named the folder and not this file, which may be their own."""
    if path.exists() and path.stat().st_size and _OURS not in path.read_bytes():
        raise Unreadable("`{}` was not written by gibo", str(path), hint=say("Move it, or give another folder"))
    write_file(path, page)


def write_pages(
    prepared: Iterable[Prepared],
    folder: str | PathLike[str],
    view: str,
    scoring: Scoring,
    withdrawn: Iterable[str] = (),
) -> Written:
    """The pages that the `withdrawn` ids had on an earlier run are removed."""
    names, scored, listed = Names(), list[Scored](), list[tuple[Sheet, Listed]]()
    for each in prepared:
        scored.append(each.scored)
        if each.listed:
            file = names.file(each.listed.name)
            _replace(Path(folder, file), each.page)
            listed.append((each.scored.sheet, each.listed._replace(file=file)))
        for file, picture in each.pictures:
            write_file(Path(folder, file), picture)
    if not scored:
        raise Unreadable("there is no game to publish")
    found = events(scored)
    pages = SitePages(SiteMap(found, listed, names), view, scoring, scored[0].sheet.title)
    # A game's page was written before the rest of its match was known, so that no more than one is held at a time.
    for file, links in pages.links():
        path = Path(folder, file)
        write_file(path, path.read_bytes().replace(LINKS.encode(), links.encode(), 1))
    for file, page in pages.pages():
        _replace(Path(folder, file), page)
    for path in (Path(folder, names.file(id)) for id in withdrawn):
        if path.is_file() and _OURS in path.read_bytes():
            path.unlink()
    return Written(len(listed), found)


def write_site(
    games: Iterable[Game | Shown], folder: str | PathLike[str], view: str = "public", scoring: Scoring = USUAL
) -> int:
    """Write the pages and `index.html`, and return the number of games' pages. Other files stay as they are."""
    return write_pages((prepare(view, game) for game in games), folder, view, scoring).games
