"""Every test that takes `place` runs against SQLite and against a PostgreSQL server of its own."""

import pytest
from support.postgres import postgres as postgres
from support.stores import Place


@pytest.fixture
def file(tmp_path):
    place = Place(tmp_path / "games.db")
    with place.store:
        yield place


@pytest.fixture
def server(postgres):
    place = Place(postgres.emptied())
    with place.store:
        yield place


@pytest.fixture(params=["file", "server"])
def place(request):
    return request.getfixturevalue(request.param)
