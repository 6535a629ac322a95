"""Where a ruling departs from the rules. It is followed all the same, and the audit notes the difference."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from ...domain.core.clues import Lacks
from ...domain.core.moves import Fact
from ...domain.core.position import Value, words_of
from ...domain.core.seats import NOBODY, PUBLIC, Seen
from ...domain.core.text import Text, say
from ...projections.board import backup_in, steps_in_force
from ...projections.history import STATUS, Finding
from ...projections.rulings import RulingMade
from ..notation.writer import write_fact
from .line import Line, Played


def _decided(line: Line) -> list[Played]:
    """The steps so far, with their findings. Those that were taken over from a store have to be decided again."""
    docket = line.docket
    if line.trusted and not docket.again:
        docket.again = line.afresh()
    for played in line.log[len(docket.decided) :]:
        docket.decided.append(played := docket.again.run(played.statement) if docket.again else played)
        could_miss = any(isinstance(clue, Lacks) for _, clue in played.clues)  # a trap that the judge has looked at
        if could_miss or any(each.kind != "unchecked" for each in played.reports):
            docket.faulted.add(played.move)
    return docket.decided


def lawful(line: Line, log: list[Played], *, detailed: bool = False) -> Line | None:
    """The game without its illegal moves, its miscounts and its rulings. None if a later move needed one of them."""
    return _lawfully(line.afresh(detailed=detailed), (log[index] for index in steps_in_force(log)))


def _lawful_now(line: Line, log: list[Played], ruling: Played) -> Line | None:
    """It goes on from the last ruling that asked for it, unless the game has been backed up since."""
    steps, again = line.docket.lawful or (0, None)
    if not steps or any(map(backup_in, [*log[steps:], ruling])):
        again = lawful(line, [*log, ruling])
    elif again:
        again = _lawfully(again, log[steps:])
    line.docket.lawful = len(log) + 1, again
    return again


def _lawfully(again: Line, steps: Iterable[Played]) -> Line | None:
    for played in steps:
        broke = any(each.finding.kind in ("illegal", "stood") for each in played.reports)
        if broke or played.statement.kind in ("see", "ruling", "variation", "result"):
            continue
        if any(STATUS[each.kind] for each in again.run(played.statement).reports):
            return None
    return again


def ruling_findings(line: Line, ruling: Played, made: RulingMade) -> Iterator[Finding]:
    """For a ruling whose events the engine has just emitted."""
    fixes = any(clause.word == "fix" for clause in ruling.statement.clauses)
    # To let a legal move stand is to agree with the rules.
    blamed = () if made.stand else made.answers
    if not (fixes or blamed):
        return
    log = _decided(line)
    for move in (move for move in blamed if move not in line.docket.faulted):
        text = say("the ruling finds fault with move {}, where the record shows no broken rule", move)
        yield Finding("stood", (text,))
    if fixes:
        texts = list(_differing(line, _lawful_now(line, log, ruling)))
        for seen in (PUBLIC, NOBODY):
            if own := tuple(text for text, who in texts if who == seen):
                yield Finding("stood", own, seen=seen)


def _differing(line: Line, by_the_rules: Line | None) -> Iterator[tuple[Text, Seen]]:
    facts = line.engine.facts
    fixed, due = facts.current(), by_the_rules.engine.facts.current() if by_the_rules else {}
    for path in (path for path in fixed if path in facts.stated):
        new, old = fixed[path], due.get(path)
        if old is None:
            text = say("the ruling sets {}, and the legal moves alone give no value to compare", _fact(path, fixed))
        elif not (facts.agrees(new, old) if isinstance(new, tuple) and isinstance(old, tuple) else new == old):
            text = say("the ruling sets {}, and the rules give {}", _fact(path, fixed), _fact(path, due))
        else:
            continue
        yield text, PUBLIC if facts.seen(path) == PUBLIC else NOBODY


def _fact(path: str, facts: Mapping[str, Value]) -> str:
    return write_fact(Fact(path, words_of(facts[path])))
