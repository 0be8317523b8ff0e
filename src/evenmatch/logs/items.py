"""A game's table of items: their ids, and any topics and guesses at their difficulty."""

import re
from pathlib import Path
from typing import Any

import polars as pl

from evenmatch.core.errors import InputError
from evenmatch.logs import values
from evenmatch.logs.files import read_file
from evenmatch.logs.table import columns_of, find, key, numbers, refuse
from evenmatch.logs.writing import unguarded

_ITEM = r"(item|question|level|puzzle)?(id|name)?"
_TOTAL = r"^(Total|TOTAL|Sub-?total|Grand [Tt]otal):?$"
_ONLY_HEADING = r"(item|question|level|puzzle|word|card|task|problem|exercise|title|key|code)?(id|name)?s?"


def read_items(path: Path, encoding: str | None = None) -> list[str] | dict[str, dict[str, Any]]:
    """The ids in the column named like item or id, or in a list such as q1, q2, q3 that has no heading.

    With a column `topics` or `difficulty`, it is a dict that gives each id those.

    Raises InputError where a list's first line could be either a heading or an item.
    """
    table = read_file(path, encoding, "the game's setting `encoding`")
    first, *others = columns_of(table) or table.columns[:1]
    column = find(table, None, _ITEM, "the item", "a table with one such column") if others else first
    if column is None:
        raise InputError(f"{path} needs a header with a column named item or id. It has: {first}, {', '.join(others)}")
    refuse(table, column, table[column].str.contains(_TOTAL), "seems to be a total, not an item: delete its row")
    topics = find(table, None, "topics?", "the topics", "a table with one such column") if others else None
    guesses = find(table, None, "difficulty", "the difficulty", "a table with one such column") if others else None
    if topics or guesses:
        return _described(table.filter(pl.col(column) != ""), column, topics, guesses)
    items = [item for item in table[column] if item]
    if not others and not re.fullmatch(_ONLY_HEADING, key(first)):
        if re.sub(r"\d+", "0", first) not in {re.sub(r"\d+", "0", item) for item in items}:
            raise InputError(f"{path} starts with {first!r}, which could be a heading or an item: head the list `item`")
        items.insert(0, first)
    return list(map(unguarded, items))


def _described(table: pl.DataFrame, ids: str, topics: str | None, guesses: str | None) -> dict[str, dict[str, Any]]:
    refuse(table, ids, ~table[ids].is_first_distinct(), "is given twice: put all of its topics in one cell")
    nothing, advice = [None] * len(table), ": write log-odds, from about -3 (easy) to 3 (hard), or rename the column"
    listed = values.topics(own and unguarded(own) for own in (table[topics] if topics else nothing))
    difficulties = numbers(table, guesses, advice) if guesses else nothing
    said = {"topics": listed if topics else None, "difficulty": list(difficulties) if guesses else None}
    return {unguarded(item): {key: own[row] for key, own in said.items() if own} for row, item in enumerate(table[ids])}
