"""A quick way to make the named tuples that every move needs."""

from typing import Any, Protocol, TypeVar

T = TypeVar("T")


class _Builder(Protocol):
    def __call__(self, kind: type[T], fields: tuple[Any, ...], /) -> T: ...


# `build(Zone, (size, sure, top, bottom))` is twice as fast as `Zone(...)`. It needs every field, and checks none.
build: _Builder = vars(tuple)["__new__"]
