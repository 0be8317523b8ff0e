import dataclasses
import json
import shutil
import subprocess
import sys

import exported
import fights
import numpy as np
import onnx
import onnxruntime
import pytest
import toy_games
from needs import ROOT, npm_install
from scipy import stats
from scipy.special import softmax
from untrained import for_game, untrained

import evenmatch
from evenmatch import registry
from evenmatch.api.exporting import export
from evenmatch.core.band import Band
from evenmatch.difficulty.training import model_header
from evenmatch.export import tracing
from evenmatch.export.checking import session
from evenmatch.games.fight import observation, rules
from evenmatch.runtime.opponent.agents import PolicyAgent
from evenmatch.runtime.opponent.time_step import Goal, TimeStep

# From the operators that Unity's Inference Engine 2.2 lists for all of its backends.
IN_UNITY = """Add And ArgMax Cast Concat Div Equal Exp Floor Gather Greater Identity Less Log MatMul Max Min Mul Neg
Not RandomNormalLike RandomUniformLike ReduceSum Slice Sqrt Squeeze Sub Tanh Unsqueeze Where"""


POLICIES = {
    **{name: registry.any_policy(name)[1] for name in ("fight-3", "fight-2", "ppo")},
    "fight-1": evenmatch.Policy.load(fights.FIRST_FIGHTER),
    "task": untrained(model_header(Band(0.7, 0.9), 0, {}), normalised=False),
    "masked": for_game(toy_games.MaskedTug),
    "smooth": for_game(toy_games.SmoothTug),
    "dialled": for_game(toy_games.Tug, Band(-20, 20)),
    "dialled masked": for_game(toy_games.MaskedTug, Band(-20, 20)),
    "dialled smooth": for_game(toy_games.SmoothTug, Band(-20, 20)),
}


@pytest.fixture(autouse=True)
def _seeded():
    onnxruntime.set_seed(0)


@pytest.fixture
def written(tmp_path):
    def write(name, engine):
        export(POLICIES[name], tmp_path / "model.onnx", format=engine)
        return (tmp_path / "model.onnx").read_bytes()

    return write


def tensors(listed):
    return {tensor.name: (tensor.type[7:-1], tensor.shape) for tensor in listed}


def run(model, **feed):
    names = [tensor.name for tensor in model.get_outputs()]
    return dict(zip(names, model.run(names, {name: np.float32(value) for name, value in feed.items()}), strict=True))


def fight_states(count):
    """What a game would feed, and how often our own opponent takes each action there."""
    rng, opponent = np.random.default_rng(1), evenmatch.opponent(fights.FIRST_FIGHTER, (-10, 20), seed=0)
    fed = np.column_stack([rng.uniform(-1, 1, (count, 46)), rng.integers(-8, 8, count) * 5, [[-10, 20]] * count])
    return fed, [np.bincount([opponent.act(row[:46], row[46]) for _ in range(300)], minlength=6) / 300 for row in fed]


@pytest.mark.parametrize(
    ("name", "fed", "branches", "values", "memory"),
    [
        ("fight-1", 49, [6], 0, 0),
        ("fight-2", 51, [6], 0, 0),
        ("masked", 5, [3, 2], 0, 0),
        ("smooth", 3, [], 2, 0),
        ("dialled masked", 10, [3, 2], 0, 0),
        ("dialled smooth", 8, [], 2, 0),
        ("ppo", 2, [], 1, 0),
        ("task", 4, [], 1, 184),
    ],
)
def test_a_unity_model_keeps_the_contract(name, fed, branches, values, memory, written):
    data = written(name, "unity")
    model, graph = session(data), onnx.load_from_string(data)
    assert (graph.ir_version, [opset.version for opset in graph.opset_import]) == (8, [15])
    assert {node.op_type for node in graph.graph.node} <= set(IN_UNITY.split())

    kind, action = (
        ("discrete", ("int64", ["batch", len(branches)])) if branches else ("continuous", ("float", ["batch", values]))
    )
    inputs = {"obs_0": ("float", ["batch", fed])}
    outputs = {"version_number": ("float", [1]), "memory_size": ("float", [1])}
    outputs |= {f"{kind}_actions": action, f"deterministic_{kind}_actions": action}
    outputs[f"{kind}_action_output_shape"] = ("float", [1, len(branches)] if branches else [1])
    if branches:
        inputs["action_masks"] = ("float", ["batch", sum(branches)])
    if memory:
        inputs["recurrent_in"] = outputs["recurrent_out"] = ("float", ["batch", 1, memory])
    assert (tensors(model.get_inputs()), tensors(model.get_outputs())) == (inputs, outputs)

    on_loading = run(model, **{name: np.zeros([1, *shape[1:]]) for name, (_, shape) in inputs.items()})
    assert all(np.isfinite(output).all() for output in on_loading.values())
    assert (on_loading["version_number"], on_loading["memory_size"]) == (3, memory)
    assert on_loading[f"{kind}_action_output_shape"].ravel().tolist() == (branches or [values])


