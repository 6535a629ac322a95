"""A game in a spectator's words: each step as a headline, with the players' names.

A game may have its own `headline`, `revealed_pick`, `retold` and `summary`, in the module `commentary` of its folder.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from itertools import chain, dropwhile
from typing import Any

from ..domain.core.definition import GameDefinition
from ..domain.core.events import Event
from ..domain.core.parts import optional_module
from ..domain.core.position import Position
from ..domain.core.powers import Card
from ..domain.core.seats import RIVAL, SEATS, SPECTATOR, Seat
from ..domain.core.text import Text, say
from .history import History, Step
from .narration import Narrator
from .results import DRAW, Result, outcome, result_in
from .rulings import RulingMade


class Commentator(Narrator):
    """A narrator that calls a seat by its player's name, where the record gives one."""

    players: Mapping[Seat, str] = {}

    @classmethod
    def of(cls, history: History) -> Commentator:
        told = Narrator.of(history)
        commentator = cls(told.title, told.declared)
        commentator.players = {seat: name for seat in SEATS if (name := history.header(f"player {seat}"))}
        return commentator

    def format_field(self, value: Any, format_spec: str) -> str:
        if not format_spec and value in SEATS:
            return self.players.get(value, value)
        return super().format_field(value, format_spec)


@cache
def _own(package: str, name: str) -> Callable[..., Any]:
    """One of a game's own wordings. It gives None where the game has no words of its own."""
    return getattr(optional_module(f"{package}.commentary"), name, lambda *arguments: None)


def summary(narrator: Narrator, card: Card) -> str:
    """A card's printed values, in one line."""
    values = _own(narrator.title.package, "summary")(card) or (say("{} {}", *each) for each in card.numbers().items())
    return narrator.say(say("{:list}", told)) if (told := tuple(values)) else ""


def result_in_words(result: Result) -> Text:
    """Such as "Blue wins; Red conceded"."""
    winner, loser = result.winner, RIVAL.get(result.winner, "")
    if result.manner == "bye":
        return say("{} has a bye", winner)
    told = outcome(winner)
    if result.score:
        score = "–".join(map(str, result.score if result.score[2] else result.score[:2]))
        told = say("The match is drawn, {}", score) if winner == DRAW else say("{} wins the match, {}", winner, score)
    reasons = {
        "concede": say("{} conceded", loser) if loser else say("by agreement"),
        "time": say("time ran out"),
        "no-show": say("{} did not come", loser) if loser else say("neither player came"),
        "penalty": say("{} lost by penalty", loser) if loser else say("by penalty"),
    }
    return say("{}; {}", told, reasons[result.manner]) if result.manner else told


def headline(title: GameDefinition, step: Step, later: Iterable[Step] = ()) -> Text:
    """One step in a few words. Give it the step as its viewer saw it: `step.seen_by(viewer)`.

    A secret pick of the set-up is named if it, or one of the `later` steps, turns it up for all to see.
    """
    said = step.said
    match said.kind:
        case "move" if step.typed.mark and step.typed.mark.kind == "retracted":
            return say("{} takes a move back", said.subject)
        case "move":
            onward = (entry.event.seen_by(SPECTATOR) for each in chain([step], later) for entry in each.entries)
            if step.entries and (pick := _own(title.package, "revealed_pick")(step.typed.head, onward)):
                return pick
            # What the rules do by themselves may come first, such as the end of a wave after an implied pass.
            own = step.entries
            if own and own[0].by and own[0].by in title.catalogue():
                own = [*dropwhile(lambda each: each.cause or each.by, own)] or own
            if worded := _own(title.package, "headline")(step.typed.head, [each.event for each in own]):
                return worded
            direct = (event.tell() for event, cause, _ in own if not (cause or event.minor))
            return next(direct, None) or say("{} moves", said.subject)
        case "result":
            return result_in_words(result_in(step))
        case "ruling":
            made = (each.event.tell() for each in step.entries if isinstance(each.event, RulingMade))
            return next(made, say("A judge rules"))
        case "variation":
            return say("Variation: {:verbatim}", said.subject)
        case "gap":
            return say("Part of the game was not recorded")
        case "see":
            return say("Seen on the table")
        case _:
            return say("Start")


def retold(title: GameDefinition, event: Event, before: Position, after: Position) -> Text:
    """An event with the numbers that a board shows. The positions are those before and after its step."""
    return _own(title.package, "retold")(event, before, after) or event.tell()


def remedies(made: RulingMade) -> Iterator[Text]:
    """What a ruling says that changes no position."""
    yield from (say("It overturns ruling {}", number) for number in made.overturns)
    if made.stand:
        yield say("The play stands")
    yield from (say("Penalty for {}: {}", seat, kind) for seat, kind in made.penalties)
