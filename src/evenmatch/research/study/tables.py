"""A study's two long tables, from text that our export or anyone else made."""

import unicodedata
from dataclasses import dataclass, replace

import polars as pl

from evenmatch.core.band import SCORE_BAND, Band
from evenmatch.core.errors import InputError
from evenmatch.logs import values
from evenmatch.logs.columns import Columns
from evenmatch.logs.files import from_records
from evenmatch.logs.table import guessed, lacking, named, numbers, parsed, place, where
from evenmatch.logs.trials import DIFFICULTY, PLAYER, SCORE, TRIAL, difficulties, find, scores
from evenmatch.logs.writing import unguarded
from evenmatch.research.study import export
from evenmatch.research.study.protocol import Protocol

_METHOD = r"method|condition"
NO_ANSWERS = pl.DataFrame(schema={"participant": str, "method": str, "component": str, "value": float})


@dataclass(frozen=True)
class StudyTables:
    trials: pl.DataFrame
    """participant, method, trial, score (null if void), win, finished, and perhaps difficulty."""
    answers: pl.DataFrame
    """participant, method, component, value."""
    simulated: bool
    title: str = "A within-subject study"
    band: Band | None = None
    warnings: tuple[str, ...] = ()


def _column(table: pl.DataFrame, name: str | None, usual: str, what: str) -> str:
    """Our own name for a column wins over other usual ones."""
    flag = {"participant": "--player-column", "component": "that heading", "value": "that heading"}.get(
        what, f"--{what}-column"
    )
    if column := what if name is None and what in table.columns else find(table, name, usual, f"the {what}", flag):
        return column
    raise lacking(table, f"the {what}", flag)


def _names(table: pl.DataFrame, column: str, spellings: dict[str, str] | None = None) -> pl.Series:
    """With `spellings`, names that differ only in case or spacing are spelled as they first were."""

    def name(text: str | None) -> str:
        if not text:
            raise ValueError("is empty, in a row that has a result")
        key = " ".join(unicodedata.normalize("NFKC", text).casefold().split())
        return unguarded(text) if spellings is None else spellings.setdefault(key, unguarded(text))

    return pl.Series(parsed(table, column, name), dtype=pl.String)


def _flags(table: pl.DataFrame, name: str, otherwise: pl.Series) -> pl.Series:
    if name not in table.columns:
        return otherwise
    return (numbers(table, name, parse=values.result) == 1).fill_null(otherwise)


def _with(table: pl.DataFrame, column: str) -> pl.DataFrame:
    """The rows that have a value there."""
    return table.filter(~pl.Series(parsed(table, column, values.is_missing), dtype=pl.Boolean))


def read_study(
    trials: pl.DataFrame, answers: pl.DataFrame | None, columns: Columns, method: str | None, trial: str | None
) -> StudyTables:
    """A score may be any number, unless `columns` makes it a share. The flags for columns serve both tables."""
    trials, methods = where(trials, columns.where), dict[str, str]()
    score = _column(trials, columns.score, SCORE, "score")
    rows = _with(trials, score)
    if rows.is_empty():
        raise InputError(f"no row has a {score}")
    shares = columns.out_of or columns.right or columns.wrong
    found = pl.DataFrame(
        {
            "participant": _names(rows, _column(rows, columns.player, PLAYER, "participant")),
            "method": _names(rows, _column(rows, method, _METHOD, "method"), methods),
            "trial": numbers(rows, _column(rows, trial, TRIAL, "trial")),
            "score": scores(rows, score, columns) if shares else numbers(rows, score, parse=values.result),
        }
    )
    for row in (
        (found.select("participant", "method", "trial").is_duplicated() | found["trial"].is_null()).arg_true().tail(1)
    ):
        raise InputError(f"{place(rows, row)}: each trial of a participant and method needs a number of its own")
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
    simulated = _flags(rows, "simulated", ~everyone).any()
    return StudyTables(found, _answers(answers, columns, method, methods), simulated)


def read_stored(
    protocol: Protocol, db: str | None, pilots: bool, answers: pl.DataFrame | None, columns: Columns
) -> StudyTables:
    """From a study's database, by way of its export. `answers` take the place of the stored ones."""
    found, design = export.stored(protocol, db, pilots)
    if not found["trials"]:
        raise InputError(f"{'no pilot' if pilots else 'nobody'} has played a trial of {protocol.name!r} yet")

    def text(table: str) -> pl.DataFrame:
        kept = [name for name in export.COLUMNS[table] if name != "data"]
        return from_records(
            ((i, 0, {name: row[name] for name in kept}) for i, row in enumerate(found[table], 1)), table
        )

    answers = text("answers") if answers is None and found["answers"] else answers
    levels = [
        str(level) for level in design["levels"] or () if not all(isinstance(x, int | float) for x in design["levels"])
    ]
    tables = read_study(text("trials"), answers, replace(columns, levels=columns.levels or levels), None, None)
    questions, warnings = design["questionnaire"], ["These participants are pilots."] * pilots
    if questions and not questions["validated"]:
        warnings.append(f"The questionnaire ({questions['name']}) is not validated.")
    if silent := [
        row["participant"] for row in found["participants"] if row["participant"] not in tables.trials["participant"]
    ]:
        warnings.append(f"Enrolled, but in no test, for lack of a scored trial: {', '.join(silent)}.")
    one_band = design["task"] != "fight" and not any("band" in way for way in design["methods"].values())
    band = Band.of(design["band"] or SCORE_BAND) if one_band else None
    return replace(tables, title=protocol.title, band=band, warnings=tuple(warnings))


def _answers(table: pl.DataFrame | None, columns: Columns, method: str | None, methods: dict[str, str]) -> pl.DataFrame:
    if table is None:
        return NO_ANSWERS
    value = _column(table, None, "value|rating", "value")
    rows = _with(table, value)
    player, method = (name if name in rows.columns else None for name in (columns.player, method))
    return pl.DataFrame(
        {
            "participant": _names(rows, _column(rows, player, PLAYER, "participant")),
            "method": _names(rows, _column(rows, method, _METHOD, "method"), methods),
            "component": _names(rows, _column(rows, None, "component|subscale", "component"), {}),
            "value": numbers(rows, value),
        }
    )
