"""The effects in force as facts: `A.effects=smoke`, and for one that lies on a card, `B.v1.effects=warlock`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from .engine import Engine
from .event_values import OngoingEffect
from .events import EffectBegan, EffectLapsed
from .moves import Unreadable
from .powers import Effect, Power
from .zones import Cards


def steps_of(power: Power) -> Iterator[Effect[Any]]:
    """All that a power may carry out, with the steps inside other steps."""

    def within(parts: Iterable[object]) -> Iterator[Effect[Any]]:
        for part in parts:
            if isinstance(part, Effect):
                step: Effect[Any] = part  # pyright: ignore[reportUnknownVariableType]
                yield step
                yield from within((*step.args, *step.keywords.values()))

    return within(step for ability in power.abilities for step in getattr(ability, "effects", ()))


def word_of(step: Effect[Any]) -> object:
    """The word of the vocabulary that a step was written with."""
    return step.call.maker if step.call else None


def state_effects(
    engine: Engine[Any], old: Iterable[OngoingEffect], cards: Cards, left_by: Callable[[Power], OngoingEffect]
) -> None:
    """The effects of these cards take the place of the `old` ones."""
    for effect in old:
        engine.emit(EffectLapsed(effect))
    for id in () if cards == ("none",) else cards:
        card = engine.rules.cards.get(engine.rules.shared.get(id, (id,))[0])
        power = next((each for each in card.powers.values() if each.lasting), None) if card else None
        if not power:
            raise Unreadable("{:card} leaves no effect in force", id, word=id)
        engine.emit(EffectBegan(left_by(power)))
