"""Live: the spectators' page, the standings and the overlay for a stream. All of it is in the public view."""

from __future__ import annotations

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from starlette.responses import Response

from ...domain.core.moves import Unreadable
from ...domain.core.seats import SEATS
from ...domain.core.text import say
from ...projections.history import STATUS
from ...projections.languages import localise, localised, translate
from ...projections.narration import Narrator
from ...projections.players import player_key
from ...projections.results import outcome
from ...projections.statistics.matches import Match
from ...projections.statistics.rounds import Round
from ...projections.statistics.tournaments import Tournament
from ...replays.service.following import PlayedGame, Scoreboard
from ...replays.service.service import Service
from ...replays.tournament.scoring import read_scoring
from ..page.drawing import Drawing
from ..page.replay import description, heading
from ..page.scene import Scene
from ..page.site_pages import event_values
from ..page.timeline import Stop, Timeline, narrator_of
from ..page.words import words
from .boards import board
from .routes import Data, Screen, Visit, address

screen = Screen(say("Live"), "/live")
RECENT_MOVES = 24
MOST_GAMES = 60  # in the list


@lru_cache(1)
def _scoreboard(service: Service) -> Scoreboard:
    return Scoreboard(service)


def _recent(visit: Visit, id: str, moves: int, at: str = "end") -> tuple[Scene, list[Stop]]:
    """The stops of a game's last few moves, so that telling them takes as long late in a game as early."""
    shown = visit.site.service.in_view("public").open(id)
    game = shown.game.until(at)
    scene, since = Scene(game, narrator_of(game)), max(game.moves - moves + 1, 0)
    stops = Timeline(game, shown.viewer, scene.narrator, since).main
    return scene, stops[1:] if since else stops


def place(round: str, table: str) -> str:
    parts = round and localise(Round.named(round).name(round)), table and localised("Table {:verbatim}", table)
    return " · ".join(filter(None, parts))


# The list of games


class Tile(NamedTuple):
    id: str
    players: list[str]
    about: str
    state: str


def _tile(played: PlayedGame) -> Tile:
    sheet = played.sheet
    names = {seat: sheet.players[seat] or localised("Player {}", seat) for seat in SEATS}
    about = translate(sheet.title.display_name), sheet.event, place(sheet.place.round, sheet.place.table) or sheet.id
    state = say("Move {}", played.moves)
    if sheet.winner:
        state = say("{} wins", names[sheet.winner]) if sheet.winner in SEATS else outcome(sheet.winner)
    return Tile(sheet.id, [*names.values()], " · ".join(filter(None, about)), localise(state))


@screen.get("/live", "viewer")
def page(visit: Visit) -> Response:
    if id := visit.query("game"):
        scene, _ = _recent(visit, id, 1)
        link = visit.site.access.link("viewer", path=address("/overlay", game=id))
        return visit.page("watch.html", id=id, heading=heading(scene), words=words(scene.narrator), overlay=link)
    link = visit.site.access.link("viewer", path="/overlay")
    stream = address("/live/games", player=visit.query("player"))
    return visit.page("live.html", heading=visit.query("player") or localised("Live"), stream=stream, overlay=link)


@screen.stream("/live/games", "viewer")
def games(visit: Visit) -> Data:
    scoreboard, player = _scoreboard(visit.site.service), visit.query("player")
    played = scoreboard.games(player)
    going = [_tile(each) for each in [each for each in played if not each.sheet.winner][:MOST_GAMES]]
    over = [_tile(each) for each in [each for each in played if each.sheet.winner][:MOST_GAMES]]
    events = [] if player else scoreboard.events()
    return {"html": visit.html("live-games.html", going=going, over=over, events=events, translate=translate)}


# One game


def _frame(visit: Visit, scene: Scene, stop: Stop) -> dict[str, object]:
    before = stop.before.position if stop.before else None
    return {
        "board": board(scene, stop.position, before, stop.events),
        "now": visit.html("watch-now.html", stop=stop, scene=scene, words=words(scene.narrator), status=STATUS),
    }


@screen.stream("/live/game", "viewer")
def game(visit: Visit) -> Data:
    scene, stops = _recent(visit, id := visit.query("follow"), RECENT_MOVES)
    score = _scoreboard(visit.site.service).match_score(id)
    end = stops[-1].move + (stops[-1].said.kind not in ("move", "game"))  # a result or a ruling follows its move
    return _frame(visit, scene, stops[-1]) | {
        "end": end,
        "about": visit.html("watch-about.html", scene=scene, description=description(scene), score=score),
        "moves": visit.html("watch-moves.html", stops=stops, end=end),
    }


@screen.get("/live/move", "viewer")
def earlier_move(visit: Visit) -> Data:
    scene, stops = _recent(visit, visit.query("game"), 1, visit.query("at", "end"))
    return _frame(visit, scene, stops[0])


# The overlay


@screen.get("/overlay", "viewer")
def overlay(visit: Visit) -> Response:
    stream = address("/overlay/events", game=visit.query("game"), table=visit.query("table"))
    return visit.page("overlay.html", stream=stream)


@screen.stream("/overlay/events", "viewer")
def overlay_events(visit: Visit) -> Data:
    """It follows the whole store, since the match's score and the table's next game are other records."""
    scoreboard = _scoreboard(visit.site.service)
    if not (id := visit.query("game") or scoreboard.latest(visit.query("table"))):
        return {"html": ""}
    scene, (*_, stop) = _recent(visit, id, 1)
    header, layout = scene.history.header, Drawing(scene).layout
    life = {seat: layout.life(stop.position, seat) for seat in SEATS}
    about = {"event": header("event"), "place": place(header("round"), header("table"))}
    score = scoreboard.match_score(id)
    return {"html": visit.html("overlay-parts.html", scene=scene, stop=stop, life=life, score=score, **about)}


# The standings


class GameLink(NamedTuple):
    link: str
    heading: str
    place: str
    number: int


class Links:
    """Where an event's tables lead. It stands for the `site` of a published page."""

    def link_to(self, player: str) -> str:
        return address("/live", player=player)

    def games_of(self, match: Match) -> list[GameLink]:
        games = [each for each in match.games if each.transcribed]
        numbered = len(games) > 1 and len(games) >= match.score.total()
        return [
            GameLink(address("/live", game=each.id), localised("Live"), each.id, number * numbered)
            for number, each in enumerate(games, 1)
        ]


_OF_STANDINGS = ("event", "title", "points", "tiebreaks", "floor")


@screen.get("/live/standings", "viewer")
def standings(visit: Visit) -> Response:
    stream = address("/live/standings/events", **{key: visit.query(key) for key in _OF_STANDINGS})
    name = visit.query("event")
    with suppress(Unreadable):
        name = _event(visit).name
    return visit.page("live.html", heading=name or localised("Standings"), stream=stream, overlay="")


def _event(visit: Visit) -> Tournament:
    """With no name, the one that was stored last."""
    name, title = player_key(visit.query("event")), visit.query("title")
    for each in reversed(_scoreboard(visit.site.service).events()):
        if name in ("", player_key(each.name)) and title in ("", each.game):
            return each
    hint = say("Standings appear when a stored record has a `round` header")
    raise Unreadable("there is no such event yet", hint=hint)


@screen.stream("/live/standings/events", "viewer")
def standings_events(visit: Visit) -> Data:
    event, scoring = _event(visit), read_scoring(*map(visit.query, ("points", "tiebreaks", "floor")))
    values = event_values(event, scoring) | {"words": words(Narrator(event.title))}
    return {"html": visit.html("event.html", site=Links(), sortable=False, **values)}
