"""Rahimi et al.'s study of 52 people, simulated many times over in each of a range of populations."""

import itertools
from collections.abc import Sequence
from typing import Any

import numpy as np
import polars as pl
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from evenmatch.core.arrays import Array
from evenmatch.core.band import SCORE_BAND
from evenmatch.core.errors import MAX_SEED
from evenmatch.core.intervals import SHARE, SIGNED_SHARE
from evenmatch.difficulty.evaluation import run_controller
from evenmatch.difficulty.measures import Runs
from evenmatch.games.recall.metric import EQUAL
from evenmatch.games.recall.simulators import BoardPlayers
from evenmatch.games.recall.trials import TRIALS
from evenmatch.registry import ControllerFactory
from evenmatch.research.experiments.cells import Cell, Runner
from evenmatch.research.experiments.claims import HOLDS, INCONCLUSIVE, NEEDS_PEOPLE, REFUTED, Claim, judged, weakest
from evenmatch.research.study.analysis import Analysis, analyse
from evenmatch.research.study.tables import NO_ANSWERS, StudyTables

METHODS = {"RL": "ppo", "Rule 1": "rule1", "Rule 2": "rule2"}
PLAYERS = 52
CAPACITIES = (0.7, 1.0, 1.4, 2.0)
COURSES = {"tiring": {"practice": 0.0, "fatigue": 2.0}, "mixed": {}, "learning": {"practice": 2.0, "fatigue": 0.0}}
"""Each population has one capacity and one course, which are factors of the usual simulated players' traits."""
USUAL = "mixed, capacity × 1"
_DETECTABLE = 0.28
"""The least standardised difference that is significant among 52 people: t = 2.01, over √52."""
_NAMES = {"score": "Mean score", "wins": "Win rate", "decline": "Correlation of score with trial"}
_COLOURS = {HOLDS: "#9fd8b4", INCONCLUSIVE: "#eeeeee", REFUTED: "#f2b58a"}


def play(seed: int, **factors: float) -> dict[str, Runs]:
    """Simulate one study. Each method meets the same players, with noise of its own."""
    noise = np.random.default_rng(seed).integers(MAX_SEED, size=len(METHODS)).tolist()
    return {
        method: run_controller(
            ControllerFactory(name), BoardPlayers(PLAYERS, seed, EQUAL, name == "rule1", **factors), TRIALS, own
        )
        for own, (method, name) in zip(noise, METHODS.items(), strict=True)
    }


def analysed(played: dict[str, Runs]) -> Analysis:
    """Analyse a simulated study as one of people would be."""
    player, trial = np.indices((PLAYERS, TRIALS)).reshape(2, -1)
    places = pl.DataFrame({"participant": player.astype(str), "session": 1, "trial": trial + 1.0, "finished": True})
    tables = [
        places.with_columns(method=pl.lit(method), score=runs.score.ravel(), difficulty=runs.difficulty.ravel())
        for method, runs in played.items()
    ]
    return analyse(StudyTables(pl.concat(tables).with_columns(win=pl.col("score") == 1), NO_ANSWERS, simulated=True))


def measures(runs: Runs) -> dict[str, Array]:
    """Return each player's mean score, win rate, decline (0 if the score never changes) and rise in difficulty."""
    score, trial = runs.score - runs.score.mean(axis=1, keepdims=True), np.arange(TRIALS) - (TRIALS - 1) / 2
    return {
        "score": runs.score.mean(axis=1),
        "wins": (runs.score == 1).mean(axis=1),
        "decline": score @ trial / np.maximum(np.linalg.norm(score, axis=1) * np.linalg.norm(trial), 1e-9),
        "rise": (runs.difficulty[:, -5:] - runs.difficulty[:, :5]).mean(axis=1),
    }


def study_cell(cell: Cell) -> dict[str, Any]:
    """Simulate a study for each of a cell's seeds. Returns each method's measures [studies, players]."""
    studies = [{m: measures(runs) for m, runs in play(seed, **cell["factors"]).items()} for seed in cell["seeds"]]
    return {"results": {m: {k: [s[m][k].tolist() for s in studies] for k in studies[0][m]} for m in METHODS}}


