"""Which powers a line of play has put to work."""

from collections.abc import Iterable, Iterator

from ..domain.core.events import Emitted
from .history import Step


def powers_in(entries: Iterable[Emitted]) -> Iterator[str]:
    """The keys of the powers behind some events, and of those that changed their numbers. Rule ids are left out."""
    for event, _, by in entries:
        if by[:1] and not by[:1].isupper():
            yield by
        yield from (power for power, _ in getattr(event, "parts", ()))
        yield from getattr(event, "powers", ())


def powers_used(steps: Iterable[Step]) -> set[str]:
    used: set[str] = set()
    for step in steps:
        used.update(powers_in(step.entries), powers_used(step.branch))
        used.update(power for finding in step.findings for power in finding.powers)
        used.update(part.power for change in (step.derived.changes if step.derived else ()) for part in change.parts)
    return used
