"""Cards, rules and options, and the check of a pack file."""

from __future__ import annotations

from typing import Self

from pydantic import ConfigDict

from ...domain.core.definition import GameDefinition
from ...domain.core.judging import guide
from ...domain.core.rules import Option
from ..cards.lookup import Printed, PrintedPower
from ..cards.packs import CheckedPack, check_pack
from ..cards.playtest import playtest
from .results import Drawn, Localised, OrNone, Result, Strings


class PowerResult(Result):
    """`like` is the table that gives a card in a pack file this power."""

    text: str
    reading: OrNone[str]
    example: str
    checked: bool
    like: dict[str, str | int]

    @classmethod
    def of(cls, found: PrintedPower) -> Self:
        power, example = found.power, found.printed.card.example(found.place)
        return cls.copied(power, example=example, checked=not power.unchecked, like=found.like)


class CardResult(Result):
    """Its further fields are its printed values, such as `attack` or `hit.3`. `users` says that a user typed it."""

    model_config = ConfigDict(extra="allow")

    id: str
    name: str
    game: str
    pack: str
    invented: bool
    users: bool
    names: Strings
    translated_names: Strings
    powers: dict[str, PowerResult]
    trust: str
    single_source: bool

    @classmethod
    def of(cls, printed: Printed) -> Self:
        title, pack, card = printed
        return cls.copied(
            card,
            game=title.name,
            pack=pack.name,
            invented=pack.invented,
            users=pack.users,
            powers={place: PowerResult.of(PrintedPower(printed, place, power)) for place, power in card.powers.items()},
            trust=pack.trust,
            single_source=guide(title).rests_on_one_source(pack, card),
            **card.numbers(),
        )


class RuleResult(Result):
    id: str
    authority: str
    statement: str
    sources: str


class OptionResult(Result):
    game: str
    name: str
    rule: str
    values: Strings
    profiles: dict[str, str]

    @classmethod
    def of(cls, title: GameDefinition, option: Option) -> Self:
        profiles = {each.name: each.values[option.name] for each in title.profiles}
        return cls.copied(option, game=title.name, profiles=profiles)


class MistakeResult(Result):
    line: int
    key: str
    message: Localised
    hint: Localised | None


class PackResult(Result):
    """Simulated `games` are played only if there are no `mistakes`. `unused` are the powers that none put to work."""

    ok: bool
    mistakes: tuple[MistakeResult, ...]
    games: int
    failure: Localised | None
    unchecked: Strings
    unused: Strings
    notes: tuple[Localised, ...]
    checked: Drawn[CheckedPack]


def checked_pack(text: str) -> PackResult:
    checked = check_pack(text)
    tried = playtest(checked)
    mistakes = [MistakeResult.copied(each, message=each.text) for each in checked.problems]
    return PackResult.copied(tried, ok=not (mistakes or tried.failure), mistakes=mistakes, checked=checked)
