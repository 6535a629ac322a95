"""The fact paths of Pixel Tactics, and the position that `set` starts from."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress

from ..core import facts as core
from ..core.clues import Pool
from ..core.definition import first_player
from ..core.engine import Halt
from ..core.event_values import OngoingEffect
from ..core.events import CardsPlaced, FactSet
from ..core.facts import COUNT, NUMBER, OTHER, ZONE, Kind, lies_elsewhere
from ..core.moves import Clause, Fact, Unreadable, ambiguous, facts_in
from ..core.position import Value
from ..core.powers import Power
from ..core.seats import PUBLIC, SEATS, Seen
from ..core.text import say
from ..core.vocabulary import calls_in
from ..core.zones import UNKNOWN, Cards, unknown
from . import setup, turns
from .abilities import BLANK
from .actions.plays import TIME_MARKERS
from .events.clock import WaveBegan
from .grid import LEADER_SLOT, PLACES, ROWS
from .piles import hand_seen
from .play import PixelTactics
from .position import ZONES, Piece
from .values import life, strength
from .vocabulary import forces

GAME_PATHS: dict[str, Kind] = {"round": NUMBER, "wave": ROWS, "first": SEATS, "actions": NUMBER}
SLOT_PATHS: dict[str, Kind] = {
    "": OTHER,
    "damage": NUMBER,
    "attack": NUMBER,
    "life": NUMBER,
    "markers": NUMBER,
    "acted": ("yes", "no"),
    "recruited": ("yes", "no"),
    "revived": ("yes", "no"),
    "effects": OTHER,
    "keywords": OTHER,
    "power": ROWS,
}
# How long the effect of each word lasts, where that is not this wave, and how many waves ahead that is.
_DURATIONS: dict[object, tuple[str, int]] = {
    forces.may_enlist: ("hero", 0),
    forces.through_own_next_turn: ("next-turn", 1),
    forces.on_rival_through_next_wave: ("next-wave", 1),
}


def _is_unnamed(fact: Fact) -> bool:
    return fact.path in PLACES and fact.values == (UNKNOWN,)


def _can_have(piece: Piece, name: str, value: str) -> bool:
    if name in ("recruited", "revived"):
        return value == "no" or piece.hero
    if name == "acted":
        return value == "no" or not piece.inert
    return not piece.corpse or (name in ("damage", "markers") and value == "0")


class Facts(core.Facts[PixelTactics]):
    def start(self, headers: Mapping[str, Clause]) -> None:
        self.pools = {seat: setup.pool(self.engine, headers, seat) for seat in SEATS}
        first = first_player(headers) or "A"
        for path, value in {"round": "2", "first": first, "turn": first}.items():
            self.engine.emit(FactSet(path, value))
        for seat in SEATS:
            self.engine.emit(FactSet(LEADER_SLOT[seat], BLANK.id))
            self.place(f"{seat}.hand", unknown(3))
            self.place(f"{seat}.deck", unknown(10))

    def started(self) -> None:
        engine, position = self.engine, self.engine.position
        if "turn" not in self.stated and position.turn != position.first:
            engine.emit(FactSet("turn", position.first))
        if "actions" not in self.stated and position.turn:
            engine.emit(FactSet("actions", str(turns.turn_of(engine, position.turn).actions)))
        engine.watch()
        for seat in SEATS:
            placed = position.census(seat)
            engine.clue(Pool(seat, tuple(card for card in self.pools[seat] if card not in placed)))

    def state(self, clause: Clause, facts: Sequence[Fact] | None = None) -> None:
        if clause.word == "set":  # a hero that need not be named is a stand-in, as an unnamed leader is
            given = facts_in(clause) if facts is None else facts
            facts = [each._replace(values=(BLANK.id,)) if _is_unnamed(each) else each for each in given]
        super().state(clause, facts)
        position = self.engine.position
        if (position.round or position.grid) and not position.grid.keys() >= {*LEADER_SLOT.values()}:
            hint = say("State both, as in A.leader=knight B.leader=mystic, or begin the record with `set`")
            raise Unreadable("the leaders have not both been picked", at=clause, hint=hint)

    def fresh_turn(self, stated: set[str]) -> None:
        engine, position = self.engine, self.engine.position
        actions = position.actions
        for piece in position.pieces():
            if position.spent(piece) and f"{piece.slot}.acted" not in stated:
                engine.emit(FactSet(f"{piece.slot}.acted", "no"))
        if position.turn:
            engine.emit(turns.turn_of(engine, position.turn))
        if "actions" in stated:
            engine.emit(FactSet("actions", str(actions)))

    def restated(self, paths: set[str]) -> None:
        engine, position = self.engine, self.engine.position
        if paths & {"round", "wave"}:
            passed = dict.fromkeys(("wave", "next-wave", "next-turn"), position.clock - 1)
            turns.lapse(engine, passed | {"round": position.round - 1})
            acted = [piece.slot for piece in position.pieces() if piece.id in position.acted]
            engine.emit(WaveBegan(ROWS[position.wave]))  # so that no card looks back into another wave
            for slot in acted:
                if f"{slot}.acted" in paths or "turn" not in paths:
                    engine.emit(FactSet(f"{slot}.acted", "yes"))
        # A leader that fell by a miscount did not fall. One that should have fallen waits for the next check.
        recounted = any(path.startswith(tuple(LEADER_SLOT.values())) for path in paths)
        if position.winner and recounted and "winner" not in paths:
            engine.emit(FactSet("winner", "none"))
            with suppress(Halt):
                turns.take_casualties(engine, [piece for piece in position.pieces() if piece.leader])
                if position.between_turns:
                    turns.after_casualties(engine)

    def locate(self, path: str) -> tuple[str, Kind] | None:
        if path in GAME_PATHS:
            return path, GAME_PATHS[path]
        seat, name, rest = [*path.split(".", 2), "", ""][:3]
        if seat not in SEATS:
            return None
        if (name, rest) == ("effects", ""):
            return path, OTHER
        if (name, rest) == ("aside", ""):
            return path, ZONE
        if name in ZONES:
            return (path, COUNT if rest else ZONE) if rest in ("", "count") else None
        slots = self.engine.position.slots_named(f"{seat}.{name}")
        if rest not in SLOT_PATHS or not (slots or name in self.engine.rules.cards):
            return None
        if len(slots) > 1:
            raise ambiguous(path, slots)
        in_reserve = rest == "markers" and name in self.engine.position.reserve(seat)
        return (path if in_reserve or not slots else f"{slots[0]}.{rest}".rstrip(".")), SLOT_PATHS[rest]

    def current(self) -> dict[str, Value]:
        """With what a board does not show."""
        position, unlisted = self.engine.position, dict[str, Value]()
        for piece in position.pieces():
            for name, ids in (("recruited", position.recruited), ("revived", position.revived)):
                unlisted[f"{piece.slot}.{name}"] = "yes" if piece.id in ids else "no"
        for place in (*SEATS, *position.grid):
            unlisted[f"{place}.effects"] = tuple([effect.card for effect in self.effects(place)])
        return unlisted | super().current()

    def effects(self, place: str) -> list[OngoingEffect]:
        position = self.engine.position
        key = place if place in SEATS else str(position.grid[place].id)
        return [each for each in position.lasting if key in (each.targets or (each.seat,))]

    def left_by(self, power: Power, place: str) -> OngoingEffect:
        position, calls = self.engine.position, list(calls_in(power.abilities))
        until, ahead = next((_DURATIONS[call.maker] for call in calls if call.maker in _DURATIONS), ("wave", 0))
        unaimed = [call.maker for call in calls if not (call.args or call.keywords)]
        on_nobody = until == "next-wave" or forces.for_this_wave in unaimed
        if on_nobody != (place in SEATS):
            raise lies_elsewhere(power, place[0] if on_nobody else f"{place[0]}.v1")
        targets = () if on_nobody else (str(position.grid[place].id),)
        return OngoingEffect(power.key, power.card, place[0], until, position.clock + ahead, targets)

    def seen(self, path: str) -> Seen:
        zone = path[2:]
        if zone == "hand":
            return hand_seen(self.engine, path[0])
        return path[0] if zone.startswith(("deck", "reserve", "chosen", "face-down")) else PUBLIC

    def face_up(self, path: str, card: str) -> bool:
        return path.endswith("reserve") and bool(getattr(self.engine.rules.cards.get(card), "operation", None))

    def contents(self, path: str) -> Cards:
        return self.engine.position.reserve(path[0]) if path.endswith("reserve") else super().contents(path)

    def witness(self, path: str, cards: Cards) -> None:
        face_up = [op.card for op in self.engine.position.operations if f"{op.seat}.reserve" == path]
        super().witness(path, tuple(card for card in cards if card not in face_up))

    def matches(self, expected: str, actual: str) -> bool:
        if expected == "corpse" or (actual == "corpse" and expected.startswith("corpse:")) or expected == "corpse:?":
            return actual.startswith("corpse")
        return expected == actual or (expected == "?" and actual != "empty" and not actual.startswith("corpse"))

    def rank(self, fact: Fact) -> int:
        # Cards first, then what is on them; attack and life last, because they depend on all the rest.
        return fact.path.count(".") + fact.path.endswith((".attack", ".life", ".recruited", ".revived"))

    def place(self, path: str, cards: Cards) -> None:
        if not path.endswith("reserve"):
            return super().place(path, cards)
        engine, seat = self.engine, path[0]
        before = [op.card for op in engine.position.operations if op.seat == seat]
        face_up = [card for card in cards if card in before or self.face_up(path, card)]
        for card in dict.fromkeys(before + face_up):
            if card not in before or card not in face_up:
                engine.emit(FactSet(f"{seat}.{card}.markers", str(TIME_MARKERS) if card in face_up else "none"))
        engine.emit(CardsPlaced(path, tuple(card for card in cards if card not in face_up), seat))

    def put(self, path: str, values: Cards) -> None:
        engine, value = self.engine, values[0]
        slot, _, name = path.rpartition(".")
        if name == "effects" and (slot in SEATS or slot in engine.position.grid):
            return self.put_effects(slot, values)
        if path in PLACES:
            self._check_card(path, values)
        elif path == "round" and int(value) < 1:
            raise Unreadable("the first round is 1")
        elif path in GAME_PATHS or not slot:
            pass
        elif slot not in PLACES:
            self._turn_face_up(path[0], slot[2:], name)
        elif slot not in engine.position.grid or not _can_have(engine.position.grid[slot], name, value):
            raise Unreadable("{} holds no hero or leader", slot)
        elif name == "keywords":
            raise Unreadable("keywords follow from the cards, and cannot be stated")
        elif name in ("attack", "life"):
            piece = engine.position.grid[slot]
            now = (strength if name == "attack" else life)(engine, piece)[0]
            path, value = f"{slot}.extra_{name}", str(getattr(piece, f"extra_{name}") + int(value) - now)
        engine.emit(FactSet(path, value))

    def _check_card(self, slot: str, values: Cards) -> None:
        card = values[0].removeprefix("corpse:")
        if slot in LEADER_SLOT.values():
            fits = values[0] in self.engine.rules.cards
        else:
            plain = values[0] in ("empty", "corpse", "corpse:?", BLANK.id)
            fits = plain or (card[:1] != "?" and self.engine.rules.is_card(card))
        if not fits or len(values) > 1:
            hint = say("A slot is a card, `empty`, `corpse` or `corpse:knight`; the leader's is a card")
            raise Unreadable("{} cannot be {:list}", slot, values, word=values[0], hint=hint)

    def _turn_face_up(self, seat: str, card: str, name: str) -> None:
        """Markers on a reserve card make it an operation, which is how a declared card is placed as one."""
        reserve = self.engine.position.zone(f"{seat}.reserve")
        if name != "markers" or card not in self.engine.position.reserve(seat):
            raise Unreadable("{} has no {:card} in play", seat, card)
        if card in reserve.sure:
            self.engine.emit(CardsPlaced(f"{seat}.reserve", reserve.without((card,)).cards, seat))
