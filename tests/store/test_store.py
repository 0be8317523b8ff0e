import concurrent.futures
import contextlib
import json
import os
import shutil
import sqlite3
import threading
from datetime import UTC, datetime
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from needs import ROOT, on_both_databases

import evenmatch
from evenmatch.logs.columns import Columns
from evenmatch.registry import SHIPPED
from evenmatch.store import Database, runs, tables
from evenmatch.store.database import existing_database, sqlite_url
from evenmatch.store.migrating import VERSION_TABLE, revision_of
from evenmatch.store.play_logs import read_log


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games.db"


def run_sql(path, script):
    with contextlib.closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def at_revision(db, revision):
    with pytest.MonkeyPatch.context() as then:
        then.setattr(command, "upgrade", lambda config, _, upgrade=command.upgrade: upgrade(config, revision))
        return Database(db)


@on_both_databases
def test_the_migrations_make_todays_tables(db):
    with contextlib.closing(Database(db)) as database, database.reading() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        assert compare_metadata(context, tables.metadata) == []


@on_both_databases
def test_a_run_in_the_first_tables_can_be_read_untouched_and_then_played_on(db, serve, rows):
    database = at_revision(db, "0001")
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


@on_both_databases
def test_a_policy_in_older_states_moves_to_its_own_table(db, rows):
    own = evenmatch.controller(SHIPPED / "ppo-1.policy").state()
    states = {"a": own, "b": own, "c": evenmatch.controller("elo", levels=["policy", "other"]).state()}
    with contextlib.closing(at_revision(db, "0003")) as database, database.writing() as connection:
        for name, state in states.items():
            row = {"id": name, "player": name, "game": "task", "controller": "any", "retry_key": name}
            then = sa.Table("runs", sa.MetaData(), autoload_with=connection)
            connection.execute(then.insert(), row | {"state": state, "first_state": state, "created_at": tables.now()})
    with contextlib.closing(Database(db)) as database, database.writing() as connection:
        for name, state in states.items():
            assert runs.find_run(connection, name).state == state
            assert runs.add_run(connection, runs.new_run(name, "task", state), retry_key=name).state == state
    assert (len(rows("policies")), own["policy"] in str(rows("runs"))) == (1, False)


@pytest.mark.parametrize("stored", sorted(ROOT.glob("tests/stored/*/games.sqlite")), ids=lambda file: file.parent.name)
def test_a_released_database_keeps_every_value_and_is_read_without_a_lock(stored, path, db, rows):
    shutil.copy(stored, path)
    with existing_database(db) as connection:
        run_sql(path, "BEGIN IMMEDIATE; ROLLBACK")
        read = connection.scalar(sa.select(sa.func.count()).select_from(tables.trials))
        before = {table: rows(table) for table in ("runs", "trials", "rounds", "studies", "participants", "blocks")}
    assert (read, path.read_bytes()) == (len(before["trials"]), stored.read_bytes())
    Database(db).close()
    for table, old in before.items():
        assert [{column: row[column] for column in old[0]} for row in rows(table)] == old


@on_both_databases
def test_servers_that_start_together_on_a_new_database_all_open_it(db):
    together = threading.Barrier(4)

    def start(_):
        together.wait()
        Database(db).close()

    with concurrent.futures.ThreadPoolExecutor(4) as pool:
        list(pool.map(start, range(4)))


def test_sqlite_waits_for_the_drive_itself(db):
    with contextlib.closing(Database(db)) as database, database.reading() as connection:
        assert [connection.scalar(sa.text(f"PRAGMA {name}")) for name in ("synchronous", "fullfsync")] == [2, 1]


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


def test_only_the_owner_can_read_the_files_new_or_old(path, db):
    def modes():
        return {file.name: file.stat().st_mode & 0o777 for file in path.parent.iterdir()}

    with contextlib.closing(Database(db)) as first, first.reading():
        assert modes() == {f"games.db{ending}": 0o600 for ending in ("", "-wal", "-shm")}
        for file in path.parent.iterdir():
            file.chmod(0o664)
        Database(db).close()
        assert set(modes().values()) == {0o600}


def test_reading_leaves_the_log_of_a_killed_server_as_it_is(path, db, tmp_path):
    (left := tmp_path / "a ?#% folder").mkdir()
    with contextlib.closing(Database(db)) as database:
        with database.writing() as connection:
            runs.add_run(connection, runs.new_run("Ann", "task", {"controller": "elo"}))
        before = {Path(shutil.copy(file, left)): file.read_bytes() for file in (path, Path(f"{path}-wal"))}
    with existing_database(sqlite_url(left / path.name)) as connection:
        assert connection.scalar(sa.select(tables.runs.c.player)) == "Ann"
    assert {file: file.read_bytes() for file in before} == before


def test_a_file_that_may_not_be_written_is_read_with_nothing_made_beside_it(path, db, monkeypatch):
    Database(db).close()
    monkeypatch.setattr("os.access", lambda _, mode: mode != os.W_OK)  # permissions do not bind root
    with existing_database(db) as connection:
        assert (connection.execute(sa.select(tables.runs)).all(), list(path.parent.iterdir())) == ([], [path])


@pytest.mark.parametrize("revision", ["0001", "0005", "head"])
def test_a_role_that_may_only_read_reads_any_schema_while_players_write(postgres, revision):
    db, reader = postgres.new_database(), f"reader_of_{revision}"
    with contextlib.closing(at_revision(db, revision)) as database:
        with database.writing() as connection:
            connection.exec_driver_sql(
                f"""CREATE ROLE {reader} LOGIN; ALTER ROLE {reader} SET TIME ZONE 'Asia/Tokyo';
                GRANT SELECT ON ALL TABLES IN SCHEMA public TO {reader}"""
            )
        then, row = sa.MetaData(), {"created_at": datetime(2026, 1, 1, 10, tzinfo=UTC), "id": "r", "player": "Ann"}
        with database.writing() as connection:
            table = tables.runs if revision == "head" else sa.Table("runs", then, autoload_with=connection)
            connection.execute(table.insert(), row | {"game": "task", "controller": "elo", "state": {"band": [0, 1]}})
        with existing_database(db.replace("owner", reader)) as view:
            found = view.execute(sa.select(*tables.runs.c["player", "state", "first_state", "created_at"])).one()
            assert (*found[:3], tables.in_utc(found[3])) == ("Ann", {"band": [0, 1]}, None, row["created_at"])
            with database.writing() as connection:
                assert connection.exec_driver_sql("UPDATE runs SET game = 'recall'").rowcount == 1
                assert (revision_of(connection) == revision) == (revision != "head")


def test_workers_share_the_connections_that_postgresql_allows(postgres):
    db = postgres.new_database()
    with contextlib.closing(Database(db)) as database:
        assert [database.connections_for(workers) for workers in (1, 8, 13, 64)] == [8, 8, 4, 1]
        with database.writing() as connection:
            connection.exec_driver_sql(f"ALTER DATABASE {db.rpartition('/')[2]} CONNECTION LIMIT 12")
        with pytest.raises(ValueError, match="allows 12 connections, which is enough for 8 workers"):
            database.connections_for(9)
    with contextlib.closing(Database(db, workers=4)) as database:
        assert database._engine.pool.size() == 2
