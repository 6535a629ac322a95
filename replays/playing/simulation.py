"""Seeded, legal, finished games, made by programs."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from random import Random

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
from .players import Player, Watcher, make_move, player, show

MAX_MOVES = 600  # PT-9.1.7: no rule ends a stalled game, so one that gets this far is dealt again
MAX_DEALS = 50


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
    watch: Watcher | None = None,
) -> Iterator[str]:
    """The record of each game. `players` names who plays A and B: `random`, `greedy` or `search`.

    `watch` is shown the engine after every move that is tried, and whether it was made.
    """
    if len(players) != len(SEATS):
        raise Unreadable("name two players, as in search,random")
    who = "a random player" if set(players) == {"random"} else "{} as A and {} as B".format(*players)
    chosen = [("cards", ", ".join(cards)), ("rules", rules), *(("option", option) for option in options)]
    headers = [(key, value) for key, value in chosen if value]
    base = record_with(kind, [*headers, *(header[:2] for pack in packs for header in pack.headers())])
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
            own = [("id", f"{base.game}-{seed}-{number}"), ("event", f"Simulated by {who}")]
            dealt = random_headers(base.rules, rng)
            record = record_with(kind, [*headers, *dealt])
            # A player's guesses have a generator of their own, so that they say nothing of the next draw.
            seated = {
                seat: player(name, base.rules, seat, Random(f"{seed}/{number}/{deal}/{seat}"))
                for seat, name in zip(SEATS, players, strict=True)
            }
            if lines := _play_out(record, seated, rng, viewer_of(view), watch):
                shown = base.rules.title.conceal_headers(dealt, viewer_of(view))
                yield "\n".join([*write_headers(base.game, [*own, *headers, *shown]), "", *lines, ""])
                break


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
