"""The store beside eventsourcing's stock aggregate, and at two sizes."""

from dataclasses import replace
from itertools import count
from statistics import median

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event
from gibo.replays import Game, Store, parse
from timing import GIBO, against, best, in_turn, process, row

FILLER = "game: pt\nid: filler-{}\ncards: box-1\nset A.v1=fighter\nA attack v1 B.leader\nA draw\nB pass\n"


class Stock(Aggregate):
    @event("Hit")
    def hit(self, slot, card, amount, rule):
        self.amount = amount


def beside_the_stock_aggregate(texts):
    games, files = [Game.of(next(parse(text))) for text in texts], count()
    # Only the statements and their events are counted, though the store also writes derived facts and seals.
    events = sum(game.events for game in games)

    def write():
        store = Store(path := f"write-{next(files)}.db")
        return path, [store.add(replace(game)).id for game in games]  # a copy has no board worked out yet

    def read(path, ids):
        with Store(path) as store:  # a new one, which has no game in memory
            return [store.load(id).position(view="all") for id in ids]

    def write_stock():
        app = Application({"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": f"stock-{next(files)}.db"})
        ids = []
        for game in games:
            aggregate = Stock()
            for number in range(game.events - 1):
                aggregate.hit("A.v1", "knight", number, "PT-7.1.1")
            app.save(aggregate)
            ids.append(aggregate.id)
        return app, ids

    (ours, (path, ids)), (stock, (app, stock_ids)) = in_turn(write, write_stock)
    row("Writing, events a second", f"{events / ours:,.0f} against {events / stock:,.0f}", *against(stock / ours, 2))
    (ours, _), (stock, _) = in_turn(
        lambda: read(path, ids),
        lambda: [app.repository.get(id) for id in stock_ids],
    )
    row("Reading into a board", f"{events / ours:,.0f} against {events / stock:,.0f}", *against(stock / ours, 2))
    appending(max(games, key=lambda game: game.moves))
    ruled = (FILLER + 'ruling "Judge" "Late"; answers 1; fix A.v1.damage=1\n' * size for size in (200, 2000))
    (few, _), (many, _) = in_turn(*(lambda text=text: Game.of(next(parse(text))) for text in ruled))
    measured = f"{many * 1000:.0f} ms against {few * 1000:.0f} ms"
    row("2,000 rulings in a game, against 200", measured, *against(many / few, 11, at_most=True))


def appending(game):
    """Each move of a game is stored as it is made."""
    start = game.until("start")
    with Store("appending.db") as store:
        id = store.add(start).id
        lines = [step.said.text for step in game.steps[len(start.steps) :]]
        times = [best(lambda line=line: store.play(id, [line]), 1)[0] for line in lines]
    early, late = median(times[:30]), median(times[-30:])
    measured = f"{late * 1000:.1f} ms against {early * 1000:.1f} ms"
    row(
        f"Appending the last 30 of {game.moves} moves, against the first",
        measured,
        *against(late / early, 1.5, at_most=True),
    )


def at_two_sizes(text):
    game, names, sizes = Game.of(next(parse(text))), count(), (10, 20_000)
    for size in sizes:
        with Store(f"{size}.db") as store:
            store.add(game)
            for number in range(size - 1):
                store.add(Game.of(next(parse(FILLER.format(number)))))
    jobs = {"show": lambda: (), "fork": lambda: ("--name", f"f{next(names)}"), "note": lambda: ("Well played.",)}
    for job, more in jobs.items():
        runs = [
            [process(GIBO, job, game.id, "--at", 20, "--store", f"{size}.db", *more()) for size in sizes]
            for _ in range(15)
        ]
        small, large = map(min, zip(*runs, strict=True))
        measured = f"{large * 1000:.0f} ms against {small * 1000:.0f} ms"
        row(f"`{job}` among 20,000 games, against 10", measured, *against(large / small, 1.2, at_most=True))
