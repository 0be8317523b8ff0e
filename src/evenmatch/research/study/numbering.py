"""Trial numbers that run through each block, from a table whose numbers may start again each day."""

import re
from collections.abc import Iterator

import polars as pl

from evenmatch.core.errors import InputError
from evenmatch.logs.table import columns_of, key, place
from evenmatch.logs.times import times

_BLOCK = ("participant", "method")
_SESSIONS = tuple(
    rf"(test|training|study)?({name})(number|num|no|nr|index|id)?"
    for name in ("week", "day|date", "session|sitting|visit", "block|run|round|part")
)
"""Their usual headings, from the longest kind to the shortest."""
_CLOCK = r"timestamp|datetime|time|createdat"


def _in_time(rows: pl.DataFrame, column: str) -> pl.Series | None:
    """Numbers that sort as a column's 2, "Day 2" or dates do. None for labels that have no order."""
    parts = rows[column].str.extract_groups(r"^(\D*)(\d{1,9}(?:\.\d+)?)$").struct.unnest()
    if parts["1"].n_unique() == 1 and not parts["2"].has_nulls():
        return parts["2"].cast(pl.Float64)
    try:
        found = times(rows, column, None)
    except InputError:
        return None
    return None if found.has_nulls() else found


def _columns(rows: pl.DataFrame, usual: str) -> Iterator[pl.Series]:
    for column in columns_of(rows):
        if re.fullmatch(usual, key(column)) and (order := _in_time(rows, column)) is not None:
            yield order.alias(column)


def _sessions_by_restart(trials: pl.DataFrame, rows: pl.DataFrame, order: pl.Series) -> pl.Series | None:
    """A session begins wherever, in this `order`, the numbers go back to the first.

    None unless that is all that they do, and in most blocks: rows that are shuffled or copied are no sessions, and
    nor are two people with one id.
    """
    trial = pl.col("trial")
    restart = (trial <= trial.shift()).fill_null(False)
    found = (
        trials.with_columns(order=order, cells=rows.select(columns_of(rows)).hash_rows())
        .with_row_index()
        .sort("order", "index")
        .with_columns(session=restart.cum_sum().over(_BLOCK))
    )
    sessions = found.group_by(*_BLOCK, "session").agg("cells", first=trial.first(), size=pl.len())
    blocks = sessions.group_by(_BLOCK).agg(
        restarts=pl.len() > 1,
        clean=(pl.col("first") == pl.col("first").min()).all() & (pl.col("size").max() > 1),
        copied=pl.col("cells").n_unique() < pl.len(),
    )
    if (
        2 * blocks["restarts"].sum() > blocks.height
        and blocks.filter("restarts", ~pl.col("clean") | pl.col("copied")).is_empty()
    ):
        return found.sort("index")["session"]
    return None


def _numbered_on(trials: pl.DataFrame, sessions: list[pl.Series]) -> pl.Series:
    """Each session's numbers go on from the last of the one before."""
    table = trials.with_columns(session=pl.DataFrame(sessions).to_struct().rank("dense"))
    lengths = table.group_by(*_BLOCK, "session").agg(length=pl.col("trial").max() - table["trial"].min() + 1)
    before = lengths.sort("session").with_columns(before=(pl.col("length").cum_sum() - pl.col("length")).over(_BLOCK))
    table = table.join(before, on=[*_BLOCK, "session"], maintain_order="left")
    return table["trial"] + table["before"]


def numbered(trials: pl.DataFrame, rows: pl.DataFrame) -> tuple[pl.Series, list[str]]:
    """A number of its own for each of `trials` (participant, method, trial) in its block, and a note on any change.

    `rows` are where they came from. Raises InputError if the trials' order cannot be told.
    """
    note = "Trial numbers start again within a method, so they were counted on, in the order of {}."
    for row in trials["trial"].is_null().arg_true().head(1):
        raise InputError(f"{place(rows, row)}: each trial needs a number")
    if not (repeated := trials.is_duplicated()).any():
        return trials["trial"], []
    sessions: list[pl.Series] = []
    for column in (column for usual in _SESSIONS for column in _columns(rows, usual)):
        sessions.append(column)
        if not (repeated := trials.with_columns(pl.DataFrame(sessions).to_struct("\0")).is_duplicated()).any():
            return _numbered_on(trials, sessions), [note.format(", ".join(one.name for one in sessions))]
    for order in (*_columns(rows, _CLOCK), pl.int_range(trials.height, eager=True).alias("the rows")):
        if (found := _sessions_by_restart(trials, rows, order)) is not None:
            return _numbered_on(trials, [found]), [note.format(order.name)]
    raise InputError(
        f"{place(rows, repeated.arg_true()[-1])}: each trial of a participant and method needs a number of its own. If "
        "the numbers start again, add a column day or session, of numbers or dates"
    )
