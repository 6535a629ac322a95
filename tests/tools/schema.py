"""Writes docs/results.schema.json. Run it as `make schema` after changing a result of the service."""

import json

from gibo.replays.service.schema import schema
from support import ROOT

PATH = ROOT / "docs" / "results.schema.json"

if __name__ == "__main__":
    PATH.write_text(json.dumps(schema(), indent=1, ensure_ascii=False) + "\n", encoding="utf-8")
