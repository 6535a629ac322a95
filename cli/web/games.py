"""The Games screen: the list, a new game, and records in and out."""

from __future__ import annotations

from starlette.responses import Response

from ...domain.core.text import say
from ...replays.service import keeping
from .routes import Screen, Visit

screen = Screen(say("Games"), "/games")


@screen.get("/games", "viewer")
def games(visit: Visit) -> Response:
    return visit.page("games.html", games=keeping.listed(visit.service))
