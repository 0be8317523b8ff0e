"""What several test files share, beside fixtures."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from evenmatch.research.study.protocol import write_new_protocol

ROOT = Path(__file__).parents[1]
TOKEN = "a-token-for-the-tests"
AWKWARD = '=Zoë "名" \'); --\n<b>x</b>, 🙂'

on_both_databases = pytest.mark.parametrize("db", ["sqlite", "postgresql"], indirect=True)


def require(found, program):
    """Skip for want of a system program; but in CI, fail."""
    if not found:
        (pytest.fail if os.environ.get("EVENMATCH_REQUIRE_PROGRAMS") else pytest.skip)(f"needs the program {program}")
    return found


def npm_install(folder, *packages):
    """Those packages, or the ones in the folder's package.json. None of their scripts is run."""
    install = [require(shutil.which("npm"), "npm"), "install", "--ignore-scripts", "--no-audit", "--no-fund"]
    subprocess.run([*install, "--prefix", folder, *packages], check=True)


def alike(value, share):
    """Equal to the same JSON data, but for that share of each float."""
    if isinstance(value, dict):
        return {key: alike(part, share) for key, part in value.items()}
    if isinstance(value, list):
        return [alike(part, share) for part in value]
    return pytest.approx(value, rel=share, abs=share / 100) if isinstance(value, float) else value


def new_protocol(folder, methods=None, **settings):
    """The default protocol, edited as a researcher would. `settings` and `methods` are TOML text."""
    path = write_new_protocol(folder / "memory.toml")[0]
    text = path.read_text(encoding="utf-8")
    for name, value in settings.items():
        text, count = re.subn(
            rf'(?m)^(# )?{name} = ("""[^"]*"""|.*)', f"{name} = {value}" if value else "", text, count=1
        )
        assert count
    path.write_text(text if methods is None else text.partition("[practice]")[0] + methods, encoding="utf-8")
    return path
