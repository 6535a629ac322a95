"""A position that a judge describes, where there is no record of the game."""

from __future__ import annotations

from collections.abc import Sequence

from ...domain.core.definition import GameDefinition
from ..cards.overrides import AS_RECORDED, Overrides
from ..notation.headers import title_named, with_own_cards
from ..notation.reader import parse
from ..notation.scanner import slug
from ..notation.writer import write_headers
from ..playing.game import Game


class Sketch(Game):
    """Whoever asks about it has named its cards, so a verdict may rest on all of them, whatever the view."""


def sketch(
    kind: str,
    facts: str = "",
    *,
    packs: str = "",
    declare: Sequence[str] = (),
    id: str = "",
    overrides: Overrides = AS_RECORDED,
    mentions: Sequence[str] = (),
) -> Game:
    """The position that `set FACTS` gives. `declare` takes cards without data, as a `card` line does.

    With no `packs` it has the printed cards, and any other pack of which the facts or the `mentions` name a card.
    """
    title = title_named(kind)
    headers = [("id", id), ("cards", packs or _packs_for(title, " ".join([facts, *mentions])))]
    lines = write_headers(title.name, (header for header in headers if header[1]))
    lines += [*(f"card {card}" for card in declare), f"set {facts}"]
    record = next(parse("\n".join(" ".join(line.split()) for line in lines), "<position>"))
    # The rules go into the headers, so that a position that is stored with a ruling keeps them.
    return with_own_cards(Sketch.of(overrides.written_into(record)))


def _packs_for(title: GameDefinition, text: str) -> str:
    words = f"-{slug(text)}-"
    others = [
        name
        for name in title.unprinted
        if any(f"-{slug(each)}-" in words for card in title.pack(name).cards for each in title.names_of(card))
    ]
    return ", ".join((*title.printed, *others)) if others else ""
