"""A study's two long tables, from text that our export or anyone else made."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

import polars as pl

from evenmatch.core.band import Band
from evenmatch.core.documents import parse_json
from evenmatch.core.errors import InputError, within
from evenmatch.logs import values
from evenmatch.logs.columns import Columns
from evenmatch.logs.players import PLAYER
from evenmatch.logs.table import ORIGIN, columns_of, find, key, numbers, parsed, rows_with, where
from evenmatch.logs.trials import DIFFICULTY, SCORE, TRIAL, difficulties, scores
from evenmatch.research.study import between
from evenmatch.research.study.answers import read_answers
from evenmatch.research.study.design import Design, questionnaire_of
from evenmatch.research.study.export import PILOT_DESIGN
from evenmatch.research.study.names import METHOD, column_of, names, refuse_slips
from evenmatch.research.study.numbering import numbered, session_order, with_sessions

NO_ANSWERS = pl.DataFrame(schema={"participant": str, "method": str, "component": str, "value": float, "session": int})
NOT_CHOSEN = "were not chosen by --where"
NOT_SCORED = "have no scored trial"


@dataclass(frozen=True)
class StudyTables:
    """All that the analysis and the report take, whether it came from files or from a study's database."""

    trials: pl.DataFrame
    """participant, method, session, trial, score, win, finished; perhaps difficulty, lost_focus and abandoned."""
    answers: pl.DataFrame
    """participant, method, session, component, value."""
    simulated: bool
    title: str = "A within-subject study"
    band: Band | None = None
    warnings: tuple[str, ...] = ()
    """For whoever reads the report, so they name nobody."""
    notes: tuple[str, ...] = ()
    """For the researcher alone."""
    design: Design | None = None
    statuses: Mapping[str, int] = field(default_factory=dict)
    """How many of those who enrolled have each status, or have withdrawn, where a database tells."""
    absent: Mapping[str, str] = field(default_factory=dict)
    """Each participant who is in none of the `trials`, with the reason."""
    groups: Mapping[str, str] | None = None
    """In a design between subjects, each participant's method."""


def read_study(
    trials: pl.DataFrame,
    answers: pl.DataFrame | None,
    columns: Columns,
    method: str | None = None,
    trial: str | None = None,
    design: Design | None = None,
) -> StudyTables:
    """Read tables of text, as `logs` gives them. `columns`, `method` and `trial` name their columns, in both.

    A score may be any number, unless `columns` makes it a share. With a `design`, the trials are from its database.
    Raises InputError, with the file and line where there is one, for whatever cannot be read or looks like a slip.
    """
    chosen, answers = _of_one_design(where(trials, columns.where), answers)
    score = column_of(chosen, columns.score, SCORE, "score", "--score-column")
    rows = rows_with(chosen, score)
    if rows.is_empty():
        raise InputError(f"no row has a {score}")
    player = column_of(rows, columns.player, PLAYER, "participant", "--player-column")
    # A table with no column for the method may call it the group.
    usual = METHOD if any(re.fullmatch(METHOD, key(column)) for column in columns_of(rows)) else between.GROUP
    method_column, methods = column_of(rows, method, usual, "method", "--method-column"), dict[str, str]()
    found = pl.DataFrame({"participant": names(rows, player), "method": names(rows, method_column, methods)})
    if trial or found.is_duplicated().any() or find(rows, None, TRIAL, "the trial", "--trial-column"):
        found = found.with_columns(trial=numbers(rows, column_of(rows, trial, TRIAL, "trial", "--trial-column")))
    else:
        found = found.with_columns(trial=1.0)
    counted, notes = numbered(found, rows)
    found = found.with_columns(trial=counted, session=session_order(rows), **_results(rows, score, columns))
    found, notes = with_sessions(found, is_certain=design is not None), [] if design else notes
    known = design["methods"] if design else between.groups(found)
    refuse_slips(found.hstack(rows.select(ORIGIN)), "method", "trial", known)

    passed_over = _people(trials, player) - _people(chosen, player)
    unscored = _people(chosen, player) - set(found["participant"])
    given = NO_ANSWERS
    if answers is not None:
        given, assumed = read_answers(answers, columns.player, method, methods, questionnaire_of(design))
        given, notes = with_sessions(given, is_certain=found["session"].n_unique() > 1), notes + assumed
    is_between = bool(design and "design" in design)
    if not is_between and (design is None or columns.where):
        is_between = between.is_between(found)
    return StudyTables(
        found,
        given.filter(~pl.col("participant").is_in(list(passed_over))),
        simulated=_flags(rows, "simulated", False).any(),
        title=f"A {'between' if is_between else 'within'}-subject study",
        groups=dict(found["participant", "method"].unique().rows()) if is_between else None,
        warnings=() if design or is_between else tuple(between.cautions(found, rows)),
        notes=tuple(notes),
        design=design,
        absent=dict.fromkeys(passed_over, NOT_CHOSEN) | dict.fromkeys(unscored, NOT_SCORED),
    )


def _of_one_design(trials: pl.DataFrame, answers: pl.DataFrame | None) -> tuple[pl.DataFrame, pl.DataFrame | None]:
    """Keep pilots' answers to the design that their trials are of. Raises InputError if those are of several."""
    if PILOT_DESIGN not in trials.columns:
        return trials, answers
    if len(designs := trials[PILOT_DESIGN].unique(maintain_order=True)) > 1:
        raise InputError(
            f"these pilots met {len(designs)} different designs: choose one, as in --where {PILOT_DESIGN}={designs[-1]}"
        )
    if answers is not None and PILOT_DESIGN in answers.columns:
        return trials, answers.filter(pl.col(PILOT_DESIGN).is_in(designs.to_list()))
    return trials, answers


def _results(rows: pl.DataFrame, score_column: str, columns: Columns) -> dict[str, pl.Series]:
    """Read what happened in each trial: the columns of `StudyTables.trials` from the score on."""
    is_share = columns.out_of or columns.right or columns.wrong
    score = scores(rows, score_column, columns) if is_share else numbers(rows, score_column, parse=values.result)
    found = {"score": score, "win": _flags(rows, "win", score == 1), "finished": _flags(rows, "finished", True)}
    if level := find(rows, columns.difficulty, DIFFICULTY, "the difficulty", "--difficulty-column"):
        found["difficulty"] = difficulties(rows, level, columns.levels)
    if {"abandoned", "lost_focus"} <= set(rows.columns) and rows_with(rows, "lost_focus").height:
        found |= {"abandoned": parsed(rows, "abandoned", _abandoned), "lost_focus": _flags(rows, "lost_focus", False)}
    return found


def _flags(rows: pl.DataFrame, name: str, otherwise: pl.Series | bool) -> pl.Series:
    """Read a column of true and false, with `otherwise` for an empty cell or a missing column."""
    cells = numbers(rows, name, parse=values.result) if name in rows.columns else pl.Series([None] * rows.height)
    return (cells.cast(pl.Float64) == 1).fill_null(otherwise)


def _abandoned(text: str | None) -> int:
    """Count what was abandoned before a trial. The memory game lists its boards, and the fight counts its rounds."""
    if text and text.startswith("["):
        return len(parse_json(text.encode(), "is a list that", "is not a whole list"))
    return int(within(values.number(text) or 0, "is a count, which", 0, 10**9))


def _people(table: pl.DataFrame, player: str) -> set[str]:
    return set(names(table.filter(pl.col(player) != ""), player).unique())
