"""A PostgreSQL server of the tests' own."""

import os
import shutil
import socket
import subprocess
import tempfile
from importlib.util import find_spec
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest

PASSWORD = "s3cret-word"
_END_OTHER_CONNECTIONS = """SELECT pg_terminate_backend(pid) FROM pg_stat_activity
WHERE datname = current_database() AND pid <> pg_backend_pid()"""


@pytest.fixture(scope="session")
def postgres():
    """A server on loopback. `create` makes an empty database and gives its address; `crash` kills and restarts it.

    `emptied` gives the same database each time, with no store in it. That is quicker, as each one is 300 files.
    """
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
        start = ("pg_ctl", "-w", "-l", "log", "-o", f"-h 127.0.0.1 -p {port} -k '' -F")
        run(*start, "start")
        server, numbers = f"postgresql://judge:{PASSWORD}@127.0.0.1:{port}", count()

        def create(encoding="UTF8"):
            name = f"store{next(numbers)}"
            with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
                connection.execute(f"CREATE DATABASE {name} ENCODING '{encoding}' TEMPLATE template0")
            return f"{server}/{name}"

        def emptied():
            with psycopg.connect(reused, autocommit=True) as connection:
                connection.execute(_END_OTHER_CONNECTIONS)
                connection.execute("DROP SCHEMA IF EXISTS gibo CASCADE")
            return reused

        try:
            reused = create()
            yield SimpleNamespace(
                create=create, emptied=emptied, crash=lambda: run(*start, "-m", "immediate", "restart")
            )
        finally:
            run("pg_ctl", "-m", "immediate", "stop")
