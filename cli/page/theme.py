"""The templates, and the colours that they share."""

from __future__ import annotations

import re
from base64 import b64encode
from functools import cache
from hashlib import sha256
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from ...projections.languages import language
from ...projections.printable import safe

THEMES = ("light", "dark")
# Korean and Japanese put no space after an address, so their letters belong to it only where they begin a part of it.
_ADDRESS = re.compile(
    r"(?a:\b)((?i:https?)://[a-zA-Z0-9](?:[a-zA-Z0-9._~:/?#@!$&*+,;=%-]|\([\w%.,-]*\)|(?<=[/=#_])[^\W!-~]++)*"
    r"(?<![.,:;!?]))"
)
_COLOURS = {
    "page": ("#f3f1ec", "#101319"),
    "panel": ("#ffffff", "#1a1f28"),
    "table": ("#e7e3d9", "#161a22"),
    "well": ("#dcd7ca", "#1f2530"),
    "face": ("#ffffff", "#2b3341"),
    "line": ("#d9d5cb", "#333c4b"),
    "track": ("#d5d2cb", "#485265"),
    "ink": ("#1d2129", "#e9ecf2"),
    "soft": ("#515763", "#b0b8c6"),
    "faint": ("#8f8b80", "#667084"),
    "on": ("#ffffff", "#101319"),
    "a": ("#b53826", "#f58a76"),
    "b": ("#2563b8", "#79b0f7"),
    "gold": ("#805704", "#e9bb4f"),
    "ring": ("#f2a900", "#ffd75e"),
    "good": ("#1a7042", "#5acb8c"),
    "warn": ("#c98209", "#eab040"),
    "bad": ("#bd1c37", "#ff8596"),
}


@cache
def asset(name: str) -> Markup:
    """One of our own files, which is trusted as it is."""
    return Markup(files(__package__ or "").joinpath("templates", name).read_text(encoding="utf-8"))


def _variables(theme: str) -> str:
    colours = "".join(f"--{name}:{pair[THEMES.index(theme)]};" for name, pair in _COLOURS.items())
    return f"{{color-scheme:{theme};{colours}}}"


@cache
def style_sheet(*names: str) -> Markup:
    """The colours, which follow the system unless the root element has `data-theme`, and then these files."""
    light, dark = map(_variables, THEMES)
    colours = f":root{light}\n@media (prefers-color-scheme: dark){{:root:not([data-theme=light]){dark}}}\n"
    return Markup(f"{colours}:root[data-theme=dark]{dark}\n") + Markup().join(map(asset, names))


def _resolved(name: str, theme: str) -> Markup:
    """A style sheet without variables, which picture editors do not all read."""
    return Markup(re.sub(r"var\(--(\w+)\)", lambda found: _COLOURS[found[1]][THEMES.index(theme)], asset(name)))


@cache
def digest(text: str) -> Markup:
    """How a content security policy names an inline script or style."""
    return Markup(f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'")


def linked(text: str) -> Markup:
    """A note, with its http and https addresses as links."""
    pieces = _ADDRESS.split(str(_printable(text)))
    link = Markup('<a href="{0}" target="_blank" rel="noopener noreferrer nofollow">{0}</a>')
    return Markup().join(link.format(piece) if index % 2 else piece for index, piece in enumerate(pieces))


def _printable(value: object) -> object:
    return "\n".join(map(safe, value.split("\n"))) if type(value) is str and not value.isprintable() else value


@cache
def environment() -> Environment:
    made = Environment(
        loader=PackageLoader(__package__ or ""),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_printable,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    made.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return made


def render(template: str, **values: object) -> str:
    helpers = {"lang": language(), "asset": asset, "linked": linked, "resolved": _resolved, "digest": digest}
    return environment().get_template(template).render(**helpers, **values)
