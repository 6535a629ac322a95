"""Score sheets grouped into events, rounds and matches."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...domain import titles
from ...domain.core.definition import GameDefinition
from ...domain.core.seats import SEATS
from ...domain.core.text import Text, say
from ..history import Finding
from ..players import near_pairs, player_key, spellings
from .matches import Match
from .rounds import FINAL, THIRD_PLACE, Round, natural
from .sheets import Sheet

Pair = frozenset[str]


def _table_order(match: Match) -> tuple[bool, str]:
    return not match.table, natural(match.table)


class Stage(NamedTuple):
    """A round with its matches, which in a knockout stand in the order of the bracket."""

    name: Text
    players_left: int  # 0 unless it is a round of a knockout
    matches: list[Match]

    @property
    def by_table(self) -> list[Match]:
        return sorted(self.matches, key=_table_order)

    @property
    def players(self) -> set[str]:
        return {key for match in self.matches for key in match.players.values() if key}


class Tournament(NamedTuple):
    game: str
    name: str
    names: dict[str, str]  # of the players, by their keys
    stages: list[Stage]
    organised: bool  # its records name rounds, tables or matches, or give scores; if not, each game is a match
    unplaced: list[Sheet]  # games that belong to none of its rounds

    @property
    def title(self) -> GameDefinition:
        return titles.title(self.game)

    @property
    def matches(self) -> list[Match]:
        return [match for stage in self.stages for match in stage.matches]

    @property
    def knockout(self) -> list[Stage]:
        return [stage for stage in self.stages if stage.players_left]

    @property
    def champion(self) -> str:
        """The key of the final's winner."""
        return next((each.matches[-1].winner for each in self.knockout if each.players_left == FINAL), "")

    def findings(self) -> Iterator[tuple[Sheet, Finding]]:
        for stage in self.stages if self.organised else ():
            met: dict[str, Pair] = {}
            for match in stage.matches:
                yield from match.findings(self.names)
                pair = frozenset(match.players.values())
                # A numbered round pairs each player once. A round of another name may be a whole group.
                once = stage.players_left or Round.named(match.sheets[0].place.round).number is not None
                for key in filter(None, match.players.values() if once else ()):
                    if met.setdefault(key, pair) != pair:
                        text = say("{} has two opponents in one round: {}", self.names[key], stage.name)
                        yield match.sheets[0], Finding("mismatch", (text,))


def _pair(sheet: Sheet) -> Pair:
    return frozenset(filter(None, map(player_key, sheet.players.values())))


def _in_round(sheets: Sequence[Sheet], *, knockout: bool) -> list[Match]:
    """One match for each pair of players, or several if the header `match` tells them apart.

    A record that names no player belongs to the pair that has its `match` or its `table`.
    """
    seated = {
        (kind, player_key(value)): _pair(each)
        for each in sheets
        for kind, value in (("match", each.place.match), ("table", each.place.table))
        if value and _pair(each)
    }
    by_pair = defaultdict[object, list[Sheet]](list)
    for each in sheets:
        places = ("match", player_key(each.place.match)), ("table", player_key(each.place.table))
        by_pair[_pair(each) or seated.get(places[0]) or seated.get(places[1]) or places].append(each)
    matches: list[Match] = []
    for own in by_pair.values():
        by_label = defaultdict[str, list[Sheet]](list)
        usual = next((each.place.match for each in own if each.place.match), "")
        for each in own:
            by_label[player_key(each.place.match or usual)].append(each)
        matches += (_match(group, knockout=knockout) for group in by_label.values())
    return sorted(matches, key=_table_order)


def _without_rounds(sheets: Sequence[Sheet]) -> list[Match]:
    """A record that nothing places is a match of its own, unless its players have one score, which then covers it."""
    scores = Counter(_pair(each) for each in sheets if each.result.of_match and len(_pair(each)) == 2)
    grouped, single = list[Sheet](), list[Match]()
    for each in sheets:
        if any(each.place) or scores[_pair(each)] == 1:
            grouped.append(each)
        else:
            single.append(_match([each]))
    return [*_in_round(grouped, knockout=False), *single]


def _match(sheets: Sequence[Sheet], *, knockout: bool = False) -> Match:
    named = max(sheets, key=lambda each: len(_pair(each)))
    return Match({seat: player_key(named.players[seat]) for seat in SEATS}, sheets, knockout=knockout)


