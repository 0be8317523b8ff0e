"""Running a model in onnxruntime, against our own inference."""

import os
from typing import Any

import numpy as np
import onnx
from scipy.special import softmax

from evenmatch.core.arrays import Array, tree_map
from evenmatch.core.errors import InputError
from evenmatch.export.decision import Choice
from evenmatch.export.formats import Contract

STATES = 1000
TOLERANCE = 1e-5


def session(model: bytes) -> Any:
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # onnxruntime reads this when it is imported
    import onnxruntime

    return onnxruntime.InferenceSession(model, providers=["CPUExecutionProvider"])


def largest_difference(form: Contract, model: onnx.ModelProto, choice: Choice, seed: int) -> float:
    """Return the largest between the model and the policy, over `STATES` states. A model that differs is refused.

    A difference in a continuous action is divided by the action's largest bound, where that is above 1, since
    float32 holds only seven digits; so is one in a value of the memory, by that value.
    """
    onnx.checker.check_model(model, full_check=True)
    actions, rng = form.actions, np.random.default_rng(seed)
    fed, memory = tree_map(lambda values: values.astype(np.float32), form.decision.states(STATES, rng))
    mask = rng.random((STATES, len(actions.names))) < (0.7 if form.takes_mask else 1)
    for branch in actions.split(mask):
        branch[~branch.any(axis=1)] = True
    expected, _, next_memory = form.decision.decide(fed, mask, memory, np)
    feed = {form.fed: fed, form.mask: mask, form.memory[0]: memory, "state_ins": np.ones(STATES)}
    given = _outputs(model, choice.likeliest.name, feed)
    likeliest, played = given[form.likeliest], form.played(given[form.sampled])
    differences = []
    if actions.branches:
        branches = zip(actions.split(given[choice.likeliest.name]), actions.split(expected), strict=True)
        rows = np.arange(STATES)
        for i, (theirs, ours) in enumerate(branches):
            chances = softmax(ours, axis=1)
            differences.append(softmax(theirs, axis=1) - chances)
            # Two actions may tie for the likeliest, so it is their chances that are compared.
            differences.append(chances[rows, likeliest[:, i]] - chances.max(axis=1))
            differences.append(chances[rows, played[:, i]] == 0)
    else:
        size = np.abs([actions.low, actions.high]).max(axis=0, initial=1)
        nearest = played.clip(actions.low, actions.high) if form.decision.samples else expected
        differences += [(likeliest - expected) / size, (played - nearest) / size]
    if form.decision.memory:
        memory = given[form.memory[1]].reshape(next_memory.shape)
        differences.append((memory - next_memory) / np.maximum(abs(next_memory), 1))
    largest = float(np.max([np.max(np.abs(difference)) for difference in differences]))
    if not largest <= TOLERANCE:
        raise InputError(
            f"in onnxruntime the model differs from {form.decision.name} by {largest:.1e}, and the most allowed "
            f"is {TOLERANCE:.0e}, so nothing was written"
        )
    return largest


def _outputs(model: onnx.ModelProto, inner: str, feed: dict[str, Array]) -> dict[str, Array]:
    """Run the model on those of the `feed` that it takes. Return its outputs by name, and its `inner` tensor."""
    probed = onnx.ModelProto()
    probed.CopyFrom(model)
    probed.graph.output.add(name=inner)
    running = session(probed.SerializeToString())
    taken = {one.name: feed[one.name].astype(np.float32).reshape(-1, *one.shape[1:]) for one in running.get_inputs()}
    return dict(zip((one.name for one in running.get_outputs()), running.run(None, taken), strict=True))
