"""Set-up (GG-2): line-ups, picks, the first player and the opening hands."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from random import Random
from typing import Final, NamedTuple, TypeVar

from ..core.definition import Headers, Ruleset, first_player
from ..core.engine import Halt
from ..core.events import CardsPlaced, FactSet
from ..core.moves import Clause, Unreadable
from ..core.rules import Rule
from ..core.seats import PUBLIC, RIVAL, SEATS, Seat, Viewer
from ..core.text import say
from ..core.zones import UNKNOWN, Cards
from . import catalogue as GG
from . import piles, values
from .card_types import BLANK, Card, Gun, Gunner, Skill
from .engine import Engine
from .events.clock import (
    FirstPlayerSettled,
    GameBegan,
    GunnerPicked,
    GunPicked,
    HandDealt,
    PickMade,
    SkillPicked,
    TurnBegan,
)
from .position import Position, Side
from .questions.taking import Take, Undue

C = TypeVar("C", bound=Card)
ONE_SET, TWO_SET = MODES = ("one-set", "two-set")
_LINEUP: Final = re.compile(r"([^/(]+)/([^/(]+)(?:\(([^()]*)\))?\s*")


class Due(NamedTuple):
    seat: Seat
    rule: Rule


# Who makes each open pick of the one-set draft.
DRAFT: Final = (
    Due("A", rule=GG.R2_3_2),
    Due("B", rule=GG.R2_3_3),
    Due("A", rule=GG.R2_3_4),
    Due("B", rule=GG.R2_3_5),
    Due("B", rule=GG.R2_3_5),
    Due("A", rule=GG.R2_3_6),
)


def read_lineup(value: str, read: Callable[[str], tuple[str, ...]]) -> tuple[str, ...]:
    """`hibana-enra/nue(hazy-dash)`."""
    found = _LINEUP.fullmatch(value)
    words = (*read(found[1].replace("-", " ")), *read(found[2]), *(read(found[3] or "") or UNKNOWN)) if found else ()
    if len(words) != 4:
        raise Unreadable("this line-up is not understood", hint=say("Write it like this: hibana-enra/nue(hazy-dash)"))
    return words


def conceal_headers(headers: Headers, viewer: Viewer) -> Headers:
    """GG-2.1.3: a skill is its owner's secret, and so is any remark on it."""
    return [
        (key, re.split("[(（#＃]", value)[0] + "(?)" if key.startswith("lineup ") and viewer not in key[-1] else value)
        for key, value in headers
    ]


def cards_of(rules: Ruleset, kind: type[C]) -> list[C]:
    return [card for card in rules.cards.values() if isinstance(card, kind) and card is not BLANK]


def skills_of(engine: Engine, seat: Seat) -> tuple[Skill, ...]:
    """Those that a seat may have picked."""
    return _skills(engine.rules, engine.position.sides[seat].gunner)


@lru_cache(maxsize=512)
def _skills(rules: Ruleset, gunner: str) -> tuple[Skill, ...]:
    return tuple([card for card in cards_of(rules, Skill) if gunner in (card.gunner, BLANK.id)])


@lru_cache(maxsize=512)
def deck_list(rules: Ruleset, gun: str) -> Cards:
    return tuple([card.id for card in rules.playable if card.gun == gun for _ in range(card.copies)])


def deal(rules: Ruleset, rng: Random) -> Headers:
    """Half of the simulated games have their line-ups given, and the others pick them."""
    if rng.random() < 0.5:
        return [("mode", rng.choice(MODES) if len(cards_of(rules, Gun)) >= 4 else TWO_SET)]
    headers: list[tuple[str, str]] = []
    for seat in SEATS:
        gunner, (left, right) = rng.choice(cards_of(rules, Gunner)), rng.sample(cards_of(rules, Gun), 2)
        skill = rng.choice([card for card in cards_of(rules, Skill) if card.gunner == gunner.id])
        headers.append((f"lineup {seat}", f"{gunner.id}-{left.id}/{right.id}({skill.id})"))
    return headers


