"""Training and playing, beside other tools. `search` alone looks for the settings in `BEST`, and writes nothing."""

import itertools
import os
import subprocess
import sys
import tempfile
import timeit

import numpy as np
import results
import trained
from results import median_and_range, row, sentence, table

from speed import stepping
from speed.running import bcm, contest, reached
from speed.task import EQUAL, TASKS

SEEDS, LEARNERS = (0, 1, 2), {"evenmatch": "ours", "Stable-Baselines3": "with_sb3", "rejax": "with_rejax"}
GOALS = {"paper": ((0.5,), 1_000_000), "population": ((0.7, 0.85, 0.9), 5_000_000)}
"""The BCMs to reach (0.5 is the paper's own mark), and the steps over which the learning rate falls."""

_WIDE = EQUAL | {"games": 1024, "horizon": 16}
CANDIDATES = {
    "equal": EQUAL,
    "wide": _WIDE,
    "three epochs": _WIDE | {"minibatches": 16, "epochs": 3},
    "three fast epochs": _WIDE | {"minibatches": 16, "epochs": 3, "learning_rate": 8e-3},
    "four fast epochs": _WIDE | {"epochs": 4, "learning_rate": 8e-3},
    "small fast minibatches": _WIDE | {"minibatches": 32, "learning_rate": 8e-3},
}
BEST = {
    "evenmatch": {"paper": "equal", "population": "small fast minibatches"},
    "Stable-Baselines3": {"paper": "four fast epochs", "population": "three epochs"},
}
"""What `search` found: the soonest to each task's highest BCM."""


def on_task(
    learner: str, task: str, steps: int, seed: int = 0, settings: dict | None = EQUAL, cache: str | None = None
):
    return contest(LEARNERS[learner], cache, task=task, steps=steps, seed=seed, settings=settings, keep=True)


def steps() -> None:
    """All take turns, seed by seed. Medians are shown."""
    length, one_thread = 800_000, os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, "-m", "speed.limit", str(TASKS["paper"].size)]
    figures, limits, starts = {name: [] for name in LEARNERS}, [], []
    for seed in range(5):
        for name in LEARNERS:
            with tempfile.TemporaryDirectory() as cache:
                run = on_task(name, "paper", length, seed, cache=cache)
                if name == "evenmatch":
                    starts.append([run.seconds[0], on_task(name, "paper", length, seed, cache=cache).seconds[0]])
            figures[name].append([run.steady, run.overall, run.megabytes, bcm("paper", run.actors[-1])])
        limits.append(float(subprocess.check_output(command, env=one_thread)))
    ours = np.array(figures["evenmatch"])
    table("", "Steps a second", "Ours, over that", "From a cold start", "Ours, over that", "Peak memory", "Last BCM")
    for name, own in figures.items():
        (steady, overall, memory, _), ratios = np.median(own, axis=0), (ours / own).T[:2] if name != "evenmatch" else ()
        faster = [median_and_range(each) for each in ratios] or ["", ""]
        learned = results.mean_with_error(np.array(own)[:, 3])
        row(name, f"{steady:,.0f}", faster[0], f"{overall:,.0f}", faster[1], f"{memory:.0f} MB", learned)
    defaults = on_task("Stable-Baselines3", "paper", 3 * 2048, settings=None).steady
    row("Stable-Baselines3 at its defaults, on one game", f"{defaults:,.0f}", *[""] * 5)
    row("The matrix products alone", f"{np.median(limits):,.0f}", median_and_range(ours[:, 0] / limits), *[""] * 4)
    cold, warm = np.median(starts, axis=0)
    sentence(f"Our first update is done {cold:.1f} s after Python starts, or {warm:.2f} s with a warm compile cache.")


def learning() -> None:
    table("Task", "BCM", "evenmatch, cold", "With a warm cache", "Stable-Baselines3", "Millions of steps: ours, theirs")
    for task, (targets, length) in GOALS.items():
        ours, theirs = (CANDIDATES[best[task]] for best in BEST.values())
        runs = [], [], []
        for seed in SEEDS:
            with tempfile.TemporaryDirectory() as cache:
                for own in runs[:2]:
                    own.append(on_task("evenmatch", task, length, seed, ours, cache))
            runs[2].append(on_task("Stable-Baselines3", task, length, seed, theirs))
        for target in targets:
            found = np.array([[reached(task, run, target) for run in own] for own in runs])
            times = (f"{np.median(own):.1f} s ({results.between([min(own), max(own)], 1)})" for own in found[..., 0])
            needed = np.median(found[1:, :, 1], axis=1) / 1e6
            row(
                task, f"{target:g}", *(text.replace("inf", "never") for text in times), "{:.1f}, {:.1f}".format(*needed)
            )


