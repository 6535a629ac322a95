"""Facts, `PATH=VALUE`: comparing them with a position, and stating them as events."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from .clues import Holds
from .engine import Engine
from .event_values import OngoingEffect
from .events import CardsPlaced, EffectBegan, EffectLapsed, FactSet
from .moves import Clause, Fact, Unreadable, facts_in, one_of
from .position import Value
from .powers import Power
from .seats import PUBLIC, SEATS, Seen, Viewer
from .text import say
from .zones import Cards, Zone, named, unknown

T = TypeVar("T", bound=Engine[Any])
MAX_ZONE = 200

# What a path holds: one of these, or a tuple of the words that it can be.
NUMBER, SIGNED, ZONE, COUNT, OTHER = "number", "signed", "zone", "count", "other"
Kind: TypeAlias = str | tuple[str, ...]
SHARED_PATHS: dict[str, Kind] = {"turn": (*SEATS, "none"), "winner": (*SEATS, "draw", "none")}


class Difference(NamedTuple):
    fact: Fact
    path: str  # as the position spells it
    actual: Value | None  # None where there is nothing at that path


def lies_elsewhere(power: Power, meant: str) -> Unreadable:
    hint = say("Write it like this: {}", f"{meant}.effects={power.card}")
    return Unreadable("the effect of {:card} does not lie there", power.card, word=power.card, hint=hint)


class Facts(Generic[T]):
    """One game's vocabulary of facts, at one table."""

    def __init__(self, engine: T) -> None:
        self.engine = engine
        self.stated: set[str] = set()  # the paths that `set` has given, so that defaults leave them alone

    # What each game supplies

    def start(self, headers: Mapping[str, Clause]) -> None:
        """Lay out the default position that `set` starts from."""
        raise NotImplementedError

    def started(self) -> None:
        """Fill in the defaults that depend on what `set` has said."""

    def fresh_turn(self, stated: set[str]) -> None:
        """Begin the turn anew after a gap, keeping the facts that the gap has stated."""

    def restated(self, paths: set[str]) -> None:
        """What follows at once from facts that were stated in the middle of a game, such as who has won."""

    def locate(self, path: str) -> tuple[str, Kind] | None:
        """A path as the position spells it, and what it holds. None if there can be no such path."""
        raise NotImplementedError

    def seen(self, path: str) -> Seen:
        """Who may see the cards at a path."""
        raise NotImplementedError

    def put(self, path: str, values: Cards) -> None:
        """State a fact that is not a zone."""
        self.engine.emit(FactSet(path, values[0]))

    def rank(self, fact: Fact) -> int:
        """Facts are stated in this order, so that a card is placed before its damage."""
        return 0

    def place(self, path: str, cards: Cards) -> None:
        self.engine.emit(CardsPlaced(path, cards, self.seen(path)))

    def contents(self, path: str) -> Cards:
        return self.engine.position.zone(path).cards

    def is_card(self, path: str, word: str) -> bool:
        return self.engine.rules.is_card(word)

    def cards_at(self, path: str, words: Cards) -> Cards:
        """The cards that a list of words means in a zone."""
        return words

    def agrees(self, cards: Cards, actual: Cards) -> bool:
        return len(cards) == len(actual) and Zone.of(actual).could_hold(cards)

    def matches(self, expected: str, actual: str) -> bool:
        return expected == actual

    def face_up(self, path: str, card: str) -> bool:
        """Whether a card that a statement puts in a hidden zone is public all the same."""
        return False

    def effects(self, place: str) -> list[OngoingEffect]:
        """Those that lie on the card at a place, or those of a seat's cards that lie on none."""
        raise NotImplementedError

    def left_by(self, power: Power, place: str) -> OngoingEffect:
        """The effect that a power would have left there."""
        raise NotImplementedError

    # The statements

    def conceal(self, fact: Fact, viewer: Viewer) -> Fact:
        """A fact as one viewer may read it."""
        if viewer in self.seen(fact.path):
            return fact
        rules = self.engine.rules
        hidden = [card for card in fact.values if card in rules.cards or rules.is_card(card)]
        values = ("?" if card in hidden and not self.face_up(fact.path, card) else card for card in fact.values)
        return fact._replace(values=tuple(values))

    def current(self) -> dict[str, Value]:
        return self.engine.position.facts() | {path: value for path, value, _ in self.engine.derive()}

    def _checked(self, fact: Fact, clause: Clause) -> tuple[str, Kind, Cards]:
        located = (fact.path, SHARED_PATHS[fact.path]) if fact.path in SHARED_PATHS else self.locate(fact.path)
        if located is None:
            hint = one_of(fact.path, list(self.engine.position.facts())[:12])
            raise Unreadable("there is no fact `{}`", fact.path, at=clause, word=fact.path, hint=hint)
        path, kind = located
        values = () if kind == ZONE and fact.values == ("none",) else fact.values
        for value in values:
            if kind == ZONE:
                fits, wanted = self.is_card(path, value), say("a list of cards, such as ?x3")
            elif kind in (NUMBER, SIGNED, COUNT):
                digits = value.removeprefix("-") if kind == SIGNED else value
                fits, wanted = digits.isdigit() and len(values) == 1, say("a whole number")
            elif kind == OTHER:
                continue
            else:
                fits, wanted = value in kind and len(values) == 1, say("one of: {:list}", kind)
            if not fits:
                raise Unreadable("{} is {}", fact.path, wanted, at=clause, word=value or fact.path)
        if fact.sign and (kind not in (NUMBER, SIGNED, COUNT, ZONE) or clause.word in ("see", "set")):
            raise Unreadable("`{}=` changes a number or a zone, in `do`, `fix` or `gap`", fact.sign, at=clause)
        return path, kind, self.cards_at(path, values) if kind == ZONE else values

    def compare(self, clause: Clause) -> Iterator[Difference]:
        """What `see` does: it never changes anything."""
        current = self.current()
        for fact in facts_in(clause):
            path, kind, values = self._checked(fact, clause)
            actual = current.get(path)
            if kind == ZONE:
                actual = self.contents(path)
                agrees = self.agrees(values, actual)
                if agrees:
                    self.witness(path, values)
            elif actual is None:
                agrees = False
            elif isinstance(actual, tuple):
                agrees = sorted(values) == sorted(actual or ("none",))
            else:
                agrees = len(values) == 1 and self.matches(values[0], str(actual))
            if not agrees:
                yield Difference(fact, path, actual)

    def witness(self, path: str, cards: Cards) -> None:
        self.engine.clue(Holds(path, named(cards)))

    def state(self, clause: Clause, facts: Sequence[Fact] | None = None) -> None:
        """What `set`, `do`, `fix` and `gap` do."""
        for fact in sorted(facts_in(clause) if facts is None else facts, key=self.rank):
            try:
                path, kind, values = self._checked(fact, clause)
                self._state(fact, path, kind, values)
            except Unreadable as error:
                error.at, error.word = clause, error.word or fact.path
                raise
            self.stated.add(path)

    def restate(self, clause: Clause, facts: Sequence[Fact] | None = None) -> None:
        """What `fix`, `gap` and a miscount that stood do."""
        before, self.stated = self.stated, set()
        self.state(clause, facts)
        if clause.word == "gap" and "turn" in self.stated:
            self.fresh_turn(self.stated)
        self.restated(self.stated)
        self.stated |= before

    def _state(self, fact: Fact, path: str, kind: Kind, values: Cards) -> None:
        if (path, values) == ("turn", ("none",)):
            raise Unreadable("{} cannot be {:list}", path, values)
        if kind == ZONE:
            zone = Zone.of(self.contents(path))
            if fact.sign == "-" and not zone.could_hold(values):
                raise Unreadable("{} does not hold {:cards}", path, values)
            self._fill(path, {"+": zone.adding(values).cards, "-": zone.without(values).cards, "": values}[fact.sign])
            return
        if fact.sign:
            now = self.current().get(path)
            if not isinstance(now, int):
                raise Unreadable("there is nothing at {} to change", path)
            number = now + int(fact.sign + values[0].removeprefix("-")) * (-1 if values[0][0] == "-" else 1)
            values = (str(number if kind == SIGNED else max(number, 0)),)
        if kind == COUNT:
            path = path.removesuffix(".count")
            zone = Zone.of(self.contents(path))
            extra = min(int(values[0]), MAX_ZONE + 1) - zone.size
            if extra < 0 and len(zone.sure) <= zone.size + extra and path in self.stated:
                self._fill(path, zone.cards[:extra])  # `A.hand=knight,?x3 A.hand.count=2` keeps the knight
            elif extra:
                self._fill(path, (zone.adding(unknown(extra)) if extra > 0 else zone.without(unknown(-extra))).cards)
        else:
            self.put(path, values)

    def put_effects(self, place: str, cards: Cards) -> None:
        """`A.effects=smoke`, or `B.v1.effects=warlock`: the effects of these cards take the place of those there."""
        rules = self.engine.rules
        for effect in self.effects(place):
            self.engine.emit(EffectLapsed(effect))
        for id in () if cards == ("none",) else cards:
            card = rules.cards.get(rules.shared.get(id, (id,))[0])
            power = next((each for each in card.powers.values() if each.lasting), None) if card else None
            if not power:
                raise Unreadable("{:card} leaves no effect in force", id, word=id)
            self.engine.emit(EffectBegan(self.left_by(power, place)))

    def _fill(self, path: str, cards: Cards) -> None:
        if len(cards) > MAX_ZONE:
            raise Unreadable("a zone holds at most {} cards, which is the limit", MAX_ZONE)
        self.place(path, cards)

    def forget(self) -> None:
        """After a gap, nobody knows what the hidden zones hold."""
        for path, zone in list(self.engine.position.zones.items()):
            if self.seen(path) != PUBLIC and zone.size:
                self.engine.emit(CardsPlaced(path, unknown(zone.size), self.seen(path)))
