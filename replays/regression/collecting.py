"""Each game of a .gibo file as a pytest test."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from difflib import unified_diff
from pathlib import Path
from typing import Any

import pytest

from ...projections.history import STATUS
from ..auditing.audit import replay
from ..auditing.junit import quoted
from ..auditing.replay import Replay
from ..notation.reader import read
from ..notation.record import Record
from . import snapshots
from .causes import causes
from .changes import change
from .frames import frames, steps_of, with_declared

EDITED = "record"  # the cause where the record itself is no longer that of its snapshot
MAX_DIFF = 40  # lines, without -v


class GiboFile(pytest.File):
    def collect(self) -> Iterator[GameTest]:
        config, seen = self.config, Counter[str]()
        exempt: list[Path] = config.getini("gibo_no_snapshots")
        snapped = hasattr(config.option, "update_snapshots") and not any(map(self.path.is_relative_to, exempt))
        for record in read(self.path, config.getini("gibo_encoding") or None):
            record.source = self.nodeid or self.name
            label = snapshots.label(record)
            seen[label.casefold()] += 1
            name = label if seen[label.casefold()] == 1 else f"{label}~{seen[label.casefold()]}"
            test: GameTest = GameTest.from_parent(  # pyright: ignore[reportUnknownMemberType]
                self, name=f"game[{name}]", callobj=_test_of(record, snapped=snapped)
            )
            test.record = record
            test.add_marker("gibo")
            yield test


class GameTest(pytest.Function):
    record: Record

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.record.line - 1, self.name


def _test_of(record: Record, *, snapped: bool) -> Any:
    def game(request: pytest.FixtureRequest) -> None:
        audit, line = replay(record, detailed=snapped)
        failing = (root for root in audit.findings if any(STATUS[each.kind] for each in (root, *root.consequences)))
        problems = [quoted(audit.source, root) for root in failing]
        if snapped and line:
            problems += _against_snapshot(request, line, readable=audit.status != STATUS["unreadable"])
        if problems:
            pytest.fail("\n".join(problems), pytrace=False)

    return game


def _against_snapshot(request: pytest.FixtureRequest, line: Replay, *, readable: bool) -> list[str]:
    from .extension import FactsSnapshot

    record, rules, config = line.record, with_declared(line.engine.rules, line.record), request.config
    today = frames(rules.title, steps_of(line), record)
    text = snapshots.write(today)
    snapshot: Any = request.getfixturevalue("snapshot").use_extension(FactsSnapshot)
    path = Path(snapshot.extension.get_location(test_location=snapshot.test_location, index=0))
    kept = path.read_text(encoding="utf-8", errors="replace") if path.is_file() else None
    if kept is None:
        missing = ["This game has no snapshot. Write it with --snapshot-update, and read it."]
        return [] if not readable or snapshot == text else missing
    if snapshots.compared(kept) == snapshots.compared(text):
        return [] if snapshot == text else ["The snapshot cannot be read."]
    told, blamed = [f"{record.source}:{record.line}: the record is not the one in its snapshot"], [EDITED]
    both = snapshots.against(kept, today)
    if both and (found := change(record.source, None, rules, *both)):
        each_line = (cause for name in both[1] for cause in causes(rules, both[0][name], both[1][name]))
        blamed = list(dict.fromkeys([found.cause, *each_line]))
        told = [f"{record.source}:{found.line}: move {found.move} differs from the snapshot: {found.effect}"]
        told += [f"{found.line:>6} | {record.text_of(found.line)}", *(f"    {each}" for each in found.lines())]
    accepted = {cause.casefold() for cause in config.option.gibo_accept}
    snapshot.update_snapshots |= accepted.issuperset(cause.casefold() for cause in blamed)
    snapshot.update_snapshots &= readable  # half a game is never kept
    if snapshot == text:
        return []
    item: Any = request.node  # pyright: ignore[reportUnknownMemberType, reportUnknownVariableType]
    item.user_properties += [("gibo_cause", cause) for cause in blamed]
    diff = list(unified_diff(snapshots.compared(kept), snapshots.compared(text), "snapshot", "today", n=1, lineterm=""))
    if len(diff) > MAX_DIFF and config.get_verbosity() < 1:
        diff[MAX_DIFF:] = ["… and more, which -v shows"]
    return [*told, "", *diff, "", "If this is meant: " + " ".join(f"--gibo-accept {cause}" for cause in blamed)]
