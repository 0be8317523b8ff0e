"""Telling a table between subjects from one within subjects that has drop-outs, and both from a mixed design."""

import collections
import itertools
import re
from collections.abc import Iterator

import polars as pl

from evenmatch.core.errors import InputError
from evenmatch.logs.table import columns_of, key

GROUP = r"(study|experimental|treatment)?group|arm|treatment|cohort"
"""The usual headings of a column that says which group a participant was assigned to."""
_BETWEEN = "between subjects"
_A_GROUP = 2  # One person with methods of their own is a drop-out or a slip.
_NO_SLIP = 3  # Between subjects, a method that this many people have is no slip for another.
_MOST_SHOWN = 6  # Of the groups, in a message.


def _people(rows: pl.DataFrame) -> dict[str, set[str]]:
    """Return the participants who have each method."""
    return {method: set(own) for method, own in rows.group_by("method").agg(pl.col("participant").unique()).rows()}


def _apart(rows: pl.DataFrame) -> Iterator[tuple[str, str, int, int]]:
    """Each pair of methods in which a group has each without the other: the smaller group's size, and who has both."""
    for (first, one), (second, other) in itertools.combinations(sorted(_people(rows).items()), 2):
        if (alone := min(len(one - other), len(other - one))) >= _A_GROUP:
            yield first, second, alone, len(one & other)


def design_between(rows: pl.DataFrame) -> str | None:
    """The name of the design of `rows` (participant, method), or None if it is within subjects."""
    counts = rows.group_by("participant").agg(pl.col("method").n_unique())["method"]
    if (methods := rows["method"].n_unique()) < 2:
        return None
    if (counts == 1).all():
        return _BETWEEN
    nobody_has_all = (counts < methods).all()
    if any(both < alone or nobody_has_all for *_, alone, both in _apart(rows)):
        return "partly between subjects (a mixed design)"
    return None


def groups(rows: pl.DataFrame) -> list[str]:
    """Return the methods that are groups of a design between subjects. A design within subjects has none."""
    return [method for method, own in _people(rows).items() if len(own) >= _NO_SLIP] if design_between(rows) else []


def is_between(rows: pl.DataFrame) -> bool:
    """Whether each participant has one method. Raises InputError, with the groups, for a design that is mixed."""
    if (design := design_between(rows)) not in (None, _BETWEEN):
        own = rows.group_by("participant", maintain_order=True).agg(pl.col("method").unique().sort())["method"]
        sizes = collections.Counter(" and ".join(map(repr, methods)) for methods in own).most_common(_MOST_SHOWN)
        raise InputError(
            f"this design is {design}: of its participants, {'; '.join(f'{n} with {names}' for names, n in sizes)}. "
            "To be analysed, each participant must have every method, under one id, or else just one method. Choose a "
            "part that is like that with --where"
        )
    return design == _BETWEEN


def cautions(found: pl.DataFrame, rows: pl.DataFrame) -> list[str]:
    """Signs of groups in a table that can be analysed within subjects. `rows` are where `found` came from."""
    signs = [
        f"Some participants have only {first}, and others only {second}. Unless they dropped out, the design is partly "
        "between subjects. The tests of that pair leave them out."
        for first, second, *_ in itertools.islice(_apart(found), 1)
    ]
    for column in (name for name in columns_of(rows) if re.fullmatch(GROUP, key(name))):
        pairs = pl.DataFrame({"participant": found["participant"], "group": rows[column]}).drop_nulls().unique()
        if pairs["participant"].is_unique().all() and pairs["group"].n_unique() > 1:
            signs.append(
                f"The column {column} puts participants in groups, so the design is partly between subjects (a mixed "
                "design). The tests pool the groups, and do not compare them: choose one with --where."
            )
    return signs
