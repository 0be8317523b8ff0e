"""Reading and writing runs and their trials. The caller owns the transaction."""

import functools
import hashlib
import secrets
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from evenmatch.core.errors import InputError
from evenmatch.store import tables
from evenmatch.store.tables import policies, rounds, runs, trials

TASK = "task"
"""The `game` of a run that a user's own game plays over HTTP."""
FIGHT = "fight"


class NoSuchRunError(InputError):
    """No run of this game has this id."""


class ConflictError(InputError):
    """A trial does not fit what is stored."""


class Run(NamedTuple):
    id: str
    player: str
    game: str
    state: dict[str, Any]
    """The controller's, after `played` trials."""
    played: int
    length: int | None
    extra: dict[str, Any]
    hosted: str | None = None
    """The name of its game, if that is one whose population the database keeps."""
    arm: str | None = None

    @property
    def finished(self) -> bool:
        return self.played == self.length

    @property
    def in_a_study(self) -> bool:
        return "study" in self.extra

    @property
    def hidden(self) -> bool:
        """Whether its id is too little to read its trials."""
        return bool(self.extra.get("hidden"))


class Trial(NamedTuple):
    trial: int
    difficulty: float | None
    """As played. For a run on levels, the level's index."""
    score: float | None
    data: Any
    answer: dict[str, Any] | None = None
    """What the game was told next, so that a retry is told the same."""
    played: Any = None
    """An item, or a dict of knobs, in place of a `difficulty`."""
    seconds: float | None = None
    cause: str | None = None
    lesson: int | None = None
    """Its place among the trials that its hosted game has learned from."""
    source: int | None = None
    """The `sources.tag_of` the address that sent it to a hosted game, or None if the owner did."""


GAME = sa.func.coalesce(runs.c.hosted, runs.c.game)
"""What the owner knows a run's game as."""
_POLICY = sa.select(policies.c.data).where(policies.c.digest == runs.c.policy).scalar_subquery()
_RUNS = sa.select(*runs.c[Run._fields], _POLICY).where(runs.c.id.in_(sa.bindparam("ids"))).order_by(runs.c.id)
_LOCKED_RUNS, _FREE_RUNS = _RUNS.with_for_update(), _RUNS.with_for_update(skip_locked=True)
_UPDATE, _ADD_TRIAL = runs.update().where(runs.c.id == sa.bindparam("run")), trials.insert()


def new_key() -> str:
    """128 random bits, in letters and digits, which no shell or spreadsheet takes for anything else."""
    return secrets.token_hex(16)


def insert_once(connection: sa.Connection, table: sa.Table, row: dict[str, Any]) -> None:
    """Insert `row`, unless one of its unique values is taken."""
    connection.execute(insert_into(connection.dialect.name, table).on_conflict_do_nothing(), row)


def insert_into(dialect: str, table: sa.Table) -> Any:
    """An INSERT that can say what to do on a conflict."""
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)


@functools.cache
def replacing(dialect: str, table: sa.Table) -> Any:
    """An INSERT that replaces the row with the same primary key."""
    insert = insert_into(dialect, table)
    others = {column.name: insert.excluded[column.name] for column in table.c if not column.primary_key}
    return insert.on_conflict_do_update(index_elements=table.primary_key, set_=others)


def new_run(player: str, game: str, state: dict[str, Any], length: int | None = None, **extra: Any) -> Run:
    return Run(new_key(), player, game, state, 0, length, extra)


def _without_policy(state: dict[str, Any]) -> dict[str, Any]:
    """A user's policy is large and never changes, so it is stored once, apart from the states that hold it."""
    return {name: value for name, value in state.items() if name != "policy"}


def _with_policy(state: dict[str, Any], policy: str | None) -> dict[str, Any]:
    return state if policy is None else state | {"policy": policy}


def add_run(connection: sa.Connection, run: Run, retry_key: str | None = None) -> Run:
    """Store a new run, and give it back. If `retry_key` is taken, give that run instead, as it was at its start."""
    state, digest = _without_policy(run.state), None
    if policy := run.state.get("policy"):
        digest = hashlib.sha256(policy.encode()).hexdigest()
        insert_once(connection, policies, {"digest": digest, "data": policy})
    row = {"controller": state["controller"], "state": state, "first_state": state, "policy": digest}
    insert_once(connection, runs, run._asdict() | row | {"retry_key": retry_key})
    return started_with(connection, retry_key) or run


