"""The base set as it read before its erratum (GG-15.5)."""

from ...core.powers import Power
from ..abilities import *
from ..card_types import *
from ..vocabulary.cards import *
from ..vocabulary.holding import *
from ..vocabulary.life import *
from ..vocabulary.timing import *
from . import base

# fmt: off
SLAM = Action("Slam", "kasane", ja="叩き付け", copies=2, per_turn=1, power=Power(
    "Draw 1, and deal 1 HIT to yourself. Pick a gun of the opponent's, which cannot fire in their next turn.",
    Script(draw(1), hurt_self(1), lasts_on_a_rival_gun()), lasting=(rival_cannot("fire"),),
    answer="draw kasane; target B.enra"))
# fmt: on

PACK = base.PACK.printing(
    "pre-errata", "The earlier text of Slam, from one fan wiki. Other cards may have had errata too.", SLAM
)
