"""The rule tests, written in the notation: gibo's pytest plugin runs them, and these check that none is missing."""

import ast
import re
from functools import cache

import pytest
from gibo.domain import titles
from gibo.projections.usage import powers_used
from gibo.replays import Game, Overrides, audit
from support import ROOT, cases

TITLES = [titles.title(name) for name in titles.NAMES]
CHECKS = {"need", "need_secretly", "require", "check", "Violation", "_needs_room"}


def asserts_something(statements):
    return any(each.kind in ("see", "result") or each.mark or asserts_something(each.body or ()) for each in statements)


def test_every_case_has_a_see_a_result_or_a_mark():
    assert [f"{case.source}:{case.line}" for case in cases() if not asserts_something(case.statements)] == []


def test_case_ids_are_unique():
    ids = [(case.game, case.header("id")) for case in cases()]
    assert [id for id in set(ids) if ids.count(id) > 1] == []


@cache
def cases_of(title):
    return [case for case in cases() if case.game == title.name]


@pytest.mark.parametrize("title", TITLES, ids=lambda title: title.name)
def test_every_power_has_a_case(title):
    """A power's case has the id `CARD.PLACE` or `CARD.PLACE-what-it-shows`, and really puts the power to work."""
    untested = {power.key for pack in title.packs() for card in pack.cards for power in card.powers.values()}
    for case in cases_of(title):
        id = case.header("id")
        if named := {key for key in untested if f"{id}-".startswith(f"{key}-")}:
            untested -= named & powers_used(Game.of(case).steps)
    assert sorted(untested) == []


@pytest.mark.parametrize("title", TITLES, ids=lambda title: title.name)
def test_every_card_that_a_printing_replaces_has_a_case_under_it(title):
    """Its id begins with the card's."""
    untested = [
        (name, card.id)
        for name in title.printings
        for card in title.pack(name).replaced
        if not any(name in case.rules.pack_names and case.header("id").startswith(card.id) for case in cases_of(title))
    ]
    assert untested == []


def rules_checked(title):
    """The rule ids that the game's code hands to a check, or to a question as `rule=`."""
    found = set()
    folder = ROOT / "domain" / title.package.rpartition(".")[2]
    for path in set(folder.rglob("*.py")) - {folder / "tournament.py", folder / "sketching.py"}:  # no move breaks these
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call):
                name = getattr(call.func, "attr", getattr(call.func, "id", ""))
                args = call.args if name in CHECKS else [each.value for each in call.keywords if each.arg == "rule"]
                cited = re.findall(r"\b([A-Z]{2})\.R([\d_]+)", " ".join(map(ast.unparse, args)))
                found |= {f"{game}-{number.replace('_', '.')}" for game, number in cited}
    return found


@pytest.mark.parametrize("title", TITLES, ids=lambda title: title.name)
def test_every_rule_that_a_move_can_break_has_a_case(title):
    """Some case must carry a mark that names exactly that rule."""

    def marked(statements):
        for each in statements:
            yield from [each.mark.rule] if each.mark else marked(each.body or ())

    checked = rules_checked(title)
    assert len(checked) > 20
    assert checked <= title.catalogue().keys()
    assert sorted(checked - {rule for case in cases_of(title) for rule in marked(case.statements)}) == []


@pytest.mark.parametrize("title", TITLES, ids=lambda title: title.name)
def test_every_rule_that_a_case_breaks_is_known_to_the_lint(title):
    cited = {rule for case in cases_of(title) for report in audit(case).findings for rule in report.rules}
    assert sorted(cited - rules_checked(title)) == []


@pytest.mark.parametrize("title", TITLES, ids=lambda title: title.name)
def test_every_option_has_a_case_of_its_own_that_fails_without_it(title):
    untested = {option.name for option in title.options}
    for case in cases_of(title):
        if len(case.options) == 1 and case.options[0][0] in untested:
            name = case.options[0][0]
            if not audit(case, Overrides(options={name: title.profile(case.rules.profile).values[name]})).ok:
                untested.remove(name)
    assert sorted(untested) == []
