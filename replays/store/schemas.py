"""The schema of an event for pydantic's core, from its annotations.

A `TypeAdapter` gives an equal one, but loading and running it took longer than all else in showing a stored game. It
is left for the types that events seldom use.
"""

from __future__ import annotations

from dataclasses import MISSING, fields
from functools import partial
from inspect import get_annotations
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from pydantic_core import CoreSchema, core_schema

from ...domain.core.tuples import build

_SIMPLE: dict[object, CoreSchema] = {
    str: core_schema.str_schema(),
    int: core_schema.int_schema(),
    bool: core_schema.bool_schema(),
    NoneType: core_schema.none_schema(),
}


def schema_of(kind: Any) -> CoreSchema:
    builder = _Builder()
    return core_schema.definitions_schema(builder.schema(kind), list(builder.definitions.values()))


class _Builder:
    def __init__(self) -> None:
        self.within: list[type] = []
        self.recursive: set[type] = set()  # the classes that hold their own kind, as a `Text` does
        self.definitions: dict[type, CoreSchema] = {}

    def schema(self, kind: Any) -> CoreSchema:
        origin, parts = get_origin(kind), get_args(kind)
        if kind in _SIMPLE:
            return _SIMPLE[kind]
        if origin is UnionType:
            return core_schema.union_schema([self.schema(part) for part in parts])
        if origin is tuple:
            items = [self.schema(part) for part in parts if part is not ...]
            return core_schema.tuple_schema(items, variadic_item_index=0 if ... in parts else None)
        if hasattr(kind, "_fields"):
            return self._named_tuple(kind)
        if hasattr(kind, "__dataclass_fields__"):
            return self._dataclass(kind)
        from pydantic import TypeAdapter

        return TypeAdapter(kind).core_schema

    def _field(self, kind: Any, default: object) -> CoreSchema:
        schema = self.schema(kind)
        return schema if default is MISSING else core_schema.with_default_schema(schema, default=default)

    def _named_tuple(self, kind: Any) -> CoreSchema:
        hints, defaults = get_type_hints(kind), kind._field_defaults
        items = [self._field(hint, defaults.get(name, MISSING)) for name, hint in hints.items()]
        return core_schema.no_info_after_validator_function(partial(build, kind), core_schema.tuple_schema(items))

    def _dataclass(self, kind: Any) -> CoreSchema:
        name = f"{kind.__module__}.{kind.__qualname__}"
        if kind in self.within:
            self.recursive.add(kind)
            return core_schema.definition_reference_schema(name)
        self.within.append(kind)
        hints = get_annotations(kind, eval_str=True)
        own = [
            core_schema.dataclass_field(each.name, self._field(hints[each.name], each.default)) for each in fields(kind)
        ]
        self.within.pop()
        arguments = core_schema.dataclass_args_schema(kind.__name__, own)
        schema = core_schema.dataclass_schema(
            kind, arguments, [each["name"] for each in own], slots=hasattr(kind, "__slots__"), ref=name
        )
        if kind not in self.recursive:
            return schema
        self.definitions[kind] = schema
        return core_schema.definition_reference_schema(name)
