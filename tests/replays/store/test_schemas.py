"""An event's schema reads and writes what pydantic's own would."""

import sys
from dataclasses import dataclass
from typing import Literal

import pytest
from gibo.domain import titles
from gibo.domain.core.events import TOPICS
from gibo.domain.core.text import Text, say
from gibo.replays import Game, parse, simulate
from gibo.replays.store.events import Origin, RevisionOpened
from gibo.replays.store.schemas import schema_of
from pydantic import TypeAdapter, ValidationError
from pydantic_core import SchemaSerializer, SchemaValidator


def read(kind, state):
    return SchemaValidator(schema_of(kind)).validate_json(state)


def agrees(value):
    state = SchemaSerializer(schema_of(type(value))).to_json(value)
    assert state == TypeAdapter(type(value)).dump_json(value)
    assert repr(read(type(value), state)) == repr(value)


@pytest.mark.parametrize("kind", titles.NAMES)
def test_the_events_of_a_game_are_written_as_a_type_adapter_writes_them(kind):
    steps = [step for text in simulate(kind, 3, seed=4) for step in Game.of(next(parse(text))).steps]
    events = (event for step in steps for event in (step.said, step.derived, *(each.event for each in step.entries)))
    for event in {type(event): event for event in events if event}.values():
        agrees(event)


def test_no_event_of_ours_needs_a_type_adapter(monkeypatch):
    for name in titles.NAMES:
        titles.title(name)
    monkeypatch.setitem(sys.modules, "pydantic", None)
    assert all(SchemaValidator(schema_of(kind)) for kind in TOPICS.values())


def test_a_text_may_hold_texts():
    agrees(say("{} {} {:cards} {}", 1, "2", ("knight",), say("{}", say("deep"))))


def test_a_field_with_a_default_may_be_missing():
    state = '{"number": 1, "game": "g", "headers": [], "salt": "", "origin": ["p", "d", 2, 3]}'
    assert read(RevisionOpened, state) == RevisionOpened(1, "g", (), "", Origin("p", "d", 2, 3, variation=False))


@pytest.mark.parametrize(
    ("kind", "state"),
    [(Origin, '["p", "d", 2]'), (Origin, '["p", "d", 2, 3, true, 0]'), (Text, '{"template": 1}'), (Text, "{}")],
)
def test_a_wrong_shape_is_refused(kind, state):
    with pytest.raises(ValidationError):
        read(kind, state)


def test_any_other_type_is_left_to_pydantic():
    @dataclass(frozen=True, slots=True)
    class Rare:
        side: Literal["left", "right"]
        shares: dict[str, float]

    agrees(Rare("left", {"a": 0.5}))
