"""How to read a play log."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from evenmatch.core.errors import InputError, unknown


@dataclass(frozen=True, kw_only=True)
class Columns:
    """How to read a play log. A `player`, `difficulty`, `score` or `cells` left as None is found by its usual names.

    Args:
        player: Who played.
        difficulty: The level, in any units and either direction.
        score: The score in 0..1, or right and wrong.
        cells: The memory game's targets, as in [14, 19, 32, 21].
        out_of: The score is a count out of this column, or this number.
        right: The codes of a right answer.
        wrong: The codes of a wrong answer.
        where: Keep only the rows that meet each COLUMN=VALUE.
        levels: The names of the levels, easiest first.
        player_per_file: Each file, or JSON array in it, is one player.
        item: The question or level that was played, of unknown difficulty. With a difficulty or knobs as well, the game
            is a campaign.
        topic: The item's topic, or several with commas or semicolons between.
        knobs: Several numbers that together set the difficulty.
        time: When the trial was played: Unix seconds or milliseconds, ISO 8601, or a spreadsheet's date.
        time_format: How `time` is written, such as "%d/%m/%Y %H:%M" or "milliseconds". It is asked for where needed.
        seconds: How long the answer took, or the stretch of play.
        setbacks: For a director, in place of a score: the deaths or hits in a stretch of so many `seconds`.
        cause: The name of the knob that beat the player.
        encoding: The encoding of text files that are not UTF-8, such as "cp1252".
    """

    player: str | None = None
    difficulty: str | None = None
    score: str | None = None
    cells: str | None = None
    out_of: str | None = None
    right: Sequence[str] = ()
    wrong: Sequence[str] = ()
    where: Sequence[str] = ()
    levels: Sequence[str] = ()
    player_per_file: bool = False
    item: str | None = None
    topic: str | None = None
    knobs: Sequence[str] = ()
    time: str | None = None
    time_format: str | None = None
    seconds: str | None = None
    setbacks: str | None = None
    cause: str | None = None
    encoding: str | None = None

    @classmethod
    def of(cls, keywords: Mapping[str, Any]) -> "Columns":
        """One value may stand for a list of it."""
        defaults = vars(cls())
        if strange := keywords.keys() - defaults.keys():
            raise unknown("keyword", min(strange), defaults)
        single = {name for name, value in keywords.items() if defaults[name] == () and isinstance(value, str)}
        fields: dict[str, Any] = {name: [value] if name in single else value for name, value in keywords.items()}
        return cls(**fields)

    def checked(self) -> "Columns":
        for name in ("right", "wrong", "where", "levels", "knobs"):
            if isinstance(given := getattr(self, name), str) or not all(isinstance(one, str) for one in given):
                raise InputError(f"{name} is a list of strings, not {given!r}")
        for name in (name for name, default in vars(Columns()).items() if default is None and name != "out_of"):
            if not isinstance(given := getattr(self, name), str | None):
                raise InputError(f"{name} is a name, not {given!r}")
        if len(self.levels) == 1 or len({name.casefold() for name in self.levels}) < len(self.levels):
            given = ",".join(self.levels)
            raise InputError(f"--levels is two or more different names, such as easy,normal,hard, not {given!r}")
        if self.item and (self.cells or self.cause):
            raise InputError("--item-column cannot go with --cells-column or --cause-column")
        if self.topic and not self.item:
            raise InputError("--topic-column needs --item-column")
        if self.setbacks and not self.seconds:
            raise InputError("--setbacks-column needs --seconds-column, since a rate is of both")
        of_scores = self.score, self.out_of, self.right, self.wrong, self.item, self.knobs, self.levels, self.cells
        if self.setbacks and any(of_scores):
            raise InputError("a director has one dial and no score, so --setbacks-column goes with --difficulty-column")
        if self.player and self.player_per_file:
            raise InputError("give either --player-column or --player-per-file, not both")
        if self.out_of and (self.right or self.wrong):
            raise InputError("give either --out-of, for counts, or --right and --wrong, for codes")
        if (self.cause and not self.knobs) or (self.time_format and not self.time):
            raise InputError("--cause-column needs --knob-column, and --time-format needs --time-column")
        return self
