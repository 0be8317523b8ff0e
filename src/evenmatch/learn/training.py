"""The training loop: collect, update, report, and keep a checkpoint."""

import dataclasses
import functools
import sys
import time
from typing import Any, Protocol

import jax
import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError
from evenmatch.learn import checkpoint, runtime, stopping
from evenmatch.learn.config import Callbacks, PPOConfig
from evenmatch.learn.experience import Experience, Report
from evenmatch.learn.network import Network, new_network
from evenmatch.learn.runtime import BY_GAME, BY_STEP_AND_GAME, SHARED
from evenmatch.learn.update import FIGURES, LearnerState, Teacher, minibatches, new_learner, update
from evenmatch.runtime.policy import Header, Policy

CHECKPOINT_SECONDS = 3.0  # The least time between two checkpoints.
_CHECKPOINT_SHARE = 0.02  # They are written less often if they would take more of the time than this.


class Rollouts(Protocol):
    """A source of experience. Its state is a tree of arrays [num_envs, ...], which a checkpoint keeps.

    A `stage` and a `pool`, where a training has them, go to the vector env's `during`.
    """

    def start(self, key: jax.Array) -> Any: ...

    def prepare(self, network: Network, state: Any, key: jax.Array, stage: Any, pool: Any) -> Experience | None:
        """Called once, before `collect`. Gives the shapes of its experience, if those are known so soon."""

    def collect(
        self, network: Network, header: Header, state: Any, key: jax.Array, stage: Any, pool: Any
    ) -> tuple[Any, Experience]: ...


class Trainer:
    """PPO for the policy that `header` describes. On one machine, `header.seed` decides the result.

    The actor begins as `start`, if that is given. The critic is always new, since a policy file has none.
    A subclass may add learners, and `plan` which of them plays each rollout, and against whom.
    """

    def __init__(self, rollouts: Rollouts, header: Header, config: PPOConfig, start: Policy | None = None) -> None:
        runtime.configure()
        self.header = dataclasses.replace(header, training=header.training | config.to_json())
        self.rollouts, self.config = rollouts, config
        self.learners = [self.new_learner(header, header.seed, start)]
        self.skipped = 0
        """How many of the planned updates `review` has passed over. The methods' numbers count those too."""
        self.envs = rollouts.start(self._key(0))
        layouts = (SHARED, BY_STEP_AND_GAME, SHARED, SHARED, BY_STEP_AND_GAME)
        self._update = runtime.spread(functools.partial(update, config=config), layouts, SHARED)

    def new_learner(self, header: Header, seed: int, start: Policy | None = None) -> LearnerState:
        measured = sum(name in header.observations for name in header.inputs)
        network = new_network(len(header.inputs), header.actions, self.config, seed, measured)
        if start:
            network = dataclasses.replace(network, actor=list(start.layers), log_std=start.log_std)
        return new_learner(network, self.config)

    def plan(self, number: int) -> tuple[int, Header, Any, Any]:
        """For update `number` (from 1): which learner, its header, the stage and the pool."""
        return 0, self.header, None, None

    def rate(self, number: int) -> float:
        """The learning rate at update `number`, as a share of the config's."""
        return 1 - (number - 1) / self.config.updates

    def teacher(self, number: int) -> Teacher | None:
        """The frozen actor that update `number` should stay near, where a step is `guided`."""
        return None

    def review(self, number: int, experience: Experience) -> dict[str, Any]:
        """After an update: more figures for its `Report`."""
        return {}

    def memory(self) -> tuple[dict[str, Any], list[bytes]]:
        """What else a checkpoint must keep, as JSON and as files."""
        return {}, []

    def recall(self, known: dict[str, Any], files: list[bytes]) -> None:
        """Take up what `memory` gave."""

    def policy(self) -> Policy:
        return self.learners[0].network.policy(self.header)

    def prepare(self, number: int) -> None:
        """Compile the update while the rollout compiles."""
        self.learners, self.envs = runtime.place(self.learners, SHARED), runtime.place(self.envs, BY_GAME)
        who, _, stage, pool = self.plan(number := number + self.skipped)
        if shapes := self.rollouts.prepare(self.learners[who].network, self.envs, self._key(0), stage, pool):
            experience = runtime.placed_like(shapes, BY_STEP_AND_GAME)
            self._update.lower(self.learners[who], experience, *self._schedule(number)).compile()

    def advance(self, number: int) -> dict[str, Any]:
        """One rollout and one update. If either fails, nothing has changed."""
        who, header, stage, pool = self.plan(number := number + self.skipped)
        learner = self.learners[who]
        envs, experience = self.rollouts.collect(learner.network, header, self.envs, self._key(number), stage, pool)
        learner, found = self._update(learner, experience, *self._schedule(number))
        figures = dict(zip(FIGURES, np.asarray(found).tolist(), strict=True))
        if not np.isfinite(list(figures.values())).all():
            raise InputError(
                f"update {number} met a NaN or an infinity: the game's observations and lead must be finite, "
                "and not huge"
            )
        del figures["sum_of_weights"]
        self.learners[who], self.envs = learner, envs
        return figures | self.review(number, experience)

    def _schedule(self, number: int) -> tuple[Teacher | None, Array, Array]:
        """What `update` takes after the experience."""
        rate, rng = self.config.learning_rate * self.rate(number), np.random.default_rng([self.header.seed, number, 1])
        return self.teacher(number), np.float32(rate), minibatches(self.config, runtime.mesh().size, rng)

    def _key(self, number: int) -> Array:
        """A raw JAX key, which depends on nothing that a checkpoint would have to keep."""
        return np.random.SeedSequence([self.header.seed, number]).generate_state(2)


