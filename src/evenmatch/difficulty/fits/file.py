"""A fit's file: the state of the population that learned a log, and some notes on it."""

import dataclasses
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from evenmatch.core.documents import MOST_JSON_BYTES, JsonFormat, too_large
from evenmatch.core.errors import InputError
from evenmatch.core.files import replace_file
from evenmatch.core.schema import conform
from evenmatch.difficulty.fits import migration
from evenmatch.difficulty.population import states
from evenmatch.difficulty.population.game import LearningGame
from evenmatch.difficulty.retention.habits import Leaving
from evenmatch.difficulty.retention.hazard import TERMS

FORMAT = JsonFormat("fit", 3, "is not a whole fit file: make one from a log with `evenmatch fit`")


@dataclass(frozen=True)
class Notes:
    """What a fit found that its population does not hold."""

    alpha: list[float] | None = None
    """The weights of the memory game's three features, if the log had boards."""
    alpha_intervals: list[list[float]] | None = None
    held_out: dict[str, Any] | None = None
    """The log losses that `held_out.cross_validate` gives."""
    warnings: tuple[str, ...] = ()
    leaving: Leaving | None = None
    """When its players left, if enough did."""


def save_fit(path: Path, game: LearningGame, notes: Notes) -> None:
    """Write the file. Raises InputError, and writes nothing, if it would be too large to open again."""
    fields = dataclasses.asdict(notes) | {"population": states.state_of(game)}
    data = json.dumps(FORMAT.stamped(fields), allow_nan=False).encode()
    if len(data) > MOST_JSON_BYTES:
        raise InputError(f"{too_large(f'the fit {path}', MOST_JSON_BYTES)}. Fit a part of the log, with --where")
    replace_file(path, data)


def notes_of(fields: dict[str, Any], source: object) -> Notes:
    """Return the notes among the `fields` of a fit of any version. `source` names the fit in messages."""
    notes = {field.name: fields[field.name] for field in dataclasses.fields(Notes) if field.name in fields}
    conform(notes, Notes, f"the fit {source}")
    if stored := notes.get("leaving"):
        notes["leaving"] = leaving = Leaving(**stored)
        if len(leaving.weights) != TERMS or leaving.skill_deviation <= 0 or leaving.days_away < 1:
            raise InputError(f"the fit {source} is damaged: its model of leaving is not whole")
    return Notes(**notes)


def game_of(fields: dict[str, Any], source: object, to_simulate: bool = False) -> LearningGame:
    """Return the population among the `fields` of a fit of any version.

    Version 1 has `people` in its place. Version 2 may have both, and then it is its people whom it is `to_simulate`.
    """
    if "people" in fields and (to_simulate or "population" not in fields):
        return migration.game_of_people(fields, f"the fit {source}")
    return states.game_from(fields.get("population"), f"the population in the fit {source}")
