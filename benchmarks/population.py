"""The figures in docs/population.md. Give the parts to run: logs, tracking, replay, scale, items, knobs, absence,
drift, speed. The first three need the public data sets, in ../shared/data or the folder that DATA names."""

import os
import subprocess
import sys
import tempfile
import time
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl
from matplotlib.figure import Figure
from scipy import stats

import evenmatch
from evenmatch import api
from evenmatch.api.evaluating import from_the_rest
from evenmatch.core.band import SCORE_BAND
from evenmatch.core.intervals import mean_interval
from evenmatch.difficulty.baselines import EloRatings
from evenmatch.difficulty.evaluation import run_controller
from evenmatch.difficulty.families import FAMILIES, FamilyPlayers
from evenmatch.difficulty.measures import trials_to_settle
from evenmatch.difficulty.population.evaluation import chooser, play_in_turn, teach
from evenmatch.difficulty.replay import Replay
from evenmatch.difficulty.response import log_loss
from evenmatch.difficulty.simulated_games import Quiz
from evenmatch.registry import ControllerFactory
from evenmatch.report.page import image, styled
from evenmatch.report.populations import draw_calibration
from evenmatch.store.play_logs import read_log

ROOT = Path(__file__).parents[1]
DATA = Path(os.environ.get("DATA", ROOT.parent / "shared/data"))
KNOBS, DAY = ["speed", "targets", "objects"], 86_400
LOGS: dict[str, dict[str, Any]] = {
    "cloze-practice/log.csv.gz": {"item": "item", "time": "time", "seconds": "rt"},
    "chess-puzzles": {"item": "item", "seconds": "rt"},
    "matrix-reasoning": {"item": "item", "seconds": "rt"},
    "object-tracking": {"knobs": KNOBS},
    "visual-patterns": {"difficulty": "noOfBlocks", "score": "vptCorrect"},
    "digit-span": {"difficulty": "condition", "score": "partialScore", "out_of": "condition"},
    "change-detection": {"difficulty": "N"},
    "psychopy-staircases": {"difficulty": ".intensity", "score": ".response"},
    "psychopy-rotation": {"difficulty": "angle"},
    "jspsych-json": {"item": "item", "score": "accuracy", "player_per_file": True},
    "jspsych-jatos": {"difficulty": "set_size", "score": "correct", "player_per_file": True},
}


def spread(values: Any) -> str:
    return "{:.4f} [{:.4f}, {:.4f}]".format(np.mean(values), *mean_interval(np.array(values)))


def logs() -> None:
    figure = Figure(figsize=(11, 3.2), layout="constrained")
    with styled():
        panels = iter(figure.subplots(1, 4, sharey=True))
        for name, columns in LOGS.items():
            found = api.evaluate_forecasts(DATA / name, columns=api.Columns(**columns))
            ours, elo, mean = found.results
            losses = " | ".join(f"{one['log_loss']:.4f}" for one in (ours, elo, mean))
            print(
                name, found.title, losses, np.round(elo["intervals"]["excess"], 4), f"{ours['calibration_error']:.3f}"
            )
            if axes := next(panels, None):
                draw_calibration(axes, [ours, elo])
                axes.set_title(name.partition("/")[0])
        (ROOT / "docs/images/calibration.png").write_bytes(image(figure))
    chess = evenmatch.fit(DATA / "chess-puzzles", item="item", seconds="rt")
    ratings = pl.read_csv(DATA / "chess-puzzles/log.csv.gz").unique("player").drop_nulls("elo_z")
    skills = [chess.controller(player).estimate().difficulty for player in ratings["player"]]
    correlation = stats.pearsonr(skills, ratings["elo_z"])
    print("skill and rating:", len(skills), correlation.statistic, correlation.confidence_interval())


