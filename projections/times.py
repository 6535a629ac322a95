"""Times in a video."""

import re

from ..domain.core.moves import Unreadable
from ..domain.core.text import say

_CLOCK = re.compile(r"(?:([0-9]{1,3}):([0-5]?[0-9])|([0-9]{1,4})):([0-5][0-9])")


def is_clock(text: str) -> bool:
    return bool(_CLOCK.fullmatch(text))


def seconds(clock: str) -> int:
    """Read `41:37` or `1:02:03`."""
    found = _CLOCK.fullmatch(clock)
    if not found:
        raise Unreadable("`@{}` is not a time", clock, word=f"@{clock}", hint=say("Write @41:37 or @1:02:03"))
    return 3600 * int(found[1] or 0) + 60 * int(found[2] or found[3]) + int(found[4])


def clock(time: int) -> str:
    hours, minutes = divmod(time // 60, 60)
    return f"{hours}:{minutes:02}:{time % 60:02}" if hours else f"{minutes}:{time % 60:02}"
