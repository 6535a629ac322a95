"""Messages as data, so that they can be stored once and worded later for a viewer."""

from __future__ import annotations

from dataclasses import dataclass
from string import Formatter
from typing import Any


@dataclass(frozen=True, slots=True)
class Text:
    """A template and its values. A field's format names what it holds: `{:card}`, `{:cards}`, `{:power}`."""

    template: str
    values: tuple[int | str | tuple[str, ...] | Text, ...] = ()

    def __str__(self) -> str:
        return _PLAIN.say(self)


class Suggestion(Text):
    """A hint that offers one word in the place of a misspelt one."""

    @property
    def word(self) -> str:
        return str(self.values[0])


def did_you_mean(word: str) -> Text:
    return Suggestion("Did you mean `{}`?", (word,))


def say(template: str, *values: Any) -> Text:
    return Text(template, values)


class TextFormatter(Formatter):
    """Words a text. This one leaves ids as they are; narration gives cards their names."""

    def say(self, text: Text) -> str:
        return self.vformat(text.template, text.values, {})

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Text):
            return self.say(value)
        if format_spec in ("cards", "list"):
            return ", ".join(self.format_field(item, "") for item in value) or "none"
        if format_spec == "lines":
            return "".join(f"\n  {self.format_field(item, '')}" for item in value)
        if format_spec == "clauses":
            return "; ".join(map(self.say, value))
        if format_spec == "s":  # the English plural
            return "" if value == 1 else "s"
        return format(value, ",") if format_spec == "," else str(value)


_PLAIN = TextFormatter()
