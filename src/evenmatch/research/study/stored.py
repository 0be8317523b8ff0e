"""A study's tables from its database, by way of its export, with what only the database knows."""

import collections
import itertools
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
from evenmatch.research.study.design import Design, questionnaire_of
from evenmatch.research.study.export import PILOT_DESIGN, Export
from evenmatch.research.study.protocol import WITHDRAWN, Protocol
from evenmatch.research.study.tables import StudyTables, read_study

_NEVER_BEGAN = "stopped in the instructions or the practice, or before their first trial"


def _as_text(found: Export, table: str) -> pl.DataFrame | None:
    """Return one of the exported tables as if its file had been read, or None if it has no rows."""
    kept = [name for name in found.columns(table) if name != "data"]
    records = (record | {"participant": record["participant"].strip()} for record in found.records(table))
    if (first := next(records, None)) is None:
        return None
    rows = ({name: as_cell(row.get(name)) for name in kept} for row in itertools.chain([first], records))
    return from_records(((line, 0, row) for line, row in enumerate(rows, 1)), table)


def _warnings(design: Design, people: Sequence[dict[str, Any]], protocol: Protocol) -> list[str]:
    warnings, form = [], questionnaire_of(design)
    if form and not form.validated:
        warnings.append(f"The questionnaire ({form.name}) is not validated.")
    for place, before, after in design.get("corrections", ()):
        warnings.append(f"During the study, the questionnaire's {place} was corrected from “{before}” to “{after}”.")
    if any(ids.is_placeholder(person["participant"], protocol.id_parameter) for person in people):
        warnings.append("An id is a link's placeholder, so it may stand for several people.")
    return warnings


def read_stored(
    protocol: Protocol, db: str | None, pilots: bool, answers: pl.DataFrame | None, columns: Columns
) -> StudyTables:
    """Read a protocol's study from its database, or from `db`. Any `answers` take the place of the stored ones.

    With `pilots`, it reads those who met one design: the latest, unless `columns.where` chooses another.
    """
    with export.stored(protocol, db, pilots) as found:
        played, people = _as_text(found, "trials"), list(found.records("participants"))
        answers = _as_text(found, "answers") if answers is None else answers
    if played is None:
        raise InputError(f"{'no pilot' if pilots else 'nobody'} has played a trial of {protocol.name!r} yet")
    design, enrolled, warnings = found.design, len(people), []
    if pilots:
        number = max(map(int, where(played, columns.where)[PILOT_DESIGN]))
        played, design = played.filter(pl.col(PILOT_DESIGN) == str(number)), found.pilot_designs[number - 1]
        people = [person for person in people if person[PILOT_DESIGN] == number]
        warnings.append("These participants are pilots.")
        if others := enrolled - len(people):
            warnings.append(f"They met design {number}. Pilots who met another are left out: {others}.")
    levels = design["levels"] or ()
    named = [] if all(isinstance(level, int | float) for level in levels) else list(map(str, levels))
    tables = read_study(played, answers, replace(columns, levels=columns.levels or named), design=design)
    known = {person["participant"].strip() for person in people}
    notes = list(tables.notes)
    if strangers := sorted(set(tables.answers["participant"]) - known):
        notes.append(f"Not enrolled, but in the answers: {ids.listed(strangers)}.")
        warnings.append(f"Answers under ids that are not among the participants are left out: {len(strangers)} ids.")
    one_band = design["task"] != "fight" and not any("band" in way for way in design["methods"].values())
    statuses = collections.Counter(person["status"] for person in people)
    return replace(
        tables,
        title=protocol.title,
        band=Band.of(design["band"] or SCORE_BAND) if one_band else None,
        warnings=(*warnings, *_warnings(design, people, protocol)),
        notes=tuple(notes),
        answers=tables.answers.filter(pl.col("participant").is_in(list(known))),
        absent=dict.fromkeys(known - set(tables.trials["participant"]), _NEVER_BEGAN) | dict(tables.absent),
        groups={one["participant"].strip(): one["group"] for one in people} if "design" in design else tables.groups,
        statuses=dict(statuses) | ({} if pilots else {WITHDRAWN: found.withdrawn}),
    )
