"""evenmatch as a contestant."""

import contextlib
import dataclasses
from typing import Any

from speed.task import TASKS, Record


def on_the_task(record: Record, task: str, steps: int, seed: int, settings: dict[str, Any], keep: bool) -> None:
    import jax
    import jax.numpy as jnp

    from evenmatch.core.noise import from_key
    from evenmatch.games.fight.game import HEADER
    from evenmatch.learn.compiled import CompiledRollouts
    from evenmatch.learn.config import Callbacks, PPOConfig
    from evenmatch.learn.experience import Outcome
    from evenmatch.learn.runtime import fenced
    from evenmatch.learn.training import train

    rules, chosen, done = TASKS[task], PPOConfig(steps).changed(settings), 0

    class Game:
        def start(self, key: Any, games: int) -> Any:
            return rules.start(from_key(key, games, jnp), jnp)

        def observe(self, state: Any) -> Any:
            return rules.observe(state, jnp), None

        def step(self, state: Any, actions: Any, key: Any) -> Any:
            state, reward = rules.step(state, actions[:, 0], jnp, fenced)
            fight = state.fight
            return state, Outcome(reward, fight.knockout, fight.over & ~fight.knockout, rules.band.contains(fight.lead))

    class Watched(CompiledRollouts):
        def collect(self, network: Any, *arguments: Any) -> Any:
            nonlocal done
            if done:
                record.add(done, jax.device_get(network.actor) if keep else None)
            done += chosen.steps_per_update
            return super().collect(network, *arguments)

    header = dataclasses.replace(HEADER, inputs=HEADER.observations[: rules.size], seed=seed)
    policy = train(Watched(Game(), chosen), header, chosen, Callbacks())
    record.add(done, policy.layers)


def on_the_host(record: Record, env: str, steps: int) -> None:
    import loky

    from evenmatch.core.band import Band
    from evenmatch.learn.config import Callbacks
    from evenmatch.opponents.adapters.training import train_users_game
    from evenmatch.opponents.adapters.users_game import UsersGame
    from evenmatch.opponents.train import Workers

    game = UsersGame(env, lambda observation, info: 100 * observation[2]) if env == "CartPole-v1" else UsersGame(env)

    def on_update(report: Any) -> None:
        """It is the start of a training of the default length."""
        record.add(report.steps)
        if report.steps >= steps:
            raise KeyboardInterrupt

    with contextlib.suppress(KeyboardInterrupt):
        train_users_game(game, Band(0, 10), None, (), None, 0, Workers(loky.cpu_count()), {}, Callbacks(on_update))


if __name__ == "__main__":
    record = Record()
    (on_the_host if "env" in record.job else on_the_task)(record, **record.job)
    record.save()
