"""Godot projects for the tests: an empty one with the addon copied in, as a user would make it."""

import json
import os
import shutil
import subprocess
import textwrap

import pytest

from evenmatch import api

_SCRIPT = """extends SceneTree
const Kit = preload("{addon}/evenmatch.gd")
func _initialize():
	await process_frame
	print("\\nanswer: ", JSON.stringify(await main(), "", false, true))
	quit()
func main():
{body}
"""


def godot_4():
    """Even CI may be without it, since it comes from Debian's unstable branch."""
    return shutil.which("godot4") or pytest.skip("needs the program godot4, which .ci/godot4 unpacks")


class Project:
    """A project in `folder`, with the addon at `addon`. Its `user://` is in `home`, beside it."""

    def __init__(self, folder, addon="addons/evenmatch", copy_of=None):
        self.godot = godot_4()
        self.folder, self.home, self.addon = folder / "project", folder / "home", addon
        if copy_of:
            shutil.copytree(copy_of, self.folder, ignore=shutil.ignore_patterns("addons", ".godot"))
        else:
            self.write("project.godot", 'config_version=5\n[application]\nconfig/name="test"\n')
        api.copy_engine_files("godot", self.folder / addon)

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text if isinstance(text, str) else json.dumps(text), encoding="utf-8")

    def run(self, *words, errors=0):
        """Run Godot, and give what it printed. It may push so many `errors` of the addon's, and say nothing else."""
        homes = {f"XDG_{kind}_HOME": str(self.home) for kind in ("DATA", "CONFIG", "CACHE")}
        done = subprocess.run(
            [self.godot, "--headless", *map(str, words)],
            cwd=self.folder,
            env=os.environ | homes,
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )
        self.complaints = [line for line in done.stderr.splitlines() if line[:1].strip()]
        assert done.returncode == 0, done.stderr
        assert all(": evenmatch: " in line for line in self.complaints), done.stderr
        assert errors is None or len(self.complaints) == errors, done.stderr
        return done.stdout

    def play(self, body, *flags, before="", errors=0, **constants):
        """What a function with this GDScript `body` returns. It has `Kit`, the `constants`, and the lines `before`."""
        given = "".join(f"var {name} = {json.dumps(value, ensure_ascii=False)}\n" for name, value in constants.items())
        body = textwrap.indent(given + before + textwrap.dedent(body).replace("    ", "\t"), "\t")
        self.write("test.gd", _SCRIPT.format(addon=f"res://{self.addon}", body=body))
        return json.loads(self.run(*flags, "-s", "test.gd", errors=errors).partition("\nanswer: ")[2])
