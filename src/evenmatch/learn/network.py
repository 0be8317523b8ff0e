"""The actor and the critic, and the actor's distribution over actions."""

import itertools
import math
from dataclasses import replace

import equinox as eqx
import jax
import jax.numpy as jnp
import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.learn import kernels
from evenmatch.learn.config import PPOConfig
from evenmatch.runtime.policy import Actions, Header, Policy
from evenmatch.runtime.policy.actions import masked
from evenmatch.runtime.policy.policy import ACTIVATIONS, Layers, forward, gaussian, standardised

FIRST_LOG_STD = -1.0  # Of each continuous action, which the network gives in −1..1.


class Network(eqx.Module):
    """An actor and a critic, as one tree of arrays. `policy` gives the part that is kept for playing."""

    actor: Layers
    critic: Layers
    log_std: Array
    moments: Array
    """The inputs' running mean and variance, or None. They are measured, not trained."""
    actions: Actions = eqx.field(static=True)
    shared: bool = eqx.field(static=True, default=False)
    """Whether the critic reads the actor's last hidden layer, in place of the inputs."""
    measured: int = eqx.field(static=True, default=0)
    """How many of the inputs, from the first, have their moments measured. The rest are on a known scale."""
    activation: str = eqx.field(static=True, default="tanh")

    def _through(self, layers: Layers, inputs: Array) -> Array:
        """Standardise `inputs` and pass them through `layers`. The actor's are too narrow for critic observations."""
        inputs = standardised(inputs, jax.lax.stop_gradient(self.moments), jnp)
        return forward(layers, inputs[..., : len(layers[0][0])], kernels, kernels.product, self.activation)

    def outputs_and_values(self, inputs: Array) -> tuple[Array, Array]:
        """Return the actor's logits or means, and the critic's outputs.

        Those are the state's value; and, if moves are valued, the log-odds that each wins in the end, then at once.
        """
        if not self.shared:
            return self.outputs(inputs), self._through(self.critic, inputs)
        hidden = ACTIVATIONS[self.activation](self._through(self.actor[:-1], inputs), kernels)
        return forward(self.actor[-1:], hidden), forward(self.critic, hidden)

    def value(self, inputs: Array) -> Array:
        return self.outputs_and_values(inputs)[1][..., 0]

    def outputs(self, inputs: Array) -> Array:
        return self._through(self.actor, inputs)

    def sample(self, outputs: Array, masks: Array, noise: Array) -> Array:
        """Indices [..., branches], or continuous actions [..., n] before they are bounded, by `noise` [..., draws]."""
        if not self.actions.branches:
            return outputs + jnp.exp(self.log_std) * gaussian(noise, jnp)
        return self.actions.sample(outputs, noise, masks, jnp)

    def assess(self, outputs: Array, masks: Array, actions: Array) -> tuple[Array, Array]:
        """The log-probability of `actions`, and the entropy of the distribution, each [samples]."""
        if not self.actions.branches:
            log_prob = jax.scipy.stats.norm.logpdf(actions, outputs, jnp.exp(self.log_std)).sum(axis=-1)
            entropy = jnp.sum(self.log_std + math.log(2 * math.pi * math.e) / 2)
            return log_prob, jnp.broadcast_to(entropy, log_prob.shape)
        log_prob = entropy = jnp.zeros(outputs.shape[:-1])
        for i, logits in enumerate(self.actions.split(masked(outputs, masks, jnp))):
            # Choices go first: on a CPU, sums along a short last axis are many times slower.
            log_probs = jax.nn.log_softmax(logits.T, axis=0)
            log_prob += jnp.sum(log_probs * jax.nn.one_hot(actions[:, i], len(log_probs), axis=0), axis=0)
            entropy -= jnp.sum(log_probs * jnp.exp(log_probs), axis=0)
        return log_prob, entropy

    def divergence(self, taught: Array, outputs: Array, masks: Array) -> Array:
        """The Kullback–Leibler divergence [samples] from the distribution with the outputs `taught`."""
        if not self.actions.branches:
            return jnp.sum(((taught - outputs) / jnp.exp(jax.lax.stop_gradient(self.log_std))) ** 2, axis=-1) / 2
        theirs, ours = (
            jnp.concatenate([jax.nn.log_softmax(part.T, axis=0) for part in self.actions.split(masked(x, masks, jnp))])
            for x in (taught, outputs)
        )
        return jnp.sum(jnp.exp(theirs) * (theirs - ours), axis=0)

    def forbidden(self, outputs: Array, masks: Array) -> Array:
        """Minus the log of the chance [samples] that a choice made with no mask would be allowed."""
        pairs = zip(self.actions.split(outputs), self.actions.split(masked(outputs, masks, jnp)), strict=True)
        return sum(jax.nn.logsumexp(free.T, axis=0) - jax.nn.logsumexp(kept.T, axis=0) for free, kept in pairs)

    def policy(self, header: Header) -> Policy:
        actor, log_std, moments = jax.device_get((self.actor, self.log_std, self.moments))
        header = replace(header, activation=self.activation)
        return Policy(header, actor, log_std, None if moments is None else moments[:, : len(header.inputs)])


def new_network(inputs: int, actions: Actions, config: PPOConfig, seed: int, measured: int) -> Network:
    """Draw an untrained network. The actor's last layer is small, so that it starts out undecided."""
    rng = np.random.default_rng(seed)
    initialiser, hidden_gain, actor_gain = _INITIALISERS[config.initialiser]

    def layers(inputs: int, outputs: int, last_gain: float) -> Layers:
        shapes = itertools.pairwise((inputs, *config.hidden, outputs))
        gains = [hidden_gain] * len(config.hidden) + [last_gain]
        return [
            (gain * initialiser(rng, shape), np.zeros(shape[1], np.float32))
            for shape, gain in zip(shapes, gains, strict=True)
        ]

    log_std = np.full(len(actions.low), FIRST_LOG_STD, np.float32)
    for_critic = inputs + config.critic_observations
    moments = np.array([[0] * for_critic, [1] * for_critic], np.float32) if config.normalise else None
    values = 1 + 2 * len(actions.names) * bool(config.move_value_weight)
    actor, critic = layers(inputs, len(actions.names), actor_gain), layers(for_critic, values, 1.0)
    critic = critic[-1:] if config.shared else critic
    return Network(actor, critic, log_std, moments, actions, config.shared, measured, config.activation)


def _orthogonal(rng: np.random.Generator, shape: tuple[int, int]) -> Array:
    # In NumPy, since JAX would spend a second compiling its own initialiser.
    left, _, right = np.linalg.svd(rng.normal(size=shape), full_matrices=False)
    return (left @ right).astype(np.float32)


def _variance_scaling(rng: np.random.Generator, shape: tuple[int, int]) -> Array:
    """A variance near 1 / inputs, from a normal distribution cut off at two deviations."""
    draws = rng.normal(size=2 * math.prod(shape) + 100)
    return (math.sqrt(1.3 / shape[0]) * np.resize(draws[abs(draws) < 2], shape)).astype(np.float32)


_INITIALISERS = {"orthogonal": (_orthogonal, math.sqrt(2), 0.01), "variance_scaling": (_variance_scaling, 1.0, 0.1)}
"""Each with its gain for a hidden layer, and for the actor's last."""
