"""The one path by which a trial is recorded, in any game. The caller owns the transaction."""

import collections
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from evenmatch.core.errors import InputError
from evenmatch.registry.controllers import restore_controller
from evenmatch.runtime.controllers.controller import Controller
from evenmatch.store import runs, tables, tallies
from evenmatch.store.database import BusyError
from evenmatch.store.hosting import Host
from evenmatch.store.playing import every_in
from evenmatch.store.reading import as_stored, shown
from evenmatch.store.runs import FIGHT, TASK, ConflictError, Run, Trial


class Submission(NamedTuple):
    """One trial, as a game reports it."""

    trial: int
    score: float | None
    """None voids the trial: it moves nothing."""
    data: Any = None
    difficulty: Any = None
    """As played, if the controller is to be told that this was not the one asked for."""
    seconds: float | None = None
    cause: str | None = None
    address: str | None = None
    """Where it came from, which bounds what it teaches of a hosted game. None if it is from the owner."""
    measured: float | None = None
    """Stored in place of the difficulty asked for, where the game can only come near that."""
    item: Any = None
    """In a campaign: as played, if that was not the one that was due."""
    setbacks: int | None = None


def record_trials(
    connection: sa.Connection, host: Host, submissions: Mapping[str, Submission], now: datetime | None = None
) -> dict[str, Any]:
    """Record one trial for each of some runs of users' own games, by the runs' ids. A repeat is stored once.

    Returns, by id, each run's `next_trial`, or else the exception that refuses its trial. That is a BusyError for a run
    that someone else has locked, so that it does not hold up the others.
    """
    now, found = now or tables.now(), runs.free_runs(connection, submissions)
    outcomes: dict[str, Any] = {}
    by_game = collections.defaultdict[str, list[tuple[Run, Trial]]](list)
    for run_id, sent in submissions.items():
        try:
            if run_id not in found and runs.find_run(connection, run_id):
                raise BusyError("a run is locked")
            run = runs.of_game(found.get(run_id), TASK)
            if sent.trial <= run.played:
                outcomes[run_id] = _answer_again(connection, run, sent)
            else:
                by_game[run.hosted or ""].append(_play(run, sent))
        except sa.exc.DBAPIError:
            raise
        except Exception as refusal:  # whatever is wrong with one run must not fail the others
            outcomes[run_id] = refusal
    taken = by_game.pop("", [])
    for name, played in sorted(by_game.items()):  # games are locked in the order of their names, so none deadlock
        addresses = [submissions[run.id].address for run, _ in played]
        learned, refusals = host.learn(connection, name, played, addresses, now.timestamp())
        taken += [(run, trial._replace(answer=next_trial(run))) for run, trial in learned]
        outcomes |= refusals
    _store(connection, taken, now)
    return outcomes | {run.id: trial.answer for run, trial in taken}


def ask_again(
    connection: sa.Connection, host: Host, run_id: str, trial: int | None, wish: dict[str, Any]
) -> dict[str, Any]:
    """Choose a run's next `trial` again, as the game now wishes, and return it as `next_trial` does.

    `wish` has any of the `item`, `topic` and `band` for that trial alone, or a director's `every` from now on.
    """
    run = runs.required_run(connection, run_id, TASK, lock=True)
    if run.in_a_study:
        raise InputError("a study's protocol chooses its trials, so they cannot be asked for again")
    if trial not in (None, run.played + 1):
        raise ConflictError(f"trial {run.played + 1} is due, not trial {trial}")
    fitting = {"every"} if "every" in run.state else {"item", "topic", "band"} if run.hosted else {"band"}
    fitting -= {"topic"} if "dial" in run.state else set()
    if unfit := wish.keys() - fitting:
        raise InputError(f"this run can be asked for {', '.join(sorted(fitting))}, but not for {min(unfit)}")
    if run.hosted:
        run = host.ask(connection, run, wish, tables.now().timestamp())
    else:
        (controller := restore_controller(run.state)).ask(band=wish.get("band"))
        run = run._replace(state=controller.state())
    runs.change_state(connection, run)
    return next_trial(run)


def record_trial(connection: sa.Connection, run: Run, sent: Submission, **extra: Any) -> Run:
    """Record the next trial of a locked run of our own games, and set some of its `extra`. Returns the run after it."""
    run, trial = _play(run._replace(extra=run.extra | extra), sent)
    _store(connection, [(run, trial)], tables.now())
    return run


def record_round(connection: sa.Connection, row: dict[str, Any]) -> None:
    """Store a round of the fight. In a study, the caller also records it as a trial of its run."""
    connection.execute(tables.rounds.insert(), row)
    if row["run_id"] is None:
        tallies.add(connection, [tallies.of_a_round(row, tables.now().timestamp())])


