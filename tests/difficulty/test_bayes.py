import functools

import controllers as benchmark
import jax.numpy as jnp
import numpy as np
import pytest

import evenmatch
from evenmatch.core.band import SCORE_BAND
from evenmatch.core.intervals import interval
from evenmatch.runtime.controllers import belief


def settled(trials=20, **units):
    controller, rng = evenmatch.controller("bayes", **units), np.random.default_rng(0)
    for _ in range(trials):
        controller.tell(rng.binomial(12, 1 / (1 + np.exp((controller.state()["difficulty"] - 0.75) / 0.12))) / 12)
    return controller


def test_one_lapse_moves_it_little_but_a_run_of_failures_moves_it_far():
    controller = settled()
    before = controller.ask()
    controller.tell(0)
    assert before - controller.ask() < 0.05  # the proportional rule moves by 0.44
    for _ in range(4):
        controller.tell(0)
    assert before - controller.ask() > 0.3


@pytest.mark.extras
@pytest.mark.parametrize(("pass_fail", "band"), [(False, SCORE_BAND), (True, benchmark.PASS_FAIL_BAND)])
def test_its_interval_covers_nine_steady_players_in_ten(pass_fail, band):
    assert all(0.85 <= share <= 0.95 for share in benchmark.coverage(400, (10, 30), pass_fail, band))


def test_its_estimate_is_in_the_users_units_and_narrows():
    unit, turned = settled().estimate(), settled(scale=(1000, 0)).estimate()
    assert unit.low < 0.75 - 0.12 * np.log(4) < unit.high
    assert turned == pytest.approx([1000 * (1 - x) for x in (unit.difficulty, unit.high, unit.low)])
    assert np.ptp(unit) < np.ptp(settled(0).estimate()) / 4
    assert not hasattr(evenmatch.controller("rule2"), "estimate")


def test_it_learns_a_players_slope_and_drift():
    def believed(width, drift, seed):
        controller, rng = evenmatch.controller("bayes"), np.random.default_rng(seed)
        for trial, difficulty in enumerate(rng.uniform(0.3, 0.7, 50)):
            mean = 1 / (1 + np.exp((difficulty - 0.5 - drift * (trial - 25)) / width))
            controller.tell(rng.binomial(12, mean) / 12, difficulty)
        state = controller.state()["belief"]
        return np.dot(state["weight"], belief.INVERSE_DISCRIMINATION), np.dot(state["weight"], state["drift"])

    for width, drift in ((0.04, 0.008), (0.2, -0.008)):
        found_width, found_drift = np.mean([believed(width, drift, seed) for seed in range(8)], axis=0)
        assert found_width == pytest.approx(width, rel=0.2)
        assert 0.4 < found_drift / drift < 1.1  # the prior holds it back


def test_the_belief_is_the_same_in_jax():
    def after(xp):
        believed = belief.prior(xp=xp)
        for difficulty, score in [(0.4, 1.0), (0.6, 0.5), (0.5, 0.0), (0.45, 0.9)]:
            believed = belief.update(believed, xp.array([difficulty]), xp.array([score]), xp=xp)
        return np.concatenate(believed)

    assert after(jnp) == pytest.approx(after(np), abs=1e-4)


@pytest.mark.parametrize("damage", [[0.5], "text", [float("nan")] * 30, [-1.0] * 30])
def test_a_damaged_belief_is_refused(damage):
    state = settled(2).state()
    state["belief"]["skill_variance"] = damage
    with pytest.raises(ValueError, match="damaged"):
        evenmatch.restore(state)


@pytest.mark.extras
def test_on_unseen_families_auto_misses_much_less_than_the_papers_rules():
    by_family = benchmark.families(60, 20, pass_fail=False)
    auto, *rules = (
        benchmark.misses(functools.partial(evenmatch.controller, name), by_family, SCORE_BAND, 20)
        for name in ("auto", "rule2", "proportional")
    )
    assert auto.mean() <= 0.78 * min(rule.mean() for rule in rules)
    assert all(interval(excess)[0] < 0 for rule in rules for excess in auto - rule)
