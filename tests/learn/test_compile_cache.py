import functools
import os
import subprocess
import sys

import jax
import jax.extend
import numpy as np
import pytest
from needs import ROOT

from evenmatch.learn import runtime
from evenmatch.learn.config import PPOConfig
from evenmatch.learn.experience import Experience, Outcome
from evenmatch.learn.network import new_network
from evenmatch.learn.update import minibatches, new_learner, update
from evenmatch.runtime.policy import Actions


def collectives(jaxpr):
    """How many there are. It fails unless each, or the loop that holds it, uses the result of the one before."""
    count, follows = 0, {}
    for equation in jaxpr.eqns:
        latest = max((follows.get(id(value), 0) for value in equation.invars), default=0)
        own = len(equation.invars) * (runtime.AXIS in str([equation.params.get(key) for key in ("axes", "axis_name")]))
        assert own <= 1, "each array is a collective of its own"
        if own := own + sum(map(collectives, jax.extend.core.jaxprs_in_params(equation.params))):
            assert latest == count, f"{equation.primitive} does not wait for the collective before it"
            latest = count = count + own
        follows |= {id(value): latest for value in equation.outvars}
    return count


@pytest.mark.parametrize(("normalise", "taught"), [(False, False), (True, False), (True, True)])
def test_the_data_fix_the_order_in_which_an_updates_devices_meet(normalise, taught):
    config = PPOConfig(1, num_envs=2, rollout_length=4, minibatches=2, hidden=(4,), normalise=normalise, muon=0.4)
    learner = new_learner(new_network(3, Actions(tuple("abc"), branches=(3,)), config, 0, 3), config)
    threes, flags = np.zeros((4, 2, 3), np.float32), np.zeros((4, 2), bool)
    outcome = Outcome(threes[..., 0], flags, flags, flags, guided=flags)
    experience = Experience(threes, None, threes, np.zeros((4, 2, 1), int), threes, outcome, flags)
    teacher = (learner.network.actor, learner.network.moments) if taught else None
    trace = jax.make_jaxpr(functools.partial(update, config=config), axis_env=[(runtime.AXIS, 2)])
    traced = trace(learner, experience, teacher, 0.1, minibatches(config, 1, np.random.default_rng(0)))
    assert collectives(traced.jaxpr) == 2 + normalise


@pytest.mark.extras
@pytest.mark.parametrize("kinds", ["python resumed league turns", "compiled controller fine-tuned"])
def test_each_kind_of_training_gives_the_same_policy_from_a_cold_cache_and_a_warm_one(kinds, tmp_path):
    cache = {"JAX_COMPILATION_CACHE_DIR": str(tmp_path), "JAX_PERSISTENT_CACHE_MIN_COMPILE_TIME_SECS": "0"}

    def train():
        command = [sys.executable, ROOT / "tests/trainings.py", *kinds.split()]
        done = subprocess.run(command, env=os.environ | cache, capture_output=True, encoding="utf-8", timeout=600)
        assert done.returncode == 0, done.stderr
        return done.stdout.splitlines(), sorted(path.name for path in tmp_path.iterdir())

    cold, programs = train()
    assert len(cold) == len(kinds.split())
    assert any(name.startswith("jit_update") for name in programs)
    assert train() == (cold, programs)
