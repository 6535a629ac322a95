"""What one viewer could tell of the unseen cards at a point of a game."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property
from itertools import takewhile
from typing import NamedTuple

from ...domain.core.clues import Clue, Lacks
from ...domain.core.definition import Ruleset
from ...domain.core.events import Emitted, witnessed
from ...domain.core.position import Position
from ...domain.core.seats import SEATS, Seat, Viewer
from ...domain.core.zones import Cards, named
from ...projections.board import steps_in_force
from ...projections.history import Point
from ...projections.identities import IdentitySearch, OutOfBudget
from ...projections.ledger import Claim, Ledger, Timeline, Traced
from ..auditing.audit import replay
from ..auditing.reports import Refusal
from .game import Game

SEARCH_BUDGET = 20_000
QUICK_BUDGET = 2_000  # for each card of a list that somebody is waiting for


class Witnessed(NamedTuple):
    """A step, as one viewer saw it."""

    entries: Sequence[Emitted]
    clues: Sequence[tuple[int, Clue]] = ()
    excused: bool = False


class Witness:
    """One viewer of one game. Nothing in it depends on a card that the record names and the viewer did not see."""

    def __init__(self, game: Game, viewer: Viewer) -> None:
        self.game = game
        self.viewer = viewer
        self.rules = game.rules

    @cached_property
    def recalled(self) -> Game:
        """A player always knew their own cards, also where the record names them only later."""
        return self.game.in_view(self.viewer) if self.viewer in SEATS else self.game

    def position(self, steps: int) -> Position:
        game = self.game if steps >= len(self.game.steps) else self.recalled.until(Point(steps))
        return game.board(self.viewer)

    def _replayed(self, game: Game) -> list[Traced]:
        """Clues are not stored, so the statements are decided again. Notes may gain lines, and are left out."""
        audit, line = replay(game.record(), game.overrides)
        if not line:
            raise Refusal(audit)
        log = (played for played in line.log if played.statement.kind != "note")
        return [Witnessed(()) if step.said.kind == "note" else next(log, Witnessed(())) for step in game.steps]

    def first_contradiction(self) -> int | None:
        """The index of the first step that no identities of the unseen cards fit."""
        # A viewer may not know of the finding that excuses a step.
        steps = ((index, self.steps[index]._replace(excused=False)) for index in steps_in_force(self.game.steps))
        ledger = Ledger(steps, [card.id for card in self.rules.declared], self.rules.shared)
        try:
            return min((clash.claim.step for clash in IdentitySearch().clashes(ledger.claims)), default=None)
        except OutOfBudget:
            return None

    @cached_property
    def steps(self) -> list[Witnessed]:
        game, viewer = self.game, self.viewer
        steps = [
            Witnessed(
                witnessed(step.entries, viewer),
                # The other clues say what the writer saw, or failed to see.
                [clue for clue in played.clues if not viewer or isinstance(clue[1], Lacks)],
                played.excused and not viewer,  # a viewer does not learn of a finding about hidden cards
            )
            for step, played in zip(game.steps, self._replayed(game), strict=True)
        ]
        if not viewer:
            return steps
        # What the decks are made of is laid out anew, from the headers and the `set` that the viewer may read.
        opening = takewhile(lambda step: step.said.kind in ("game", "set", "card", "note", "label"), game.steps)
        read = tuple(step.seen_by(viewer) for step in opening)
        headers = tuple(game.title.conceal_headers(game.headers, viewer))
        laid_out = self._replayed(replace(game, headers=headers, steps=read))
        return [Witnessed(each.entries, each.clues) for each in laid_out] + steps[len(read) :]


def _fit(claims: Sequence[Claim], budget: int = SEARCH_BUDGET) -> bool:
    search = IdentitySearch(budget)
    try:
        return not search.conflict(claims)
    except OutOfBudget:
        return True
    finally:
        search.release(0)  # the routes that it took are the ledger's, which the next search uses too


def can_lie_in(zones: Collection[str], steps: Sequence[Traced], rules: Ruleset) -> Callable[[str], bool]:
    """A test of whether a card can be in one of the zones after the steps. If nothing fits the steps, any can."""
    seats, declared = {zone[0] for zone in zones}, [card.id for card in rules.declared]
    # The first keeps one way of routing the claims, which settles most cards at once. The second is searched afresh.
    routed, free = (Ledger(enumerate(steps), declared) for _ in range(2))
    claims, search = [claim for claim in free.claims if claim.zone[0] in seats], IdentitySearch()
    filled = [zone for zone in zones if free.sizes.get(zone)]
    in_doubt = not (filled and search.holds_too([claim for claim in routed.claims if claim.zone[0] in seats]))

    def fits(card: str, zone: str) -> bool:
        line, other = routed.timelines[zone], free.timelines[zone]
        claim = Claim(0, zone, card, other, len(other))
        with suppress(OutOfBudget):
            if any(search.routes(claim, line, len(line), set(), 0)):
                return True
        copies = [each for each in claims if each.card == card]
        return _fit([claim, *copies], QUICK_BUDGET) and _fit([claim, *claims], QUICK_BUDGET)

    def can_lie(card: str) -> bool:
        return in_doubt or card in declared or any(fits(card, zone) for zone in filled)

    return cache(can_lie)


class Knowledge:
    """After so many steps. In doubt, a card is possible."""

    def __init__(self, witness: Witness, steps: int) -> None:
        self.witness = witness
        self.rules = witness.rules
        self.viewer = witness.viewer
        self.count = steps
        self.position = witness.position(steps)
        self._could: dict[Seat, Cards] = {}

    @cached_property
    def past(self) -> list[Traced]:
        steps = self.witness.steps
        return [steps[index] for index in steps_in_force(self.witness.game.steps[: self.count])]

    def _ledger(self, further: Sequence[Traced] = ()) -> Ledger:
        return Ledger(enumerate([*self.past, *further]), [card.id for card in self.rules.declared])

    @cached_property
    def _contradictory(self) -> bool:
        """A game that no identities fit would otherwise rule out every card, and make every win look forced."""
        return not _fit(self._ledger().claims)

    def could(self, seat: Seat) -> Cards:
        """The cards that a seat may own at all. Whether one can be in a given place is for `allows`."""
        if seat not in self._could:
            lines = [(zone, line) for zone, line in self._ledger().timelines.items() if zone[:1] == seat]
            owned = named(self.position.census(seat))
            self._could[seat] = tuple(
                card.id
                for card in self.rules.playable
                if card.id in owned
                or card.declared
                or self._contradictory
                or any(self._reaches(card.id, zone, line) for zone, line in lines)
            )
        return self._could[seat]

    def _reaches(self, card: str, zone: str, line: Timeline) -> bool:
        return _fit([Claim(0, zone, card, line, len(line))])

    def allows(self, further: Sequence[Traced]) -> bool:
        """Whether any identities of the unseen cards let the game go on with these steps."""
        return self._contradictory or _fit(self._ledger(further).claims)
