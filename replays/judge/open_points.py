"""Where an answer would differ under another value of an option."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ...domain.core.definition import Ruleset
from ...domain.core.rules import NotedOptions, Option
from ..auditing.replay import Replay, replayed
from ..notation.record import Record
from ..playing.game import Game
from .answer import FactMap, OpenPoint, differences
from .hearing import Hearing
from .masking import Mask
from .sketch import knower
from .trials import as_known


def open_points(game: Game, record: Record, base: Hearing, before: FactMap, mask: Mask) -> Iterator[OpenPoint]:
    """`record` is the game's. Only the options that it and the `base` hearing have read are tried."""
    title, rules = game.title, mask.rules
    assert isinstance(rules.options, NotedOptions)
    past = replayed(record, rules)
    for option in [option for option in title.options if option.name in rules.options.read]:
        for value in _other_values(game.rules, option):
            changed = replace(rules, options={**game.rules.options, option.name: value})
            if not (other := _under(changed, game, base, past)):
                continue
            # Under other rules the game may have turned up a card that is in fact still hidden.
            facts = {path: mask.value(each) for path, each in other.facts.items()}
            instead = differences(base.facts, facts) if other.last.clean == base.last.clean else {}
            if base.later and other.later and other.winner() != base.winner():
                instead["winner"] = other.winner() or "none"
            if instead or other.verdict != base.verdict:
                profiles = tuple(each.name for each in title.profiles if each.values[option.name] == value)
                changes = differences(before, facts)
                yield OpenPoint(option.name, value, option.rule, profiles, other.verdict, changes, instead)


def _other_values(rules: Ruleset, option: Option) -> list[str]:
    values = dict.fromkeys((*option.values, *(profile.values[option.name] for profile in rules.title.profiles)))
    return [value for value in values if value not in ("number", rules.options[option.name])]


def _under(rules: Ruleset, game: Game, base: Hearing, past: Replay) -> Hearing | None:
    """None if it is all the same. The whole game is played under the rules, which may change an earlier move."""
    again = replayed(past.record, rules)
    if same_past := [each.entries for each in again.log] == [each.entries for each in past.log]:
        start = base.start.branch(rules)
    elif again.unread or _illegal_moves(again) > _illegal_moves(past):
        return None  # it would not be this game
    else:
        steps = tuple(each.step() for each in replayed(past.record, rules, detailed=True).log)
        other = replace(game, steps=steps, recalled_for="").in_view(game.recalled_for)
        start = as_known(other.steps, base.start.record, rules, knower(game, base.viewer))
    heard = Hearing(start, base.viewer, base.given)
    return None if heard.unreadable or (same_past and heard.gist() == base.gist()) else heard


def _illegal_moves(line: Replay) -> int:
    return sum(each.finding.kind == "illegal" for played in line.log for each in played.reports)
