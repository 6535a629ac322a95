"""Invented cards. No printed trap could be found, so these stand in for tests, with a plain operation."""

from ...core.powers import Pack, Power
from ..abilities import Card
from ..vocabulary.borrowing import cancel_order
from ..vocabulary.harm import deal
from ..vocabulary.modifiers import attack_bonus
from ..vocabulary.selectors import ENEMY, HEROES, OWN_HEROES, THE_ATTACKER
from ..vocabulary.triggers import after_attack_by, before_rival_order

BANNER = Card(
    "Banner",
    attack=1,
    life=5,
    operation=Power(
        "Your heroes get attack +1.",
        attack_bonus(OWN_HEROES, 1),
        reading="Under rules with no reserve it is played as an order, and lasts to the end of the round.",
    ),
)

SNARE = Card(
    "Snare",
    attack=1,
    life=5,
    trap=Power(
        "After an enemy hero attacks, that hero takes 3 damage.",
        *after_attack_by(ENEMY & HEROES, deal(3, THE_ATTACKER), asks=("reveal",)),
        answer="A attack v1 B.v1; B reveal snare",
    ),
)

WARD = Card(
    "Ward",
    attack=1,
    life=5,
    trap=Power(
        "When the rival plays an order, the order is cancelled.",
        before_rival_order(cancel_order(), asks=("reveal",)),
        answer="A order pyromancer; B reveal ward",
    ),
)

PACK = Pack("practice", "Invented for tests and practice. No such cards exist.", (BANNER, SNARE, WARD), invented=True)
