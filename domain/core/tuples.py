"""A quick way to make the named tuples that every move needs."""

from typing import Any, Protocol, TypeVar

T = TypeVar("T")


class _Builder(Protocol):
    def __call__(self, kind: type[T], fields: tuple[Any, ...], /) -> T: ...


# `build(LoggedEvent, (event, cause, by))` is twice as fast as calling the class. It takes every field, unchecked.
build: _Builder = vars(tuple)["__new__"]
