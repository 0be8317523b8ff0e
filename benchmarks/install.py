"""How much of a disk the package takes, and how long it takes to start."""

import itertools
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from results import ROOT, main, row, table
from uv import find_uv_bin


def sizes() -> None:
    table("Installed", "Size")
    for name, wanted in ("For playing: with NumPy alone", ["--no-deps", "numpy"]), ("The whole, with no extras", []):
        with tempfile.TemporaryDirectory() as folder:
            options = "--quiet", "--compile-bytecode", "--python", sys.executable, "--target", folder
            subprocess.run([find_uv_bin(), "pip", "install", *options, *wanted, ROOT], check=True)
            row(name, f"{sum(path.stat().st_size for path in Path(folder).rglob('*') if path.is_file()) / 1e6:,.0f} MB")


def start() -> None:
    programs = {
        "`import numpy`": "import numpy",
        "`auto`": "import evenmatch; evenmatch.controller().ask()",
        "A population": "import evenmatch; evenmatch.population(items=[1, 2]).controller('ada').ask()",
    }
    seconds = np.zeros((30, len(programs)))
    for run, (i, program) in itertools.product(range(len(seconds)), enumerate(programs.values())):
        began = time.perf_counter()
        subprocess.run([sys.executable, "-c", program], check=True)
        seconds[run, i] = time.perf_counter() - began
    table("To the first `ask()`", "Seconds", "Over NumPy's")
    for name, own in zip(programs, seconds.T, strict=True):
        row(name, f"{np.median(own):.3f}", float(np.median(own / seconds[:, 0])))


if __name__ == "__main__":
    main(sizes, start)
