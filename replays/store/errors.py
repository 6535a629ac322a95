"""What can go wrong with a store. Kept apart so that catching it loads no database library."""


class StoreError(Exception):
    """The store cannot do what was asked. Nothing has been changed."""


class Conflict(StoreError):
    """Another writer got there first, or the id belongs to another game."""
