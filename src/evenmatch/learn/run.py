"""A training as its user meets it: progress, a log, a checkpoint, and the policy's file."""

import csv
import json
import os
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from evenmatch.core.errors import InputError
from evenmatch.core.files import require_writable
from evenmatch.learn.config import Callbacks
from evenmatch.learn.experience import Report
from evenmatch.runtime.policy import Policy


@dataclass(frozen=True)
class Training:
    """A finished training. `seconds` and `steps_per_second` include the start-up."""

    policy: Policy
    last: Report
    seconds: float
    steps_per_second: float


def checkpoint_path(out: Path) -> Path:
    return out.with_name(f"{out.name}.checkpoint")


def run_training(
    train: Callable[[Callbacks], Policy],
    out: str | os.PathLike[str] | None = None,
    resume: bool = False,
    log: str | os.PathLike[str] | None = None,
    verbose: bool = False,
) -> Training:
    """Call `train` with a progress bar, and save its policy as `out`. Until then, a checkpoint is kept beside `out`.

    Each update is a row of the CSV file `log`. Raises InputError, before any training, if a file cannot be written.
    """
    from evenmatch.learn.progress import progress_bar  # it needs more than NumPy

    out, log = (None if path is None else Path(path) for path in (out, log))
    if resume and not out:
        raise InputError("to resume, give `out`: the checkpoint is kept beside that file")
    checkpoint = checkpoint_path(out) if out and out.name else None
    for path in filter(None, (out, checkpoint, log)):
        require_writable(path)
    if log and log.resolve() in [path.resolve() for path in (out, checkpoint) if path]:
        raise InputError(f"the log and the policy cannot both be {log}")
    if log and (log.exists() or log.is_symlink()):  # It is written in place, where the others are replaced.
        _write_rows(log, "a", [])
    began, reports = time.perf_counter(), list[Report]()

    with progress_bar(verbose) as show:

        def on_update(report: Report) -> None:
            if log:
                _log(log, report, goes_on=bool(reports) or (resume and log.exists()))
            show(report)
            reports[1:] = [report]  # Only the first and the last are needed.

        policy = train(Callbacks(on_update, checkpoint, resume))
    if out and checkpoint:
        _save(policy, out)
        checkpoint.unlink(missing_ok=True)
    first, last, seconds = reports[0], reports[-1], time.perf_counter() - began
    steps = (last.update - first.update + 1) * last.steps / last.update  # Those from before a resumption do not count.
    return Training(policy, last, seconds, steps / seconds)


def _log(path: Path, report: Report, goes_on: bool) -> None:
    """Add an update to the log. Unless the log `goes_on`, it is begun afresh, with its header."""
    row = report._asdict() | {"in_band_by_player": json.dumps(report.in_band_by_player or {})}
    _write_rows(path, "a" if goes_on else "w", [row.values()] if goes_on else [row.keys(), row.values()])


def _write_rows(path: Path, mode: str, rows: list[Any]) -> None:
    try:
        with path.open(mode, newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(rows)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None


def _save(policy: Policy, out: Path) -> None:
    """Save a policy as `out`; or, if that has become impossible, in a temporary folder that the error names."""
    try:
        policy.save(out)
    except InputError as error:
        elsewhere = Path(tempfile.mkdtemp(prefix="evenmatch-"), out.name)
        policy.save(elsewhere)
        raise InputError(f"{error}. The policy is saved as {elsewhere} instead") from None
