"""How much of a disk the package takes."""

import subprocess
import sys
import tempfile
from pathlib import Path

from results import ROOT, main, row, table
from uv import find_uv_bin


def sizes() -> None:
    table("Installed", "Size")
    for name, wanted in ("For playing: with NumPy alone", ["--no-deps", "numpy"]), ("The whole, with no extras", []):
        with tempfile.TemporaryDirectory() as folder:
            options = "--quiet", "--compile-bytecode", "--python", sys.executable, "--target", folder
            subprocess.run([find_uv_bin(), "pip", "install", *options, *wanted, ROOT], check=True)
            row(name, f"{sum(path.stat().st_size for path in Path(folder).rglob('*') if path.is_file()) / 1e6:,.0f} MB")


if __name__ == "__main__":
    main(sizes)
