"""The routes that belong to no screen: the start page, the static files, and the links to share."""

from __future__ import annotations

import segno
from starlette.responses import RedirectResponse, Response

from ...domain.core.text import say
from .access import ROLES
from .routes import Screen, Visit, address
from .templating import statics

screen = Screen(say("Share"), "/share")


@screen.get("/", "viewer")
def start(visit: Visit) -> Response:
    path = {"judge": "/desk", "viewer": "/live"}.get(visit.role, "/games")
    return RedirectResponse(address(path, lang=visit.query("lang")), 303)


@screen.get("/static/{name}", "viewer")
def static(visit: Visit) -> Response:
    if not (file := statics().get(visit.request.path_params["name"])):
        return Response(status_code=404)
    headers = {"ETag": file.tag, "Cache-Control": "private, no-cache"}
    if visit.request.headers.get("if-none-match") == file.tag:
        return Response(status_code=304, headers=headers)
    return Response(file.text, media_type=file.type, headers=headers)


@screen.get("/share", "owner")
def share(visit: Visit) -> Response:
    access = visit.site.access
    chosen = visit.query("at") if visit.query("at") in access.addresses else ""
    links = {role: access.link(role, chosen) for role in ROLES}
    codes = {role: segno.make(link).svg_data_uri(scale=4, light="white") for role, link in links.items()}
    return visit.page("share.html", roles=ROLES, links=links, codes=codes, addresses=access.addresses)