@pytest.mark.parametrize(("name", "fed", "outputs"), [("fight-1", 49, 6), ("dialled", 7, 3), ("ppo", 2, 1)])
def test_a_godot_model_keeps_the_contract(name, fed, outputs, written):
    model = session(written(name, "godot"))
    assert tensors(model.get_inputs()) == {"obs": ("float", ["batch", fed]), "state_ins": ("float", ["batch"])}
    given = tensors(model.get_outputs())
    assert (given["output"], given["state_outs"]) == (("float", ["batch", outputs]), ("float", ["batch"]))


@pytest.mark.parametrize("engine", ["onnx", "unity", "godot"])
def test_each_engine_samples_as_our_opponent_does(engine, written):
    model, (fed, ours) = session(written("fight-1", engine)), fight_states(8)
    for row, shares in zip(fed, ours, strict=True):
        actions = exported.ENGINES[engine][1](model, np.float32([row] * 1000))[:, 0]
        assert np.bincount(actions, minlength=6) / 1000 == pytest.approx(shares, abs=0.13)
        assert row[46] <= 20 or actions.max() < 4
    assert min(shares.max() for shares in ours) < 0.7


@pytest.mark.parametrize("engine", ["onnx", "unity", "godot"])
def test_a_lenient_model_ducks_a_punch_as_often_as_its_strength_says(engine, written):
    model, seen = session(written("fight-2", engine)), observation.observe(fights.fought([], [rules.PUNCH], 90, 4))[0]
    for strength, guard in (0, 0.1), (0.6, 0.436), (1, 1):
        fed = np.float32([[*seen, 0, -25, 25, strength, -1]] * 30)
        fed[:, observation.NAMES.index("own_health")] = 1 - np.arange(1, 31) // 2 / 20
        fed[:, observation.NAMES.index("other_health")] = 1 - np.arange(30) // 2 / 20
        assert np.mean(exported.ENGINES[engine][1](model, fed) == rules.DUCK) == pytest.approx(guard, abs=0.08)


def test_a_godot_model_leaves_a_sampling_plugin_no_choice(written):
    logits = run(session(written("fight-1", "godot")), obs=fight_states(8)[0], state_ins=np.ones(8))["output"]
    assert softmax(logits, axis=1).max(axis=1) == pytest.approx(1)


@pytest.mark.parametrize("engine", ["onnx", "unity", "godot"])
@pytest.mark.extras
def test_the_exported_opponent_holds_its_band_as_well_as_ours(engine):
    players, band = ("defensive", "comeback"), Band(10, 30)
    ours, theirs = (
        exported.bcm(s, players, 100, band) for s in (registry.agent("fight"), exported.Exported("fight", engine))
    )
    assert np.mean(theirs) == pytest.approx(np.mean(ours), abs=0.05)


def test_the_games_mask_wins_over_holding_back(written):
    far_ahead = np.hstack([np.zeros((50, 46)), [[90, 0, 30]] * 50])
    given = run(session(written("fight-1", "unity")), obs_0=far_ahead, action_masks=[[0, 0, 0, 0, 0, 1]] * 50)
    assert set(given["discrete_actions"].ravel()) == {5}


def test_continuous_actions_are_sampled_in_the_games_units(written):
    opponent, seen = evenmatch.opponent(POLICIES["smooth"], seed=0), [1.0, 2.0]
    ours = np.array([opponent.act(seen, lead=4) for _ in range(2000)])
    theirs = run(session(written("smooth", "onnx")), obs=[[*seen, 4]] * 2000)["actions"]
    assert (stats.ks_2samp(ours, theirs, method="asymp").pvalue > 1e-7).all()


@pytest.mark.parametrize(("name", "lateness"), [("dialled", 6), ("dialled smooth", 2)])
@pytest.mark.parametrize(
    ("strength", "lead", "share_of_lateness"), [(-1, 0, 0), (0.1, 0, 0.81), (0.6, 1, 0.16), (1, 0, 0), (0.1, 5, 0.81)]
)
def test_a_model_takes_the_strength_as_our_opponent_does(name, lateness, strength, lead, share_of_lateness, written):
    policy, count, delay = POLICIES[name], 3000, lateness * share_of_lateness
    last = [2] if policy.header.actions.branches else [0.5, -1.5]
    fed = np.float32([[1, 2, lead, -3, 3, strength, *last]] * count)
    step, goal = TimeStep(fed[:, :2], fed[:, 2], last_action=fed[:, 6:]), Goal(*fed[:, 3:6].T)
    ours = PolicyAgent(name, policy).act(step, goal, lambda n: np.random.default_rng(0).random((count, n)))
    theirs = run(session(written(name, "onnx")), obs=fed)["actions"]
    assert (stats.ks_2samp(ours.round(5), theirs.astype(float).round(5), method="asymp").pvalue > 1e-7).all()
    fed[:, 6:] = 0
    after_another = run(session(written(name, "onnx")), obs=fed)["actions"]
    repeated = (theirs == last).all(axis=1).mean() - (after_another == last).all(axis=1).mean()
    assert repeated == pytest.approx(delay / (1 + delay), abs=0.07)


