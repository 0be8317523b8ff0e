"""Real people's answers. It needs the public data sets, in ../shared/data or the folder that DATA names."""

import tempfile
import warnings
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl
from matplotlib.figure import Figure
from results import DATA, ROOT, between, main, mean_with_error, row, sentence, table, with_error
from scipy import stats

import evenmatch
from evenmatch import api
from evenmatch.api.evaluating import from_the_rest
from evenmatch.core.band import SCORE_BAND
from evenmatch.core.intervals import mean_interval
from evenmatch.difficulty.evaluation import run_controller, run_oracle
from evenmatch.difficulty.replay import Replay
from evenmatch.registry import ControllerFactory
from evenmatch.report.controllers import draw_calibration
from evenmatch.report.page import image, styled
from evenmatch.runtime.response import log_loss
from evenmatch.store.play_logs import read_log

KNOBS = ["speed", "targets", "objects"]
LOGS: dict[str, tuple[str, dict[str, Any]]] = {
    "Cloze practice": ("cloze-practice/log.csv.gz", {"item": "item", "time": "time", "seconds": "rt"}),
    "Chess puzzles": ("chess-puzzles", {"item": "item", "seconds": "rt"}),
    "Matrix reasoning": ("matrix-reasoning", {"item": "item", "seconds": "rt"}),
    "Object tracking": ("object-tracking", {"knobs": KNOBS}),
    "Visual patterns": ("visual-patterns", {"difficulty": "noOfBlocks", "score": "vptCorrect"}),
    "Digit span": ("digit-span", {"difficulty": "condition", "score": "partialScore", "out_of": "condition"}),
    "Change detection": ("change-detection", {"difficulty": "N"}),
    "Pitch staircases": ("psychopy-staircases", {"difficulty": ".intensity", "score": ".response"}),
    "A PsychoPy sample": ("psychopy-rotation", {"difficulty": "angle"}),
    "A jsPsych sample": ("jspsych-json", {"item": "item", "score": "accuracy", "player_per_file": True}),
    "A JATOS sample": ("jspsych-jatos", {"difficulty": "set_size", "score": "correct", "player_per_file": True}),
}


def forecasts() -> None:
    """It also draws docs/images/calibration.png."""
    figure = Figure(figsize=(11, 3.2), layout="constrained")
    table("Data", "As", "Population", "Elo", "The mean so far", "Elo's excess")
    with styled():
        panels = iter(figure.subplots(1, 4, sharey=True))
        for name, (path, columns) in LOGS.items():
            ours, elo, mean = api.evaluate_forecasts(DATA / path, columns=api.Columns(**columns)).results
            kind = "Items" if "item" in columns else "Knobs" if "knobs" in columns else "A scale"
            excess = elo["intervals"]["excess"]
            row(name, kind, *(f"{one['log_loss']:.4f}" for one in (ours, elo, mean)), between(excess) if excess else "")
            if axes := next(panels, None):
                draw_calibration(axes, [ours, elo])
                axes.set_title(name)
        (ROOT / "docs/images/calibration.png").write_bytes(image(figure))
    chess = evenmatch.fit(DATA / "chess-puzzles", item="item", seconds="rt")
    ratings = pl.read_csv(DATA / "chess-puzzles/log.csv.gz").unique("player").drop_nulls("elo_z")
    found = stats.pearsonr([chess.controller(one).estimate().difficulty for one in ratings["player"]], ratings["elo_z"])
    sentence(
        f"The skill that it finds from the chess puzzles correlates with {len(ratings)} people's real ratings by "
        f"{found.statistic:.2f} ({between(found.confidence_interval(), 2)})."
    )


def tracking() -> None:
    """A quarter of the people are held out in turn. Each of their trials is forecast, and then told."""
    log, losses = pl.read_csv(DATA / "object-tracking/log.csv.gz"), dict[int, list[float]]()
    people = log["player"].unique().sort().to_list()
    ranges = {"speed": (log["speed"].min(), log["speed"].max())} | {
        k: {"levels": log[k].unique().sort().to_list()} for k in KNOBS[1:]
    }
    for knobs in KNOBS, KNOBS[:1]:
        for fold in range(4):
            known = evenmatch.population(knobs={name: ranges[name] for name in knobs}, log=False, seed=0)
            for trial in log.filter(~pl.col("player").is_in(people[fold::4])).iter_rows(named=True):
                known.tell(trial["player"], {name: trial[name] for name in knobs}, trial["correct"])
            for person in people[fold::4]:
                game, own = evenmatch.restore(known.state()), []
                for trial in log.filter(player=person).iter_rows(named=True):
                    own.append(log_loss(trial["correct"], game.predict(person, level := {k: trial[k] for k in knobs})))
                    game.tell(person, level, trial["correct"])
                losses.setdefault(len(knobs), []).append(float(np.mean(own)))
    sentence(
        f"Three knobs have a log loss of {np.mean(losses[3]):.3f}, and speed alone {np.mean(losses[1]):.3f}. "
        f"The gain is {between(mean_interval(np.subtract(losses[1], losses[3])))}."
    )


def replay() -> None:
    """As `evaluate log`, but each person is replayed many times. The intervals are over people."""
    names = "auto", "staircase", "elo", "proportional", "rule2", "fixed"
    table("Data", "A population", *(f"`{name}`" for name in names), "The oracle", "A population, less `fixed`")
    for name, times in ("Digit span", 10), ("Change detection", 40):
        path, columns = LOGS[name]
        trials = read_log([str(DATA / path)], api.Columns(**columns), ()).trials
        people = Replay(*(trials[column].to_numpy() for column in ("player", "difficulty", "score")))
        made = from_the_rest(people, SCORE_BAND, 0), *map(ControllerFactory, names)
        runs = [[run_controller(new, people, 20, seed) for seed in range(times)] for new in made]
        runs.append([run_oracle(people, SCORE_BAND, 20, 0)])
        misses = [np.mean([np.abs(one.expected - 0.8).mean(axis=1) for one in own], axis=0) for own in runs]
        row(name, *(mean_with_error(own, 3) for own in misses), between(mean_interval(misses[0] - misses[-2])))


def fine_tuning() -> None:
    by_level = {name: LOGS[name] for name in ("Visual patterns", "Digit span", "Change detection", "Pitch staircases")}
    by_level["Matrix reasoning"] = "matrix-reasoning", {"difficulty": "dimension"}
    table("Data", "People, trials", "Log loss", "With no skill", "Gain from skill", "Miss before, after", "Change")
    for name, (path, columns) in by_level.items():
        with tempfile.TemporaryDirectory() as folder:
            fit = api.fit_game(DATA / path, out := Path(folder, "players.fit"), columns=api.Columns(**columns))
            tuned, held_out = api.train_task(population=out, start="auto").held_out, fit["held_out"]
        losses = f"{held_out['model']:.3f}", f"{held_out['no_skill']:.3f}", between(held_out["intervals"]["gain"])
        misses = f"{tuned['before']['miss']:.3f}, {tuned['after']['miss']:.3f}", with_error(tuned["change"], "miss", 3)
        row(name, f"{fit['players']:,}; {fit['trials']:,}", *losses, *misses)


if __name__ == "__main__":
    warnings.simplefilter("ignore", UserWarning)
    main(forecasts, tracking, replay, fine_tuning)
