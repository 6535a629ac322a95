"""Seeded, legal, finished games, made by a random player."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from random import Random
from typing import Any

from ...domain.core.answers import RandomAnswers
from ...domain.core.definition import Headers, Ruleset
from ...domain.core.engine import Engine, Refused
from ...domain.core.moves import Clause, Unreadable
from ...domain.core.seats import PUBLIC, Viewer
from ...projections.board import viewer_of
from ..cards.overrides import Errata, Overrides
from ..notation.concealing import conceal
from ..notation.packs import PackText
from ..notation.reader import parse
from ..notation.record import Record
from ..notation.writer import write_headers, write_statement

MAX_MOVES = 600  # PT-9.1.7: no rule ends a stalled game, so one that gets this far is dealt again
MAX_DEALS = 50
Watcher = Callable[[Engine[Any], bool], None]


def simulate(
    kind: str,
    games: int = 1,
    seed: int = 0,
    *,
    view: str = "all",
    cards: Sequence[str] = (),
    rules: str = "",
    options: Sequence[str] = (),
    errata: Errata = (),
    packs: Sequence[PackText] = (),
    watch: Watcher | None = None,
) -> Iterator[str]:
    """The record of each game. `watch` is shown the table after every move that is tried, and whether it was made."""
    chosen = [("cards", ", ".join(cards)), ("rules", rules), *(("option", option) for option in options)]
    headers = [(key, value) for key, value in chosen if value]
    base = _record(kind, [*headers, *(header[:2] for pack in packs for header in pack.headers())])
    assert base.rules
    headers += [header[:2] for header in base.headers if header.key == "pack"]
    headers += Overrides(errata=errata).headers(base.rules)
    if not cards:  # named, so that the games stay the same when more packs are published
        headers.insert(0, ("cards", ", ".join(pack.name for pack in base.rules.packs)))
    for number in range(1, games + 1):
        for deal in count(1):
            if deal > MAX_DEALS:
                raise Unreadable("no game with these cards and rules comes to an end")
            # A text seeds the same way in every process, which the hash of a tuple would not.
            rng = Random(f"{seed}/{number}/{deal}")
            own = [("id", f"{base.game}-{seed}-{number}"), ("event", "Simulated by a random player")]
            dealt = _deal(base.rules, rng)
            if lines := _play_out(_record(kind, [*headers, *dealt]), rng, viewer_of(view), watch):
                shown = base.rules.title.conceal_headers(dealt, viewer_of(view))
                yield "\n".join([*write_headers(base.game, [*own, *headers, *shown]), "", *lines, ""])
                break


def _deal(rules: Ruleset, rng: Random) -> Headers:
    """A user's cards are what the games are for, so of several deals it takes the one that has most of them."""
    own = [pack for pack in rules.packs if pack.users]
    wanted = {
        id for pack in own for id in (*rules.title.pack_format().referred(pack), *(card.id for card in pack.own_cards))
    }
    deals = [rules.title.deal(rules, rng) for _ in range(MAX_DEALS if own else 1)]
    return max(deals, key=lambda deal: sum(id in value for id in wanted for _, value in deal))


def _record(kind: str, headers: Sequence[tuple[str, str]]) -> Record:
    record = next(parse("\n".join(write_headers(kind, headers))))
    if record.errors:
        raise record.errors[0]
    return record


def _play_out(record: Record, rng: Random, viewer: Viewer, watch: Watcher | None) -> list[str]:
    rules = record.rules
    assert rules
    engine = rules.title.engine(rules, rules.title.position())
    engine.strict = True
    engine.begin(record.setup)
    lines: list[str] = []
    while not engine.position.winner:
        made = _random_move(engine, rng, watch)
        if not made or len(lines) == MAX_MOVES:
            return []
        move, answers = made
        written = answers.clauses()
        clauses = [move, *(clause for clause, _ in written)]
        if viewer:
            seen = [PUBLIC if engine.seen_later else engine.seen, *(seen for _, seen in written)]
            clauses = conceal(engine, clauses, seen, viewer)
        lines.append(write_statement(clauses, rules))
    return [*lines, f"result {engine.position.winner}"]


def _random_move(engine: Engine[Any], rng: Random, watch: Watcher | None) -> tuple[Clause, RandomAnswers] | None:
    before = engine.position.copy()
    groups = [group for group in engine.candidates() if group[1]]
    while groups:
        index = rng.choices(range(len(groups)), [weight for weight, _ in groups])[0]
        moves = groups.pop(index)[1]
        rng.shuffle(moves)
        for move in moves:
            answers = RandomAnswers(rng)
            engine.reset(answers)
            move = engine.by_chance(move, rng)
            try:
                engine.play(move)
            except Refused:
                made = False
            else:
                made = True
            if watch:
                watch(engine, made)
            if made:
                return move, answers
            if engine.entries:
                engine.position = before.copy()
    return None
