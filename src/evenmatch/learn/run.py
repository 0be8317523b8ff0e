"""A training as its user meets it: progress, a log, a checkpoint, and the policy's file."""

import contextlib
import csv
import json
import os
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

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
    """Call `train`, and save its policy as `out`. Until then, a checkpoint is kept beside that file."""
    from evenmatch.learn.progress import progress_bar  # it needs more than NumPy

    out, log = (None if path is None else Path(path) for path in (out, log))
    if resume and not out:
        raise InputError("to resume, give `out`: the checkpoint is kept beside that file")
    checkpoint = checkpoint_path(out) if out and out.name else None
    for path in filter(None, (out, checkpoint, log)):
        require_writable(path)
    if log and log.resolve() in [path.resolve() for path in (out, checkpoint) if path]:
        raise InputError(f"the log and the policy cannot both be {log}")
    began, reports = time.perf_counter(), list[Report]()

    with _csv_log(log, resume) as write, progress_bar(verbose) as show:

        def on_update(report: Report) -> None:
            write(report)
            show(report)
            reports[1:] = [report]

        policy = train(Callbacks(on_update, checkpoint, resume))
    if out and checkpoint:
        _save(policy, out)
        checkpoint.unlink(missing_ok=True)
    first, last, seconds = reports[0], reports[-1], time.perf_counter() - began
    return Training(policy, last, seconds, (last.steps - first.steps + first.steps / first.update) / seconds)


@contextlib.contextmanager
def _csv_log(path: Path | None, resume: bool) -> Iterator[Callable[[Report], None]]:
    """An older log is left as it is until the first update."""
    if path is None:
        yield lambda report: None
        return
    existed, begun = path.exists(), resume and path.exists()
    try:
        file = path.open("a", newline="", buffering=1, encoding="utf-8")
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None

    def write(report: Report) -> None:
        nonlocal begun
        if not begun:
            file.truncate(0)
        row = *report[:-1], json.dumps(report.in_band_by_player or {})
        csv.writer(file).writerows([row] if begun else [Report._fields, row])
        begun = True

    try:
        with file:
            yield write
    finally:
        if not (begun or existed):
            path.unlink(missing_ok=True)


def _save(policy: Policy, out: Path) -> None:
    try:
        policy.save(out)
    except InputError as error:
        elsewhere = Path(tempfile.mkdtemp(prefix="evenmatch-"), out.name)
        policy.save(elsewhere)
        raise InputError(f"{error}. The policy is saved as {elsewhere} instead") from None
