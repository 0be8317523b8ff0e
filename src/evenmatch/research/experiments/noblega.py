"""The experiment of Noblega, Paes and Clua (2019): three balancing constants × three agents, on plain BCR."""

import itertools
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from matplotlib.figure import Figure

from evenmatch.core.arrays import Array
from evenmatch.core.errors import MAX_SEED
from evenmatch.core.intervals import SHARE, SIGNED_SHARE, mean_interval, mean_with_interval
from evenmatch.games.fight import rules, styles
from evenmatch.report.columns import HEADINGS
from evenmatch.report.page import styled
from evenmatch.research.experiments import claims
from evenmatch.research.experiments.cells import Runner
from evenmatch.research.experiments.claims import NOT_COMPARABLE, Claim, judged, weakest
from evenmatch.research.experiments.trainings import fight_cell

CONSTANTS = (20, 30, 40)  # The paper's balancing constants, BC. The band is 0..BC.
PLAYERS = tuple(styles.PAPER)
AGENTS = {**{name: [name] for name in PLAYERS}, "mixed": styles.PAPER_SCENES}

_SCENES = 160
# The paper's learning rate and entropy weight, and the defaults of Unity ML-Agents in 2018 for the rest. There,
# nine scenes fill a buffer of 10,240 steps in stretches of 64. Here 160 of them fill it at once.
SETTINGS = {
    "num_envs": _SCENES,
    "rollout_length": 64,
    "minibatches": 10,
    "epochs": 3,
    "hidden": [128, 128],
    "shared": True,
    "activation": "swish",
    "initialiser": "variance_scaling",
    "last_clip": 0.1,
    "clips_value": True,
    "adam_epsilon": 1e-8,
    "learning_rate": 5e-4,
    "entropy_weight": 1e-5,
    "discount": 0.99,
    "gae_lambda": 0.95,
    "reward_scale": 1.0,
    "max_gradient_norm": 1e9,
}
_STEPS = (4_500_000, 500_000)  # The paper's "500k steps", counted in each of nine scenes; and counted in all.
_QUICK_STEPS = (300_000,)

Grid: TypeAlias = dict[tuple[int, str], list[dict[str, Any]]]
"""For each constant and agent, the result of each seed."""


def _measure(grid: Grid, constant: int, agent: str, player: str, name: str = "bcm") -> Array:
    return np.array([result["results"][player][name] for result in grid[constant, agent]])


