"""The registration of Gun and Gun: its words, options and profile."""

from ..core.definition import GameDefinition
from ..core.rules import Option, Profile
from .card_types import BLANK, declare
from .facts import Facts
from .play import GunAndGun
from .position import Position
from .setup import conceal_headers, deal
from .words import WORDS

# No source settles any of these. The first value of each is the reading that the catalogue takes.
OPTIONS = (
    Option("short_deck", "GG-9.7", ("ends_draw", "other_deck")),
    Option("empty_deck", "GG-9.8", ("barred", "allowed")),
    Option("recoil", "GG-7.3.9", ("after", "before", "together")),
    Option("double_defeat", "GG-12.8", ("draw", "turn_player_wins", "turn_player_loses")),
    Option("hit_floor", "GG-10.5", ("once", "each_change")),
    Option("burst_check", "GG-8.3.3", ("activation", "resolution")),
    Option("granted_shot", "GG-7.4.4", ("extra", "uses_shot")),
    Option("double_bullet_overfills", "GG-6.5.4", ("false", "true")),
    Option("extra_cost", "GG-6.5.6", ("load_count", "cards")),
    Option("negative_life", "GG-10.10", ("true", "false")),
    Option("skipped_turn", "GG-4.4.3", ("outlasts", "expires")),
    Option("burn", "GG-14.8", ("hit", "life_loss")),
)

RULEBOOK = Profile(
    "rulebook", {option.name: option.values[0] for option in OPTIONS}, proposed=tuple(each.name for each in OPTIONS)
)

TITLE = GameDefinition(
    name="gun-and-gun",
    display_name="Gun and Gun",
    package=__package__ or "",
    words=WORDS,
    options=OPTIONS,
    profiles=(RULEBOOK,),
    printed=("base", "over-heat", "w-shout", "ultra-bommy"),
    unprinted=(),
    printings=("base@pre-errata", "over-heat@pre-errata"),
    stand_ins=(BLANK,),
    position=Position,
    engine=GunAndGun,
    facts=Facts,
    declare=declare,
    deal=deal,
    conceal_headers=conceal_headers,
)
