"""`evenmatch reproduce` and `evenmatch sweep`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from evenmatch import api
from evenmatch.api.experiments import PAPERS
from evenmatch.cli import options
from evenmatch.cli.output import json_only, print_rows, print_table

Ray = Annotated[str | None, Option("--ray", metavar="ADDRESS", help="Run on this Ray cluster. [default: here]")]


def reproduce(
    paper: Annotated[str, Argument(metavar="|".join(PAPERS))],
    out: Annotated[Path, Option(metavar="DIR", help="For the report, and the finished cells from which it resumes.")],
    quick: Annotated[bool, Option("--quick", help="Far fewer steps and seeds.")] = False,
    ray_address: Ray = None,
    seed: options.Seed = 0,
    as_json: options.Json = False,
) -> None:
    """Run a paper's experiment on simulated players, and set each of its claims beside our figure."""
    from evenmatch.research.experiments.claims import table

    with json_only(as_json) as print_json:
        found = api.reproduce(paper, out, quick=quick, ray=ray_address, seed=seed)
        print_rows("A quick run, too short to judge by" if quick else "Claims", *table(found.claims), labels=3)
        print(f"Wrote {found.report}.")
        print_json({"claims": found.claims, **found.details, "report": str(found.report)})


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
    with json_only(as_json) as print_json:
        found = api.sweep(file, out=out, ray=ray_address, seed=seed)
        shown = ("band", *["players"] * (found.game == "fight"), "reward", "policy", *found.measures)
        print_table("Best first, against simulated players, with 95% intervals over seeds", found.results, shown)
        print_json({"results": found.results})
