"""Writing a policy as an ONNX model."""

from pathlib import Path
from typing import Any

from evenmatch.difficulty.export import controller_decision
from evenmatch.opponents.export import OpponentDecision
from evenmatch.policy import Policy
from evenmatch.policy.export import writing


def export(name: str, policy: Policy, engine: str, out: Path, seed: int = 0) -> dict[str, Any]:
    kind = OpponentDecision if policy.header.role == "opponent" else controller_decision
    return writing.export(kind(name, policy), engine, out, seed)
