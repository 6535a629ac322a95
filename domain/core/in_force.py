"""The powers in force: an index of their abilities, and what those do to a value, a deed or something pending."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, Generic, TypeVar

from mypy_extensions import mypyc_attr

from .effects import POWERS, Borne, Modifier, Passive, Replacement, Stat
from .event_values import Part
from .position import Position
from .powers import Source

if TYPE_CHECKING:
    from .definition import Ruleset

P = TypeVar("P", bound=Position)
T = TypeVar("T")
_NO_POWERS: Final[list[Any]] = []


def _by_hook(in_force: list[Borne]) -> dict[object, list[Any]]:
    index: dict[object, list[Any]] = {}
    for abilities, source in in_force:
        for ability in abilities:
            if (listed := index.get(ability.hook)) is None:
                index[ability.hook] = [(ability, source)]
            else:
                listed.append((ability, source))
    return index


def _by_layer(each: tuple[Modifier, Source]) -> int:
    return each[0].layer


def _in_order(each: tuple[Replacement, Source]) -> tuple[int, int]:
    return each[0].layer, each[0].order(each[1])


@mypyc_attr(allow_interpreted_subclasses=True)
class InForce(Generic[P]):
    """The part of an engine that reads powers. The index is kept on the position, whose events reset it."""

    __slots__ = ("position", "rules")

    def __init__(self, rules: Ruleset, position: P) -> None:
        self.rules = rules
        self.position = position

    def in_force(self) -> list[Borne]:
        """The abilities that apply now, with what bears them."""
        raise NotImplementedError

    def powers(self, hook: object) -> list[tuple[Any, Any]]:
        """The abilities in force under one hook, each with its source."""
        index = self.position.powers
        if index is None:
            if hook not in self.rules.watched:
                return _NO_POWERS
            index = _by_hook(in_force := self.in_force())
            if POWERS in index:
                for modifier, source in index[POWERS]:
                    in_force = modifier.applied(self, source, in_force)
                index = _by_hook(in_force)
            self.position.powers = index
        return index.get(hook, _NO_POWERS)

    def passives(self, hook: object, subject: object, occasion: object = None) -> list[tuple[Any, Any]]:
        """The modifiers of a value, or the bans on a deed, that apply to a subject. Each comes with its source."""
        found: list[tuple[Any, Any]] = []
        passive: Passive
        for passive, source in self.powers(hook):
            if passive.who(self.position, source, subject) and (
                passive.when is None or passive.when(self, source, occasion)
            ):
                found.append((passive, source))
        return found

    def power_on(self, hook: object, subject: object, occasion: object = None) -> str:
        """The key of the first power that gives a subject this value, or forbids it this deed, if any does."""
        found = self.powers(hook) and self.passives(hook, subject, occasion)
        return found[0][0].power.key if found else ""

    def modified(self, value: Stat, total: int, subject: object, occasion: object, parts: list[Part]) -> int:
        """A number after its modifiers. What each one does is added to `parts`."""
        if not self.powers(value):
            return total
        found: list[tuple[Modifier, Source]] = self.passives(value, subject, occasion)
        if len(found) > 1:
            found.sort(key=_by_layer)
        for modifier, source in found:
            before, total = total, modifier.changed(total, self.position, source)
            if part := modifier.part(total - before):
                parts.append(part)
        return total

    def replaced(self, pending: T) -> T:
        """Let the replacements in force change something that is about to happen."""
        waiting: list[tuple[Replacement, Source]] = self.powers(type(pending))
        while waiting and (applying := [each for each in waiting if each[0].who(self.position, each[1], pending)]):
            first = min(applying, key=_in_order)
            waiting = [each for each in waiting if each[0].layer >= first[0].layer]
            waiting.remove(first)
            first[0].replace(self, first[1], pending)
        return pending
