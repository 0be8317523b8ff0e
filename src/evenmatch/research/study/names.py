"""The names in a study's tables: which column holds them, which are the same, and which are slips."""

import collections
import difflib
import itertools
import re
import unicodedata
from collections.abc import Collection

import polars as pl

from evenmatch.core.errors import InputError
from evenmatch.logs.table import find, lacking, parsed, place
from evenmatch.logs.writing import unguarded

BLOCK = ("participant", "method")
"""The columns that say which block a row is of."""
METHOD = r"method|condition"  # The usual headings of that column.
_MOST = {"method": 100, "component": 1000}  # Every two names are compared, and every two methods tested.
_ALIKE = 0.75  # The least similarity, by difflib's ratio, of a name and its misspelling.


def column_of(table: pl.DataFrame, name: str | None, usual: str, what: str, flag: str = "that heading") -> str:
    """Return the column `name`; or else the one called `what`; or else the one whose heading fits `usual`.

    Raises InputError if there is none, or several fit. The message tells the user to choose with `flag`.
    """
    if name is None and what in table.columns:
        return what
    if column := find(table, name, usual, f"the {what}", flag):
        return column
    raise lacking(table, f"the {what}", flag)


def folded(text: str) -> str:
    """Return what two spellings share if they differ only in case or spacing."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def names(table: pl.DataFrame, column: str, spellings: dict[str, str] | None = None) -> pl.Series:
    """Read a column of names. With `spellings`, which it adds to, each is spelled as its `folded` form first was."""

    def name(text: str | None) -> str:
        if not text:
            raise ValueError("is empty, in a row that has a result")
        return unguarded(text) if spellings is None else spellings.setdefault(folded(text), unguarded(text))

    return parsed(table, column, name, dtype=pl.String)


def _alike(first: str, second: str) -> bool:
    """Whether one name could be the other, misspelled. Names with different numbers, as Rule 1 and 2, are not."""
    close = difflib.SequenceMatcher(None, folded(first), folded(second)).ratio() >= _ALIKE
    return close and re.findall(r"\d+", first) == re.findall(r"\d+", second)


def refuse_slips(found: pl.DataFrame, column: str, beside: str, known: Collection[str]) -> None:
    """Raise InputError, with its file and line, for a name in `column` that seems to be another, mistyped.

    Such a name is not `known`, has at most half as many participants as the other, and shows two of three signs: it is
    spelled alike; only one person has it; and it fills the other's gaps, by participant and the column `beside`.
    """
    if (count := found[column].n_unique()) > _MOST[column]:
        raise InputError(f"there are {count:,} {column}s, and the limit is {_MOST[column]:,}: is it the right column?")
    places = collections.defaultdict(set)
    for name, person, other in found.select(column, "participant", beside).iter_rows():
        places[name].add((person, other))
    people = {name: len({person for person, _ in own}) for name, own in places.items()}
    signs = {
        (rare, usual): (_alike(rare, usual), places[rare].isdisjoint(places[usual]), people[rare] == 1)
        for rare, usual in itertools.permutations(places, 2)
        if rare not in known and 2 * people[rare] <= people[usual]
    }
    likeliest = max(signs, key=lambda pair: (sum(signs[pair]), signs[pair]), default=None)
    if likeliest and sum(signs[likeliest]) >= 2:
        rare, usual = likeliest
        raise InputError(
            f"{place(found, (found[column] == rare).arg_true()[0])}: the {column} {rare!r} has {people[rare]} of the "
            f"{found['participant'].n_unique()} participants (did you mean {usual!r}?): correct it, or remove its rows"
        )
