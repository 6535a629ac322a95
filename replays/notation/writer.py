"""Writes statements and games in canonical notation."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from ...domain.core.definition import Ruleset
from ...domain.core.moves import Clause, Fact, facts_in
from ...domain.core.seats import Seat
from ...projections.history import History, Step, clock
from . import words
from .note_lines import escaped
from .record import Mark


def _listed(items: Sequence[str]) -> Iterator[str]:
    for item, run in groupby(items):
        count = len(list(run))
        yield from [f"?x{count}"] if item == "?" and count > 1 else [item] * count


def _quoted(text: str) -> str:
    return '"{}"'.format(text.replace('"', '\\"') + " " * text.endswith("\\"))


def write_fact(fact: Fact) -> str:
    return f"{fact.path}{fact.sign}={','.join(_listed(fact.values))}"


def write_clause(clause: Clause, rules: Ruleset, mover: Seat = "") -> str:
    """The seat is left out where it is the `mover`'s."""
    word, args = clause.word, list(clause.args)
    if word in words.WITH_FACTS and not (clause.seat and word == "set"):
        args = [write_fact(fact) for fact in facts_in(clause)]
    elif word in words.WITH_LISTS and args:
        # A zone or a deck may stand before the list, with no comma.
        cards = [index for index, arg in enumerate(args) if rules.is_card(arg.removeprefix("+"))]
        start = 0 if word in ("target", "arrange") else min(cards, default=len(args))
        args = [*args[:start], ", ".join(_listed(args[start:]))]
    elif word == "ruling":
        args = [_quoted(text) for text in args]
    elif word == "card":
        args = [_quoted(args[0]), *args[1:]]
    seat, tag = "" if clause.seat == mover else clause.seat, f"{clause.card}:" if clause.card else ""
    return " ".join(part for part in (seat, tag, word, *args) if part)


def implied_seat(clauses: Sequence[Clause], index: int) -> Seat:
    # A `pay` after a `react` would be read as the reactor's, so there the seat is always written.
    return clauses[0].seat if index and clauses[index - 1].word != "react" else ""


def write_statement(clauses: Sequence[Clause], rules: Ruleset, mark: Mark | None = None) -> str:
    parts = [write_clause(clause, rules, implied_seat(clauses, index)) for index, clause in enumerate(clauses)]
    return "; ".join(parts) + (f" !{mark.kind} {mark.rule}".rstrip() if mark else "")


def write_note(note: str) -> str:
    first, *later = (note.replace("}", "\\}") + " " * note.endswith("\\") + "}").splitlines()
    return "\n".join(["{" + first, *map(escaped, later)])


def write_headers(game: str, headers: Iterable[tuple[str, str]]) -> list[str]:
    return [" ".join(f"{key}: {value}".splitlines()).rstrip() for key, value in (("game", game), *headers)]


def write_steps(steps: Iterable[Step]) -> Iterator[str]:
    for step in steps:
        said = step.said
        time = "" if said.time is None else f"@{clock(said.time)}"
        if line := " ".join(part for part in (said.text, time, *map(write_note, said.notes)) if part):
            yield line
        if said.kind == "variation":
            yield from write_steps(step.branch)
            yield "end variation"


def write_game(history: History) -> str:
    """The whole record, with every card that it names."""
    return "\n".join([*write_headers(history.title.name, history.headers), "", *write_steps(history.steps), ""])
