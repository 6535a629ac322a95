"""Seeded, legal, finished games, made by a random player."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from random import Random
from typing import Any

from ...domain.core.answers import RandomAnswers
from ...domain.core.definition import Headers, Ruleset
from ...domain.core.engine import Engine
from ...domain.core.in_play import GameInPlay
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
    """The record of each game. `watch` is shown the engine after every move that is tried, and whether it was made."""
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
    game = GameInPlay(rules, rules.title.position())
    engine = game.engine
    engine.begin(record.setup)
    game.keep()
    lines: list[str] = []
    while not engine.position.winner:
        made = random_move(game, rng, watch)
        if not made or len(lines) == MAX_MOVES:
            return []
        move, answers = made
        written = answers.transcript.clauses()
        clauses = [move, *(clause for clause, _ in written)]
        if viewer:
            seen = [PUBLIC if engine.seen_later else engine.seen, *(seen for _, seen in written)]
            clauses = conceal(engine, clauses, seen, viewer)
        lines.append(write_statement(clauses, rules))
    return [*lines, f"result {engine.position.winner}"]


def random_move(game: GameInPlay, rng: Random, watch: Watcher | None = None) -> tuple[Clause, RandomAnswers] | None:
    """Make a legal move, if there is one, and keep it."""
    groups = [group for group in game.engine.candidates() if group[1]]
    while groups:
        index = rng.choices(range(len(groups)), [weight for weight, _ in groups])[0]
        heads = groups.pop(index)[1]
        rng.shuffle(heads)
        for head in heads:
            head, answers = game.engine.by_chance(head, rng), RandomAnswers(rng)
            made = game.attempt(head, answers)
            if watch:
                watch(game.engine, made)
            if made:
                game.keep()
                return head, answers
            game.undo()
    return None
