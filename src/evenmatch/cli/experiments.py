"""`evenmatch reproduce` and `evenmatch sweep`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from evenmatch.cli import options
from evenmatch.cli.output import json_only, print_rows, print_table
from evenmatch.core.errors import unknown
from evenmatch.core.files import make_folder

Ray = Annotated[str | None, Option("--ray", metavar="ADDRESS", help="Run on this Ray cluster. [default: here]")]
_PAPERS = ("noblega", "rahimi")


def reproduce(
    paper: Annotated[str, Argument(metavar="|".join(_PAPERS))],
    out: Annotated[Path, Option(metavar="DIR", help="For the report, and the finished cells from which it resumes.")],
    quick: Annotated[bool, Option("--quick", help="Far fewer steps and seeds.")] = False,
    ray_address: Ray = None,
    seed: options.Seed = 0,
    as_json: options.Json = False,
) -> None:
    """Run a paper's experiment on simulated players, and set each of its claims beside our figure."""
    if paper not in _PAPERS:
        raise unknown("paper", paper, _PAPERS)
    from evenmatch.research.experiments import claims, noblega, rahimi
    from evenmatch.research.experiments.cells import Runner

    make_folder(out)
    with json_only(as_json) as print_json:
        found = (noblega if paper == "noblega" else rahimi).reproduce(Runner(out, ray_address), quick, seed)
        print_rows(
            "A quick run, too short to judge by" if quick else "Claims", *claims.table(found["claims"]), labels=3
        )
        print(f"Wrote {found['report']}.")
        print_json(found)


def sweep(
    file: Annotated[Path, Argument(metavar="FILE", help="A TOML file of bands, players, rewards and seeds.")],
    out: Annotated[
        Path | None, Option(metavar="DIR", help="For the policies and results. [default: FILE-results]")
    ] = None,
    ray_address: Ray = None,
    seed: Annotated[int, Option(min=0, max=2**31, metavar="N", help="Added to each of the file's seeds.")] = 0,
    as_json: options.Json = False,
) -> None:
    """Train and evaluate a grid, and rank the results. Finished cells are never run again."""
    from evenmatch.research.experiments.cells import Runner
    from evenmatch.research.experiments.sweep import MEASURES, load_sweep, ranked

    (game, cells), out = load_sweep(file), out or file.with_name(f"{file.stem}-results")
    make_folder(out)
    with json_only(as_json) as print_json:
        results = ranked(
            Runner(out, ray_address), game, [cell | {"seed": (cell["seed"] + seed) % 2**32} for cell in cells]
        )
        shown = ("band", *["players"] * (game == "fight"), "reward", "policy", *MEASURES[game])
        print_table("Best first, against simulated players, with 95% intervals over seeds", results, shown)
        print_json({"results": results})
