"""Trying a user's pack out in simulated games."""

from __future__ import annotations

from typing import NamedTuple

from ...domain.core.definition import ruleset
from ...domain.core.moves import Unreadable
from ...domain.core.text import Text, say
from ...projections.usage import powers_used
from ..auditing.audit import audit
from ..notation.reader import parse
from ..playing.game import Game
from ..playing.simulation import simulate
from .packs import CheckedPack

FEWEST_GAMES, MOST_GAMES = 3, 12


class Playtest(NamedTuple):
    games: int  # that were played to their end, and read back
    unused: tuple[str, ...]  # the powers that none of them put to work
    unchecked: tuple[str, ...]  # those that have only their text
    notes: tuple[Text, ...]
    failure: Text | None = None


def playtest(checked: CheckedPack) -> Playtest:
    """Play until each power has been at work. That shows that the pack can be played, not that it is typed rightly."""
    title, pack = checked.title, checked.pack
    if not (title and pack):
        return Playtest(0, (), (), ())
    powers = [power for card in pack.own_cards for power in card.powers.values()]
    unchecked = tuple(power.key for power in powers if power.unchecked)
    unused = [power.key for power in powers if not power.unchecked]
    notes = tuple(title.pack_format().notes(ruleset(title, packs=(*title.printed, pack)).cards, pack))
    played, failure = 0, None
    try:
        for text in simulate(title.name, MOST_GAMES, packs=(checked.carried(""),)):
            record = next(parse(text))
            if unclear := [each for each in audit(record).findings if each.kind != "unchecked"]:
                notes += (say("One game did not read back as it was played: {}", unclear[0].finding.tell()),)
                continue
            used = powers_used(Game.of(record).steps)
            unused, played = [key for key in unused if key not in used], played + 1
            if played >= FEWEST_GAMES and not unused:
                break
    except Unreadable as error:
        failure = error.text
    except Exception as error:  # a combination of words that nobody foresaw
        failure = say("{}", repr(error))
    return Playtest(played, tuple(unused), unchecked, notes, failure)
