"""A table's sessions, and trial numbers that run through them where the table's start again each day."""

import itertools
import re
from collections.abc import Iterator

import polars as pl

from evenmatch.core.errors import InputError
from evenmatch.logs.table import columns_of, key, place
from evenmatch.logs.times import times
from evenmatch.research.study.names import BLOCK

_SESSIONS = tuple(
    rf"(test|training|study)?({name})(number|num|no|nr|index|id)?"
    for name in ("week", "day|date", "session|sitting|visit", "block|run|round|part")
)
"""The usual headings of a column of sessions, from the longest kind of session to the shortest."""
_CLOCK = r"timestamp|datetime|time|createdat"
_DAY, _A_DATE = 86_400, 10**6
"""A session that has a larger number is a time, and all of one day is one session."""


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


def _orders(rows: pl.DataFrame, *headings: str) -> Iterator[pl.Series]:
    """Yield, as numbers that sort in time, each column that has an order and whose name fits one of `headings`."""
    for usual, column in itertools.product(headings, columns_of(rows)):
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
        .with_columns(session=restart.cum_sum().over(BLOCK))
    )
    sessions = found.group_by(*BLOCK, "session").agg("cells", first=trial.first(), size=pl.len())
    blocks = sessions.group_by(BLOCK).agg(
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


def _possible_sessions(trials: pl.DataFrame, rows: pl.DataFrame) -> Iterator[tuple[str, pl.Series]]:
    """Yield each way to tell the trials' sessions, best first: what it goes by, and each trial's session."""
    columns = []
    for column in _orders(rows, *_SESSIONS):
        columns.append(column)
        yield ", ".join(one.name for one in columns), pl.DataFrame(columns).to_struct().rank("dense")
    for order in (*_orders(rows, _CLOCK), pl.int_range(trials.height, eager=True).alias("the rows")):
        if (sessions := _sessions_by_restart(trials, rows, order)) is not None:
            yield order.name, sessions


def _numbered_on(trials: pl.DataFrame) -> pl.Series:
    """Return trial numbers in which each `session` goes on from the last number of the one before."""
    lengths = trials.group_by(*BLOCK, "session").agg(length=pl.col("trial").max() - trials["trial"].min() + 1)
    before = lengths.sort("session").with_columns(before=(pl.col("length").cum_sum() - pl.col("length")).over(BLOCK))
    trials = trials.join(before, on=[*BLOCK, "session"], maintain_order="left")
    return trials["trial"] + trials["before"]


def numbered(trials: pl.DataFrame, rows: pl.DataFrame) -> tuple[pl.Series, list[str]]:
    """Give each of `trials` (participant, method, trial) a number of its own in its block. Also notes any change.

    `rows` are where they came from. Raises InputError if the trials' order cannot be told.
    """
    if trials["trial"].has_nulls():
        raise InputError(f"{place(rows.filter(trials['trial'].is_null()), 0)}: each trial needs a number")
    if not (repeated := trials.is_duplicated()).any():
        return trials["trial"], []
    for source, sessions in _possible_sessions(trials, rows):
        in_sessions = trials.with_columns(session=sessions)
        if not (repeated := in_sessions.is_duplicated()).any():
            note = f"Trial numbers start again within a method, so they were counted on, in the order of {source}."
            return _numbered_on(in_sessions), [note]
    raise InputError(
        f"{place(rows, repeated.arg_true()[-1])}: each trial of a participant and method needs a number of its own. If "
        "the numbers start again, add a column day or session, of numbers or dates"
    )


def session_order(rows: pl.DataFrame) -> pl.Series:
    """Return numbers that sort the rows' sessions in time, by their columns of weeks, days or sessions; or all 1."""
    columns = [(one // _DAY if (one > _A_DATE).all() else one) for one in _orders(rows, *_SESSIONS[:-1])]
    return pl.DataFrame(columns).to_struct().rank("dense") if columns else pl.repeat(1, rows.height, eager=True)


def with_sessions(found: pl.DataFrame, is_certain: bool) -> pl.DataFrame:
    """Number the `session` of `found` from 1: alike for everyone if they share labels, or else within each block.

    Unless it `is_certain` that those are sessions, a few blocks with more than one, as at midnight, do not count.
    """
    session, counts = pl.col("session"), found.group_by(BLOCK).agg(pl.n_unique("session"))["session"]
    if not is_certain and 3 * (counts > 1).sum() < len(counts):
        return found.with_columns(session=pl.lit(1, pl.Int64))
    is_shared = found["session"].n_unique() == counts.max()
    return found.with_columns(
        (session.rank("dense") if is_shared else session.rank("dense").over(BLOCK)).cast(pl.Int64)
    )
