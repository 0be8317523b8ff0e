"""A study's two long tables, from text that our export or anyone else made."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import polars as pl

from evenmatch.core.band import Band
from evenmatch.core.documents import parse_json
from evenmatch.core.errors import InputError, within
from evenmatch.logs import values
from evenmatch.logs.columns import Columns
from evenmatch.logs.players import PLAYER
from evenmatch.logs.table import guessed, named, numbers, parsed, place, where
from evenmatch.logs.trials import DIFFICULTY, SCORE, TRIAL, difficulties, scores
from evenmatch.research.study.answers import NO_ANSWERS, Answers, read_answers
from evenmatch.research.study.export import PILOT_DESIGN
from evenmatch.research.study.names import METHOD, column_of, names, refuse_slips, rows_with

__all__ = ["NO_ANSWERS", "StudyTables", "read_study"]


@dataclass(frozen=True)
class StudyTables:
    trials: pl.DataFrame
    """participant, method, trial, score, win, finished; and perhaps difficulty, abandoned (a count) and lost_focus."""
    answers: pl.DataFrame
    """participant, method, component, value."""
    simulated: bool
    title: str = "A within-subject study"
    band: Band | None = None
    warnings: tuple[str, ...] = ()
    """For whoever reads the report, so they name nobody."""
    notes: tuple[str, ...] = ()
    """For the researcher alone."""
    design: dict[str, Any] | None = None
    statuses: Mapping[str, int] = field(default_factory=dict)
    """How many of those who enrolled have each status, or have withdrawn, where a database tells."""


def _flags(table: pl.DataFrame, name: str, otherwise: pl.Series) -> pl.Series:
    if name not in table.columns:
        return otherwise
    return (numbers(table, name, parse=values.result) == 1).fill_null(otherwise)


def _abandoned(text: str | None) -> int:
    """The memory game lists its boards, and the fight counts its rounds."""
    if text and text.startswith("["):
        return len(parse_json(text.encode(), "is a list that", "is not a whole list"))
    return int(within(values.number(text) or 0, "is a count, which", 0, 10**9))


def _of_one_design(trials: pl.DataFrame, answers: pl.DataFrame | None) -> tuple[pl.DataFrame, pl.DataFrame | None]:
    if PILOT_DESIGN not in trials.columns:
        return trials, answers
    if len(designs := trials[PILOT_DESIGN].unique(maintain_order=True)) > 1:
        raise InputError(
            f"these pilots met {len(designs)} different designs: choose one, as in --where {PILOT_DESIGN}={designs[-1]}"
        )
    if answers is not None and PILOT_DESIGN in answers.columns:
        return trials, answers.filter(pl.col(PILOT_DESIGN).is_in(designs.to_list()))
    return trials, answers


def read_study(
    trials: pl.DataFrame,
    answers: pl.DataFrame | None,
    columns: Columns,
    method: str | None = None,
    trial: str | None = None,
    design: dict[str, Any] | None = None,
) -> StudyTables:
    """A score may be any number, unless `columns` makes it a share. The flags for columns serve both tables.

    With a `design`, the trials are from its database.
    """
    trials, answers = _of_one_design(where(trials, columns.where), answers)
    score, methods = column_of(trials, columns.score, SCORE, "score"), dict[str, str]()
    rows = rows_with(trials, score)
    if rows.is_empty():
        raise InputError(f"no row has a {score}")
    shares = columns.out_of or columns.right or columns.wrong
    found = pl.DataFrame(
        {
            "participant": names(rows, column_of(rows, columns.player, PLAYER, "participant")),
            "method": names(rows, column_of(rows, method, METHOD, "method"), methods),
            "trial": numbers(rows, column_of(rows, trial, TRIAL, "trial")),
            "score": scores(rows, score, columns) if shares else numbers(rows, score, parse=values.result),
        }
    )
    for row in (
        (found.select("participant", "method", "trial").is_duplicated() | found["trial"].is_null()).arg_true().tail(1)
    ):
        raise InputError(f"{place(rows, row)}: each trial of a participant and method needs a number of its own")
    refuse_slips(found, rows, "method", ["trial"], design["methods"] if design else ())
    everyone = found["score"].is_not_null()
    found = found.with_columns(
        win=_flags(rows, "win", found["score"] == 1), finished=_flags(rows, "finished", everyone)
    )
    if (
        level := named(rows, columns.difficulty)
        if columns.difficulty
        else guessed(rows, DIFFICULTY, "the difficulty", "--difficulty-column")
    ):
        found = found.with_columns(difficulty=difficulties(rows, level, columns.levels))
    if {"abandoned", "lost_focus"} <= set(rows.columns) and rows_with(rows, "lost_focus").height:
        abandoned = parsed(rows, "abandoned", _abandoned)
        found = found.with_columns(abandoned=abandoned, lost_focus=_flags(rows, "lost_focus", ~everyone))
    given = Answers(NO_ANSWERS, [])
    if answers is not None:
        given = read_answers(answers, columns.player, method, methods, design and design["questionnaire"])
    simulated = _flags(rows, "simulated", ~everyone).any()
    return StudyTables(found, given.table, simulated, notes=tuple(given.notes), design=design)
