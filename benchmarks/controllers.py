"""The controllers on the simulated families kept out of training, and in the memory game."""

import functools
import itertools

import bands
import numpy as np
from results import between, main, row, sentence, table, with_error
from scipy.optimize import minimize

import evenmatch
from evenmatch import api
from evenmatch.core.band import SCORE_BAND, Band
from evenmatch.core.intervals import interval
from evenmatch.difficulty import players
from evenmatch.difficulty.evaluation import (
    NewController,
    SimulatedPlayers,
    play_trials,
    run_controller,
    run_oracle,
)
from evenmatch.difficulty.families import FAMILIES, FamilyPlayers, family_players
from evenmatch.difficulty.simulator import CurvePlayers
from evenmatch.registry import ControllerFactory
from evenmatch.runtime.controllers.controller import ScaleController, Setup
from evenmatch.runtime.scale import Range

PASS_FAIL_BAND = Band(0.6, 0.7)


class Shrinking(ScaleController):
    """The Robbins–Monro rule: a proportional step, whose gain falls with each trial to a floor."""

    name = "shrinking"

    def __init__(self, constants: np.ndarray, seed: int, levels: None) -> None:
        super().__init__(Setup(SCORE_BAND, seed, Range(), constants[3]))
        self._constants = constants

    def _after(self, position: float, score: float) -> float:
        return shrinking_step(self._constants, position, score, self._trials)


def shrinking_step(constants: np.ndarray, position: np.ndarray, score: np.ndarray, trial: int) -> np.ndarray:
    gain, decay, floor, _ = constants
    return position + max(gain / (1 + decay * trial), floor) * (score - SCORE_BAND.middle)


def graded_training_players(count: int, seed: int) -> CurvePlayers:
    people = players.wide_family(count, np.random.default_rng(seed))
    return CurvePlayers(people.take(people.items != 1))


def tuned_shrinking(starts: tuple[float, float]) -> NewController:
    """Its gain, decay and floor are tuned on training players with graded scores, and its start within `starts`."""
    simulated = graded_training_players(3000, seed=0)

    def miss(constants: np.ndarray) -> float:
        rng, asked, total = np.random.default_rng(0), np.full(simulated.size, constants[3]), 0.0
        for trial in range(20):
            score, expected, _ = simulated.play(asked, trial, rng)
            total += np.abs(expected - SCORE_BAND.middle).mean()
            asked = np.clip(shrinking_step(constants, asked, score, trial), 0, 1)
        return total

    best = minimize(
        miss,
        [0.7, 0.4, 0.15, np.mean(starts)],
        method="Nelder-Mead",
        bounds=[(0, 3)] * 3 + [starts],
        options={"maxfev": 80},
    )
    return functools.partial(Shrinking, best.x)


def families(size: int, trials: int, pass_fail: bool) -> dict[str, SimulatedPlayers]:
    return {name: family_players(name, size, trials, pass_fail, 0) for name in FAMILIES}


def misses(new: NewController | None, by_family: dict[str, SimulatedPlayers], band: Band, trials: int) -> np.ndarray:
    """[families, players]. None is the oracle."""
    runs = (run_controller(new, c, trials, 0) if new else run_oracle(c, band, trials, 0) for c in by_family.values())
    return np.array([np.abs(played.expected - band.middle).mean(axis=1) for played in runs])


def compare(
    controllers: dict[str, NewController | None], by_family: dict[str, SimulatedPlayers], band: Band, trials: int
) -> None:
    """The miss; and each one's excess over the first, player by player, with its 95% interval."""
    found = [misses(new, by_family, band, trials) for new in controllers.values()]
    table(
        "Controller", "Miss", "In its worst family", "`auto`, over that", "Excess over `auto`", "Families it leads in"
    )
    for name, miss in zip(controllers, found, strict=True):
        worst, excess = miss.mean(axis=1).argmax(), miss - found[0]
        ahead = sum(interval(own)[1] < 0 for own in excess)
        against = found[0].mean() / miss.mean(), between(interval(excess.ravel()), 4), ahead
        own = f"{miss.mean():.4f}", f"{miss[worst].mean():.3f}, `{[*by_family][worst]}`"
        row(name, *own, *(against if excess.any() else [""] * 3))


