"""A game as one HTML file, and a position as one picture."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING
from urllib.parse import quote

from markupsafe import Markup
from resvg_py import svg_to_bytes

from ...domain.core.moves import Unreadable, one_of
from ...domain.core.rules import AUTHORITIES
from ...domain.core.seats import SEATS
from ...domain.core.text import say
from ...projections.board import fold, position_at, viewer_of
from ...projections.headlines import result_in_words
from ...projections.history import STATUS, Finding, History, clock
from ...projections.invented import users_packs
from ...projections.languages import translate
from ...projections.results import official
from ...projections.statistics.rounds import Round
from ...replays.playing.game import Game
from ...replays.service.gate import Shown, admit
from . import chart
from .drawing import Drawing, differing
from .scene import Region, Scene
from .shapes import LETTER, Svg, span, text
from .theme import THEMES, asset, render, style_sheet
from .timeline import Stop, Timeline, narrator_of
from .tips import tips
from .video import video_link
from .words import view_name, words

if TYPE_CHECKING:  # analysis and its libraries take as long to load as all the rest
    from ...replays.analysis.analysis import Analysis
    from ...replays.service.analysing import AnalysisResult

LINKS = Markup("<!--links-->")  # where a site puts the links to the rest of the match


def cited(scene: Scene, finding: Finding) -> Iterator[tuple[str, str, str]]:
    """Each rule of a finding: its id, its statement and its authority."""
    catalogue = scene.history.title.catalogue()
    for rule in (catalogue[id] for id in finding.rules if id in catalogue):
        yield rule.id, translate(rule.statement), scene.say(AUTHORITIES[rule.authority])


def heading(scene: Scene) -> str:
    history = scene.history
    if any(history.header(f"player {seat}") for seat in SEATS):
        return scene.say(say("{} vs {}", *map(scene.player, SEATS)))
    return history.header("id") or translate(history.title.display_name)


def description(scene: Scene) -> str:
    """Only these headers are published. Any other may hold a deck list or a skill."""
    game = scene.history
    round, table = game.header("round"), game.header("table")
    about = [translate(game.title.display_name), game.header("event")]
    about += [round and scene.say(Round.named(round).name(round))]
    about += [table and scene.say(say("Table {:verbatim}", table)), game.header("date"), game.header("rules")]
    about += [value.partition("#")[0].strip() for key, value in game.headers if key == "option"]
    about += map(scene.say, users_packs(game.title))
    return " · ".join(filter(None, about))


class Page:
    """A game's replay: what its template asks for."""

    def __init__(self, game: History, view: str, analysis: Analysis | None = None) -> None:
        self.view = view
        self.scene = scene = Scene(game, narrator_of(game))
        self.timeline = Timeline(game, viewer_of(view), scene.narrator)
        self.overlay = None
        if analysis:
            from .analysis import Overlay

            self.overlay = Overlay(analysis, self.timeline, scene)
        self.drawing = Drawing(scene)
        across = chart.across(self.timeline.main)
        self.course = chart.chart(self.drawing.layout, across)
        self.parts: dict[Svg, int] = {}  # each drawn once, however many frames show it
        self.involved: dict[tuple[str, tuple[str, ...]], int] = {}  # likewise, each card with its powers at work
        self.frames = self._frames(across)
        scene.shown.update(card for card, _ in self.involved)
        self.tips = tips(scene)

    def _frames(self, across: Mapping[Stop, float]) -> list[dict[str, object]]:
        """For replay.js. A frame's `board` has the regions that differ from those of the frame `back`."""
        drawing, involved = self.drawing, self.involved
        number = {stop: index for index, stop in enumerate(self.timeline.stops)}
        drawn: dict[Stop, list[Region]] = {}
        frames: list[dict[str, object]] = []
        for stop in self.timeline.stops:
            regions = drawn[stop] = drawing.regions(stop.position)
            frame: dict[str, object] = {"names": [stop.anchor, *stop.labels], "changes": []}
            changed = differing(drawn[stop.before], regions) if stop.before else range(len(regions))
            frame["board"] = {index: self._part(drawing.placed(regions[index])) for index in changed}
            if stop.before:
                changes = drawing.changes(drawn[stop.before], regions, stop.position, stop.events)
                frame["back"], frame["changes"] = number[stop.before], list(map(self._part, changes))
                way = "next" if stop.origin is stop.before.origin else "enter"
                frames[number[stop.before]].setdefault(way, number[stop])
            if stop.origin:
                frame["leave"], frame["x"] = number[stop.origin], frames[number[stop.origin]]["x"]
            else:
                frame["x"] = across[stop]
            frame["life"] = [drawing.layout.life(stop.position, seat) for seat in SEATS]
            if stop.cards:
                frame["cards"] = [involved.setdefault(card, len(involved)) for card in stop.cards.items()]
            if stop.begins_turn:
                frame["turn"] = 1
            if stop.noted:
                frame["noted"], frame["letters"] = 1, self._letters(stop)
            if self.overlay:
                frame["chance"] = self.overlay.shares(stop)
            frames.append(frame)
        return frames

    def _part(self, drawn: Svg) -> int:
        return self.parts.setdefault(drawn, len(self.parts))

    def _letters(self, stop: Stop) -> int:
        """How much there is to read, in Latin letters or their like."""
        texts = [*(note.text for note in stop.notes), *(self.scene.say(each.tell()) for each in stop.findings)]
        return round(sum(span(each, 1) for each in (*texts, stop.headline * (stop.said.kind == "ruling"))) / LETTER)

    def rows(self) -> Iterator[tuple[object, ...]]:
        """What every row of the move list has, and whether its stop has more. A template is slow to look each up."""
        scene, moves = self.scene, self.scene.history.moves
        for stop in self.timeline.stops:
            said = stop.said
            number, seat = stop.move if said.kind == "move" else "", stop.seat
            where = say("Move {}, in a variation", stop.move) if stop.origin else say("Move {} of {}", stop.move, moves)
            more = stop.noted or stop.labels or stop.origin or stop.withheld or said.time is not None or self.overlay
            notation = said.text and scene.move(said.text)
            yield stop, self.link(stop), number, seat, stop.headline, notation, scene.say(where), stop.lines, more

    def link(self, stop: Stop) -> str:
        return f"#{quote(stop.anchor)}"

    def video(self, time: int | None = None) -> str:
        return video_link(self.scene.history.header("video"), time)

    def html(self, index: str = "", image: str = "") -> str:
        scene = self.scene
        return render(
            "replay.html",
            style=style_sheet("base.css", "board.css", "tips.css", "replay.css"),
            script=asset("board.js") + asset("replay.js"),
            page=self,
            scene=scene,
            tips=self.tips,
            words=words(scene.narrator),
            heading=heading(scene),
            description=description(scene),
            image=image,
            view=self.view,
            view_name=scene.say(view_name(self.view)),
            index=index,
            links=LINKS,
            seats=SEATS,
            chart=chart,
            cited=cited,
            clock=clock,
            status=STATUS,
        )


