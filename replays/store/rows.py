"""Events as rows: one each, under a stable topic with a schema version, checked by pydantic on the way in and out."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from types import GenericAlias
from typing import Any, NamedTuple

from eventsourcing.persistence import Mapper, StoredEvent
from pydantic import TypeAdapter, ValidationError

from ...domain.core.events import TOPICS, Entry, Event, FactsDerived, event
from ...projections.history import Finding, Stated, Step
from .errors import StoreError


@event("game-opened")
class GameOpened(Event):
    """The first row of a stream. A fork names its parent and how many of the parent's steps it shares."""

    game: str
    headers: tuple[tuple[str, str], ...]
    salt: str  # so that a digest cannot be used to guess a hidden card
    parent: str = ""
    shares: int = 0
    variation: bool = False  # it stands inside its parent's record


@event("variation-linked")
class VariationLinked(Event):
    """The steps of the variation that the last statement opened are in this stream."""

    id: str


@event("game-sealed")
class GameSealed(Event):
    """The last row of each write. The digest chains it to all that came before."""

    moves: int
    winner: str
    digest: str


class Row(NamedTuple):
    """An event at its place in a stream, as eventsourcing wants it."""

    originator_id: str
    originator_version: int
    entry: Entry


def topic_of(kind: type[Event]) -> str:
    return f"{kind.topic}.v{kind.version}"


@cache
def _adapter(kind: type[Event]) -> TypeAdapter[Any]:
    row: Any = GenericAlias(tuple, (kind, int, str))
    return TypeAdapter(row)


@cache
def _kind(topic: str) -> type[Event]:
    kind = TOPICS.get(topic.rpartition(".v")[0])
    if not kind or topic_of(kind) != topic:
        raise StoreError(f"the store holds events of type {topic}, which this release cannot read; upgrade gibo")
    return kind


class RowMapper(Mapper[str]):
    """The library's own mapper stores Python class paths, which break on a rename."""

    def to_stored_event(self, domain_event: Any) -> StoredEvent:
        id, version, entry = domain_event
        kind: type[Event] = entry.event.__class__
        return StoredEvent(id, version, topic_of(kind), _adapter(kind).dump_json(tuple(entry)))

    def to_domain_event(self, stored_event: StoredEvent) -> Any:
        id, version = str(stored_event.originator_id), stored_event.originator_version
        try:
            return Row(id, version, Entry(*_adapter(_kind(stored_event.topic)).validate_json(stored_event.state)))
        except ValidationError as error:
            raise StoreError(f"event {version} of {id} is damaged: {error.errors()[0]['msg']}") from error


def entries_of(step: Step) -> Iterator[Entry]:
    yield Entry(step.said)
    yield from step.entries
    if step.derived:
        yield Entry(step.derived)
    yield from map(Entry, step.findings)


def steps_in(entries: Iterable[Entry], move: int) -> Iterator[tuple[Step, str]]:
    """The steps that these rows spell, each with the id of the variation that it opens. `move` is the last before."""
    groups: list[tuple[Stated, list[Entry], list[Event]]] = []
    for entry in entries:
        found = entry.event
        if isinstance(found, Stated):
            groups.append((found, [], []))
        elif not groups:
            continue
        elif isinstance(found, FactsDerived | Finding | VariationLinked | GameSealed):
            groups[-1][2].append(found)
        else:
            groups[-1][1].append(entry)
    for said, own, closing in groups:
        move += said.kind == "move"
        derived = next((each for each in closing if isinstance(each, FactsDerived)), None)
        findings = tuple(each for each in closing if isinstance(each, Finding))
        link = next((each.id for each in closing if isinstance(each, VariationLinked)), "")
        yield Step(move, said, tuple(own), derived, findings), link
