"""What the name of a round says: its number, or its stage of a knockout."""

from __future__ import annotations

import re
from typing import NamedTuple

from ...domain.core.text import Text, say
from ..players import player_key

FINAL, THIRD_PLACE = 2, 3
# Each stage by the number of players left in it. The match for third place comes between four and two.
_STAGES = {
    FINAL: r"(grand)?finals?|f|결승전?|決勝戦?",
    THIRD_PLACE: r"(third|3rd)place(match|playoff)?|bronze(match)?|3,?4?위(결정)?전|[3三]位決定戦",
    4: r"semi(final)?s?|sf|준결승전?|準決勝戦?",
    8: r"quarter(final)?s?|qf|준준결승전?|準[々準]決勝戦?",
}
_LAST = re.compile(r"(?:top|last|roundof|ro|ベスト|トップ)(2|4|8|16|32|64|128)|(4|8|16|32|64|128)강전?")
_NUMBERED = re.compile(r"(?:swiss)?(?:round|rd\.?|r|第|제|라운드|ラウンド)?(\d{1,3})(?:r|라운드|회전|回戦|ラウンド)?")
_STAGE_NAMES = {
    FINAL: say("Final"),
    THIRD_PLACE: say("Third place"),
    4: say("Semi-finals"),
    8: say("Quarter-finals"),
}


class Round(NamedTuple):
    """`R2`, `Round 2` and `2回戦` are one round, and so are `Top 4` and `Semi-final`."""

    number: int | None = None
    players_left: int = 0  # in a knockout
    other: str = ""  # the name of a round that is neither

    @classmethod
    def named(cls, name: str) -> Round:
        key = player_key(name).replace("-", "")
        if found := _NUMBERED.fullmatch(key):
            return cls(number=int(found[1]))
        if found := _LAST.fullmatch(key):
            return cls(players_left=int(found[1] or found[2]))
        stages = (cls(players_left=left) for left, names in _STAGES.items() if re.fullmatch(names, key))
        return next(stages, cls(other=key))

    @property
    def order(self) -> tuple[object, ...]:
        return bool(self.players_left), -self.players_left, self.number is None, self.number or 0, natural(self.other)

    def name(self, written: str) -> Text:
        if self.players_left:
            return _STAGE_NAMES.get(self.players_left) or say("Last {}", self.players_left)
        if self.number is not None:
            return say("Round {}", self.number)
        return say("{}", written) if written else say("Matches")


def natural(text: str) -> str:
    """A key that sorts `table 2` before `table 10`."""
    return re.sub(r"\d+", lambda found: found[0].zfill(9), player_key(text))
