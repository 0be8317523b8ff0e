"""What goes into a game engine: a policy as an ONNX model, and source files in the game's language."""

from dataclasses import dataclass
from importlib import resources
from pathlib import Path
from typing import Any

from evenmatch import registry
from evenmatch.api.arguments import PathLike
from evenmatch.core.errors import InputError, missing_extra, seed_or_fresh, unknown
from evenmatch.core.files import make_folder, replace_file, require_writable
from evenmatch.runtime.policy import Policy

_KITS = {"javascript": "web", "csharp": "unity", "godot": "godot"}


@dataclass(frozen=True)
class ExportedModel:
    """An ONNX model that was written as `out`, and how closely it follows its policy."""

    name: str
    """The policy's versioned name, or its path."""
    out: Path
    sheet: Path
    """The text that says what the game must feed the model."""
    metadata: dict[str, Any]
    """As stored in the model: its `observations`, `actions` and so on."""
    states_checked: int
    largest_difference: float
    """The largest gap between the model's outputs and the policy's, on the states that were checked."""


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
    difference = metadata.pop("largest_difference")
    return ExportedModel(name, out, sheet, metadata, checking.STATES, difference)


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
    with resources.as_file(resources.files("evenmatch_kits") / _KITS[language]) as kit:
        files = {out / file.relative_to(kit): file.read_bytes() for file in sorted(kit.rglob("*")) if file.is_file()}
    for path, text in files.items():
        if path.is_file() and path.read_bytes() != text:
            raise InputError(f"{path} differs from this release's: move it away first, or give another --out")
    for path in files:
        make_folder(path.parent)
        require_writable(path)
    for path, text in files.items():
        replace_file(path, text)
    return list(files)
