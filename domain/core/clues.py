"""What the rules learn about unseen cards while a move resolves. The identity search holds the record to it."""

from typing import NamedTuple, TypeAlias

from .seats import Seat
from .text import Text
from .zones import Cards


class Pool(NamedTuple):
    """The unknown cards that have been laid out for a seat come from these."""

    seat: Seat
    cards: Cards


class Only(NamedTuple):
    """The unknown cards that have just arrived in a zone are among these."""

    zone: str
    cards: frozenset[str]
    rule: str = ""
    why: Text | None = None


class Lacks(NamedTuple):
    """A zone does not hold this card now."""

    zone: str
    card: str
    rule: str
    why: Text


class Holds(NamedTuple):
    """A zone holds these cards now."""

    zone: str
    cards: Cards


class Identified(NamedTuple):
    """The card that this seat has moved under a label, such as `?a`, was this one."""

    seat: Seat
    label: str
    card: str


Clue: TypeAlias = Pool | Only | Lacks | Holds | Identified
