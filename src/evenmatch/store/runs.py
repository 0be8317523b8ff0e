"""Reading and writing runs and their trials. The caller owns the transaction."""

import hashlib
import secrets
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from evenmatch.core.errors import InputError
from evenmatch.store.tables import in_utc, insert_once, policies, rounds, runs, trials

TASK = "task"
"""The `game` of a run that a user's own game plays over HTTP."""
FIGHT = "fight"


class NoSuchRunError(InputError):
    """No run of this game has this id."""


class ConflictError(InputError):
    """A request does not fit what is stored."""


class Run(NamedTuple):
    """One player's series of trials."""

    id: str
    player: str
    game: str
    state: dict[str, Any]
    """Its controller's state after `played` trials. In a hosted game: its settings, and the difficulty that is due."""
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
        """Whether its trials are kept from someone who has only its id."""
        return bool(self.extra.get("hidden"))


class Trial(NamedTuple):
    """One trial of a run, as it is stored."""

    trial: int
    difficulty: float | None
    """As played. For a run on levels, the level's index."""
    score: float | None
    data: Any
    answer: dict[str, Any] | None = None
    """What the game was told next, so that a retry is told the same."""
    played: Any = None
    """In place of a `difficulty`: an item, a dict of knobs, or a campaign's dict of its item and difficulty."""
    seconds: float | None = None
    cause: str | None = None
    lesson: int | None = None
    """Its place among the trials that its hosted game has learned from."""
    source: int | None = None
    """The `sources.tag_of` the address that sent it to a hosted game, or None if the owner did."""
    setbacks: int | None = None
    """In a director's game, where a trial is a stretch of so many `seconds`. Its score is 1 if there were none."""
    aim: Any = None
    """The band that was asked for this trial alone; or in a director's game, the seconds between setbacks."""


GAME = sa.func.coalesce(runs.c.hosted, runs.c.game)
"""The name by which the owner knows a run's game."""
_POLICY = sa.select(policies.c.data).where(policies.c.digest == runs.c.policy).scalar_subquery()
_RUNS = sa.select(*runs.c[Run._fields], _POLICY).where(runs.c.id.in_(sa.bindparam("ids"))).order_by(runs.c.id)
_LOCKED_RUNS = _RUNS.with_for_update()
_FREE_RUNS = _RUNS.with_for_update(skip_locked=True)
_UPDATE = runs.update().where(runs.c.id == sa.bindparam("run"))


def new_key() -> str:
    """Draw 128 random bits, in letters and digits, which no shell or spreadsheet takes for anything else."""
    return secrets.token_hex(16)


def new_run(player: str, game: str, state: dict[str, Any], length: int | None = None, **extra: Any) -> Run:
    """Make a run with no trials. `add_run` stores it."""
    return Run(new_key(), player, game, state, 0, length, extra)


def _without_policy(state: dict[str, Any]) -> dict[str, Any]:
    """A user's policy is large and never changes, so it is stored once, apart from the states that hold it."""
    return {name: value for name, value in state.items() if name != "policy"}


def _with_policy(row: Sequence[Any], state: dict[str, Any]) -> Run:
    """Make a run with this `state`, from a row of its fields that ends with its policy, if any."""
    policy = row[-1]
    return Run(*row[: len(Run._fields)])._replace(state=state if policy is None else state | {"policy": policy})


def add_run(connection: sa.Connection, run: Run, retry_key: str | None = None) -> Run:
    """Store a new run, and return it. If `retry_key` is taken, return that run instead, as it was at its start."""
    state, digest = _without_policy(run.state), None
    if policy := run.state.get("policy"):
        digest = hashlib.sha256(policy.encode()).hexdigest()
        insert_once(connection, policies, {"digest": digest, "data": policy})
    row = {"controller": state["controller"], "state": state, "first_state": state, "policy": digest}
    insert_once(connection, runs, run._asdict() | row | {"retry_key": retry_key})
    return started_with(connection, retry_key) or run


def started_with(connection: sa.Connection, retry_key: str | None) -> Run | None:
    """Find the run that has this key, as it was at its start."""
    query = sa.select(*runs.c[Run._fields], runs.c.first_state, _POLICY).where(runs.c.retry_key == retry_key)
    row = connection.execute(query).first() if retry_key else None
    return None if row is None else _with_policy(row, row.first_state)._replace(played=0)