def lineup(engine: Engine, headers: Mapping[str, Clause], seat: Seat) -> tuple[str, ...]:
    """The gunner, the guns and the skill that a header gives; nothing if there is none."""
    header = headers.get(f"lineup {seat}")
    for word, kind in zip(header.args if header else (), ("gunner", "gun", "gun", "skill"), strict=False):
        card = engine.rules.cards.get(word)
        if not (card.kind == kind if card else kind == "skill" and word[0] == "?"):
            raise Unreadable("`{}` is not a {:word}", word, kind, at=header, word=word)
    return header.args if header else ()


def begin(engine: Engine, headers: Mapping[str, Clause]) -> None:
    mode = headers.get("mode")
    if mode and mode.args not in ((ONE_SET,), (TWO_SET,)):
        raise Unreadable("`mode` is one of: {:list}", MODES, at=mode)
    engine.emit(FactSet("mode", mode.args[0] if mode else TWO_SET), GG.R1_4)
    if first := first_player(headers):
        engine.emit(FactSet("first", first), GG.R2_5_3)
    lineups = {seat: lineup(engine, headers, seat) for seat in SEATS}
    if any(lineups.values()) and not all(lineups.values()):
        raise Unreadable("only one player has a line-up", hint=say("Give both `lineup A` and `lineup B`, or neither"))
    for seat, cards in lineups.items():
        engine.header = headers.get(f"lineup {seat}")
        engine.need(not cards or cards[1] != cards[2], GG.R2_1_1, "a player has one gunner and two different guns")
        for card in cards[:3]:
            _check_unpicked(engine, seat, card)
            _take(engine, seat, card)
        for card in cards[3:]:
            _pick_skill(engine, seat, card)
    if all(lineups.values()):
        engine.header = headers.get("first")
        _settle_first(engine)


def picks(side: Side) -> int:
    return bool(side.gunner) + len(side.guns)


def armed(position: Position) -> bool:
    return all(len(side.guns) == 2 and side.gunner for side in position.sides.values())


def pick(engine: Engine, move: Clause) -> None:
    position, seat = engine.position, move.seat
    side, (word,) = position.sides[seat], engine.arguments(move, 1)
    card = engine.rules.cards.get(word)
    if word[0] == "?" and picks(side) < 3:
        engine.unnamed(move)
    if word[0] == "?" or isinstance(card, Skill):
        engine.seen = seat
        engine.require(not side.skill, GG.R2_1_1, "{} has a skill", seat)
        engine.need(armed(position), GG.R2_1_5, "skills are picked after all gunners and guns")
        return _pick_skill(engine, seat, word)
    if not isinstance(card, Gunner | Gun):
        raise engine.misread(move, "`{}` is no gunner, gun or skill", word)
    is_gunner = isinstance(card, Gunner)
    has_room = not side.gunner if is_gunner else len(side.guns) < 2 and word not in side.guns
    engine.require(has_room, GG.R2_1_1, "a player has one gunner and two different guns")
    if position.mode == ONE_SET:
        made = sum(map(picks, position.sides.values()))
        due, rule = DRAFT[made]
        kind = Gunner.kind if made < 2 else Gun.kind
        engine.need((due, kind) == (seat, card.kind), rule, "{} picks a {:word} now", due, kind)
        engine.seen = PUBLIC
        _check_unpicked(engine, seat, word)
        _take(engine, seat, word)
    else:
        _pick_face_down(engine, seat, word, is_gunner=is_gunner)
    if armed(position):
        _settle_first(engine)


def _check_unpicked(engine: Engine, seat: Seat, card: str) -> None:
    rival = engine.position.sides[RIVAL[seat]]
    if engine.position.mode == ONE_SET:
        engine.need(card != rival.gunner, GG.R2_3_3, "{:card} has been picked", card)
        rule = GG.R2_3_5 if seat == "B" else GG.R2_3_6
        engine.need(card not in rival.guns, rule, "{:card} has been picked", card)