def started_with(connection: sa.Connection, retry_key: str | None) -> Run | None:
    """The run that has this key, if any, as it was at its start."""
    query = sa.select(runs, _POLICY).where(runs.c.retry_key == retry_key)
    if retry_key is None or (stored := connection.execute(query).first()) is None:
        return None
    state = _with_policy(stored.first_state, stored[-1])
    return Run(stored.id, stored.player, stored.game, state, 0, stored.length, stored.extra, stored.hosted, stored.arm)


def _found(connection: sa.Connection, query: sa.Executable, ids: Iterable[str]) -> dict[str, Run]:
    """PostgreSQL cannot even be asked about a NUL, which no id has."""
    rows = connection.execute(query, {"ids": [i for i in ids if "\0" not in i]})
    return {row.id: Run(*row[:-1])._replace(state=_with_policy(row.state, row[-1])) for row in rows}


def locked_runs(connection: sa.Connection, ids: Iterable[str], wait: bool) -> dict[str, Run]:
    """Nobody else can change them until this transaction ends. All lock in the order of ids, so none deadlock.

    Without `wait`, those that someone else has locked are left out.
    """
    return _found(connection, _LOCKED_RUNS if wait else _FREE_RUNS, ids)


def find_run(connection: sa.Connection, run_id: str, lock: bool = False) -> Run | None:
    return _found(connection, _LOCKED_RUNS if lock else _RUNS, [run_id]).get(run_id)


def required_run(connection: sa.Connection, run_id: str, game: str | None, lock: bool = False) -> Run:
    return of_game(find_run(connection, run_id, lock), game)


def of_game(run: Run | None, game: str | None) -> Run:
    """A run is played only through the routes of its own game. None stands for any game."""
    if run is None or game not in (run.game, None):
        raise NoSuchRunError("there is no such run")
    return run


def require_next(run: Run, trial: int) -> None:
    if run.finished:
        raise ConflictError(f"this run ended with trial {run.played}")
    if trial != run.played + 1:
        raise ConflictError(f"trial {run.played + 1} comes before trial {trial}")


def change_extra(connection: sa.Connection, run: Run, **values: Any) -> None:
    connection.execute(_UPDATE, {"run": run.id, "extra": run.extra | values})


def add_trials(connection: sa.Connection, taken: Sequence[tuple[Run, Trial]], now: datetime) -> None:
    """Store the next trial of each of some locked runs, with the run as that trial leaves it."""
    if taken:
        connection.execute(
            _ADD_TRIAL, [{"run_id": run.id, "created_at": now, **trial._asdict()} for run, trial in taken]
        )
        changes = [
            {"run": run.id, "played": run.played, "state": _without_policy(run.state), "extra": run.extra}
            for run, _ in taken
        ]
        connection.execute(_UPDATE, changes)


def trials_of(connection: sa.Connection, run: Run, only: int | None = None) -> list[Trial]:
    query = sa.select(*trials.c[Trial._fields]).where(trials.c.run_id == run.id).order_by(trials.c.trial)
    return [Trial(*row) for row in connection.execute(query if only is None else query.where(trials.c.trial == only))]


def shown_trials(connection: sa.Connection, run: Run) -> list[Trial]:
    """What the run's id is enough to read."""
    return [] if run.hidden else trials_of(connection, run)


def list_runs(connection: sa.Connection, player: str | None, offset: int, limit: int) -> list[dict[str, Any]]:
    query = sa.select(*runs.c["id", "player", "controller", "played", "created_at"], GAME.label("game"))
    query = query if player is None else query.where(runs.c.player == player)
    rows = connection.execute(query.order_by(runs.c.created_at, runs.c.id).offset(offset).limit(limit)).mappings()
    return [{**row, "created_at": tables.in_utc(row["created_at"])} for row in rows]


def delete_runs(connection: sa.Connection, which: sa.ColumnElement[bool]) -> int:
    """The runs that `which` selects, with their trials and rounds. Gives how many there were."""
    ids = sa.select(runs.c.id).where(which)
    connection.execute(ids.order_by(runs.c.id).with_for_update()).all()
    connection.execute(trials.delete().where(trials.c.run_id.in_(ids)))
    connection.execute(rounds.delete().where(rounds.c.run_id.in_(ids)))
    return connection.execute(runs.delete().where(which)).rowcount
