"""A game as one HTML file, and a position as one picture."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup

from ...domain.core.moves import Unreadable, one_of
from ...domain.core.rules import AUTHORITIES
from ...domain.core.seats import SEATS
from ...domain.core.text import say
from ...domain.core.zones import named
from ...projections.board import fold, position_at, viewer_of
from ...projections.history import STATUS, Finding, History, clock
from ...projections.languages import language, translate
from ...projections.statistics.sheets import official
from ...replays.playing.game import Game
from ...replays.service.gate import Shown, admit
from ..render.cards import summary
from . import chart
from .drawing import Drawing
from .scene import Region, Scene, outcome
from .story import Stop, Story, narrator_of
from .theme import THEMES, render
from .video import video_link
from .words import view_name, words


class Tip(NamedTuple):
    """What a card shows on hover or tap."""

    name: str
    summary: str = ""
    powers: tuple[tuple[str, str, str, str], ...] = ()  # each one's place, label, text and our reading
    invented: bool = False
    declared: bool = False
    errata: tuple[str, ...] = ()


def _tip(scene: Scene, id: str) -> Tip:
    card = None if id in scene.narrator.declared else scene.history.title.card(id)
    if not card:
        return Tip(scene.narrator.card(id), declared=True)
    powers = tuple(
        (place, translate(place), scene.narrator.text_of(power), power.reading_in(language()))
        for place, power in card.powers.items()
    )
    about = summary(scene.narrator, card)
    return Tip(scene.narrator.card(id), about, powers, id in scene.invented, errata=tuple(map(scene.say, card.errata)))


def _cards_in(stop: Stop) -> dict[str, list[str]]:
    """The cards that were seen to act or to move, each with the places of its powers at work."""
    cards: dict[str, list[str]] = {}
    for id, _, place in (key.partition(".") for key in dict.fromkeys(stop.powers)):
        cards.setdefault(id, []).append(place)
    for flow in filter(None, (event.flow() for event in stop.events if not event.minor)):
        cards |= {id: cards.get(id, []) for id in named(flow[2])}
    return cards


def heading(scene: Scene) -> str:
    history = scene.history
    if any(history.header(f"player {seat}") for seat in SEATS):
        return scene.say(say("{} vs {}", *map(scene.player, SEATS)))
    return history.header("id") or translate(history.title.display_name)


class _Page:
    """What the template asks for."""

    def __init__(self, game: History, view: str) -> None:
        self.scene = scene = Scene(game, narrator_of(game))
        self.story = Story(game, viewer_of(view), scene.narrator)
        self.drawing = Drawing(scene)
        self.number = {stop: index for index, stop in enumerate(self.story.stops)}
        self.parts: dict[Markup, int] = {}  # each drawn once, however many frames show it
        self.frames = list(self._frames())
        self.cards = {stop: _cards_in(stop) for stop in self.story.stops}
        scene.shown.update(card for cards in self.cards.values() for card in cards)
        self.tips = {id: _tip(scene, id) for id in sorted(scene.shown)}

    def _frames(self) -> Iterator[dict[str, object]]:
        drawing, number, main = self.drawing, self.number, self.story.main
        regions: dict[Stop, list[Region]] = {}
        across = {stop: chart.across(index, main) for index, stop in enumerate(main)}
        for stop in self.story.stops:
            own = regions[stop] = drawing.regions(stop.position)
            changes = drawing.changes(regions[stop.before] if stop.before else (), own, stop.position, stop.events)
            if stop.origin:
                across[stop] = across[stop.origin]
            links = {"back": stop.before, "next": stop.after, "leave": stop.origin}
            yield {
                "names": [stop.anchor, *stop.labels],
                "board": [self.parts.setdefault(part, len(self.parts)) for part in drawing.board(own)],
                "changes": [self.parts.setdefault(part, len(self.parts)) for part in changes],
                "x": across[stop],
                "gauges": [drawing.layout.gauge(stop.position, seat)[0] for seat in SEATS],
                **{key: number[other] for key, other in links.items() if other},
                **({"enter": number[stop.variations[0]]} if stop.variations else {}),
                **({"turn": 1} if stop.begins_turn else {}),
                **({"noted": 1} if stop.notes or stop.findings or stop.said.kind == "ruling" else {}),
            }

    def where(self, stop: Stop) -> str:
        if stop.origin:
            return self.scene.say(say("Move {}, in a variation", stop.move))
        return self.scene.say(say("Move {} of {}", stop.move, self.scene.history.moves))

    def link(self, stop: Stop) -> str:
        return f"#{quote(stop.anchor)}"

    def video(self, time: int | None = None) -> str:
        return video_link(self.scene.history.header("video"), time)

    def rules(self, finding: Finding) -> Iterator[tuple[str, str, str]]:
        catalogue = self.scene.history.title.catalogue()
        for rule in (catalogue[id] for id in finding.rules if id in catalogue):
            yield rule.id, translate(rule.statement), self.scene.say(AUTHORITIES[rule.authority])


def replay_page(game: Game | Shown, view: str = "public", *, index: str = "") -> str:
    """The whole replay. `index` is the address of a list of games to link back to."""
    game = admit(game, view).game
    page = _Page(game, view)
    scene, layout = page.scene, page.drawing.layout
    # Only these headers are published. Any other may hold a deck list or a skill.
    about = [translate(game.title.display_name), *(game.header(key) for key in ("event", "date", "rules"))]
    about += [value.partition("#")[0].strip() for key, value in game.headers if key == "option"]
    return render(
        "replay.html",
        page=page,
        scene=scene,
        words=words(scene.narrator),
        heading=heading(scene),
        about=[each for each in about if each],
        view=view,
        view_name=scene.say(view_name(view)),
        index=index,
        seats=SEATS,
        chart=chart,
        course=chart.chart(layout, page.story.main),
        clock=clock,
        status=STATUS,
    )


def position_svg(game: Game | Shown, at: str | int = "end", view: str = "public", theme: str = "light") -> str:
    """The board at one place, with what the last move changed."""
    if theme not in THEMES:
        raise Unreadable("there is no theme `{}`", theme, hint=one_of(theme, THEMES))
    game = admit(game, view).game
    point, viewer, scene = game.point(at), viewer_of(view), Scene(game, narrator_of(game))
    drawing, position, steps = Drawing(scene), position_at(game, point, viewer), game.steps[: point.steps]
    regions = drawing.regions(position)
    parts = drawing.board(regions)
    move, invented = steps[-1].move, scene.shown & scene.invented
    if move:
        last = max(index for index, step in enumerate(steps) if step.said.kind == "move")
        entries = steps[last].entries[: point.events if last == len(steps) - 1 else None]
        before = drawing.regions(fold(game.title, steps[:last], viewer))
        parts += drawing.changes(before, regions, position, [entry.event.seen_by(viewer) for entry in entries])
    caption = [scene.say(say("Move {}", move) if move else say("Start")), scene.say(view_name(view))]
    winner = official(game)[0] if point == game.point("end") else ""
    if winner and winner != position.winner:
        caption.append(scene.say(say("Official result: {}", outcome(winner))))
    if invented:
        caption.append(f"* {words(scene.narrator)['invented']}")
    return render("position.svg", drawing=drawing, parts=parts, heading=heading(scene), caption=caption, theme=theme)
