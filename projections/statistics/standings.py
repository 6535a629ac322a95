"""Players in rank order. The scoring is a convention of tournaments, and no rule of either game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from ...domain.core.seats import RIVAL
from ...domain.core.text import Text, say
from ..results import DRAW
from .matches import Match
from .rounds import THIRD_PLACE, natural
from .tournaments import Tournament


class Scoring(NamedTuple):
    """Fractions keep ties exact."""

    win: Fraction = Fraction(3)
    draw: Fraction = Fraction(1)
    loss: Fraction = Fraction(0)
    bye: Fraction = Fraction(3)
    tiebreaks: tuple[str, ...] = ("opponents_match_win_rate", "game_win_rate")
    floor: Fraction = Fraction(0)  # no rate counts as lower than this


USUAL = Scoring()


@dataclass
class Standing:
    player: str  # the key
    scoring: Scoring
    rank: int = 0
    points: Fraction = Fraction(0)
    wins: int = 0
    losses: int = 0
    draws: int = 0
    games: Counter[bool] = field(default_factory=Counter[bool])  # by whether they were won
    opponents: list[Standing] = field(default_factory=list["Standing"], repr=False, compare=False)
    tiebreaks: tuple[Fraction, ...] = ()
    finish: tuple[int, Text] | None = None  # in a knockout: among the last how many, and in words

    def _rate(self, part: Fraction | int, whole: Fraction | int) -> Fraction:
        return max(Fraction(part) / whole if whole else Fraction(0), self.scoring.floor)

    @property
    def match_win_rate(self) -> Fraction:
        return self._rate(self.points, self.scoring.win * (self.wins + self.losses + self.draws))

    @property
    def game_win_rate(self) -> Fraction:
        return self._rate(self.games[True], self.games.total())

    def add(self, match: Match, seat: str, rival: Standing | None) -> None:
        result, scoring = match.result, self.scoring
        if result.winner == seat:
            self.wins += 1
            self.points += scoring.bye if result.manner == "bye" else scoring.win
        elif result.winner == DRAW:
            self.draws += 1
            self.points += scoring.draw
        else:
            self.losses += 1
            self.points += scoring.loss
        self.games.update({True: match.score[seat], False: match.score.total() - match.score[seat]})
        if rival and result.manner != "bye":
            self.opponents.append(rival)


def _mean(values: Iterable[Fraction]) -> Fraction:
    listed = list(values)
    return sum(listed, Fraction(0)) / (len(listed) or 1)


@dataclass(frozen=True)
class Tiebreak:
    heading: Text
    meaning: Text
    of: Callable[[Standing], Fraction]


TIEBREAKS: Mapping[str, Tiebreak] = {
    "opponents_match_win_rate": Tiebreak(
        say("Opp. match %"),
        say("the opponents' match-win rate"),
        lambda own: _mean(each.match_win_rate for each in own.opponents),
    ),
    "game_win_rate": Tiebreak(say("Game %"), say("the game-win rate"), lambda own: own.game_win_rate),
    "opponents_game_win_rate": Tiebreak(
        say("Opp. game %"),
        say("the opponents' game-win rate"),
        lambda own: _mean(each.game_win_rate for each in own.opponents),
    ),
    "opponents_points": Tiebreak(
        say("Opp. points"),
        say("the opponents' points"),
        lambda own: sum((each.points for each in own.opponents), Fraction(0)),
    ),
}


def standings(event: Tournament, scoring: Scoring = USUAL) -> list[Standing]:
    """A top cut decides the ranks at the top, and gives no points. Players who are level in everything share a rank."""
    table = {key: Standing(key, scoring) for stage in event.stages for key in stage.players}
    for stage in [each for each in event.stages if not each.players_left] or event.stages:
        for match in stage.matches:
            for seat, key in match.players.items() if match.result.winner else ():
                if key and (match.result.manner != "bye" or seat == match.result.winner):
                    table[key].add(match, seat, table.get(match.players[RIVAL[seat]]))
    for name, left, matches in event.knockout:
        winners = {match.winner for match in matches}
        for key in (key for match in matches for key in match.players.values() if key):
            won = key in winners
            if left == THIRD_PLACE:
                table[key].finish = (left, name) if won else table[key].finish
            else:
                table[key].finish = (1, say("Champion")) if key == event.champion else (left // (1 + won), name)
    for each in table.values():
        each.tiebreaks = tuple(TIEBREAKS[key].of(each) for key in scoring.tiebreaks)

    def merit(own: Standing) -> tuple[object, ...]:
        return (-own.finish[0] if own.finish else float("-inf")), own.points, own.tiebreaks

    ranked = sorted(sorted(table.values(), key=lambda each: natural(each.player)), key=merit, reverse=True)
    for index, each in enumerate(ranked):
        each.rank = ranked[index - 1].rank if index and merit(each) == merit(ranked[index - 1]) else index + 1
    return ranked


def convention(scoring: Scoring) -> Text:
    points = (f"{float(each):g}" for each in (scoring.win, scoring.bye, scoring.draw, scoring.loss))
    tiebreaks = say("{:list}", tuple(TIEBREAKS[key].meaning for key in scoring.tiebreaks))
    if scoring.floor:
        tiebreaks = say("{} (no rate counts as less than {})", tiebreaks, f"{float(scoring.floor):.0%}")
    return say(
        "Points: {} for a match won, {} for a bye, {} for a draw, {} for a loss. Tie-breaks: {}. "
        "This is a convention, and no rule of the game.",
        *points,
        tiebreaks,
    )
