"""The pytest plugin. Every pytest run loads it, so it imports nothing of gibo's until it meets a .gibo file."""

from __future__ import annotations

from collections import Counter
from pathlib import Path

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("gibo").addoption(
        "--gibo-accept",
        action="append",
        default=[],
        metavar="CAUSE",
        help="Update the snapshots of the games that this card or rule changed, and no others. May repeat.",
    )
    parser.addini("gibo_no_snapshots", "Files and folders whose games are only audited.", type="paths", default=[])
    parser.addini("gibo_encoding", "The encoding of .gibo files that are not Unicode, such as cp949.")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "gibo: a game of a .gibo file")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if ".gibo" not in file_path.name.casefold():
        return None
    from .playing.files import is_record
    from .regression.collecting import GiboFile

    if not is_record(file_path):
        return None
    return GiboFile.from_parent(parent, path=file_path)  # pyright: ignore[reportUnknownMemberType]


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    failed = terminalreporter.stats.get("failed", ())
    found = Counter(
        value for report in failed for key, value in getattr(report, "user_properties", ()) if key == "gibo_cause"
    )
    if found:
        terminalreporter.section("changed games by cause", "-")
        for cause, games in sorted(found.items(), key=lambda each: (-each[1], each[0])):
            terminalreporter.line(f"{games:>5}  --gibo-accept {cause}")
