"""A training in mid-course, as a file."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict

import jax
import numpy as np

from evenmatch.core.documents import MB
from evenmatch.core.errors import InputError
from evenmatch.core.files import replace_file
from evenmatch.core.schema import conform
from evenmatch.runtime.policy.archive import Archive

if TYPE_CHECKING:
    from evenmatch.learn.training import Trainer


class _Header(TypedDict):
    options: dict[str, Any]
    updates: int
    known: dict[str, Any]


FORMAT = Archive("checkpoint", version=2, most_bytes=900 * MB)


def save(path: Path, options: dict[str, Any], updates: int, trainer: "Trainer") -> None:
    """Write where `trainer` stands after so many `updates`. `options` is all that must be the same when it goes on."""
    known, files = trainer.memory()
    leaves = jax.device_get(jax.tree.leaves((trainer.learners, trainer.envs)))
    arrays = {f"leaf_{i}": leaf for i, leaf in enumerate(leaves)}
    arrays |= {f"file_{i}": np.frombuffer(file, np.uint8) for i, file in enumerate(files)}
    replace_file(path, FORMAT.pack({"options": options, "updates": updates, "known": known}, arrays))


def read(path: Path) -> tuple[dict[str, Any], dict[str, Any]]:
    """Return a checkpoint's header and its arrays. Raises InputError if it is missing, damaged or too old."""
    if not path.exists():
        raise InputError(f"there is nothing to resume: {path} does not exist")
    header, arrays = FORMAT.read(path)
    if "known" not in header:
        raise InputError(f"{path} was written by an earlier release: finish it with that one, or start afresh")
    conform(header, _Header, f"the checkpoint file {path}")
    return header, arrays


def load(path: Path, options: dict[str, Any], trainer: "Trainer") -> int:
    """Bring a new `trainer` to where the checkpoint left off. Gives the number of updates done."""
    header, arrays = read(path)
    for name, value in json.loads(json.dumps(options)).items():
        if (stored := header["options"].get(name)) != value:
            raise InputError(f"{path} was started with {name} {stored}, not {value}: resume with the same options")
    kept = [array for name, array in arrays.items() if name.startswith("leaf_")]
    leaves, structure = jax.tree.flatten((trainer.learners, trainer.envs))
    if [array.shape for array in kept] != [leaf.shape for leaf in leaves]:
        raise InputError(f"{path} was made for another version of this game, so it cannot be resumed")
    trainer.learners, trainer.envs = jax.tree.unflatten(structure, kept)
    files = [array.tobytes() for name, array in arrays.items() if name.startswith("file_")]
    try:
        trainer.recall(header["known"], files)
    except (LookupError, TypeError) as error:
        raise FORMAT.damaged(path) from error
    return header["updates"]
