"""Run the guides as written, and keep the pictures that they draw. Give the guides' names, or none for all.

The name `retention` draws that page's picture, from a simulated audience.
"""

import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from evenmatch import api
from evenmatch.report.page import image, styled
from evenmatch.report.retention import bands_figure

ROOT = Path(__file__).resolve().parents[1]
STUDY_FIGURE = "dry-run/figure-7.svg"


def commands(guide: Path) -> list[list[str]]:
    found = []
    for language, code in re.findall(r"```(\w+)\n(.*?)```", guide.read_text(encoding="utf-8"), re.DOTALL):
        lines = code.replace("\\\n", "").splitlines()
        found += [["-c", code]] if language == "python" else [["-m", *shlex.split(line)] for line in lines]
    return found


def draw(guide: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "examples", folder, dirs_exist_ok=True)
        picture = Path(folder, STUDY_FIGURE if guide.stem == "study" else f"{guide.stem}.png")
        for command in commands(guide):
            if not picture.exists():
                subprocess.run([sys.executable, *command], cwd=folder, check=True)
        shutil.copy(picture, ROOT / "docs/images" / f"{guide.stem}{picture.suffix}")


def draw_retention() -> None:
    sys.path.append(str(ROOT / "tests"))
    from audiences import Crowd, log_of

    with tempfile.TemporaryDirectory() as folder:
        log_of(Crowd(0.7, "window"), "items", easiest=(0, 0.7)).write_csv(log := Path(folder, "plays.csv"))
        found = api.evaluate_retention(log, columns=api.Columns(item="item", time="at"))
    with styled():
        (figure := bands_figure(found)).suptitle("A simulated audience", x=0.99, ha="right", fontsize=9)
        (ROOT / "docs/images/retention.png").write_bytes(image(figure))


if __name__ == "__main__":
    if "retention" in (sys.argv[1:] or ["retention"]):
        draw_retention()
    for guide in sorted(ROOT.glob("docs/guides/*.md")):
        if guide.stem in (sys.argv[1:] or [guide.stem]):
            draw(guide)
