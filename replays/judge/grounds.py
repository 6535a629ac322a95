"""What a verdict rests on: its rules, its powers, its conditions, its defaults and the data of its cards."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import fields, is_dataclass
from typing import cast

from ...domain.core.definition import Ruleset
from ...domain.core.events import Emitted
from ...domain.core.judging import guide, rule_of
from ...domain.core.moves import Clause
from ...domain.core.position import Position, Value, words_of
from ...domain.core.rules import Violation
from ...domain.core.text import Text
from ...projections.usage import powers_in
from ..auditing.replay import Replay
from .answer import Condition
from .trials import Tried

_WORD = re.compile(r"[\w-]+")


def cards_in(value: object, rules: Ruleset) -> Iterator[str]:
    """Every card that an event, a text, a fact or a list of them names, by itself or by a power."""
    if isinstance(value, str):
        yield from (word for word in _WORD.findall(value) if word in rules.cards or word in rules.shared)
    elif isinstance(value, tuple | list):
        for item in cast("Iterable[object]", value):
            yield from cards_in(item, rules)
    elif isinstance(value, Text):
        yield from cards_in(value.values, rules)
    elif is_dataclass(value):
        yield from cards_in([getattr(value, field.name) for field in fields(value)], rules)


def cited(
    rules: Ruleset, before: Position, entries: Sequence[Emitted], violations: Sequence[Violation] = ()
) -> list[str]:
    """The ids of the rules and the keys of the powers that decide a move."""
    at_issue = [key for key in guide(rules.title).at_issue(rules.title.engine(rules, before), entries) if key]
    if not violations:
        return [*at_issue, *followed(rules, entries)]
    # The rules that would have allowed it are beside the point, but the powers in the way are not.
    broken = [key for violation in violations for key in (violation.rule, violation.by) if key]
    played = powers_in((event, cause, by) for event, cause, by in entries if not cause)
    return [*broken, *(key for key in at_issue if key in rules.powers), *played]


def followed(rules: Ruleset, entries: Sequence[Emitted]) -> list[str]:
    """The rules that some events follow, and the powers at work in them."""
    own = guide(rules.title)
    ids = (rule_of(rules.title, entry) for entry in entries if not entry[0].minor)
    return [*(id for id in ids if id and id not in own.routine), *powers_in(entries)]


def deciding(rules: Ruleset, broken: Sequence[str]) -> tuple[str, tuple[str, ...]]:
    """Of the rules that a move breaks, the one to show, and the readings of ours without which it would be legal."""
    catalogue, own = rules.title.catalogue(), guide(rules.title)
    sourced = [id for id in broken if catalogue[id].authority != "gap"]
    sourced += [own.grounded.get(id) or id for id in broken[:1] if id in own.grounded or id in own.printed]
    return (sourced[0], ()) if sourced else ("".join(broken[:1]), tuple(dict.fromkeys(broken)))


def allowing(rules: Ruleset, before: Position, entries: Sequence[Emitted]) -> tuple[str, ...]:
    """The readings of ours without which a move would not be legal."""
    catalogue, own = rules.title.catalogue(), guide(rules.title)
    keys = own.at_issue(rules.title.engine(rules, before), entries)
    ours = (key for key in keys if key in catalogue and catalogue[key].authority == "gap")
    return tuple(dict.fromkeys(key for key in ours if key not in own.grounded))


def conditions(rules: Ruleset, tried: Sequence[Tried]) -> tuple[Condition, ...]:
    """Checks that read alike are one condition, which holds only if they all do."""
    own = guide(rules.title)
    found: dict[Text | str, dict[str, bool | None]] = {}
    for each in tried:
        verb: Clause = each.played.statement.clauses[0]
        unheard = [(rule, True) for rule in own.also.get(verb.word, ())] if each.played.entries else []
        for rule, holds in (*each.conditions, *unheard, *((violation.rule, False) for violation in each.violations)):
            if holds and rule in own.evident:
                continue
            same = found.setdefault(own.checks.get(rule) or rule, {})
            same[rule] = _all((same.get(rule, True), holds))
    return tuple(
        Condition(text if isinstance(text, Text) else None, tuple(checks), _all(checks.values()))
        for text, checks in found.items()
    )


def _all(checks: Collection[bool | None]) -> bool | None:
    return False if False in checks else None if None in checks else True


def defaults(opening: Replay, now: dict[str, Value]) -> dict[str, Value]:
    """The facts that a `set` left out, and that no move has changed since. `opening` has replayed the `set`."""
    engine = opening.engine
    derived = {path for path, _, _ in engine.derive()}
    given = {word for header in opening.record.setup.values() for word in header.args}
    stated = {path.removesuffix(".count") for path in engine.facts.stated}
    stated |= {path.removesuffix(".load") for path in stated} | set(opening.record.setup)
    facts: dict[str, Value] = engine.position.facts()
    return {
        path: value
        for path, value in facts.items()
        if path.removesuffix(".count") not in stated and path not in derived and f"{path}.count" not in facts
        if now.get(path) == value and not given.intersection(words_of(value))
    }


def provenance(rules: Ruleset, involved: Iterable[str]) -> tuple[tuple[str, ...], tuple[str, ...], tuple[str, ...]]:
    """Of these cards, those whose data rests on one source, those that are invented, and those of users' packs."""
    own = guide(rules.title)
    packs = {card.id: pack for pack in rules.packs for card in pack.cards}
    cards = [id for id in dict.fromkeys(involved) if id in packs and not rules.cards[id].declared]
    invented = tuple(id for id in cards if packs[id].invented)
    users = tuple(id for id in cards if rules.cards[id].users_pack)
    return tuple(id for id in cards if own.rests_on_one_source(packs[id], rules.cards[id])), invented, users
