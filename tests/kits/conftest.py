import json
import shutil
import subprocess
from pathlib import Path

import pytest
from needs import ROOT, require

RUNNERS = Path(__file__).with_name("runners")
GODOTS = {"Godot 3": ("godot3.gd", "godot3-server", "-s"), "Godot 4": ("godot4.gd", "godot4", "--headless", "-s")}


def godot_4():
    """Even CI may be without it, since it comes from Debian's unstable branch."""
    return shutil.which("godot4") or pytest.skip("needs the program godot4, which .ci/godot4 unpacks")


@pytest.fixture(scope="session")
def node():
    """Gives the command that runs one of the JavaScript runners."""
    return lambda runner: [require(shutil.which("node"), "node"), RUNNERS / runner]


@pytest.fixture(scope="session")
def mono(tmp_path_factory):
    """Compiles a C# runner with the files that it needs, and gives the command that runs it."""

    def build(runner, *files):
        references = [name for name in files if name.startswith("-r:")]
        sources = [ROOT / "kits/unity/Runtime" / name for name in files if name not in references]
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
        if language in GODOTS:
            base, program, *flags = GODOTS[language]
            shutil.copy(RUNNERS / base, tmp_path / "runner.gd")
            for script in (RUNNERS / files[0], *ROOT.glob("kits/godot/*.gd")):
                shutil.copy(script, tmp_path)
            command = [godot_4() if program == "godot4" else require(shutil.which(program), program), *flags, files[0]]
        else:
            command = [*(node if language == "JavaScript" else mono)(*files), path]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", timeout=120)
        assert (done.returncode, "SCRIPT ERROR" in done.stderr) == (0, False), done.stderr
        return json.loads(next(line for line in done.stdout.splitlines() if line.startswith("[")))

    return run
