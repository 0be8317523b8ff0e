"""Taking deleted rows off the disk.

Neither database does that by itself. PostgreSQL leaves a row's bytes where they were. SQLite's `secure_delete`
overwrites them, but its write-ahead log holds older pages, and a page that has been rebalanced may keep a copy of a row
that moved. The cure in both is to write a table anew, which holds up whoever needs it. So all that says who someone is
lies in a few narrow tables, and in a large database only those are rewritten.
"""

import contextlib
import logging
from typing import Any

import sqlalchemy as sa

from evenmatch.store.database import BusyError, Database, UnavailableError
from evenmatch.store.tables import IDENTIFYING, deletions, metadata, trials

SMALL_BYTES = 16 * 2**20
"""A SQLite file, or PostgreSQL's table of trials, up to this size is rewritten too, for the games' own `data`."""
_IDENTIFYING = [name for name, table in metadata.tables.items() if table.info == IDENTIFYING]
_READERS_SECONDS = 0.2
"""How long writers are held back, so that the reads under way can end."""
_DELETED_ROWS_ARE_IN_VIEW = """
    SELECT min(age(xmin)) <= (SELECT max(age(oldest)) FROM (
        SELECT backend_xmin FROM pg_stat_activity WHERE datname = current_database() OR datname IS NULL
        UNION ALL SELECT xmin FROM pg_replication_slots
    ) AS readers (oldest)) FROM deletions WHERE NOT scrubbed"""
"""PostgreSQL's rewrite keeps the rows that any transaction, or any replica, may still see."""


def _pragma(connection: sa.Connection, text: str) -> Any:
    return connection.exec_driver_sql(f"PRAGMA {text}").one()


def _empty_the_log(connection: sa.Connection) -> None:
    if _pragma(connection, "wal_checkpoint(TRUNCATE)").busy:
        raise BusyError("its log is being read")


def _refill(connection: sa.Connection) -> None:
    """Empty and refill SQLite's identifying tables. With no foreign keys to check, their pages are freed and zeroed."""
    for statement in ("PRAGMA foreign_keys = OFF", "PRAGMA temp_store = MEMORY", "BEGIN IMMEDIATE"):
        connection.exec_driver_sql(statement)
    for table in _IDENTIFYING:
        # Between tables of one definition, SQLite copies the indexes in order, which is many times faster.
        definition = connection.exec_driver_sql("SELECT sql FROM sqlite_master WHERE name = ?", (table,)).scalar_one()
        connection.exec_driver_sql(definition.replace("TABLE", "TEMP TABLE", 1))
        connection.exec_driver_sql(f"INSERT INTO temp.{table} SELECT * FROM main.{table}")
        connection.exec_driver_sql(f"DELETE FROM main.{table}")
        connection.exec_driver_sql(f"INSERT INTO main.{table} SELECT * FROM temp.{table}")
    connection.commit()


class Scrubber:
    """Does what the table `deletions` says is due, so any worker can finish after a crash. For one thread at a time."""

    def __init__(self, database: Database) -> None:
        self._database, self._copied = database, 0
        self._rewritten: dict[str, list[int]] = {}
        """For which deletions each of PostgreSQL's tables was last rewritten, so that a second try can skip it."""

    def scrub(self) -> None:
        """Make one try at all the deletions so far. Raises BusyError if a reader is in the way."""
        with self._database.reading() as connection:
            due = connection.execute(sa.select(deletions).where(~deletions.c.scrubbed).order_by(deletions.c.id)).all()
        if not due:
            return
        ids, everywhere = [row.id for row in due], any(row.everywhere for row in due)
        with self._database.apart(_READERS_SECONDS) as connection:
            if self._database.file:
                self._scrub_sqlite(connection, everywhere)
            else:
                self._scrub_postgresql(connection, everywhere, ids)
        with self._database.writing() as connection:
            done = deletions.update().where(deletions.c.id == sa.bindparam("done")).values(scrubbed=True)
            connection.execute(done, [{"done": one} for one in ids])

    def _scrub_sqlite(self, connection: sa.Connection, everywhere: bool) -> None:
        # This holds nobody up. If it gets no further than last time, the same long read is still going on.
        _, written, copied = _pragma(connection, "wal_checkpoint(PASSIVE)")
        stuck, self._copied = self._copied == copied < written, copied
        if stuck:
            raise BusyError("another program is reading it")
        with self._database.turn():
            _empty_the_log(connection)
        with self._database.turn():
            if everywhere or _pragma(connection, "page_count")[0] * _pragma(connection, "page_size")[0] <= SMALL_BYTES:
                connection.exec_driver_sql("VACUUM")
            else:
                _refill(connection)
            _empty_the_log(connection)

    def _scrub_postgresql(self, connection: sa.Connection, everywhere: bool, ids: list[int]) -> None:
        if connection.exec_driver_sql(_DELETED_ROWS_ARE_IN_VIEW).scalar():
            raise BusyError("another program is reading it")

        def about(function: str, table: str) -> Any:
            return connection.exec_driver_sql(f"SELECT {function}('{table}')").scalar()

        small = about("pg_total_relation_size", trials.name) <= SMALL_BYTES
        for table in metadata.tables if everywhere else _IDENTIFYING + [trials.name] * small:
            if self._rewritten.get(table) != ids:
                file = about("pg_relation_filenode", table)
                connection.exec_driver_sql(f"VACUUM FULL {table}")
                if about("pg_relation_filenode", table) == file:  # it only warns
                    raise UnavailableError(f"this role may not rewrite the table {table}: make it the table's owner")
                self._rewritten[table] = ids
        if everywhere:  # the planner's old samples of values
            connection.exec_driver_sql("VACUUM FULL pg_statistic")


def rewrite(database: Database) -> None:
    """Write all of a closed SQLite file anew, if anything was deleted. If others have it open, it falls to them."""
    if database.file is None:
        return
    try:
        with contextlib.suppress(BusyError), database.apart(0) as connection:
            if connection.scalar(sa.select(deletions.c.id).limit(1)) is not None:
                _pragma(connection, "locking_mode = EXCLUSIVE")
                connection.exec_driver_sql("VACUUM")
                _empty_the_log(connection)
                connection.execute(deletions.delete())
    except UnavailableError as error:
        logging.getLogger(__name__).error("the database could not be rewritten: %s", error)
