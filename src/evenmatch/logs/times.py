"""From a column of times, all in one format, to Unix seconds. With no zone, a time is in UTC."""

import time

import polars as pl

from evenmatch.core.errors import InputError
from evenmatch.logs.table import given, numbers, refuse, say

_UNITS = {
    **{f"{prefix}seconds": (1000.0**power, 0) for power, prefix in enumerate(("", "milli", "micro", "nano"))},
    "ticks": (1e7, 62_135_596_800),
    "spreadsheet": (1 / 86_400, 25_569 * 86_400),
}
"""How many make a second, and how many seconds before 1970 the count starts. Ticks are .NET's."""
_YEAR_2000, _YEAR = 946_684_800, 365 * 86_400
_NUMBER = r"^'?[-+]?(\d+|\d{1,3}([ ,.'\u00a0\u202f]\d{3})+)([.,]\d+)?([eE][-+]?\d+)?$"
_ORDERS = [f"%{a}{mark}%{b}{mark}%{c}" for mark in "-/." for a, b, c in ("Ymd", "dmY", "mdY", "ymd", "dmy", "mdy")]
_DATES = [date for date in _ORDERS if not date.startswith("%m.")] + [
    "%Y%m%d",
    "%d %B %Y",
    "%B %d %Y",
    "%d-%B-%Y",
    "%d-%B-%y",
]
_CLOCKS = " %T%.f", " %T%.f %#z", " %R", " %R %#z", " %I:%M:%S%.f %p", " %I:%M %p", " %Hh%M.%S%.f", ""
_FORMATS = {day + date: _CLOCKS for day in ("", "%A ") for date in _DATES} | {
    "%Y%m%d": (" %H%M%S%.f", " %H%M%S%.f %#z", " %H%M", *_CLOCKS)
}
"""Each way to write a date, with the clocks that may follow it. A weekday must be the date's own."""
_ASK = f"write all times alike, and give --time-format, such as '%d/%m/%Y %H:%M' or one of {', '.join(_UNITS)}"


def times(table: pl.DataFrame, column: str, stated: str | None) -> pl.Series:
    """Null where a cell is empty. `stated` is a format or a unit; with none, just one must suit the whole column."""
    texts = table.select(pl.when(given(table, column)).then(table[column])).to_series()
    if stated in _UNITS or (not stated and texts.str.contains(_NUMBER).all()):
        counts = numbers(table, column)
        readings = {unit: (counts / second - start).round(3) for unit, (second, start) in _UNITS.items()}
        if stated or not counts.count():
            return readings[stated or "seconds"]
        recent = {unit: found.is_between(_YEAR_2000, time.time() + _YEAR) for unit, found in readings.items()}
        if unit := next((unit for unit in _UNITS if recent[unit].sum() >= counts.count() / 2), None):
            # A time in no unit, such as 0, is a clock's mistake, which a population can bear.
            refuse(table, column, pl.DataFrame(recent).drop(unit).sum_horizontal() > 0, f"is not in {unit}: {_ASK}")
            if unit == "spreadsheet":
                say(f"The numbers in {column} were read as a spreadsheet's dates, which count days from 1900.")
            return readings[unit]
    readings = _as_stated(texts, stated) if stated else _as_dates(texts)
    best = max(readings.values(), key=pl.Series.count, default=texts.clear(len(texts)))
    fault = f"does not fit {stated!r}" if stated else "is unlike the rest" if best.count() else "is not a date we know"
    refuse(table, column, best.is_null() & texts.is_not_null(), f"{fault}: {_ASK}")
    whole = pl.DataFrame({date: found for date, found in readings.items() if found.count() == best.count()})
    refuse(
        table,
        column,
        whole.max_horizontal() != whole.min_horizontal(),
        f"could be {' or '.join(whole.columns)}: {_ASK}",
    )
    return best


def _seconds(text: pl.Expr, form: str) -> pl.Expr:
    moment = text.str.to_datetime(form, time_unit="us", time_zone="UTC", strict=False)
    # %Y also takes 24, for the year 0024.
    return pl.when((moment.dt.year() >= 1900) | text.str.starts_with("0001-")).then(moment.dt.epoch("us") / 1e6)


def _as_stated(texts: pl.Series, form: str) -> dict[str, pl.Series]:
    try:
        return {form: pl.select(_seconds(pl.lit(texts), form.replace(".%f", "%.f"))).to_series()}
    except pl.exceptions.PolarsError as error:
        raise InputError(f"--time-format {form!r} is no format: {str(error).splitlines()[0]}") from None


def _as_dates(texts: pl.Series) -> dict[str, pl.Series]:
    """The column as read in each of the formats that suit its first time."""
    texts = texts.str.replace(r"(\d)[Tt_](\d)", "$1 $2").str.replace_all(r",?\s+", " ")
    bare = texts.str.replace_all(r" ?(UTC|GMT)| \(.*\)$", "").str.replace(r"(:\d\d),", "$1.").to_frame("text")
    ways = {date: pl.coalesce(_seconds(pl.col("text"), date + c) for c in clocks) for date, clocks in _FORMATS.items()}
    suited = [found.name for found in bare.drop_nulls().head(1).select(**ways) if found.count()]
    return {date: bare.select(ways[date]).to_series() for date in suited}
