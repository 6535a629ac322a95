"""A match: the games that two players played in one round, and the slips that report it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise, permutations

from ...domain.core.seats import RIVAL, SEATS, Seat
from ...domain.core.text import Text, say
from ...domain.core.tournament import MatchGame, tournament_rules
from ..history import Finding
from ..players import player_key
from ..results import DRAW, NO_WINNER, Result
from .rounds import natural
from .sheets import Sheet

MOST_ORDERED = 6  # games of a match that are tried in every order
_LAST_NUMBER = re.compile(r"\d{1,18}$")


class Match:
    """Its seats are those of its first record. `players` are keys, and an empty one is nobody."""

    def __init__(self, players: dict[Seat, str], sheets: Sequence[Sheet], *, knockout: bool = False) -> None:
        self.players = players
        self.sheets = sheets
        self.knockout = knockout
        self.table = next((each.place.table for each in sheets if each.place.table), "")
        self.best_of = max(each.best_of for each in sheets)
        self.slips = [each for each in sheets if each.result.of_match]
        self.games = [each for each in sheets if each.is_game]
        self.numbered = all(each.id[-1:].isdigit() for each in self.games)
        if self.numbered:
            self.games.sort(key=lambda each: natural(each.id))

    def seat(self, sheet: Sheet, seat: str) -> str:
        """A seat of one of its records, as a seat of the match. `draw` and `none` stay as they are."""
        swapped = any(key and player_key(sheet.players[RIVAL[own]]) == key for own, key in self.players.items())
        return RIVAL.get(seat, seat) if swapped else seat

    def _stated(self, slip: Sheet) -> Counter[str] | None:
        winner = self.seat(slip, slip.winner)
        order = (winner, RIVAL[winner], DRAW) if winner in SEATS else (*SEATS, DRAW)
        return slip.result.score and Counter(dict(zip(order, slip.result.score, strict=True)))

    @cached_property
    def recorded(self) -> Counter[str]:
        """The games that have a record, by their winner. Those that are not finished stand under the empty key."""
        return Counter(self.seat(each, each.winner) for each in self.games)

    @cached_property
    def result(self) -> Result:
        """A slip decides the match. Without one its games do, once they are all finished."""
        if self.slips:
            return self.slips[-1].result._replace(winner=self.seat(self.slips[-1], self.slips[-1].winner))
        won, last = self.recorded, self.games[-1]
        if len(self.games) == 1 and not last.transcribed and (last.result.manner == "no-show" or won[NO_WINNER]):
            return last.result._replace(winner=self.seat(last, last.winner), of_match=True)
        most = max(won["A"], won["B"])
        over = most > self.best_of // 2 or won.total() - won[""] >= self.best_of if self.best_of else not won[""]
        if not over:
            return Result()
        if won["A"] != won["B"]:
            return Result("A" if won["A"] == most else "B")
        return Result("" if self.knockout else DRAW if most or won[DRAW] else NO_WINNER)

    @cached_property
    def score(self) -> Counter[str]:
        """Games by their winner. A bye, a forfeit and a slip without a score have none."""
        if stated := next(filter(None, map(self._stated, reversed(self.slips))), None):
            return stated
        return Counter() if self.result.of_match else Counter({key: self.recorded[key] for key in (*SEATS, DRAW)})

    def figures(self, seats: Sequence[Seat] = SEATS) -> list[int]:
        """The score as it is written: the games of these seats, and the drawn ones if there are any."""
        keys = (*seats, DRAW) if self.score[DRAW] else seats
        return [self.score[key] for key in keys] if self.score.total() else []

    @property
    def winner(self) -> str:
        """The key of the player who won it, if one did."""
        return self.players.get(self.result.winner, "")

    def findings(self, names: dict[str, str]) -> Iterator[tuple[Sheet, Finding]]:
        """What its records contradict in each other, and the game's match rules."""
        name = {seat: names.get(key, seat) for seat, key in self.players.items()}
        for slip in self.slips:
            yield from ((slip, Finding("mismatch", (text,))) for text in self._against(slip, name))
        rules = tournament_rules(self.sheets[0].title).match
        most, cited = (rules.most_wins, (rules.length_rule,)) if rules else (0, ())
        if self.best_of:
            most, cited = self.best_of // 2 + 1, cited if self.best_of in (3, 5) else ()
        if most and (max(self.score[seat] for seat in SEATS) > most or min(self.score[s] for s in SEATS) >= most):
            text = say("the match goes on after a player has won {} games", most)
            yield (self.slips or self.games)[-1], Finding("illegal", (text,), cited)
        if rules:
            missing = abs(self.score.total() - len(self.games)) if self.slips else None
            games = [
                MatchGame({seat: name[self.seat(each, seat)] for seat in SEATS}, each.winner, each.notes, follows)
                for each, follows in zip(self.games, self._in_a_row(), strict=False)
            ]
            # Files may sort otherwise than their games were played, so the order that breaks least is taken.
            indexes = tuple(range(len(games)))
            free = not self.numbered and len(games) <= MOST_ORDERED and all(each.notes for each in games)
            broken = (
                [(order[at], violation) for at, violation in rules.check([games[at] for at in order], missing)]
                for order in (permutations(indexes) if free else [indexes])
            )
            for index, violation in min(broken, key=len):
                yield self.games[index], Finding("illegal", (violation.text,), (violation.rule,))

    def _in_a_row(self) -> Iterator[bool]:
        """Whether each game came straight after the one before: their ids count on, or a score counts every draw."""
        counted = bool(self.slips and self.score[DRAW]) and self.score == self.recorded
        numbers = [int(found[0]) if (found := _LAST_NUMBER.search(each.id)) else -1 for each in self.games]
        yield counted
        yield from (counted or 0 <= before == number - 1 for before, number in pairwise(numbers))

    def _against(self, slip: Sheet, name: dict[Seat, str]) -> Iterator[Text]:
        stated, winner, won = self._stated(slip), self.seat(slip, slip.winner), self.recorded
        if winner != self.result.winner or (stated and stated != self.score):
            yield say("another result of the match between {} and {} differs from this one", *name.values())
        elif slip.result.manner == "bye" and self.games:
            yield say("a bye has no games")
        elif stated and any(won[key] > stated[key] for key in (*SEATS, DRAW) if key in SEATS or stated[key]):
            figures = *name.values(), stated["A"], stated["B"], won["A"], won["B"]
            yield say("the score is {0} {2}-{3} {1}, but the recorded games stand {4}-{5}", *figures)
        elif not stated and not slip.result.manner and winner in SEATS and self._clinched(RIVAL[winner]):
            yield say("the match is given to {}, but {} won its recorded games", name[winner], name[RIVAL[winner]])

    def _clinched(self, seat: Seat) -> bool:
        return bool(self.best_of) and self.recorded[seat] > self.best_of // 2
