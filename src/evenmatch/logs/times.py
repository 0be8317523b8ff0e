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
_YEAR = 365 * 86_400
_YEAR_2000 = 946_684_800  # Numbers are taken for times in the unit that puts them between this and a year from now.
_NUMBER = r"^'?[-+]?(\d+|\d{1,3}([ ,.'\u00a0\u202f]\d{3})+)([.,]\d+)?([eE][-+]?\d+)?$"
_IN_DIGITS = [f"%{a}{mark}%{b}{mark}%{c}" for mark in "-/." for a, b, c in ("Ymd", "dmY", "mdY", "ymd", "dmy", "mdy")]
_IN_WORDS = ["%d %B %Y", "%B %d %Y", "%d-%B-%Y", "%d-%B-%y"]
_CLOCKS = [" %T%.f", " %T%.f %#z", " %R", " %R %#z", " %I:%M:%S%.f %p", " %I:%M %p", " %Hh%M.%S%.f", ""]
_FORMATS = {day + date: _CLOCKS for day in ("", "%A ") for date in _IN_DIGITS + _IN_WORDS if date[:3] != "%m."}
_FORMATS["%Y%m%d"] = [" %H%M%S%.f", " %H%M%S%.f %#z", " %H%M", *_CLOCKS]
"""Each way to write a date, with the clocks that may follow it. No one puts the month first before a point."""
_ASK = f"write all times alike, and give --time-format, such as '%d/%m/%Y %H:%M' or one of {', '.join(_UNITS)}"


def times(table: pl.DataFrame, column: str, stated: str | None) -> pl.Series:
    """Read a column as Unix seconds, or null. `stated` is a format or a unit; with none, only one may suit it all."""
    texts = table.select(pl.when(given(table, column)).then(table[column])).to_series()
    if not texts.count():
        return texts.cast(pl.Float64)
    if stated in _UNITS or (not stated and texts.str.contains(_NUMBER).all()):
        counts = numbers(table, column)
        readings = {unit: (counts / second - start).round(3) for unit, (second, start) in _UNITS.items()}
        if stated:
            return readings[stated]
        recent = {unit: found.is_between(_YEAR_2000, time.time() + _YEAR) for unit, found in readings.items()}
        if unit := next((unit for unit in _UNITS if recent[unit].sum() >= counts.count() / 2), None):
            # A time in no unit, such as 0, is a clock's mistake, which a population can bear.
            refuse(table, column, pl.DataFrame(recent).drop(unit).sum_horizontal() > 0, f"is not in {unit}: {_ASK}")
            if unit == "spreadsheet":
                say(f"The numbers in {column} were read as a spreadsheet's dates, which count days from 1900.")
            return readings[unit]
    formats = {stated.replace(".%f", "%.f"): [""]} if stated else _FORMATS
    ways = {date: _seconds(date, clocks) for date, clocks in formats.items()}
    cells = (texts if stated else _bare(texts)).to_frame("text")
    try:
        suited = [found.name for found in cells.drop_nulls().head(1).select(**ways) if found.count()]
    except pl.exceptions.PolarsError as error:
        raise InputError(f"--time-format {stated!r} is no format: {str(error).splitlines()[0]}") from None
    readings = {date: cells.lazy().select(ways[date]).collect().to_series() for date in suited}
    best = max(readings.values(), key=pl.Series.count, default=texts.clear(len(texts)))
    fault = (
        f"does not fit {stated!r}" if stated else "is unlike the rest" if suited else "is not a date that we can read"
    )
    refuse(table, column, best.is_null() & texts.is_not_null(), f"{fault}: {_ASK}")
    whole = pl.DataFrame({date: found for date, found in readings.items() if found.count() == best.count()})
    is_unclear = whole.max_horizontal() != whole.min_horizontal()
    refuse(table, column, is_unclear, f"could be {' or '.join(whole.columns)}: {_ASK}")
    return best


def _bare(texts: pl.Series) -> pl.Series:
    """Respell times with single spaces between their parts, and without a zone's name."""
    texts = texts.str.replace(r"(\d)[Tt_](\d)", "$1 $2").str.replace_all(r",?\s+", " ")
    return texts.str.replace_all(r" ?(UTC|GMT)| \(.*\)$", "").str.replace(r"(:\d\d),", "$1.")


def _seconds(date: str, clocks: list[str]) -> pl.Expr:
    """Null where a text is not such a `date` followed by one of the `clocks`. A weekday must be the date's own."""
    text = pl.col("text")
    moment = pl.coalesce(text.str.to_datetime(date + c, time_unit="us", time_zone="UTC", strict=False) for c in clocks)
    # %Y also takes 24, for the year 0024. The year 1 is how .NET writes a time that was never set.
    is_real = (moment.dt.year() >= 1900) | text.str.starts_with("0001-")
    return pl.when(is_real).then(moment.dt.epoch("us") / 1e6).round(6)
