"""The experiments of Rahimi et al. (2023): three rewards, six learners, and three methods on 52 simulated players."""

import functools
import importlib.util
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.band import SCORE_BAND, SCORE_REWARDS
from evenmatch.core.errors import MAX_SEED, how_to_install
from evenmatch.core.intervals import ANY, RANGES, mean_interval, mean_with_interval
from evenmatch.registry import ControllerFactory
from evenmatch.report import columns
from evenmatch.report.page import styled
from evenmatch.research.experiments import claims, rahimi_study
from evenmatch.research.experiments.cells import Cell, Runner
from evenmatch.research.experiments.claims import INCONCLUSIVE, NOT_RUN, Claim, judged, untested, weakest
from evenmatch.research.experiments.trainings import judged_in_recall, recall_cell
from evenmatch.research.study.report import add_performance

LEARNERS = {"PPO": 400_000, "A2C": 400_000} | dict.fromkeys(("DDPG", "SAC", "TD3", "SAC with HER"), 12_000)
"""Each learner's steps. One that learns off-policy descends once for every step, which costs it far more."""
_CHOSEN = "PPO earns more than A2C, DDPG, SAC, TD3 and HER"
_LEVEL = 0.05
"""A learner is on its plateau once the second half of its training is shown to have added less R1 than this."""
_HEADINGS = columns.HEADINGS | {"r2": "R2", "r3": "R3", "kept": "least share kept", "late": "R1 added in second half"}

BySeed: TypeAlias = dict[str, dict[str, Array]]
"""For each reward or learner, each measure's value on each seed."""


def learner_cell(cell: Cell) -> dict[str, Any]:
    """Train and judge one of Stable-Baselines3's learners. `late` is the R1 that its second half added."""
    from evenmatch.research.experiments import baselines

    half, whole = (
        judged_in_recall(functools.partial(baselines.Trained, model), SCORE_BAND, cell["rounds"])
        for model in baselines.trained_by_halves(cell["name"], cell["steps"], cell["seed"])
    )
    return {"results": {"recall": whole | {"late": whole["r1"] - half["r1"]}}}


def _by_seed(results: Sequence[dict[str, Any]], key: str) -> BySeed:
    measures = results[0]["results"]["recall"]
    return {
        name: {m: np.array([r["results"]["recall"][m] for r in results if r[key] == name]) for m in measures}
        for name in dict.fromkeys(result[key] for result in results)
    }


def least_share_kept(earned: BySeed, unadapted: dict[str, float]) -> dict[str, Array]:
    """A measure that treats the rewards alike, and has none of their units.

    By each reward, a policy keeps some share of what the policy trained on that reward gains over no adapting.
    This is the least of its three shares.
    """
    return {
        name: np.min([(own[r] - unadapted[r]) / (earned[r][r].mean() - unadapted[r]) for r in earned], axis=0)
        for name, own in earned.items()
    }


def _first(claim: str, measure: str, values: dict[str, Array]) -> Claim:
    """Judge the claim that the first of `values` is higher than each of the others."""
    (best, ahead), *others = values.items()
    return weakest(judged(claim, f"{measure}: {best} less {name}", ahead - other, 0) for name, other in others)


def judge_learners(learners: BySeed) -> Claim:
    """Judge the claim that PPO earns most. It is inconclusive while any learner may still be improving."""
    found = _first(_CHOSEN, "R1", {name: own["r1"] for name, own in learners.items()})
    if rising := [name for name, own in learners.items() if mean_interval(own["late"])[1] >= _LEVEL]:
        measure = f"{found['measure']} (no plateau shown for {', '.join(rising)})"
        return found | {"measure": measure, "finding": INCONCLUSIVE, "verdict": "does not hold"}
    return found


