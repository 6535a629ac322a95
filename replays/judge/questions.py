"""The questions to put to the table, each with what its answers would mean."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, islice
from typing import Final, TypeAlias

from ...domain.core.seats import Viewer
from ...domain.core.sketching import CARD, CARDS, NUMBER, OpenFact, Outcome
from ...domain.core.text import Text, say
from .answer import Alternative, FactQuestion, Verdict
from .unstated import Suppositions, Trial

_Sense: TypeAlias = tuple[Verdict, tuple[Text, ...]]  # what a value would mean: the verdict, and what follows
_MOST_NAMED: Final = 4  # cards in a sentence
_TRIALS: Final = 200  # to work out whether another fact could still help after a wrong answer
_MOST_ASKED: Final = 3
_SAMPLE: Final = 10  # of a long list of cards, enough to show that it matters which
_WORDS: Final = {"empty": say("nothing"), "?": say("a hero"), "corpse": say("a corpse")}


def about_verdict(suppositions: Suppositions, passing: Trial) -> tuple[FactQuestion, ...]:
    """About the facts that had to be supposed for the moves to pass."""
    facts = [suppositions.varied[path] for path in passing.supposed if not suppositions.varied[path].implied]
    questions: list[FactQuestion] = []
    for fact in facts:
        trials = {each.supposed[fact.path]: each for each in suppositions.varying(passing, fact, fact.values)}
        hopeless = _hopeless(suppositions, fact, trials) if len(facts) == 1 else set[str]()
        senses: dict[str, _Sense] = {
            value: ("legal" if not trial.faults else "illegal" if value in hopeless else "unknown", ())
            for value, trial in trials.items()
        }
        questions.append(FactQuestion(fact.path, fact.kind, fact.question, "verdict", _meanings(fact, senses)))
    return tuple(questions)


def about_faults(suppositions: Suppositions) -> tuple[FactQuestion, ...]:
    """About the facts that have made some difference to a fault, where nothing is known of their answers."""
    facts = (fact for fact in suppositions.varied.values() if not fact.implied)
    return tuple(FactQuestion(fact.path, fact.kind, fact.question, "verdict", ()) for fact in facts)


def _hopeless(suppositions: Suppositions, fact: OpenFact, trials: dict[str, Trial]) -> set[str]:
    """The values with which no other fact helps. Those that fail alike are judged by the first and the last."""
    alike: dict[object, list[str]] = {}
    for value, trial in trials.items():
        if trial.faults:
            alike.setdefault(tuple(trial.kinds), []).append(value)

    limit = suppositions.count + _TRIALS

    def is_hopeless(value: str) -> bool:
        return any(fault.rule for fault in suppositions.search({fact.path: value}, limit).firm)

    groups = sorted(alike.values(), key=len, reverse=True)
    return {value for values in groups if all(map(is_hopeless, {values[0], values[-1]})) for value in values}


def about_outcome(suppositions: Suppositions, trial: Trial, viewer: Viewer) -> tuple[FactQuestion, ...]:
    """About the facts from which a card works out what legal moves come to."""

    def outcomes(trial: Trial) -> Iterator[Outcome]:
        events = (event.seen_by(viewer) for each in trial.tried for event, _, _ in each.played.entries)
        return filter(None, map(suppositions.sketching.outcome, events))

    def totals(trial: Trial) -> Counter[str]:
        sums = Counter[str]()
        for path, amount, _ in outcomes(trial):
            sums[path] += amount
        return sums

    def comparable(other: Trial) -> bool:
        return other.tried[-1].clean and other.ended == trial.ended

    def matters(fact: OpenFact) -> bool:
        # What would happen to another card on the table is not in question.
        others = filter(comparable, suppositions.varying(trial, fact, (fact.probes or fact.values)[:_SAMPLE]))
        return any(
            theirs[path] != ours[path]
            for theirs in map(totals, others)
            for path in (ours if fact.kind == CARD else {**ours, **theirs})
        )

    def sense(other: Trial) -> _Sense:
        return ("legal", tuple(each.text for each in outcomes(other))) if other.tried[-1].clean else ("unknown", ())

    ours = totals(trial)
    facts = sorted(suppositions.open_facts(trial), key=lambda each: (not each.last_resort, each.kind != NUMBER))
    questions: list[FactQuestion] = []
    for fact in islice((each for each in facts if each.counts and matters(each)), _MOST_ASKED):
        senses = {each.supposed[fact.path]: sense(each) for each in suppositions.varying(trial, fact, fact.values)}
        questions.append(FactQuestion(fact.path, fact.kind, fact.question, "outcome", _meanings(fact, senses)))
    return tuple(questions)


def _meanings(fact: OpenFact, senses: dict[str, _Sense]) -> tuple[Alternative, ...]:
    """Numbers are grouped into runs, and other values by what they mean."""
    if fact.kind == NUMBER:
        groups = [(sense, tuple(values)) for sense, values in groupby(senses, senses.__getitem__)]
    else:
        kinds = dict.fromkeys(senses.values())
        groups = [(sense, tuple(value for value in senses if senses[value] == sense)) for sense in kinds]
    return tuple(_meaning(fact, values, *sense) for sense, values in groups)


def _meaning(fact: OpenFact, values: tuple[str, ...], verdict: Verdict, outcome: tuple[Text, ...]) -> Alternative:
    def holds(value: int | str | Text) -> Text:
        return replace(fact.holds, values=(*fact.holds.values, value))

    if fact.kind == NUMBER:
        least, most = int(values[0]), int(values[-1])
        if least == most:
            return Alternative(values, least, most, holds(least), verdict, outcome)
        if values[-1] == fact.values[-1]:
            return Alternative(values, least, None, say("{} or more", holds(least)), verdict, outcome)
        text = say("{} or less", holds(most)) if values[0] == fact.values[0] else holds(f"{least}–{most}")
        return Alternative(values, least, most, text, verdict, outcome)
    if fact.values == ("no", "yes"):
        text = fact.holds if values == ("yes",) else say("it is not so that {}", fact.holds)
    elif fact.kind == CARDS:  # there may be many such lists, and the shortest shows what is needed
        text = holds(say("{:cards}", min((tuple(value.split(",")) for value in values), key=len)))
    else:
        text = holds(_one_of([_worded(fact, value) for value in values]))
    return Alternative(values, None, None, text, verdict, outcome)


def _worded(fact: OpenFact, value: str) -> Text:
    if fact.kind != CARD:
        return say("{:word}", value)
    id = value.removeprefix("corpse:")
    return _WORDS.get(value) or (say("{:leader}", id) if fact.path.endswith("leader") else say("{:card}", id))


def _one_of(names: Sequence[Text]) -> Text:
    if len(names) > _MOST_NAMED:
        return say("{:list} or one of {} others", tuple(names[: _MOST_NAMED - 1]), len(names) - _MOST_NAMED + 1)
    return say("{:list} or {}", tuple(names[:-1]), names[-1]) if len(names) > 1 else names[0]


def legal_if(questions: Sequence[FactQuestion]) -> Text:
    """The answers that make the moves legal, as one sentence."""
    parts = [_one_of([each.text for each in question.answers if each.verdict == "legal"]) for question in questions]
    condition = parts[0]
    for part in parts[1:]:
        condition = say("{}, and {}", condition, part)
    return say("Legal if {}.", condition)
