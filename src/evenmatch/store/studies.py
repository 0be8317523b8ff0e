"""Reading and writing studies and their participants. The caller owns the transaction."""

import collections
import hashlib
from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from evenmatch.store import tables
from evenmatch.store.runs import Run, add_run, delete_runs, new_key
from evenmatch.store.tables import blocks, in_utc, insert_once, participants, runs, studies, trials, withdrawals


class Block(NamedTuple):
    """One participant's run under one method, and the questionnaire that follows it."""

    block: int
    """0 is the practice."""
    method: str | None
    run_id: str
    played: int
    length: int
    answers: list[dict[str, Any]] | None
    """None while a questionnaire is due, and empty if the block has none."""
    partner: str | None
    """Under a yoked method: the id of the run that it replays."""
    session: int

    @property
    def finished(self) -> bool:
        return self.played == self.length


class Participant(NamedTuple):
    """One enrolment in a study."""

    key: str
    """Unguessable, and known only to the person who consented."""
    participant: str
    pilot: bool
    simulated: bool
    link: dict[str, str] | None
    """The other parameters of the link by which they enrolled."""
    design: dict[str, Any] | None
    """A pilot's, since a design can change until someone real enrols."""
    enrolled_at: datetime
    instructed: bool
    last_seen: datetime
    blocks: list[Block]

    @property
    def order(self) -> tuple[str, ...]:
        """The methods of each session."""
        return tuple(dict.fromkeys(block.method for block in self.blocks if block.method is not None))

    @property
    def sessions(self) -> int:
        return self.blocks[-1].session

    def session_of(self, method: str, session: int) -> Block:
        return next(block for block in self.blocks if (block.method, block.session) == (method, session))

    def part_of(self, block: Block) -> int:
        """Return a block's number within its session. The practice is 0."""
        return block.block - (block.session - 1) * len(self.order)

    @property
    def due(self) -> Block | None:
        """The first block with trials or a questionnaire left."""
        return next((block for block in self.blocks if not block.finished or block.answers is None), None)

    @property
    def reached(self) -> str:
        if not self.instructed or (due := self.due) is None:
            return "the end" if self.instructed else "the instructions"
        place = "questionnaire" if due.finished else f"trial {due.played + 1} of {due.length}"
        place = f"block {self.part_of(due)}, {place}" if due.block else f"practice, {place}"
        return f"session {due.session}, {place}" if self.sessions > 1 else place


def locked_design(connection: sa.Connection, study: str, design: dict[str, Any]) -> dict[str, Any]:
    """The stored design, which is `design` if the study is new. Until the transaction ends, nobody else enrols."""
    insert_once(connection, studies, {"name": study, "design": design, "salt": new_key()})
    return connection.scalars(sa.select(studies.c.design).where(studies.c.name == study).with_for_update()).one()


def stored_design(connection: sa.Connection, study: str) -> dict[str, Any] | None:
    return connection.scalar(sa.select(studies.c.design).where(studies.c.name == study))


def change_design(connection: sa.Connection, study: str, design: dict[str, Any]) -> None:
    connection.execute(studies.update().where(studies.c.name == study).values(design=design))


def ids_by_key(connection: sa.Connection, study: str, pilots: bool) -> dict[str, str]:
    """Return the ids of the real participants, or of the `pilots`, by key and in the order of enrolment."""
    query = sa.select(*participants.c["key", "participant"]).order_by(*participants.c["created_at", "key"])
    rows = connection.execute(query.where(participants.c.study == study, participants.c.pilot == pilots))
    return {row.key: row.participant for row in rows}


def find_participants(connection: sa.Connection, study: str, **wanted: Any) -> list[Participant]:
    """Read a study's participants, in the order of enrolment. `wanted` gives the values of any columns to match."""
    last_trial = sa.select(sa.func.max(trials.c.created_at)).where(trials.c.run_id == runs.c.id).scalar_subquery()
    query = (
        sa.select(participants, *blocks.c["block", "method", "run_id", "answers", "answered_at"])
        .add_columns(runs.c.played, runs.c.length, last_trial.label("last_trial"))
        .add_columns(runs.c.extra["partner"].as_string().label("partner"))
        .select_from(participants.join(blocks).join(runs))
        .where(participants.c.study == study, *(participants.c[name] == value for name, value in wanted.items()))
        .order_by(participants.c.created_at, participants.c.key, blocks.c.block)
    )
    by_key = collections.defaultdict(list)
    for row in connection.execute(query):
        by_key[row.key].append(row)
    return [_participant(rows) for rows in by_key.values()]


def peers_of(connection: sa.Connection, study: str, pilots_design: dict[str, Any] | None) -> list[Participant]:
    """Read the real participants, or else the pilots who met this design."""
    found = find_participants(connection, study, pilot=pilots_design is not None)
    return [person for person in found if person.design == pilots_design]


def key_of_run(connection: sa.Connection, run_id: str) -> str | None:
    """Return the key of the participant whose run this is, unless they have withdrawn."""
    return connection.scalar(sa.select(blocks.c.key).filter_by(run_id=run_id))


