"""The answer to `ask`: the verdict first, and then what a judge needs to trust it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import click

from ...domain.core.events import Event
from ...domain.core.judging import guide
from ...domain.core.text import Text, say
from ...projections.languages import translate
from ...projections.narration import Narrator, under_causes
from ...replays.judge.answer import Answer, FactQuestion, Meaning, OpenPoint, gains, told
from ...replays.notation.localising import local_clause, local_move
from .grounds import Sheet, worth_listing, written
from .terminal import WIDTH, cut, dim, wrap

_VERDICTS = {"legal": say("legal"), "illegal": say("illegal"), "unknown": say("unknown")}
_SENSES = {**_VERDICTS, "unknown": say("it depends on something else")}
MOST_LINES = 10
_COLOURS = {"legal": "green", "illegal": "red", "unknown": "magenta"}
_BOXES = {True: "  [ ] ", False: "  [✗] ", None: "  [?] "}
_NOTHING = (0, "empty", "none", "no", "?", ())


def short(answer: Answer, narrator: Narrator, *, hidden: bool) -> list[str]:
    """At most `MOST_LINES`. Where it is longer, the least needed parts give way, and then the longest are cut."""
    sheet = Sheet(narrator)
    first, *further = [list(sheet.para(reason, "  - ")) for reason in answer.reasons] or [[]]
    parts = [
        (0, list(_headline(sheet, answer))),
        (0, first),
        *((4 + index, lines) for index, lines in enumerate(further)),
        (1, list(cautions(sheet, answer, hidden=hidden))),
        (0, list(_first_question(sheet, answer))),
        (0, list(deciding_rule(sheet, answer))),
        (1, list(sheet.doubts([answer.rule] if answer.rule else [], answer.readings))),
        (1, list(sheet.origins(answer.single_source, answer.invented))),
        (2, list(gist(sheet, answer))),
        (3, list(pending(sheet, answer))),
        (5, list(sheet.one_source(answer.single_source))),
        (3, [dim(line) for line in sheet.para(_more(answer))]),
    ]
    while sum(len(lines) for _, lines in parts) > MOST_LINES:
        least = max(parts, key=lambda part: (part[0] if part[0] > 2 else 0, len(part[1])))
        if least[0] > 2:
            parts.remove(least)
        else:
            least[1][-2:] = [cut(click.unstyle(least[1][-2]), WIDTH - 2) + " …"] if len(least[1]) > 1 else []
    return [line for _, lines in parts for line in lines]


def full(answer: Answer, narrator: Narrator, *, hidden: bool) -> Iterator[str]:
    """`hidden` says that the verdict has left out what the record knows of hidden cards."""
    sheet = Sheet(narrator)
    yield from _headline(sheet, answer)
    for reason in answer.reasons:
        yield from sheet.para(reason, "  - ")
    yield from cautions(sheet, answer, hidden=hidden)
    yield from details(sheet, answer)


def details(sheet: Sheet, answer: Answer) -> Iterator[str]:
    asked = (line for question in answer.questions for line in _question(sheet, question, question.answers))
    yield from sheet.section(say("To ask at the table"), asked)
    grounds = sheet.grounds(answer.rules, answer.powers, answer.single_source, answer.invented, answer.readings)
    yield from sheet.section(say("Rules (profile {})", answer.profile), grounds)
    yield from sheet.section(say("Check at the table"), _conditions(sheet, answer))
    yield from sheet.section(say("Assumed"), _assumed(sheet, answer))
    heading = say("What follows, if the table is as assumed") if answer.questions else say("What follows")
    if answer.verdict != "legal":
        heading = say("What follows, if nothing is in the way") if answer.verdict == "unknown" else say("Before that")
    yield from sheet.section(heading, _story(sheet, answer))
    yield from sheet.section(say("Changes"), sheet.changes(answer.before, answer.changes, answer.known))
    later = (line for deep, text in _later(sheet, answer) for line in sheet.para(text, "    " if deep else "  "))
    yield from sheet.section(say("Then, if nobody does anything more"), later)
    points = (line for point in answer.open_points for line in _open_point(sheet, answer, point))
    yield from sheet.section(say("Open points"), points)


def _headline(sheet: Sheet, answer: Answer) -> Iterator[str]:
    verdict = click.style(sheet.words(_VERDICTS[answer.verdict]).upper(), fg=_COLOURS[answer.verdict], bold=True)
    return wrap(sheet.words(subject(sheet, answer)), f"{verdict}: ", "  ")


def subject(sheet: Sheet, answer: Answer) -> Text:
    """What the verdict is about."""
    move = local_move(answer.move, sheet.narrator.title)
    about = say("{}", move)
    if answer.verdict == "illegal" and not answer.player:
        about = say("this position cannot arise")
    elif answer.verdict == "illegal" and answer.clause:
        about = say("{}, in `{}`", local_clause(answer.part, sheet.narrator.title), move)
    return about


def cautions(sheet: Sheet, answer: Answer, *, hidden: bool) -> Iterator[str]:
    if answer.verdict == "unknown" and hidden:
        yield from sheet.para(say("Hidden cards are left out. Out of the players' sight, try `--view all`."))
    if answer.without_data and answer.verdict != "unknown":
        text = say("This holds only if the text of {:cards} does not say otherwise.", answer.without_data)
        yield from sheet.warning(text)
    if flips := [point for point in answer.open_points if point.verdict != answer.verdict]:
        options = tuple(dict.fromkeys(point.option for point in flips))
        yield from sheet.warning(say("The verdict turns on an open point: {:list}.", options))


def _first_question(sheet: Sheet, answer: Answer) -> Iterator[str]:
    """The reason has said which answers make it legal, so only an outcome is given examples."""
    for question in answer.questions[:1]:
        yield from _question(sheet, question, [each for each in question.answers if each.outcome][:2])


def _question(sheet: Sheet, question: FactQuestion, meanings: Sequence[Meaning]) -> Iterator[str]:
    yield from sheet.strong(say("{} ({})", question.text, question.path), "  ")
    for meaning in meanings:
        yield from sheet.para(sense(meaning), "    ", "      ")


def sense(meaning: Meaning) -> Text:
    follows = say("{:clauses}", meaning.outcome) if meaning.outcome else _SENSES[meaning.verdict]
    return say("If {}: {}", meaning.text, follows)


def deciding_rule(sheet: Sheet, answer: Answer) -> Iterator[str]:
    """Where it says only that a card's text holds, that text is what decides."""
    if not answer.rule:
        return
    title = sheet.narrator.title
    rule = title.catalogue()[answer.rule]
    if rule in guide(title).printed and answer.powers:
        yield from sheet.power(answer.powers[0], rule)
    else:
        text = f"{translate(rule.statement)} [{translate(rule.authority)}]"
        yield from sheet.line(text, "  ", "    ", label=rule.id)


