"""Writing a policy as an ONNX model."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from evenmatch import registry
from evenmatch.api.arguments import PathLike
from evenmatch.core.errors import InputError, missing_extra, seed_or_fresh
from evenmatch.core.files import require_writable
from evenmatch.runtime.policy import Policy


@dataclass(frozen=True)
class ExportedModel:
    name: str
    """The policy's versioned name, or its path."""
    out: Path
    sheet: Path
    """The text that says what the game must feed the model."""
    metadata: dict[str, Any]
    """As stored in the model: its `observations`, `actions` and so on."""
    states_checked: int
    largest_difference: float
    """Between the model's outputs and the policy's, on those states."""


def export(policy: registry.Source, out: PathLike, *, format: str = "onnx", seed: int = 0) -> ExportedModel:
    """Write an opponent or a learned controller as an ONNX model, for a game engine.

    Args:
        policy: A policy or its file, or "fight", "strongest" or "ppo".
        out: The model to write. A .txt file beside it says what the game must feed it.
        format: Whose contract to follow: "onnx", "unity" or "godot".
        seed: This draws the states on which the model is checked.

    Raises:
        InputError: If the format cannot hold this policy, or without evenmatch[export].
    """
    name, trained = ("policy", policy) if isinstance(policy, Policy) else registry.any_policy(str(policy))
    with missing_extra("export"):
        from evenmatch.export import checking, writing
        from evenmatch.export.controllers import controller_decision
        from evenmatch.export.decision import Decision
        from evenmatch.export.opponents import OpponentDecision

    out = Path(out)
    sheet = writing.sheet_path(out) if out.name else out
    for path in (out, sheet):
        require_writable(path)
        if path.exists() and Path(name).exists() and path.samefile(name):
            raise InputError(f"the model would replace the policy {name}: give another --out")
    if trained.header.role == "opponent":
        decision: Decision = OpponentDecision(name, registry.agent(trained))
    else:
        decision = controller_decision(name, trained)
    with missing_extra("export"):  # the check loads onnxruntime
        metadata = writing.export(decision, format, out, seed_or_fresh(seed))
    return ExportedModel(name, out, sheet, metadata, checking.STATES, metadata.pop("largest_difference"))
