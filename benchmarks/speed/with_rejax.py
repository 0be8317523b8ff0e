"""rejax's PPO as a contestant. It gets the same batched game as ours, fences included."""

from typing import Any

import jax
import jax.numpy as jnp
import optax
import rejax
from gymnax.environments import spaces

from evenmatch.learn.runtime import fenced
from speed.task import TASKS, Record


def on_the_task(record: Record, task: str, steps: int, seed: int, settings: dict[str, Any], keep: bool) -> None:
    rules, size = TASKS[task], settings["games"] * settings["horizon"]
    updates = -(-steps // size)

    class Spaces:
        default_params = None

        def observation_space(self, params: None) -> Any:
            return spaces.Box(-1, 1, (rules.size,))

        def action_space(self, params: None) -> Any:
            return spaces.Discrete(6)

    def reset(keys: Any, params: None) -> Any:
        state = rules.start(jax.random.bits(keys[0], (len(keys),)), jnp)
        return rules.observe(state, jnp), state

    def step(keys: Any, state: Any, actions: Any, params: None) -> Any:
        after, reward = rules.step(state, fenced(actions), jnp, fenced)
        state = jax.lax.cond(after.fight.over.any(), lambda: rules.restarted(after, jnp), lambda: after)
        return rules.observe(state, jnp), state, reward, after.fight.over, {}

    class Batched(rejax.PPO):
        vmap_reset, vmap_step = staticmethod(reset), staticmethod(step)

    learner = Batched.create(
        env=Spaces(),
        num_envs=settings["games"],
        num_steps=settings["horizon"],
        num_minibatches=settings["minibatches"],
        num_epochs=settings["epochs"],
        learning_rate=optax.linear_schedule(
            settings["learning_rate"], 0, updates * settings["epochs"] * settings["minibatches"]
        ),
        gae_lambda=settings["gae_lambda"],
        max_grad_norm=0.5,
        agent_kwargs={"activation": "tanh", "hidden_layer_sizes": (64, 64)},
    )
    state, iteration = (
        jax.jit(learner.init_state)(jax.random.PRNGKey(seed)),
        jax.jit(lambda state: learner.train_iteration(state)),
    )
    for update in range(1, updates + 1):
        state = iteration(state)
        actor = jax.device_get(state.actor_ts.params["params"])
        layers = [*actor["features"].values(), actor["action_logits"]]
        record.add(update * size, [(layer["kernel"], layer["bias"]) for layer in layers])


if __name__ == "__main__":
    record = Record()
    on_the_task(record, **record.job)
    record.save()
