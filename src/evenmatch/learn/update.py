"""One PPO update. It knows no game, so it stays in the compile cache when a game is edited."""

import math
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
from evenmatch.learn.loss import DIAGNOSTICS, Samples, advantages, ppo_loss, valid_mean
from evenmatch.learn.network import Network
from evenmatch.learn.runtime import AXIS
from evenmatch.runtime.policy.policy import Layers, forward, standardised

Teacher: TypeAlias = tuple[Layers, Array]
"""A frozen actor, and the moments of its inputs."""

FIGURES = ("reward", "in_band", "endings", *DIAGNOSTICS, "explained_variance", "sum_of_weights")
"""What `update` reports, in order. The last serves only to show a NaN."""
_BLOCK_ROWS = 512  # The hidden layers of this many steps fit in a CPU's cache.


class LearnerState(NamedTuple):
    """All that training changes: the network, its optimiser's moments, and the count of its updates."""

    network: Network
    optimiser_state: optax.OptState
    updates: Array


def _optimiser(config: PPOConfig) -> optax.GradientTransformation:
    adam = optax.scale_by_adam(eps=config.adam_epsilon)
    return optax.chain(optax.clip_by_global_norm(config.max_gradient_norm), adam)


def new_learner(network: Network, config: PPOConfig) -> LearnerState:
    """Return the state of a `network` that has had no update."""
    size = sum(leaf.size for leaf in jax.tree.leaves(network))
    # The optimiser's state is all zeros. Made in NumPy, they cost no compiling.
    shapes = jax.eval_shape(_optimiser(config).init, np.zeros(size, np.float32))
    zeros = jax.tree.map(lambda leaf: np.zeros(leaf.shape, leaf.dtype), shapes)
    return LearnerState(network, zeros, updates=np.zeros((), np.float32))


def minibatches(config: PPOConfig, devices: int, rng: np.random.Generator) -> Array:
    """Return the minibatches [descents, groups]. Each device's columns shuffle its share of a rollout in each epoch.

    NumPy draws them, since `jax.random.permutation` sorts, which is slow on a CPU. A group is the steps that up to
    eight games took at once. To keep those together is quicker, and harmless since the games are independent.
    """
    share = config.steps_per_update // devices
    groups = share // math.gcd(8, config.num_envs // devices, share // config.minibatches)
    orders = np.array([rng.permutation(groups) for _ in range(devices * config.epochs)], np.int32)
    return np.hstack([*orders.reshape(devices, config.epochs * config.minibatches, -1)])


