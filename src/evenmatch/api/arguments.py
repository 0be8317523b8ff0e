"""Arguments that several calls take."""

import os
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import TypeAlias

from evenmatch.core.errors import InputError, unknown
from evenmatch.difficulty.fitted import FittedPlayers
from evenmatch.games.recall.metric import Alpha, checked_alpha

PathLike: TypeAlias = str | os.PathLike[str]
Sources: TypeAlias = PathLike | Sequence[PathLike]
AlphaSource: TypeAlias = Alpha | PathLike
"""The weights of targets, components and spread; or the file of a fit to boards."""


def names_of(sources: Sources) -> list[str]:
    """One or more files, folders or database URLs, as a list of texts."""
    names = [sources] if isinstance(sources, str | os.PathLike) else sources
    if not names:
        raise InputError("give at least one file to read")
    return [os.fspath(name) for name in names]


def alpha_of(source: AlphaSource | None, population: PathLike | None = None) -> tuple[float, ...] | None:
    """The memory game's checked weights, if any are given. They cannot go with a `population`, which has its own."""
    if source is None:
        return None
    if population:
        raise InputError("a fit has its own α, so give either --population or --alpha")
    weights = FittedPlayers.load(Path(source)).alpha if isinstance(source, str | os.PathLike) else source
    if weights is None:
        raise InputError(f"the fit {source} has no α, since its log had no boards")
    return checked_alpha(weights)


def families_of(chosen: str | Sequence[str], known: Collection[str]) -> list[str]:
    """The names of the `chosen` families of simulated players, each once; or if none is chosen, all those `known`."""
    names = [chosen] if isinstance(chosen, str) else list(chosen or known)
    for name in names:
        if name not in known:
            raise unknown("family", name, known)
    return list(dict.fromkeys(names))
