"""How the fields of an older event become those of its next version. Stored rows are never rewritten.

To rename, remove or require a field, raise the event's `version` and add a line under its old topic:

    "pt.corpse-buried.v1": lambda old: {"slot": old["place"], "card": old["card"]},

A new field with a default needs neither.
"""

from collections.abc import Callable
from typing import Any

UPCASTS: dict[str, Callable[[dict[str, Any]], dict[str, Any]]] = {}
