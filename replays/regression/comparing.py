"""One game under a change, against what it was."""

from __future__ import annotations

from dataclasses import replace
from itertools import chain
from typing import Literal, NamedTuple, TypeAlias

from ...domain.core.definition import GameDefinition, Ruleset, ruleset
from ...domain.core.moves import Unreadable
from ...domain.core.text import Suggestion
from ...projections.history import STATUS
from ..auditing.audit import audit, replay
from ..auditing.junit import Case, audit_case
from ..auditing.reports import Audit
from ..cards.lookup import titles_named
from ..cards.overrides import Overrides
from ..notation.headers import merged
from ..notation.record import Record, every_statement
from ..playing.game import Game
from . import snapshots
from .changes import Change, change, first_difference
from .frames import Lines, alike, frames, play, steps_of, with_declared

# What a game was held against: itself under its own rules, its stored events, its snapshot, or failing those only
# what the record says. It is `untouched` by a change that is for another game or pack, or that it has already.
Basis: TypeAlias = Literal["rules", "events", "snapshot", "record", "untouched"]


class Comparison(NamedTuple):
    source: str
    line: int
    id: str | None
    basis: Basis
    change: Change | None = None
    failure: Audit | None = None  # why it could not be compared

    @property
    def status(self) -> int:
        if self.failure:
            return STATUS["unreadable" if self.failure.status == STATUS["unreadable"] else "undecided"]
        return int(bool(self.change))

    def case(self) -> Case:
        if self.failure:
            return audit_case(self.failure)._replace(status=self.status)
        name = self.id or f"line {self.line}"
        if not (found := self.change):
            return Case(self.source, self.line, name)
        message = f"move {found.move} differs, by {found.cause}: {found.effect}"
        detail = "\n".join([f"{found.line:>6} | {found.statement}", *found.lines()])
        return Case(self.source, self.line, name, self.status, found.effect, message, detail)


def _misfit(part: Overrides, title: GameDefinition) -> Unreadable | None:
    try:
        part.headers(ruleset(title))
    except Unreadable as error:
        return error
    return None


def check_change(overrides: Overrides) -> None:
    """A profile or an option that no game has is one error, and not one for every record."""
    parts = [Overrides(overrides.profile), *(Overrides(options=dict([each])) for each in overrides.options.items())]
    for part in filter(None, parts):
        titles = titles_named(None)
        errors = {title: error for title in titles if (error := _misfit(part, title))}
        if len(errors) == len(titles):
            # A game that has the option can say most about its value, and a near miss says more than a list.
            own = (title for title in titles if any(each.name in part.options for each in title.options))
            near = (title for title in titles if isinstance(errors[title].hint, Suggestion))
            raise errors[next(chain(own, near, titles))]


def _for_title(overrides: Overrides, title: GameDefinition) -> Overrides:
    """A folder may hold both games, and a profile or an option is for the one that has it."""
    options = dict(each for each in overrides.options.items() if not _misfit(Overrides(options=dict([each])), title))
    profile = "" if _misfit(Overrides(overrides.profile), title) else overrides.profile
    return replace(overrides, profile=profile, options=options)


def _blame(record: Record, old: Ruleset, new: Ruleset, before: Lines, found: Change) -> Change:
    """Of the options and errata that changed, one without which the first difference does not come."""
    if other := [pack.name for pack in new.packs if pack not in old.packs]:
        return replace(found, cause=other[0], setting=other[0])
    options = [(name, value) for name, value in new.options.items() if value != old.options[name]]
    errata = [each for each in new.errata if each not in old.errata]
    if not found.variation:
        # The statement after it stays, as the first one says how the game is laid out.
        kept = sum(each.line <= found.line for each in record.statements) + 1
        declared = [each for each in record.statements[kept:] if each.kind == "card"]
        record = replace(record, statements=[*record.statements[:kept], *declared])
    own = before[found.variation]
    before = {found.variation: [frame for frame in own if frame.line <= found.line]}

    def differs(count: int) -> bool:
        values = {**old.options, **dict(options[:count])}
        amended = merged(old.errata, errata[: max(count - len(options), 0)])
        rules = ruleset(old.title, old.profile, tuple(values.items()), old.packs, amended)
        return bool(first_difference(before, frames(old.title, play(record, rules)[1])))

    low, high = 0, len(options) + len(errata)
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if differs(middle) else (middle, high)
    if low >= len(options):
        erratum = errata[low - len(options)]
        return replace(found, cause=erratum.card, setting=str(erratum))
    name, value = options[low]
    rule = next(option.rule for option in old.title.options if option.name == name)
    return replace(found, cause=rule, setting=f"{name}={value}")


def compare(game: Record | Game, overrides: Overrides) -> Comparison:
    record = game.record() if isinstance(game, Game) else game
    outcome = Comparison(record.source, record.line, record.header("id") or None, "rules")
    if not record.rules:  # it may need a pack that is given
        record = Overrides(packs=overrides.packs).written_into(record)
    old = record.rules
    if not old or record.errors:
        return outcome._replace(failure=audit(record))
    if overrides:
        return _under(record, old, _for_title(overrides, old.title), outcome)
    result, line = replay(record, detailed=True)
    assert line
    today = steps_of(line)
    if isinstance(game, Game):
        if alike(game.steps, today):
            return outcome._replace(basis="events")
        lines, basis = (frames(old.title, game.steps), frames(old.title, today, record)), "events"
    else:
        path = snapshots.beside(record)
        text = path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""
        lines, basis = snapshots.against(text, frames(old.title, today, record)) if text else None, "snapshot"
    if not lines:
        # Nothing says whether a failing finding is new, so the game is neither changed nor unchanged.
        return outcome._replace(basis="record", failure=None if result.ok else result)
    if any(statement.error for statement in every_statement(record.statements)):
        return outcome._replace(failure=result)
    return outcome._replace(basis=basis, change=change(record.source, outcome.id, with_declared(old, record), *lines))


def _under(record: Record, old: Ruleset, overrides: Overrides, outcome: Comparison) -> Comparison:
    try:
        new = overrides.rules_for(record) or old
    except Unreadable:
        return outcome._replace(failure=audit(record, overrides))
    untouched = (new.options, new.errata, new.packs) == (old.options, old.errata, old.packs)
    result, line = replay(record, detailed=not untouched)
    if not line or result.status == STATUS["unreadable"]:
        return outcome._replace(failure=result)
    if untouched:
        return outcome._replace(basis="untouched")
    earlier, later = steps_of(line), play(record, new)[1]
    if alike(earlier, later):
        return outcome
    before = frames(old.title, earlier, record)
    found = change(record.source, outcome.id, with_declared(new, record), before, frames(old.title, later, record))
    return outcome._replace(change=found and _blame(record, old, new, before, found))
