"""Times in a video."""

import re

from ..domain.core.moves import Unreadable
from ..domain.core.text import say

_FRACTION = r"(?:[.,][0-9]{1,3})?"
_CLOCK = re.compile(rf"(?:([0-9]{{1,3}}):([0-5]?[0-9])|([0-9]{{1,4}})):([0-5][0-9]){_FRACTION}")
_UNITS = re.compile(
    rf"(?=.)(?:([0-9]{{1,2}})(?:h|시간|時間) ?)?(?:([0-9]{{1,4}})[m분分] ?)?(?:([0-9]{{1,5}}){_FRACTION}[s초秒])?",
    re.IGNORECASE,
)


def is_clock(text: str) -> bool:
    return bool(_CLOCK.fullmatch(text) or _UNITS.fullmatch(text))


def seconds(clock: str) -> int:
    """Read `41:37`, `1:02:03`, `1m05s` or `1분5초`. A fraction of a second is dropped."""
    if found := _CLOCK.fullmatch(clock):
        return 3600 * int(found[1] or 0) + 60 * int(found[2] or found[3]) + int(found[4])
    if found := _UNITS.fullmatch(clock):
        return 3600 * int(found[1] or 0) + 60 * int(found[2] or 0) + int(found[3] or 0)
    raise Unreadable("`@{}` is not a time", clock, word=f"@{clock}", hint=say("Write @41:37 or @1:02:03"))


def clock(time: int) -> str:
    hours, minutes = divmod(time // 60, 60)
    return f"{hours}:{minutes:02}:{time % 60:02}" if hours else f"{minutes}:{time % 60:02}"
