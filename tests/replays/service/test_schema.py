import json

import jsonschema
import pytest
from click.testing import CliRunner
from gibo.cli.commands import COMMANDS
from gibo.cli.main import gibo, load
from gibo.replays.service.schema import RESULTS, schema
from tools.schema import PATH


def test_the_published_schema_is_todays():
    assert json.loads(PATH.read_text(encoding="utf-8")) == schema(), "run `make schema`"


def test_every_command_that_prints_json_is_in_it():
    assert set(RESULTS) == {name for name in COMMANDS if any("--json" in each.opts for each in load(name).params)}


@pytest.mark.parametrize("args", ["cards", "rules", "rules --options", "errata knight"])
def test_the_commands_that_read_no_game_keep_to_it(args):
    """The others are held to it on the twin games."""
    printed = json.loads(CliRunner().invoke(gibo, [*args.split(), "--json"]).stdout)
    assert printed
    jsonschema.validate(printed, {"$ref": f"#/$defs/{args.split()[0]}", **schema()})
