import contextlib
import json
import os
import sys
from pathlib import Path

import pytest
import servers
import sqlalchemy as sa
from fastapi.testclient import TestClient
from hypothesis import settings
from needs import TOKEN, require

from evenmatch.cli import main
from evenmatch.learn import runtime
from evenmatch.server.app import Settings, create_app
from evenmatch.store.database import database_url

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    runtime.configure()
    # `evenmatch play` opens a browser, and uv would fetch a Python that it lacks.
    os.environ.update(BROWSER=f"{Path(sys.executable).as_posix()} -c pass %s", UV_PYTHON_DOWNLOADS="never")


@pytest.fixture(scope="session")
def data():
    """Other people's logs and published values, which are kept beside the project."""
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("needs the outside data in ../shared/data")
    return folder


@pytest.fixture
def cli(monkeypatch, capsys, tmp_path):
    """Runs the command in this process, in an empty folder. Gives its exit code, stdout and stderr."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["evenmatch", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code or 0, *capsys.readouterr()

    return run


@pytest.fixture
def cli_json(cli):
    def run(*arguments):
        code, out, err = cli(*arguments, "--json")
        assert code == 0, err
        return json.loads(out)

    return run


@pytest.fixture(scope="session")
def postgres():
    require(servers.postgres_programs(), "PostgreSQL's initdb")
    with contextlib.closing(servers.Postgres(durable=False)) as server:
        yield server


@pytest.fixture
def db(request, tmp_path):
    """A new database's URL: SQLite, unless the test is marked to run `on_both_databases`."""
    if getattr(request, "param", None) == "postgresql":
        return request.getfixturevalue("postgres").new_database()
    return f"sqlite:///{tmp_path}/games.db"


@pytest.fixture
def rows(db):
    """Reads a table of the test's database, as a researcher would, with players' names in place of their keys."""

    def read(table):
        engine = sa.create_engine(database_url(db), poolclass=sa.NullPool)
        with engine.connect() as connection:
            found = [dict(row) for row in connection.execute(sa.text(f"SELECT * FROM {table}")).mappings()]
            if found and "player" in found[0] and sa.inspect(connection).has_table("names"):
                names = dict(connection.execute(sa.text("SELECT key, name FROM names")).all())
                return [row | {"player": names[row["player"]]} for row in found]
            return found

    return read


@pytest.fixture
def serve(db):
    """Starts the application on the test's database, and gives a client. `client.owner` has the owner's headers."""
    with contextlib.ExitStack() as stack:

        def start(**settings):
            client = stack.enter_context(TestClient(create_app(Settings(db=db, token=TOKEN, **settings))))
            client.owner = {"authorization": f"Bearer {TOKEN}"}
            return client

        yield start
