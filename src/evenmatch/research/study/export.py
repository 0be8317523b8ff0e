"""A study's data as tidy tables: one row for each participant, trial, click, item or component."""

import contextlib
from collections.abc import Iterator
from typing import Any

from evenmatch.core.errors import InputError
from evenmatch.logs.writing import csv_parts
from evenmatch.research.study import ids
from evenmatch.research.study.design import Design
from evenmatch.research.study.protocol import Protocol
from evenmatch.research.study.questionnaire import components
from evenmatch.store import reading, studies, tables
from evenmatch.store.database import existing_database
from evenmatch.store.paging import View
from evenmatch.store.studies import Block, Participant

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

Record = dict[str, Any]


class Export:
    """The tables of a study's real participants, or of its `pilots` alone.

    Rows are read as they are asked for, a person at a time, so memory does not grow with their trials or answers.
    """

    def __init__(self, view: View, protocol: Protocol, pilots: bool) -> None:
        self._view, self._protocol = view, protocol
        with view() as connection:
            if (design := studies.stored_design(connection, protocol.name)) is None:
                raise InputError(f"it has no study named {protocol.name!r}")
            enrolled = studies.ids_by_key(connection, protocol.name, pilots)
            self.design, self.withdrawn = design, studies.count_withdrawals(connection, protocol.name)
        self._ids = dict(zip(enrolled, ids.distinct([*enrolled.values()]), strict=True))
        self.written = dict.fromkeys(COLUMNS, 0)
        self.pilot_designs: list[Design] = []
        for pilot in self._people() if pilots else ():
            if (met := _design_met(pilot, design)) not in self.pilot_designs:
                self.pilot_designs.append(met)

    def _people(self) -> Iterator[Participant]:
        """Yield each participant, read only when asked for. Whoever has withdrawn meanwhile is passed over."""
        for key in self._ids:
            with self._view() as connection:
                found = studies.find_participants(connection, self._protocol.name, key=key)
            yield from found

    def columns(self, table: str) -> tuple[str, ...]:
        """Those of `COLUMNS`, and any that the design calls for."""
        designs = self.pilot_designs or [self.design]
        is_yoked = any("yoked_to" in way for design in designs for way in design["methods"].values())
        called_for = {
            "group": table == "participants" and any("design" in design for design in designs),
            "session": "block" in COLUMNS[table] and any("sessions" in design for design in designs),
            "partner": table == "trials" and is_yoked,
            PILOT_DESIGN: bool(self.pilot_designs),
        }
        return (*COLUMNS[table], *(name for name, wanted in called_for.items() if wanted))

    def records(self, table: str) -> Iterator[Record]:
        """The rows of one of the tables in `COLUMNS`."""
        for person in self._people():
            who: Record = {"participant": self._ids[person.key], "simulated": person.simulated}
            if person.pilot:
                who[PILOT_DESIGN] = self.pilot_designs.index(_design_met(person, self.design)) + 1
            if table == "participants":
                times = {"enrolled_at": person.enrolled_at.isoformat(), "last_seen": person.last_seen.isoformat()}
                state = {"status": self._protocol.status(person), "reached": person.reached, "order": person.order}
                yield who | state | times | {"link": person.link, "group": person.order[0]}
                continue
            for block in person.blocks:
                where = who | {"method": block.method, "block": block.block, "finished": block.finished}
                where |= {"session": block.session, "partner": self._partner(block)}
                yield from (row | where for row in self._of_a_block(block, table))

    def _partner(self, block: Block) -> str | None:
        """Return the id of the person whose difficulties a block replays, unless they have withdrawn."""
        if not block.partner:
            return None
        with self._view() as connection:
            return self._ids.get(studies.key_of_run(connection, block.partner) or "")

    def _of_a_block(self, block: Block, table: str) -> Iterator[Record]:
        if table == "items":
            yield from block.answers or ()
        elif table == "answers":
            yield from ({"component": c, "value": v} for c, v in components(block.answers or ()).items())
        elif table in ("clicks", "trials" if block.block else "practice"):
            for page in reading.trial_pages(self._view, tables.runs.c.id == block.run_id):
                for trial in page:
                    yield from _clicks(trial) if table == "clicks" else [_trial(trial)]

    def as_csv(self, table: str) -> Iterator[bytes]:
        """Yield a table's file in parts. Once they have all been taken, `written` has its number of rows."""

        def counted() -> Iterator[Record]:
            for count, record in enumerate(self.records(table), 1):
                self.written[table] = count
                yield record

        return csv_parts(self.columns(table), counted())


def _design_met(pilot: Participant, design: Design) -> Design:
    """Return the design that a pilot met. 0.1 kept none, so there only the methods and their length are known."""
    methods = {name: design["methods"].get(name, {}) for name in sorted(pilot.order)}
    return pilot.design or design | {"methods": methods, "trials": pilot.blocks[-1].length}


def _trial(trial: Record) -> Record:
    score, row = trial["score"], trial | {"trial": trial["run_trial"]}
    if score is not None:
        row["win"] = score > 0.5 if trial["game"] == "fight" else score == 1
    if trial["game"] != "task":
        rest = {name: value for name, value in trial["data"].items() if name not in (*_FROM_OUR_GAMES, "clicks")}
        row |= {name: trial["data"].get(name) for name in _FROM_OUR_GAMES} | {"data": rest or None}
    return row


def _clicks(trial: Record) -> Iterator[Record]:
    for number, click in enumerate(trial["data"].get("clicks", ()) if trial["game"] != "task" else (), 1):
        yield click | {"trial": trial["run_trial"], "click": number, "right": click["cell"] in trial["cells"]}


@contextlib.contextmanager
def stored(protocol: Protocol, db: str | None, pilots: bool) -> Iterator[Export]:
    """Open the export of a protocol's study, in one consistent view of its own database, or of `db`."""
    with existing_database(db or protocol.db) as connection:
        yield Export(lambda: contextlib.nullcontext(connection), protocol, pilots)
