"""Running a model in onnxruntime, against our own inference."""

import os
from typing import Any

import numpy as np
import onnx
from scipy.special import softmax

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError
from evenmatch.export.decision import Cases, Choice
from evenmatch.export.formats import Format

STATES, TOLERANCE = 1000, 1e-5


def session(model: bytes) -> Any:
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # onnxruntime reads this when it is imported
    import onnxruntime

    return onnxruntime.InferenceSession(model, providers=["CPUExecutionProvider"])


def largest_difference(form: Format, model: onnx.ModelProto, choice: Choice, seed: int) -> float:
    """Between the model and the policy, over `STATES` states. A model that differs is refused.

    A difference in a continuous action is divided by the action's largest bound, where that is above 1, since
    float32 holds only seven digits; so is one in a value of the memory, by that value.
    """
    onnx.checker.check_model(model, full_check=True)
    actions, cases = form.actions, form.decision.cases(STATES, np.random.default_rng(seed), form.takes_mask)
    given, expected = _outputs(form, model, choice.likeliest.name, cases), cases.expected
    likeliest, played = given[form.likeliest], form.played(given[form.sampled])
    differences = []
    if actions.branches:
        branches = zip(actions.split(given[choice.likeliest.name]), actions.split(expected), strict=True)
        rows = np.arange(STATES)
        for i, (logits, chances) in enumerate(branches):
            differences.append(softmax(logits, axis=1) - chances)
            # Two actions may tie for the likeliest, so it is their chances that are compared.
            differences.append(chances[rows, likeliest[:, i]] - chances.max(axis=1))
            differences.append(chances[rows, played[:, i]] == 0)
    else:
        size = np.abs([actions.low, actions.high]).max(axis=0, initial=1)
        nearest = played.clip(actions.low, actions.high) if form.decision.samples else expected
        differences += [(likeliest - expected) / size, (played - nearest) / size]
    if form.decision.memory:
        memory = given[form.memory[1]].reshape(cases.next_memory.shape)
        differences.append((memory - cases.next_memory) / np.maximum(abs(cases.next_memory), 1))
    largest = float(np.max([np.max(np.abs(difference)) for difference in differences]))
    if not largest <= TOLERANCE:
        raise InputError(
            f"in onnxruntime the model differs from {form.decision.name} by {largest:.1e}, and the most allowed "
            f"is {TOLERANCE:.0e}, so nothing was written"
        )
    return largest


def _outputs(form: Format, model: onnx.ModelProto, inner: str, cases: Cases) -> dict[str, Array]:
    """The model's outputs by name, and its `inner` tensor."""
    probed = onnx.ModelProto()
    probed.CopyFrom(model)
    probed.graph.output.add(name=inner)
    running, ones = session(probed.SerializeToString()), np.ones(STATES, np.float32)
    known = {form.fed: cases.fed, form.mask: cases.mask, form.memory[0]: cases.memory, "state_ins": ones}
    feed = {tensor.name: known[tensor.name].reshape(-1, *tensor.shape[1:]) for tensor in running.get_inputs()}
    return dict(zip((tensor.name for tensor in running.get_outputs()), running.run(None, feed), strict=True))
