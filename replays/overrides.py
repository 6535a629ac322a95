"""Replaying under other rules than the record's."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..domain.core.title import Ruleset, ruleset
from .notation.record import Record


@dataclass(frozen=True)
class Overrides:
    """Other rules than the record's: a profile, and options on top of it."""

    profile: str = ""
    options: Mapping[str, str] = field(default_factory=dict[str, str])

    def __bool__(self) -> bool:
        return bool(self.profile or self.options)

    def rules_for(self, record: Record) -> Ruleset | None:
        rules = record.rules
        if not rules or not self:
            return rules
        options = tuple(rules.title.option(f"{name}={value}".casefold()) for name, value in self.options.items())
        packs = tuple(pack.name for pack in rules.packs)
        return ruleset(rules.title, self.profile.casefold() or rules.profile, record.options + options, packs)


AS_RECORDED = Overrides()