def tracking() -> None:
    """A quarter of the people are held out in turn. Each of their trials is forecast, and then told."""
    log, losses = pl.read_csv(DATA / "object-tracking/log.csv.gz"), dict[int, list[float]]()
    people = log["player"].unique().sort().to_list()
    ranges = {"speed": (log["speed"].min(), log["speed"].max())} | {
        k: log[k].unique().sort().to_list() for k in KNOBS[1:]
    }
    for knobs in KNOBS, KNOBS[:1]:
        for fold in range(4):
            known = evenmatch.population(knobs={name: ranges[name] for name in knobs}, log=False, seed=0)
            for row in log.filter(~pl.col("player").is_in(people[fold::4])).iter_rows(named=True):
                known.tell(row["player"], {name: row[name] for name in knobs}, row["correct"])
            for person in people[fold::4]:
                game, own = evenmatch.restore(known.state()), []
                for row in log.filter(player=person).iter_rows(named=True):
                    own.append(log_loss(row["correct"], game.predict(person, level := {k: row[k] for k in knobs})))
                    game.tell(person, level, row["correct"])
                losses.setdefault(len(knobs), []).append(float(np.mean(own)))
    print(
        "three knobs", spread(losses[3]), "speed", spread(losses[1]), "gain", spread(np.subtract(losses[1], losses[3]))
    )


def replay() -> None:
    """As `evaluate log`, but each person is replayed many times. The intervals are over people."""
    for name, times in ("change-detection", 40), ("digit-span", 10):
        trials = read_log([str(DATA / name)], api.Columns(**LOGS[name]), ()).trials
        people = Replay(*(trials[column].to_numpy() for column in ("player", "difficulty", "score")))
        made = {"population": from_the_rest(people, SCORE_BAND, 0)} | {
            n: ControllerFactory(n) for n in ("auto", "fixed")
        }
        runs = {n: [run_controller(new, people, 20, seed) for seed in range(times)] for n, new in made.items()}
        misses = {
            n: np.mean([np.abs(one.expected - 0.8).mean(axis=1) for one in own], axis=0) for n, own in runs.items()
        }
        print(
            name,
            {n: spread(m) for n, m in misses.items()},
            "less fixed",
            spread(misses["population"] - misses["fixed"]),
        )


def scale() -> None:
    for earlier, players in (300, 200), (0, 20):
        ours, bayes = api.evaluate_task(["population", "bayes-1"], players=players, earlier=earlier).results
        for name, own in ours["families"].items() if earlier else ():
            print(f"{name} | {own['miss']:.3f} | {bayes['families'][name]['miss']:.3f}")
        print(f"after {earlier}: {ours['miss']:.4f} against {bayes['miss']:.4f}: {ours['miss'] / bayes['miss']:.3f}")


def _table(runs: list[api.ControllerEvaluation], measures: tuple[str, ...]) -> None:
    print(runs[0].title)
    for own in zip(*([*run.results, run.oracle] for run in runs), strict=True):
        print(" ", own[0]["controller"], {m: spread([one[m] for one in own]) for m in measures if m in own[0]})


def items() -> None:
    measures = "miss", "rank_correlation", "repeats", "exposure"
    _table([api.evaluate_items(earlier=400, players=200, seed=seed) for seed in range(3)], measures)
    _table(
        [api.evaluate_items(items=500, chance=0.25, earlier=0, players=100, trials=40, seed=s) for s in range(3)],
        measures,
    )


def knobs() -> None:
    for cause, earlier in (True, 100), (True, 0), (False, 100):
        runs = [api.evaluate_knobs(cause=cause, earlier=earlier, players=40, seed=seed) for seed in range(3)]
        _table(runs, ("late_miss", "worst_knob"))


def absence() -> None:
    """Players come back after 90 days, far weaker. On the scale, each is beside a newcomer who is just as weak."""
    _table([api.evaluate_items(away=90, seed=seed) for seed in range(3)], ("trials_to_settle", "miss"))
    rng, dial = np.random.default_rng(0), evenmatch.population(seed=0)
    teach(dial, (FamilyPlayers(FAMILIES["steady"], 10, 20, False, rng) for _ in range(30)), SCORE_BAND, 20, 0)

    def visit(player: Any, skill: float, trials: int, day: int) -> list[float]:
        means = []
        for _ in range(trials):
            means.append(FAMILIES["steady"].curve((skill - player.ask(at=day * DAY)) / 0.12))
            player.tell(rng.binomial(10, means[-1]) / 10, at=day * DAY)
        return means

    returning, newcomers, state = [], [], dial.state()
    for skill in rng.uniform(0.15, 0.45, 200):
        known, new = (evenmatch.restore(state).controller("ada") for _ in range(2))
        visit(known, skill + 0.4, 30, 0)
        returning.append(visit(known, skill, 20, 90))
        newcomers.append(visit(new, skill, 20, 90))
    for name, means in ("returning", np.array(returning)), ("newcomers", np.array(newcomers)):
        print(name, "to settle", spread(trials_to_settle(means, SCORE_BAND)), "miss", spread(abs(means - 0.8).mean(1)))


