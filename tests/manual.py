"""Running the code on a page of the manual as it is written, from top to bottom, in an empty folder."""

import contextlib
import json
import re
import shlex
import shutil
import subprocess
import sys
import textwrap
from urllib.request import ProxyHandler, build_opener

import csharp
import servers
import typer
from audiences import Crowd, log_of
from godot_projects import godot_4
from godot_stand_in import StandIn
from needs import ROOT, require

from evenmatch import api, cli
from evenmatch.research.experiments.sweep import load_sweep
from evenmatch.research.study.protocol import load_protocol
from evenmatch.research.study.simulation import SimulatedParticipant

# These take many minutes, so they are cut short.
SHORTER = {
    "evenmatch reproduce": " --quick",
    "evenmatch train custom": " --steps 8192",
    "evenmatch evaluate custom": " --rounds 1",
    **{
        f"evenmatch evaluate {game}": " --earlier 5 --players 5"
        for game in ("items", "knobs", "task --controller pop", "topics", "campaign")
    },
    "evenmatch evaluate director": " --players 2",
}
SHORTER_CODE = {
    ', agent="cpu")': ', agent="cpu", steps=40_000)',
    "rounds=100": "rounds=2",
    "train_opponent(connect_four_v3.env)": "train_opponent(connect_four_v3.env, steps=8192)",
}
# What a page's JavaScript uses of a browser.
BROWSER = "globalThis.localStorage = { getItem: () => null, setItem() {} };\n"


def pages(checkout):
    return [checkout / "README.md", *sorted(checkout.glob("docs/**/*.md")), checkout / "examples/README.md"]


def commands(group=None, words="evenmatch"):
    """Each command, by the words that run it, such as "evenmatch train fight"."""
    found = {}
    for name, child in (group or typer.main.get_command(cli.app)).commands.items():
        found |= commands(child, f"{words} {name}") if hasattr(child, "commands") else {f"{words} {name}": child}
    return found


def offered_names():
    """The flags of each command, and the names in evenmatch.api."""
    flags = {
        words: [name for one in command.params for name in (*one.opts, *one.secondary_opts) if name.startswith("--")]
        for words, command in commands().items()
    }
    return flags | {"evenmatch.api": api.__all__}


def is_quick(page_blocks):
    return all(language == "python" and "train_" not in code for language, code in page_blocks)


