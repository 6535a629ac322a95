"""Events as rows: one each, under a stable topic with a schema version, read and written by pydantic.

The library's own mapper stores Python class paths, which break on a rename.
"""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import cache
from types import GenericAlias
from typing import Any, NamedTuple, TypeVar, cast

from eventsourcing.domain import DomainEventProtocol
from eventsourcing.persistence import Mapper, StoredEvent
from pydantic import TypeAdapter

from ...domain import titles
from ...domain.core.events import TOPICS, Event, LoggedEvent
from ...domain.core.tuples import build
from .errors import Damaged
from .upcasts import UPCASTS

E = TypeVar("E", bound=Event)
PREFIX = "game:"  # of the stream of a line of play, so that no id names one of the store's own streams


class StreamEvent(NamedTuple):
    """An event at its place in a stream. It keeps its stored form, because that is what the hash chain covers."""

    originator_id: str
    originator_version: int
    topic: str
    state: bytes
    logged: LoggedEvent


UNREAD = LoggedEvent(Event())  # in a `StreamEvent` that is only on its way to the store
EventRow = StreamEvent | StoredEvent


class EventMapper(Mapper[str]):
    def to_stored_event(self, domain_event: DomainEventProtocol[str]) -> StoredEvent:
        stream, version, topic, state, _ = cast("StreamEvent", domain_event)
        return StoredEvent(stream, version, topic, state)

    def to_domain_event(self, stored_event: StoredEvent) -> StreamEvent:
        return stream_event_of(stored_event)


def stream_event_of(row: StoredEvent) -> StreamEvent:
    return build(StreamEvent, (row.originator_id, row.originator_version, row.topic, row.state, decode(row)))


def id_of(row: EventRow) -> str:
    return str(row.originator_id).removeprefix(PREFIX)


@cache
def topics_of(kind: type[Event]) -> tuple[str, ...]:
    """Its topic in each version, today's last."""
    return tuple(f"{kind.topic}.v{version}" for version in range(1, kind.version + 1))


@cache
def _adapter(kind: type[Event]) -> TypeAdapter[Any]:
    return TypeAdapter[Any](cast("Any", GenericAlias(tuple, (kind, int, str))))


@cache
def _encoder(kind: type[Event]) -> tuple[str, Callable[[LoggedEvent], bytes]]:
    return topics_of(kind)[-1], _adapter(kind).serializer.to_json


def encode(stream: str, version: int, logged: LoggedEvent) -> StreamEvent:
    topic, to_json = _encoder(type(logged[0]))
    return build(StreamEvent, (stream, version, topic, to_json(logged), logged))


@cache
def _decoder(topic: str) -> Callable[[bytes], tuple[Event, int, str]]:
    name = topic.rpartition(".v")[0]
    # A title registers its events when it loads. The one whose short name opens the topic is tried first.
    for title in sorted(titles.NAMES, key=lambda each: name.partition(".")[0] not in titles.NAMES[each]):
        if name not in TOPICS:
            titles.title(title)
    kind = TOPICS.get(name)
    if not kind or topic not in topics_of(kind):
        raise Damaged("the store holds events of type {}, which this release cannot read; upgrade gibo", topic)
    validate = _adapter(kind).validator.validate_json
    upcasts = [UPCASTS[old] for old in topics_of(kind)[topics_of(kind).index(topic) : -1]]

    def upcast(state: bytes) -> tuple[Event, int, str]:
        fields, *rest = json.loads(state)
        for step in upcasts:
            fields = step(fields)
        return validate(json.dumps([fields, *rest]))

    return upcast if upcasts else validate


def decode(row: EventRow) -> LoggedEvent:
    try:
        return build(LoggedEvent, _decoder(row.topic or "")(row.state))
    except ValueError as error:
        raise Damaged("event {} of {} cannot be read; run `gibo verify`", row.originator_version, id_of(row)) from error


def read_as(kind: type[E], row: EventRow) -> E:
    found = (row.logged if isinstance(row, StreamEvent) else decode(row)).event
    assert isinstance(found, kind)
    return found
