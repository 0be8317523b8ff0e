"""The flags that say how to read a play log."""

from typing import Annotated

from typer import Argument, Option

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


def listed(levels: str | None) -> list[str]:
    return [name.strip() for name in levels.split(",")] if levels else []
