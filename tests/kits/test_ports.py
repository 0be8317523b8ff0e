"""`bayes` in each other language, against vectors that the Python one writes.

A case has `options` or a `state` (as text), and `trials` of [score, difficulty]. A runner gives "refused", or what it
has `seen` at the start and after each trial, and its last `state`. Every few trials it saves and restores itself.
"""

import json

import bands
import numpy as np
import pytest
from gdtoolkit.parser import parser
from needs import AWKWARD, ROOT, alike

import evenmatch

GDSCRIPT = ROOT / "kits/godot/bayes.gd"
RUNNERS = {"JavaScript": ["vectors.mjs"], "C#": ["Vectors.cs", "Bayes.cs"]}
every_language = pytest.mark.parametrize("language", ["JavaScript", "C#", "Godot 3", "Godot 4"])
# Godot 3 has no text beyond the first 65,536 characters of Unicode.
NAMES = ["easy", AWKWARD.replace("🙂", "\\"), "hard"]
OPTIONS = [
    {},
    {"band": [0.4, 0.6], "scale": [1000, 100]},
    {"band": [0, 0.1], "scale": [-0.003, 0.002], "start": 0},
    {"band": [1, 1], "start": 1},
    {"levels": NAMES},
    {"levels": [2, 3, 4, 5, 6, 7.5, 9, "endless"], "start": 3, "band": [0.6, 0.7]},
    {"band": [0.98, 0.995]},
    {"band": [0.01, 0.04], "levels": [1, 2, 3, 4, 5]},
]
BAD_OPTIONS = [
    {"band": [0.9, 0.7]},
    {"band": [70, 90]},
    {"scale": [5, 5]},
    {"levels": ["one"]},
    {"levels": ["a", "b", "a"]},
    {"levels": NAMES, "start": "medium"},
    {"start": 2},
]


def look(controller):
    return [controller.ask(), controller.at_limit, *controller.estimate()]


def vector(given, controller, seed):
    """A player who is steady, then never fails, then never succeeds. Now and then, the game gets something wrong."""
    rng, trials, seen = np.random.default_rng(seed), [], [look(controller)]
    units, items = controller.state(), (1, 5, 20)[seed % 3]
    for number in range(110):
        score = rng.binomial(items, 1 / (1 + np.exp(8 * controller.state()["difficulty"] - 5))) / items
        score, difficulty = (score, True, 0)[(number >= 30) + (number >= 70)], None
        if number % 9 == 4:
            levels, scale = units.get("levels"), sorted(units.get("scale", ()))
            difficulty = levels[rng.integers(len(levels))] if levels else rng.uniform(*scale)
        trials.append({10: [1.5, None], 11: [0.5, -77]}.get(number, [score, difficulty]))
        try:
            controller.tell(*trials[-1])
            seen.append(look(controller))
        except ValueError:
            seen.append("refused")
    return given | {"trials": trials}, {"seen": seen, "state": controller.state()}


@pytest.fixture(scope="module")
def vectors():
    fresh = [
        vector({"options": options}, evenmatch.controller("bayes", seed=0, **options), seed)
        for options in OPTIONS
        for seed in range(3)
    ]
    states = [expected["state"] | {"seed": 4_000_000_000} for _, expected in fresh[::3]]
    resumed = [vector({"state": json.dumps(state, indent=1)}, evenmatch.restore(state), 4) for state in states]
    untrimmed = {key: value for key, value in states[-1].items() if key != "trim"}  # as release 0.3 stored it
    resumed.append(vector({"state": json.dumps(untrimmed)}, evenmatch.restore(untrimmed), 5))
    belief = states[0]["belief"]
    changes = [
        {"version": 2},
        {"controller": "elo"},
        {"difficulty": 3},
        {"trim": 3},
        {"belief": None},
        {"belief": belief | {"skill": belief["skill"][1:]}},
        {"belief": belief | {"skill_variance": [0] * 30}},
    ]
    bad = [{"options": options} for options in BAD_OPTIONS] + [{"state": json.dumps(states[0] | c)} for c in changes]
    return [*fresh, *resumed, *((case | {"trials": []}, "refused") for case in [*bad, {"state": "[]"}])]


def test_the_vectors_reach_both_limits(vectors):
    limits = {seen[1] for _, expected in vectors[: 3 * len(OPTIONS)] for seen in expected["seen"] if seen != "refused"}
    assert limits == {None, "easiest", "hardest"}


def test_the_gdscript_has_the_syntax_of_godot_4():
    assert parser.parse(GDSCRIPT.read_text(encoding="utf-8")).children


@pytest.mark.extras
@every_language
@pytest.mark.parametrize(("band", "levels"), [([0.98, 0.995], None), ([0.01, 0.04], [0, 0.25, 0.5, 0.75, 1])])
def test_a_port_holds_a_band_near_an_end(language, band, levels, ported):
    """It is told the results that Python's asks drew. So if it asks the same, they are its own."""
    options = {"band": band} | ({"levels": levels} if levels else {})
    player = bands.Player("probit", aim=np.mean(band), at=0.45, width=0.1, items=1)
    asked, scores, _ = bands.play(evenmatch.controller(**options), player, 1200, np.random.default_rng(0))
    case = {"options": options, "trials": [[score, None] for score in scores.tolist()]}
    (result,) = ported(language, RUNNERS.get(language, ["vectors.gd"]), [case])
    theirs = np.array([seen[0] for seen in result["seen"][:-1]])
    assert theirs == pytest.approx(asked, abs=1e-8)
    assert band[0] <= player.expected(theirs[300:]).mean() <= band[1]


@pytest.mark.extras
@every_language
def test_a_port_does_what_python_does(language, vectors, ported):
    results = ported(language, RUNNERS.get(language, ["vectors.gd"]), [case for case, _ in vectors])
    for result, (_, expected) in zip(results, vectors, strict=True):
        assert result == alike(expected, 1e-9)
        if result != "refused":
            assert look(evenmatch.restore(result["state"])) == alike(expected["seen"][-1], 1e-9)
