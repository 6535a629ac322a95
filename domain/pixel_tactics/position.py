"""A Pixel Tactics position: two units, their reserves, and the clock of rounds, waves and turns."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Final, NamedTuple, Self

from mypy_extensions import mypyc_attr

from ..core import position as core
from ..core.events import Event
from ..core.position import Value, bag, zone_facts
from ..core.seats import SEATS, Seat
from ..core.zones import Cards
from .grid import PLACES, ROWS, UNIT, Who, either_side

ZONES: Final = ("hand", "deck", "discard", "reserve")
SLOTS: Final = tuple(PLACES)
DERIVED: Final = ("attack", "life", "keywords")


@mypyc_attr(allow_interpreted_subclasses=True)
class Piece:
    """A hero, a leader or a corpse."""

    def __init__(self, who: Who, owner: Seat) -> None:
        self.id = who.id
        self.card = who.card
        self.owner = owner
        self.damage = self.markers = 0
        self.corpse = False
        self.inert = False  # a corpse, unless a power makes it count as a hero
        self.face_down = ""  # of a corpse that was never shown: the zone that holds its card
        # As the rules last worked them out; boards read these.
        self.attack = self.life = 0
        self.keywords: tuple[str, ...] = ()
        # What a statement added, for the effect of a card without data.
        self.extra_attack = self.extra_life = 0
        self._be(who)

    def stand(self, slot: str) -> None:
        self._be(Who(slot, self.card, self.id))

    def _be(self, who: Who) -> None:
        self.who = who
        self.slot = who.slot
        self.place = place = PLACES[who.slot]
        self.seat = place.seat
        self.row = place.row
        self.leader = not place.rank

    @property
    def hero(self) -> bool:
        return not (self.leader or self.inert)

    def copy(self) -> Piece:
        twin = Piece(self.who, self.owner)
        twin.damage, twin.markers, twin.corpse, twin.inert = self.damage, self.markers, self.corpse, self.inert
        twin.attack, twin.life, twin.keywords = self.attack, self.life, self.keywords
        twin.face_down, twin.extra_attack, twin.extra_life = self.face_down, self.extra_attack, self.extra_life
        return twin

    def key(self) -> Hashable:
        return self.who, self.owner, self.damage, self.markers, self.corpse, self.extra_attack, self.extra_life


@dataclass(frozen=True, slots=True)
class Operation:
    seat: Seat
    card: str
    markers: int


class Held(NamedTuple):
    """A card that has no place in a unit: an order being resolved, or a trap."""

    seat: Seat
    card: str


class Token(NamedTuple):
    """What a card has done for good, which players would mark with a token. It is on a seat or a piece's id."""

    kind: str
    on: str
    value: str = ""


# The kinds of mark: the hand lies open; the corpses count as heroes; a card was given away; a hero keeps a row's power.
OPEN_HAND, UNDEAD, GAVE, POWER_ROW = "open-hand", "undead", "gave", "power-row"


