"""The Godot addon: the shares of wins in examples/godot, and a rival's speed. It needs the program godot4."""

import json
import shutil
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from results import ROOT, between, main, mean_with_error, median_and_range, row, table

import evenmatch.envs  # noqa: F401
from evenmatch import api

PLAYERS = ("weak", "middling", "strong")
NEWCOMERS, MATCHES = 16, 20
POSITIONS = 100
FRAME_MICROSECONDS = 1e6 / 60


def install_example(folder: Path) -> None:
    """Does what the example's instructions say, in a copy, and adds this benchmark's scripts."""
    left_out = shutil.ignore_patterns("addons", ".godot")
    for source in ("examples/godot", "benchmarks/godot"):
        shutil.copytree(ROOT / source, folder, ignore=left_out, dirs_exist_ok=True)
    api.copy_engine_files("godot", folder / "addons/evenmatch")


def run(folder: Path, script: str, *arguments: object) -> Any:
    """The JSON that a script prints last, in a headless Godot that never waits for the clock. Any error is fatal."""
    command = ["godot4", "--headless", "--fixed-fps", "60", "-s", script, "--", *map(str, arguments)]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300)
    assert (done.returncode, done.stderr) == (0, ""), done.stderr
    return json.loads(done.stdout.splitlines()[-1])


def wins() -> None:
    headings = "Share of wins", "Range", "Newcomers within 0.1", "First match", "Last strength", "Seconds a match"
    table("Simulated player", *headings)
    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor(2) as pool:
        install_example(folder := Path(name))
        for number, player in enumerate(PLAYERS):
            seeds = range(number * NEWCOMERS, (number + 1) * NEWCOMERS)
            jobs = [pool.submit(run, folder, "matches.gd", player, seed, MATCHES, 0.5) for seed in seeds]
            runs = [job.result() for job in jobs]
            won = np.array([one["leads"] for one in runs]) < 0
            shares = won.mean(axis=1)
            row(
                player,
                mean_with_error(shares),
                between([shares.min(), shares.max()], 2),
                f"{np.sum(abs(shares - 0.5).round(9) <= 0.1)} of {NEWCOMERS}",
                won[:, 0].mean(),
                np.mean([one["strengths"][-1] for one in runs]),
                round(np.mean([one["frames"] for one in runs]) / MATCHES / 60),
            )


def fight_positions() -> list[Any]:
    """Observations and leads from random play of the fight."""
    game, positions = gymnasium.make("evenmatch/Fight-v0"), []
    game.reset(seed=0)
    game.action_space.seed(0)
    for _ in range(POSITIONS):
        observation, _, terminated, truncated, info = game.step(game.action_space.sample())
        positions.append([observation.tolist(), float(info["lead"])])
        if terminated or truncated:
            game.reset()
    return positions


def decision() -> None:
    sumo_positions = [[seen, 0] for seen in np.random.default_rng(0).uniform(-1, 1, (POSITIONS, 13)).tolist()]
    table("Rival", "A decision, ms", "Share of a 60 Hz frame", "In the slowest batch", "Loading, ms")
    with tempfile.TemporaryDirectory() as name:
        install_example(folder := Path(name))
        api.export("fight", folder / "fight.json", format="kit")
        for rival, model, positions in [("Sumo", "rival", sumo_positions), ("`fight`", "fight", fight_positions())]:
            (folder / "positions.json").write_text(json.dumps(positions))
            timed = run(folder, "decisions.gd", f"res://{model}.json", "res://positions.json")
            batches = np.array(timed["decisions"])
            shares = (f"{time / FRAME_MICROSECONDS:.3f}" for time in (np.median(batches), batches.max()))
            row(rival, median_and_range(batches / 1000), *shares, round(timed["loading"] / 1000))


if __name__ == "__main__":
    main(wins, decision)
