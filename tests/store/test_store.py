import contextlib
import sqlite3

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from evenmatch.store import Store, tables
from evenmatch.store.database import VERSION_TABLE, open_database
from evenmatch.store.store import Run, Trial


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games.db"


def run_sql(path, script):
    with contextlib.closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def test_the_migrations_make_todays_tables(path):
    with open_database(f"sqlite:///{path}").connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        assert compare_metadata(context, tables.metadata) == []


def test_a_trial_is_stored_once_with_its_state_and_is_there_after_reopening(path):
    trial = Trial(1, 0.5, 0.75, {"cells": [1, 2]})
    with contextlib.closing(Store(f"sqlite:///{path}")) as store:
        run_id = store.add_run("Ann", "recall", {"controller": "rule2"})
        assert store.add_trial(run_id, trial, {"trials": 1})
        assert not store.add_trial(run_id, trial._replace(score=0), {"trials": 2})
    with contextlib.closing(Store(f"sqlite:///{path}")) as store:
        assert store.run(run_id) == Run({"trials": 1}, [trial])
        assert store.run("another") is None


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.write_text("player,score\n" * 100), "not a database"),
        (lambda path: run_sql(path, "CREATE TABLE rounds (golfer TEXT)"), "rounds already exists"),
        (
            lambda path: (
                Store(f"sqlite:///{path}").close(),
                run_sql(path, f"UPDATE {VERSION_TABLE} SET version_num = '9999'"),
            ),
            "newer release",
        ),
    ],
    ids=["text", "foreign", "newer"],
)
def test_a_database_that_is_not_ours_to_change_is_refused_untouched(path, spoil, message):
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(ValueError, match=message):
        Store(f"sqlite:///{path}")
    assert path.read_bytes() == before
