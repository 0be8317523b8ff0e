"""From a play log, as a table of text, to its trials."""

import contextlib
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypedDict

import polars as pl

from evenmatch.core.documents import parse_json
from evenmatch.core.errors import InputError, unknown
from evenmatch.core.schema import conform
from evenmatch.logs import values
from evenmatch.logs.columns import Columns
from evenmatch.logs.copies import copies
from evenmatch.logs.players import players_of
from evenmatch.logs.table import FILE, LINE, find, given, key, lacking, named, numbers, parsed, refuse, say, where
from evenmatch.logs.times import times
from evenmatch.logs.writing import unguarded
from evenmatch.runtime.director.director import MOST_SETBACKS

SCORE = r"score|correct|iscorrect|accuracy|acc|cor|result|outcome|success|passed|solved|won|.*\.(corr|response)"
DIFFICULTY = r"difficulty|(difficulty)?level|setsize|(.*\.)?intensity"
TRIAL = r"trial(number|num|no|nr|index)?"
_CELLS = r"cells|indicestarget"
RUN_SCALE, KNOB = "run_scale", "knob:"
_ROW = "\0row"
_SHAPE = (
    "A log needs one row for each answer, such as player,item,score. If this table has a column for each question, "
    "as Moodle's grades do, unpivot it to that long shape"
)


@dataclass(frozen=True)
class Log:
    """A play log's trials, and what it says of the game's scale."""

    trials: pl.DataFrame
    """Sorted by player, each in the order of play. Its columns are:

    - player, score, where each trial came from, and row: its place, from 0, among all the rows of the files as read.
    - What was played: difficulty (a number, or the index of one of `levels`), cells, item, or knob:NAME for each knob.
      A campaign has an item and one of the others.
    - If `Columns` names them, and null where a cell is empty: time (Unix seconds), seconds, cause (a knob's NAME), and
      topic (as text). With setbacks, the score is 1 where there were none.
    - In our own server's log, if `Columns` names no time: stored_at (Unix seconds).
    """
    skipped: int
    """Rows that `where` kept, but that are no trials: they lack a score, a player, or what was played."""
    levels: Sequence[str]
    scale: Sequence[float] | None
    """The game's easiest and hardest difficulty, if the log says."""
    logarithmic: bool
    """Whether the log says that equal steps of its difficulty are equal ratios."""


def read_trials(table: pl.DataFrame, columns: Columns) -> Log:
    """Find the trials in a table of text. Assumptions are noted on stderr, and what is ambiguous raises InputError."""
    columns = columns.checked()
    table = where(table.with_columns(pl.int_range(pl.len()).alias(_ROW)), columns.where)
    table = _with_knobs_apart(table) if RUN_SCALE in table.columns else table
    columns, units = _from_our_server(table, columns) if RUN_SCALE in table.columns else (columns, _Units())
    score = find(table, columns.setbacks or columns.score, SCORE, "the score", "--score-column")
    if score is None:
        raise InputError(f"{lacking(table, 'a score or result', '--score-column')}. {_SHAPE}")
    played = _what_was_played(table, columns)
    used = [score, *played.values(), *([named(table, columns.seconds)] if columns.setbacks and columns.seconds else [])]
    if columns.setbacks and RUN_SCALE not in table.columns:  # To skip such a stretch would lose its time survived.
        refuse(table, score, given(table, used[-1]) & ~given(table, score), "is empty: write 0 where there were none")
    rows = table.filter(*(given(table, name) for name in used))
    if rows.is_empty():
        needed = " and a ".join(map(repr, played.values()))
        raise InputError(f"no row has both a {score!r} and a {needed}: are they of the same task?")
    players = players_of(rows, columns, used)
    is_copy = copies(rows, players, columns.time and named(rows, columns.time), used)
    rows, players = rows.filter(~is_copy), players.filter(~is_copy)
    found = {name: _played(rows, name, column, columns) for name, column in played.items()}
    found |= _beside(rows, columns, [played[name] for name in played if name.startswith(KNOB)])
    if RUN_SCALE in rows.columns and "time" in rows.columns and not columns.time:
        with contextlib.suppress(InputError):  # Nobody asked for these, so they are no reason to refuse the log.
            found["stored_at"] = times(rows, "time", None)
    results = _setbacks(rows, score) if columns.setbacks else {"score": scores(rows, score, columns)}
    trials = rows.select(FILE, LINE, player=players, row=_ROW, **results, **found)
    # A trial with no time stays after the one above it.
    order = pl.col("time").forward_fill().over("player") if columns.time else pl.lit(_order(rows, players))
    trials = trials.sort("player", order, "row").filter(pl.col("player") != "")
    if trials.is_empty():
        raise InputError("no trial has a player: name another column with --player-column, or use --player-per-file")
    if trials.height < rows.height:
        say(f"{rows.height - trials.height} trials name no player, and were skipped.")
    if empty := sorted(set(table[FILE].unique()) - set(rows[FILE].unique())):
        say(f"No new trials were found in {', '.join(empty[:5])}{' and others' * (len(empty) > 5)}.")
    logarithmic = units.get("log", False) and played.get("difficulty") == "difficulty"
    skipped = table.height - int(is_copy.sum()) - trials.height
    return Log(trials, skipped, columns.levels, units.get("scale"), logarithmic)


