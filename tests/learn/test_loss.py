import math
from dataclasses import replace

import jax
import numpy as np
import pytest
from scipy import stats
from scipy.special import expit, softmax

from evenmatch.core.band import Band
from evenmatch.learn import runtime
from evenmatch.learn.config import PPOConfig
from evenmatch.learn.experience import Experience, Outcome
from evenmatch.learn.kernels import product, tanh
from evenmatch.learn.loss import DIAGNOSTICS, Samples, advantages, move_value_loss, ppo_loss
from evenmatch.learn.network import Network, new_network
from evenmatch.learn.update import descend, merged_moments, minibatches, new_learner, orthogonalised, to_samples
from evenmatch.runtime.policy import Actions, Header, Policy

CONFIG = PPOConfig(steps=1, discount=0.9, gae_lambda=0.5, clip=0.2, value_weight=0.5, entropy_weight=0.1)
NEVER = [False, False, False]
SECOND = [False, True, False]


# Rewards 1, 2, 3; values 0.5, 1, 2; next values 1, 4, 1. So the surprises are 1.4, then 4.6 (or 1 with no
# bootstrap), then 1.9, and each advantage takes 0.45 of the next one in its episode.
@pytest.mark.parametrize("compile_", [lambda function, **_: function, jax.jit], ids=["eager", "jitted"])
@pytest.mark.parametrize(
    ("terminated", "truncated", "expected"),
    [
        (NEVER, NEVER, [1.4 + 0.45 * (4.6 + 0.45 * 1.9), 4.6 + 0.45 * 1.9, 1.9]),
        (NEVER, SECOND, [1.4 + 0.45 * 4.6, 4.6, 1.9]),
        (SECOND, NEVER, [1.4 + 0.45 * 1, 1, 1.9]),
        (SECOND, SECOND, [1.4 + 0.45 * 1, 1, 1.9]),
    ],
    ids=["running", "truncated", "terminated", "both"],
)
def test_advantages_match_worked_numbers(compile_, terminated, truncated, expected):
    outcome = Outcome(np.array([1.0, 2, 3]), np.array(terminated), np.array(truncated), None)
    gains = compile_(advantages, static_argnums=3)(outcome, np.array([0.5, 1, 2]), np.array([1.0, 4, 1]), CONFIG)
    assert np.array(gains) == pytest.approx(expected)


def constant_network(outputs, actions, log_std=()):
    """Its actor always gives `outputs`, and its critic 1."""
    actor, critic = ([(np.zeros((1, len(bias))), np.array(bias))] for bias in (outputs, [1.0]))
    return Network(actor, critic, np.array(log_std), None, actions)


def test_the_loss_matches_worked_numbers_and_ignores_invalid_steps():
    network = constant_network(np.log([0.75, 0.25]), Actions(("a", "b"), branches=(2,)))
    samples = Samples(
        inputs=np.zeros((5, 1)),
        masks=None,
        actions=np.array([[0], [0], [1], [1], [0]]),
        log_probs=np.log([0.5, 0.5, 0.5, 0.25, 0.001]),
        advantages=np.array([2.0, -2, -1, 3, -1000]),
        returns=np.array([1.0, 2, 3, 0, 1000]),
        valid=np.array([True, True, True, True, False]),
    )
    # The ratios are 1.5 (clipped to 1.2), 1.5 (not clipped, since that would flatter), 0.5 (clipped to 0.8) and 1.
    gain = (1.2 * 2 - 1.5 * 2 - 0.8 * 1 + 1 * 3) / 4
    entropy = stats.entropy([0.75, 0.25])
    loss, diagnostics = ppo_loss(network, samples, CONFIG, 0.2)
    assert loss == pytest.approx(-gain + 0.5 * (0 + 1 + 4 + 1) / 4 - 0.1 * entropy, rel=1e-5)
    kl = (2 * (0.5 - math.log(1.5)) + (-0.5 - math.log(0.5))) / 4
    assert np.array(diagnostics) == pytest.approx([kl, 0.75, entropy], rel=1e-5)


# The critic says 1. From an old value of 0.5 it may move to 0.7, and is charged the worse of the two errors.
@pytest.mark.parametrize(("old", "returns", "error"), [(0.5, 2, 1.3**2), (0.5, 0, 1), (0.9, 2, 1), (3, 0, 2.8**2)])
def test_a_clipped_value_gains_nothing_by_moving_far(old, returns, error):
    network, zero = constant_network([0.0, 0], Actions(("a", "b"), branches=(2,))), np.zeros(1)
    samples = Samples(np.zeros((1, 1)), None, np.array([[0]]), zero, zero, zero + returns, zero == 0, values=zero + old)
    loss, _ = ppo_loss(network, samples, PPOConfig(1, clips_value=True, entropy_weight=0), 0.2)
    assert loss == pytest.approx(0.5 * error, rel=1e-5)


