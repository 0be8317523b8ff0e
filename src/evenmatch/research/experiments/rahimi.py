"""The experiments of Rahimi et al. (2023): three rewards, six learners, and three methods on 52 simulated players."""

import functools
import importlib.util
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
import polars as pl

from evenmatch.core.arrays import Array
from evenmatch.core.band import SCORE_BAND, SCORE_REWARDS
from evenmatch.core.errors import MAX_SEED, how_to_install
from evenmatch.core.intervals import mean_interval
from evenmatch.difficulty.evaluation import run_controller
from evenmatch.difficulty.measures import Runs
from evenmatch.games.recall.evaluation import BoardPlayers
from evenmatch.games.recall.metric import EQUAL
from evenmatch.games.recall.trials import TRIALS
from evenmatch.registry import ControllerFactory
from evenmatch.report import columns
from evenmatch.research.experiments import claims
from evenmatch.research.experiments.cells import Cell, Runner
from evenmatch.research.experiments.claims import NOT_RUN, Claim, judged, untested, weakest
from evenmatch.research.experiments.trainings import judged_in_recall, recall_cell
from evenmatch.research.study.analysis import Analysis, analyse, matched
from evenmatch.research.study.report import add_performance
from evenmatch.research.study.tables import NO_ANSWERS, StudyTables

LEARNERS = ("PPO", "A2C", "DDPG", "SAC", "TD3", "SAC with HER")
METHODS, PLAYERS = {"RL": "ppo", "Rule 1": "rule1", "Rule 2": "rule2"}, 52
_SHOWN = ("r1", "in_band", "miss")

BySeed: TypeAlias = dict[str, dict[str, Array]]
"""For each reward or learner, each measure's value on each seed."""


def baseline_cell(cell: Cell) -> dict[str, Any]:
    from evenmatch.research.experiments import baselines

    new = functools.partial(baselines.Trained, baselines.trained(cell["name"], cell["steps"], cell["seed"]))
    return {"results": {"recall": judged_in_recall(new, SCORE_BAND, cell["rounds"])}}


def _by_seed(results: Sequence[dict[str, Any]], key: str) -> BySeed:
    return {
        name: {m: np.array([r["results"]["recall"][m] for r in results if r[key] == name]) for m in _SHOWN}
        for name in dict.fromkeys(result[key] for result in results)
    }


def _study(seed: int) -> tuple[dict[str, Runs], Analysis]:
    """Each method meets the same players, with noise of its own."""
    played = {
        method: run_controller(
            ControllerFactory(name), BoardPlayers(PLAYERS, seed, EQUAL, name == "rule1"), TRIALS, seed + i
        )
        for i, (method, name) in enumerate(METHODS.items())
    }
    player, trial = np.indices((PLAYERS, TRIALS)).reshape(2, -1)
    tables = [
        pl.DataFrame(
            {
                "participant": player.astype(str),
                "trial": trial + 1.0,
                "score": runs.score.ravel(),
                "difficulty": runs.difficulty.ravel(),
            }
        ).with_columns(method=pl.lit(method), win=pl.col("score") == 1, finished=True)
        for method, runs in played.items()
    ]
    return played, analyse(StudyTables(pl.concat(tables), NO_ANSWERS, simulated=True), seed)


