"""A study's two long tables, from text that our export or anyone else made."""

import re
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
from evenmatch.logs.table import columns_of, find, key, numbers, parsed, where
from evenmatch.logs.trials import DIFFICULTY, SCORE, TRIAL, difficulties, scores
from evenmatch.research.study import between
from evenmatch.research.study.answers import NO_ANSWERS, Answers, read_answers
from evenmatch.research.study.export import PILOT_DESIGN
from evenmatch.research.study.names import METHOD, column_of, names, refuse_slips, rows_with
from evenmatch.research.study.numbering import numbered

__all__ = ["NO_ANSWERS", "StudyTables", "read_study"]

NOT_CHOSEN = "were not chosen by --where"
NOT_SCORED = "have no scored trial"
_FEWEST_IN_A_GROUP = 3
"""Between subjects, a method that this many have is no slip for another."""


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
    absent: Mapping[str, str] = field(default_factory=dict)
    """Each participant who is in none of the `trials`, with the reason."""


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


def _method(rows: pl.DataFrame, name: str | None) -> str:
    """A table with no column for the method may call it the group."""
    grouped = not any(re.fullmatch(METHOD, key(column)) for column in columns_of(rows))
    return column_of(rows, name, between.GROUP if grouped else METHOD, "method")


def _groups(found: pl.DataFrame) -> list[str]:
    """The methods that are groups of a design between subjects."""
    if not between.design_between(found):
        return []
    sizes = found.group_by("method").agg(pl.col("participant").n_unique())
    return [method for method, size in sizes.rows() if size >= _FEWEST_IN_A_GROUP]


def _people(table: pl.DataFrame, player: str) -> pl.Series:
    return names(table.filter(pl.col(player) != ""), player).unique(maintain_order=True)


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
    chosen, answers = _of_one_design(where(trials, columns.where), answers)
    score, methods = column_of(chosen, columns.score, SCORE, "score"), dict[str, str]()
    rows = rows_with(chosen, score)
    if rows.is_empty():
        raise InputError(f"no row has a {score}")
    player = column_of(rows, columns.player, PLAYER, "participant")
    found = pl.DataFrame({"participant": names(rows, player), "method": names(rows, _method(rows, method), methods)})
    single = not (trial or found.is_duplicated().any() or find(rows, None, TRIAL, "the trial", "--trial-column"))
    found = found.with_columns(trial=1.0 if single else numbers(rows, column_of(rows, trial, TRIAL, "trial")))
    known = design["methods"] if design else _groups(found)
    counted, notes = numbered(found, rows)
    shares = columns.out_of or columns.right or columns.wrong
    found = found.with_columns(
        trial=counted, score=scores(rows, score, columns) if shares else numbers(rows, score, parse=values.result)
    )
    refuse_slips(found, rows, "method", ["trial"], known)
    absent = dict.fromkeys(_people(trials, player), NOT_CHOSEN) | dict.fromkeys(_people(chosen, player), NOT_SCORED)
    scored = set(found["participant"])
    everyone = found["score"].is_not_null()
    found = found.with_columns(
        win=_flags(rows, "win", found["score"] == 1), finished=_flags(rows, "finished", everyone)
    )
    if level := find(rows, columns.difficulty, DIFFICULTY, "the difficulty", "--difficulty-column"):
        found = found.with_columns(difficulty=difficulties(rows, level, columns.levels))
    if {"abandoned", "lost_focus"} <= set(rows.columns) and rows_with(rows, "lost_focus").height:
        abandoned = parsed(rows, "abandoned", _abandoned)
        found = found.with_columns(abandoned=abandoned, lost_focus=_flags(rows, "lost_focus", ~everyone))
    given = Answers(NO_ANSWERS, [])
    if answers is not None:
        given = read_answers(answers, columns.player, method, methods, design and design["questionnaire"])
    simulated = _flags(rows, "simulated", ~everyone).any()
    return StudyTables(
        found,
        given.table.filter(~pl.col("participant").is_in([one for one in absent if absent[one] == NOT_CHOSEN])),
        simulated,
        warnings=() if design else tuple(between.cautions(found, rows)),
        notes=(*notes, *given.notes),
        design=design,
        absent={person: why for person, why in absent.items() if person not in scored},
    )