def gist(sheet: Sheet, answer: Answer) -> Iterator[str]:
    if answer.follows and answer.verdict == "legal" and not answer.questions:
        yield from sheet.para(say("{:clauses}", answer.follows), "  → ")


def pending(sheet: Sheet, answer: Answer) -> Iterator[str]:
    """A stand-in's life is a default, so what becomes of it is left to the full answer."""
    texts = tuple(text for _, text in _later(sheet, answer))
    stand_ins = {card.id for card in sheet.narrator.title.stand_ins}
    falling = {getattr(value, "card", "") for text in texts for value in text.values}
    if texts and answer.verdict == "legal" and not answer.questions and not falling & stand_ins:
        yield from sheet.para(say("Then, if nobody does anything more: {:clauses}", texts), "  → ")


def _more(answer: Answer) -> Text:
    if answer.verdict == "legal" and answer.known is not None:
        return say("If nothing unstated is in the way. --full lists what to check.")
    if answer.verdict == "illegal" and answer.known is not None:
        return say("Cards that were not named are left aside. --full has the rest.")
    return say("--full has the rest.")


def _conditions(sheet: Sheet, answer: Answer) -> Iterator[str]:
    catalogue = sheet.narrator.title.catalogue()
    for text, rules, holds in sorted(answer.conditions, key=lambda each: (False, None, True).index(each.holds)):
        yield from sheet.para(say("{} ({})", text or translate(catalogue[rules[0]].statement), rules[0]), _BOXES[holds])


def _assumed(sheet: Sheet, answer: Answer) -> Iterator[str]:
    if answer.defaults:
        facts = [f"{path}={written(value)}" for path, value in answer.defaults.items() if value not in _NOTHING]
        if facts:
            yield from sheet.para(say("{:facts}", " ".join(facts)))
        yield from sheet.para(say("Whatever else was not stated is empty, undamaged and unused."))
    for text in answer.assumed:
        yield from sheet.para(text, "  - ")


def _story(sheet: Sheet, answer: Answer) -> Iterator[str]:
    title, several = sheet.narrator.title, len(answer.steps) > 1 or answer.verdict == "illegal"
    for step in answer.steps:
        # The steps of an answer hold only what its view may see.
        lines: list[tuple[int, Event]] = [(0, step.said)] if several else []
        lines += ((depth, step.entries[at].event) for depth, at in under_causes(step.entries, every=False, stated=True))
        for depth, event in lines:
            indent = "  " * (depth + several)
            yield from sheet.para(told(title, event, answer.known), indent, f"{indent}  ")


def _later(sheet: Sheet, answer: Answer) -> Iterator[tuple[bool, Text]]:
    """Each with whether another of them has caused it."""
    title = sheet.narrator.title
    for event, cause, by in (entry for step in answer.later for entry in step.entries):
        if by and by not in guide(title).routine and not event.minor:
            yield bool(cause), told(title, event, answer.known)


def _open_point(sheet: Sheet, answer: Answer, point: OpenPoint) -> Iterator[str]:
    effects: list[Text] = [_VERDICTS[point.verdict]] if point.verdict != answer.verdict else []
    after = {**answer.before, **answer.changes}
    gained = gains(after, point.instead, answer.known)
    for path in worth_listing(point.instead):
        fact, other = f"{path}={written(point.instead[path])}", after.get(path)
        if path in gained:
            fact, other = f"{path} {gained[path]:+}", None
        effects.append(
            say("{}", fact) if other is None else say("{}, not {}", fact, sheet.narrator.facts(written(other)))
        )
    source = say("{}; profile {:list}", point.rule, point.profiles) if point.profiles else point.rule
    text = say("With {}={} ({}): {:clauses}", point.option, point.value, source, tuple(effects))
    return sheet.para(text, "  ", "    ")
