"""How to read a play log."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from evenmatch.core.errors import InputError, unknown


@dataclass(frozen=True, kw_only=True)
class Columns:
    """How to read a play log. A `player`, `difficulty`, `score` or `cells` left as None is found by its usual names."""

    player: str | None = None
    difficulty: str | None = None
    score: str | None = None
    cells: str | None = None
    """The memory game's targets, as in [14, 19, 32, 21]."""
    out_of: str | None = None
    """The score is a count out of this column, or this number."""
    right: Sequence[str] = ()
    """The codes of a right answer, and of a wrong one."""
    wrong: Sequence[str] = ()
    where: Sequence[str] = ()
    """Each is COLUMN=VALUE. Only such rows are kept."""
    levels: Sequence[str] = ()
    """The names of the levels, easiest first."""
    player_per_file: bool = False
    item: str | None = None
    """What was played, such as a question's id, in place of a difficulty."""
    knobs: Sequence[str] = ()
    """Several numbers that together set the difficulty."""
    time: str | None = None
    """When the trial was played: Unix seconds or milliseconds, ISO 8601, or a spreadsheet's date."""
    time_format: str | None = None
    """How `time` is written: as "%d/%m/%Y %H:%M", or a unit such as "milliseconds". It is asked for where needed."""
    seconds: str | None = None
    """How long it took."""
    cause: str | None = None
    """The name of the knob to which a failure was due."""
    encoding: str | None = None
    """Of text files that are not UTF-8, such as "cp1252"."""

    @classmethod
    def of(cls, keywords: Mapping[str, Any]) -> "Columns":
        """One value may stand for a list of it."""
        defaults = vars(cls())
        for name in sorted(keywords.keys() - defaults.keys()):
            raise unknown("keyword", name, defaults)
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
        if self.item and (self.knobs or self.difficulty or self.cells or self.levels):
            raise InputError(
                "an item's difficulty is learnt from the results, so --item-column cannot go with --knob-column, "
                "--difficulty-column, --cells-column or --levels"
            )
        if self.player and self.player_per_file:
            raise InputError("give either --player-column or --player-per-file, not both")
        if self.out_of and (self.right or self.wrong):
            raise InputError("give either --out-of, for counts, or --right and --wrong, for codes")
        if (self.cause and not self.knobs) or (self.time_format and not self.time):
            raise InputError("--cause-column needs --knob-column, and --time-format needs --time-column")
        return self
