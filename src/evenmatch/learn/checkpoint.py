"""A training in mid-course, as a file."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import jax
import numpy as np

from evenmatch.core.errors import InputError
from evenmatch.core.files import replace_file
from evenmatch.policy.archive import Format

if TYPE_CHECKING:
    from evenmatch.learn.training import Trainer

FORMAT = Format("checkpoint", version=2)


def save(path: Path, options: dict[str, Any], updates: int, trainer: "Trainer") -> None:
    """`options` is all that must be the same when the training goes on."""
    known, files = trainer.memory()
    leaves = jax.device_get(jax.tree.leaves((trainer.learners, trainer.envs)))
    arrays = {f"leaf_{i}": leaf for i, leaf in enumerate(leaves)}
    arrays |= {f"file_{i}": np.frombuffer(file, np.uint8) for i, file in enumerate(files)}
    replace_file(path, FORMAT.pack({"options": options, "updates": updates, "known": known}, arrays))


def read(path: Path) -> tuple[dict[str, Any], dict[str, Any]]:
    if not path.exists():
        raise InputError(f"there is nothing to resume: {path} does not exist")
    header, arrays = FORMAT.read(path)
    if "known" not in header:
        raise InputError(f"{path} was written by an earlier release: finish it with that one, or start afresh")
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
    trainer.recall(header["known"], [array.tobytes() for name, array in arrays.items() if name.startswith("file_")])
    return header["updates"]
