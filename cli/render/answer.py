"""The answer to `ask`: the verdict first, and then what a judge needs to trust it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import click

from ...domain.core.definition import GameDefinition
from ...domain.core.events import Event, LoggedEvent
from ...domain.core.judging import guide
from ...domain.core.text import Text, say
from ...projections.languages import translate
from ...projections.narration import Narrator, under_causes
from ...replays.judge.answer import Alternative, Answer, FactQuestion, OpenPoint, gains, told
from ...replays.notation.localising import local_clause, local_move
from .grounds import Printout, worth_listing, written
from .terminal import WIDTH, cut, dim, wrap

_VERDICTS = {"legal": say("legal"), "illegal": say("illegal"), "unknown": say("unknown")}
_SENSES = {**_VERDICTS, "unknown": say("it depends on something else")}
MOST_LINES = 10
_COLOURS = {"legal": "green", "illegal": "red", "unknown": "magenta"}
_BOXES = {True: "  [ ] ", False: "  [✗] ", None: "  [?] "}
_NOTHING = (0, "empty", "none", "no", "?", ())


def short(answer: Answer, narrator: Narrator, *, hidden: bool) -> list[str]:
    """At most `MOST_LINES`. Where it is longer, the least needed parts give way, and then the longest are cut."""
    out = Printout(narrator)
    first, *further = [list(out.para(reason, "  - ")) for reason in answer.reasons] or [[]]
    parts = [
        (0, list(_headline(out, answer))),
        (0, first),
        *((4 + index, lines) for index, lines in enumerate(further)),
        (1, list(cautions(out, answer, hidden=hidden))),
        (0, list(_first_question(out, answer))),
        (0, list(deciding_rule(out, answer))),
        (1, list(out.doubts([answer.rule] if answer.rule else [], answer.readings))),
        (1, list(out.origins(answer.single_source, answer.invented))),
        (2, list(gist(out, answer))),
        (3, list(pending(out, answer))),
        (5, list(out.one_source(answer.single_source))),
        (3, [dim(line) for line in out.para(_more(answer))]),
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
    out = Printout(narrator)
    yield from _headline(out, answer)
    for reason in answer.reasons:
        yield from out.para(reason, "  - ")
    yield from cautions(out, answer, hidden=hidden)
    yield from details(out, answer)


def details(out: Printout, answer: Answer) -> Iterator[str]:
    asked = (line for question in answer.questions for line in _question(out, question, question.answers))
    yield from out.section(say("To ask at the table"), asked)
    grounds = out.grounds(answer.rules, answer.powers, answer.single_source, answer.invented, answer.readings)
    yield from out.section(say("Rules (profile {})", answer.profile), grounds)
    yield from out.section(say("Check at the table"), _conditions(out, answer))
    yield from out.section(say("Assumed"), _assumed(out, answer))
    heading = say("What follows, if the table is as assumed") if answer.questions else say("What follows")
    if answer.verdict != "legal":
        heading = say("What follows, if nothing is in the way") if answer.verdict == "unknown" else say("Before that")
    yield from out.section(heading, _story(out, answer))
    yield from out.section(say("Changes"), out.changes(answer.before, answer.changes, answer.known))
    yield from out.section(say("Then, if nobody does anything more"), _afterwards(out, answer))
    points = (line for point in answer.open_points for line in _open_point(out, answer, point))
    yield from out.section(say("Open points"), points)


def _headline(out: Printout, answer: Answer) -> Iterator[str]:
    verdict = click.style(out.words(_VERDICTS[answer.verdict]).upper(), fg=_COLOURS[answer.verdict], bold=True)
    return wrap(out.words(subject(out, answer)), f"{verdict}: ", "  ")


def subject(out: Printout, answer: Answer) -> Text:
    """What the verdict is about."""
    move = local_move(answer.move, out.narrator.title)
    about = say("{}", move)
    if answer.verdict == "illegal" and not answer.player:
        about = say("this position cannot arise")
    elif answer.verdict == "illegal" and answer.clause:
        about = say("{}, in `{}`", local_clause(answer.part, out.narrator.title), move)
    return about


def cautions(out: Printout, answer: Answer, *, hidden: bool) -> Iterator[str]:
    if answer.verdict == "unknown" and hidden:
        yield from out.para(say("Hidden cards are left out. Out of the players' sight, try `--view all`."))
    if answer.without_data and answer.verdict != "unknown":
        text = say("This holds only if the text of {:cards} does not say otherwise.", answer.without_data)
        yield from out.warning(text)
    if flips := [point for point in answer.open_points if point.verdict != answer.verdict]:
        options = tuple(dict.fromkeys(point.option for point in flips))
        yield from out.warning(say("The verdict turns on an open point: {:list}.", options))


def _first_question(out: Printout, answer: Answer) -> Iterator[str]:
    """The reason has said which answers make it legal, so only an outcome is given examples."""
    for question in answer.questions[:1]:
        yield from _question(out, question, [each for each in question.answers if each.outcome][:2])


def _question(out: Printout, question: FactQuestion, meanings: Sequence[Alternative]) -> Iterator[str]:
    yield from out.strong(say("{} ({})", question.text, question.path), "  ")
    for meaning in meanings:
        yield from out.para(sense(meaning), "    ", "      ")


def sense(meaning: Alternative) -> Text:
    follows = say("{:clauses}", meaning.outcome) if meaning.outcome else _SENSES[meaning.verdict]
    return say("If {}: {}", meaning.text, follows)


def deciding_rule(out: Printout, answer: Answer) -> Iterator[str]:
    """Where it says only that a card's text holds, that text is what decides."""
    if not answer.rule:
        return
    title = out.narrator.title
    rule = title.catalogue()[answer.rule]
    if rule in guide(title).printed and answer.powers:
        yield from out.power(answer.powers[0], rule)
    else:
        text = f"{translate(rule.statement)} [{translate(rule.authority)}]"
        yield from out.line(text, "  ", "    ", label=rule.id)


