"""A missed win in words, and as a variation."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from ...domain.core.seats import RIVAL, SPECTATOR, Viewer
from ...domain.core.text import Text, say
from ...projections import notes
from ...projections.disclosure import Disclosure
from ...projections.history import Point
from ...projections.narration import Narrator
from ...projections.notes import ONLY
from ..notation.writer import write_note
from ..playing.game import Game
from .wins import Analysis, Win

if TYPE_CHECKING:
    from ..store.games import Store

AUTHOR = "gibo analyse"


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


def _name(win: Win) -> str:
    return f"missed-win-{win.at}"


def _gives_away(game: Game, win: Win, viewer: Viewer) -> bool:
    """Whether the line, as it is written, shows a card that this viewer never sees in the game."""
    disclosure = Disclosure(game, viewer)
    if not win.holds:
        return not {card for _, card in disclosure.secrets}.isdisjoint(disclosure.cards_in(win.line))
    line = game.until(Point(win.steps)).play(*win.actual)
    return not disclosure.secrets.isdisjoint(Disclosure(line, viewer).shown)


def _lines(game: Game, win: Win) -> list[str]:
    narrator = Narrator.of(game)
    text = " ".join(f"{narrator.say(each)}." for each in (headline(win), *conditions(win)))
    said = [notes.Note(text, "!" if win.forced else "!?", AUTHOR)]
    hidden = _gives_away(game, win, SPECTATOR)
    if not win.holds:
        # Playing the line would turn up the hidden card that stops it, so it is only quoted.
        said.append(notes.Note(" → ".join(win.line), author=AUTHOR, hindsight=hidden))
        text = narrator.say(say("With the cards that the record names, it does not win."))
        said.append(notes.Note(text, author=AUTHOR, hindsight=True))
    elif hidden:
        view = "all" if _gives_away(game, win, win.seat) else win.seat
        said.append(notes.Note(narrator.say(say("This line shows hidden cards.")), author=ONLY + view))
    return [" ".join(write_note(notes.write(note)) for note in said), *(win.actual if win.holds else ())]


def annotated(game: Game, analysis: Analysis) -> Game:
    """The game with each win as a variation. One that is there already is not written again."""
    steps = list(game.steps)
    there = {step.said.subject for step in steps if step.said.kind == "variation"}
    for win in reversed(analysis.wins):
        if _name(win) not in there:
            lines = (f"variation {_name(win)}", *_lines(game, win), "end variation")
            steps.insert(win.steps, game.until(Point(win.steps)).play(*lines).steps[-1])
    return Game.of(replace(game, steps=tuple(steps)).record(), game.overrides)


def store_wins(store: Store, id: str, analysis: Analysis) -> list[str]:
    """Keep each win of a stored game as a fork, unless it is there already. Returns their ids."""
    game, ids = store.load(id), list[str]()
    for win in analysis.wins:
        fork = f"{id}/{_name(win)}"
        ids.append(fork if fork in store else store.fork(id, Point(win.steps), _name(win), _lines(game, win)))
    return ids
