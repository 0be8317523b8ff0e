"""The controllers on the simulated families kept out of training, as the tables in docs/difficulty.md."""

import functools
import timeit

import numpy as np
from scipy.optimize import minimize

import evenmatch
from evenmatch import api
from evenmatch.core.band import SCORE_BAND, Band
from evenmatch.core.intervals import interval
from evenmatch.difficulty import players
from evenmatch.difficulty.controller import ScaleController, Setup
from evenmatch.difficulty.evaluation import CurvePlayers, NewController, SimulatedPlayers, run_controller, run_oracle
from evenmatch.difficulty.families import FAMILIES, FamilyPlayers
from evenmatch.difficulty.scale import Range
from evenmatch.registry import ControllerFactory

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
            score, expected = simulated.play(asked, trial, rng)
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
    return {
        name: FamilyPlayers(family, size, trials, pass_fail, np.random.default_rng([0, 2, i]))
        for i, (name, family) in enumerate(FAMILIES.items())
    }


def misses(new: NewController | None, by_family: dict[str, SimulatedPlayers], band: Band, trials: int) -> np.ndarray:
    """[families, players]. None is the oracle."""
    runs = (run_controller(new, c, trials, 0) if new else run_oracle(c, band, trials, 0) for c in by_family.values())
    return np.array([np.abs(played.expected - band.middle).mean(axis=1) for played in runs])


def table(
    controllers: dict[str, NewController | None], by_family: dict[str, SimulatedPlayers], band: Band, trials: int
) -> None:
    """The miss; and each one's excess over the first, player by player, with its 95% interval."""
    found = {name: misses(new, by_family, band, trials) for name, new in controllers.items()}
    first = next(iter(found.values()))
    print(f"\n| Family | {' | '.join(found)} |")
    for i, family in enumerate(by_family):
        print(f"| {family} | {' | '.join(f'{miss[i].mean():.3f}' for miss in found.values())} |")
    print(f"| **Mean** | {' | '.join(f'{miss.mean():.4f}' for miss in found.values())} |")
    for name, miss in list(found.items())[1:]:
        low, high = interval((miss - first).ravel())
        ahead = [family for family, excess in zip(by_family, miss - first, strict=True) if interval(excess)[1] < 0]
        print(f"{name}: ratio {first.mean() / miss.mean():.3f}, excess {low:.4f} to {high:.4f}, ahead in {ahead}")


def coverage(size: int, trials: tuple[int, ...], pass_fail: bool, band: Band) -> list[float]:
    """How often the 90% interval of `bayes` holds a steady player's true difficulty, after each number of trials."""
    rng, grid = np.random.default_rng(1), np.linspace(0, 1, 2001)
    simulated = FamilyPlayers(FAMILIES["steady"], size, max(trials), pass_fail, rng)
    truth = grid[np.abs(simulated.expected(grid[:, None], 0) - band.middle).argmin(axis=0)]
    controllers, shares = [evenmatch.controller("bayes", band) for _ in range(size)], []
    for trial in range(max(trials)):
        scores, _ = simulated.play(np.array([controller.ask() for controller in controllers]), trial, rng)
        for controller, score in zip(controllers, scores, strict=True):
            controller.tell(score)
        if trial + 1 in trials:
            _, low, high = np.array([controller.estimate() for controller in controllers]).T
            shares.append(float(np.mean((low <= truth) & (truth <= high))))
    return shares


def main() -> None:
    learned = api.train_task().policy

    def named(band: Band, *names: str) -> dict[str, NewController | None]:
        return {
            name: functools.partial(ControllerFactory(learned if name == "learned" else name), band) for name in names
        }

    print("Choosing `auto`, on new players of the training family")
    table(named(SCORE_BAND, "bayes", "learned"), {"wide": graded_training_players(3000, seed=1)}, SCORE_BAND, 20)
    rules = named(SCORE_BAND, "rule2", "proportional", "staircase", "elo", "fixed")
    shrinking = {"shrinking": tuned_shrinking((0.5, 0.5)), "with a tuned start": tuned_shrinking((0, 0.8))}
    graded = named(SCORE_BAND, "auto", "learned") | shrinking | rules | {"oracle": None}
    table(graded, families(400, 20, pass_fail=False), SCORE_BAND, 20)
    table(named(PASS_FAIL_BAND, "auto", "staircase", "elo"), families(200, 60, pass_fail=True), PASS_FAIL_BAND, 60)
    for pass_fail, band in ((False, SCORE_BAND), (True, PASS_FAIL_BAND)):
        print(
            f"coverage after 10, 20, 60, 200 trials, {pass_fail=}:", coverage(500, (10, 20, 60, 200), pass_fail, band)
        )
    controller = evenmatch.controller()
    seconds = min(timeit.repeat(lambda: controller.tell(1 - controller.ask() / 2), number=1000, repeat=5))
    print(f"ask and tell: {seconds:.2f} ms")


if __name__ == "__main__":
    main()
