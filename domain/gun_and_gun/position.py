"""A Gun and Gun position: two gunners with their guns, decks and voltage.

A gun has three zones: `A.enra` for its ordinary loads, `A.enra.up` for its special bullets, and `A.enra.deck`.
Counters and other marks are facts only while a player has them: `A.burn=2`, `A.enra.down=yes`.
"""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any, Final, NamedTuple, Self

from ..core import position as core
from ..core.position import Value, bag, zone_facts
from ..core.seats import SEATS, Seat
from ..core.zones import Cards, Zone, named

ZONES: Final = ("hand", "voltage", "discard", "field", "set")
DERIVED: Final = ("load", "max", "hit")
HIT_KNOWN: Final = "hit.known"  # derived for a gun whose table has a hole; while it is `no`, `hit` is left at 0
STARTING_LIFE: Final = 30  # GG-2.1.2
BURST_LIFE: Final = 15  # GG-8.3.1
BURN, SHOCK = COUNTERS = ("burn", "shock")
RUNNING: Final = "skill.running"  # how often a continuous skill works, apart from lying face up (GG-14.3)
IN_BURST: Final = "skill.burst"  # a continuous skill was activated under Burst
TALLIES: Final = (*COUNTERS, RUNNING)  # the marks that are counted; any other is there or not
ABILITY_DEEDS: Final = ("ability", "effect")  # a gunner's ability is used by choice, or is triggered
DOWN, SEALED = GUN_MARKS = ("down", "sealed")


class Side:
    """One player's part of the table, apart from the zones. Positions share it, so only a copy is ever changed."""

    __slots__ = (
        "decks",
        "gun_marks",
        "gunner",
        "guns",
        "life",
        "marks",
        "picked",
        "skill",
        "skill_shown",
        "skill_used",
    )

    def __init__(self) -> None:
        self.gunner = self.skill = ""
        self.guns: tuple[str, ...] = ()  # left, right
        self.decks: tuple[str, ...] = ()  # the paths of theirs
        self.skill_used = False  # it lies face up
        self.skill_shown = False  # GG-13.8: it has been face up, so everyone knows it
        self.life = STARTING_LIFE
        self.picked = ""  # a two-set pick that waits for the opponent's
        self.marks: tuple[str, ...] = ()  # each by its fact's path, without the seat; a counter is here once for each
        self.gun_marks: tuple[str, ...] = ()  # those of them that lie on a gun

    def copy(self) -> Side:
        twin = Side()
        twin.gunner, twin.guns, twin.decks, twin.life = self.gunner, self.guns, self.decks, self.life
        twin.skill, twin.skill_used, twin.skill_shown = self.skill, self.skill_used, self.skill_shown
        twin.picked, twin.marks, twin.gun_marks = self.picked, self.marks, self.gun_marks
        return twin

    def key(self) -> Hashable:
        return self.gunner, self.guns, self.skill, self.skill_used, self.skill_shown, self.life, self.picked, self.marks


class Held(NamedTuple):
    """A card whose power is at work. For a bullet, `gun` holds it; for a gun, it is the gun itself."""

    seat: Seat
    card: str
    gun: str = ""
    copy: int = 0  # how many bullets of its name were in that gun before it


