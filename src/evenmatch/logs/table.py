"""Finding columns in a table of text, and turning them into values, with errors that say where."""

import re
from collections.abc import Callable, Sequence
from typing import Any

import polars as pl

from evenmatch.core.errors import InputError, unknown
from evenmatch.logs import values
from evenmatch.logs.files import FILE, LINE, ORIGIN


def _key(name: str) -> str:
    """A name without its case, spaces or underscores."""
    return re.sub(r"[\s_-]", "", name).casefold()


def columns_of(table: pl.DataFrame) -> list[str]:
    return [name for name in table.columns if name not in ORIGIN and not name.startswith("#")]


def named(table: pl.DataFrame, name: str) -> str:
    """The column that the user means by `name`."""
    matches = [name] if name in table.columns else [c for c in columns_of(table) if _key(c) == _key(name)]
    if len(matches) != 1:
        raise unknown("column", name, columns_of(table))
    copies = [column for column in table.columns if re.fullmatch(rf"{re.escape(matches[0])}#\d+", column)]
    if any(not table[copy].equals(table[matches[0]], check_names=False) for copy in copies):
        raise InputError(f"the column {name!r} is there more than once, with different values: rename one of them")
    return matches[0]


def guessed(table: pl.DataFrame, usual: str, what: str, flag: str) -> str | None:
    """The one column with values whose name fits the pattern `usual`, or None. Several are an error."""
    fitting = [column for column in columns_of(table) if re.fullmatch(usual, _key(column))]
    fitting = [column for column in fitting if not all(map(values.is_missing, table[column].unique()))]
    if len(fitting) > 1:
        raise InputError(f"{what} could be the column {' or '.join(map(repr, fitting))}: say which, with {flag}")
    return named(table, fitting[0]) if fitting else None


def lacking(table: pl.DataFrame, what: str, flag: str) -> InputError:
    return InputError(f"no column looks like {what}: name one with {flag}. There are: {', '.join(columns_of(table))}")


def unified(tables: Sequence[pl.DataFrame]) -> list[pl.DataFrame]:
    """The tables, with a name that differs between files only in case or spacing spelled as it first was."""
    first: dict[str, str] = {}
    renamed = []
    for table in tables:
        names = {name: first.setdefault(_key(name), name) for name in columns_of(table)}
        renamed.append(table.rename({old: new for old, new in names.items() if new not in table.columns}))
    return renamed


def place(table: pl.DataFrame, row: int) -> str:
    return f"{table[FILE][row]}, line {table[LINE][row]}"


def parsed(table: pl.DataFrame, column: str, parse: Callable[[Any], Any], advice: str = "") -> list[Any]:
    """`parse` of each cell. Its ValueError becomes a message with the file, line and value."""
    texts = table[column].to_list()
    known = dict.fromkeys(texts)
    for text in known:
        try:
            known[text] = parse(text)
        except ValueError as error:
            raise InputError(f"{place(table, texts.index(text))}: {column} {text!r} {error}{advice}") from None
    return [known[text] for text in texts]


def numbers(table: pl.DataFrame, column: str, advice: str = "", parse: Callable[..., Any] = values.number) -> pl.Series:
    """A column with no plain decimal point of its own follows the rest of its table."""
    comma = not table[column].str.contains(values.DECIMAL.format(mark=r"\.")).any() and any(
        table[name].str.contains(values.DECIMAL.format(mark=",")).any() for name in columns_of(table)
    )
    return pl.Series(parsed(table, column, lambda text: parse(text, comma), advice), dtype=pl.Float64)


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
        present = texts.unique(maintain_order=True).to_list()
        kept = []
        for option in options:
            same = [option] if option in present else [t for t in present if values.code(t) == values.code(option)]
            if not same:
                raise InputError(f"no row has {column}={option}. Its values include: {', '.join(present[:12])}")
            kept += same
        table = table.filter(texts.is_in(kept))
    return table