def _cases(found: dict[str, dict[str, Array]]) -> dict[str, list[tuple[Any, ...]]]:
    """Each claim's cases: the measure, its values [studies, players], the ends that it claims, and any range."""

    def ahead(measure: str, first: str, second: str) -> tuple[str, Array, float]:
        return f"{_NAMES[measure]}: {first} less {second}", found[first][measure] - found[second][measure], 0

    name, gaps, _ = ahead("decline", "RL", "Rule 2")
    alike = f"{name}, standardised", gaps / gaps.std(axis=1, ddof=1, keepdims=True), -_DETECTABLE, _DETECTABLE
    return {
        "All three methods hold the mean score in the band": [
            (f"Mean score: {method}", own["score"], *SCORE_BAND, SHARE) for method, own in found.items()
        ],
        "Difficulty rises under all three": [
            (f"Last five trials less first five: {method}", own["rise"], 0, np.inf, SIGNED_SHARE)
            for method, own in found.items()
        ],
        "RL gives a higher score than rule 1 (t = 7.21)": [ahead("score", "RL", "Rule 1")],
        "RL gives a higher score than rule 2 (t = 12.73)": [ahead("score", "RL", "Rule 2")],
        "Rule 1 gives a higher score than rule 2 (t = 6.00)": [ahead("score", "Rule 1", "Rule 2")],
        "RL gives more wins than either rule": [ahead("wins", "RL", rule) for rule in ("Rule 1", "Rule 2")],
        "Scores decline more under rule 1 than under RL (t = 3.28)": [ahead("decline", "RL", "Rule 1")],
        "Scores decline more under rule 1 than under rule 2 (t = −2.46)": [ahead("decline", "Rule 2", "Rule 1")],
        "RL and rule 2 do not differ in decline (t = 1.03)": [alike],
    }


def _in_one_population(claim: str, cases: Sequence[tuple[Any, ...]]) -> Claim:
    """Judge a claim over all of a population's studies, and count the share that would have shown it alone."""
    pooled = weakest(judged(claim, name, values.mean(axis=1), *ends) for name, values, *ends in cases)

    def alone(values: Array, ends: Sequence[Any]) -> bool:
        # A null result is reported when the test is not significant, which asks no interval of it.
        return abs(values.mean()) < _DETECTABLE if ends[0] < 0 else judged("", "", values, *ends)["finding"] == HOLDS

    shown = [[alone(study, ends) for study in values] for _, values, *ends in cases]
    return pooled | {"share_of_studies": float(np.all(shown, axis=0).mean())}


def judge(run: Runner, seeds: Sequence[int], quick: bool) -> list[Claim]:
    """Judge the study's claims. Each has the figure of the usual population, and under `populations` those of all."""
    places = list(itertools.product(COURSES, (1.0,) if quick else CAPACITIES))
    cells = [{"factors": COURSES[course] | {"capacity": capacity}, "seeds": seeds} for course, capacity in places]
    by_claim: dict[str, dict[str, Claim]] = {}
    for (course, capacity), cell in zip(places, run(study_cell, cells), strict=True):
        found = {method: {k: np.array(v) for k, v in own.items()} for method, own in cell["results"].items()}
        for claim, cases in _cases(found).items():
            by_claim.setdefault(claim, {})[f"{course}, capacity × {capacity:g}"] = _in_one_population(claim, cases)
    return [_overall(populations) for populations in by_claim.values()]


def _overall(populations: dict[str, Claim]) -> Claim:
    findings, usual = [one["finding"] for one in populations.values()], populations[USUAL]
    where = f"holds in {findings.count(HOLDS)} of {len(findings)} populations, refuted in {findings.count(REFUTED)}"
    return usual | {
        "measure": f"{usual['measure']} ({where})",
        "verdict": weakest(populations.values())["verdict"],
        "finding": NEEDS_PEOPLE,
        "populations": populations,
    }


def populations_figure(claims: Sequence[Claim]) -> Figure:
    figure = Figure(figsize=(11, 3.9), layout="constrained")
    axes, names = figure.subplots(), list(claims[0]["populations"])
    cells = [list(claim["populations"].values()) for claim in claims]
    kinds = [[list(_COLOURS).index(cell["finding"]) for cell in row] for row in cells]
    axes.pcolormesh(kinds, cmap=ListedColormap(list(_COLOURS.values())), vmin=0, vmax=2, edgecolors="white")
    for y, x in np.ndindex(len(claims), len(names)):
        axes.text(x + 0.5, y + 0.5, f"{cells[y][x]['share_of_studies']:.0%}", ha="center", va="center")
    axes.set_xticks(np.arange(len(names)) + 0.5, [name.replace(", capacity ", "\n") for name in names], fontsize=8)
    axes.set_yticks(np.arange(len(claims)) + 0.5, [claim["claim"].partition(" (")[0] for claim in claims])
    axes.set(xlabel="simulated population: how it changes in play, and its capacity", ylim=(len(claims), 0))
    axes.set_frame_on(False)
    patches = [Patch(color=colour, label=finding) for finding, colour in _COLOURS.items()]
    figure.legend(handles=patches, loc="outside upper right", ncols=3)
    return figure