def _blocks(rows: int) -> int:
    """Into how many equal blocks to split `rows`, so that the hidden layers stay in a CPU's cache."""
    return math.gcd(rows, max(rows // _BLOCK_ROWS, 1)) if jax.default_backend() == "cpu" else 1


def _values(network: Network, experience: Experience) -> tuple[Array, Array]:
    """The critic's values of each step's inputs, and of what it led to."""
    steps, blocks = experience.valid.shape, _blocks(experience.valid.size)

    def evaluate(block: tuple[Array, Array]) -> Array:
        inputs, needed = block
        unused = jnp.zeros(len(inputs), jnp.result_type(inputs, jnp.float32))
        return jax.lax.cond(needed.any(), lambda: network.value(inputs), lambda: unused)

    # A step leads to the next one's inputs, unless its episode ended; and only a truncated one needs its own value.
    own = experience.outcome.truncated | (np.arange(steps[0]) == steps[0] - 1)[:, None]
    inputs, needed = jnp.stack([experience.inputs, experience.next_inputs]), jnp.stack([jnp.ones_like(own), own])
    in_blocks = inputs.reshape(2 * blocks, -1, inputs.shape[-1]), needed.reshape(2 * blocks, -1)
    values, own_values = jax.lax.map(evaluate, in_blocks).reshape(2, *steps)
    return values, jnp.where(own, own_values, jnp.roll(values, -1, axis=0))


def to_samples(network: Network, experience: Experience, config: PPOConfig) -> tuple[Samples, Array]:
    """A rollout as a flat list of samples, and the share of the returns' variance that the critic explains."""
    values, next_values = _values(network, experience)
    gains = advantages(experience.outcome, values, next_values, config)
    flat, values, gains = jax.tree.map(lambda x: jax.lax.collapse(x, 0, 2), (experience, values, gains))
    both = jnp.stack([gains, values + gains])
    deviations = both - valid_mean(both, flat.valid)[:, None]
    variance, of_returns = valid_mean(deviations**2, flat.valid)
    samples = Samples(
        flat.inputs,
        flat.masks,
        flat.actions,
        log_probs=network.assess(flat.outputs, flat.masks, flat.actions)[0],
        advantages=deviations[0] / jnp.sqrt(variance + 1e-12),
        returns=values + gains,
        valid=flat.valid,
        values=values if config.clips_value else None,
        rewards=config.reward_scale * flat.outcome.reward if config.move_value_weight else None,
    )
    return samples, 1 - variance / (of_returns + 1e-12)


def orthogonalised(matrix: Array) -> Array:
    """Return `matrix` with all its singular values near 1, by five Newton–Schulz steps."""
    muon = optax.contrib.scale_by_muon(beta=0, nesterov=False, eps=1e-12)
    return muon.update(matrix, muon.init(matrix))[0]


def _with_muon(direction: Network, momentum: Network, size: float) -> Network:
    """Replace Adam's `direction` in the hidden layers by Muon's, which goes as far along weak directions as strong."""

    def hidden(network: Network) -> list[Array]:
        return [weights for weights, _ in (*network.actor[:-1], *network.critic[:-1])]

    return eqx.tree_at(hidden, direction, [size * max(m.shape) ** 0.5 * orthogonalised(m) for m in hidden(momentum)])


def descend(learner: LearnerState, samples: Samples, rate: Array, config: PPOConfig) -> tuple[LearnerState, Array]:
    """One step of Adam on a minibatch. The weights travel as one vector, so devices meet once a step."""

    def gradient_of(block: Samples) -> tuple[Array, Array]:
        gradients, diagnostics = jax.grad(ppo_loss, has_aux=True)(learner.network, block, config, config.clip_at(rate))
        return ravel_pytree(gradients)[0], diagnostics

    blocks = _blocks(len(samples.valid))
    found = jax.lax.map(gradient_of, jax.tree.map(lambda x: x.reshape(blocks, -1, *x.shape[1:]), samples))
    gradient, diagnostics = jax.lax.pmean(found[0].mean(axis=0), AXIS), found[1]
    direction, optimiser_state = _optimiser(config).update(gradient, learner.optimiser_state)
    weights, to_network = ravel_pytree(learner.network)
    if config.muon:
        momentum = to_network(optax.tree_utils.tree_get(optimiser_state, "mu"))
        direction = ravel_pytree(_with_muon(to_network(direction), momentum, config.muon))[0]
    return LearnerState(to_network(weights - rate * direction), optimiser_state, learner.updates), diagnostics


def merged_moments(moments: Array, samples: Samples, mean: Array, share: Array) -> Array:
    """The running mean and variance of the inputs, once `samples` make up `share` of all seen.

    `mean` is that of their inputs, over all devices.
    """
    old_mean, old_variance = moments
    new_mean = old_mean + share * (mean - old_mean)
    old_squares = old_variance + (old_mean - new_mean) ** 2
    squares = jax.lax.pmean(valid_mean(((samples.inputs - new_mean) ** 2).T, samples.valid), AXIS)
    return jnp.stack([new_mean, (1 - share) * old_squares + share * squares])


def update(
    learner: LearnerState,
    experience: Experience,
    teacher: Teacher | None,
    rate: Array,
    batches: Array,
    config: PPOConfig,
) -> tuple[LearnerState, Array]:
    """Learn from one rollout, inside `runtime.spread`. Also gives the `FIGURES` for a `Report`."""
    experience = experience._replace(outcome=experience.outcome._replace(notes=None))
    samples, explained = to_samples(learner.network, experience, config)
    if teacher:
        layers, moments = teacher
        seen = standardised(samples.inputs[:, : len(layers[0][0])], moments, jnp)
        taught = forward(layers, seen, jnp, activation=config.activation)
        samples = samples._replace(taught=taught, guided=experience.outcome.guided.ravel())

    grouped = jax.tree.map(lambda x: x.reshape(batches.size // config.epochs, -1, *x.shape[1:]), samples)

    def on_minibatch(learner: LearnerState, groups: Array) -> tuple[LearnerState, Array]:
        return descend(learner, jax.tree.map(lambda x: jax.lax.collapse(x[groups], 0, 2), grouped), rate, config)

    learner, diagnostics = jax.lax.scan(on_minibatch, learner, batches)
    learner = learner._replace(updates=learner.updates + 1)
    outcome = experience.outcome
    of_steps = jnp.stack([outcome.reward, outcome.in_band, outcome.terminated | outcome.truncated]).reshape(3, -1)
    figures = jnp.hstack([valid_mean(of_steps, samples.valid), diagnostics.mean(axis=(0, 1)), explained])
    # The inputs' mean travels with the figures, so that it waits for the last descent: see `runtime.spread`.
    both = jax.lax.pmean(jnp.hstack([figures, valid_mean(samples.inputs.T, samples.valid)]), AXIS)
    figures, mean = jnp.split(both, [len(figures)])
    if config.normalise:
        old, measured = learner.network.moments, np.arange(samples.inputs.shape[1]) < learner.network.measured
        moments = jnp.where(measured, merged_moments(old, samples, mean, 1 / learner.updates), old)
        learner = eqx.tree_at(lambda learner: learner.network.moments, learner, moments)
    return learner, jnp.append(figures, ravel_pytree(learner.network)[0].sum())
