"""The two seats, and who may see what."""

from typing import TypeAlias

Seat: TypeAlias = str
SEATS = ("A", "B")
RIVAL = {"A": "B", "B": "A"}

# Who saw something is a string of viewers: the seats, and P for the spectators. The test is `viewer in seen`.
Seen: TypeAlias = str
PUBLIC = "ABP"
PLAYERS = "AB"
NOBODY = ""

Viewer: TypeAlias = str
SPECTATOR = "P"
OMNISCIENT = ""  # the empty string is in every string, so this viewer sees whatever the record names