def _pick_face_down(engine: Engine, seat: Seat, card: str, *, is_gunner: bool) -> None:
    """GG-2.4.2 to GG-2.4.4: both are revealed at once."""
    sides = engine.position.sides
    engine.seen, engine.seen_later = seat, True
    in_step = not sides[seat].picked and is_gunner == (not sides[seat].gunner)
    engine.require(in_step, (GG.R2_4_2, GG.R2_4_3, GG.R2_4_4)[picks(sides[seat])], "both players pick in step")
    engine.emit(PickMade(seat, (card,), seat))
    if all(side.picked for side in sides.values()):
        for each in SEATS:
            if sides[each].picked == UNKNOWN:
                engine.unnamed()
            _take(engine, each, sides[each].picked)


def _take(engine: Engine, seat: Seat, id: str) -> None:
    card = engine.rules.cards[id]
    if isinstance(card, Gunner):
        engine.emit(GunnerPicked(seat, id, card.life), GG.R2_1_1)
    else:
        engine.emit(GunPicked(seat, id), GG.R2_1_1)
        engine.emit(CardsPlaced(f"{seat}.{id}.deck", deck_list(engine.rules, id), PUBLIC), GG.R2_1_4)


def _pick_skill(engine: Engine, seat: Seat, id: str) -> None:
    gunner = engine.position.sides[seat].gunner
    fits = id[0] == "?" or engine.rules.cards[id].gunner == gunner
    engine.need_secretly(fits, GG.R2_1_1, "{:card} is not a skill of {:card}", id, gunner or UNKNOWN)
    engine.emit(SkillPicked(seat, (id,), seat), GG.R2_1_3)


def _settle_first(engine: Engine) -> None:
    """GG-2.5. After a full tie, it is the header `first` or, with none, whoever draws first."""
    cards, stated = engine.rules.cards, engine.position.first
    a, b = [
        (cards[side.gunner].speed, -sum(cards[gun].weight for gun in side.guns))
        for side in engine.position.sides.values()
    ]
    if a != b:
        first, rule = "A" if a > b else "B", GG.R2_5_1 if a[0] != b[0] else GG.R2_5_2
        engine.need(stated in ("", first), rule, "{} goes first, and the header says {}", first, stated)
        engine.emit(FirstPlayerSettled(stated or first), rule)


def opened(position: Position, seat: Seat) -> str:
    """The gun from whose deck a seat has drawn its opening hand."""
    return next((gun for who, deed, gun in position.done if (who, deed) == (seat, "open")), "")


def opening_question(engine: Engine, seat: Seat) -> Take:
    return piles.draw_question(engine, seat, values.hand_size(engine, seat), rule=GG.R2_6_1)


def draw_hand(engine: Engine, move: Clause) -> None:
    position, seat = engine.position, move.seat
    engine.seen = seat
    if not engine.need(not position.clock, GG.R4_1_5, "`draw` is a move only for the opening hand"):
        piles.to_hand(engine, Undue(engine, seat, engine.violations[-1]).read(move))
        return
    engine.require(armed(position), GG.R2_1_5, "hands are drawn after the picks")
    engine.require(not opened(position, seat), GG.R2_6_1, "{} has drawn an opening hand", seat)
    engine.need(all(side.skill for side in position.sides.values()), GG.R2_1_5, "hands are drawn after the picks")
    if not position.first:
        engine.emit(FirstPlayerSettled(seat), GG.R2_5_3)
    engine.need(seat == position.first or opened(position, RIVAL[seat]), GG.R2_6_2, "{} draws first", position.first)
    question = opening_question(engine, seat)
    haul = question.read(move)
    if not haul:
        if engine.violations:
            raise Halt
        raise engine.misread(move, "`{}` needs one of the player's decks", move.word)
    engine.violate_all(question.faults(haul))
    engine.checks_passed()
    piles.to_hand(engine, haul)
    engine.drew += (seat,)
    engine.emit(HandDealt(seat, haul[0].place[2:-5]))
    if opened(position, RIVAL[seat]):
        engine.announce(GameBegan(), GG.R2_6_4)
        engine.announce(TurnBegan(position.first), GG.R4_1_1)
