"""The flags that say how to read a play log, and the reading."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from evenmatch.core.errors import InputError

if TYPE_CHECKING:
    import polars as pl

    from evenmatch.logs.trials import Columns, Log

Logs = Annotated[
    list[str],
    Argument(
        metavar="LOG...", help="CSV, TSV, JSON, Excel or Parquet files; folders of them; or our server's database."
    ),
]
PlayerColumn = Annotated[str | None, Option(metavar="COLUMN", help="Who played.")]
DifficultyColumn = Annotated[str | None, Option(metavar="COLUMN", help="The level, in any units and either direction.")]
ScoreColumn = Annotated[str | None, Option(metavar="COLUMN", help="The score in 0..1, or right and wrong.")]
CellsColumn = Annotated[str | None, Option(metavar="COLUMN", help="The memory game's targets, as in [14, 19, 32, 21].")]
OutOf = Annotated[str | None, Option(metavar="COLUMN|N", help="The score is a count out of this.")]
Right = Annotated[list[str] | None, Option(metavar="VALUE", help="The code of a right answer. Repeatable.")]
Wrong = Annotated[list[str] | None, Option(metavar="VALUE", help="The code of a wrong answer. Repeatable.")]
Where = Annotated[list[str] | None, Option(metavar="COLUMN=VALUE", help="Keep only such rows. Repeatable.")]
Levels = Annotated[str | None, Option(metavar="A,B,...", help="The names of the levels, easiest first.")]
PlayerPerFile = Annotated[bool, Option("--player-per-file", help="Each file, or JSON array in it, is one player.")]


def listed(levels: str | None) -> list[str]:
    names = [name.strip() for name in levels.split(",")] if levels else []
    if levels and (len(names) < 2 or len({name.casefold() for name in names}) < len(names)):
        raise InputError(f"--levels is two or more different names, such as easy,normal,hard, not {levels!r}")
    return names


def read_table(names: Sequence[str], outputs: Sequence[Path | None] = ()) -> "pl.DataFrame":
    """All the files and databases that `names` give, as one table of text. None may be among the `outputs`."""
    from evenmatch.logs import files, table

    urls = [name for name in names if "://" in name]
    paths = files.find_files(name for name in names if name not in urls)
    for output in filter(None, outputs):
        if output.exists() and any(output.samefile(path) for path in paths):
            raise InputError(f"{output} is being read, so it cannot be written too: choose another name")
    tables = [_stored(path) if files.is_sqlite(path) else files.read_file(path) for path in paths]
    return files.joined(table.unified([*tables, *map(_stored, urls)]))


def _stored(source: str | Path) -> "pl.DataFrame":
    """The trials in a server's database."""
    from evenmatch.logs.files import from_records
    from evenmatch.store import database, reading, tables

    with database.existing_database(source if isinstance(source, str) else database.sqlite_url(source)) as connection:
        records = list(reading.trial_records(connection, tables.runs.c.game != "fight"))
        name = str(connection.engine.url if isinstance(source, str) else source)
    return from_records(((number, 0, record) for number, record in enumerate(records, 1)), name)


def read_log(names: Sequence[str], columns: "Columns", outputs: Sequence[Path | None]) -> "Log":
    from evenmatch.logs.trials import read_trials

    log = read_trials(read_table(names, outputs), columns)
    for note in log.notes:
        print(f"Note: {note}", file=sys.stderr)
    return log