def _study_claims(played: dict[str, Runs], analysis: Analysis) -> list[Claim]:
    def ahead(claim: str, measure: str, first: str, second: str) -> Claim:
        differences = np.subtract(*matched(analysis.performance[measure], (first, second)).T)
        named = {"score": "Mean score", "win_rate": "Win rate", "decline": "Correlation of score with trial"}[measure]
        return judged(claim, f"{named}: {first} less {second}", differences, above=0)

    held, rises = "All three methods hold the mean score in the band", "Difficulty rises under all three"
    return [
        weakest(judged(held, f"Mean score: {m}", runs.score.mean(axis=1), *SCORE_BAND) for m, runs in played.items()),
        weakest(
            judged(
                rises,
                f"Last five trials less first five: {m}",
                (r.difficulty[:, -5:] - r.difficulty[:, :5]).mean(axis=1),
                0,
            )
            for m, r in played.items()
        ),
        ahead("RL gives a higher score than rule 1 (t = 7.21)", "score", "RL", "Rule 1"),
        ahead("RL gives a higher score than rule 2 (t = 12.73)", "score", "RL", "Rule 2"),
        ahead("Rule 1 gives a higher score than rule 2 (t = 6.00)", "score", "Rule 1", "Rule 2"),
        weakest(ahead("RL gives more wins than either rule", "win_rate", "RL", rule) for rule in ("Rule 1", "Rule 2")),
        ahead("Scores decline more under rule 1 than under RL (t = 3.28)", "decline", "RL", "Rule 1"),
        ahead("Scores decline more under rule 1 than under rule 2 (t = −2.46)", "decline", "Rule 2", "Rule 1"),
        untested("Competence, tension and both affects favour RL", "A questionnaire"),
        untested("Immersion, flow and challenge do not differ", "A questionnaire"),
        untested("The two rules do not differ in game experience", "A questionnaire"),
    ]


def _best(claim: str, results: BySeed, best: str, measure: str) -> Claim:
    return weakest(
        judged(claim, f"{columns.HEADINGS[measure]}: {best} less {name}", results[best][measure] - other[measure], 0)
        for name, other in results.items()
        if name != best
    )


def _table(first: str, results: BySeed) -> tuple[list[str], list[list[str]]]:
    rows = [
        [name, *(f"{own[m].mean():.3f}±{np.ptp(mean_interval(own[m])) / 2:.3f}" for m in _SHOWN)]
        for name, own in results.items()
    ]
    return [first, *(columns.HEADINGS[measure] for measure in _SHOWN)], rows


def reproduce(run: Runner, quick: bool, seed: int) -> dict[str, Any]:
    seeds, steps = [(seed + i) % MAX_SEED for i in range(2 if quick else 5)], 6_000 if quick else 64_000
    common: Cell = {"band": str(SCORE_BAND), "rounds": 50 if quick else 200}
    cells = [
        common | {"reward": r, "seed": s, "steps": 300_000 if quick else None} for r in SCORE_REWARDS for s in seeds
    ]
    rewards = {name.upper(): own for name, own in _by_seed(run(recall_cell, cells), "reward").items()}
    chosen, learners = "PPO earns more than A2C, DDPG, SAC, TD3 and HER", None
    if importlib.util.find_spec("stable_baselines3"):
        cells = [common | {"name": name, "seed": s, "steps": steps} for name in LEARNERS for s in seeds]
        learners = _by_seed(run(baseline_cell, cells), "name")
    played, analysis = _study(seed)
    found = [
        _best("R1 is the best of the three rewards", rewards, "R1", "in_band"),
        _best(chosen, learners, "PPO", "r1")
        if learners
        else untested(chosen, f"It needs {how_to_install('baselines')}", NOT_RUN),
        *_study_claims(played, analysis),
    ]
    page = claims.first_page("Rahimi, Moradi, Vahabie and Kebriaei (2023), reproduced", found, quick)
    page.heading(f"The three rewards: our PPO, on {len(seeds)} seeds")
    page.text("Their sums cannot be compared, so each policy is judged by the same measures, on the same new players.")
    page.table(*_table("reward", rewards))
    if learners:
        page.heading(f"The learners: Stable-Baselines3's, for {steps:,} steps each, on {len(seeds)} seeds")
        page.table(*_table("learner", learners))
    add_performance(page, run.folder, analysis, SCORE_BAND)
    page.text(
        f"There are {PLAYERS} simulated players. Rule 1's difficulty is its number of targets, from 4 (0) to 14 (1)."
    )
    page.save(run.folder / "report.html")
    return {"claims": found, "tests": analysis.tests, "report": str(run.folder / "report.html")}
