"""The game's definition."""

from gibo.domain.core.definition import GameDefinition
from gibo.domain.core.text import say
from gibo.domain.core.words import Words

from .engine import Facts, Skirmish
from .position import Position

WORDS = Words(
    verbs={"play": (), "pass": ("end",)},
    clauses={},
    terms={"life": ()},
    moments={"rival-turn": say("until the rival's turn ends")},
    headers={},
    usage={"play": "A play strike", "pass": "A pass"},
)
TITLE = GameDefinition(
    name="skirmish",
    display_name="Skirmish",
    package=__package__,
    words=WORDS,
    printed=("starter",),
    position=Position,
    engine=Skirmish,
    facts=Facts,
)
