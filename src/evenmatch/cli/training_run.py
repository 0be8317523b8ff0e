"""What every `train` command shares: its flags, progress, checkpoint and output."""

import csv
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from evenmatch.cli import options
from evenmatch.cli.output import json_only
from evenmatch.learn.experience import Report
from evenmatch.learn.progress import progress_bar
from evenmatch.learn.settings import Supervision
from evenmatch.policy import Policy

Out = Annotated[Path, Option(metavar="FILE", help="The policy file to write.")]
Steps = Annotated[int | None, Option(min=1, metavar="N", help="How many decisions to learn from.")]
Resume = Annotated[bool, Option("--resume", help="Go on from the last checkpoint, with the same options.")]
Log = Annotated[Path | None, Option(metavar="FILE", help="Write every update's figures as CSV.")]


def run_training(
    train: Callable[[Supervision], Policy],
    out: Path,
    resume: bool,
    log: Path | None,
    as_json: bool,
    judge: Callable[[Policy], dict[str, Any]] = lambda policy: {},
) -> None:
    """`judge` prints what it finds of the saved policy, and gives the same for the JSON."""
    for path in filter(None, (out, log)):
        options.require_writable(path)
    checkpoint, began = out.with_name(f"{out.name}.checkpoint"), time.perf_counter()
    last: Report | None = None
    steps_taken = 0

    def on_update(report: Report) -> None:
        nonlocal last, steps_taken
        if log:
            _log(log, report, afresh=last is None and not (resume and log.exists()))
        show(report)
        last, steps_taken = report, steps_taken + report.steps // report.update

    with json_only(as_json) as print_json:
        try:
            with progress_bar(verbose=True) as show:
                policy = train(Supervision(on_update, checkpoint, resume))
        except KeyboardInterrupt:
            if last:
                print(
                    f"Stopped. Run the same command with --resume to go on from {checkpoint}.",
                    file=sys.stderr,
                )
            raise
        policy.save(out)
        if resume:
            checkpoint.unlink()
        assert last is not None
        seconds = time.perf_counter() - began
        print(f"Wrote {out}: {last.steps:,} steps in {seconds:.0f} s.")
        figures = {"out": str(out), "seconds": seconds, "steps_per_second": steps_taken / seconds}
        print_json(last._asdict() | figures | judge(policy))


def _log(path: Path, report: Report, afresh: bool) -> None:
    with path.open("w" if afresh else "a", newline="") as file:
        csv.writer(file).writerows([Report._fields, report] if afresh else [report])