def coverage(size: int, trials: tuple[int, ...], pass_fail: bool, band: Band) -> list[float]:
    """How often the 90% interval of `bayes` holds a steady player's true difficulty, after each number of trials."""
    rng, grid = np.random.default_rng(1), np.linspace(0, 1, 2001)
    simulated = FamilyPlayers(FAMILIES["steady"], size, max(trials), pass_fail, rng)
    truth = grid[np.abs(simulated.expected(grid[:, None], 0) - band.middle).argmin(axis=0)]
    controllers, shares = [evenmatch.controller("bayes", band) for _ in range(size)], []
    for more in np.diff([0, *trials]):
        play_trials([simulated], controllers, more, rng)
        _, low, high = np.array([controller.estimate() for controller in controllers]).T
        shares.append(float(np.mean((low <= truth) & (truth <= high))))
    return shares


def named(band: Band, *names: str) -> dict[str, NewController | None]:
    return {f"`{name}`": functools.partial(ControllerFactory(name), band) for name in names}


def graded() -> None:
    learned = functools.partial(ControllerFactory(api.train_task().policy), SCORE_BAND)
    ours = named(SCORE_BAND, "auto") | {"Learned": learned}
    shrinking = {"Shrinking": tuned_shrinking((0.5, 0.5)), "Shrinking, with a tuned start": tuned_shrinking((0, 0.8))}
    rules = named(SCORE_BAND, "elo", "staircase", "proportional", "rule2", "fixed") | {"The oracle": None}
    compare(ours | shrinking | rules, families(400, 20, pass_fail=False), SCORE_BAND, 20)
    wide = {"wide": graded_training_players(3000, seed=1)}
    bayes, policy = (misses(new, wide, SCORE_BAND, 20).ravel() for new in ours.values())
    sentence(
        f"On 3,000 new players of the training family, `auto` misses by {bayes.mean():.4f}, and the learned policy by "
        f"{policy.mean():.4f}. Its excess is {between(interval(policy - bayes), 4)}."
    )


def pass_or_fail() -> None:
    compare(named(PASS_FAIL_BAND, "auto", "elo", "staircase"), families(200, 60, pass_fail=True), PASS_FAIL_BAND, 60)


def extreme_bands() -> None:
    """Each player's mean score over trials 301 to 1,500, in each band that they can reach."""
    table(
        "Band",
        "Controller",
        "Mean score",
        "Lowest player",
        "Highest",
        "In the band",
        "`at_limit`, if it is beyond them",
    )
    for (number, band), name in itertools.product(enumerate(bands.BANDS), ("auto", "elo", "staircase")):
        found, limits = bands.mean_scores(name, band, seed=number), bands.share_at_limit(name, band, seed=number)
        figures = (f"{score:.4f}" for score in (found.mean(), found.min(), found.max()))
        row(band, f"`{name}`", *figures, f"{band.contains(found).sum()} of {len(found)}", f"{limits:.0%} of trials")


def intervals() -> None:
    table("Scores", "After 10 trials", "20", "60", "200")
    for name, pass_fail, band in ("Graded", False, SCORE_BAND), ("Pass or fail", True, PASS_FAIL_BAND):
        row(name, *(f"{share:.0%}" for share in coverage(500, (10, 20, 60, 200), pass_fail, band)))


def memory_game() -> None:
    found = api.evaluate_recall()
    table("Controller", "`in_band`", "`miss`", "Mean R1")
    for name, one in *((f"`{one['controller']}`", one) for one in found.results), ("The oracle", found.oracle):
        row(name, with_error(one, "in_band", 3), with_error(one, "miss", 3), with_error(one, "r1"))


if __name__ == "__main__":
    main(graded, pass_or_fail, extreme_bands, intervals, memory_game)
