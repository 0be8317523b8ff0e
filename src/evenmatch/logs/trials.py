"""From a play log, as a table of text, to its trials."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import polars as pl

from evenmatch.core.errors import InputError, unknown
from evenmatch.logs import values
from evenmatch.logs.columns import Columns
from evenmatch.logs.files import FILE, LINE, PART
from evenmatch.logs.table import guessed, lacking, named, numbers, parsed, place, where
from evenmatch.logs.writing import unguarded

PLAYER = r"(player|participant|subject|subj|sub|user|person|student|patient|worker)(id|name|code)?|prolificpid|pid"
SCORE = r"score|correct|iscorrect|accuracy|acc|cor|result|outcome|success|passed|won|.*\.(corr|response)"
DIFFICULTY = r"difficulty|(difficulty)?level|setsize|(.*\.)?intensity"
TRIAL = r"trial(number|num|no|nr|index)?"
_CELLS = r"cells|indicestarget"
RUN_SCALE = "run_scale"


@dataclass(frozen=True)
class Log:
    trials: pl.DataFrame
    """Columns player, score, difficulty (a number, or the index of one of `levels`), cells, and where each
    row came from. Either difficulty or cells may be absent. Sorted by player, each in the order of play."""
    skipped: int
    """Rows that `where` kept, but that are no trials: they lack a score, a difficulty or a player."""
    notes: list[str]
    levels: Sequence[str]
    scale: tuple[float, float] | None
    """The game's easiest and hardest difficulty, if the log says."""


def read_trials(table: pl.DataFrame, columns: Columns) -> Log:
    table, notes = where(table, columns.where), []
    columns, scale = _from_our_server(table, columns) if RUN_SCALE in table.columns else (columns, None)
    score = find(table, columns.score, SCORE, "the score", "--score-column")
    if score is None:
        raise lacking(table, "a score or result", "--score-column")
    looks_for_boards = columns.cells or not columns.difficulty
    cells = find(table, columns.cells, _CELLS, "the board", "--cells-column") if looks_for_boards else None
    level = None if cells else find(table, columns.difficulty, DIFFICULTY, "the difficulty", "--difficulty-column")
    if not (cells or level):
        raise lacking(table, "a difficulty", "--difficulty-column")
    given = [
        ~pl.Series(parsed(table, name, values.is_missing), dtype=pl.Boolean) for name in (score, cells or level) if name
    ]
    rows = table.filter(*given)
    if rows.is_empty():
        raise InputError(f"no row has both a {score!r} and a {cells or level!r}: are they of the same task?")
    players, note = _players(rows, columns)
    found = {"player": players, "score": scores(rows, score, columns), FILE: rows[FILE], LINE: rows[LINE]}
    if cells:
        found["cells"] = pl.Series(parsed(rows, cells, values.cells))
    elif level:
        found["difficulty"] = difficulties(rows, level, columns.levels)
    trials = pl.DataFrame(found).with_columns(order=_order(rows, players)).filter(pl.col("player") != "")
    if trials.is_empty():
        raise InputError("no trial has a player: name another column with --player-column, or use --player-per-file")
    if trials.height < rows.height:
        notes.append(f"{rows.height - trials.height} trials name no player, and were skipped.")
    if empty := sorted(set(table[FILE]) - set(trials[FILE])):
        notes.append(f"No trials were found in {', '.join(empty[:5])}{' and others' * (len(empty) > 5)}.")
    return Log(
        trials.sort("player", "order").drop("order"),
        table.height - trials.height,
        [*note, *notes],
        columns.levels,
        scale,
    )


def _from_our_server(table: pl.DataFrame, columns: Columns) -> tuple[Columns, Any]:
    """Our own logs say what each run's difficulty means. Runs that differ in that cannot be pooled."""
    kinds = table[RUN_SCALE].drop_nulls().unique(maintain_order=True).to_list()
    if len(kinds) > 1:
        choices = " or ".join(f"--where '{RUN_SCALE}={kind}'" for kind in kinds[:5])
        raise InputError(f"these trials come from runs on different scales: choose with {choices}")
    units = parsed(table.head(1), RUN_SCALE, lambda kind: json.loads(kind) if (kind or "").startswith("{") else {})[0]
    player = None if columns.player_per_file else columns.player or "player"
    columns = replace(columns, player=player, score=columns.score or "score")
    if units and not columns.cells:
        levels = columns.levels or [str(level) for level in units.get("levels", ())]
        columns = replace(columns, difficulty=columns.difficulty or "difficulty", levels=levels)
    elif not columns.difficulty:
        columns = replace(columns, cells=columns.cells or "cells")
    return columns, units.get("scale")


