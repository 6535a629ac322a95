"""The fact paths of Gun and Gun, and the position that `set` starts from."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress

from ..core import facts as core
from ..core.clues import Pool
from ..core.definition import first_player
from ..core.engine import Halt
from ..core.event_values import OngoingEffect
from ..core.events import CardsPlaced, FactSet, PlayDiscarded
from ..core.facts import COUNT, NUMBER, OTHER, SIGNED, ZONE, Kind, lies_elsewhere
from ..core.moves import Clause, Fact, Unreadable
from ..core.position import Value
from ..core.powers import Power
from ..core.seats import PUBLIC, RIVAL, SEATS, Seen
from ..core.text import say
from ..core.vocabulary import calls_in
from ..core.zones import UNKNOWN, Cards, Zone, named, unknown
from . import catalogue as GG
from . import piles, setup, turns, values
from .abilities import BULLET, FUNCTION, IDLE, MAIN_PHASE, REACTION, RIVAL_TURN
from .card_types import BLANK, Card, Gun, Gunner, Skill
from .engine import Engine
from .events.clock import SkillPicked, TurnBegan
from .position import ABILITY_DEEDS, GUN_MARKS, HIT_KNOWN, IN_BURST, TALLIES, ZONES, as_facing, by_facing
from .questions.taking import is_open
from .victory import check_defeat, winner_by_position
from .vocabulary.guns import load_unfired_gun_from_its_deck
from .vocabulary.timing import lasts_on_a_rival_gun

YES_NO = ("yes", "no")
SIDE_PATHS: dict[str, Kind] = {
    **dict.fromkeys(("gunner", "guns", "skill", "effects", "played"), OTHER),
    **dict.fromkeys(("skill.used", "ability.used", IN_BURST, "opening"), YES_NO),
    **dict.fromkeys(TALLIES, NUMBER),
    "life": SIGNED,
}
GUN_PATHS: dict[str, Kind] = {
    **dict.fromkeys(GUN_MARKS, YES_NO),
    "": ZONE,
    "count": COUNT,
    "deck": ZONE,
    "deck.count": COUNT,
    "fired": YES_NO,
    "effects": OTHER,
    "load": NUMBER,
    "loaded": NUMBER,
    "max": NUMBER,
    "hit": NUMBER,
    HIT_KNOWN: YES_NO,
}
DEFAULT_GUNS = ("enra", "datara")


class Facts(core.Facts[Engine]):
    turn_before = ""  # whose turn a gap broke into
    winner_before = ""  # by the position, before the facts that were stated last

    def start(self, headers: Mapping[str, Clause]) -> None:
        first = first_player(headers) or "A"
        for path, value in {"first": first, "turn": first, "clock": "1"}.items():
            self.engine.emit(FactSet(path, value))
        guns = self._default_guns()
        for seat in SEATS:
            gunner, left, right, skill = setup.lineup(self.engine, headers, seat) or (BLANK.id, *guns, UNKNOWN)
            self.put(f"{seat}.gunner", (gunner,))
            self.put(f"{seat}.guns", (left, right))
            self.put(f"{seat}.skill", (skill,))
            self.place(f"{seat}.hand", unknown(3))

    def _default_guns(self) -> Cards:
        """Without the base set, they are the first two that there are."""
        rules = self.engine.rules
        if DEFAULT_GUNS[0] in rules.cards:
            return DEFAULT_GUNS
        return tuple([gun.id for gun in setup.cards_of(rules, Gun)][:2]) or DEFAULT_GUNS

    def started(self) -> None:
        engine, position = self.engine, self.engine.position
        if "turn" not in self.stated and position.turn != position.first:
            engine.emit(FactSet("turn", position.first))
        for seat, side in position.sides.items():
            cards = Counter(card for gun in side.guns for card in setup.deck_list(engine.rules, gun))
            engine.clue(Pool(seat, tuple((cards - Counter(position.census(seat))).elements())))

    def fresh_turn(self, stated: set[str]) -> None:
        engine, position = self.engine, self.engine.position
        fired = [path for path in sorted(stated) if path.endswith(".fired") and position.facts().get(path) == "yes"]
        if position.turn:
            if not setup.armed(position):
                hint = say("Give the headers `lineup A` and `lineup B`, or state each gunner and both guns")
                raise Unreadable("a turn cannot begin before the line-ups are known", hint=hint)
            with suppress(Halt):
                turns.pass_over(engine, self.turn_before or position.turn, position.turn)
            engine.emit(TurnBegan(position.turn))
        for path in fired:
            engine.emit(FactSet(path, "yes"))

    def state(self, clause: Clause, facts: Sequence[Fact] | None = None) -> None:
        self.winner_before = winner_by_position(self.engine)
        super().state(clause, facts)

    def restated(self, paths: set[str]) -> None:
        """GG-12.1, GG-12.2: the winner follows the facts, unless the game was won in some other way."""
        engine, position = self.engine, self.engine.position
        if "winner" in paths or position.winner not in ("", self.winner_before):
            return
        if position.winner == winner_by_position(engine):
            return
        if position.winner:
            engine.emit(FactSet("winner", "none"))
            for seat in SEATS:  # the end of the game caught these as they resolved
                for card in position.zone(f"{seat}.resolving").cards:
                    engine.emit(PlayDiscarded(seat, card), GG.R5_2_1)
        with suppress(Halt):
            check_defeat(engine)

    def forget(self) -> None:
        self.turn_before = self.engine.position.turn
        super().forget()
        for path, zone in self.engine.position.zones.items():
            self._restrict(path, zone.cards)

    def locate(self, path: str) -> tuple[str, Kind] | None:
        seat, _, rest = path.partition(".")
        name, _, part = rest.partition(".")
        if path == "first":
            return path, SEATS
        if seat not in SEATS:
            return None
        if rest in SIDE_PATHS:
            return path, SIDE_PATHS[rest]
        if name in ZONES and part in ("", "count"):
            return path, COUNT if part else ZONE
        if part == "used" and (card := self.engine.card(name)) and card.only:
            return path, YES_NO
        if not isinstance(self.engine.rules.cards.get(name), Gun) or part not in GUN_PATHS:
            return None
        if name not in (guns := self.engine.position.sides[seat].guns):
            hint = say("{}'s guns are: {:list}", seat, guns)
            raise Unreadable("{:card} is not one of {}'s guns", name, seat, word=path, hint=hint)
        return path, GUN_PATHS[part]

    def current(self) -> dict[str, Value]:
        """With the marks that nobody has, which the position leaves out."""
        position, unmarked = self.engine.position, dict[str, Value]()
        once = [f"{card.id}.used" for card in self.engine.rules.playable if card.only]
        for seat, side in position.sides.items():
            absent = [IN_BURST, *once, *(f"{gun}.{mark}" for gun in side.guns for mark in GUN_MARKS)]
            unmarked |= {f"{seat}.{mark}": "no" for mark in absent} | {f"{seat}.{mark}": 0 for mark in TALLIES}
            unmarked[f"{seat}.opening"] = "yes" if seat in position.opening else "no"
            used = any(position.times(seat, deed, side.gunner) for deed in ABILITY_DEEDS)
            unmarked |= {f"{seat}.ability.used": "yes" if used else "no", f"{seat}.played": position.played(seat)}
            unmarked |= {f"{gun}.loaded": position.times(seat, "load", gun[2:]) for gun in position.guns(seat)}
            for place in (seat, *position.guns(seat)):
                unmarked[f"{place}.effects"] = tuple([effect.card for effect in self.effects(place)])
        return unmarked | super().current()

    def seen(self, path: str) -> Seen:
        seat, _, rest = path.partition(".")
        if seat not in SEATS or is_open(path):
            return PUBLIC
        if rest == "skill":
            return PUBLIC if self.engine.position.sides[seat].skill_shown else seat
        name, _, part = rest.partition(".")
        hidden = name in ("hand", "voltage", "set", "aside") or isinstance(self.engine.rules.cards.get(name), Gun)
        return seat if hidden and part in ("", "deck") else PUBLIC

    def _is_gun(self, path: str) -> bool:
        return path in self.engine.position.guns(path[0])

    def is_card(self, path: str, word: str) -> bool:
        if word[:1] == "+" and self._is_gun(path):
            card = self.engine.card(word[1:])
            return bool(card and card.can_be(BULLET))
        return super().is_card(path, word)

    def cards_at(self, path: str, words: Cards) -> Cards:
        return self.engine.copies(path, words)

    def contents(self, path: str) -> Cards:
        return self.engine.position.pile(path).cards

    def agrees(self, cards: Cards, actual: Cards) -> bool:
        cards = as_facing(Zone.of(actual), cards)
        face_up = Counter(card for card in cards if card[0] == "+")
        return face_up <= Counter(actual) and super().agrees(cards, actual)

    def witness(self, path: str, cards: Cards) -> None:
        cards = as_facing(self.engine.position.pile(path), cards)
        super().witness(path, tuple(card for card in cards if card[0] != "+"))

    def matches(self, expected: str, actual: str) -> bool:
        return expected == actual or "?" in (expected[0], actual[0])

    def rank(self, fact: Fact) -> int:
        # The guns first, as their paths depend on them; a zone before its size, and a skill before its facing.
        return 0 if fact.path.endswith(("guns", "turn")) else fact.path.count(".")

    def place(self, path: str, cards: Cards) -> None:
        engine = self.engine
        if path.endswith("field") and not all((card := engine.card(id)) and card.can_be(FUNCTION) for id in cards):
            raise Unreadable("the field holds functions, by name", hint=say("Set cards go in {}.set", path[0]))
        own = ("", *engine.position.sides[path[0]].guns)
        if engine.position.mode and any(
            (card := engine.card(id.lstrip("+"))) and card.gun not in own for id in named(cards)
        ):
            engine.emit(FactSet("strangers", "yes"))
        zones = dict(by_facing(path, cards))
        if self._is_gun(path):
            engine.emit(CardsPlaced(f"{path}.up", zones.get(f"{path}.up", ()), PUBLIC))
        super().place(path, zones.get(path, ()))
        self._restrict(path, cards)

    def _restrict(self, path: str, cards: Cards) -> None:
        if path.endswith("deck"):
            piles.known_as(self.engine, path, cards, piles.of_gun(path[2:-5]), rule=GG.R9_4)
        elif path.endswith("set"):
            piles.known_as(self.engine, path, cards, piles.of_kind(REACTION), rule=GG.R5_4_8)

    def put(self, path: str, values: Cards) -> None:
        engine, seat, name = self.engine, path[0], path.rpartition(".")[2]
        if name == "skill":
            self._check(path, named(values), Skill, len(named(values[:1])))
            used = engine.position.sides[seat].skill_used
            return engine.emit(SkillPicked(seat, values[:1], PUBLIC if used else seat))
        if name == "effects":
            return self.put_effects(path.removesuffix(".effects"), values)
        if name == "played" and values != ("none",):
            values = engine.copies(f"{seat}.hand", values)
            if not all(map(engine.card, values)):
                raise Unreadable("{} cannot be {:list}", path, values)
        if name == "guns" and len(values) == 2 and len(known := named(values)) == 1:
            values = (*known, next(gun for gun in self._default_guns() if gun not in known))
        if name == "load":
            return self._load_to(path.removesuffix(".load"), int(values[0]))
        if name in ("max", "hit", "known"):
            raise Unreadable("{} follows from the cards, and cannot be stated", path)
        if name in ("gunner", "guns"):
            self._check(path, values, *((Gunner, 1) if name == "gunner" else (Gun, 2)))
        if (path[2:] in TALLIES or name == "loaded") and int(values[0]) > core.MAX_ZONE:
            raise Unreadable("{} is at most {}, which is the limit", path, core.MAX_ZONE)
        engine.emit(FactSet(path, ",".join(values)))
        if path[2:] == "skill.used" and values == ("yes",):
            engine.emit(SkillPicked(seat, (engine.position.sides[seat].skill or UNKNOWN,), PUBLIC))
        for deck in engine.position.decks(seat) if name == "guns" else ():
            if deck not in engine.position.zones:
                self.place(deck, unknown(10))

    def effects(self, place: str) -> list[OngoingEffect]:
        lasting = self.engine.position.lasting
        return [each for each in lasting if place in (each.targets or (each.seat,)) and each.until != IDLE]

    def left_by(self, power: Power, place: str) -> OngoingEffect:
        position, calls = self.engine.position, list(calls_in(power.abilities))
        on_rivals = any(call.maker is lasts_on_a_rival_gun for call in calls)
        on_own = any(call.maker is load_unfired_gun_from_its_deck for call in calls)
        if (on_rivals or on_own) != (place not in SEATS):
            meant = place[0] if "." in place else position.guns(RIVAL[place] if on_rivals else place)[0]
            raise lies_elsewhere(power, meant)
        given = (each for call in calls for each in (*call.args, *call.keywords.values()) if isinstance(each, str))
        moments = self.engine.rules.title.words.moments
        until = next((each for each in given if each in moments), RIVAL_TURN if on_rivals else MAIN_PHASE)
        seat = RIVAL[place[0]] if on_rivals else place[0]
        began = position.clock - (until == RIVAL_TURN or seat != position.turn)
        return OngoingEffect(power.key, power.card, seat, until, began, () if place in SEATS else (place,))

    def _check(self, path: str, values: Cards, kind: type[Card], count: int) -> None:
        cards = self.engine.rules.cards
        if not len(set(values)) == len(values) == count or not all(isinstance(cards.get(id), kind) for id in values):
            hint = say("Write it like this: A.gunner=hibana A.guns=enra,nue A.skill=hazy-dash")
            raise Unreadable("{} cannot be {:list}", path, values, hint=hint)

    def _load_to(self, gun: str, load: int) -> None:
        """A load count is stated by adding or taking ordinary loads."""
        zone, extra = self.engine.position.zone(gun), load - values.load_count(self.engine, gun[0], gun[2:])
        if not 0 <= zone.size + extra <= core.MAX_ZONE:
            raise Unreadable("no ordinary loads give {} a load of {}", gun, load, hint=say("List its cards"))
        if extra:
            super().place(gun, (zone.adding(unknown(extra)) if extra > 0 else zone.without(unknown(-extra))).cards)