class Position(core.Position):
    def __init__(self) -> None:
        super().__init__()
        self.sides: dict[Seat, Side] = dict.fromkeys(SEATS, Side())
        self.mode = ""
        self.first: Seat = ""
        self.clock = 0  # how many turns have begun
        self.done: tuple[tuple[Seat, str, str], ...] = ()  # who did what with which card in this turn (GG-4.4.1)
        self.strangers = ""  # set once a statement has given a player a card of neither of their guns
        self.opening = ""  # the seats whose first turn has not ended
        self.noted: dict[str, Value] = {}

    def copy(self) -> Self:
        twin = super().copy()
        twin.sides, twin.noted, twin.mode, twin.first = self.sides.copy(), self.noted.copy(), self.mode, self.first
        twin.clock, twin.done, twin.strangers, twin.opening = self.clock, self.done, self.strangers, self.opening
        return twin

    def key(self) -> Hashable:
        own = self.mode, self.first, self.clock, bag(self.done), self.strangers, self.opening
        return super().key(), self.sides["A"].key(), self.sides["B"].key(), own

    def change(self, seat: Seat, **fields: Any) -> None:
        self.sides[seat] = side = self.sides[seat].copy()
        for name, value in fields.items():
            setattr(side, name, value)
        if "guns" in fields:
            side.decks = tuple([f"{seat}.{gun}.deck" for gun in side.guns])
        if "marks" in fields:
            side.gun_marks = tuple([mark for mark in side.marks if mark.endswith(GUN_MARKS)])
        self.powers = None

    def set_life(self, seat: Seat, life: int) -> None:
        self.sides[seat] = side = self.sides[seat].copy()
        side.life = life

    def transfer(self, source: str, target: str, cards: Cards) -> None:
        core.Position.transfer(self, source, target, cards)
        if source.endswith((".up", ".field")) or target.endswith((".up", ".field")):
            self.powers = None

    def did(self, seat: Seat, deed: str, card: str) -> None:
        self.done += ((seat, deed, card),)

    def times(self, seat: Seat, deed: str, card: str) -> int:
        if self.reads is not None:
            self.reads.add(f"{seat}.{card}.{deed}")
        return self.done.count((seat, deed, card))

    def played(self, seat: Seat) -> Cards:
        """The cards that a player has activated, or loaded face up, in this turn."""
        self.read(seat, "played")
        return tuple([card for who, deed, card in self.done if who == seat and deed == "play"])

    def _redo(self, seat: Seat, deed: str, card: str, times: int) -> None:
        self.done = tuple([each for each in self.done if each != (seat, deed, card)]) + ((seat, deed, card),) * times

    def used_up(self, seat: Seat) -> list[str]:
        """The cards that work once a game, and have."""
        return [mark.removesuffix(".used") for mark in self.sides[seat].marks if mark.endswith(".used")]

    def marked(self, seat: Seat, mark: str) -> int:
        self.read(seat, mark)
        return self.sides[seat].marks.count(mark)

    def mark(self, seat: Seat, mark: str, count: int = 1) -> None:
        others = [each for each in self.sides[seat].marks if each != mark]
        self.change(seat, marks=tuple(sorted(others + [mark] * count)))

    def is_down(self, seat: Seat, gun: str) -> bool:
        marks = self.sides[seat].gun_marks
        return bool(marks) and f"{gun}.{DOWN}" in marks

    def in_burst(self, seat: Seat) -> bool:
        return self.sides[seat].life <= BURST_LIFE

    def guns(self, seat: Seat) -> list[str]:
        return [f"{seat}.{gun}" for gun in self.sides[seat].guns]

    def decks(self, seat: Seat) -> tuple[str, ...]:
        return self.sides[seat].decks

    def pile(self, place: str) -> Zone:
        """A zone as a record speaks of it: a gun's special bullets are among its loads, each with a `+`."""
        zone, face_up = self.zone(place), self.zones.get(f"{place}.up")
        return zone.adding(tuple([f"+{card}" for card in face_up.cards])) if face_up and face_up.size else zone

    def facts(self) -> dict[str, Value]:
        facts = super().facts() | {"first": self.first or "none"}
        for seat, side in self.sides.items():
            facts |= {f"{seat}.gunner": side.gunner or "none", f"{seat}.guns": side.guns, f"{seat}.life": side.life}
            facts |= {f"{seat}.skill": side.skill or "none", f"{seat}.skill.used": _yes(side.skill_used)}
            for mark in side.marks:
                facts[f"{seat}.{mark}"] = side.marks.count(mark) if mark in TALLIES else "yes"
            for zone in ZONES:
                facts |= zone_facts(f"{seat}.{zone}", self.zone(f"{seat}.{zone}").cards)
            for gun in self.guns(seat):
                facts |= zone_facts(gun, self.pile(gun).cards)
                facts |= {f"{gun}.{name}": self.noted.get(f"{gun}.{name}", 0) for name in DERIVED}
                if known := self.noted.get(f"{gun}.{HIT_KNOWN}"):
                    facts[f"{gun}.{HIT_KNOWN}"] = known
                facts[f"{gun}.fired"] = _yes(self.times(seat, "fire", gun[2:]))
                facts |= zone_facts(f"{gun}.deck", self.zone(f"{gun}.deck").cards)
        return facts

    def derived(self, path: str) -> Value | None:
        return self.noted.get(path, 0)

    def note(self, path: str, value: Value) -> None:
        self.noted[path] = value

    def put(self, path: str, value: str) -> None:
        seat, _, name = path.partition(".")
        if name == "life":
            self.set_life(seat, int(value))
        elif name == "gunner":
            self.change(seat, gunner=value)
        elif name == "guns":
            guns = tuple(value.split(","))
            gone = [[seat, gun] for gun in self.sides[seat].guns if gun not in guns]
            self.zones = {path: zone for path, zone in self.zones.items() if path.split(".")[:2] not in gone}
            marks = tuple(mark for mark in self.sides[seat].marks if [seat, mark.partition(".")[0]] not in gone)
            self.change(seat, guns=guns, marks=marks)
        elif name == "skill.used":
            self.change(seat, skill_used=value == "yes")
        elif name.endswith(".fired"):
            self._redo(seat, "fire", name.removesuffix(".fired"), value == "yes")
        elif name.endswith(".loaded"):
            self._redo(seat, "load", name.removesuffix(".loaded"), int(value))
        elif name == "ability.used":
            for deed in ABILITY_DEEDS:
                self._redo(seat, deed, self.sides[seat].gunner, value == "yes")
        elif name == "played":
            cards = value.split(",") if value != "none" else []
            others = [each for each in self.done if each[:2] != (seat, "play")]
            self.done = (*others, *[(seat, "play", card) for card in cards])
        elif name == "opening":
            self.opening = self.opening.replace(seat, "") + seat * (value == "yes")
        elif name:
            self.mark(seat, name, int(value) if name in TALLIES else value == "yes")
        elif path == "clock":
            self.clock = int(value)
        else:
            if path == "turn":
                self.opening = ""  # nobody knows how many turns a gap has passed over
            super().put(path, value)


def _yes(holds: object) -> str:
    return "yes" if holds else "no"


def as_facing(pile: Zone, cards: Cards) -> Cards:
    """Give its `+` to each name that only a face-up card of this pile can answer to."""
    up = [card for card in pile.sure if card[0] == "+"]
    if not up:
        return cards
    down = Zone(pile.size - len(up), tuple([card for card in pile.sure if card[0] != "+"]))
    # The names that no face-up card has are given their places among the face-down cards first.
    taken = [card for card in named(cards) if card[0] != "+" and f"+{card}" not in up]
    meant: list[str] = []
    for card in cards:
        if f"+{card}" not in up:
            meant.append(card)
        elif down.could_hold((*taken, card)):
            taken.append(card)
            meant.append(card)
        else:
            meant.append(f"+{card}")
    return tuple(meant)


def by_facing(place: str, cards: Cards) -> list[tuple[str, Cards]]:
    """The zones that some cards of a pile lie in."""
    if "+" not in "".join(cards):
        return [(place, cards)] if cards else []
    down = tuple([card for card in cards if card[0] != "+"])
    up = tuple([card[1:] for card in cards if card[0] == "+"])
    return [(zone, part) for zone, part in ((place, down), (f"{place}.up", up)) if part]