def _what_was_played(table: pl.DataFrame, columns: Columns) -> dict[str, str]:
    """Return the log's column for each part of what was played, by its name in `Log.trials`."""
    if columns.item:
        has_a_dial = columns.difficulty or columns.knobs or columns.levels
        dial = _what_was_played(table, replace(columns, item=None)) if has_a_dial else {}
        if (item := named(table, columns.item)) in dial.values():
            raise InputError(f"the column {item!r} cannot be both the item and the dial: give --difficulty-column")
        return {"item": item} | dial
    knobs = {KNOB + name: name for name in (named(table, knob) for knob in columns.knobs)}
    if len(knobs) < len(columns.knobs):
        raise InputError("give each --knob-column once")
    if knobs and not (columns.cells or columns.difficulty):
        return knobs
    looks_for_boards = columns.cells or not (columns.difficulty or columns.setbacks)
    if looks_for_boards and (cells := find(table, columns.cells, _CELLS, "the board", "--cells-column")):
        return knobs | {"cells": cells}
    if level := find(table, columns.difficulty, DIFFICULTY, "the difficulty", "--difficulty-column"):
        return knobs | {"difficulty": level}
    raise InputError(f"{lacking(table, 'a difficulty', '--difficulty-column or --item-column')}. {_SHAPE}")


def _played(rows: pl.DataFrame, name: str, column: str, columns: Columns) -> pl.Series:
    if name == "difficulty":
        return difficulties(rows, column, columns.levels)
    if name.startswith(KNOB):
        return numbers(rows, column)
    return parsed(rows, column, values.cells if name == "cells" else unguarded)


def _beside(rows: pl.DataFrame, columns: Columns, knobs: Sequence[str]) -> dict[str, pl.Series]:
    """Read the time, seconds, cause and topic, where `columns` names them. A trial may lack any of these."""
    found = {}
    if columns.time:
        found["time"] = times(rows, named(rows, columns.time), columns.time_format)
    if columns.seconds:
        found["seconds"] = numbers(rows, column := named(rows, columns.seconds))
        refuse(rows, column, found["seconds"] < 0, "is below 0: leave the cell empty where the seconds are not known")
    if columns.topic:
        found["topic"] = parsed(rows, named(rows, columns.topic), unguarded, dtype=pl.String)
    if columns.cause:
        found["cause"] = pl.Series(knobs).gather(_indices(rows, named(rows, columns.cause), "knob", knobs, key))
    return found


def _setbacks(rows: pl.DataFrame, column: str) -> dict[str, pl.Series]:
    counts = numbers(rows, column, ": write how many there were, or true and false", values.result)
    refuse(rows, column, ~counts.is_between(0, MOST_SETBACKS) | (counts % 1 > 0), "is not a count of setbacks")
    return {"score": (counts == 0).cast(pl.Float64), "setbacks": counts}


def _indices(rows: pl.DataFrame, column: str, kind: str, names: Sequence[str], fold: Callable[[str], Any]) -> pl.Series:
    """Which of `names` each cell is, or null for an empty one. `fold` gives what two spellings of a name share."""
    indices = {fold(name): i for i, name in enumerate(names)}

    def index(text: str) -> int | None:
        if (found := indices.get(fold(unguarded(text)))) is None and not values.is_missing(text):
            raise ValueError(f"is an {unknown(kind, text, names)}")
        return found

    return parsed(rows, column, index, dtype=pl.UInt32)


class _Units(TypedDict, total=False):
    scale: list[float]
    levels: list[str | float]
    log: bool
    campaign: bool
    setbacks: bool


def _with_knobs_apart(table: pl.DataFrame) -> pl.DataFrame:
    """Our export has a trial's knobs as JSON in one cell. Give each a column, as our database's records have."""
    if "difficulty" not in table.columns or not table["difficulty"].str.starts_with('{"').all():
        return table
    knobs = parsed(table, "difficulty", lambda text: json.loads(text or "{}"), dtype=pl.Object).to_list()
    names = dict.fromkeys(name for own in knobs for name in own)
    return table.with_columns(
        pl.Series(f"difficulty.{name}", [str(own.get(name, "")) for own in knobs]) for name in names
    )


