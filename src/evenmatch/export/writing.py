"""From a policy to a checked model and its sheet, on the disk."""

import json
from pathlib import Path
from typing import Any

from onnx import helper

from evenmatch.basics import unknown
from evenmatch.export import checking, describing
from evenmatch.export.controllers import controller_decision
from evenmatch.export.formats import FORMATS
from evenmatch.export.opponents import OpponentDecision
from evenmatch.policy import Policy
from evenmatch.policy.archive import replace_file


def sheet_path(model: Path) -> Path:
    return model.with_name(f"{model.name}.txt")


def export(name: str, policy: Policy, engine: str, out: Path, seed: int = 0) -> dict[str, Any]:
    """Gives the model's metadata, and the `largest_difference` that its check found."""
    if engine not in FORMATS:
        raise unknown("format", engine, FORMATS)
    form = FORMATS[engine](
        (OpponentDecision if policy.header.role == "opponent" else controller_decision)(name, policy)
    )
    choice = form.trace()
    model, described = form.graph.model(), {"format": engine} | describing.metadata(form)
    model.doc_string = describing.sheet(form)
    helper.set_model_props(model, {key: json.dumps(value) for key, value in described.items()})
    largest = checking.largest_difference(form, model, choice, seed)
    replace_file(out, model.SerializeToString())
    replace_file(sheet_path(out), model.doc_string.encode())
    return described | {"largest_difference": largest}
