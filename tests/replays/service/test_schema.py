import json

from gibo.replays.service.schema import schema
from tools.schema import PATH


def test_the_published_schema_is_todays():
    assert json.loads(PATH.read_text(encoding="utf-8")) == schema(), "run `make schema`"
