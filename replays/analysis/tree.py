"""Trying one move in a game in play, with a script of answers, as the player who hopes to win would see it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...domain.core.clues import Only
from ...domain.core.events import Emitted, witnessed
from ...domain.core.in_play import GameInPlay
from ...domain.core.moves import Clause, Unnamed, Unreadable
from ...domain.core.position import Position
from ...domain.core.seats import Seat
from ...domain.core.text import Text, say
from ...domain.core.zones import UNKNOWN, Zone, named
from ..notation.matcher import ClauseAnswers
from ..notation.writer import write_statement
from ..playing.knowledge import Knowledge, Witnessed
from ..playing.legal import ending_verb
from .script import Defence, Listing, Script


class Node(NamedTuple):
    position: Position
    turns: int = 0  # how many have begun since the search did
    path: tuple[Witnessed, ...] = ()  # with every card, even those that the player did not see
    answers: int = 0  # how many moves the rival has made


class Attempt(NamedTuple):
    """One run of a move. With no `after`, it is not one that could be played."""

    before: Node
    head: Clause
    answers: Script
    after: Node | None = None
    assumes: tuple[str, ...] = ()  # the unseen cards that the rival must have for it; `?` for one that stays unseen
    unsure: Text | None = None  # why the search cannot tell what follows

    @property
    def script(self) -> tuple[int, ...]:
        given = tuple(self.answers.script)
        return given + (0,) * (len(self.answers.branchings) - len(given))


class Followed(NamedTuple):
    position: Position  # as the player sees it
    supposed: list[tuple[int, str, str]]  # event, zone and card: it left the zone without being known to be there
    picked_by: Seat  # the rival, if he made one of the move's choices without being asked


class OutOfNodes(Exception):
    pass


class GameTree:
    """Runs moves for one player, and counts them."""

    def __init__(self, knowledge: Knowledge, seat: Seat) -> None:
        self.knowledge = knowledge
        self.seat = seat
        self.rules = rules = knowledge.rules
        self.game = GameInPlay(rules, knowledge.position)
        self.engine = self.game.engine
        self.left = 0
        self.end = ending_verb(rules.title)

    def _candidates(self, position: Position) -> list[Clause]:
        self.game.go_to(position)
        return self.game.candidates()

    def moves(self, node: Node, rival: Defence) -> Iterator[Clause]:
        """Passing comes first: it refutes most hopes, and keeps idle moves out of a winning line."""
        seat = node.position.turn
        end = Clause(self.end, (), seat)
        yield end
        if seat == self.seat or rival:
            known = [move for move in self._candidates(node.position) if move != end]
            yield from known
            if seat != self.seat and rival is Defence.ANY:
                yield from self._with_unseen_cards(node.position, {end, *known})

    def _with_unseen_cards(self, position: Position, listed: set[Clause]) -> Iterator[Clause]:
        path = f"{position.turn}.hand"
        hand = position.zone(path)
        for card in self.knowledge.could(position.turn):
            if hand.holds(card) is None:
                twin = position.copy()
                twin.zones[path] = hand.showing((card,))
                yield from [move for move in self._candidates(twin) if move not in listed]

    def run(
        self,
        node: Node,
        head: Clause,
        rival: Defence,
        script: Sequence[int] = (),
        said: Sequence[Clause] | None = None,
        known: Sequence[Listing | None] = (),
    ) -> Attempt:
        """With `said`, the player answers with those clauses, and may use the cards that the record shows he had."""
        self.left -= 1
        if self.left < 0:
            raise OutOfNodes
        engine, answers = self.engine, Script(self, rival, script, None if said is None else ClauseAnswers(said), known)
        self.game.go_to(node.position)
        try:
            if not self.game.attempt(head, answers):
                return Attempt(node, head, answers)
        except Unreadable as error:
            # A move with `?` for a card that must be shown is tried under each name instead.
            unnamed = isinstance(error, Unnamed) and not engine.entries
            return Attempt(node, head, answers, unsure=None if unnamed else say("a card that is not known here"))
        return self._witness(node, head, answers)

    def _witness(self, node: Node, head: Clause, answers: Script) -> Attempt:
        engine, mine = self.engine, head.seat == self.seat
        entries, followed = engine.entries, Followed(engine.position, [], "")
        if not (entries and self._in_the_open(entries)):
            followed = self._follow(node.position, entries, keep=mine and not answers.robbed)
        position, supposed, picked_by = followed
        supposed += [(at - 1, clue.zone, UNKNOWN) for at, clue in engine.clues if isinstance(clue, Only)]
        assumes = [UNKNOWN] if engine.doubts and not mine else []
        lucky = mine and bool(engine.doubts)
        for at, zone, card in supposed:
            picked = next((own for events, own in reversed(answers.deciders) if events <= at), mine)
            if picked or zone[0] == self.seat:
                lucky = True
            else:
                assumes.append(card)
        if not mine and self.seat not in engine.seen and set(named(assumes)) & set(head.args):
            return Attempt(node, head, answers)  # face down, it is the same move as the one with `?`
        if lucky and not answers.recorded:
            return Attempt(node, head, answers, unsure=say("a card of {}'s that is not known here", self.seat))
        turns = node.turns + sum([event.begins == "turn" for event, _, _ in entries])
        unsure = say("the target that {} picks", picked_by) if picked_by else None
        if engine.unchecked:
            unsure = say("a card or a power for which there is no data")
        if answers.unlisted:
            unsure = say("the answers to {:card}, which the search cannot list in full", answers.unlisted)
        after = Node(position, turns, (*node.path, Witnessed(entries, engine.clues)), node.answers + (not mine))
        return Attempt(node, head, answers, after, tuple(assumes), unsure)

    def _in_the_open(self, entries: Sequence[Emitted]) -> bool:
        """Whether the engine's own position is the one that the player sees after these events."""
        viewer = self.knowledge.viewer
        for event, _, _ in entries:
            if event.flow() or event.seen_by(viewer) is not event or event.is_choice:
                return False
        return True

    def allows(self, node: Node) -> bool:
        """Whether any identities of the unseen cards let the game come this way."""
        viewer = self.knowledge.viewer
        return self.knowledge.allows([step._replace(entries=witnessed(step.entries, viewer)) for step in node.path])

    def _follow(self, before: Position, entries: Sequence[Emitted], *, keep: bool) -> Followed:
        picked_by = ""
        position, supposed, hand = before.copy(), list[tuple[int, str, str]](), f"{self.seat}.hand"
        for at, (event, _, _) in enumerate(entries):
            source, target, cards = event.flow() or ("", "", ())
            zone = position.zone(source)
            if (seat := event.chosen_by(position)) not in ("", self.seat):
                picked_by = seat
            if source and (names := named(cards)):
                known = zone.known
                supposed += [(at, source, id) for id in dict.fromkeys(names) if names.count(id) > known.count(id)]
            event.seen_by(self.knowledge.viewer).apply(position)
            if keep and source == hand != target and UNKNOWN in cards:
                # A player who spends a card that we cannot name still holds those that we can.
                size, kept = position.zone(hand).size, zone.without(named(cards)).sure
                if len(kept) <= size:
                    position.zones[hand] = Zone(size, kept)
        return Followed(position, supposed, picked_by)

    def text(self, attempt: Attempt) -> str:
        """The move in the notation, without the `CARD:` clauses that change nothing."""
        clauses = [clause for clause, _ in attempt.answers.transcript.clauses()]
        for tag in [clause for clause in clauses if not clause.word]:
            fewer = [clause for clause in clauses if clause is not tag]
            if (events := self._events(attempt, fewer)) and events == self._events(attempt, clauses):
                clauses = fewer
        return write_statement([attempt.head, *clauses], self.rules)

    def _events(self, attempt: Attempt, clauses: Sequence[Clause]) -> list[Emitted]:
        game = GameInPlay(self.rules, attempt.before.position)
        try:
            return game.engine.entries if game.attempt(attempt.head, ClauseAnswers(clauses)) else []
        except Unreadable:
            return []
