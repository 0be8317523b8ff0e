"""A study's data as tidy tables: one row for each participant, trial, click, item or component."""

from typing import Any

import sqlalchemy as sa

from evenmatch.core.errors import InputError
from evenmatch.research.study.protocol import Protocol
from evenmatch.research.study.questionnaire import components
from evenmatch.store import reading, studies, tables
from evenmatch.store.database import existing_database
from evenmatch.store.studies import Participant

_WHERE = ("participant", "method", "block")
_FROM_OUR_GAMES = ("cells", "shown_ms", "lost_focus", "abandoned")
_TRIAL = ("trial", "difficulty", "score", "win", "finished", *_FROM_OUR_GAMES, "data", "time", "simulated")
COLUMNS = {
    "participants": ("participant", "status", "reached", "order", "enrolled_at", "last_seen", "simulated"),
    "trials": (*_WHERE, *_TRIAL),
    "practice": ("participant", *_TRIAL),
    "clicks": (*_WHERE, "trial", "click", "cell", "right", "ms", "simulated"),
    "items": (*_WHERE, "item", "component", "answer", "value", "simulated"),
    "answers": (*_WHERE, "component", "value", "simulated"),
}


def records(connection: sa.Connection, protocol: Protocol, pilots: bool) -> dict[str, list[dict[str, Any]]]:
    """The rows of each table in `COLUMNS`: of the real participants, or of the `pilots` alone."""
    if studies.stored_design(connection, protocol.name) is None:
        raise InputError(f"it has no study named {protocol.name!r}")
    people = studies.find_participants(connection, protocol.name, pilot=pilots)
    found: dict[str, list[dict[str, Any]]] = {name: [] for name in COLUMNS}
    for person in people:
        times = {"enrolled_at": person.enrolled_at.isoformat(), "last_seen": person.last_seen.isoformat()}
        state = {"status": protocol.status(person), "reached": person.reached, "order": person.order}
        found["participants"].append({"participant": person.participant, "simulated": person.simulated} | state | times)
        _add_blocks(connection, person, found)
    return found


def stored(protocol: Protocol, db: str | None, pilots: bool) -> tuple[dict[str, list[dict[str, Any]]], dict[str, Any]]:
    """The `records`, and the design on record, from the protocol's database or another."""
    with existing_database(db or protocol.db) as connection:
        return records(connection, protocol, pilots), studies.stored_design(connection, protocol.name) or {}


def _add_blocks(connection: sa.Connection, person: Participant, found: dict[str, list[dict[str, Any]]]) -> None:
    for block in person.blocks:
        where: dict[str, Any] = {"participant": person.participant, "method": block.method, "block": block.block}
        where["simulated"] = person.simulated
        found["items"] += [where | answer for answer in block.answers or ()]
        found["answers"] += [where | {"component": c, "value": v} for c, v in components(block.answers or ()).items()]
        for trial in reading.trial_records(connection, tables.runs.c.id == block.run_id):
            score, row = trial["score"], trial | where | {"trial": trial["run_trial"], "finished": block.finished}
            row["win"] = None if score is None else score > 0.5 if trial["game"] == "fight" else score == 1
            if trial["game"] != "task":
                data = dict(trial["data"])
                row |= {name: data.pop(name, None) for name in _FROM_OUR_GAMES}
                for number, click in enumerate(data.pop("clicks", ()), 1):
                    right = click["cell"] in trial["cells"]
                    found["clicks"].append(where | click | {"trial": row["trial"], "click": number, "right": right})
                row["data"] = data or None
            found["trials" if block.block else "practice"].append(row)
