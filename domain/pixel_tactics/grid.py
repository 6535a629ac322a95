"""The slots of the two units, and how they lie towards one another."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from ..core.seats import RIVAL, SEATS, Seat

ROWS: Final = ("vanguard", "flank", "rear")
VANGUARD, FLANK, REAR = range(3)
LAYOUT: Final = (("v1", "v2", "v3"), ("f1", "leader", "f3"), ("r1", "r2", "r3"))
SLOT_NAMES: Final = tuple(name for row in LAYOUT for name in row)


@dataclass(frozen=True, slots=True)
class Who:
    """A card in a unit, as an event names it. `id` follows it from slot to slot."""

    slot: str
    card: str
    id: int

    @property
    def seat(self) -> Seat:
        return self.slot[0]


class Place(NamedTuple):
    seat: Seat
    row: int
    column: int  # 0 is the owner's left
    ahead: tuple[str, ...]  # the slots in front, nearest first
    behind: str
    rank: int  # PT-8.10: the leader, then vanguard to rear and left to right


PLACES: Final = {
    f"{seat}.{name}": Place(
        seat,
        row,
        column,
        tuple(f"{seat}.{LAYOUT[front][column]}" for front in reversed(range(row))),
        f"{seat}.{LAYOUT[row + 1][column]}" if row < REAR else "",
        0 if name == "leader" else 1 + 3 * row + column,
    )
    for seat in SEATS
    for row, names in enumerate(LAYOUT)
    for column, name in enumerate(names)
}
UNIT: Final = {seat: tuple(f"{seat}.{name}" for name in SLOT_NAMES) for seat in SEATS}
LEADER_SLOT: Final = {seat: f"{seat}.leader" for seat in SEATS}

# Rows and columns as `choose` names them: `B.rear`, `A.1`.
ROW_SLOTS: Final = {f"{seat}.{ROWS[row]}": UNIT[seat][3 * row : 3 * row + 3] for seat in SEATS for row in range(3)}
COLUMN_SLOTS: Final = {f"{seat}.{column + 1}": UNIT[seat][column::3] for seat in SEATS for column in range(3)}


def facing(column: str) -> str:
    """PT-2.2.6: one player's left column faces the other's right."""
    return f"{RIVAL[column[0]]}.{4 - int(column[2])}"


def either_side(word: str) -> list[str]:
    return [f"{seat}.{word}" for seat in SEATS]
