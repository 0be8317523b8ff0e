"""Advantages and PPO's loss."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
import optax

from evenmatch.core.arrays import Array
from evenmatch.learn.config import PPOConfig
from evenmatch.learn.experience import Outcome
from evenmatch.learn.network import Network


class Samples(NamedTuple):
    """Steps to learn from: arrays [samples, ...]."""

    inputs: Array
    masks: Array
    actions: Array
    log_probs: Array
    """Under the policy that chose the actions."""
    advantages: Array
    returns: Array
    valid: Array
    taught: Array = None
    """The teacher's outputs, if there is one."""
    guided: Array = None
    values: Array = None
    """The critic's, when the actions were chosen; if it is to be clipped."""
    rewards: Array = None
    """Scaled as the returns are; if moves are valued."""


DIAGNOSTICS = ("kl", "clip_fraction", "entropy")


def advantages(outcome: Outcome, values: Array, next_values: Array, config: PPOConfig) -> Array:
    """Generalised advantage estimates (Schulman et al. 2016). All arrays are [rollout_length, num_envs].

    A truncated episode is bootstrapped from `next_values`, and a terminated one is not.
    Neither takes anything from the episode that follows it.
    """
    future = config.discount * jnp.where(outcome.terminated, 0.0, next_values)
    td_errors = config.reward_scale * outcome.reward + future - values
    decay = jnp.where(outcome.terminated | outcome.truncated, 0.0, config.discount * config.gae_lambda)

    def earlier(later: Array, step: tuple[Array, Array]) -> tuple[Array, Array]:
        advantage = step[0] + step[1] * later
        return advantage, advantage

    return jax.lax.scan(earlier, jnp.zeros_like(td_errors[0]), (td_errors, decay), reverse=True)[1]


def valid_mean(values: Array, valid: Array) -> Array:
    """The mean of the `valid` ones among `values` [..., samples]. Each call costs compiling, so callers stack them."""
    return jnp.sum(jnp.where(valid, values, 0.0), axis=-1) / jnp.maximum(jnp.sum(valid, dtype=jnp.float32), 1)


def move_value_loss(log_odds: Array, samples: Samples) -> Array:
    """The cross-entropy [samples] of the chosen action's two `log_odds`, against its return and its reward alone."""
    log_odds = log_odds.reshape(len(log_odds), 2, -1)
    chosen = jnp.sum(log_odds * jax.nn.one_hot(samples.actions, log_odds.shape[-1]), axis=-1)
    wins = (jnp.stack([samples.returns, samples.rewards], axis=-1).clip(-1, 1) + 1) / 2
    return optax.sigmoid_binary_cross_entropy(chosen, wins).sum(axis=-1)


def ppo_loss(network: Network, samples: Samples, config: PPOConfig, clip: Array) -> tuple[Array, Array]:
    """The clipped objective, value error and entropy bonus of Schulman et al. (2017), Eq. 9, negated.

    Also gives the `DIAGNOSTICS`.
    """
    outputs, all_values = network.outputs_and_values(samples.inputs)
    values = all_values[..., 0]
    log_probs, entropy = network.assess(outputs, samples.masks, samples.actions)
    log_ratio = log_probs - samples.log_probs
    ratio = jnp.exp(log_ratio)
    clipped = jnp.clip(ratio, 1 - clip, 1 + clip)
    gain = jnp.minimum(ratio * samples.advantages, clipped * samples.advantages)
    value_error = (values - samples.returns) ** 2
    if config.clips_value:
        near_old = jnp.clip(values, samples.values - clip, samples.values + clip)
        value_error = jnp.maximum(value_error, (near_old - samples.returns) ** 2)
    loss = -gain + config.value_weight * value_error - config.entropy_weight * entropy
    if samples.taught is not None:
        loss += config.teacher_weight * samples.guided * network.divergence(samples.taught, outputs, samples.masks)
    if config.move_value_weight:
        loss += config.move_value_weight * move_value_loss(all_values[:, 1:], samples)
    if config.mask_weight:
        loss += config.mask_weight * network.forbidden(outputs, samples.masks)
    means = valid_mean(jnp.stack([loss, ratio - 1 - log_ratio, ratio != clipped, entropy]), samples.valid)
    return means[0], means[1:]
