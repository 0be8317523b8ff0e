"""Reading play logs from files and from our server's databases alike."""

import contextlib
import itertools
import os
from collections.abc import Sequence
from pathlib import Path

import polars as pl

from evenmatch.core.errors import InputError
from evenmatch.logs import files, table
from evenmatch.logs.columns import Columns
from evenmatch.logs.finding import find_files
from evenmatch.logs.records import from_records
from evenmatch.logs.trials import Log, read_trials
from evenmatch.store import database, reading, runs, tables


def read_table(
    names: Sequence[str], outputs: Sequence[str | os.PathLike[str] | None] = (), encoding: str | None = None
) -> pl.DataFrame:
    """All the files and databases that `names` give, as one table of text. None may be among the `outputs`."""
    urls = [name for name in names if "://" in name]
    paths = find_files(name for name in names if name not in urls)
    for output in map(Path, filter(None, outputs)):
        if output.exists() and any(output.samefile(path) for path in paths):
            raise InputError(f"{output} is being read, so it cannot be written too: choose another name")
    found = (_stored(path) if files.is_sqlite(path) else files.read_file(path, encoding) for path in paths)
    return table.joined(itertools.chain(found, map(_stored, urls)))


def _stored(source: str | Path) -> pl.DataFrame:
    """The trials in a server's database."""
    with database.existing_database(source if isinstance(source, str) else database.sqlite_url(source)) as connection:
        pages = reading.trial_pages(lambda: contextlib.nullcontext(connection), tables.runs.c.game != runs.FIGHT)
        records = itertools.chain.from_iterable(pages)
        name = str(database.database_url(source) if isinstance(source, str) else source)
        return from_records(((number, 0, record) for number, record in enumerate(records, 1)), name)


def read_log(names: Sequence[str], columns: Columns, outputs: Sequence[str | os.PathLike[str] | None]) -> Log:
    """Read the trials of a play log, from files and databases. What had to be assumed is noted on stderr."""
    return read_trials(read_table(names, outputs, columns.encoding), columns)
