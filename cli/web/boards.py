"""A position for a page: the published page's own board, with its cards' texts."""

from __future__ import annotations

from collections.abc import Sequence

from markupsafe import Markup

from ...domain.core.events import Event
from ...domain.core.position import Position
from ..page.drawing import Drawing
from ..page.scene import Scene
from ..page.tips import tips
from ..page.words import words
from .templating import render


def board(scene: Scene, position: Position, before: Position | None = None, events: Sequence[Event] = ()) -> Markup:
    """For `Board.show` in table.js. With the position `before` a step and its events, it marks what changed.

    It has the texts of the cards in `scene.shown`, so add to that set any card that the rest of the page names.
    """
    drawing = Drawing(scene)
    regions = drawing.regions(position)
    size = drawing.width, drawing.height
    changes = drawing.changes(drawing.regions(before), regions, position, events) if before else []
    parts, marks = Markup("".join(map(drawing.placed, regions))), Markup("".join(changes))
    texts = {"tips": tips(scene), "words": words(scene.narrator)}
    return Markup(render("board.html", size=size, parts=parts, changes=marks, **texts))
