"""The gate for hidden cards. Every game passes it before a front end sees any of it.

Each event says who saw it, so the moves that were really made need no more. The gate deals with the rest:

- A line that was not played (a variation, a fork, an older revision, the game under other rules) may show a card as
  often as the real game does. It stops before any other card of a player for whom the record holds secrets,
  unless that card is of their decks and the secrets are not.
- A move that names such a card without showing it, as an illegal one can, has `?` in its place.

Neither looks at which cards the secrets are, so a stop tells nothing about them.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise, takewhile
from typing import NamedTuple

from ...domain.core.moves import Clause, Move
from ...domain.core.position import Position
from ...domain.core.seats import OMNISCIENT, RIVAL, SEATS, Seat, Viewer
from ...domain.core.text import Text, say
from ...domain.core.zones import UNKNOWN
from ...projections.board import VIEWS, viewer_of
from ...projections.disclosure import Disclosure, Owned, Tally, owners
from ...projections.headlines import Commentator
from ...projections.history import Finding, Stated, Step
from ...projections.languages import ALL_CARDS, language
from ...projections.narration import Narrator
from ...projections.notes import kept_for
from ..auditing.reports import Refusal
from ..cards.overrides import Overrides
from ..notation.headers import with_own_cards
from ..notation.record import Record
from ..notation.writer import write_statement
from ..playing.game import Game

WITHHELD = Stated("withheld", "")  # stands for the rest of a variation that the gate has cut short
WHY_WITHHELD = say("This line goes on with a card that this view never sees; {} shows the rest.", ALL_CARDS)
HIDDEN_REASON = say("the reason may name a hidden card; {} gives it", ALL_CARDS)


class Kept(NamedTuple):
    """Why a fork or an older revision stops before its end."""

    view: str  # the one that shows the rest
    by_note: bool  # its author closed it with `[only VIEW]`


@dataclass(frozen=True)
class Shown:
    """A game that has passed the gate. Its steps are still read with `seen_by(viewer)`."""

    game: Game
    view: str
    kept: Kept | None
    gate: Gate
    name: str = ""  # what it was asked for by

    @property
    def viewer(self) -> Viewer:
        return self.gate.viewer

    @cached_property
    def narrator(self) -> Narrator:
        """Korean and Japanese commentary calls the players by their names."""
        return (Narrator if language() == "en" else Commentator).of(self.game)


def admit(game: Game | Shown, view: str = "public", ancestors: Sequence[Game] = (), name: str = "") -> Shown:
    """`ancestors` lead to the game that was really played: a fork's parents, or the game as it stands."""
    if isinstance(game, Shown):
        return game if game.view == view else admit(game.gate.whole, view, game.gate.ancestors, game.name)
    gate = Gate(with_own_cards(game), viewer_of(view), ancestors)
    steps, kept = gate.open_part()
    return Shown(replace(gate.whole, steps=steps).in_view(view), view, kept, gate, name or game.id)


def admit_record(record: Record, view: str, overrides: Overrides) -> Shown:
    """Under other rules than its own, a game may turn up a card that stayed hidden."""
    game, played = Game.of(record, overrides), list[Game]()
    if overrides and VIEWS[view] and not game.header("fork of"):
        with suppress(Refusal):  # it may need those rules to be read at all
            played.append(Game.of(record))
    return admit(game, view, played)


def _opening(fork: Game, move: int) -> Game:
    """The steps of a fork that are surely its parent's. What follows the last shared move may be its own."""
    steps = list(takewhile(lambda step: step.move <= move, fork.steps))
    while steps[-1].said.kind not in ("move", "set", "game"):
        steps.pop()
    return replace(fork, steps=tuple(steps))


def _opens_with(steps: Sequence[Step], start: Sequence[Step]) -> bool:
    return [step.said.text for step in steps[: len(start)]] == [step.said.text for step in start]


