"""Every test that takes `place` runs against SQLite and against a PostgreSQL server of its own."""

import os
import shutil
import socket
import subprocess
import tempfile
from importlib.util import find_spec
from itertools import count
from pathlib import Path

import pytest
from support.stores import Place

PASSWORD = "s3cret-word"


@pytest.fixture(scope="session")
def new_database():
    """Starts a server on loopback, and gives a function that makes an empty database and returns its address."""
    initdb = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=shutil.which("initdb"))
    if not initdb or not find_spec("psycopg"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PostgreSQL is not installed")
    import psycopg

    user = "postgres" if os.geteuid() == 0 else None  # the server refuses to run as root
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "password").write_text(PASSWORD)
        if user:
            shutil.chown(folder, user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]

        def run(program, *args):
            command = [Path(initdb).with_name(program), "-D", "data", *args]
            subprocess.run(command, check=True, user=user, cwd=folder, stdout=subprocess.DEVNULL)

        run("initdb", "-U", "judge", "-A", "password", "--pwfile=password", "-E", "UTF8", "--no-locale", "--no-sync")
        run("pg_ctl", "-w", "-l", "log", "-o", f"-h 127.0.0.1 -p {port} -k '' -F", "start")
        server, numbers = f"postgresql://judge:{PASSWORD}@127.0.0.1:{port}", count()

        def create():
            name = f"store{next(numbers)}"
            with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
                connection.execute(f"CREATE DATABASE {name}")
            return f"{server}/{name}"

        try:
            yield create
        finally:
            run("pg_ctl", "-m", "immediate", "stop")


@pytest.fixture
def file(tmp_path):
    place = Place(tmp_path / "games.db")
    with place.store:
        yield place


@pytest.fixture
def server(new_database):
    place = Place(new_database())
    with place.store:
        yield place


@pytest.fixture(params=["file", "server"])
def place(request):
    return request.getfixturevalue(request.param)