def _found(connection: sa.Connection, query: sa.Executable, ids: Iterable[str]) -> dict[str, Run]:
    # PostgreSQL cannot even be asked about a NUL, which no id has.
    rows = connection.execute(query, {"ids": [i for i in ids if "\0" not in i]})
    return {row.id: _with_policy(row, row.state) for row in rows}


def free_runs(connection: sa.Connection, ids: Iterable[str]) -> dict[str, Run]:
    """Lock these runs until the transaction ends, and return them by id. Those that are locked already are left out."""
    return _found(connection, _FREE_RUNS, ids)


def find_run(connection: sa.Connection, run_id: str, lock: bool = False) -> Run | None:
    """With `lock`, nobody else can change the run until the transaction ends."""
    return _found(connection, _LOCKED_RUNS if lock else _RUNS, [run_id]).get(run_id)


def required_run(connection: sa.Connection, run_id: str, game: str | None, lock: bool = False) -> Run:
    """Find a run of this `game`, or with None of any. Raises NoSuchRunError if there is none."""
    return of_game(find_run(connection, run_id, lock), game)


def of_game(run: Run | None, game: str | None) -> Run:
    """Return `run` if it is of this `game`, since it is played only through that game's routes. None is any game."""
    if run is None or game not in (run.game, None):
        raise NoSuchRunError("there is no such run")
    return run


def require_next(run: Run, trial: int) -> None:
    """Raise ConflictError unless this is the number of the trial that is due."""
    if run.finished:
        raise ConflictError(f"this run ended with trial {run.played}")
    if trial != run.played + 1:
        raise ConflictError(f"trial {run.played + 1} comes before trial {trial}")


def change_extra(connection: sa.Connection, run: Run, **values: Any) -> None:
    """Set some values of a locked run's `extra`."""
    connection.execute(_UPDATE, {"run": run.id, "extra": run.extra | values})


def change_state(connection: sa.Connection, run: Run) -> None:
    """Store the state of a locked run, which has changed with no trial."""
    state = _without_policy(run.state)
    connection.execute(_UPDATE, {"run": run.id, "state": state} | ({} if run.played else {"first_state": state}))


def add_trials(connection: sa.Connection, taken: Sequence[tuple[Run, Trial]], now: datetime) -> None:
    """Store the next trial of each of some locked runs, with the run as that trial leaves it."""
    if taken:
        rows = [{"run_id": run.id, "created_at": now, **trial._asdict()} for run, trial in taken]
        connection.execute(trials.insert(), rows)
        changes = [
            {"run": run.id, "played": run.played, "state": _without_policy(run.state), "extra": run.extra}
            for run, _ in taken
        ]
        connection.execute(_UPDATE, changes)


def trials_of(connection: sa.Connection, run: Run, only: int | None = None) -> list[Trial]:
    """Read a run's trials in order, or `only` the one with that number."""
    query = sa.select(*trials.c[Trial._fields]).where(trials.c.run_id == run.id).order_by(trials.c.trial)
    return [Trial(*row) for row in connection.execute(query if only is None else query.where(trials.c.trial == only))]


def stored_trial(connection: sa.Connection, run: Run, number: int) -> Trial:
    """Read a trial that the run has had. Raises NoSuchRunError if a deletion has got to it."""
    if not (found := trials_of(connection, run, only=number)):
        raise NoSuchRunError("this run is being deleted")
    return found[0]


def list_runs(connection: sa.Connection, player: str | None, offset: int, limit: int) -> list[dict[str, Any]]:
    """List all runs, or one player's, oldest first."""
    query = sa.select(*runs.c["id", "player", "controller", "played", "created_at"], GAME.label("game"))
    query = query if player is None else query.where(runs.c.player == player)
    rows = connection.execute(query.order_by(runs.c.created_at, runs.c.id).offset(offset).limit(limit)).mappings()
    return [{**row, "created_at": in_utc(row["created_at"])} for row in rows]


def delete_runs(connection: sa.Connection, which: sa.ColumnElement[bool]) -> int:
    """Delete the runs that `which` selects, with their trials and rounds. Returns how many there were."""
    ids = sa.select(runs.c.id).where(which)
    connection.execute(ids.order_by(runs.c.id).with_for_update()).all()
    connection.execute(trials.delete().where(trials.c.run_id.in_(ids)))
    connection.execute(rounds.delete().where(rounds.c.run_id.in_(ids)))
    return connection.execute(runs.delete().where(which)).rowcount