def train(
    rollouts: Rollouts, header: Header, config: PPOConfig, callbacks: Callbacks, start: Policy | None = None
) -> Policy:
    """Train one policy, with no league. `Trainer` explains the arguments."""
    return run(Trainer(rollouts, header, config, start), callbacks)


def run(trainer: Trainer, callbacks: Callbacks) -> Policy:
    """Make every update. A checkpoint is written every few seconds, on Ctrl-C and SIGTERM, and if the game fails.

    A resumed training of a compiled game gives the same policy as one that never stopped.
    """
    header, config, path = trainer.header, trainer.config, callbacks.checkpoint
    options = {"game": header.game, "seed": header.seed, **header.training, "band": str(header.band)}
    done = first = checkpoint.load(path, options, trainer) if callbacks.resume and path else 0
    trainer.prepare(done + 1)
    due, size = time.monotonic() + CHECKPOINT_SECONDS, config.steps_per_update

    def keep() -> None:
        if path and (done > first or not path.exists()):  # nothing new is worth an older checkpoint
            checkpoint.save(path, options, done, trainer)

    with stopping.deferred() as raise_if_stopped:
        try:
            while done + trainer.skipped < config.updates:
                raise_if_stopped()
                began = time.monotonic()
                if path and began > due:
                    try:
                        keep()
                    except InputError as error:
                        print(f"Warning: {error}. Training goes on with no checkpoint.", file=sys.stderr)
                        path = None
                    due = began + max(CHECKPOINT_SECONDS, (time.monotonic() - began) / _CHECKPOINT_SHARE)
                figures = trainer.advance(done + 1)
                done += 1
                speed = size / (time.monotonic() - began)
                planned = (config.updates - trainer.skipped) * size
                callbacks.on_update(Report(done, done * size, planned, speed, **figures))
        except (KeyboardInterrupt, stopping.Terminated):
            keep()
            raise
        except InputError as error:
            if not path or (not done and path.exists()):  # That one is an earlier training's.
                raise
            keep()
            gap = "\n" if "\n" in str(error) else ". "
            raise InputError(
                f"{error}{gap}{path} keeps the first {done * size:,} steps: add --resume to go on"
            ) from error
    return trainer.policy()