def gist(out: Printout, answer: Answer) -> Iterator[str]:
    if answer.follows and answer.verdict == "legal" and not answer.questions:
        yield from out.para(say("{:clauses}", answer.follows), "  → ")


def pending(out: Printout, answer: Answer) -> Iterator[str]:
    """A stand-in's life is a default, so what becomes of it is left to the full answer."""
    title = out.narrator.title
    events = [entry.event for entry in _later(title, answer)]
    settled = not answer.questions and not any(map(guide(title).sketching.is_about_stand_in, events))
    if events and answer.verdict == "legal" and settled:
        texts = tuple(told(title, event, answer.known) for event in events)
        yield from out.para(say("Then, if nobody does anything more: {:clauses}", texts), "  → ")


def _more(answer: Answer) -> Text:
    if answer.verdict == "legal" and answer.known is not None:
        return say("If nothing unstated is in the way. --full lists what to check.")
    if answer.verdict == "illegal" and answer.known is not None:
        return say("Cards that were not named are left aside. --full has the rest.")
    return say("--full has the rest.")


def _conditions(out: Printout, answer: Answer) -> Iterator[str]:
    catalogue = out.narrator.title.catalogue()
    for text, rules, holds in sorted(answer.conditions, key=lambda each: (False, None, True).index(each.holds)):
        yield from out.para(say("{} ({})", text or translate(catalogue[rules[0]].statement), rules[0]), _BOXES[holds])


def _assumed(out: Printout, answer: Answer) -> Iterator[str]:
    if answer.defaults:
        facts = [f"{path}={written(value)}" for path, value in answer.defaults.items() if value not in _NOTHING]
        if facts:
            yield from out.para(say("{:facts}", " ".join(facts)))
        yield from out.para(say("Whatever else was not stated is empty, undamaged and unused."))
    for text in answer.assumed:
        yield from out.para(text, "  - ")


def _story(out: Printout, answer: Answer) -> Iterator[str]:
    title, several = out.narrator.title, len(answer.steps) > 1 or answer.verdict == "illegal"
    for step in answer.steps:
        # The steps of an answer hold only what its view may see.
        lines: list[tuple[int, Event]] = [(0, step.said)] if several else []
        lines += ((depth, step.entries[at].event) for depth, at in under_causes(step.entries, every=False, stated=True))
        for depth, event in lines:
            indent = "  " * (depth + several)
            yield from out.para(told(title, event, answer.known), indent, f"{indent}  ")


def _later(title: GameDefinition, answer: Answer) -> list[LoggedEvent]:
    entries, routine = (entry for step in answer.later for entry in step.entries), guide(title).routine
    return [entry for entry in entries if entry.by and entry.by not in routine and not entry.event.minor]


def _afterwards(out: Printout, answer: Answer) -> Iterator[str]:
    title = out.narrator.title
    for event, cause, _ in _later(title, answer):
        yield from out.para(told(title, event, answer.known), "    " if cause else "  ")


def _open_point(out: Printout, answer: Answer, point: OpenPoint) -> Iterator[str]:
    effects: list[Text] = [_VERDICTS[point.verdict]] if point.verdict != answer.verdict else []
    after = {**answer.before, **answer.changes}
    gained = gains(after, point.instead, answer.known)
    for path in worth_listing(point.instead):
        fact, other = f"{path}={written(point.instead[path])}", after.get(path)
        if path in gained:
            fact, other = f"{path} {gained[path]:+}", None
        effects.append(
            say("{}", fact) if other is None else say("{}, not {}", fact, out.narrator.facts(written(other)))
        )
    source = say("{}; profile {:list}", point.rule, point.profiles) if point.profiles else point.rule
    text = say("With {}={} ({}): {:clauses}", point.option, point.value, source, tuple(effects))
    return out.para(text, "  ", "    ")