@pytest.mark.parametrize(("rate", "epsilon", "clipped", "share"), [(1, 1e-8, 0, 1), (0.4, 0.1, 1, 0.5)])
def test_the_clip_falls_with_the_rate_and_adam_takes_its_epsilon(rate, epsilon, clipped, share):
    # The ratio is 1.15, and the clip 0.2 or 0.14. The critic's gradient is 0.1, and Adam first steps g / (g + ε).
    config = PPOConfig(1, learning_rate=1, last_clip=0.1, adam_epsilon=epsilon)
    network, zero = constant_network([0.0, 0], Actions(("a", "b"), branches=(2,))), np.zeros(1)
    samples = Samples(np.zeros((1, 1)), None, np.array([[0]]), zero + np.log(0.5 / 1.15), zero, zero + 0.9, zero == 0)
    step = jax.vmap(lambda _: descend(new_learner(network, config), samples, rate, config), axis_name=runtime.AXIS)
    learner, diagnostics = jax.jit(step)(zero)
    assert (diagnostics[0, 0, DIAGNOSTICS.index("clip_fraction")], learner.network.critic[0][1][0, 0]) == pytest.approx(
        (clipped, 1 - rate * share), abs=1e-4
    )


def test_swish_layers_are_the_same_in_training_and_from_the_file():
    config = PPOConfig(1, hidden=(400, 3), activation="swish", initialiser="variance_scaling", shared=True)
    actions, names = Actions(("a", "b"), branches=(2,)), tuple("uvwxyz")
    network, x = new_network(6, actions, config, 0, 0), np.random.default_rng(0).normal(size=(4, 6))
    expected = inputs = np.float32(x)
    for weights, bias in network.actor:
        expected = (x := expected @ weights + bias) * expit(x)
    stored = network.policy(Header("opponent", "toy", 1, names, names, actions, Band(0, 1))).to_bytes()
    assert Policy.from_bytes(stored, "it").outputs(inputs) == pytest.approx(x, abs=1e-5)
    assert np.array(network.outputs_and_values(inputs)[0]) == pytest.approx(x, abs=1e-5)
    assert network.actor[0][0].std() == pytest.approx(stats.truncnorm(-2, 2).std() * math.sqrt(1.3 / 6), rel=0.04)


def test_continuous_actions_are_normal():
    network = constant_network([0.2, -0.1], Actions(("x", "y"), low=(0, 0), high=(1, 1)), np.log([0.5, 2]))
    log_prob, entropy = network.assess(network.outputs(np.zeros((1, 1))), None, np.array([[0.7, 3.0]]))
    normal = stats.norm([0.2, -0.1], [0.5, 2])
    assert (log_prob[0], entropy[0]) == pytest.approx((normal.logpdf([0.7, 3]).sum(), normal.entropy().sum()))


def test_masked_actions_take_no_share_of_the_probability():
    network = constant_network(np.log([1, 1, 2, 1, 3]), Actions(tuple("abcde"), branches=(3, 2)))
    log_prob, entropy = network.assess(
        network.outputs(np.zeros((1, 1))), np.array([[1, 0, 1, 1, 1]], bool), np.array([[2, 0]])
    )
    assert log_prob[0] == pytest.approx(math.log(2 / 3 * 1 / 4))
    assert entropy[0] == pytest.approx(stats.entropy([1, 2]) + stats.entropy([1, 3]))


def test_the_chance_given_to_forbidden_actions_costs_its_weight():
    network = constant_network(np.log([1, 1, 2, 1, 3]), Actions(tuple("abcde"), branches=(3, 2)))
    mask, zero = np.array([[1, 0, 1, 0, 1]], bool), np.zeros(1)
    samples = Samples(np.zeros((1, 1)), mask, np.array([[0, 1]]), zero, zero, zero, np.ones(1, bool))
    without, with_it = (ppo_loss(network, samples, PPOConfig(1, mask_weight=weight), 0.2)[0] for weight in (0, 0.5))
    assert with_it - without == pytest.approx(-0.5 * math.log(3 / 4 * 3 / 4), rel=1e-5)


@pytest.mark.parametrize(("games", "groups"), [(6, 24), (32, 16)])
def test_each_device_uses_each_of_its_samples_once_in_an_epoch(games, groups):
    config = PPOConfig(1, num_envs=games, rollout_length=8, minibatches=4, epochs=3)
    batches = minibatches(config, 2, np.random.default_rng(0))
    orders = [epoch.ravel() for device in np.hsplit(batches, 2) for epoch in np.vsplit(device, 3)]
    assert all(sorted(order) == list(range(groups)) for order in orders)
    assert len(set(map(tuple, orders))) == 6


@pytest.mark.parametrize("outputs", [1, 4, 7, 20])
def test_the_fast_product_has_the_value_and_gradient_of_a_plain_one(outputs):
    rng = np.random.default_rng(0)
    x, weights, later = (rng.normal(size=shape).astype(np.float32) for shape in [(5, 4), (4, outputs), (5, outputs)])
    value, gradients = jax.vjp(product, x, weights)
    plain = x @ weights, later @ weights.T, x.T @ later
    assert all(np.allclose(a, b, atol=1e-5) for a, b in zip((value, *gradients(later)), plain, strict=True))


