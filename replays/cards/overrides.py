"""Other rules than a record's own."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from ...domain.core.definition import GameDefinition, Ruleset, ruleset
from ..notation.headers import merged, overruled, uncommented
from ..notation.packs import PackText, carried
from ..notation.reader import as_cut, read_game
from ..notation.record import Header, Record

if TYPE_CHECKING:
    from ...domain.core.errata import Erratum


class Setting(NamedTuple):
    """One entry of an errata file. With no `card`, it is an option."""

    game: str
    card: str
    key: str
    value: int | str


Errata: TypeAlias = tuple[Setting, ...]


@dataclass(frozen=True)
class Overrides:
    """A profile, errata from `read_errata`, and options on top of both. Errata leave other games and packs alone."""

    profile: str = ""
    options: Mapping[str, str] = field(default_factory=dict[str, str])
    errata: Errata = ()
    packs: tuple[PackText, ...] = ()  # from `read_pack`

    def __bool__(self) -> bool:
        return bool(self.profile or self.options or self.errata or self.packs)

    @property
    def renames(self) -> bool:
        """Whether a record may read differently under these errata and packs."""
        return bool(self.packs) or any(each.card and isinstance(each.value, str) for each in self.errata)

    def _options(self, title: GameDefinition) -> tuple[tuple[str, str], ...]:
        filed = [(each.key, each.value) for each in self.errata if each.game == title.name and not each.card]
        return tuple(title.option(f"{name}={value}") for name, value in (*filed, *self.options.items()))

    def _errata(self, rules: Ruleset) -> tuple[Erratum, ...]:
        own = [each for each in self.errata if each.game == rules.title.name and each.card in rules.cards]
        if not own:
            return ()
        from ...domain.core.errata import erratum

        printed = ruleset(rules.title, "", (), rules.packs).cards
        return tuple(erratum(printed[card], key, value) for _, card, key, value in own)

    def rules_for(self, record: Record) -> Ruleset | None:
        record = self._with_packs(record)
        rules = record.rules
        if not rules or not self:
            return rules
        options = record.options + self._options(rules.title)
        errata = merged(rules.errata, self._errata(rules))
        return ruleset(rules.title, self.profile or rules.profile, options, rules.packs, errata)

    def headers(self, rules: Ruleset) -> list[tuple[str, str]]:
        """The same changes, as a record under these rules would say them."""
        headers = [("rules", rules.title.profile(self.profile).name)] if self.profile else []
        headers += [("option", f"{name}={value}") for name, value in dict(self._options(rules.title)).items()]
        return headers + [("errata", str(each)) for each in merged(self._errata(rules))]

    def written_into(self, record: Record) -> Record:
        """The record with these changes among its headers, in the place of those that they overrule.

        It is read again, as errata may add names. Its lines keep their numbers.
        """
        record = self._with_packs(record)
        headers = self.headers(record.rules) if record.rules and self else []
        if not headers:
            return record
        return _with_headers(record, overruled(record, headers), [Header(*each, record.line) for each in headers])

    def _with_packs(self, record: Record) -> Record:
        """A pack is for the records that name it in `cards`, and for those without that header."""
        if not self.packs:
            return record
        named = {name.strip() for name in uncommented(record.header("cards")).casefold().split(",")} - {""}
        packs = {
            each.name: each for each in self.packs if each.name in named or (not named and each.game == record.game)
        }
        gone = [header for name, headers in carried(record.headers).items() if name in packs for header in headers]
        given = [header for pack in packs.values() for header in pack.headers(record.line)]
        same = [each[:2] for each in gone] == [each[:2] for each in given]
        return record if same else _with_headers(record, gone, given)


def _with_headers(record: Record, gone: list[Header], given: list[Header]) -> Record:
    blank = {header.line for header in gone} - {record.line}
    lines = ["" if number in blank else text for number, text in enumerate(record.lines, record.line)]
    taken = {id(header) for header in gone}
    kept = [header for header in record.headers if id(header) not in taken]
    return read_game(as_cut(replace(record, lines=lines, headers=kept + given)))


AS_RECORDED = Overrides()
