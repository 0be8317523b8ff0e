"""The tables in docs/performance.md. Name parts to run only those: steps, learning, host, playing, memory, search."""

import os
import subprocess
import sys
import tempfile
import timeit

import numpy as np

from speed.running import bcm, contest, reached
from speed.task import EQUAL, TASKS

SEEDS, LEARNERS = (0, 1, 2), {"evenmatch": "ours", "Stable-Baselines3": "with_sb3", "rejax": "with_rejax"}
GOALS = {"paper": (0.5, 1_000_000), "population": (0.7, 3_000_000)}
"""The BCM to reach (0.5 is the paper's own mark), and the steps over which the learning rate falls."""

SB3_CANDIDATES = {
    "ours": EQUAL,
    "more games": EQUAL | {"games": 1024, "horizon": 16},
    "more games and steps of descent": EQUAL | {"games": 1024, "horizon": 16, "minibatches": 16, "epochs": 3},
}
SB3_BEST = {"paper": "more games", "population": "more games and steps of descent"}
"""What `search` found."""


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
    for task, (target, length) in GOALS.items():
        with tempfile.TemporaryDirectory() as warm:
            found = {"cold": [], "Stable-Baselines3": []} | ({"warm": []} if task == "paper" else {})
            for seed in SEEDS:
                found["cold"].append(
                    reached(task, on_task("evenmatch", task, length, seed, cache=None if seed else warm), target)
                )
                if "warm" in found:
                    found["warm"].append(reached(task, on_task("evenmatch", task, length, seed, cache=warm), target))
                peer = on_task("Stable-Baselines3", task, length, seed, SB3_CANDIDATES[SB3_BEST[task]])
                found["Stable-Baselines3"].append(reached(task, peer, target))
        print(f"Time to a BCM of {target} on the {task} task, start-up included")
        for name, own in found.items():
            (seconds, needed), peer_seconds = np.median(own, axis=0), np.median(found["Stable-Baselines3"], axis=0)[0]
            by_seed = np.array(own)[:, 0].round(1)
            print(f"  {name}: {seconds:.1f} s, {needed:,.0f} steps ({peer_seconds / seconds:.2f}); by seed {by_seed}")


def search() -> None:
    """Stable-Baselines3's settings, on a seed that `learning` does not use."""
    for task, (target, length) in GOALS.items():
        for name, settings in SB3_CANDIDATES.items():
            seconds, needed = reached(task, on_task("Stable-Baselines3", task, length, 3, settings), target)
            print(f"  {task}, {name}: {seconds:.1f} s, {needed:,.0f} steps")


def host() -> None:
    for env in ("evenmatch.envs:evenmatch/Fight-v0", "CartPole-v1"):
        ours = contest("ours", env=env, steps=12 * 4096).steady
        layouts = {"32 games in one process": (32, False), "8 processes": (8, True)}
        peers = {
            name: contest("with_sb3", env=env, steps=6 * 4096, games=n, processes=apart).steady
            for name, (n, apart) in layouts.items()
        }
        shown = ", ".join(f"{speed:,.0f} with {name}" for name, speed in peers.items())
        print(f"{env}: {ours:,.0f} steps/s; Stable-Baselines3 {shown} ({ours / max(peers.values()):.2f})")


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