class Position(core.Position):
    def __init__(self) -> None:
        super().__init__()
        self.round = 0  # 0 until both leaders are shown
        self.wave = 0
        self.first: Seat = ""
        self.ceasefire = False
        self.between_turns = False
        self.actions = 0
        self.order_actions = 0  # further actions, good only for orders, operations and traps
        self.grid: dict[str, Piece] = {}
        self.operations: tuple[Operation, ...] = ()  # the traps of a reserve are its zone
        self.acted: tuple[int, ...] = ()  # who has taken an action in this wave
        self.recruited: tuple[int, ...] = ()  # in this turn
        self.revived: tuple[int, ...] = ()  # in this turn
        self.plays: tuple[Event, ...] = ()  # this turn's orders, operations and traps
        self.history: tuple[Event, ...] = ()  # this wave's deeds and damage, for cards that look back
        self.marks: tuple[Token, ...] = ()
        self.last_id = 0

    def copy(self) -> Self:
        twin = super().copy()
        twin.grid = {slot: piece.copy() for slot, piece in self.grid.items()}
        twin.round, twin.wave, twin.first, twin.ceasefire = self.round, self.wave, self.first, self.ceasefire
        twin.between_turns, twin.actions, twin.order_actions = self.between_turns, self.actions, self.order_actions
        twin.operations, twin.marks, twin.last_id = self.operations, self.marks, self.last_id
        twin.acted, twin.recruited, twin.revived = self.acted, self.recruited, self.revived
        twin.plays, twin.history = self.plays, self.history
        return twin

    def key(self) -> Hashable:
        clock = self.round, self.wave, self.first, self.ceasefire, self.between_turns, self.actions, self.order_actions
        lists = self.operations, self.marks, self.acted, self.recruited, self.revived, self.plays, self.history
        return super().key(), clock, frozenset([piece.key() for piece in self.grid.values()]), *map(bag, lists)

    def marked(self, kind: str, on: str) -> bool:
        return bool(self.marks) and any(mark.kind == kind and mark.on == on for mark in self.marks)

    def unmark(self, kind: str, *on: str) -> None:
        self.marks = tuple([mark for mark in self.marks if not (mark.kind == kind and mark.on in on)])

    def power_row(self, piece: Piece) -> int:
        """The row whose power a hero has been given. It is -1 if its power follows where it stands."""
        for mark in self.marks:
            if mark.kind == POWER_ROW and mark.on == str(piece.id):
                return ROWS.index(mark.value)
        return -1

    def give_power(self, piece: Piece, row: str) -> None:
        self.unmark(POWER_ROW, str(piece.id))
        self.marks += (Token(POWER_ROW, str(piece.id), row),)

    @property
    def clock(self) -> int:
        """The number of the wave, counted through the game."""
        return 3 * self.round + self.wave

    def so_far(self) -> tuple[Event, ...]:
        """What has happened in this wave, for a card that looks back."""
        self.read("history")
        return self.history

    def pieces(self) -> list[Piece]:
        return [self.grid[slot] for slot in SLOTS if slot in self.grid]

    def find(self, who: Who) -> Piece | None:
        if (piece := self.grid.get(who.slot)) and piece.id == who.id:
            return piece
        return next((piece for piece in self.grid.values() if piece.id == who.id), None)

    def empty_slots(self, seat: Seat) -> list[str]:
        return [slot for slot in UNIT[seat] if slot not in self.grid]

    def slots_named(self, word: str) -> list[str]:
        """The slots that a word can stand for: `B.v2`, `v2`, `B.knight` or `knight`."""
        if word in PLACES:
            return [word]
        if f"A.{word}" in PLACES:
            return either_side(word)
        seat, _, card = word.rpartition(".")
        return [piece.slot for piece in self.pieces() if piece.card == card and seat in ("", piece.seat)]

    def in_melee(self, piece: Piece) -> bool:
        """PT-4.8.3.1, PT-4.8.3.4: nothing living stands in front of it."""
        grid = self.grid
        for slot in piece.place.ahead:  # noqa: SIM110 - three times as fast as all()
            if slot in grid and not grid[slot].inert:
                return False
        return True

    def forerunner(self, piece: Piece) -> Piece | None:
        """PT-6.4.1."""
        return self._hero_in(piece.place.ahead[0]) if piece.place.ahead else None

    def supporter(self, piece: Piece) -> Piece | None:
        """PT-6.4.2."""
        return self._hero_in(piece.place.behind)

    def _hero_in(self, slot: str) -> Piece | None:
        return self.grid[slot] if slot in self.grid and self.grid[slot].hero else None

    def begin_turn(self, seat: Seat, actions: int) -> None:
        self.turn, self.actions, self.order_actions = seat, actions, 0
        self.recruited = self.revived = self.plays = ()
        self.between_turns = False

    def spend(self, actions: int, order_actions: int, actors: tuple[int, ...]) -> None:
        self.actions -= actions
        self.order_actions -= order_actions
        self.acted += actors

    def spent(self, piece: Piece) -> bool:
        return piece.id in self.acted or piece.id in self.recruited or piece.id in self.revived

    def new(self, slot: str, card: str) -> Who:
        return Who(slot, card, self.last_id + 1)

    def enter(self, who: Who, owner: Seat, attack: int = 0, life: int = 0) -> Piece:
        piece = self.grid[who.slot] = Piece(who, owner)
        piece.attack, piece.life = attack, life
        self.last_id = who.id
        self.powers = None
        return piece

    def lay(self, piece: Piece, *, corpse: bool = True) -> None:
        piece.corpse, piece.inert = corpse, corpse and not self.marked(UNDEAD, piece.seat)

    def lay_all(self) -> None:
        for piece in self.grid.values():
            self.lay(piece, corpse=piece.corpse)

    def leave(self, slot: str) -> None:
        if not self.grid.pop(slot).inert:
            self.powers = None

    def receive(self, path: str, cards: Cards) -> None:
        """Cards come from the table into a zone; on top, if it is a deck."""
        zone = self.zone(path)
        self.zones[path] = zone.stacking(cards) if path.endswith("deck") else zone.adding(cards)

    def mark(self, seat: Seat, card: str, markers: int | None) -> None:
        """Set the markers on an operation, placing it if need be. None takes it away."""
        found = [index for index, op in enumerate(self.operations) if (op.seat, op.card) == (seat, card)]
        index = found[0] if found else len(self.operations)
        marked = () if markers is None else (Operation(seat, card, markers),)
        self.operations = self.operations[:index] + marked + self.operations[index + 1 :]
        self.powers = None

    def reserve(self, seat: Seat) -> Cards:
        return tuple(op.card for op in self.operations if op.seat == seat) + self.zone(f"{seat}.reserve").cards

    def census(self, seat: Seat) -> Cards:
        placed = [piece.card for piece in self.pieces() if piece.owner == seat and not piece.face_down]
        cards = [*super().census(seat), *placed, *(op.card for op in self.operations if op.seat == seat)]
        cards += [card for kind, giver, card in self.marks if kind == GAVE and giver == seat]
        for card in [card for kind, giver, card in self.marks if kind == GAVE and giver != seat]:
            if card in cards or "?" in cards:
                cards.remove(card if card in cards else "?")
        return tuple(cards)

    def facts(self) -> dict[str, Value]:
        facts = super().facts()
        facts |= {"round": self.round, "wave": ROWS[self.wave], "first": self.first or "none"}
        facts["actions"] = self.actions + self.order_actions
        for seat in SEATS:
            for zone in ZONES:
                path = f"{seat}.{zone}"
                facts |= zone_facts(path, self.reserve(seat) if zone == "reserve" else self.zone(path).cards)
            if aside := self.zone(f"{seat}.aside").cards:
                facts[f"{seat}.aside"] = aside
            for slot in UNIT[seat]:
                facts |= self._slot_facts(slot)
        return facts | {f"{op.seat}.{op.card}.markers": op.markers for op in self.operations}

    def _slot_facts(self, slot: str) -> dict[str, Value]:
        piece = self.grid.get(slot)
        if piece is None:
            return {slot: "empty"}
        corpse = "corpse" if piece.card == "?" else f"corpse:{piece.card}"
        facts: dict[str, Value] = {slot: corpse if piece.corpse else piece.card, f"{slot}.damage": piece.damage}
        if piece.inert:
            return facts
        if self.marks and not piece.corpse and (row := self.power_row(piece)) >= 0:
            facts[f"{slot}.power"] = ROWS[row]
        facts |= {f"{slot}.{name}": getattr(piece, name) for name in DERIVED}
        facts[f"{slot}.acted"] = "yes" if self.spent(piece) else "no"
        return facts | ({f"{slot}.markers": piece.markers} if piece.leader else {})

    def note(self, path: str, value: Value) -> None:
        slot, _, name = path.rpartition(".")
        setattr(self.grid[slot], name, value)

    def put(self, path: str, value: str) -> None:
        slot, _, name = path.rpartition(".")
        if path in PLACES:
            self._put_card(path, value)
        elif slot in PLACES and name == "acted":
            id = self.grid[slot].id
            self.recruited = tuple(other for other in self.recruited if other != id)
            self.revived = tuple(other for other in self.revived if other != id)
            self.acted = tuple(other for other in self.acted if other != id) + ((id,) if value == "yes" else ())
        elif slot in PLACES and name in ("recruited", "revived"):
            id = self.grid[slot].id
            others = [other for other in (self.recruited if name == "recruited" else self.revived) if other != id]
            setattr(self, name, (*others, id) if value == "yes" else tuple(others))
        elif slot in PLACES and name == "power":
            self.give_power(self.grid[slot], value)
        elif slot in PLACES:
            setattr(self.grid[slot], name, int(value))
        elif name == "markers":
            self.mark(path[0], slot[2:], None if value == "none" else int(value))
        elif path == "round":
            self.round, self.ceasefire = int(value), value == "1"
        elif path == "wave":
            self.wave = ROWS.index(value)
        elif path == "actions":
            self.actions, self.order_actions = int(value), 0
        else:
            super().put(path, value)

    def _put_card(self, slot: str, value: str) -> None:
        old = self.grid.get(slot)
        state, _, card = value.rpartition(":")
        corpse = "corpse" in (state, card)
        if card == "corpse":
            card = old.card if old else "?"
        if card == "empty":
            self.grid.pop(slot, None)
        elif not old or (old.card, old.corpse) != (card, corpse):
            owner = old.owner if old and old.card == card else slot[0]
            piece = self.enter(self.new(slot, card), owner)
            self.lay(piece, corpse=corpse)
            if piece.leader and self.marks:
                self.unmark(UNDEAD, *SEATS)  # until the rules look at the new leader
                self.lay_all()
