"""A study's tables from its database, by way of its export, with what only the database knows."""

import collections
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import polars as pl

from evenmatch.core.band import SCORE_BAND, Band
from evenmatch.core.errors import InputError
from evenmatch.logs.columns import Columns
from evenmatch.logs.records import from_records
from evenmatch.logs.table import where
from evenmatch.logs.writing import as_cell
from evenmatch.research.study import export, ids
from evenmatch.research.study.design import Design
from evenmatch.research.study.export import PILOT_DESIGN, Export
from evenmatch.research.study.protocol import WITHDRAWN, Protocol
from evenmatch.research.study.tables import StudyTables, read_study


def _as_text(found: Export, table: str) -> pl.DataFrame:
    kept = [name for name in found.columns(table) if name != "data"]
    rows = ({name: as_cell(row.get(name)) for name in kept} for row in found.records[table])
    return from_records(((line, 0, row) for line, row in enumerate(rows, 1)), table)


def _warnings(design: Design, people: Sequence[dict[str, Any]], protocol: Protocol) -> list[str]:
    warnings, questions = [], design["questionnaire"]
    if questions and not questions["validated"]:
        warnings.append(f"The questionnaire ({questions['name']}) is not validated.")
    for place, before, after in design.get("corrections", ()):
        warnings.append(f"During the study, the questionnaire's {place} was corrected from “{before}” to “{after}”.")
    if any(ids.is_placeholder(person["participant"], protocol.id_parameter) for person in people):
        warnings.append("An id is a link's placeholder, so it may stand for several people.")
    return warnings


def read_stored(
    protocol: Protocol, db: str | None, pilots: bool, answers: pl.DataFrame | None, columns: Columns
) -> StudyTables:
    """`answers` take the place of the stored ones. Of `pilots`, those of one design: the latest, unless chosen."""
    found = export.stored(protocol, db, pilots)
    if not found.records["trials"]:
        raise InputError(f"{'no pilot' if pilots else 'nobody'} has played a trial of {protocol.name!r} yet")
    trials, people = where(_as_text(found, "trials"), columns.where), found.records["participants"]
    design, warnings = found.design, []
    if pilots:
        number = max(map(int, trials[PILOT_DESIGN]))
        trials, design = trials.filter(pl.col(PILOT_DESIGN) == str(number)), found.pilot_designs[number - 1]
        people = [person for person in people if person[PILOT_DESIGN] == number]
        warnings.append("These participants are pilots.")
        if others := len(found.records["participants"]) - len(people):
            warnings.append(f"They met design {number}. Pilots who met another are left out: {others}.")
    if answers is None and found.records["answers"]:
        answers = _as_text(found, "answers")
    levels = design["levels"] or ()
    named = [] if all(isinstance(level, int | float) for level in levels) else list(map(str, levels))
    tables = read_study(trials, answers, replace(columns, where=(), levels=columns.levels or named), design=design)
    scored = set(tables.trials["participant"])
    silent = [person["participant"] for person in people if person["participant"].strip() not in scored]
    notes = [f"Enrolled, but in no test, for lack of a scored trial: {ids.listed(silent)}."] * bool(silent)
    one_band = design["task"] != "fight" and not any("band" in way for way in design["methods"].values())
    statuses = collections.Counter(person["status"] for person in people)
    return replace(
        tables,
        title=protocol.title,
        band=Band.of(design["band"] or SCORE_BAND) if one_band else None,
        warnings=(*warnings, *_warnings(design, people, protocol)),
        notes=(*tables.notes, *notes),
        statuses=dict(statuses) | ({} if pilots else {WITHDRAWN: found.withdrawn}),
    )
