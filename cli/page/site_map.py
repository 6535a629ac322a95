"""Which file of a site holds what."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import quote

from ...domain.core.text import say
from ...projections.languages import localise
from ...projections.players import player_key, spellings
from ...projections.statistics.matches import Match
from ...projections.statistics.sheets import Sheet
from ...projections.statistics.tournaments import Tournament
from ...replays.notation.scanner import slug

INDEX = "index.html"
_RESERVED = re.compile(r"index|con|prn|aux|nul|(com|lpt)\d")  # ours, and those that Windows keeps


class Listed(NamedTuple):
    """A game that has a page."""

    name: str
    heading: str
    game: str
    event: str
    date: str
    sides: list[tuple[str, str, str]]  # each seat, its player and their picks
    players: list[str]  # those that are named
    winner: str
    result: str
    moves: int
    cards: str  # every name of the cards that its page shows, for the filter
    fork: bool
    file: str = ""
    place: str = ""  # its round and its number in words
    number: int = 0  # in its match, where that is known
    round_link: str = ""

    @property
    def link(self) -> str:
        return quote(self.file)


class Names:
    """Gives each page a file of its own, whatever it is called."""

    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._counts = Counter[str]()

    def file(self, called: str) -> str:
        name = stem = slug(called)[:60] or "game"
        while name in self._taken or _RESERVED.fullmatch(name):
            self._counts[stem] += 1
            name = f"{stem}-{self._counts[stem] + 1}"
        self._taken.add(name)
        return f"{name}.html"


class SiteMap:
    """A site of one event opens on it. With several, each has a page of its own."""

    def __init__(self, events: Sequence[Tournament], games: Sequence[tuple[Sheet, Listed]], names: Names) -> None:
        self.all_events = events
        organised = [each for each in events if each.organised]
        self.events = {INDEX if len(organised) == 1 else names.file(f"event {each.name}"): each for each in organised}
        self.names = spellings(name for each in events for name in each.names.values())
        self.players = {key: names.file(f"player {name}") for key, name in sorted(self.names.items())}
        self._games = {id(sheet): listed for sheet, listed in games}
        in_order: list[int] = []
        for file, event in self.events.items():
            for index, stage in enumerate(event.stages, 1):
                for match in stage.matches:
                    in_order += self._place(match, localise(stage.name), f"{quote(file)}#round-{index}")
        self.games = [self._games[key] for key in dict.fromkeys([*in_order, *self._games])]
        self.games_by_player = defaultdict[str, list[Listed]](list)
        for game in self.games:
            for key in set(map(player_key, game.players)):
                self.games_by_player[key].append(game)

    def _place(self, match: Match, round: str, link: str) -> list[int]:
        """A game's number is known only if every game of its match has a record."""
        numbered = len(match.games) > 1 and len(match.games) >= match.score.total()
        numbers = {id(sheet): number * numbered for number, sheet in enumerate(match.games, 1)}
        keys = [key for key in dict.fromkeys([*numbers, *map(id, match.slips)]) if key in self._games]
        for key in keys:
            number = numbers.get(key, 0)
            place = f"{round} · {localise(say('Game {}', number))}" if number else round
            self._games[key] = self._games[key]._replace(place=place, number=number, round_link=link)
        return keys

    def link_to(self, player: str) -> str:
        return quote(self.players[player_key(player)])

    def games_of(self, match: Match) -> list[Listed]:
        keys = dict.fromkeys(map(id, (*match.games, *match.slips)))
        return [self._games[key] for key in keys if key in self._games]
