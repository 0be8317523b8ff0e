import contextlib
import json
import sqlite3

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from needs import on_both_databases

from evenmatch.logs.columns import Columns
from evenmatch.store import Database, tables
from evenmatch.store.database import VERSION_TABLE
from evenmatch.store.play_logs import read_log


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games.db"


def run_sql(path, script):
    with contextlib.closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


@on_both_databases
def test_the_migrations_make_todays_tables(db):
    with contextlib.closing(Database(db)) as database, database.reading() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        assert compare_metadata(context, tables.metadata) == []


@on_both_databases
def test_a_run_in_the_first_tables_can_be_read_untouched_and_then_played_on(db, serve, rows, monkeypatch):
    with monkeypatch.context() as first_release:
        first_release.setattr(command, "upgrade", lambda config, _, upgrade=command.upgrade: upgrade(config, "0001"))
        database = Database(db)
    state = {"version": 1, "controller": "rule2", "band": [0.7, 0.9], "seed": 0, "trials": 1, "difficulty": 0.6}
    with contextlib.closing(database), database.writing() as connection:
        connection.exec_driver_sql(
            f"INSERT INTO runs VALUES ('r', 'Ann', 'recall', 'rule2', '{json.dumps(state)}', '2026-01-01 10:00:00')"
        )
        connection.exec_driver_sql(
            """INSERT INTO trials VALUES ('r', 1, 0.5, 1, '{"cells": [1, 2, 3, 9]}', '2026-01-01 10:01:00')"""
        )
    assert read_log([db], Columns(), ()).trials.select("player", "cells").rows() == [("Ann", [1, 2, 3, 9])]
    assert rows(VERSION_TABLE) == [{"version_num": "0001"}]
    client = serve()
    assert client.get("/play/recall/runs/r").json()["trials"] == [{"trial": 1, "score": 1, "difficulty": 0.5}]
    assert client.post("/play/recall/runs/r/boards", json={"trial": 2}).status_code == 200


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.write_text("player,score\n" * 100), "not a database"),
        (lambda path: run_sql(path, "CREATE TABLE rounds (golfer TEXT)"), "rounds already exists"),
        (
            lambda path: (
                Database(f"sqlite:///{path}").close(),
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
        Database(f"sqlite:///{path}")
    assert path.read_bytes() == before
