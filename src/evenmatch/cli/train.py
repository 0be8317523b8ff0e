"""What the `evenmatch train` commands print."""

import sys
from pathlib import Path
from typing import Any

from evenmatch import api
from evenmatch.cli.command import Call
from evenmatch.cli.output import print_table
from evenmatch.learn.run import checkpoint_path
from evenmatch.learn.stopping import Terminated
from evenmatch.report import columns


def train(call: Call, out: Path, **given: Any) -> Any:
    try:
        training = call(**given, out=out, verbose=True)
    except (KeyboardInterrupt, Terminated):
        if (checkpoint := checkpoint_path(out)).exists():
            print(f"Stopped. Run the same command with --resume to go on from {checkpoint}.", file=sys.stderr)
        raise
    print(f"Wrote {out}: {training.last.steps:,} steps in {training.seconds:.0f} s.")
    figures = {"out": str(out), "seconds": training.seconds, "steps_per_second": training.steps_per_second}
    comparison = _compare(training, out) if isinstance(training, api.ControllerTraining) else {}
    return training.last._asdict() | figures | comparison


def _compare(training: api.ControllerTraining, out: Path) -> dict[str, Any]:
    """Print how a controller did on the people who were held out of its training, and return that as JSON."""
    if not (found := training.held_out):
        return {}
    old = training.baseline
    rows = [{"controller": f"before: {old}"} | found["before"], {"controller": f"after: {out}"} | found["after"]]
    print_table(f"Simulated from the {found['people']} fitted people who were held out", rows, columns.CONTROLLERS)
    doubt = "" if found["beyond_doubt"] else ", though not beyond the 95% interval"
    verdict = "The new policy is better" if found["better"] == "after" else f"The old policy is better, so keep {old}"
    print(f"{verdict}{doubt}: the miss changes by {columns.cell(found['change'], 'miss')}.")
    units = ", ".join(f"{name}={value}" for name, value in training.units.items())
    print(f"In your game's units: evenmatch.controller({str(out)!r}, {units})")
    return {"held_out": found}
