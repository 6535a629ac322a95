"""TOML as people type it, with the line of each key and of each mistake; and writing it."""

from __future__ import annotations

import json
import re
import tomllib
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, cast
from unicodedata import normalize

from ...domain.core.moves import Unreadable
from ...domain.core.packs import Path
from ...domain.core.text import say

MAX_DEPTH = 8  # of brackets, and of the parts of a key
_TOKEN = re.compile(
    r'''(?P<string>"""(?:\\[\s\S]|[^\\])*?"{3,5}|\'\'\'[\s\S]*?'{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*')'''
    r"""|[“”＂「](?P<curly>[^“”＂"」\n]{0,2000})[“”＂"」]|(?P<remark>(?:[#＃]|```).*)|(?P<open>["'].*)|[^\S\n]+|\w+|[\s\S]"""
)


class Document(NamedTuple):
    """Keys are read in any letter case. `errors` are by line, and with any of them `data` is empty."""

    data: dict[str, Any]
    lines: dict[Path, int]
    errors: list[tuple[int, Unreadable]]

    def line_of(self, path: Path) -> int:
        """That of a key, or of the nearest table around it."""
        return next((self.lines[path[:end]] for end in range(len(path), 0, -1) if path[:end] in self.lines), 1)


def _statements(text: str) -> Iterator[tuple[int, str, int]]:
    """Each key or table heading, with its line and its depth.

    A word processor's quotes and full-width signs become plain ones, and a table in braces becomes one line.
    """
    tokens: list[str] = []
    brackets: list[str] = []
    line = first = 1
    deepest = dots = 0
    for found in _TOKEN.finditer(text + "\n"):
        token = found["string"] or normalize("NFKC", found[0]).lower().replace("、", ",")
        line += found[0].count("\n")
        if found["curly"] is not None:
            token = json.dumps(found["curly"], ensure_ascii=False)
        elif token in ("[", "{"):
            brackets.append(token)
        elif token in ("]", "}"):
            del brackets[-1:]
            if token == "}" and tokens[-1:] == [","]:
                tokens.pop()
        dots = dots + (token == ".") if token not in ("=", "\n") else 0
        deepest = max(deepest, len(brackets), dots)
        if token == "\n" and not brackets:
            if tokens:
                yield first, "".join(tokens), deepest
            tokens, deepest, first = [], 0, line
        elif not (found["remark"] or token.isspace() or token in "\ufeff\u200b"):
            tokens.append(" " * (bool(tokens) and tokens[-1][-1].isalnum() and token[0].isalnum()) + token)
    if tokens:
        yield first, "".join(tokens), deepest


def _paths(table: Mapping[str, Any], above: Path = ()) -> Iterator[Path]:
    for key, value in table.items():
        yield (*above, key)
        if isinstance(value, dict):
            yield from _paths(cast("dict[str, Any]", value), (*above, key))


def read_toml(text: str) -> Document:
    lines: dict[Path, int] = {}
    errors: list[tuple[int, Unreadable]] = []
    read: list[tuple[int, str]] = []
    heading: Path = ()
    for line, statement, depth in _statements(text.replace("\r\n", "\n").replace("\r", "\n")):
        if depth > MAX_DEPTH:
            errors.append((line, Unreadable("this is nested more than {} deep, which is the limit", MAX_DEPTH)))
            continue
        try:
            paths = list(_paths(tomllib.loads(statement), () if statement[0] == "[" else heading))
        except ValueError:
            hint = say('Write key = 3 or key = "text". Close each quote and bracket, and put # before a remark')
            errors.append((line, Unreadable("this line is not TOML", hint=hint)))
            continue
        heading = paths[-1] if statement[0] == "[" else heading
        read.append((line, statement))
        for path in paths:
            lines.setdefault(path, line)
    data = {} if errors else _whole(read)
    if data is None:
        # Each statement is right alone, so the first that spoils those before it repeats a key.
        line = read[bisect_left(range(len(read)), True, key=lambda index: _whole(read[: index + 1]) is None)][0]
        errors.append((line, Unreadable("this key or table is given twice", hint=say("Keep one of the two"))))
    return Document(data or {}, lines, errors)


def _whole(statements: list[tuple[int, str]]) -> dict[str, Any] | None:
    try:
        return tomllib.loads("\n".join(statement for _, statement in statements))
    except ValueError:
        return None


def write_key(*path: str) -> str:
    return ".".join(key if re.fullmatch(r"[a-z0-9_-]+", key) else write_value(key) for key in path)


def write_value(value: object) -> str:
    """On one line."""
    if isinstance(value, Mapping):
        pairs = (
            f"{write_key(str(key))} = {write_value(each)}" for key, each in cast("Mapping[Any, Any]", value).items()
        )
        return f"{{ {', '.join(pairs)} }}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(write_value, cast('list[Any]', value)))}]"
    return json.dumps(value, ensure_ascii=False, default=str)
