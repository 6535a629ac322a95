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
from ..render.terminal import safe

THEMES = ("light", "dark")
_COLOURS = {
    "page": ("#f3f1ec", "#101319"),
    "panel": ("#ffffff", "#1a1f28"),
    "table": ("#e7e3d9", "#161a22"),
    "well": ("#dcd7ca", "#1f2530"),
    "face": ("#ffffff", "#2b3341"),
    "line": ("#d9d5cb", "#333c4b"),
    "track": ("#d5d2cb", "#485265"),
    "ink": ("#1d2129", "#e9ecf2"),
    "soft": ("#575d69", "#a5aebd"),
    "faint": ("#8f8b80", "#667084"),
    "on": ("#ffffff", "#101319"),
    "a": ("#bf3f2c", "#f58a76"),
    "b": ("#2563b8", "#79b0f7"),
    "gold": ("#96680a", "#e9bb4f"),
    "ring": ("#f2a900", "#ffd75e"),
    "good": ("#22804d", "#5acb8c"),
    "warn": ("#c98209", "#eab040"),
    "bad": ("#cc2440", "#ff7285"),
}


@cache
def asset(name: str) -> Markup:
    """One of our own files, which is trusted as it is."""
    return Markup(files(__package__ or "").joinpath("templates", name).read_text(encoding="utf-8"))


def _variables(theme: str) -> Markup:
    colours = "".join(f"--{name}:{pair[THEMES.index(theme)]};" for name, pair in _COLOURS.items())
    return Markup(f"color-scheme:{theme};{colours}")


def _resolved(name: str, theme: str) -> Markup:
    """A style sheet without variables, which picture editors do not all read."""
    return Markup(re.sub(r"var\(--(\w+)\)", lambda found: _COLOURS[found[1]][THEMES.index(theme)], asset(name)))


def _digest(name: str) -> str:
    return b64encode(sha256(asset(name).encode()).digest()).decode()


def _printable(value: object) -> object:
    return "\n".join(map(safe, value.split("\n"))) if type(value) is str else value


@cache
def _environment() -> Environment:
    return Environment(
        loader=PackageLoader(__package__ or ""),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_printable,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )


def render(template: str, **values: object) -> str:
    helpers = {"lang": language(), "asset": asset, "variables": _variables, "resolved": _resolved, "digest": _digest}
    return _environment().get_template(template).render(**helpers, **values)
