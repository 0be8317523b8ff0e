"""A training in mid-course, as a file."""

import json
from pathlib import Path
from typing import Any

import jax

from evenmatch.core.errors import InputError
from evenmatch.core.files import replace_file
from evenmatch.policy.archive import Format

FORMAT = Format("checkpoint", version=1)


def save(path: Path, recipe: dict[str, Any], updates: int, state: Any) -> None:
    """`recipe` is all that must be the same when the training goes on; `state` is a tree of arrays."""
    arrays = {f"leaf_{i}": leaf for i, leaf in enumerate(jax.device_get(jax.tree.leaves(state)))}
    replace_file(path, FORMAT.pack({"recipe": recipe, "updates": updates}, arrays))


def load(path: Path, recipe: dict[str, Any], like: Any) -> tuple[int, Any]:
    """The number of updates done, and the state, in the shape of the tree `like`."""
    if not path.exists():
        raise InputError(f"there is nothing to resume: {path} does not exist")
    header, arrays = FORMAT.read(path)
    for name, value in json.loads(json.dumps(recipe)).items():
        if (stored := header["recipe"].get(name)) != value:
            raise InputError(f"{path} was started with {name} {stored}, not {value}: resume with the same options")
    leaves, structure = jax.tree.flatten(like)
    if [array.shape for array in arrays.values()] != [leaf.shape for leaf in leaves]:
        raise InputError(f"{path} was made for another version of this game, so it cannot be resumed")
    return header["updates"], jax.tree.unflatten(structure, arrays.values())
