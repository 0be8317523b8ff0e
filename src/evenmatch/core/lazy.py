"""Packages that import each of their names on first use, so that a game waits only for what it plays with."""

import importlib
from collections.abc import Iterable, Mapping


def from_its_module(package: str, name: str, modules: Mapping[str, Iterable[str]]) -> object:
    """For a `package`'s `__getattr__`: `name`, from whichever of its `modules` is listed as having it."""
    for module, names in modules.items():
        if name in names:
            return getattr(importlib.import_module(f"{package}.{module}"), name)
    raise AttributeError(f"module {package!r} has no attribute {name!r}")
