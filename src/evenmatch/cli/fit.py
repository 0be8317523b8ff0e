"""`evenmatch fit`."""

import sys
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from typer import Option

from evenmatch.cli import log_options as flags
from evenmatch.cli import options
from evenmatch.cli.output import json_only
from evenmatch.core.errors import InputError, within
from evenmatch.core.files import replace_file, require_writable
from evenmatch.difficulty.population import TRAITS, Population
from evenmatch.difficulty.scale import scale_of

_PLOTS = (".png", ".svg", ".pdf")
_HELD_OUT = (
    "Log loss on {people:,} held-out people: {model:.4f}; with no skill {no_skill:.4f}; by the mean {constant:.4f}.",
    "The gain from knowing skill is {gain:.4f} (95%: {0:.4f} to {1:.4f}).",
)


def fit(
    logs: flags.Logs,
    out: Annotated[Path, Option(metavar="FILE", help="The fit to write.")],
    player_column: flags.PlayerColumn = None,
    difficulty_column: flags.DifficultyColumn = None,
    score_column: flags.ScoreColumn = None,
    cells_column: flags.CellsColumn = None,
    out_of: flags.OutOf = None,
    right: flags.Right = None,
    wrong: flags.Wrong = None,
    where: flags.Where = None,
    levels: flags.Levels = None,
    player_per_file: flags.PlayerPerFile = False,
    scale: Annotated[
        str | None, Option(metavar="A:B", help="The ends of your game's scale. [default: 0:1, or the log's]")
    ] = None,
    chance: Annotated[float | None, Option(metavar="P", help="The score of guessing. [default: fitted]")] = None,
    plot: Annotated[Path | None, Option(metavar="FILE", help="PNG, SVG or PDF. [default: FILE.png, by --out]")] = None,
    seed: options.Seed = 0,
    as_json: options.Json = False,
) -> None:
    """Fit a population of simulated players to a play log; and α too, if the log has boards."""
    from evenmatch.api.fit_log import fit_log
    from evenmatch.logs.trials import Columns
    from evenmatch.report.fit import fit_figure
    from evenmatch.report.page import image, styled

    require_writable(out)
    plot, names = plot or out.with_name(f"{out.name}.png"), flags.listed(levels)
    require_writable(plot)
    if plot.suffix.lower() not in _PLOTS or plot == out:
        raise InputError(f"--plot needs a file of its own, whose name ends in {', '.join(_PLOTS)}")
    ends = scale_of(scale, names or None).to_json().get("scale") if scale else None
    chance = chance and within(chance, "--chance", 0, 0.9)
    named = player_column, difficulty_column, score_column, cells_column, out_of
    log = flags.read_log(
        logs, Columns(*named, right or (), wrong or (), where or (), names, player_per_file), (out, plot)
    )
    with json_only(as_json) as print_json:
        fitted = fit_log(log, ends, chance, seed)
        with styled():
            picture = image(fit_figure(*fitted), plot.suffix.lower()[1:])
        fitted.population.save(out)
        replace_file(plot, picture)
        summary = _summary(fitted.population)
        summary |= {"skipped": log.skipped, "mean_score": fitted.played.score.mean()}
        print(*_described(summary), f"Wrote {out} and {plot}.", sep="\n")
        for warning in summary["warnings"]:
            print(f"Warning: {warning}", file=sys.stderr)
        print_json(summary | {"out": str(out), "plot": str(plot)})


def _summary(population: Population) -> dict[str, Any]:
    everyone = population.draws(population.people)
    kept = ("harder", "floor", "ceiling", "items", "alpha", "alpha_intervals", "held_out", "warnings")
    return {
        "players": len(population.people),
        "trials": sum(person["trials"] for person in population.people),
        **population.units,
        **{name: getattr(population, name) for name in kept},
        **{trait: np.quantile(getattr(everyone, trait), [0.1, 0.5, 0.9]).tolist() for trait in TRAITS},
    }


def _described(summary: dict[str, Any]) -> list[str]:
    units = [f"{end:g}" for end in summary["scale"]] if "scale" in summary else summary["levels"]
    noise = "pass or fail" if summary["items"] == 1 else f"as noisy as {summary['items']} items"
    lines = [
        "{players:,} players, {trials:,} trials, {skipped:,} rows skipped. The mean score is {mean_score:.4f}.".format(
            **summary
        ),
        f"Harder is {summary['harder']}, from {units[0]} to {units[-1]}. Scores are {noise}, "
        f"from a floor of {summary['floor']:.2f} to a ceiling of {summary['ceiling']:.2f}.",
        "On a scale of 0..1, the median player, and the 10th to the 90th percentile:",
        *("  {0:6}{2:9.3f}   {1:.3f} to {3:.3f}".format(trait, *summary[trait]) for trait in TRAITS),
    ]
    if summary["alpha"]:
        weights = zip(("targets", "components", "spread"), summary["alpha"], summary["alpha_intervals"], strict=True)
        lines.append("α: " + ", ".join(f"{name} {a:.2f} ({low:.2f} to {high:.2f})" for name, a, (low, high) in weights))
    if held_out := summary["held_out"]:
        lines += [line.format(*held_out["intervals"]["gain"], **held_out) for line in _HELD_OUT]
    return lines
