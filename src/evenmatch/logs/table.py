"""Finding columns in a table of text, and turning them into values, with errors that say where."""

import re
import sys
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import polars as pl

from evenmatch.core.errors import InputError, unknown
from evenmatch.logs import values
from evenmatch.logs.limits import require_small

FILE, LINE, PART = ORIGIN = "\0file", "\0line", "\0part"
"""Added columns, with names that no file uses: where a row came from, and which of the file's JSON arrays held it."""
TEXT = pl.exclude(ORIGIN)
"""The file's own columns."""

_PLAIN = r"^-?[0-9]{1,20}(\.[0-9]{1,30})?$"


def key(name: str) -> str:
    """Return a column's name without its case, spaces, hyphens or underscores, as the usual names are written."""
    return re.sub(r"[\s_-]", "", unicodedata.normalize("NFC", name)).casefold()


def columns_of(table: pl.DataFrame) -> list[str]:
    """Return the names of the file's own columns, but for those that had no heading."""
    return [name for name in table.columns if not name.startswith(("\0", "#"))]


def named(table: pl.DataFrame, name: str) -> str:
    """Return the column that the user means by `name`. Raises InputError if there is none, or two that differ."""
    matches = [name] if name in table.columns else [c for c in columns_of(table) if key(c) == key(name)]
    if len(matches) != 1:
        raise unknown("column", name, columns_of(table))
    copies = [column for column in table.columns if re.fullmatch(rf"{re.escape(matches[0])}#\d+", column)]
    if any(not table[copy].equals(table[matches[0]], check_names=False) for copy in copies):
        raise InputError(f"the column {name!r} is there more than once, with different values: rename one of them")
    return matches[0]


def find(table: pl.DataFrame, name: str | None, usual: str, what: str, flag: str) -> str | None:
    """Return the column `name`; or else the one with values whose `key` fits the pattern `usual`; or else None.

    If several fit, it raises InputError, which asks the user to say with `flag` which of them is `what`.
    """
    if name is not None:
        return named(table, name)
    fitting = [column for column in columns_of(table) if re.fullmatch(usual, key(column))]
    fitting = [column for column in fitting if given(table, column).any()]
    if len(fitting) > 1:
        raise InputError(f"{what} could be the column {' or '.join(map(repr, fitting))}: say which, with {flag}")
    return named(table, fitting[0]) if fitting else None


def lacking(table: pl.DataFrame, what: str, flag: str) -> InputError:
    return InputError(f"no column looks like {what}: name one with {flag}. There are: {', '.join(columns_of(table))}")


def joined(tables: Iterable[pl.DataFrame]) -> pl.DataFrame:
    """Stack tables, with nulls where one lacks a column. Names that differ only in case or spacing are one column."""
    first, renamed, rows, cells = dict[str, str](), [], 0, 0
    for table in tables:
        names = {name: first.setdefault(key(name), name) for name in columns_of(table)}
        renamed.append(table.rename({old: new for old, new in names.items() if new not in table.columns}))
        rows, cells = rows + table.height, cells + table.height * len(names)
        require_small("the log", rows, len(first), cells)
    return pl.concat(renamed, how="diagonal_relaxed")


def say(note: str) -> None:
    """Tell the user what had to be assumed."""
    print(f"Note: {note}", file=sys.stderr)


def place(table: pl.DataFrame, row: int) -> str:
    return f"{table[FILE][row]}, line {table[LINE][row]}"


def refuse(table: pl.DataFrame, column: str, faulty: pl.Series, fault: str) -> None:
    """Raise InputError for the first `faulty` row, if there is one, with its file, line and value."""
    if faulty.any():
        row = faulty.arg_true()[0]
        raise InputError(f"{place(table, row)}: {column} {(table[column][row] or '')[:80]!r} {fault}") from None


def given(table: pl.DataFrame, column: str) -> pl.Series:
    """Whether each row has a value there."""
    return ~table[column].fill_null("").str.to_lowercase().is_in(list(values.MISSING))


def rows_with(table: pl.DataFrame, column: str) -> pl.DataFrame:
    """Return the rows that have a value in `column`."""
    return table.filter(given(table, column))


def parsed(
    table: pl.DataFrame, column: str, parse: Callable[[str], Any], advice: str = "", dtype: Any = None
) -> pl.Series:
    """Call `parse` on each distinct cell. Its ValueError becomes a message with the file, line, value and `advice`."""
    texts = table[column].fill_null("")
    distinct, found = texts.unique(maintain_order=True), []
    for text in distinct:
        try:
            found.append(parse(text))
        except ValueError as error:
            refuse(table, column, texts == text, f"{error}{advice}")
    return pl.Series(found, dtype=dtype).gather(texts.cast(pl.Enum(distinct)).to_physical())


def numbers(table: pl.DataFrame, column: str, advice: str = "", parse: Callable[..., Any] = values.number) -> pl.Series:
    """Read a column of numbers. If it does not show its own decimal mark, the rest of its table decides."""
    texts = table[column]
    comma = (
        texts.str.contains(r"\d[.,]\d{3}").any()
        and not texts.str.contains(values.DECIMAL.format(mark=r"\.")).any()
        and any(table[name].str.contains(values.DECIMAL.format(mark=",")).any() for name in columns_of(table))
    )
    if comma or parse not in (values.number, values.result):
        return parsed(table, column, lambda text: parse(text, comma), advice, pl.Float64)
    # Most cells are plain numbers, which the table's own cast reads many times faster.
    plain = texts.str.contains(_PLAIN).fill_null(False)
    rest = table.with_columns(pl.when(~plain).then(texts).alias(column))
    return texts.cast(pl.Float64, strict=False).zip_with(plain, parsed(rest, column, parse, advice, pl.Float64))


def where(table: pl.DataFrame, conditions: Sequence[str]) -> pl.DataFrame:
    """The rows that meet conditions written COLUMN=VALUE. Values for one column are alternatives."""
    wanted: dict[str, list[str]] = {}
    for condition in conditions:
        name, equals, value = condition.partition("=")
        if not equals:
            raise InputError(f"--where is written COLUMN=VALUE, not {condition!r}")
        wanted.setdefault(named(table, name.strip()), []).append(value.strip())
    for column, options in wanted.items():
        texts = table[column].fill_null("")
        present, kept = texts.unique(maintain_order=True).to_list(), []
        for option in options:
            same = [option] if option in present else [t for t in present if values.code(t) == values.code(option)]
            if not same:
                raise InputError(f"no row has {column}={option}. Its values include: {', '.join(present[:12])}")
            kept += same
        table = table.filter(texts.is_in(kept))
    return table
