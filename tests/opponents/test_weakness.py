"""Each way of being weak, around a policy and around a script, against chances worked by hand."""

import doctest
from dataclasses import replace

import jax
import jax.numpy as jnp
import numpy as np
import pytest
import toy_games
import untrained
from scipy.special import softmax

from evenmatch.core.band import Band
from evenmatch.export.checking import session
from evenmatch.export.tracing import Graph
from evenmatch.runtime.opponent import weakness
from evenmatch.runtime.opponent.agents import PolicyAgent
from evenmatch.runtime.opponent.tendency import Tendency
from evenmatch.runtime.opponent.time_step import Goal, TimeStep

POLICY = untrained.for_game(toy_games.Tug, Band(-20, 20))
OUTPUTS = POLICY.outputs(np.float32([1, 1, -1, -1, 1, -1, -1]))


def test_the_examples_run():
    shared = dict(vars(weakness))
    exec(doctest.script_from_examples(weakness.__doc__), shared)
    assert doctest.testmod(weakness, extraglobs=shared) == (0, 7)


def shares(strength, lead=0.0, last=-1, mask=None, band=(-3, 3), count=20_000, policy=POLICY):
    step = TimeStep(np.ones((count, 2), "f"), np.full(count, lead), mask, last_action=np.full((count, 1), last))
    goal = Goal(*(None if value is None else np.full(count, value) for value in (*band, strength)))
    actions = PolicyAgent("", policy).act(step, goal, lambda n: np.random.default_rng(0).random((count, n)))
    return np.bincount(actions[:, 0], minlength=3) / count


def test_weakness_is_a_flatter_choice_and_a_late_one():
    flatter, late = softmax(OUTPUTS / 4), 1.5 / 2.5
    assert shares(1, last=0) == pytest.approx(softmax(OUTPUTS), abs=0.01)
    assert shares(0.5) == pytest.approx(flatter, abs=0.01)
    assert shares(0.5, last=1) == pytest.approx((1 - late) * flatter + [0, late, 0], abs=0.01)
    assert shares(0.5, last=1, mask=np.array([True, False, True]))[[0, 2]] == pytest.approx(
        softmax(OUTPUTS[::2] / 4), abs=0.01
    )


def test_at_the_bottom_of_the_dial_it_prefers_poor_actions():
    assert shares(0) == pytest.approx(softmax(-OUTPUTS / 2), abs=0.01)


@pytest.mark.parametrize(("strength", "factor"), [(0.15, 0.218), (0.5, 0.4), (1, 1)])
def test_a_policy_may_keep_some_of_its_preferences_at_its_weakest(strength, factor):
    policy = replace(POLICY, header=replace(POLICY.header, least_sureness=0.2))
    assert shares(strength, policy=policy) == pytest.approx(softmax(factor * OUTPUTS), abs=0.01)


@pytest.mark.parametrize("lead", [-4, 4])
def test_with_a_strength_the_lead_and_the_band_change_nothing(lead):
    assert (shares(0.6, lead, last=1) == shares(0.6, 0.0, last=1, band=(-20, -10))).all()


def weakened_script(fed, xp):
    """The first logit and the chance of a repeat, from rows of an observation, a lead and a strength."""

    def script(step, goal, xp):
        return Tendency(step.observation)

    behaviour = weakness.PlaysToWin(weakness.Late(weakness.Unsure(script), lateness=4), out_of_reach=1000)
    tendency = behaviour(TimeStep(fed[..., 0:1], fed[..., 1]), Goal(-3, 3, fed[..., 2]), xp)
    return xp.concatenate([tendency.outputs, tendency.repeats], axis=-1)


def traced(fed):
    graph = Graph()
    graph.output("found", weakened_script(graph.input("fed", 3), graph), 2)
    return session(graph.model().SerializeToString()).run(None, {"fed": fed})[0]


@pytest.mark.parametrize(
    "run",
    [lambda fed: weakened_script(fed, np), jax.jit(lambda fed: weakened_script(fed, jnp)), traced],
    ids=["NumPy", "JAX", "ONNX"],
)
def test_the_same_wrappers_weaken_a_script_in_each_namespace(run):
    fed = np.float32([[8, 0, 0.5], [8, 0, 0], [8, 4, 0], [8, 0, -1]])
    assert np.asarray(run(fed)) == pytest.approx(np.array([[2, 0.5], [-4, 0.8], [-4, 0.8], [8, 0]]))
