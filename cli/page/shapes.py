"""SVG elements. Words get into one only through `text` or `attribute`, which escape them."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from html import escape
from math import hypot
from typing import NamedTuple, NewType
from unicodedata import east_asian_width
from zlib import crc32

from ...projections.printable import safe

Svg = NewType("Svg", str)  # a template takes it as `Markup`, which is too slow to build a whole game of
LETTER = 0.58  # the mean width of a Latin letter, in ems
_SMALLEST, _NARROWEST = 10, 0.5  # the size, and then the share of their width, to which words may shrink
NOTHING = Svg("")
_SQUEEZE = "spacingAndGlyphs"
kept = lru_cache(maxsize=8192)  # most of a board is the same from one move to the next


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.w / 2, self.y + self.h / 2


def joined(parts: Iterable[Svg]) -> Svg:
    return Svg("".join(parts))


def tag(name: str, kind: str = "", *children: Svg, **attributes: str | float) -> Svg:
    """`kind` is the class. An attribute that is an empty string is left out."""
    written = attribute("class", kind) + "".join(map(attribute, attributes, attributes.values()))
    return Svg(f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>")


@kept
def attribute(key: str, value: str | float) -> str:
    written = escape(safe(value)) if isinstance(value, str) else f"{value:.5g}"
    return written and f' {key.replace("_", "-")}="{written}"'


def group(attributes: str, *children: Svg) -> Svg:
    """`attributes` are those that `attribute` has written."""
    return Svg(f"<g{attributes}>{''.join(children)}</g>")


def moved(transform: str, *children: Svg) -> Svg:
    return group(attribute("transform", transform), *children)


@kept
def rect(kind: str, x: float, y: float, w: float, h: float, radius: float = 7) -> Svg:
    return tag("rect", kind, x=x or "", y=y or "", width=w, height=h, rx=radius)


@kept
def span(words: str, size: float) -> float:
    return size * sum(1 if east_asian_width(letter) in "WF" else LETTER for letter in words)


@kept
def text(kind: str, x: float, y: float, words: str | int, size: float = 13, room: float = 0) -> Svg:
    """Words that overflow their `room` are set smaller and narrower. Only a name far longer than any card's is cut."""
    words = safe(str(words))
    if room and span(words, size) > room:
        size = max(int(room / span(words, 1)), min(size, _SMALLEST))
        if span(words, size) * _NARROWEST > room:
            words = f"{words[: int(room / size / _NARROWEST) - 1]}…"
    # The reader's font is unknown, and may be wider than ours: words that come near their room are held to a length.
    length = round(min(span(words, size), room)) if room and span(words, size) * 1.2 > room else ""
    inner = Svg(escape(words))
    return tag("text", kind, inner, x=x, y=y, font_size=size, textLength=length, lengthAdjust=length and _SQUEEZE)


@kept
def icon(name: str, x: float, y: float, kind: str = "soft") -> Svg:
    """One of the 14-unit symbols of icons.svg."""
    return tag("use", kind, href=f"#i-{name}", x=x, y=y)


@kept
def bar(kind: str, x: float, y: float, w: float, h: float, share: float) -> Svg:
    full = w * min(share, 1)
    return joined((rect("track", x, y, w, h, h / 2), rect(kind, x, y, full, h, h / 2) if full > 0 else NOTHING))


@kept
def emblem(id: str, x: float, y: float, size: float) -> Svg:
    """A mirrored pattern of five by five pixels, the same for a card wherever it stands."""
    bits = crc32(id.encode()) | 0b100_100_000
    lit = [(column, row) for row in range(5) for column in range(5) if bits >> 3 * row + min(column, 4 - column) & 1]
    path = "".join(f"M{column} {row}h1v1h-1z" for column, row in lit)
    return tag("path", "own", d=path, transform=f"translate({x:g} {y:g}) scale({size / 5:g})")


@kept
def arrow(kind: str, start: tuple[float, float], end: tuple[float, float]) -> Svg:
    (x, y), (to_x, to_y) = start, end
    length = hypot(to_x - x, to_y - y)
    if not length:
        return NOTHING
    neck = length - 15
    turn = f"matrix({(to_x - x) / length:.4f} {(to_y - y) / length:.4f} {(y - to_y) / length:.4f} "
    turn += f"{(to_x - x) / length:.4f} {x:g} {y:g})"
    return tag("path", f"arrow {kind}", d=f"M0-1.5L{neck:.0f}-3.5v-6l15 9.5-15 9.5v-6L0 1.5z", transform=turn)
