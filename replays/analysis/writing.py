"""What an analysis found, in words and as variations."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from ...domain.core.seats import RIVAL, SPECTATOR, Seat, Viewer
from ...domain.core.text import Text, say
from ...projections import notes
from ...projections.disclosure import Disclosure
from ...projections.history import Point
from ...projections.narration import Narrator
from ...projections.notes import ONLY
from ..auditing.reports import Refusal
from ..notation.writer import write_note
from ..playing.game import Game
from .analysis import Analysis
from .mistakes import Mistake
from .threats import Threat
from .wins import Win

if TYPE_CHECKING:
    from ..store.games import Store

AUTHOR = "gibo analyse"
ESTIMATE = say("Chances are estimates from self-play. Nobody has checked them against people's games.")


def percent(chance: float) -> str:
    return "<1%" if 0 <= chance < 0.005 else f"{chance:.0%}"


def after(move: int, text: Text) -> Text:
    return say("After move {}: {}", move, text) if move else say("At the start: {}", text)


def headline(win: Win) -> Text:
    if win.forced:
        return say("{} had a forced win", win.seat) if win.played else say("{} has a forced win", win.seat)
    if win.played:
        return say("{} had a win that was not forced", win.seat)
    return say("{} has a win that is not forced", win.seat)


def conditions(win: Win) -> Iterator[Text]:
    """What a win that is not forced depends on."""
    rival = RIVAL[win.seat]
    if any(not escape.cards for escape in win.escapes):
        yield say("It depends on {} missing an answer", rival)
    if cards := tuple(dict.fromkeys(card for escape in win.escapes for card in escape.cards)):
        yield say("It depends on {}'s unseen cards: {:cards}", rival, cards)
    yield from (say("It depends on {}", doubt) for doubt in win.doubts)


def cost(mistake: Mistake) -> Text:
    return say(
        "{} had a better line: a chance of {} instead of {}, as estimated from self-play",
        *(mistake.seat, percent(mistake.better), percent(mistake.played)),
    )


def warning(threat: Threat) -> Text:
    if threat.lethal:
        return say(
            "{} threatens to win next turn, with {} damage against {} life", threat.seat, threat.damage, threat.life
        )
    return say("{} threatens {} damage next turn, against {} life", threat.seat, threat.damage, threat.life)


def withheld(move: int) -> Text:
    return say(
        "The record fails its audit at move {}, so there is no analysis from there on. `gibo audit` says why.", move
    )


class Variation(NamedTuple):
    name: str
    steps: int  # it starts after so many
    note: notes.Note
    line: tuple[str, ...]  # as the player would see it
    actual: tuple[str, ...]  # with the cards that the record names; nothing if they stop it
    seat: Seat
    stopped: Text


def _variations(game: Game, analysis: Analysis) -> list[Variation]:
    narrator, found = Narrator.of(game), list[Variation]()

    def note(mark: str, *sentences: Text) -> notes.Note:
        return notes.Note(" ".join(f"{narrator.say(each)}." for each in sentences), mark, AUTHOR)

    def add(name: str, of: Win | Mistake, said: notes.Note, actual: tuple[str, ...], stopped: Text) -> None:
        moves = (index for index, step in enumerate(game.steps) if step.move > of.at)
        steps = next(moves, len(game.steps) - (game.steps[-1].said.kind == "result"))
        try:
            game.until(Point(steps)).play(*actual)
        except Refusal:
            actual = ()
        if of.at <= game.moves:
            found.append(Variation(f"{name}-{of.at}", steps, said, of.line, actual, of.seat, stopped))

    for win in analysis.wins:
        said = note("!" if win.forced else "!?", headline(win), *conditions(win))
        stopped = say("With the cards that the record names, it does not win.")
        add("missed-win", win, said, win.actual if win.holds else (), stopped)
    for mistake in analysis.mistakes:
        stopped = say("With the cards that the record names, it goes otherwise.")
        add("better", mistake, note("", cost(mistake)), mistake.line, stopped)
    return sorted(found, key=lambda each: each.steps)


def _gives_away(game: Game, variation: Variation, viewer: Viewer) -> bool:
    """Whether the line, as it is written, shows a card that this viewer never sees in the game."""
    disclosure = Disclosure(game, viewer)
    if not variation.actual:
        return not {card for _, card in disclosure.secrets}.isdisjoint(disclosure.cards_in(variation.line))
    start = game.until(Point(variation.steps))
    shown = Disclosure(start.play(*variation.actual), viewer).shown - Disclosure(start, viewer).shown
    return not disclosure.secrets.isdisjoint(shown)


def _lines(game: Game, variation: Variation) -> list[str]:
    narrator, said = Narrator.of(game), [variation.note]
    hidden = _gives_away(game, variation, SPECTATOR)
    if not variation.actual:
        # Playing the line would turn up the hidden card that stops it, so it is only quoted.
        said.append(notes.Note(" → ".join(variation.line), author=AUTHOR, hindsight=hidden))
        said.append(notes.Note(narrator.say(variation.stopped), author=AUTHOR, hindsight=True))
    elif hidden:
        view = "all" if _gives_away(game, variation, variation.seat) else variation.seat
        said.append(notes.Note(narrator.say(say("This line shows hidden cards.")), author=ONLY + view))
    return [" ".join(write_note(notes.write(note)) for note in said), *variation.actual]


def annotated(game: Game, analysis: Analysis) -> Game:
    """The game with each win and each better line as a variation. One that is there already is not written again."""
    steps = list(game.steps)
    there = {step.said.subject for step in steps if step.said.kind == "variation"}
    for each in reversed(_variations(game, analysis)):
        if each.name not in there:
            lines = (f"variation {each.name}", *_lines(game, each), "end variation")
            steps.insert(each.steps, game.until(Point(each.steps)).play(*lines).steps[-1])
    return Game.of(replace(game, steps=tuple(steps)).record(), game.overrides)


def store_wins(store: Store, id: str, analysis: Analysis) -> list[str]:
    """Keep each win and each better line of a stored game as a fork, unless it is there already. Returns their ids."""
    game, ids = store.load(id), list[str]()
    for each in _variations(game, analysis):
        fork = f"{id}/{each.name}"
        ids.append(fork if fork in store else store.fork(id, Point(each.steps), each.name, _lines(game, each)))
    return ids
