"""The Unity package: its layout, what only C# has, and its sample. test_vectors.py holds its answers to Python's."""

import functools
import json
import os
import re
import shlex
import tomllib
from pathlib import Path

import csharp
import kit_vectors
import numpy as np
import pytest
from needs import AWKWARD, ROOT, alike

import evenmatch
from evenmatch import api
from evenmatch.registry import kit

SAMPLE = csharp.KIT / "Samples~/Games"
on_both_runtimes = pytest.mark.parametrize("platform", ["Mono", ".NET"])


@pytest.fixture(scope="module")
def job(tmp_path_factory):
    """Gives what one of Package.cs's jobs prints for some JSON data. It is built with every .cs file of the kit."""
    folder = tmp_path_factory.mktemp("cs")
    sources = csharp.RUNNERS / "Package.cs", *SAMPLE.glob("*.cs")
    built = functools.cache(lambda platform: csharp.build(platform, folder / platform, *sources))

    def run(platform, name, *data):
        files = [folder / f"{number}.json" for number in range(len(data))]
        for file, part in zip(files, data, strict=True):
            file.write_text(json.dumps(part))
        return json.loads(csharp.run(*built(platform), name, *files))

    return run


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    """The sample's rival, trained through the link by the sample's whole scene, and exported."""
    folder = tmp_path_factory.mktemp("trained")
    game = ["env", f"HOME={folder}", *csharp.build_scene("Unity", folder, *SAMPLE.glob("*.cs"))]
    policy = evenmatch.train_opponent(command=shlex.join(map(str, game)), agent="cpu", steps=150_000, seed=0)
    policy.save(folder / "rival.policy")
    api.export(folder / "rival.policy", format="kit", out=folder / "rival.json")
    return json.loads((folder / "rival.json").read_bytes())


def test_the_package_is_laid_out_as_unity_requires():
    manifest = json.loads((csharp.KIT / "package.json").read_bytes())
    assert re.fullmatch(r"com\.[a-z0-9_-]+\.[a-z0-9_.-]+", manifest["name"])
    assert manifest["version"] == tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert "dependencies" not in manifest
    assert [csharp.KIT / sample["path"] for sample in manifest["samples"]] == list(csharp.KIT.glob("Samples~/*"))
    assert json.loads((csharp.KIT / "Runtime/Evenmatch.asmdef").read_bytes())["name"] == "Evenmatch"
    assert (csharp.KIT / "LICENSE.md").read_bytes() == (ROOT / "LICENSE").read_bytes()
    # Unity finds a MonoBehaviour by its file's name.
    for script in SAMPLE.glob("*.cs"):
        assert re.findall(r"class (\w+)", script.read_text("utf-8")) == [script.stem]


@pytest.mark.extras
def test_it_is_documented_and_needs_no_more_than_net_standard_2_0(tmp_path):
    """The SDK has that standard's reference assembly, for its own build tasks."""
    version, folder = re.fullmatch(
        r"(\S+) \[(.*)\]", csharp.run(csharp.dotnet(), "--list-sdks").splitlines()[-1]
    ).groups()
    sdk = Path(folder, version)
    flags = "-langversion:7", "-warnaserror", "-target:library", "-nostdlib", "-out:kit.dll", "-doc:kit.xml"
    compiler = csharp.dotnet(), sdk / "Roslyn/bincore/csc.dll", f"-r:{sdk}/ref/netstandard.dll"
    csharp.run(*compiler, *flags, *csharp.KIT.glob("Runtime/*.cs"), cwd=tmp_path)
    assert 'name="M:Evenmatch.Rival.Act(' in (tmp_path / "kit.xml").read_text("utf-8")


@pytest.mark.extras
def test_a_web_build_refers_to_nothing_that_a_browser_or_il2cpp_lacks(tmp_path):
    """An assembly holds the name of each namespace, type and method that it uses, ended by a zero."""
    lacking = r"System\.Net[.\w]*|Microsoft\.CSharp|Delay|ConfigureAwait|ContinueWith|StartNew|ThreadPool|Timer|"
    lacking += r"SemaphoreSlim|CancellationTokenSource|(?:Method|Property|Field)Info|Activator"

    def found(platform, assembly):
        csharp.build(platform, tmp_path / platform, csharp.RUNNERS / "Linked.cs")
        return set(re.findall(rf"\0({lacking})(?=\0)", (tmp_path / platform / assembly).read_text("latin-1")))

    assert found("Unity Web", "Evenmatch.dll") == set()
    assert found("Mono", "Game.exe") == {
        "System.Net",
        "System.Net.Http",
        "System.Net.Http.Headers",
        "System.Net.Sockets",
        "Delay",
    }


