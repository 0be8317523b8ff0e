"""The web kit's own part: JavaScript's values, the released names, and the package. The vectors check the maths."""

import datetime
import json
import shutil
import subprocess

import pytest
import servers
from needs import ROOT, alike, npm_install, require

import evenmatch
from evenmatch import api

RELEASED = json.loads((ROOT / "tests/stored/web-ports-0.3.json").read_bytes())
"""What the hand-written files of that release saved and answered."""
PRELUDE = """
import { readFileSync } from "node:fs";
import { Bayes } from "./bayes.mjs";
import { Handicap } from "./handicap.mjs";
import { controller, handicap, load, restore } from "./index.mjs";
const [rivalText, quizText] = ["rival.json", "quiz.json"].map((name) => readFileSync(name, "utf8"));
const print = (...values) => console.log(JSON.stringify(values));
"""


def write_models(folder):
    shutil.copy(ROOT / "examples/web/rival.json", folder)
    (state := folder / "state.json").write_text(json.dumps(evenmatch.population(items=["a", "b", "c"]).state()))
    api.export(state, folder / "quiz.json", format="kit")


@pytest.fixture(scope="module")
def js(tmp_path_factory):
    """Runs a program beside the kit, and gives what it printed."""
    api.copy_engine_files("javascript", folder := tmp_path_factory.mktemp("kit"))
    write_models(folder)

    def run(program):
        command = [require(shutil.which("node"), "node"), "--input-type=module", "--eval", PRELUDE + program]
        return json.loads(subprocess.check_output(command, cwd=folder, text=True))

    return run


def test_the_whole_kit_is_under_150_kb(tmp_path):
    assert sum(path.stat().st_size for path in api.copy_engine_files("javascript", tmp_path)) < 150_000


def test_the_package_has_this_version_and_licence_and_no_dependency():
    package = json.loads((ROOT / "kits/web/package.json").read_bytes())
    assert package["version"] == evenmatch.__version__
    assert not [name for name in package if "dependencies" in name.lower()]
    assert (ROOT / "kits/web/LICENSE").read_bytes() == (ROOT / "LICENSE").read_bytes()


def test_bayes_goes_on_from_a_released_save(js):
    program = f"""const old = Bayes.restore({json.dumps(RELEASED["bayes"]["state"])});
        old.tell(true);
        print(old.ask(), old.estimate(), old.atLimit, old instanceof Bayes, new Bayes().state().controller);"""
    assert js(program) == alike([*RELEASED["bayes"]["after_a_win"], None, True, "bayes-1"], 1e-8)


def test_a_handicap_goes_on_from_a_released_save(js):
    program = f"""const old = Handicap.restore({json.dumps(RELEASED["handicap"]["state"])});
        print(old.skill, old.playerWins, old.atLimit, old instanceof Handicap);"""
    assert js(program) == alike([RELEASED["handicap"]["skill"], 0.4, None, True], 1e-8)


@pytest.mark.parametrize(
    ("values", "moves"),
    [
        ("[0.2, 0.6, 0.5]", "[0, 1, 2]"),
        ("new Float64Array([0.2, 0.6, 0.5])", "[0, 1, 2]"),
        ("{ a: 0.2, b: 0.6, c: 0.5 }", "['a', 'b', 'c']"),
        ("{ 3: 0.2, 4: 0.6, 7: 0.5 }", "['3', '4', '7']"),
        ("new Map(moves.map((move, i) => [move, [0.2, 0.6, 0.5][i]]))", "[[1, 2], { to: 'e4' }, 7]"),
    ],
)
def test_a_handicap_gives_back_the_games_own_moves(js, values, moves):
    python, chances = evenmatch.handicap(player_wins=0.7, seed=3), {0: 0.2, 1: 0.6, 2: 0.5}
    python.observe(chances, 2, chances)
    program = f"""const moves = {moves}, values = {values}, even = new Handicap({{ playerWins: 0.7, seed: 3 }});
        even.observe(values, moves[2], values);
        print(...Array.from({{ length: 30 }}, () => moves.indexOf(even.choose(values))));"""
    assert js(program) == [python.choose(chances) for _ in range(30)]


def test_a_number_names_a_move_of_an_object(js):
    assert js("const even = handicap(); even.observe({ 3: 0.1, 4: 0.9 }, 4); print(even.skill)") == [pytest.approx(1)]


def test_text_and_typed_arrays_are_as_good_as_json_and_arrays(js):
    first, second = js("""
        const seen = Array.from({ length: 40 }, (_, step) => [0.5, step / 64, -1 / 32, 0, 0.5, 0.5, 0, 0]);
        const plain = load(JSON.parse(rivalText), { playerWins: 0.5, seed: 1 });
        const typed = restore(JSON.stringify(plain), rivalText);
        print(seen.map((one) => plain.act(one, 0)), seen.map((one) => typed.act(new Float32Array(one), 0)));""")
    assert first == second
    assert set(first) == {0, 1, 2}


def test_a_date_is_its_unix_seconds_and_a_set_is_a_list(js):
    seconds = datetime.datetime(2026, 3, 1, 12, tzinfo=datetime.UTC).timestamp()
    dated, timed = js(f"""print(...[new Date("2026-03-01T12:00Z"), {seconds}].map((at) => {{
        const pupil = load(quizText, {{ seed: 1 }}), item = pupil.ask({{ exclude: new Set(["a", "c"]), at }});
        pupil.tell(true, undefined, {{ seconds: 2, at }});
        return [item, pupil.state()];
    }}));""")
    assert dated == timed
    assert dated[0] == "b"


