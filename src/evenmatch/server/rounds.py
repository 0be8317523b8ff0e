"""Storing rounds of the fight. In a study, a round that is played to its end is also a trial."""

from typing import Any

from evenmatch.core.errors import InputError
from evenmatch.research.study.conduct import Study
from evenmatch.runtime.opponent.opponent import Opponent
from evenmatch.server.bout import Bout
from evenmatch.store import Database, runs
from evenmatch.store.recording import Submission, record_round, record_trial
from evenmatch.store.runs import Run
from evenmatch.store.tallies import round_score


def next_in_study(database: Database, study: Study | None, run_id: str) -> Bout:
    """Return the next round of a study's run, with its opponent as the earlier rounds have left it."""
    if study is None:
        raise InputError("This server is not running a study.")
    with database.reading() as connection:
        run = runs.find_run(connection, run_id)
        if run is None or run.game != runs.FIGHT or run.finished:
            raise InputError("This part of the study is over. Reload the page to go on.")
        sessions = [*(runs.required_run(connection, one, runs.FIGHT) for one in run.extra.get("earlier", ())), run]
        earlier = [trial for session in sessions for trial in runs.trials_of(connection, session)]
    opponent = Opponent(study.agent(run), run.state.get("band"), None, run.state.get("player_wins"))
    for trial in earlier:
        final_lead = trial.data["opponent_health"] - trial.data["player_health"]
        opponent.reset(final_lead=final_lead, idle=not trial.data.get("attacked", True))
    return Bout(run.player, opponent, False, run, study.rules(run))


def store(database: Database, began: Run | None, result: dict[str, Any]) -> dict[str, Any]:
    """Store a round. In a study, `began` is its run as it was at the round's start, and its progress is returned."""
    with database.writing() as connection:
        run = began and runs.find_run(connection, began.id, lock=True)
        if began and not run:  # the person has withdrawn in the meantime
            return {"finished": True}
        record_round(connection, result | {"run_id": run and run.id})
        if not (run and began):
            return {}
        left = run.extra.get("left", 0)
        if result["ending"] == "left":
            runs.change_extra(connection, run, left=left + 1)
        elif run.played == began.played:  # or else another tab has finished this round first
            data = {name: result[name] for name in ("ending", "seconds", "player_health", "opponent_health", "bcm")}
            data |= {name: result["data"][name] for name in ("lost_focus", "attacked")} | {"abandoned": left}
            run = record_trial(connection, run, Submission(run.played + 1, round_score(result), data), left=0)
    return {"played": run.played, "length": run.length, "finished": run.finished}
