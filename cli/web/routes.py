"""What a screen is made of: routes, each with the role that it needs, and the visit that a route answers."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from threading import Event
from typing import Literal, NamedTuple, TypeAlias, TypeVar
from urllib.parse import quote, urlencode

from pydantic import BaseModel, ConfigDict
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from ...domain.core.text import Text
from ...replays.service.service import Service
from .access import Access, Role, may, views_for
from .templating import render

F = TypeVar("F", bound="Posted")
Data: TypeAlias = Mapping[str, object]  # sent as JSON
Handler: TypeAlias = Callable[["Visit"], Response | Data]
Kind: TypeAlias = Literal["GET", "POST", "STREAM"]
MAX_BODY = 256 * 1024


class Posted(BaseModel):
    """The JSON that a page posts."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Route(NamedTuple):
    kind: Kind
    path: str
    role: Role
    handler: Handler
    max_body: int = MAX_BODY


@dataclass
class Screen:
    """`label` and `path` give it a place in the navigation, for those who may open that path.

    A handler is a plain function of a `Visit`. It runs in a thread, in the visitor's language. What the service
    refuses reaches the page as a message.
    """

    label: Text | None = None
    path: str = ""
    routes: list[Route] = field(default_factory=list[Route])

    def _adding(self, kind: Kind, path: str, role: Role, max_body: int = MAX_BODY) -> Callable[[Handler], Handler]:
        def add(handler: Handler) -> Handler:
            self.routes.append(Route(kind, path, role, handler, max_body))
            return handler

        return add

    def get(self, path: str, role: Role) -> Callable[[Handler], Handler]:
        return self._adding("GET", path, role)

    def post(self, path: str, role: Role, max_body: int = MAX_BODY) -> Callable[[Handler], Handler]:
        return self._adding("POST", path, role, max_body)

    def stream(self, path: str, role: Role) -> Callable[[Handler], Handler]:
        """An event stream of the handler's data: at once, and then whenever a write to the store changes it.

        It runs once for all who have the same address, role and language. With `follow=ID` in the address, only
        writes to that game and its forks count.
        """
        return self._adding("STREAM", path, role)

    def is_for(self, role: Role) -> bool:
        return bool(self.label) and any(each.path == self.path and may(role, each.role) for each in self.routes)


def address(path: str, **query: object) -> str:
    """Empty values and the public view are left out."""
    given = {
        key: value for key, value in query.items() if value not in ("", None) and (key, value) != ("view", "public")
    }
    return f"{path}?{urlencode(given, safe='/')}" if given else path


def download(text: str, name: str) -> Response:
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"}
    return Response(text, media_type="application/octet-stream", headers=headers)


def _unsaid(notice: Text) -> None:
    """A service's notices are for the command line."""


class Site(NamedTuple):
    """What all visits share."""

    service: Service
    access: Access
    screens: tuple[Screen, ...]
    stopping: Event  # set when the server is told to stop


@dataclass
class Visit:
    """One request that has passed the guards."""

    site: Site
    route: Route
    request: Request
    role: Role
    language: str
    body: bytes = b""

    def query(self, name: str, default: str = "") -> str:
        return self.request.query_params.get(name, default)

    def number(self, name: str) -> int | None:
        value = self.query(name)
        return int(value) if value.isascii() and value.isdecimal() and len(value) < 10 else None

    def form(self, model: type[F]) -> F:
        return model.model_validate_json(self.body)

    def may(self, needed: Role) -> bool:
        return may(self.role, needed)

    @property
    def views(self) -> tuple[str, ...]:
        return views_for(self.role, self.route.role)

    @property
    def view(self) -> str:
        """The `view` of the address, which the guards have held against the role."""
        return self.query("view", "public")

    @cached_property
    def service(self) -> Service:
        """In the visit's view. It takes no name for a file."""
        service = self.site.service.in_view(self.view)
        service.notify = _unsaid
        return service

    def html(self, template: str, **values: object) -> str:
        return render(template, visit=self, address=address, **values)

    def page(self, template: str, **values: object) -> HTMLResponse:
        return HTMLResponse(self.html(template, **values))