def _only_winners_go_on(stages: Sequence[Stage]) -> bool:
    for stage, following in pairwise(stages):
        winners = {match.winner for match in stage.matches}
        if winners != stage.players & following.players:
            return False
    return len(stages) > 1


def _as_bracket(stages: list[Stage]) -> list[Stage]:
    """Numbered rounds in which only the winners go on are a knockout. Its matches stand beside those they feed."""
    if not any(each.players_left for each in stages) and _only_winners_go_on(stages):
        last = (2 * len(stages[-1].matches) - 1).bit_length() + len(stages) - 1
        sizes = (2 ** (last - index) for index in range(len(stages)))
        stages = [
            Stage(Round(players_left=size).name(""), size, [_match(m.sheets, knockout=True) for m in stage.matches])
            for stage, size in zip(stages, sizes, strict=True)
        ]
    tree = [each for each in reversed(stages) if each.players_left not in (0, THIRD_PLACE)]
    for later, stage in pairwise(tree):
        places = {key: place for place, key in enumerate(k for m in later.matches for k in m.players.values()) if key}
        stage.matches.sort(key=lambda match, places=places: places.get(match.winner, len(places)))
    return stages


def _tournament(name: str, sheets: Sequence[Sheet]) -> Tournament:
    rounds, loose = defaultdict[Round, list[Sheet]](list), list[Sheet]()
    for each in sheets:
        (rounds[Round.named(each.place.round)] if each.place.round else loose).append(each)
    met = defaultdict[Pair, set[Round]](set)
    for round, own in rounds.items():
        for each in own:
            met[_pair(each)].add(round)
    # A record with no round belongs to its players' match, if they met only once.
    unplaced: list[Sheet] = []
    for each in loose if rounds else ():
        found = met[_pair(each)] if _pair(each) else set[Round]()
        (rounds[next(iter(found))] if len(found) == 1 else unplaced).append(each)
    stages = [
        Stage(round.name(own[0].place.round), round.players_left, _in_round(own, knockout=bool(round.players_left)))
        for round, own in sorted(rounds.items(), key=lambda item: item[0].order)
    ]
    if not rounds:
        stages = [Stage(Round().name(""), 0, _without_rounds(loose))]
    organised = any(any(each.place) or each.result.of_match for each in sheets)
    names = spellings(name for each in sheets for name in each.players.values())
    return Tournament(sheets[0].game, name, names, _as_bracket(stages), organised, unplaced)


def _editions(name: str, sheets: Sequence[Sheet]) -> dict[str, list[Sheet]]:
    """A weekly event keeps its name. It shows in a player who has the same round twice, with another date and rival."""
    met: dict[tuple[Round, str], Sheet] = {}
    recurs = False
    for each in (each for each in sheets if each.date and each.place.round):
        for key in _pair(each):
            first = met.setdefault((Round.named(each.place.round), key), each)
            recurs = recurs or (first.date != each.date and _pair(first) != _pair(each))
    editions = defaultdict[str, list[Sheet]](list)
    for each in sheets:
        editions[f"{name} {each.date}".strip() if recurs else name].append(each)
    return editions


def tournaments(sheets: Iterable[Sheet]) -> list[Tournament]:
    """One for each event of each game. If only one event is named, the records that name none belong to it."""
    by_game = defaultdict[str, list[Sheet]](list)
    for each in sheets:
        by_game[each.game].append(each)
    found: list[Tournament] = []
    for _, own in sorted(by_game.items()):
        names, by_event = spellings(each.event for each in own), defaultdict[str, list[Sheet]](list)
        only = next(iter(names)) if len(names) == 1 else ""
        for each in own:
            by_event[player_key(each.event) or only].append(each)
        for key, group in by_event.items():
            found += (_tournament(*edition) for edition in _editions(names.get(key, ""), group).items())
    return found


def doubts(events: Sequence[Tournament]) -> Iterator[Text]:
    """What an organiser should look at: names that may be one player's, and games that count for no match."""
    names = {key: name for event in events for key, name in event.names.items()}
    met = {frozenset(match.players.values()) for event in events for match in event.matches}
    for one, other in near_pairs(names):
        if frozenset((one, other)) not in met:
            yield say(
                "{} and {} are counted as two players. If they are one, use one spelling", names[one], names[other]
            )
    for sheet in (sheet for event in events for sheet in event.unplaced):
        name = sheet.id or " - ".join(sheet.players.values())
        yield say("{} has no `round` header, and counts for no match", name)