def find(table: pl.DataFrame, name: str | None, usual: str, what: str, flag: str) -> str | None:
    return guessed(table, usual, what, flag) if name is None else named(table, name)


def _players(rows: pl.DataFrame, columns: Columns) -> tuple[pl.Series, list[str]]:
    """Each row's player, and a note if that had to be assumed."""
    if columns.player_per_file and columns.player:
        raise InputError("give either --player-column or --player-per-file, not both")
    column = None if columns.player_per_file else find(rows, columns.player, PLAYER, "the player", "--player-column")
    if column:
        return pl.Series(parsed(rows, column, lambda text: unguarded(text or ""))), []
    several = pl.col(PART).n_unique().over(FILE) > 1
    name = pl.when(several).then(pl.col(FILE) + ", line " + pl.col(LINE) + ", array " + pl.col(PART)).otherwise(FILE)
    note = (
        "No column names the player, so each file or JSON array counts as one. If that is wrong, use --player-column."
    )
    return rows.select(name).to_series(), [] if columns.player_per_file else [note]


def scores(rows: pl.DataFrame, column: str, columns: Columns) -> pl.Series:
    """The scores in 0..1, or null."""
    if columns.right or columns.wrong:
        if columns.out_of:
            raise InputError("give either --out-of, for counts, or --right and --wrong, for codes")
        return _decoded(rows, column, columns.right, columns.wrong)
    counts = numbers(rows, column, ": for coded results, use --right and --wrong", values.result)
    shares = counts if columns.out_of is None else counts / _totals(rows, columns.out_of, counts)
    for row in (~shares.is_between(0, 1 + 1e-9)).arg_true().head(1):
        advice = "is not within 0 and its --out-of" if columns.out_of else "is outside 0..1"
        advice += "" if columns.out_of else ": use --out-of for counts or percentages, or --right and --wrong for codes"
        raise InputError(f"{place(rows, row)}: {column} {rows[column][row]!r} {advice}")
    return shares.clip(0, 1)


def _totals(rows: pl.DataFrame, out_of: str, counts: pl.Series) -> pl.Series | float:
    if isinstance(total := values.code(out_of), float) and out_of not in rows.columns:
        if total <= 0:
            raise InputError(f"--out-of must be above 0, not {out_of}")
        return total
    totals = numbers(rows, named(rows, out_of))
    for row in (counts.is_not_null() & (totals.fill_null(0) <= 0)).arg_true().head(1):
        raise InputError(f"{place(rows, row)}: {out_of} must be above 0, since the score is out of it")
    return totals


def _decoded(rows: pl.DataFrame, column: str, right: Sequence[str], wrong: Sequence[str]) -> pl.Series:
    """Given only one of `right` and `wrong`, the column's single other value is the other."""
    codes = {values.code(text): score for texts, score in ((wrong, 0.0), (right, 1.0)) for text in texts}
    if len(codes) < len({*map(values.code, right)}) + len({*map(values.code, wrong)}):
        raise InputError("one value cannot be both --right and --wrong")
    present = {values.code(text) for text in rows[column].unique() if not values.is_missing(text)}
    if not (right and wrong) and len(others := present - codes.keys()) == 1 and others != present:
        codes[others.pop()] = 0.0 if right else 1.0

    def decode(text: str) -> float | None:
        if not values.is_missing(text) and values.code(text) not in codes:
            raise ValueError("is neither --right nor --wrong: add it to one, or leave its rows out with --where")
        return None if values.is_missing(text) else codes[values.code(text)]

    return pl.Series(parsed(rows, column, decode), dtype=pl.Float64)


def difficulties(rows: pl.DataFrame, column: str, levels: Sequence[str]) -> pl.Series:
    if not levels:
        return numbers(rows, column, ". For named levels, list them easiest first, as in --levels easy,normal,hard")
    indices = {values.code(level): float(i) for i, level in enumerate(levels)}

    def index(text: str | None) -> float | None:
        if not text:
            return None
        text = unguarded(text)
        if values.code(text) not in indices:
            raise ValueError(f"is an {unknown('level', text, levels)}")
        return indices[values.code(text)]

    return pl.Series(parsed(rows, column, index), dtype=pl.Float64)


def _order(rows: pl.DataFrame, players: pl.Series) -> pl.Series:
    """A trial column, if there is one and no player's numbers repeat; otherwise the order of the rows."""
    try:
        column = guessed(rows, TRIAL, "the trial", "")
        trial = numbers(rows, column) if column else None
    except InputError:
        trial = None
    if trial is None or trial.has_nulls() or pl.DataFrame({"player": players, "trial": trial}).is_duplicated().any():
        return pl.int_range(rows.height, eager=True)
    return trial
