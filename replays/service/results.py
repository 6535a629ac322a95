"""What the results of all jobs share. A result's dump is its command's JSON."""

from __future__ import annotations

from typing import Annotated, Any, Self, TypeAlias, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, GetPydanticSchema, ValidationInfo

from ...domain.core.position import Value
from ...domain.core.text import Text
from ...projections.history import Finding
from ...projections.languages import localise
from ...projections.narration import Narrator

T = TypeVar("T")


def _localised(value: object) -> object:
    return localise(value) if isinstance(value, Text) else value


def _narrated(value: object, info: ValidationInfo) -> object:
    return info.context.say(value) if info.context and isinstance(value, Text) else value


Facts: TypeAlias = dict[str, Value]
Changes: TypeAlias = dict[str, Value | None]  # None where there is nothing at a path
Strings: TypeAlias = tuple[str, ...]
Numbers: TypeAlias = tuple[int, ...]

OrNone: TypeAlias = Annotated[T | None, BeforeValidator(lambda value: value or None)]  # null for "" and 0
# Each is given as a `Text`. The first has cards as their ids, and the second by their names.
Localised: TypeAlias = Annotated[str, BeforeValidator(_localised)]
Narrated: TypeAlias = Annotated[str, BeforeValidator(_narrated)]
# A field for a front end to draw from. It is neither checked nor dumped, and is not in the schema.
Drawn: TypeAlias = Annotated[T, GetPydanticSchema(lambda _, handler: handler(Any)), Field(exclude=True, repr=False)]


class Result(BaseModel):
    """Sentences are in the language that is being spoken. A field with a default is dumped only if it was given."""

    model_config = ConfigDict(frozen=True, extra="forbid", from_attributes=True, defer_build=True)

    @classmethod
    def copied(cls, source: object, narrator: Narrator | None = None, /, **given: object) -> Self:
        """The fields that are not `given` are the source's attributes of the same names, also in nested results."""
        wanted = (name for name, field in cls.model_fields.items() if field.is_required() and name not in given)
        return cls.model_validate({name: getattr(source, name) for name in wanted} | given, context=narrator)

    def dumped(self) -> Any:
        return self.model_dump(mode="json", by_alias=True, exclude_unset=True)


class FindingResult(Result):
    kind: str
    rules: Strings
    message: Localised

    @classmethod
    def of(cls, finding: Finding, **more: object) -> Self:
        return cls.copied(finding, message=finding.tell(), **more)
