"""Many games under a change, on as many cores as there are."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from ...domain.core.moves import Unreadable
from ...projections.history import STATUS
from ..auditing.junit import Case, error_case
from ..auditing.reports import worst
from ..cards.overrides import AS_RECORDED, Overrides
from ..notation.reader import as_cut, read_game
from ..notation.record import Record
from ..playing.game import Game
from ..store.errors import Damaged
from ..workers import how_many, in_parallel
from .changes import Change
from .comparing import Comparison, check_change, compare

if TYPE_CHECKING:
    from ..store.games import Store


class Stored(NamedTuple):
    """A game in a store, which a worker reads for itself."""

    address: str
    id: str


GameSource: TypeAlias = Record | Game | Stored | Exception  # an exception stands for a name that gave no game
Compared: TypeAlias = Comparison | Case


@dataclass(frozen=True)
class Regression:
    """Every game in the order given. A `Case` stands where a name gave no game."""

    outcomes: tuple[Compared, ...]

    @property
    def changed(self) -> list[Change]:
        return [each.change for each in self.outcomes if isinstance(each, Comparison) and each.change]

    def _count(self, *statuses: int) -> int:
        return sum(each.status in statuses for each in self.outcomes)

    @property
    def compared(self) -> int:
        return self._count(0, 1)

    @property
    def unreadable(self) -> int:
        return self._count(STATUS["unreadable"])

    @property
    def undecided(self) -> int:
        """Files that fail their audit, with no snapshot to say whether they did before."""
        return self._count(STATUS["undecided"])

    @property
    def status(self) -> int:
        """The exit status of `gibo regress`."""
        return worst({each.status for each in self.outcomes})

    def by_cause(self) -> dict[str, list[Change]]:
        """The cause of the most games comes first."""
        groups: dict[str, list[Change]] = {}
        for each in self.changed:
            groups.setdefault(each.cause, []).append(each)
        return dict(sorted(groups.items(), key=lambda group: (-len(group[1]), group[0])))

    def cases(self) -> list[Case]:
        """For `write_junit`."""
        return [each.case() if isinstance(each, Comparison) else each for each in self.outcomes]


def _compared(sources: Iterable[GameSource | Compared], overrides: Overrides) -> Iterator[Compared]:
    with ExitStack() as stack:
        stores: dict[str, Store] = {}
        for source in sources:
            if isinstance(source, Stored):
                from ..store import games

                if source.address not in stores:
                    stores[source.address] = stack.enter_context(games.Store(source.address))
                try:
                    source = stores[source.address].load(source.id)
                except (Unreadable, Damaged) as error:
                    source = error_case(error, source.id)
            if isinstance(source, Exception):
                yield error_case(source)
            else:
                yield compare(source, overrides) if isinstance(source, Record | Game) else source


def _packed(source: GameSource, overrides: Overrides) -> GameSource | Compared:
    """Rules cannot be sent to a worker, so a record goes as its text, and what cannot go is compared here."""
    if isinstance(source, Record) and not source.errors:
        return as_cut(source)
    return source if isinstance(source, Stored) else next(_compared([source], overrides))


def _work(overrides: Overrides, batch: list[GameSource | Compared]) -> list[Compared]:
    return list(_compared((read_game(each) if isinstance(each, Record) else each for each in batch), overrides))


def regress(
    games: Iterable[GameSource],
    change: Overrides = AS_RECORDED,
    *,
    workers: int | None = 1,
    progress: Callable[[Compared], object] | None = None,
) -> Regression:
    """Replay games under a change; with none, under today's code against their stored events or their snapshots.

    `workers=None` uses every core where there are enough games. The result is the same for any number.
    """
    check_change(change)
    sources, workers = how_many(games, workers)
    packed, outcomes = (_packed(source, change) for source in sources), list[Compared]()
    for outcome in in_parallel(partial(_work, change), packed, workers) if workers > 1 else _compared(sources, change):
        outcomes.append(outcome)
        if progress:
            progress(outcome)
    if not outcomes:
        raise Unreadable("there is no game to compare")
    return Regression(tuple(outcomes))
