"""Running a contestant in a process of its own, and judging what it learned."""

import functools
import os
import pickle
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np

from evenmatch.games.fight.game import HEADER
from evenmatch.games.fight.rules import ROUND_TICKS
from evenmatch.learn.runtime import fenced
from evenmatch.runtime.policy.policy import forward
from speed.task import TASKS

_ROUNDS, _EVERY = 200, 40
_MEASURED = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""


class Training(NamedTuple):
    """One entry for each update."""

    seconds: np.ndarray
    """Since the process was started."""
    steps: np.ndarray
    actors: list[Any]
    megabytes: float

    @property
    def steady(self) -> float:
        """Steps a second, once the first two updates have compiled everything."""
        return (self.steps[-1] - self.steps[1]) / (self.seconds[-1] - self.seconds[1])

    @property
    def overall(self) -> float:
        return self.steps[-1] / self.seconds[-1]


def contest(contestant: str, cache: str | None = None, **job: Any) -> Training:
    """`cache` is a folder for JAX's compile cache. By default it is cold."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "job")
        file.write_bytes(pickle.dumps(job))
        caching = {"JAX_COMPILATION_CACHE_DIR": cache or folder, "JAX_PERSISTENT_CACHE_MIN_COMPILE_TIME_SECS": "0.1"}
        # A small process starts it, since a child's peak memory begins at its parent's size.
        command, began = (
            [sys.executable, "-c", _MEASURED, sys.executable, "-m", f"speed.{contestant}", file],
            time.time(),
        )
        peak = subprocess.run(command, env=os.environ | caching, check=True, stdout=subprocess.PIPE).stdout.split()[-1]
        times, steps, actors = zip(*pickle.loads(file.read_bytes()), strict=True)
    return Training(
        np.array(times) - began,
        np.array(steps),
        list(actors),
        int(peak) / (2**20 if sys.platform == "darwin" else 2**10),
    )


@functools.partial(jax.jit, static_argnums=0)
def bcm(task: str, actor: Any) -> jax.Array:
    """Over 200 new rounds, with the same luck for everyone."""
    rules = TASKS[task]

    def tick(now: Any, chance: jax.Array) -> Any:
        state, live = now
        actions = HEADER.actions.sample(forward(actor, rules.observe(state, jnp), jnp), chance, xp=jnp)
        state, _ = rules.step(state, fenced(actions[:, 0]), jnp, fenced)
        return (state, live & ~state.fight.over), (live & rules.band.contains(state.fight.lead), live)

    first = rules.start(jax.random.bits(jax.random.key(1), (_ROUNDS,)), jnp), jnp.ones(_ROUNDS, bool)
    held, live = jax.lax.scan(tick, first, jax.random.uniform(jax.random.key(2), (ROUND_TICKS, _ROUNDS, 1)))[1]
    return (held.sum(axis=0) / live.sum(axis=0)).mean()


def reached(task: str, training: Training, target: float) -> tuple[float, float]:
    """The seconds and steps until BCM first reached `target`, looking at about 40 updates. Infinite if it never did."""
    for update in np.unique(np.linspace(0, len(training.steps) - 1, _EVERY).astype(int)):
        if bcm(task, training.actors[update]) >= target:
            return training.seconds[update], training.steps[update]
    return np.inf, np.inf
