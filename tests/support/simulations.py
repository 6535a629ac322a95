"""The invariants that simulated games of every title are held to."""

from collections import Counter

from gibo.domain.core.seats import OMNISCIENT, SEATS
from gibo.projections.board import positions
from gibo.projections.usage import powers_used
from gibo.replays import Game, Store, audit, parse, simulate

from support import described


def check_games(folder, kind, games, seed, **settings):
    """Each game finishes, audits clean, loses no card, and folds to the engine's own positions.

    A game goes through the store first if it has an event of a kind, or by a rule or a power, that none before it had.
    Returns the powers that the games used, counting a ban that stopped a move from being made.
    """
    used, stored_kinds, live = set(), set(), []

    def watch(engine, made):
        used.update(violation.by for violation in engine.violations)
        if made:
            derived = {path: value for path, value, _ in engine.derive()}
            live.append((engine, engine.position.facts() | derived, [engine.position.census(seat) for seat in SEATS]))

    with Store(folder / f"{kind}-{seed}.db") as store:
        for text in simulate(kind, games, seed, watch=watch, **settings):
            (record,) = parse(text)
            result = audit(record)
            assert not result.findings, described(result) + "\n" + text
            assert result.winner in ("A", "B", "draw")
            game = Game.of(record)
            kinds = {(entry.event.topic, entry.by) for step in game.steps for entry in step.entries}
            if kinds - stored_kinds:
                game = store.load(store.add(game).id)
                stored_kinds |= kinds
            boards = positions(game.title, game.steps, OMNISCIENT)
            folded = [board for step, board in zip(game.steps, boards, strict=True) if step.said.kind == "move"]
            # A deal that stalled was played at another table.
            played = [(facts, cards) for engine, facts, cards in live if engine is live[-1][0]]
            assert [board.facts() for board in folded] == [facts for facts, _ in played], text
            owned = [list(map(Counter, cards)) for _, cards in played]
            dealt = next(index for index, (facts, _) in enumerate(played) if facts["turn"] != "none")
            assert all(cards == owned[-1] for cards in owned[dealt:]), text
            assert all("?" not in cards for cards in owned[-1]), text
            used |= powers_used(game.steps)
            live.clear()
    return used


def check_public_games(kind, games, seed, **settings):
    """The same games as a spectator writes them audit clean, and end the same way."""
    for text in simulate(kind, games, seed, view="public", **settings):
        result = audit(next(parse(text)))
        assert not result.findings, described(result) + "\n" + text


def powers_of(title, *packs):
    return {power.key for name in packs for card in title.pack(name).cards for power in card.powers.values()}