def search() -> None:
    """Each learner's settings, on a seed that `learning` does not use."""
    for learner, (task, (targets, length)), name in itertools.product(BEST, GOALS.items(), CANDIDATES):
        run = on_task(learner, task, length, 3, CANDIDATES[name])
        times = ["{}: {:.1f} s, {:,.0f} steps".format(target, *reached(task, run, target)) for target in targets]
        print(f"  {learner}, {task}, {name}: {'; '.join(times)}")


def host() -> None:
    """Medians of three rounds, taken in turn."""
    layouts = {"32 games in one process": (32, False), "128 in one": (128, False), "8 processes": (8, True)}
    table("Game", "evenmatch", *(f"Stable-Baselines3, {name}" for name in layouts), "Ours, over the fastest")
    for env in ("evenmatch.envs:evenmatch/Fight-v0", "CartPole-v1"):
        speeds = np.array(
            [
                [contest("ours", env=env, steps=12 * 8192).steady]
                + [
                    contest("with_sb3", env=env, steps=4 * 8192, games=n, processes=p).steady
                    for n, p in layouts.values()
                ]
                for _ in SEEDS
            ]
        )
        ratio = np.median(speeds[:, :1] / speeds[:, 1:], axis=0).min()
        row(f"`{env.rpartition(':')[2]}`", *(f"{speed:,.0f}" for speed in np.median(speeds, axis=0)), ratio)


def league() -> None:
    """The limit is taken before and after each training."""
    table("Game", "Its own step", "Millions of steps", "Time", "Steps a second", "The limit", "Share of the limit")
    for game in trained.GAMES:
        before, done, after = stepping.on_all_cores(game), trained.train(game), stepping.on_all_cores(game)
        limit, speed = (before + after) / 2, done["steps_per_second"]
        sizes = f"{1e6 * os.cpu_count() / limit:.0f} µs", f"{done['steps'] / 1e6:.1f}", f"{done['seconds']:.0f} s"
        row(game, *sizes, f"{speed:,.0f}", f"{limit:,.0f}", f"{speed / limit:.0%}")


def playing() -> None:
    import gymnasium
    from stable_baselines3 import PPO

    import evenmatch

    env = gymnasium.make("evenmatch.envs:evenmatch/Fight-v0")
    (seen, info), opponent, model = env.reset(seed=0), evenmatch.opponent(), PPO("MlpPolicy", env, device="cpu")
    decisions = lambda: opponent.act(seen, info["lead"]), lambda: model.predict(seen)
    ours, peer = np.median([[timeit.timeit(call, number=500) / 500 for call in decisions] for _ in range(9)], axis=0)
    table("", "evenmatch", "Beside it", "Ours, over that")
    theirs = f"{1e6 * peer:.0f} µs for Stable-Baselines3's `predict`"
    row("One decision by the shipped opponent", f"{1e6 * ours:.0f} µs", theirs, ours / peer)

    def program(code: str) -> float:
        return timeit.timeit(lambda: subprocess.run([sys.executable, "-c", code], check=True), number=1)

    programs = "import evenmatch; evenmatch.controller().ask()", "import numpy"
    ours, peer = np.median([[program(code) for code in programs] for _ in range(11)], axis=0)
    theirs = f"{1000 * peer:.0f} ms with `import numpy` alone"
    row("Starting Python, `import evenmatch` and a first `ask()`", f"{1000 * ours:.0f} ms", theirs, ours / peer)


def memory() -> None:
    table("Steps", "Games at once", "Peak memory")
    for length, games in (500_000, 256), (5_000_000, 256), (500_000, 2560):
        run = contest("ours", task="paper", steps=length, seed=0, settings=EQUAL | {"games": games}, keep=False)
        row(f"{length:,}", f"{games:,}", f"{run.megabytes:.0f} MB")


if __name__ == "__main__":
    if sys.argv[1:] == ["search"]:
        search()
    else:
        results.main(steps, learning, memory, host, league, playing, command="make bench PARTS=")
