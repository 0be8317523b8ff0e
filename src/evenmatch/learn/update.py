"""One PPO update. It knows no game, so it stays in the compile cache when a game is edited."""

from typing import NamedTuple, TypeAlias

import equinox as eqx
import jax
import jax.numpy as jnp
import numpy as np
import optax
from jax.flatten_util import ravel_pytree

from evenmatch.core.arrays import Array
from evenmatch.learn.config import PPOConfig
from evenmatch.learn.experience import Experience
from evenmatch.learn.loss import Diagnostics, Samples, advantages, ppo_loss, valid_mean, valid_variance
from evenmatch.learn.network import Network
from evenmatch.learn.runtime import AXIS
from evenmatch.policy.policy import Layers, forward, standardised

Teacher: TypeAlias = tuple[Layers, Array]
"""A frozen actor, and the moments of its inputs."""


class Learner(NamedTuple):
    network: Network
    optimiser_state: optax.OptState
    updates: Array


def _optimiser(config: PPOConfig) -> optax.GradientTransformation:
    adam = optax.scale_by_adam(eps=config.adam_epsilon)
    return optax.chain(optax.clip_by_global_norm(config.max_gradient_norm), adam)


def new_learner(network: Network, config: PPOConfig) -> Learner:
    size = sum(leaf.size for leaf in jax.tree.leaves(network))
    # The state is all zeros. Made in NumPy, they cost no compiling.
    shapes = jax.eval_shape(_optimiser(config).init, np.zeros(size, np.float32))
    return Learner(
        network, jax.tree.map(lambda leaf: np.zeros(leaf.shape, leaf.dtype), shapes), np.zeros((), np.float32)
    )


def minibatches(config: PPOConfig, devices: int, rng: np.random.Generator) -> Array:
    """[descents, samples]: each device's columns shuffle its own share of a rollout, once in each epoch.

    NumPy draws them, since `jax.random.permutation` sorts, which is slow on a CPU.
    """
    share = config.steps_per_update // devices
    orders = [[rng.permutation(share) for _ in range(config.epochs)] for _ in range(devices)]
    return np.hstack([*np.array(orders, np.int32).reshape(devices, config.epochs * config.minibatches, -1)])


def to_samples(network: Network, experience: Experience, config: PPOConfig) -> tuple[Samples, Array]:
    """A rollout as a flat list of samples, and the share of the returns' variance that the critic explains."""

    def evaluate(later_values: Array, step: Experience) -> tuple[Array, tuple[Array, Array]]:
        """A step leads to the next one's inputs, unless its episode ended; and only a truncated one needs its value."""
        values, cut_short = network.value(step.inputs), step.outcome.truncated.any()
        next_values = jax.lax.cond(cut_short, lambda: network.value(step.next_inputs), lambda: later_values)
        return values, (values, next_values)

    # Step by step, the hidden layers stay in the processor's cache.
    last_values = network.value(experience.next_inputs[-1])
    _, (values, next_values) = jax.lax.scan(evaluate, last_values, experience, reverse=True)
    inputs, masks, outputs, actions, _, outcome, valid = experience
    gains = advantages(outcome, values, next_values, config)
    returns, variance = values + gains, valid_variance(gains, valid)
    scaled = (gains - valid_mean(gains, valid)) / jnp.sqrt(variance + 1e-12)
    explained = 1 - variance / (valid_variance(returns, valid) + 1e-12)
    samples = Samples(
        inputs, masks, actions, None, scaled, returns, valid, values=values if config.clips_value else None
    )
    if config.move_value_weight:
        samples = samples._replace(rewards=config.reward_scale * outcome.reward)
    samples, outputs = jax.tree.map(lambda x: jax.lax.collapse(x, 0, 2), (samples, outputs))
    return samples._replace(log_probs=network.assess(outputs, samples.masks, samples.actions)[0]), explained


def orthogonalised(matrix: Array) -> Array:
    """Its singular values all near 1, by five Newton–Schulz steps."""
    muon = optax.contrib.scale_by_muon(beta=0, nesterov=False, eps=1e-12)
    return muon.update(matrix, muon.init(matrix))[0]


