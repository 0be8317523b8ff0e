import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]

PLAY_WITH_NUMPY_ALONE = """
import sys

class OnlyNumPy:
    def find_spec(self, name, path=None, target=None):
        if name.partition(".")[0] not in {*sys.stdlib_module_names, "numpy", "evenmatch"}:
            raise ModuleNotFoundError(name)

sys.meta_path.insert(0, OnlyNumPy())
import evenmatch
from evenmatch.games import recall
from evenmatch.games.fight import observation, rules

evenmatch.controller("auto", levels=["a", "b"]).tell(1)
controller = evenmatch.controller("ppo")
controller.tell(1)
print(recall.board(evenmatch.restore(controller.state()).ask()).difficulty)
print(evenmatch.opponent("fight").act(observation.observe(rules.start(1))[0], lead=0))
"""


def test_playing_needs_numpy_alone():
    done = subprocess.run([sys.executable, "-c", PLAY_WITH_NUMPY_ALONE], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    difficulty, action = done.stdout.split()
    assert float(difficulty) > 0.5
    assert int(action) in range(6)


@pytest.mark.parametrize(
    "page", ["README.md", "docs/fight.md", "docs/opponents.md", "docs/memory-game.md", "docs/difficulty.md"]
)
def test_the_python_in_the_docs_runs(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)
    assert blocks
    for block in blocks:
        exec(block, {})


def test_the_docs_link_only_to_files_that_exist():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("examples/*.md")]:
        for link in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / link).exists(), f"{page.name} links to {link}"
