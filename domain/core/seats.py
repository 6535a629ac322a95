"""The two seats, and who may see what."""

from typing import Final, TypeAlias

Seat: TypeAlias = str
SEATS: Final[tuple[Seat, ...]] = ("A", "B")
RIVAL: Final = {"A": "B", "B": "A"}

# Who saw something is a string of viewers: the seats, and P for the spectators. The test is `viewer in seen`.
Seen: TypeAlias = str
PUBLIC: Final = "ABP"
PLAYERS: Final = "AB"
NOBODY: Final = ""

Viewer: TypeAlias = str
SPECTATOR: Final = "P"
OMNISCIENT: Final = ""  # the empty string is in every string, so this viewer sees whatever the record names
