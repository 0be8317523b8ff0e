"""Telling events that a log holds twice from trials that were played twice with the same result."""

import re
from collections.abc import Collection

import polars as pl

from evenmatch.logs.table import columns_of, given, key, place, say

_EVENT_ID = r"(.*\.)?\$?(event|insert|message|row|record|log|entry|attempt|answer|trial)?(id|uid|uuid|guid)"
_TIME = r".*(time|date|stamp|created|received|clock).*|.*at|ts?|when"
_TO_THE_SECOND = r"\d[:h]\d\d[:.]\d\d|^\d{10}|^\d{5}[.,]\d{5}"
_TIES = 0.05
"""How many different trials may share a stamp, as a share of the copies or of the trials, whichever are fewer."""


def copies(rows: pl.DataFrame, players: pl.Series, time: str | None, used: Collection[str]) -> pl.Series:
    """Whether each row is the same as an earlier one in every column, among them one that stamps a single event.

    A stamp is an event's id, or a time to the second, which a player's different trials do not share. So a session's
    start or a question's id is none. `time` is the column of times, if one was named. Those in `used` are no stamps.
    """
    events = rows.select(pl.exclude("^\0.*$"), players.alias("\0player"))
    marks = {name: given(rows, name) for name in columns_of(rows) if name not in used and _may_stamp(rows[name], time)}
    found = pl.repeat(False, rows.height, eager=True)
    if not marks or not (repeats := ~events.hash_rows().is_first_distinct()).any():
        return found
    for name, marked in marks.items():
        distinct = events.select("\0player", name).filter(marked & ~repeats)
        if distinct.height - distinct.n_unique() <= _TIES * min(int((marked & repeats).sum()), distinct.height):
            found |= marked & repeats
    if found.any():
        first = place(rows.filter(found), 0)
        say(f"{found.sum():,} rows are copies of earlier ones, and count once. The first is {first}.")
    return found


def _may_stamp(texts: pl.Series, time: str | None) -> bool:
    if texts.name == time or re.fullmatch(_TIME, key(texts.name)):
        return (texts.str.contains(_TO_THE_SECOND) & ~texts.str.contains("00:00:00")).any()
    return bool(re.fullmatch(_EVENT_ID, key(texts.name)))
