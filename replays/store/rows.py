"""Events as rows: one each, under a stable topic with a schema version, checked by pydantic on the way in and out.

The library's own mapper stores Python class paths, which break on a rename.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from functools import cache
from types import GenericAlias
from typing import TypeVar

from pydantic_core import CoreSchema, SchemaSerializer, SchemaValidator

from ...domain.core.events import TOPICS, Event, LoggedEvent
from ...domain.core.tuples import build
from .backend import Row
from .errors import Damaged
from .schemas import schema_of
from .upcasts import UPCASTS

E = TypeVar("E", bound=Event)
Encoded = tuple[str, bytes]  # a topic and a state
PREFIX = "game:"  # of a game's stream, so that no id is the store's own stream


def id_of(row: Row) -> str:
    return row[0].removeprefix(PREFIX)


@cache
def topics_of(kind: type[Event]) -> tuple[str, ...]:
    """Its topic in each version, today's last."""
    return tuple(f"{kind.topic}.v{version}" for version in range(1, kind.version + 1))


@cache
def _schema(kind: type[Event]) -> CoreSchema:
    return schema_of(GenericAlias(tuple, (kind, int, str)))


@cache
def _encoder(kind: type[Event]) -> tuple[str, Callable[[LoggedEvent], bytes]]:
    return topics_of(kind)[-1], SchemaSerializer(_schema(kind)).to_json


def encode(entries: Iterable[LoggedEvent]) -> list[Encoded]:
    return [(topic, dump(entry)) for entry in entries for topic, dump in (_encoder(type(entry[0])),)]


@cache
def _decoder(topic: str) -> Callable[[bytes], tuple[Event, int, str]]:
    kind = TOPICS.get(topic.rpartition(".v")[0])
    if not kind or topic not in topics_of(kind):
        raise Damaged("the store holds events of type {}, which this release cannot read; upgrade gibo", topic)
    validate = SchemaValidator(_schema(kind)).validate_json
    upcasts = [UPCASTS[old] for old in topics_of(kind)[topics_of(kind).index(topic) : -1]]

    def upcast(state: bytes) -> tuple[Event, int, str]:
        fields, *rest = json.loads(state)
        for step in upcasts:
            fields = step(fields)
        return validate(json.dumps([fields, *rest]))

    return upcast if upcasts else validate


def decode(rows: Iterable[Row]) -> list[LoggedEvent]:
    entries: list[LoggedEvent] = []
    for row in rows:
        try:
            entries.append(build(LoggedEvent, _decoder(row[2])(row[3])))
        except ValueError as error:
            raise Damaged("event {} of {} cannot be read; run `gibo verify`", row[1], id_of(row)) from error
    return entries


def read_as(kind: type[E], row: Row) -> E:
    found = decode([row])[0].event
    assert isinstance(found, kind)
    return found
