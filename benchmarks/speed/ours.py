"""evenmatch as a contestant."""

import dataclasses
from typing import Any

from speed.task import TASKS, Record


def on_the_task(record: Record, task: str, steps: int, seed: int, settings: dict[str, Any], keep: bool) -> None:
    import jax
    import jax.numpy as jnp

    from evenmatch.games.fight.sides import HEADER
    from evenmatch.learn.compiled import CompiledRollouts
    from evenmatch.learn.config import Callbacks, PPOConfig
    from evenmatch.learn.experience import Outcome
    from evenmatch.learn.runtime import fenced
    from evenmatch.learn.training import train

    rules, chosen, done = TASKS[task], PPOConfig(steps).changed(settings), 0

    class Game:
        def start(self, key: Any, games: int) -> Any:
            return rules.start(jax.random.bits(key, (games,)), jnp)

        def observe(self, state: Any) -> Any:
            return rules.observe(state, jnp), None

        def step(self, state: Any, actions: Any, key: Any) -> Any:
            state, reward = rules.step(state, actions[:, 0], jnp, fenced)
            fight = state.fight
            return state, Outcome(reward, fight.knockout, fight.over & ~fight.knockout, rules.band.contains(fight.lead))

    class Watched(CompiledRollouts):
        def collect(self, network: Any, state: Any, key: Any) -> Any:
            nonlocal done
            if done:
                record.add(done, jax.device_get(network.actor) if keep else None)
            done += chosen.steps_per_update
            return super().collect(network, state, key)

    header = dataclasses.replace(HEADER, inputs=HEADER.observations[: rules.size], seed=seed)
    policy = train(Watched(Game(), chosen), header, chosen, Callbacks())
    record.add(done, policy.layers)


def on_the_host(record: Record, env: str, steps: int) -> None:
    from evenmatch.core.band import Band
    from evenmatch.learn.config import Callbacks
    from evenmatch.opponents.custom.game import UsersGame
    from evenmatch.opponents.custom.training import train_custom

    lead = (lambda observation, info: 100 * observation[2]) if env == "CartPole-v1" else None
    train_custom(UsersGame(env, lead), Band(0, 10), None, steps, 0, None, Callbacks(lambda r: record.add(r.steps)))


if __name__ == "__main__":
    record = Record()
    (on_the_host if "env" in record.job else on_the_task)(record, **record.job)
    record.save()
