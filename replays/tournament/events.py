"""Games gathered into their events, and what the records of one match contradict in each other."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from ...projections.board import viewer_of
from ...projections.history import Finding
from ...projections.statistics.sheets import Place, Sheet, sheet
from ...projections.statistics.tournaments import Tournament, tournaments
from ..auditing.reports import Audit, Report
from ..notation.headers import with_own_cards
from ..playing.game import Game


def in_a_match(header: Callable[[str], str]) -> bool:
    return any(map(header, Place._fields))


class Scored(NamedTuple):
    """What an event needs of a game."""

    sheet: Sheet
    identity: bytes  # empty for a game without an id
    fork: bool

    @classmethod
    def of(cls, game: Game, view: str = "public") -> Scored:
        said = game.headers, [step.said.text for step in game.steps if step.said.kind in ("move", "result")]
        identity = sha256(ascii(said).encode()).digest() if game.id else b""
        options = game.rules.options if game.moves and in_a_match(game.header) else None
        return cls(
            sheet(with_own_cards(game.in_view(view)), viewer_of(view), options), identity, bool(game.header("fork of"))
        )


def events(scored: Iterable[Scored]) -> list[Tournament]:
    """A fork was never played, and a second copy of a game was not played twice: neither is counted."""
    unique: dict[object, Sheet] = {}
    for index, each in enumerate(scored):
        if not each.fork:
            unique.setdefault(each.identity or index, each.sheet)
    return tournaments(unique.values())


def with_match_findings(audited: Iterable[tuple[Audit | Exception, Scored | None]]) -> Iterator[Audit | Exception]:
    """The audits in their order. From the first game of a match on, they wait until all games are known."""
    waiting: list[tuple[Audit | Exception, Scored | None]] = []
    for audit, scored in audited:
        if scored or waiting:
            waiting.append((audit, scored))
        else:
            yield audit
    found = defaultdict[int, list[Finding]](list)
    for event in events(scored for _, scored in waiting if scored):
        for own, finding in event.findings():
            found[id(own)].append(finding)
    for audit, scored in waiting:
        if isinstance(audit, Audit) and scored:
            reports = (Report(finding, audit.line, None) for finding in found[id(scored.sheet)])
            audit = replace(audit, findings=(*reports, *audit.findings))
        yield audit
