"""The four types of card: gunners, skills, guns and deck cards."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import ClassVar, Final, Literal, TypeAlias

from ..core import powers as core
from ..core.moves import Unreadable
from ..core.powers import Entry, Power, ability
from ..core.text import say
from ..core.vocabulary import Amount
from ..core.wording import Name
from .abilities import ACTION, BULLET, FUNCTION, KINDS, REACTION, Activated, HandSize, Overclock, Proviso, Row
from .position import STARTING_LIFE

Checked: TypeAlias = Literal["full", "part", "none"]


class Card(core.Card):
    """`checked` is how much of its data a second source confirms."""

    def __init__(
        self, name: str, powers: Mapping[str, Power | None], ja: str, ko: str, checked: Checked, id: str = ""
    ) -> None:
        self.checked = checked
        super().__init__(id or _id_of(name), Name(name, ko, ja), powers)
        self.in_deck = False
        self.public = self.kind in ("gunner", "gun")

    @property
    def ja(self) -> str:
        return self.sides[""].ja

    def _entry(self, **values: object) -> Entry:
        return {"name": self.name, **values, "checked": self.checked, **self.powers}

    def power_label(self, place: str) -> str:
        return "" if place in (self.kind, "ability") else place

    def move(self, power: Power) -> str:
        """A move in which this power is at work."""
        raise NotImplementedError

    def example(self, place: str) -> str:
        """An `answer` that begins with a move is the whole line. A reaction's own clauses begin with its seat too."""
        answer, move = self.powers[place].answer, self.move(self.powers[place])
        if re.match("B fire" if "react" in move.split() else "[AB] (draw|play|load|fire|skill|end)", answer):
            return answer
        return f"{move}; {answer}" if answer else move


class Gunner(Card):
    """A `hand_size` of None is X, which its ability gives."""

    kind: ClassVar[str] = "gunner"

    def __init__(
        self,
        name: str,
        ability: Power | None,
        *,
        speed: int,
        hand_size: int | None,
        life: int = STARTING_LIFE,
        ja: str = "",
        ko: str = "",
        checked: Checked = "none",
        id: str = "",
    ) -> None:
        super().__init__(name, {"ability": ability}, ja, ko, checked, id)
        self.ability = ability
        self.speed = speed
        self.hand_size = hand_size
        self.life = life

    @classmethod
    def of(cls, id: str, entry: Entry) -> Card:
        if entry["hand_size"] is None and not ability(entry.get("ability"), HandSize):
            hint = say("Write {}", 'ability = { like = "acht.ability" }')
            raise Unreadable("a hand size of X needs an ability that gives it", hint=hint)
        return Gunner(id=id, **_with(entry, "ability", "ability"))

    def entry(self) -> Entry:
        return self._entry(speed=self.speed, hand_size=self.hand_size, life=self.life)

    def numbers(self) -> dict[str, int | str]:
        hand_size = "X" if self.hand_size is None else self.hand_size
        return {"kind": self.kind, "speed": self.speed, "hand_size": hand_size, "life": self.life}

    def move(self, power: Power) -> str:
        return "A ability" if ability(power, Activated) else "A end"


class Skill(Card):
    """A `volt` of None is X, which the player names. `burst_volt` is its cost under Burst, where that differs.

    One that `reacts` is activated as a reaction, and never in its player's own time (GG-14.1).
    """

    kind: ClassVar[str] = "skill"

    def __init__(
        self,
        name: str,
        gunner: str,
        power: Power,
        *,
        volt: int | None,
        burst_volt: int | None = None,
        per_turn: int = 0,
        reacts: bool = False,
        ja: str = "",
        ko: str = "",
        checked: Checked = "none",
        id: str = "",
    ) -> None:
        super().__init__(name, {"skill": power}, ja, ko, checked, id)
        self.reacts = reacts
        self.gunner = gunner
        self.power = power
        self.volt = volt
        self.burst_volt = burst_volt
        self.per_turn = per_turn

    @classmethod
    def of(cls, id: str, entry: Entry) -> Card:
        if not entry.get("skill"):
            raise Unreadable("`{}` is missing", "skill", hint=say("Write {}", 'skill = { like = "CARD.PLACE" }'))
        return Skill(id=id, **_with(entry, "skill", "power"))

    def entry(self) -> Entry:
        costs = {"volt": self.volt, "burst_volt": self.burst_volt, "per_turn": self.per_turn}
        return self._entry(gunner=self.gunner, reacts=self.reacts, **costs)

    def cost(self, *, burst: bool) -> int | None:
        return self.burst_volt if burst and self.burst_volt is not None else self.volt

    def numbers(self) -> dict[str, int | str]:
        numbers = {"kind": self.kind, "gunner": self.gunner, "volt": "X" if self.volt is None else self.volt}
        burst = {} if self.burst_volt is None else {"burst_volt": self.burst_volt}
        timing = {"timing": REACTION} if self.reacts else {}
        return numbers | burst | timing | ({"per_turn": self.per_turn} if self.per_turn else {})

    def move(self, power: Power) -> str:
        return f"B fire enra; A react {self.id}" if self.reacts else f"A skill {self.id}"


