"""The files that are generated from the runtime: they are fresh, and they answer as a Python opponent does.

A case has an `aim`, a `rout` and the player's `results`. A runner gives the state and goal after each, or "refused".
"""

import generate_engines
import numpy as np
import pytest
from needs import alike
from source_tracing import printed

import evenmatch
from evenmatch.runtime.wins import Wins

BAD_RESULTS = (-0.5, 2.0)
RUNNERS = {"JavaScript": ["wins.mjs"], "C#": ["WinsVectors.cs", "Wins.cs", "Bayes.cs"]}


def test_no_generated_file_is_stale():
    """If one is, run tools/generate_engines.py."""
    sources = generate_engines.sources()
    assert {path: (generate_engines.ENGINES / path).read_text(encoding="utf-8") for path in sources} == sources


def test_a_branch_on_a_traced_number_is_refused():
    with pytest.raises(TypeError, match=r"use xp\.where"):
        printed(generate_engines.JAVASCRIPT, lambda x, xp: Wins(1 if x > 0 else 0), {"x": (0, 1)})


def in_python(aim, results):
    rival, seen = evenmatch.opponent(player_wins=aim), []
    for result in results:
        if result in BAD_RESULTS:
            seen.append("refused")
            continue
        rival.reset(final_lead=1 - 2 * result)
        wins = {name: rival.state()["dials"][name] for name in Wins._fields}
        seen.append(wins | {"low": rival.band.low, "high": rival.band.high, "strength": rival.strength})
    return seen


@pytest.mark.extras
@pytest.mark.parametrize("language", ["JavaScript", "C#", "Godot 3", "Godot 4"])
def test_a_share_of_wins_is_steered_as_in_python(ported, language):
    rng, rout = np.random.default_rng(0), -evenmatch.opponent(player_wins=0.5).band.low
    cases = [
        {"aim": aim, "rout": rout, "results": rng.choice([0, 0.5, 1, *BAD_RESULTS], 60, p=chances).tolist()}
        for aim in (0, 0.25, 0.5, 1)
        for chances in ([0.4, 0.1, 0.4, 0.05, 0.05], [0.9, 0, 0.1, 0, 0], [0.1, 0, 0.9, 0, 0])
    ]
    expected = [in_python(case["aim"], case["results"]) for case in cases]
    assert {step["stuck"] for steps in expected for step in steps if step != "refused"} == set(range(-3, 4))
    assert ported(language, RUNNERS.get(language, ["wins_vectors.gd"]), cases) == alike(expected, 1e-12)
