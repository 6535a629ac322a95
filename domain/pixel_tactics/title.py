"""The registration of Pixel Tactics: its words, options and profiles."""

from ..core.definition import GameDefinition
from ..core.rules import Option, Profile
from .abilities import BLANK, declare
from .facts import Facts
from .play import PixelTactics
from .position import Position
from .setup import conceal_headers, deal
from .words import WORDS

OPTIONS = (
    Option("draw_limit", "PT-4.1.2", ("number", "none")),
    Option("switch", "PT-4.7.1", ("long", "absent")),
    Option("switch_uses_hero_action", "PT-4.7.6", ("false", "true")),
    Option("spell_is_attack", "PT-4.8.4.2", ("false", "true")),
    Option("leader_action_limit", "PT-4.8.5.3", ("shared", "separate")),
    Option("reserve_slots", "PT-2.3.1", ("number", "0")),
    Option("clear_reserve", "PT-4.4.1", ("true", "false")),
    Option("operation_tick", "PT-4.5.3", ("own_turn", "every_turn")),
    Option("operation_expiry", "PT-4.5.4", ("none_to_remove", "last_marker")),
    Option("trap_firing", "PT-4.6.4", ("mandatory", "optional", "absent")),
    Option("ceasefire_spells", "PT-5.7", ("own_side", "banned")),
    Option("ceasefire_orders", "PT-5.4", ("banned", "no_attacks")),
    Option("ceasefire_passives", "PT-5.8", ("suspended", "active")),
    Option("same_leader", "PT-2.1.7", ("allow", "repick")),
    Option("double_defeat", "PT-9.1.4", ("draw", "more_heroes")),
    Option("next_game", "PT-9.2.4", ("fresh", "classic")),
    Option("retire_leaders", "PT-9.2.7", ("false", "true")),
)

SUMMARY = Profile(
    "summary",
    {option.name: option.values[0] for option in OPTIONS} | {"draw_limit": "5", "reserve_slots": "3"},
    proposed=(
        "switch_uses_hero_action",
        "operation_tick",
        "same_leader",
        "double_defeat",
        "next_game",
        "retire_leaders",
    ),
)
FIRST = Profile(
    "first",
    {
        **SUMMARY.values,
        "draw_limit": "none",
        "switch": "absent",
        "spell_is_attack": "true",
        "leader_action_limit": "separate",
        "reserve_slots": "0",
        "clear_reserve": "false",
        "trap_firing": "absent",
        "ceasefire_spells": "banned",
        "ceasefire_orders": "no_attacks",
        "ceasefire_passives": "active",
        "same_leader": "repick",
        "double_defeat": "more_heroes",
        "next_game": "classic",
        "retire_leaders": "true",
    },
    proposed=("leader_action_limit", "ceasefire_orders", "ceasefire_passives", "double_defeat", "retire_leaders"),
)

TITLE = GameDefinition(
    name="pixel-tactics",
    display_name="Pixel Tactics",
    package=__package__ or "",
    words=WORDS,
    options=OPTIONS,
    profiles=(SUMMARY, FIRST),
    printed=("box-1", "box-2"),
    unprinted=("practice",),
    printings=("box-1@early-en",),
    stand_ins=(BLANK,),
    position=Position,
    engine=PixelTactics,
    facts=Facts,
    declare=declare,
    deal=deal,
    conceal_headers=conceal_headers,
)
