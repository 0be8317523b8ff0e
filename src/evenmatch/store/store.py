"""Every read and write of the database. Each method is one transaction."""

import secrets
from typing import Any, NamedTuple

import sqlalchemy as sa

from evenmatch.store import tables
from evenmatch.store.database import open_database


class Trial(NamedTuple):
    trial: int
    difficulty: float
    score: float
    data: dict[str, Any]


class Run(NamedTuple):
    state: dict[str, Any]
    """The controller's, after the last of `trials`."""
    trials: list[Trial]


class Store:
    def __init__(self, url: str) -> None:
        self._engine = open_database(url)

    def close(self) -> None:
        self._engine.dispose()

    def add_run(self, player: str, game: str, state: dict[str, Any]) -> str:
        """The new run's id, which cannot be guessed."""
        run_id = secrets.token_urlsafe(16)
        row = {
            "id": run_id,
            "player": player,
            "game": game,
            "controller": state["controller"],
            "state": state,
        }
        with self._engine.begin() as connection:
            connection.execute(tables.runs.insert(), row)
        return run_id

    def run(self, run_id: str) -> Run | None:
        runs, trials = tables.runs.c, tables.trials.c
        own_trials = sa.select(*trials[Trial._fields]).where(trials.run_id == run_id).order_by(trials.trial)
        with self._engine.begin() as connection:
            state = connection.scalar(sa.select(runs.state).where(runs.id == run_id))
            return None if state is None else Run(state, [Trial(*row) for row in connection.execute(own_trials)])

    def add_trial(self, run_id: str, trial: Trial, state: dict[str, Any]) -> bool:
        """Store a trial with the controller's state after it. False, with no change, if its number is taken."""
        try:
            with self._engine.begin() as connection:
                connection.execute(tables.trials.insert(), {"run_id": run_id, **trial._asdict()})
                connection.execute(tables.runs.update().where(tables.runs.c.id == run_id), {"state": state})
        except sa.exc.IntegrityError:
            return False
        return True

    def add_round(self, row: dict[str, Any]) -> None:
        with self._engine.begin() as connection:
            connection.execute(tables.rounds.insert(), row)
