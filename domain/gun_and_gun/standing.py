"""What holds now: the powers in force, and the values that they change. Nothing here is written to the position."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ..core.events import Derivation
from ..core.position import Lasting, Part
from ..core.powers import Ability, Source
from ..core.rules import Breach
from ..core.seats import RIVAL, SEATS, Seat
from ..core.text import say
from ..core.zones import Cards
from .abilities import BAN, NEGATE, RIVAL_TURN, SHIELD, SHOT_HIT, WEIGHT, Boost, Gun, Standing
from .events import ShotDeclared
from .position import Held

if TYPE_CHECKING:
    from .table import Table


def in_force(table: Table) -> list[tuple[Sequence[Ability], Source]]:
    position, rules = table.position, table.rules
    found: list[tuple[Sequence[Ability], Source]] = []
    for seat, side in position.sides.items():
        held = [Held(seat, side.gunner), *[Held(seat, card) for card in position.zone(f"{seat}.field").sure]]
        if side.skill_used:
            held.append(Held(seat, side.skill))
        for gun in side.guns:
            cards = (gun, *position.zone(f"{seat}.{gun}.up").sure)
            held += [Held(seat, card, gun, cards[:index].count(card)) for index, card in enumerate(cards)]
        for source in held:
            if card := rules.cards.get(source.card):
                found += [(power.hooked, source) for power in card.powers.values() if power.hooked]
    if position.lasting:
        lasting = [(rules.powers[each.power].lasting, each) for each in position.lasting if each.power in rules.powers]
        # GG-11.9 to GG-11.11: a nullified effect is only left out, so it resumes by itself.
        off = [RIVAL[each.seat] for abilities, each in lasting if any(one.hook == NEGATE for one in abilities)]
        return [(abilities, source) for abilities, source in (*found, *lasting) if source.seat not in off]
    return found


def own(table: Table, hook: str, seat: Seat) -> str:
    """The key of a power of a seat's that is in force under a hook, if there is one."""
    for standing, source in table.powers(hook):
        if source.seat == seat:
            return standing.power.key
    return ""


def ban(table: Table, seat: Seat, deed: str, target: str = "") -> Breach | None:
    """What keeps a player from a deed now, with this gun or deck."""
    position = table.position
    for standing, source in table.powers(BAN):
        if standing.what != deed or source.seat == seat:
            continue
        if isinstance(source, Lasting):
            waits = source.until == RIVAL_TURN and position.turn != seat
            if waits or (source.targets and target not in source.targets):
                continue
        return Breach("GG-1.14", say("{:power} forbids this", standing.power.key), standing.power.key)
    return None


def _weights(table: Table, seat: Seat, gun: str) -> tuple[Part, ...]:
    return tuple(
        [
            Part(standing.power.key, standing.amount - 1)
            for standing, source in table.powers(WEIGHT)
            if source.gun == gun and source.seat == seat
        ]
    )


def load_count(table: Table, seat: Seat, gun: str) -> int:
    """GG-6.5.1, GG-6.5.2."""
    zone = table.position.zone
    face_up = zone(f"{seat}.{gun}.up").size
    return zone(f"{seat}.{gun}").size + (face_up and face_up + _total(_weights(table, seat, gun)))


def weight(table: Table, card: str) -> int:
    """What a card counts for when it is loaded face up."""
    bullet = table.card(card)
    abilities = bullet.power.hooked if bullet and bullet.power else ()
    return next((each.amount for each in abilities if isinstance(each, Standing) and each.hook == WEIGHT), 1)


def room(table: Table, seat: Seat, gun: str) -> int:
    return max(table.rules.cards[gun].max_load - load_count(table, seat, gun), 0)


def load_faults(table: Table, seat: Seat, gun: str, cards: Cards, *, face_up: bool) -> list[Breach]:
    """What a load breaks, whether the load action or an effect makes it."""
    faults: list[Breach] = []
    free, most = room(table, seat, gun), table.rules.cards[gun].max_load
    if len(cards) > free:
        faults.append(Breach("GG-6.2.3", say("{:card} holds a load of {} at most", gun, most)))
    for id in cards if face_up else ():
        if 0 < free < weight(table, id) and table.options["double_bullet_overfills"] == "false":
            faults.append(Breach("GG-6.5.4", say("{:card} would take {:card} above its load of {}", id, gun, most)))
        card = table.card(id)
        if card and 0 < card.per_turn <= table.position.times(seat, "play", id):
            faults.append(Breach("GG-6.3.4", say("{:card} has been loaded face up in this turn", id)))
    return faults


def shot_changes(table: Table, shooter: Seat) -> list[tuple[Standing, Source]]:
    """GG-7.3.2: the standing changes to a shot, the shooter's first."""
    found = [
        (standing, source)
        for standing, source in table.powers(SHOT_HIT)
        if (source.seat == shooter) == (standing.what == "own")
    ]
    return sorted(found, key=lambda each: each[1].seat != shooter) if len(found) > 1 else found


def _total(parts: Sequence[Part]) -> int:
    return sum([amount for _, amount in parts if isinstance(amount, int)])


def _hit_now(table: Table, seat: Seat, gun: Gun, load: int) -> tuple[int, tuple[Part, ...]]:
    """What a shot would deal if nothing answered it. Only face-up cards count, so it gives nothing away."""
    if not (row := gun.row(load)):
        return 0, ()
    if shield := own(table, SHIELD, RIVAL[seat]):
        return 0, (Part(shield, -gun.hits[row]),)
    changes: list[Standing | Boost] = [standing for standing, _ in shot_changes(table, seat)]
    for boost, source in table.powers(ShotDeclared):
        if isinstance(boost, Boost) and (source.seat, source.gun) == (seat, gun.id) and load >= boost.from_load:
            changes.append(boost)
    hit = gun.hits[row]
    for change in changes:
        hit = floored(table, hit + change.amount)
    return max(hit, 0), tuple(Part(change.power.key, change.amount) for change in changes)


def floored(table: Table, hit: int) -> int:
    """Pending HIT after one change (GG-10.5)."""
    return max(hit, 0) if table.options["hit_floor"] == "each_change" else hit


def derive(table: Table) -> Iterator[Derivation]:
    for seat in SEATS:
        for id in table.position.sides[seat].guns:
            gun, load = table.rules.cards[id], load_count(table, seat, id)
            yield Derivation(f"{seat}.{id}.load", load, _weights(table, seat, id))
            yield Derivation(f"{seat}.{id}.max", gun.max_load)
            yield Derivation(f"{seat}.{id}.hit", *_hit_now(table, seat, gun, load))
