"""What a card shows on hover, focus or tap."""

from __future__ import annotations

from typing import NamedTuple

from ...domain.core.text import say
from ...projections.headlines import summary
from ...projections.languages import language, translate
from .scene import Scene


class Tip(NamedTuple):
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
    if card.users_pack:
        about += " · " + scene.say(say("A user's pack: {}", card.users_pack))
    return Tip(scene.narrator.card(id), about, powers, id in scene.invented, errata=tuple(map(scene.say, card.errata)))


def tips(scene: Scene) -> dict[str, Tip]:
    """For the template cards.html: the cards that a scene has shown, and no other."""
    return {id: _tip(scene, id) for id in sorted(scene.shown)}
