"""The Games screen: the list, a new game, and records in and out."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date

from markupsafe import Markup
from starlette.responses import Response

from ...domain import titles
from ...domain.core.moves import Unreadable, one_of
from ...domain.core.text import Text, say
from ...projections.languages import localise, translate
from ...projections.players import player_key
from ...replays.service import boxes, keeping, records
from ...replays.service.batches import with_forks
from ...replays.service.importing import ImportResult
from ...replays.store.filters import matching
from ...replays.store.listing import Listing
from ..page.replay import replay_page
from .failures import failure
from .live import place
from .routes import Data, Posted, Screen, Visit, address, download
from .setups import setup_form, setup_headers

screen = Screen(say("All games"), "/games")
PAGE = 50  # games
MAX_UPLOAD = 8 * 1024 * 1024
ENCODINGS = ("cp949", "cp932")


def _found(games: list[Listing], words: str) -> list[Listing]:
    """The games whose id, title or details have every word, and those in which everyone saw a card of that name."""
    try:
        showing = {each.id for each in matching(games, "", "", "", words, hidden=False)} if words else set[str]()
    except Unreadable:
        showing = set[str]()

    def text(game: Listing) -> str:
        title = titles.title(game.game).display_name
        details = (value for key, value in game.headers if key in records.DETAILS)
        return player_key(" ".join((game.id, title, translate(title), *details)))

    wanted = list(map(player_key, words.split()))
    return [game for game in games if not wanted or game.id in showing or all(word in text(game) for word in wanted)]


def _listed(visit: Visit) -> Markup:
    games = _found([each for each in reversed(visit.service.store.games()) if not each.parent], visit.query("q")[:200])
    count = visit.number("count") or PAGE
    names = {name: translate(titles.title(name).display_name) for name in titles.NAMES}
    more = count + PAGE if games[count:] else 0
    return Markup(visit.html("games_list.html", games=games[:count], more=more, names=names, place=place))


@screen.get("/games", "viewer")
def games(visit: Visit) -> Response:
    return visit.page("games.html", listed=_listed(visit), encodings=ENCODINGS)


@screen.stream("/games/events", "viewer")
def changes(visit: Visit) -> Data:
    return {"html": _listed(visit)}


@screen.get("/games/new", "scorer")
def new_game_form(visit: Visit) -> Response:
    name = visit.query("title", next(iter(titles.NAMES)))
    if name not in titles.NAMES:
        raise Unreadable("there is no game `{}`", name[:40], hint=one_of(name, titles.NAMES))
    title, own = titles.title(name), [pack for pack in boxes.saved() if pack.game == name]
    setup = setup_form(title, [pack.load() for pack in own])
    every = [titles.title(each) for each in titles.NAMES]
    starting = defaultdict(str, date=date.today().isoformat()).__getitem__
    return visit.page("new_game.html", title=title, titles=every, setup=setup, starting=starting, word=translate)


class NewGame(Posted):
    title: str
    details: dict[str, str]
    setup: dict[str, list[str]]
    key: str


@screen.post("/games/new", "scorer")
def new_game(visit: Visit) -> Data:
    form = visit.form(NewGame)
    headers = [*((key, form.details.get(key, "")) for key in records.DETAILS), *setup_headers(form.setup)]
    return {"url": address("/studio", game=records.new_game(visit.service, form.title, headers, form.key))}


def _encoding(visit: Visit) -> str | None:
    return visit.query("encoding") if visit.query("encoding") in ENCODINGS else None


def _imported(visit: Visit, results: Iterable[ImportResult | Exception], notices: Sequence[Text] = ()) -> Data:
    found = list(results)
    stored = [each for each in found if not isinstance(each, Exception)]
    errors = [failure(each).message for each in found if isinstance(each, Exception)] + list(map(localise, notices))
    return {"html": visit.html("imported.html", stored=stored, errors=errors), "ok": bool(stored and not errors)}


@screen.post("/games/import", "scorer", MAX_UPLOAD)
def import_(visit: Visit) -> Data:
    # The owner may read why a line is refused, whatever it names.
    service = visit.service.in_view("all") if visit.may("owner") else visit.service
    return _imported(visit, records.upload(service, visit.body, _encoding(visit), revise=visit.may("owner")))


@screen.post("/games/sheet", "owner", MAX_UPLOAD)
def import_sheet(visit: Visit) -> Data:
    service, notices = visit.service.in_view("all"), list[Text]()
    service.notify = notices.append
    return _imported(visit, records.upload_sheet(service, visit.query("name"), visit.body, _encoding(visit)), notices)


@screen.get("/games/record", "viewer")
def record(visit: Visit) -> Response:
    """With its variations, and as the view saw it."""
    texts: list[str] = []
    for each in keeping.export(visit.service, [id := visit.query("game")], forks=True):
        if isinstance(each, Exception):
            raise each
        texts.append(each)
    return download("\n".join(texts), f"{id.replace('/', '-')}.gibo")


@screen.get("/games/page", "scorer")
def page(visit: Visit) -> Response:
    game = next(with_forks(visit.service, id := visit.query("game")))
    return download(replay_page(game, visit.view), f"{id.replace('/', '-')}.html")