def test_the_fast_tanh_is_numpys():
    x = np.float32([*np.linspace(-12, 12, 20_001), 1e30, -np.inf, np.nan])
    values, slopes = jax.jit(jax.vmap(jax.value_and_grad(tanh)))(x)
    np.testing.assert_allclose(values, np.tanh(x), rtol=0, atol=1e-5)
    np.testing.assert_allclose(slopes, 1 - np.tanh(x) ** 2, rtol=0, atol=2e-5)


def test_a_step_is_worth_the_next_ones_inputs_unless_it_is_cut_short_or_the_last():
    """There are four blocks of steps, and the second has none that is cut short."""
    rng, shape = np.random.default_rng(0), (16, 128)
    inputs, after_the_end = rng.normal(size=(2, 17, 128, 1)).astype(np.float32)
    cut_short = (rng.random(shape) < 0.05) & (np.arange(16) // 4 != 1)[:, None]
    led_to = np.where(cut_short[..., None], after_the_end[1:], inputs[1:])
    network = replace(constant_network([0.0, 0], Actions(("a", "b"), branches=(2,))), critic=[(np.ones((1, 1)), 0)])
    outcome = Outcome(np.zeros(shape), np.zeros(shape, bool), cut_short, None)
    played = Experience(
        inputs[:-1], None, np.zeros((*shape, 2)), np.zeros((*shape, 1), int), led_to, outcome, ~outcome[1]
    )
    samples, _ = jax.jit(lambda steps: to_samples(network, steps, PPOConfig(1, discount=0.5, gae_lambda=0)))(played)
    assert np.array(samples.returns) == pytest.approx(0.5 * led_to.ravel(), abs=1e-6)


def test_a_minibatch_in_blocks_has_the_gradient_of_the_whole():
    # The critic says 1, so its gradient is 1 less the mean return. With ε = 1, Adam first steps g / (|g| + 1).
    config, zero = PPOConfig(1, adam_epsilon=1, max_gradient_norm=100), np.zeros(2048)
    network = constant_network([0.0, 0], Actions(("a", "b"), branches=(2,)))
    samples = Samples(zero[:, None], None, np.zeros((2048, 1), int), zero, zero, np.linspace(0, 6, 2048), zero == 0)
    step = jax.vmap(lambda _: descend(new_learner(network, config), samples, 1, config), axis_name=runtime.AXIS)
    assert jax.jit(step)(zero[:1])[0].network.critic[0][1][0, 0] == pytest.approx(1 + 2 / 3, abs=1e-4)


def test_running_moments_equal_those_of_all_the_inputs():
    inputs = np.random.default_rng(0).normal([[[0, 5]], [[3, 5]]], [1, 2], size=(2, 100, 2)).astype(np.float32)
    merge = runtime.spread(merged_moments, (runtime.SHARED, runtime.BY_GAME, *[runtime.SHARED] * 2), runtime.SHARED)
    moments = np.float32([[0, 0], [1, 1]])
    for number, batch in enumerate(inputs, 1):
        moments = merge(moments, Samples(batch, *[None] * 5, valid=np.ones(100, bool)), batch.mean(axis=0), 1 / number)
    assert np.allclose(moments, [inputs.mean(axis=(0, 1)), inputs.var(axis=(0, 1))], rtol=1e-4)


def test_the_divergence_from_a_teacher_is_kullback_and_leiblers():
    taught, outputs = np.random.default_rng(0).normal(size=(2, 4, 5)).astype(np.float32)
    masks = np.array([[True, False, True, True, True]] * 4)
    discrete = Network([], [], np.zeros(0), None, Actions(tuple("abcde"), branches=(3, 2)))
    branches = [[softmax(x[:, part], axis=1) for x in (taught, outputs)] for part in ([0, 2], [3, 4])]
    expected = sum(stats.entropy(*pair, axis=1) for pair in branches)
    assert discrete.divergence(taught, outputs, masks) == pytest.approx(expected, rel=1e-4)
    smooth = Network([], [], np.log(np.float32([0.5])), None, Actions(("x",), low=(0,), high=(1,)))
    assert smooth.divergence(np.float32([[1]]), np.float32([[0]]), None) == pytest.approx([2])


def test_muon_keeps_a_steps_directions_and_evens_out_their_sizes():
    matrix = np.float32(np.random.default_rng(0).normal(size=(6, 20)) * np.geomspace(1e-4, 2e-3, 6)[:, None])
    left, _, right = np.linalg.svd(matrix, full_matrices=False)
    assert left.T @ np.asarray(orthogonalised(matrix)) @ right.T == pytest.approx(np.eye(6), abs=0.35)


def test_a_moves_two_values_are_judged_by_its_return_and_by_its_reward():
    log_odds = np.log(np.float32([[9, 3, 1, 1 / 4]]))
    samples = Samples(None, None, np.array([[1]]), None, None, np.float32([0.5]), None, rewards=np.float32([-1]))
    deep, shallow = -0.75 * math.log(3 / 4) - 0.25 * math.log(1 / 4), -math.log(4 / 5)
    assert move_value_loss(log_odds, samples) == pytest.approx([deep + shallow])
