"""Taking deleted rows off the disk, in SQLite. In PostgreSQL only its administrator can, and these do nothing.

`secure_delete` overwrites a row where it lies, but leaves two kinds of copy. The write-ahead log holds older pages,
and can be emptied only while nobody reads them. And a page that has been rebalanced may keep, in its unused space, a
row that moved to another page. Only VACUUM clears that, and it holds up every writer while it rewrites the file.
"""

from typing import Any

import sqlalchemy as sa

from evenmatch.store.database import BusyError, Database
from evenmatch.store.tables import deletions

SMALL_BYTES = 16 * 2**20
"""A database up to this size is rewritten after each deletion, and a larger one when its last server stops."""
_READERS_SECONDS = 0.2
"""How long writers are held back, so that the reads under way can end."""


def note_deletion(connection: sa.Connection) -> None:
    """In the transaction that deletes, so that any worker can finish the job, even after a crash."""
    if connection.dialect.name == "sqlite":
        connection.execute(deletions.insert(), {"scrubbed": False})


def _pragma(connection: sa.Connection, text: str) -> Any:
    return connection.exec_driver_sql(f"PRAGMA {text}").one()


def _empty_the_log(connection: sa.Connection) -> None:
    if _pragma(connection, "wal_checkpoint(TRUNCATE)").busy:
        raise BusyError("its log is being read")


class Scrubber:
    """For one thread at a time."""

    def __init__(self, database: Database) -> None:
        self._database, self._copied = database, 0

    def scrub(self) -> None:
        """One try at all the deletions so far. Raises BusyError if a reader is in the way."""
        if self._database.file is None:
            return
        with self._database.reading() as connection:
            last = connection.scalar(sa.select(sa.func.max(deletions.c.id)).where(~deletions.c.scrubbed))
        if last is None:
            return
        with self._database.apart(_READERS_SECONDS) as connection:
            # This holds nobody up. If it gets no further than last time, the same long read is still going on.
            _, written, copied = _pragma(connection, "wal_checkpoint(PASSIVE)")
            stuck, self._copied = self._copied == copied < written, copied
            if stuck:
                raise BusyError("another program is reading it")
            with self._database.turn():
                _empty_the_log(connection)
            if _pragma(connection, "page_count")[0] * _pragma(connection, "page_size")[0] <= SMALL_BYTES:
                with self._database.turn():
                    connection.exec_driver_sql("VACUUM")
                    _empty_the_log(connection)
        with self._database.writing() as connection:
            connection.execute(deletions.update().where(deletions.c.id <= last).values(scrubbed=True))

    def rewrite(self) -> None:
        """VACUUM, if anything has been deleted. Raises BusyError if another connection has the database open."""
        if self._database.file is None:
            return
        with self._database.apart(0) as connection:
            if connection.scalar(sa.select(deletions.c.id).limit(1)) is not None:
                _pragma(connection, "locking_mode = EXCLUSIVE")
                connection.exec_driver_sql("VACUUM")
                _empty_the_log(connection)
                connection.execute(deletions.delete())
