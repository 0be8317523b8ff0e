"""What `evenmatch fit` prints."""

import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from evenmatch import api
from evenmatch.cli.command import Call
from evenmatch.cli.output import print_rows
from evenmatch.core.errors import InputError

_COUNTS = "{players:,} players, {trials:,} trials, {skipped:,} rows skipped. The mean score is {mean_score:.4f}."
_TRAITS = ("skill", "slope", "lapse", "drift")
# A long table of items is cut to so many at each end, and twice as many odd ones.
_ENDS = 10
_HELD_OUT = (
    "Log loss on {people:,} held-out people: {model:.4f}; with no skill {no_skill:.4f}; by the mean {constant:.4f}.",
    "The gain from knowing skill is {gain:.4f} (95%: {0:.4f} to {1:.4f}).",
)


def fit(call: Call, report: Path | None = None, **given: Any) -> Any:
    """Learn a game from a play log. On one scale, fit simulated players too; and α, if the log has boards."""
    summary: Mapping[str, Any]
    if given["columns"].item or given["columns"].knobs:
        summary = call(report=report, **given)
        _print_learned(summary)
    elif report:
        raise InputError("--report lists items or knobs, so it needs --item-column or --knob-column")
    else:
        summary = api.fit_players(**given)
        print(_COUNTS.format(**summary), *_described(summary), sep="\n")
    print(f"Wrote {given['out']}{f', {report}' if report else ''} and {summary['plot']}.")
    for warning in summary["warnings"]:
        print(f"Warning: {warning}", file=sys.stderr)
    return summary


def _print_learned(summary: Mapping[str, Any]) -> None:
    from evenmatch.report.populations import learned_table

    rows = shown = summary["learned"]
    if "item" in rows[0] and len(rows) > 4 * _ENDS:
        shown = [*rows[:_ENDS], *[row for row in rows[_ENDS:-_ENDS] if row["flags"]][: 2 * _ENDS], *rows[-_ENDS:]]
    print_rows(_COUNTS.format(**summary), *learned_table(shown), labels=2)
    if shown is not rows:
        print(f"These are the easiest, the hardest and odd ones of {len(rows):,} items: --report lists them all.")


def _described(summary: Mapping[str, Any]) -> list[str]:
    units = [f"{end:g}" for end in summary["scale"]] if "scale" in summary else summary["levels"]
    noise = "pass or fail" if summary["items"] == 1 else f"as noisy as {summary['items']} items"
    lines = [
        f"Harder is {summary['harder']}, from {units[0]} to {units[-1]}. Scores are {noise}, "
        f"from a floor of {summary['floor']:.2f} to a ceiling of {summary['ceiling']:.2f}.",
        "On a scale of 0..1, the median player, and the 10th to the 90th percentile:",
        *("  {0:6}{2:9.3f}   {1:.3f} to {3:.3f}".format(trait, *summary[trait]) for trait in _TRAITS),
    ]
    if summary["alpha"]:
        weights = zip(("targets", "components", "spread"), summary["alpha"], summary["alpha_intervals"], strict=True)
        lines.append("α: " + ", ".join(f"{name} {a:.2f} ({low:.2f} to {high:.2f})" for name, a, (low, high) in weights))
    if held_out := summary["held_out"]:
        lines += [line.format(*held_out["intervals"]["gain"], **held_out) for line in _HELD_OUT]
    return lines
