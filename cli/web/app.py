"""The app: its route table, and the guards that every request passes."""

from __future__ import annotations

import asyncio
import re
from collections.abc import AsyncGenerator
from contextlib import asynccontextmanager
from functools import partial
from threading import Event

from starlette import routing
from starlette.applications import Starlette
from starlette.background import BackgroundTask
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response, StreamingResponse

from ...domain.core.words import LANGUAGES
from ...projections.languages import localised, speaking
from ...replays.service.service import Service
from ..page import theme
from . import cards, desk, desk_rulings, games, home, live, studio
from .access import Access, Role, may, views_for
from .failures import EXPECTED, Failure, failure
from .routes import Data, Route, Site, Visit
from .streams import Streams
from .templating import render

# In the order of the navigation.
SCREENS = (games.screen, studio.screen, desk.screen, desk_rulings.screen, cards.screen, live.screen, home.screen)
ROUTES = tuple(route for screen in SCREENS for route in screen.routes)

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "media-src blob:; frame-src 'self' https://www.youtube-nocookie.com; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'self'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_LANGUAGE = "gibo-language"
_YEAR = 365 * 24 * 3600


def _language(request: Request) -> str:
    accepted = re.findall(r"(?:^|,)\s*([a-z]+)", request.headers.get("accept-language", "").lower())
    wishes = (request.query_params.get("lang"), request.cookies.get(_LANGUAGE), *accepted)
    return next((each for each in wishes if each and each in LANGUAGES), "en")


def _is_page(request: Request) -> bool:
    return request.method == "GET" and "text/html" in request.headers.get("accept", "")


def _refused(request: Request, failed: Failure) -> Response:
    """The page stands alone, since its reader may have no token to fetch a style sheet with."""
    if not _is_page(request):
        return JSONResponse({"error": failed.message}, failed.status)
    style = theme.style_sheet("base.css") + "main{max-width:34em;margin:18vh auto;padding:24px;display:grid;gap:12px}"
    policy = f"default-src 'none'; img-src data:; style-src {theme.digest(style)}; frame-ancestors 'none'"
    page = render("refused.html", failed=failed, style=style)
    return HTMLResponse(page, failed.status, {"Content-Security-Policy": policy})


async def _body(request: Request, limit: int) -> bytes | None:
    """None if it is over the limit."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            return None
    return bytes(body)


def _answer(visit: Visit) -> Response | Data | Failure:
    with speaking(visit.language, in_browser=True):
        try:
            return visit.route.handler(visit)
        except EXPECTED as error:
            return failure(error)


def _event(visit: Visit) -> object:
    answer = _answer(visit)
    return {"error": answer.message} if isinstance(answer, Failure) else answer


class App(Starlette):
    def __init__(self, service: Service, access: Access) -> None:
        self.site = Site(service, access, SCREENS, Event())
        self.streams = Streams(service.store)
        routes = [
            routing.Route(each.path, partial(self._serve, each), methods=["POST" if each.kind == "POST" else "GET"])
            for each in ROUTES
        ]
        rest = routing.Route("/{path:path}", partial(self._serve, None), methods=["GET", "POST"])
        super().__init__(routes=[*routes, rest], lifespan=self._watching)

    @asynccontextmanager
    async def _watching(self, app: Starlette) -> AsyncGenerator[None]:
        task = asyncio.create_task(self.streams.watch())
        yield
        task.cancel()

    async def _serve(self, route: Route | None, request: Request) -> Response:
        with speaking(language := _language(request)):
            try:
                answer = await self._guarded(route, request, language)
            except ClientDisconnect:
                answer = Response(status_code=400)
            response = _refused(request, answer) if isinstance(answer, Failure) else answer
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
        if "lang" in request.query_params and _is_page(request):
            response.set_cookie(_LANGUAGE, language, _YEAR)
        return response

    async def _guarded(self, route: Route | None, request: Request, language: str) -> Response | Failure:
        access = self.site.access
        if not access.is_own(request):
            return Failure(403, localised("This server does not answer under that address."))
        role = access.role_of(request.cookies.get(access.cookie, ""))
        if request.method == "GET" and (invited := access.role_of(request.query_params.get("token", ""))):
            return self._let_in(request, role if role and invited == "viewer" else invited)
        if not role:
            return Failure(401, localised("Open the link that `gibo serve` printed, or ask the organiser for yours."))
        if not route:
            return Failure(404, localised("There is no such page."))
        view = request.query_params.get("view", "public")
        if not may(role, route.role) or view not in views_for(role, route.role):
            return Failure(403, localised("Your link does not allow this. Ask the organiser for another."))
        if (body := await _body(request, route.max_body)) is None:
            return Failure(413, localised("This is too large. The limit is {} kB.", route.max_body // 1024))
        return await self._visited(Visit(self.site, route, request, role, language, body))

    def _let_in(self, request: Request, role: Role) -> Response:
        """The token becomes a cookie and leaves the address. A viewer's link takes nobody's role away."""
        access, rest = self.site.access, request.url.remove_query_params("token")
        response = RedirectResponse(f"/{rest.path.lstrip('/')}?{rest.query}".removesuffix("?"), 303)
        secure = f"https://{request.headers['host'].lower()}" in access.addresses
        response.set_cookie(access.cookie, access.tokens[role], _YEAR, httponly=True, secure=secure)
        return response

    async def _visited(self, visit: Visit) -> Response | Failure:
        if visit.route.kind == "STREAM":
            key = visit.route.path, visit.request.url.query, visit.role, visit.language
            events = self.streams.listen(key, partial(_event, visit), visit.query("follow"))
            return StreamingResponse(events, headers={"X-Accel-Buffering": "no"}, media_type="text/event-stream")
        answer = await run_in_threadpool(_answer, visit)
        response = answer if isinstance(answer, Response | Failure) else JSONResponse(answer)
        if visit.route.kind == "POST" and isinstance(response, Response):
            response.background = BackgroundTask(self.streams.look_now)  # the writer is answered first
        return response
