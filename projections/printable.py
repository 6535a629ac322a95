"""Users' text as one line that stays text, in a terminal or on a page."""

import re

# Control characters and direction overrides, with which a note could redraw or reorder the screen.
UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def escaped(found: re.Match[str]) -> str:
    return f"\\u{ord(found[0]):04x}"


def safe(text: str) -> str:
    return UNSAFE.sub(escaped, text.replace("\t", " "))