@pytest.mark.extras
@on_both_runtimes
def test_json_is_read_and_written_as_python_does(platform, job):
    numbers = np.random.default_rng(0).normal(size=50_000) * np.logspace(-3, 15, 50_000)
    values = [
        {"z": [None, True, False], "a": {}, AWKWARD: "\0\t\\/"},
        [0.7, -2, 2**53, 5e-324, -1.5e300],
        numbers.tolist(),
    ]
    texts = [json.dumps(value, ensure_ascii=ascii, indent=1) for value in values for ascii in (True, False)]
    texts += ["\ufeff 1E+2 ", "[" * 32 + "]" * 32]
    written = job(platform, "json", texts)
    assert list(map(json.loads, written)) == [json.loads(text.lstrip("\ufeff")) for text in texts]
    assert (list(json.loads(written[0])), written[2][:24]) == (list(values[0]), "[0.7,-2,9007199254740992")

    broken = ["", "[1,]", "[1 2]", '{"a" 1}', "{a: 1}", '"a', '"\\x"', '"\\u12"', "01", "1.", "-", "NaN", "nul", "1 1"]
    refusals = job(platform, "json", [*broken, "[" * 33 + "]" * 33, "[" * 10**6])
    assert {kind for kind, _ in refusals} == {"ArgumentException"}
    assert ["nested" in message for _, message in refusals] == [False] * len(broken) + [True] * 2


@pytest.mark.extras
@on_both_runtimes
def test_the_released_classes_give_pythons_answers(platform, job):
    scale = evenmatch.controller("bayes-1", band=(0.6, 0.8), scale=(1000, 100), start=500)
    scale.tell(0.75)
    scale.tell(False, 400)
    rival = evenmatch.handicap(player_wins=0.7, scale=300, seed=4_000_000_000)
    values, shallow = dict(enumerate([-200, 10, 0, 50])), dict(enumerate([0, 30, 0, 20]))
    rival.observe(values, 1, shallow)
    rival.finish(0)
    rival.player_wins = 0.9
    moves = [rival.choose(values, shallow) for _ in range(20)]
    on_a_scale = [scale.ask(), None, None, *scale.estimate()]
    expected = [on_a_scale, [1, 2, "Large", "hardest", 2], [None, rival.skill, 0.9, None, moves]]
    assert job(platform, "released") == alike(expected, 1e-9)


@pytest.mark.extras
def test_the_released_classes_open_each_releases_saves(job):
    stored = ROOT / "tests/stored"
    states = [json.loads(file.read_bytes())["bayes"] for file in stored.glob("*/states.json")]
    handicaps = [state for file in stored.glob("*/handicaps.json") for state in json.loads(file.read_bytes())]
    handicaps = [state for state in handicaps if state.get("format") == "evenmatch-handicap"]
    asked, chosen = job("Mono", "stored", list(map(json.dumps, states)), list(map(json.dumps, handicaps)))
    assert asked == alike([evenmatch.restore(state).ask() for state in states], 1e-9)
    assert chosen == [evenmatch.restore(state).choose(dict(enumerate([0.1, 0.5, 0.45, 0.3]))) for state in handicaps]


@pytest.mark.extras
def test_a_mistake_that_only_c_sharp_allows_is_named(job, model):
    expected = [
        "ArgumentException: this is an evenmatch-opponent, not an evenmatch-player",
        "ArgumentException: this is an evenmatch-handicap, not an evenmatch-controller",
        "ArgumentException: this is not a state of bayes-1",
        "ArgumentException: a difficulty must be a level's index, not 2",
        "InvalidOperationException: a staircase has no estimate",
        "InvalidOperationException: the difficulty a is not a number",
        "ArgumentException: there is no knob speed",
        "ArgumentException: give numbers, text, arrays or dictionaries, not a System.Version",
        "ArgumentException: the JSON is cut off or damaged",
        "ArgumentException: this model is not what `evenmatch export --format kit` writes",
        "ArgumentException: this is not a state",
    ]
    found = zip(job("Mono", "mistakes", model), expected, strict=True)
    assert [": ".join(error)[: len(start)] for error, start in found] == expected


@pytest.mark.extras
def test_a_number_that_is_not_finite_is_refused_and_changes_nothing(job, model):
    assert job("Mono", "not finite", model, kit_vectors.models()["knobs"]) == [[], []]


@pytest.mark.extras
@on_both_runtimes
def test_a_rival_that_was_trained_through_the_link_plays_by_its_dial(platform, job, model):
    """Of 40 races, a simulated player is to win 80%, 50% and 20%."""
    assert job(platform, "race", model) == pytest.approx([32, 20, 8], abs=6)


@pytest.mark.extras
def test_the_sample_plays_in_a_web_build_and_goes_on_from_its_saves(model, tmp_path):
    """Its player touches nothing for a minute, twice."""
    game = csharp.build_scene("Unity Web", tmp_path / "Build", *SAMPLE.glob("*.cs"))
    (tmp_path / "Assets").mkdir()
    (tmp_path / "Assets/rival.json").write_text(json.dumps(model))

    def visit():
        assert csharp.run(*game, cwd=tmp_path, env=os.environ | {"HOME": str(tmp_path)}) == ""
        race, reflexes = (
            json.loads((tmp_path / "PlayerPrefs" / key).read_bytes()) for key in ("coin race", "reflexes")
        )
        return kit.restore(race, model), evenmatch.restore(reflexes)

    (_, first), (rival, second) = visit(), visit()
    assert rival.strength < kit.load(model, {"player_wins": 0.5}).strength
    assert (second.ask(), second.at_limit) == (2, "easiest")
    assert second.state()["trials"] > 1.5 * first.state()["trials"]
