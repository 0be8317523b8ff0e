import csv
import json
from collections import defaultdict

import numpy as np
import pytest

import evenmatch


def levels_shown(controller, responses):
    shown = []
    for response in responses:
        shown.append(controller.ask())
        controller.tell(response)
        controller = evenmatch.restore(controller.state())
    return shown


def test_it_follows_psychopys_four_traces(data):
    traces = [t for t in json.loads((data / "staircase-traces/traces.json").read_text()) if t["method"] == "staircase"]
    assert len(traces) == 4
    for trace in traces:
        settings = {name: trace[name] for name in ("start", "steps", "up", "down", "initial_rule")}
        log = trace["step_type"] == "log10"
        scale = (100, -100) if trace["max"] is None else (trace["max"], 0.01 if log else trace["min"])
        staircase = evenmatch.controller("staircase", scale=scale, log=log, **settings)
        assert levels_shown(staircase, trace["responses"]) == pytest.approx(trace["levels"], abs=1e-8)


def test_it_follows_every_real_staircase(data):
    runs = defaultdict(list)
    for path in (data / "psychopy-staircases").glob("*.csv"):
        for row in csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()):
            if row.get(".response"):
                runs[row["subject"], row[".label"]].append((float(row[".intensity"]), row[".response"] == "True"))
    assert len(runs) == 164
    for trials in runs.values():
        levels, responses = zip(*trials, strict=True)
        staircase = evenmatch.controller(
            "staircase", scale=(100, 0), start=levels[0], down=2, steps=[8, 8, 4, 4, 2, 2, 1]
        )
        assert levels_shown(staircase, responses) == list(levels)


def test_two_down_one_up_by_hand():
    staircase = evenmatch.controller("staircase", levels=range(10), start=4, down=2, steps=[2, 1])
    assert levels_shown(staircase, [1, 1, 0, 1, 1, 0, 0]) == [4, 6, 8, 7, 7, 8, 7]


@pytest.mark.parametrize(("settings", "share"), [({"band": (0.6, 0.7)}, 0.65), ({"down": 2, "steps": 0.02}, 0.5**0.5)])
def test_it_settles_at_the_share_that_theory_gives(settings, share):
    staircase, passes = evenmatch.controller("staircase", **settings), []
    for noise in np.random.default_rng(0).random(4000):
        passes.append(noise > staircase.ask())
        staircase.tell(passes[-1])
    assert np.mean(passes) == pytest.approx(share, abs=0.015)


@pytest.mark.parametrize(
    "settings",
    [
        {"steps": []},
        {"steps": [1, 0]},
        {"steps": "1"},
        {"up": 0},
        {"log_steps": True},
        {"initial_rule": "no"},
    ],
)
def test_bad_settings_are_named(settings):
    with pytest.raises(ValueError, match=next(iter(settings)).removesuffix("s")):
        evenmatch.controller("staircase", **settings)


@pytest.mark.parametrize("scale", [(100, 0), (0, 100), (100, 1)])
def test_a_stored_staircase_with_log_steps_goes_on_in_powers_of_ten(scale):
    state = evenmatch.controller("staircase", scale=scale, start=10, steps=0.5, down=1).state()
    del state["format"]
    state["settings"]["log_steps"] = True
    harder = 10 ** (0.5 if scale[1] > scale[0] else -0.5)
    assert levels_shown(evenmatch.restore(state), [1, 0, 0, 1]) == pytest.approx([10, 10 * harder, 10, 10 / harder])
    assert state["settings"]["log_steps"]
