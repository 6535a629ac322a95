"""Snapshots of games, as syrupy keeps them: a text file for each."""

from __future__ import annotations

from typing import Any

from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from . import snapshots


class FactsSnapshot(SingleFileSnapshotExtension):
    file_extension = snapshots.EXTENSION
    _write_mode = WriteMode.TEXT

    def matches(self, *, serialized_data: Any, snapshot_data: Any) -> bool:
        return snapshots.compared(serialized_data) == snapshots.compared(snapshot_data)
