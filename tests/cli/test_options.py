"""A command's options are those of its call."""

import json
import re
import shlex
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import pytest
import typer
from manual import commands

from evenmatch import api
from evenmatch.api.arguments import PathLike
from evenmatch.cli.command import add_command
from evenmatch.difficulty.families import FAMILIES
from evenmatch.games.fight.styles import GROUPS
from evenmatch.server.limits import REQUESTS_A_MINUTE

HELP = """
import contextlib, sys
from evenmatch.cli import main

sys.argv = ["evenmatch", "fit", "--help"]
with contextlib.suppress(SystemExit):
    main()
heavy = {"jax", "polars", "matplotlib", "scipy", "sqlalchemy", "fastapi", "gymnasium"}
print(*heavy & set(sys.modules), file=sys.stderr)
"""


def bake(
    recipe: PathLike,
    *,
    loaves: int = 2,
    salt_share: float | None = None,
    sliced: bool = False,
    toppings: Sequence[str] = (),
    columns: api.Columns | None = None,
):
    """Bake some bread.

    This is for Python alone.

    Args:
        recipe: The file to follow.
        loaves: How many,
            each with `salt_share`.

    Returns:
        loaves: Not an argument.
    """
    return locals()


@pytest.fixture
def bakery(capsys):
    """Runs a command that is made from `bake`. Gives its exit code, what it printed, and what `bake` got."""
    app, got = typer.Typer(add_completion=False, rich_markup_mode=None), {}

    def body(call, **given):
        got.update(call(**given))
        print("Baked.")
        return {"loaves": given["loaves"]}

    add_command(app, "bake rye.txt", bake, body, omit=["cells"])

    def run(line):
        with pytest.raises(SystemExit) as stop:
            app(shlex.split(line))
        return stop.value.code, capsys.readouterr(), got

    return run


def test_what_is_not_typed_has_the_calls_default(bakery):
    _, printed, got = bakery("rye.txt")
    assert (printed.out, got) == ("Baked.\n", bake(Path("rye.txt"), columns=api.Columns()))


def test_each_flag_arrives_with_its_parameters_type(bakery):
    flags = "--loaves 3 --salt-share 0.5 --sliced --toppings a --toppings b --knob-column k --levels 'x, y'"
    _, printed, got = bakery(f"rye.txt {flags} --json")
    columns = api.Columns(knobs=["k"], levels=["x", "y"])
    assert got == bake(Path("rye.txt"), loaves=3, salt_share=0.5, sliced=True, toppings=["a", "b"], columns=columns)
    assert (json.loads(printed.out), printed.err) == ({"loaves": 3}, "Baked.\n")


@pytest.mark.parametrize("line", ["", "rye.txt --loaves 1.5", "rye.txt --cells-column c"])
def test_a_missing_argument_a_wrong_type_or_an_omitted_flag_calls_nothing(bakery, line):
    code, _, got = bakery(line)
    assert (code, got) == (2, {})


def test_the_help_is_the_docstrings(bakery):
    shown = " ".join(bakery("--help")[1].out.split())
    assert "Bake some bread. Arguments:" in shown
    assert re.search(r"--loaves N How many, each with --salt-share\. \S*default: 2", shown)


COMMANDS = commands()


@pytest.mark.parametrize("words", COMMANDS)
def test_every_option_is_described_in_words_for_a_shell_and_the_example_parses(words):
    command = COMMANDS[words]
    helps = {parameter.name: (parameter.help or "").removesuffix("Repeatable.") for parameter in command.params}
    assert [name for name, text in helps.items() if not text.strip() or "`" in text] == []
    command.make_context(words, shlex.split(command.epilog.removeprefix(f"Example: {words}")))


@pytest.mark.parametrize(
    ("words", "names"),
    [("evaluate task", FAMILIES), ("evaluate fight", GROUPS), ("serve", [str(REQUESTS_A_MINUTE)])],
)
def test_the_help_lists_what_the_code_has(words, names):
    shown = " ".join(parameter.help for parameter in COMMANDS[f"evenmatch {words}"].params)
    assert set(names) <= set(re.findall(r"[\w-]+", shown))


def test_help_loads_no_heavy_library():
    done = subprocess.run([sys.executable, "-c", HELP], capture_output=True, encoding="utf-8", check=True)
    assert ("--difficulty-column" in done.stdout, done.stderr.strip()) == (True, "")
