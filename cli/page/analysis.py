"""An analysis on a replay page: the graph of the chances, and what to say at each stop."""

from __future__ import annotations

from markupsafe import Markup

from ...domain.core.text import Text, say
from ...projections.notes import Note
from ...replays.analysis import writing
from ...replays.analysis.analysis import Analysis
from ...replays.analysis.writing import AUTHOR, percent
from ...replays.notation.localising import local_move
from . import chart
from .scene import Scene
from .timeline import Stop, Timeline


class Overlay:
    """It adds its notes to the timeline's stops. Its lines are variations of the game already."""

    def __init__(self, analysis: Analysis, timeline: Timeline, scene: Scene) -> None:
        self.scene = scene
        self._stops = {stop.move: stop for stop in timeline.main if stop.said.kind == "move"} | {0: timeline.main[0]}
        by_move = {each.at: each.A for each in analysis.chances}
        self.chances = {stop: by_move[stop.move] for stop in timeline.main if stop.move in by_move}
        self.graph: Markup = chart.chances(timeline.main, self.chances)
        self.threats = {self._stops.get(threat.at): threat for threat in analysis.threats}
        self.caveats = [scene.say(writing.ESTIMATE)]
        if analysis.withheld_from is not None:
            self.caveats.append(scene.say(writing.withheld(analysis.withheld_from)))
        for win in analysis.wins:
            self._note(win.at + 1, writing.headline(win), "??" if win.forced else "?!")
        for mistake in analysis.mistakes:
            self._note(mistake.at + 1, writing.cost(mistake), "?")
        for point in analysis.turning_points:
            before, after = point.before, point.after
            seat, old, new = ("A", before, after) if after > before else ("B", 1 - before, 1 - after)
            text = say(
                "Turning point: {}'s chance goes from {} to {}, as estimated from self-play",
                *(seat, percent(old), percent(new)),
            )
            self._note(point.last, text)

    def _note(self, move: int, text: Text, mark: str = "") -> None:
        if stop := self._stops.get(move):
            stop.notes.append(Note(self.scene.say(text), mark, AUTHOR))

    def shares(self, stop: Stop) -> list[str]:
        """A's chance and B's. A variation has none."""
        if stop not in self.chances:
            return ["–", "–"]
        share = round(100 * self.chances[stop])
        return [f"{share}%", f"{100 - share}%"]

    def warning(self, stop: Stop) -> str:
        return self.scene.say(writing.warning(self.threats[stop]))

    def line(self, stop: Stop) -> str:
        threat = self.threats[stop]
        return " → ".join(local_move(move, self.scene.history.title) for move in threat.line[threat.begins :])
