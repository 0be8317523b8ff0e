import functools
import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import httpx
import pytest
import servers
from manual import follow
from needs import ROOT, require
from uv import find_uv_bin

UV = find_uv_bin()

PLAY_WITH_NUMPY_ALONE = """
import sys

class OnlyNumPy:
    def find_spec(self, name, path=None, target=None):
        if name.partition(".")[0] not in {*sys.stdlib_module_names, "numpy", "evenmatch"}:
            raise ModuleNotFoundError(name)

sys.meta_path.insert(0, OnlyNumPy())
import evenmatch
assert "evenmatch.api" not in sys.modules
import evenmatch.api
from evenmatch.games import recall
from evenmatch.games.fight import observation, rules

evenmatch.controller("auto", levels=["a", "b"]).tell(1)
for game in {"items": ["a", "b"]}, {"knobs": {"a": (0, 1), "b": range(3)}}, {}:
    population = evenmatch.population(**game)
    population.controller("ada").tell(1)
    evenmatch.restore(population.state()).report()
controller = evenmatch.controller("ppo")
controller.tell(1)
rival = evenmatch.handicap()
rival.observe({"a": 0.5}, rival.choose({"a": 0.5}))
evenmatch.restore(rival.state()).finish(1)
print(recall.board(evenmatch.restore(controller.state()).ask()).difficulty)
print(evenmatch.opponent("fight").act(observation.observe(rules.start(1))[0], lead=0))
"""


def test_playing_needs_numpy_alone():
    done = subprocess.run([sys.executable, "-c", PLAY_WITH_NUMPY_ALONE], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    difficulty, action = done.stdout.split()
    assert float(difficulty) > 0.5
    assert int(action) in range(6)


_MADE = {"study": "report/report.html", "web": "rival.json", "unity": "Build/game"}
GUIDES = {
    guide: _MADE.get(guide.stem, f"{guide.stem}.png")
    for guide in sorted(ROOT.glob("docs/guides/*.md"))
    if guide.stem != "godot"  # It needs scenes, so kits/test_godot_example.py follows it.
}
"""Each guide, and a file that following it makes."""


def installed(python, wanted, folder):
    """The `evenmatch` command of a new environment."""
    found = subprocess.run([UV, "python", "find", "--system", python], capture_output=True, text=True).stdout.strip()
    subprocess.run([UV, "venv", "--python", require(found, f"python{python}"), folder], check=True)
    subprocess.run([UV, "pip", "install", "--quiet", "--python", folder, *wanted], check=True)
    return shutil.which("evenmatch", path=os.pathsep.join(str(folder / scripts) for scripts in ("bin", "Scripts")))


def repository(folder):
    """The URL of a new git repository, which holds the package as it is now."""
    for name in ("src", "kits"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    git = [
        require(shutil.which("git"), "git"),
        "-C",
        folder,
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.org",
    ]
    for step in (["init", "--quiet"], ["add", "."], ["commit", "--quiet", "--message", "All"]):
        subprocess.run([*git, *step], check=True)
    return f"git+{folder.as_uri()}"


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from the source distribution, so that nothing is missing from that either."""
    folder = tmp_path_factory.mktemp("dist")
    subprocess.run([UV, "build", "--quiet", "--python", sys.executable, "--out-dir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


@pytest.mark.extras
def test_the_wheel_holds_every_file_of_the_package(wheel):
    files = (path for path in ROOT.glob("src/evenmatch/**/*") if path.is_file() and "__pycache__" not in path.parts)
    held = {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name}
    kits = {f"evenmatch_{path.relative_to(ROOT).as_posix()}" for path in ROOT.glob("kits/**/*") if path.is_file()}
    assert held == {path.relative_to(ROOT / "src").as_posix() for path in files} | kits
    assert "evenmatch/py.typed" in held


@pytest.fixture(scope="module")
def clean_environment(wheel, tmp_path_factory):
    @functools.cache
    def command(python, source):
        # uv takes the oldest versions only of what it is asked for directly.
        oldest = ["-r", ROOT / "pyproject.toml", "--extra", "export", "--resolution", "lowest-direct"]
        folder = tmp_path_factory.mktemp("clean")
        wanted = [repository(folder / "clone")] if source == "git" else [wheel, *oldest * (source != "wheel")]
        return installed(python, wanted, folder / "environment")

    return command


@pytest.mark.extras
@pytest.mark.parametrize("guide", GUIDES, ids=lambda guide: guide.stem)
@pytest.mark.parametrize(("python", "source"), [("3.12", "git"), ("3.14", "wheel")])
def test_a_guide_runs_in_a_clean_environment(python, source, guide, clean_environment, tmp_path):
    follow(guide, tmp_path, shutil.which("python", path=Path(clean_environment(python, source)).parent))
    assert (tmp_path / GUIDES[guide]).stat().st_size > 0


@pytest.mark.extras
@pytest.mark.parametrize(
    ("python", "source"), [("3.12", "git"), ("3.13", "wheel"), ("3.14", "wheel"), ("3.11", "oldest dependencies")]
)
def test_it_works_in_a_clean_environment(python, source, clean_environment, tmp_path):
    command = clean_environment(python, source)

    def run(line):
        return subprocess.run([command, *line.split(), "--json"], cwd=tmp_path, capture_output=True, text=True)

    def result(line):
        done = run(line)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    assert result("train fight --steps 30000 --out mine")["steps"] >= 30_000
    assert result("train custom --env evenmatch/Fight-v0 --band 0:30 --steps 1 --out own")["steps"] > 1
    shipped, *_ = result("evaluate fight --opponent fight --opponent mine --rounds 5 --report report.html")["results"]
    assert shipped["bcm"] > 0.7
    assert result("evaluate recall --controller ppo")["results"][0]["in_band"] > 0.4
    assert "addons/evenmatch/plugin.cfg" in result("engines godot --out addons/evenmatch")["files"]
    assert result("export mine --format kit --out mine.json")["game"] == "fight"
    exporting = run("export mine --out mine.onnx")
    assert exporting.returncode == 0 if source == "oldest dependencies" else "pip install" in exporting.stderr

    play = [command, "play", "--port", 0, "--opponent", "mine"]
    with servers.server(play, tmp_path) as server, httpx.Client(base_url=server.url, trust_env=False) as browser:
        for page in ("", "fight/", "fight/main.js", "recall/", "docs"):
            assert browser.get(page).status_code == 200
        run_id = browser.post("v1/runs", json={"player": "ada"}).json()["id"]
        assert browser.post(f"v1/runs/{run_id}/trials", json={"trial": 1, "score": 1}).json()["trial"] == 2
