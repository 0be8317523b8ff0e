"""From a column of times, as programs and spreadsheets write them, to Unix seconds. With no zone, a time is in UTC."""

import contextlib
import functools
import re
from datetime import UTC, datetime

import polars as pl
from dateutil import parser

from evenmatch.core.errors import InputError
from evenmatch.logs import values
from evenmatch.logs.table import given, numbers, parsed, place

_ADVICE = "write it as in 2024-03-25 14:30, or as Unix seconds"
_NUMBER = r"^'?[-+]?(\d+|\d{1,3}([ ,.'\u00a0\u202f]\d{3})+)([.,]\d+)?([eE][-+]?\d+)?$"
_COMPACT_DATE = r"^(19|20)\d\d(0[1-9]|1[0-2])[0-3]\d$"
_YEAR_LAST = r"^(\d\d?)[/-](\d\d?)[/-]\d\d"
_CLOCK = re.compile(
    r"(?:(?<=\d)t|[ ,_])(?P<hour>\d\d?)[:h](?P<minute>[0-5]\d)(?:[:.](?P<second>[0-6]\d(?:[.,]\d+)?))?"
    r" ?(?:(?P<half>[ap])\.?m\.?)? ?(?:z|utc|gmt)?(?:(?P<zone>[-+]\d\d?):?(?P<past>\d\d)?)?(?: \([^()]*\))?$"
)
_DEFAULTS = datetime(2000, 1, 1), datetime(2004, 3, 3)
_DAY, _SPREADSHEET_EPOCH = 86_400, 25_569
_SPREADSHEET_DAYS = 36_526, 55_153
"""The years 2000 to 2050, in the days from 1900 by which a spreadsheet counts."""


def times(table: pl.DataFrame, column: str) -> tuple[pl.Series, list[str]]:
    """The times, null where a cell is empty; and a note if their unit had to be assumed."""
    texts = table[column].filter(given(table, column))
    if texts.str.contains(_NUMBER).all() and not texts.str.contains(_COMPACT_DATE).all():
        return _from_numbers(numbers(table, column), column)
    day = functools.cache(functools.partial(_day, day_first=_day_first(table, column)))

    def moment(text: str) -> float | None:
        if values.is_missing(text):
            return None
        if text.isdecimal() and len(text) != 8:
            raise ValueError("is a number, among dates")
        with contextlib.suppress(ValueError):
            found = datetime.fromisoformat(text)
            return (found if found.tzinfo else found.replace(tzinfo=UTC)).timestamp()
        text = " ".join(text.casefold().split())
        clock = _CLOCK.search(text)
        return day(text[: clock.start()]) + _since_midnight(clock) if clock else day(text)

    return parsed(table, column, moment, f": {_ADVICE}", pl.Float64), []


def _from_numbers(counts: pl.Series, column: str) -> tuple[pl.Series, list[str]]:
    if counts.is_between(*_SPREADSHEET_DAYS).all():
        note = f"The numbers in {column} were read as a spreadsheet's dates, which count days from 1900."
        return ((counts - _SPREADSHEET_EPOCH) * _DAY).round(3), [note]
    # As seconds, 1e11 is in the year 5138; as milliseconds, in 1973. So too for micro- and nanoseconds.
    steps = sum((counts.abs() >= least).cast(pl.Float64) for least in (1e11, 1e14, 1e17))
    note = f"The numbers in {column} are too small for dates, and were read as seconds."
    return counts / 1000.0**steps, [note] * (counts < 1e8).all()


def _day_first(table: pl.DataFrame, column: str) -> bool:
    """Of dates such as 03/04/2024. One with a number above 12 settles it for the column."""
    first, second = table[column].str.extract_groups(_YEAR_LAST).struct.unnest().cast(pl.Int8, strict=False)
    day_first, month_first = (first > 12).arg_true(), (second > 12).arg_true()
    if len(day_first) and len(month_first):
        one, other = (f"{table[column][rows[0]]!r} ({place(table, rows[0])})" for rows in (day_first, month_first))
        raise InputError(f"{column} has the day first in {one}, but the month first in {other}: write all alike")
    for row in (first != second).arg_true().head(0 if len(day_first) or len(month_first) else 1):
        raise InputError(
            f"{place(table, row)}: {column} {table[column][row]!r} could have the day or the month first, and no "
            f"date in the column tells which: {_ADVICE}"
        )
    return len(day_first) > 0


def _day(text: str, day_first: bool) -> float:
    """When a date starts. One that is written with points has the day first everywhere."""
    year_first = bool(re.match(r"\d{4}", text))
    day_first = not year_first and (day_first or bool(re.match(r"\d\d?\.", text)))
    # What the text leaves out comes from the default, so two defaults agree only on a whole date.
    with contextlib.suppress(OverflowError, ValueError):
        first, second = (parser.parse(text, default=d, dayfirst=day_first, ignoretz=True) for d in _DEFAULTS)
        if first == second and ":" not in text:
            return first.replace(tzinfo=UTC).timestamp()
    raise ValueError("is not a date or time that we can read")


def _since_midnight(clock: re.Match[str]) -> float:
    hour, zone = int(clock["hour"]), clock["zone"] or "+0"
    if hour > (12 if clock["half"] else 24):
        raise ValueError("has no such hour")
    hour = hour % 12 + 12 * (clock["half"] == "p") if clock["half"] else hour
    minutes = 60 * (hour - int(zone)) + int(clock["minute"]) - int(zone[0] + (clock["past"] or "0"))
    return 60 * minutes + float((clock["second"] or "0").replace(",", "."))
