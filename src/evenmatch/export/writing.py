"""From a decision to a checked model on the disk, with what a game must know of it: as metadata, and as a sheet."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from onnx import helper

from evenmatch.core.errors import unknown
from evenmatch.core.files import replace_file
from evenmatch.export import checking
from evenmatch.export.decision import Decision
from evenmatch.export.formats import FORMATS, Contract

METADATA_VERSION = 1


def sheet_path(model: Path) -> Path:
    return model.with_name(f"{model.name}.txt")


def export(decision: Decision, engine: str, out: Path, seed: int = 0) -> dict[str, Any]:
    """Write the model and its sheet. Return its metadata, and the `largest_difference` that its check found."""
    if engine not in FORMATS:
        raise unknown("format", engine, FORMATS)
    form = FORMATS[engine](decision)
    choice = form.trace()
    model, described = form.graph.model(), {"format": engine} | _metadata(decision)
    model.doc_string = _sheet(form)
    helper.set_model_props(model, {key: json.dumps(value) for key, value in described.items()})
    largest = checking.largest_difference(form, model, choice, seed)
    replace_file(out, model.SerializeToString())
    replace_file(sheet_path(out), model.doc_string.encode())
    return described | {"largest_difference": largest}


def _metadata(decision: Decision) -> dict[str, Any]:
    """docs/formats.md describes each field."""
    header, actions = decision.header, decision.actions
    return {
        "version": METADATA_VERSION,
        "role": header.role,
        "game": header.game,
        "observations": list(decision.fed),
        "actions": list(actions.names),
        "branches": list(actions.branches),
        "low": list(actions.low),
        "high": list(actions.high),
        "band": [*header.band],
        "band_limits": header.band_limits and [*header.band_limits],
        "rout": decision.rout,
        "decision_seconds": header.decision_seconds,
        "sample": decision.samples,
    }


def _sheet(form: Contract) -> str:
    decision, header, actions = form.decision, form.decision.header, form.actions
    band = "and is fed its band" if header.band_limits else f"for the band {header.band}"
    width = max(map(len, decision.fed))
    fed = [f"{i:4}  {name:{width}}  {note}".rstrip() for i, (name, note) in enumerate(decision.fed.items())]
    if actions.branches:
        given = "One choice from each branch, by its index:"
        branches = actions.split(np.array(actions.names))
        listed = [", ".join(f"{index} {name}" for index, name in enumerate(names)) for names in branches]
    else:
        given = "Values, already within their bounds:"
        bounds = zip(actions.names, actions.low, actions.high, strict=True)
        listed = [f"{name}, from {low:g} to {high:g}" for name, low, high in bounds]
    lines = [
        f"An evenmatch {header.role} for {form.title}. It was trained on the game {header.game}, {band}.",
        "",
        decision.when,
        *form.directions(),
        "",
        f"FEED `{form.fed}`, float32 [batch, {len(fed)}], as in training. The model does any scaling of its own.",
        *fed,
        "",
        f"GET `{form.sampled}`. {given}",
        *(f"{i:4}  {line}" for i, line in enumerate(listed)),
    ]
    return "\n".join(lines) + "\n"