def blocks(page):
    """(language, code) for each block that is code. A server's configuration is not, nor the text that installs it."""
    found = re.findall(r"```(\w*)\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    return [(language, code) for language, code in found if language not in ("nginx", "text")]


class Reader:
    """Does what a reader would with a block in each language. `localhost:8000` is a server of the test's own."""

    def __init__(self, folder, stack, interpreter):
        self.interpreter = interpreter
        self.folder, self.stack, self.address, self.run_id = folder, stack, None, None

    def call(self, *command):
        done = subprocess.run(command, cwd=self.folder, capture_output=True, encoding="utf-8", timeout=900)
        assert done.returncode == 0, f"{command}\n{done.stdout}{done.stderr}"
        assert "SCRIPT ERROR" not in done.stderr
        return done.stdout

    def read(self, language, code):
        if "localhost:8000" in code and "evenmatch serve" not in code:
            self.address = self.address or self.serve("serve")
            code = code.replace("localhost:8000", self.address)
        for long, short in SHORTER_CODE.items():
            code = code.replace(long, short)
        getattr(self, language)(code)

    def serve(self, *arguments):
        url = self.stack.enter_context(
            servers.evenmatch_server(*arguments, folder=self.folder, python=self.interpreter)
        ).url
        assert build_opener(ProxyHandler({})).open(f"{url}health").status == 200
        return url.split("/")[2]

    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")

    def python(self, code):
        self.write("example.py", code)
        self.call(self.interpreter, "example.py")

    def toml(self, code):
        """A file that names itself, or else the sweep, whose cells are checked on loading. test_sweep.py runs some."""
        named = re.match(r"# (\S+\.toml)\n", code)
        self.write(named[1] if named else "grid.toml", code)
        assert named or len(load_sweep(self.folder / "grid.toml")[1]) == 2 * 3 * 2 * 3

    def sh(self, code):
        for line in code.replace("\\\n", "").splitlines():
            words = shlex.split(line, comments=True)
            if not words or words[0] == "make":  # this test is run by make
                continue
            if words[0] == "curl":
                self.curl(words)
            elif words[0] == "npm":
                self.call(require(shutil.which("npm"), "npm"), *words[1:])
            elif words[1] in ("play", "serve"):
                self.address = self.serve(*words[1:])
            elif words[1:3] == ["study", "run"]:
                url, protocol = f"http://{self.serve(*words[1:])}/", load_protocol(self.folder / words[3])
                for number in (1, 2):
                    SimulatedParticipant(url, protocol, number, seed=0).take_part()
            else:
                words = [
                    StandIn(8).env if pair == ("--env", "godot") else pair[1]
                    for pair in zip(["", *words], words, strict=False)
                ]
                shorter = [flag for start, flags in SHORTER.items() if line.startswith(start) for flag in flags.split()]
                self.call(self.interpreter, "-m", *words, *shorter)

    def curl(self, words):
        words = [
            word.replace("RUN_ID", self.run_id or "").replace("localhost:8000", self.address) for word in words[1:]
        ]
        answer = json.loads(self.call(require(shutil.which("curl"), "curl"), "--fail", "--noproxy", "*", *words))
        self.run_id = answer.get("id")

    def js(self, code):
        """A file that names itself is left for a later command to run."""
        if named := re.match(r"// (\S+\.mjs)\n", code):
            self.write(named[1], code)
            return
        self.write("example.mjs", BROWSER * ("localStorage" in code) + code)
        printed = self.call(require(shutil.which("node"), "node"), "example.mjs")
        if "console.log" in code:
            self.asked(printed)

    def csharp(self, code):
        """Statements, or a Unity script that names its file."""
        if named := re.match(r"// (Assets/\S+\.cs)\n", code):
            return self.unity_script(named[1], code)
        main = f"static void Main() => Play().Wait(); static async System.Threading.Tasks.Task Play() {{\n{code}}}"
        self.write("Example.cs", f"static class Example {{ {main} }}")
        self.call(require(shutil.which("mcs"), "mcs (Mono)"), "-r:System.Net.Http", "-recurse:*.cs", "-out:Example.exe")
        return self.asked(self.call("mono", "Example.exe"))

    def unity_script(self, name, code):
        """Build it as Build/game, on stand-ins for Unity's API, and play that. A script that saves must have saved."""
        (self.folder / "Assets").mkdir(exist_ok=True)
        self.write(name, code)
        kit, build = self.folder / "Packages/evenmatch", self.folder / "Build"
        game = csharp.build_scene("Unity", build, self.folder / name, kit / "Samples~/Games/CoinRace.cs", kit=kit)
        self.write("Build/game", f"#!/bin/sh\nHOME={shlex.quote(str(build))} exec {shlex.join(map(str, game))}")
        (build / "game").chmod(0o755)
        self.call(build / "game")
        assert any(build.glob("PlayerPrefs/*")) == ("PlayerPrefs" in code)

    def gdscript(self, code):
        self.write("example.gd", "extends SceneTree\nfunc _init():\n" + textwrap.indent(f"quit()\n{code}", "\t"))
        self.asked(self.call(godot_4(), "--headless", "-s", "example.gd"))

    @staticmethod
    def asked(printed):
        """Each example prints its first difficulty, as the service's page does."""
        assert re.search(r"(?m)^642[.,]\d", printed), printed


def follow(page, folder, python=sys.executable):
    run_blocks(blocks(page), folder, python)


def run_blocks(page_blocks, folder, python=sys.executable):
    # What a reader brings: the files that a page links to, and a log.
    left_out = shutil.ignore_patterns("*.db*", "node_modules", "vendor")
    shutil.copytree(ROOT / "examples", folder, ignore=left_out, dirs_exist_ok=True)
    shutil.copy(ROOT / "examples/web/rules.mjs", folder)
    for language in ("javascript", "godot"):
        (folder / "README.md").unlink()  # The examples have one, as does each kit.
        api.copy_engine_files(language, folder)
    api.copy_engine_files("csharp", folder / "Packages/evenmatch")
    rows = (f"p{p},{1 + t % 9},{(t * 7 + p) % 10 > t % 9}" for p in range(12) for t in range(40))
    (folder / "trials.csv").write_text("\n".join(["player,level,correct", *rows]))
    rows = (
        f"p{p},q{t % 6},t{t % 2},{t % 4},{160 + 50 * (t % 5)},9,{t % 5 // 2},{(t * 7 + p) % 10 > t % 9}"
        for p in range(12)
        for t in range(20)
    )
    log = "\n".join(["player,question,topic,moves,speed,seconds,deaths,correct", *rows])
    for name in "runs", "answers", "levels":
        (folder / f"{name}.csv").write_text(log.replace("question", "level") if name == "levels" else log)
    if any("plays.csv" in code for _, code in page_blocks):
        log_of(Crowd(0.7), "items", players=300).rename({"item": "level"}).write_csv(folder / "plays.csv")
    with contextlib.ExitStack() as stack:
        reader = Reader(folder, stack, python)
        for language, code in page_blocks:
            reader.read(language, code)
