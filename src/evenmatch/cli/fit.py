"""`evenmatch fit`."""

import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from evenmatch import api
from evenmatch.cli import log_options as flags
from evenmatch.cli import options
from evenmatch.cli.output import json_only
from evenmatch.difficulty.fitted import TRAITS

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
    columns = api.Columns(
        player=player_column,
        difficulty=difficulty_column,
        score=score_column,
        cells=cells_column,
        out_of=out_of,
        right=right or (),
        wrong=wrong or (),
        where=where or (),
        levels=flags.listed(levels),
        player_per_file=player_per_file,
    )
    with json_only(as_json) as print_json:
        summary = api.fit_players(logs, out, columns=columns, scale=scale, chance=chance, plot=plot, seed=seed)
        print(*_described(summary), f"Wrote {out} and {summary['plot']}.", sep="\n")
        for warning in summary["warnings"]:
            print(f"Warning: {warning}", file=sys.stderr)
        print_json(summary)


def _described(summary: Mapping[str, Any]) -> list[str]:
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