def _from_our_server(table: pl.DataFrame, columns: Columns) -> tuple[Columns, _Units]:
    """Our own logs say what each run's difficulty means. Runs that differ in that cannot be pooled."""
    kinds = table[RUN_SCALE].drop_nulls().unique(maintain_order=True).to_list()
    if len(kinds) > 1:
        choices = " or ".join(f"--where '{RUN_SCALE}={kind}'" for kind in kinds[:5])
        raise InputError(f"these trials come from runs on different scales: choose with {choices}")
    units: _Units = {}
    if is_task := kinds and kinds[0].startswith("{"):
        source = f"the {RUN_SCALE} in {table[FILE][0]}"
        conform(units := parse_json(kinds[0].encode(), source, f"{source} is not whole JSON"), _Units, source)
    player = None if columns.player_per_file else columns.player or "player"
    if units.get("setbacks"):
        columns = replace(columns, player=player, setbacks="setbacks", seconds="seconds")
    else:
        columns = replace(columns, player=player, score=columns.score or "score")
    if units.get("campaign"):
        columns = replace(columns, item=columns.item or "item")
    if (columns.item and not units.get("campaign")) or columns.knobs:
        return columns, {}
    if units.keys() & {"scale", "levels"} and not columns.cells:
        levels = columns.levels or [str(level) for level in units.get("levels", ())]
        columns = replace(columns, difficulty=columns.difficulty or "difficulty", levels=levels)
    elif is_task and not (columns.cells or columns.difficulty):
        raise InputError("these runs have no scale: give --item-column difficulty, or --knob-column difficulty.NAME")
    return columns, units


def scores(rows: pl.DataFrame, column: str, columns: Columns) -> pl.Series:
    """Read a column of results as scores in 0..1, or null: from numbers, words, counts or codes, as `columns` says."""
    if columns.right or columns.wrong:
        return _decoded(rows, column, columns.right, columns.wrong)
    present = {text.lower() for text in rows[column].unique().head(50) if not values.is_missing(text)}
    if {"w", "l"} <= present <= values.MATCH_LETTERS.keys():
        rows = rows.with_columns(rows[column].str.to_lowercase().replace(values.MATCH_LETTERS))
    counts = numbers(rows, column, ": for coded results, use --right and --wrong", values.result)
    if columns.out_of is None:
        advice = "use --out-of for counts or percentages, or --right and --wrong for codes"
        refuse(rows, column, ~counts.is_between(0, 1 + 1e-9), f"is outside 0..1: {advice}")
        return counts.clip(0, 1)
    is_number = isinstance(total := values.code(columns.out_of), float) and columns.out_of not in rows.columns
    totals = pl.repeat(total, rows.height, eager=True) if is_number else numbers(rows, named(rows, columns.out_of))
    refuse(rows, column, counts.is_not_null() & (totals.fill_null(0) <= 0), "needs an --out-of that is above 0")
    refuse(rows, column, ~(counts / totals).is_between(0, 1 + 1e-9), "is not within 0 and its --out-of")
    return (counts / totals).clip(0, 1)


def _decoded(rows: pl.DataFrame, column: str, right: Sequence[str], wrong: Sequence[str]) -> pl.Series:
    """Read codes as 1 and 0. Given only one of `right` and `wrong`, the column's single other value is the other."""
    codes = {values.code(text): score for texts, score in ((wrong, 0.0), (right, 1.0)) for text in texts}
    if len(codes) < len({*map(values.code, right)}) + len({*map(values.code, wrong)}):
        raise InputError("one value cannot be both --right and --wrong")
    spelled = {text: values.code(text) for text in rows[column].unique() if not values.is_missing(text)}
    present = set(spelled.values())
    if not (right and wrong) and len(others := present - codes.keys()) == 1 and others != present:
        codes[others.pop()] = 0.0 if right else 1.0
    found = parsed(rows, column, lambda text: codes.get(spelled.get(text, "")), dtype=pl.Float64)
    advice = "add it to one, or leave its rows out with --where"
    refuse(rows, column, found.is_null() & given(rows, column), f"is neither --right nor --wrong: {advice}")
    return found


def difficulties(rows: pl.DataFrame, column: str, levels: Sequence[str]) -> pl.Series:
    """Read a column of difficulties: as numbers, or as indices of any named `levels`."""
    if not levels:
        return numbers(rows, column, ". For named levels, list them easiest first, as in --levels easy,normal,hard")
    return _indices(rows, column, "level", levels, values.code).cast(pl.Float64)


def _order(rows: pl.DataFrame, players: pl.Series) -> pl.Series:
    """A trial column, if there is one and no player's numbers repeat; otherwise the order of the rows."""
    with contextlib.suppress(InputError):
        if column := find(rows, None, TRIAL, "the trial", ""):
            order = pl.DataFrame({"player": players, "trial": numbers(rows, column)})
            if order.drop_nulls().n_unique() == rows.height:
                return order["trial"]
    return rows[_ROW]
