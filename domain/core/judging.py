"""What a game tells a judge beside its verdicts. A game may have a `GUIDE`, in its module `judging`."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from .definition import GameDefinition
from .events import Emitted
from .moves import Clause
from .parts import optional_module
from .powers import Card, Pack
from .sketching import Sketching
from .text import Text


class Guide(NamedTuple):
    # For a rule that a move must meet, what to look for at the table. Any other rule is listed by its statement.
    checks: Mapping[str, Text] = {}
    # The rules that every move must meet and that nobody needs to check, unless they fail.
    evident: Collection[str] = ()
    # For a verb, the rules that it must meet and that the table hears of only when they are broken.
    also: Mapping[str, tuple[str, ...]] = {}
    # For an event's topic, the rule that it follows, where its entry names a power or nothing.
    follows: Mapping[str, str] = {}
    # The rules by which the clock moves on. They decide no dispute, so they are not quoted.
    routine: Collection[str] = ()
    # Given the table before a move and the move's events, the rules and powers that let it be so, which no check names.
    at_issue: Callable[[Any, Sequence[Emitted]], Iterable[str]] = lambda engine, events: ()
    # The numbers with which to declare a card that stands in for any face-down one.
    face_down: Mapping[str, str] = {}
    # The packs and the cards whose data was read from the card, or is the same in two sources.
    corroborated: Collection[str] = ()
    # Given a position, the moves in which nobody does anything until what is still pending has been settled.
    idle: Callable[[Any], Sequence[Clause]] | None = None
    # The readings of ours that say only that a card does what it prints. A verdict on one rests on the card.
    printed: Collection[str] = ()
    # The other readings without which a verdict still stands, each with a sourced rule that says as much, if any.
    grounded: Mapping[str, str] = {}
    sketching: Sketching = Sketching()

    def rests_on_one_source(self, pack: Pack, card: Card) -> bool:
        ours = pack.base if pack.users else pack.name
        confirmed = not card.users_pack and (ours in self.corroborated or card.id in self.corroborated)
        return not (pack.invented or confirmed)


def rule_of(title: GameDefinition, entry: Emitted) -> str:
    """The rule that an event follows, if any."""
    event, _, by = entry
    return by if by in title.catalogue() else guide(title).follows.get(event.topic, "")


def guide(title: GameDefinition) -> Guide:
    module = optional_module(f"{title.package}.judging")
    return module.GUIDE if module else Guide()
