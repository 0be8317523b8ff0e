import signal
from dataclasses import replace
from unittest import mock

import jax
import jax.numpy as jnp
import numpy as np
import pytest

from evenmatch.core.band import Band
from evenmatch.learn import training
from evenmatch.learn.compiled import CompiledRollouts
from evenmatch.learn.config import Callbacks, PPOConfig
from evenmatch.learn.experience import Outcome
from evenmatch.learn.training import Trainer, run, train
from evenmatch.runtime.policy import Actions, Header

CONFIG = PPOConfig(steps=60_000, num_envs=64, rollout_length=16, minibatches=4, hidden=(16,), learning_rate=1e-2)
THREE = Actions(("a", "b", "c"), branches=(3,))


class Echo:
    """Shown −1, 0 or 1, answer with its index, or with 10 more than it."""

    def start(self, key, games):
        return jax.random.randint(key, (games,), -1, 2)

    def observe(self, shown):
        return shown[:, None].astype(float), None

    def step(self, shown, actions, key):
        discrete = jnp.issubdtype(actions.dtype, jnp.integer)
        reward = 1.0 * (actions[:, 0] == shown + 1) if discrete else -abs(actions[:, 0] - 10 - shown)
        never = jnp.zeros(len(shown), bool)
        return self.start(key, len(shown)), Outcome(reward, ~never, never, never)


class Patience:
    """Quit for 1, or wait for 0.2 and be cut off. Waiting is better only if truncation is bootstrapped."""

    def __init__(self, waiting_terminates):
        self.waiting_terminates = waiting_terminates

    def start(self, key, games):
        return jnp.zeros(games)

    def observe(self, state):
        return state[:, None], None

    def step(self, state, actions, key):
        quits = actions[:, 0] == 0
        terminated = quits | self.waiting_terminates
        return state, Outcome(jnp.where(quits, 1.0, 0.2), terminated, ~terminated, quits)


def trained(game, actions=THREE, seed=0, config=CONFIG, **callbacks):
    header = Header("opponent", "toy", 0, ("x",), ("x",), actions, Band(0, 1), seed=seed)
    return train(CompiledRollouts(game, config), header, config, Callbacks(**callbacks))


@pytest.fixture(scope="module")
def echo():
    reports = []
    return trained(Echo(), on_update=reports.append), reports


def test_it_solves_a_discrete_task_and_reports_its_progress(echo):
    policy, reports = echo
    assert policy.outputs(np.array([[-1], [0], [1]])).argmax(axis=1).tolist() == [0, 1, 2]
    first, last = reports[0], reports[-1]
    assert (first.reward, first.entropy) == pytest.approx((1 / 3, np.log(3)), abs=0.05)
    assert last.reward > 0.97
    assert first.kl > last.kl >= 0
    assert last.steps == last.total_steps >= CONFIG.steps


@pytest.mark.extras
def test_it_solves_a_continuous_task():
    actions = Actions(("x",), low=(8.0,), high=(12.0,))
    policy = trained(Echo(), actions)
    assert actions.bounded(policy.outputs(np.array([[-1], [0], [1]])))[:, 0] == pytest.approx([9, 10, 11], abs=0.1)


@pytest.mark.parametrize(("waiting_terminates", "quits"), [(False, False), (True, True)])
def test_it_looks_past_a_truncation_but_not_past_a_termination(waiting_terminates, quits):
    policy = trained(Patience(waiting_terminates), config=replace(CONFIG, discount=0.95, learning_rate=3e-2))
    assert (policy.outputs(np.zeros(1)).argmax() == 0) == quits


def test_a_state_may_begin_as_a_plain_whole_number_and_become_a_float():
    class Loose(Patience):
        def start(self, key, games):
            return jax.vmap(lambda _: 0)(jnp.zeros(games))

        def observe(self, state):
            return super().observe(state.astype(float))

        def step(self, state, actions, key):
            return super().step(state + 0.5, actions, key)

    assert trained(Loose(True)).outputs(np.zeros(1)).argmax() == 0


def test_a_state_may_hold_keys():
    class Keyed(Patience):
        def start(self, key, games):
            return jax.random.split(jax.random.wrap_key_data(key), games)

        def observe(self, keys):
            return jax.vmap(jax.random.uniform)(keys)[:, None], None

    assert trained(Keyed(True)).outputs(np.zeros(1)).argmax() == 0


def test_the_rollout_and_the_update_are_each_traced_once(monkeypatch):
    """This game's reward has a weak type, which the shapes that the update is compiled against do not show."""
    game, update = Patience(True), mock.Mock(wraps=training.update)
    game.step = mock.Mock(wraps=game.step)
    monkeypatch.setattr(training, "update", lambda *given, config: update(*given, config=config))
    trained(game, config=replace(CONFIG, steps=3000))
    assert (game.step.call_count, update.call_count) == (1, 1)


def test_the_seed_decides_the_policy(echo):
    assert trained(Echo()).to_bytes() == echo[0].to_bytes()
    assert not np.array_equal(trained(Echo(), seed=1).layers[0][0], echo[0].layers[0][0])


def test_an_interrupted_training_resumes_to_the_same_policy(echo, tmp_path):
    def interrupt(report):
        if report.update == 7:
            signal.raise_signal(signal.SIGINT)

    path, reports = tmp_path / "checkpoint", []
    with pytest.raises(KeyboardInterrupt):
        trained(Echo(), on_update=interrupt, checkpoint=path)
    with pytest.raises(ValueError, match="started with seed 0, not 1"):
        trained(Echo(), seed=1, checkpoint=path, resume=True)
    assert trained(Echo(), on_update=reports.append, checkpoint=path, resume=True).to_bytes() == echo[0].to_bytes()
    assert reports[0].update == 8


@pytest.mark.extras
@pytest.mark.parametrize("guided", [True, False])
def test_it_follows_a_teacher_where_it_is_guided(guided):
    class Unpaid(Echo):
        def step(self, shown, actions, key):
            state, outcome = super().step(shown, actions, key)
            return state, outcome._replace(reward=0 * outcome.reward, guided=jnp.full(len(shown), guided))

    class Taught(Trainer):
        def teacher(self, number):
            return [(np.float32([[4, 0, -4]]), np.float32([0, 2, 0]))], None

    header, config = Header("opponent", "toy", 0, ("x",), ("x",), THREE, Band(0, 1)), replace(CONFIG, teacher_weight=5)
    policy = run(Taught(CompiledRollouts(Unpaid(), config), header, config), Callbacks())
    chances = jax.nn.softmax(policy.outputs(np.array([[1], [0], [-1]]))).diagonal()
    assert (chances.min() > 0.7) == guided
