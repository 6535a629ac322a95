"""The example line of every power replays, in one of a few plain positions."""

from itertools import product

import pytest
from gibo.domain import titles
from gibo.domain.pixel_tactics.grid import LAYOUT, ROWS
from gibo.projections.usage import powers_in
from gibo.replays import Game, audit
from support import record

PT = titles.title("pixel-tactics")
POWERS = [
    pytest.param(name, card, place, id=f"{name}:{card.id}.{place}")
    for name in PT.own_packs
    for card in PT.pack(name).replaced or PT.pack(name).cards
    for place in card.powers
]
BOARD = """
    A.leader.damage=3 A.v1=overlord A.v1.damage=3 A.v2=templar A.v2.damage=2 A.f3=mystic A.r3=summoner
    B.v1=paladin B.v1.damage=3 B.v2=priestess B.f1=trapper B.r1=healer B.r3=corpse:witch A.hand=?x5 B.hand=?x4
"""
CHANGES = [
    "",
    "A.v3=corpse:vampire A.leader.markers=1",
    "A.v2=empty A.v2.damage=0 A.hand=?x3",
    "A.v1=vampire A.v1.damage=1 A.v2=assassin A.v2.damage=0",
    "B.v2=pyromancer B.f1=mystic B.r1=assassin A.v2=scientist",
    "A.v1=empty A.v1.damage=0",
    "A.leader=fighter A.f3=empty A.r3=empty",
    "A.leader=knight",
    "B.v1=oracle B.v2=mystic B.f1=scientist",
    "B.v1=fighter B.v1.damage=7 A.v1.damage=6",
]


def positions(card, place, line):
    """Each has the power's card where it works: in its slot, in the rival's reserve, or among the unseen cards."""
    own = ""
    if place == "leader":
        own = f"A.leader={card.id}"
    elif place == "trap":
        own = f"B.reserve={card.id}"
    elif place in ROWS and not line.startswith(f"A recruit {card.id}"):
        own = f"A.{LAYOUT[ROWS.index(place)][0]}={card.id}"
    board = BOARD.replace(f"={card.id}", "=gunner")
    for change, wave, first in product(CHANGES, ROWS, "AB"):
        facts = dict(fact.split("=") for fact in f"{board} {change} {own}".split())
        if place == "order":
            facts["A.hand"] = f"{card.id},?x4"
        facts |= {"wave": wave, "first": first, "turn": line[0]}
        yield " ".join(f"{path}={value}" for path, value in facts.items() if value != "0")
    yield f"{board.strip()} {own} first=B\nB attack v1 A.v1\nB pass".replace("\n    ", " ")


def events(game, leader):
    return repr(game.steps[-1].entries).replace(f"'{leader}'", "'blank'")


def at_work(case, body, card, place):
    """A leader's move must go otherwise than under a leader with the same numbers and no power."""
    game = Game.of(case)
    if place == "leader":
        numbers = f"A.leader=blank A.leader.attack={card.leader.attack} A.leader.life={card.leader.life}"
        without = record(body.replace(f"A.leader={card.id}", numbers))
        return not audit(without).ok or events(Game.of(without), "blank") != events(game, card.id)
    move = game.steps[-1]
    passive = move.said.text.startswith(("A recruit", "A operation"))
    return passive or card.powers[place].key in powers_in(move.entries)


@pytest.mark.parametrize(("pack", "card", "place"), POWERS)
def test_the_example_replays_and_shows_the_power(pack, card, place):
    line = card.example(place)
    expected = ["retracted"] if "!retracted" in line else ["unchecked"] if "; do " in line else []
    for position in positions(card, place, line):
        body = f"cards: box-1, {pack}\nset {position}\n{line}"
        case = record(body)
        if [each.kind for each in audit(case).findings] == expected and at_work(case, body, card, place):
            return
    pytest.fail(f"`{line}` works in none of the positions")
