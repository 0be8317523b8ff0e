"""A study's data as tidy tables: one row for each participant, trial, click, item or component."""

from typing import Any, NamedTuple

import sqlalchemy as sa

from evenmatch.core.errors import InputError
from evenmatch.logs.writing import as_csv
from evenmatch.research.study import ids
from evenmatch.research.study.design import Design
from evenmatch.research.study.protocol import Protocol
from evenmatch.research.study.questionnaire import components
from evenmatch.store import reading, studies, tables
from evenmatch.store.database import existing_database
from evenmatch.store.studies import Participant

_WHERE = ("participant", "method", "block")
_FROM_OUR_GAMES = ("cells", "shown_ms", "lost_focus", "abandoned")
_TRIAL = ("trial", "difficulty", "score", "win", "finished", *_FROM_OUR_GAMES, "data", "time", "simulated")
COLUMNS = {
    "participants": ("participant", "status", "reached", "order", "enrolled_at", "last_seen", "simulated", "link"),
    "trials": (*_WHERE, *_TRIAL),
    "practice": ("participant", *_TRIAL),
    "clicks": (*_WHERE, "trial", "click", "cell", "right", "ms", "simulated"),
    "items": (*_WHERE, "item", "component", "answer", "value", "simulated"),
    "answers": (*_WHERE, "component", "value", "simulated"),
}
PILOT_DESIGN = "pilot_design"
"""One more column in the pilots' tables. It numbers, from 1, the designs that they met."""

Records = dict[str, list[dict[str, Any]]]


class Export(NamedTuple):
    records: Records
    """The rows of each table in `COLUMNS`."""
    design: Design
    pilot_designs: list[Design]
    withdrawn: int

    def columns(self, table: str) -> tuple[str, ...]:
        return (*COLUMNS[table], *[PILOT_DESIGN] * bool(self.pilot_designs))

    def as_csv(self, table: str) -> bytes:
        return as_csv(self.columns(table), self.records[table])


def _design_met(pilot: Participant, design: Design) -> Design:
    """0.1 kept no pilot's design, so of such a pilot only the methods and their length are known."""
    methods = {name: design["methods"].get(name, {}) for name in sorted(pilot.order)}
    return pilot.design or design | {"methods": methods, "trials": pilot.blocks[-1].length}


def read(connection: sa.Connection, protocol: Protocol, pilots: bool) -> Export:
    """Of the real participants, or of the `pilots` alone."""
    if (design := studies.stored_design(connection, protocol.name)) is None:
        raise InputError(f"it has no study named {protocol.name!r}")
    people = studies.find_participants(connection, protocol.name, pilot=pilots)
    found = Export({name: [] for name in COLUMNS}, design, [], studies.count_withdrawals(connection, protocol.name))
    for person, name in zip(people, ids.distinct([person.participant for person in people]), strict=True):
        who: dict[str, Any] = {"participant": name, "simulated": person.simulated}
        if pilots:
            if (met := _design_met(person, design)) not in found.pilot_designs:
                found.pilot_designs.append(met)
            who[PILOT_DESIGN] = found.pilot_designs.index(met) + 1
        times = {"enrolled_at": person.enrolled_at.isoformat(), "last_seen": person.last_seen.isoformat()}
        state = {"status": protocol.status(person), "reached": person.reached, "order": person.order}
        found.records["participants"].append(who | state | times | {"link": person.link})
        _add_blocks(connection, person, who, found.records)
    return found


def stored(protocol: Protocol, db: str | None, pilots: bool) -> Export:
    """From the protocol's database, or another."""
    with existing_database(db or protocol.db) as connection:
        return read(connection, protocol, pilots)


def _add_blocks(connection: sa.Connection, person: Participant, who: dict[str, Any], found: Records) -> None:
    for block in person.blocks:
        where = who | {"method": block.method, "block": block.block}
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
