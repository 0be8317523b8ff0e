"""From a policy to a checked model and its sheet, on the disk."""

import json
from pathlib import Path
from typing import Any

from onnx import helper

from evenmatch.core.errors import unknown
from evenmatch.core.files import replace_file
from evenmatch.export import checking, describing
from evenmatch.export.decision import Decision
from evenmatch.export.formats import FORMATS


def sheet_path(model: Path) -> Path:
    return model.with_name(f"{model.name}.txt")


def export(decision: Decision, engine: str, out: Path, seed: int = 0) -> dict[str, Any]:
    """Gives the model's metadata, and the `largest_difference` that its check found."""
    if engine not in FORMATS:
        raise unknown("format", engine, FORMATS)
    form = FORMATS[engine](decision)
    choice = form.trace()
    model, described = form.graph.model(), {"format": engine} | describing.metadata(form)
    model.doc_string = describing.sheet(form)
    helper.set_model_props(model, {key: json.dumps(value) for key, value in described.items()})
    largest = checking.largest_difference(form, model, choice, seed)
    replace_file(out, model.SerializeToString())
    replace_file(sheet_path(out), model.doc_string.encode())
    return described | {"largest_difference": largest}
