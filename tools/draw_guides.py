"""Run the guides as written, and keep the pictures that they draw. Give the guides' names, or none for all."""

import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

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


if __name__ == "__main__":
    for guide in sorted(ROOT.glob("docs/guides/*.md")):
        if guide.stem in (sys.argv[1:] or [guide.stem]):
            draw(guide)
