"""Write the files of engines/ that are generated from the runtime. A test fails when one is stale."""

import textwrap
from pathlib import Path
from typing import Any

from source_tracing import Language, printed

from evenmatch.core.arrays import Array, Namespace
from evenmatch.runtime import wins as controller
from evenmatch.runtime.opponent.agents import Goal
from evenmatch.runtime.opponent.dials import goal_at
from evenmatch.runtime.wins import Wins

ENGINES = Path(__file__).parents[1] / "engines"


def newcomer(xp: Namespace) -> Wins:
    """What is known of a player who has not played. Keep it with their save."""
    return Wins()


def after_round(wins: Wins, result: Array, aim: Array, xp: Namespace) -> Wins:
    """What is known after a round. The player's result is 1, 0.5 or 0, and the aim is their share of wins."""
    end = controller.end_at(2 * controller.strength(wins, xp) - 1, xp)
    return controller.update(wins, result, aim, end, controller.STRENGTH, xp)


def goal(wins: Wins, rout: Array, xp: Namespace) -> Goal:
    """The band and the strength to give an exported model in the next round. The rout is in its metadata."""
    return goal_at(controller.strength(wins, xp), rout, xp)


FUNCTIONS: dict[Any, dict[str, Any]] = {
    newcomer: {},
    after_round: {"wins": Wins, "result": (0, 1), "aim": (0, 1)},
    goal: {"wins": Wins, "rout": (0, 1e30)},
}

ABOUT = """\
evenmatch's controller of a player's share of wins, with no dependencies. MIT licence.
Generated from evenmatch/runtime/wins.py, which explains it, by tools/generate_engines.py: do not edit it.
"""


def _pascal(name: str) -> str:
    return name.title().replace("_", "")


JAVASCRIPT = Language(
    minimum="Math.min({}, {})",
    maximum="Math.max({}, {})",
    where="{} ? {} : {}",
    field="{}.{}",
    entry="{}: {}",
    record="{{ {} }}",
    number="{}",
    mapping="{}",
    assign="const {} = {};",
    check='if (!(typeof {0} === "number" && {0} >= {1} && {0} <= {2}))\n'
    '  throw new RangeError("the {0} must be in {1}..{2}");',
    function="/** {1} */\nexport function {0}({2}) {{\n{3}  return {4};\n}}\n",
    indent="  ",
    named=lambda name: name[0] + _pascal(name)[1:],
)
CSHARP = Language(
    minimum="Math.Min({}, {})",
    maximum="Math.Max({}, {})",
    where="{} ? {} : {}",
    field='{}["{}"]',
    entry='["{}"] = {}',
    record="new Numbers {{ {} }}",
    number="double {}",
    mapping="Numbers {}",
    assign="var {} = {};",
    check='if (!({0} >= {1} && {0} <= {2})) throw new ArgumentException("the {0} must be in {1}..{2}");',
    function="/// <summary>{1}</summary>\npublic static Numbers {0}({2})\n{{\n{3}    return {4};\n}}\n",
    indent="    ",
    named=_pascal,
)
GDSCRIPT = Language(
    minimum="{0} if {0} < {1} else {1}",  # Godot 3's own min and max round to 32 bits.
    maximum="{0} if {0} > {1} else {1}",
    where="{1} if {0} else {2}",
    field='{}["{}"]',
    entry='"{}": {}',
    record="{{{}}}",
    number="{}: float",
    mapping="{}: Dictionary",
    assign="var {} = {}",
    check='if not ({0} >= {1} and {0} <= {2}):\n\tpush_error("the {0} must be in {1}..{2}")\n\treturn null',
    function="\n# {1}\nstatic func {0}({2}):\n{3}\treturn {4}\n",
    indent="\t",
    named=str,
)


def sources() -> dict[str, str]:
    """Return the text of each generated file, by its path in engines/."""
    javascript, csharp, gdscript = (
        "\n".join(printed(language, *function) for function in FUNCTIONS.items())
        for language in (JAVASCRIPT, CSHARP, GDSCRIPT)
    )
    slashed, hashed = textwrap.indent(ABOUT, "// "), textwrap.indent(ABOUT, "# ")
    imports = "using System;\nusing Numbers = System.Collections.Generic.Dictionary<string, double>;\n"
    wrapped = f"public static class Wins\n{{\n{textwrap.indent(csharp, '    ')}}}\n"
    return {
        "javascript/wins.mjs": f"{slashed}\n{javascript}",
        "csharp/Wins.cs": f"{slashed}\n{imports}\nnamespace Evenmatch\n{{\n{textwrap.indent(wrapped, '    ')}}}\n",
        "godot/wins.gd": f"{hashed}# For Godot 3 and 4. Bad input pushes an error and returns null.\n\n{gdscript}",
    }


if __name__ == "__main__":
    for path, text in sources().items():
        (ENGINES / path).write_text(text, encoding="utf-8", newline="\n")
