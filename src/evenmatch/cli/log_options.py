"""The flags that say how to read a play log."""

from collections.abc import Mapping
from typing import Annotated, Any

from typer import Argument, Option

from evenmatch.logs.columns import Columns

Logs = Annotated[
    list[str],
    Argument(
        metavar="LOG...", help="CSV, TSV, JSON, Excel or Parquet files; folders of them; or our server's database."
    ),
]
PlayerColumn = Annotated[str | None, Option(metavar="COLUMN", help="Who played.")]
DifficultyColumn = Annotated[str | None, Option(metavar="COLUMN", help="The level, in any units and either direction.")]
ScoreColumn = Annotated[str | None, Option(metavar="COLUMN", help="The score in 0..1, or right and wrong.")]
CellsColumn = Annotated[str | None, Option(metavar="COLUMN", help="The memory game's targets, as in [14, 19, 32, 21].")]
OutOf = Annotated[str | None, Option(metavar="COLUMN|N", help="The score is a count out of this.")]
Right = Annotated[list[str] | None, Option(metavar="VALUE", help="The code of a right answer. Repeatable.")]
Wrong = Annotated[list[str] | None, Option(metavar="VALUE", help="The code of a wrong answer. Repeatable.")]
Where = Annotated[list[str] | None, Option(metavar="COLUMN=VALUE", help="Keep only such rows. Repeatable.")]
Levels = Annotated[str | None, Option(metavar="A,B,...", help="The names of the levels, easiest first.")]
PlayerPerFile = Annotated[bool, Option("--player-per-file", help="Each file, or JSON array in it, is one player.")]
ItemColumn = Annotated[str | None, Option(metavar="COLUMN", help="The question or level, of unknown difficulty.")]
KnobColumn = Annotated[
    list[str] | None, Option(metavar="COLUMN", help="One of several numbers that set it. Repeatable.")
]
TimeColumn = Annotated[str | None, Option(metavar="COLUMN", help="When: a date and time, or Unix seconds.")]
TimeFormat = Annotated[
    str | None, Option(metavar="FORMAT", help="As in '%d/%m/%Y %H:%M', or a unit such as milliseconds.")
]
Encoding = Annotated[str | None, Option(metavar="NAME", help="Of text files, such as cp1252. [default: UTF-8]")]
SecondsColumn = Annotated[str | None, Option(metavar="COLUMN", help="How long the answer took.")]
CauseColumn = Annotated[str | None, Option(metavar="COLUMN", help="The name of the knob that beat the player.")]
Scale = Annotated[
    str | None, Option(metavar="A:B", help="Your game's easiest and hardest. [default: 0:1, or the log's ends]")
]
LogScale = Annotated[bool, Option("--log-scale", help="Equal steps of difficulty are equal ratios.")]
Chance = Annotated[float | None, Option(metavar="P", help="The score of guessing. [default: fitted]")]


def columns(given: Mapping[str, Any]) -> Columns:
    """From a command's arguments, which have the names of these flags."""
    named = {name.removesuffix("_column"): value for name, value in given.items() if value is not None}
    named |= {"knobs": named.get("knob", ()), "levels": listed(named.get("levels"))}
    return Columns(**{name: named[name] for name in vars(Columns()) if name in named})


def listed(levels: str | None) -> list[str]:
    return [name.strip() for name in levels.split(",")] if levels else []
