"""Grids of trainings: the papers' own, and a user's."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from evenmatch.api.arguments import PathLike
from evenmatch.core.errors import MAX_SEED, seed_or_fresh, unknown
from evenmatch.core.files import make_folder

_PAPERS = ("noblega", "rahimi")


@dataclass(frozen=True)
class Reproduction:
    """A paper's claims beside our figures, and the path of the HTML `report`."""

    claims: list[dict[str, Any]]
    """Each has the paper's `claim`, our `measure`, its `figure` and 95% `interval`, and a `verdict`."""
    details: dict[str, Any]
    """Rahimi et al.'s `tests`, or Noblega et al.'s claims after shorter trainings."""
    report: Path


@dataclass(frozen=True)
class SweepResults:
    """The settings of a grid, ranked by how their policies did against simulated players."""

    game: str
    measures: tuple[str, ...]
    """The names of the measures. The results are ranked by the first."""
    results: list[dict[str, Any]]
    """Best first. Each has its setting, its best seed's `policy`, the measures with `intervals`, and its `seeds`."""


def reproduce(paper: str, out: PathLike, *, quick: bool = False, ray: str | None = None, seed: int = 0) -> Reproduction:
    """Run a paper's experiment on simulated players, and set each of its claims beside our figure.

    Args:
        paper: "noblega" or "rahimi".
        out: A folder for the report, and for the finished cells, from which a second run goes on.
        quick: Take far fewer steps and seeds.
        ray: The address of a Ray cluster to run on. By default, it runs here.
        seed: The same seed gives the same result.

    Raises:
        InputError: For bad input, or if a worker dies.
    """
    if paper not in _PAPERS:
        raise unknown("paper", paper, _PAPERS)
    from evenmatch.research.experiments import noblega, rahimi
    from evenmatch.research.experiments.cells import Runner

    seed = seed_or_fresh(seed)
    make_folder(Path(out))
    experiment = noblega if paper == "noblega" else rahimi
    found = experiment.reproduce(Runner(Path(out), ray), quick, seed)
    return Reproduction(claims=found.pop("claims"), report=Path(found.pop("report")), details=found)


def sweep(file: PathLike, *, out: PathLike | None = None, ray: str | None = None, seed: int = 0) -> SweepResults:
    """Train and evaluate a grid against simulated players, and rank the results. Finished cells are never run again.

    Args:
        file: A TOML file of bands, players, rewards and seeds.
        out: A folder for the policies and results. By default FILE-results, beside the file.
        ray: The address of a Ray cluster to run on. By default, it runs here.
        seed: This is added to each of the file's seeds.

    Raises:
        InputError: For a bad file, before any training; or if a worker dies.
    """
    from evenmatch.research.experiments.cells import Runner
    from evenmatch.research.experiments.sweep import MEASURES, load_sweep, ranked

    file = Path(file)
    game, cells = load_sweep(file)
    seed = seed_or_fresh(seed)
    out = Path(out or file.with_name(f"{file.stem}-results"))
    make_folder(out)
    cells = [cell | {"seed": (cell["seed"] + seed) % (MAX_SEED + 1)} for cell in cells]
    return SweepResults(game, MEASURES[game], ranked(Runner(out, ray), game, cells))
