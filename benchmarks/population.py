"""Populations, with simulated players."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl
from outliers import GAMES, OUTLIERS, earnest_scores
from results import main, mean_with_error, row, sentence, table
from scipy import stats

import evenmatch
from evenmatch import api
from evenmatch.core.band import SCORE_BAND
from evenmatch.core.intervals import RANGES
from evenmatch.difficulty.baselines import EloRatings
from evenmatch.difficulty.evaluation import play_trials
from evenmatch.difficulty.families import FAMILIES, FamilyPlayers
from evenmatch.difficulty.measures import trials_to_settle
from evenmatch.difficulty.simulated_games import Quiz

DAY, SEEDS = 86_400, range(3)


def scale() -> None:
    table("Earlier players", "Family", "A population", "`bayes-1`", "Ratio")
    for earlier, players in (300, 200), (0, 20):
        both = api.evaluate_task(["population", "bayes-1"], players=players, earlier=earlier).results
        misses = {f"`{name}`": [one["families"][name]["miss"] for one in both] for name in FAMILIES if earlier}
        for name, (ours, bayes) in (misses | {"**All twelve**": [one["miss"] for one in both]}).items():
            row(earlier, name, f"{ours:.3f}", f"{bayes:.3f}", ours / bayes)


def _rows(title: str, runs: list[api.ControllerEvaluation], measures: Sequence[str], digits: int = 3) -> None:
    """One for each controller, with means over the `runs`."""
    for own in zip(*(run.results for run in runs), strict=True):
        cells = (mean_with_error([one[m] for one in own], digits, RANGES[m]) if m in own[0] else "" for m in measures)
        row(title, f"`{own[0]['controller']}`", *cells)
        title = ""


def items() -> None:
    measures, large = ("miss", "rank_correlation", "exposure"), {"items": 500, "chance": 0.25, "trials": 40}
    table("Game", "Controller", "Miss", "Rank correlation with the truth", "Exposure")
    for title, options in {
        "200 items and 30 trials, after 400 players": {"earlier": 400, "players": 200},
        "500 four-choice items and 40 trials, for the first 100 players": large | {"earlier": 0, "players": 100},
    }.items():
        _rows(title, [api.evaluate_items(**options, seed=seed) for seed in SEEDS], measures)


def knobs() -> None:
    table("Game", "Controller", "Miss", "The worst knob's share")
    for cause, earlier in (True, 100), (True, 0), (False, 100):
        runs = [api.evaluate_knobs(cause=cause, earlier=earlier, players=40, seed=seed) for seed in SEEDS]
        _rows(f"With{'' if cause else ' no'} `cause`, after {earlier} players", runs, ("late_miss", "worst_knob"))


def absence() -> None:
    """Players come back after 90 days, far weaker. On the scale, each is beside a newcomer who is just as weak."""
    table("Game", "Controller", "Trials to settle", "Miss")
    _rows("Items", [api.evaluate_items(away=90, seed=seed) for seed in SEEDS], ("trials_to_settle", "miss"), 2)
    rng, dial = np.random.default_rng(0), evenmatch.population(seed=0)
    earlier = (FamilyPlayers(FAMILIES["steady"], 10, 20, False, rng) for _ in range(30))
    play_trials(earlier, map(dial.controller, range(300)), 20, np.random.default_rng([0, 5]))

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
    for name, means in ("`population`", np.array(returning)), ("`afresh`", np.array(newcomers)):
        settling = mean_with_error(trials_to_settle(means, SCORE_BAND), within=(0, 20))
        row("A scale", name, settling, mean_with_error(abs(means - 0.8).mean(1)))


def outliers() -> None:
    """The mean of five seeds, and in brackets the seed that is furthest from its own clean run."""
    seeds = range(10, 15)
    table("Game", "Alone", *(f"Change beside {kind.lower()}" for kind in OUTLIERS))
    for game in GAMES:
        clean, *others = np.array([[earnest_scores(game, kind, s) for s in seeds] for kind in (None, *OUTLIERS)])
        changes = (f"{one.mean():+.3f} ({max(one, key=abs):+.3f})" for one in others - clean)
        row(game, f"{clean.mean():.3f}", *changes)


def drift() -> None:
    """A million trials in a closed loop: 200 items, and 30 trials for each player. Elo plays the same way."""
    rng, part = np.random.default_rng(0), 3334
    quiz, ours, elo = Quiz(200, 10 * part, 0, rng), evenmatch.population(items=range(200), seed=0), EloRatings()
    rated = np.zeros(200)
    table("Trials", "Miss", "Ratings: mean, SD", "Rank correlation", "Elo's ratings: mean, SD", "Its rank correlation")
    for first in range(0, 10 * part, part):
        players = range(first, first + part)
        runs = play_trials(map(quiz.alone, players), map(ours.controller, players), 30, rng)
        for player in players:
            ours.delete(player)
            rested = np.zeros(200)
            for _ in range(30):
                item = int((np.abs(elo.skill[player] - rated - np.log(4)) + rested).argmin())
                elo.tell(player, item, rng.random() < quiz.chance(player, item))
                rated[item], rested[item] = elo.difficulty[item], np.inf
        own = np.array([one["difficulty"] for one in sorted(ours.report(), key=lambda one: one["item"])])
        figures = [(f"{x.mean():.2f}, {x.std():.2f}", stats.spearmanr(x, quiz.difficulty)[0]) for x in (own, rated)]
        row(f"{30 * (first + part):,}", f"{np.abs(runs.expected - 0.8).mean():.3f}", *figures[0], *figures[1])


def _milliseconds(*trials: Callable[[int], object]) -> np.ndarray:
    """Of each of the `trials` in each of 30 runs of 100. They take turns, so that a busy moment slows them alike."""
    times = np.zeros((30, len(trials)))
    for run, own in enumerate(times):
        for k, trial in enumerate(trials):
            began = time.perf_counter()
            for i in range(100):
                trial(100 * run + i)
            own[k] = (time.perf_counter() - began) * 10
    return times.T


def speed() -> None:
    rng, rows, peer = np.random.default_rng(0), 1_000_000, evenmatch.controller()
    player, item, dials = np.arange(rows) // 10, rng.integers(10_000, size=rows), rng.random((3, rows)).round(3)
    skill = rng.normal(1, 1, rows // 10)[player]
    knobs = dict(zip("abc", dials, strict=True)) | {"score": skill + 3 - 2 * dials.sum(0)}
    games = {
        "10,000 items": (["--item-column=item"], {"item": item, "score": skill - rng.normal(0, 1, 10_000)[item]}),
        "A scale": (["--difficulty-column=a"], {"a": dials[0], "score": skill + 3 - 6 * dials[0]}),
        "Three knobs": ([f"--knob-column={name}" for name in "abc"], knobs),
    }
    with tempfile.TemporaryDirectory() as folder:
        fits, peers = {}, []
        # All are fitted before any is opened, since a child's peak memory begins at its parent's size.
        for name, (flags, columns) in games.items():
            log = pl.DataFrame(columns | {"player": player, "score": 1 * (columns["score"] > rng.logistic(size=rows))})
            fits[name] = [_fitted(log.head(count), Path(folder, name), flags) for count in (rows // 4, rows)]
        table("Game", "`fit` on 250,000 rows", "On a million", "Its file", "`ask` and `tell`", "Over `bayes-1`'s")
        for name, costs in fits.items():
            game = evenmatch.population(fit=Path(folder, name))

            def trial(i: int, game: Any = game) -> None:
                own = game.controller(i * 7919 % 100_000)
                own.ask()
                own.tell(i % 5 > 0, seconds=3.0)

            ours, theirs = _milliseconds(trial, lambda i: peer.tell(1 - peer.ask() / 2))
            size = Path(folder, name).stat().st_size / 1e6
            peers.append(np.median(theirs))
            row(name, *costs, f"{size:.0f} MB", f"{np.median(ours):.2f} ms", f"{np.median(ours / theirs):.1f}")
    sentence(f"`ask` and `tell` of `bayes-1` take {np.median(peers):.2f} ms.")


def _fitted(log: pl.DataFrame, out: Path, flags: list[str]) -> str:
    """The time and the peak memory of `evenmatch fit`."""
    log.write_csv(out.with_name("log.csv"))
    command = [sys.executable, "-m", "evenmatch", "fit", "log.csv", f"--out={out}", *flags]
    began, child = time.perf_counter(), subprocess.Popen(command, cwd=out.parent, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0
    return f"{time.perf_counter() - began:.0f} s, {usage.ru_maxrss / 1e3:.0f} MB"


if __name__ == "__main__":
    main(scale, items, drift, knobs, outliers, absence, speed)