def reward_curve(result: dict[str, Any]) -> Array:
    """The paper's Fig. 7: the steps so far, and the reward accumulated in a round [2, points].

    Each point spans a whole round in every scene, since the scenes begin their rounds together.
    """
    curve = np.array(result["curve"])
    points = np.clip(curve[-1, 0] // (_SCENES * rules.ROUND_TICKS), 1, len(curve) // 2)
    parts = np.array_split(curve, int(points))
    return np.array([[part[-1, 0], part[:, 1].sum() / part[:, 2].sum()] for part in parts]).T


def judge(grid: Grid) -> list[Claim]:
    """Judge each of the paper's claims. An agent's BCM counts against the players that it was trained on."""
    cases = [(c, agent, player) for c, agent in grid for player in PLAYERS if agent in (player, "mixed")]
    bcm = {case: _measure(grid, *case) for case in cases}
    overall = {c: np.mean([bcm[case] for case in cases if case[0] == c], axis=0) for c in CONSTANTS}
    height = {a: np.mean([[reward_curve(r)[1].mean() for r in grid[c, a]] for c in CONSTANTS], axis=0) for a in AGENTS}
    half, wider = "BCM is at least 50%, except at BC 20 against the aggressive player", "A wider band is easier"
    exception, mixed = (20, "aggressive", "aggressive"), (20, "mixed", "aggressive")

    def learned_faster(claim: str, fast: str, slow: str) -> Claim:
        return judged(claim, f"Mean height of the reward curve: {fast} less {slow}", height[fast] - height[slow], 0)

    return [
        weakest(
            judged(half, "Worst case: BC {}, {} agent, {} player".format(*case), bcm[case], 0.5, within=SHARE)
            for case in cases
            if case != exception
        ),
        judged("There, it is just under 50%", "BCM, aggressive agent", bcm[exception], 0.4, 0.5, SHARE)
        | {"finding": NOT_COMPARABLE},
        judged("The mixed agent exceeds 50% even there", "BCM, mixed agent", bcm[mixed], 0.5, within=SHARE),
        weakest(
            judged(wider, f"Mean BCM: BC {b} less BC {a}", overall[b] - overall[a], 0, within=SIGNED_SHARE)
            for a, b in itertools.pairwise(CONSTANTS)
        ),
        learned_faster("The aggressive player is learned faster than the mix", "aggressive", "mixed"),
        learned_faster("The mix is learned faster than the defensive player", "mixed", "defensive"),
    ]


def rewards_figure(grid: Grid) -> Figure:
    """Draw the paper's Fig. 7: each agent's reward during training, with a panel for each constant."""
    figure = Figure(figsize=(11, 3.4), layout="constrained")
    for axes, constant in zip(figure.subplots(1, 3, sharey=True), CONSTANTS, strict=True):
        for agent in AGENTS:
            steps, rewards = np.array([reward_curve(result).T for result in grid[constant, agent]]).T
            millions, least, most = steps[:, 0] / 1e6, rewards.min(axis=1), rewards.max(axis=1)
            (line,) = axes.plot(millions, rewards.mean(axis=1), label=agent)
            axes.fill_between(millions, least, most, color=line.get_color(), alpha=0.15, linewidth=0)
        axes.set(title=f"BC {constant}", xlabel="million steps")
    figure.axes[0].set_ylabel("BCR accumulated in a round")
    figure.axes[0].legend(title="trained against")
    return figure


def bcm_figure(grid: Grid) -> Figure:
    """Draw the paper's Fig. 8: each agent's BCM at each constant, with a panel for each player."""
    figure = Figure(figsize=(11, 3.4), layout="constrained")
    for axes, player in zip(figure.subplots(1, 2, sharey=True), PLAYERS, strict=True):
        for i, agent in enumerate(AGENTS):
            seeds = np.array([_measure(grid, constant, agent, player) for constant in CONSTANTS])
            means, ends = seeds.mean(axis=1), np.transpose([mean_interval(own, SHARE) for own in seeds])
            axes.bar(np.arange(3) + 0.27 * (i - 1), means, 0.25, yerr=abs(ends - means), label=agent)
        axes.axhline(0.5, color="black", linewidth=0.8, linestyle="--")
        axes.set(title=f"against the {player} player", ylabel="BCM", ylim=(0, 1.05))
        axes.set_xticks(range(3), [f"BC {constant}" for constant in CONSTANTS])
    figure.legend(*figure.axes[0].get_legend_handles_labels(), title="trained against", loc="outside right center")
    return figure


def _results_table(grid: Grid) -> tuple[list[str], list[list[str]]]:
    shown = list(itertools.product(PLAYERS, ("bcm", "knockout_rate", "lull_share")))
    rows = [
        [str(constant), agent, *(mean_with_interval(_measure(grid, constant, agent, *one), SHARE) for one in shown)]
        for constant, agent in grid
    ]
    return ["BC", "agent", *(f"{player}: {HEADINGS[name]}" for player, name in shown)], rows


def reproduce(run: Runner, quick: bool, seed: int) -> dict[str, Any]:
    """Train every agent, and write the report. Returns its path, the `claims`, and those after shorter trainings."""
    lengths = _QUICK_STEPS if quick else _STEPS
    seeds = [(seed + i) % MAX_SEED for i in range(2 if quick else 5)]
    common = {"reward": "bcr", "against": PLAYERS, "rounds": 30 if quick else 100, "settings": SETTINGS}
    places = list(itertools.product(lengths, CONSTANTS, AGENTS, seeds))
    cells = [common | {"steps": n, "band": f"0:{c}", "players": AGENTS[a], "seed": s} for n, c, a, s in places]
    grids: dict[int, Grid] = {length: {} for length in lengths}
    for (length, constant, agent, _), result in zip(places, run(fight_cell, cells), strict=True):
        grids[length].setdefault((constant, agent), []).append(result)
    found = {length: judge(grid) for length, grid in grids.items()}
    report = _write_report(run.folder, grids, found, quick)
    shorter = {f"claims_at_{length}": found[length] for length in lengths[1:]}
    return {"claims": found[lengths[0]], **shorter, "report": str(report)}


def _write_report(folder: Path, grids: dict[int, Grid], found: dict[int, list[Claim]], quick: bool) -> Path:
    longest = max(grids)
    page = claims.first_page("Noblega, Paes and Clua (2019), reproduced", found[longest], quick)
    for length, grid in grids.items():
        page.heading(f"Trained for {length:,} steps, on {len(grid[20, 'mixed'])} seeds")
        if length != longest:
            page.table(*claims.table(found[length]), labels=3)
        svg = {number: folder / f"figure-{number}.svg" if length == longest else None for number in (7, 8)}
        with styled():
            caption = "Fig. 7. The reward during training: the mean and range of the seeds."
            page.figure(rewards_figure(grid), caption, svg[7])
            page.figure(bcm_figure(grid), "Fig. 8. BCM, with 95% intervals over seeds.", svg[8])
        page.table(*_results_table(grid), labels=2)
    page.text("A round in which nothing happens has a BCM of 1, so read it beside the knockouts and the lull.")
    page.save(folder / "report.html")
    return folder / "report.html"
