"""Seeded, legal, finished games, made by programs."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from ...domain.core.definition import Headers, Ruleset
from ...domain.core.in_play import GameInPlay
from ...domain.core.moves import Unreadable
from ...domain.core.seats import PUBLIC, SEATS, Seat, Viewer
from ...projections.board import viewer_of
from ..cards.overrides import Errata, Overrides
from ..notation.concealing import conceal
from ..notation.packs import PackText
from ..notation.reader import parse
from ..notation.record import Record
from ..notation.writer import write_headers, write_statement
from ..workers import ALONE, how_many, in_parallel
from .players import Player, Watcher, make_move, player, show

MAX_MOVES = 600  # PT-9.1.7: no rule ends a stalled game, so one that gets this far is dealt again
MAX_DEALS = 50
ALONE_SEARCHING = 4  # fewer games than this are searched sooner than workers start


def simulate(
    kind: str,
    games: int = 1,
    seed: int = 0,
    *,
    players: Sequence[str] = ("random", "random"),
    view: str = "all",
    cards: Sequence[str] = (),
    rules: str = "",
    options: Sequence[str] = (),
    errata: Errata = (),
    packs: Sequence[PackText] = (),
    workers: int | None = 1,
    watch: Watcher | None = None,
) -> Iterator[str]:
    """The record of each game. `players` names who plays A and B: `random`, `greedy` or `search`.

    `workers=None` uses every core, with the same games. `watch` is shown the engine after every move that is tried,
    and whether it was made.
    """
    if len(players) != len(SEATS):
        raise Unreadable("name two players, as in search,random")
    chosen = [("cards", ", ".join(cards)), ("rules", rules), *(("option", option) for option in options)]
    headers = [(key, value) for key, value in chosen if value]
    base = record_with(kind, [*headers, *(header[:2] for pack in packs for header in pack.headers())])
    assert base.rules
    headers += [header[:2] for header in base.headers if header.key == "pack"]
    headers += Overrides(errata=errata).headers(base.rules)
    if not cards:  # named, so that the games stay the same when more packs are published
        headers.insert(0, ("cards", ", ".join(pack.name for pack in base.rules.packs)))
    for name in players:
        player(name, base.rules, SEATS[0], Random())  # so that a wrong name is refused here, and not in a worker
    series = _Series(base.game, tuple(headers), seed, tuple(players), viewer_of(view))
    numbers, workers = how_many(range(1, games + 1), workers, ALONE if set(players) == {"random"} else ALONE_SEARCHING)
    if workers > 1 and not watch:
        yield from in_parallel(series.records, numbers, workers, 1)
    else:
        yield from (series.record(number, watch) for number in numbers)


class _Series(NamedTuple):
    """Each game depends only on its number, so it is the same in any process."""

    kind: str
    headers: Headers
    seed: int
    players: tuple[str, ...]
    viewer: Viewer

    def records(self, numbers: list[int]) -> list[str]:
        return [self.record(number, None) for number in numbers]

    def record(self, number: int, watch: Watcher | None) -> str:
        kind, headers, seed, players, viewer = self
        rules = record_with(kind, headers).rules
        assert rules
        who = "a random player" if set(players) == {"random"} else "{} as A and {} as B".format(*players)
        own = [("id", f"{kind}-{seed}-{number}"), ("event", f"Simulated by {who}")]
        for deal in range(1, MAX_DEALS + 1):
            # A text seeds the same way in every process, which the hash of a tuple would not.
            rng = Random(f"{seed}/{number}/{deal}")
            dealt = random_headers(rules, rng)
            # A player's guesses have a generator of their own, so that they say nothing of the next draw.
            seated = {
                seat: player(name, rules, seat, Random(f"{seed}/{number}/{deal}/{seat}"))
                for seat, name in zip(SEATS, players, strict=True)
            }
            if lines := _play_out(record_with(kind, [*headers, *dealt]), seated, rng, viewer, watch):
                shown = rules.title.conceal_headers(dealt, viewer)
                return "\n".join([*write_headers(kind, [*own, *headers, *shown]), "", *lines, ""])
        raise Unreadable("no game with these cards and rules comes to an end")


def random_headers(rules: Ruleset, rng: Random) -> Headers:
    """A user's cards are what the games are for, so of several deals it takes the one that has most of them."""
    own = [pack for pack in rules.packs if pack.users]
    wanted = {
        id for pack in own for id in (*rules.title.pack_format().referred(pack), *(card.id for card in pack.own_cards))
    }
    deals = [rules.title.deal(rules, rng) for _ in range(MAX_DEALS if own else 1)]
    return max(deals, key=lambda deal: sum(id in value for id in wanted for _, value in deal))


def record_with(kind: str, headers: Sequence[tuple[str, str]]) -> Record:
    record = next(parse("\n".join(write_headers(kind, headers))))
    if record.errors:
        raise record.errors[0]
    return record


def begin(record: Record, players: Mapping[Seat, Player]) -> GameInPlay:
    rules = record.rules
    assert rules
    game = GameInPlay(rules, rules.title.position())
    game.engine.begin(record.setup)
    show(game.keep(), players)
    return game


def _play_out(
    record: Record, players: Mapping[Seat, Player], rng: Random, viewer: Viewer, watch: Watcher | None
) -> list[str]:
    game = begin(record, players)
    engine = game.engine
    lines: list[str] = []
    while not engine.position.winner:
        made = make_move(game, players, rng, watch)
        if not made or len(lines) == MAX_MOVES:
            return []
        move, answers = made
        written = answers.transcript.clauses()
        clauses = [move, *(clause for clause, _ in written)]
        if viewer:
            seen = [PUBLIC if engine.seen_later else engine.seen, *(seen for _, seen in written)]
            clauses = conceal(engine, clauses, seen, viewer)
        lines.append(write_statement(clauses, game.rules))
    return [*lines, f"result {engine.position.winner}"]
