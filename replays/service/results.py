"""What the results of all jobs share. A result's dump is its command's JSON."""

from __future__ import annotations

from typing import Annotated, Any, Self, TypeAlias, TypeVar

from pydantic import BaseModel, ConfigDict, Field, GetPydanticSchema

from ...domain.core.position import Value
from ...projections.history import Finding

T = TypeVar("T")
Facts: TypeAlias = dict[str, Value]
Changes: TypeAlias = dict[str, Value | None]  # None where there is nothing at a path
Words: TypeAlias = tuple[str, ...]
Numbers: TypeAlias = tuple[int, ...]

# A field for a front end to draw from. It is neither checked nor dumped, and is not in the schema.
Drawn: TypeAlias = Annotated[T, GetPydanticSchema(lambda _, handler: handler(Any)), Field(exclude=True, repr=False)]


class Result(BaseModel):
    """Sentences are in the language that is being spoken. A field with a default is dumped only if it was given."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @classmethod
    def copied(cls, source: object, **given: object) -> Self:
        """The fields that are not `given` are the source's attributes of the same names."""
        wanted = (name for name, field in cls.model_fields.items() if field.is_required() and name not in given)
        return cls.model_validate({name: getattr(source, name) for name in wanted} | given)

    def dumped(self) -> Any:
        return self.model_dump(mode="json", by_alias=True, exclude_unset=True)


class FindingResult(Result):
    kind: str
    rules: Words
    message: str

    @classmethod
    def of(cls, finding: Finding, **more: object) -> Self:
        return cls.copied(finding, message=str(finding.tell()), **more)
