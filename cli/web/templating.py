"""The app's templates and static files. Both may use those of the published page."""

from __future__ import annotations

from functools import cache
from hashlib import sha256
from importlib.resources import files
from pathlib import PurePath
from typing import NamedTuple

from jinja2 import ChoiceLoader, Environment, PackageLoader

from ...projections.languages import language, localise, localised
from ..page import theme

_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


class Static(NamedTuple):
    text: str
    type: str
    tag: str


@cache
def statics() -> dict[str, Static]:
    """Every file that is served, by its name. A request only ever looks a name up here."""
    own = files(__package__ or "").joinpath("static").iterdir()
    texts = {each.name: each.read_text(encoding="utf-8") for each in own if PurePath(each.name).suffix in _TYPES}
    texts |= {name: str(theme.asset(name)) for name in ("board.js", "theme.js")}
    texts["app.css"] = str(theme.style_sheet("base.css", "board.css", "tips.css")) + texts["app.css"]
    texts["live.css"] = str(theme.asset("site.css")) + texts["live.css"]
    return {
        name: Static(text, _TYPES[PurePath(name).suffix], f'"{sha256(text.encode()).hexdigest()[:16]}"')
        for name, text in texts.items()
    }


@cache
def _environment() -> Environment:
    loaders = [PackageLoader(package or "") for package in (__package__, theme.__package__)]
    return theme.environment().overlay(loader=ChoiceLoader(loaders), auto_reload=False)


def render(template: str, **values: object) -> str:
    """In a template, `_("Move {}", 3)` is a message to translate, and `localise(text)` words a `Text`."""
    helpers = {"_": localised, "localise": localise, "lang": language(), "asset": theme.asset, "linked": theme.linked}
    return _environment().get_template(template).render(helpers | values)