def _participant(rows: Sequence[Any]) -> Participant:
    first = rows[0]
    times = [first.created_at, first.instructed_at, *(at for row in rows for at in (row.answered_at, row.last_trial))]
    last_seen = in_utc(max(filter(None, times)))
    methods = len({row.method for row in rows if row.block})
    sessions = (max(row.block - 1, 0) // methods + 1 for row in rows)
    own = [
        Block._make([*(getattr(row, name) for name in Block._fields[:-1]), n])
        for row, n in zip(rows, sessions, strict=True)
    ]
    who = first.key, first.participant, first.pilot, first.simulated, first.link, first.design
    return Participant(*who, in_utc(first.created_at), first.instructed_at is not None, last_seen, own)


def orders_held(
    connection: sa.Connection, study: str, sessions: int, since: datetime, returning_since: datetime
) -> collections.Counter[tuple[str, ...]]:
    """How many real participants hold each order: those who have finished, and those seen after `since`.

    For those who have finished the first of several `sessions`, that is after `returning_since`. Enrolment waits for
    this, so the database counts, and nobody's row is fetched.
    """
    real, own = (participants.c.study == study, ~participants.c.pilot), blocks.c.key == participants.c.key
    anyone = sa.select(participants.c.key).where(*real).limit(1).scalar_subquery()
    last = connection.scalar(sa.select(sa.func.max(blocks.c.block)).where(blocks.c.key == anyone))
    if last is None:
        return collections.Counter()
    played_out = sa.exists().where(runs.c.id == blocks.c.run_id, runs.c.played == runs.c.length)
    times = sa.select(trials.c.created_at).where(trials.c.run_id == blocks.c.run_id).order_by(trials.c.trial.desc())

    def has_ended(block: int) -> sa.Exists:
        """Blocks are taken in turn, and questions come after trials."""
        ended = blocks.c.answered_at.is_not(None) | (blocks.c.answers.is_not(None) & played_out)
        return sa.exists().where(own, blocks.c.block == block, ended)

    def has_played(after: datetime) -> sa.Exists:
        return sa.exists().where(own, (blocks.c.answered_at > after) | (times.limit(1).scalar_subquery() > after))

    began = (participants.c.created_at > since) | (participants.c.instructed_at > since)
    counted, width = has_ended(last) | began | has_played(since), last // sessions
    if sessions > 1:
        counted |= has_ended(width) & has_played(returning_since)
    methods = [sa.select(blocks.c.method).where(own, blocks.c.block == n).label(f"m{n}") for n in range(1, width + 1)]
    held = sa.select(*methods).select_from(participants).where(*real, counted).subquery()
    rows = connection.execute(sa.select(held, sa.func.count()).group_by(*held.c))
    return collections.Counter({tuple(order): count for *order, count in rows})


def key_is_taken(connection: sa.Connection, key: str) -> bool:
    return connection.scalar(sa.select(participants.c.key).where(participants.c.key == key)) is not None


def add_participant(
    connection: sa.Connection, row: dict[str, Any], plan: Sequence[tuple[int, str | None, Run]], asks: bool
) -> None:
    """Enrol someone. `plan` has each block's number, method and run. With `asks`, each method has a questionnaire."""
    connection.execute(participants.insert(), row | {"created_at": tables.now()})
    for block, method, run in plan:
        place = {"key": row["key"], "block": block, "method": method, "run_id": add_run(connection, run).id}
        connection.execute(blocks.insert(), place | {"answers": None if asks and block else []})


def mark_instructed(connection: sa.Connection, key: str) -> None:
    unmarked = participants.c.key == key, participants.c.instructed_at.is_(None)
    connection.execute(participants.update().where(*unmarked).values(instructed_at=tables.now()))


def add_answers(connection: sa.Connection, key: str, block: int, answers: list[dict[str, Any]]) -> Any:
    """Store a block's answers, unless it has some already. Returns those that it now has."""
    own = blocks.c.key == key, blocks.c.block == block
    connection.execute(
        blocks.update().where(*own, blocks.c.answers.is_(None)).values(answers=answers, answered_at=tables.now())
    )
    return connection.scalar(sa.select(blocks.c.answers).where(*own))


def _digest(connection: sa.Connection, study: str, participant: str) -> str:
    salt = connection.scalars(sa.select(studies.c.salt).where(studies.c.name == study)).one()
    return hashlib.sha256(f"{salt}{participant}".encode()).hexdigest()


def has_withdrawn(connection: sa.Connection, study: str, participant: str) -> bool:
    wanted = withdrawals.c.study == study, withdrawals.c.digest == _digest(connection, study, participant)
    return connection.execute(sa.select(withdrawals).where(*wanted)).first() is not None


def count_withdrawals(connection: sa.Connection, study: str) -> int:
    return connection.scalars(sa.select(sa.func.count()).where(withdrawals.c.study == study)).one()


def withdraw(connection: sa.Connection, key: str) -> int:
    """Delete all that a participant left, and count their runs. A salted hash keeps the id from enrolling again."""
    row = connection.execute(sa.select(participants).where(participants.c.key == key).with_for_update()).first()
    if row is None:
        return 0
    run_ids = connection.scalars(sa.select(blocks.c.run_id).where(blocks.c.key == key)).all()
    connection.execute(blocks.delete().where(blocks.c.key == key))
    connection.execute(participants.delete().where(participants.c.key == key))
    if not row.pilot:
        digest = _digest(connection, row.study, row.participant)
        insert_once(connection, withdrawals, {"study": row.study, "digest": digest})
    return delete_runs(connection, runs.c.id.in_(run_ids))