def _table(first: str, results: BySeed, shown: Sequence[str]) -> tuple[list[str], list[list[str]]]:
    rows = [
        [name, *(mean_with_interval(own[m], RANGES.get(m, ANY), 3) for m in shown)] for name, own in results.items()
    ]
    return [first, *(_HEADINGS[measure] for measure in shown)], rows


def reproduce(run: Runner, quick: bool, seed: int) -> dict[str, Any]:
    """Run the three experiments, and write the report. Returns its path, the `claims`, and one study's `tests`."""
    studies = [(seed + i) % MAX_SEED for i in range(2 if quick else 20)]
    seeds, players = studies[:5], 50 if quick else 200
    common: Cell = {"band": str(SCORE_BAND), "rounds": players, "steps": 300_000 if quick else None}
    cells = [common | {"reward": reward, "seed": s} for reward in SCORE_REWARDS for s in seeds]
    earned = _by_seed(run(recall_cell, cells), "reward")
    kept = least_share_kept(earned, judged_in_recall(ControllerFactory("fixed"), SCORE_BAND, players))
    rewards = {name.upper(): own | {"own": own[name], "kept": kept[name]} for name, own in earned.items()}
    studied, learners = rahimi_study.judge(run, studies, quick), None
    if importlib.util.find_spec("stable_baselines3"):
        steps = {name: count // (10 if quick else 1) for name, count in LEARNERS.items()}
        cells = [common | {"name": name, "seed": s, "steps": steps[name]} for name in LEARNERS for s in seeds[:3]]
        learners = _by_seed(run(learner_cell, cells), "name")
    found = [
        _first("R1 is the best of the three rewards", "Least share kept", {n: r["kept"] for n, r in rewards.items()}),
        judge_learners(learners) if learners else untested(_CHOSEN, f"It needs {how_to_install('baselines')}", NOT_RUN),
        _first("R1 gives the highest average reward", "Each by its own", {n: r["own"] for n, r in rewards.items()}),
        *studied,
        untested("Testers prefer R1", "Their feedback"),
        untested("Competence, tension and both affects favour RL", "A questionnaire"),
        untested("Immersion, flow and challenge do not differ", "A questionnaire"),
        untested("The two rules do not differ in game experience", "A questionnaire"),
    ]
    page = claims.first_page("Rahimi, Moradi, Vahabie and Kebriaei (2023), reproduced", found, quick)
    page.heading(f"The study: {len(studies)} times {rahimi_study.PLAYERS} simulated players in each population")
    with styled():
        caption = (
            "The colour is the verdict over all of a population's studies. The number is the share of them that would, "
            f"alone, have shown the claim. The table above has the figures of one: {rahimi_study.USUAL}."
        )
        page.figure(rahimi_study.populations_figure(studied), caption, run.folder / "populations.svg")
    page.heading(f"The three rewards: our PPO, on {len(seeds)} seeds")
    page.text(
        "The paper chose by average reward and by testers' feedback. The rewards have different units, so each policy "
        "is also scored by all three. By each, it keeps a share of what the policy trained on that one gains over a "
        "fixed difficulty. The least of its shares favours none of them."
    )
    page.table(*_table("reward", rewards, ("kept", *SCORE_REWARDS, "in_band", "miss")))
    if learners:
        page.heading(f"The learners: Stable-Baselines3's, at its own update ratios, on {len(seeds[:3])} seeds")
        named = {f"{name}, {steps[name]:,} steps": own for name, own in learners.items()}
        page.table(*_table("learner", named, ("r1", "late", "in_band", "miss")))
    analysis = rahimi_study.analysed(rahimi_study.play(seed))
    add_performance(page, run.folder, analysis, SCORE_BAND)
    page.text(
        f"These tests and figures are of the first study of one population: {rahimi_study.USUAL}. Rule 1's difficulty "
        "is its number of targets, from 4 (0) to 14 (1)."
    )
    page.save(run.folder / "report.html")
    return {"claims": found, "tests": analysis.tests, "report": str(run.folder / "report.html")}
