import jax.numpy as jnp
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from evenmatch.core.band import Band, bcr, hold_reward, r1, r2, r3, zone


@pytest.mark.parametrize("band", ["-20:10", " -20 : 10.0", (-20, 10), [-20, 10], np.array([-20, 10])])
def test_a_band_is_read_from_text_or_a_pair(band):
    assert Band.of(band) == Band(-20, 10)


@pytest.mark.parametrize(
    "band", ["30:0", "30", "0:10:20", "a:b", "nan:1", "0:inf", "", 30, None, (1,), ("0", "1"), (0, 10**400)]
)
def test_a_bad_band_is_refused(band):
    with pytest.raises(ValueError, match="band"):
        Band.of(band)


def test_a_band_includes_its_ends():
    assert zone(np.array([-1, 0, 30, 31]), 0, 30).tolist() == [-1, 0, 0, 1]
    assert Band(0.7, 0.9).contains(np.float32([7, 9]) / np.float32(10)).all()


@pytest.mark.parametrize("xp", [np, jnp])
def test_bcr_follows_the_papers_equation(xp):
    leads = xp.array([-100, -20, 0, 15, 30, 44, 100])
    assert np.array(bcr(leads, 30, xp=xp)) == pytest.approx([-1, -0.2, 0, 0.5, 1, -0.2, -1])


def test_bcr_allows_the_narrowest_and_the_widest_band():
    assert bcr(np.array([-10, 0, 10]), 0) == pytest.approx([-0.1, 1, -0.1])
    assert bcr(np.array([-10, 50, 100]), 100) == pytest.approx([-0.1, 0.5, 1])


def test_the_score_rewards_follow_the_papers_equations():
    scores = np.array([0, 0.39, 0.4, 0.69, 0.7, 0.9, 0.91, 1])
    assert r1(scores, 0.5).tolist() == [-1, -1, -1, -1, 1, 1, 0, 0]
    assert r2(scores, 0.5).tolist() == [-2, -2, -1, -1, 1, 1, -0.5, -0.5]
    assert r3(0.8, 0.5) == pytest.approx(0.14)


@given(st.integers(-50, 50), st.integers(0, 50), st.integers(-100, 100))
def test_holding_pays_more_anywhere_inside_the_band_than_anywhere_outside(low, width, lead):
    reward = hold_reward(np.array(lead), low, low + width, 20)
    assert -0.1 <= reward <= 0 if low <= lead <= low + width else -2.1 < reward <= -0.6
