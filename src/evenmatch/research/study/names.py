"""The names in a study's tables: which column holds them, which are the same, and which are slips."""

import collections
import difflib
import itertools
import re
import unicodedata
from collections.abc import Collection, Sequence

import polars as pl

from evenmatch.core.errors import InputError
from evenmatch.logs.table import find, given, lacking, parsed, place
from evenmatch.logs.writing import unguarded

METHOD = r"method|condition"
_MOST = {"method": 100, "component": 1000}


def column_of(table: pl.DataFrame, name: str | None, usual: str, what: str) -> str:
    """Our own name for a column wins over other usual ones."""
    flag = {"participant": "--player-column", "component": "that heading", "value": "that heading"}.get(
        what, f"--{what}-column"
    )
    if column := what if name is None and what in table.columns else find(table, name, usual, f"the {what}", flag):
        return column
    raise lacking(table, f"the {what}", flag)


def folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def names(table: pl.DataFrame, column: str, spellings: dict[str, str] | None = None) -> pl.Series:
    """With `spellings`, names that differ only in case or spacing are spelled as they first were."""

    def name(text: str | None) -> str:
        if not text:
            raise ValueError("is empty, in a row that has a result")
        return unguarded(text) if spellings is None else spellings.setdefault(folded(text), unguarded(text))

    return parsed(table, column, name, dtype=pl.String)


def rows_with(table: pl.DataFrame, column: str) -> pl.DataFrame:
    """The rows that have a value there."""
    return table.filter(given(table, column))


def _alike(first: str, second: str) -> bool:
    """Rule 1 and Rule 2 are not."""
    close = difflib.SequenceMatcher(None, folded(first), folded(second)).ratio() >= 0.75
    return close and re.findall(r"\d+", first) == re.findall(r"\d+", second)


def refuse_slips(
    found: pl.DataFrame, rows: pl.DataFrame, column: str, keys: Sequence[str], known: Collection[str] = ()
) -> None:
    """Raise InputError for a name in `column` that seems to be another, mistyped. `rows` are where `found` came from.

    Such a name has at most half as many participants as the other, and two of three signs: it is spelled alike; only
    one person has it; and its `keys` are ones that the other lacks. `known` names are never slips.
    """
    if (count := found[column].n_unique()) > _MOST[column]:
        raise InputError(f"there are {count:,} {column}s, and the limit is {_MOST[column]:,}: is it the right column?")
    places = collections.defaultdict(set)
    for name, *key in found.select(column, "participant", *keys).iter_rows():
        places[name].add(tuple(key))
    people = {name: len({key[0] for key in own}) for name, own in places.items()}
    signs = {
        (rare, usual): (_alike(rare, usual), places[rare].isdisjoint(places[usual]), people[rare] == 1)
        for rare, usual in itertools.permutations(places, 2)
        if rare not in known and 2 * people[rare] <= people[usual]
    }
    likeliest = max(signs, key=lambda pair: (sum(signs[pair]), signs[pair]), default=None)
    if likeliest and sum(signs[likeliest]) >= 2:
        rare, usual = likeliest
        raise InputError(
            f"{place(rows, (found[column] == rare).arg_true()[0])}: the {column} {rare!r} has {people[rare]} of the "
            f"{found['participant'].n_unique()} participants (did you mean {usual!r}?): correct it, or remove its rows"
        )
