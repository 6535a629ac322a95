"""The modules that a game may have, and may do without."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType


@cache
def optional_module(name: str) -> ModuleType | None:
    return import_module(name) if find_spec(name) else None
