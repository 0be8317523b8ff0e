"""The one path by which a trial is recorded, in any game. The caller owns the transaction."""

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from evenmatch.core.errors import InputError
from evenmatch.registry.controllers import restore_controller
from evenmatch.runtime.controllers.controller import Controller
from evenmatch.store import runs, tables, tallies
from evenmatch.store.database import BusyError, Database
from evenmatch.store.hosting import Host, Played
from evenmatch.store.reading import as_stored, played_at, settings_at
from evenmatch.store.runs import FIGHT, TASK, ConflictError, Run, Trial
from evenmatch.store.tables import games


class Result(NamedTuple):
    """How a trial went."""

    score: float | None
    """None voids the trial: it moves nothing."""
    data: Any
    difficulty: Any = None
    """As played, if the controller is to be told so."""
    measured: float | None = None
    """Stored in place of the difficulty asked for, where the game can only come near that."""
    extra: Mapping[str, Any] = {}
    """Changes to the run's `extra`."""
    seconds: float | None = None
    cause: str | None = None
    address: str | None = None
    """Where it came from, which bounds what it teaches of a hosted game. None if it is from the owner."""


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
    connection: sa.Connection,
    game: str,
    submissions: Mapping[str, Submission],
    wait: bool = False,
    host: Host | None = None,
    now: datetime | None = None,
) -> dict[str, Recorded | Exception]:
    """One trial for each of some runs, by id. A repeat is stored once. A refusal is given back, not raised.

    Without `wait`, a run that someone else has locked gets a BusyError, so that it does not hold up the others.
    `host` has this worker's copies of the games' populations.
    """
    outcomes: dict[str, Recorded | Exception] = {}
    found = runs.locked_runs(connection, submissions, wait)
    due = dict[str, tuple[Run, Result]]()
    now = now or tables.now()
    for run_id, submission in submissions.items():
        try:
            if run_id not in found and runs.find_run(connection, run_id):
                raise BusyError("a run is locked")
            run = runs.of_game(found.get(run_id), game)
            if submission.trial <= run.played:
                outcomes[run_id] = _repeated(connection, run, submission)
            else:
                runs.require_next(run, submission.trial)
                due[run_id] = _counted(run, submission.result(run))
        except sa.exc.DBAPIError:
            raise
        except Exception as refusal:  # whatever is wrong with one run must not fail the others
            outcomes[run_id] = refusal
    new = _advanced(connection, due, host or Host(), now.timestamp())
    stored = [one for one in new.values() if isinstance(one, Recorded)]
    runs.add_trials(connection, stored, now)
    tallies.add(connection, [_tally(*one, now.timestamp()) for one in stored if not one.run.in_a_study])
    return outcomes | new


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
    # An edit to its game may have changed what is due since the trial was answered.
    is_latest = run.hosted and submission.trial == run.played
    return Recorded(run, stored[0]._replace(answer=next_trial(run)) if is_latest else stored[0])


def up_to_date(database: Database, host: Host, run_id: str) -> Run:
    """Any run, for one who will play what is due in it. So a hosted one first takes up the edits to its game."""
    with database.reading() as connection:
        run = runs.required_run(connection, run_id, None)
        edition = run.hosted and connection.scalar(sa.select(games.c.edition).where(games.c.name == run.hosted))
    if edition == run.state.get("edition"):
        return run
    with database.writing() as connection:
        run = host.updated(connection, runs.required_run(connection, run_id, None, True), tables.now().timestamp())
        states = {"state": run.state} | ({} if run.played else {"first_state": run.state})
        connection.execute(tables.runs.update().where(tables.runs.c.id == run.id).values(states))
    return run


def record_round(connection: sa.Connection, row: dict[str, Any]) -> None:
    """A round of the fight. In a study, its trial is recorded as any other."""
    connection.execute(tables.rounds.insert(), row)
    if row["run_id"] is None:
        tallies.add(connection, [tallies.of_a_round(row, tables.now().timestamp())])


def _counted(run: Run, result: Result) -> tuple[Run, Result]:
    if result.cause is not None and not run.hosted:
        raise InputError("a cause is one of a game's knobs, and this run has no game")
    recent = {} if run.in_a_study else {"recent": tallies.recent_scores(run.extra.get("recent", ()), result.score)}
    return run._replace(played=run.played + 1, extra={**run.extra, **result.extra, **recent}), result


def _advanced(
    connection: sa.Connection, due: Mapping[str, tuple[Run, Result]], host: Host, at: float
) -> dict[str, Recorded | Exception]:
    """The runs of one hosted game teach its population together. Games are locked in the order of their names."""
    outcomes: dict[str, Recorded | Exception] = {}
    for name in sorted({run.hosted for run, _ in due.values() if run.hosted}):
        own = [(run, result) for run, result in due.values() if run.hosted == name]
        played = [
            Played(run, r.difficulty, r.score, r.seconds, r.cause, r.address, _in_band(run) != 0) for run, r in own
        ]
        for (run, result), after in zip(own, host.advance(connection, name, played, at), strict=True):
            if isinstance(after, Exception):
                outcomes[run.id] = after
            else:
                trial = _recorded(after.run, result, run.state["difficulty"], next_trial(after.run)).trial
                outcomes[run.id] = Recorded(after.run, trial._replace(lesson=after.lesson, source=after.source))
    for run, result in (one for one in due.values() if not one[0].hosted):
        try:
            outcomes[run.id] = _by_its_own_controller(run, result)
        except Exception as refusal:
            outcomes[run.id] = refusal
    return outcomes


def _by_its_own_controller(run: Run, result: Result) -> Recorded:
    if run.game == FIGHT:  # it has none
        return _recorded(run, result, None, None)
    controller = restore_controller(run.state)
    asked = controller.ask()
    if result.score is not None:
        controller.tell(result.score, result.difficulty)
    answer = next_trial(run, controller) if run.game == TASK else None
    return _recorded(run._replace(state=controller.state()), result, asked, answer)


def _recorded(run: Run, result: Result, asked: Any, answer: dict[str, Any] | None) -> Recorded:
    played = asked if result.difficulty is None else result.difficulty
    number = as_stored(run.state, played)[0] if result.measured is None else result.measured
    beside = played if number is None else None, result.seconds, result.cause
    return Recorded(run, Trial(run.played, number, result.score, result.data, answer, *beside))


def _in_band(run: Run) -> float | None:
    return tallies.in_band(run.extra["recent"], run.state["band"])


def _tally(run: Run, trial: Trial, at: float) -> tallies.Tally:
    played, in_band = played_at(run.state, trial), None if trial.score is None else _in_band(run)
    position = as_stored(run.state, played)[1] if run.game == TASK else trial.difficulty
    limit = (trial.answer or next_trial(run))["at_limit"]
    band = settings_at(run.state, trial.trial)["band"]
    who = run.hosted or run.game, run.player
    return tallies.Tally(*who, at, trial.score, band, in_band, played, position, limit)


def next_trial(run: Run, controller: Controller | None = None) -> dict[str, Any]:
    """What a user's own game is told. `controller` is the run's, if it has been restored already."""
    if run.hosted:
        difficulty, at_limit = run.state["difficulty"], run.state["at_limit"]
    else:
        controller = controller or restore_controller(run.state)
        difficulty, at_limit = controller.ask(), controller.at_limit
    return {"trial": run.played + 1, "difficulty": difficulty, "at_limit": at_limit, "finished": run.finished}