class Gun(Card):
    """`hits` is its table: the HIT for each load count. `rows` are the powers that hold its rows' extra effects.

    A HIT of None is one that the data lacks; `reported` are the values that the sources disagree on.
    `unplayed` are the cards of its deck whose `lasting` abilities work from the hand or the deck.
    """

    kind: ClassVar[str] = "gun"

    def __init__(
        self,
        name: str,
        title: str = "",
        ability: Power | None = None,
        *,
        style: str,
        weight: int,
        load_limit: int,
        max_load: int,
        hits: Mapping[int, int | None],
        reported: tuple[int, ...] = (),
        unplayed: tuple[str, ...] = (),
        ja: str = "",
        ko: str = "",
        checked: Checked = "none",
        id: str = "",
        **rows: Power,
    ) -> None:
        super().__init__(name, {"ability": ability, **rows}, ja, ko, checked, id)
        self.title = title
        self.ability = ability
        self.style = style
        self.weight = weight
        self.load_limit = load_limit
        self.max_load = max_load
        self.hits = hits
        self.reported = reported
        self.unplayed = unplayed

    @classmethod
    def of(cls, id: str, entry: Entry) -> Card:
        hits = {int(key[4:]): hit for key, hit in entry.items() if key.startswith("hit.")}
        rest = {key: value for key, value in entry.items() if not key.startswith("hit.")}
        return Gun(id=id, hits=dict(sorted(hits.items())), **_with(rest, "class", "style"))

    def entry(self) -> Entry:
        values: Entry = {
            "class": self.style,
            "weight": self.weight,
            "load_limit": self.load_limit,
            "max_load": self.max_load,
        }
        values |= {f"hit.{load}": hit for load, hit in self.hits.items()}
        return self._entry(title=self.title, reported=self.reported, unplayed=self.unplayed, **values)

    def amounts(self) -> dict[str, Amount]:
        """A row that is missing between two others is a value that the data lacks."""
        loads = range(min(self.hits, default=1), max(self.hits, default=0) + 1)
        own = {key: value for key, value in super().amounts().items() if not key.startswith("hit.")}
        return own | {f"hit.{load}": self.hits.get(load) for load in loads}

    @property
    def names(self) -> tuple[str, ...]:
        """A gun also goes by its English name with its title, and by the last word of its other names."""
        side = self.sides[""]
        titled = (f"{side.en}, {self.title}",) if self.title else ()
        return tuple(
            dict.fromkeys((*super().names, *titled, *[full.split()[-1] for full in (side.ja, side.ko) if full]))
        )

    def name_in(self, language: str, place: str = "") -> str:
        name = super().name_in(language, place)
        return name if language == "en" else name.rpartition(" ")[2]

    def row(self, load: int) -> int:
        """The row that a load count fires with (GG-7.2.3, GG-7.2.4); 0 below the table."""
        row = min(load, self.max_load)
        while row > 0 and row not in self.hits:
            row -= 1
        return max(row, 0)

    def extra(self, row: int) -> Row | None:
        for power in self.powers.values():
            for each in power.abilities:
                if isinstance(each, Row) and each.load == row:
                    return each
        return None

    def numbers(self) -> dict[str, int | str]:
        numbers: dict[str, int | str] = {"kind": self.kind, "class": self.style, "weight": self.weight}
        numbers |= {"load_limit": self.load_limit, "max_load": self.max_load}
        return numbers | {f"hit.{load}": "?" if hit is None else hit for load, hit in self.hits.items()}

    def move(self, power: Power) -> str:
        return f"A fire {self.id}"


