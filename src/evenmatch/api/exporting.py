"""What goes into a game engine: a policy as an ONNX model, and source files in the game's language."""

import json
from dataclasses import dataclass
from importlib import resources
from pathlib import Path
from typing import Any

from evenmatch import registry
from evenmatch.api.arguments import PathLike
from evenmatch.core.errors import InputError, missing_extra, seed_or_fresh, unknown
from evenmatch.core.files import make_folder, replace_file, require_writable
from evenmatch.difficulty.population.population import Population
from evenmatch.registry import kit
from evenmatch.registry.any_kind import any_model
from evenmatch.runtime.policy import Policy

_FORMATS = ("kit", "onnx", "unity", "godot")
_KITS = {"javascript": "web", "csharp": "unity", "godot": "godot"}


@dataclass(frozen=True)
class ExportedModel:
    """A model that was written as `out`. One for ONNX is checked against its policy, and a kit's holds it exactly."""

    name: str
    """The policy's versioned name, or the path of what was exported."""
    out: Path
    metadata: dict[str, Any]
    """What the game must feed it and gets from it: its `observations` and `actions`, or a population's units."""
    sheet: Path | None = None
    """For ONNX, the text that says what the game must feed the model."""
    states_checked: int = 0
    largest_difference: float = 0.0
    """The largest gap between the model's outputs and the policy's, on the states that were checked."""


def export(
    policy: registry.Source | Population, out: PathLike, *, format: str = "onnx", seed: int = 0
) -> ExportedModel:
    """Write an opponent, a learned controller or a population as a model for a game engine.

    Args:
        policy: A policy or its file, or "fight", "strongest" or "ppo". For a kit, also a population's fit or state.
        out: The model to write. For ONNX, a .txt file beside it says what the game must feed it.
        format: "kit" for the web, Godot and Unity kits. Or for an ONNX runtime: "onnx", "unity" or "godot".
        seed: This draws the states on which an ONNX model is checked.

    Raises:
        InputError: If the format cannot hold this policy, or for ONNX without evenmatch[export].
    """
    if format not in _FORMATS:
        raise unknown("format", format, _FORMATS)
    name, trained = any_model(policy)
    out = Path(out)
    _require_not_replaced(name, out)
    if format == "kit":
        replace_file(out, json.dumps(model := kit.model_of(Path(name).name, trained), ensure_ascii=False).encode())
        described = model["policy"]["header"] if isinstance(trained, Policy) else trained.space.to_json()
        return ExportedModel(name, out, described)
    if not isinstance(trained, Policy):
        raise InputError(f"{name} is a population, which only a kit can play: give --format kit")
    return _export_onnx(name, trained, out, format, seed_or_fresh(seed))


def _require_not_replaced(name: str, path: Path) -> None:
    require_writable(path)
    if path.exists() and Path(name).exists() and path.samefile(name):
        raise InputError(f"the model would replace {name} itself: give another --out")


def _export_onnx(name: str, trained: Policy, out: Path, format: str, seed: int) -> ExportedModel:
    with missing_extra("export"):
        from evenmatch.export import checking, writing
        from evenmatch.export.controllers import controller_decision
        from evenmatch.export.decision import Decision
        from evenmatch.export.opponents import OpponentDecision

    _require_not_replaced(name, sheet := writing.sheet_path(out))
    if trained.header.role == "opponent":
        decision: Decision = OpponentDecision(name, registry.agent(trained))
    else:
        decision = controller_decision(name, trained)
    with missing_extra("export"):  # the check loads onnxruntime
        metadata = writing.export(decision, format, out, seed)
    difference = metadata.pop("largest_difference")
    return ExportedModel(name, out, metadata, sheet, checking.STATES, difference)


def copy_engine_files(language: str, out: PathLike = ".") -> list[Path]:
    """Copy out a kit: all that plays, as source files for a game with no Python.

    Args:
        language: "javascript" for an npm package, "godot" for an addon, or "csharp" for a Unity package.
        out: The folder to put the files in.

    Returns:
        The files' paths.

    Raises:
        InputError: If a different file of one of their names is there already. None is then copied.
    """
    if language not in _KITS:
        raise unknown("language", language, _KITS)
    with resources.as_file(resources.files("evenmatch_kits") / _KITS[language]) as folder:
        found = (file for file in sorted(folder.rglob("*")) if file.is_file())
        files = {out / file.relative_to(folder): file.read_bytes() for file in found}
    for path, text in files.items():
        if path.is_file() and path.read_bytes() != text:
            raise InputError(f"{path} differs from this release's: move it away first, or give another --out")
    for path in files:
        make_folder(path.parent)
        require_writable(path)
    for path, text in files.items():
        replace_file(path, text)
    return list(files)
