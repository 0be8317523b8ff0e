"""From names and paths to policies."""

import functools
import os
from pathlib import Path
from typing import TypeAlias

from evenmatch.core.errors import InputError, unknown
from evenmatch.runtime.policy import Policy

Source: TypeAlias = str | os.PathLike[str] | Policy
"""A name, a policy file's path, or a policy."""

SHIPPED = Path(__file__).parents[1] / "shipped"
RETIRED = {"fight-1": "fight", "strongest-1": "strongest"}
"""Policies that ship only so that what was stored with them still plays, and the name to use in place of each."""


@functools.cache
def shipped(name: str) -> Policy:
    return Policy.load(SHIPPED / f"{name}.policy")


def own_policy(source: Source, kind: str, names: tuple[str, ...]) -> tuple[str, Policy]:
    """A user's policy and what to call it. A bare word that is no file is taken for a mistyped name."""
    if isinstance(source, Policy):
        return "policy", source
    if isinstance(source, str) and source in RETIRED:
        same = f"for the same play as before, the file {SHIPPED / source}.policy"
        raise InputError(f"{source} is no longer on offer: use {RETIRED[source]}, or {same}")
    if not isinstance(source, str | os.PathLike) or not (Path(source).is_file() or _looks_like_a_path(source)):
        raise unknown(kind, source, names, ", or give a policy file's path")
    return os.fspath(source), Policy.load(source)


def _looks_like_a_path(source: str | os.PathLike[str]) -> bool:
    return not isinstance(source, str) or any(mark in source for mark in "./\\")