def next_trial(run: Run, controller: Controller | None = None) -> dict[str, Any]:
    """Return what a user's own game is told to play next. `controller` is the run's, if it is restored already."""
    if run.hosted:
        due, at_limit = shown(run.state, run.state["difficulty"]), run.state["at_limit"]
    else:
        controller = controller or restore_controller(run.state)
        due, at_limit = {"difficulty": controller.waiting()}, controller.at_limit
    return {"trial": run.played + 1, **due, "at_limit": at_limit, "finished": run.finished}


def _play(run: Run, sent: Submission) -> tuple[Run, Trial]:
    """Return the run after its next trial, and that trial as it is stored. A hosted game has yet to learn from it."""
    runs.require_next(run, sent.trial)
    _require_its_kind(run, sent)
    before, aim = run, run.state.get("wish", {}).get("band") or run.state.get("once") or every_in(run)
    run = run._replace(
        played=sent.trial, state={key: value for key, value in run.state.items() if key != "wish" or sent.score is None}
    )
    asked, answer = None, None
    if run.hosted:
        asked = run.state["difficulty"]
    elif run.game != FIGHT:  # the fight has no controller
        controller = restore_controller(run.state)
        asked = controller.waiting()
        if sent.score is not None:
            controller.tell(sent.score, sent.difficulty)
        if ahead := run.extra.get("replayed", [])[sent.trial :]:  # a yoked run is moved by its partner's trials
            controller = restore_controller(controller.state() | {"difficulty": ahead[0]})
        answer = next_trial(run, controller) if run.game == TASK else None
        run = run._replace(state=controller.state())
    played = _as_played(run, sent, asked)
    number = as_stored(run.state, played) if sent.measured is None else sent.measured
    item_or_knobs = played if number is None else None
    trial = Trial(sent.trial, number, sent.score, sent.data, answer, item_or_knobs, sent.seconds, sent.cause)
    trial = trial._replace(setbacks=sent.setbacks, aim=aim)
    return run._replace(
        extra=run.extra | ({} if run.in_a_study else {"recent": tallies.recent_after(before, trial)})
    ), trial


def _require_its_kind(run: Run, sent: Submission) -> None:
    if sent.cause is not None and not run.hosted:
        raise InputError("a cause is one of a game's knobs, and this run has no game")
    if sent.item is not None and "dial" not in run.state:
        raise InputError("only a campaign, which has items and a dial, takes an item beside the difficulty")
    if sent.score is not None and (sent.setbacks is None) == ("every" in run.state):
        wanted = "its seconds and setbacks, and no score" if sent.setbacks is None else "a score, and no setbacks"
        raise InputError(f"a trial of this run has {wanted}")


def _as_played(run: Run, sent: Submission, asked: Any) -> Any:
    """Return what was `asked`, with any part that the game says it played otherwise."""
    if "dial" not in run.state:
        return asked if sent.difficulty is None else sent.difficulty
    return asked | {key: own for key, own in (("item", sent.item), ("difficulty", sent.difficulty)) if own is not None}


def _store(connection: sa.Connection, taken: Sequence[tuple[Run, Trial]], now: datetime) -> None:
    runs.add_trials(connection, taken, now)
    counted = [(run, trial, trial.answer or next_trial(run)) for run, trial in taken if not run.in_a_study]
    tallies.add(connection, [tallies.of_a_trial(run, trial, due["at_limit"], now) for run, trial, due in counted])


def _answer_again(connection: sa.Connection, run: Run, sent: Submission) -> dict[str, Any] | None:
    """Answer a trial that is stored already. Raises ConflictError unless `sent` is a mere repeat of it."""
    stored = runs.stored_trial(connection, run, sent.trial)
    if "dial" in run.state:
        told = _as_played(run, sent, stored.played)
        same_difficulty = (str(told["item"]), told["difficulty"]) == (
            str(stored.played["item"]),
            stored.played["difficulty"],
        )
    elif sent.difficulty is None:
        same_difficulty = True
    elif stored.difficulty is None:  # the items 7 and "7" are one
        same_difficulty = sent.difficulty == stored.played or str(sent.difficulty) == str(stored.played)
    else:
        same_difficulty = as_stored(run.state, sent.difficulty) == stored.difficulty
    same_stretch = sent.setbacks is None or (sent.setbacks, sent.seconds) == (stored.setbacks, stored.seconds)
    if sent.score != stored.score or not same_stretch or not same_difficulty:
        raise ConflictError(f"trial {sent.trial} is stored already, with another score or difficulty")
    # An edit to a hosted game may have changed what is due since its last trial was answered.
    return next_trial(run) if run.hosted and sent.trial == run.played else stored.answer
