import json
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
    """Compiles a C# runner with the files that it needs, and gives the command that runs it."""

    def build(runner, *files):
        references = [name for name in files if name.startswith("-r:")]
        sources = [ROOT / "engines/csharp" / name for name in files if name not in references]
        program = tmp_path_factory.mktemp("mono") / "runner.exe"
        compiler = [require(shutil.which("mcs"), "mcs (Mono)"), "-langversion:7", f"-out:{program}", *references]
        subprocess.run([*compiler, RUNNERS / runner, *sources], check=True)
        return [require(shutil.which("mono"), "mono"), program]

    return build


@pytest.fixture
def ported(node, mono, tmp_path):
    """Gives what a runner, which is the first of the `files`, prints for the `cases`."""

    def run(language, files, cases):
        (path := tmp_path / "cases.json").write_text(json.dumps(cases), encoding="utf-8")
        if language == "GDScript":
            for script in (RUNNERS / "runner.gd", RUNNERS / files[0], ROOT / "engines/godot" / files[1]):
                shutil.copy(script, tmp_path)
            command = [require(shutil.which("godot3-server"), "godot3-server"), "-s", files[0]]
        else:
            command = [*(node if language == "JavaScript" else mono)(*files), path]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", timeout=120)
        assert (done.returncode, "SCRIPT ERROR" in done.stderr) == (0, False), done.stderr
        return json.loads(next(line for line in done.stdout.splitlines() if line.startswith("[")))

    return run
