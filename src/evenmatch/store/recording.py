"""The one path by which a trial is recorded, in any game. The caller owns the transaction."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import sqlalchemy as sa

from evenmatch.difficulty.controller import Controller
from evenmatch.difficulty.scale import Level
from evenmatch.registry.controllers import restore_controller
from evenmatch.store import runs
from evenmatch.store.database import BusyError
from evenmatch.store.reading import as_stored
from evenmatch.store.runs import FIGHT, TASK, ConflictError, Run, Trial


class Result(NamedTuple):
    """How a trial went."""

    score: float | None
    """None voids the trial: it moves nothing."""
    data: Any
    difficulty: Level | None = None
    """As played, if the controller is to be told so."""
    measured: float | None = None
    """Stored in place of the difficulty asked for, where the game can only come near that."""
    extra: Mapping[str, Any] = {}
    """Changes to the run's `extra`."""


class Submission(NamedTuple):
    trial: int
    result: Callable[[Run], Result]
    """Called only if this is the trial that is due."""
    conflict: Callable[[Run, Trial], str | None] = lambda run, stored: None
    """Called if the trial is stored already: why this is no mere repeat of it, or None."""


class Recorded(NamedTuple):
    """A trial, and its run as it now stands."""

    run: Run
    trial: Trial


def record_trials(
    connection: sa.Connection, game: str, submissions: Mapping[str, Submission], wait: bool = False
) -> dict[str, Recorded | Exception]:
    """One trial for each of some runs, by id. A repeat is stored once. A refusal is given back, not raised.

    Without `wait`, a run that someone else has locked gets a BusyError, so that it does not hold up the others.
    """
    outcomes: dict[str, Recorded | Exception] = {}
    found, new = runs.locked_runs(connection, submissions, wait), []
    for run_id, submission in submissions.items():
        try:
            if run_id not in found and runs.find_run(connection, run_id):
                raise BusyError("a run is locked")
            run = runs.of_game(found.get(run_id), game)
            if submission.trial <= run.played:
                outcomes[run_id] = _repeated(connection, run, submission)
            else:
                runs.require_next(run, submission.trial)
                outcomes[run_id] = recorded = _advanced(run, submission.result(run))
                new.append(recorded)
        except sa.exc.DBAPIError:
            raise
        except Exception as refusal:  # whatever is wrong with one run must not fail the others
            outcomes[run_id] = refusal
    runs.add_trials(connection, new)
    return outcomes


def record_trial(connection: sa.Connection, game: str, run_id: str, submission: Submission) -> Run:
    """`record_trials` for one run, which it gives. A refusal is raised."""
    if isinstance(outcome := record_trials(connection, game, {run_id: submission}, wait=True)[run_id], Exception):
        raise outcome
    return outcome.run


def _repeated(connection: sa.Connection, run: Run, submission: Submission) -> Recorded:
    if not (stored := runs.trials_of(connection, run, only=submission.trial)):
        raise runs.NoSuchRunError("this run is being deleted")
    if conflict := submission.conflict(run, stored[0]):
        raise ConflictError(conflict)
    return Recorded(run, stored[0])


def _advanced(run: Run, result: Result) -> Recorded:
    run = run._replace(played=run.played + 1, extra={**run.extra, **result.extra})
    if run.game == FIGHT:  # it has no controller
        return Recorded(run, Trial(run.played, None, result.score, result.data))
    controller, difficulty = restore_controller(run.state), result.measured
    if difficulty is None:
        difficulty = as_stored(run.state, controller.ask() if result.difficulty is None else result.difficulty)
    if result.score is not None:
        controller.tell(result.score, result.difficulty)
    answer = next_trial(controller, run) if run.game == TASK else None
    trial = Trial(run.played, difficulty, result.score, result.data, answer)
    return Recorded(run._replace(state=controller.state()), trial)


def next_trial(controller: Controller, run: Run) -> dict[str, Any]:
    """What a user's own game is told."""
    return {
        "trial": run.played + 1,
        "difficulty": controller.ask(),
        "at_limit": controller.at_limit,
        "finished": run.finished,
    }
