"""The tables in docs/performance.md. Name parts to run only those: steps, learning, host, playing, memory, search."""

import itertools
import os
import subprocess
import sys
import tempfile
import timeit

import numpy as np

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
    figures, limits = {name: [] for name in LEARNERS}, []
    for seed in SEEDS:
        for name in LEARNERS:
            run = on_task(name, "paper", length, seed)
            figures[name].append([run.steady, run.overall, run.megabytes, bcm("paper", run.actors[-1])])
        limits.append(float(subprocess.check_output(command, env=one_thread)))
    ours = np.array(figures["evenmatch"])
    print(
        f"The paper's task, {length:,} steps: steps/s (our ratio); with start-up and compiling; MB; final BCM by seed"
    )
    for name, own in figures.items():
        (steady, overall, memory, _), ratios = np.median(own, axis=0), np.median(ours / own, axis=0)
        speeds = f"{steady:,.0f} ({ratios[0]:.2f}); {overall:,.0f} ({ratios[1]:.2f})"
        print(f"  {name}: {speeds}; {memory:.0f}; {np.array(own)[:, 3].round(2)}")
    defaults = on_task("Stable-Baselines3", "paper", 3 * 2048, settings=None).steady
    print(f"  Stable-Baselines3 at its defaults: {defaults:,.0f} ({np.median(ours[:, 0]) / defaults:.0f})")
    print(f"  the matrix products alone: {np.median(limits):,.0f} ({np.median(ours[:, 0] / limits):.2f})")


def learning() -> None:
    for task, (targets, length) in GOALS.items():
        ours, theirs = (CANDIDATES[best[task]] for best in BEST.values())
        runs = {"cold": [], "warm": [], "Stable-Baselines3": []}
        for seed in SEEDS:
            with tempfile.TemporaryDirectory() as cache:
                for name in ("cold", "warm"):
                    runs[name].append(on_task("evenmatch", task, length, seed, ours, cache))
            runs["Stable-Baselines3"].append(on_task("Stable-Baselines3", task, length, seed, theirs))
        for target in targets:
            print(f"Time to a BCM of {target} on the {task} task, start-up included")
            found = {name: np.array([reached(task, run, target) for run in own]) for name, own in runs.items()}
            for name, own in found.items():
                (seconds, needed), peer = np.median(own, axis=0), np.median(found["Stable-Baselines3"][:, 0])
                by_seed = own[:, 0].round(1)
                print(f"  {name}: {seconds:.1f} s, {needed:,.0f} steps ({peer / seconds:.2f}); by seed {by_seed}")


def search() -> None:
    """Each learner's settings, on a seed that `learning` does not use."""
    for learner, (task, (targets, length)), name in itertools.product(BEST, GOALS.items(), CANDIDATES):
        run = on_task(learner, task, length, 3, CANDIDATES[name])
        times = ["{}: {:.1f} s, {:,.0f} steps".format(target, *reached(task, run, target)) for target in targets]
        print(f"  {learner}, {task}, {name}: {'; '.join(times)}")


def host() -> None:
    """Medians of three rounds, taken in turn."""
    layouts = {"32 games in one process": (32, False), "128 in one": (128, False), "8 processes": (8, True)}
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
        (ours, *peers), ratio = np.median(speeds, axis=0), np.median(speeds[:, :1] / speeds[:, 1:], axis=0).min()
        shown = ", ".join(f"{speed:,.0f} with {name}" for name, speed in zip(layouts, peers, strict=True))
        print(f"{env}: {ours:,.0f} steps/s; Stable-Baselines3 {shown} ({ratio:.2f})")


def playing() -> None:
    import gymnasium
    from stable_baselines3 import PPO

    import evenmatch

    env = gymnasium.make("evenmatch.envs:evenmatch/Fight-v0")
    (seen, info), opponent, model = env.reset(seed=0), evenmatch.opponent(), PPO("MlpPolicy", env, device="cpu")
    decisions = lambda: opponent.act(seen, info["lead"]), lambda: model.predict(seen)
    ours, peer = np.median([[timeit.timeit(call, number=500) / 500 for call in decisions] for _ in range(9)], axis=0)
    print(f"One decision: {1e6 * ours:.0f} µs, against {1e6 * peer:.0f} µs ({peer / ours:.1f})")

    def program(code: str) -> float:
        return timeit.timeit(lambda: subprocess.run([sys.executable, "-c", code], check=True), number=1)

    programs = "import evenmatch; evenmatch.controller().ask()", "import numpy"
    ours, peer = np.median([[program(code) for code in programs] for _ in range(11)], axis=0)
    print(f"Import and first ask: {1000 * ours:.0f} ms, against {1000 * peer:.0f} ms for NumPy ({ours / peer:.2f})")


def memory() -> None:
    sizes = {
        "as usual": (500_000, 256),
        "ten times the steps": (5_000_000, 256),
        "ten times the games": (500_000, 2560),
    }
    for name, (length, games) in sizes.items():
        run = contest("ours", task="paper", steps=length, seed=0, settings=EQUAL | {"games": games}, keep=False)
        print(f"Peak memory, {name}: {run.megabytes:.0f} MB")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (steps, learning, host, playing, memory, search)}
    sys.stdout.reconfigure(line_buffering=True)
    for name in sys.argv[1:] or list(parts)[:-1]:
        parts[name]()
