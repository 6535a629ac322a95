"""Who may do what: the roles, their tokens, and the names under which the server answers."""

from __future__ import annotations

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from secrets import compare_digest, token_urlsafe
from typing import Literal, TypeAlias
from urllib.parse import urlsplit

from starlette.requests import Request

from ...domain.core.text import Text, say
from ...projections.board import VIEWS
from ...replays.playing.files import write_file

Role: TypeAlias = Literal["owner", "scorer", "judge", "viewer"]
ROLES: dict[Role, tuple[Text, Text]] = {
    "owner": (say("Owner"), say("Everything, hidden cards too. Keep it to yourself.")),
    "scorer": (say("Scorer"), say("Enters and annotates games.")),
    "judge": (say("Judge"), say("Asks and rules.")),
    "viewer": (say("Viewer"), say("Watches. Also for OBS.")),
}
_LOOPBACK = ("localhost", "127.0.0.1", "[::1]")


def may(role: Role, needed: Role) -> bool:
    """The owner may do everything, and everyone may watch. A scorer and a judge cannot stand in for each other."""
    return role in (needed, "owner") or needed == "viewer"


def views_for(role: Role, needed: Role) -> tuple[str, ...]:
    """The views that a role may ask of a route. A judge sees hidden cards only on the judges' own routes."""
    return tuple(VIEWS) if role == "owner" or role == needed == "judge" else ("public",)


def new_tokens() -> dict[Role, str]:
    return {role: token_urlsafe(24) for role in ROLES}


def kept_tokens(folder: Path, store: str, *, renew: bool = False) -> dict[Role, str]:
    """The tokens that a store had last time, so that open pages go on after a restart. Only the user can read them."""
    path = folder / f"{sha256(store.encode()).hexdigest()[:32]}.json"
    if not renew:
        with suppress(OSError, ValueError, LookupError):
            kept = json.loads(path.read_bytes())
            return {role: kept[role] for role in ROLES}
    tokens = new_tokens()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_file(path, json.dumps(tokens))
    except OSError:
        if path.exists():  # the old tokens would come back at the next start
            raise
    return tokens


@dataclass(frozen=True)
class Access:
    """`addresses` are those under which others reach the server, such as `http://192.168.1.5:8420`."""

    tokens: Mapping[Role, str]
    port: int
    addresses: tuple[str, ...] = ()

    @property
    def local(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def cookie(self) -> str:
        """Its name. Browsers share cookies among the ports of a host."""
        return f"gibo-{self.port}"

    def link(self, role: Role, address: str = "", path: str = "/") -> str:
        """An address that lets its holder in. `path` may have a query."""
        address = address or next(iter(self.addresses), self.local)
        return f"{address}{path}{'&' if '?' in path else '?'}token={self.tokens[role]}"

    def role_of(self, token: str) -> Role | None:
        given = token.encode(errors="replace")
        return next((role for role, own in self.tokens.items() if compare_digest(own.encode(), given)), None)

    def is_own(self, request: Request) -> bool:
        """Whether `Host` names this server, and the request comes from one of its own pages or from no page."""
        origins = [*(f"http://{name}:{self.port}".removesuffix(":80") for name in _LOOPBACK), *self.addresses]
        host, origin = request.headers.get("host", "").lower(), request.headers.get("origin")
        if origin is not None:
            origins = [each for each in origins if each == origin]
        elif request.method == "POST":
            return False
        return any(urlsplit(each).netloc == host for each in origins)
