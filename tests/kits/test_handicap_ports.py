"""The handicap in each other language, against vectors that the Python one writes.

A case has `options` or a `state` (as text), and `calls` of [name, values, shallow values, a move or other number]. A
runner gives "refused", or the [move, skill, limit] `seen` at each call and its last `state`. Every few calls it saves
and restores itself.
"""

import json

import numpy as np
import pytest
from gdtoolkit.parser import parser
from needs import ROOT, alike

import evenmatch

OPTIONS = [
    {"player_wins": aim, "scale": scale, "seed": seed}
    for aim, scale, seed in [(0.5, None, 0), (0.3, 300, 1), (0.7, 300, 4_294_967_295), (0, None, 3), (1, 20, 4)]
]
BAD_CALLS = [
    ["choose", [], None, None],
    ["choose", [0.5, 0.6], [0.5], None],
    ["observe", [0.5, 0.6], None, 2],
    ["finish", None, None, 1.5],
    ["aim", None, None, -0.1],
]


def position(rng, scale, looks):
    """A few moves or many, with ties, and at times a game that is won or lost. They are exact in any JSON reader."""
    count = rng.choice([1, 2, 7, 7, 7, 40])
    deep = (rng.normal(rng.choice([0, 0, 0, 2.5]), 0.6, count) * 16).round() / 16
    decided = rng.choice([0, 1, -1], count, p=[0.8, 0.05, 0.15])
    near = np.where(decided * (rng.random(count) < 0.6), decided * 64, deep + rng.integers(-8, 9, count) / 16)
    deep = np.where(decided, decided * rng.integers(30, 33, count), deep)
    values = [(leads * scale * 17 / 16 if scale else (0.5 + leads / 8).clip(0, 1)).tolist() for leads in (deep, near)]
    return values[0], values[1] if looks else None


def answer(rival, name, values, shallow, number):
    values, shallow = (None if look is None else dict(enumerate(look)) for look in (values, shallow))
    move = None
    try:
        if name == "choose":
            move = rival.choose(values, shallow)
        elif name == "observe":
            rival.observe(values, number, shallow)
        elif name == "finish":
            rival.finish(number)
        else:
            rival.player_wins = number
    except ValueError:
        return "refused"
    return [move, rival.skill, rival.at_limit]


def vector(given, rival, style):
    """A player who is steady, then always wins, then always loses."""
    rng, scale, calls = np.random.default_rng(style), rival.state()["scale"], [["choose", [7.5], None, None]]
    won = [4 * scale, 5 * scale, 6 * scale] if scale else [0.875, 0.9375, 0.96875]
    for game in range(40):
        for _ in range(3):
            values, shallow = position(rng, scale, looks=style != 1)
            played = int(np.argmax(values) if rng.random() < 0.6 else rng.integers(len(values)))
            calls += [["observe", values, shallow, played]] * (style != 2)
            calls += [["choose", *position(rng, scale, looks=style != 1), None]]
        calls += [["choose", [0, *won], [0, *won], None]] * (10 if game % 10 == 9 else 0)
        calls += [["finish", None, None, (int(rng.integers(3)) / 2, 1, 0)[(game >= 5) + (game >= 20)]]]
        calls += {3: BAD_CALLS, 38: [["aim", None, None, 0.25]]}.get(game, [])
    return given | {"calls": calls}, {"seen": [answer(rival, *call) for call in calls], "state": rival.state()}


def mates(rival, ends):
    """Games of forced lines with mate scores. If one score `ends` them all, the lesser ones prove to be later."""
    calls = []
    for end in ends:
        for best in (end - 4, end - 2, end):
            values = [best, best - 2, 0, 2**10, -best, 1 - end]
            calls += [["choose", [-value for value in values[:2]], None, None], ["choose", values[2:], None, None]]
            calls += [["choose", values, None, None], ["observe", values, None, 0 if best == end else end % 3]]
        calls += [["finish", None, None, 0]]
    state = rival.state()
    del state["record"]["wins"]  # as release 0.3 stored it
    seen = [answer(rival, *call) for call in calls]
    return {"state": json.dumps(state), "calls": calls}, {"seen": seen, "state": rival.state()}


@pytest.fixture(scope="module")
def vectors():
    fresh = [vector({"options": one}, evenmatch.handicap(**one), style) for one in OPTIONS for style in range(3)]
    states = [expected["state"] for _, expected in fresh[:6:2]]
    resumed = [vector({"state": json.dumps(state, indent=1)}, evenmatch.restore(state), 3) for state in states]
    for ends in ([9999] * 6, [9990, 9970, 9983, 9951], [9999, 2**40, 9999, 9999]):
        resumed.append(mates(evenmatch.handicap(scale=100, seed=0), ends))
    record = states[0]["record"]
    changes = [{"version": 2}, {"format": "other"}, {"surplus": 4}, {"seed": -1}, {"scale": 0}, {"record": None}]
    changes += [{"record": record | one} for one in ({"lost": -1}, {"lost": None}, {"expected": [1] * 22})]
    changes += [{"record": record | {"blunders": [0, 0]}}]
    for change in changes:
        with pytest.raises(ValueError, match=r"state|must be|scale"):
            evenmatch.restore(states[0] | change)
    bad = [{"options": OPTIONS[0] | change} for change in ({"player_wins": 50}, {"scale": -1})]
    bad += [{"state": text} for text in ("[]", *(json.dumps(states[0] | change) for change in changes))]
    return [*fresh, *resumed, *((case | {"calls": []}, "refused") for case in bad)]


def test_the_vectors_reach_both_limits_and_every_kind_of_blunder(vectors):
    played = [expected for _, expected in vectors if expected != "refused"]
    assert {seen[2] for one in played for seen in one["seen"] if seen != "refused"} == {None, "easiest", "hardest"}
    assert np.sum([one["state"]["record"]["blunders"] for one in played], axis=0).all()


def test_the_gdscript_has_the_syntax_of_godot_4():
    assert parser.parse((ROOT / "kits/godot/handicap.gd").read_text(encoding="utf-8")).children


@pytest.mark.extras
@pytest.mark.parametrize("language", ["JavaScript", "C#", "Godot 3", "Godot 4"])
def test_a_port_does_what_python_does(language, vectors, ported):
    files = {"JavaScript": ["handicap.mjs"], "C#": ["HandicapVectors.cs", "Handicap.cs", "Bayes.cs"]}
    results = ported(language, files.get(language, ["handicap_vectors.gd"]), [case for case, _ in vectors])
    for result, (_, expected) in zip(results, vectors, strict=True):
        assert result == alike(expected, 1e-9)
        if result != "refused":
            assert evenmatch.restore(result["state"]).state() == alike(expected["state"], 1e-9)
