"""What pydantic finds wrong with a pack file, in a box owner's words."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Literal, cast, get_args, get_origin

from pydantic import BaseModel, ValidationError

from ...domain.core.errata import MAX_NAME
from ...domain.core.moves import Unreadable, one_of
from ...domain.core.packs import NAME_KEYS, Form, PackMistake, Path
from ...domain.core.text import Text, say
from ...domain.core.vocabulary import MAX_AMOUNT
from ...domain.core.words import LANGUAGES
from .pack_models import MAX_CARDS, MAX_TEXT
from .toml_text import write_value

_TEXT_KEYS = ("source", "does", "lasting", "text", "reading", "answer")
# For a key, or else for its type, a value that it could have.
_EXAMPLES: dict[str, object] = {
    "game": "pixel-tactics",
    "pack": "my-box",
    "invented": True,
    "name": {"en": "Bulwark", "ko": "방벽"},
    "translated": {"ko": "방벽"},
    "also": ["Wall"],
    "like": "CARD.PLACE",
    "flag": True,
    "numbers": [2, 3],
    "texts": ["…"],
}


def validated(model: type[BaseModel], table: Any, form: Form | None = None) -> tuple[dict[str, Any], list[PackMistake]]:
    """A table in its plain form; or else nothing, and its mistakes. A card's table has its `form`."""
    try:
        return model.model_validate(table).model_dump(exclude_unset=True), []
    except ValidationError as error:
        return {}, [PackMistake(path, _worded(model, form, path, *found)) for path, *found in _faults(error, table)]


def _faults(error: ValidationError, table: Any) -> Iterator[tuple[Path, str, Any]]:
    """Pydantic reports each member of a union, and its places name those members. Keep the deepest in the file."""
    found: dict[Path, tuple[str, object]] = {}
    for each in error.errors():
        path, value = cast("Path", ()), table
        for step in each["loc"]:
            if isinstance(value, dict) and step in value:
                path, value = (*path, str(step)), cast("Any", value[step])
        found[(*path, str(each["loc"][-1])) if each["type"] == "missing" else path] = each["type"], value
    around = {path[:end] for path in found for end in range(len(path))}
    return ((path, *fault) for path, fault in found.items() if path not in around)


def _keys_beside(model: type[BaseModel], path: Path) -> dict[str, Any]:
    """The keys of the table in which a key stands, with their types."""
    for step in path[:-1]:
        inner = model.model_fields[step].annotation if step in model.model_fields else None
        if not (isinstance(inner, type) and issubclass(inner, BaseModel)):
            return dict.fromkeys(LANGUAGES)
        model = inner
    return {key: field.annotation for key, field in model.model_fields.items()}


def _worded(model: type[BaseModel], form: Form | None, path: Path, kind: str, value: Any) -> Unreadable:
    key, beside = ".".join(path), _keys_beside(model, path)
    # In a power, an unknown key names one of its numbers. With a text for its value, it is a slip.
    slip = "like" in beside and path[-1] not in beside and type(value) in (str, list) and not str(value).isdigit()
    if kind == "extra_forbidden" or slip:
        return Unreadable("there is no key `{}`", path[-1][:40], hint=one_of(path[-1], beside))
    if (key, kind) == ("cards", "too_long"):
        return Unreadable("a pack has at most {} cards, which is the limit", MAX_CARDS)
    choices = beside.get(path[-1])
    hint = say("Use one of: {:list}", get_args(choices)) if get_origin(choices) is Literal else _wanted(path, form)
    if kind == "missing":
        return Unreadable("`{}` is missing", key, hint=hint)
    return Unreadable("`{}` cannot be `{}`", key[:80], write_value(value)[:40], hint=hint)


def _wanted(path: Path, form: Form | None) -> Text:
    """What a key takes."""
    key = next((each for each in reversed(path) if each not in LANGUAGES), "")
    field = next((each for each in form.fields if each.key in (path[0], ".".join(path))), None) if form else None
    example = f"{key} = {write_value(_EXAMPLES.get(key, '…'))}"
    if field and field.type != "number":
        return say("Write {}", f"{field.key} = {write_value(field.example or _EXAMPLES.get(field.type, '…'))}")
    if key in NAME_KEYS:
        return say("Write a name of at most {} characters, with letters and no #, as in {}", MAX_NAME, example)
    if key in _TEXT_KEYS:
        return say("Write at most {} characters, with no control characters, as in {}", MAX_TEXT, example)
    if key in _EXAMPLES:
        return say("Write {}", example)
    if not form:
        return say("Begin each card with a line such as {}", "[cards.bulwark]")
    if key in form.places:
        return say("Write one of: {:list}", (f'{key} = {{ like = "CARD.PLACE" }}', f'{key} = {{ text = "…" }}'))
    return say("Write a whole number from {} to {}", field.least if field else 0, MAX_AMOUNT)
