"""A hint that offers whole lines in place of one that cannot be read."""

from __future__ import annotations

from collections.abc import Sequence

from ...domain.core.text import Text, say


def offer(lines: Sequence[str]) -> Text:
    return say("Write one of these:{:lines}" if len(lines) > 1 else "Write it like this:{:lines}", tuple(lines))


def offered_in(hint: Text) -> tuple[str, ...]:
    for value in hint.values:
        if isinstance(value, tuple) and hint == offer(value):
            return value
        if isinstance(value, Text) and (lines := offered_in(value)):
            return lines
    return ()