def _with_muon(direction: Network, momentum: Network, size: float) -> Network:
    """Each hidden layer moves as far along its weak directions as its strong ones, which learns fine play sooner."""

    def hidden(network: Network) -> list[Array]:
        return [weights for weights, _ in (*network.actor[:-1], *network.critic[:-1])]

    return eqx.tree_at(hidden, direction, [size * max(m.shape) ** 0.5 * orthogonalised(m) for m in hidden(momentum)])


def descend(learner: Learner, samples: Samples, rate: Array, config: PPOConfig) -> tuple[Learner, Diagnostics]:
    """One step of Adam on a minibatch. The weights travel as one vector, so devices meet once a step."""
    gradients, diagnostics = jax.grad(ppo_loss, has_aux=True)(learner.network, samples, config, config.clip_at(rate))
    gradient = jax.lax.pmean(ravel_pytree(gradients)[0], AXIS)
    direction, optimiser_state = _optimiser(config).update(gradient, learner.optimiser_state)
    weights, to_network = ravel_pytree(learner.network)
    if config.muon:
        momentum = to_network(optax.tree_utils.tree_get(optimiser_state, "mu"))
        direction = ravel_pytree(_with_muon(to_network(direction), momentum, config.muon))[0]
    return Learner(to_network(weights - rate * direction), optimiser_state, learner.updates), diagnostics


def merged_moments(moments: Array, samples: Samples, share: Array) -> Array:
    """The running mean and variance of the inputs, once `samples` make up `share` of all seen."""

    def mean(values: Array) -> Array:
        return jax.lax.pmean(jax.vmap(valid_mean, in_axes=(1, None))(values, samples.valid), AXIS)

    old_mean, old_variance = moments
    new_mean = old_mean + share * (mean(samples.inputs) - old_mean)
    old_squares = old_variance + (old_mean - new_mean) ** 2
    return jnp.stack([new_mean, (1 - share) * old_squares + share * mean((samples.inputs - new_mean) ** 2)])


def update(
    learner: Learner, experience: Experience, teacher: Teacher | None, rate: Array, batches: Array, config: PPOConfig
) -> tuple[Learner, dict[str, Array]]:
    """Learn from one rollout, inside `runtime.spread`. Also gives the figures for a `Report`."""
    experience = experience._replace(outcome=experience.outcome._replace(notes=None))
    samples, explained = to_samples(learner.network, experience, config)
    if teacher:
        layers, moments = teacher
        seen = standardised(samples.inputs[:, : len(layers[0][0])], moments, jnp)
        taught = forward(layers, seen, jnp, activation=config.activation)
        samples = samples._replace(taught=taught, guided=experience.outcome.guided.ravel())

    def on_minibatch(learner: Learner, rows: Array) -> tuple[Learner, Diagnostics]:
        return descend(learner, jax.tree.map(lambda x: x[rows], samples), rate, config)

    learner, diagnostics = jax.lax.scan(on_minibatch, learner, batches)
    learner = learner._replace(updates=learner.updates + 1)
    if config.normalise:
        old, measured = learner.network.moments, np.arange(samples.inputs.shape[1]) < learner.network.measured
        moments = jnp.where(measured, merged_moments(old, samples, 1 / learner.updates), old)
        learner = eqx.tree_at(lambda learner: learner.network.moments, learner, moments)
    figures = {
        "reward": valid_mean(experience.outcome.reward, experience.valid),
        "in_band": valid_mean(experience.outcome.in_band, experience.valid),
        "endings": valid_mean(experience.outcome.terminated | experience.outcome.truncated, experience.valid),
        "explained_variance": explained,
        "broken": 1.0 - jnp.isfinite(ravel_pytree(learner.network)[0]).all(),
        **jax.tree.map(jnp.mean, diagnostics)._asdict(),
    }
    return learner, jax.lax.pmean(figures, AXIS)
