"""What was stored with a release opens in every later one."""

import json

import pytest
import stored_samples
from needs import ROOT, alike

STORED = ROOT / "tests/stored"


def known_part(now, then):
    """`now`, without any fields that have been added since `then`."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: known_part(value, then[key]) for key, value in now.items() if key in then}
    return now


BEHAVIOURS = {path.parent.name: json.loads(path.read_text()) for path in sorted(STORED.glob("*/behaviour.json"))}


@pytest.mark.parametrize(
    ("release", "opener"), [(release, name) for release in BEHAVIOURS for name in BEHAVIOURS[release]]
)
def test_a_stored_sample_does_what_it_did(release, opener):
    then = BEHAVIOURS[release][opener]
    now = getattr(stored_samples, opener)(STORED / release)
    if (release, opener) == ("0.2", "opponents"):
        # A share of wins is steered otherwise now. test_dials.py checks that this state keeps its strength and surplus.
        then = {"fresh": then["fresh"]}
    assert known_part(now, then) == alike(then, 1e-5)