def page_of(game: Shown, analysis: AnalysisResult | None) -> Page:
    if not analysis:
        return Page(game.game, game.view)
    return Page(admit(analysis.annotated(), game.view, game.gate.ancestors).game, game.view, analysis.analysis)


def replay_page(
    game: Game | Shown,
    view: str = "public",
    *,
    index: str = "",
    image: str = "",
    analysis: AnalysisResult | None = None,
) -> str:
    """The whole replay. `index` is the address of a list of games, and `image` that of a picture for link previews.

    `analysis` is of the same game in the same view.
    """
    return page_of(admit(game, view), analysis).html(index, image)


def position_svg(
    game: Game | Shown, at: str | int = "end", view: str = "public", theme: str = "light", *, flipped: bool = False
) -> str:
    """The board at one place, with what the last move changed."""
    if theme not in THEMES:
        raise Unreadable("there is no theme `{}`", theme, hint=one_of(theme, THEMES))
    game = admit(game, view).game
    point, viewer, scene = game.point(at), viewer_of(view), Scene(game, narrator_of(game))
    drawing, position, steps = (
        Drawing(scene, flipped=flipped),
        position_at(game, point, viewer),
        game.steps[: point.steps],
    )
    result = official(steps)
    position.winner = result.winner or position.winner
    regions = drawing.regions(position)
    parts = list(map(drawing.placed, regions))
    move, invented = steps[-1].move, scene.shown & scene.invented
    if move:
        last = max(index for index, step in enumerate(steps) if step.said.kind == "move")
        entries = steps[last].entries[: point.events if last == len(steps) - 1 else None]
        before = drawing.regions(fold(game.title, steps[:last], viewer))
        parts += drawing.changes(before, regions, position, [entry.event.seen_by(viewer) for entry in entries])
    caption = [scene.say(say("Move {}", move) if move else say("Start")), scene.say(view_name(view))]
    if result.manner:
        caption.append(scene.say(result_in_words(result)))
    caption += map(scene.say, users_packs(game.title))
    if invented:
        caption.append(f"* {words(scene.narrator)['invented']}")
    line = text("soft", 10, drawing.height + 11, " · ".join(caption), 11, drawing.width - 20)
    return render(
        "position.svg", drawing=drawing, parts=map(Markup, [*parts, line]), heading=heading(scene), theme=theme
    )


def as_png(svg: str) -> bytes:
    """A picture of `position_svg`, in this machine's fonts."""
    return svg_to_bytes(svg)
