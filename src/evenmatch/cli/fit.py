"""What `evenmatch fit` prints."""

import sys
from collections.abc import Mapping
from typing import Any

from evenmatch.cli.command import Call
from evenmatch.cli.output import print_rows

_COUNTS = "{players:,} players, {trials:,} trials, {skipped:,} rows skipped. The mean score is {mean_score:.4f}."
_SETBACKS = "{players:,} players had {setbacks:,} setbacks in {seconds:,.0f} seconds. {skipped:,} rows were skipped."
# A long table of items is cut to so many at each end, and twice as many odd ones.
_ENDS = 10
_HELD_OUT = (
    "Log loss on {people:,} held-out people: {model:.4f}; with no skill {no_skill:.4f}; by the mean {constant:.4f}.",
    "The gain from knowing skill is {gain:.4f} (95%: {0:.4f} to {1:.4f}).",
)


def fit(call: Call, **given: Any) -> Any:
    summary, report = call(**given), given["report"]
    if "harder" in summary:
        print(_COUNTS.format(**summary), *_described(summary), sep="\n")
    else:
        _print_learned(summary)
    print(f"Wrote {given['out']}{f', {report}' if report else ''} and {summary['plot']}.")
    for warning in summary["warnings"]:
        print(f"Warning: {warning}", file=sys.stderr)
    return summary


def _print_learned(summary: Mapping[str, Any]) -> None:
    from evenmatch.report.populations import learned_table

    rows = shown = summary["learned"]
    if "item" in rows[0] and "first_tries" not in rows[0] and len(rows) > 4 * _ENDS:
        shown = [*rows[:_ENDS], *[row for row in rows[_ENDS:-_ENDS] if row["flags"]][: 2 * _ENDS], *rows[-_ENDS:]]
    print_rows((_SETBACKS if "setbacks" in summary else _COUNTS).format(**summary), *learned_table(shown))
    if shown is not rows:
        print(f"These are the easiest, the hardest and odd ones of {len(rows):,} items: --report lists them all.")


def _described(summary: Mapping[str, Any]) -> list[str]:
    units = [f"{end:g}" for end in summary["scale"]] if "scale" in summary else summary["levels"]
    noise = "pass or fail" if summary["items"] == 1 else f"as noisy as {summary['items']} items"
    lines = [
        f"Harder is {summary['harder']}, from {units[0]} to {units[-1]}. Scores are {noise}, "
        f"from a floor of {summary['floor']:.2f} to a ceiling of {summary['ceiling']:.2f}.",
        "On a scale of 0..1, the median skill is {1:.3f}, and eight players in ten lie from {0:.3f} to {2:.3f}.".format(
            *summary["skill"]
        ),
        f"The curve's slope is {summary['slope'][1]:.1f}, {summary['lapse'][1]:.1%} of trials are lapses, "
        f"and skill drifts by {summary['drift'][1]:+z.4f} a trial.",
    ]
    if summary["alpha"]:
        weights = zip(("targets", "components", "spread"), summary["alpha"], summary["alpha_intervals"], strict=True)
        lines.append("α: " + ", ".join(f"{name} {a:.2f} ({low:.2f} to {high:.2f})" for name, a, (low, high) in weights))
    if held_out := summary["held_out"]:
        lines += [line.format(*held_out["intervals"]["gain"], **held_out) for line in _HELD_OUT]
    return lines
