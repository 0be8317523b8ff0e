"""How to read a play log."""

from collections.abc import Sequence
from dataclasses import dataclass

from evenmatch.core.errors import InputError


@dataclass(frozen=True, kw_only=True)
class Columns:
    """How to read a play log. A column that is None is looked for under its usual names."""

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

    def checked(self) -> "Columns":
        for name in ("right", "wrong", "where", "levels"):
            if isinstance(given := getattr(self, name), str) or not all(isinstance(one, str) for one in given):
                raise InputError(f"{name} is a list of strings, not {given!r}")
        if len(self.levels) == 1 or len({name.casefold() for name in self.levels}) < len(self.levels):
            given = ",".join(self.levels)
            raise InputError(f"--levels is two or more different names, such as easy,normal,hard, not {given!r}")
        return self
