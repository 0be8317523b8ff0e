"""Writing what a benchmark measures into docs/results.md.

A benchmark's parts print Markdown. Each part owns one block of that page, and replaces it once it has finished.
"""

import contextlib
import fcntl
import io
import os
import platform
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from evenmatch.core.intervals import SHARE, Range, mean_with_interval, with_interval

ROOT = Path(__file__).resolve().parents[1]
PAGE, BUILD = ROOT / "docs/results.md", ROOT / "build"
DATA = Path(os.environ.get("DATA", ROOT.parent / "shared/data"))


def row(*cells: Any) -> None:
    print("|", " | ".join(f"{cell:z.2f}" if isinstance(cell, float) else str(cell) for cell in cells), "|")


def table(*headings: str) -> None:
    print(f"\n| {' | '.join(headings)} |\n{'|---' * len(headings)}|")


def sentence(text: str) -> None:
    print(f"\n{text}")


def with_error(result: dict[str, Any], measure: str, digits: int = 2) -> str:
    """Of an evaluation's result, with its 95% interval."""
    return with_interval(result[measure], result["intervals"][measure], digits)


def mean_with_error(values: Any, digits: int = 2, within: Range = SHARE) -> str:
    """The mean of independent `values`, with its 95% interval. They are shares, unless `within` gives another range."""
    assert within[0] <= np.min(values) <= np.max(values) <= within[1], f"these are not within {within}"
    return mean_with_interval(np.array(values), within, digits)


def between(ends: Sequence[float], digits: int = 3) -> str:
    return f"{ends[0]:z.{digits}f} to {ends[1]:z.{digits}f}"


def median_and_range(values: Any) -> str:
    return f"{np.median(values):.2f} ({between([min(values), max(values)], 2)})"


def mean_and_worst(results: Sequence[dict[str, Any]], measure: str, worst: Any = min) -> str:
    values = [result[measure] for result in results]
    return f"{np.mean(values):.2f} ({worst(values):.2f})"


def machine() -> str:
    described = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", described.read_text()) if described.exists() else None
    return f"{os.cpu_count()} cores ({named[1] if named else platform.machine()})"


class _Echo(io.StringIO):
    def write(self, text: str) -> int:
        print(text, end="", file=sys.__stdout__, flush=True)
        return super().write(text)


@contextlib.contextmanager
def block(command: str, page: Path = PAGE) -> Iterator[None]:
    """What is printed inside goes into the page, after `<!-- command -->`. If it fails, the page stays as it was."""
    place = re.compile(rf"(<!-- {re.escape(command)} -->\n).*?(<!-- end -->)", re.DOTALL)
    if not place.search(page.read_text(encoding="utf-8")):
        sys.exit(f"{page} has no place for `{command}`")
    with contextlib.redirect_stdout(_Echo()) as printed:
        yield
    figures = f"\n{printed.getvalue().strip()}\n\n*Measured by `{command}`, on {machine()}.*\n\n"
    with page.open("r+", encoding="utf-8") as file:
        fcntl.flock(file, fcntl.LOCK_EX)  # Other benchmarks may be finishing too.
        text = place.sub(lambda found: found[1] + figures + found[2], file.read())
        file.seek(0)
        file.write(text)
        file.truncate()


def main(*parts: Callable[[], None], command: str | None = None) -> None:
    """Run the parts that the command line names, or else all of them."""
    named, command = {part.__name__: part for part in parts}, command or f"python benchmarks/{Path(sys.argv[0]).name} "
    if unknown := [name for name in sys.argv[1:] if name not in named]:
        sys.exit(f"There is no part {unknown[0]}. Choose from {', '.join(named)}.")
    for name in sys.argv[1:] or named:
        with block(command + name):
            named[name]()
