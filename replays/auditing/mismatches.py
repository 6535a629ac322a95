"""`see`: comparing the record's facts with the replay's, and showing where they parted."""

from __future__ import annotations

from collections.abc import Iterator

from ...domain.core.facts import Difference
from ...domain.core.moves import facts_in
from ...domain.core.position import Value, words_of
from ...domain.core.seats import NOBODY, OMNISCIENT, PUBLIC
from ...domain.core.text import Text, say
from ...projections.board import positions
from ...projections.history import Finding
from ..notation.writer import write_fact
from .line import Line, Played

MAX_CHANGES = 8  # of the lines that changed a fact, the latest are listed


def _differs(difference: Difference) -> Text:
    fact, _, actual = difference
    if actual is None:
        return say("the record has {}, but there is nothing there", write_fact(fact))
    return say(
        "the record has {}, but the replay has {}", write_fact(fact), write_fact(fact._replace(values=words_of(actual)))
    )


def compare(line: Line, played: Played) -> None:
    clause, stood, facts = played.statement.clauses[0], played.statement.mark, line.engine.facts
    differences = list(facts.compare(clause))
    if stood and not differences:
        line.found(played, Finding("mismatch", (say("the line is marked !stood, but the facts agree"),)))
    if differences:
        first = differences[0]
        hidden = any(facts.seen(each.path) != PUBLIC for each in differences)
        texts = tuple(map(_differs, differences))
        line.found(
            played, Finding("stood" if stood else "mismatch", texts, seen=NOBODY if hidden else PUBLIC), first.fact.path
        )
        played.differs = first.path, line.agreed.get(first.fact.path, 0)
        if stood:
            facts.restate(clause, [each.fact for each in differences])
    failed = {each.fact.path for each in differences if not stood}
    line.agreed |= {fact.path: len(line.log) for fact in facts_in(clause) if fact.path not in failed}


def explain(line: Line) -> None:
    """Give each failed `see` the last line that agreed, and the lines between that changed its fact."""
    failed = [(index, played) for index, played in enumerate(line.log) if played.differs and index >= line.start]
    if not failed:
        return
    rules, values = line.engine.rules, list[dict[str, Value]]()
    paths = {played.differs[0] for _, played in failed if played.differs}
    without_data: list[list[tuple[str, str]]] = []  # at each step, where the declared cards stand
    declared = [card.id for card in rules.declared]
    for position in positions(rules.title, line.log[: failed[-1][0]], OMNISCIENT):
        current = rules.title.engine(rules, position).facts.current()
        without_data.append(
            [(path, card) for path, card in current.items() if isinstance(card, str) and card in declared]
        )
        values.append({path: current[path] for path in paths if path in current})
    changes = {
        path: [step for step in range(1, len(values)) if values[step].get(path) != values[step - 1].get(path)]
        for path in paths
    }
    clean = 0  # the last `see` that agreed in full
    unchecked: list[int] = []  # the steps so far that rest on something without data
    for index, played in enumerate(line.log):
        if any(each.kind == "unchecked" for each in played.reports):
            unchecked.append(index)
        if played.statement.kind == "see" and not played.reports:
            clean = index
        if played.differs and index >= line.start and played.reports:
            path, since = played.differs
            steps = [step for step in changes[path] if since < step < index][-MAX_CHANGES:]
            hints = tuple(_history(line, path, since, clean, [(step, values[step].get(path)) for step in steps]))
            doubted = (line.log[step].statement.line for step in unchecked[-MAX_CHANGES:] if step >= since)
            hints += tuple(say("Line {} is unchecked, so the replay may lack its effect", each) for each in doubted)
            for where, card in without_data[index - 1][:MAX_CHANGES]:
                how = say("State what it did with `; do {}=…` after the move, or give its powers in a pack file", path)
                hints += (say("{} is {:card}, for which there is no data. {}", where, card, how),)
            first, *others = played.reports
            played.reports, played.differs = (first._replace(hints=hints + first.hints), *others), None


def _history(line: Line, path: str, since: int, clean: int, changes: list[tuple[int, Value | None]]) -> Iterator[Text]:
    if since:
        yield say("The last line that agreed on {} is line {}", path, line.log[since].statement.line)
    elif clean:
        yield say("The last line that agreed is line {}, which does not give {}", line.log[clean].statement.line, path)
    for step, value in changes:
        yield say(
            "Line {} made it {:list}", line.log[step].statement.line, words_of("none" if value is None else value)
        )
    if not changes:
        yield say("No line has changed it since then") if since else say("No line has changed it")
