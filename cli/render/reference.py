"""The words of the notation, and the vocabulary of pack files. Each lists what has all the typed words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from ...domain.core.words import OURS
from ...projections.languages import language, localise, localised
from ...replays.cards.toml_text import write_value
from ...replays.cards.vocabulary import Described, ValueKind
from ...replays.notation.glossary import Group
from ...replays.notation.scanner import name_key
from .terminal import bold, dim, pad, wrap

_COLUMNS = (18, 28, 28)  # the widths for English, Korean and Japanese


def _has(typed: Sequence[str], *texts: str) -> bool:
    return all(any(name_key(word) in name_key(text) for text in texts) for word in typed)


def _under(heading: Iterable[str], lines: list[str]) -> list[str]:
    return ["", *heading, *lines] if lines else []


def _row_lines(row: Sequence[Sequence[str]]) -> Iterator[str]:
    cells = (", ".join(spellings).replace(OURS, "†").replace("{}", "A") for spellings in row)
    wrapped = (wrap(cell, "", " ", room) for cell, room in zip(cells, _COLUMNS, strict=True))
    for line in zip_longest(*wrapped, fillvalue=""):
        yield "  " + "  ".join(map(pad, line, _COLUMNS)).rstrip()


def glossary_lines(whose: str, groups: Iterable[Group], typed: Sequence[str]) -> Iterator[str]:
    for heading, rows in groups:
        lines = [line for row in rows if _has(typed, *sum(row, ())) for line in _row_lines(row)]
        yield from _under(map(bold, wrap(f"{whose} · {localise(heading)}")), lines)


def _word_lines(word: Described) -> Iterator[str]:
    yield from wrap(word.call, "  ", "        ")
    if word.about:
        yield from wrap(word.about, "      ")
    if word.example:
        power, written = word.example
        yield from map(dim, wrap(f"{power.key}: {power.text_in(language())}", "      "))
        yield from (dim(f"      {key} = {write_value(value)}") for key, value in written.items())


def vocabulary_lines(whose: str, kinds: Iterable[ValueKind], typed: Sequence[str]) -> Iterator[str]:
    for kind in kinds:
        names = [*kind.names, *(localised("any `{}`", other) for other in kind.other_kinds)]
        names = [name for name in names if _has(typed, kind.name, name)]
        lines = [*wrap(", ".join(names), "  ")] if names else []
        for word in kind.words:
            text = word.example.power.text_in(language()) if word.example else ""
            lines += _word_lines(word) if _has(typed, kind.name, word.name, word.about, text) else ()
        yield from _under([bold(f"{whose} · {kind.name}")], lines)
