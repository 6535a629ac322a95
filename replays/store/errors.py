"""What can go wrong with a store. Kept apart so that catching it loads no database library."""

from ...domain.core.text import say
from ...projections.languages import localise


class StoreError(Exception):
    """The store cannot do what was asked. Nothing has been changed."""

    def __init__(self, template: str, *values: object) -> None:
        self.text = say(template, *values)
        super().__init__(template)

    def __str__(self) -> str:
        return localise(self.text)


class Conflict(StoreError):
    """Another writer got there first, or the id belongs to another game."""


class Damaged(StoreError):
    """One game's events cannot be read, or are not those that were written. Other games may be sound."""