def test_the_kit_keeps_none_of_the_games_arrays(js):
    program = """const band = [0.6, 0.8], dial = controller("auto", { band, start: undefined });
        band[0] = dial.band[1] = dial.state().band[0] = 0;
        print(dial.band, dial.state().band);"""
    assert js(program) == [[0.6, 0.8], [0.6, 0.8]]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("rival.reset(-2)", "finalLead"),
        ("rival.reset({ final_lead: -2 })", "finalLead"),
        ("rival.act([0.5], 0)", "observation"),
        ("rival.act(undefined, 0)", "observation"),
        ("rival.act(new Float32Array(8))", "lead"),
        ("rival.playerWins = '0.5'", "0.5"),
        ("pupil.tell(true, null, { second: 3 })", "seconds"),
        ("pupil.tell(true, { seconds: 3 })", "seconds"),
        ("pupil.ask({ at: new Date('never') })", "nan"),
        ("even.choose(null)", "value"),
        ("even.choose([0.5, NaN])", "nan"),
        ("even.choose(new Map([[{}, 0.5]]), new Map([[{}, 0.5]]))", "shallow"),
        ("even.observe({ a: 0.5 }, 'b')", "'b'"),
        ("load('<!doctype html>')", "JSON"),
        ("load(fetch)", "model"),
        ("load(rivalText, { playerwins: 0.5 })", "playerwins"),
        ("restore(rival.state())", "model"),
        ("restore(pupil.state(), rivalText)", "model"),
        ("handicap(new Map([['playerWins', 0.3]]))", "Map"),
        ("controller({ band: [0.7, 0.9] })", "auto"),
        ("new Bayes({ band: [0.9, 0.7] })", "band"),
        ("Bayes.restore(even.state())", "not of bayes-1"),
        ("Handicap.restore(new Bayes().state())", "handicap"),
    ],
)
def test_bad_input_is_a_range_error_that_changes_nothing(js, call, words):
    name, message, before, after = js(f"""
        const [rival, pupil, even] = [load(rivalText, {{ playerWins: 0.5 }}), load(quizText), handicap()];
        const states = () => [rival, pupil, even].map((one) => one.state()), before = states();
        try {{ {call}; }} catch (error) {{ print(error.name, error.message, before, states()); }}""")
    assert (name, after) == ("RangeError", before)
    assert words.lower() in message.lower()


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """An empty project, with the packed kit installed, and a program that uses every name."""
    kit, folder = tmp_path_factory.mktemp("kit"), tmp_path_factory.mktemp("project")
    copied = api.copy_engine_files("javascript", kit)
    pack = [require(shutil.which("npm"), "npm"), "pack", "--json", kit]
    (packed,) = json.loads(subprocess.check_output(pack, cwd=folder))
    assert {file["path"] for file in packed["files"]} == {path.name for path in copied}
    (folder / "package.json").write_text('{"type": "module"}')
    npm_install(folder, folder / packed["filename"], "typescript@7.1.2", "esbuild@0.28.2")
    shutil.copy(ROOT / "tests/kits/runners/every_name.ts", folder)
    write_models(folder)
    return folder


def tool(project, name, *words):
    done = subprocess.run([project / "node_modules/.bin" / name, *words], cwd=project, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


@pytest.mark.extras
@pytest.mark.parametrize(("module", "resolution"), [("nodenext", "nodenext"), ("esnext", "bundler")])
def test_a_strict_program_compiles_and_runs_and_its_mistakes_do_not_compile(project, module, resolution):
    flags = ["--strict", "--module", module, "--moduleResolution", resolution, "--target", "es2022"]
    tool(project, "tsc", *flags, "--resolveJsonModule", "--outDir", resolution, "every_name.ts")
    with servers.evenmatch_server("serve", folder=project) as server:
        program = f"globalThis.server = {server.url!r}; import('./{resolution}/every_name.js')"
        printed = json.loads(subprocess.check_output([shutil.which("node"), "--eval", program], cwd=project))
    assert printed == {
        "first": pytest.approx(500),
        "band": [0.7, 0.9],
        "level": "easy",
        "format": "evenmatch-controller",
        "named": "e5",
        "index": 1,
        "keyed": {"to": 2},
        "limit": None,
        "item": "c",
        "run": [None, None, []],
    } | dict.fromkeys(["ordered", "skilled", "acts", "stronger", "refused", "harder", "same"], True)


@pytest.mark.extras
def test_a_bundle_for_a_browser_needs_nothing_of_node(project):
    program = """import * as kit from "evenmatch";
        console.log(new kit.Bayes({ scale: [1000, 100] }).ask(), Object.keys(kit).length);"""
    (project / "game.mjs").write_text(program)
    flags = ["--bundle", "--minify", "--platform=browser", "--log-level=warning", "--outfile=bundle.cjs"]
    tool(project, "esbuild", "game.mjs", *flags)
    first, names = subprocess.check_output([shutil.which("node"), "bundle.cjs"], cwd=project, text=True).split()
    assert (float(first), names) == (pytest.approx(evenmatch.controller(scale=(1000, 100)).ask()), "10")
