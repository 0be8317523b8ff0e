"""Showing a training on standard error."""

import contextlib
from collections.abc import Callable, Iterator

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

from evenmatch.learn.experience import Report

_LOG_LINES = 10
_HEADINGS = "      steps  reward  in band  steps/s      KL  clip fraction  entropy  explained variance"
_LINE = (
    "{steps:11,} {reward:7.3f} {in_band:8.0%} {steps_per_second:8,.0f} {kl:7.4f} "
    "{clip_fraction:14.3f} {entropy:8.3f} {explained_variance:19.3f}"
)


@contextlib.contextmanager
def progress_bar(verbose: bool) -> Iterator[Callable[[Report], None]]:
    """Gives the function to call on each update. `verbose` also logs the learner's health, ten times."""
    console = Console(stderr=True)
    columns = (BarColumn(16), TaskProgressColumn(), TimeRemainingColumn(), TextColumn("{task.description}"))
    bar = Progress(*columns, console=console, transient=True)
    task, logged = bar.add_task("starting", total=None), -1

    def show(report: Report) -> None:
        nonlocal logged
        figures = f"reward {report.reward:.2f}, in band {report.in_band:.0%}, {report.steps_per_second:,.0f} steps/s"
        bar.update(task, completed=report.steps, total=report.total_steps, description=figures)
        line = report.steps * _LOG_LINES // report.total_steps
        if verbose and line > logged:
            console.out(*[_HEADINGS] * (logged < 0), _LINE.format(**report._asdict()), sep="\n", highlight=False)
            logged = line

    with bar if console.is_terminal else contextlib.nullcontext():
        yield show