def drift() -> None:
    """A million trials in a closed loop: 200 items, and 30 trials for each player. Elo plays the same way."""
    rng, part = np.random.default_rng(0), 3334
    quiz, ours, elo = Quiz(200, 10 * part, 0, rng), evenmatch.population(items=range(200), seed=0), EloRatings()
    rated = np.zeros(200)
    for first in range(0, 10 * part, part):
        runs, _ = play_in_turn(
            lambda player: chooser(ours, SCORE_BAND, player), quiz, range(first, first + part), 30, rng
        )
        for player in range(first, first + part):
            ours.delete(player)
            rested = np.zeros(200)
            for _ in range(30):
                item = int((np.abs(elo.skill[player] - rated - np.log(4)) + rested).argmin())
                elo.tell(player, item, quiz.play(player, item, rng)[0])
                rated[item], rested[item] = elo.difficulty[item], np.inf
        own = np.array([row["difficulty"] for row in sorted(ours.report(), key=lambda row: row["item"])])
        figures = [
            f"{x.mean():.2f} ± {x.std():.2f}, rank {stats.spearmanr(x, quiz.difficulty)[0]:.3f}" for x in (own, rated)
        ]
        print(
            f"{30 * (first + part):,}: miss {np.abs(runs.expected - 0.8).mean():.3f}; {figures[0]}; Elo {figures[1]}",
            flush=True,
        )


def _milliseconds(trial: Callable[[int], object]) -> float:
    """The median of ten runs of 300."""
    times = []
    for run in range(10):
        began = time.perf_counter()
        for i in range(300):
            trial(300 * run + i)
        times.append((time.perf_counter() - began) / 0.3)
    return float(np.median(times))


def speed() -> None:
    rng, rows, peer = np.random.default_rng(0), 1_000_000, evenmatch.controller()
    player, item, dials = np.arange(rows) // 10, rng.integers(10_000, size=rows), rng.random((3, rows)).round(3)
    skill = rng.normal(1, 1, rows // 10)[player]
    games = {
        "--item-column=item": {"item": item, "score": skill - rng.normal(0, 1, 10_000)[item]},
        "--difficulty-column=a": {"a": dials[0], "score": skill + 3 - 6 * dials[0]},
        "--knob-column=a --knob-column=b --knob-column=c": dict(zip("abc", dials, strict=True))
        | {"score": skill + 3 - 2 * dials.sum(0)},
    }
    with tempfile.TemporaryDirectory() as folder:
        for number, (flags, columns) in enumerate(games.items()):
            columns |= {"player": player, "score": 1 * (columns["score"] > rng.logistic(size=rows))}
            for count in (rows // 4, rows):
                pl.DataFrame(columns).head(count).write_csv(f"{folder}/log.csv")
                command = [sys.executable, "-m", "evenmatch", "fit", "log.csv", f"--out={number}.fit", *flags.split()]
                began, child = time.perf_counter(), subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
                _, status, usage = os.wait4(child.pid, 0)
                size = Path(folder, f"{number}.fit").stat().st_size / 1e6
                print(
                    flags,
                    f"{count:,} rows: status {status}, {time.perf_counter() - began:.0f} s,",
                    f"{usage.ru_maxrss / 1e3:.0f} MB, file {size:.0f} MB",
                )
        for number, flags in enumerate(games):
            game = evenmatch.population(fit=f"{folder}/{number}.fit")

            def trial(i: int, game: Any = game) -> None:
                own = game.controller(i * 7919 % 100_000)
                own.ask()
                own.tell(i % 5 > 0, seconds=3.0)

            ours, bayes = _milliseconds(trial), _milliseconds(lambda i: peer.tell(1 - peer.ask() / 2))
            print(flags, f"ask and tell: {ours:.2f} ms, {ours / bayes:.1f} times bayes-1's")


if __name__ == "__main__":
    warnings.simplefilter("ignore", UserWarning)
    parts = (logs, tracking, replay, scale, items, knobs, absence, drift, speed)
    for part in parts:
        if part.__name__ in (sys.argv[1:] or [part.__name__]):
            part()
