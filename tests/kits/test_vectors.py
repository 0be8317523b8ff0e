"""Each kit against Python, on the vectors of `kit_vectors`."""

import base64
import functools
import json
import re
import shutil
import subprocess

import csharp
import kit_vectors
import numpy as np
import pytest
from needs import ROOT, require

RUNNERS = ROOT / "tests/kits/runners"
SLOW = [pytest.param(name, marks=pytest.mark.extras) for name in ("Mono", ".NET", "Godot")]
every_kit = pytest.mark.parametrize("kit", ["Node", *SLOW])
ARRAYS = {"record": "<f8", "histories": "<f4", "topic_skills": "<f4", "last_tries": "<f8", "chances": "<f8"}
"""The fields of a save that are numbers in base64."""
SPELLINGS = {
    "Infinity": "inf",
    "None": "null",
    "True": "true",
    "False": "false",
    "(": "[",
    ")": "]",
    "\\n": "\n",
    "\\'": "'",
}


@pytest.fixture(scope="module")
def play(tmp_path_factory):
    """Gives a kit's answers to some vectors."""

    @functools.cache
    def built(kit):
        folder = tmp_path_factory.mktemp("kit")
        if kit == "Node":
            return folder, [require(shutil.which("node"), "node"), RUNNERS / "vectors.mjs", "cases.json"]
        if kit != "Godot":
            return folder, [*csharp.build(kit, folder, RUNNERS / "Vectors.cs"), "cases.json"]
        godot = shutil.which("godot4") or pytest.skip("needs the program godot4, which .ci/godot4 unpacks")
        shutil.copytree(ROOT / "kits/godot", folder / "addons/evenmatch")
        shutil.copy(RUNNERS / "vectors.gd", folder)
        return folder, [godot, "--headless", "--script", "vectors.gd"]

    def answers(kit, vectors):
        folder, command = built(kit)
        cases = {"models": kit_vectors.models(), "vectors": [vector.steps for vector in vectors]}
        (folder / "cases.json").write_text(json.dumps(cases), encoding="utf-8")
        done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", timeout=300)
        assert done.returncode == 0, done.stderr[:3000]
        assert not re.search("SCRIPT ERROR|leaked|still in use", done.stderr), done.stderr[:3000]
        return json.loads((folder / "answers.json").read_text(encoding="utf-8"))

    return functools.cache(answers)


def wording(message):
    """A message, but for Python's hints, NumPy's own words, and how each language spells a value."""
    message = re.sub(r" \(did you mean .*?\?\)|(?<=space): .*", "", message, flags=re.DOTALL)
    message = re.sub(r"(?i)-?\d+(,\d{3})*(\.\d+)?(e[+-]?\d+)?", lambda n: f"{float(n[0].replace(',', '')):g}", message)
    for python, other in SPELLINGS.items():
        message = message.replace(python, other)
    return message


def difference(found, expected, tolerance, where=""):
    """Where they first differ, or None."""
    if isinstance(expected, dict) and isinstance(found, dict) and found.keys() == expected.keys():
        pairs = [(found[key], expected[key], f"{where}.{key}") for key in expected]
    elif isinstance(expected, list) and isinstance(found, list) and len(found) == len(expected):
        pairs = [(one, other, f"{where}[{i}]") for i, (one, other) in enumerate(zip(found, expected, strict=True))]
    else:
        if (name := where.rpartition(".")[2]) == "error":
            found, expected = wording(found), wording(expected)
        elif name in ARRAYS and isinstance(expected, str):
            found, expected = (np.frombuffer(base64.b64decode(one), ARRAYS[name]).tolist() for one in (found, expected))
            return difference(found, expected, 1e-6 if ARRAYS[name] == "<f4" else tolerance, f"{where} ")
        elif isinstance(expected, float):
            expected = pytest.approx(expected, rel=tolerance, abs=tolerance)
        return None if found == expected else f"{where}: {found!r}, where Python has {expected!r}"
    return next(filter(None, (difference(one, other, tolerance, place) for one, other, place in pairs)), None)


def assert_as_in_python(answers, vectors):
    """A network is 32-bit in Python alone, so a rival's numbers agree to five digits, and all others' to nine."""
    wrong = []
    for found, vector in zip(answers, vectors, strict=True):
        tolerance = 1e-5 if getattr(vector, "model", None) in [*kit_vectors.SPACES, "fight", "script"] else 1e-9
        steps = zip(vector.steps, found, vector.answers, strict=True)
        for number, (step, *both) in enumerate(steps):
            if place := difference(*both, tolerance):
                wrong.append(f"{str(vector.steps[0])[:40]}, step {number}, {str(step)[:60]}: {place}")
                break
    assert not wrong, "\n".join(wrong)


@every_kit
def test_a_kit_gives_pythons_answers_and_refusals(play, kit):
    vectors = tuple(kit_vectors.played().values())
    assert_as_in_python(play(kit, vectors), vectors)


def test_the_vectors_reach_both_limits_and_their_refusals_are_refused():
    for kind in "auto", "staircase", "handicap", "discrete share", "discrete band", "director":
        answers = [one for name, vector in kit_vectors.played().items() if kind in name for one in vector.answers]
        assert {"easiest", "hardest"} <= {one for one in answers if isinstance(one, str)}, kind
    assert all("error" in answer for answer in kit_vectors.played()["refusals"].answers[1:-2])


@pytest.mark.parametrize(
    ("kit", "savers"),
    [
        ("Node", ["Node"]),
        *(pytest.param(kit, ["Node", "Mono", "Godot"], marks=pytest.mark.extras) for kit in ("Node", "Mono", "Godot")),
    ],
)
def test_a_kit_and_python_go_on_alike_from_the_saves_of_python_and_of_each_kit(play, kit, savers):
    originals = tuple(kit_vectors.played().values())
    everyones = [[vector.answers for vector in originals], *(play(saver, originals) for saver in savers)]
    vectors = tuple(
        kit_vectors.going_on(answers[-1], original)
        for own in everyones
        for answers, original in zip(own, originals, strict=True)
    )
    assert [vector.answers[0] for vector in vectors] == [None] * len(vectors)
    assert_as_in_python(play(kit, vectors), vectors)


@every_kit
def test_a_damaged_save_is_refused_as_python_refuses_it(play, kit):
    names = "auto 4", "staircase 8", "handicap 0", "continuous share", "turns share", "knobs", "quiz", "young"
    names += "pupil", "campaign", "director", "search"
    originals = [kit_vectors.played()[name] for name in names]
    vectors = tuple(
        kit_vectors.going_on(save, one) for one in originals for save in kit_vectors.damaged(one.answers[-1])
    )
    assert sum(vector.made is None for vector in vectors) > len(vectors) / 2
    assert_as_in_python(play(kit, vectors), vectors)
