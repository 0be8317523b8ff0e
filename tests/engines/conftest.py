import shutil
import subprocess
from pathlib import Path

import pytest
from needs import ROOT, require

RUNNERS = Path(__file__).with_name("runners")


@pytest.fixture(scope="session")
def node():
    """Gives the command that runs one of the JavaScript runners."""
    return lambda runner: [require(shutil.which("node"), "node"), RUNNERS / runner]


@pytest.fixture(scope="session")
def mono(tmp_path_factory):
    """Compiles a C# runner with the one file that it tests, and gives the command that runs it."""

    def build(runner, source, *references):
        program = tmp_path_factory.mktemp("mono") / "runner.exe"
        compiler = [require(shutil.which("mcs"), "mcs (Mono)"), "-langversion:7", f"-out:{program}", *references]
        subprocess.run([*compiler, RUNNERS / runner, ROOT / "engines/csharp" / source], check=True)
        return [require(shutil.which("mono"), "mono"), program]

    return build