def test_the_papers_controller_gives_the_difficulty_that_ours_asks_for(written):
    fed, controller = np.random.default_rng(0).random((50, 2)), evenmatch.controller("ppo")
    for (difficulty, score), theirs in zip(fed, run(session(written("ppo", "onnx")), obs=fed)["actions"], strict=True):
        controller.tell(score, difficulty)
        assert theirs.item() == pytest.approx(controller.ask(), abs=1e-5)


def test_a_controller_with_memory_follows_ours_through_a_whole_run(written):
    model, rng = session(written("task", "onnx")), np.random.default_rng(0)
    controller, memory, last = evenmatch.controller(POLICIES["task"], band=(0.5, 0.8)), np.zeros((1, 184)), [9, 9]
    for _ in range(200):
        given = run(model, obs=[[*last, 0.5, 0.8]], memory_in=memory)
        assert given["actions"].item() == pytest.approx(controller.ask(), abs=1e-4)
        memory, last = given["memory_out"], [controller.ask(), rng.binomial(5, 1 - controller.ask()) / 5]
        controller.tell(last[1])


def test_the_command_writes_the_metadata_and_the_sheet(cli_json, tmp_path):
    result = cli_json("export", fights.FIRST_FIGHTER, "--format", "godot", "--out", "zoë.onnx")
    stored = {key.key: json.loads(key.value) for key in onnx.load(tmp_path / "zoë.onnx").metadata_props}
    assert stored.items() <= result.items()
    assert stored["observations"][-4:] == ["own_habit_reel", "opponent_lead", "band_low_end", "band_high_end"]
    assert stored["actions"] == ["idle", "forward", "backward", "duck", "punch", "kick"]
    assert (stored["decision_seconds"], stored["sample"]) == (0.1, True)
    sheet = (tmp_path / "zoë.onnx.txt").read_text(encoding="utf-8")
    assert all(f"{i}  {name}" in sheet for i, name in enumerate(stored["observations"]))
    assert "action_repeat is 6." in sheet


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("task --format godot", "carries no memory"),
        ("masked --format godot", "no action mask"),
        ("smooth --format godot", "action[0] runs from 0 to 2, and the plugin clamps"),
        ("smooth --format unreal", "choose from kit, onnx, unity, godot"),
        ("smooth --out smooth", "would replace smooth itself"),
        ("smooth --out .", "it is a folder"),
        ("auto", "evenmatch engines"),
        ("rubber-band", "not a trained policy"),
        ("fihgt", "did you mean 'fight'"),
    ],
)
def test_what_cannot_be_exported_is_refused_with_the_reason(arguments, message, cli, tmp_path):
    for name in ("task", "masked", "smooth"):
        POLICIES[name].save(tmp_path / name)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    code, _, err = cli("export", "--out", "model.onnx", *arguments.split())
    assert (code, message in err) == (2, True), err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize("name", POLICIES)
def test_a_model_that_differs_is_not_written(name, written, monkeypatch, tmp_path):
    monkeypatch.setattr(tracing.Graph, "tanh", lambda graph, x: 1.001 * graph.node("Tanh", x))
    with pytest.raises(ValueError, match="nothing was written"):
        written(name, "unity")
    assert not list(tmp_path.iterdir())


def test_wide_bounds_do_not_fail_the_check_on_rounding_alone(tmp_path):
    header = POLICIES["smooth"].header
    wide = dataclasses.replace(header, actions=dataclasses.replace(header.actions, low=(0.1, -5000), high=(0.7, 5000)))
    assert export(untrained(wide), tmp_path / "model").largest_difference < 1e-5


def test_without_the_extra_it_says_what_to_install(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    code, _, err = cli("export", "ppo", "--out", "model.onnx")
    assert (code, "[export]" in err) == (2, True)


@pytest.mark.extras
def test_an_opponent_runs_in_javascript(written, tmp_path):
    npm_install(tmp_path, "onnxruntime-web")
    model, (fed, ours) = session(written("fight-1", "onnx")), fight_states(8)
    (tmp_path / "fed.json").write_text(json.dumps(fed.repeat(1000, axis=0).tolist()))
    script = shutil.copy(ROOT / "tests/kits/runners/model.mjs", tmp_path)
    likeliest, sampled = np.reshape(json.loads(subprocess.check_output(["node", script], cwd=tmp_path)), (2, 8, 1000))
    assert (likeliest == run(model, obs=fed)["deterministic_actions"]).all()
    assert np.allclose([np.bincount(actions, minlength=6) / 1000 for actions in sampled], ours, atol=0.13)
