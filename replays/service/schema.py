"""The JSON Schema of every command's JSON, which is published as docs/results.schema.json."""

from __future__ import annotations

from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from . import analysing, answers, findings, keeping, lookup, maintaining, playing, rulings, statistics, upkeep, viewing
from .importing import ImportResult
from .results import Facts

# What each command prints. `log` and `step` print one such value on each line.
RESULTS: dict[str, Any] = {
    "analyse": analysing.AnalysisResult,
    "ask": answers.AnswerResult,
    "audit": findings.AuditsResult,
    "cards": list[lookup.CardResult] | lookup.PackResult,
    "coverage": maintaining.CoverageResult,
    "diff": analysing.DiffResult,
    "errata": dict[str, int | str | None],
    "fork": playing.ForkResult,
    "history": list[upkeep.RevisionResult],
    "import": list[ImportResult],
    "list": list[keeping.ListingResult],
    "log": viewing.EventResult,
    "moves": list[viewing.MoveResult],
    "note": playing.NoteResult,
    "play": playing.PlayResult,
    "rebuild": upkeep.RebuildResult,
    "regress": maintaining.RegressionResult,
    "restore": upkeep.WithdrawalResult,
    "rules": list[lookup.RuleResult] | list[lookup.OptionResult],
    "ruling": rulings.SlipResult | rulings.PreviewResult | list[rulings.RulingResult],
    "show": Facts,
    "stats": statistics.TablesResult,
    "step": viewing.StopResult,
    "verify": upkeep.VerificationResult,
    "why": answers.ExplanationResult,
    "withdraw": upkeep.WithdrawalResult,
}


class _Untitled(GenerateJsonSchema):
    """A field's title would only repeat its name."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def schema() -> dict[str, Any]:
    adapters = [(name, "serialization", TypeAdapter(result)) for name, result in RESULTS.items()]
    commands, shared = TypeAdapter.json_schemas(adapters, schema_generator=_Untitled)  # pyright: ignore
    return {
        "$schema": _Untitled.schema_dialect,
        "title": "The JSON of gibo's commands",
        "description": "What `gibo COMMAND --json` prints is described at #/$defs/COMMAND.",
        "$defs": {name: each for (name, _), each in commands.items()} | shared["$defs"],
    }
