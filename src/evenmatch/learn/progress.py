"""Showing a training on standard error."""

import contextlib
from collections.abc import Callable, Iterator

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn
from rich.table import Column

from evenmatch.learn.experience import Report

_LOG_LINES = 10  # How often in a training the learner's health is logged.
_HEADINGS = "      steps  reward  in band  steps/s      KL  clip fraction  entropy  explained variance"
_LINE = (
    "{steps:11,} {reward:7.3f} {in_band:>8} {steps_per_second:8,.0f} {kl:7.4f} "
    "{clip_fraction:14.3f} {entropy:8.3f} {explained_variance:19.3f}"
)


def _note(report: Report) -> str:
    """The stage, and the share in band against each player if there are several."""
    shares = report.in_band_by_player or {}
    each = ", ".join(f"{name} {share:.0%}" for name, share in shares.items()) if len(shares) > 1 else ""
    return ": ".join(filter(None, (report.stage, each)))


@contextlib.contextmanager
def progress_bar(verbose: bool) -> Iterator[Callable[[Report], None]]:
    """Gives the function to call on each update. `verbose` also logs the learner's health, ten times."""
    console = Console(stderr=True)
    columns = (
        BarColumn(16),
        TaskProgressColumn(),
        TimeRemainingColumn(),
        TextColumn("{task.description}", markup=False, table_column=Column(no_wrap=False)),
    )
    bar = Progress(*columns, console=console, transient=True)
    task = bar.add_task("starting", total=None)
    logged: tuple[int, str] | None = None

    def show(report: Report) -> None:
        nonlocal logged
        in_band = "" if report.in_band is None else f"{report.in_band:.0%}"
        parts = (
            f"reward {report.reward:.2f}",
            in_band and f"in band {in_band}",
            f"{report.steps_per_second:,.0f} steps/s",
        )
        figures, note = ", ".join(filter(None, parts)), _note(report)
        bar.update(task, completed=report.steps, total=report.total_steps, description=f"{figures}\n{note}".strip())
        line = report.steps * _LOG_LINES // report.total_steps, report.stage
        # Off a terminal there is no bar, so a league's stages are always logged.
        if line != logged and (verbose or (report.stage and not console.is_terminal)):
            if logged is None:
                console.out(_HEADINGS, highlight=False)
            health = _LINE.format_map(report._asdict() | {"in_band": in_band})
            console.out(f"{health}  {note}".rstrip(), highlight=False)
            logged = line

    with bar if console.is_terminal else contextlib.nullcontext():
        yield show