class Gate:
    """One viewer of one line of play."""

    def __init__(self, whole: Game, viewer: Viewer, ancestors: Sequence[Game]) -> None:
        self.whole = whole
        self.viewer = viewer
        self.ancestors = ancestors
        self.unplayed = bool(ancestors or whole.header("fork of"))
        self._oldest = ancestors[-1] if ancestors else whole

    @cached_property
    def disclosure(self) -> Disclosure:
        whole, oldest = self.whole, self._oldest
        if not self.unplayed:
            return Disclosure(whole, self.viewer)
        parted = [each.forked_at or 0 for each in (whole, *self.ancestors) if each.header("fork of")]
        claimed = _opening(whole, min(parted)) if parted else whole
        if not oldest.header("fork of"):
            return Disclosure(with_own_cards(oldest), self.viewer, [claimed])
        # The real game is not at hand. If the missing parent is itself a fork, nothing says where that one left it.
        return Disclosure(_opening(claimed, 0) if "/" in oldest.header("fork of") else claimed, self.viewer)

    @cached_property
    def guarded(self) -> set[Seat]:
        """The players for whom the record holds secrets. Without the real game, both may have some."""
        if self.viewer != OMNISCIENT and self._oldest.header("fork of"):
            return set(SEATS)
        return {owner for seat, _ in self.disclosure.secrets for owner in ([seat] if seat in SEATS else SEATS)}

    def may_read(self, text: Text | str, typed: str = "", *, from_hiding: bool = False) -> bool:
        """Whether a message names only cards that the viewer saw, or has just `typed`.

        One that speaks `from_hiding`, of a hand say, may not even name a card that was seen elsewhere.
        """
        cards_in = self.disclosure.cards_in
        names = set(cards_in(text)).difference(cards_in(typed))
        return not (names and self.guarded) or (not from_hiding and names <= self.seen_names)

    def may_offer(self, option: str) -> bool:
        """A list of all that could be played tells nothing, unless it has a card that is declared and still hidden."""
        declared = {card.id for card in self.whole.rules.declared}.intersection(self.disclosure.cards_in(option))
        return not declared or declared.isdisjoint(card for _, card in self.disclosure.secrets)

    @cached_property
    def seen_names(self) -> set[str]:
        return {card for _, card in self.disclosure.seen}

    # Cutting lines

    def open_part(self) -> tuple[tuple[Step, ...], Kept | None]:
        steps = self.whole.steps
        if self.viewer == OMNISCIENT:
            return steps, None
        if not (self.unplayed or any(step.branch for step in steps)):
            return tuple(self._concealed(step) if step.findings else step for step in steps), None
        count, view = self._closed_fork() if self.whole.header("fork of") else (len(steps), "")
        part = tuple(self._line(self.whole.title.position(), [], steps[:count], Counter()))
        if part[-1].said is WITHHELD:
            return part[:-1] or steps[:1], Kept(view or "all", by_note=bool(view))
        return part, Kept(view, by_note=True) if view else None

    def _line(self, position: Position, past: list[Step], steps: Sequence[Step], shown: Tally) -> Iterator[Step]:
        """`shown` counts the cards that the `past` has brought into sight."""
        allowed = self.disclosure.shown
        for step, (now, cards) in zip(steps, self.disclosure.follow(position, past, steps), strict=True):
            shown.update(cards)
            if any(shown[card] > allowed[card] and self._may_be_secret(card) for card in cards):
                yield Step(step.move, WITHHELD)
                return
            if step.branch:
                branch = step.branch[: self._closed([step, *step.branch])[0] - 1]
                step = step._replace(branch=tuple(self._line(now.copy(), past.copy(), branch, shown.copy())))
            yield self._concealed(step)

    def _may_be_secret(self, card: Owned) -> bool:
        """A record that holds back only a player's skill says nothing of the cards in their decks."""
        (seat, name), cards = card, self.whole.rules.cards

        def in_deck(id: str) -> bool:
            return id not in cards or cards[id].in_deck

        if seat not in self.guarded or self._oldest.header("fork of") or not in_deck(name):
            return seat in self.guarded
        return any(in_deck(id) for owner, id in self.disclosure.secrets if owner != RIVAL[seat])

    def _closed(self, steps: Sequence[Step]) -> tuple[int, str]:
        """How many steps lead up to a note that keeps the rest for another view, and that view."""
        for count, step in enumerate(steps, 1):
            for view in filter(None, map(kept_for, step.said.notes)):
                if VIEWS[view] != self.viewer:
                    return count, view
        return len(steps), ""

    def _closed_fork(self) -> tuple[int, str]:
        """A stored variation leaves its `variation` line in its parent, and the note may be on that line."""
        steps = self.whole.steps
        found = [self._closed(steps)]
        for child, parent in pairwise([self.whole, *self.ancestors]):
            for index, step in enumerate(parent.steps):
                view = self._closed([step])[1] if step.branch else ""
                if view and _opens_with(child.steps[index:], step.branch) and _opens_with(steps, parent.steps[:index]):
                    found.append((index, view))
        return min((each for each in found if each[0] < len(steps)), default=(len(steps), ""))

    # Concealing names

    def _concealed(self, step: Step) -> Step:
        move = step.typed_for(self.viewer)
        unseen = {card for card in self.disclosure.named_in(move) if self._is_unseen(card, step)}
        if not unseen:
            return step
        move = Move(tuple(self._without(unseen, clause) for clause in move.clauses), move.mark)
        text = write_statement(move.clauses, self.whole.rules, move.mark)
        return step._replace(
            said=replace(step.said, views=tuple((dict(step.said.views) | {self.viewer: text}).items())),
            typed_views=tuple((dict(step.typed_views) | {self.viewer: move}).items()),
            findings=tuple(self._finding_without({card for _, card in unseen}, each) for each in step.findings),
        )

    def _is_unseen(self, card: Owned, step: Step) -> bool:
        seat, name = card
        seen = self.disclosure.seen
        # A legal move may pick one of the other player's cards by its bare name.
        rivals = not step.findings and (RIVAL.get(seat), name) in seen
        return card not in seen and not rivals and seat in self.guarded

    def _without(self, unseen: set[Owned], clause: Clause) -> Clause:
        def hidden(seat: Seat, word: str) -> bool:
            return any((seat, card) in unseen for card in self.disclosure.cards_in(word))

        def blank(arg: str) -> str:
            path, equals, _ = arg.partition("=")
            return f"{path}={UNKNOWN}" if equals and not hidden(arg[0], path) else UNKNOWN

        args = tuple(blank(arg) if hidden(seat, arg) else arg for seat, arg in owners(clause))
        return clause._replace(args=args or clause.args, card="" if hidden(clause.seat, clause.card) else clause.card)

    def _finding_without(self, cards: set[str], finding: Finding) -> Finding:
        def is_open(value: Text | str) -> bool:
            return cards.isdisjoint(self.disclosure.cards_in(value))

        texts = dict.fromkeys(text if is_open(text) else HIDDEN_REASON for text in finding.texts)
        return replace(finding, texts=tuple(texts), powers=tuple(filter(is_open, finding.powers)))
