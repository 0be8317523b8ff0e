"""Grids of trainings: the papers' own, and a user's."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from evenmatch.api.arguments import PathLike
from evenmatch.core.errors import seed_or_fresh, unknown
from evenmatch.core.files import make_folder

PAPERS = ("noblega", "rahimi")


@dataclass(frozen=True)
class Reproduction:
    claims: list[dict[str, Any]]
    """Each has the paper's `claim`, our `measure`, its `figure` and 95% `interval`, and a `verdict`."""
    details: dict[str, Any]
    """Rahimi et al.'s `tests`, or Noblega et al.'s claims after shorter trainings."""
    report: Path


@dataclass(frozen=True)
class SweepResults:
    game: str
    measures: tuple[str, ...]
    """The first is what ranks."""
    results: list[dict[str, Any]]
    """Best first. Each has its setting, its best seed's `policy`, the measures with `intervals`, and its `seeds`."""


def reproduce(paper: str, out: PathLike, *, quick: bool = False, ray: str | None = None, seed: int = 0) -> Reproduction:
    """Run the experiment of `paper`, "noblega" or "rahimi", on simulated players, and judge each of its claims.

    The folder `out` takes the report, and the finished cells, from which a second call goes on. `quick` takes far
    fewer steps and seeds. `ray` is the address of a cluster to run on. Progress goes to stderr.
    Returns the claims. Raises ValueError for bad input, or if a worker dies.
    """
    if paper not in PAPERS:
        raise unknown("paper", paper, PAPERS)
    from evenmatch.research.experiments import noblega, rahimi
    from evenmatch.research.experiments.cells import Runner

    seed = seed_or_fresh(seed)
    make_folder(out := Path(out))
    found = (noblega if paper == "noblega" else rahimi).reproduce(Runner(out, ray), quick, seed)
    return Reproduction(claims=found.pop("claims"), report=Path(found.pop("report")), details=found)


def sweep(file: PathLike, *, out: PathLike | None = None, ray: str | None = None, seed: int = 0) -> SweepResults:
    """Train and evaluate the grid in a TOML `file`, against simulated players. `seed` is added to each of its seeds.

    The folder `out`, by default beside the file, takes the policies and the finished cells, which are never run
    again. `ray` is the address of a cluster to run on. Progress goes to stderr.
    Returns the ranking. Raises ValueError for a bad file, before any training, or if a worker dies.
    """
    from evenmatch.research.experiments.cells import Runner
    from evenmatch.research.experiments.sweep import MEASURES, load_sweep, ranked

    (game, cells), seed = load_sweep(file := Path(file)), seed_or_fresh(seed)
    make_folder(out := Path(out or file.with_name(f"{file.stem}-results")))
    cells = [cell | {"seed": (cell["seed"] + seed) % 2**32} for cell in cells]
    return SweepResults(game, MEASURES[game], ranked(Runner(out, ray), game, cells))