class DeckCard(Card):
    """`extra_load` is an extra cost, paid from its own gun. A `shared` name is also on a card of another deck.

    `limit` is the Limit keyword (GG-14.7). A bullet `by_effect` cannot be loaded face up by the load action.
    """

    def __init__(
        self,
        name: str,
        gun: str,
        power: Power | None,
        *,
        copies: int,
        cost: int = 0,
        extra_load: int = 0,
        per_turn: int = 0,
        limit: bool = False,
        by_effect: bool = False,
        only: Proviso | None = None,
        shared: bool = False,
        ja: str = "",
        ko: str = "",
        checked: Checked = "none",
        id: str = "",
    ) -> None:
        plain = _id_of(name)
        super().__init__(name, {self.kind: power}, ja, ko, checked, id or (f"{plain}-{gun}" if shared else plain))
        self.in_deck = True
        self.shared = plain if shared else ""
        self.gun = gun
        self.power = power
        self.copies = copies
        self.cost = cost
        self.extra_load = extra_load
        self.limit = limit
        self.by_effect = by_effect
        self.only = only
        self.per_turn = per_turn

    @classmethod
    def of(cls, id: str, entry: Entry) -> Card:
        return cls(id=id, **_with(entry, cls.kind, "power"))

    def entry(self) -> Entry:
        costs = {"copies": self.copies, "cost": self.cost, "extra_load": self.extra_load, "per_turn": self.per_turn}
        flags = {"limit": self.limit, "by_effect": self.by_effect, "shared": bool(self.shared)}
        return self._entry(gun=self.gun, **costs, **flags) | ({"only": self.only} if self.only else {})

    def can_be(self, kind: str) -> bool:
        """A declared card whose kind is not given may be of any."""
        return self.kind in (kind, "")

    def numbers(self) -> dict[str, int | str]:
        numbers: dict[str, int | str] = {"kind": self.kind, "gun": self.gun, "cost": self.cost, "copies": self.copies}
        if self.limit or ability(self.power, Overclock):
            numbers["keyword"] = "limit" if self.limit else "overclock"
        return numbers | {name: getattr(self, name) for name in ("extra_load", "per_turn") if getattr(self, name)}

    def move(self, power: Power) -> str:
        moves = {REACTION: f"B fire enra; A react {self.id}", BULLET: f"A load {self.gun} +{self.id}"}
        return moves.get(self.kind, f"A play {self.id}")


class Action(DeckCard):
    kind: ClassVar[str] = ACTION


class Function(DeckCard):
    kind: ClassVar[str] = FUNCTION


class Reaction(DeckCard):
    kind: ClassVar[str] = REACTION


class Bullet(DeckCard):
    kind: ClassVar[str] = BULLET


def _with(entry: Entry, key: str, parameter: str) -> Entry:
    """An entry as the arguments of a card, which has another name for one of them."""
    return {each: value for each, value in entry.items() if each != key} | {parameter: entry.get(key)}


def _id_of(name: str) -> str:
    return re.sub(r"\W+", "-", re.sub(r"['\[\]]", "", name.lower().replace("&", "and"))).strip("-")


BLANK: Final = Gunner("Blank", None, speed=0, hand_size=3)


def declare(id: str, name: str, numbers: Mapping[str, str]) -> Card:
    """A deck card without data."""
    kind, cost = numbers.get("kind", ""), numbers.get("cost", "0")
    if not numbers.keys() <= {"kind", "cost", "gun"} or (kind and kind not in KINDS) or not cost.isdigit():
        hint = say("The kind is one of: {:list}", KINDS)
        raise Unreadable("a declared card may have kind=KIND, cost=N and gun=GUN", hint=hint)
    made = next(each for each in (DeckCard, Action, Function, Reaction, Bullet) if each.kind == kind)
    card = made(name, numbers.get("gun", ""), None, copies=0, cost=int(cost), id=id)
    card.declared = True
    return card
